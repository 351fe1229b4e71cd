//! `--explain` and `--dot`. Each small input here has exactly one witness.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::{Layout, PROBLEMS, Problem, each, run};

const COLUMNS: usize = 80;
const ROWS: usize = 24;

/// The only way to win in two rolls is a 3, up the ladder 4 → 10, and a 6.
const BOARD: &str = "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,10]]";

fn witness(problem: &str, input: &str) -> Value {
    let printed = run(&format!("{problem} --explain --json"), input).exits(0).json();
    assert_eq!((&printed["version"], &printed["problem"]), (&json!(1), &json!(problem)));
    printed["witness"].clone()
}

#[test]
fn a_route_is_the_witness() {
    let rows = [
        ("jump-game", "[1,2,0,1,0]", json!({"path": [0, 1, 3, 4]})),
        ("jump-game", "[0]", json!({"path": [0]})),
        ("jump-game-ii", "[2,3,1,1,4]", json!({"path": [0, 1, 4]})),
        ("jump-game-ii", "5\n2 3 1 1 4\n", json!({"path": [0, 1, 4]})),
        ("jump-game-iii", "[2,3,1,4,0], 0", json!({"path": [0, 2, 1, 4]})),
        ("jump-game-iii", "[1,0], 1", json!({"path": [1]})),
        ("game-routes", "5 4\n1 2\n1 4\n4 3\n3 5\n", json!({"path": [1, 4, 3, 5]})),
        ("game-routes", "n = 3, edges = [[2,3],[1,2]]", json!({"path": [1, 2, 3]})),
        ("game-routes", "1 0", json!({"path": [1]})),
        ("snakes-and-ladders", BOARD, json!({"rolls": [3, 6]})),
        ("snakes-and-ladders", "[[-1]]", json!({"rolls": []})),
        ("snakes-and-ladders", "[[-1,-1,-1],[-1,-1,-1],[5,-1,-1]]", json!({"rolls": [4]})),
    ];
    each(rows, |(problem, input, expected)| {
        assert_eq!(witness(problem, input), expected, "{input}")
    });
}

#[test]
fn no_route_is_null() {
    let rows = [
        ("jump-game", "[3,2,1,0,4]", "path"),
        ("jump-game-ii", "[1,0,1]", "path"),
        ("jump-game-iii", "[3,0,2,1,2], 2", "path"),
        ("game-routes", "3 1\n1 2\n", "path"),
        ("snakes-and-ladders", "[[1,1,-1],[1,1,1],[-1,1,1]]", "rolls"),
    ];
    each(rows, |(problem, input, key)| {
        assert_eq!(witness(problem, input), json!({key: null}), "{input}")
    });
}

#[test]
fn a_count_that_is_zero_by_the_modulus_still_has_a_route() {
    // Node k is reached in 2ᵏ⁻¹ ways, and the set bits of 10⁹ + 7 lead on to node 31.
    let exits = (1..=30).filter(|node| 1_000_000_007 >> (node - 1) & 1 == 1);
    let edges: Vec<_> = (1..30)
        .flat_map(|node| [[node, node + 1]; 2])
        .chain(exits.map(|node| [node, 31]))
        .collect();
    let input = json!({"n": 31, "edges": edges}).to_string();
    run("game-routes", &input).answers("0\n");
    let path: Vec<u32> =
        serde_json::from_value(witness("game-routes", &input)["path"].take()).unwrap();
    assert_eq!((path[0], path[path.len() - 1]), (1, 31));
    assert!(path.windows(2).all(|step| edges.contains(&[step[0], step[1]])), "{path:?}");
}

#[test]
fn cycles_are_numbered_as_the_input_is() {
    let rows = [
        ("6\n3 1 2 4 1 0\n", json!([[1, 3, 2], [4]])),
        ("[2,0,1,3,0,-1]", json!([[0, 2, 1], [3]])),
        ("[1,-1]", json!([])),
    ];
    each(rows, |(input, expected)| {
        let mut cycles: Vec<Vec<u32>> =
            serde_json::from_value(witness("mad-city", input)["cycles"].take()).unwrap();
        for cycle in &mut cycles {
            let lowest = (0..cycle.len()).min_by_key(|&at| cycle[at]).unwrap();
            cycle.rotate_left(lowest);
        }
        cycles.sort();
        assert_eq!(json!(cycles), expected);
    });
}

#[test]
fn the_explanation_follows_the_answer_and_names_the_route() {
    let explained = run("jump-game-ii --explain", "[2,3,1,1,4]").exits(0).quietly();
    assert!(
        explained.stdout.starts_with("2\n") && explained.stdout.contains("0 → 1 → 4"),
        "{explained}"
    );
}

