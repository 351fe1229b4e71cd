//! `receive`, over loopback only.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::MAIN_SEPARATOR;

use serde_json::{Value, json};

use crate::support::*;

struct Server {
    process: Background,
    port: u16,
}

impl Server {
    fn start(ws: &Workspace, flags: &str) -> Server {
        let process = Background::start(ws, &format!("receive contest --port 0 {flags}"));
        let port =
            process.hear("listening").split([' ', ';']).find_map(|word| word.parse().ok()).unwrap();
        Server { process, port }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// Returns the status.
    fn send(&self, request: &str) -> u16 {
        let (mut stream, mut reply) = (self.connect(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply.split(' ').nth(1).unwrap().parse().unwrap()
    }

    fn post(&self, origin: &str, body: &str) -> u16 {
        self.send(&format!(
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    /// Returns the folder.
    fn deliver(&self, problem: &Value) -> String {
        assert_eq!(self.post("moz-extension://1234", &problem.to_string()), 200);
        self.next_folder()
    }

    fn next_folder(&self) -> String {
        self.process.next_line().replace(MAIN_SEPARATOR, "/")
    }
}

#[cfg(windows)]
#[test]
fn no_problem_is_stored_under_a_devices_name() {
    let ws = Workspace::new();
    assert_eq!(Server::start(&ws, "").deliver(&problem("Con")), "contest/_Con");
    assert_eq!(ws.read("contest/_Con/test/sample-1.out"), "5\n");
}

fn problem(name: &str) -> Value {
    let tests = json!([{"input": "2 3\n", "output": "5\n"}, {"input": "1 1\n", "output": "2\n"}]);
    json!({"name": name, "timeLimit": 100, "tests": tests, "batch": {"id": "b", "size": 2}})
}

#[test]
fn a_batch_becomes_folders_that_judge_takes_with_their_limits() {
    needs!("python3");
    let ws = Workspace::adding();
    let mut server = Server::start(&ws, "--once");
    assert_eq!(server.deliver(&problem("A. Sum")), "contest/A-Sum");
    let mut empty = problem("B. 无样例");
    empty["tests"] = json!([]);
    assert_eq!(server.deliver(&empty), "contest/B-无样例");
    assert!(server.process.child.wait().unwrap().success());

    assert_eq!(
        ws.judge("sum.py -d contest/A-Sum/test").report().is("AC AC").names(),
        ["sample-1", "sample-2"]
    );
    ws.write("slow.py", sleeping(3.0, "print(5)"))
        .hopjudge("judge slow.py -d contest/A-Sum/test --case sample-1")
        .report()
        .is("TLE");
}

#[test]
fn nothing_is_replaced_and_nothing_lands_outside() {
    let ws = Workspace::new();
    ws.write("outside/keep", "").write("contest/keep", "");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside", ws.path("contest/linked")).unwrap();
    let server = Server::start(&ws, "");
    assert_eq!(server.deliver(&problem("../../x")), "contest/x");
    #[cfg(unix)]
    assert_eq!(server.deliver(&problem("linked")), "contest/linked-2");

    ws.write("contest/x/test/sample-1.out", "edited").write("contest/x/test/mine.in", "mine");
    assert_eq!(server.deliver(&problem("../../x")), "contest/x");
    assert_eq!(
        [ws.read("contest/x/test/sample-1.out"), ws.read("contest/x/test/mine.in")],
        ["edited", "mine"]
    );
    assert_eq!(server.deliver(&problem("x")), "contest/x-2");
    assert_eq!(files_in(ws.path("outside")).len(), 1);
}

#[test]
fn bad_requests_are_refused_and_hold_up_no_other() {
    let ws = Workspace::new();
    let server = Server::start(&ws, "");
    let mut stalled = server.connect();
    stalled.write_all(b"POST / HTTP/1.1\r\nContent-Length: 99\r\n\r\n{").unwrap();

    let good = problem("A").to_string();
    assert_eq!(server.post("https://example.com", &good), 403);
    assert_eq!(server.post("null", &good), 403);
    assert_eq!(server.post("chrome-extension://a", "{\"tests\": 5"), 400);
    assert_eq!(server.send("POST / HTTP/1.1\r\nContent-Length: 67108865\r\n\r\n"), 413);
    assert_eq!(server.send("GET / HTTP/1.1\r\n\r\n"), 405);
    assert_eq!(server.send("hello\n\n"), 400);
    assert_eq!(files_in(ws.path("")), [""; 0].map(std::path::PathBuf::from));

    let chunked = format!(
        "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{:x}\r\n{good}\r\n0\r\n\r\n",
        good.len()
    );
    assert_eq!((server.send(&chunked), server.next_folder()), (200, "contest/A".to_owned()));
    assert_mentions(
        &ws.hopjudge(&format!("receive --port {}", server.port)).refused(),
        &["--port"],
    );
}
