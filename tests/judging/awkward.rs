//! File names and output stay text in a terminal, a shell, XML and a spreadsheet.

use super::reports::{csv_rows, junit_cases};
use crate::support::*;

const NAMES: [&str; 13] = [
    "two words",
    "it's \"quoted\", twice",
    "$(touch hit)",
    "`touch hit`; touch hit",
    "=1+1",
    "+1",
    "@SUM(A1)",
    "-dash",
    "<a>&amp;]]>",
    "back\\slash *",
    "new\nline\ttab",
    "red\x1b[31m\x07\r",
    "naïve 名前",
];

const NOISE: &[u8] =
    b"=1+1\x1b[2J\x1b]0;title\x07\0\x08\r\x7f\xc2\x9b\xef\xbf\xbf\xff]]></failure>\",\n";

/// Whether a file may have this name here.
fn is_allowed(name: &str) -> bool {
    cfg!(unix) || !name.contains(|c: char| c.is_control() || r#"<>:"\|?*"#.contains(c))
}

#[track_caller]
fn assert_no_control_bytes(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{text:?}");
}

/// Judges `count` failing solutions on one case, and reads every kind of report.
#[track_caller]
fn assert_harmless_reports(ws: &Workspace, args: &[&str], count: usize) {
    // Without colour the terminal library would strip escape sequences, and hide a missing guard.
    let coloured =
        ws.judge("").args(args).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").exits(1);
    assert!(!coloured.contains("\x1b[2J") && !coloured.contains("red\x1b[31m\x07"), "{coloured:?}");
    assert_no_control_bytes(&ws.judge("--csv grades.csv --junit report.xml").args(args).exits(1));
    assert_eq!(ws.judge("").args(args).report().runs.len(), count);

    let rows = csv_rows(ws, "grades.csv");
    assert_eq!(rows.len(), count);
    for cell in rows.iter().flat_map(|row| row.values()) {
        assert!(!cell.starts_with(['=', '+', '-', '@', '\t', '\r']), "a formula: {cell:?}");
        assert_no_control_bytes(cell);
    }
    assert_eq!(junit_cases(ws, "report.xml").len(), count);
    assert!(!ws.path("hit").exists());
}

/// The command that a failing report offers.
#[track_caller]
fn offered(report: &str) -> &str {
    let start =
        report.rfind("hopjudge judge").unwrap_or_else(|| panic!("no command in:\n{report}"));
    let command = report[start..].lines().next().unwrap();
    assert_no_control_bytes(command);
    command
}

/// Runs that command under bash, and returns what it prints.
#[track_caller]
#[cfg(unix)]
fn rerun(ws: &Workspace, report: &str) -> String {
    let command = offered(report);
    let text = ws.command("bash").args(["-c", command]).exits(1);
    assert!(!ws.path("hit").exists(), "{command}");
    text
}

#[test]
fn solution_names_do_no_harm() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case("=2+2", "", "5");
    let mut args = Vec::new();
    for name in NAMES.into_iter().filter(|name| is_allowed(name)) {
        let name = format!("{name}.py");
        ws.write(&name, "print(6)");
        args.push(if name.starts_with('-') { format!("./{name}") } else { name });
    }
    assert_harmless_reports(&ws, &args.iter().map(String::as_str).collect::<Vec<_>>(), args.len());
}

#[test]
fn control_bytes_in_output_do_no_harm() {
    needs!("python3");
    let ws = Workspace::new();
    ws.case(if cfg!(unix) { "red\x1b[31m\x07" } else { "red" }, NOISE, b"5\x1b[2J");
    ws.write("noise.py", printing(NOISE))
        .write("crash.py", printing(NOISE).replace("stdout", "stderr") + "\nsys.exit(1)")
        .write("check.py", comparing("sys.stderr.buffer.write(output)"));
    assert_harmless_reports(&ws, &["noise.py"], 1);
    assert_harmless_reports(&ws, &["crash.py"], 1);
    assert_harmless_reports(&ws, &["noise.py", "--checker", "check.py"], 1);
}

