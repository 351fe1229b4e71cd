//! Judging and stress testing from a statement of Codeforces, AtCoder or CSES.

use std::fs;

use crate::support::*;

pub fn statement(name: &str) -> String {
    fs::read_to_string(repository().join("tests/data/statements").join(name)).unwrap()
}

/// The input and the answer of each of its cases.
fn samples(text: impl AsRef<[u8]>) -> Vec<String> {
    let report = Workspace::new().write("st", text).judge("-c 'exit 1' -d st").report();
    let cases = report.json["runs"][0]["cases"].as_array().unwrap().iter();
    let parts = cases.flat_map(|case| [&case["input"], &case["expected"]]);
    parts.map(|text| text.as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_samples_are_read_without_what_follows_them() {
    let atcoder = ["3 2\n1 2\n2 3\n", "2\n", "2 0\n", "0\n"];
    let page = statement("atcoder.txt");
    let commented: String = page.lines().map(|line| format!("# {line}\n")).collect();
    assert_eq!(samples(&page), atcoder);
    assert_eq!(samples(page.replace('\n', "\r\n")), atcoder);
    assert_eq!(samples(utf16(&page, u16::to_le_bytes)), atcoder);
    assert_eq!(samples(commented), atcoder);
    assert_eq!(samples(statement("codeforces.txt")), ["2\n3\n4 1 6\n2\n5 3\n", "5\n-2\n"]);
    assert_eq!(samples(statement("codeforces-page.html"))[1], "2\n3\n");
    assert_eq!(samples(statement("cses.txt") + "Range Queries\nJar Sums\n")[1], "9\n2\n");
    assert_eq!(
        samples("Input\n1 2\nOutput\n3\nInput\n#.\nOutput\nNo way\n")[2..],
        ["#.\n", "No way\n"]
    );
    assert_eq!(samples("входные данные\n1 2\nвыходные данные\n3\n"), ["1 2\n", "3\n"]);
}

#[test]
fn an_output_whose_end_is_unclear_gets_a_note() {
    let ws = Workspace::new();
    let report = ws.write("st", statement("atcoder.txt")).judge("-c 'exit 1' -d st").report();
    assert_mentions(&report.stderr, &["note", "taken to be line"]);
}

#[test]
fn its_terms_apply_and_flags_override_them() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write("share", statement("codeforces-doubled.txt"));
    ws.judge("-c 'echo yes' -d share").report().is("AC WA");
    ws.judge("-c 'echo yes' -d share --exact").report().is("WA WA");
    ws.write("ferry", statement("codeforces-old-in-comments.txt"));
    ws.judge("-c 'echo 10.000001' -c 'echo 10.001' -d ferry").report().is("AC WA");
    ws.write("posts", statement("codeforces-page.html"));
    let writes = |text| {
        format!("assert 'o' in open('posts.in').read()\nopen('posts.out', 'w').write('{text}')")
    };
    ws.write("a.py", writes("2 3")).judge("a.py -d posts").report().is("AC");
    let other = ws.write("a.py", writes("3 2")).judge("a.py -d posts").report().is("WA");
    assert_mentions(other.messages()[0], &["--checker"]);
}

#[test]
fn an_interactive_problem_is_not_judged_without_its_interactor() {
    needs!("python3");
    let ws = Workspace::new();
    let story = "This is an interactive problem. A ridge";
    ws.write("st", statement("codeforces.txt").replace("A ridge", story));
    for command in ["judge -c cat -d st", "stress -c cat -d st --runs 5"] {
        let output = ws.hopjudge(command).assert().code(2).get_output().clone();
        assert_mentions(&String::from_utf8_lossy(&output.stderr), &["--interactor"]);
    }
}

#[test]
fn a_failure_among_several_tests_shows_that_test_alone() {
    let ws = Workspace::new();
    let text =
        ws.write("st", statement("codeforces.txt")).judge("-c 'echo 5&& echo 0' -d st").exits(1);
    assert_mentions(&text, &["test 2 of 2", "5 3"]);
    assert!(!text.contains("4 1 6"), "{text}");
}

#[test]
fn a_built_in_problem_takes_a_contests_samples_too() {
    let ws = Workspace::new();
    ws.write("st", "Example\nInput:\n3 2\n1 2\n2 3\n\nOutput:\n1\n");
    ws.judge("game-routes -d st").report().is("AC");
}

#[test]
fn a_statement_in_the_comments_is_all_that_stress_needs() {
    needs!("python3");
    let solution = |body: &str| {
        format!(
            "for _ in range(int(input())):\n    input()\n    a = list(map(int, input().split()))\n    \
             print({body})\n"
        )
    };
    let commented: String =
        statement("codeforces.txt").lines().map(|it| format!("# {it}\n")).collect();
    let ws = Workspace::new();
    ws.write("brute.py", solution("max(y - x for j, y in enumerate(a) for x in a[:j])"));
    ws.write("a.py", commented + &solution("a[-1] - min(a[:-1])"));
    ws.judge("a.py").report().is("AC");
    let found = ws.hopjudge("stress a.py --reference brute.py --runs 200 --json").exits(1);
    let found: serde_json::Value = serde_json::from_str(&found).unwrap();
    assert_eq!(found["input"], "1\n3\n0 1 0\n");
    assert_eq!([&found["assumed"], &found["unchecked"]], [&serde_json::json!([]); 2]);
}
