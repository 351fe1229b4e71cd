//! What a pass is: a way to edit each stretch of something.

use std::ops::Range;

use super::extent::Extent;
use crate::spec::input::Input;
use crate::spec::schema::Schema;
use crate::spec::solve::Domains;

/// The input that is being shrunk, with what is known of its spec.
pub struct Current<'a> {
    pub schema: &'a Schema,
    pub domains: &'a Domains,
    pub extents: &'a [Extent],
    pub input: &'a Input,
}

/// Something with units to edit: the positions of a list, the edges of a graph, a field's values.
#[derive(Clone, Copy)]
pub struct Target {
    /// An extent, an axis or a field, as the pass sees fit.
    pub subject: usize,
    pub row: usize,
    pub units: usize,
}

pub struct Edit {
    pub target: Target,
    pub units: Range<usize>,
    pub variant: usize,
}

/// An edit need not leave the input valid: it is then mended, and checked.
pub struct Pass {
    pub targets: fn(&Current) -> Vec<Target>,
    pub apply: fn(&Current, &Edit) -> Option<Input>,
    pub variants: usize,
    /// How many halvings it stays behind the plainest removal. Each try on a large input is dear,
    /// so the likeliest edits get to the shorter stretches first.
    pub lag: u32,
    /// It edits one unit at a time.
    pub is_single: bool,
}

impl Pass {
    pub const fn new(
        targets: fn(&Current) -> Vec<Target>,
        apply: fn(&Current, &Edit) -> Option<Input>,
        lag: u32,
    ) -> Pass {
        Pass { targets, apply, variants: 1, lag, is_single: false }
    }
}
