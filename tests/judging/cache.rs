//! A cached build is used only if a fresh one would be the same.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::*;

/// A C program that starts with these lines and prints `V`.
fn prints_v(opening: &str) -> String {
    format!(
        "{opening}\nint printf(const char *, ...);\nint main(void) {{ printf(\"%d\\n\", V); }}\n"
    )
}

/// Judges `a.c` with this variable set, before and after a file is written.
#[track_caller]
fn notices(ws: &Workspace, (name, value): (&str, &str), (path, text): (&str, &str)) {
    ws.judge("a.c").env(name, value).report().is("AC");
    ws.write(path, text).judge("a.c").env(name, value).report().is("WA");
}

#[test]
fn a_header_counts_wherever_it_was_found() {
    needs!("gcc");
    let spaced = if cfg!(unix) { "a\tb\u{a0}c" } else { "a b" };
    for (folder, variable) in [
        ("lib", ("C_INCLUDE_PATH", "lib")),
        ("lib", ("CFLAGS", "-isystem lib")),
        (spaced, ("CPATH", spaced)),
    ] {
        let (ws, header) = (Workspace::adding(), format!("{folder}/v.h"));
        ws.write("a.c", prints_v("#include <v.h>")).write(&header, "#define V 5");
        notices(&ws, variable, (&header, "#define V 6"));
    }
}

#[test]
fn a_header_that_newly_appears_counts() {
    needs!("gcc");
    for (opening, new) in [
        ("#include <v.h>", "first/v.h"),
        ("#include \"v.h\"", "v.h"),
        ("#include <stddef.h>\n#ifndef V\n#define V 5\n#endif", "first/stddef.h"),
        ("#if __has_include(\"deep/w.h\")\n#define V 6\n#else\n#define V 5\n#endif", "deep/w.h"),
    ] {
        let ws = Workspace::adding();
        ws.write("a.c", prints_v(opening)).write("second/v.h", "#define V 5");
        notices(&ws, ("CFLAGS", "-Ifirst -Isecond"), (new, "#define V 6"));
    }
}

#[test]
fn files_that_flags_name_count() {
    needs!("gcc", "ar");
    let ws = Workspace::adding();
    ws.write("a.c", prints_v("extern int V;")).write("v.c", "int V = 5;");
    notices(&ws, ("CFLAGS", "v.c"), ("v.c", "int V = 6;"));

    for (value, verdict) in [(5, "AC"), (6, "WA")] {
        ws.write("lib.c", format!("int V = {value};"));
        ws.command("gcc").args(["-c", "lib.c", "-o", "v.o"]).exits(0);
        ws.command("ar").args(["rcs", "libv.a", "v.o"]).exits(0);
        ws.judge("a.c").env("CFLAGS", "-L. -lv").report().is(verdict);
    }

    ws.write("a.c", prints_v("")).write("flags", "-DV=5");
    notices(&ws, ("CFLAGS", "@flags"), ("flags", "-DV=6"));
}

#[test]
fn a_grader_in_the_flags_gives_nobody_anothers_build() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("grader.c", prints_v("int v(void);\n#define V v()"));
    for (student, value) in [("alice", 5), ("bob", 6)] {
        ws.write(format!("subs/{student}/s.c"), "#include \"h.h\"\nint v(void) { return H; }");
        ws.write(format!("subs/{student}/h.h"), format!("#define H {value}"));
    }
    ws.judge("subs").env("CFLAGS", "grader.c").report().is("AC WA");
    ws.write("subs/alice/h.h", "#define H 7");
    ws.judge("subs").env("CFLAGS", "grader.c").report().is("WA WA");
}

#[test]
#[cfg(unix)]
fn a_header_saved_during_the_compile_is_built_next_time() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", prints_v("#include \"v.h\"")).write("v.h", "#define V 5");
    ws.script("cc", r#"gcc "$@"; grep -q 6 v.h || echo '#define V 6' > v.h"#);
    ws.judge("a.c").env("CC", "./cc").report().is("AC");
    ws.judge("a.c").env("CC", "./cc").report().is("WA");
}

#[test]
#[cfg(unix)]
fn a_program_that_lost_its_permission_is_rebuilt() {
    use std::os::unix::fs::PermissionsExt;

    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", prints_v("#define V 5")).judge("a.c").report().is("AC");
    for file in files_in(ws.root().join("cache")) {
        fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    }
    ws.judge("a.c").report().is("AC");
}

