//! The problems that come with hopjudge: one supplier of cases, answers and inputs among others.

pub mod answer;
pub mod describe;
pub mod generate;
mod instance;
mod problem;
pub mod problems;
mod read;
pub mod rules;
mod shape;
#[cfg(test)]
mod testing;
pub mod write;

pub use instance::{Answer, Instance, Violation};
pub use problem::{Arcs, Generator, OnePass, Problem, Readings, Remark, Solved};
pub use read::{Parsed, Reader, read_plain};
pub use shape::{
    Bound, Cases, Domain, EdgeCount, Field, Form, Function, MAX_COUNT, Numbering, Output, Rule,
    Shape, Slot, Style,
};
