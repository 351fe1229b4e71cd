//! Writes answers in either style, and reads them back as values.

use super::write::{joined, list, number};
use crate::builtin::{Answer, AnswerType, Shape, Style};
use crate::model::wording;

/// What is added to each entry of a list answer when it is written.
pub fn first_label(shape: &Shape, style: Style) -> u32 {
    if matches!(shape.output, AnswerType::Positions { .. }) { shape.first(style) } else { 0 }
}

/// Appends the answer and a line break.
pub fn write(text: &mut Vec<u8>, shape: &Shape, answer: &Answer, style: Style) {
    match answer {
        Answer::Bool(value) => text.extend(if *value { b"true".as_slice() } else { b"false" }),
        Answer::Number(value) => number(text, *value),
        Answer::Word(word) => text.extend(word.bytes()),
        Answer::List(values) => {
            text.reserve(9 * values.len());
            let first = first_label(shape, style);
            let labels = values.iter().map(|value| value + first);
            match style {
                Style::LeetCode => list(text, labels),
                Style::Plain => {
                    if shape.output == (AnswerType::Positions { counted: true }) {
                        number(text, values.len() as i64);
                        text.push(b'\n');
                    }
                    joined(text, labels, Some(b' '));
                }
            }
        }
    }
    text.push(b'\n');
}

/// The whole output for an input's answers.
pub fn output(shape: &Shape, answers: &[Answer], style: Style) -> Vec<u8> {
    let mut text = Vec::new();
    answers.iter().for_each(|answer| write(&mut text, shape, answer, style));
    text
}

/// An answer on one short line.
pub fn brief(shape: &Shape, answer: &Answer, style: Style) -> String {
    let output = output(shape, std::slice::from_ref(answer), style);
    wording::clip(&String::from_utf8_lossy(&output).trim().replace('\n', " / "), 40)
}

pub fn json(shape: &Shape, answer: &Answer, style: Style) -> serde_json::Value {
    match answer {
        Answer::Bool(value) => (*value).into(),
        Answer::Number(value) => (*value).into(),
        Answer::Word(word) => word.as_str().into(),
        Answer::List(values) => {
            values.iter().map(|value| value + first_label(shape, style)).collect()
        }
    }
}

/// Reads one answer. A bracketed list is numbered in LeetCode style, any other plainly.
pub fn read(shape: &Shape, text: &[u8]) -> Result<Answer, String> {
    let text = String::from_utf8_lossy(text);
    let text = text.trim();
    let unexpected = |expected| format!("expected {expected}, got {}", quoted(text));
    match shape.output {
        AnswerType::Bool => text
            .to_ascii_lowercase()
            .parse()
            .map(Answer::Bool)
            .map_err(|_| unexpected("true or false")),
        AnswerType::Number => {
            text.parse().map(Answer::Number).map_err(|_| unexpected("a whole number"))
        }
        AnswerType::Word { .. } => Ok(Answer::word(text)),
        AnswerType::Numbers | AnswerType::Positions { .. } if text == Answer::IMPOSSIBLE => {
            Ok(Answer::word(text))
        }
        AnswerType::Numbers | AnswerType::Positions { .. } => {
            read_list(shape, text).map(Answer::List)
        }
    }
}

fn read_list(shape: &Shape, text: &str) -> Result<Vec<u32>, String> {
    let entry = |token: &str, first: u32| {
        let value = token
            .trim()
            .parse::<u32>()
            .ok()
            .filter(|&value| value < u32::MAX)
            .and_then(|value| value.checked_sub(first));
        value.ok_or_else(|| {
            format!("expected a whole number from {first} up, got {}", quoted(token))
        })
    };
    let bracketed = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    if let Some(inside) = bracketed.filter(|_| shape.function.is_some()) {
        let first = first_label(shape, Style::LeetCode);
        return inside.trim().split_terminator(',').map(|token| entry(token, first)).collect();
    }
    let mut tokens = text.split_ascii_whitespace();
    let counted = shape.output == AnswerType::Positions { counted: true };
    let count = counted.then(|| entry(tokens.next().unwrap_or(""), 0)).transpose()?;
    let first = first_label(shape, Style::Plain);
    let values = tokens.map(|token| entry(token, first)).collect::<Result<Vec<_>, _>>()?;
    match count {
        Some(count) if count as usize != values.len() => {
            Err(format!("the count says {count}, but {} follow", values.len()))
        }
        _ => Ok(values),
    }
}

fn quoted(found: &str) -> String {
    if found.is_empty() { "nothing".to_owned() } else { format!("`{}`", wording::clip(found, 40)) }
}
