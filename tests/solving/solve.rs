//! Several files and cases, `--format`, `--json`, and input that can be read two ways.

use serde_json::json;

use crate::support::{each, folder, run, run_in};

#[test]
fn files_are_answered_in_order_each_in_its_own_style() {
    let dir = folder(&[("plain", "2\n0 2\n"), ("lists", "[1,-1]\n[0]\n")]);
    run_in(&dir, "mad-city lists - plain", "[-1]").answers("[0,1]\n[]\n[0]\n1\n1\n");
    run_in(&dir, "mad-city plain plain", "[-1]").answers("1\n1\n1\n1\n");
}

#[test]
fn answers_before_a_bad_file_stay_printed() {
    let dir = folder(&[("good", "[1,1,1]"), ("bad", "[1,x]")]);
    run_in(&dir, "jump-game-ii good bad", "").exits(2).prints("2\n").says(&["bad:1:4:"]);
    run_in(&dir, "jump-game-ii good absent", "").exits(2).prints("2\n").says(&["absent"]);
}

#[test]
fn answers_before_a_bad_case_stay_printed() {
    let rows = [
        ("jump-game-ii", "[1,1]\n[0]\n[1,x]\n", "1\n0\n", "stdin:3:4:"),
        ("jump-game-iii", "[0]\n0\n[1,0]\n", "true\n", "start"),
        ("game-routes", "2\n[[1,2]]\n2\n[[1,2],[2,1]]\n", "1\n", "cycle"),
        ("game-on-leaves", "2\n2 1\n1 2\n2 1\n1 9\n", "Ayush\n", "stdin:5:3:"),
        ("game-on-leaves", "2\n2 1\n1 2\n", "Ayush\n", "stdin:"),
    ];
    each(rows, |(problem, input, earlier, word)| {
        run(problem, input).exits(2).prints(earlier).says(&[word]);
    });
}

#[test]
fn cases_beyond_the_declared_number_are_an_error() {
    run("game-on-leaves", "1\n2 1\n1 2\n2 1\n1 2\n").exits(2).says(&["stdin:4:1:"]);
}

#[test]
fn plain_input_may_break_its_lines_anywhere() {
    let rows = [
        ("jump-game-ii", "5\n2\n3\n1\n1\n4\n", "2\n"),
        ("jump-game-iii", "3 1 2 0 2", "true\n"),
        ("jump-game-v", "3\n3 2 1\n1\n", "3\n"),
        ("jump-game-vi", "3\n-1 -2 -3\n2\n", "-4\n"),
        ("jump-game-vii", "011010\n2 3\n", "true\n"),
        ("jump-game-vii", "01101110 2 3", "false\n"),
        ("snakes-and-ladders", "2 -1 -1 -1 3", "1\n"),
        ("game-routes", "3 3 1 2 2 3 1 3", "2\n"),
        ("game-routes", "3\n3\n1\n2 2\n3 1\n3", "2\n"),
        ("mad-city-escape", "1 3 2 1 2 1 3 2 1 3", "YES\n"),
    ];
    each(rows, |(problem, input, answer)| {
        run(problem, input).answers(answer);
    });
}

#[test]
fn format_overrides_detection() {
    run("jump-game --format plain", "2\n1 0\n").answers("true\n");
    run("jump-game --format leetcode", "[0,1]").answers("false\n");
    run("jump-game --format plain", "[0,1]").refuses().says(&["stdin:1:1:"]);
    run("game-routes --format leetcode", "2 1\n1 2\n").refuses().says(&["stdin:1:"]);
}

#[test]
fn one_line_with_two_readings_warns_with_both() {
    run("jump-game", "3 0 1 1\n").answers("false\n").says(&["warning", "false", "true"]);
    run("jump-game-ii", "3 0 1 1").answers("-1\n").says(&["warning", "-1"]);
    let as_json = run("jump-game --json", "3 0 1 1").exits(0).says(&["false", "true"]);
    assert_eq!(as_json.json()["answer"], false);
    let dir = folder(&[("line", "3 0 1 1\n")]);
    run_in(&dir, "jump-game line", "").answers("false\n").says(&["false", "true"]);
}

#[test]
fn one_reading_needs_no_warning() {
    run("jump-game", "3 1 1 1").answers("true\n").quietly();
    run("jump-game", "3\n0 1 1").answers("false\n").quietly();
    run("jump-game", "3,0,1,1").answers("true\n").quietly();
    run("jump-game --format plain", "3 0 1 1").answers("false\n").quietly();
}

#[test]
fn json_is_one_object_per_case() {
    run("jump-game-ii --json", "[2,3,1,1,4]\n[0,1]\n").answers(
        "{\"version\":1,\"problem\":\"jump-game-ii\",\"answer\":2}\n\
         {\"version\":1,\"problem\":\"jump-game-ii\",\"answer\":-1}\n",
    );
    run("game-on-leaves --json", "2\n1 1\n3 1\n1 2\n1 3\n").answers(
        "{\"version\":1,\"problem\":\"game-on-leaves\",\"answer\":\"Ayush\"}\n\
         {\"version\":1,\"problem\":\"game-on-leaves\",\"answer\":\"Ashish\"}\n",
    );
}

#[test]
fn json_answers_have_their_natural_type() {
    let rows = [
        ("jump-game", "[0,1]", json!(false)),
        ("jump-game-vi", "[-5]\n1", json!(-5)),
        ("mad-city", "5\n2 0 4 3 1\n", json!([1, 2, 5])),
        ("mad-city", "[1,-1,3,2,0]", json!([0, 1, 4])),
        ("mad-city", "[0]", json!([])),
        ("mad-city-escape", "1\n3 1 2\n1 2\n2 3\n3 1\n", json!("YES")),
        ("planets-cycles", "1\n1\n", json!([1])),
        ("course-schedule", "3 2\n3 1\n1 2\n", json!([3, 1, 2])),
        ("course-schedule", "2 2\n1 2\n2 1\n", json!("IMPOSSIBLE")),
        ("longest-flight-route", "3 3\n1 3\n1 2\n2 3\n", json!([1, 2, 3])),
        ("permutation-game", "2\n1 2\n", json!("AB")),
    ];
    each(rows, |(problem, input, answer)| {
        let printed = run(&format!("{problem} --json"), input).exits(0).json();
        assert_eq!(printed, json!({"version": 1, "problem": problem, "answer": answer}));
    });
}

#[test]
fn json_names_the_file_that_each_answer_is_from() {
    let dir = folder(&[("a.txt", "[0]")]);
    run_in(&dir, "jump-game --json a.txt -", "[0,0]").answers(
        "{\"version\":1,\"problem\":\"jump-game\",\"answer\":true,\"source\":\"a.txt\"}\n\
         {\"version\":1,\"problem\":\"jump-game\",\"answer\":false,\"source\":\"stdin\"}\n",
    );
}
