//! The words every other room speaks.

mod call;
mod explanation;
mod rng;
mod value;
mod verdict;
pub mod wording;

pub use call::{Call, Returned, Signature};
pub use explanation::{Explanation, Figure, Forest, Grove, NOWHERE, Strip, board_cell};
pub use rng::Rng;
pub use value::Value;
pub use verdict::{Limits, MAX_INPUT_BYTES, MIB, Usage, Verdict};
