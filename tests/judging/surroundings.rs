//! A verdict does not depend on the caller's settings, a source's encoding or its neighbours.

use crate::support::*;

/// Judges each `(file name, source)` on one case whose input and answer are `text`.
#[track_caller]
fn all_print(text: &str, variables: &[(&str, &str)], solutions: &[(&str, impl AsRef<[u8]>)]) {
    for (name, source) in solutions.iter().filter(|(name, _)| can_run(name.to_lowercase())) {
        let ws = Workspace::new();
        ws.case("1", text, text).write(name, source);
        ws.judge(name).envs(variables.iter().copied()).report().is("AC");
    }
}

#[test]
fn programs_read_and_write_utf_8_in_any_locale() {
    let variables = [("LC_ALL", "C"), ("PYTHONIOENCODING", "ascii"), ("FORCE_COLOR", "1")];
    let solutions = [
        ("a.py", "print('答案 é', len(input()) - 2)"),
        ("a.js", "console.log('答案 é', 4)"),
        (
            "a.java",
            r#"class A { public static void main(String[] a) {
                int length = new java.util.Scanner(System.in).nextLine().length();
                System.out.println("答案 é " + (length - 2));
            } }"#,
        ),
    ];
    all_print("答案 é 4", &variables, &solutions);
}

#[test]
#[cfg(unix)]
fn a_command_gets_a_utf_8_locale() {
    let ws = Workspace::new();
    ws.case("1", "答案", "2").judge("-c 'wc -m'").env("LC_ALL", "C").report().is("AC");
}

#[test]
fn the_callers_settings_reach_no_runtime_but_its_search_paths_do() {
    let variables = [
        ("PYTHONWARNINGS", "error"),
        ("PYTHONINSPECT", "1"),
        ("NODE_OPTIONS", "--no-such-option"),
        ("JAVA_TOOL_OPTIONS", "-Dmine=1"),
        ("_JAVA_OPTIONS", "-Dmine=1"),
        ("MALLOC_PERTURB_", "1"),
        ("GOGC", "off"),
        ("TZ", "JST-9"),
        ("DEBUG", "1"),
        ("PYTHONPATH", "/kept"),
    ];
    let solutions = [
        (
            "a.py",
            "import os, sys, warnings\nwarnings.warn('')\n\
             print(int(os.path.abspath('/kept') not in sys.path))",
        ),
        ("a.js", "console.log(process.env.DEBUG ?? new Date(0).getHours())"),
        (
            "a.java",
            r#"class A { public static void main(String[] a) {
                System.out.println(System.getProperty("mine", "0")); } }"#,
        ),
        // Only glibc has that setting, and fresh memory that is sure to be zero without it.
        #[cfg(target_os = "linux")]
        (
            "a.c",
            "#include <stdio.h>\n#include <stdlib.h>\n\
             int main(void) { printf(\"%d\", ((volatile char *)malloc(9999))[999]); }",
        ),
        (
            "a.go",
            "package main\nimport (\"fmt\"; \"runtime/debug\")\n\
             func main() { fmt.Println(debug.SetGCPercent(1) - 100) }",
        ),
    ];
    all_print("0", &variables, &solutions);
}

#[test]
fn a_missing_flush_shows_whatever_the_caller_has_set() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.py", "import sys\nprint(1)\nsys.stdin.readline()");
    ws.write("interactor.py", "input()\nprint('right')");
    for solution in ["a.py", &format!("-c '{PYTHON} a.py'")] {
        let mut judge = ws.judge(&format!("{solution} --interactor interactor.py -t 1"));
        judge.env("PYTHONUNBUFFERED", "1").report().is("TLE");
    }
}

