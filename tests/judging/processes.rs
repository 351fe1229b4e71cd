//! Nothing outlives its case or the judge, whichever signal ends it, and the judge stays small.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::support::*;

/// A workspace with `scatter.c` and a case for each of its modes given.
fn scattering(modes: &[&str]) -> Workspace {
    let ws = Workspace::new();
    ws.copy(&sample("scatter.c"));
    for (i, mode) in modes.iter().enumerate() {
        ws.case(&i.to_string(), format!("{mode} {}\n", ws.path("pids").display()), "0\n");
    }
    ws
}

fn children_started(ws: &Workspace) -> usize {
    fs::read_to_string(ws.path("pids")).unwrap_or_default().lines().count()
}

#[test]
fn children_are_gone_before_the_next_case() {
    if needs(&["gcc"]) {
        let ws = scattering(&["leave", "leave"]);
        ws.judge("scatter.c -j 1").report().is("AC AC");
        assert_eq!(children_started(&ws), 6);
        ws.assert_nothing_running();
    }
}

/// Starts the judge, waits until `ready`, ends it with `stop`, and looks for survivors.
fn stop_judge(ws: &Workspace, args: &str, ready: impl FnMut() -> bool, stop: impl Fn(Pid)) {
    let mut command = ws.process(env!("CARGO_BIN_EXE_hopjudge"));
    command.args(args.split(' ')).args([
        "-t",
        "60",
        "--compile-limit",
        "200",
        "--csv",
        "grades.csv",
    ]);
    let mut judge =
        command.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0).spawn().unwrap();
    let started = within(200, ready);
    let running = ws.processes().len();
    stop(Pid::from_child(&judge));
    let stopped = within(30, || judge.try_wait().unwrap().is_some());
    judge.kill().unwrap();
    let status = judge.wait().unwrap();

    assert!(started && running > 1, "there was nothing to survive");
    assert!(stopped, "the judge went on");
    assert!(!matches!(status.code(), Some(0 | 1)), "nothing was concluded, yet: {status}");
    assert!(!ws.path("grades.csv").exists(), "an unfinished report was written");
    ws.assert_nothing_running();
}

fn stop_two_cases(stop: impl Fn(Pid)) {
    needs!("gcc");
    let ws = scattering(&["stay", "stay"]);
    stop_judge(&ws, "judge scatter.c -j 2", || children_started(&ws) == 6, stop);
}

#[test]
fn sigint_leaves_no_process() {
    stop_two_cases(|judge| kill_process(judge, Signal::INT).unwrap());
}

#[test]
fn sigterm_leaves_no_process() {
    stop_two_cases(|judge| kill_process(judge, Signal::TERM).unwrap());
}

#[test]
fn sigkill_of_the_whole_group_leaves_no_process() {
    // This is what `timeout -s KILL` sends.
    stop_two_cases(|judge| kill_process_group(judge, Signal::KILL).unwrap());
}

#[test]
fn sigkill_leaves_no_checker() {
    let ws = Workspace::adding();
    ws.script("check", r#"touch "$(dirname "$0")/checking"; sleep 90"#);
    let kill = |judge| kill_process(judge, Signal::KILL).unwrap();
    stop_judge(&ws, "judge sum.py --checker check", || ws.path("checking").exists(), kill);
}

#[test]
fn a_flood_of_500_mb_keeps_the_judge_under_100_mib() {
    const PEAK_KIB: &str = "import resource, subprocess, sys
subprocess.run(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";
    if !needs(&["python3"]) {
        return;
    }
    let ws = Workspace::adding();
    for (flood, limit, verdict) in [
        ("yes 5 | head -c 500000000", "64", "OLE"),
        ("head -c 500000000 /dev/zero", "1000", "WA"),
        ("head -c 500000000 /dev/zero >&2; echo 5", "64", "AC"),
    ] {
        let judge = ["hopjudge", "judge", "-t", "100", "--output-limit", limit, "-c", flood];
        let text = ws.command("python3").args(["-c", PEAK_KIB]).args(judge).exits(0);
        assert_mentions(&text, &[verdict]);
        assert_fits_one_screen(&text);
        let peak: u64 = text.lines().last().unwrap().parse().unwrap();
        assert!(peak < 100 << 10, "{peak} KiB for `{flood}`");
    }
}
