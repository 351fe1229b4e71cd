//! What must change together when something is removed.

use crate::spec::expr::Op;
use crate::spec::input::{Input, clamped};
use crate::spec::schema::{AxisId, Expr, FieldId, Kind, Operand, Role, Schema};

/// A run of positions, such as `1..n`, with all that depends on it.
pub struct Extent {
    /// Each row of this axis has a run of its own.
    pub owner: AxisId,
    /// The fields that say how long it is.
    pub sizes: Vec<FieldId>,
    /// The axes with a row for each position.
    pub axes: Vec<AxisId>,
    /// The axes of the edges whose nodes are its positions.
    pub graphs: Vec<AxisId>,
    /// The fields that it bounds, and that may therefore name a position.
    pub pointers: Vec<FieldId>,
    /// The label of the first position.
    pub first: i128,
}

impl Extent {
    pub fn all(schema: &Schema) -> Vec<Extent> {
        let mut extents: Vec<Extent> = Vec::new();
        let lists = schema.axes.iter().enumerate().skip(1).filter(|(_, axis)| !axis.is_branch);
        let lengths = lists.map(|(_, axis)| (&axis.length, axis.parent));
        let nodes = schema.graphs().map(|(axis, graph)| (&graph.nodes, schema.axes[axis].parent));
        for (length, parent) in lengths.chain(nodes) {
            let extent = Extent::of(schema, length, parent);
            if !extents
                .iter()
                .any(|known| (&known.axes, &known.graphs) == (&extent.axes, &extent.graphs))
            {
                extents.push(extent);
            }
        }
        extents
    }

    fn of(schema: &Schema, length: &Expr, parent: AxisId) -> Extent {
        let size_of = |length: &Expr| match length.as_offset()? {
            (&Operand::Field(field), _) => Some(field),
            _ => None,
        };
        let sizes = size_of(length).map_or(Vec::new(), |field| schema.tied_to(field));
        let holders = sizes.iter().map(|&field| schema.fields[field].axis);
        let owner = holders.min_by_key(|&axis| schema.axes[axis].depth).unwrap_or(parent);
        let belongs = |axis: AxisId, other: &Expr| match size_of(other) {
            Some(field) => sizes.contains(&field) && schema.is_within(axis, owner),
            None => other == length && schema.axes[axis].parent == parent,
        };
        let on_it = || schema.graphs().filter(|(axis, graph)| belongs(*axis, &graph.nodes));
        let graphs: Vec<AxisId> = on_it().map(|(axis, _)| axis).collect();
        let is_member = |&axis: &AxisId| {
            !schema.axes[axis].is_branch
                && !graphs.contains(&axis)
                && belongs(axis, &schema.axes[axis].length)
        };
        let axes: Vec<AxisId> = (1..schema.axes.len()).filter(is_member).collect();
        let first_index = axes.iter().map(|&axis| schema.axes[axis].first).min();
        let first = on_it().map(|(_, graph)| graph.first).next().or(first_index).unwrap_or(0);
        let mut extent = Extent { owner, sizes, axes, graphs, pointers: Vec::new(), first };
        extent.find_pointers(schema, length);
        extent
    }

    /// Follows chains of upper bounds, such as `l <= r <= n`.
    fn find_pointers(&mut self, schema: &Schema, length: &Expr) {
        let is_size = schema.sizes();
        let mut bounds: Vec<(FieldId, &Expr)> = Vec::new();
        for comparison in schema.comparisons() {
            // A rule for some rows only is a guard that implies a comparison.
            let guarded = comparison.2.as_binary().filter(|(op, ..)| op.is_comparison());
            if let (Op::Less | Op::AtMost, lesser, greater) = guarded.unwrap_or(comparison) {
                bounds.extend(lesser.as_field().map(|field| (field, greater)));
            }
        }
        loop {
            let is_related = |operand: &Operand| match *operand {
                Operand::Index(axis) => self.axes.contains(&axis),
                Operand::Field(field) | Operand::Element { field, .. } => {
                    self.sizes.contains(&field)
                        || self.pointers.contains(&field)
                        || length.fields().any(|size| size == field)
                }
            };
            let is_new = |&&(id, bound): &&(FieldId, &Expr)| {
                let field = &schema.fields[id];
                field.role == Role::Printed(Kind::Integer)
                    && !is_size[id]
                    && !self.pointers.contains(&id)
                    && schema.is_within(field.axis, self.owner)
                    && bound.leaves().any(is_related)
            };
            let Some(&(pointer, _)) = bounds.iter().find(is_new) else { return };
            self.pointers.push(pointer);
        }
    }

    /// Changes each value of `field` within a row of the owner.
    pub fn update(
        &self,
        schema: &Schema,
        input: &mut Input,
        row: usize,
        field: FieldId,
        change: impl Fn(i128) -> i128,
    ) {
        if schema.is_within(schema.fields[field].axis, self.owner) {
            let rows = input.span(schema, schema.fields[field].axis, self.owner, row);
            for value in &mut input.columns[field][rows] {
                *value = clamped(change((*value).into()));
            }
        }
    }

    /// Removes the rows of `axis` within a row of the owner that `is_dropped` picks.
    pub fn drop_rows(
        &self,
        schema: &Schema,
        input: &mut Input,
        row: usize,
        axis: AxisId,
        mut is_dropped: impl FnMut(&Input, usize) -> bool,
    ) {
        let span = input.span(schema, axis, self.owner, row);
        let is_kept = |&row: &usize| !span.contains(&row) || !is_dropped(input, row);
        let kept: Vec<usize> = (0..input.rows(axis)).filter(is_kept).collect();
        input.select(schema, axis, 0, &kept);
    }
}
