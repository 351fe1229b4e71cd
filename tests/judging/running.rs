//! `run`, and problems that read and write files.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::support::*;

#[test]
fn the_programs_streams_pass_through_and_the_figures_follow() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("noisy.py", format!("{COPY}\nsys.stderr.buffer.write(b'thinking\\n')"));
    for (args, input) in
        [("run noisy.py", "2 3\n"), ("run noisy.py -", "2 3\n"), ("run noisy.py test/1.in", "")]
    {
        ws.hopjudge(args).finish(input.as_bytes()).answers("2 3\n").says(&[
            "thinking\n",
            " ms, ",
            " MiB",
        ]);
    }
    assert_mentions(&ws.hopjudge("run sum.py nowhere.txt").refused(), &["nowhere.txt"]);
}

#[test]
fn a_failing_verdict_is_exit_1_and_a_broken_set_up_2() {
    needs!("python3");
    let ws = Workspace::adding();
    ws.write("sleeps.py", sleeping(100.0, "")).write("floods.py", FLOOD);
    for (args, verdict) in [
        ("-c 'exit 3'", "RE"),
        ("sleeps.py -t 0.1", "TLE"),
        ("sleeps.py -t 0.1 test/1.in", "TLE"),
        ("floods.py --output-limit 0.01", "OLE"),
    ] {
        ws.hopjudge(&format!("run {args}")).finish(b"1").exits(1).says(&[verdict]);
    }
    ws.write("a.c", "int main( {").hopjudge("run a.c").env("CC", "no-such-tool").refused();
    if needs(&["gcc"]) {
        ws.hopjudge("run a.c").finish(b"").exits(1).says(&["a.c:1", "CE"]);
    }
    ws.assert_nothing_running();
}

#[test]
fn a_person_may_type_for_longer_than_the_limit_and_sees_each_reply() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write("a.py", "import os\nos.write(1, b'got %d\\n' % int(input()))\ninput()");
    let mut command = ws.process(BINARY);
    command.args(["run", "a.py", "-t", "0.5"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, mut reply) = (child.stdin.take().unwrap(), String::new());
    // The wall limit for 0.5 s is 2 s.
    sleep(Duration::from_secs(3));
    stdin.write_all(b"7\n").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
    stdin.write_all(b"8\n").unwrap();
    assert_eq!((&*reply, child.wait().unwrap().code()), ("got 7\n", Some(0)));
}

#[test]
fn save_keeps_a_new_pair_and_only_of_a_run_that_ended_well() {
    needs!("python3");
    let ws = Workspace::adding();
    for input in ["1 1\nunread\n", "2 2\n"] {
        ws.hopjudge("run sum.py --save test").finish(input.as_bytes()).exits(0);
    }
    ws.hopjudge("run -c 'exit 1' --save test").finish(b"3 3").exits(1);
    assert_eq!([ws.read("test/run-1.in"), ws.read("test/run-2.out")], ["1 1\nunread\n", "4\n"]);
    ws.judge("sum.py").report().is("AC AC AC");
}

#[test]
fn a_functions_result_is_printed_as_json() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write(
        "a.py",
        "class Solution:\n  def pad(self, words, n):\n    print('hm')\n    return words * n",
    );
    for (input, output) in [
        ("[\"é\"]\n2\n", "[\"é\",\"é\"]\n"),
        ("n = 1, words = [\"a\"]", "[\"a\"]\n"),
        ("Input: words = [\"a\"], n = 1\nOutput: []\n", "[\"a\"]\n"),
    ] {
        ws.hopjudge("run a.py -t 30").finish(input.as_bytes()).answers(output).says(&["hm"]);
    }
}

fn with_files() -> Workspace {
    let ws = Workspace::adding();
    let cow = "a, b = map(int, open('cow.in').read().split())
open('cow.out', 'wb').write(b'%d\\n' % (a + b))
print('debugging')";
    ws.write("cow.py", cow);
    ws
}

#[test]
fn files_take_the_place_of_the_streams() {
    needs!("python3");
    let (ws, flags) = (with_files(), "--input-file cow.in --output-file cow.out");
    ws.write("cow.out", "mine")
        .judge(&format!("cow.py -c '{PYTHON} cow.py' sum.py {flags}"))
        .report()
        .is("AC WA AC");
    assert_eq!(ws.read("cow.out"), "mine");
    ws.write("check.py", comparing("pass"))
        .judge(&format!("cow.py {flags} --checker check.py"))
        .report()
        .is("AC");
    assert_eq!(ws.hopjudge(&format!("run cow.py test/1.in {flags}")).exits(0), "5\n");
    assert_mentions(&ws.judge("cow.py --output-file ../x").refused(), &["--output-file"]);
}

#[test]
fn a_companion_file_declares_them_alone_or_beside_its_pairs() {
    needs!("python3");
    let file = |name| json!({"type": "file", "fileName": name});
    let tests = json!([{"input": "2 3", "output": "5"}]);
    let problem =
        json!({"input": file("cow.in"), "output": file("cow.out"), "tests": tests}).to_string();
    let ws = with_files();
    ws.write("a.json", &problem).judge("cow.py -d a.json").report().is("AC");
    assert_eq!(
        ws.write("test/problem.json", &problem).judge("cow.py").report().is("AC").stderr,
        ""
    );
    ws.write("a.json", problem.replace("cow.in", "../cow.in")).judge("cow.py -d a.json").refused();
}

const WRITES_A_FILE: &str = "open('cow.out', 'w').write('5')";

#[test]
fn a_file_left_in_place_of_output_names_the_flags() {
    needs!("python3");
    let report =
        Workspace::adding().write("cow.py", WRITES_A_FILE).judge("cow.py").report().is("WA");
    assert_mentions(report.messages()[0], &["cow.out", "--input-file", "--output-file"]);
}

#[test]
fn run_notes_a_file_left_in_place_of_output() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write("cow.py", WRITES_A_FILE)
        .hopjudge("run cow.py")
        .finish(b"")
        .exits(0)
        .says(&["--output-file"]);
}
