//! Running part of the work: `--fail-fast`, `--case`, `--shard` and `--jobs`.

use super::reports::csv_rows;
use crate::support::*;

/// Cases 1 to 12, each with its own number as input and answer.
fn twelve_cases() -> Workspace {
    let ws = Workspace::new();
    for case in (1..=12).map(|case| case.to_string()) {
        ws.case(&case, format!("{case}\n"), &case);
    }
    let wrong = format!(
        "line = input()\nopen({:?}, 'ab').write(line.encode() + b'\\n')\n\
         print(line.replace('3', 'x'))",
        ws.path("seen")
    );
    ws.write("right.py", COPY).write("wrong-on-3.py", wrong);
    ws
}

/// The `(solution, case)` pairs that a report covers.
fn work(report: &Report) -> Vec<(Option<String>, String)> {
    let pairs = report.runs.iter().flat_map(|run| run.cases.iter().map(move |case| (run, case)));
    pairs.map(|(run, case)| (run.solution.clone(), case.name.clone())).collect()
}

#[test]
fn fail_fast_stops_each_solution_at_its_own_first_failure() {
    needs!("python3");
    let ws = twelve_cases();
    let verdicts = format!("AC AC WA{}", " AC".repeat(12));
    ws.judge("wrong-on-3.py right.py --fail-fast -j 4").report().is(&verdicts);
    ws.write("seen", "").judge("wrong-on-3.py --fail-fast -j 1").report().is("AC AC WA");
    assert_eq!(ws.read("seen"), "1\n2\n3\n");
}

#[test]
fn fail_fast_keeps_the_totals_comparable() {
    needs!("python3");
    let ws = twelve_cases();
    ws.judge("wrong-on-3.py right.py --fail-fast --csv grades.csv").exits(1);
    let totals: Vec<_> =
        csv_rows(&ws, "grades.csv").into_iter().map(|row| row["total"].clone()).collect();
    assert_eq!(totals, ["12", "12"]);
}

#[test]
fn case_runs_exactly_the_one_named() {
    needs!("python3");
    let ws = twelve_cases();
    assert_eq!(ws.judge("wrong-on-3.py --case 1").report().is("AC").names(), ["1"]);
    assert_eq!(ws.read("seen"), "1\n");
    assert_mentions(&ws.judge("right.py --case thirteen").refused(), &["thirteen"]);
}

#[test]
fn jobs_run_side_by_side() {
    needs!("python3");
    let ws = Workspace::new();
    let meets = "own, other = input().split()
open(own, 'w')
while not os.path.exists(other): time.sleep(0.1)";
    ws.write("meets.py", format!("import os, time\nos.chdir({:?})\n{meets}", ws.path("")));
    ws.case("1", "a b", "").case("2", "b a", "");
    ws.judge("meets.py -j 2").report().is("AC AC");
}

#[test]
fn shards_are_disjoint_complete_and_stable() {
    needs!("python3");
    let ws = twelve_cases();
    for solutions in ["right.py", "right.py wrong-on-3.py", "jump-game"] {
        let shard =
            |i, jobs| work(&ws.judge(&format!("{solutions} --shard {i}/5 -j {jobs}")).report());
        let mut whole = work(&ws.judge(solutions).report());
        let mut parts: Vec<_> = (1..=5).flat_map(|i| shard(i, 1)).collect();
        assert_eq!(shard(1, 1), shard(1, 3));
        assert!(shard(1, 1).len() < whole.len(), "one shard did everything");
        whole.sort();
        parts.sort();
        assert_eq!(parts, whole);
    }
}

#[test]
fn an_empty_shard_passes() {
    let ws = Workspace::adding();
    let mut shards = [1, 2, 3]
        .map(|i| ws.judge(&format!("-c 'echo 6' --shard {i}/3")).report().verdicts().join(""));
    shards.sort();
    assert_eq!(shards, ["", "", "WA"]);
}

#[test]
fn a_senseless_shard_is_refused() {
    needs!("python3");
    let ws = Workspace::adding();
    for shard in ["0/4", "5/4", "1/0", "1", "a/b", "1/2/3"] {
        assert_mentions(&ws.judge("sum.py --shard").arg(shard).refused(), &["--shard"]);
    }
}

#[test]
#[cfg(unix)]
fn gnu_parallel_grades_a_class_in_shards() {
    needs!("parallel", "gcc");
    let ws = Workspace::new();
    for student in ["ann", "bob"] {
        ws.write(format!("submissions/{student}.c"), include_str!("../solutions/game-routes.c"));
    }
    ws.write("submissions/cy.c", "int main(void) { return 0; }");
    let args = "hopjudge judge game-routes submissions --shard {}/4 --csv part-{}.csv ::: 1 2 3 4";
    // GNU parallel exits with the number of jobs that failed.
    let mut parallel = ws.command("parallel");
    parallel
        .args(args.split(' '))
        .env("HOME", ws.root())
        .assert()
        .code(predicates::iter::in_iter(1..=4));

    let rows: Vec<_> =
        (1..=4).flat_map(|part| csv_rows(&ws, &format!("part-{part}.csv"))).collect();
    ws.hopjudge("export game-routes all").exits(0);
    let cases = files_in(ws.path("all")).len() / 2;
    for (student, passed) in [("ann", cases), ("bob", cases), ("cy", 0)] {
        let own = rows.iter().filter(|row| row["solution"] == format!("submissions/{student}.c"));
        let sum = |column: &str| {
            own.clone().map(|row| row[column].parse::<usize>().unwrap()).sum::<usize>()
        };
        assert_eq!((sum("passed"), sum("total")), (passed, cases), "{rows:?}");
    }
}
