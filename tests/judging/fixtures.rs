//! Finding pairs of input and answer in folders.

use crate::support::*;

/// The names of an input and its answer in each layout, with `#` for the case.
pub const LAYOUTS: [(&str, &str); 8] = [
    ("#.in", "#.out"),
    ("#.in", "#.ans"),
    ("#", "#.a"),
    ("in/#.in", "out/#.out"),
    ("input#.txt", "output#.txt"),
    ("input/input#.txt", "output/output#.txt"),
    ("I.#", "O.#"),
    ("data/secret/big.#.in", "data/secret/big.#.ans"),
];

/// Cases 10, 2 and 1 in a layout, among clutter. In natural order `cat` gets `AC WA AC`.
pub fn cases_among_clutter((input, answer): (&str, &str)) -> Vec<(String, &'static str)> {
    let mut files = Vec::new();
    for (case, given, wanted) in [("10", "ten", "ten"), ("2", "two", "other"), ("1", "one", "one")]
    {
        files.push((input.replace('#', case), given));
        files.push((answer.replace('#', case), wanted));
    }
    let clutter = [
        "README.md",
        "Makefile",
        "notes.txt",
        "gen.py",
        "meta.json",
        "a.out",
        "1.in~",
        ".DS_Store",
    ];
    let hidden = ["._1.in", ".git/9.in", ".git/9.out", "__MACOSX/9.in", "__MACOSX/9.out"];
    files.extend(clutter.iter().chain(&hidden).map(|name| (name.to_string(), "{}")));
    files
}

#[test]
fn every_layout_is_found_in_natural_order() {
    needs!("python3");
    for layout in LAYOUTS {
        let ws = Workspace::new();
        for (name, text) in cases_among_clutter(layout) {
            ws.write(format!("cases/{name}"), text);
        }
        ws.judge("-c cat -d cases").report().is("AC WA AC");
    }
}

#[test]
fn ans_is_preferred_to_out() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("test/1.out", "left by an earlier run")
        .write("test/1.ans", "5")
        .judge("sum.py")
        .report()
        .is("AC");
}

#[test]
fn the_default_folder_gives_way_to_named_ones_and_to_a_problem() {
    needs!("python3");
    let ws = Workspace::adding();
    assert_eq!(ws.judge("sum.py").report().is("AC").names(), ["1"]);
    ws.write("more/7.in", "1 1").write("more/7.out", "3").judge("sum.py -d more").report().is("WA");
    assert!(ws.judge("jump-game").report().names().contains(&"sample-1"));
}

#[test]
fn equal_names_in_different_folders_stay_apart() {
    needs!("python3");
    let ws = Workspace::new();
    for (folder, answer) in [("all/easy", "x"), ("all/hard", "y")] {
        ws.write(format!("{folder}/1.in"), "x").write(format!("{folder}/1.out"), answer);
    }
    for tests in ["-d all", "-d all/easy --tests all/hard"] {
        let report = ws.judge(&format!("-c cat {tests}")).report().is("AC WA");
        for (name, verdict) in report.names().into_iter().zip(["AC", "WA"]) {
            ws.judge(&format!("-c cat {tests}")).args(["--case", name]).report().is(verdict);
        }
    }
}

#[test]
fn one_input_file_finds_its_answer() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.case("2", "1 1\n", "3\n").judge("sum.py -d test/2.in").report().is("WA");
    ws.write("input1.txt", "1 1\n")
        .write("output1.txt", "2")
        .judge("sum.py -d input1.txt")
        .report()
        .is("AC");
}

#[test]
fn the_folder_may_be_dot_or_hidden_when_named() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.judge("sum.py -d .").report().is("AC");
    ws.write(".cases/1.in", "1 1\n")
        .write(".cases/1.out", "2")
        .judge("sum.py -d .cases")
        .report()
        .is("AC");
}

#[test]
#[cfg(unix)]
fn linked_files_are_cases_too() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("shared/big", "1 1\n").write("test/2.out", "3");
    std::os::unix::fs::symlink("../shared/big", ws.path("test/2.in")).unwrap();
    ws.judge("sum.py").report().is("AC WA");
}

