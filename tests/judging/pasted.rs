//! Fixtures in one file: Competitive Companion, cph, and text copied from LeetCode.

use serde_json::json;

use crate::support::*;

#[test]
fn companion_and_cph_files_hold_cases() {
    needs!("python3");
    let tests = json!([
        {"id": 1, "input": "2 3\n", "output": "5\n"},
        {"id": 2, "input": "1 1\n", "output": "3\n"},
    ]);
    let problem =
        json!({"name": "A + B", "interactive": false, "input": {"type": "stdin"}, "tests": tests});
    let ws = Workspace::adding();
    for name in ["problem.json", ".cph/.a.cpp_0f3a.prob"] {
        ws.write(name, problem.to_string()).judge("sum.py -d").arg(name).report().is("AC WA");
    }
    ws.write("wide.json", utf16(&problem.to_string(), u16::to_le_bytes));
    ws.judge("sum.py -d wide.json").report().is("AC WA");
}

#[test]
fn a_companion_time_limit_is_the_default() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write(
        "a.json",
        json!({"timeLimit": 100, "tests": [{"input": "", "output": "5"}]}).to_string(),
    );
    ws.write("slow.py", sleeping(2.5, "print(5)"));
    // 100 ms allows 1.2 s of wall time, and the usual 2 s allow 5.
    ws.hopjudge("judge slow.py -d a.json").report().is("TLE");
    ws.hopjudge("judge slow.py -d a.json -t 30").report().is("AC");
}

#[test]
fn a_companion_memory_limit_is_the_default() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write(
        "a.json",
        json!({"memoryLimit": 64, "tests": [{"input": "", "output": "5"}]}).to_string(),
    );
    ws.write("a.py", "hoard = b'x' * (100 << 20)\nprint(5)");
    ws.judge("a.py -d a.json").report().is("MLE");
    ws.judge("a.py -d a.json -m 256").report().is("AC");
}

#[test]
fn a_companion_problem_that_runs_differently_gets_a_warning() {
    needs!("python3");
    let ws = Workspace::adding();
    for (key, value, warning) in [
        ("interactive", json!(true), Some("interactive")),
        ("input", json!({"type": "regex", "pattern": "cow.*"}), Some("files")),
        ("interactive", json!(false), None),
        ("input", json!({"type": "stdin"}), None),
    ] {
        ws.write(
            "a.json",
            json!({key: value, "tests": [{"input": "2 3\n", "output": "5\n"}]}).to_string(),
        );
        let stderr = ws.judge("sum.py -d a.json").report().is("AC").stderr;
        match warning {
            Some(word) => assert_mentions(&stderr, &["warning", "a.json", word]),
            None => assert_eq!(stderr, ""),
        }
    }
}

