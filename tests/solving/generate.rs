//! `gen` prints valid inputs of the size asked for.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{PROBLEMS, Problem, each, folder, run, run_in};

/// Generates every kind at each size, and validates the lot in one call.
fn assert_valid(problem: &Problem, sizes: &[usize], style: &str) {
    let dir = folder(&[]);
    let mut args = format!("validate {} --format {style}", problem.slug);
    for kind in problem.kinds() {
        for &size in sizes {
            let name = format!("{kind}-{size}");
            let input = problem.generate(&kind, size, style);
            let actual =
                if style == "plain" { problem.size_of(&input) } else { leetcode_size(&input) };
            assert_eq!(actual, size, "{} {name} in {style} style", problem.slug);
            fs::write(dir.path().join(&name), input).unwrap();
            args += &format!(" {name}");
        }
    }
    run_in(&dir, &args, "").exits(0);
}

/// The first argument is n itself, or a list, board or string of that length.
fn leetcode_size(input: &str) -> usize {
    match serde_json::from_str(input.lines().next().unwrap()).unwrap() {
        serde_json::Value::Array(values) => values.len(),
        serde_json::Value::String(text) => text.len(),
        n => serde_json::from_value(n).unwrap(),
    }
}

#[test]
fn every_kind_is_valid_at_small_and_middling_sizes() {
    each(&*PROBLEMS, |problem| {
        let least = problem.smallest;
        for style in problem.styles {
            assert_valid(
                problem,
                &[least, least + 1, least + 2, 7, 301.min(problem.largest / 2)],
                style,
            );
        }
    });
}

#[test]
fn every_kind_is_valid_at_the_largest_size() {
    each(&*PROBLEMS, |problem| assert_valid(problem, &[problem.largest], "plain"));
}

#[test]
fn both_styles_hold_the_same_case() {
    each(PROBLEMS.iter().filter(|problem| problem.styles.len() == 2), |problem| {
        let kind = &problem.kinds()[0];
        let numbers = |style| -> Vec<i64> {
            let input = problem.generate(kind, 12, style);
            input
                .split(|c: char| !c.is_ascii_digit() && c != '-')
                .filter_map(|n| n.parse().ok())
                .collect()
        };
        let mut plain = numbers("plain");
        match problem.slug {
            "jump-game-vii" => {}
            "game-routes" => _ = plain.remove(1),
            "mad-city" => plain = plain[1..].iter().map(|city| (city - 1).max(-1)).collect(),
            _ => _ = plain.remove(0),
        }
        assert_eq!(numbers("leetcode"), plain, "{}", problem.slug);
    });
}

#[test]
fn the_seed_decides_the_input() {
    each(&*PROBLEMS, |problem| {
        let generate =
            |seed: u64| run(&format!("gen {} --seed {seed}", problem.slug), "").exits(0).stdout;
        assert_eq!(generate(7), generate(7));
        let inputs = BTreeSet::from([0, 1, 2, u64::MAX].map(generate));
        assert!(inputs.len() >= 3, "{} ignores its seed", problem.slug);
    });
}

#[test]
fn a_size_outside_the_contest_bounds_is_refused() {
    each(&*PROBLEMS, |problem| {
        for size in [problem.smallest - 1, problem.largest + 1] {
            let refusal = run(&format!("gen {} --size {size}", problem.slug), "").refuses();
            refusal.says(&[&problem.largest.to_string()]);
        }
    });
}

#[test]
fn a_style_that_the_problem_lacks_is_refused() {
    each(PROBLEMS.iter().filter(|problem| problem.styles.len() == 1), |problem| {
        run(&format!("gen {} --format leetcode", problem.slug), "").refuses().says(&["plain"]);
    });
}
