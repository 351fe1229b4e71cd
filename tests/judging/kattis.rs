//! Kattis packages, all written here.

use serde_json::{Value, json};

use super::archives::zip;
use crate::support::*;

/// A package `p` with these cases, each of which has its input as its answer.
fn package(manifest: &str, cases: &[(&str, &str)]) -> Workspace {
    let ws = Workspace::new();
    ws.write("p/problem.yaml", manifest)
        .write("p/statement/stray.in", "")
        .write("p/data/invalid_input/1.in", "");
    for (name, text) in cases {
        ws.write(format!("p/data/{name}.in"), text).write(format!("p/data/{name}.ans"), text);
    }
    ws
}

const SUBTASKS: [(&str, &str); 4] =
    [("sample/1", "s"), ("secret/a/1", "a"), ("secret/a/2", "b"), ("secret/b/1", "c")];

/// The total and the groups' scores of a solution that gets these inputs wrong.
fn scores(ws: &Workspace, wrong_on: &str) -> Value {
    let report = ws.write("a.py", replacing(wrong_on, "x")).judge("a.py -d p").report();
    let run = &report.json["runs"][0];
    let groups = run["groups"].as_array().unwrap().iter().map(|group| group["score"].clone());
    [run["score"].clone()].into_iter().chain(groups).collect()
}

#[test]
fn only_its_own_cases_are_judged_from_a_folder_or_a_zip() {
    needs!("python3");
    let ws = package("name: Echo", &SUBTASKS[..2]);
    let files = files_in(ws.path("p")).into_iter().map(|file| {
        (
            file.strip_prefix(ws.path("")).unwrap().display().to_string(),
            std::fs::read(&file).unwrap(),
        )
    });
    ws.write("p.zip", zip(&files.collect::<Vec<_>>()));
    for path in ["p", "p.zip"] {
        let report = ws.judge(&format!("-c cat -d {path}")).report().is("AC AC");
        assert_eq!(report.names(), ["data/sample/1", "data/secret/a/1"]);
    }
}

#[test]
fn the_default_validator_has_its_own_defaults_and_flags() {
    needs!("python3");
    for (flags, output, verdict) in [
        ("", "YES  100", "AC"),
        ("case_sensitive", "YES 100", "WA"),
        ("space_change_sensitive", "yes  100", "WA"),
        ("space_change_sensitive", "YES 100", "AC"),
        ("float_relative_tolerance 0.1", "yes 105", "AC"),
        ("float_absolute_tolerance 0.1", "yes 105", "WA"),
        ("float_tolerance 1e-3", "yes 1.0005e2", "AC"),
    ] {
        let ws = package(&format!("validator_flags: '{flags}'"), &[("secret/1", "yes 100\n")]);
        ws.write("a.py", printing(format!("{output}\n"))).judge("a.py -d p").report().is(verdict);
    }
    let ws = package("", &SUBTASKS);
    ws.write("p/data/secret/a/test_group.yaml", "output_validator_args: [case_sensitive]");
    ws.write("p/data/secret/a/2.yaml", "output_validator_args: []");
    ws.write("upper.py", replacing("sabc", "SABC"))
        .judge("upper.py -d p")
        .report()
        .is("AC WA AC AC");
    ws.judge("upper.py -d p --exact").report().is("WA WA WA WA");
}

#[test]
fn the_time_limit_is_found_wherever_it_is_kept() {
    needs!("python3");
    for (file, text) in [
        ("problem.yaml", "limits: {time_limit: 0.4}"),
        (".timelimit", "0.4\n"),
        ("domjudge-problem.ini", "timelimit='0.4'"),
    ] {
        let ws = package("", &[("secret/1", "")]);
        ws.write(format!("p/{file}"), text).write("a.py", sleeping(4.0, ""));
        let report = ws.hopjudge("judge a.py -d p").report();
        assert_mentions(report.is("TLE").messages()[0], &["1.8 s"]);
    }
}

