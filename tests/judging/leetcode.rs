//! Solutions in LeetCode form, pasted unchanged and called through a driver.

use crate::support::*;

/// Judges `tests/solutions/leetcode/PROBLEM.*`. They must pass `cases` and fail a last case, which
/// repeats the first input with a `wrong` answer.
fn every_language(problem: &str, cases: &[(&str, &str)], wrong: &str) {
    let ws = Workspace::new();
    for (i, (input, answer)) in cases.iter().chain([&(cases[0].0, wrong)]).enumerate() {
        ws.case(&i.to_string(), input, answer);
    }
    let files = ["py", "cpp", "java", "js", "rs"]
        .map(|suffix| sample(&format!("leetcode/{problem}.{suffix}")));
    let names: Vec<_> =
        files.iter().filter(|file| can_run(file)).map(|file| ws.copy(file)).collect();
    if !names.is_empty() {
        let before = files_in(ws.path(""));
        let each = format!("{}WA", "AC ".repeat(cases.len()));
        ws.judge(&format!("{problem} -d test"))
            .args(&names)
            .report()
            .is(&vec![each; names.len()].join(" "));
        assert_eq!(files_in(ws.path("")), before, "something was written beside the sources");
    }
}

#[test]
fn a_list() {
    every_language("jump-game-ii", &[("[2,3,1,1,4]", "2"), ("1\n0\n", "0")], "3");
}

#[test]
fn a_list_and_a_number_with_recursion_50_000_deep() {
    let corridor = format!("50000\n{}0\n0\n", "1 ".repeat(49_999));
    every_language(
        "jump-game-iii",
        &[("start = 2, arr = [3,0,2,1,2]", "false"), (&corridor, "true")],
        "true",
    );
}

#[test]
fn a_board() {
    // The ladder from square 2 to 9 is in the last row; upside down, the game takes two rolls.
    let cases = [("3\n-1 -1 -1\n-1 -1 -1\n-1 9 -1\n", "1"), ("[[1,1,-1],[1,1,1],[-1,1,1]]", "-1")];
    every_language("snakes-and-ladders", &cases, "2");
}

#[test]
fn a_count_and_edges() {
    every_language(
        "game-routes",
        &[("4 5\n1 2\n2 4\n1 3\n3 4\n1 4\n", "3"), ("n = 2, edges = []", "0")],
        "2",
    );
}

#[test]
fn a_string_and_two_numbers() {
    every_language(
        "jump-game-vii",
        &[("011010\n2 3\n", "true"), ("\"01101110\"\n2\n3\n", "false")],
        "false",
    );
}

#[test]
fn a_list_as_the_result_in_either_numbering() {
    let cases = [
        ("5\n2 0 4 3 1\n", "3\n1 2 5\n"),
        ("next = [1,-1,3,2,0]", "[0,1,4]"),
        ("3\n2 3 2\n", "0\n\n"),
    ];
    every_language("mad-city", &cases, "3\n1 2 4\n");
}

/// A workspace with one case that suits `jump-game` (true) or `jump-game-ii` (1), and a solution.
fn one_jump(answer: &str, name: &str, source: &str) -> Workspace {
    let ws = Workspace::new();
    ws.case("1", "[1,0]", answer).write(name, source);
    ws
}

/// Judges each `(file name, source)` on a case with this answer.
#[track_caller]
fn all_get(verdict: &str, problem: &str, answer: &str, solutions: &[(&str, impl AsRef<str>)]) {
    let ws = Workspace::new();
    ws.case("1", "[1,0]", answer);
    let mut names = Vec::new();
    for (name, source) in solutions.iter().filter(|(name, _)| can_run(name)) {
        ws.write(name, source.as_ref());
        names.push(name);
    }
    if !names.is_empty() {
        let report = ws.judge(&format!("{problem} -d test")).args(names).report();
        let others: Vec<_> = report.runs.iter().filter(|run| run.verdict != verdict).collect();
        assert!(others.is_empty(), "not {verdict}: {others:#?}");
    }
}

fn python(method: &str, body: &str) -> String {
    format!("class Solution:\n    def {method}(self, nums):\n        {body}\n")
}

#[test]
fn returning_nothing_or_another_type_than_a_number_is_wa() {
    let solutions = [
        ("none.py", python("jump", "print(1)")),
        ("text.py", python("jump", "return '1'")),
        ("bool.py", python("jump", "return True")),
        ("list.py", python("jump", "return [1]")),
        ("inf.py", python("jump", "return inf")),
        ("none.js", "var jump = function(nums) { console.log(1); };".into()),
        ("text.js", "var jump = function(nums) { return '1'; };".into()),
        ("bool.js", "var jump = function(nums) { return true; };".into()),
        ("list.js", "var jump = function(nums) { return [1]; };".into()),
        (
            "text.java",
            r#"class Solution { public String jump(int[] nums) { return "1"; } }"#.into(),
        ),
        ("void.java", "class Solution { public void jump(int[] nums) {} }".into()),
        (
            "bool.cpp",
            "class Solution { public: bool jump(vector<int>& nums) { return true; } };".into(),
        ),
    ];
    all_get("WA", "jump-game-ii", "1", &solutions);
}

