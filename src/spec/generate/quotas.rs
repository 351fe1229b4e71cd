//! Adjusts a list's planned values so that its sums and counts come out right.

use super::style::uniform;
use crate::model::Rng;
use crate::spec::expr::Op;
use crate::spec::schema::{Expr, FieldId};
use crate::spec::solve::{Interval, Quota, Solver};
use crate::spec::values::Values;

/// A total that depends on one field alone.
#[derive(Clone, Copy)]
pub enum Simple {
    Sum(FieldId),
    Count(FieldId, i64),
}

impl Simple {
    pub fn of(solver: &Solver, quota: &Quota) -> Option<Simple> {
        let is_own = |field: &FieldId| solver.schema.fields[*field].axis == quota.axis;
        let own = |expr: &Expr| expr.as_field().filter(is_own);
        match quota.term.as_binary() {
            Some((Op::Equal, counted, wanted)) => {
                let wanted = solver.range(wanted, quota.axis).as_point()?;
                Some(Simple::Count(own(counted)?, wanted.try_into().ok()?))
            }
            _ => own(quota.term).map(Simple::Sum),
        }
    }

    pub fn field(self) -> FieldId {
        let (Simple::Sum(field) | Simple::Count(field, _)) = self;
        field
    }

    pub fn total(self, column: &[i64]) -> i128 {
        match self {
            Simple::Sum(_) => column.iter().map(|&value| i128::from(value)).sum(),
            Simple::Count(_, wanted) => {
                column.iter().filter(|&&value| value == wanted).count() as i128
            }
        }
    }
}

/// One field's planned values, and what each may be.
pub struct Column<'a> {
    pub planned: &'a mut [i64],
    pub domain: Interval,
    pub values: &'a Values,
}

impl Column<'_> {
    /// Moves every value the same share of its way to a bound, which keeps the list's look.
    pub fn reach_sum(&mut self, rng: &mut Rng, sum: i128, target: i128) {
        let bound = if target < sum { self.domain.low } else { self.domain.high };
        let share = (target - sum) as f64 / (bound * self.planned.len() as i128 - sum) as f64;
        let mut missing = target - sum;
        let order = rng.permutation(self.planned.len());
        let steps: [&dyn Fn(i128) -> i128; 3] =
            [&|way| (way as f64 * share) as i128, &|way| way.signum(), &|way| way];
        for step in steps {
            for &row in &order {
                let value = i128::from(self.planned[row as usize]);
                let moved = self
                    .domain
                    .nearest(value + step(bound - value).clamp(-missing.abs(), missing.abs()));
                // The nearest permitted value that does not overshoot.
                let rank = if moved < value {
                    self.values.rank(moved)
                } else {
                    self.values.rank(moved + 1) - 1
                };
                self.planned[row as usize] = self.values.at(rank) as i64;
                missing -= self.values.at(rank) - value;
            }
        }
    }

    /// Changes rows at random places. Rows that hold one of the `reserved` values are spared.
    pub fn reach_count(&mut self, rng: &mut Rng, wanted: i64, mut missing: i128, reserved: &[i64]) {
        let ranks = self.domain.ranks(self.values);
        for row in rng.permutation(self.planned.len()) {
            let value = &mut self.planned[row as usize];
            if missing > 0 && *value != wanted && !reserved.contains(value) {
                *value = wanted;
                missing -= 1;
            } else if missing < 0 && *value == wanted {
                let mut others = (0..30).map(|_| self.values.at(uniform(rng, ranks)) as i64);
                if let Some(other) =
                    others.find(|other| *other != wanted && !reserved.contains(other))
                {
                    *value = other;
                    missing += 1;
                }
            }
        }
    }
}
