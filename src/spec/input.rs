//! One input, as a flat column per field.

use std::ops::Range;

use super::schema::{AxisId, Expr, FieldId, Operand, ROOT, Role, Schema};

/// While it is being read or made, a row may still lack values and lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub columns: Vec<Vec<i64>>,
    axes: Vec<Rows>,
}

/// An axis's rows. Those with the same parent row are consecutive, and form a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Rows {
    parents: Vec<u32>,
    /// For each parent row, where its list starts.
    starts: Vec<u32>,
}

impl Input {
    pub fn new(schema: &Schema) -> Input {
        let mut axes = vec![Rows::default(); schema.axes.len()];
        axes[ROOT] = Rows { parents: vec![0], starts: vec![0] };
        Input { columns: vec![Vec::new(); schema.fields.len()], axes }
    }

    pub fn rows(&self, axis: AxisId) -> usize {
        self.axes[axis].parents.len()
    }

    pub fn lists(&self, axis: AxisId) -> usize {
        self.axes[axis].starts.len()
    }

    pub fn parent(&self, axis: AxisId, row: usize) -> usize {
        self.axes[axis].parents[row] as usize
    }

    /// Where the list of a parent row starts, or would start.
    fn start(&self, axis: AxisId, parent: usize) -> usize {
        self.axes[axis].starts.get(parent).map_or(self.rows(axis), |&start| start as usize)
    }

    pub fn list(&self, axis: AxisId, parent: usize) -> Range<usize> {
        self.start(axis, parent)..self.start(axis, parent + 1)
    }

    /// A row's place in its list, from 0.
    pub fn position(&self, axis: AxisId, row: usize) -> usize {
        row - self.start(axis, self.parent(axis, row))
    }

    /// The rows of `inner` that lie within one row of `outer`.
    pub fn span(&self, schema: &Schema, inner: AxisId, outer: AxisId, row: usize) -> Range<usize> {
        if inner == outer {
            return row..row + 1;
        }
        let parents = self.span(schema, schema.axes[inner].parent, outer, row);
        self.start(inner, parents.start)..self.start(inner, parents.end)
    }

    /// A field's values within one row of `outer`.
    pub fn values(&self, schema: &Schema, field: FieldId, outer: AxisId, row: usize) -> &[i64] {
        &self.columns[field][self.span(schema, schema.fields[field].axis, outer, row)]
    }

    /// The row of `outer` that holds a row of `inner`.
    pub fn holder(&self, schema: &Schema, inner: AxisId, row: usize, outer: AxisId) -> usize {
        let below = schema.ancestry(inner).take_while(|&axis| axis != outer);
        below.fold(row, |row, axis| self.parent(axis, row))
    }

    /// Starts the list of the next parent row.
    pub fn open_list(&mut self, axis: AxisId) {
        let rows = &mut self.axes[axis];
        rows.starts.push(rows.parents.len() as u32);
    }

    /// Adds rows to the last list, and returns the first of them.
    pub fn add_rows(&mut self, axis: AxisId, count: usize) -> usize {
        let Rows { parents, starts } = &mut self.axes[axis];
        let first = parents.len();
        parents.resize(first + count, starts.len() as u32 - 1);
        first
    }

    /// Removes the rows from `row` on, with all that they hold.
    pub fn truncate(&mut self, schema: &Schema, axis: AxisId, row: usize) {
        self.axes[axis].parents.truncate(row);
        schema.axes[axis].fields.iter().for_each(|&field| self.columns[field].truncate(row));
        for &child in &schema.axes[axis].children {
            self.truncate(schema, child, self.start(child, row));
            self.axes[child].starts.truncate(row);
        }
    }

    /// Replaces the rows from `from` on by the given ones among them, with all that they hold.
    /// Rows may be left out, or change places within a list.
    pub fn select(&mut self, schema: &Schema, axis: AxisId, from: usize, rows: &[usize]) {
        let parents: Vec<usize> = rows.iter().map(|&row| self.parent(axis, row)).collect();
        for (parent, start) in self.axes[axis].starts.iter_mut().enumerate().rev() {
            if *start as usize <= from {
                break;
            }
            *start = (from + parents.partition_point(|&other| other < parent)) as u32;
        }
        gather(&mut self.axes[axis].parents, from, rows);
        self.gather_contents(schema, axis, from, rows);
    }