#[test]
fn each_language_sees_online_judge_in_its_own_way() {
    let solutions = [
        ("a.py", "import os\nprint('ONLINE_JUDGE' in os.environ and 'true')"),
        ("a.js", "console.log(process.argv[2] === 'ONLINE_JUDGE' && require.main === module)"),
        (
            "a.ts",
            "import { argv } from 'process';\nconst is: boolean = argv[2] === 'ONLINE_JUDGE';\n\
             console.log(is);",
        ),
        ("a.rs", r#"fn main() { println!("{}", cfg!(ONLINE_JUDGE) && cfg!(MINE)); }"#),
        (
            "a.go",
            "package main\nimport (\"fmt\"; \"os\")\n\
             func main() { fmt.Println(os.Getenv(\"ONLINE_JUDGE\") != \"\") }",
        ),
    ];
    all_print("true", &[("RUSTFLAGS", "--cfg MINE")], &solutions);
}

#[test]
fn the_newest_standards_compile_and_so_do_the_ones_before() {
    let solutions = [
        (
            "new.cpp",
            "#include <string>\nint main() { \
             __builtin_printf(\"%d\", std::string(\"a\").contains('a')); }",
        ),
        (
            "old.cpp",
            "int &f(int &&n) { return n; }\nstruct A { int operator[](int n) { return n; } };\n\
             int main() { __builtin_printf(\"%d\", A()[0, 1]); }",
        ),
        ("new.rs", r#"fn main() { if let Some(n) = Some(1) && n > 0 { println!("{n}"); } }"#),
        ("old.rs", r#"fn main() { let gen = 1; println!("{gen}"); }"#),
    ];
    all_print("1", &[], &solutions);
}

#[test]
fn a_source_may_be_saved_in_any_usual_way() {
    let sources = [
        ("Carol.PY", "# café\r\nprint('é')\r\n"),
        ("A.JS", "// café\r\nconsole.log('é');\r\n"),
        (
            "A.Java",
            "public class B { public static void main(String[] a) { \
             System.out.println(\"é\"); } }",
        ),
        ("A.C", "// café\r\nint puts(const char *);\r\nint main(void) { puts(\"\\u00e9\"); }\r\n"),
    ];
    for (name, source) in sources {
        let marked = format!("\u{feff}{source}");
        let latin_1 = source.chars().map(|c| u8::try_from(c).unwrap()).collect();
        let saved = [utf16(source, u16::to_le_bytes), marked.into_bytes(), latin_1];
        all_print("é", &[], &saved.map(|bytes| (name, bytes)));
    }
}

#[test]
fn a_classmates_file_never_hides_a_library_module() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("subs/fractions.py", "print(0)").write("subs/mine.py", "five = 5");
    ws.write(
        "subs/a.py",
        "from fractions import Fraction\nimport mine\nprint(Fraction(mine.five))",
    );
    ws.judge("subs/a.py").report().is("AC");
}

#[test]
fn a_package_json_above_does_not_make_a_script_a_module() {
    needs!("node");
    let ws = Workspace::adding();
    ws.write("package.json", r#"{"type": "module"}"#).write("five.json", "5");
    ws.write("a.js", "console.log(require('./five.json'))").judge("a.js").report().is("AC");
}

#[test]
fn a_checker_finds_a_header_beside_it() {
    needs!("g++");
    let ws = Workspace::adding();
    ws.write("judge/testlib.h", "const int wrong = 1;");
    ws.write("judge/check.cpp", "#include <testlib.h>\nint main() { return wrong - 1; }");
    ws.judge("-c 'echo 0' --checker judge/check.cpp").report().is("AC");
}

#[test]
#[cfg(unix)]
fn typescript_names_the_tool_that_it_lacks() {
    needs!("node");
    let ws = Workspace::adding();
    // This Node stands for one that is too old to read TypeScript.
    let node = which::which("node").unwrap();
    ws.write("old.cjs", "delete require('module').stripTypeScriptTypes;");
    ws.script(
        "bin/node",
        &format!("exec {} -r {} \"$@\"", node.display(), ws.path("old.cjs").display()),
    );
    let report =
        ws.write("a.ts", "console.log(5)").judge("a.ts").env("PATH", ws.path("bin")).report();
    assert_mentions(report.is("JE").messages()[0], &["esbuild", "tsc"]);
}
