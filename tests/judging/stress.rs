//! `stress`: finding, shrinking, repeating and saving a failing input.

use std::path::PathBuf;

use serde_json::Value;

use super::bundled::problems;
use crate::support::*;

/// Budgets that do not depend on how busy the machine is.
const UNHURRIED: &str = "-t 30 --compile-limit 200 --shrink-time 250";

fn solution(slug: &str, name: &str) -> PathBuf {
    problems().join(slug).join("solutions").join(name)
}

fn stress(ws: &Workspace, args: &str, status: i32) -> Value {
    let command = format!("stress {UNHURRIED} --json {args}");
    serde_json::from_str(&ws.hopjudge(&command).exits(status)).unwrap()
}

/// Finds a failure, checks that it is valid and real, and returns its input.
fn shrunk(slug: &str, name: &str) -> String {
    let ws = Workspace::new();
    let file = ws.copy(&solution(slug, name));
    let found = stress(&ws, &format!("{slug} {file} --runs 400 --save test"), 1);
    let verdict = name.split('_').next().unwrap();
    assert_eq!((&found["found"], &found["verdict"]), (&true.into(), &verdict.into()), "{name}");
    assert_eq!(
        (&found["input"], &found["expected"]),
        (&ws.read("test/stress-1.in").into(), &ws.read("test/stress-1.out").into())
    );
    ws.hopjudge(&format!("validate {slug} test/stress-1.in")).exits(0);
    ws.judge(&format!("{slug} {file} -d test")).report().is(verdict);
    ws.read("test/stress-1.in")
}

#[test]
fn real_mistakes_shrink_to_at_most_twice_a_known_small_input() {
    needs!("g++", "python3");
    // Each input is checked below to expose its mistake.
    for (slug, name, known) in [
        ("jump-game", "WA_tries_only_first_branch.cpp", "4\n2 0 1 0\n"),
        ("jump-game", "WA_always_takes_full_jump.py", "4\n2 2 0 0\n"),
        ("jump-game", "WA_jumps_from_unreached_index.py", "3\n0 1 0\n"),
        ("jump-game-ii", "WA_counts_jump_from_last_index.py", "1\n1\n"),
        ("jump-game-iii", "WA_caps_steps_without_visited_set.cpp", "9\n1 1 1 1 1 1 1 1 0\n0\n"),
        ("jump-game-iii", "WA_negative_index_wraps.py", "3\n1 2 0\n0\n"),
        ("snakes-and-ladders", "WA_chains_ladders.py", "3\n-1 9 -1\n-1 -1 -1\n-1 8 -1\n"),
        ("snakes-and-ladders", "WA_takes_ladder_it_stands_on.py", "3\n3 -1 -1\n1 1 1\n-1 -1 1\n"),
        ("snakes-and-ladders", "WA_marks_square_seen_before_jump.py", "3\n1 3 -1\n1 1 1\n-1 1 2\n"),
        ("snakes-and-ladders", "WA_ignores_row_direction.cpp", "2\n-1 1\n-1 -1\n"),
        ("mad-city", "WA_finished_means_safe.py", "2\n1 1\n"),
        ("game-routes", "WA_merges_repeated_edges.cpp", "2 2\n1 2\n1 2\n"),
        ("game-routes", "WA_queue_starts_from_node_1_alone.py", "4 3\n1 2\n2 4\n3 2\n"),
        ("mad-city-escape", "WA_tie_escapes.py", "1\n4 2 4\n1 2\n2 3\n3 1\n1 4\n"),
    ] {
        let input = shrunk(slug, name);
        let ws = Workspace::new();
        let file = ws.write("test/known.in", known).copy(&solution(slug, name));
        ws.judge(&format!("{slug} {file} -d test")).report().is("WA");
        assert!(
            input.split_whitespace().count() <= 2 * known.split_whitespace().count(),
            "{name}:\n{input}"
        );
    }
}

#[test]
fn every_shape_is_shrunk() {
    needs!("g++", "python3");
    for (slug, name, most_numbers) in [
        ("jump-game-vi", "WA_window_one_too_wide.cpp", 10),
        ("jump-game-vii", "WA_greedy_longest_jump.cpp", 3),
        ("course-schedule", "WA_any_revisit_is_a_cycle.cpp", 12),
        ("longest-flight-route", "WA_dijkstra_for_longest.cpp", 20),
        ("game-on-leaves", "WA_parity_alone.py", 14),
        ("permutation-game", "WA_only_moves_right.cpp", 10),
    ] {
        let input = shrunk(slug, name);
        assert!(input.split_whitespace().count() <= most_numbers, "{name}:\n{input}");
    }
}

#[test]
fn stale_state_keeps_two_cases() {
    needs!("g++");
    let input = shrunk("mad-city-escape", "WA_keeps_state_between_cases.cpp");
    assert!(input.starts_with("2\n") && input.lines().count() <= 17, "{input}");
}

#[test]
fn a_crash_that_needs_size_shrinks_to_that_size() {
    needs!("python3");
    let ws = Workspace::new();
    let small_only = "import sys
if int(input()) >= 300: exit(9)
reach = 0
for at, jump in enumerate(map(int, sys.stdin.read().split())):
    if at <= reach: reach = max(reach, at + jump)
print('true' if reach >= at else 'false')";
    ws.write("small-only.py", small_only);
    let found = stress(&ws, "jump-game small-only.py --runs 200", 1);
    let size = found["input"].as_str().unwrap().lines().next();
    assert_eq!((&found["verdict"], size), (&"RE".into(), Some("300")));
}

