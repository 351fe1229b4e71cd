//! What the terminal, JSON, JUnit and CSV say.

use std::collections::HashMap;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

/// The rows of a CSV file, keyed by its header.
pub fn csv_rows(ws: &Workspace, path: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_path(ws.path(path)).unwrap().deserialize().map(Result::unwrap).collect()
}

/// The cases of a JUnit file as `name:failure`, `name:error` or `name:`, read by a strict XML
/// parser.
pub fn junit_cases(ws: &Workspace, path: &str) -> Vec<String> {
    const READ: &str = "import json, sys, xml.etree.ElementTree as xml
root = xml.parse(sys.argv[1]).getroot()
for node in root, *root.iter('testsuite'):
    for count, tag in ('tests', 'testcase'), ('failures', 'failure'), ('errors', 'error'):
        assert int(node.get(count)) == len(list(node.iter(tag))), count
faults = lambda case: ''.join(child.tag for child in case if child.tag in ('failure', 'error'))
print(json.dumps([case.get('name') + ':' + faults(case) for case in root.iter('testcase')]))";
    serde_json::from_str(&ws.command(PYTHON).args(["-c", READ, path]).exits(0)).unwrap()
}

/// Two cases, and three students: one right, one who does not compile, and one half right.
fn class() -> Workspace {
    let ws = Workspace::adding();
    ws.case("2", "1 1\n", "2\n").write("class/ann.py", "print(sum(map(int, input().split())))");
    ws.write("class/bob.py", "print(5").write("class/cy.py", "print(5)");
    ws
}

#[test]
fn json_has_the_documented_shape() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("sample-1", "4 5\n1 2\n2 4\n1 3\n3 4\n1 4\n", "3\n").write("two.py", "print(2)");
    let report: Value =
        serde_json::from_str(&ws.judge("game-routes two.py -d test --json").exits(1)).unwrap();
    let (run, case) = (&report["runs"][0], &report["runs"][0]["cases"][0]);
    assert_eq!(report["version"], 1);
    assert_eq!(report["summary"], json!({"passed": 0, "failed": 1}));
    assert_eq!(
        [&run["problem"], &run["solution"], &run["verdict"]],
        ["game-routes", "two.py", "WA"]
    );
    assert_eq!([&case["name"], &case["verdict"]], ["sample-1", "WA"]);
    assert_eq!(case["message"], "line 1, token 1: expected 3, got 2");
    assert!(
        case["cpu_ms"].is_number() && case["wall_ms"].is_number() && case["memory_kib"].is_u64(),
        "{case}"
    );
}

#[test]
fn json_has_null_for_what_does_not_apply() {
    let ws = Workspace::new();
    ws.case("1", "[0]", "true").write("a.c", "");
    let first_run = |text: String| serde_json::from_str::<Value>(&text).unwrap()["runs"][0].take();
    assert_eq!(
        first_run(ws.judge("jump-game -d test --json").exits(0)).get("solution"),
        Some(&Value::Null)
    );
    let run = first_run(ws.judge("a.c --json").env("CC", "no-such-tool").exits(2));
    assert_eq!(run.get("problem"), Some(&Value::Null));
    for key in ["cpu_ms", "wall_ms", "memory_kib"] {
        assert_eq!(run["cases"][0].get(key), Some(&Value::Null), "{key}");
    }
}

#[test]
fn a_compile_error_does_not_stop_the_class_in_any_report() {
    needs!("python3");
    let ws = class();
    ws.judge("class --csv grades.csv --junit report.xml").report().is("AC AC CE CE AC WA");
    let columns = ["solution", "verdict", "passed", "total"];
    let rows = csv_rows(&ws, "grades.csv");
    let grades: Vec<_> =
        rows.iter().map(|row| columns.map(|column| &*row[column]).join(" ")).collect();
    assert_eq!(grades, ["class/ann.py AC 2 2", "class/bob.py CE 0 2", "class/cy.py WA 1 2"]);
    assert_eq!(
        junit_cases(&ws, "report.xml"),
        ["1:", "2:", "1:failure", "2:failure", "1:", "2:failure"]
    );
}

