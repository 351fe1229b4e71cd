//! What a person needs to see of a failure, cut down to a size that does not depend on the output's.

use super::fixtures::Test;
use super::referee::Ruling;
use super::{Blob, values};
use crate::builtin::answer;
use crate::builtin::write;
use crate::builtin::{Problem, Style};
use crate::model::Explanation;
use crate::run::Program;

/// The most bytes kept of an input or an output.
const KEPT: u64 = 2048;

#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// The start of it.
    pub text: String,
    pub size: u64,
}

impl Preview {
    fn of(blob: &Blob) -> Preview {
        Preview {
            text: String::from_utf8_lossy(&blob.head(KEPT).unwrap_or_default()).into_owned(),
            size: blob.size(),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.size <= KEPT
    }

    /// Whether a person could trace it by hand.
    pub fn is_small(&self) -> bool {
        self.size <= 400 && self.text.lines().count() <= 24
    }
}

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub input: Preview,
    pub expected: Preview,
    pub actual: Preview,
    /// The end of stderr, without the bulk of any stack trace.
    pub stderr: Vec<String>,
    pub note: Option<String>,
    /// For a small input of a known problem: which answer is explained, and how.
    pub explanation: Option<(String, Explanation)>,
}

impl Evidence {
    pub fn of_program(
        problem: Option<&'static Problem>,
        program: &Program,
        test: &Test,
        ruling: &Ruling,
    ) -> Evidence {
        let style = if program.is_function() { Style::LeetCode } else { Style::Plain };
        Evidence {
            note: program.note().map(str::to_owned),
            ..Evidence::gather(problem, test, ruling, style)
        }
    }

    /// `style` is the one in which the solution saw the test.
    pub fn gather(
        problem: Option<&'static Problem>,
        test: &Test,
        ruling: &Ruling,
        style: Style,
    ) -> Evidence {
        let mut evidence = Evidence {
            input: Preview::of(&test.input),
            expected: Preview::of(&test.answer),
            actual: Preview::of(&ruling.output),
            stderr: last_words(&ruling.stderr),
            note: None,
            explanation: None,
        };
        if let Some(problem) = problem.filter(|_| evidence.input.is_whole()) {
            evidence.interpret(problem, test, style);
        }
        evidence
    }

    /// Restates everything in `style`, and explains the right answer. An invalid input is left as it is.
    fn interpret(&mut self, problem: &'static Problem, test: &Test, style: Style) -> Option<()> {
        let shape = &problem.shape;
        let cases = values::read(problem, &test.input, &test.origin).ok()?;
        let answers = values::solve(problem, &cases).ok()?;
        let in_style =
            |answer| String::from_utf8_lossy(&answer::output(shape, &[answer], style)).into_owned();
        if style == Style::LeetCode {
            self.input.text = write::named_arguments(shape, &cases[0]);
            for preview in [&mut self.expected, &mut self.actual] {
                if let Some(value) =
                    answer::read(shape, preview.text.as_bytes()).ok().filter(|_| preview.is_whole())
                {
                    preview.text = in_style(value);
                }
            }
        }
        // Of several cases, each answered by one word, the first that the output gets wrong.
        let mut words = self.actual.text.split_whitespace();
        let is_right = |answer: &crate::builtin::Answer| {
            words
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case(in_style(answer.clone()).trim()))
        };
        let index = answers.iter().map(is_right).position(|right| !right).unwrap_or(0);
        let which =
            if cases.len() > 1 { format!(" for case {}", index + 1) } else { String::new() };
        let subject = format!("{}{which}", values::brief(problem, &answers[index], style));
        self.explanation = Some((subject, (problem.explain)(&cases[index], style)));
        Some(())
    }
}

fn last_words(stderr: &str) -> Vec<String> {
    const LINES: usize = 6;
    const FRAMES: usize = 2;
    let mut frames_in_a_row = 0;
    let lines = stderr.lines().filter(|line| {
        frames_in_a_row =
            if line.trim_start().starts_with("at ") { frames_in_a_row + 1 } else { 0 };
        frames_in_a_row <= FRAMES && !line.trim_matches([' ', '^', '~']).is_empty()
    });
    let lines: Vec<&str> = lines.collect();
    // Of a very long line too, the end matters most.
    let end_of = |line: &&str| match line.char_indices().rev().nth(150) {
        Some((start, _)) => format!("…{}", &line[start..]),
        None => (*line).to_owned(),
    };
    lines[lines.len().saturating_sub(LINES)..].iter().map(end_of).collect()
}