    fn gather_contents(&mut self, schema: &Schema, axis: AxisId, from: usize, rows: &[usize]) {
        for &field in &schema.axes[axis].fields {
            gather(&mut self.columns[field], from, rows);
        }
        for &child in &schema.axes[axis].children {
            let lists: Vec<Range<usize>> = rows.iter().map(|&row| self.list(child, row)).collect();
            let child_from = self.start(child, from);
            self.axes[child].starts.truncate(from);
            self.axes[child].parents.truncate(child_from);
            for list in &lists {
                self.open_list(child);
                self.add_rows(child, list.len());
            }
            let child_rows: Vec<usize> = lists.into_iter().flatten().collect();
            self.gather_contents(schema, child, child_from, &child_rows);
        }
    }

    /// The value of `expr` in a row of `home`, or `None` if it names something that is not there.
    pub fn evaluate(&self, schema: &Schema, expr: &Expr, home: AxisId, row: usize) -> Option<i128> {
        expr.evaluate(&|operand| match *operand {
            Operand::Index(axis) => {
                let position = self.position(axis, self.holder(schema, home, row, axis));
                Some(schema.axes[axis].first + position as i128)
            }
            Operand::Field(field) | Operand::Element { field, .. } => {
                let row = self.locate(schema, operand, home, row)?;
                self.columns[field].get(row).map(|&value| value.into())
            }
        })
    }

    /// The row that an operand refers to, seen from a row of `home`.
    pub fn locate(
        &self,
        schema: &Schema,
        operand: &Operand,
        home: AxisId,
        row: usize,
    ) -> Option<usize> {
        match operand {
            Operand::Index(axis) => Some(self.holder(schema, home, row, *axis)),
            Operand::Field(field) => {
                Some(self.holder(schema, home, row, schema.fields[*field].axis))
            }
            Operand::Element { path, .. } => {
                let top = self.holder(schema, home, row, schema.axes[path[0].0].parent);
                path.iter().try_fold(top, |parent, (axis, index)| {
                    self.row_at(schema, *axis, parent, self.evaluate(schema, index, home, row)?)
                })
            }
        }
    }

    /// The row with a given index in the list of a parent row.
    pub fn row_at(
        &self,
        schema: &Schema,
        axis: AxisId,
        parent: usize,
        index: i128,
    ) -> Option<usize> {
        self.list(axis, parent).nth(usize::try_from(index - schema.axes[axis].first).ok()?)
    }

    /// The sum of `term` over the list of a parent row.
    pub fn total(&self, schema: &Schema, term: &Expr, axis: AxisId, parent: usize) -> i128 {
        self.list(axis, parent).filter_map(|row| self.evaluate(schema, term, axis, row)).sum()
    }

    /// Fills in the fields that follow from the others. Each depends only on earlier ones.
    pub fn derive(&mut self, schema: &Schema) {
        for (id, field) in schema.fields.iter().enumerate().filter(|(_, field)| field.is_derived())
        {
            let value = |row| match &field.role {
                Role::Length(axis) => self.list(*axis, row).len() as i128,
                Role::Total { axis, term } => self.total(schema, term, *axis, row),
                Role::Named(expr) => self.evaluate(schema, expr, field.axis, row).unwrap_or(0),
                _ => unreachable!("only derived fields are visited"),
            };
            self.columns[id] = (0..self.rows(field.axis)).map(value).map(clamped).collect();
        }
    }
}

/// The nearest value that a column can hold.
pub fn clamped(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn gather<T: Copy>(column: &mut Vec<T>, from: usize, rows: &[usize]) {
    let picked: Vec<T> = rows.iter().map(|&row| column[row]).collect();
    column.truncate(from);
    column.extend(picked);
}
