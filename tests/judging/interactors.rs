//! `--interactor`, in both conventions.

use crate::support::*;

/// It asks for the double of the input's number, three times over.
const ASKS: &str = "import sys
n = int(open(sys.argv[1]).read())
for asked in n + 1, n + 2, n + 3:
    print(asked, flush=True)
    reply = sys.stdin.readline().strip()
    if reply != str(2 * asked):
        print('not the double: ' + reply if reply else 'no reply', file=sys.stderr)
        sys.exit(WRONG)";
const DOUBLES: &str = "for _ in range(3): print(2 * int(input()), flush=True)";

fn doubling() -> Workspace {
    let ws = Workspace::new();
    ws.write("test/1.in", "10\n").write("right.py", DOUBLES);
    ws.write("testlib.py", format!("WRONG = 1\n{ASKS}\nopen(sys.argv[2], 'w').write('done')"));
    ws.write("kattis.py", format!("WRONG = 43\n{ASKS}\nsys.exit(42)"));
    ws
}

#[test]
fn each_kind_of_solution_gets_its_verdict() {
    needs!("python3");
    let ws = doubling();
    ws.write("test/2.in", "10\n");
    for flags in ["--interactor testlib.py", "--interactor kattis.py --checker-style kattis"] {
        for (code, verdict) in [
            (DOUBLES, "AC"),
            ("input(); print(1)", "WA"),
            ("input(); print(1, flush=True); input(); exit(1)", "WA"),
            ("print(1, flush=True)\nwhile True: pass", "WA"),
            (FLOOD, "WA"),
            ("pass", "WA"),
            ("import os; input(); os.abort()", "RE"),
            ("exit(7)", "RE"),
            (&format!("{DOUBLES}\nexit(1)"), "RE"),
        ] {
            ws.write("a.py", code)
                .judge(&format!("a.py {flags}"))
                .report()
                .is(&[verdict; 2].join(" "));
        }
    }
    ws.assert_nothing_running();
}

/// Only scripts start and end fast enough to bring out a race.
#[test]
#[cfg(unix)]
fn each_kind_of_solution_gets_its_verdict_every_time() {
    const ASKS: &str = r#"read n < "$1"
for round in 1 2 3; do
    echo $((n + round))
    read reply || { echo 'no reply' >&2; exit $WRONG; }
    [ "$reply" = $((2 * (n + round))) ] || { echo "not the double: $reply" >&2; exit $WRONG; }
done"#;
    const DOUBLES: &str = "for round in 1 2 3; do read n; echo $((2 * n)); done";
    let ws = Workspace::new();
    ws.script("testlib", &format!("WRONG=1\n{ASKS}\necho done > \"$2\""));
    ws.script("kattis", &format!("WRONG=43\n{ASKS}\nexit 42"));
    (1..=50).for_each(|case| _ = ws.write(format!("test/{case}.in"), "10\n"));
    for flags in ["--interactor testlib", "--interactor kattis --checker-style kattis"] {
        for (body, verdict) in [
            (DOUBLES, "AC"),
            ("read n; echo 1", "WA"),
            ("read n; echo 1; read n; exit 1", "WA"),
            ("echo 1; while :; do :; done", "WA"),
            ("yes", "WA"),
            ("true", "WA"),
            ("read n; kill -SEGV $$", "RE"),
            ("exit 7", "RE"),
            (&format!("{DOUBLES}; exit 1"), "RE"),
        ] {
            ws.script("solution", body)
                .judge(&format!("solution {flags}"))
                .report()
                .is(&[verdict; 50].join(" "));
        }
    }
    ws.assert_nothing_running();
}

#[test]
fn waiting_for_each_other_is_tle_and_speaks_of_flushing() {
    needs!("python3");
    let ws = doubling();
    // `input` would flush.
    ws.write("unflushed.py", "import sys\nprint(2 * int(input()))\nsys.stdin.readline()");
    let text = ws.judge("unflushed.py --interactor testlib.py -t 0.5").exits(1);
    assert_mentions(&text, &["TLE", "flush", "interactor: 11"]);
    ws.assert_nothing_running();
}

#[test]
fn a_solution_that_goes_on_after_being_accepted_still_has_its_limits() {
    needs!("python3");
    let ws = doubling();
    ws.write("spins.py", format!("{DOUBLES}\nwhile True: pass"))
        .judge("spins.py --interactor testlib.py -t 0.5")
        .report()
        .is("TLE");
    if cfg!(target_os = "linux") {
        ws.write("floods.py", format!("{DOUBLES}\n{FLOOD}"))
            .judge("floods.py --interactor testlib.py --output-limit 1")
            .report()
            .is("OLE");
    }
}

#[test]
fn a_failure_shows_the_end_of_the_dialogue() {
    needs!("python3");
    let ws = doubling();
    let tires = "import sys
print(2 * int(input()), flush=True)
input()
print(0, flush=True)
sys.stdin.read()";
    ws.write("tires.py", tires);
    let text = ws.judge("tires.py --interactor testlib.py").exits(1);
    let dialogue = "solution:   22\n            interactor: 12\n            solution:   0\n";
    assert_mentions(&text, &["not the double: 0", dialogue]);
}

#[test]
fn an_interactor_that_fails_by_itself_is_je() {
    needs!("python3");
    let ws = doubling();
    for (code, style) in [
        ("exit(3)", "testlib"),
        #[cfg(unix)]
        ("import os; os.abort()", "testlib"),
        ("exit(0)", "kattis"),
    ] {
        ws.write("broken.py", code);
        let report =
            ws.judge("right.py --interactor broken.py --checker-style").arg(style).report();
        assert_mentions(report.is("JE").messages()[0], &["interactor"]);
    }
}

#[test]
fn an_interactor_that_writes_to_an_ended_solution_is_not_killed_for_it() {
    needs!("python3");
    let ws = doubling();
    ws.write("talks-on.py", "import sys\nsys.stdin.read()\nfor n in range(100000): print(n)")
        .judge("-c 'exit 0' --interactor talks-on.py")
        .report()
        .is("AC");
}

#[test]
fn a_checker_judges_what_the_interactor_wrote() {
    needs!("python3");
    let ws = doubling();
    for (word, verdict) in [("done", "AC"), ("other", "WA")] {
        ws.write("check.py", wanting(word));
        ws.judge("right.py --interactor testlib.py --checker check.py").report().is(verdict);
    }
}

#[test]
fn run_shows_the_whole_dialogue() {
    needs!("python3");
    let ws = doubling();
    let text = ws.hopjudge("run right.py test/1.in --interactor testlib.py -t 30").exits(0);
    assert_eq!(text.lines().count(), 6, "{text}");
    ws.hopjudge("run -c 'echo 1' test/1.in --interactor testlib.py -t 30").exits(1);
}

#[test]
fn an_interactor_that_closes_its_stdout_ends_the_solutions_input() {
    needs!("python3");
    let ws = doubling();
    let closes = "import os, sys
os.write(1, b'1\\n2\\n3\\n')
os.close(1)
exit(sys.stdin.readline() != '3\\n')";
    ws.write("closes.py", closes)
        .write("counts.py", "import sys\nprint(len(sys.stdin.readlines()))")
        .write("copy.py", COPY)
        .write("fails.py", "import sys\nsys.stdin.read()\nexit(9)");
    ws.judge("counts.py copy.py fails.py --interactor closes.py").report().is("AC WA RE");
}
