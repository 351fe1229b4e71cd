//! `stress` on problems that are not built in: from the notation, a statement or a generator.

use serde_json::{Value, json};

use super::specs::STATEMENT;
use crate::support::*;

const LIST: &str = "n\na[1..n]\n\n1 <= n <= 10^5\n1 <= a[i] <= 10^9\n";

fn stress(ws: &Workspace, arguments: &str, status: i32) -> Value {
    let unhurried = "-t 30 --compile-limit 200 --shrink-time 250 --json";
    ws.hopjudge(&format!("stress {arguments} {unhurried}")).finish(b"").exits(status).json()
}

fn tokens(found: &Value) -> usize {
    found["input"].as_str().unwrap().split_whitespace().count()
}

/// A workspace with this `spec`, and a `right.py` that prints 0.
fn with_spec(spec: &str) -> Workspace {
    let ws = Workspace::new();
    ws.write("spec", spec).write("right.py", "print(0)");
    ws
}

/// A layout and its constraints, `awk` code that sets `bug` given the input's `N` tokens in `t`,
/// and an input with the fewest tokens that shows it.
#[cfg(unix)]
#[rustfmt::skip]
const CONSTRUCTS: &[(&str, &str, &str, &str)] = &[
    ("a b", "-10^18 <= a, b <= 10^18\na != b", "bug = t[1] + t[2] > 2^31", "2147483649 0"),
    (
        "n\na[1..n]",
        "1 <= n <= 10^5\n1 <= a[i] <= 10^9\nn is odd",
        "for (i = 2; i <= N; i++) s += t[i]; bug = s >= 2^31",
        "3 1000000000 1000000000 147483648",
    ),
    (
        "n\np[2..n]",
        "1 <= n <= 10^5\n1 <= p[i] < i",
        "for (i = 2; i <= N; i++) bug += (d[i] = d[t[i]] + 1) >= 3",
        "4 1 2 3",
    ),
    (
        "n\na[1..n]",
        "1 <= n <= 10^5\n0 <= a[i] <= 10^9\na[i] < a[i+1]\na[1] = 0",
        "for (i = 4; i <= N; i++) bug += t[i] == t[i-1] + 1 && t[i] > 50",
        "3 0 50 51",
    ),
    (
        "n\na[1..n]",
        "1 <= n <= 99\n0 <= a[i] <= 99\na is sorted\nsum(a) <= 500\ncount(a, 0) >= 1",
        "bug = N > 2 && t[N] == t[N-1] && t[N] > 0",
        "3 0 1 1",
    ),
    (
        "n\np[1..n]",
        "1 <= n <= 10^5\np is a permutation",
        "for (i = 4; i <= N; i++) bug += t[i-2] > t[i-1] && t[i-1] > t[i]",
        "3 3 2 1",
    ),
    (
        "n\nrepeat n: x y",
        "1 <= n <= 999\n1 <= x, y <= 99\nx y is distinct",
        "for (i = 2; i < N; i += 2) bug += seen[t[i]]++",
        "2 1 1 1 2",
    ),
    (
        "n\nrepeat n: k c[1..k]",
        "1 <= n <= 99\n0 <= k <= 99\n1 <= c[i] <= 99\nc is increasing",
        "bug = t[1] > 1 && t[2] == 0 && t[3] > 0",
        "2 0 1 1",
    ),
    (
        "t\nrepeat t:\n  n\n  a[1..n]",
        "1 <= t, n <= 10^4\nsum(n) <= 10^5\n0 <= a[i] <= 9",
        "for (i = 2; i <= N; i += t[i] + 1) { bug += t[i] < last; last = t[i] }",
        "2 2 0 0 1 0",
    ),
    (
        "n q\nrepeat q:\n  one of:\n    1 k\n    \"?\" l r",
        "1 <= n, q <= 10^5\n1 <= k <= n\n1 <= l <= r <= n",
        "for (i = 3; i <= N; i += 2) if (t[i] == 1) set[t[i+1]] = 1; else { bug += set[t[i+2]] \
         && t[i+1] < t[i+2]; i++ }",
        "2 2 1 2 ? 1 2",
    ),
    ("x", "0.0 <= x <= 1.000", "bug = t[1] > 0.5 && t[1] < 1", "0.501"),
    (
        "s",
        "s consists of a-z 0-9 \"_\"\n1 <= len(s) <= 50\ns[1] != \"0\"",
        "bug = t[1] ~ /_.*_/",
        "__",
    ),
    (
        "h w\nrepeat h: row",
        "1 <= h, w <= 99\nh*w <= 999\nrow consists of \".#A\"\nlen(row) = w\ncount(row, \"A\") \
         = 1",
        "for (i = 4; i <= N; i++) bug += t[i] ~ /#A/",
        "2 2 .. #A",
    ),
    (
        "n\nrepeat n-1: u v",
        "1 <= n <= 10^5\nu v is a tree on 1..n",
        "for (i = 2; i <= N; i++) bug += ++d[t[i]] >= 3",
        "4 1 2 1 3 1 4",
    ),
    (
        "n m\nrepeat m: u v",
        "1 <= n, m <= 10^5\nu v is a graph on 0..n-1",
        "for (i = 3; i < N; i += 2) bug += t[i] != t[i+1] && seen[t[i], t[i+1]]++",
        "2 2 0 1 0 1",
    ),
    (
        "n m\nrepeat m: u v",
        "1 <= n, m <= 10^5\nu v is a connected simple graph on 1..n\nu < v",
        "bug = t[2] > t[1]",
        "4 5 1 2 1 3 1 4 2 3 2 4",
    ),
    (
        "n m\nrepeat m: u v",
        "1 <= n, m <= 10^5\nu v is a directed acyclic graph on 1..n",
        "for (i = 3; i < N; i += 2) { bug += into[t[i]]; into[t[i+1]] = 1 }",
        "3 2 1 2 2 3",
    ),
];

