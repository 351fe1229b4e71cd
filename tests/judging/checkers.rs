//! Problems with many right answers: the built-in checkers, and the user's.

use crate::support::*;

/// Judges each `(output, verdict, parts of the message)` on one case of a problem.
#[track_caller]
fn checks(problem: &str, input: &str, answer: &str, rows: &[(&str, &str, &[&str])]) {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", input, answer);
    for (output, verdict, parts) in rows {
        let report = ws
            .write("reply.py", printing(output))
            .judge(&format!("{problem} reply.py -d test"))
            .report();
        assert_eq!(report.verdicts(), [*verdict], "{output:?}: {report:#?}");
        assert_mentions(report.messages()[0], parts);
    }
}

#[test]
fn course_schedule_takes_any_order_and_says_what_is_wrong() {
    let rows: [(_, _, &[_]); _] = [
        ("4 5 3 1 2", "AC", &[]),
        ("3\n1\n2\n4\n5\n", "AC", &[]),
        ("3 1 2 5 4", "WA", &["4", "before", "5"]),
        ("3 1 2 4 4", "WA", &["4", "twice"]),
        ("3 1 2 4 9", "WA", &["9"]),
        ("3 1 2 4 0", "WA", &["0"]),
        ("3 1 2 4 five", "WA", &["five"]),
        ("3 1 2 4 4294967301", "WA", &["4294967301"]),
        ("3 1 2 4", "WA", &["5", "missing"]),
        ("3 1 2 4 5 1", "WA", &[]),
        ("", "WA", &[]),
        ("IMPOSSIBLE", "WA", &["IMPOSSIBLE"]),
    ];
    checks("course-schedule", "5 3\n1 2\n3 1\n4 5\n", "3 4 1 5 2\n", &rows);
    let rows: [(_, _, &[_]); _] =
        [("IMPOSSIBLE", "AC", &[]), ("1 2", "WA", &[]), ("IMPOSSIBLE 1", "WA", &[])];
    checks("course-schedule", "2 2\n1 2\n2 1\n", "IMPOSSIBLE\n", &rows);
}

#[test]
fn longest_flight_route_takes_any_longest_and_says_what_is_wrong() {
    let rows: [(_, _, &[_]); _] = [
        ("4\n1 2 4 5", "AC", &[]),
        ("3\n1 2 5", "WA", &["3", "4"]),
        ("4\n1 2 3 5", "WA", &["2", "3"]),
        ("4\n6 3 4 5", "WA", &["start", "1"]),
        ("4\n1 3 4 6", "WA", &["end", "5"]),
        ("4\n1 3 4", "WA", &[]),
        ("1 3 4 5", "WA", &[]),
        ("0", "WA", &[]),
        ("99999999999 1 5", "WA", &[]),
        ("IMPOSSIBLE", "WA", &["IMPOSSIBLE"]),
    ];
    checks("longest-flight-route", "5 6\n1 2\n2 5\n1 3\n3 4\n4 5\n2 4\n", "4\n1 3 4 5\n", &rows);
    let rows: [(_, _, &[_]); _] = [("IMPOSSIBLE", "AC", &[]), ("2\n1 2", "WA", &[])];
    checks("longest-flight-route", "2 1\n2 1\n", "IMPOSSIBLE\n", &rows);
}

#[test]
fn beating_the_recorded_answer_is_the_fixtures_fault() {
    checks("longest-flight-route", "3 3\n1 2\n2 3\n1 3\n", "2\n1 3\n", &[("3\n1 2 3", "JE", &[])]);
    checks("course-schedule", "2 1\n1 2\n", "IMPOSSIBLE\n", &[("1 2", "JE", &[])]);
}

#[test]
fn mad_city_escape_takes_any_letter_case() {
    let input = "2\n3 2 1\n2 1\n3 2\n1 3\n3 1 1\n2 1\n3 2\n1 3\n";
    checks(
        "mad-city-escape",
        input,
        "YES\nNO\n",
        &[("yEs\nno", "AC", &[]), ("yes\nyes", "WA", &["2"])],
    );
    checks("jump-game", "1\n0\n", "true\n", &[("True", "WA", &["True"])]);
}

/// Two cases of "print a divisor", with the recorded answers 3 and 5. Printing 2 is right only for
/// the first.
fn divisors() -> Workspace {
    let ws = Workspace::new();
    ws.case("1", "6\n", "3\n").case("2", "15\n", "5\n");
    ws
}

