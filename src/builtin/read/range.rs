//! Which numbers a field or a count takes, and the errors for those it does not.

use crate::builtin::{Domain, Field, MAX_COUNT, Style};
use crate::model::NOWHERE;
use crate::text::cursor::Cursor;
use crate::text::error::ReadError;

/// The written values that a field takes, and how they are held in memory.
#[derive(Clone, Copy)]
pub struct ValueRange {
    pub least: i32,
    most: i32,
    /// A value in between that means nothing, like 0 on a board.
    gap: Option<i32>,
    /// The first label, for a position.
    pub first: Option<i32>,
}

impl ValueRange {
    pub fn new(field: &Field, style: Style, positions: Option<usize>) -> ValueRange {
        match (field.domain, field.numbering(style)) {
            (_, Some(numbering)) => {
                let least = numbering.nowhere.iter().copied().fold(numbering.first, i32::min);
                let most = positions.map_or(i32::MAX, |count| numbering.first + count as i32 - 1);
                let gap = (least..numbering.first).find(|value| !numbering.nowhere.contains(value));
                ValueRange { least, most, gap, first: Some(numbering.first) }
            }
            (Domain::Number { floor, .. }, _) => {
                ValueRange { least: floor, most: i32::MAX, gap: None, first: None }
            }
            (Domain::Position { .. }, None) => unreachable!("a position has a numbering"),
        }
    }

    pub fn takes(self, value: i32) -> bool {
        (self.least <= value) & (value <= self.most) & (Some(value) != self.gap)
    }

    pub fn in_memory(self, value: i32) -> i32 {
        self.first.map_or(value, |first| (value - first).max(NOWHERE))
    }

    pub fn describe(self) -> String {
        let ValueRange { least, most, first, gap } = self;
        let start = first.unwrap_or(least);
        let nowhere =
            (least..start).filter(|&value| Some(value) != gap).map(|value| format!("{value} or "));
        let range = match (start, most) {
            (i32::MIN, _) => "a whole number".to_owned(),
            (_, i32::MAX) => format!("a whole number from {start} up"),
            _ => format!("a whole number in {start}..{most}"),
        };
        nowhere.chain([range]).collect()
    }
}

/// Reads `n`, `m` or `t`.
pub fn read_count(cursor: &mut Cursor, name: &str, least: usize) -> Result<usize, ReadError> {
    match cursor.integer() {
        Some((count, _)) if count > MAX_COUNT as i64 => {
            Err(cursor.unexpected(name, &format!("a count within the limit of {MAX_COUNT}")))
        }
        Some((count, length)) if count >= least as i64 => {
            cursor.advance(length);
            Ok(count as usize)
        }
        _ => Err(cursor.unexpected(name, &format!("a count of at least {least}"))),
    }
}

/// The next value as written, and its length. Nothing is consumed.
#[inline]
pub fn peek_value(
    cursor: &mut Cursor,
    name: &str,
    accepts: ValueRange,
) -> Result<(i32, usize), ReadError> {
    match cursor.integer().map(|(value, length)| (i32::try_from(value), length)) {
        Some((Ok(value), length)) if accepts.takes(value) => Ok((value, length)),
        Some((Err(_), _)) => Err(cursor
            .unexpected(name, &format!("{}, within the signed 32-bit limit", accepts.describe()))),
        _ => Err(cursor.unexpected(name, &accepts.describe())),
    }
}
