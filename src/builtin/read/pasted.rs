//! Text in LeetCode style, as a whole: cases, and the labels, answers and prose between them.
//!
//! ```text
//! text = (case | label | answer | prose)*    with marks anywhere between
//! ```
//!
//! `leetcode` has the grammar of a case, and `markup` that of the rest.

use super::draft::Draft;
use super::leetcode::{closer, read_arguments};
use crate::text::cursor::Cursor;
use crate::text::error::{ReadError, Spot};
use crate::text::markup::{self, Label, is_quote, skip_marks};

#[derive(Default)]
pub struct Pasted {
    cases_read: usize,
    /// An input label has been passed, so a case must come next.
    case_is_due: bool,
    /// The cases read since the last label. An answer's label after them is for them all.
    cases_in_a_row: usize,
    /// A line that looks like a case, but was skipped as part of some prose.
    pub overlooked: Option<Spot>,
}

impl Pasted {
    /// Reads the next case into `draft`, or tells that there is none.
    pub fn read_case(&mut self, cursor: &mut Cursor, draft: &mut Draft) -> Result<bool, ReadError> {
        self.skip_to_case(cursor, draft.shape.parameters());
        if cursor.peek().is_none() && self.cases_read > 0 && !self.case_is_due {
            return Ok(false);
        }
        read_arguments(cursor, draft)?;
        self.cases_read += 1;
        self.cases_in_a_row += 1;
        self.case_is_due = false;
        Ok(true)
    }

    /// Moves to where the next case starts. If it passes the right answers to the latest
    /// cases, it returns them, and how many cases they are for.
    pub fn skip_to_case(
        &mut self,
        cursor: &mut Cursor,
        parameters: &[&str],
    ) -> (Vec<String>, usize) {
        let (mut output, mut expected, cases) = (Vec::new(), Vec::new(), self.cases_in_a_row);
        let (mut prose_allowed, mut overlooked) = (false, None);
        loop {
            skip_marks(cursor, true);
            let Some((label, length)) = markup::label_at(cursor, 0) else {
                let is_prose = !self.case_is_due
                    && cursor.peek().is_some()
                    && (prose_allowed && !opens_argument(cursor, parameters)
                        || self.cases_read == 0 && markup::is_introduction(cursor, parameters));
                if !is_prose {
                    break;
                }
                overlooked = overlooked.or(markup::skip_prose(cursor, parameters));
                continue;
            };
            if label != Label::Button {
                if self.case_is_due {
                    break;
                }
                (prose_allowed, self.cases_in_a_row) = (true, 0);
            }
            cursor.advance(length);
            match label {
                Label::Input => self.case_is_due = true,
                Label::Output | Label::Expected => {
                    let stated = markup::read_answers(cursor, cases);
                    let kept = if label == Label::Output { &mut output } else { &mut expected };
                    // After an overlooked case, the answer would be that one's.
                    if kept.is_empty() && overlooked.is_none() {
                        *kept = stated;
                    }
                }
                Label::Remarks => {
                    overlooked = overlooked.or(markup::skip_prose(cursor, parameters))
                }
                Label::Printed => _ = markup::skip_prose(cursor, parameters),
                Label::Heading | Label::Button => {}
            }
        }
        self.overlooked = self.overlooked.or(overlooked);
        (if expected.is_empty() { output } else { expected }, cases)
    }
}

/// Whether a name or a value comes next, rather than prose.
fn opens_argument(cursor: &mut Cursor, parameters: &[&str]) -> bool {
    let named = markup::opens_named_argument(cursor, parameters);
    let number_alone = cursor.integer().is_some_and(|(_, length)| {
        let after = cursor.span(length, |c| c == ' ');
        cursor.char_at(after).is_none_or(|(c, _)| matches!(c, ',' | '\n' | '\r'))
    });
    named || number_alone || cursor.peek().is_some_and(|c| closer(c).is_some() || is_quote(c))
}
