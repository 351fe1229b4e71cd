//! No case and no submission is left out without a word.

use std::fs::File;
#[cfg(unix)]
use std::os::unix::fs::symlink;

use serde_json::json;

use super::archives::zip;
use crate::support::*;

const RIGHT: &str = "print(sum(map(int, input().split())))";

#[test]
fn a_failing_pair_is_judged_however_it_is_spelled() {
    needs!("python3");
    for (input, answer) in [
        ("2.In", "2.Out"),
        ("5.in.txt", "5.out.txt"),
        ("sol_input0.txt", "sol_output0.txt"),
        ("in/7.txt", "out/7.txt"),
        ("Input/big.TXT", "answer/Big.txt"),
    ] {
        let ws = Workspace::adding();
        ws.write(format!("test/{input}"), "1 2").write(format!("test/{answer}"), "99");
        assert_eq!(ws.judge("sum.py").report().is("AC WA").stderr, "");
        ws.judge("sum.py -d").arg(format!("test/{input}")).report().is("WA");
    }
}

#[test]
fn a_folder_with_no_pairs_stands_for_its_collections() {
    needs!("python3");
    let tests = |output| json!({"tests": [{"input": "1 2", "output": output}]}).to_string();
    let ws = Workspace::adding();
    ws.write(".cph/.a.cpp_0f3a.prob", tests("3")).write(".cph/.b.cpp_77.prob", tests("4"));
    ws.judge("sum.py -d .cph").report().is("AC WA");
    ws.write("leetgo/testcases.txt", "input:\n[1,0]\noutput:\n1\n").write("leetgo/notes.txt", "hm");
    ws.judge("jump-game-ii -d leetgo -c 'echo 1'").report().is("AC");
}

#[test]
fn what_looks_like_a_case_and_is_none_gets_a_warning() {
    needs!("python3");
    let companion = json!({"tests": [{"input": "1 2", "output": "4"}]}).to_string().into_bytes();
    let archive = zip(&[("2.in", "1 2"), ("2.out", "4")]);
    for (name, content) in [
        ("2.out", b"4".to_vec()),
        ("3.in.txt", b"1".to_vec()),
        ("more.zip", archive),
        ("more.json", companion),
    ] {
        let report =
            Workspace::adding().write(format!("test/{name}"), content).judge("sum.py").report();
        assert_mentions(&report.is("AC").stderr, &["warning", name, "not judged"]);
    }
}

#[test]
#[cfg(unix)]
fn a_fixture_that_is_a_dangling_link_is_named_with_the_cause() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("test/2.out", "3");
    symlink("nowhere", ws.path("test/2.in")).unwrap();
    assert_mentions(&ws.judge("sum.py").refused(), &["2.in", "dangling link"]);
}

#[test]
fn a_fixture_that_cannot_be_read_is_named_with_the_cause() {
    needs!("python3");

    let ws = Workspace::adding();
    File::create(ws.path("test/1.in")).unwrap().set_len((1 << 30) + 1).unwrap();
    assert_mentions(&ws.judge("sum.py").refused(), &["1.in", "1 GiB"]);
}

#[test]
fn an_input_with_a_bom_gets_a_warning() {
    needs!("python3");
    let report = Workspace::new().case("1", "\u{feff}5", "5").judge("-c cat").report().is("WA");
    assert_mentions(&report.stderr, &["1.in", "BOM"]);
}

#[test]
fn every_student_gets_a_row_or_a_warning() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("subs/Carol.PY", RIGHT)
        .write("subs/week1/dan.py", "print(0)")
        .write("subs/README.md", "");
    let unjudged = ["ivy/sum.py.txt", "a.rb", "bob.txt", "zoe.zip", ".hidden.py"];
    for name in unjudged {
        ws.write(format!("subs/{name}"), RIGHT);
    }
    ws.write("subs/pat/essay.pdf", "").write("subs/ref.py", RIGHT);

    let report = ws.judge("subs --reference subs/ref.py").report().is("AC WA");
    assert_mentions(&report.stderr, &unjudged);
    assert_mentions(&report.stderr, &["subs/pat"]);
    assert!(
        !report.stderr.contains("README") && !report.stderr.contains("ref.py"),
        "{}",
        report.stderr
    );
}

#[test]
#[cfg(unix)]
fn a_student_behind_a_link_gets_a_row_or_a_warning() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("subs/carol.py", RIGHT).write("elsewhere/dan.py", "print(0)");
    symlink("../elsewhere", ws.path("subs/linked")).unwrap();
    symlink("gone.py", ws.path("subs/eve.py")).unwrap();
    assert_mentions(&ws.judge("subs").report().is("AC WA").stderr, &["subs/eve.py"]);
}

#[test]
fn each_fixture_file_keeps_its_own_limits() {
    needs!("python3");
    let ws = Workspace::new();
    for (name, ms) in [("a.json", 100), ("b.json", 30_000)] {
        ws.write(
            name,
            json!({"timeLimit": ms, "tests": [{"input": "", "output": "5"}]}).to_string(),
        );
    }
    ws.write("slow.py", sleeping(2.0, "print(5)"));
    ws.hopjudge("judge slow.py -d a.json -d b.json").report().is("TLE AC");
}

#[test]
fn cases_are_picked_by_name_then_folder_then_glob() {
    needs!("python3");
    let ws = Workspace::new();
    for name in ["big/1", "big/2", "bigger/1", "small", "small/1", "[x]"] {
        ws.case(name, "", "");
    }
    for (flags, names) in [
        ("--case big", "big/1 big/2"),
        ("--case small", "small"),
        ("--case '[x]'", "[x]"),
        ("--case '*/1' --case big/", "big/1 big/2 bigger/1 small/1"),
    ] {
        assert_eq!(ws.judge(&format!("-c cat {flags}")).report().names().join(" "), names);
    }
    assert_mentions(&ws.judge("-c cat --case big --case 'z*'").refused(), &["z*"]);
}

#[test]
fn a_doubtful_answer_is_refused_or_missing_but_never_guessed() {
    let ws = Workspace::new();
    ws.write("a.txt", "Input: nums = [1,0]\nOutput: 1,234\n");
    assert_mentions(&ws.judge("jump-game-ii -d a.txt -c 'echo 1'").refused(), &["a.txt:2:9"]);
    ws.write("b.txt", "Input\nnums =\n[1,0]\nOutput\n7\nExpected:\n");
    let report = ws.judge("jump-game-ii -d b.txt -c 'echo 7'").report().is("WA");
    assert_mentions(report.messages()[0], &["expected 1", "built-in"]);
}

#[test]
fn a_tolerance_that_accepts_anything_gets_a_warning() {
    needs!("python3");
    assert_mentions(
        &Workspace::adding().judge("sum.py -e 1e6").report().stderr,
        &["warning", "1e-6"],
    );
}