#[test]
fn a_testlib_checker_gets_input_output_and_answer() {
    needs!("python3");
    let ws = divisors();
    let check = "import sys
n, got, recorded = (int(open(path).read()) for path in sys.argv[1:])
if n % got:
    print(got, 'does not divide', n, 'as', recorded, 'does', file=sys.stderr)";
    for status in [1, 2, 7] {
        ws.write("check.py", format!("{check}\n    sys.exit({status})"));
        let report = ws.judge("-c 'echo 2' --checker check.py").report().is("AC WA");
        assert_mentions(report.messages()[1], &["2 does not divide 15 as 5 does"]);
    }
}

#[test]
fn a_checker_may_be_a_source_file() {
    let python = "import sys\nn, got = (int(open(path).read()) for path in sys.argv[1:3])\n\
        sys.exit(n % got)";
    let c = r#"#include <stdio.h>
        int number(char *path) { int n = 1; fscanf(fopen(path, "r"), "%d", &n); return n; }
        int main(int count, char **paths) { return number(paths[1]) % number(paths[2]); }"#;
    for (name, source) in
        [("check.py", python), ("check.c", c)].into_iter().filter(|(name, _)| can_run(name))
    {
        divisors()
            .write(name, source)
            .judge("-c 'echo 2' --checker")
            .arg(name)
            .report()
            .is("AC WA");
    }
}

#[test]
fn a_kattis_checker_reads_the_output_and_leaves_feedback() {
    needs!("python3");
    let ws = divisors();
    let check = "import sys
n, recorded = (int(open(path).read()) for path in sys.argv[1:3])
got = int(input())
if n % got:
    with open(sys.argv[3] + '/judgemessage.txt', 'w') as feedback:
        print(got, 'does not divide', n, 'as', recorded, 'does', file=feedback)
sys.exit(43 if n % got else 42)";
    ws.write("check.py", check);
    let report =
        ws.judge("-c 'echo 2' --checker check.py --checker-style kattis").report().is("AC WA");
    assert_mentions(report.messages()[1], &["2 does not divide 15 as 5 does"]);
}

#[test]
fn a_broken_checker_is_je() {
    needs!("python3");
    let ws = Workspace::adding();
    for (style, status) in [("testlib", 3), ("testlib", 1), ("kattis", 0), ("kattis", 1)] {
        ws.write("check.py", format!("exit({status})"));
        let report = ws.judge("sum.py --checker check.py --checker-style").arg(style).report();
        assert_mentions(report.is("JE").messages()[0], &["checker"]);
    }
}

#[test]
#[cfg(unix)]
fn a_checker_that_dies_of_a_signal_or_lacks_a_command_is_je() {
    let ws = Workspace::adding();
    for (style, fault) in
        [("testlib", "kill -SEGV $$"), ("testlib", "no-such-command"), ("kattis", "kill -ABRT $$")]
    {
        ws.script("check", fault);
        let report = ws.judge("-c 'echo 5' --checker check --checker-style").arg(style).report();
        assert_mentions(report.is("JE").messages()[0], &["checker"]);
    }
}

#[test]
fn a_checker_is_not_tried_on_an_empty_answer() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", "good", "").case("2", "bad", "").write("check.py", wanting("good"));
    ws.judge("-c cat --checker check.py").report().is("AC WA");
}

#[test]
fn a_checker_that_is_missing_or_does_not_compile_is_exit_2() {
    needs!("python3");
    let ws = Workspace::adding();
    assert_mentions(&ws.judge("sum.py --checker nowhere.cpp").refused(), &["nowhere.cpp"]);
    if needs(&["gcc"]) {
        let text = ws.write("check.c", "int main( {").judge("sum.py --checker check.c").says(2);
        assert_mentions(&text, &["check.c:1"]);
    }
}

#[test]
fn a_checker_does_not_excuse_a_crash() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("check.py", "exit(0)")
        .judge("-c 'echo 5&& exit 1' --checker check.py")
        .report()
        .is("RE");
}

#[test]
fn your_checker_replaces_the_built_in_one() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", "2 1\n1 2\n", "1 2\n").write("check.py", "exit(0)");
    ws.judge("course-schedule -d test -c 'echo 2 1' --checker check.py").report().is("AC");
}

