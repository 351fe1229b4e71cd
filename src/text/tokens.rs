//! An output as a stream of tokens, in constant memory however long any of them is.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead};

use crate::model::{Place, Spacing, wording};

/// The characters of a token that a message quotes.
pub const SHOWN: usize = 32;
/// A longer token is taken in pieces.
const PIECE: usize = 4096;

pub struct Tokens<'a> {
    source: Box<dyn BufRead + 'a>,
    spacing: Spacing,
    /// Empty at the end.
    pub piece: Vec<u8>,
    /// How much of its token came before the piece.
    pub within: usize,
    pub line: u64,
    pub on_line: u64,
    consumed: u64,
    /// The white space before the piece, as far as it must agree.
    gap_breaks: u64,
    gap: DefaultHasher,
    pub gap_start: Place,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Box<dyn BufRead + 'a>, spacing: Spacing) -> Tokens<'a> {
        Tokens {
            source,
            spacing,
            piece: Vec::new(),
            within: 0,
            line: 1,
            on_line: 0,
            consumed: 0,
            gap_breaks: 0,
            gap: DefaultHasher::new(),
            gap_start: Place { line: 1, offset: 0 },
        }
    }

    /// Moves to the next piece, and tells whether there is one.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.within += self.piece.len();
        self.piece.clear();
        self.skip_gap()?;
        while self.piece.len() < PIECE {
            let buffer = self.source.fill_buf()?;
            let room = buffer.iter().take(PIECE - self.piece.len());
            let length = room.take_while(|byte| !is_space(byte)).count();
            self.piece.extend(&buffer[..length]);
            let may_go_on = length == buffer.len() && length > 0;
            self.consume(length);
            if !may_go_on {
                break;
            }
        }
        self.on_line += u64::from(self.within == 0);
        Ok(!self.piece.is_empty())
    }

    fn skip_gap(&mut self) -> io::Result<()> {
        (self.gap_breaks, self.gap) = (0, DefaultHasher::new());
        self.gap_start = Place { line: self.line, offset: self.consumed };
        loop {
            let buffer = self.source.fill_buf()?;
            let length = buffer.iter().take_while(|byte| is_space(byte)).count();
            for &byte in &buffer[..length] {
                if byte == b'\n' {
                    (self.line, self.on_line, self.gap_breaks) =
                        (self.line + 1, 0, self.gap_breaks + 1);
                }
                match self.spacing {
                    Spacing::Ignored => {}
                    Spacing::Lines if byte == b'\n' => self.gap = DefaultHasher::new(),
                    Spacing::Lines | Spacing::Exact => self.gap.write_u8(byte),
                }
            }
            if length == 0 {
                return Ok(());
            }
            self.within = 0;
            self.consume(length);
        }
    }

    fn consume(&mut self, length: usize) {
        self.source.consume(length);
        self.consumed += length as u64;
    }

    /// Whether the white space before the two pieces agrees.
    pub fn is_spaced_like(&self, other: &Tokens) -> bool {
        match self.spacing {
            Spacing::Ignored => true,
            Spacing::Lines if self.piece.is_empty() => true,
            _ => (self.gap_breaks, self.gap.finish()) == (other.gap_breaks, other.gap.finish()),
        }
    }

    /// Of the piece's byte `offset`, or of where the last token ended.
    pub fn place(&self, offset: usize) -> Place {
        if self.piece.is_empty() {
            return self.gap_start;
        }
        Place { line: self.line, offset: self.consumed - (self.piece.len() - offset) as u64 }
    }

    pub fn number(&self) -> Option<f64> {
        let is_whole = self.within == 0 && self.piece.len() < PIECE;
        str::from_utf8(&self.piece)
            .ok()?
            .parse()
            .ok()
            .filter(|number: &f64| is_whole && number.is_finite())
    }

    /// The piece from byte `skipped` on, for a message.
    pub fn show(&self, skipped: usize) -> String {
        if self.piece.is_empty() {
            return "the end of the output".to_owned();
        }
        let shown = wording::clip(&String::from_utf8_lossy(&self.piece[skipped..]), SHOWN);
        format!("{}{}", if self.within + skipped > 0 { "…" } else { "" }, wording::visible(&shown))
    }
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