/// It starts its programs many thousands of times.
#[test]
#[cfg(unix)]
fn a_bug_in_each_construct_shrinks_to_at_most_twice_the_fewest_tokens() {
    needs!("awk");
    for (layout, constraints, bug, smallest) in CONSTRUCTS {
        let ws = with_spec(&format!("{layout}\n\n{constraints}\n"));
        let program =
            format!("{{ for (f = 1; f <= NF; f++) t[++N] = $f }} END {{ {bug}; print (bug > 0) }}");
        ws.script("right", "echo 0").script("wrong", &format!("exec awk '{program}'"));
        ws.command("./wrong").finish(smallest.as_bytes()).answers("1\n");
        let found = stress(
            &ws,
            "wrong --spec spec --reference right --runs 3000 --max-size 40 --save found",
            1,
        );
        assert!(tokens(&found) <= 2 * smallest.split(' ').count(), "{bug}: {found}");
        ws.write("smallest", smallest)
            .hopjudge("validate --spec spec smallest found/stress-1.in")
            .exits(0);
    }
}

#[test]
fn a_huge_failing_case_shrinks_to_the_three_edges_that_matter() {
    needs!("python3");
    let spec = "n m\nrepeat m: u v w\n\n1 <= n, m <= 2*10^5\n1 <= w <= 9\nu v is a directed \
         graph on 1..n\n";
    let ws = with_spec(spec);
    let wrong = "import sys\nweights = sys.stdin.buffer.read().split()[4::3]\n\
        print(int({b'7', b'8', b'9'} <= set(weights)))";
    ws.write("wrong.py", wrong);
    let weight = |edge| {
        [(5, 7), (77_777, 8), (160_000, 9)]
            .iter()
            .find(|rare| rare.0 == edge)
            .map_or(1, |rare| rare.1)
    };
    let edges = (0..200_000)
        .map(|edge| format!("{} {} {}\n", edge / 2 + 1, edge * 7 % 99_991 + 1, weight(edge)));
    ws.case("huge", format!("100000 200000\n{}", edges.collect::<String>()), "0\n");
    assert_eq!(
        tokens(&stress(&ws, "wrong.py --spec spec --reference right.py -d test", 1)),
        2 + 3 * 3
    );
}