#[test]
fn what_rust_reads_while_compiling_counts() {
    needs!("rustc");
    let ws = Workspace::adding();
    ws.write("a.rs", r#"fn main() { println!("{}{}", include_str!("v.txt"), env!("MORE")); }"#);
    ws.write("v.txt", "5").judge("a.rs").env("MORE", "").report().is("AC");
    ws.judge("a.rs").env("MORE", "0").report().is("WA");
    ws.write("v.txt", "6").judge("a.rs").env("MORE", "").report().is("WA");
}

#[derive(Clone, Debug)]
enum Change {
    Define(&'static str, u8),
    Remove(&'static str),
    Rename(&'static str, &'static str),
    Flags(&'static str),
    Source(&'static str),
}

fn any_change() -> impl Strategy<Value = Change> {
    use prop::sample::select;
    let header = || select(&["v.h", "one/v.h", "two/v.h"][..]);
    let flags = select(&["-Ione -Itwo", "-Itwo -Ione", "-isystem two", "-iquote one"][..]);
    let sources = select(&["#include <v.h>", "#include \"v.h\""][..]);
    prop_oneof![
        4 => (header(), 5..8u8).prop_map(|(header, value)| Change::Define(header, value)),
        1 => header().prop_map(Change::Remove),
        2 => (header(), header()).prop_map(|(from, to)| Change::Rename(from, to)),
        2 => flags.prop_map(Change::Flags),
        1 => sources.prop_map(Change::Source),
    ]
}

#[test]
fn after_any_changes_the_verdict_is_that_of_an_empty_cache() {
    needs!("gcc");
    let (ws, mut runner, mut flags) =
        (Workspace::adding(), TestRunner::deterministic(), "-Ione -Itwo");
    ws.write("a.c", prints_v("#include \"v.h\"")).write("two/v.h", "#define V 5");
    let mut verdicts = std::collections::BTreeSet::new();
    for step in 0..40 {
        let change = any_change().new_tree(&mut runner).unwrap().current();
        match change {
            Change::Define(header, value) => _ = ws.write(header, format!("#define V {value}")),
            Change::Remove(header) => _ = fs::remove_file(ws.path(header)),
            Change::Rename(from, to) => _ = fs::rename(ws.path(from), ws.path(to)),
            Change::Flags(new) => flags = new,
            Change::Source(opening) => _ = ws.write("a.c", prints_v(opening)),
        }
        let [cached, fresh] = ["cache".to_owned(), format!("empty-{step}")].map(|cache| {
            let mut judge = ws.judge("a.c");
            let report =
                judge.env("CFLAGS", flags).env("XDG_CACHE_HOME", ws.root().join(cache)).report();
            (report.verdicts().concat(), report.messages().concat())
        });
        assert_eq!(cached, fresh, "after step {step}, {change:?}");
        verdicts.insert(fresh.0);
    }
    assert!(verdicts.contains("AC") && verdicts.contains("WA"), "too tame: {verdicts:?}");
}

#[test]
fn a_full_cache_drops_what_was_used_longest_ago() {
    needs!("gcc");
    let ws = Workspace::adding();
    let root = ws.root().join("cache/hopjudge");
    fs::create_dir(&root).unwrap();
    for (name, days) in [("older", 3), ("newer", 2)] {
        // With no data in it, it takes no room on the disk.
        let file = File::create(root.join(name)).unwrap();
        file.set_len(600 << 20).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400)).unwrap();
    }
    ws.write("a.c", prints_v("#define V 5")).judge("a.c").report().is("AC");
    assert_eq!([root.join("older").exists(), root.join("newer").exists()], [false, true]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_precompiled_header_comes_second_and_changes_no_verdict() {
    needs!("g++");
    let ws = Workspace::adding();
    let judge = |opening: &str, body: &str, verdict: &str| {
        let source = format!("{opening}#include <bits/stdc++.h>\nint main() {{ {body} }}");
        ws.write("a.cpp", source).judge("a.cpp").report().is(verdict).stderr
    };
    assert!(!judge("", "std::cout << 5;", "AC").contains("precompiling"));
    assert_mentions(&judge("", "std::cout << 6;", "WA"), &["precompiling"]);
    assert!(!judge("// again\n", "std::cout << 2 + 3;", "AC").contains("precompiling"));
    judge("#define _GLIBCXX_DEBUG\n", "std::vector<int> v(1); v[1]; std::cout << 5;", "RE");
}
