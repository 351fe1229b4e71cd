//! `validate` enforces the contest bounds and guarantees.

use crate::support::{chain, each, folder, run, run_in};

/// Rows of a problem, an input, the start of its `line:column:`, and a word of the broken rule.
#[track_caller]
fn invalid(rows: &[(&str, &str, &str, &str)]) {
    each(rows, |(problem, input, place, rule)| {
        run(&format!("validate {problem}"), input)
            .exits(1)
            .says(&[&format!("stdin:{place}"), rule]);
    });
}

fn ones(n: usize) -> String {
    format!("{n}\n{}\n", "1 ".repeat(n))
}

#[test]
fn values_on_the_bounds_are_valid() {
    let rows = [
        ("jump-game", "[0,100000]"),
        ("jump-game-ii", "[1000,0]"),
        ("jump-game-iii", "[2,0,2], 2"),
        ("jump-game-iv", "[-100000000,100000000]"),
        ("jump-game-v", "[1,100000], 2"),
        ("jump-game-vi", "[-10000,10000], 100000"),
        ("jump-game-vii", "\"011\", 2, 2"),
        ("snakes-and-ladders", "[[1,1,-1],[1,1,1],[-1,1,1]]"),
        ("mad-city", "3\n0 -1 3\n"),
        ("game-routes", "2 2\n2 1\n2 1\n"),
        ("course-schedule", "2 2\n1 2\n2 1\n"),
        ("mad-city-escape", "1\n3 1 1\n1 2\n2 3\n3 1\n"),
        ("game-on-leaves", "1\n1 1\n"),
        ("tree-tag", "1\n2 1 2 1 1\n1 2\n"),
    ];
    each(rows, |(problem, input)| {
        run(&format!("validate {problem}"), input).exits(0).quietly();
    });
}

#[test]
fn values_past_the_bounds() {
    invalid(&[
        ("jump-game", "2\n1 100001\n", "2:3:", "0..100000"),
        ("jump-game", "nums = [1,100001]", "1:11:", "0..100000"),
        ("jump-game", "[1]\n[100001]\n", "2:2:", "0..100000"),
        ("jump-game-ii", "2\n1001 0\n", "2:1:", "0..1000"),
        ("jump-game-iii", "2\n0 2\n0\n", "2:3:", "0..1"),
        ("jump-game-iii", "2\n0 1\n2\n", "3:1:", "0..1"),
        ("jump-game-iv", "[0,100000001]", "1:4:", "..100000000"),
        ("jump-game-iv", "[0,-100000001]", "1:4:", "-100000000.."),
        ("jump-game-v", "[1,0]\n1", "1:4:", "1..100000"),
        ("jump-game-v", "[1,2]\n3", "2:1:", "1..2"),
        ("jump-game-vi", "[-10001]\n1", "1:2:", "-10000..10000"),
        ("jump-game-vi", "[1]\n100001", "2:1:", "1..100000"),
        ("jump-game-vii", "000\n1 3\n", "2:3:", "maxJump"),
        ("jump-game-vii", "000\n0 1\n", "2:1:", "minJump"),
        ("snakes-and-ladders", "2\n-1 5\n-1 -1\n", "2:4:", "1..4"),
        ("planets-cycles", "2\n1 3\n", "2:3:", "1..2"),
        ("tree-tag", "1\n2 1 2 2 1\n1 2\n", "2:7:", "da"),
        ("tree-tag", "1\n2 1 2 1 2\n1 2\n", "2:9:", "db"),
    ]);
}