#[test]
fn a_known_case_must_fit_the_spec_and_the_reference() {
    needs!("python3");
    let ws = with_spec(LIST);
    ws.case("1", "1\n5\n", "7\n").write("odd/1.in", "1\n0\n").write("odd/1.out", "0\n");
    let refusal = |folder| {
        ws.hopjudge(&format!("stress right.py --spec spec --reference right.py -d {folder}"))
            .refused()
    };
    assert_mentions(&refusal("test"), &["the reference gets", "1.in wrong"]);
    assert_mentions(&refusal("odd"), &["1.in:2:1", "1 <= a[i]"]);
}

#[test]
fn a_reference_rejects_inputs_by_failing_on_them() {
    needs!("python3");
    let ws = with_spec(LIST);
    ws.write("odd-only.py", "if int(input()) % 2 == 0: exit(1)\nprint(0)")
        .write("never.py", "exit('no')")
        .write("wrong-on-even.py", "print(1 - int(input()) % 2)")
        .write("wrong-from-2.py", "print(int(int(input()) > 1))");
    let clean = stress(
        &ws,
        "wrong-on-even.py --spec spec --reference odd-only.py --runs 40 --max-size 9",
        0,
    );
    assert!((5..35).contains(&clean["rejected"].as_u64().unwrap()), "{clean}");
    assert_eq!(
        stress(&ws, "wrong-from-2.py --spec spec --reference odd-only.py --runs 99", 1)["input"],
        "3\n1 1 1\n"
    );
    let refusal =
        ws.hopjudge("stress right.py --spec spec --reference never.py --runs 20").refused();
    assert_mentions(&refusal, &["rejected 20 of 20", "no"]);
}

#[test]
fn past_a_slow_reference_crashes_are_still_sought() {
    needs!("python3");
    let ws = with_spec("n\nrepeat n: 0\n\n1 <= n <= 1000\n");
    ws.write("brute.py", "n = int(input())\nwhile n > 20: pass\nprint(0)");
    ws.write("crashes.py", "n = int(input())\nassert n < 1000\nprint(int(n > 20))");
    let found = ws
        .hopjudge(
            "stress crashes.py --spec spec --reference brute.py --runs 99 -t 1 --shrink-time 0 \
             --json",
        )
        .finish(b"")
        .exits(1)
        .json();
    assert_eq!(
        (&found["verdict"], &found["too_large_for_reference"]),
        (&json!("RE"), &json!(true))
    );
    let alone = stress(&ws, "crashes.py --spec spec --runs 99 --max-size 999", 0);
    assert_eq!(alone["runs"], 99);
}

