//! The one shrinker: small passes, run until none helps.
//!
//! Greedy edits get stuck where every single step loses the failure, so they take turns with
//! fresh searches among smaller inputs. Whatever is proposed has passed the validator.

mod extent;
mod graphs;
mod lists;
mod mend;
mod pass;
mod sweep;
mod values;

use std::ops::ControlFlow;

use super::input::{Input, clamped};
use super::schema::{Role, Schema};
use super::solve::{Domains, Slot};
use super::{check, format};
use crate::model::{Rng, Trials};
use extent::Extent;
use pass::{Current, Edit, Pass};
use sweep::Sweep;

/// Makes an input afresh from a seed and a size.
pub type Maker<'a> = &'a (dyn Fn(u64, usize) -> Option<Input> + Sync);

/// How many of the passes, from the first, remove something.
const REMOVALS: usize = 9;

const PASSES: [Pass; 18] = [
    graphs::DROP_EDGES,
    lists::DROP_ROWS,
    graphs::CONTRACT_EDGES,
    graphs::DROP_NODES,
    lists::BYPASS_ROWS,
    lists::DROP_ROWS_KEEPING_VALUES,
    lists::SHORTEN_JUMPS,
    lists::DROP_ROWS_AND_LOWER,
    lists::MERGE_ROWS,
    values::RANK_VALUES,
    values::LOWER_STRETCH,
    values::SHIFT_VALUES,
    values::LOWER_EQUALS,
    values::LOWER_ONE,
    graphs::MERGE_NODES,
    graphs::TURN_EDGES,
    graphs::SWAP_LABELS,
    values::SORT_ROWS,
];

/// `Break` if the trials ended it early.
pub fn shrink(
    schema: &Schema,
    domains: &Domains,
    failing: Input,
    make: Maker,
    trials: &mut dyn Trials,
) -> ControlFlow<()> {
    let mut shrinking = Shrinking::new(schema, domains, failing);
    let rng = &mut Rng::new(1);
    shrinking.search_by_size(make, trials)?;
    loop {
        while shrinking.round(&PASSES, trials)? {}
        if !shrinking.search_nearby(make, rng, trials)? {
            return ControlFlow::Continue(());
        }
    }
}

/// How many values a person would have to read.
pub fn values_in(schema: &Schema, input: &Input) -> usize {
    let fields = schema.fields.iter().zip(&input.columns);
    let read = fields.filter(|(field, _)| matches!(field.role, Role::Printed(_) | Role::Selector));
    read.map(|(_, column)| column.len()).sum()
}

/// The greatest length or count.
pub fn size_of(schema: &Schema, input: &Input) -> usize {
    let lengths = (1..schema.axes.len())
        .flat_map(|axis| (0..input.lists(axis)).map(move |row| input.list(axis, row).len()));
    let counts = schema.sizes().into_iter().zip(&input.columns).filter(|(is_size, _)| *is_size);
    let counts = counts.flat_map(|(_, column)| column).map(|&count| count.max(0) as usize);
    lengths.chain(counts).max().unwrap_or(0)
}

struct Shrinking<'a> {
    schema: &'a Schema,
    domains: &'a Domains,
    extents: Vec<Extent>,
    is_size: Vec<bool>,
    best: Input,
}

