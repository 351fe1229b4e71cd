//! Results as text, JSON, JUnit, CSV and Graphviz.
//!
//! Terminal text always carries its colours, and the stream strips them when it should.
//! Text from users passes through [`printable`](crate::model::wording::printable) first.

pub mod csv;
pub mod dot;
pub mod explanation;
pub mod failure;
pub mod feedback;
mod figure;
pub mod json;
pub mod junit;
pub mod spec;
pub mod stress;
mod table;
pub mod terminal;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::model::Verdict;

pub use table::Screen;

/// The columns that everything drawn for a terminal must fit.
pub const WIDTH: usize = 80;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const ODD: Style = AnsiColor::Yellow.on_default().bold();
const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Padded to three columns.
pub fn badge(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::CompileError | Verdict::JudgeError => ODD,
        _ => BAD,
    };
    paint(style, format_args!("{verdict:3}"))
}
