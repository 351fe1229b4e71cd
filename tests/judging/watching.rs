//! `judge --watch`

use std::fs;

use serde_json::Value;

use crate::support::*;

fn verdicts(report: &str) -> String {
    let report: Value = serde_json::from_str(report).unwrap();
    let cases = report["runs"][0]["cases"].as_array().unwrap().iter();
    cases.map(|case| case["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// Waits for a round with these verdicts. How many come before it depends on the machine's speed.
#[track_caller]
fn comes_to(judge: &Background, wanted: &str) {
    while verdicts(&judge.next_line()) != wanted {}
}

/// As an editor does.
fn save(ws: &Workspace, name: &str, code: &str) {
    ws.write(".swap", code);
    fs::rename(ws.path(".swap"), ws.path(name)).unwrap();
}

#[test]
fn a_change_to_the_solution_a_fixture_or_the_checker_starts_a_round() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("check.py", comparing("pass"));
    let judge = Background::start(
        &ws,
        "judge sum.py --checker check.py --watch --json -t 30 --csv test/out.csv",
    );
    comes_to(&judge, "AC");
    for answer in 10..20 {
        save(&ws, "sum.py", &format!("print({answer})"));
    }
    comes_to(&judge, "WA");
    ws.case("2", "", "19\n");
    comes_to(&judge, "WA AC");
    save(&ws, "check.py", "exit(0)");
    comes_to(&judge, "AC AC");
    assert!(judge.interrupt().iter().all(|report| verdicts(report) == "AC AC"));
    ws.assert_nothing_running();
}

#[test]
fn a_round_that_is_overtaken_is_cancelled_and_a_broken_one_is_survived() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("slow.py", format!("open({:?}, 'w')\n{}", ws.path("started"), sleeping(1000.0, "")));
    let judge = Background::start(&ws, "judge slow.py --watch --json -t 1000");
    assert!(within(60, || ws.path("started").exists()));
    save(&ws, "slow.py", "print(5)");
    comes_to(&judge, "AC");
    fs::remove_file(ws.path("test/1.out")).unwrap();
    judge.hear("no answer");
    ws.write("test/1.out", "6");
    comes_to(&judge, "WA");
}

#[test]
fn a_header_is_watched_even_while_it_does_not_compile() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", "#include \"lib/v.h\"\nint main(void) { __builtin_puts(V); }")
        .write("lib/v.h", "oops");
    let judge = Background::start(&ws, "judge a.c --watch --json -t 30 --compile-limit 200");
    comes_to(&judge, "CE");
    for (value, verdict) in [(5, "AC"), (6, "WA")] {
        ws.write("lib/v.h", format!("#define V \"{value}\""));
        comes_to(&judge, verdict);
    }
}
