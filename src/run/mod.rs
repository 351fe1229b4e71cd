//! Turns a user's file into a program, and runs programs under limits.

mod build;
mod cache;
mod call;
mod language;
mod program;
mod source;
mod stage;
mod tool;
mod worker;

pub use build::{BuildError, Builder, Purpose};
pub use cache::sha256;
pub use call::{Called, Reply};
pub use language::{comments, is_source};
pub use program::{Program, describe_ending};
pub use worker::{Scratch, Worker};
