//! `--debug` builds.

use crate::support::*;

/// MinGW has no sanitizers, and Apple's library has other words.
#[test]
#[cfg(target_os = "linux")]
fn cpp_faults_are_named_with_their_line() {
    needs!("g++");
    let faults = [
        ("return v[n + 9];", "out-of-bounds"),
        ("return array[n + 9];", "out of bounds"),
        ("return 2147483647 + n;", "overflow"),
        ("{ int *p = new int(1); delete p; return *p; }", "use after free"),
        ("return 1 / (n - n);", "division by zero"),
        ("return fault(n) + 1;", "recursion"),
        ("return v.at(n + 9);", "out_of_range"),
    ];
    let ws = Workspace::new();
    let mut source =
        "#include <cstdio>\n#include <vector>\nstd::vector<int> v(3); int array[3];\n".to_owned();
    for (at, (statement, _)) in faults.iter().enumerate() {
        source +=
            &format!("int f{at}(int n) {{ {} }}\n", statement.replace("fault", &format!("f{at}")));
        ws.case(&at.to_string(), format!("{at}"), "0");
    }
    source += "int leak(int) { new int[9]; return LOCAL + DEBUG + ONLINE_JUDGE; }
        int (*all[])(int) = {f0, f1, f2, f3, f4, f5, f6, leak};
        int main() { int unused, at; if (scanf(\"%d\", &at)) printf(\"%d\", all[at](1)); }";
    ws.case("7", "7", "3").write("a.cpp", source);

    let report = ws.judge("a.cpp --debug -m 256").report().is("RE RE RE RE RE RE RE AC");
    for (at, (_, cause)) in faults.iter().enumerate() {
        assert_mentions(report.messages()[at], &[cause, &format!("a.cpp:{}", at + 4)]);
    }
    assert_mentions(&report.stderr, &["unused"]);
    let cached = ws.judge("a.cpp --debug --case 7").report().is("AC");
    assert_mentions(&cached.stderr, &["unused"]);
}

#[test]
fn overflow_checks_and_assertions_are_on_only_in_a_debug_build() {
    for (name, cause, source) in [
        (
            "a.rs",
            "overflow",
            "fn main() {\n  let sum: u8 = std::hint::black_box([255, 6]).iter().sum();\n  \
             println!(\"{sum}\");\n}",
        ),
        (
            "a.java",
            "AssertionError",
            "class A { public static void main(String[] a) {\n  assert false;\n  \
             System.out.println(5); } }",
        ),
    ] {
        if can_run(name) {
            let ws = Workspace::adding();
            ws.write(name, source).judge(name).report().is("AC");
            let report = ws.judge(&format!("{name} --debug")).report().is("RE");
            assert_mentions(report.messages()[0], &[cause, &format!("{name}:2")]);
        }
    }
}

#[test]
fn an_ordinary_crash_suggests_the_flag() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", "int main(void) {\n  return *(volatile int *)8;\n}");
    let plain = ws.judge("a.c").report().is("RE");
    assert_mentions(plain.messages()[0], &["--debug"]);
    let report = ws.judge("a.c --debug").report().is("RE");
    assert!(!report.messages()[0].contains("--debug"));
    if cfg!(unix) {
        assert_mentions(plain.messages()[0], &["SIGSEGV"]);
        assert_mentions(report.messages()[0], &["a.c:2"]);
    }
}