#[test]
fn encoded_answers_are_decoded() {
    needs!("python3");
    let ws = Workspace::new();
    let text = "5 é\r\n";
    ws.case("bom", text, format!("\u{feff}{text}"));
    ws.case("little", text, utf16(text, u16::to_le_bytes)).case(
        "big",
        text,
        utf16(text, u16::to_be_bytes),
    );
    ws.judge("-c cat").report().is("AC AC AC");
    ws.judge("-c cat --exact").report().is("AC AC AC");
}

#[test]
fn input_arrives_byte_for_byte() {
    needs!("python3");
    let ws = Workspace::new();
    let fixture = ws.path("test/1.in");
    let same =
        format!("import sys\nassert sys.stdin.buffer.read() == open({fixture:?}, 'rb').read()");
    ws.write("same.py", same + "\nprint('true')");
    ws.case("1", b"\xef\xbb\xbf [1,2]\r\n\r\n\0\xff", "true");
    ws.judge("same.py").report().is("AC");
    ws.case("1", "2  \r\n1\t0", "true");
    ws.judge("jump-game same.py -d test").report().is("AC");
}

#[test]
fn empty_inputs_and_answers_are_cases() {
    needs!("python3");
    Workspace::new().case("1", "", "").case("2", "x", "").judge("-c cat").report().is("AC WA");
}

#[test]
fn a_missing_answer_is_refused_without_a_problem() {
    needs!("python3");
    let ws = Workspace::adding();
    assert_mentions(&ws.write("test/lonely.in", "1 1").judge("sum.py").refused(), &["lonely"]);
}

#[test]
fn a_missing_answer_comes_from_the_built_in_solver_and_the_report_says_so() {
    let ws = Workspace::new();
    ws.write("test/1.in", "5\n2 3 1 1 4\n").write("test/2.in", "[1,0]");
    ws.judge("jump-game-ii -d test -c 'echo 2'").report().is("AC WA");
    assert_mentions(&ws.judge("jump-game-ii -d test -c 'echo 2'").exits(1), &["built-in"]);
}

#[test]
fn a_blank_answer_to_a_named_problem_is_a_missing_one() {
    let ws = Workspace::new();
    ws.case("1", "5\n2 3 1 1 4\n", "").case("2", "[2,3,0,1,4]", " \r\n").case("3", "1\n0\n", "\n");
    ws.judge("jump-game-ii -d test -c 'echo 2'").report().is("AC AC WA");
    ws.judge("jump-game-ii -d test -c 'exit 0'").report().is("WA WA WA");
    assert_mentions(&ws.judge("jump-game-ii -d test -c 'echo 2'").exits(1), &["built-in"]);
}

#[test]
fn the_built_in_solver_is_never_its_own_judge() {
    let ws = Workspace::new();
    assert_mentions(
        &ws.write("test/lonely.in", "[1,0]").judge("jump-game -d test").refused(),
        &["lonely"],
    );
}

#[test]
fn an_invalid_input_with_no_answer_is_not_the_solutions_fault() {
    let ws = Workspace::new();
    let text =
        ws.write("test/short.in", "5\n2 3\n").judge("jump-game -d test -c 'echo true'").says(2);
    assert_mentions(&text, &["short"]);
}

#[test]
fn finding_no_case_is_refused() {
    needs!("python3");
    let ws = Workspace::new();
    assert_mentions(&ws.judge("-c cat").refused(), &["test"]);
    ws.write("clutter/README.md", "").write("notes.txt", "nothing here");
    for path in ["clutter", "notes.txt", "nowhere"] {
        assert_mentions(&ws.judge("-c cat -d").arg(path).refused(), &[path]);
    }
}

#[test]
fn a_mistyped_folder_is_refused_even_beside_a_good_one() {
    needs!("python3");
    assert_mentions(&Workspace::adding().judge("sum.py -d test -d tset").refused(), &["tset"]);
}