/// Checks the width of what `--explain` adds to the answers, and returns its height.
#[track_caller]
fn explanation_height(problem: &Problem, kind: &str, size: usize) -> usize {
    let input = problem.generate(kind, size, "plain");
    let answers = run(problem.slug, &input).exits(0).stdout;
    let explained = run(&format!("{} --explain", problem.slug), &input).exits(0);
    let answer_lines: HashSet<_> = answers.lines().collect();
    for line in explained.stdout.lines().filter(|line| !answer_lines.contains(line)) {
        assert!(line.width() <= COLUMNS, "{kind} of size {size} is too wide:\n{line}\n{explained}");
    }
    let height = explained.stdout.lines().count() - answers.lines().count();
    assert!(height > 0, "nothing is explained\n{explained}");
    height
}

/// Every kind that makes a single case.
fn single_case_kinds(problem: &Problem) -> Vec<String> {
    let mut kinds = problem.kinds();
    if problem.layout == Layout::Cases {
        kinds.retain(|kind| problem.generate(kind, 10, "plain").starts_with("1\n"));
    }
    kinds
}

#[test]
fn pictures_fit_eighty_columns() {
    each(&*PROBLEMS, |problem| {
        for kind in single_case_kinds(problem) {
            for size in [problem.smallest, 8, 14, 25.min(problem.largest)] {
                explanation_height(problem, &kind, size);
            }
        }
    });
}

#[test]
fn wide_values_do_not_widen_a_picture() {
    let list = format!("[{}]", ["2147483647"; 12].join(","));
    let rows =
        [("jump-game", ""), ("jump-game-iii", "0"), ("jump-game-iv", ""), ("jump-game-vi", "1")];
    each(rows, |(problem, more)| {
        let explained = run(&format!("{problem} --explain"), format!("{list}\n{more}")).exits(0);
        assert!(explained.stdout.lines().all(|line| line.width() <= COLUMNS), "{explained}");
    });
}

#[test]
fn large_inputs_are_summarised_in_one_screen() {
    each(&*PROBLEMS, |problem| {
        for (index, kind) in single_case_kinds(problem).iter().enumerate() {
            let size = if index == 0 { problem.largest } else { problem.largest.min(2000) };
            let height = explanation_height(problem, kind, size);
            assert!(height <= ROWS, "{} {kind} of size {size} takes {height} lines", problem.slug);
        }
    });
}

type Edges = BTreeSet<(u32, u32)>;

/// The edges of a drawing: all of them, and those that are drawn thicker.
fn drawn_edges(problem: &str, input: &str) -> (Edges, Edges) {
    let (mut all, mut highlighted) = (Edges::new(), Edges::new());
    for line in run(&format!("{problem} --dot"), input).exits(0).stdout.lines() {
        if let [from, "->", to, ..] = line.trim().split([' ', ';']).collect::<Vec<_>>()[..] {
            let edge = (from.parse().unwrap(), to.parse().unwrap());
            all.insert(edge);
            highlighted.extend(line.contains("penwidth").then_some(edge));
        }
    }
    (all, highlighted)
}

#[test]
fn dot_draws_the_graph_and_highlights_the_witness() {
    let rows = [
        ("jump-game-ii", "[2,1,2,0,0]", vec![(0, 2), (2, 4)], vec![(0, 1), (1, 2), (2, 3)]),
        ("jump-game", "[1,0,1,0]", vec![], vec![(0, 1), (2, 3)]),
        ("jump-game-iii", "[2,3,1,4,0], 0", vec![(0, 2), (2, 1), (1, 4)], vec![(2, 3)]),
        ("game-routes", "4 3\n1 2\n2 4\n1 3\n", vec![(1, 2), (2, 4)], vec![(1, 3)]),
        ("mad-city", "5\n2 0 4 3 1\n", vec![(3, 4), (4, 3)], vec![(1, 2), (5, 1)]),
        ("mad-city", "[1,-1,3,2,0]", vec![(2, 3), (3, 2)], vec![(0, 1), (4, 0)]),
        ("longest-flight-route", "3 3\n1 3\n1 2\n2 3\n", vec![(1, 2), (2, 3)], vec![(1, 3)]),
    ];
    each(rows, |(problem, input, witness, others)| {
        let (all, highlighted) = drawn_edges(problem, input);
        assert_eq!(all, witness.iter().copied().chain(others).collect(), "{problem} {input}");
        assert_eq!(highlighted, witness.into_iter().collect(), "{problem} {input}");
    });
    assert_eq!(drawn_edges("snakes-and-ladders", BOARD).1, [(1, 4), (4, 10), (10, 16)].into());
}

#[test]
fn dot_prints_only_a_graph_for_every_problem() {
    each(&*PROBLEMS, |problem| {
        let input = problem.generate(&problem.kinds()[0], 6, "plain");
        let drawn = run(&format!("{} --dot", problem.slug), input).exits(0);
        let dot = &drawn.stdout;
        let foreign_edge = match dot.split(' ').next() {
            Some("digraph") => " -- ",
            Some("graph") => " -> ",
            _ => panic!("not a graph\n{drawn}"),
        };
        assert!(dot.ends_with("}\n") && !dot.contains(foreign_edge), "{drawn}");
    });
}
