//! Which input each run of a search asks for.
//!
//! That depends on nothing but the seed and the budget, so a search repeats on any machine. Tiny
//! inputs come first. Then ever larger ones are mixed in, up to the largest. Once those have had
//! their turns they become rare, since each costs as much as a hundred small ones.

use std::time::{Duration, Instant};

use crate::model::{Request, Rng, Scale};

#[derive(Clone, Copy)]
pub struct Budget {
    pub seed: u64,
    pub runs: Option<usize>,
    pub duration: Option<Duration>,
    pub shrink_time: Duration,
    pub max_size: Option<usize>,
}

impl Budget {
    pub fn search_time(&self) -> Duration {
        const DEFAULT: Duration = Duration::from_secs(10);
        self.duration.unwrap_or(if self.runs.is_some() { Duration::MAX } else { DEFAULT })
    }
}

#[derive(Clone, Copy)]
pub struct Deadline {
    started: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Deadline {
        Deadline { started: Instant::now(), allowed }
    }

    pub fn has_passed(&self) -> bool {
        self.started.elapsed() >= self.allowed
    }
}

/// Up to this size a person can read an input, and a brute force can solve it.
pub const SMALL: usize = 12;
const MEDIUM: usize = 100;
/// The most small inputs in a block. While sizes still grow it is a quarter, so that they get
/// there.
const BATCH: usize = 2000;

/// Consecutive runs of like size, which one process of a function's driver takes together.
pub struct Block {
    pub first_run: usize,
    count: usize,
    seed: u64,
    sizes: Sizes,
    /// Values keep near to zero in every input, not just in some.
    is_modest: bool,
}

#[derive(Clone, Copy)]
enum Sizes {
    Between(usize, usize),
    /// The largest so far, and which turn at the largest of all this is.
    Ceiling(usize, usize),
}

pub struct Schedule {
    budget: Budget,
    largest: usize,
    /// How many small inputs a block holds.
    batch: usize,
    blocks: usize,
    runs: usize,
    ceiling: usize,
    turns_at_largest: usize,
    rng: Rng,
}

impl Schedule {
    pub fn new(budget: &Budget, largest: usize, is_batched: bool) -> Schedule {
        let largest = budget.max_size.map_or(largest, |cap| cap.min(largest));
        // A few runs must be spread over enough blocks for the sizes to grow.
        let blocks = 4 + 2 * (largest / SMALL).checked_ilog2().unwrap_or(0) as usize;
        let batch = budget.runs.map_or(BATCH, |runs| (runs / blocks).clamp(1, BATCH));
        Schedule {
            budget: *budget,
            largest,
            batch: if is_batched { batch } else { 1 },
            blocks: 0,
            runs: 0,
            ceiling: SMALL,
            turns_at_largest: 0,
            rng: Rng::new(budget.seed),
        }
    }

    /// How many blocks hold only tiny inputs.
    fn warm_up(&self) -> usize {
        let blocks = if self.batch >= 4 { 6 } else { 24 / self.batch };
        self.budget.runs.map_or(blocks, |runs| blocks.min(runs / self.batch / 4))
    }

    fn sizes_after_warm_up(&mut self, block: usize) -> Sizes {
        const FREQUENT_TURNS: usize = 27;
        let period = if self.turns_at_largest < FREQUENT_TURNS { 8 } else { 128 };
        let is_growing = self.ceiling < self.largest;
        match block % period {
            phase @ (3 | 7) if is_growing || phase == 7 => {
                self.ceiling = self.largest.min(4 * self.ceiling);
                self.turns_at_largest += usize::from(self.ceiling == self.largest);
                Sizes::Ceiling(self.ceiling, self.turns_at_largest)
            }
            3 => {
                let size = self.rng.scale(1, self.largest);
                Sizes::Between(size, size)
            }
            phase if phase % 4 == 1 => {
                Sizes::Between(SMALL / 2, self.rng.between(2 * SMALL, MEDIUM).min(self.ceiling))
            }
            _ => Sizes::Between(3, SMALL),
        }
    }
}

impl Iterator for Schedule {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        let left = self.budget.runs.unwrap_or(usize::MAX) - self.runs;
        let (block, warm_up) = (self.blocks, self.warm_up());
        let sizes = match block.checked_sub(warm_up) {
            None => Sizes::Between(1 + 6 * block / warm_up, 2 + 9 * block / warm_up),
            Some(block) => self.sizes_after_warm_up(block),
        };
        let sizes = match sizes {
            Sizes::Between(least, most) => {
                Sizes::Between(least.min(self.largest), most.min(self.largest))
            }
            ceiling => ceiling,
        };
        let (Sizes::Between(_, size) | Sizes::Ceiling(size, _)) = sizes;
        let batch =
            if self.ceiling < self.largest { self.batch.min(BATCH / 4) } else { self.batch };
        let count = if size > SMALL { batch.min(BATCH / 4) * SMALL / size / 2 } else { batch };
        // The first blocks are short, since a plain bug shows at once.
        let count = count.min(64 << block.min(8)).max(1).min(left);
        let block = Block {
            first_run: self.runs,
            count,
            seed: self.rng.bits(),
            sizes,
            is_modest: 2 * block < warm_up,
        };
        (self.blocks, self.runs) = (self.blocks + 1, self.runs + count);
        (count > 0).then_some(block)
    }
}

impl Block {
    pub fn requests(&self) -> impl Iterator<Item = Request> {
        let mut rng = Rng::new(self.seed);
        (self.first_run..self.first_run + self.count).map(move |run| {
            let (size, turn, is_full) = match self.sizes {
                Sizes::Between(least, most) => {
                    (rng.between(least, most), rng.below(1 << 20), most > MEDIUM || rng.one_in(3))
                }
                Sizes::Ceiling(size, turn) => (size, turn + run - self.first_run, true),
            };
            let near = size.min(1 << 20) as u32;
            let modest = [2, near + 1, 10, 3 * near + 10];
            let reach = match rng.below(8) {
                _ if self.is_modest => Some(rng.pick(&modest)),
                0..3 if size <= MEDIUM => Some(rng.pick(&modest)),
                3 => Some(rng.scale(10, 10_000) as u32),
                _ => None,
            };
            Request { run, seed: rng.bits(), turn, scale: Scale { size, is_full, reach } }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(runs: usize, max_size: Option<usize>, is_batched: bool) -> Vec<usize> {
        let budget = Budget {
            seed: 1,
            runs: Some(runs),
            duration: None,
            shrink_time: Duration::ZERO,
            max_size,
        };
        let blocks: Vec<Block> = Schedule::new(&budget, 100_000, is_batched).collect();
        blocks.iter().flat_map(Block::requests).map(|request| request.scale.size).collect()
    }

    #[test]
    fn any_fair_budget_starts_small_and_reaches_the_bounds() {
        for (runs, is_batched) in
            [(60, false), (60, true), (1000, false), (1000, true), (50_000, true)]
        {
            let sizes = sizes(runs, None, is_batched);
            assert_eq!((sizes.len(), sizes.iter().max()), (runs, Some(&100_000)));
            assert!(sizes[..6].iter().all(|&size| size <= 5), "{sizes:?}");
        }
    }

    #[test]
    fn no_size_passes_the_cap() {
        assert_eq!(sizes(500, Some(7), false).iter().max(), Some(&7));
    }
}
