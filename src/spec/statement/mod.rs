//! A spec from a LeetCode statement: the layout from its examples, and the rules from its words.

mod alphabets;
mod arguments;
mod classes;
mod clues;
mod draft;
mod phrases;
mod spelling;
#[cfg(test)]
mod tests;
mod translate;

use super::build::{Builder, Dialect};
use super::error::SpecError;
use super::expr::Op;
use super::grammar;
use super::input::Input;
use super::schema::{Expr, Kind, Layout, ROOT, Role, Schema, Source, SourceId};
use super::solve::{Domains, Interval, Slot};
use super::values::Values;
use crate::model::Value;
use crate::text::Statement;
use arguments::{Declarer, Roles};
use clues::Clues;
pub use draft::Doubt;
use draft::Draft;

/// More than any statement has. The rest of such a text is left unchecked.
const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 1000;
const LONGEST_STORY: usize = 20_000;

pub struct Understood {
    pub schema: Schema,
    /// The names of a function's arguments. A class has none.
    pub names: Vec<String>,
    pub unchecked: Vec<(Source, Doubt)>,
    pub notes: Vec<String>,
    /// From this source on, the rules only keep the generator to what the examples show.
    pub first_assumed: SourceId,
}

pub fn understand(statement: &Statement, added: &[String]) -> Result<Understood, SpecError> {
    let mut notes = Vec::new();
    let lines = respelled_lines(statement, &mut notes);
    let story: String = statement.story.chars().take(LONGEST_STORY).collect();
    let story = story.lines().map(spelling::respelled).collect::<Vec<_>>().join("\n");
    let (builder, roles, names) = declare(statement, &story, &lines)?;

    let examples: Vec<&[Value]> =
        statement.examples.iter().map(|example| &example.values[..]).collect();
    let is_directed =
        spelling::regex(r"(?i)(?:^|[^-\w])(?:directed|uni-?directional|one-way|DAG)\b|有向")
            .is_match(&story);
    let mut draft = Draft { builder, roles: &roles, is_directed, examples: &examples };
    // A line may use a name that a later one defines, or that only the story does.
    let mut pending = add_lines(&mut draft, lines);
    pending = add_lines(&mut draft, pending.into_iter().map(|(line, _)| line).collect());
    add_story(&mut draft, &story);
    pending = add_lines(&mut draft, pending.into_iter().map(|(line, _)| line).collect());

    let mut draft = Draft { examples: &[], ..draft };
    for text in added {
        let source = Source { line: None, text: text.clone() };
        if let Err(Doubt::NotUnderstood(fault)) =
            draft.add_line(&source, &spelling::respelled(text))
        {
            return Err(SpecError::at(&source, fault));
        }
    }
    let mut draft = Draft { examples: &examples, ..draft };
    let first_assumed = draft.builder.schema.sources.len();
    notes.extend(assume_the_rest(&mut draft));
    let unchecked = pending.into_iter().map(|((source, _), doubt)| (source, doubt)).collect();
    Ok(Understood { schema: draft.builder.finish(), names, unchecked, notes, first_assumed })
}

/// A line as it stands, and respelled.
type Line = (Source, String);

fn respelled_lines(statement: &Statement, notes: &mut Vec<String>) -> Vec<Line> {
    let is_flattened =
        !statement.constraints.iter().any(|line| spelling::shows_exponent(&line.text));
    let mut powers = Vec::new();
    let lines = statement.constraints.iter().enumerate().map(|(index, line)| {
        let is_readable = index < MOST_LINES && line.text.len() <= LONGEST_LINE;
        let mut text = spelling::respelled(if is_readable { &line.text } else { "" });
        if is_flattened {
            text = spelling::with_powers(&text, &mut powers);
        }
        (Source { line: Some(line.number), text: line.text.clone() }, text)
    });
    let lines = lines.collect();
    if !powers.is_empty() {
        notes.push(format!(
            "the constraints show no exponent, so they are read with {}",
            powers.join(", ")
        ));
    }
    lines
}

fn declare(
    statement: &Statement,
    story: &str,
    lines: &[Line],
) -> Result<(Builder, Roles, Vec<String>), SpecError> {
    let rules = lines.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join("\n");
    let readings = lines.iter().flat_map(|(_, text)| translate::readings(text)).flatten();
    let constraints: Vec<_> =
        readings.filter_map(|line| grammar::constraints(&line).ok()).flatten().collect();
    let (examples, methods) = (&statement.examples, classes::methods(&statement.examples, story));
    let names = if methods.is_some() { Vec::new() } else { argument_names(statement, &rules) };
    let parameters = methods.iter().flatten().flat_map(|method| method.parameters.clone());
    let arguments = names.iter().cloned().chain(parameters).collect();

    let clues = Clues { story, arguments, rules: &rules, constraints: &constraints };
    let mut declarer =
        Declarer { builder: Builder::new(Dialect::Statement), clues, roles: Roles::default() };
    declarer.builder.cite(Some(1), "");
    let layout = match &methods {
        Some(methods) => declarer.class(methods),
        None => {
            let alike = || examples.iter().filter(|example| example.values.len() == names.len());
            let arguments = names.iter().enumerate().map(|(index, name)| {
                declarer.argument(
                    name,
                    alike().map(|example| &example.values[index]).collect(),
                    ROOT,
                )
            });
            arguments.collect::<Result<_, _>>().map(Layout::Arguments)
        }
    };
    let Declarer { mut builder, roles, .. } = declarer;
    builder.schema.layout =
        layout.map_err(|fault| SpecError::at(&builder.schema.sources[0], fault))?;
    constraints.iter().for_each(|constraint| builder.note_decimals(constraint));
    Ok((builder, roles, names))
}