#[test]
fn partial_points_pass_only_where_the_recorded_answer_gets_the_same() {
    needs!("python3");
    let ws = Workspace::adding();
    let reads = "import os, sys\ngot = int(open(sys.argv[2]).read())";
    for (words, status) in [("points", 7), ("partially correct", 0)] {
        let says = format!("print('{words} (%d) for' % got, os.getpid(), file=sys.stderr)");
        ws.write("check.py", format!("{reads}\n{says}\nsys.exit({status})"));
        ws.judge("-c 'echo 5' -c 'echo 4' --checker check.py").report().is("AC WA");
    }
    ws.write("check.py", comparing("print('partially correct (0)', file=sys.stderr); sys.exit(0)"));
    ws.judge("-c 'echo 4' --checker check.py").report().is("WA");
}

#[test]
fn a_kattis_answer_need_not_be_a_right_output() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", "", "POSSIBLE\n").write("check.py", "exit(42 if '7' in input() else 43)");
    ws.judge("-c 'echo 7' -c 'echo 8' --checker check.py --checker-style kattis")
        .report()
        .is("AC WA");
}

#[test]
fn a_checkers_message_is_shown_from_its_start_and_its_flood_is_stopped() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("check.py", comparing("for n in range(1, 501): print('reason', n, file=sys.stderr)"));
    let report = ws.judge("-c 'echo 4' --checker check.py").report().is("WA");
    assert_mentions(report.messages()[0], &["says: reason 1 / reason 2"]);
    for stream in ["stdout", "stderr"] {
        ws.write("check.py", format!("import sys\nsys.stdout = sys.{stream}\n{FLOOD}"));
        let report = ws.judge("sum.py --checker check.py").report().is("JE");
        assert_mentions(report.messages()[0], &["checker", "16 MiB"]);
    }
}

#[test]
fn a_checker_takes_arguments_unless_its_word_names_a_file() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("check.py", "import sys\nassert sys.argv[1] == 'a b' and len(sys.argv) == 5")
        .write("my check.py", "import sys\nassert len(sys.argv) == 4");
    ws.judge(r#"sum.py --checker "check.py 'a b'""#).report().is("AC");
    ws.judge("sum.py --checker 'my check.py'").report().is("AC");
}

#[test]
fn answers_may_be_missing_with_a_checker_or_a_reference() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("test/2.in", "4 4\n").write("check.py", wanting("5")).write("crash.py", "exit(1)");
    ws.judge("-c 'echo 5' --checker check.py").report().is("AC AC");
    let report = ws.judge("-c 'echo 5' --reference sum.py").report().is("AC WA");
    assert_mentions(report.messages()[1], &["expected 8", "reference"]);
    assert_mentions(&ws.judge("sum.py --reference crash.py").refused(), &["the reference failed"]);
}

#[test]
fn a_helper_that_only_defines_functions_is_refused() {
    needs!("python3", "node");
    let ws = Workspace::adding();
    ws.write("check.py", "import sys\nMOD = 10**9\ndef main():\n    sys.exit(sys.argv[2])\n")
        .write("check.js", "function check(input, output) { return false; }\n")
        .write("brute.py", "def twice(n):\n    return [n, n]\n")
        .write("spec", "n\n\n1 <= n <= 9\n")
        .write("bare/1.in", "4\n")
        .write("twice.py", "n = input()\nprint(n, n)");
    for command in [
        "judge sum.py --checker check.py",
        "judge sum.py --checker check.js",
        "judge sum.py --interactor check.py",
        "judge twice.py -d bare --reference brute.py",
        "run twice.py bare/1.in --reference brute.py",
        "stress twice.py --spec spec --reference brute.py",
        "stress twice.py --generator brute.py",
    ] {
        assert_mentions(&ws.hopjudge(command).says(2), &["only defines functions"]);
    }
    let unused = "import sys\ndef unused(): pass\nsys.exit(open(sys.argv[2]).read() != '5\\n')\n";
    ws.write("check.py", unused)
        .judge("sum.py -c 'echo 4' --checker check.py")
        .report()
        .is("AC WA");
}

#[test]
fn a_crash_is_a_rejection_only_where_the_answer_shows_that_the_output_caused_it() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("bare/1.in", "2 3\n");
    for (code, with_answer, without) in [
        ("assert got == '5', 'not 5'", "WA", "WA"),
        ("int(got)", "WA", "JE"),
        ("got == '5' or prnit('no')", "JE", "JE"),
        ("if got != '5': import no_such_module", "JE", "JE"),
    ] {
        ws.write(
            "check.py",
            format!("import sys\ngot = open(sys.argv[2]).read().strip()\n{code}\n"),
        );
        ws.judge("-c 'echo five' --checker check.py").report().is(with_answer);
        ws.judge("-c 'echo five' --checker check.py -d bare").report().is(without);
    }
}
