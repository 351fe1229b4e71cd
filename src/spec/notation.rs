//! The notation: a layout, a blank line, and constraints.

use super::build::{Builder, Built, Dialect, element_name};
use super::error::SpecError;
use super::grammar::{self, Constraint, Entry, LayoutLine, Property, Term};
use super::schema::{AxisId, Expr, Item, Kind, Layout, ROOT, Role, Schema, Source};

/// Far beyond any real input, and small enough that no spec is slow to take in.
const MOST_LINES: usize = 1000;
const MOST_DEPTH: usize = 20;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: Option<usize>,
    /// Without its comment, but with its indentation.
    text: &'a str,
}

impl Line<'_> {
    fn indentation(&self) -> usize {
        let width = |c| if c == '\t' { 4 } else { 1 };
        self.text.chars().take_while(|c| c.is_whitespace()).map(width).sum()
    }

    fn error(&self, message: impl Into<String>) -> SpecError {
        SpecError::at(&Source { line: self.number, text: self.text.trim().to_owned() }, message)
    }
}

pub fn parse(text: &str, added: &[String]) -> Result<Schema, SpecError> {
    let (layout, mut lines) = sections(text)?;
    lines.extend(added.iter().map(|text| Line { number: None, text }));
    let mut parsed = Vec::new();
    for line in lines {
        parsed.push((line, grammar::constraints(line.text).map_err(|fault| line.error(fault))?));
    }
    let constraints = || parsed.iter().flat_map(|(_, constraints)| constraints);

    let words = constraints().flat_map(words_in).collect();
    let mut reader = LayoutReader {
        builder: Builder::new(Dialect::Notation),
        words,
        lists: Vec::new(),
        lines: &layout,
    };
    let item = reader.block(ROOT, None)?;
    if let Some(line) = reader.lines.first() {
        return Err(line.error("this line is indented less than the first"));
    }

    let mut builder = reader.builder;
    constraints().for_each(|constraint| builder.note_decimals(constraint));
    for (line, constraints) in &parsed {
        builder.cite(line.number, line.text);
        for constraint in constraints {
            add(&mut builder, constraint).map_err(|fault| line.error(fault))?;
        }
    }
    builder.schema.layout =
        Layout::Tokens { item, lines: layout.iter().map(|line| line.text.to_owned()).collect() };
    Ok(builder.finish())
}

fn add(builder: &mut Builder, constraint: &Constraint) -> Built {
    match constraint {
        Constraint::Is(_, Property::ConsistsOf(letters))
            if letters.iter().any(|c| c.is_whitespace()) =>
        {
            Err("inputs are read as tokens, so a word cannot hold white space".to_owned())
        }
        _ => builder.constrain(constraint),
    }
}

/// The lines before the first blank one, and those after it.
fn sections(text: &str) -> Result<(Vec<Line<'_>>, Vec<Line<'_>>), SpecError> {
    let (mut layout, mut constraints, mut in_layout) = (Vec::new(), Vec::new(), true);
    // A lone carriage return ends a line too.
    for (index, whole) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
        let line = Line { number: Some(index + 1), text: grammar::without_comment(whole) };
        if layout.len() + constraints.len() > MOST_LINES {
            return Err(line.error(format!("a spec has at most {MOST_LINES} lines")));
        }
        in_layout &= layout.is_empty() || !whole.trim().is_empty();
        if !line.text.trim().is_empty() {
            if in_layout { layout.push(line) } else { constraints.push(line) }
        }
    }
    if layout.is_empty() {
        let line = Line { number: Some(1), text: "" };
        return Err(line.error("expected a layout, a blank line and constraints, or a statement"));
    }
    Ok((layout, constraints))
}

/// The names that a constraint declares to be words.
fn words_in(constraint: &Constraint) -> Vec<&str> {
    let Constraint::Is(subjects, Property::ConsistsOf(_)) = constraint else { return Vec::new() };
    subjects.iter().filter_map(Term::as_path).map(|path| &*path.name).collect()
}

struct LayoutReader<'a> {
    builder: Builder,
    words: Vec<&'a str>,
    /// The axes of lists, as against those of repeats.
    lists: Vec<AxisId>,
    /// Those that are yet to be read.
    lines: &'a [Line<'a>],
}