#[test]
fn returning_another_type_than_a_boolean_is_wa() {
    let solutions = [
        ("one.py", python("canJump", "return 1")),
        ("text.py", python("canJump", "return 'true'")),
        ("text.js", "var canJump = function(nums) { return 'true'; };".into()),
        ("void.cpp", "class Solution { public: void canJump(vector<int>& nums) {} };".into()),
        ("unit.rs", "impl Solution { pub fn can_jump(nums: Vec<i32>) {} }".into()),
        (
            "text.rs",
            r#"impl Solution { pub fn can_jump(_: Vec<i32>) -> String { "true".into() } }"#.into(),
        ),
    ];
    all_get("WA", "jump-game", "true", &solutions);
}

#[test]
fn returning_nothing_is_not_an_empty_list() {
    let solutions = [
        ("none.py", python("findSafeCities", "pass")),
        ("null.js", "var findSafeCities = function(next) { return null; };".into()),
        (
            "null.java",
            "class Solution { public int[] findSafeCities(int[] next) { return null; } }".into(),
        ),
    ];
    all_get("WA", "mad-city", "[]", &solutions);
}

#[test]
fn the_many_ways_to_write_one_are_accepted() {
    let solutions = [
        (
            "python2.py",
            "class Solution(object):\n  def jump(self, nums):\n    \"\"\"Not input().\"\"\"\n    return 1",
        ),
        (
            "future.py",
            "from __future__ import annotations\nclass Solution:\n  def jump(self, a: list[int]): return 1",
        ),
        ("bom.py", "\u{feff}class Solution:\r\n\tdef jump(self, nums):\r\n\t\treturn 1\r\n"),
        (
            "tried.py",
            "class Solution:\n  def jump(self, nums): return 1\nprint(Solution().jump([2, 3]))",
        ),
        (
            "modules.py",
            "class Solution:\n  def jump(self, a): return bisect.bisect([0], math.gcd(*a))",
        ),
        (
            "names.py",
            "class Solution:\n  def jump(self, a): return pow(heappop(a), reduce(max, a), 7)",
        ),
        ("arrow.js", "const jump = (nums) => 1 // no final newline"),
        (
            "strict.js",
            "'use strict';\nfunction jump(nums) { return 1; }\nmodule.exports = { jump };",
        ),
        (
            "heap.js",
            "var jump = function(nums) { const q = new MinPriorityQueue(); q.enqueue(1); return q.size(); };",
        ),
        (
            "public.java",
            "package leet;\nimport java.util.*;\npublic class Solution { int jump(int[] a) { return 1; } }",
        ),
        (
            "own-pair.java",
            "class Pair { int one = 1; }\nclass Solution { int jump(int[] a) { return new Pair().one; } }",
        ),
        (
            "struct.rs",
            "pub struct Solution;\nimpl Solution { pub fn jump(_: Vec<i32>) -> i32 { 1 } }",
        ),
    ];
    all_get("AC", "jump-game-ii", "1", &solutions);
}

#[test]
fn a_variable_named_like_a_reader_is_no_entry_point() {
    let solutions = [
        ("input.py", "class Solution:\n  def jump(self, input): return input[0]"),
        (
            "stdin.py",
            "class Solution:\n  def jump(self, nums):\n    stdin = nums\n    return stdin[0]",
        ),
    ];
    all_get("AC", "jump-game-ii", "1", &solutions);
}

#[test]
fn javascript_has_lodash() {
    all_get("AC", "jump-game-ii", "1", &[("a.js", "var jump = nums => _.max(nums);")]);
}

#[test]
fn javascript_may_import_what_leetcode_supplies() {
    let solutions = [
        (
            "require.js",
            "const { Queue } = require('@datastructures-js/queue');\nvar jump = a => new Queue(a).pop();",
        ),
        (
            "default.js",
            "import _, { min as least } from 'lodash'\nexport const jump = a => _.max(a) + least(a);",
        ),
        (
            "star.js",
            "import * as util from \"node:util\";\nvar jump = a => util.format('%d', a[0]).length;",
        ),
        (
            "comment.js",
            "/*\nimport nothing\n*/\nvar jump = a => { with (Math) return max(...a); };",
        ),
    ];
    all_get("AC", "jump-game-ii", "1", &solutions);
    let lacking = "const { Trie } = require('@datastructures-js/trie');\nvar jump = a => 1;";
    all_get("JE", "jump-game-ii", "1", &[("a.js", lacking)]);
}

