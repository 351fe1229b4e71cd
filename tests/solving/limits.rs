//! Hard limits, and inputs far past the contest bounds.

use std::io::Write;
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

use crate::support::{DEADLINE, Finished, chain, command, each, folder, run, run_in};

/// Sends `input` and leaves stdin open, so a program that waits for its end never exits.
fn run_with_stdin_open(args: &str, input: &str) -> Finished {
    let mut child = command(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = receiver.recv_timeout(DEADLINE / 6);
    Finished::new(
        args,
        input.as_bytes(),
        output.unwrap_or_else(|_| panic!("{args} waits for more after {input:?}")),
    )
}

#[test]
fn a_hard_limit_is_refused_without_waiting_for_more() {
    let rows: [(_, _, &[&str]); 11] = [
        ("jump-game", "50000001\n1 2\n", &["stdin:1:1:", "limit"]),
        ("jump-game", "50000001\n", &["stdin:1:1:", "limit"]),
        ("game-routes", "50000001 1\n", &["stdin:1:1:", "limit"]),
        ("game-routes", "2 50000001\n", &["stdin:1:3:", "limit"]),
        ("game-routes", "n = 50000001,\n", &["stdin:1:5:", "limit"]),
        ("tree-tag", "50000001\n", &["stdin:1:1:", "limit"]),
        ("snakes-and-ladders", "65536\n", &["stdin:1:1:", "limit"]),
        ("jump-game", "3\n2147483648\n", &["stdin:2:1:", "2147483648"]),
        ("jump-game-iv", "[1,-2147483649,\n", &["stdin:1:4:", "-2147483649"]),
        ("jump-game", "[[1,\n", &["stdin:1:2:"]),
        ("snakes-and-ladders", "[[[1,\n", &["stdin:1:3:"]),
    ];
    each(rows, |(problem, input, words)| {
        run_with_stdin_open(problem, input).refuses().says(words);
    });
}

#[test]
fn values_that_would_wrap_round_are_refused() {
    each(["4294967297", "18446744073709551617"], |value| {
        run("jump-game", format!("2\n{value} 0\n")).refuses().says(&["stdin:2:1:", value]);
        run("jump-game", format!("[{value},0]")).refuses().says(&["stdin:1:2:", value]);
    });
}

#[test]
fn a_file_over_one_gibibyte_is_refused() {
    let dir = folder(&[]);
    let mut sparse = std::fs::File::create(dir.path().join("huge")).unwrap();
    sparse.write_all(b"2\n1 ").unwrap();
    sparse.set_len((1 << 30) + 1).unwrap();
    run_in(&dir, "jump-game huge", "").refuses().says(&["huge", "limit"]);
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    each(["[", "{", "{\"board\":"], |opening| {
        run("snakes-and-ladders", opening.repeat(500_000)).refuses();
    });
}

#[test]
fn a_chain_of_two_million_nodes_is_solved() {
    const N: usize = 2_000_000;
    let edges = chain(N);
    run("game-routes", format!("{N} {}\n{edges}", N - 1)).answers("1\n");
    // The last edge closes a triangle at the far end, and the runner is one step ahead.
    run("mad-city-escape", format!("1\n{N} 1 2\n{edges}{N} {}\n", N - 2)).answers("YES\n");
    run("jump-game-iii", format!("[{}0]\n0\n", "1,".repeat(N - 1))).answers("true\n");
    // Every city leads to the last, a self-loop, but for the first, a dead end.
    let next: String = (3..=N).map(|city| format!("{city} ")).collect();
    run("mad-city", format!("{N}\n0 {next}{N}\n")).answers("1\n1\n");
}

#[cfg(target_os = "linux")]
mod in_512_mib {
    use std::process::Command;

    use crate::support::{BINARY, DEADLINE, Finish, Finished, each};

    fn run(problem: &str, input: &str) -> Finished {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 524288 && exec \"$@\"", "sh", BINARY, problem]);
        assert_cmd::Command::from_std(shell).timeout(DEADLINE).finish(input.as_bytes())
    }

    #[test]
    fn a_declared_length_allocates_nothing() {
        let rows = [
            ("jump-game", "49000000\n1 2\n"),
            ("mad-city", "49000000\n1 2\n"),
            ("permutation-game", "49000000\n1 2\n"),
            ("game-routes", "49000000 49000000\n1 2\n"),
            ("mad-city-escape", "1\n49000000 1 2\n1 2\n"),
            ("snakes-and-ladders", "7000\n1 2\n"),
        ];
        each(rows, |(problem, input)| {
            run(problem, input).refuses().says(&["stdin:", "expected"]);
        });
    }

    #[test]
    fn fifty_million_nodes_with_one_edge_are_solved() {
        run("game-routes", "50000000 1\n1 2\n").answers("0\n");
        run("game-routes", "50000000 1\n1 50000000\n").answers("1\n");
    }
}
