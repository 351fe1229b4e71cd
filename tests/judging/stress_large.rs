//! `stress` at full size, and what its result says of what was tested.

use serde_json::{Value, json};

use crate::support::*;

const LIST: &str = "n\na[1..n]\n\n1 <= n <= 20000\n-10^9 <= a[i] <= 10^9\n";
const READS_LIST: &str = "input()\na = list(map(int, input().split()))\n";

fn statement(story: &str, output: &str) -> String {
    format!(
        "{story}\n\nExample 1:\nInput: nums = [1,4]\nOutput: {output}\n\nConstraints:\n\
         1 <= nums.length <= 50\n0 <= nums[i] <= 1000\n"
    )
}

fn function(body: &str) -> String {
    format!("class Solution:\n    best = 0\n    def f(self, nums):\n        {body}\n")
}

fn stress(ws: &Workspace, arguments: &str) -> Finished {
    ws.hopjudge(&format!("stress {arguments} -t 30")).finish(b"")
}

fn result(ws: &Workspace, arguments: &str, status: i32) -> Value {
    stress(ws, &format!("{arguments} --json")).exits(status).json()
}

#[test]
fn a_bug_that_needs_a_pattern_is_found_and_described() {
    needs!("python3");
    let ws = Workspace::new();
    let needs_both = "assert a.count(0) < 9000 or not set(a) > set(range(9000))";
    ws.write("spec", LIST).write("a.py", format!("{READS_LIST}{needs_both}\n"));
    let finished = stress(&ws, "a.py --spec spec --runs 300 --shrink-time 0").exits(1);
    let pattern = "n = 20,000; a[i]: 10,001 times 0, then 1 to 9,999";
    assert_mentions(&finished.says(&["--save"]).stdout, &["RE", pattern]);
}

#[test]
fn colliding_keys_are_tried_only_on_request() {
    needs!("python3");
    let ws = Workspace::new();
    let collides = "assert len({x for x in a if x % 10273 == 0}) < 5000";
    ws.write("spec", LIST).write("a.py", format!("{READS_LIST}{collides}\n"));
    result(&ws, "a.py --spec spec --runs 40 --shrink-time 0", 0);
    result(&ws, "a.py --spec spec --runs 40 --shrink-time 0 --anti-hash", 1);
}

#[test]
fn the_result_says_what_was_compared_and_what_was_slowest() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write("spec", LIST).write("first.py", "print(input())");
    let compared = result(&ws, "first.py --spec spec --reference first.py --runs 30", 0);
    assert!((20..=30).contains(&compared["compared"].as_u64().unwrap()), "{compared}");
    assert_eq!(compared["largest_compared"], 20000);
    assert!(compared["slowest"]["cpu_ms"].is_number() && compared["slowest"]["size"].is_u64());
    assert_eq!(json!([compared["undecided"], compared["keeps_state"]]), json!([null, false]));

    let alone = result(&ws, "first.py --spec spec --runs 30", 0);
    let said =
        [&alone["compared"], &alone["largest_compared"], &alone["slowest"]["reference_cpu_ms"]];
    assert_eq!(json!(said), json!([0, null, null]));
    let report = stress(&ws, "first.py --spec spec --runs 30").exits(0).stdout;
    assert!(report.starts_with("No answer was checked"), "{report}");
}

/// It waits on its own CPU clock, so its times are the same on any machine.
#[test]
fn time_that_grows_faster_than_the_references_gets_a_warning() {
    needs!("python3");
    let ws = Workspace::new();
    let square = "import time\nend = time.process_time() + int(input()) ** 2 / 1e9\n\
        while time.process_time() < end: pass\nprint(0)\n";
    ws.write("spec", LIST).write("square.py", square).write("zero.py", "print(0)");
    let finished = stress(&ws, "square.py --spec spec --reference zero.py --runs 6 -j 1 --json");
    let slowest = &finished.exits(0).says(&["clearly faster"]).json()["slowest"];
    assert!((1.6..3.0).contains(&slowest["growth"].as_f64().unwrap()), "{slowest}");
}

