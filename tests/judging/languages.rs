//! Programs that read stdin, in each language, and how solutions are found.

use crate::support::*;

/// Judges a solution to "add two numbers", if its toolchain is installed.
#[track_caller]
fn adds(name: &str, source: &str) {
    if can_run(name) {
        let ws = Workspace::adding();
        ws.case("2", "4000000000 -1\n", "3999999999\n")
            .case("3", "1 1\n", "3\n")
            .write(name, source);
        let before = files_in(ws.path(""));
        ws.judge("").arg(name).report().is("AC AC WA");
        assert_eq!(files_in(ws.path("")), before, "something was written beside {name}");
    }
}

#[test]
fn c_is_optimised_and_has_the_maths_library() {
    adds(
        "a.c",
        r#"#include <math.h>
        #include <stdio.h>
        #ifndef __OPTIMIZE__
        #error not optimised
        #endif
        int main(void) {
            double a, b;
            if (scanf("%lf %lf", &a, &b) == 2) printf("%.0f\n", cbrt(pow(a + b, 3)));
        }"#,
    );
}

#[test]
fn cpp_is_modern_and_may_have_a_class_named_solution() {
    adds(
        "a.cc",
        r#"#include <cstdio>
        #include <utility>
        struct Solution {
            using Long = long long;
            Long add(std::pair<Long, Long> both) { auto [a, b] = both; return a + b; }
        };
        signed main() {
            long long a, b;
            if (std::scanf("%lld %lld", &a, &b) == 2) std::printf("%lld", Solution().add({a, b}));
        }"#,
    );
}

#[test]
fn rust_has_a_recent_edition() {
    adds(
        "1.two words.rs",
        r#"fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let values: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
            let [a, b] = <[i64; 2]>::try_from(values).unwrap();
            println!("{}", a + b);
        }"#,
    );
}

#[test]
fn python_runs_as_the_main_module() {
    adds("a.py", "if __name__ == '__main__':\n    print(sum(map(int, input().split())))\n");
}

#[test]
fn python_may_come_from_a_windows_editor() {
    adds("a.py", "\u{feff}# café\r\nprint(sum(map(int, input().split())))\r\n");
}

#[test]
fn python_imports_a_module_beside_it_and_leaves_no_bytecode() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("src/a.py", "from mine import five\nprint(five)").write("src/mine.py", "five = 5");
    ws.judge("src/a.py").env_remove("PYTHONDONTWRITEBYTECODE").report().is("AC");
    assert_eq!(files_in(ws.path("src")), [ws.path("src/a.py"), ws.path("src/mine.py")]);
}

#[test]
fn javascript_may_use_readline() {
    adds(
        "a.js",
        "function add(a, b) { return a + b; }
        require('readline').createInterface({ input: process.stdin })
            .on('line', line => console.log(add(...line.split(' ').map(Number))));",
    );
}

const JAVA_MAIN: &str = "public static void main(String... args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextLong() + in.nextLong());
}";

#[test]
fn java_may_have_any_class_name_and_package() {
    adds(
        "homework-1.java",
        &format!(
            "// public class Old, in package draft; café
            package edu.school.week1;
            class Helper {{ String note = \"public class Text\"; }}
            public final class Adder {{ static class Inner {{}} {JAVA_MAIN} }}"
        ),
    );
}

#[test]
fn java_main_may_be_in_a_later_class_that_is_not_public() {
    adds(
        "a.java",
        &format!(
            "class Solution {{ int unused() {{ return 0; }} }}\nclass Runner {{ {JAVA_MAIN} }}"
        ),
    );
}

#[test]
fn a_program_with_a_class_named_solution_is_not_given_a_driver() {
    let programs = [
        ("main.py", "class Solution:\n    def jump(self, nums): return 99\nn = input()\nprint(2)"),
        (
            "fd.py",
            "class Solution:\n    def jump(self, nums): return 99\nn = open(0).read()\nprint(2)",
        ),
        ("a.js", "var jump = nums => 99;\nrequire('fs').readFileSync(0);\nconsole.log(2);"),
        (
            "a.java",
            "public class Solution { int jump(int[] nums) { return 99; }
            public static void main(String args[]) { System.out.println(2); } }",
        ),
    ];
    for (name, source) in programs.into_iter().filter(|(name, _)| can_run(name)) {
        let ws = Workspace::new();
        ws.case("1", "5\n2 3 1 1 4\n", "2\n").write(name, source);
        ws.judge(&format!("jump-game-ii {name} -d test")).report().is("AC");
    }
}

#[test]
fn a_syntax_error_is_ce_at_its_own_line() {
    for (name, source, place) in [
        ("a.c", "int main(void) {\n\n  return nowhere;\n}", "a.c:3"),
        ("a.rs", "fn main() {\n\n  nowhere();\n}", "a.rs:3"),
        (
            "a.java",
            "public class Other {\n\n  int x = nowhere;\n public static void main(String[] a) {} }",
            "a.java:3",
        ),
        ("a.js", "let a = 1;\n\nlet = = 2;\n", "a.js:3"),
        ("a.js", "import fs from 'fs';\n\nlet = = 2;\n", "a.js:3"),
        ("a.py", "a = 1\n\nb = = 2\n", "a.py\", line 3"),
    ] {
        if can_run(name) {
            assert_mentions(
                &Workspace::adding().write(name, source).judge(name).exits(1),
                &["CE", place],
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn a_message_names_the_source_when_the_cache_is_behind_a_link() {
    if can_run("a.js") {
        let ws = Workspace::adding();
        std::os::unix::fs::symlink(ws.root().join("cache"), ws.path("link")).unwrap();
        let mut judge = ws.write("a.js", "let a = 1;\n\nlet = = 2;\n").judge("a.js");
        assert_mentions(&judge.env("XDG_CACHE_HOME", ws.path("link")).exits(1), &[" a.js:3"]);
    }
}

#[test]
fn a_folder_stands_for_its_sources_but_not_hidden_ones_or_the_checker() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("class/ann.py", "print(5)").write("class/bob/week1/main.py", "print(5)");
    ws.write("class/.venv/lib.py", "print(0)")
        .write("class/notes.txt", "")
        .write("class/check.py", "");
    let report = ws.judge("class --checker ./class/check.py").report().is("AC AC");
    let solutions: Vec<_> =
        report.runs.iter().map(|run| run.solution.as_deref().unwrap()).collect();
    assert_eq!(solutions, ["class/ann.py", "class/bob/week1/main.py"]);
}

#[test]
fn a_command_runs_in_the_current_folder_with_its_arguments() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.py", "import sys\nassert sys.argv[1] == '--fast'\nexec(open('sum.py').read())");
    ws.judge(&format!("-c '{PYTHON} a.py --fast'")).report().is("AC");
}

#[test]
fn a_problem_name_wins_over_a_path_with_a_warning() {
    let ws = Workspace::new();
    ws.case("1", "1\n0\n", "true\n").write("jump-game", "");
    let report = ws.judge("jump-game -d test").report().is("AC");
    assert_eq!(report.runs[0].problem.as_deref(), Some("jump-game"));
    assert_mentions(&report.stderr, &["warning", "jump-game"]);
    #[cfg(unix)]
    ws.script("jump-game", "echo false").judge("./jump-game -d test").report().is("WA");
}

#[test]
fn what_is_no_solution_is_refused_by_name() {
    let ws = Workspace::adding();
    ws.write("a.rb", "puts 5").write("empty/notes.txt", "");
    for name in ["missing.cpp", "a.rb", "empty", "jump-gmae"] {
        assert_mentions(&ws.judge(name).says(2), &[name]);
    }
}
