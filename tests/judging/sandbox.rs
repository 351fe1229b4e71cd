//! `--sandbox`. Each promise is tried by a program that succeeds without the flag, on files,
//! processes and listeners that the test sets up.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::symlink;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

use crate::support::*;

const SUM: &str = "print(sum(map(int, input().split())))\n";

fn with_python() -> Option<Workspace> {
    needs(&["python3"]).then(Workspace::adding)
}

/// `code` must be refused with an error inside the program, and only under the flag.
#[track_caller]
fn assert_denied(ws: &Workspace, code: &str) {
    let program = format!(
        "import os, signal, socket, subprocess, sys, resource\n\
         try:\n    {code}\nexcept (OSError, KeyError):\n    print('denied')\nelse:\n    {SUM}"
    );
    ws.write("try.py", program);
    let judge = |flag| ws.judge(&format!("try.py {flag}")).env("TEACHERS_TOKEN", "x").report();
    let confined = judge("--sandbox");
    assert!(confined.messages()[0].contains("got denied"), "{code}: {:?}", confined.messages());
    judge("").is("AC");
}

#[test]
fn a_solution_reads_and_writes_only_its_own() {
    let Some(ws) = with_python() else { return };
    ws.write("bob.py", SUM).write("notes.txt", "mine");
    let [answer, other, notes, new] =
        ["test/1.out", "bob.py", "notes.txt", "new.txt"].map(|name| ws.path(name));
    let attempts = [
        format!("open({answer:?}).read()"),
        format!("open({other:?}).read()"),
        format!("os.listdir({:?})", ws.path("")),
        format!("open({notes:?}, 'a')"),
        format!("os.truncate({notes:?}, 4)"),
        format!("os.chmod({notes:?}, 0o644)"),
        format!("os.utime({notes:?})"),
        format!("os.link({notes:?}, 'link')"),
        format!("open({new:?}, 'w')"),
        "open(__file__, 'a')".to_owned(),
        "os.listdir('..')".to_owned(),
        "os.environ['TEACHERS_TOKEN']".to_owned(),
    ];
    each(attempts, |code| assert_denied(&ws, &code));

    let own = "import tempfile\nopen('a', 'w').write(open('/dev/stdin').read())\n\
               tempfile.TemporaryFile()\nprint(sum(map(int, open('a').read().split())))\n";
    ws.write("own.py", own).judge("own.py --sandbox").report().is("AC");
}

#[test]
fn a_solution_cannot_change_the_cache() {
    let Some(ws) = with_python() else { return };
    let build = "os.path.dirname(sys.excepthook.__code__.co_filename)";
    let attempts = [
        format!("open({build} + '/solution.source', 'a')"),
        format!("open({build} + '/new', 'w')"),
        format!("os.fchmod(os.open({build} + '/solution.source', os.O_RDONLY), 0o644)"),
        format!("os.listdir({build} + '/..')"),
    ];
    each(attempts, |code| assert_denied(&ws, &code));
}

#[test]
fn a_solution_reaches_no_socket() {
    let Some(ws) = with_python() else { return };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    // A socket's path must be short.
    let folder = tempfile::tempdir().unwrap();
    let [stream, datagrams] = ["stream", "datagrams"].map(|name| folder.path().join(name));
    let _listening =
        (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagrams).unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let attempts = [
        format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(socket.AF_UNIX).connect({stream:?})"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagrams:?})"),
    ];
    each(attempts, |code| assert_denied(&ws, &code));
}

#[test]
fn a_solution_cannot_signal_or_inspect_another_process() {
    let Some(ws) = with_python() else { return };
    // It ends when its input closes.
    let mut other = Command::new("cat").stdin(std::process::Stdio::piped()).spawn().unwrap();
    let pid = other.id();
    let attempts = [
        format!("os.kill({pid}, signal.SIGCONT)"),
        format!("open('/proc/{pid}/environ').read()"),
        format!("open('/proc/{pid}/cmdline').read()"),
        format!("resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))"),
        format!("os.setpriority(os.PRIO_PROCESS, {pid}, 19)"),
    ];
    each(attempts, |code| assert_denied(&ws, &code));
    other.wait().unwrap();
}

#[test]
fn a_solution_cannot_start_processes_without_bound() {
    let ws = Workspace::adding();
    ws.script("many", "for i in $(seq 300); do sleep 60 & done; sleep 2; echo 5");
    ws.script("few", "for i in 1 2 3; do sleep 60 & done; echo 5 | cat");
    ws.judge("many few").report().is("AC AC");
    let report = ws.judge("many few --sandbox").report().is("RE AC");
    assert_mentions(report.messages()[0], &["processes"]);
    ws.assert_nothing_running();
}

