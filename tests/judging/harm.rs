//! Nothing of the user's is harmed, by a report or by what is run.

use std::fs::File;

use crate::support::*;

#[test]
fn a_report_replaces_no_source_fixture_or_other_report() {
    let ws = Workspace::adding();
    ws.write("subs/a.py", "print(5)").write("subs/b.py", "print(5)").write("b.kt", "fun");
    ws.write("marks.py", format!("open({:?}, 'w')", ws.path("ran")));
    #[cfg(unix)]
    std::os::unix::fs::symlink("subs/a.py", ws.path("link.csv")).unwrap();
    let contents = || {
        files_in(ws.path("")).iter().map(|file| std::fs::read(file).unwrap()).collect::<Vec<_>>()
    };
    let before = contents();
    for flags in [
        "--csv subs/a.py subs/b.py",
        "--junit b.kt sum.py",
        #[cfg(unix)]
        "--csv link.csv sum.py",
        "--csv sum.py marks.py",
        "--csv test/1.out marks.py",
        "--junit test/../test/1.in sum.py",
        "--csv same --junit ./same sum.py",
    ] {
        assert_mentions(&ws.judge(flags).refused(), &["would replace"]);
        assert_eq!(contents(), before, "{flags}");
    }
    let mut redirected = ws.process(BINARY);
    redirected
        .args(["judge", "sum.py", "--json", "--csv", "out"])
        .stdout(File::create(ws.path("out")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
}

#[test]
fn one_report_may_take_the_tables_place() {
    needs!("python3");
    let ws = Workspace::adding();
    let csv = ws.judge("sum.py --csv - --junit report.xml").exits(0);
    assert!(csv.starts_with("solution,verdict") && csv.lines().count() == 2, "{csv}");
    assert!(ws.judge("sum.py --junit -").exits(0).starts_with("<?xml"));
    for flags in ["--csv - --junit -", "--csv - --json"] {
        assert_mentions(&ws.judge(&format!("sum.py {flags}")).refused(), &["stdout"]);
    }
}

#[test]
fn what_a_program_does_to_its_files_reaches_no_fixture() {
    needs!("python3");
    let ws = Workspace::adding();
    let wreck = "import sys
for path in sys.argv[1:]: open(path, 'w')
if sys.platform == 'linux': open('/dev/stdin', 'w')";
    ws.write("wreck.py", wreck)
        .write(
            "kattis.py",
            "import os, sys\nopen(sys.argv[1], 'w')\nos.remove(sys.argv[2])\nexit(42)",
        )
        .write("empties.py", "open('in.txt', 'w')");
    ws.judge("wreck.py sum.py -j 1").report().is("WA AC");
    ws.judge("sum.py --checker wreck.py").report().is("AC");
    ws.judge("sum.py --checker kattis.py --checker-style kattis").report().is("AC");
    ws.judge("-c 'exit 0' --interactor wreck.py").report().is("AC");
    ws.judge("empties.py --input-file in.txt").report().is("WA");
    assert_eq!([ws.read("test/1.in"), ws.read("test/1.out")], ["2 3\n", "5\n"]);
}

#[test]
#[cfg(unix)]
fn opening_stdout_again_loses_no_output() {
    let ws = Workspace::new();
    ws.case("1", "", "a\nb\n")
        .judge("-c 'echo a >/dev/stdout; echo b >/dev/stdout'")
        .report()
        .is("AC");
}
