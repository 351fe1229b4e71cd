//! Nothing of the user's is harmed, by a report or by what is run.

use std::fs::File;
use std::os::unix::fs::symlink;

use crate::support::*;

#[test]
fn a_report_replaces_no_source_fixture_or_other_report() {
    let ws = Workspace::adding();
    ws.write("subs/a.py", "print(5)").write("subs/b.py", "print(5)").write("b.kt", "fun");
    symlink("subs/a.py", ws.path("link.csv")).unwrap();
    let contents = || {
        files_in(ws.path("")).iter().map(|file| std::fs::read(file).unwrap()).collect::<Vec<_>>()
    };
    let before = contents();
    for flags in [
        "--csv subs/a.py subs/b.py",
        "--junit b.kt sum",
        "--csv link.csv sum",
        "--csv sum -c 'touch ran'",
        "--csv test/1.out -c 'touch ran'",
        "--junit test/../test/1.in sum",
        "--csv same --junit ./same sum",
    ] {
        assert_mentions(&ws.judge(flags).refused(), &["would replace"]);
        assert_eq!(contents(), before, "{flags}");
    }
    let mut redirected = ws.process(BINARY);
    redirected
        .args(["judge", "sum", "--json", "--csv", "out"])
        .stdout(File::create(ws.path("out")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
}

#[test]
fn one_report_may_take_the_tables_place() {
    let ws = Workspace::adding();
    let csv = ws.judge("sum --csv - --junit report.xml").exits(0);
    assert!(csv.starts_with("solution,verdict") && csv.lines().count() == 2, "{csv}");
    assert!(ws.judge("sum --junit -").exits(0).starts_with("<?xml"));
    for flags in ["--csv - --junit -", "--csv - --json"] {
        assert_mentions(&ws.judge(&format!("sum {flags}")).refused(), &["stdout"]);
    }
}

#[test]
fn what_a_program_does_to_its_files_reaches_no_fixture() {
    let ws = Workspace::adding();
    ws.script("wreck", r#"for file in "$@" /dev/stdin; do : > "$file"; done"#);
    ws.script("wreck-kattis", r#": > "$1"; rm "$2"; exit 42"#);
    ws.judge("wreck sum -j 1").report().is("WA AC");
    ws.judge("sum --checker wreck").report().is("AC");
    ws.judge("sum --checker wreck-kattis --checker-style kattis").report().is("AC");
    ws.judge("-c true --interactor wreck").report().is("AC");
    ws.judge("-c ': > in.txt' --input-file in.txt").report().is("WA");
    assert_eq!([ws.read("test/1.in"), ws.read("test/1.out")], ["2 3\n", "5\n"]);
}

#[test]
fn opening_stdout_again_loses_no_output() {
    let ws = Workspace::new();
    ws.case("1", "", "a\nb\n")
        .judge("-c 'echo a >/dev/stdout; echo b >/dev/stdout'")
        .report()
        .is("AC");
}
