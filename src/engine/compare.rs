//! Compares an output with an answer as streams, in constant memory.

use std::io::{self, BufRead};

use anyhow::Result;

use super::Blob;
use crate::model::wording;

#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    /// Bytes, not tokens.
    pub exact: bool,
    pub ignore_case: bool,
    /// Absolute or relative.
    pub tolerance: Option<f64>,
}

impl Comparison {
    /// Where `actual` first differs from `expected`, or `None` if it does not.
    pub fn difference(&self, expected: &Blob, actual: &Blob) -> Result<Option<String>> {
        let Some(bytes) = byte_difference(expected.open()?, actual.open()?)? else {
            return Ok(None);
        };
        let tokens =
            self.token_difference(Tokens::new(expected.open()?), Tokens::new(actual.open()?))?;
        Ok(tokens.or(self.exact.then_some(bytes)))
    }

    fn token_difference(
        &self,
        mut expected: Tokens,
        mut actual: Tokens,
    ) -> io::Result<Option<String>> {
        loop {
            let more = [expected.advance()?, actual.advance()?];
            if more == [false, false] {
                return Ok(None);
            }
            if expected.offset == actual.offset && self.same(&expected, &actual) {
                continue;
            }
            // Line numbers are the output's, unless it has run out.
            let Tokens { line, on_line, offset, .. } = if more[1] { &actual } else { &expected };
            let agreed =
                expected.piece.iter().zip(&actual.piece).take_while(|(a, b)| a == b).count();
            // Long tokens are shown from just before they part.
            let (skipped, place) = match offset + agreed {
                ..SHOWN => (0, String::new()),
                at => (agreed.saturating_sub(8), format!(", character {}", at + 1)),
            };
            let [expected, actual] = [&expected, &actual].map(|tokens| tokens.show(skipped));
            return Ok(Some(format!(
                "line {line}, token {on_line}{place}: expected {expected}, got {actual}"
            )));
        }
    }

    fn same(&self, expected: &Tokens, actual: &Tokens) -> bool {
        let folded = |tokens: &Tokens| str::from_utf8(&tokens.piece).ok().map(str::to_lowercase);
        let close = || Some(is_within(self.tolerance?, expected.number()?, actual.number()?));
        expected.piece == actual.piece
            || self.ignore_case
                && folded(expected).is_some_and(|wanted| Some(wanted) == folded(actual))
            || close() == Some(true)
    }
}

fn is_within(tolerance: f64, wanted: f64, got: f64) -> bool {
    if tolerance == 0.0 {
        // Larger integers that differ can round to the same float.
        return wanted == got && wanted.abs() < 1e15;
    }
    // Decimal fractions are inexact in binary, so a difference of just the tolerance needs slack.
    (wanted - got).abs() <= tolerance * wanted.abs().max(1.0) * (1.0 + 1e-9)
}

const SHOWN: usize = 32;
/// A longer token is taken in pieces.
const PIECE: usize = 4096;

struct Tokens<'a> {
    source: Box<dyn BufRead + 'a>,
    /// Empty at the end.
    piece: Vec<u8>,
    /// How much of its token came before the piece.
    offset: usize,
    line: u64,
    on_line: u64,
}

impl<'a> Tokens<'a> {
    fn new(source: Box<dyn BufRead + 'a>) -> Tokens<'a> {
        Tokens { source, piece: Vec::new(), offset: 0, line: 1, on_line: 0 }
    }

    /// Moves to the next piece, and tells whether there is one.
    fn advance(&mut self) -> io::Result<bool> {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        self.offset += self.piece.len();
        self.piece.clear();
        while self.piece.len() < PIECE {
            let buffer = self.source.fill_buf()?;
            let Some(first) = buffer.first() else { break };
            let length = if !is_space(first) {
                let length = buffer
                    .iter()
                    .take(PIECE - self.piece.len())
                    .take_while(|byte| !is_space(byte))
                    .count();
                self.piece.extend(&buffer[..length]);
                length
            } else if self.piece.is_empty() {
                let length = buffer.iter().take_while(|byte| is_space(byte)).count();
                let breaks = buffer[..length].iter().filter(|&&byte| byte == b'\n').count() as u64;
                (self.line, self.on_line, self.offset) =
                    (self.line + breaks, if breaks > 0 { 0 } else { self.on_line }, 0);
                length
            } else {
                break;
            };
            self.source.consume(length);
        }
        self.on_line += u64::from(self.offset == 0);
        Ok(!self.piece.is_empty())
    }

    fn number(&self) -> Option<f64> {
        let whole = self.offset == 0 && self.piece.len() < PIECE;
        str::from_utf8(&self.piece)
            .ok()?
            .parse()
            .ok()
            .filter(|number: &f64| whole && number.is_finite())
    }

    fn show(&self, skipped: usize) -> String {
        if self.piece.is_empty() {
            return "the end of the output".to_owned();
        }
        let shown = String::from_utf8_lossy(&self.piece[skipped..]).replace('\u{feff}', "<BOM>");
        format!(
            "{}{}",
            if self.offset + skipped > 0 { "…" } else { "" },
            wording::clip(&shown, SHOWN)
        )
    }
}

fn byte_difference(
    mut expected: impl BufRead,
    mut actual: impl BufRead,
) -> io::Result<Option<String>> {
    let (mut line, mut column) = (1, 1);
    loop {
        let (wanted, got) = (expected.fill_buf()?, actual.fill_buf()?);
        let common = wanted.len().min(got.len());
        let agreed = if wanted[..common] == got[..common] {
            common
        } else {
            wanted.iter().zip(got).take_while(|(a, b)| a == b).count()
        };
        if agreed == 0 {
            let show = |bytes: &[u8]| {
                bytes.first().map_or("the end of the output".to_owned(), |byte| {
                    format!("'{}'", byte.escape_ascii())
                })
            };
            let differ = !wanted.is_empty() || !got.is_empty();
            return Ok(differ.then(|| {
                format!("line {line}, byte {column}: expected {}, got {}", show(wanted), show(got))
            }));
        }
        line += memchr::memchr_iter(b'\n', &got[..agreed]).count();
        column = memchr::memrchr(b'\n', &got[..agreed])
            .map_or(column + agreed, |last_break| agreed - last_break);
        expected.consume(agreed);
        actual.consume(agreed);
    }
}