#[test]
fn a_broken_companion_file_is_refused_by_name() {
    needs!("python3");
    let ws = Workspace::adding();
    for text in
        [r#"{"tests": []}"#, r#"{"tests": [{"input": "2 3""#, r#"{"tests": [{"input": "2 3"}]}"#]
    {
        assert_mentions(&ws.write("a.json", text).judge("sum.py -d a.json").refused(), &["a.json"]);
    }
}

/// Demands that `text` holds two cases of `jump-game-ii`, with the answers 2 and then 0.
#[track_caller]
fn holds_two_cases(text: &str) {
    let ws = Workspace::new();
    ws.write("pasted.txt", text).judge("jump-game-ii -d pasted.txt").report().is("AC AC");
    ws.judge("jump-game-ii -d pasted.txt -c 'echo 2'").report().is("AC WA");
    // The pasted answer counts, even where it is wrong.
    ws.write("pasted.txt", text.replace('0', "7"))
        .judge("jump-game-ii -d pasted.txt")
        .report()
        .is("AC WA");
}

#[test]
fn a_statements_examples() {
    holds_two_cases(
        "Example 1:\n\nInput: nums = [2,3,1,1,4]\nOutput: 2\nExplanation: Jump 1 step,\n\
         then 3 steps.\n\n\
         Example 2:\n\nInput: nums = [8]\nOutput: 0\n\nConstraints:\n\n1 <= nums.length <= 99\n",
    );
}

#[test]
fn examples_in_chinese_in_markdown_and_in_comments() {
    holds_two_cases(
        "输入：nums = [2,3,1,1,4]\n输出：2\n解释：先到下标 1。\n输入：nums = [8]\n输出：0\n",
    );
    holds_two_cases(
        "**Input:** nums = \\[2,3,1,1,4\\]\n**Output:** 2\n\n\
         **Input:** nums = \\[8\\]\n**Output:** 0",
    );
    holds_two_cases(
        "// Input: nums = [2,3,1,1,4]\r\n// Output: 2\r\n// Input: nums = [8]\r\n// Output: 0\r\n",
    );
}

#[test]
fn a_leetgo_file() {
    holds_two_cases("input:\n[2,3,1,1,4]\noutput:\n2\n\ninput:\n[8]\noutput:\n0\n");
}

#[test]
fn a_result_panel_has_its_answer_under_expected() {
    holds_two_cases(
        "Input\nnums =\n[2,3,1,1,4]\n\nUse Testcase\nOutput\n3\nExpected\n2\n\
         Input\nnums =\n[8]\nStdout\nat 5\nOutput\n1\nExpected\n0\n",
    );
}

#[test]
fn leetcode_style_reaches_a_program_in_the_plain_layout() {
    needs!("python3");
    for (problem, input, answer, plain_input, plain_answer) in [
        ("jump-game-iii", "start = 2, arr = [3,0,2,1,2]", "false", "5\n3 0 2 1 2\n2\n", "false"),
        (
            "jump-game-vii",
            "s = \"011010\", minJump = 2, maxJump = 3",
            "true",
            "011010\n2 3\n",
            "true",
        ),
        ("snakes-and-ladders", "[[-1,-1],[-1,3]]", "1", "2\n-1 -1\n-1 3\n", "1"),
        ("game-routes", "n = 3, edges = [[1,2],[2,3]]", "1", "3 2\n1 2\n2 3\n", "1"),
        ("mad-city", "next = [1,-1,3,2,0]", "[0, 1, 4]", "5\n2 0 4 3 1\n", "3\n1 2 5"),
        ("mad-city", "next = [0]", "[]", "1\n1\n", "0"),
    ] {
        let ws = Workspace::new();
        ws.case("1", input, answer)
            .write("pasted.txt", format!("Input: {input}\nOutput: {answer}\n"));
        let keeps = format!("open({:?}, 'ab').write(sys.stdin.buffer.read())", ws.path("seen"));
        ws.write("a.py", format!("{}\n{keeps}", printing(plain_answer)));
        ws.judge(&format!("{problem} a.py -d test -d pasted.txt -j 1")).report().is("AC AC");
        assert_eq!(ws.read("seen"), plain_input.repeat(2));
    }
}

#[test]
fn a_built_in_solver_takes_either_style_and_compares_values() {
    let ws = Workspace::new();
    ws.case("1", "[1,-1,3,2,0]", "[ 0, 1, 4 ]")
        .case("2", "5\n2 0 4 3 1", "3 1 2 5")
        .case("3", "[-1]", "[]");
    ws.judge("mad-city -d test").report().is("AC AC WA");
}

#[test]
fn a_mistake_in_pasted_text_is_refused_with_its_line() {
    let ws = Workspace::new();
    ws.write("pasted.txt", "Input: nums = [1,0]\nOutput: 1\n\nInput: nums = [1,x]\nOutput: 1\n");
    assert_mentions(
        &ws.judge("jump-game-ii -d pasted.txt -c 'echo 1'").refused(),
        &["pasted.txt:4"],
    );
}

#[test]
fn an_answer_that_is_no_value_is_not_the_solutions_fault() {
    let ws = Workspace::new();
    ws.case("1", "[1,0]", "maybe").judge("jump-game -d test -c 'echo true'").assert().code(2);
}

#[test]
fn answers_to_several_cases_in_a_row_pair_up_in_order() {
    let ws = Workspace::new();
    // The last stated answer is wrong on purpose, so that it cannot have come from the solver.
    ws.write(
        "panel.txt",
        "Your input\n[2,0]\n[0,1]\n[0,2]\nOutput\nfalse\nfalse\nfalse\nExpected\ntrue\nfalse\n\
         true\n",
    );
    ws.judge("jump-game -d panel.txt -c 'hopjudge jump-game'").report().is("AC AC WA");
    ws.write("short.txt", "[2,0]\n[0,1]\nOutput: true\n");
    assert_mentions(
        &ws.judge("jump-game -d short.txt -c 'exit 0'").refused(),
        &["2 cases", "1 answer"],
    );
}

#[test]
fn the_answer_to_a_case_inside_prose_goes_to_no_other() {
    let ws = Workspace::new();
    ws.write("a.txt", "Input: nums = [2,0]\nExplanation: easy\n\nnums = [0,1]\nOutput: false\n");
    let report = ws.judge("jump-game -d a.txt -c 'echo true'").report().is("AC");
    assert_mentions(&report.stderr, &["a.txt:4:1"]);
}

#[test]
fn a_companion_problem_whose_input_is_downloaded_runs_on_stdin_and_stdout() {
    needs!("python3");
    let ws = Workspace::adding();
    let problem = json!({
        "input": {"type": "regex", "pattern": "sum_.*input[.]txt"},
        "output": {"type": "file", "fileName": "sum_output.txt"},
        "tests": [{"input": "2 3\n", "output": "5\n"}],
    });
    ws.write("a.json", problem.to_string()).judge("sum.py -d a.json").report().is("AC");
}
