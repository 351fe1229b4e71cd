//! Functions as C, C++ and Java declare them: `modifiers type name(parameters) { body }`.

use super::lexer::Kind;
use super::tree::{Level, Span};

pub struct Member<'a> {
    /// Where its name stands in the level.
    pub at: usize,
    /// The modifiers and the result's type.
    pub head: Span<'a>,
    pub name: &'a str,
    pub parameters: Span<'a>,
    /// What stands between the parameters and the body.
    pub tail: Level<'a>,
    pub body: Span<'a>,
}

/// The functions declared directly in a file or a class.
pub fn members<'a>(level: &Level<'a>) -> Vec<Member<'a>> {
    let mut members = Vec::new();
    let (mut start, mut at, mut angles) = (0, 0, 0usize);
    while at < level.words.len() {
        match level.words[at..] {
            [";" | "{" | ":", ..] => (start, angles) = (at + 1, 0),
            ["<", ..] => angles += 1,
            [">", ..] => angles = angles.saturating_sub(1),
            ["=" | "operator", ..] => {
                let ends: &[&str] = if level.words[at] == "=" { &[";"] } else { &[";", "{"] };
                at = level.find(at, ends);
                continue;
            }
            ["@", _, "(", ..] | ["__attribute__" | "alignas", "(", ..] => {
                at = level.find(at, &["("]);
                start = at + 1;
            }
            [name, "(", ..] if angles == 0 && level.token(at).kind == Kind::Word => {
                let end = end_of_declaration(level, at + 2);
                members.push(Member {
                    at,
                    head: level.span(start..at),
                    name,
                    parameters: level.inside(at + 1),
                    tail: level.span(at + 2..end).level(),
                    body: level.inside(end),
                });
                at = end;
                continue;
            }
            _ => {}
        }
        at += 1;
    }
    members
}

/// The body or the semicolon. Braces that initialise a field, as in `: size{0} {`, are neither.
fn end_of_declaration(level: &Level, start: usize) -> usize {
    let mut end = level.find(start, &["{", ";"]);
    let has_initialisers = level.words[start..end].contains(&":");
    while has_initialisers && matches!(level.words[end..], ["{", "," | "{", ..]) {
        end = level.find(end + 1, &["{", ";"]);
    }
    end
}
