//! Rows that must differ.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::style::Spread;
use crate::model::Rng;
use crate::spec::expr::Op;
use crate::spec::schema::{AxisId, FieldId};
use crate::spec::solve::{Interval, Slot, Solver};

/// The keys used so far under one rule, within one row of the axis that the rule spans.
pub struct Distinct<'a> {
    pub axis: AxisId,
    pub within: AxisId,
    pub keys: &'a [FieldId],
    used: HashSet<u64>,
    /// Where keys are scarce, a draw would mostly hit a used one, so they are dealt out instead.
    pub deck: Option<Deck>,
}

/// Every combination of keys, numbered and shuffled.
pub struct Deck {
    /// The ranks that each key takes.
    windows: Vec<Interval>,
    cards: VecDeque<u32>,
}

impl<'a> Distinct<'a> {
    pub fn new(axis: AxisId, within: AxisId, keys: &'a [FieldId]) -> Distinct<'a> {
        Distinct { axis, within, keys, used: HashSet::new(), deck: None }
    }

    pub fn reset(&mut self) {
        *self = Distinct::new(self.axis, self.within, self.keys);
    }

    /// Makes a deck if keys are scarce, or if `spread` asks for few. `count` rows are next.
    pub fn prepare(&mut self, solver: &Solver, rng: &mut Rng, count: usize, spread: Spread) {
        const SCARCE: i128 = 8;
        let schema = solver.schema;
        let is_single = |&key: &FieldId| schema.fields[key].axis == self.axis;
        if self.deck.is_some() || !self.used.is_empty() || !self.keys.iter().all(is_single) {
            return;
        }
        let product = |a, b| Op::Multiply.apply(a, b);
        let outer = schema.ancestry(self.axis).skip(1).take_while(|&axis| axis != self.within);
        let rows =
            outer.map(|axis| solver.domains[Slot::Length(axis)].high).fold(count as i128, product);
        let ranks = |&key: &FieldId| solver.domain(key).ranks(&schema.fields[key].values);
        let mut windows: Vec<Interval> = self.keys.iter().map(ranks).collect();
        if let [window] = &mut windows[..] {
            let reach = |slack: i128| rows + slack.min(2 * rows) - 1;
            *window = window.meet(match spread {
                Spread::Low(slack) => Interval::at_most(window.low + reach(slack)),
                Spread::High(slack) => Interval::at_least(window.high - reach(slack)),
                Spread::NearOrigin(slack) => {
                    let origin = window.nearest(schema.fields[self.keys[0]].origin());
                    Interval::new(origin - reach(slack), origin + reach(slack))
                }
                _ => *window,
            });
        }
        let size = windows.iter().map(|window| window.width()).fold(1, product);
        if size <= (SCARCE * rows).min(1 << 28) {
            self.deck = Some(Deck { windows, cards: rng.permutation(size as usize).into() });
        }
    }

    /// Notes a finished row's keys, unless they are taken.
    pub fn admit(&mut self, solver: &Solver, row: usize) -> bool {
        let values = |&key| solver.input.values(solver.schema, key, self.axis, row);
        // Two keys with one hash cost no more than a second draw.
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        self.deck.is_some()
            || self.used.insert(hasher.hash_one(Vec::from_iter(self.keys.iter().map(values))))
    }
}

impl Deck {
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// The rank of each key on the top card.
    pub fn top(&self) -> Option<impl Iterator<Item = i128>> {
        let card = i128::from(*self.cards.front()?);
        Some(self.windows.iter().scan(card, |card, window| {
            let rank = window.low + *card % window.width();
            *card /= window.width();
            Some(rank)
        }))
    }

    /// A card that did not suit this row goes to the bottom, for a later one.
    pub fn pass(&mut self, was_used: bool) {
        let card = self.cards.pop_front();
        self.cards.extend(card.filter(|_| !was_used));
    }
}
