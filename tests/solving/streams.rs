//! Closed pipes, full disks, and what must never reach a pipe or a terminal.

use std::process::Stdio;

use crate::support::{Finished, command, each, folder, run, run_in};

/// A call of each command that prints a result, with `input` as its file.
const PRINTERS: [&str; 12] = [
    "jump-game input",
    "jump-game input --json",
    "jump-game input --explain",
    "jump-game input --dot",
    "list",
    "list --json",
    "show jump-game",
    "completions bash",
    "gen jump-game",
    "validate jump-game input",
    "judge jump-game-v",
    "--help",
];

fn run_into(stdout: impl Into<Stdio>, args: &str, input: &str) -> Finished {
    let dir = folder(&[("input", input)]);
    Finished::new(
        args,
        input.as_bytes(),
        command(args).current_dir(&dir).stdout(stdout).output().unwrap(),
    )
}

fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_ends_quietly() {
    each(PRINTERS, |args| {
        run_into(closed_pipe(), args, "[1,0]").exits(0).quietly();
    });
    run_into(closed_pipe(), "jump-game input", &"[1,0]\n".repeat(100_000)).exits(0).quietly();
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let dir = folder(&[("1.in", "1\n0\n"), ("1.out", "false\n")]);
    let args = "judge jump-game -d .";
    Finished::new(
        args,
        b"",
        command(args).current_dir(&dir).stdout(closed_pipe()).output().unwrap(),
    )
    .exits(1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    each(PRINTERS, |args| {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        run_into(full, args, "[1,0]").exits(2).says(&["No space"]);
    });
}

#[track_caller]
fn assert_only_text(run: &Finished) {
    let is_control = |c: char| c.is_control() && c != '\n';
    assert!(!run.stdout.contains(is_control) && !run.stderr.contains(is_control), "{run}");
}

#[test]
fn pipes_get_no_colour_or_progress() {
    let dir = folder(&[("input", "[1,0]")]);
    each(PRINTERS, |args| assert_only_text(&run_in(&dir, args, "").exits(0)));
    assert_only_text(&run("jump-game", "[x]").refuses());
    assert_only_text(&run("jump-game --no-such-flag", "").refuses());
    assert_only_text(&run("jump-game", "3 0 1 1").says(&["warning"]));
}

#[test]
fn control_characters_from_users_stay_text() {
    assert_only_text(&run("jump-game", "[1,\x1b[2J\x07\x08]").refuses());
    assert_only_text(&run("jump-game absenta\x1b[2J\x08b", "").refuses());
}

#[cfg(unix)]
#[test]
fn control_characters_in_file_names_stay_text() {
    let name = "a\x1b[2J\x08b";
    let dir = folder(&[(name, "[1,0]")]);
    assert_only_text(&run_in(&dir, &format!("validate jump-game {name}"), "").exits(0));
    assert_only_text(&run_in(&dir, &format!("jump-game-iii {name}"), "").refuses());
}