/// Examples without names leave those that the constraints use, in the order of their first use.
fn argument_names(statement: &Statement, rules: &str) -> Vec<String> {
    let count = statement.examples[0].values.len();
    if let Some(example) = statement.examples.iter().find(|example| example.names.len() == count) {
        return example.names.clone();
    }
    let subject = spelling::regex(r"<= (?:len\()?([A-Za-z]\w*)");
    let mut used: Vec<String> =
        subject.captures_iter(rules).map(|found| found[1].to_owned()).collect();
    used.dedup();
    if used.len() == 1 && count == 1 {
        used
    } else {
        (1..=count).map(|number| format!("argument{number}")).collect()
    }
}

/// Returns those that could not be added.
fn add_lines(draft: &mut Draft, lines: Vec<Line>) -> Vec<(Line, Doubt)> {
    let doubted = |line: Line| draft.add_line(&line.0, &line.1).err().map(|doubt| (line, doubt));
    lines.into_iter().filter_map(doubted).collect()
}

/// A story says many things, so a phrase that the examples do not bear out is about something else.
fn add_story(draft: &mut Draft, story: &str) {
    let roles = draft.roles;
    let sequences: Vec<&str> = roles.lists.iter().chain(&roles.words).map(String::as_str).collect();
    for (phrase, readings) in translate::story_readings(story, &sequences) {
        _ = draft.add_first(&Source { line: Some(1), text: phrase }, &readings);
    }
    if let [list] = &roles.lists[..]
        && !draft.builder.knows("n")
    {
        let source = Source { line: Some(1), text: format!("n is the length of {list}") };
        _ = draft.add_first(&source, &[vec![format!("n = len({list})")]]);
    }
    let matrix = spelling::regex("(?i)grid|mat|board|image|maze");
    for grid in roles.grids.iter().filter(|name| matrix.is_match(name)) {
        let source = Source { line: Some(1), text: format!("the rows of {grid} have one length") };
        _ = draft.add_first(&source, &[vec![format!("width_of_{grid} = len({grid}[i])")]]);
    }
}

/// Keeps whatever has no bounds to what the examples show, and says so.
fn assume_the_rest(draft: &mut Draft) -> Vec<String> {
    /// Lists in examples are short, and bugs often need a little more.
    const LENGTH: i64 = 20;
    let inputs: Vec<Input> = draft.inputs().collect();
    let (builder, mut assumed) = (&mut draft.builder, Vec::new());
    for id in 0..builder.schema.fields.len() {
        let Ok(domains) = Domains::of(&builder.schema) else { break };
        let (field, domain) = (builder.schema.fields[id].clone(), domains[Slot::Field(id)]);
        let seen = || inputs.iter().flat_map(|input| &input.columns[id]).copied();
        let (least, most) = (seen().min().unwrap_or(1), seen().max().unwrap_or(1));
        let is_open = match field.role {
            Role::Printed(Kind::Character) => field.values == Values::All && domain.width() > 128,
            Role::Printed(_) | Role::Length(_) => !Interval::I64.covers(domain),
            _ => false,
        };
        if !is_open {
            continue;
        }
        builder.cite(Some(1), &format!("{} is like the examples'", field.name));
        if *field.kind() == Kind::Character {
            _ = builder.among(id, Values::listed(seen().chain((least == 1).then_some('a' as i64))));
        } else {
            let most = if field.is_derived() { most.max(LENGTH) } else { most };
            let has_lower_bound =
                Interval::I64.contains(domain.low) && !(field.is_derived() && domain.low == 0);
            let least =
                if has_lower_bound { domain.low } else { domain.nearest(least.min(1).into()) };
            let most = if Interval::I64.contains(domain.high) {
                domain.high
            } else {
                least.max(most.into())
            };
            builder.holds(field.axis, Expr::Number(least).with(Op::AtMost, Expr::field(id)));
            builder.holds(field.axis, Expr::field(id).with(Op::AtMost, Expr::Number(most)));
        }
        assumed.push(field.name);
    }
    let note = format!(
        "no bounds were understood for {}, so inputs keep near the examples; --where sets some",
        assumed.join(", ")
    );
    Vec::from_iter((!assumed.is_empty()).then_some(note))
}
