//! Choosing a compiler, and the build cache.

use std::path::Path;
use std::{fs, io, thread};

use crate::support::*;

const PRINTS_ANSWER: &str = "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", ANSWER); }\n";

fn prints(answer: u32) -> String {
    PRINTS_ANSWER.replace("ANSWER", &answer.to_string())
}

/// Writes a compiler `./cc` that runs `action` when asked to build, and then gcc.
#[cfg(unix)]
fn wrap_gcc(ws: &Workspace, action: &str) {
    ws.script(
        "cc",
        &format!(
            r#"here=$(dirname "$0"); case " $* " in *" -o "*) {action};; esac; exec gcc "$@""#
        ),
    );
}

#[test]
fn compilers_and_flags_come_from_the_environment() {
    for (name, tool, compiler, flags) in
        [("a.c", "gcc", "CC", "CFLAGS"), ("a.cpp", "g++", "CXX", "CXXFLAGS")]
    {
        if needs(&[tool]) {
            let ws = Workspace::adding();
            ws.write(name, PRINTS_ANSWER).judge(name).report().is("CE");
            ws.judge(name).env(flags, "-Wall -DANSWER=5").report().is("AC");
            ws.judge(name).env(flags, "-Wall -DANSWER=6").report().is("WA");
            #[cfg(unix)]
            {
                ws.script("mine", &format!(r#"exec {tool} -DANSWER=5 "$@""#));
                ws.judge(name).env(compiler, "./mine").report().is("AC");
            }
            ws.judge(name).env(compiler, format!("{tool} -DANSWER=6")).report().is("WA");
        }
    }
}

#[test]
fn flags_may_name_a_relative_include_folder() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("src/a.c", format!("#include <mine.h>\n{PRINTS_ANSWER}"));
    ws.write("lib/mine.h", "#define ANSWER 5")
        .judge("src/a.c")
        .env("CFLAGS", "-Ilib")
        .report()
        .is("AC");
    ws.write("lib/mine.h", "#define ANSWER 6")
        .judge("src/a.c")
        .env("CFLAGS", "-Ilib")
        .report()
        .is("WA");
}

#[test]
#[cfg(unix)]
fn the_interpreter_comes_from_the_environment() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("a.py", "import os\nprint(os.environ.get('CHOSEN'))");
    ws.script("mine", r#"CHOSEN=5 exec python3 "$@""#);
    ws.judge("a.py").report().is("WA");
    ws.judge("a.py").env("PYTHON", ws.path("mine")).report().is("AC");
}

#[test]
fn a_missing_compiler_is_named_and_others_still_run() {
    let ws = Workspace::adding();
    let judge = |name| ws.write(name, "").judge(&format!("{name} -c 'echo 5'"));
    for (name, variable) in [("a.c", "CC"), ("a.cpp", "CXX"), ("a.py", "PYTHON")] {
        let report = judge(name).env(variable, "no-such-tool").report();
        assert_mentions(report.is("JE AC").messages()[0], &["no-such-tool"]);
    }
    for (name, tool) in [("a.rs", "rustc"), ("a.java", "java"), ("a.js", "node")] {
        let report = judge(name).env("PATH", ws.path("")).report();
        assert_mentions(report.is("JE AC").messages()[0], &[tool]);
    }
}

#[test]
#[cfg(unix)]
fn a_broken_compiler_never_looks_like_a_wrong_solution() {
    for fault in ["echo 'no toolchain is configured' >&2; exit 1", "kill -SEGV $$", "exit 0"] {
        let ws = Workspace::adding();
        ws.write("a.c", prints(5)).script("cc", fault);
        ws.judge("a.c -c 'echo 5'").env("CC", ws.path("cc")).report().is("JE AC");
    }
}

#[test]
fn flags_that_no_program_compiles_with_are_not_the_solutions_fault() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", prints(5)).judge("a.c").env("CFLAGS", "--no-such-flag").report().is("JE");
}

