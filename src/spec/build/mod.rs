//! Turns a layout and its constraints into a schema.
//!
//! The notation and a statement differ only in how they declare the layout. Both then hand their
//! constraints to [`Builder::constrain`].

mod builder;
mod constraints;
mod lower;
mod names;
mod properties;
mod views;

pub use builder::{Builder, Built, Dialect, element_name};
