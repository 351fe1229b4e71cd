//! Turns a user's file into a program, and runs programs under limits.

mod build;
mod cache;
mod compilation;
mod environment;
mod error;
mod failure;
mod fork;
mod function;
mod lang;
mod language;
mod program;
mod sandbox;
mod scripted;
mod source;
mod stack;
mod submission;
mod syntax;
mod tool;
mod worker;

pub use build::{Builder, Purpose};
pub use error::BuildError;
pub use failure::describe_ending;
pub use fork::Forked;
pub use function::Reply;
pub use lang::{comments, declared_trees, is_source};
pub use program::{Called, Program};
pub use worker::{Scratch, Worker};
