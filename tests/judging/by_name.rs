//! A checker or a reference that is a Python function.

use crate::support::*;

const LIST: &str = "n\na[1..n]\n\n1 <= n <= 9\n1 <= a[i] <= 9\n";
const TESTS: &str = "t\nrepeat t:\n  n\n  a[1..n]\n\n1 <= t <= 5\n1 <= n <= 5\n1 <= a[i] <= 9\n";

const PEAK: &str = "Return the index of a greatest value. If there are several, return any of them.

Example 1:

Input: nums = [3,1,3], base = 0
Output: 0

Constraints:

1 <= nums.length <= 8
0 <= nums[i] <= 3
0 <= base <= 0
";

/// With the spec of a list, a case, and a right and a wrong program for its sum.
fn summing() -> Workspace {
    let ws = Workspace::new();
    ws.write("spec", LIST)
        .case("1", "2\n1 2\n", "3\n")
        .write("bare/1.in", "2\n1 2\n")
        .write("good.py", "input()\nprint(sum(map(int, input().split())))\n")
        .write("bad.py", "print(0)\n")
        .write("brute.py", "def solve(a):\n    return sum(a)\n")
        .write("check.py", "def check(a, output):\n    return output.int() == sum(a)\n");
    ws
}

#[test]
fn a_function_gets_the_specs_values_in_every_command() {
    needs!("python3");
    let ws = summing();
    for helper in ["--checker check.py", "--reference brute.py"] {
        ws.judge(&format!("bad.py good.py -d bare --spec spec {helper}")).report().is("WA AC");
        ws.hopjudge(&format!("run good.py bare/1.in --spec spec {helper}")).exits(0);
        ws.hopjudge(&format!("run bad.py bare/1.in --spec spec {helper}")).exits(1);
        let stress = |solution: &str| {
            let command = format!("stress {solution} --spec spec {helper} --runs 60 -t 30 --json");
            ws.hopjudge(&command).finish(b"")
        };
        assert_eq!(stress("good.py").exits(0).json()["compared"], 60);
        assert_eq!(stress("bad.py").exits(1).json()["input"], "1\n1\n");
    }
}

#[test]
fn a_helper_that_cannot_work_blames_no_solution() {
    needs!("python3");
    let ws = summing();
    ws.write("typo.py", "import sys\n\nsys.exit(int(opne(sys.argv[2]).read()) < 0)\n")
        .write("unknown.py", "def check(nums, output): pass\ndef solve(nums): return 0\n")
        .write("blind.py", "def check(a): pass\n")
        .write("compares.py", "def check(output, expected): return output.int() == expected.int()")
        .write("prints.py", "def solve(a): print(sum(a))\n")
        .write("slip.py", "def solve(a): return summ(a)\n")
        .write("lacks.py", "import no_such_module\ndef check(output): pass\n");
    let rows = [
        ("judge bad.py --checker check.py", "give --spec"),
        ("stress good.py --spec spec --checker typo.py", "crashed"),
        ("judge good.py --spec spec --checker unknown.py", "names are n, a"),
        ("stress good.py --spec spec --reference unknown.py", "names are n, a"),
        ("judge good.py --spec spec --checker blind.py", "does not take `output`"),
        ("judge good.py -d bare --checker compares.py", "--reference"),
        ("stress good.py --spec spec --checker compares.py", "--reference"),
        ("stress good.py --spec spec --reference prints.py", "returned None"),
        ("stress good.py --spec spec --reference slip.py", "slip.py:1"),
        ("judge good.py --checker lacks.py", "no_such_module"),
    ];
    each(rows, |(command, words)| assert_mentions(&ws.hopjudge(command).says(2), &[words]));
}

#[test]
fn a_file_that_runs_code_of_its_own_stays_a_program_with_a_warning() {
    needs!("python3");
    let ws = summing();
    ws.write("loud.py", ws.read("check.py") + "print('loaded')\n");
    let report = ws.judge("good.py --spec spec --checker loud.py").report().is("AC");
    assert_mentions(&report.stderr, &["loud.py runs code of its own"]);
    let report = ws.judge("good.py --spec spec --checker check.py").report().is("AC");
    assert_eq!(report.stderr, "");
}

#[test]
fn a_check_rejects_by_its_result_an_assertion_or_a_token() {
    needs!("python3");
    let ws = summing();
    let rows = [
        ("output.int()", "4", "AC", "AC", ""),
        ("output.int()", "", "WA", "WA", "expected an integer, found the end"),
        ("output.int()", "1_0", "WA", "WA", "found `1_0`"),
        ("output.int()", "3 4", "WA", "WA", "token 2: expected the end"),
        ("output.float()", "nan", "WA", "WA", "expected a number"),
        ("assert output.ints(1) == [3], 'not three'", "4", "WA", "WA", "not three"),
        ("assert output.word() == '3'", "4", "WA", "WA", "own.py:2"),
        ("a[output.int() - 3]", "9", "WA", "JE", "IndexError"),
        ("output.int() == 3 or prnit()", "4", "JE", "JE", "NameError"),
        ("return output.int() == 4", "5", "JE", "WA", "also rejects"),
        ("return output.word()", "3", "JE", "JE", "not True, False or nothing"),
    ];
    each(rows, |(body, printed, with_answer, without, words)| {
        ws.write("own.py", format!("def check(a, output):\n    {body}\n"));
        ws.write("says.py", format!("print({printed:?})"));
        let command = "says.py --spec spec --checker own.py";
        assert_mentions(&ws.judge(command).finish(b"").stdout, &[with_answer, words]);
        ws.judge(&format!("{command} -d bare")).report().is(without);
    });
}

