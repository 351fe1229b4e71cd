//! Takes in parsed constraints.

use super::builder::{Builder, Built};
use super::names::Want;
use crate::spec::grammar::{Atom, Constraint, Term};
use crate::spec::schema::{Kind, Role};

impl Builder {
    /// Makes decimals of the values that a chain bounds by decimals. Since that changes what
    /// their integers mean, every constraint comes here before any is added.
    pub fn note_decimals(&mut self, constraint: &Constraint) {
        let Constraint::Chain(comparisons) = constraint else { return };
        let digits_of = |term: &Term| match term.as_leaf() {
            Some(&Atom::Decimal { digits, .. }) => Some(digits),
            _ => None,
        };
        let pairs =
            comparisons.iter().filter_map(Term::as_binary).map(|(_, low, high)| (low, high));
        let lowest = pairs.clone().filter_map(|(low, _)| digits_of(low)).max();
        let highest = pairs.clone().filter_map(|(_, high)| digits_of(high)).max();
        let enclosing = lowest.zip(highest).map(|(low, high)| low.max(high));
        let is_size = self.schema.sizes();
        for (subject, bound) in pairs.flat_map(|(low, high)| [(low, high), (high, low)]) {
            let digits = enclosing.or(digits_of(bound));
            let (Some(path), Some(digits)) = (subject.as_path(), digits) else { continue };
            let places = self.places(path, Want::Value).unwrap_or_default();
            let fields = places.iter().flat_map(|place| place.item.fields());
            for field in fields.filter(|&field| !is_size[field]) {
                let role = &mut self.schema.fields[field].role;
                match *role {
                    Role::Printed(Kind::Integer) => *role = Role::Printed(Kind::Decimal(digits)),
                    Role::Printed(Kind::Decimal(ref mut known)) => *known = digits.max(*known),
                    _ => {}
                }
            }
        }
    }

    pub fn constrain(&mut self, constraint: &Constraint) -> Built {
        match constraint {
            Constraint::Chain(comparisons) => {
                comparisons.iter().try_for_each(|term| self.require(term))
            }
            Constraint::Is(subjects, property) => self.describe(subjects, property),
        }
    }

    pub(super) fn require(&mut self, comparison: &Term) -> Built {
        let mut views = Vec::new();
        for lowered in self.lower(comparison)? {
            views.extend(self.views(&lowered.tree));
        }
        if views.is_empty() {
            return Err("this compares values of different lists or repeats, which needs the \
                        same index on both, as in a[i] < b[i]"
                .to_owned());
        }
        for view in views {
            self.holds(view.home, view.implication());
        }
        Ok(())
    }
}
