//! Each verdict, and the limits behind it.

use crate::support::*;

/// Judges the zoo's solutions whose names start with this verdict, in the sandbox too.
fn zoo(verdict: &str) {
    let mut files = files_in(sample("zoo"));
    files.retain(|file| {
        file.file_name().unwrap().to_str().unwrap().starts_with(&format!("{verdict}_"))
    });
    assert!(!files.is_empty());
    let seconds = if verdict == "TLE" { 1 } else { 5 };
    for file in files.iter().filter(|file| can_run(file)) {
        let ws = Workspace::new();
        let args = format!("{} -t {seconds} -m 256", ws.copy(file));
        let flags: &[&str] = if cfg!(target_os = "linux") { &["", "--sandbox"] } else { &[""] };
        for flag in flags {
            let mut judge = ws.judge(&format!("{args} {flag}"));
            judge.arg("-d").arg(sample("zoo/tests")).report().is(verdict);
            ws.assert_nothing_running();
        }
    }
}

#[test]
fn zoo_accepted() {
    zoo("AC");
}

#[test]
fn zoo_wrong_or_broken() {
    ["WA", "RE", "CE"].into_iter().for_each(zoo);
}

#[test]
fn zoo_past_a_limit() {
    ["TLE", "MLE", "OLE"].into_iter().for_each(zoo);
}

/// A Java program that runs `body` and then prints 5.
fn java(body: &str) -> String {
    format!(
        "import java.util.*;
        public class Main {{
            static Object kept;
            static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }}
            public static void main(String[] args) {{ {body} System.out.println(5); }}
        }}"
    )
}

#[test]
fn java_recurses_deeply() {
    needs!("javac", "java");
    let ws = Workspace::adding();
    ws.write("a.java", java("kept = depth(500_000);")).judge("a.java -m 256").report().is("AC");
}

#[test]
fn node_recurses_deeply() {
    needs!("node");
    let source =
        "const depth = n => n ? 1 + depth(n - 1) : 0; console.log(depth(500000) / 100000);";
    Workspace::adding().write("a.js", source).judge("a.js -m 256").report().is("AC");
}

#[test]
fn java_garbage_is_free_but_a_hoard_is_not() {
    needs!("javac", "java");
    let ws = Workspace::adding();
    ws.write("garbage.java", java("for (int i = 0; i < 1500; i++) kept = new byte[1 << 20];"));
    ws.write("hoard.java", java("kept = new byte[600][1 << 20];"));
    ws.judge("garbage.java hoard.java -m 256").report().is("AC MLE");
}

#[test]
fn java_may_hold_one_array_of_most_of_the_limit() {
    needs!("javac", "java");
    let ws = Workspace::adding();
    ws.write("table.java", java("int[] dp = new int[40_000_000]; Arrays.fill(dp, 1); kept = dp;"));
    ws.judge("table.java -m 256").report().is("AC");
}

#[test]
fn the_memory_limit_counts_touched_pages_only() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write(
        "a.c",
        r#"#include <stdio.h>
        static volatile char table[900 << 20];
        int main(void) { for (int i = 0; i < 100 << 20; i += 512) table[i] = 1; puts("5"); }"#,
    );
    ws.judge("a.c -m 128").report().is("AC");
    ws.judge("a.c -m 64").report().is("MLE");
    ws.judge("a.c --mle 64").report().is("MLE");
}

#[test]
fn limits_reach_a_program_behind_a_shell() {
    needs!("python3");
    let ws = Workspace::adding();
    let then = if cfg!(windows) { "&" } else { ";" };
    ws.write("hoard.py", "hoard = b'x' * (200 << 20)");
    ws.judge(&format!("-m 64 -c '{PYTHON} hoard.py{then} echo 5'")).report().is("MLE");
    ws.write("spin.py", "import time\nwhile time.process_time() < 1.5: pass");
    ws.judge(&format!("-t 1 -c '{PYTHON} spin.py{then} echo 5'")).report().is("TLE");
}

#[test]
fn sleeping_is_not_cpu_time() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.py", sleeping(2.1, "print(5)")).judge("a.py -t 2").report().is("AC");
}

#[test]
fn the_output_limit_is_exact() {
    needs!("python3");
    let ws = Workspace::adding();
    let padded = |size: usize| format!("import sys\nsys.stdout.buffer.write(b'5'.ljust({size}))");
    ws.write("full.py", padded(1 << 20)).write("over.py", padded((1 << 20) + 1));
    ws.judge("--output-limit 1 full.py").report().is("AC");
    ws.judge("--output-limit 1 over.py").report().is("OLE");
    ws.judge("--output-limit 2 over.py").report().is("AC");
}

#[test]
fn a_python_flood_is_ole_rather_than_re() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.py", "for _ in range(10**5): print('5' * 999)");
    ws.judge("a.py --output-limit 1").report().is("OLE");
}