#[test]
fn each_test_gets_a_call_of_its_own() {
    needs!("python3");
    let ws = summing();
    // It reads only the start of each test's answer.
    let check = "def check(n, a, output, expected):\n    \
                 assert output.int() == expected.int()\n    \
                 return sorted(output.ints(n)) == sorted(a)\n";
    ws.write("spec", TESTS)
        .write("bare/1.in", "2\n2\n1 2\n3\n4 5 6\n")
        .write("check.py", check)
        .write("brute.py", "def solve(a):\n    return [[sum(a)], a]\n");
    let judge = |printed: &str| {
        let helpers = "--checker check.py --reference brute.py";
        ws.judge(&format!("-c 'echo {printed}' -d bare --spec spec {helpers}"))
    };
    judge("3 2 1 15 6 5 4").exits(0);
    assert_mentions(&judge("3 2 1 15 6 5 5").exits(1), &["test 2 of 2"]);
    ws.write("exact.py", printing("3\n1 2\n15\n4 5 6\n"))
        .judge("exact.py -d bare --spec spec --reference brute.py --exact")
        .exits(0);
}

#[test]
fn repeats_grids_words_and_choices_become_lists() {
    needs!("python3");
    let ws = summing();
    let spec = "n x\nrepeat n: g[1..2]\nrepeat n: s\nrepeat k to the end:\n  one of:\n    \
                1 p\n    \"?\" p q\n\n1 <= n, k <= 5\n0.0 <= x <= 9.0\n0 <= g[i][j], p, q <= 9\n\
                s consists of a-z\n1 <= len(s) <= 3\n";
    let check = "def check(x, g, s, k, kind, p, q, output, memo={}):\n    \
                 got = x, g, s, k, kind, p, q\n    \
                 assert got == (1.5, [[1, 2], [3, 4]], ['ab', 'c'], 2, [1, '?'], [5, 6], \
                 [None, 7]), got\n";
    ws.write("spec", spec)
        .write("bare/1.in", "2 1.5\n1 2\n3 4\nab\nc\n1 5\n? 6 7\n")
        .write("check.py", check);
    ws.judge("-c 'exit 0' -d bare --spec spec --checker check.py").exits(0);
}

#[test]
fn a_functions_checker_and_reference_get_values() {
    needs!("python3");
    let ws = summing();
    let solution = |body| format!("class Solution:\n    def peak(self, nums, base): return {body}");
    ws.write("peak.txt", PEAK)
        .write("last.py", solution("max(range(len(nums)), key=lambda i: (nums[i], i))"))
        .write("zero.py", solution("0"))
        .write(
            "check.py",
            "def check(nums, output, expected):\n    return nums[output] == nums[expected]",
        )
        .write("brute.py", "def solve(nums):\n    return nums.index(max(nums))\n");
    let unchecked = ws.judge("last.py -d peak.txt").report();
    assert_mentions(&unchecked.json.to_string(), &["def check(nums, base, output, expected)"]);
    ws.judge("last.py -d peak.txt --checker check.py").exits(0);

    let stress = |solution: &str| {
        let helpers = "--checker check.py --reference brute.py";
        let command = format!("stress {solution} -d peak.txt {helpers} --runs 200 -t 30 --json");
        ws.hopjudge(&command).finish(b"")
    };
    assert_eq!(stress("last.py").exits(0).json()["compared"], 200);
    assert_eq!(stress("zero.py").exits(1).json()["input"], "[0,1]\n0\n");
}

#[test]
fn a_statement_names_the_values() {
    needs!("python3");
    let ws = summing();
    let statement = "Time limit: 1.00 s\nMemory limit: 512 MB\n\nPrint one of the values.\n\n\
                     Input\n\nThe first line has an integer n.\n\nThe second line has n integers \
                     x_1, x_2, ..., x_n.\n\nOutput\n\nPrint a value. If there are several \
                     solutions, print any of them.\n\nConstraints\n\n1 <= n <= 9\n\
                     1 <= x_i <= 9\n\nExample\n\nInput:\n2\n1 2\n\nOutput:\n1\n";
    ws.write("st.txt", statement)
        .write("check.py", "def check(x, output): return output.int() in x");
    ws.judge("-c 'echo 2' -c 'echo 3' -d st.txt --checker check.py").report().is("AC WA");
    let unchecked = ws.judge("-c 'echo 2' -d st.txt").exits(1);
    assert_mentions(&unchecked, &["def check(n, x, output, expected)"]);
}

/// Inputs come in batches only where Python can fork.
#[cfg(unix)]
#[test]
fn stress_starts_no_process_per_input() {
    needs!("python3");
    let ws = summing();
    let log = ws.path("starts");
    let helper = format!(
        "noted = open({log:?}, 'a').close() or open({log:?}, 'ab', 0).writelines([b'.'])\n\
         def solve(a): return sum(a)\n\
         def check(output, expected): return output.int() == expected.int()\n"
    );
    ws.write("both.py", helper);
    let helpers = "--checker both.py --reference both.py";
    ws.hopjudge(&format!("stress good.py --spec spec {helpers} --runs 400 -t 30 -j 1")).exits(0);
    assert!(ws.read("starts").len() < 200, "{} starts", ws.read("starts").len());
}
