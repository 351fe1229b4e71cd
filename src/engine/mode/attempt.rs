//! What came of running a program on a case.

use crate::engine::checker::Credit;
use crate::model::{Blob, Call, Case, Fault, Limits, Output, Returned};
use crate::os::{Ending, Outcome};
use crate::run::Program;

/// One run of a program on a case, before its output is checked.
pub struct Attempt {
    /// As a checker or a report should see it.
    pub case: Case,
    pub outcome: Outcome,
    /// Why its output needs no checking.
    pub fault: Option<Fault>,
    /// What may explain a failure, should there be one.
    pub hint: Option<String>,
    /// If it is a file, it lasts until the worker's next attempt.
    pub output: Blob,
    pub replied: Option<Replied>,
    /// From an interactor that accepted.
    pub credit: Option<Credit>,
}

pub struct Replied {
    pub call: Call,
    pub returned: Option<Returned>,
}

impl Attempt {
    /// With the fault that the way the program ended shows, unless it was cancelled.
    pub(super) fn ended(
        program: &Program,
        case: Case,
        outcome: Outcome,
        limits: Limits,
    ) -> Attempt {
        let failure =
            program.failure(&outcome, limits).filter(|_| outcome.ending != Ending::Cancelled);
        Attempt {
            case,
            fault: failure.map(Fault::from),
            outcome,
            hint: None,
            output: Blob::default(),
            replied: None,
            credit: None,
        }
    }

    pub fn output(&self) -> Output<'_> {
        match &self.replied {
            Some(Replied { call, returned }) => {
                Output::Returned(&self.output, call, returned.as_ref())
            }
            None => Output::Printed(&self.output),
        }
    }
}
