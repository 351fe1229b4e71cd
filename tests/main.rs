//! Black-box tests of the binary.
//!
//! Every expected value is worked out in the test or taken from a published sample, never from
//! the binary's own output.

#[macro_use]
mod support;

mod judging;
mod solving;
mod source;