#[test]
fn sizes_past_the_bounds() {
    invalid(&[
        ("jump-game", &ones(10_001), "1:1:", "10000"),
        ("jump-game", &format!("[{}]", "1,".repeat(10_001)), "1:", "10000"),
        ("jump-game-ii", &ones(10_001), "1:1:", "10000"),
        ("jump-game-iii", &(ones(50_001) + "0"), "1:1:", "50000"),
        ("jump-game-iv", &ones(50_001), "1:1:", "50000"),
        ("jump-game-v", &(ones(1001) + "1"), "1:1:", "1000"),
        ("jump-game-vi", &(ones(100_001) + "1"), "1:1:", "100000"),
        ("jump-game-vii", &("0".repeat(100_001) + "\n1 1"), "1:", "100000"),
        ("snakes-and-ladders", "1\n-1\n", "1:1:", "2..20"),
        ("snakes-and-ladders", &format!("21\n{}", "-1 ".repeat(441)), "1:1:", "2..20"),
        ("mad-city", &ones(200_001), "1:1:", "200000"),
        ("planets-cycles", &ones(200_001), "1:1:", "200000"),
        ("game-routes", "1 0\n", "1:1:", "2..100000"),
        ("game-routes", "2 0\n", "1:3:", "1..200000"),
        ("game-routes", "100001 1\n1 2\n", "1:1:", "2..100000"),
        ("game-routes", &format!("2 200001\n{}", "1 2\n".repeat(200_001)), "1:3:", "1..200000"),
        ("course-schedule", "2 0\n", "1:3:", "1..200000"),
        ("longest-flight-route", "100001 1\n1 2\n", "1:1:", "2..100000"),
        ("game-on-leaves", &format!("1\n1001 1\n{}", chain(1001)), "2:1:", "1..1000"),
    ]);
}

#[test]
fn too_many_cases_or_nodes_in_all() {
    let path = format!("50001 1 2 1 1\n{}", chain(50_001));
    let ring = format!("100001 1 2\n{}100001 1\n", chain(100_001));
    invalid(&[
        ("game-on-leaves", &format!("11\n{}", "1 1\n".repeat(11)), "1:1:", "10"),
        (
            "mad-city-escape",
            &format!("1001\n{}", "3 1 2 1 2 2 3 3 1\n".repeat(1001)),
            "1:1:",
            "1000",
        ),
        ("tree-tag", &format!("10001\n{}", "2 1 2 1 1 1 2\n".repeat(10_001)), "1:1:", "10000"),
        ("tree-tag", &format!("2\n{path}{path}"), "50003:1:", "100000"),
        ("mad-city-escape", &format!("2\n{ring}{ring}"), "100004:1:", "200000"),
    ]);
}

#[test]
fn broken_guarantees() {
    invalid(&[
        ("jump-game-ii", "3\n1 0 1\n", "2:", "reach"),
        ("jump-game-vii", "100\n1 2\n", "1:1:", "0"),
        ("jump-game-vii", "0000\n3 2\n", "2:", "maxJump"),
        ("snakes-and-ladders", "2\n-1 -1\n3 -1\n", "3:1:", "-1"),
        ("snakes-and-ladders", "2\n2 -1\n-1 -1\n", "2:1:", "-1"),
        ("game-routes", "2 2\n1 2\n2 1\n", "", "cycle"),
        ("longest-flight-route", "2 1\n2 2\n", "2:1:", "cycle"),
        ("mad-city-escape", "1\n3 1 2\n1 2\n2 1\n2 3\n", "4:1:", "simple"),
        ("mad-city-escape", "1\n3 1 2\n1 2\n2 3\n3 3\n", "5:1:", "simple"),
        ("mad-city-escape", "1\n6 1 4\n1 2\n2 3\n3 1\n4 5\n5 6\n6 4\n", "", "connected"),
        ("game-on-leaves", "1\n4 1\n1 2\n2 3\n3 1\n", "", "connected"),
        ("tree-tag", "1\n2 1 1 1 1\n1 2\n", "2:", "b"),
        ("permutation-game", "3\n1 3 1\n", "2:5:", "permutation"),
    ]);
}

#[test]
fn unreadable_input_is_invalid() {
    invalid(&[
        ("jump-game", "", "1:1:", "expected"),
        ("jump-game", "2\n1 two\n", "2:3:", "two"),
        ("jump-game", "[1,2", "1:5:", "]"),
        ("jump-game", "50000001\n", "1:1:", "50000001"),
        ("jump-game --format plain", "[1]", "1:1:", "["),
    ]);
}

#[test]
fn every_file_is_checked_and_the_worst_decides_the_status() {
    let dir = folder(&[("good", "[1]"), ("high", "[100001]"), ("low", "[-1]")]);
    run_in(&dir, "validate jump-game good -", "[2]").exits(0);
    run_in(&dir, "validate jump-game high low good", "").exits(1).says(&["high:1:2:", "low:1:2:"]);
    run_in(&dir, "validate jump-game absent", "").refuses().says(&["absent"]);
    run_in(&dir, "validate jump-game high absent good", "").exits(2).says(&["absent"]);
    run_in(&dir, "validate jump-game .", "").refuses();
}