#[test]
fn stderr_past_the_output_limit_fails_nothing() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.py", "import sys\nsys.stderr.buffer.write(bytes(5000000))\nprint(5)");
    ws.judge("a.py --output-limit 1").report().is("AC");
}

#[test]
fn output_need_not_be_utf8() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", b"caf\xe9\n", b"caf\xe9\n")
        .case("2", b"caf\xe8\n", b"caf\xe9\n")
        .case("3", b"\xff\0", "5");
    ws.judge("-c cat").report().is("AC WA WA");
    assert_mentions(&ws.judge("-c cat").exits(1), &["caf"]);
}

#[test]
fn a_right_answer_with_a_failing_status_is_re() {
    let report = Workspace::adding().judge("-c 'echo 5&& exit 37'").report().is("RE");
    assert_mentions(report.messages()[0], &["37"]);
}

#[test]
fn a_program_may_leave_its_input_unread() {
    Workspace::new().case("1", "7 ".repeat(1 << 20), "5").judge("-c 'echo 5'").report().is("AC");
}

#[test]
fn the_end_of_stderr_is_shown() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("chatty.py", r"exit('first words\n' + 'debug\n' * 200000 + 'last words')");
    let text = ws.judge("chatty.py").exits(1);
    assert_mentions(&text, &["RE", "last words"]);
    assert!(!text.contains("first words"), "{text}");
    assert_fits_one_screen(&text);
}

#[test]
#[cfg(unix)]
fn signals_are_named() {
    let ws = Workspace::adding();
    for signal in ["SEGV", "ABRT", "FPE", "ILL", "BUS", "KILL", "TERM"] {
        let report =
            ws.script("dies", &format!("kill -{signal} $$")).judge("dies").report().is("RE");
        assert_mentions(report.messages()[0], &[&format!("SIG{signal}")]);
    }
}

#[test]
#[cfg(unix)]
fn a_crash_behind_a_shell_command_is_named_too() {
    let ws = Workspace::adding();
    let report = ws.script("dies", "kill -SEGV $$").judge("-c './dies --fast'").report().is("RE");
    assert_mentions(report.messages()[0], &["SIGSEGV"]);
}

#[test]
fn a_run_takes_the_verdict_of_its_first_failing_case() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("1", "print(5)", "5")
        .case("2", sleeping(0.3, "print(6)"), "5")
        .case("3", "exit(1)", "5");
    ws.write("obeys.py", "import sys\nexec(sys.stdin.read())");
    assert_eq!(ws.judge("obeys.py -j 3").report().is("AC WA RE").runs[0].verdict, "WA");
}

#[test]
fn senseless_limits_are_refused() {
    needs!("python3");
    let ws = Workspace::adding();
    for flag in [
        "-t=0",
        "-t=-1",
        "-t=nan",
        "-t=soon",
        "-m=0",
        "-m=-5",
        "-e=-1",
        "-e=nan",
        "--compile-limit=0",
    ] {
        assert_mentions(&ws.hopjudge(&format!("judge sum.py {flag}")).refused(), &["error"]);
    }
}

#[test]
fn enormous_limits_cause_no_panic() {
    needs!("python3");
    let ws = Workspace::adding();
    for flag in
        ["-t 1e300", "-t inf", "-m 18446744073709551615", "--output-limit 18446744073709551615"]
    {
        ws.judge(&format!("sum.py {flag}")).assert().code(predicates::iter::in_iter([0, 2]));
    }
}

#[test]
fn python_recurses_deeply_through_the_interpreters_own_stack() {
    needs!("python3");
    // Comparing nested lists recurses in C. Python 3.12 and 3.13 refuse that at any size of stack.
    let source = "import sys\nsys.setrecursionlimit(10**6)\na = b = None\n\
        for _ in range(0 if sys.version_info[1] in (12, 13) else 200_000): a, b = [a], [b]\n\
        print(5 * (a == b))";
    Workspace::adding().write("a.py", source).judge("a.py").report().is("AC");
}

#[test]
fn programs_may_read_dev_stdin() {
    needs!("python3", "node");
    let ws = Workspace::adding();
    ws.write("a.py", "print(sum(map(int, open('/dev/stdin').read().split())))");
    let sum = ".split(' ').reduce((sum, word) => sum + +word, 0)";
    ws.write("b.js", format!("console.log(require('fs').readFileSync('/dev/stdin', 'utf8'){sum})"));
    ws.write(
        "c.js",
        format!(
            "import {{ createReadStream }} from 'fs';\n\
             createReadStream('/dev/stdin', 'utf8').on('data', text => console.log(text{sum}))"
        ),
    );
    ws.judge("a.py b.js c.js").report().is("AC AC AC");
}

#[cfg(not(target_os = "linux"))]
#[test]
fn the_sandbox_is_refused_where_there_is_none() {
    assert_mentions(&Workspace::adding().judge("-c 'echo 5' --sandbox").refused(), &["Linux"]);
}
