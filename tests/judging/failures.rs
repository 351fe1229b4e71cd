//! A failure can be read: both outputs, the hint, the table and the texts in the JSON.

use serde_json::json;

use crate::support::*;

#[test]
fn both_outputs_are_shown_around_the_first_difference() {
    needs!("python3");
    let answer =
        (1..=12).map(|line| format!("{}\n", if line == 3 { 9 } else { line })).collect::<String>();
    let ws = Workspace::new();
    ws.case("1", "", answer).write("a.py", "for n in range(1, 13): print(n)");
    let text = ws.judge("a.py").exits(1);
    let shown = "  expected  1   1\n            2   2\n            3 > 9\n            4   4\n";
    assert_mentions(&text, &[shown, "3 > 3\n", "… and more"]);
    assert!(!text.contains("12\n"), "{text}");
}

#[test]
fn a_near_miss_names_the_flag_that_accepts_it() {
    needs!("python3");
    for (output, answer, given, named) in [
        ("0.3333", "0.33333", "", "-e 1e-4"),
        ("Yes", "YES", "", "--ignore-case"),
        ("5 \n", "5\n", "--exact", "--lines"),
    ] {
        let ws = Workspace::new();
        let report =
            ws.case("1", output, answer).judge(&format!("-c cat {given}")).report().is("WA");
        assert_mentions(report.messages()[0], &[named]);
        ws.judge(&format!("-c cat {named}")).report().is("AC");
    }
}

#[test]
fn a_cut_in_stderr_is_marked() {
    needs!("python3");
    let counts = "import sys\nsys.exit('\\n'.join(map(str, range(1, 100001))))";
    let text = Workspace::adding().write("a.py", counts).judge("a.py").exits(1);
    assert_mentions(&text, &["left out", "100000"]);
}

#[test]
fn a_failed_case_has_its_texts_in_the_json_each_cut_to_4_kib() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", "é".repeat(3000), "x").case("2", "ok", "ok").case("3", "a", "b");
    let report = ws.write("tee.py", TEE).judge("tee.py").report().is("WA AC WA");
    let cases = &report.json["runs"][0]["cases"];
    for key in ["input", "actual", "stderr"] {
        assert_eq!(cases[0][key], "é".repeat(2048), "{key}");
    }
    assert_eq!(cases[1].get("input"), None);
    assert_eq!(
        json!([cases[2]["input"], cases[2]["expected"], cases[2]["actual"]]),
        json!(["a", "b", "a"])
    );
}

#[test]
fn the_table_fits_the_terminal() {
    needs!("python3");
    let ws = Workspace::adding();
    let names = (0..10)
        .map(|student| format!("homework-three/学生-{}{student}.py", "long-name-".repeat(student)));
    let names: Vec<String> = names.collect();
    names.iter().for_each(|name| _ = ws.write(name, "print('a-long-and-wrong-answer')"));
    for columns in [50, 80] {
        let text =
            ws.judge("--group 1=100").args(&names).env("COLUMNS", columns.to_string()).exits(1);
        let rows: Vec<&str> = text.lines().filter(|line| line.starts_with("WA")).collect();
        assert_eq!(rows.len(), 10);
        assert!(
            rows.iter().all(|row| unicode_width::UnicodeWidthStr::width(*row) <= columns),
            "{text}"
        );
    }
}

#[test]
fn the_command_that_runs_it_again_has_every_flag_that_matters() {
    let ws = Workspace::adding();
    let text = ws
        .hopjudge(
            "judge -c 'echo 6' -t 30 --compile-limit 9 --lines --any-order=deep --csv out.csv -j 1",
        )
        .exits(1);
    let again = "judge -c 'echo 6' -t 30 --compile-limit 9 --lines '--any-order=deep' --case 1\n";
    assert_mentions(&text, &[again]);
}

#[test]
fn verbose_shows_the_cases_that_pass_too() {
    needs!("python3");
    let thinks = "import sys\nprint('thinking', file=sys.stderr)\nprint(5)";
    let text = Workspace::adding().write("a.py", thinks).judge("-v a.py").exits(0);
    assert_mentions(&text, &["output    5", "stderr    thinking"]);
}

#[test]
fn colour_can_be_forced_and_forbidden() {
    needs!("python3");
    let ws = Workspace::adding();
    assert!(ws.judge("sum.py --color always").env("NO_COLOR", "1").exits(0).contains('\x1b'));
    assert!(!ws.judge("sum.py --color never").exits(0).contains('\x1b'));
    assert!(run("jump-game --explain --color always", "[1,0]").exits(0).stdout.contains('\x1b'));
    assert!(run("--color always jump-game --explain", "[1,0]").exits(0).stdout.contains('\x1b'));
}
