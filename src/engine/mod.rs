//! Judging and stress testing: fixtures and programs go in, and one report comes out.

mod blob;
mod checker;
mod compare;
mod evidence;
pub mod fixtures;
pub mod judge;
mod pool;
mod referee;
mod report;
pub mod stress;
pub mod values;

pub use blob::Blob;
pub use checker::{Checker, CheckerStyle};
pub use compare::Comparison;
pub use evidence::{Evidence, Preview};
pub use pool::{Pool, Progress};
pub use referee::Referee;
pub use report::{CaseResult, Report, Run};

/// The user pressed Ctrl-C, or sent SIGTERM.
#[derive(Debug)]
pub struct Interrupted;

impl Interrupted {
    pub fn check() -> Result<(), Interrupted> {
        if crate::os::interrupted() { Err(Interrupted) } else { Ok(()) }
    }
}

impl std::fmt::Display for Interrupted {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}