#[test]
#[cfg(unix)]
fn a_validator_is_built_and_gets_the_arguments_of_the_manifest_and_the_group() {
    let ws = package("validation: custom\nvalidator_flags: wants", &SUBTASKS[..2]);
    ws.write("p/data/secret/testdata.yaml", "output_validator_flags: a");
    ws.script("p/output_validators/v/build", "cp check run");
    ws.script("p/output_validators/v/check", r#"[ "$4 $5" = "wants $(cat)" ] && exit 42; exit 43"#);
    let before = files_in(ws.path("p"));
    ws.judge("-d p -c cat").report().is("WA AC");
    assert_eq!(files_in(ws.path("p")), before);
}

#[test]
#[cfg(unix)]
fn a_validator_may_be_a_run_script_alone() {
    let ws = package("problem_format_version: 2025-09", &[("secret/1", "7\n")]);
    ws.script("p/output_validator/run", "grep -q 8 && exit 42; exit 43");
    ws.judge("-d p -c 'echo 8' -c 'echo 7'").report().is("AC WA");
}

#[test]
fn a_validators_source_gets_those_arguments_too_and_gives_way_to_your_checker() {
    needs!("python3");
    let ws = package("validation: custom\nvalidator_flags: wants", &SUBTASKS[..2]);
    ws.write("p/data/secret/testdata.yaml", "output_validator_flags: a");
    let check = "import sys\nexit(42 if sys.argv[4:] == ['wants', input()] else 43)";
    ws.write("p/output_validators/v/check.py", check).judge("-d p -c cat").report().is("WA AC");
    ws.write("mine.py", "exit(0)").judge("-d p -c cat --checker mine.py").report().is("AC AC");
}

#[test]
fn an_interactive_validator_talks_to_the_solution() {
    needs!("python3");
    let ws =
        package("problem_format_version: 2025-09\ntype: [interactive]", &[("secret/1", "7\n")]);
    let talk = "import sys
print(int(open(sys.argv[1]).read()), flush=True)
exit(42 if input() == '8' else 43)";
    ws.write("p/output_validator/talk.py", talk).write("next.py", "print(int(input()) + 1)");
    ws.judge("next.py -d p -c 'echo 7'").report().is("AC WA");
}

#[test]
fn legacy_groups_are_scored_by_the_default_grader() {
    needs!("python3");
    let ws = package("type: scoring", &SUBTASKS);
    ws.write("p/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample");
    ws.write("p/data/secret/a/testdata.yaml", "accept_score: 40\ngrader_flags: min");
    ws.write("p/data/secret/b/testdata.yaml", "accept_score: 60\nreject_score: 5");
    assert_eq!(scores(&ws, "s"), json!([100, 40, 60]));
    assert_eq!(scores(&ws, "b"), json!([60, 0, 60]));
    assert_eq!(scores(&ws, "c"), json!([45, 40, 5]));
    ws.write("p/data/secret/testdata.yaml", "on_reject: break");
    assert_eq!(scores(&ws, "a")[0], 0);
}

#[test]
fn current_groups_are_scored_by_their_aggregation_and_requirements() {
    needs!("python3");
    let ws = package("problem_format_version: 2025-09\ntype: scoring", &SUBTASKS);
    ws.write("p/data/secret/a/test_group.yaml", "max_score: 40\nscore_aggregation: sum");
    ws.write("p/data/secret/b/test_group.yaml", "max_score: 60\nrequire_pass: [sample, secret/a]");
    assert_eq!(scores(&ws, "z"), json!([100, 40, 60]));
    assert_eq!(scores(&ws, "s"), json!([40, 40, 0]));
    assert_eq!(scores(&ws, "a"), json!([20, 20, 0]));
    let halves =
        "import sys\nopen(sys.argv[3] + '/score_multiplier.txt', 'w').write('0.5')\nexit(42)";
    ws.write("p/output_validator/halves.py", halves);
    assert_eq!(scores(&ws, "z"), json!([80, 20, 60]));
}

#[test]
fn what_is_broken_or_unsupported_is_refused_with_its_file() {
    needs!("python3");
    for (file, text, cause) in [
        ("problem.yaml", "type: [multi-pass]", "multi-pass"),
        ("problem.yaml", "name: [", "YAML"),
        ("problem.yaml", "validation: custom", "validator"),
        ("problem.yaml", "limits: {memory: lots}", "lots"),
        ("data/testdata.yaml", "grading: custom", "grader"),
        ("data/secret/2.in", "", "2.ans"),
    ] {
        let ws = package("", &[("secret/1", "")]);
        let said = ws.write(format!("p/{file}"), text).judge("-d p -c cat").refused();
        assert_mentions(&said, &[file.trim_end_matches(".in"), cause]);
    }
}

#[test]
#[cfg(unix)]
fn a_link_out_of_the_package_is_refused() {
    needs!("python3");
    let ws = package("", &[("secret/1", "")]);
    ws.write("private", "").write("p/data/secret/2.ans", "");
    std::os::unix::fs::symlink(ws.path("private"), ws.path("p/data/secret/2.in")).unwrap();
    assert_mentions(&ws.judge("-d p -c cat").refused(), &["2.in", "outside"]);
}

#[test]
fn what_a_required_group_requires_is_required_too() {
    needs!("python3");
    let cases = [("secret/a/1", "a"), ("secret/b/1", "b"), ("secret/c/1", "c")];
    let ws = package("problem_format_version: 2025-09\ntype: scoring", &cases);
    ws.write("p/data/secret/a/test_group.yaml", "max_score: 20");
    ws.write("p/data/secret/b/test_group.yaml", "max_score: 30\nrequire_pass: secret/a");
    ws.write("p/data/secret/c/test_group.yaml", "max_score: 50\nrequire_pass: secret/b");
    assert_eq!(scores(&ws, "a"), json!([0, 0, 0, 0]));
    assert_eq!(scores(&ws, "b"), json!([20, 20, 0, 0]));
}

#[test]
fn older_spellings_of_the_scoring_keys_count() {
    needs!("python3");
    let grading = "type: scoring\ngrading: {on_reject: grade, accept_score: 25, range: 0 100}";
    let ws = package(grading, &SUBTASKS[1..]);
    ws.write("p/data/testdata.yaml", "grader_flags: no_errors");
    assert_eq!(scores(&ws, "a"), json!([50, 25, 25]));

    let ws = package("problem_format_version: 2025-09\ntype: scoring", &SUBTASKS);
    ws.write("p/data/secret/testdata.yaml", "scoring: {aggregation: sum}");
    ws.write("p/data/secret/a/testdata.yaml", "scoring: {score: 30, aggregation: min}");
    ws.write("p/data/secret/b/testdata.yaml", "scoring: {score: 70, aggregation: min}");
    assert_eq!(scores(&ws, "b"), json!([70, 0, 70]));
}

#[test]
fn a_scoring_key_that_is_not_understood_is_refused() {
    needs!("python3");
    for (file, text, key) in [
        ("problem.yaml", "type: scoring\ngrading: {bonus: 5}", "bonus"),
        ("data/secret/testdata.yaml", "scoring: {weight: 2}", "weight"),
        ("data/secret/testdata.yaml", "on_reject: carry on", "carry on"),
        ("data/secret/test_group.yaml", "max_scroe: 50", "max_scroe"),
        ("data/secret/test_group.yaml", "max_score: 50\naccept_score: 2", "accept_score"),
    ] {
        let ws = package("type: scoring", &[("secret/1", "")]);
        let said = ws.write(format!("p/{file}"), text).judge("-d p -c cat").refused();
        assert_mentions(&said, &[file, key]);
    }
}

#[test]
fn its_tests_have_lf_line_ends_and_other_fixtures_say_that_they_have_not() {
    needs!("python3");
    let ws = package("", &[("secret/1", "2\n")]);
    ws.write("p/data/secret/1.in", "ab\r\n").case("1", "ab\r\n", "2\n");
    ws.write("length.py", "import sys\nprint(len(sys.stdin.buffer.readline()) - 1)");
    ws.judge("length.py -d p").report().is("AC");
    assert_mentions(ws.judge("length.py").report().is("WA").messages()[0], &["CRLF"]);
}

#[test]
fn letter_case_is_that_of_ascii_and_a_name_with_a_dash_is_no_case() {
    needs!("python3");
    let ws = package("", &[("secret/1", "aé"), ("secret/-draft", "other")]);
    ws.write("ascii.py", printing("Aé")).write("both.py", printing("AÉ"));
    let report = ws.judge("ascii.py both.py -d p").report().is("AC WA");
    assert_mentions(&report.stderr, &["-draft.in is not judged"]);
    ws.judge("both.py -d p --ignore-case").report().is("AC");
}

#[test]
fn programs_start_where_the_format_says() {
    needs!("python3", "g++");
    let ws = package("problem_format_version: 2025-09", &[("secret/1", "7\n")]);
    ws.write("p/output_validator/__init__.py", "")
        .write("p/output_validator/try_it.py", "print(input())")
        .write("p/output_validator/__main__.py", "raise SystemExit(42 if input() == '7' else 43)");
    ws.write(
        "p/submissions/accepted/a.C",
        "#include <stdio.h>\nint main() { printf(\"%d\", int(7)); }",
    )
    .write("p/submissions/accepted/b/right.py", "print(input())")
    .write("p/submissions/accepted/b/wrong.py", "print(8)")
    .write("p/submissions/submissions.yaml", "accepted/{b,c}:\n  entrypoint: right.py");
    ws.judge("p/submissions -d p").report().is("AC AC");
}

#[test]
fn a_reference_supplies_a_missing_answer_and_a_saved_case_joins_the_package() {
    needs!("python3");
    let ws = package("", &[("secret/1", "a\n")]);
    ws.write("p/data/secret/2.in", "b\n")
        .write("new", "c\n")
        .write("copy.py", COPY)
        .write("a.py", replacing("b", "x"));
    ws.hopjudge("run copy.py new --save p/data/secret -t 30").exits(0);
    ws.judge("a.py -d p --reference copy.py").report().is("AC WA AC");
    assert_mentions(&ws.hopjudge("run copy.py new --save p/data").refused(), &["folders below"]);
}
