//! An explanation for the terminal: its figure, then its reasons.

use super::{WIDTH, figure};
use crate::model::Explanation;

/// The figure is left out if it is taller than `most_figure_lines`.
pub fn lines(explanation: &Explanation, indent: usize, most_figure_lines: usize) -> Vec<String> {
    let width = WIDTH - indent;
    let drawn = explanation
        .figure
        .iter()
        .map(|figure| figure::draw(figure, width))
        .find(|lines| lines.len() <= most_figure_lines);
    let options = textwrap::Options::new(width).subsequent_indent("  ");
    let reasons = explanation
        .reasons
        .iter()
        .flat_map(|reason| textwrap::wrap(reason, &options))
        .map(String::from);
    drawn.into_iter().flatten().chain(reasons).map(|line| format!("{:indent$}{line}", "")).collect()
}
