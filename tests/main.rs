//! Black-box tests of the binary.
//!
//! Every expected value is worked out in the test or taken from a published sample, never from
//! the binary's own output.
#![cfg(unix)]

mod judging;
mod solving;
mod source;
mod support;
