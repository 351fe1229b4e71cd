//! The bundled fixtures, `export`, and `judge` on the built-in solvers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{PROBLEMS, each, folder, run_in};

fn contents(dir: impl AsRef<Path>) -> BTreeMap<String, String> {
    fs::read_dir(dir)
        .unwrap()
        .map(Result::unwrap)
        .map(|file| {
            (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
        })
        .collect()
}

fn stems<'a>(files: &'a BTreeMap<String, String>, extension: &str) -> BTreeSet<&'a str> {
    files.keys().filter_map(|name| name.strip_suffix(extension)).collect()
}

fn cases(run: &Value) -> &[Value] {
    run["cases"].as_array().unwrap()
}

#[test]
fn every_problem_exports_enough_valid_pairs_up_to_the_largest_size() {
    each(&*PROBLEMS, |problem| {
        let (slug, dir) = (problem.slug, folder(&[]));
        run_in(&dir, &format!("export {slug} ."), "").exits(0);
        let files = contents(&dir);
        let names = stems(&files, ".in");
        assert_eq!(names, stems(&files, ".out"));
        assert_eq!(files.len(), 2 * names.len(), "{slug} exports other files");
        assert!(names.len() >= 15, "{slug} has {} fixtures", names.len());

        let inputs: Vec<_> = names.iter().map(|name| format!("{name}.in")).collect();
        run_in(&dir, &format!("validate {slug} --format plain {}", inputs.join(" ")), "").exits(0);
        let largest = inputs.iter().map(|name| problem.size_of(&files[name])).max();
        assert_eq!(largest, Some(problem.largest), "{slug}");
        let distinct: BTreeSet<_> = inputs.iter().map(|name| &files[name]).collect();
        assert_eq!(distinct.len(), inputs.len(), "{slug} has the same input twice");
    });
}

#[test]
fn export_writes_what_judge_runs() {
    let dir = folder(&[]);
    run_in(&dir, "export jump-game-v new/folder", "").exits(0);
    let files = contents(dir.path().join("new/folder"));
    assert_eq!(files["sample-1.in"], "11\n6 4 14 6 8 13 9 7 10 6 12\n2\n");
    assert_eq!(files["sample-1.out"], "4\n");
    for args in ["judge jump-game-v --json", "judge jump-game-v --json -d new"] {
        let report = run_in(&dir, args, "").exits(0).json();
        assert_eq!(report["summary"], json!({"passed": files.len() / 2, "failed": 0}));
    }
}

#[test]
fn export_again_restores_what_is_missing_and_changes_nothing_else() {
    let dir = folder(&[("notes.txt", "mine")]);
    run_in(&dir, "export jump-game-v .", "").exits(0);
    let first = contents(&dir);
    assert_eq!(first["notes.txt"], "mine");
    run_in(&dir, "export jump-game-v .", "").exits(0);
    assert_eq!(contents(&dir), first);
    fs::remove_file(dir.path().join("sample-1.out")).unwrap();
    run_in(&dir, "export jump-game-v .", "").exits(0);
    assert_eq!(contents(&dir), first);
}

#[test]
fn export_overwrites_nothing_that_differs() {
    each([("sample-2.in", "sample-2.out"), ("sample-2.out", "sample-2.in")], |(name, partner)| {
        let dir = folder(&[(name, "mine")]);
        run_in(&dir, "export jump-game-v .", "").refuses().says(&[name]);
        let files = contents(&dir);
        assert_eq!(files[name], "mine");
        assert!(!files.contains_key(partner), "{partner} would pair with an unrelated {name}");
    });
}

#[test]
fn export_needs_a_folder() {
    let dir = folder(&[("file", "mine")]);
    run_in(&dir, "export jump-game-v file", "").refuses().says(&["file"]);
    assert_eq!(contents(&dir)["file"], "mine");
}

#[test]
fn every_solver_passes_its_bundled_fixtures_from_any_folder() {
    let dir = folder(&[]);
    let report = run_in(&dir, "judge --json", "").exits(0).quietly().json();
    let runs = report["runs"].as_array().unwrap();
    let judged: BTreeSet<_> = runs.iter().map(|run| run["problem"].as_str().unwrap()).collect();
    assert_eq!(judged, PROBLEMS.iter().map(|problem| problem.slug).collect());
    for run in runs {
        assert!(run["verdict"] == "AC" && cases(run).len() >= 15, "{run}");
    }
    let total: usize = runs.iter().map(|run| cases(run).len()).sum();
    assert_eq!(report["summary"], json!({"passed": total, "failed": 0}));
    assert!(contents(&dir).is_empty());
}

