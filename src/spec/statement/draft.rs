//! A schema that grows by one reading at a time, for as long as the examples agree.

use super::arguments::Roles;
use super::translate::{self, Reading};
use crate::model::Value;
use crate::spec::build::{Builder, Built};
use crate::spec::check;
use crate::spec::expr::Op;
use crate::spec::format::json;
use crate::spec::grammar::{self, Constraint, Term};
use crate::spec::input::Input;
use crate::spec::schema::Source;

#[derive(Clone)]
pub struct Draft<'a> {
    pub builder: Builder,
    pub roles: &'a Roles,
    pub is_directed: bool,
    /// The arguments of each example.
    pub examples: &'a [&'a [Value]],
}

/// Why a line is not checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    NotUnderstood(String),
    BrokenByExample,
}

impl Draft<'_> {
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.examples.iter().filter_map(|example| json::read(&self.builder.schema, example).ok())
    }

    /// Adds a line of constraints, whole or in two halves.
    pub fn add_line(&mut self, source: &Source, line: &str) -> Result<(), Doubt> {
        let Err(doubt) = self.add_first(source, &translate::readings(line)) else { return Ok(()) };
        for halves in translate::halves(line).take(12) {
            let mut draft = self.clone();
            if halves.iter().all(|half| draft.add_first(source, &translate::readings(half)).is_ok())
            {
                *self = draft;
                return Ok(());
            }
        }
        Err(doubt)
    }

    /// Adds the first reading that makes sense and that no example breaks.
    pub fn add_first(&mut self, source: &Source, readings: &[Reading]) -> Result<(), Doubt> {
        let mut doubts = Vec::new();
        for reading in readings {
            let mut draft = self.clone();
            draft.builder.cite(source.line, &source.text);
            match draft.add(reading) {
                Err(fault) => doubts.push(Doubt::NotUnderstood(fault)),
                Ok(())
                    if draft
                        .inputs()
                        .all(|input| check::is_valid(&draft.builder.schema, &input)) =>
                {
                    *self = draft;
                    return Ok(());
                }
                Ok(()) => doubts.insert(0, Doubt::BrokenByExample),
            }
        }
        Err(doubts.into_iter().next().unwrap_or(Doubt::NotUnderstood(String::new())))
    }

    fn add(&mut self, reading: &[String]) -> Built {
        for line in reading {
            for line in self.with_roles(line)? {
                for constraint in grammar::constraints(&line)? {
                    self.learn_names(&constraint);
                    self.builder.constrain(&constraint)?;
                }
            }
        }
        Ok(())
    }

    /// The line once for each argument that its `@` word stands for.
    fn with_roles(&self, line: &str) -> Built<Vec<String>> {
        let Roles { lists, words, grids, edges, trees, nodes } = self.roles;
        let named = |names: &[String], part: &str| {
            Vec::from_iter(names.iter().filter(|name| name.contains(part)).cloned())
        };
        let edges = Some(named(edges, "dge"))
            .filter(|named| !named.is_empty())
            .unwrap_or(edges.iter().take(1).cloned().collect());
        let roles = [
            ("@lists", &lists[..lists.len().min(1)]),
            ("@parents", &named(lists, "par")),
            ("@words", words),
            ("@grids", grids),
            ("@edges", &edges),
            ("@trees", trees),
            ("@nodes", nodes),
        ];
        let line = line.replace("@directed", if self.is_directed { "directed" } else { "" });
        match roles.iter().find(|(role, _)| line.contains(role)) {
            Some((role, [])) => Err(format!("no argument holds {}", &role[1..])),
            Some((role, names)) => Ok(names.iter().map(|name| line.replace(role, name)).collect()),
            None => Ok(vec![line]),
        }
    }

    /// Takes `n == nums.length` as saying what `n` is, if nothing else has.
    fn learn_names(&mut self, constraint: &Constraint) {
        let Constraint::Chain(comparisons) = constraint else { return };
        let equalities =
            comparisons.iter().filter_map(Term::as_binary).filter(|(op, ..)| *op == Op::Equal);
        for (side, other) in equalities.flat_map(|(_, left, right)| [(left, right), (right, left)])
        {
            let Some((name, value)) = solved(side, other) else { continue };
            match value.as_path() {
                _ if self.builder.knows(name)
                    || ["i", "j"].contains(&name)
                    || value.as_number().is_some() => {}
                Some(path) if !path.subscripts.is_empty() => self.builder.alias(name, path.clone()),
                // If the other side makes no sense either, the constraint itself will say so.
                _ => _ = self.builder.define(name, &value),
            }
        }
    }
}

/// The name in `side` and its value, where `side` is as simple as `n`, `n - 1` or `2 * n`.
fn solved<'t>(side: &'t Term, value: &Term) -> Option<(&'t str, Term)> {
    let (inverse, name, number) = match side.as_binary() {
        None => return Some((side.as_name()?, value.clone())),
        Some((Op::Add, name, number)) => (Op::Subtract, name, number),
        Some((Op::Subtract, name, number)) => (Op::Add, name, number),
        Some((Op::Multiply, number @ Term::Number(1..), name)) => (Op::Divide, name, number),
        Some(_) => return None,
    };
    Some((name.as_name()?, value.clone().with(inverse, Term::Number(number.as_number()?))))
}
