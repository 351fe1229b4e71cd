//! What a search comes to.

use crate::engine::Evidence;
use crate::model::Verdict;

pub struct Outcome {
    pub tally: Tally,
    /// The `--seed` that finds the same failure again.
    pub seed: u64,
    pub finding: Option<Finding>,
    /// How the finding came from the input that first failed.
    pub history: Vec<String>,
}

/// An input on which the solution fails. Its texts are whole, except that a flood of output is cut.
#[derive(Clone)]
pub struct Finding {
    pub verdict: Verdict,
    pub message: String,
    pub input: Vec<u8>,
    pub expected: Expected,
    pub actual: Vec<u8>,
    pub evidence: Evidence,
}

/// The right answer to an input, or why there is none.
#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    Answer(Vec<u8>),
    /// The reference failed on it, with these words.
    Rejected(String),
    /// The reference needs more time or memory than it gets.
    TooLarge,
    /// Nothing gives answers, or nothing was asked.
    Unknown,
}

impl Expected {
    pub fn answer(&self) -> Option<&[u8]> {
        if let Expected::Answer(answer) = self { Some(answer) } else { None }
    }
}

/// What became of the inputs that were tried.
#[derive(Clone, Default)]
pub struct Tally {
    pub runs: usize,
    pub rejected: usize,
    /// What the reference said to the first of those.
    pub rejection: Option<String>,
    pub too_large: usize,
    /// They failed, and then passed.
    pub unrepeated: usize,
    /// How many had a size up to 10, up to 100, and so on.
    pub sizes: Vec<usize>,
    pub largest: usize,
}

impl Tally {
    pub fn count(&mut self, size: Option<usize>, expected: &Expected) {
        self.runs += 1;
        match expected {
            Expected::Rejected(words) => {
                self.rejected += 1;
                self.rejection.get_or_insert_with(|| words.clone());
                return;
            }
            Expected::TooLarge => self.too_large += 1,
            Expected::Answer(_) | Expected::Unknown => {}
        }
        if let Some(size) = size {
            self.count_sizes(size.saturating_sub(1).checked_ilog10().unwrap_or(0) as usize, 1);
            self.largest = self.largest.max(size);
        }
    }

    fn count_sizes(&mut self, class: usize, count: usize) {
        self.sizes.resize(self.sizes.len().max(class + 1), 0);
        self.sizes[class] += count;
    }

    pub fn add(&mut self, later: Tally) {
        self.runs += later.runs;
        self.rejected += later.rejected;
        self.rejection = self.rejection.take().or(later.rejection);
        self.too_large += later.too_large;
        self.unrepeated += later.unrepeated;
        self.largest = self.largest.max(later.largest);
        later
            .sizes
            .into_iter()
            .enumerate()
            .for_each(|(class, count)| self.count_sizes(class, count));
    }
}
