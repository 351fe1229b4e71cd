//! What is particular to Windows.

use serde_json::json;

use super::archives::zip;
use crate::support::*;

/// Prints 5 from a million calls deep, which takes about 100 MB of stack.
const DEEP: &str = r#"#include <stdio.h>
int depth(int n) { volatile char frame[64]; frame[0] = 1; return n ? depth(n - 1) + frame[0] : 0; }
int main(void) { printf("%d\n", depth(1000000) / 200000); return 0; }"#;

#[test]
fn exceptions_are_named_and_other_statuses_are_not() {
    needs!("gcc");
    let ws = Workspace::adding();
    for (statement, name) in [
        ("return *(volatile int *)8;", "killed by STATUS_ACCESS_VIOLATION"),
        ("return 100 / zero;", "killed by STATUS_INTEGER_DIVIDE_BY_ZERO"),
        ("return 0xC0001234;", "killed by exception 0xC0001234"),
        ("return -1;", "exited with status -1"),
    ] {
        ws.write("a.c", format!("volatile int zero; int main(void) {{ {statement} }}"));
        assert_mentions(ws.judge("a.c").report().is("RE").messages()[0], &[name]);
    }
}

#[test]
fn an_executable_with_a_small_stack_gets_a_large_one() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("deep.c", DEEP).command("gcc").args(["deep.c", "-o", "deep.exe"]).exits(0);
    let built = std::fs::read(ws.path("deep.exe")).unwrap();
    ws.judge("deep.c deep.exe -m 256").report().is("AC AC");
    ws.judge("deep.c deep.exe -m 16").report().is("MLE MLE");
    assert!(std::fs::read(ws.path("deep.exe")).unwrap() == built);
}

#[test]
fn an_overflow_is_no_fault_of_a_solution_whose_stack_stayed_small() {
    needs!("gcc");
    let ws = Workspace::adding();
    // Wine does not report a real one.
    ws.write("a.c", "int main(void) { return 0xC00000FD; }");
    ws.command("gcc").args(["a.c", "-o", "a.exe"]).exits(0);
    let report = ws.judge("a.c a.exe -c a.exe").report().is("RE RE JE");
    assert_mentions(report.messages()[0], &["STATUS_STACK_OVERFLOW"]);
    assert_mentions(report.messages()[2], &["stack", "memory limit"]);
}

/// Go refuses to start on a large stack.
#[test]
fn an_executable_with_gos_mark_keeps_its_stack() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", r#"char mark[] = "\xff Go buildinf:"; int main(void) { return 0xC00000FD; }"#);
    assert_mentions(ws.judge("a.c").report().is("JE").messages()[0], &["stack"]);
}

#[test]
fn a_missing_library_is_no_fault_of_the_solution() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("five.c", "int five(void) { return 5; }");
    ws.write("a.c", "int five(void); int main(void) { __builtin_printf(\"%d\", five()); }");
    ws.command("gcc").args(["-shared", "five.c", "-o", "five.dll"]).exits(0);
    ws.command("gcc").args(["a.c", "five.dll", "-o", "a.exe"]).exits(0);
    ws.judge("a.exe").report().is("AC");
    std::fs::remove_file(ws.path("five.dll")).unwrap();
    assert_mentions(ws.judge("a.exe").report().is("JE").messages()[0], &["DLL"]);
}

#[test]
fn what_only_linux_has_is_no_fault_of_the_solution() {
    needs!("gcc", "python3");
    let ws = Workspace::adding();
    ws.write("a.c", "#include <sys/mman.h>\nint main(void) {}").write("b.py", "import resource");
    let report = ws.judge("a.c b.py").report().is("JE JE");
    assert_mentions(&report.messages().join("\n"), &["sys/mman.h", "resource", "Linux"]);
}

#[test]
fn a_debug_build_names_the_fault_without_the_sanitizers_libraries() {
    needs!("gcc");
    let ws = Workspace::adding();
    for (statement, cause) in [
        ("return 2147483647 + one;", "overflow"),
        ("return table[one + 9];", "out of bounds"),
        ("return 7 / (one - 1);", "division by zero"),
        ("return *nothing;", "null pointer"),
    ] {
        let source = format!("int one = 1, table[3], *nothing;\nint main(void) {{ {statement} }}");
        let report = ws.write("a.c", source).judge("a.c --debug").report().is("RE");
        assert_mentions(report.messages()[0], &[cause, "a.c:2"]);
    }
}

/// Whatever its age.
#[test]
fn the_installed_gcc_builds_cpp_with_all_of_its_stack_and_leaves_nothing_beside_it() {
    needs!("gcc");
    let ws = Workspace::adding();
    let main = "int main() { std::function<int(int)> depth = [&](int n) { return n ? depth(n - 1) + 1 : 0; };\n\
        std::cout << depth(1000000) / 200000 << std::endl; }";
    let before = files_in(ws.write("a.cpp", format!("#include <bits/stdc++.h>\n{main}")).path(""));
    ws.judge("a.cpp").report().is("AC");
    assert_eq!(files_in(ws.path("")), before);
}

