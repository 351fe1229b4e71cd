//! Bad input is refused with its place, its field and what was found.

use crate::support::{PROBLEMS, chain, each, folder, run, run_in, utf16};

/// Rows of a problem, an input, `line:column`, and words of the message's first line.
#[track_caller]
fn refused_at(rows: &[(&str, &str, &str, &[&str])]) {
    each(rows, |&(problem, input, place, words)| {
        let place = format!("stdin:{place}:");
        let refusal = run(problem, input).refuses().says(&[&place]);
        let (_, rest) = refusal.stderr.split_once(&place).unwrap();
        let message = rest.lines().next().unwrap();
        for word in words {
            assert!(message.contains(word), "expected {word:?} in the message\n{refusal}");
        }
    });
}

#[test]
fn plain_input() {
    refused_at(&[
        ("jump-game", "3\n1 two 3\n", "2:3", &["nums", "expected", "found", "two"]),
        ("jump-game", "3\n1 2x 3\n", "2:3", &["nums", "2x"]),
        ("jump-game", "3\n1 2 1e3\n", "2:5", &["nums", "1e3"]),
        ("jump-game", "3\n1 - 3\n", "2:3", &["nums", "-"]),
        ("jump-game", "2\n\n\n  1 -4\n", "4:5", &["nums", "-4"]),
        ("jump-game", "2\n1 1 7\n", "2:5", &["2", "3"]),
        ("jump-game", "0\n", "1:1", &["0"]),
        ("jump-game", "-2\n1 1\n", "1:1", &["-2"]),
        ("jump-game-iii", "2\n1 0\n2\n", "3:1", &["start", "2"]),
        ("jump-game-vi", "2\n1 0\n0\n", "3:1", &["k", "0"]),
        ("snakes-and-ladders", "2\n-1 -1\n-1 0\n", "3:4", &["board", "0"]),
        ("mad-city", "3\n2 4 0\n", "2:3", &["next", "4"]),
        ("planets-cycles", "2\n2 0\n", "2:3", &["next", "0"]),
        ("game-routes", "3 2\n1 2\n0 3\n", "3:1", &["edges", "0"]),
        ("game-routes", "3 1\n1 44\n", "2:3", &["edges", "44"]),
        ("course-schedule", "2 1\n1 2\n2 1\n", "3:1", &["1"]),
        ("permutation-game", "3\n2 1 2\n", "2:5", &["permutation", "2"]),
        ("mad-city-escape", "1\n3 1 4\n1 2\n2 3\n3 1\n", "2:5", &["b", "4"]),
        ("game-on-leaves", "1\n2 3\n1 2\n", "2:3", &["x", "3"]),
    ]);
}

#[test]
fn leetcode_input() {
    refused_at(&[
        ("jump-game", "[1,2.5]", "1:4", &["nums", "expected", "found", "2.5"]),
        ("jump-game", "[1,,2]", "1:4", &["nums", ","]),
        ("jump-game", "[1,null]", "1:4", &["nums", "null"]),
        ("jump-game", "[1,2,...,9]", "1:6", &["nums", "."]),
        ("jump-game", "[2,3,1", "1:7", &["nums", "]"]),
        ("jump-game", "nums = 5", "1:8", &["nums", "5"]),
        ("jump-game", "[[1,2]]", "1:2", &["nums", "["]),
        ("jump-game", "Example 1:\n\nInput: nums = [1,-4]\nOutput: true", "3:18", &["nums", "-4"]),
        ("jump-game", "// **Input:** nums = \\[1,x\\]", "1:26", &["nums", "x"]),
        ("jump-game-iii", "start = 7, arr = [1,0]", "1:9", &["start", "7"]),
        ("jump-game-iii", "arr = [1,0], begin = 0", "1:14", &["begin", "start"]),
        ("jump-game-iii", "arr = [1,0], start = [0]", "1:22", &["start", "["]),
        ("jump-game-iii", "{\n  \"arr\": [1, 0],\n  \"start\": -1\n}", "3:12", &["start", "-1"]),
        ("snakes-and-ladders", "[[-1,-1],\n [-1,77]]", "2:6", &["board", "77"]),
        ("mad-city", "[1,2]", "1:4", &["next", "2"]),
        ("game-routes", "edges = [[1,2],[2,9]], n = 3", "1:19", &["edges", "9"]),
    ]);
}

#[test]
fn columns_count_characters_in_any_encoding() {
    refused_at(&[
        ("jump-game", "\u{feff}[1,x]", "1:4", &["x"]),
        ("jump-game", "3\r\n1\u{a0}2\u{a0}x\r\n", "2:5", &["x"]),
        ("jump-game", "输入：nums = [1,x]", "1:14", &["x"]),
    ]);
    run("jump-game", utf16("3\r\n1 two 3\r\n", u16::to_le_bytes))
        .refuses()
        .says(&["stdin:2:3:", "two"]);
}

