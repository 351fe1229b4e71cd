//! Judges answers as values of a known problem, rather than as text.

use anyhow::{Result, anyhow};

use super::Blob;
use crate::builtin::answer;
use crate::builtin::rules;
use crate::builtin::{Answer, Instance, Problem, Style};
use crate::model::{Verdict, wording};

/// A verdict other than AC, and its cause.
use crate::builtin::{Form, Output, Slot, write};
use crate::model::{Call, Value};
use crate::run::Reply;

pub type Fault = (Verdict, String);

/// The cases of a plain input. `name` says which, should it be unreadable.
pub fn read(problem: &'static Problem, input: &Blob, name: &str) -> Result<Vec<Instance>> {
    crate::builtin::read_plain(input.open()?, &problem.shape)
        .map_err(|error| anyhow!(error.report(name)))
}

/// The built-in solver's answers.
pub fn solve(problem: &Problem, cases: &[Instance]) -> Result<Vec<Answer>> {
    let solve = |case| {
        rules::solve(problem, case)
            .map_err(|fault| anyhow!("the input is invalid: {}", fault.message))
    };
    cases.iter().map(solve).collect()
}

/// The built-in solver's plain output.
pub fn solved_text(problem: &Problem, cases: &[Instance]) -> Result<Vec<u8>> {
    Ok(answer::output(&problem.shape, &solve(problem, cases)?, Style::Plain))
}

/// An answer on one short line.
pub fn brief(problem: &Problem, answer: &Answer, style: Style) -> String {
    let output = answer::output(&problem.shape, std::slice::from_ref(answer), style);
    wording::clip(&String::from_utf8_lossy(&output).trim().replace('\n', " / "), 40)
}

/// What is wrong with `actual`, given one right answer. Lists are quoted as `style` numbers them.
pub fn fault(
    problem: &Problem,
    case: &Instance,
    expected: &Answer,
    actual: &Answer,
    style: Style,
) -> Option<Fault> {
    let wrong = |message| Some((Verdict::WrongAnswer, message));
    let show = |answer| brief(problem, answer, style);
    if let (Some(check), Answer::List(recorded)) = (problem.check, expected)
        && let Err(illegal) = check(case, recorded)
    {
        return Some((Verdict::JudgeError, format!("the recorded answer is wrong: {illegal}")));
    }
    match (problem.check, expected, actual) {
        (Some(check), _, Answer::List(listed)) => {
            if let Err(illegal) = check(case, listed) {
                return wrong(illegal);
            }
            match expected {
                Answer::List(best) if listed.len() == best.len() => None,
                Answer::List(best) if listed.len() < best.len() => wrong(format!(
                    "the list is legal, but its length is {} where the best is {}",
                    listed.len(),
                    best.len()
                )),
                _ => Some((
                    Verdict::JudgeError,
                    format!("the recorded answer is wrong: {} is legal and better", show(actual)),
                )),
            }
        }
        _ if expected == actual => None,
        (_, Answer::List(wanted), Answer::List(got)) if wanted.len().max(got.len()) > 8 => {
            let at = wanted.iter().zip(got).take_while(|(a, b)| a == b).count();
            let first = answer::first_label(&problem.shape, style);
            let [wanted, got] = [wanted, got].map(|list| {
                list.get(at)
                    .map_or("the list's end".to_owned(), |value| (value + first).to_string())
            });
            wrong(format!("entry {} of the list: expected {wanted}, got {got}", at + 1))
        }
        _ => wrong(format!("expected {}, got {}", show(expected), show(actual))),
    }
}

pub fn signature(problem: &Problem) -> crate::model::Signature {
    let shape = &problem.shape;
    let Some(function) = &shape.function else { return Default::default() };
    let example = |name: &&str| {
        let text = match (shape.slot(name), shape.form) {
            (Slot::Items, Form::List) => "[0]",
            (Slot::Items, Form::Bits) => "\"0\"",
            (Slot::Items, _) => "[[0]]",
            _ => "0",
        };
        Value::parse(text).unwrap_or(Value::Null)
    };
    let names = function.parameters.iter().map(|name| name.to_string()).collect();
    let values = function.parameters.iter().map(example).collect();
    let example = Some(Call { names, values, reports_argument: false });
    crate::model::Signature { name: Some(function.name.to_owned()), example }
}

pub fn call(shape: &crate::builtin::Shape, case: &Instance) -> Call {
    let list = |items: &[i32]| items.iter().map(|&item| Value::Int(item.into())).collect::<Value>();
    let value = |name: &&str| match shape.slot(name) {
        Slot::Items => {
            let (items, width) = write::written_items(shape, case, Style::LeetCode);
            match shape.form {
                Form::List => list(&items),
                Form::Bits => Value::Text(items.iter().map(i32::to_string).collect()),
                _ => items.chunks(width).map(list).collect(),
            }
        }
        slot => Value::Int(write::written_number(shape, case, slot, Style::LeetCode).into()),
    };
    let names = shape.parameters().iter().map(|name| name.to_string()).collect();
    Call { names, values: shape.parameters().iter().map(value).collect(), reports_argument: false }
}

pub fn result(shape: &crate::builtin::Shape, reply: Option<Reply>) -> Result<Answer, Fault> {
    let wrong = |message| (Verdict::WrongAnswer, message);
    let expected = match shape.output {
        Output::Bool => "a boolean",
        Output::Number => "an integer",
        Output::Word { .. } => "a string",
        Output::Numbers | Output::Positions { .. } => "a list of integers from 0 up",
    };
    let value = match reply {
        Some(Reply::Returned(returned)) => returned.result,
        Some(Reply::Unfit(why)) => return Err(wrong(format!("expected {expected}, but {why}"))),
        Some(Reply::Unsupported(why)) => return Err((Verdict::JudgeError, why)),
        _ => return Err(wrong("the program ended before the function returned".to_owned())),
    };
    let text = value.map_or("nothing".to_owned(), |value| value.to_string());
    let is_list = matches!(shape.output, Output::Numbers | Output::Positions { .. });
    let fits = text.starts_with('[') == is_list && !text.contains('"');
    let answer = crate::builtin::answer::read(shape, text.as_bytes()).ok().filter(|_| fits);
    answer.ok_or_else(|| wrong(format!("expected {expected}, but it returned {text}")))
}