#[test]
fn differing_answers_are_undecided_unless_only_one_says_that_there_is_none() {
    needs!("python3");
    let ws = Workspace::new();
    let story = "Return a list of one even value of nums. If there are multiple answers, return any \
        of them. If it is impossible, return an empty array.";
    ws.write("st.txt", statement(story, "[4]"))
        .write("first.py", function("return [x for x in nums if x % 2 == 0][:1]"))
        .write("last.py", function("return [x for x in nums if x % 2 == 0][-1:]"))
        .write("always.py", function("return ([x for x in nums if x % 2 == 0] or nums)[:1]"));
    let undecided =
        &result(&ws, "last.py -d st.txt --reference first.py --runs 200", 0)["undecided"];
    assert_eq!(*undecided, json!({"input": "[0,2]\n", "expected": "[0]\n", "actual": "[2]\n"}));
    let found = result(&ws, "always.py -d st.txt --reference first.py --runs 200", 1);
    assert_eq!(json!([found["input"], found["expected"]]), json!(["[1]\n", "[]\n"]));

    ws.case("odd", "[3]\n", "[]\n");
    assert_eq!(result(&ws, "always.py --spec st.txt -d test --runs 1", 1)["verdict"], "WA");
}

#[test]
fn state_that_survives_a_call_gets_a_warning_with_the_calls() {
    needs!("python3");
    let ws = Workspace::new();
    let examples =
        statement("Return the largest value.", "4\n\nExample 2:\nInput: nums = [2]\nOutput: 2");
    ws.write("st.txt", examples)
        .write("good.py", function("return max(nums)"))
        .write("leaks.py", function("Solution.best = max(self.best, *nums); return self.best"));
    for reference in ["--reference good.py", ""] {
        let finished = stress(&ws, &format!("leaks.py -d st.txt {reference} --runs 80 --json"));
        let result = finished.exits(0).says(&["keeps state", "call 1: [", "call 2: ["]).json();
        assert_eq!(json!([result["keeps_state"], result["found"]]), json!([true, false]));
    }
    let clean = result(&ws, "good.py -d st.txt --reference leaks.py --runs 80", 0);
    assert_eq!(clean["keeps_state"], false);
}

#[test]
fn the_duration_ends_a_batch_that_would_never_end() {
    needs!("python3");
    let ws = Workspace::new();
    // Each call but the first of a process would outlast the test's own deadline.
    ws.write("st.txt", statement("Return the largest value.", "4"))
        .write("good.py", function("return max(nums)"))
        .write(
            "nap.py",
            function("__import__('time').sleep(self.best); Solution.best = 999; return max(nums)"),
        );
    ws.hopjudge("stress nap.py -d st.txt --reference good.py --duration 1 -t 4000").exits(0);
}

#[test]
fn every_run_of_a_python_program_is_a_fresh_one() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write("spec", "n\n\n1 <= n <= 9\n").write("copy.py", COPY);
    for (code, status) in [
        ("import math\nmath.seen = getattr(math, 'seen', 0) + int(input())\nprint(math.seen)", 0),
        ("import os\nprint(0 if os.listdir() else input())\nopen('left', 'w')", 0),
        ("import threading\nthreading.Timer(0.001, lambda: print(input())).start()", 0),
        ("out = open(1, 'wb')\nout.write(open(0, 'rb').read())", 0),
        ("import atexit\nn = input()\nprint(n)\nif n == '7': atexit.register(print, 'more')", 1),
        ("n = input()\nprint(n)\nexit(n == '7')", 1),
    ] {
        let result = result(
            ws.write("a.py", code),
            "a.py --spec spec --reference copy.py --runs 60",
            status,
        );
        assert!(status == 1 || result["compared"] == 60, "{code}: {result}");
    }
}
