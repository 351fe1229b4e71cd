//! A folder as one submission, or as a validator.

use crate::support::*;

/// Each a name and a text.
type Files<'a> = &'a [(&'a str, &'a str)];

/// Judges one student's files on a case whose answer is 5.
fn submit(files: Files) -> Option<Report> {
    let ws = Workspace::adding();
    for (name, text) in files {
        ws.write(format!("class/ann/{name}"), text);
    }
    can_run(files[0].0).then(|| ws.judge("class --per-folder").report())
}

#[test]
fn a_folders_files_are_built_together() {
    let c_main = "#include \"five.h\"\nint main(void) { __builtin_printf(\"%d\", five()); }";
    let submissions: [Files; 8] = [
        &[
            ("z.c", c_main),
            ("five.h", "int five(void);"),
            ("lib/five.c", "int five(void) { return 5; }"),
        ],
        &[
            ("main.cpp", c_main),
            ("five.h", "extern \"C\" int plain(void);\n#include \"inline.cpp\""),
            ("inline.cpp", "int five() { return plain(); }"),
            ("plain.c", "int plain(void) { int new = 5; return new; }"),
        ],
        &[
            (
                "Main.java",
                "public class Main { public static void main(String[] a) { \
                 System.out.println(util.Five.N); } }",
            ),
            ("util/Five.java", "package util;\npublic class Five { public static int N = 5; }"),
        ],
        &[
            ("solve.py", "from queue import five\nprint(five)"),
            ("queue.py", "five = 5\nif __name__ == '__main__':\n    print('a test')"),
        ],
        &[
            ("main.py", "from app import run\nrun()"),
            ("app.py", "def run():\n    input()\n    print(5)"),
        ],
        &[
            ("main.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(five()) }"),
            ("five.go", "package main\nfunc five() int { return 5 }"),
        ],
        &[
            ("main.rs", "mod five;\nfn main() { println!(\"{}\", five::N); }"),
            ("five.rs", "pub const N: u8 = 5;"),
        ],
        &[("main.js", "console.log(require('./five'))"), ("five.js", "module.exports = 5;")],
    ];
    for files in submissions {
        submit(files).map(|report| report.is("AC"));
    }
}

#[test]
fn a_folder_without_exactly_one_entry_point_is_ce_with_the_reason() {
    let submissions: [(Files, &[&str]); 3] = [
        (&[("notes.txt", "")], &["nothing to run"]),
        (&[("a.c", "int f(void) { return 5; }"), ("b.c", "")], &["nothing to run"]),
        (&[("a.py", "print(5)"), ("b.c", "int main(void) {}")], &["several", "a.py", "b.c"]),
    ];
    for (files, words) in submissions {
        if let Some(report) = submit(files) {
            assert_mentions(report.is("CE").messages()[0], words);
        }
    }
}

#[test]
#[cfg(unix)]
fn a_validators_scripts_run_in_a_copy() {
    let ws = Workspace::new();
    ws.write("p/problem.yaml", "validation: custom\n");
    ws.write("p/data/secret/1.in", "").write("p/data/secret/1.ans", "5");
    ws.write("p/output_validators/v/template", "#!/bin/sh\ngrep -q even && exit 42\nexit 43\n");
    ws.write("p/output_validators/v/build", "#!/bin/sh\ncp template run\n");
    let before = files_in(ws.path(""));
    ws.judge("-c 'echo even' -d p").report().is("AC");
    ws.judge("-c 'echo 5' -d p").report().is("WA");
    assert_eq!(files_in(ws.path("")), before);
}