#[test]
fn the_bundled_samples_come_before_any_generated_input() {
    let ws = Workspace::new();
    let report = ws.hopjudge("stress jump-game -c 'echo true' --runs 1 --shrink-time 0").exits(1);
    assert_mentions(&report, &["sample-2", "3 2 1 0 4"]);
}

#[test]
fn a_right_solution_is_never_accused() {
    let ws = Workspace::new();
    for folder in problems().read_dir().unwrap().map(Result::unwrap) {
        let right = files_in(folder.path().join("solutions")).remove(0);
        if can_run(&right) {
            let (slug, file) = (folder.file_name().into_string().unwrap(), ws.copy(&right));
            let outcome = stress(&ws, &format!("{slug} {file} --runs 40 --max-size 300"), 0);
            assert_eq!(
                (&outcome["found"], &outcome["runs"]),
                (&false.into(), &40.into()),
                "{slug}"
            );
        }
    }
}

#[test]
fn a_seed_repeats_the_search_on_any_number_of_cores() {
    let ws = Workspace::new();
    let with = |flags: &str| stress(&ws, &format!("jump-game -c 'echo true' {flags}"), 1);
    let first = with("--seed 7 -j 1");
    assert_eq!(first, with("--seed 7 -j 5"));
    assert_eq!((&first["seed"], &first["input"]), (&7.into(), &"2\n0 0\n".into()));
    assert_eq!((&first["expected"], &first["actual"]), (&"false\n".into(), &"true\n".into()));
}

#[test]
fn the_report_has_both_answers_and_the_reason_and_saving_overwrites_nothing() {
    let ws = Workspace::new();
    ws.write("saved/stress-1.in", "mine");
    let report = ws.hopjudge("stress jump-game -c 'echo true' --save saved").exits(1);
    assert_mentions(
        &report,
        &["expected false, got true", "0 0", "No jump gets past index 0", "--seed 1"],
    );
    assert_fits_one_screen(&report);
    assert_eq!(
        (ws.read("saved/stress-1.in"), ws.read("saved/stress-2.out")),
        ("mine".into(), "false\n".into())
    );
}

#[test]
#[cfg(unix)]
fn ctrl_c_while_shrinking_prints_the_best_so_far() {
    let ws = Workspace::new();
    // Wrong at once, and from then on too slow to finish.
    let (failed, stuck) = (ws.path("failed"), ws.path("stuck"));
    let (first, later) = (failed.display(), stuck.display());
    ws.script(
        "once",
        &format!("if mkdir '{first}'; then echo wrong; else touch '{later}'; sleep 100; fi"),
    );
    let mut command = ws.process(env!("CARGO_BIN_EXE_hopjudge"));
    let arguments = "stress mad-city-escape ./once -j 1 -t 100 --shrink-time 200 --json".split(' ');
    let child = command.args(arguments).stdout(std::process::Stdio::piped()).spawn().unwrap();
    assert!(within(60, || stuck.exists()));
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    let output = child.wait_with_output().unwrap();
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &found["actual"]), (Some(1), &"wrong\n".into()));
    ws.assert_nothing_running();
}

fn adding() -> Workspace {
    let ws = Workspace::adding();
    // Seeds 1, 2, 3… give 1000 1, 999 2, 998 3…, and `wrong` fails when b is even.
    ws.write("generate.py", "import sys\nseed = int(sys.argv[1])\nprint(1001 - seed, seed)")
        .write("wrong.py", "a, b = map(int, input().split())\nprint(a + b + 1 - b % 2)")
        .write("crash.py", "exit('broken')");
    ws
}

#[test]
fn a_generator_and_a_reference_test_any_problem() {
    needs!("python3");
    let ws = adding();
    let helpers = "--generator generate.py --reference sum.py";
    let found = stress(&ws, &format!("wrong.py {helpers} --seed 993 --runs 30"), 1);
    assert_eq!((&found["input"], &found["seed"]), (&"7 994\n".into(), &994.into()));
    // The first failure is 11 990, but a later one is shorter.
    let found = stress(&ws, &format!("wrong.py {helpers} --seed 990 --runs 30"), 1);
    assert_eq!((&found["input"], &found["expected"]), (&"9 992\n".into(), &"1001\n".into()));
    assert_eq!(stress(&ws, &format!("sum.py {helpers} --runs 9"), 0)["runs"], 9);
}

#[test]
fn a_broken_set_up_accuses_nobody() {
    needs!("python3");
    let ws = adding();
    for (arguments, cause) in [
        ("wrong.py --generator crash.py --reference sum.py", "the generator failed on seed 1"),
        ("wrong.py --generator generate.py --reference crash.py", "the reference failed on seed 1"),
        ("jump-game sum.py --checker crash.py", "checker is broken"),
        ("sum.py", "name a problem"),
        ("jump-game sum.py --generator generate.py", "either name a problem"),
        ("jump-game", "one solution"),
        ("jump-gaem sum.py", "did you mean `jump-game`"),
    ] {
        assert_mentions(&ws.hopjudge(&format!("stress {arguments}")).refused(), &[cause]);
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_called_so() {
    needs!("python3");
    let ws = Workspace::new();
    let flaky = "import os, subprocess
try: os.mkdir('once'); print('wrong')
except FileExistsError: subprocess.run(['hopjudge', 'jump-game'])";
    // As a command it is not batched, so its first run is one that counts.
    let stress = format!("stress jump-game -c '{PYTHON} flaky.py' -j 1 -t 30 --shrink-time 1");
    assert_mentions(
        &ws.write("flaky.py", flaky).hopjudge(&stress).exits(1),
        &["passed when run once more"],
    );
}
