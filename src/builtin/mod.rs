//! The problems that come with hopjudge: one supplier of cases, answers and inputs among others.

pub mod answer;
pub mod bundled;
pub mod describe;
pub mod generate;
pub mod graph;
mod instance;
mod oracle;
mod problem;
pub mod problems;
mod read;
mod restyle;
pub mod rules;
mod shape;
mod shrinking;
mod source;
#[cfg(test)]
mod testing;
pub mod write;

pub use instance::{Answer, Instance, Violation};
pub use problem::{Arcs, Generator, OnePass, Problem, Readings, Remark, Solved};
pub use read::{Parsed, Reader, read_plain};
pub use shape::{
    AnswerType, Bound, Cases, Domain, EdgeCount, Field, Form, Function, MAX_COUNT, Numbering,
    OwnRule, Rule, Shape, Slot, Style,
};
pub use shrinking::ProblemShrinker;