#[test]
#[cfg(unix)]
fn a_hanging_compile_is_stopped_and_not_remembered() {
    needs!("gcc");
    let ws = Workspace::adding();
    wrap_gcc(&ws, r#"if [ -e "$here/hang" ]; then sleep 400; fi"#);
    ws.write("a.c", prints(5)).write("hang", "");
    let report = ws.judge("a.c -c 'echo 5' --compile-limit 1").env("CC", ws.path("cc")).report();
    assert!(matches!(report.verdicts()[..], ["CE" | "JE", "AC"]), "{report:#?}");
    assert_mentions(report.messages()[0], &["compil", "1 s"]);
    ws.assert_nothing_running();

    fs::remove_file(ws.path("hang")).unwrap();
    ws.judge("a.c").env("CC", ws.path("cc")).report().is("AC");
}

#[test]
#[cfg(unix)]
fn a_source_is_compiled_once_for_each_content() {
    needs!("gcc");
    let ws = Workspace::adding();
    wrap_gcc(&ws, r#"echo >> "$here/builds""#);
    ws.case("2", "1 4", "5").case("3", "0 5", "5");
    for (answer, verdicts, builds) in [(5, "AC", 1), (5, "AC", 1), (6, "WA", 2), (5, "AC", 2)] {
        ws.write("a.c", prints(answer));
        ws.judge("a.c -j 3").env("CC", ws.path("cc")).report().is(&[verdicts; 3].join(" "));
        assert_eq!(ws.read("builds").lines().count(), builds);
    }
    assert!(!files_in(ws.root().join("cache/hopjudge")).is_empty());
}

#[test]
fn a_changed_local_header_rebuilds() {
    needs!("g++");
    let ws = Workspace::adding();
    ws.write("my work/a.cpp", format!("#include \"outer.h\"\n{PRINTS_ANSWER}"));
    ws.write("my work/outer.h", "#include \"lib/inner $1.h\"");
    for (answer, verdict) in [(5, "AC"), (6, "WA"), (5, "AC")] {
        ws.write("my work/lib/inner $1.h", format!("#define ANSWER {answer}"));
        ws.judge("'my work/a.cpp'").report().is(verdict);
    }
}

#[test]
fn a_changed_rust_module_rebuilds() {
    needs!("rustc");
    let ws = Workspace::adding();
    ws.write("a.rs", r#"mod mine; fn main() { println!("{}", mine::ANSWER); }"#);
    ws.write("mine.rs", "pub const ANSWER: u8 = 5;").judge("a.rs").report().is("AC");
    ws.write("mine.rs", "pub const ANSWER: u8 = 6;").judge("a.rs").report().is("WA");
}

#[test]
fn equal_sources_with_different_headers_are_different_programs() {
    needs!("gcc");
    let ws = Workspace::adding();
    for (student, answer) in [("ann", 5), ("bob", 6), ("cy", 5)] {
        ws.write(
            format!("class/{student}/main.c"),
            format!("#include \"mine.h\"\n{PRINTS_ANSWER}"),
        );
        ws.write(format!("class/{student}/mine.h"), format!("#define ANSWER {answer}"));
    }
    ws.judge("class").report().is("AC WA AC");
    ws.judge("class").report().is("AC WA AC");
}

#[test]
fn judges_share_one_cache_at_the_same_time() {
    needs!("gcc");
    let ws = Workspace::adding();
    // A slow compiler makes sure that the builds overlap.
    #[cfg(unix)]
    wrap_gcc(&ws, "sleep 0.5");
    let compiler = if cfg!(unix) { ws.path("cc") } else { "gcc".into() };
    ws.write("a.c", prints(5)).write("b.c", prints(6));
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| ws.judge("a.c b.c").env("CC", &compiler).report().is("AC WA"));
        }
    });
}

/// Builds a program, applies `damage` to each file in the cache and its size, and judges it again.
fn survives(damage: impl Fn(&Path, usize) -> io::Result<()>) {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", prints(5)).judge("a.c").report().is("AC");
    for file in files_in(ws.root().join("cache")) {
        damage(&file, fs::read(&file).unwrap().len()).unwrap();
    }
    ws.judge("a.c").report().is("AC");
}

#[test]
fn a_cache_of_emptied_files_is_rebuilt() {
    survives(|file, _| fs::write(file, ""));
}

#[test]
fn a_cache_that_lost_its_program_is_rebuilt() {
    survives(|file, size| if size > 4096 { fs::remove_file(file) } else { Ok(()) });
}

#[test]
fn a_cache_with_a_zeroed_program_is_rebuilt() {
    // A power cut can leave a file with its length but not its data.
    survives(|file, size| if size > 4096 { fs::write(file, vec![0; size]) } else { Ok(()) });
}

#[test]
fn an_unusable_cache_never_looks_like_a_wrong_solution() {
    needs!("gcc");
    let ws = Workspace::adding();
    ws.write("a.c", prints(5)).write("a-file", "");
    let mut judge = ws.judge("a.c");
    judge.env("XDG_CACHE_HOME", ws.path("a-file")).assert().code(predicates::iter::in_iter([0, 2]));
}
