//! Kotlin, C#, Cargo and clang, on the real tools.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::support::*;

/// What each program below does on the inputs 0 to 6. It prints `ANSWER` for the first.
const VERDICTS: &str = "AC WA RE TLE MLE OLE AC";

const KOTLIN: &str = r#"package contest
fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1
fun main() {
    when (readln().toInt()) {
        0 -> println(if (System.getProperty("ONLINE_JUDGE") != null) "ANSWER" else "")
        2 -> println(intArrayOf()[1])
        3 -> while (true) {}
        4 -> println(Array(999) { LongArray(1 shl 20) }.size)
        5 -> while (true) println("x".repeat(9999))
        6 -> println(if (depth(500_000) > 0) "é" else "")
    }
}"#;

const C_SHARP: &str = r#"using System;
class Contest { static int Depth(int n) { return n == 0 ? 0 : Depth(n - 1) + 1; }
    static void Main() {
    var kept = new System.Collections.Generic.List<string>();
    switch (int.Parse(Console.ReadLine())) {
        case 2: throw new IndexOutOfRangeException();
#if ONLINE_JUDGE
        case 0: Console.WriteLine("ANSWER"); break;
#endif
        case 3: while (true) {}
        case 4: while (true) kept.Add(new string('x', 1 << 20));
        case 5: while (true) Console.WriteLine(new string('x', 9999));
        case 6: Console.WriteLine(Depth(500000) > 0 ? "é" : ""); break;
    }
} }"#;

/// `path` is the PATH to judge with.
fn gets_every_verdict_and_is_never_stale(ws: &Workspace, name: &str, source: &str, path: &str) {
    for input in 0..7 {
        ws.case(&input.to_string(), input.to_string(), "é");
    }
    let judge = |flags: &str| ws.judge(&format!("{name} {flags}")).env("PATH", path).report();
    ws.write(name, utf16(&source.replace("ANSWER", "é"), u16::to_le_bytes));
    let report = judge("-t 4 -m 256 --output-limit 1").is(VERDICTS);
    assert_mentions(report.messages()[2], &["IndexOutOf", &format!("{name}:6")]);

    ws.write(name, source.replace("ANSWER", "e"));
    judge("--case 0").is("WA");
    ws.write(name, source.replace("\"ANSWER\"", "oops"));
    assert_mentions(judge("--case 0").is("CE").messages()[0], &[&format!("{name}:"), "oops"]);
}

fn usual_path() -> String {
    std::env::var("PATH").unwrap()
}

/// A PATH that has only these tools.
#[cfg(unix)]
fn path_with(ws: &Workspace, tools: &[&str]) -> String {
    let folder = ws.root().join("bin");
    std::fs::create_dir_all(&folder).unwrap();
    for tool in tools {
        std::os::unix::fs::symlink(which::which(tool).unwrap(), folder.join(tool)).unwrap();
    }
    folder.to_str().unwrap().to_owned()
}

#[test]
fn kotlin() {
    needs!("kotlinc", "java");
    gets_every_verdict_and_is_never_stale(&Workspace::new(), "1-a.kt", KOTLIN, &usual_path());
}

#[test]
fn c_sharp_with_the_sdk() {
    needs!("dotnet");
    gets_every_verdict_and_is_never_stale(&Workspace::new(), "a.cs", C_SHARP, &usual_path());

    let ws = Workspace::adding();
    ws.write("class/ann/Sum.cs", "record Sum(int[] All) { public int Total => All.Sum(); }");
    ws.write("class/ann/Program.cs", "Console.WriteLine(new Sum([2, 3]).Total);");
    ws.judge("class --per-folder").report().is("AC");
    ws.write("class/ann/Sum.cs", "record Sum(int[] All) { public int Total => All.Max(); }");
    ws.judge("class --per-folder").report().is("WA");
}

#[test]
#[cfg(unix)]
fn c_sharp_with_mono() {
    needs!("mcs", "mono");
    let ws = Workspace::new();
    let path = path_with(&ws, &["mcs", "mono"]);
    gets_every_verdict_and_is_never_stale(&ws, "a.cs", C_SHARP, &path);
    if cfg!(target_os = "linux") {
        ws.write("b.cs", "class B { static void Main() { System.Console.WriteLine(5); } }");
        ws.write("five/1.in", "").write("five/1.out", "5");
        ws.judge("b.cs -d five --sandbox").env("PATH", &path).report().is("AC");
    }
    ws.write("a.cs", "System.Console.WriteLine(1);");
    let report = ws.judge("a.cs --case 0").env("PATH", path).report().is("JE");
    assert_mentions(report.messages()[0], &[".NET SDK"]);
}

#[test]
fn a_missing_tool_is_named_with_how_to_get_it() {
    let ws = Workspace::adding();
    for (name, words) in [("a.kt", ["kotlinc", "kotlinlang.org"]), ("a.cs", ["dotnet", "mono-mcs"])]
    {
        let report = ws.write(name, "").judge(name).env("PATH", ws.path("")).report().is("JE");
        assert_mentions(report.messages()[0], &words);
    }
}

#[test]
fn leetcode_form_in_a_language_with_no_driver_is_not_blamed() {
    for (name, tool) in [("a.kt", "kotlinc"), ("a.cs", "dotnet")] {
        if needs(&[tool]) {
            let ws = Workspace::new();
            ws.write("statement.txt", "Input: n = 1\nOutput: 1").write(name, "class Solution {}");
            let report = ws.judge(&format!("{name} -d statement.txt")).report().is("JE");
            assert_mentions(report.messages()[0], &["no driver"]);
        }
    }
}

