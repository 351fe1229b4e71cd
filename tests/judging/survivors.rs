//! Nothing outlives its case or the judge. `processes.rs` has what only Linux can show.

use std::io::{ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::process::Child;
use std::time::Duration;

use crate::support::*;

/// Leaves a child, one that has left its group, and one whose parent is gone. Each calls the port
/// in the input, and holds the line for as long as it lives.
const SCATTER: &str = r#"import os, socket, subprocess, sys, time
def start(*words, **options):
    child = subprocess.Popen([sys.executable, __file__, *words], stdout=subprocess.PIPE, **options)
    child.stdout.readline()
apart = {"creationflags": subprocess.DETACHED_PROCESS} if os.name == "nt" else {"start_new_session": True}
mode, port = sys.argv[1:] or input().split()
if mode == "hold":
    line = socket.create_connection(("127.0.0.1", int(port)))
    print(flush=True)
    time.sleep(90)
elif mode == "orphan":
    start("hold", port, **apart)
else:
    start("hold", port)
    start("hold", port, **apart)
    start("orphan", port, **apart)
    time.sleep(90 if mode == "stay" else 0)
    print(5)
"#;

struct Scattering {
    ws: Workspace,
    listener: TcpListener,
}

impl Scattering {
    fn new(modes: &[&str]) -> Scattering {
        let (ws, listener) = (Workspace::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        for (number, mode) in modes.iter().enumerate() {
            ws.case(&number.to_string(), format!("{mode} {port}"), "5");
        }
        ws.write("scatter.py", SCATTER);
        Scattering { ws, listener }
    }

    /// The lines of the next case's three children.
    fn children(&self) -> Vec<TcpStream> {
        let mut lines = Vec::new();
        let have_called = within(120, || {
            lines.extend(self.listener.accept().map(|(line, _)| line));
            lines.len() == 3
        });
        assert!(have_called, "only {} children started", lines.len());
        lines
    }

    fn start(&self, flags: &str) -> Background {
        Background::start(&self.ws, &format!("judge scatter.py -j 1 --json {flags}"))
    }
}

fn is_alive(mut line: &TcpStream) -> bool {
    line.set_nonblocking(true).unwrap();
    line.read(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[track_caller]
fn assert_gone(children: &[TcpStream]) {
    assert!(within(10, || !children.iter().any(is_alive)), "a child lives on");
}

#[test]
fn children_go_with_their_case_while_the_judge_goes_on() {
    needs!("python3");
    let scattering = Scattering::new(&["leave", "stay"]);
    let _judge = scattering.start("-t 60");
    let (of_first, of_second) = (scattering.children(), scattering.children());
    assert_gone(&of_first);
    assert!(of_second.iter().all(is_alive));
}

#[test]
fn children_go_with_a_parent_that_runs_out_of_time() {
    needs!("python3");
    let scattering = Scattering::new(&["stay"]);
    let judge = scattering.start("-t 3 --watch");
    let children = scattering.children();
    assert_mentions(&judge.next_line(), &["TLE"]);
    assert_gone(&children);
}

/// Returns the workspace.
fn stop_judge(stop: impl Fn(&mut Child)) -> Workspace {
    let scattering = Scattering::new(&["stay"]);
    let mut judge = scattering.start("-t 60 --csv grades.csv");
    let children = scattering.children();
    std::thread::sleep(Duration::from_millis(200));
    assert!(children.iter().all(is_alive), "there was nothing to survive");

    stop(&mut judge.child);
    assert!(within(30, || judge.child.try_wait().unwrap().is_some()), "the judge went on");
    assert_gone(&children);
    assert!(!scattering.ws.path("grades.csv").exists(), "an unfinished report was written");
    scattering.ws
}

#[test]
fn killing_the_judge_leaves_no_process() {
    needs!("python3");
    stop_judge(|judge| judge.kill().unwrap());
}

#[test]
fn ctrl_c_leaves_no_process_and_no_temporary_file() {
    needs!("python3");
    let ws = stop_judge(|judge| {
        press_ctrl_c(judge);
        let status = judge.wait().unwrap();
        assert!(!matches!(status.code(), Some(0 | 1)), "nothing was concluded, yet: {status}");
    });
    let left = files_in(ws.root().join("tmp"));
    assert!(left.is_empty(), "{left:?}");
}