const ONE_WRONG: [(&str, &str); 4] =
    [("2.in", "2\n1 1\n"), ("2.out", "1\n"), ("10.in", "3\n1 1 1\n"), ("10.out", "77\n")];

#[test]
fn a_wrong_fixture_fails_with_both_answers() {
    let report = run_in(folder(&ONE_WRONG), "judge jump-game-ii -d .", "").exits(1);
    for part in ["WA", "1/2", "expected 77", "got 2"] {
        assert!(report.stdout.contains(part), "no {part:?}\n{report}");
    }
}

#[test]
fn the_json_report() {
    let report = run_in(folder(&ONE_WRONG), "judge jump-game-ii -d . --json", "").exits(1).json();
    assert_eq!(report["version"], 1);
    assert_eq!(report["summary"], json!({"passed": 1, "failed": 1}));
    let [run] = &report["runs"].as_array().unwrap()[..] else { panic!("not one run: {report}") };
    assert!(run["problem"] == "jump-game-ii" && run["verdict"] == "WA", "{run}");
    assert_eq!(run.get("solution"), Some(&Value::Null));
    let verdicts: Vec<_> =
        cases(run).iter().map(|case| [&case["name"], &case["verdict"]]).collect();
    assert_eq!(json!(verdicts), json!([["2", "AC"], ["10", "WA"]]));
    for case in cases(run) {
        for key in ["cpu_ms", "wall_ms", "memory_kib"] {
            assert!(
                matches!(case.get(key), Some(Value::Null | Value::Number(_))),
                "{key} in {case}"
            );
        }
    }
    assert!(cases(run)[1]["message"].as_str().unwrap().contains("77"), "{run}");
}

#[test]
fn fixtures_are_compared_by_the_problems_rules() {
    let rows = [
        ("mad-city-escape", "1\n3 1 2\n1 2\n2 3\n3 1\n", "yEs\n", 0),
        ("mad-city-escape", "1\n3 1 2\n1 2\n2 3\n3 1\n", "no\n", 1),
        ("mad-city", "[1,-1]", "[0, 1]", 0),
        ("course-schedule", "3 1\n1 2\n", "3 1 2\n", 0),
        ("course-schedule", "3 1\n1 2\n", "1 2 3\n", 0),
        ("longest-flight-route", "4 4\n1 2\n1 3\n2 4\n3 4\n", "3\n1 2 4\n", 0),
        ("longest-flight-route", "4 4\n1 2\n1 3\n2 4\n3 4\n", "3\n1 3 4\n", 0),
    ];
    each(rows, |(problem, input, answer, status)| {
        let dir = folder(&[("1.in", input), ("1.out", answer)]);
        run_in(&dir, &format!("judge {problem} -d ."), "").exits(status);
    });
}

#[test]
fn a_wrong_fixture_fails_where_any_answer_is_allowed() {
    let rows = [
        ("course-schedule", "2 1\n1 2\n", "IMPOSSIBLE\n"),
        ("course-schedule", "2 2\n1 2\n2 1\n", "1 2\n"),
        ("course-schedule", "2 1\n1 2\n", "2 1\n"),
        ("longest-flight-route", "3 2\n1 2\n2 3\n", "3\n1 1 3\n"),
        ("longest-flight-route", "3 3\n1 2\n2 3\n1 3\n", "2\n1 3\n"),
    ];
    each(rows, |(problem, input, answer)| {
        let dir = folder(&[("1.in", input), ("1.out", answer)]);
        run_in(&dir, &format!("judge {problem} -d ."), "").exits(1);
    });
}

#[test]
fn nothing_to_judge_is_an_error() {
    run_in(folder(&[("notes.md", "mine")]), "judge jump-game -d .", "").refuses();
    run_in(folder(&[]), "judge jump-game -d absent", "").refuses().says(&["absent"]);
    // A solver must not be judged against its own answer.
    run_in(folder(&[("lone.in", "1\n0\n")]), "judge jump-game -d .", "").refuses().says(&["lone"]);
}
