//! The evidence of one failure, within one screen whatever its size.

use super::{FAINT, WIDTH, explanation, paint};
use crate::engine::{Evidence, Preview};
use crate::model::wording::{clip, counted, printable};

/// The lines that evidence aims to stay within.
const HEIGHT: usize = 28;
const LABEL: usize = 12;

/// The input is shown only if it takes at most `input_lines`.
pub fn lines(evidence: &Evidence, input_lines: usize) -> Vec<String> {
    let Evidence { input, expected, actual, stderr, note, explanation } = evidence;
    let mut lines =
        block("input", whole(input, input_lines).unwrap_or_else(|| vec![too_large(input)]));
    // Of long outputs the message has already quoted the part that differs.
    lines.extend(whole(expected, 4).map_or(Vec::new(), |text| block("expected", text)));
    lines.extend(whole(actual, 4).map_or(Vec::new(), |text| block("got", text)));
    lines.extend(block("stderr", stderr.iter().map(|line| shown(line, 2 * WIDTH)).collect()));
    lines.extend(block(
        "note",
        note.iter()
            .flat_map(|note| textwrap::wrap(note, WIDTH - LABEL))
            .map(String::from)
            .collect(),
    ));
    if let Some((subject, explanation)) = explanation {
        lines.push(paint(FAINT, format_args!("  why {subject} is right")));
        let room = HEIGHT.saturating_sub(lines.len() + explanation.reasons.len());
        lines.extend(explanation::lines(explanation, 4, room));
    }
    lines
}

pub fn shown(line: &str, most: usize) -> String {
    clip(&printable(&line.replace('\t', "    ")), most)
}

fn block(label: &str, lines: Vec<String>) -> Vec<String> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    let indented = labels
        .zip(lines)
        .map(|(label, line)| paint(FAINT, format_args!("  {label:0$}", LABEL - 2)) + &line);
    indented.collect()
}

/// The text, wrapped, if it fits `most` lines.
fn whole(preview: &Preview, most: usize) -> Option<Vec<String>> {
    let text = Some(preview.text.trim_end()).filter(|_| preview.is_whole())?;
    if text.is_empty() {
        return Some(vec![paint(FAINT, "(nothing)")]);
    }
    let wrapped = |line: &str| {
        textwrap::wrap(&shown(line, usize::MAX), WIDTH - LABEL)
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let lines: Vec<String> = text.lines().flat_map(wrapped).collect();
    (lines.len() <= most).then_some(lines)
}

/// One line: as much of the text as fits, and its size.
fn too_large(preview: &Preview) -> String {
    let start = preview.text.lines().collect::<Vec<_>>().join(" / ");
    format!(
        "{} {}",
        shown(&start, 46),
        paint(FAINT, format_args!("({})", counted(preview.size as usize, "byte")))
    )
}