#[test]
fn javascript_queues_can_start_with_values() {
    let solutions = [
        "new MaxPriorityQueue(null, a).front()",
        "MinPriorityQueue.fromArray(a).back()",
        "PriorityQueue.fromArray(a, (x, y) => y - x).pop()",
        "Queue.fromArray(a).clone().dequeue()",
    ];
    for solution in solutions {
        all_get("AC", "jump-game-ii", "1", &[("a.js", format!("var jump = a => {solution};"))]);
    }
}

#[test]
fn messages_point_at_the_solutions_own_line() {
    for (name, source, verdict, place) in [
        (
            "a.cpp",
            "class Solution {\npublic:\n  int jump(vector<int>& a) { return oops; }\n};",
            "CE",
            "a.cpp:3",
        ),
        ("a.java", "class Solution {\n\n  int jump(int[] a) { return oops; }\n}", "CE", "a.java:3"),
        ("a.java", "class Solution {\n\n  int jump(int[] a) { return a[9]; }\n}", "RE", ".java:3"),
        (
            "a.rs",
            "impl Solution {\n\n  pub fn jump(a: Vec<i32>) -> i32 { oops }\n}",
            "CE",
            "a.rs:3",
        ),
        (
            "a.rs",
            "impl Solution {\n\n  pub fn jump(a: Vec<i32>) -> i32 { a[9] }\n}",
            "RE",
            "a.rs:3",
        ),
        ("a.py", "class Solution:\n  def jump(self, a):\n    return = 1\n", "CE", "a.py\", line 3"),
        (
            "a.py",
            "class Solution:\n  def jump(self, a):\n    return a[9]\n",
            "RE",
            "a.py\", line 3",
        ),
        ("a.js", "var jump = function(a) {\n\n  return = 1;\n};", "CE", "a.js:3"),
        ("a.js", "var jump = function(a) {\n\n  return a[9].length;\n};", "RE", "a.js:3"),
        ("a.js", "import {\n  max } from 'lodash';\nvar jump = a => a[9].length;", "RE", "a.js:3"),
    ] {
        if can_run(name) {
            let text = one_jump("1", name, source).judge("jump-game-ii -d test").arg(name).exits(1);
            assert_mentions(&text, &[verdict, place]);
            assert_fits_one_screen(&text);
        }
    }
}

#[test]
fn a_solution_to_another_problem_is_told_which_method_is_wanted() {
    for (name, source) in [
        ("a.py", "class Solution:\n  def jump(self, a): return 1"),
        ("a.js", "var jump = function(a) { return 1; };"),
        ("a.java", "class Solution { public int jump(int[] a) { return 1; } }"),
    ] {
        if can_run(name) {
            let text = one_jump("true", name, source).judge("jump-game -d test").arg(name).says(1);
            assert_mentions(&text, &["canJump"]);
        }
    }
}

#[test]
fn a_case_that_holds_no_values_is_not_the_functions_fault() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", "2 numbers\n1 0\n", "1").write("a.py", python("jump", "return 1"));
    assert_mentions(ws.judge("a.py").report().is("JE").messages()[0], &["1.in:1"]);
}

#[test]
fn a_driver_takes_the_bundled_fixtures() {
    needs!("g++");
    Workspace::new().judge("mad-city").arg(sample("leetcode/mad-city.cpp")).exits(0);
}

#[test]
fn reading_stdin_inside_a_template_is_an_entry_point() {
    // The function is right, but the program prints something else.
    let sources = [
        ("a.js", "var jump = () => 1;\nconsole.log(`${require('fs').readFileSync(0).length}`);"),
        ("a.py", "class Solution:\n  def jump(self, a): return 1\nprint(f'{len(open(0).read())}')"),
    ];
    all_get("WA", "jump-game-ii", "1", &sources);
}

#[test]
fn leftovers_of_a_template_are_no_entry_point() {
    let python = "class Solution:\n  def jump(self, a: List[int]): return 1\n";
    let cpp = "struct Solution { int jump(vector<int>&) { return 1; } };\n#ifdef LOCAL\nint main() {}\n#endif\n";
    let sources = [
        (
            "a.py",
            &*format!(
                "{python}__import__('atexit').register(lambda: open('time.txt', 'w').write('0'))"
            ),
        ),
        ("b.py", &*format!("import sys\ninput = sys.stdin.readline\n{python}")),
        ("a.cpp", cpp),
    ];
    all_get("AC", "jump-game-ii", "1", &sources);
}

#[test]
fn a_solution_class_that_is_run_as_a_program_is_told_so() {
    if can_run("a.py") {
        let ws = Workspace::new();
        ws.write("a.py", "class Solution:\n  def jump(self, a): return 1\nprint(input())");
        assert_mentions(&ws.judge("jump-game-ii a.py --case sample-1").exits(1), &["entry point"]);
    }
}