impl<'a> Shrinking<'a> {
    fn new(schema: &'a Schema, domains: &'a Domains, best: Input) -> Shrinking<'a> {
        Shrinking { schema, domains, extents: Extent::all(schema), is_size: schema.sizes(), best }
    }

    fn current(&self) -> Current<'_> {
        Current {
            schema: self.schema,
            extents: &self.extents,
            domains: self.domains,
            input: &self.best,
        }
    }

    /// Orders inputs from simple to complicated. Every step lowers it, so shrinking ends.
    fn weight<'i>(&self, input: &'i Input) -> impl Ord + use<'i> {
        let magnitude = |of_sizes: bool| -> i128 {
            let fields = self.schema.fields.iter().zip(&input.columns).zip(&self.is_size);
            let chosen =
                fields.filter(|((field, _), is_size)| !field.is_total() && **is_size == of_sizes);
            let distances = chosen.flat_map(|((field, column), _)| {
                column.iter().map(|&value| values::distance(field, value))
            });
            distances.map(|distance| 2 * distance.abs() + i128::from(distance < 0)).sum()
        };
        (values_in(self.schema, input), magnitude(true), magnitude(false), &input.columns)
    }

    fn mended(&self, edited: &Input) -> Option<Input> {
        mend::mend(self.schema, self.domains, edited)
            .filter(|input| check::is_valid(self.schema, input))
    }

    /// Adopts the first candidate that is lighter and still fails, and returns its number.
    fn adopt_first(
        &mut self,
        count: usize,
        candidate: impl Fn(&Self, usize) -> Option<Input> + Sync,
        trials: &mut dyn Trials,
    ) -> ControlFlow<(), Option<usize>> {
        let lighter = |index| candidate(self, index).filter(|input| self.is_lighter(input));
        let found = trials
            .first_failing(count, &|index| Some(format::write(self.schema, &lighter(index)?)))?;
        if let Some(input) = found.and_then(lighter) {
            self.best = input;
        }
        ControlFlow::Continue(found)
    }

    fn is_lighter(&self, input: &Input) -> bool {
        let fewer_values = values_in(self.schema, input) < values_in(self.schema, &self.best);
        fewer_values || self.weight(input) < self.weight(&self.best)
    }

    /// Tries every pass everywhere, on long stretches before short ones. Tells whether any helped.
    fn round(&mut self, passes: &[Pass], trials: &mut dyn Trials) -> ControlFlow<(), bool> {
        let longest =
            self.best.columns.iter().map(Vec::len).chain([size_of(self.schema, &self.best)]).max();
        let top = longest.unwrap_or(0).clamp(1, 1 << 30).next_power_of_two().ilog2() as i32;
        let bottom = passes.iter().map(|pass| -(pass.lag as i32)).min().unwrap_or(0);
        let mut helped = false;
        for level in (bottom..=top).rev() {
            // An edit that helps is tried again in the same place.
            let mut resume = ([0; 3], 0);
            loop {
                let sweep = Sweep::new(passes, &self.current(), level, resume);
                let edited = |shrinking: &Self, index| {
                    let (pass, edit, _) = sweep.edit(index);
                    shrinking.mended(&(pass.apply)(&shrinking.current(), &edit)?)
                };
                let Some(index) = self.adopt_first(sweep.count, edited, trials)? else { break };
                (resume, helped) = (sweep.edit(index).2, true);
            }
        }
        ControlFlow::Continue(helped)
    }

    /// Tries new inputs of growing sizes. A bug that needs size, such as an overflow, shows in
    /// some regular input at a small fraction of the size that a random one needs.
    fn search_by_size(&mut self, make: Maker, trials: &mut dyn Trials) -> ControlFlow<()> {
        const PER_SIZE: usize = 10;
        const SMALL: usize = 200;
        /// Edits make short work of an input with no more values than this.
        const FEW_VALUES: usize = 100;
        if values_in(self.schema, &self.best) <= FEW_VALUES {
            return ControlFlow::Continue(());
        }
        let failing = size_of(self.schema, &self.best);
        let next = |&size: &usize| Some(if size < SMALL { size + size / 2 + 1 } else { 2 * size });
        let sizes = std::iter::successors(Some(1), next)
            .take_while(|&size| size < failing.min(SMALL.max(failing / 3)));
        let sizes: Vec<usize> = sizes.collect();
        let fresh = |_: &Self, index: usize| make(index as u64, sizes[index / PER_SIZE]);
        self.adopt_first(sizes.len() * PER_SIZE, fresh, trials).map_continue(drop)
    }

    /// Tries inputs with fewer values than the best: new ones, and mutants of it.
    fn search_nearby(
        &mut self,
        make: Maker,
        rng: &mut Rng,
        trials: &mut dyn Trials,
    ) -> ControlFlow<(), bool> {
        let (to_beat, size) =
            (values_in(self.schema, &self.best), size_of(self.schema, &self.best));
        // Below a tiny input there is little left to try, and near a large one each try is dear.
        let patience = trials.patience();
        let wanted = patience.min(patience * to_beat / 20).min(60 * patience / to_beat.max(1));
        let mut found = Vec::new();
        for attempt in 0..20 * wanted {
            let fresh = |rng: &mut Rng| make(rng.bits(), rng.between(1, size));
            let candidate = match attempt % 3 {
                0 => fresh(rng),
                1 => fresh(rng).and_then(|input| self.tweaked(input, rng)),
                _ => self.cut_at_random(rng).and_then(|input| self.tweaked(input, rng)),
            };
            found.extend(
                candidate.filter(|input| {
                    values_in(self.schema, input) < to_beat && !found.contains(input)
                }),
            );
            if found.len() == wanted {
                break;
            }
        }
        found.sort_by(|a, b| self.weight(a).cmp(&self.weight(b)));
        let adopted =
            self.adopt_first(found.len(), |_, index| Some(found[index].clone()), trials)?;
        ControlFlow::Continue(adopted.is_some())
    }

    fn cut_at_random(&self, rng: &mut Rng) -> Option<Input> {
        let current = self.current();
        let options = PASSES[..REMOVALS].iter().flat_map(|pass| {
            (pass.targets)(&current).into_iter().map(move |target| (pass, target))
        });
        let options: Vec<_> = options.filter(|(_, target)| target.units > 0).collect();
        let &(pass, target) = options.get(rng.below(options.len()))?;
        let start = rng.below(target.units);
        let units = start..target.units.min(start + rng.scale(1, target.units / 2));
        (pass.apply)(&current, &Edit { target, units, variant: rng.below(pass.variants) })
    }

    /// Sets a few values anew: to small ones, or to a bound.
    fn tweaked(&self, mut input: Input, rng: &mut Rng) -> Option<Input> {
        let fields = values::editable(self.schema).filter(|&field| !self.is_size[field]);
        let cells: Vec<_> = fields
            .flat_map(|field| (0..input.columns[field].len()).map(move |row| (field, row)))
            .collect();
        let reach = size_of(self.schema, &input).clamp(2, 1 << 20) as i32;
        for _ in 0..rng.between(1, 3).min(cells.len()) {
            let (id, row) = rng.pick(&cells);
            let (field, domain) = (&self.schema.fields[id], self.domains[Slot::Field(id)]);
            let origin = domain.ranks(&field.values).nearest(field.origin());
            let small = field.values.at(origin + i128::from(rng.value(-2, reach)));
            input.columns[id][row] =
                clamped(rng.pick(&[small, small, small, small, domain.low, domain.high]));
        }
        self.mended(&input)
    }
}