#[test]
fn junit_tells_a_broken_set_up_from_a_wrong_solution() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.c", "").judge("a.c --junit report.xml").env("CC", "no-such-tool").exits(2);
    assert_eq!(junit_cases(&ws, "report.xml"), ["1:error"]);
}

#[test]
fn several_solutions_give_one_table() {
    needs!("python3");
    let text = class().judge("class").exits(1);
    let first = text.lines().position(|line| line.contains("ann.py")).unwrap();
    let rows: Vec<_> = text.lines().skip(first).collect();
    assert_mentions(rows[0], &["AC", "2/2"]);
    assert_mentions(rows[1], &["bob.py", "CE", "0/2"]);
    assert_mentions(rows[2], &["cy.py", "WA", "1/2"]);
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress() {
    needs!("python3");
    let output = Workspace::adding().judge("sum.py").assert().success().stderr("");
    assert!(!output.get_output().stdout.iter().any(|byte| b"\x1b\r".contains(byte)), "{output}");
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_grades() {
    let ws = Workspace::adding();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut judge = ws.process(env!("CARGO_BIN_EXE_hopjudge"));
    judge
        .args(["judge", "-t", "30", "-c", "echo 6", "--csv", "grades.csv"])
        .stdout(writer)
        .stderr(Stdio::piped());
    let output = judge.output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(1), &b""[..]));
    assert_eq!(csv_rows(&ws, "grades.csv")[0]["verdict"], "WA");
}

#[test]
fn a_report_that_cannot_be_written_is_exit_2() {
    needs!("python3");
    let ws = Workspace::adding();
    for flag in ["--csv", "--junit"] {
        let mut judge = ws.judge(&format!("sum.py {flag} sum.py/report"));
        judge.assert().code(2).stderr(predicates::str::contains("sum.py/report"));
    }
}

#[test]
fn a_refused_run_leaves_an_earlier_report_alone() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("grades.csv", "last week").judge("sum.py -d nowhere --csv grades.csv").refused();
    assert_eq!(ws.read("grades.csv"), "last week");
}

#[test]
fn many_failures_fit_one_screen() {
    needs!("python3");
    let ws = Workspace::new();
    for case in 0..100 {
        ws.case(&case.to_string(), "in\n".repeat(60), "answer\n".repeat(60));
    }
    assert_fits_one_screen(&ws.write("tee.py", TEE).judge("tee.py").exits(1));
}

#[test]
fn a_torrent_of_compiler_errors_fits_one_screen_and_starts_at_the_first() {
    needs!("gcc");
    let source: String = (1..300).map(|line| format!("int a{line} = unknown_{line}_;\n")).collect();
    let text = Workspace::adding().write("a.c", source).judge("a.c").exits(1);
    assert_mentions(&text, &["unknown_1_"]);
    assert_fits_one_screen(&text);
}

#[test]
fn a_small_failing_case_is_shown_and_explained() {
    let ws = Workspace::new();
    // The only route of two jumps.
    let text =
        ws.case("1", "5\n2 3 1 1 4\n", "2\n").judge("jump-game-ii -d test -c 'echo 7'").exits(1);
    assert_mentions(&text, &["2 3 1 1 4", "expected 2, got 7", "0 → 1 → 4"]);
    assert!(!text.contains("hopjudge stress"), "{text}");
}

#[test]
fn a_wrong_recorded_answer_is_not_explained_as_right() {
    let ws = Workspace::new();
    let text =
        ws.case("1", "5\n2 3 1 1 4\n", "3\n").judge("jump-game-ii -d test -c 'echo 2'").exits(1);
    assert!(!text.contains("3 is right"), "{text}");
}

#[test]
fn a_large_bundled_failure_suggests_stress() {
    needs!("python3");
    let ws = Workspace::new();
    let small_only = "import subprocess, sys
data = sys.stdin.buffer.read()
if int(data.split()[0]) >= 5000: exit(1)
subprocess.run(['hopjudge', 'jump-game-ii'], input=data)";
    ws.write("small-only.py", small_only);
    let text = ws.judge("jump-game-ii small-only.py").exits(1);
    assert_mentions(&text, &["hopjudge stress jump-game-ii small-only.py"]);
    assert_fits_one_screen(&text);
}
