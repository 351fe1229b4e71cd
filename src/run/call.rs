//! How the judge talks to a driver, in a format too simple to need a JSON parser.
//!
//! Stdin has a line per argument: `number 5`, `list 1 2 3`, `text 0110`, or
//! `rows 2 1 2 2 3` for rows of width 2. The driver writes the result to the file
//! named by its last argument, as `true`, `5` or `[1,2]`, or else as `?` and what it
//! was. `!` and a reason means that this machine lacks something that LeetCode has.
//! Stdout is not looked at, so debug prints do no harm.

use crate::builtin::answer;
use crate::builtin::write;
use crate::builtin::{Answer, Form, Instance, Output, Shape, Slot, Style};
use crate::model::{Verdict, wording};

pub fn arguments(shape: &Shape, case: &Instance) -> Vec<u8> {
    let mut text = Vec::new();
    for slot in shape.parameters().iter().map(|name| shape.slot(name)) {
        if slot == Slot::Items {
            let (items, width) = write::written_items(shape, case, Style::LeetCode);
            let (kind, separator) = match shape.form {
                Form::List => ("list ".to_owned(), Some(b' ')),
                Form::Bits => ("text ".to_owned(), None),
                Form::Board | Form::Edges { .. } => (format!("rows {width} "), Some(b' ')),
            };
            text.extend(kind.bytes());
            write::joined(&mut text, items, separator);
        } else {
            text.extend(
                format!("number {}", write::written_number(shape, case, slot, Style::LeetCode))
                    .bytes(),
            );
        }
        text.push(b'\n');
    }
    text
}

/// The value that was returned, or why it is no answer. `reply` is `None` if it never returned.
pub fn result(shape: &Shape, reply: Option<&[u8]>) -> Result<Answer, (Verdict, String)> {
    let wrong = |message| (Verdict::WrongAnswer, message);
    let reply =
        reply.ok_or_else(|| wrong("the program ended before the function returned".to_owned()))?;
    let reply = String::from_utf8_lossy(reply);
    if let Some(lack) = reply.strip_prefix('!') {
        return Err((Verdict::JudgeError, wording::clip(lack, 200)));
    }
    let expected = match shape.output {
        Output::Bool => "a boolean",
        Output::Number => "an integer",
        Output::Word { .. } => "a string",
        Output::Numbers | Output::Positions { .. } => "a list of integers from 0 up",
    };
    let is_list = matches!(shape.output, Output::Numbers | Output::Positions { .. });
    let fits = !reply.starts_with('?') && reply.starts_with('[') == is_list;
    let value = answer::read(shape, reply.as_bytes()).ok().filter(|_| fits);
    let returned = wording::clip(reply.trim_start_matches('?'), 60);
    value.ok_or_else(|| wrong(format!("expected {expected}, but it returned {returned}")))
}