#[test]
fn a_command_runs_in_cmd_with_its_own_quotes() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("my tools/five.cmd", "@echo %~1");
    let judge = |command: &str| ws.judge("-c").arg(command).report();
    judge(r#""my tools\five.cmd" "5""#).is("AC");
    judge(r#"python -c "print('5 &'[0])""#).is("AC");
    judge("if %ONLINE_JUDGE%==true echo 5").is("AC");
    judge(r#"python -c "exit('not found')""#).is("RE");
    judge(r"nowhere\a.exe").is("JE");
}

#[test]
fn crlf_is_a_line_end_for_all_but_exact() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.py", "print(5)").write("check.py", comparing("pass"));
    ws.write("p/problem.yaml", "validator_flags: space_change_sensitive");
    ws.write("p/data/secret/1.in", "\n").write("p/data/secret/1.ans", "5\n");
    for flags in ["", "--lines", "--checker check.py", "-d p"] {
        ws.judge(&format!("a.py {flags}")).report().is("AC");
    }
    ws.judge("a.py --exact").report().is("WA");
}

#[test]
fn python_is_found_behind_the_stores_stub_and_as_py() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("bin/python3.cmd", "@exit 9009").write("bin/python.cmd", "@exit 9009");
    ws.judge("sum.py").env("PATH", ws.path("bin")).report().is("JE");
    ws.write("bin/py.cmd", format!("@\"{}\" %*", which::which(PYTHON).unwrap().display()));
    ws.judge("sum.py").env("PATH", ws.path("bin")).report().is("AC");
}

#[test]
fn builds_are_kept_in_local_app_data() {
    needs!("gcc");
    let ws = Workspace::adding();
    let mut judge = ws.write("a.c", DEEP).judge("a.c");
    judge.env_remove("XDG_CACHE_HOME").env("LOCALAPPDATA", ws.path("local")).report().is("AC");
    assert!(files_in(ws.path("local/hopjudge")).iter().any(|file| file.ends_with("program.exe")));
}

#[test]
fn paths_may_have_backslashes_drives_spaces_and_any_script() {
    needs!("gcc", "python3");
    let ws = Workspace::new();
    ws.write(r"Мои 题目\tests\big\1.in", "2 3").write(r"Мои 题目\tests\big\1.out", "5");
    ws.write(r"Мои 题目\five.h", "#define FIVE \"5\"").write(r"Мои 题目\解.py", "print(5)");
    ws.write(r"Мои 题目\解.c", "#include \"five.h\"\nint main(void) { __builtin_puts(FIVE); }");
    ws.write(r"it's\check.py", "import sys\nassert sys.argv[1] == r'a\\b c'");
    ws.write(r"временные 文件\.keep", "");

    let mut judge = ws.judge("");
    judge.arg(r".\Мои 题目\解.py").arg(std::path::absolute(ws.path(r"Мои 题目\解.c")).unwrap());
    judge.args(["-d", r"Мои 题目\tests\", "--case", r"big\1"]);
    judge.args(["--checker", r#"it's\check.py "a\b c""#]);
    for name in TEMP_VARIABLES.into_iter().chain(["XDG_CACHE_HOME"]) {
        judge.env(name, ws.path("временные 文件"));
    }
    let report = judge.report().is("AC AC");
    assert_eq!(report.names(), ["big/1", "big/1"]);
    assert_eq!(report.runs[0].solution.as_deref(), Some(r".\Мои 题目\解.py"));
}

#[test]
fn wildcards_are_expanded_in_paths_but_not_in_patterns() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("[x]/a.py", "print(5)").write("[x]/B.PY", "print(6)").write("[x]/.c.py", "");
    ws.judge("[x]/*.py --case * --group *=9").report().is("WA AC");
    assert_mentions(&ws.judge("*.cpp").refused(), &["*.cpp"]);
    ws.write("1.txt", "[0]").write("2.txt", "[0,1]");
    assert_eq!(ws.hopjudge("jump-game ?.txt").exits(0), "true\nfalse\n");
}

#[test]
fn the_command_that_runs_it_again_is_for_powershell() {
    needs!("python3");
    let ws = Workspace::adding();
    let text = ws.write(r"it's $here\a.py", "print(6)").judge("").arg(r"it's $here\a.py").exits(1);
    assert_mentions(&text, &[r"hopjudge judge 'it''s $here\a.py' "]);
}

#[test]
fn no_name_in_a_zip_leaves_its_folder_or_names_a_device() {
    let ws = Workspace::new();
    let outside = std::path::absolute(ws.path("outside")).unwrap().display().to_string();
    let stems = ["nul", "COM1", "a:b", "dots. /x", &outside];
    let files = stems.map(|stem| ["in", "out"].map(|end| (format!("{stem}.{end}"), "5")));
    ws.write("cases.zip", zip(files.as_flattened()));
    ws.judge("-c 'echo 5' -d cases.zip").report().is("AC AC AC AC AC");
    assert!(!ws.path("outside.in").exists());

    ws.write("twins.zip", zip(&[("a.in", "1"), ("A.in", "2"), ("a.out", "5")]));
    assert_mentions(&ws.judge("-c 'echo 5' -d twins.zip").refused(), &["A.in", "same name"]);
}

#[test]
fn no_file_that_a_problem_declares_names_a_device_or_a_drive() {
    let ws = Workspace::new();
    for name in ["NUL", "C:input.txt"] {
        let (tests, input) =
            (json!([{"input": "", "output": "5"}]), json!({"type": "file", "fileName": name}));
        ws.write("a.json", json!({"tests": tests, "input": input}).to_string());
        assert_mentions(ws.judge("-c 'echo 5' -d a.json").report().is("JE").messages()[0], &[name]);
    }
}

#[test]
fn a_report_may_go_to_nul() {
    Workspace::adding().judge("-c 'echo 5' --csv NUL").report().is("AC");
}

#[test]
fn a_variable_is_removed_in_any_letter_case() {
    let ws = Workspace::adding();
    ws.judge("-c 'if not defined DEBUG echo 5'").env("debug", "1").report().is("AC");
}
