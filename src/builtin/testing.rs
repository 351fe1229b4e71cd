//! Checks a solver and its witnesses against `problems/<slug>/brute.rs`, and pins the generators.
//!
//! A brute force sees only the plain text of a case, so it shares no code with the solver.

use std::str::FromStr;

use serde_json::Value;

use crate::builtin::answer;
use crate::builtin::generate;
use crate::builtin::rules;
use crate::builtin::write;
use crate::builtin::{Answer, Domain, EdgeCount, Form, Instance, Problem, Style};
use crate::model::Rng;

/// The words of one case's plain input.
pub struct Words(std::vec::IntoIter<String>);

impl Words {
    pub fn take<T: FromStr>(&mut self) -> T {
        self.0.next().and_then(|word| word.parse().ok()).expect("a token of the right type")
    }

    pub fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.take()).collect()
    }
}

/// A witness's list, or `None` for `null`.
pub fn numbers(value: &Value) -> Option<Vec<usize>> {
    serde_json::from_value(value.clone()).expect("a list of numbers, or null")
}

/// Tries seeded cases of up to size `most`: from each generator, and from [`arbitrary`].
pub fn cross_check(
    problem: &Problem,
    most: usize,
    brute: fn(&mut Words) -> String,
    replay: fn(&mut Words, &str, &Value),
) {
    let shape = &problem.shape;
    let mut answers = std::collections::HashSet::new();
    for seed in 0..1500 {
        let rng = &mut Rng::new(seed);
        let instance = if seed % 2 == 0 {
            let (generator, n) =
                (rng.below(problem.generators.len()), rng.between(shape.size.0, most));
            (problem.generators[generator].make)(rng, n)
        } else {
            arbitrary(problem, rng, most)
        };
        let Ok(solved) = rules::solve(problem, &instance) else {
            assert!(seed % 2 == 1, "a generated case was refused: {instance:?}");
            continue;
        };
        let input =
            String::from_utf8(write::input(shape, std::slice::from_ref(&instance), Style::Plain))
                .unwrap();
        let words = input.split_whitespace().skip(usize::from(shape.cases.is_some()));
        let tokens = || Words(words.clone().map(String::from).collect::<Vec<_>>().into_iter());

        let expected = answer::read(shape, brute(&mut tokens()).as_bytes()).unwrap();
        match (problem.check, &solved, &expected) {
            (Some(check), Answer::List(ours), Answer::List(theirs)) => {
                assert_eq!(
                    (check(&instance, ours), check(&instance, theirs)),
                    (Ok(()), Ok(())),
                    "{input}"
                );
                assert_eq!(ours.len(), theirs.len(), "{input}");
            }
            _ => assert_eq!(solved, expected, "{input}"),
        }
        let output = String::from_utf8(answer::output(shape, &[solved], Style::Plain)).unwrap();
        println!("replaying {input:?}");
        replay(&mut tokens(), output.trim(), &(problem.explain)(&instance, Style::Plain).witness);
        answers.insert(output);
    }
    assert!(answers.len() > 1, "every case had the same answer");
}

/// Any small case that the reader would take, within the contest's bounds or not.
fn arbitrary(problem: &Problem, rng: &mut Rng, most: usize) -> Instance {
    let (shape, n) = (&problem.shape, rng.between(1, most));
    let positions = shape.positions(n);
    let sparse = rng.one_in(2);
    let mut value =
        |field: &crate::builtin::Field| match (field.domain, field.contest_range(positions)) {
            _ if shape.form == Form::Bits && field.name == shape.items.name => rng.value(0, 1),
            (Domain::Number { floor, .. }, _) => {
                rng.value(floor.max(-3), if sparse { 3 } else { n as i32 + 2 })
            }
            (Domain::Position { .. }, (least, _)) if sparse && least < 0 && !rng.one_in(3) => least,
            (Domain::Position { .. }, (least, most)) => rng.value(least, most),
        };
    let count = match shape.form {
        Form::Edges { count: EdgeCount::Given(..), .. } => {
            2 * (n - n.min(value(&shape.items) as usize + 1))
        }
        Form::Edges { count: EdgeCount::SizeLess(less), .. } => 2 * (n - less),
        _ => positions,
    };
    let items = (0..count).map(|_| value(&shape.items)).collect();
    Instance { n, items, scalars: shape.scalars.iter().map(value).collect() }
}

/// `problems/<slug>/generators.sha256` has a line per kind. An old line must never change.
#[test]
fn every_kind_still_gives_the_bytes_that_it_was_released_with() {
    let mut unpinned = String::new();
    for problem in super::problems::ALL {
        let (least, most) = problem.shape.size;
        let line = |(kind, _): (&str, &str)| {
            let mut bytes = Vec::new();
            for (seed, n) in (0..).zip([least, least + 1, 7, 10, 19, 37, 150, 1000, most]) {
                let cases = generate::cases(problem, kind, n.min(most), seed).unwrap();
                bytes.extend(write::input(&problem.shape, &cases, Style::Plain));
                bytes.extend(write::input(&problem.shape, &cases[..1], Style::LeetCode));
            }
            format!("{} {kind}\n", super::bundled::sha256(&bytes))
        };
        let path =
            format!("{}/problems/{}/generators.sha256", env!("CARGO_MANIFEST_DIR"), problem.slug);
        let lines: String = generate::kinds(problem).into_iter().map(line).collect();
        if !std::fs::read_to_string(&path).is_ok_and(|pinned| pinned == lines) {
            unpinned += &format!("{path} is not:\n{lines}");
        }
    }
    assert!(unpinned.is_empty(), "\n{unpinned}");
}