#[test]
fn a_cargo_projects_binary_gets_its_dependencies_and_is_never_stale() {
    needs!("cargo", "rustc");
    let ws = Workspace::adding();
    let manifest = |name: &str, rest: &str| {
        format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n{rest}")
    };
    let depending = |more: &str| {
        manifest("contest", &format!("[dependencies]\nmy-lib = {{ path = \"../lib\"{more} }}"))
    };
    ws.write("lib/Cargo.toml", manifest("my-lib", "[lib]\nname = \"mine\"\n[features]\nmore = []"));
    ws.write("lib/src/lib.rs", r#"pub const N: u8 = 5 + cfg!(feature = "more") as u8;"#);
    ws.write("contest/Cargo.toml", depending(""));
    let name = "contest/src/bin/a.rs";
    let main = |body: &str| format!("use mine::N;\nfn main() {{\n{body} }}");
    ws.write(name, main(r#"println!("{}", N * cfg!(ONLINE_JUDGE) as u8);"#));

    let before = files_in(ws.path(""));
    ws.judge(name).report().is("AC");
    assert_eq!(files_in(ws.path("")), before, "something was written in the project");

    ws.write("contest/Cargo.toml", depending(", features = [\"more\"]"))
        .judge(name)
        .report()
        .is("WA");
    ws.write("lib/src/lib.rs", "pub const N: u8 = 5;");
    let library = File::options().write(true).open(ws.path("lib/src/lib.rs")).unwrap();
    library.set_modified(SystemTime::now() - Duration::from_secs(9999)).unwrap();
    ws.judge(name).report().is("AC");

    for (body, verdict) in [("assert!(N == 0);", "RE"), ("mine::oops();", "CE")] {
        let report = ws.write(name, main(body)).judge(name).exits(1);
        assert_mentions(&report, &[verdict, "a.rs:3"]);
    }
    ws.write("lib/src/lib.rs", "broken").judge(name).report().is("JE");
    // This needs nothing of the project, so the state of that is no concern.
    ws.write(name, r#"fn main() { println!("5"); }"#).judge(name).report().is("AC");
}

#[test]
#[cfg(unix)]
fn leetcodes_cpp_goes_to_clang_unless_that_cannot_compile_it() {
    needs!("g++", "clang++-19", "as", "ld");
    let ws = Workspace::new();
    ws.write("statement.txt", "Input: n = 1\nOutput: 12");
    let solution = |body: &str| {
        let class = "struct Solution { int join(int a, int b) { return a * 10 + b; }";
        ws.write("a.cpp", format!("{class}\nint f(int n) {{ {body} }} }};"));
    };
    let judge = |flags: &str| ws.judge(&format!("a.cpp -d statement.txt {flags}"));

    solution("auto next = [&] { return n++; }; return join(next(), next());");
    judge("").env("CXX", "g++").report().is(if cfg!(target_arch = "x86_64") { "WA" } else { "AC" });
    // Installing clang must not leave the other's build in use.
    let path = path_with(&ws, &["g++", "as", "ld"]);
    judge("").env("PATH", &path).report();
    path_with(&ws, &["clang++-19"]);
    judge("").env("PATH", &path).report().is("AC");

    solution(
        "auto g = [&](this auto&& g, int k) { if (k > 6) return 0; return 2 + g(k + 1); }; return g(n);",
    );
    judge("").report().is("AC");
    assert_ne!(judge("").env("CXX", "g++").report().verdicts(), ["CE"]);

    solution("int only_gcc[n] = {12}; return only_gcc[0];");
    judge("").report().is("AC");
    solution("return oops;");
    assert_mentions(judge("").report().is("CE").messages()[0], &["a.cpp:2", "oops"]);
    solution("return *(new int[n] + n);");
    assert_mentions(
        judge("--debug").report().is("RE").messages()[0],
        &["a.cpp:2", "out of bounds"],
    );
}

/// As on macOS.
#[cfg(target_os = "linux")]
#[test]
fn a_library_that_is_not_gccs_gets_a_stand_in_for_its_header() {
    needs!("clang++-19");
    if !needs_file("/usr/include/c++/v1".as_ref()) {
        return;
    }
    let ws = Workspace::new();
    ws.case("1", "", "6 -2 9 0");
    let judge = |body: &str| {
        let opening = "#include <bits/stdc++.h>\nusing namespace std;\n";
        let mut judge =
            ws.write("a.cpp", format!("{opening}int main() {{ {body} }}")).judge("a.cpp");
        judge.env("CXX", "clang++-19 -stdlib=libc++").report()
    };
    judge(r#"printf("%d %d %lld %d", __gcd(18, 12), std::__gcd(4, -6), __lg(1023LL), __lg(1));"#)
        .is("AC");
    judge("oops;").is("CE");
    ws.write("b.cpp", "#include <vector>\nint main() { return std::vector<int>(1)[1]; }");
    let checked = ws.judge("b.cpp --debug").env("CXX", "clang++-19 -stdlib=libc++").report();
    assert_mentions(checked.is("RE").messages()[0], &["out of bounds", "b.cpp:2"]);
    assert!(!judge("cout << 5;").is("WA").stderr.contains("precompiling"));
}