impl LayoutReader<'_> {
    /// The indentation of the block that comes next, below `header`.
    fn indentation(&self, header: Option<Line>) -> Result<usize, SpecError> {
        let indentation = self.lines.first().map_or(0, Line::indentation);
        match header {
            Some(header) if indentation <= header.indentation() => {
                Err(header.error("expected indented lines below this one"))
            }
            _ => Ok(indentation),
        }
    }

    fn block(&mut self, scope: AxisId, header: Option<Line>) -> Result<Item, SpecError> {
        let (indentation, mut items) = (self.indentation(header)?, Vec::new());
        while self.lines.first().is_some_and(|line| line.indentation() >= indentation) {
            items.push(self.next_item(scope, indentation)?);
        }
        Ok(Item::Tuple(items))
    }

    fn next_item(&mut self, scope: AxisId, indentation: usize) -> Result<Item, SpecError> {
        let line = *self.lines.split_off_first().expect("the caller saw a line");
        if grammar::constraints(line.text).is_ok() {
            return Err(line.error("a blank line must come between the layout and the constraints"));
        }
        let parsed = grammar::layout_line(line.text).map_err(|fault| line.error(fault))?;
        if line.indentation() != indentation {
            return Err(line.error("this line is not indented like the one before it"));
        }
        self.builder.cite(line.number, line.text);
        if self.builder.schema.axes[scope].is_branch {
            self.builder.schema.axes[scope].source = self.builder.schema.sources.len() - 1;
        }
        self.item(&parsed, scope, line)
    }

    fn item(&mut self, parsed: &LayoutLine, scope: AxisId, line: Line) -> Result<Item, SpecError> {
        if self.builder.schema.axes[scope].depth > MOST_DEPTH {
            return Err(line.error(format!("a layout nests at most {MOST_DEPTH} deep")));
        }
        match parsed {
            LayoutLine::Entries(entries) if entries.is_empty() => self.block(scope, Some(line)),
            LayoutLine::Entries(entries) => {
                let items = entries.iter().map(|entry| self.entry(entry, scope));
                let items = items.collect::<Built<_>>().map_err(|fault| line.error(fault))?;
                Ok(Item::Line(items))
            }
            LayoutLine::Repeat(count, body) => {
                let count = self.builder.amount(count, scope).map_err(|fault| line.error(fault))?;
                let axis = self.builder.axis(scope, count, 1);
                Ok(Item::List { axis, item: Box::new(self.item(body, axis, line)?) })
            }
            LayoutLine::OneOf => {
                let indentation = self.indentation(Some(line))?;
                let block = self.lines.iter().take_while(|line| line.indentation() >= indentation);
                let count = block.filter(|line| line.indentation() == indentation).count();
                let (selector, axes) = self.builder.choice(scope, count);
                let branches =
                    axes.into_iter().map(|axis| Ok((axis, self.next_item(axis, indentation)?)));
                Ok(Item::Choice { selector, branches: branches.collect::<Result<_, _>>()? })
            }
        }
    }

    fn entry(&mut self, entry: &Entry, scope: AxisId) -> Built<Item> {
        let (name, item) = match entry {
            Entry::Literal(text) if text.is_empty() || text.contains(char::is_whitespace) => {
                return Err(format!("{text:?} is not one token"));
            }
            Entry::Literal(text) => return Ok(Item::Literal(text.clone())),
            Entry::Single(name) => (name, self.single(name, name, scope)),
            Entry::List { name, first, last } => {
                let first = first.as_number().ok_or("a list's first index must be a number")?;
                let length = self.builder.amount(last, scope)?.plus(1 - first);
                let axis = self.list_axis(scope, length, first);
                let item = Box::new(self.single(name, &element_name(name), axis));
                (name, Item::List { axis, item })
            }
        };
        if self.builder.clashes(name, scope) {
            return Err(format!("the name `{name}` is used twice"));
        }
        self.builder.declare(name, item.clone(), scope);
        Ok(item)
    }

    fn single(&mut self, name: &str, shown_as: &str, axis: AxisId) -> Item {
        if self.words.contains(&name) {
            return self.builder.word(shown_as, axis);
        }
        Item::Value(self.builder.field(shown_as, axis, Role::Printed(Kind::Integer)))
    }

    /// Lists with the same indices share an axis, so that `a[i]` and `b[i]` are one row.
    fn list_axis(&mut self, scope: AxisId, length: Expr, first: i128) -> AxisId {
        let is_twin = |&axis: &AxisId| {
            let other = &self.builder.schema.axes[axis];
            other.parent == scope && other.length == length && other.first == first
        };
        self.lists.iter().copied().find(is_twin).unwrap_or_else(|| {
            let axis = self.builder.axis(scope, length, first);
            self.lists.push(axis);
            axis
        })
    }
}
