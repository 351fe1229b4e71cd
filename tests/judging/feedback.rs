//! What a teacher needs besides the table: feedback, shared points, entries and students' zips.

use serde_json::json;

use super::archives::zip;
use crate::support::*;

const ECHO: &str = "print(input())\n";

/// Two open cases and two secret ones, whose answer is their input.
fn homework() -> Workspace {
    let ws = Workspace::new();
    for (name, text) in [("open/1", "ant"), ("open/2", "bee"), ("shut/1", "cod"), ("shut/2", "doe")]
    {
        ws.case(name, text, text);
    }
    ws
}

#[test]
fn each_case_earns_its_share() {
    needs!("python3");
    let ws = homework();
    ws.write("a.py", replacing("d", "x"));
    let report = ws.judge("a.py --group open=10:each --group '*/1=7:each'").report();
    let run = &report.json["runs"][0];
    assert_eq!([&run["score"], &run["max_score"]], [&json!(13.5), &json!(17)]);
    assert_mentions(&ws.judge("-c cat --group open=10:all").refused(), &[":each"]);
}

#[test]
fn each_student_gets_a_file_with_the_first_failure_of_each_group() {
    needs!("python3");
    let ws = homework();
    ws.write("class/ann/a.py", ECHO).write("class/cy/a.py", "print(");
    ws.write("class/bob/a.py", "print(input().replace('e', '```\\n# <b>'))");
    let command = "class --per-folder --group open=40:each --group shut=60 --feedback class/notes";
    for _ in 0..2 {
        assert_eq!(ws.judge(command).report().json["runs"].as_array().unwrap().len(), 3);
    }
    assert_mentions(&ws.read("class/notes/ann.md"), &["Score: 100 of 100", "4 of 4"]);
    assert_mentions(&ws.read("class/notes/cy.md"), &["could not be built", "SyntaxError"]);
    let parts =
        ["Score: 20 of 100", "in open: case open/2", "in shut: case shut/2", "````text\nb```"];
    assert_mentions(&ws.read("class/notes/bob.md"), &parts);
}

#[test]
fn nothing_of_a_hidden_case_is_told() {
    needs!("python3");
    let ws = homework();
    ws.write("crash.py", "word = input()\nprint(word)\nassert word[0] < 'c', word");
    ws.write(
        "wrong.py",
        "import sys\nword = input()\nprint(word, file=sys.stderr)\nprint(word * 2)",
    );
    ws.write("check.py", comparing("sys.stderr.buffer.write(given)"));
    for flags in ["", "--checker check.py -v"] {
        ws.judge(&format!("crash.py wrong.py --group shut=1 --feedback out --hide shut {flags}"))
            .exits(1);
        for text in ["out/crash.py.md", "out/wrong.py.md"].map(|name| ws.read(name)) {
            assert!(text.contains("shut/1 (hidden)"), "{text}");
            assert!(!text.contains("cod") && !text.contains("doe"), "{text}");
        }
        assert_mentions(&ws.read("out/wrong.py.md"), &["antant"]);
    }
    assert_mentions(&ws.judge("crash.py --feedback out --hide shot").refused(), &["shot"]);
}

#[test]
fn a_packages_secret_cases_are_hidden_unasked() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write("p/problem.yaml", "name: Echo\n");
    for (case, text) in [("sample/1", "ant"), ("secret/1", "cod")] {
        ws.write(format!("p/data/{case}.in"), text).write(format!("p/data/{case}.ans"), text);
    }
    ws.write("loud.py", replacing("o", "x")).judge("loud.py -d p --feedback out").exits(1);
    let text = ws.read("out/loud.py.md");
    assert!(text.contains("is hidden") && !text.contains("cod") && !text.contains("cxd"), "{text}");
}

#[test]
fn feedback_replaces_nothing_else() {
    needs!("python3");
    let ws = homework();
    ws.write("a.py", ECHO).write("out/a.py.md", "mine");
    assert_mentions(
        &ws.judge("a.py --feedback out").refused(),
        &[&format!("out{}a.py.md", std::path::MAIN_SEPARATOR)],
    );
    assert_eq!(ws.read("out/a.py.md"), "mine");
}

#[test]
fn the_entry_is_found_in_any_letter_case() {
    needs!("python3");
    let ws = homework();
    ws.write("class/ann/Main.PY", ECHO).write("class/ann/trial.py", "print(1)");
    ws.write("class/bob/other.py", ECHO);
    let report = ws.judge("class --per-folder --entry main.py --case open/1").report().is("AC CE");
    assert_mentions(report.messages()[1], &["main.py"]);
}

#[test]
fn a_students_zip_is_opened_and_a_broken_one_costs_only_its_row() {
    needs!("python3");
    let ws = homework();
    ws.write("class/ann.zip", zip(&[("work/a.py", ECHO)]));
    ws.write("class/bob/upload.ZIP", zip(&[("a.py", ECHO)])).write("class/bob/notes.txt", "hello");
    ws.write("class/cy.zip", "PK, but cut").write("class/di.zip", zip(&[("../a.py", ECHO)]));
    let report = ws.judge("class --per-folder --case open/1").report().is("AC AC CE CE");
    assert_mentions(report.messages()[2], &["cy.zip", "not a whole zip"]);
    assert_mentions(report.messages()[3], &["outside"]);
}

#[test]
fn an_output_that_would_pass_without_its_prompts_is_told_so() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", "2 3", "Sum: 5");
    for (output, is_hinted) in [
        ("First number: Second? Sum: 5", true),
        ("Enter two numbers\nSum: 5", true),
        ("First number: Sum: 6", false),
    ] {
        let report = ws.write("a.py", printing(output)).judge("a.py").report().is("WA");
        assert_eq!(report.messages()[0].contains("prompts"), is_hinted, "{output}");
    }
}