#[test]
fn control_bytes_in_compiler_messages_and_errors_do_no_harm() {
    needs!("python3");
    let ws = Workspace::adding();
    let mut missing = ws.judge("'gone\x1b[2J\x07.c'");
    let error = missing.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").refused();
    assert!(!error.contains("\x1b[2J") && !error.contains('\x07'), "{error:?}");
    if needs(&["gcc"]) {
        assert_harmless_reports(ws.write("a.c", [b"#error ", NOISE].concat()), &["a.c"], 1);
    }
}

#[test]
fn sources_with_awkward_names_compile() {
    let c = "#include <stdio.h>\nint main(void) { puts(\"5\"); }";
    let function = "class Solution { public: int jump(vector<int>& nums) { return 5; } };";
    let mut sources: Vec<_> = NAMES.iter().map(|name| (format!("{name}.c"), c)).collect();
    sources.extend([
        ("-c $(touch hit).py".into(), "print(5)"),
        ("-e $(touch hit).js".into(), "console.log(5)"),
        ("a \"b\" \\c\n.cpp".into(), function),
        ("a \"b\" \\c\n.rs".into(), "impl Solution { pub fn jump(_: Vec<i32>) -> i32 { 5 } }"),
        ("@a \"b\" \\u.java".into(), "class Solution { int jump(int[] nums) { return 5; } }"),
    ]);
    sources.retain(|(name, _)| is_allowed(name) && can_run(name));
    let ws = Workspace::new();
    ws.case("1", "[1,1,1,1,1,0]", "5");
    for (name, source) in &sources {
        ws.write(name, source);
    }
    ws.judge("jump-game-ii -d test --").args(sources.iter().map(|(name, _)| name)).exits(0);
    assert!(!ws.path("hit").exists());
}

#[test]
#[cfg(unix)]
fn the_rerun_command_reruns_that_case_whatever_the_names() {
    needs!("bash");
    for name in NAMES {
        let ws = Workspace::new();
        ws.script(name, r#"tee -a "$(dirname -- "$0")/seen""#);
        for (case, input) in [("other", "right\n"), (name, "wrong\n")] {
            ws.write(format!("{name} tests/{case}.in"), input)
                .write(format!("{name} tests/{case}.out"), "right");
        }
        let report = ws.judge("").args([&format!("--tests={name} tests"), "--", name]).exits(1);
        rerun(ws.write("seen", ""), &report);
        assert_eq!(ws.read("seen"), "wrong\n", "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn names_need_not_be_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    needs!("python3", "bash");
    let ws = Workspace::new();
    ws.write(OsStr::from_bytes(b"class/ren\xe9.py"), "print(6)");
    ws.write(OsStr::from_bytes(b"test/caf\xe9.in"), "")
        .write(OsStr::from_bytes(b"test/caf\xe9.out"), "5");
    assert_harmless_reports(&ws, &["class"], 1);
    assert_mentions(&rerun(&ws, &ws.judge("class").exits(1)), &["expected 5, got 6"]);
}

#[test]
#[cfg(unix)]
fn the_rerun_command_keeps_what_decided_the_verdict() {
    needs!("bash");
    let ws = Workspace::adding();
    ws.script(
        "my check",
        r#"read got; [ "$got" = 5 ] && exit 42; echo not five > "$3/judgemessage.txt"; exit 43"#,
    );
    for (args, outcome) in [
        ("--exact -c 'printf 5'", "WA"),
        ("-t 0.1 -c 'sleep 2.5; echo 5'", "TLE"),
        ("--output-limit 1 -c 'head -c 2000000 /dev/zero'", "OLE"),
        ("--checker 'my check' --checker-style kattis -c 'echo 6'", "not five"),
        ("jump-game --shard 1/1 -c 'echo maybe'", "maybe"),
    ] {
        assert_mentions(&rerun(&ws, &ws.judge(args).exits(1)), &[outcome]);
    }
}

#[test]
fn the_rerun_command_does_not_overwrite_the_grades() {
    needs!("python3");
    let ws = Workspace::adding();
    let report =
        ws.write("wrong.py", "print(6)").judge("sum.py wrong.py --csv grades.csv").exits(1);
    let again = ws.hopjudge(offered(&report).strip_prefix("hopjudge ").unwrap()).exits(1);
    assert_mentions(&again, &["expected 5, got 6"]);
    assert_eq!(csv_rows(&ws, "grades.csv").len(), 2);
}
