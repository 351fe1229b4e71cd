//! Polygon packages, all written here.

use serde_json::json;

use crate::support::*;

const MANIFEST: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>30000</time-limit>
      <memory-limit>268435456</memory-limit>
      <test-count>4</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test group="0"/><test group="1" points="10"/>
        <test group="1" points="20.0"/><test group="2"/>
      </tests>
      <groups>
        <group name="0" points="0" points-policy="complete-group"/>
        <group name="1" points-policy="each-test">
          <dependencies><dependency group="0"/></dependencies>
        </group>
        <group name="2" points="70" points-policy="complete-group">
          <dependencies><dependency group="1"/></dependencies>
        </group>
      </groups>
    </testset>
  </judging>
  <assets></assets>
</problem>"#;

/// A package `p` with four cases, each of which has its input as its answer.
fn package(from: &str, to: &str) -> Workspace {
    let ws = Workspace::new();
    ws.write("p/problem.xml", MANIFEST.replace(from, to));
    ws.write("p/statements/english/example.01", "x")
        .write("p/statements/english/example.01.a", "y");
    for (number, text) in (1..).zip(["a", "b", "c", "d"]) {
        ws.write(format!("p/tests/0{number}"), text).write(format!("p/tests/0{number}.a"), text);
    }
    ws
}

#[test]
fn groups_have_their_policies_and_dependencies() {
    needs!("python3");
    let ws = package("", "");
    for letter in ["a", "b", "d"] {
        ws.write(format!("{letter}.py"), replacing(letter, "x"));
    }
    let report = ws.write("copy.py", COPY).hopjudge("judge copy.py a.py b.py d.py -d p").report();
    assert_eq!(report.names()[..4], ["tests/01", "tests/02", "tests/03", "tests/04"]);
    let runs = report.json["runs"].as_array().unwrap();
    assert_eq!(runs.iter().map(|run| run["score"].clone()).collect::<Vec<_>>(), [100, 0, 20, 30]);
    assert_eq!(runs[2]["groups"][1], json!({"name": "1", "score": 20, "max_score": 30}));
}

#[test]
fn its_limits_and_files_apply_unless_a_flag_says_otherwise() {
    needs!("python3");
    let ws = package("30000", "100");
    ws.write("slow.py", sleeping(2.0, COPY));
    ws.hopjudge("judge -d p --case tests/01 slow.py").report().is("TLE");
    ws.hopjudge("judge -d p --case tests/01 slow.py -t 30").report().is("AC");
    let ws =
        package(r#"input-file="" output-file="""#, r#"input-file="in.txt" output-file="out.txt""#);
    ws.write("files.py", "open('out.txt', 'w').write(open('in.txt').read())");
    ws.judge("files.py -d p --case tests/01 -c cat").report().is("AC WA");
}

#[test]
fn its_checker_finds_testlib_in_files() {
    needs!("g++", "python3");
    let ws = package("<assets>", r#"<assets><checker><source path="check.cpp"/></checker>"#);
    ws.write(
        "p/files/testlib.h",
        "#include <cstdio>\nint first(char *path) { return fgetc(fopen(path, \"r\")) | 32; }",
    );
    let check = "#include \"testlib.h\"\nint main(int, char **v) \
        { return first(v[2]) != first(v[3]); }";
    ws.write("p/check.cpp", check);
    ws.write("a.py", replacing("ab", "Ax")).judge("a.py -d p").report().is("AC WA AC AC");
}

#[test]
fn its_interactor_talks_to_the_solution() {
    needs!("python3");
    let ws =
        package("<assets>", r#"<assets><interactor><source path="files/talk.py"/></interactor>"#);
    let talk = "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nexit(input() != 'b')";
    ws.write("p/files/talk.py", talk).write("a.py", "print(input())");
    ws.judge("a.py -d p").report().is("WA AC WA WA");
}

#[test]
fn what_is_broken_or_unsupported_is_refused_with_the_cause() {
    needs!("python3");
    for (from, to, cause) in [
        ("</problem>", "", "XML"),
        ("<test-count>4", "<test-count>5", "generated"),
        ("tests/%02d<", "../%02d<", "outside"),
        ("<judging ", r#"<judging run-count="2" "#, "multi-pass"),
        ("<assets>", r#"<assets><asset name="solution"/>"#, "grader"),
        (r#"dependency group="1""#, r#"dependency group="9""#, "`9`"),
        ("30000", "soon", "soon"),
    ] {
        assert_mentions(&package(from, to).judge("-d p -c cat").refused(), &["problem.xml", cause]);
    }
}

#[test]
fn a_checkers_partial_points_count() {
    needs!("python3");
    let checker = r#"<assets><checker><source path="check.py"/></checker>"#;
    let percent = r#"<judging treat-points-from-checker-as-percent="true" "#;
    // The test `b` is worth 10, and `d` is all of a group of 70.
    for (judging, test, points, verdicts, score) in [
        ("<judging ", "b", 4, "AC WA AC AC", 24),
        ("<judging ", "b", 10, "AC AC AC AC", 100),
        ("<judging ", "d", 7, "AC AC AC WA", 37),
        (percent, "b", 10, "AC WA AC AC", 21),
        (percent, "d", 50, "AC AC AC WA", 65),
    ] {
        let ws = package("", "");
        ws.write(
            "p/problem.xml",
            MANIFEST.replace("<assets>", checker).replace("<judging ", judging),
        );
        let check = format!(
            "import sys\nif open(sys.argv[1]).read() == '{test}':\n    \
             print('points {points}', file=sys.stderr)\n    exit(7)"
        );
        ws.write("p/check.py", check);
        let report = ws.judge("-d p -c cat").report().is(verdicts);
        assert_eq!(report.json["runs"][0]["score"], score, "{judging} {test} {points}");
    }
}
