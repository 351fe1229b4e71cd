//! Seeded properties of the reader, over every problem's shape.

use std::io::Read;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Reader;
use crate::builtin::generate;
use crate::builtin::problems::ALL;
use crate::builtin::rules;
use crate::builtin::write;
use crate::builtin::{Instance, Problem, Style};

#[derive(Clone, Debug)]
struct Generated {
    index: usize,
    style: Style,
    cases: Vec<Instance>,
}

impl Generated {
    fn problem(&self) -> &'static Problem {
        ALL[self.index]
    }

    fn text(&self) -> Vec<u8> {
        write::input(&self.problem().shape, &self.cases, self.style)
    }
}

fn inputs() -> impl Strategy<Value = Generated> {
    (0..ALL.len(), any::<bool>(), any::<usize>(), 1..300usize, any::<u64>()).prop_map(
        |(index, leetcode, kind, size, seed)| {
            let (problem, mut kinds) = (ALL[index], generate::kinds(ALL[index]));
            kinds.retain(|&kind| kind != generate::MANY);
            let size = size.clamp(problem.shape.size.0, problem.shape.size.1);
            let cases = generate::cases(problem, kinds[kind % kinds.len()].0, size, seed).unwrap();
            let style = if leetcode && problem.shape.function.is_some() {
                Style::LeetCode
            } else {
                Style::Plain
            };
            Generated { index, style, cases }
        },
    )
}

/// Pieces that are nearly right, which is where a fast path would slip.
const DAMAGE: &[&str] = &[
    "",
    " ",
    "  ",
    "\n",
    "\r\n",
    "\t",
    "\u{a0}",
    "\0",
    "-",
    "--",
    "+",
    "0",
    "00000000",
    "7",
    "99999999",
    "123456789",
    "2147483648",
    "-2147483648",
    "-1",
    ".",
    ",",
    ", ",
    ",,",
    "[",
    "]",
    "],[",
    "{",
    "}",
    "\"",
    "=",
    ":",
    "/",
    "#",
    "\\",
    "x",
    "é",
    "−",
    "Input:",
    "Output:",
    "nums =",
    "<b>",
];

fn damaged(mut text: Vec<u8>, blows: &[(usize, usize, usize)]) -> Vec<u8> {
    for &(place, removed, piece) in blows {
        let start = place % (text.len() + 1);
        text.splice(start..text.len().min(start + removed), DAMAGE[piece].bytes());
    }
    text
}

fn blows() -> impl Strategy<Value = Vec<(usize, usize, usize)>> {
    prop::collection::vec((any::<usize>(), 0..3usize, 0..DAMAGE.len()), 1..4)
}

/// Hands over a few bytes at a time, as a slow pipe does.
struct Drip<'a>(&'a [u8], usize);

impl Read for Drip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// The cases read, and the first line of the error that ended them.
fn outcome(mut reader: Reader) -> (Vec<Instance>, Option<String>) {
    let mut cases = Vec::new();
    loop {
        match reader.next_case(None) {
            Ok(Some(parsed)) => cases.push(parsed.case),
            Ok(None) => return (cases, None),
            Err(error) => return (cases, error.report("input").lines().next().map(String::from)),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn writing_then_reading_is_the_identity(input in inputs(), drip in 1..200usize) {
        let text = input.text();
        let reader = Reader::new(Drip(&text, drip), &input.problem().shape, None);
        prop_assert_eq!(reader.style(), input.style);
        prop_assert_eq!(outcome(reader), (input.cases, None));
    }

    #[test]
    fn spacing_changes_nothing(
        input in inputs(),
        gap in prop::sample::select(&[" ", "\t", " \r\n ", "\n\n"][..]),
    ) {
        let text = String::from_utf8(input.text()).unwrap();
        let space_out = |text: String, mark| text.replace(mark, &format!("{mark}{gap}"));
        let spaced = [" ", ",", "[", "]"].into_iter().fold(text, space_out);
        let reader = Reader::new(spaced.as_bytes(), &input.problem().shape, None);
        prop_assert_eq!(outcome(reader), (input.cases, None));
    }

    #[test]
    fn the_fast_path_agrees_with_the_scalar_one(input in inputs(), blows in blows()) {
        let (text, shape) = (damaged(input.text(), &blows), &input.problem().shape);
        let scalar = Reader::new(Drip(&text, 7), shape, None).locating_items(usize::MAX);
        prop_assert_eq!(outcome(Reader::new(&text[..], shape, None)), outcome(scalar));
    }

    #[test]
    fn damaged_input_is_solved_or_refused(input in inputs(), blows in blows()) {
        let (text, problem) = (damaged(input.text(), &blows), input.problem());
        let (cases, error) = outcome(Reader::new(&text[..], &problem.shape, None));
        prop_assert!(!cases.is_empty() || error.is_some_and(|error| error.starts_with("input:")));
        let is_solved = |case: &&Instance| case.n < 100_000 && rules::solve(problem, case).is_ok();
        for case in cases.iter().filter(is_solved) {
            prop_assert!(!(problem.explain)(case, input.style).reasons.is_empty());
        }
    }

    #[test]
    fn numbers_of_every_length_are_written_and_scanned_as_std_does(
        parts in prop::collection::vec((any::<i32>(), 0..32u32), 1..200),
        shortest in 0..8u32,
    ) {
        let values: Vec<i32> =
            parts.iter().map(|&(value, shift)| value >> shift.max(2 * shortest)).collect();
        let spelled: Vec<String> = values.iter().map(i32::to_string).collect();
        let shape = &crate::builtin::problems::find("jump-game-iv").unwrap().shape;
        let case = Instance::list(values);
        let plain = format!("{}\n{}\n", case.n, spelled.join(" "));
        let written = write::input(shape, std::slice::from_ref(&case), Style::Plain);
        prop_assert_eq!(written, plain.as_bytes());
        for text in [plain, format!("[{}]", spelled.join(", "))] {
            let read = outcome(Reader::new(text.as_bytes(), shape, None));
            prop_assert_eq!(read, (vec![case.clone()], None));
        }
    }
}
