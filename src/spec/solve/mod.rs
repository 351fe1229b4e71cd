//! Keeps an interval for every value that is still open, so that a value is only ever drawn from
//! what the rules leave.
//!
//! A field has one interval, however many rows it has. Outside a list, it holds for all the rows
//! to come. On entering a row it narrows to that row, and on leaving it is put back.

mod domains;
mod interval;
mod link;
mod propagate;
mod quota;
mod solver;

pub use domains::{Domains, Slot};
pub use interval::Interval;
pub use link::Link;
pub use quota::Quota;
pub use solver::{Conflict, Solved, Solver};