#[test]
fn a_fault_far_into_the_input_has_its_place_and_a_short_excerpt() {
    let rows = [
        ("jump-game", format!("300001\n{}oops\n", "1 ".repeat(300_000)), "stdin:2:600001:"),
        ("jump-game", format!("[{0}oops,{0}1]", "1,".repeat(300_000)), "stdin:1:600002:"),
        ("jump-game", format!("1\n{}\n", "oops".repeat(100_000)), "stdin:2:1:"),
        ("game-routes", format!("100000 100000\n{}1 oops\n", chain(100_000)), "stdin:100001:3:"),
    ];
    each(rows, |(problem, input, place)| {
        let refusal = run(problem, input).refuses().says(&[place, "oops"]);
        assert!(refusal.stderr.len() < 600, "the message is long\n{refusal}");
    });
}

#[test]
fn the_excerpt_shows_the_line() {
    run("jump-game", "4\n11 22 x 44\n").refuses().says(&["11 22 x 44"]);
    run("planets-cycles", "[2,3,1]\n").refuses().says(&["[2,3,1]"]);
    run("validate game-on-leaves", format!("123\n{}", "1 1\n".repeat(123))).exits(1).says(&["123"]);
}

#[test]
fn a_file_is_named_as_the_source() {
    let dir = folder(&[("bad.txt", "2\n1 x\n")]);
    run_in(&dir, "jump-game bad.txt", "").refuses().says(&["bad.txt:2:3:"]);
    run_in(&dir, "jump-game absent.txt", "").refuses().says(&["absent.txt"]);
    run_in(&dir, "jump-game .", "").refuses();
}

#[test]
fn incomplete_or_misshapen_input_is_never_guessed_at() {
    let rows: [(_, _, &[&str]); 16] = [
        ("jump-game", "[]", &["nums"]),
        ("jump-game", "[1,2}", &["}"]),
        ("jump-game", "Output: true", &[]),
        ("jump-game", "Input:\nOutput: true", &["nums"]),
        ("jump-game-iii", "2\n1 0\n", &["start"]),
        ("jump-game-iii", "Input: arr = [1,0]\nOutput: 1", &["start"]),
        ("jump-game-iii", "Input: arr = [1,0]\nInput: start = 0", &["start"]),
        ("jump-game-iii", "arr = [1,0], arr = [0], start = 0", &["arr"]),
        ("jump-game-vii", "\"0120\"\n1\n2", &["2"]),
        ("jump-game-vii", "s = \"010, minJump = 1, maxJump = 2", &[]),
        ("snakes-and-ladders", "[[-1,-1,-1],[-1,-1,-1]]", &["board"]),
        ("snakes-and-ladders", "[-1,-1,-1,-1]", &["board"]),
        ("game-routes", "3 2\n1 2\n2\n", &["edges"]),
        ("game-routes", "n = 3, edges = [[1,2,3]]", &["edges"]),
        ("game-routes", "n = 3, edges = [[1],[2]]", &["edges"]),
        ("game-on-leaves", "1\n4 1\n1 2\n2 3\n3 1\n", &[]),
    ];
    each(rows, |(problem, input, words)| {
        run(problem, input).refuses().says(&["stdin:"]).says(words);
    });
}

#[test]
fn every_problem_refuses_blank_and_binary_input() {
    let inputs: [&[u8]; 5] =
        [b"", b" \r\n\t\n", b"\xef\xbb\xbf", b"\xff\xfe1", b"PK\x03\x04\0\0\x80\xff"];
    each(&*PROBLEMS, |problem| {
        for input in inputs {
            run(problem.slug, input).refuses().says(&["stdin"]);
        }
    });
}

#[test]
fn a_cycle_is_reported_at_one_of_its_edges() {
    let refusal = run("game-routes", "50 4\n1 17\n17 23\n23 17\n23 50\n").refuses();
    assert!(
        ["stdin:3:", "stdin:4:"].iter().any(|place| refusal.stderr.contains(place)),
        "{refusal}"
    );
}

#[test]
fn bad_usage() {
    let rows = [
        ("jump-gam", "jump-game"),
        ("jump-game --format yaml", "yaml"),
        ("jump-game --safe off-cycle", "--safe"),
        ("mad-city --safe maybe", "off-cycle"),
        ("tree-tag --format leetcode", "plain"),
    ];
    each(rows, |(args, word)| {
        run(args, "[0]").refuses().says(&[word]);
    });
}
