//! A row for each run, within the terminal's width.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{FAINT, badge, paint};
use crate::engine::Run;
use crate::engine::score::Points;
use crate::model::wording::printable;
use crate::model::{MIB, Verdict};

const BADGE: usize = "TLE ".len();
const LEAST_NAME: usize = 20;
const LEAST_CAUSE: usize = 12;

#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    /// Rows that are too long would wrap, so even names and scores are cut to fit.
    pub is_terminal: bool,
}

/// Right-aligned cells under a heading.
struct Column {
    heading: String,
    cells: Vec<String>,
    is_faint: bool,
}

pub fn lines(runs: &[Run], with_cause: bool, screen: Screen) -> Vec<String> {
    let names: Vec<String> = runs.iter().map(|run| printable(run.name())).collect();
    let mut columns = columns(runs);
    let used = |columns: &[Column]| BADGE + columns.iter().map(Column::width).sum::<usize>();
    let widths = names.iter().map(|name| name.width());
    let mut name_width =
        widths.filter(|&width| screen.is_terminal || width <= 72).max().unwrap_or(0);
    if screen.is_terminal {
        while columns.len() > 1 && used(&columns) + name_width.min(LEAST_NAME) > screen.width {
            // Time and memory go first, and then the last groups.
            let least_telling = columns.iter().rposition(|column| column.is_faint);
            columns.remove(least_telling.unwrap_or(columns.len() - 1));
        }
        name_width = name_width.min(screen.width.saturating_sub(used(&columns)).max(4));
    }

    let row = |(index, (run, name)): (usize, (&Run, &String))| {
        let name = if screen.is_terminal { end_within(name, name_width) } else { name.clone() };
        let padding = " ".repeat(name_width.saturating_sub(name.width()));
        let cells: String =
            columns.iter().map(|column| column.padded(&column.cells[index])).collect();
        let room = screen.width.saturating_sub(used(&columns) + name_width.max(name.width()) + 2);
        match cause(run).filter(|_| with_cause && room >= LEAST_CAUSE) {
            Some(cause) => format!(
                "{} {name}{padding}{cells}  {}",
                badge(run.verdict()),
                paint(FAINT, start_within(&cause, room))
            ),
            None => format!("{} {name}{padding}{}", badge(run.verdict()), cells.trim_end()),
        }
    };
    let headings: String = columns.iter().map(|column| column.padded(&column.heading)).collect();
    let header = runs
        .iter()
        .any(|run| run.score.is_some())
        .then(|| format!("{:1$}{headings}", "", BADGE + name_width));
    header.into_iter().chain(runs.iter().zip(&names).enumerate().map(row)).collect()
}

fn columns(runs: &[Run]) -> Vec<Column> {
    let column = |heading: &str, is_faint, cell: &dyn Fn(&Run) -> Option<String>| Column {
        heading: end_within(&printable(heading), 16),
        cells: runs.iter().map(|run| cell(run).unwrap_or_default()).collect(),
        is_faint,
    };
    let digits = runs.iter().map(|run| run.total.to_string().len()).max().unwrap_or(0);
    let mut columns = vec![
        column("", false, &|run| Some(format!("{:>digits$}/{:<digits$}", run.passed(), run.total))),
        column("", true, &|run| {
            run.peak().cpu.or(run.peak().wall).map(|time| format!("{} ms", time.as_millis()))
        }),
        column("", true, &|run| {
            run.peak().memory_bytes.map(|bytes| format!("{} MiB", bytes.div_ceil(MIB)))
        }),
    ];
    if let Some(first) = runs.iter().find_map(|run| run.score.as_ref()) {
        let earned =
            |points: Points| points.earned.map_or("-".to_owned(), |earned| earned.to_string());
        let out_of = first.total.most.map_or(String::new(), |most| format!("/{most}"));
        columns
            .push(column("score", false, &|run| Some(earned(run.score.as_ref()?.total) + &out_of)));
        for (index, (name, _)) in first.groups.iter().enumerate() {
            columns.push(column(name, false, &|run| {
                Some(earned(run.score.as_ref()?.groups[index].1))
            }));
        }
    }
    columns
}

impl Column {
    fn width(&self) -> usize {
        2 + self.cells.iter().chain([&self.heading]).map(|cell| cell.width()).max().unwrap_or(0)
    }

    fn padded(&self, cell: &str) -> String {
        let padding = " ".repeat(self.width() - cell.width());
        if self.is_faint && !cell.is_empty() {
            padding + &paint(FAINT, cell)
        } else {
            padding + cell
        }
    }
}

fn cause(run: &Run) -> Option<String> {
    let failure = run.first_failure()?;
    let cause = match failure.verdict {
        // The row has already named the file.
        Verdict::CompileError | Verdict::JudgeError => {
            let message = failure.message.trim_start_matches("./");
            let unnamed = message.strip_prefix(run.name());
            unnamed.map_or(message, |rest| rest.trim_start_matches([':', ' ', '/'])).to_owned()
        }
        _ => format!("{}: {}", failure.case, failure.message),
    };
    Some(printable(&cause))
}

fn start_within(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        text.to_owned()
    } else {
        fitting(text.chars(), columns).chain(['…']).collect()
    }
}

/// A path is told from others by its end.
fn end_within(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let backwards: Vec<char> = fitting(text.chars().rev(), columns).chain(['…']).collect();
    backwards.into_iter().rev().collect()
}

/// As many as leave one of `columns` for an ellipsis.
fn fitting(characters: impl Iterator<Item = char>, columns: usize) -> impl Iterator<Item = char> {
    characters.scan(1, move |used, c| {
        *used += c.width().unwrap_or(0);
        (*used <= columns).then_some(c)
    })
}
