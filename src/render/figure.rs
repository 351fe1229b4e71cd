//! Draws figures with characters. Each can be read without its colours.

use anstyle::Style;

use super::{BAD, FAINT, GOOD, ODD, paint};
use crate::model::{Figure, Forest, NOWHERE, Strip, board_cell};

/// The figure's lines, or none if it would be wider than `width`.
pub fn draw(figure: &Figure, width: usize) -> Vec<String> {
    match figure {
        Figure::Strip(strip) => draw_strip(strip, width),
        Figure::Board { side, jumps, touched } => draw_board(*side, jumps, touched, width),
        Figure::Forest(forest) => draw_forest(forest),
    }
}

/// ```text
/// index  0  1  2  3  4
/// nums   2  3  1  1  4
///        ●──▶
///           ●────────▶
/// ```
fn draw_strip(strip: &Strip, width: usize) -> Vec<String> {
    let columns = strip.rows[0].1.len();
    let margin = strip.rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let widest = |column: usize| {
        strip.rows.iter().map(|(_, cells)| cells[column].chars().count()).max().unwrap_or(0)
    };
    let fits = |gap: &usize| {
        margin + (0..columns).map(|column| widest(column) + gap).sum::<usize>() <= width
    };
    let Some(gap) = [2, 1].into_iter().find(fits) else { return Vec::new() };
    // Where each column's last character stands.
    let end = |column: u32| {
        margin + (0..=column as usize).map(|column| widest(column) + gap).sum::<usize>() - 1
    };
    let row = |name: &str, cell: &dyn Fn(usize) -> (Style, String)| {
        let cells = (0..columns).map(|column| {
            let (style, text) = cell(column);
            paint(style, format_args!("{text:>0$}", widest(column) + gap))
        });
        paint(FAINT, format_args!("{name:margin$}")) + &cells.collect::<String>()
    };
    let is_walled_off = |column: usize| strip.walled_off.contains(&(column as u32));
    let style = |column: usize| match column {
        _ if strip.route.contains(&(column as u32)) => GOOD,
        _ if is_walled_off(column) => FAINT,
        _ => Style::new(),
    };
    let mut lines: Vec<String> = strip
        .rows
        .iter()
        .map(|(name, cells)| row(name, &|column| (style(column), cells[column].clone())))
        .collect();
    if !strip.walled_off.is_empty() {
        lines.push(row("", &|column| {
            if is_walled_off(column) { (BAD, "×".into()) } else { (GOOD, "●".into()) }
        }));
        lines.push(paint(
            FAINT,
            format_args!("{:margin$}{:gap$}● reached   × out of reach", "", ""),
        ));
    }
    // Hops in one direction share a line.
    let mut hops = strip.route.windows(2).map(|hop| (end(hop[0]), end(hop[1]))).peekable();
    while let Some(&(start, landing)) = hops.peek() {
        let forward = start < landing;
        let mut line = vec![' '; width];
        line[start] = '●';
        while let Some((from, to)) = hops.next_if(|(from, to)| (from < to) == forward) {
            line[from.min(to) + 1..from.max(to)].fill('─');
            line[to] = if forward { '▶' } else { '◀' };
        }
        lines.push(paint(GOOD, String::from_iter(line).trim_end()));
    }
    lines
}

/// Each square's number, with where its ladder or snake leads. The touched ones are in brackets.
fn draw_board(side: usize, jumps: &[i32], touched: &[u32], width: usize) -> Vec<String> {
    let label = |square: usize| match jumps[square] {
        to if to == NOWHERE || to as usize == square => (Style::new(), (square + 1).to_string()),
        to if to as usize > square => (ODD, format!("{}↑{}", square + 1, to + 1)),
        to => (BAD, format!("{}↓{}", square + 1, to + 1)),
    };
    let mut grid = vec![vec![(Style::new(), String::new()); side]; side];
    for square in 0..jumps.len() {
        let ((row, column), (style, text)) = (board_cell(square, side), label(square));
        grid[row][column] = if touched.contains(&(square as u32)) {
            (GOOD, format!("[{text}]"))
        } else {
            (style, format!("{text} "))
        };
    }
    let widths: Vec<usize> = (0..side)
        .map(|column| grid.iter().map(|row| row[column].1.chars().count() + 1).max().unwrap_or(0))
        .collect();
    if widths.iter().sum::<usize>() > width {
        return Vec::new();
    }
    let line = |row: &Vec<(Style, String)>| {
        row.iter()
            .zip(&widths)
            .map(|((style, text), &width)| paint(*style, format_args!("{text:>width$}")))
            .collect()
    };
    grid.iter().map(line).chain([paint(FAINT, "[ ] visited   ↑ ladder   ↓ snake")]).collect()
}

fn draw_forest(forest: &Forest) -> Vec<String> {
    let is_root = |node: u32| forest.groves.iter().any(|grove| grove.roots.contains(&node));
    let children = |parent: u32| {
        (0..forest.parents.len() as u32)
            .filter(move |&node| forest.parents[node as usize] == parent as i32 && !is_root(node))
    };
    let mut lines = Vec::new();
    for grove in &forest.groves {
        lines.push(paint(ODD, &grove.heading));
        // Each entry is a node, the branch drawn before it, and what continues below it.
        let mut pending: Vec<_> = grove
            .roots
            .iter()
            .rev()
            .map(|&root| (root, "  ".to_owned(), "  ".to_owned()))
            .collect();
        while let Some((node, branch, below)) = pending.pop() {
            lines.push(paint(FAINT, branch) + &forest.labels[node as usize]);
            for (from_last, child) in children(node).rev().enumerate() {
                let (fork, trunk) =
                    if from_last == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
                pending.push((child, format!("{below}{fork}"), format!("{below}{trunk}")));
            }
        }
    }
    lines
}