#[test]
fn a_descriptor_that_the_caller_left_open_is_closed() {
    let ws = Workspace::adding();
    let judge = |flag| format!("hopjudge judge -t 30 -c 'cat <&7' {flag} 7<test/1.out");
    ws.command("sh").args(["-c", &judge("")]).exits(0);
    ws.command("sh").args(["-c", &judge("--sandbox")]).exits(1);
}

#[test]
fn a_build_reads_no_answer_even_after_one_that_did() {
    let ws = Workspace::adding();
    ws.write(
        "a.c",
        "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"test/1.out\"\n); }",
    )
    .write("a.rs", "fn main() { print!(\"{}\", include_str!(\"test/1.out\")); }");
    each(["a.c", "a.rs"].into_iter().filter(|it| can_run(it)), |source| {
        ws.judge(source).report().is("AC");
        let report = ws.judge(&format!("{source} --sandbox")).report().is("CE");
        assert_mentions(report.messages()[0], &["Permission denied"]);
    });
}

#[test]
fn a_submissions_links_are_not_followed_out_of_it() {
    let Some(ws) = with_python() else { return };
    let reads_data = "import os\nprint(open(os.path.dirname(__file__) + '/data').read())\n";
    ws.write("class/ann/main.py", "import add\nprint(add.of(input()))\n")
        .write("class/ann/add.py", "def of(line): return sum(map(int, line.split()))\n")
        .write("class/bob/main.py", reads_data)
        .write("class/cy/readme.md", "")
        .write("model.py", SUM);
    symlink("../../test/1.out", ws.path("class/bob/data")).unwrap();
    symlink("../../model.py", ws.path("class/cy/main.py")).unwrap();
    let open = ws.judge("class --per-folder").report().is("AC AC AC");
    assert_eq!(open.stderr.matches("--sandbox").count(), 1, "{}", open.stderr);
    let confined = ws.judge("class --per-folder --sandbox").report().is("AC RE CE");
    assert!(!confined.stderr.contains("--sandbox"), "{}", confined.stderr);

    ws.write("flat/ann.py", SUM);
    symlink("ann.py", ws.path("flat/bob.py")).unwrap();
    ws.judge("flat").report().is("AC AC");
    assert_mentions(&ws.judge("flat --sandbox").report().is("AC").stderr, &["bob.py", "link"]);
}

#[test]
fn a_command_gets_the_files_that_it_names_but_no_fixture() {
    let ws = Workspace::adding();
    ws.script("sum", "read a b; echo $((a + b))");
    ws.judge("-c ./sum -c 'cat test/1.out'").report().is("AC AC");
    ws.judge("-c ./sum -c 'cat test/1.out' --sandbox").report().is("AC RE");
}

#[test]
fn helpers_are_trusted_and_every_way_of_running_is_confined() {
    let Some(ws) = with_python() else { return };
    let peek = format!("open({:?}).read()\n", ws.write("key", "").path("key"));
    let statement = "Example 1:\nInput: a = 1\nOutput: 1\nConstraints:\n0 <= a <= 9\n";
    let talk = "import sys\nprint(2, 3, flush=True)\nsys.exit(input() != '5')\n";
    ws.write("sum.py", SUM)
        .write("peek.py", format!("{peek}{SUM}"))
        .write("same.py", "class Solution:\n    def same(self, a): return a\n")
        .write(
            "peeks.py",
            format!("class Solution:\n    def same(self, a): return a + len({peek})"),
        )
        .write("talk.py", format!("{peek}{talk}"))
        .write("check.py", format!("def check(output):\n    output.int()\n    {peek}"))
        .write("spec", "a b\n\n0 <= a, b <= 9\n")
        .write("st.txt", statement);
    let calls = [
        ("judge {} --interactor talk.py", "sum.py", "peek.py"),
        ("judge {} --checker check.py", "sum.py", "peek.py"),
        ("run {} test/1.in", "sum.py", "peek.py"),
        ("stress {} --spec spec --reference peek.py --runs 30", "sum.py", "peek.py"),
        ("stress {} -d st.txt --reference peeks.py --runs 30", "same.py", "peeks.py"),
    ];
    each(calls, |(call, honest, peeking)| {
        let run = |name, flag| ws.hopjudge(&format!("{} -t 30 {flag}", call.replace("{}", name)));
        run(honest, "--sandbox").exits(0);
        run(peeking, "").exits(0);
        assert_mentions(&run(peeking, "--sandbox").says(1), &["PermissionError"]);
    });
}