#[test]
fn a_checker_or_an_interactor_decides_alone() {
    needs!("python3");
    let ws = with_spec("n\n\n1 <= n <= 10^9\n");
    let reads = "import sys\nn = int(open(sys.argv[1]).read())";
    ws.write("copies.py", "n = int(input())\nprint(0 if n > 99 else n)")
        .write("checker.py", format!("{reads}\nexit(int(open(sys.argv[2]).read()) != n)"))
        .write("interactor.py", format!("{reads}\nprint(n, flush=True)\nexit(int(input()) != n)"));
    for helper in ["--checker checker.py", "--interactor interactor.py"] {
        let found = stress(&ws, &format!("copies.py --spec spec {helper} --runs 200"), 1);
        assert_eq!(
            (&found["verdict"], &found["input"]),
            (&json!("WA"), &json!("100\n")),
            "{helper}"
        );
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_no_finding() {
    needs!("python3");
    let ws = with_spec(LIST);
    ws.write(
        "flaky.py",
        "import os\ntry: os.mkdir('once'); print(1)\nexcept FileExistsError: print(0)",
    );
    // As a command it is not batched, so its first run is one that counts.
    let flaky = format!("-c '{PYTHON} flaky.py'");
    let finished = ws
        .hopjudge(&format!("stress {flaky} --spec spec --reference right.py --runs 9 -j 1"))
        .finish(b"");
    assert_mentions(
        &finished.exits(0).says(&["1 input failed once"]).stdout,
        &["9 runs", "Sizes: "],
    );
}

fn widest_gap(difference: &str) -> String {
    format!(
        "class Solution:\n    def widestGap(self, marks):\n        return max({difference} for \
         a, b in zip(marks, marks[1:]))\n"
    )
}

#[test]
fn a_function_needs_only_its_statement() {
    needs!("python3", "node");
    let ws = Workspace::new();
    ws.write("statement.txt", STATEMENT).write("rising.py", widest_gap("b - a"));
    ws.write("commented.py", format!("\"\"\"\n{STATEMENT}\"\"\"\n{}", widest_gap("abs(a - b)")));
    ws.write(
        "right.js",
        "var widestGap = marks => Math.max(...marks.slice(1).map((b, i) => \
         Math.abs(b - marks[i])));",
    );

    let found = stress(&ws, "rising.py -d statement.txt --reference right.js --runs 500", 1);
    assert_eq!((&found["input"], &found["expected"]), (&json!("[0,-1]\n"), &json!("1\n")));
    assert_eq!(found["unchecked"], json!(["The marks were made by hand."]));
    let clean = stress(&ws, "commented.py --reference right.js --runs 500 --max-size 9", 0);
    assert_eq!((&clean["runs"], &clean["rejected"]), (&json!(500), &json!(0)));

    let report = ws
        .hopjudge(
            "stress rising.py --spec statement.txt --reference right.js --runs 500 --shrink-time 0",
        )
        .exits(1);
    assert_mentions(&report, &["marks = [", "made by hand", "against the statement"]);
    ws.write(
        "any.txt",
        STATEMENT.replace(
            "neighbours.",
            "neighbours. If there are multiple answers, return any of them.",
        ),
    );
    let several = ws
        .hopjudge("stress rising.py -d any.txt --reference right.js --runs 50 --max-size 9")
        .finish(b"");
    several.exits(0).says(&["several answers"]);
}

#[test]
fn a_python_generator_is_shrunk_through_its_draws() {
    needs!("python3");
    let ws = with_spec(LIST);
    ws.write("wrong.py", "input()\nprint(int(sum(int(x) > 900 for x in input().split()) > 1))");
    let values = "random.choices(range(1, 1001), k=n)";
    ws.write(
        "gen.py",
        format!(
            "import random, sys\nrandom.seed(sys.argv[2])\n\
             n = random.randint(1, int(sys.argv[1]))\nprint(n)\nprint(*{values})\n"
        ),
    );
    let found = stress(&ws, "wrong.py --generator 'gen.py 30' --reference right.py --runs 50", 1);
    assert_eq!(found["input"], "2\n901 901\n");
}

#[test]
fn a_generator_with_a_spec_is_shrunk_by_it_and_must_keep_to_it() {
    needs!("python3");
    let ws = with_spec(LIST);
    ws.write("constant.py", "print(4)\nprint(9, 8, 7, 6)")
        .write("stray.py", "import sys\nprint(1)\nprint('-' + sys.argv[1])")
        .write("wrong.py", "print(1)");
    let found = ws
        .hopjudge("stress wrong.py --generator constant.py --spec spec --reference right.py --json")
        .finish(b"");
    assert_eq!(found.exits(1).says(&["ignores its seed"]).json()["input"], "1\n1\n");
    let refusal = ws
        .hopjudge("stress wrong.py --generator stray.py --spec spec --reference right.py")
        .refused();
    assert_mentions(&refusal, &["the generator breaks the spec", "seed 1:2:1"]);
}