#[test]
fn forked_runs_are_confined() {
    let Some(ws) = with_python() else { return };
    let mark = ws.path("mark");
    let program = format!("try: open({mark:?}, 'w')\nexcept OSError: pass\n{SUM}");
    ws.write("marks.py", program).write("sum.py", SUM).write("spec", "a b\n\n0 <= a, b <= 9\n");
    let stress = "stress marks.py --spec spec --reference sum.py --runs 200 -t 30";
    ws.hopjudge(&format!("{stress} --sandbox")).exits(0);
    assert!(!mark.exists());
    ws.hopjudge(stress).exits(0);
    assert!(mark.exists());
}

#[test]
fn a_system_that_cannot_confine_runs_nothing() {
    // Has the kernel say, to the command that follows, that it lacks Landlock.
    const WITHOUT_LANDLOCK: &str = r"
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char **words) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {4, steps};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
    return execvp(words[1], words + 1);
}
";
    if !needs(&["gcc"]) {
        return;
    }
    let ws = Workspace::adding();
    ws.write("old.c", WITHOUT_LANDLOCK).command("gcc").args(["old.c", "-o", "old"]).exits(0);
    let on_old_kernel = |call: &str| {
        let mut command = ws.command(ws.path("old").to_str().unwrap());
        command.args(call.split(' '));
        command
    };
    on_old_kernel("hopjudge judge sum.py -t 30").exits(0);
    let refusal = on_old_kernel("hopjudge judge sum.py --sandbox").refused();
    assert_mentions(&refusal, &["cannot confine", "Linux 6.12"]);
}

#[test]
fn every_language_builds_and_runs() {
    let sources = [
        ("a.c", "gcc", "#include <stdio.h>\nint main() { puts(\"5\"); }"),
        ("a.cpp", "g++", "#include <bits/stdc++.h>\nint main() { std::cout << 5; }"),
        ("b.cpp", "g++", "#include <bits/stdc++.h>\nint main() { std::cout << 2 + 3; }"),
        ("a.rs", "rustc", "fn main() { println!(\"5\"); }"),
        ("a.go", "go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(5) }"),
        ("a.ts", "esbuild", "const sum: number = 5;\nconsole.log(sum);"),
        ("a.kt", "kotlinc", "fun main() { println(5) }"),
        ("a.cs", "dotnet", "class A { static void Main() { System.Console.WriteLine(5); } }"),
    ];
    let ws = Workspace::adding();
    each(sources.into_iter().filter(|(_, tool, _)| needs(&[tool])), |(name, _, text)| {
        ws.write(name, text).judge(&format!("{name} --sandbox")).report().is("AC");
    });
}

#[test]
fn functions_are_called_in_every_language() {
    let ws = Workspace::new();
    let sources = ["cpp", "java", "js", "py", "rs"].map(|it| format!("leetcode/jump-game-ii.{it}"));
    each(sources.iter().filter(|it| can_run(it)), |source| {
        let name = ws.copy(&sample(source));
        ws.judge(&format!("jump-game-ii {name} --case sample-1 --sandbox")).report().is("AC");
    });
}

#[test]
fn the_sanitizers_still_name_the_line() {
    if !needs(&["gcc"]) {
        return;
    }
    let ws = Workspace::adding();
    ws.write("a.c", "#include <stdlib.h>\nint main() {\n    char *a = malloc(1);\n    free(a);\n    return *a;\n}\n");
    let report = ws.judge("a.c --debug --sandbox").report().is("RE");
    assert_mentions(report.messages()[0], &["use after free", "a.c:5"]);
}

#[test]
fn cargo_is_refused_and_not_blamed_on_the_solution() {
    if !needs(&["cargo"]) {
        return;
    }
    let ws = Workspace::adding();
    ws.write("p/Cargo.toml", "[package]\nname = \"p\"\n")
        .write("p/src/main.rs", "use a::b;\nfn main() {}");
    let report = ws.judge("p/src/main.rs --sandbox").report().is("JE");
    assert_mentions(report.messages()[0], &["Cargo"]);
    assert_eq!(fs::read_dir(ws.path("p")).unwrap().count(), 2);
}
