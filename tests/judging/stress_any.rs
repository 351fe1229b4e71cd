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

/// A workspace whose `right` prints 0, and whose `wrong` prints the `bug` that `awk` code sets,
/// given the input's `N` tokens in `t`.
fn planted(spec: &str, awk: &str) -> Workspace {
    let ws = Workspace::new();
    let program =
        format!("{{ for (f = 1; f <= NF; f++) t[++N] = $f }} END {{ {awk}; print (bug > 0) }}");
    ws.write("spec", spec)
        .script("right", "echo 0")
        .script("wrong", &format!("exec awk '{program}'"));
    ws
}

/// A layout and its constraints, a bug, and an input with the fewest tokens that shows it.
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

#[test]
fn a_bug_in_each_construct_shrinks_to_at_most_twice_the_fewest_tokens() {
    needs!("awk");
    for (layout, constraints, bug, smallest) in CONSTRUCTS {
        let ws = planted(&format!("{layout}\n\n{constraints}\n"), bug);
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
    needs!("awk");
    let spec = "n m\nrepeat m: u v w\n\n1 <= n, m <= 2*10^5\n1 <= w <= 9\nu v is a directed \
         graph on 1..n\n";
    let ws = planted(spec, "");
    ws.script("wrong", "exec awk '{ seen[$3] = 1 } END { print seen[7] * seen[8] * seen[9] }'");
    let weight = |edge| {
        [(5, 7), (77_777, 8), (160_000, 9)]
            .iter()
            .find(|rare| rare.0 == edge)
            .map_or(1, |rare| rare.1)
    };
    let edges = (0..200_000)
        .map(|edge| format!("{} {} {}\n", edge / 2 + 1, edge * 7 % 99_991 + 1, weight(edge)));
    ws.case("huge", format!("100000 200000\n{}", edges.collect::<String>()), "0\n");
    assert_eq!(tokens(&stress(&ws, "wrong --spec spec --reference right -d test", 1)), 2 + 3 * 3);
}

#[test]
fn a_known_case_must_fit_the_spec_and_the_reference() {
    let ws = planted(LIST, "");
    ws.case("1", "1\n5\n", "7\n").write("odd/1.in", "1\n0\n").write("odd/1.out", "0\n");
    let refusal = |folder| {
        ws.hopjudge(&format!("stress right --spec spec --reference right -d {folder}")).refused()
    };
    assert_mentions(&refusal("test"), &["the reference gets", "1.in wrong"]);
    assert_mentions(&refusal("odd"), &["1.in:2:1", "1 <= a[i]"]);
}

#[test]
fn a_reference_rejects_inputs_by_failing_on_them() {
    let ws = planted(LIST, "");
    ws.script("odd-only", "read n; [ $((n % 2)) = 1 ] && echo 0")
        .script("never", "echo no >&2; exit 1");
    ws.script("wrong-on-even", "read n; echo $((1 - n % 2))")
        .script("wrong-from-2", "read n; echo $((n > 1))");
    let clean =
        stress(&ws, "wrong-on-even --spec spec --reference odd-only --runs 40 --max-size 9", 0);
    assert!((5..35).contains(&clean["rejected"].as_u64().unwrap()), "{clean}");
    assert_eq!(
        stress(&ws, "wrong-from-2 --spec spec --reference odd-only --runs 99", 1)["input"],
        "3\n1 1 1\n"
    );
    let refusal = ws.hopjudge("stress right --spec spec --reference never --runs 20").refused();
    assert_mentions(&refusal, &["rejected 20 of 20", "no"]);
}

#[test]
fn past_a_slow_reference_crashes_are_still_sought() {
    let ws = planted("n\nrepeat n: 0\n\n1 <= n <= 1000\n", "");
    ws.script("brute", "read n; [ $n -le 20 ] || while :; do :; done; echo 0");
    ws.script("crashes", "read n; [ $n -lt 1000 ] && echo $((n > 20))");
    let found = ws
        .hopjudge(
            "stress crashes --spec spec --reference brute --runs 99 -t 1 --shrink-time 0 --json",
        )
        .finish(b"")
        .exits(1)
        .json();
    assert_eq!(
        (&found["verdict"], &found["too_large_for_reference"]),
        (&json!("RE"), &json!(true))
    );
    let alone = stress(&ws, "crashes --spec spec --runs 99 --max-size 999", 0);
    assert_eq!(alone["runs"], 99);
}

#[test]
fn a_checker_or_an_interactor_decides_alone() {
    let ws = planted("n\n\n1 <= n <= 10^9\n", "");
    ws.script("copies", "read n; echo $((n > 99 ? 0 : n))");
    ws.script("checker", "cmp -s \"$1\" \"$2\"")
        .script("interactor", "read n < \"$1\"; echo $n; read m; [ $m = $n ]");
    for helper in ["--checker checker", "--interactor interactor"] {
        let found = stress(&ws, &format!("copies --spec spec {helper} --runs 200"), 1);
        assert_eq!(
            (&found["verdict"], &found["input"]),
            (&json!("WA"), &json!("100\n")),
            "{helper}"
        );
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_no_finding() {
    let ws = planted(LIST, "");
    ws.script(
        "flaky",
        &format!("mkdir '{}' 2>/dev/null && echo 1 || echo 0", ws.path("once").display()),
    );
    let finished =
        ws.hopjudge("stress flaky --spec spec --reference right --runs 9 -j 1").finish(b"");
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
    needs!("python3", "awk");
    let ws = planted(LIST, "for (i = 2; i <= N; i++) high += t[i] > 900; bug = high > 1");
    let values = "random.choices(range(1, 1001), k=n)";
    ws.write(
        "gen.py",
        format!(
            "import random, sys\nrandom.seed(sys.argv[2])\n\
             n = random.randint(1, int(sys.argv[1]))\nprint(n)\nprint(*{values})\n"
        ),
    );
    let found = stress(&ws, "wrong --generator 'gen.py 30' --reference right --runs 50", 1);
    assert_eq!(found["input"], "2\n901 901\n");
}

#[test]
fn a_generator_with_a_spec_is_shrunk_by_it_and_must_keep_to_it() {
    let ws = planted(LIST, "");
    ws.script("constant", "echo 4; echo 9 8 7 6")
        .script("stray", "echo 1; echo -$1")
        .script("wrong", "echo 1");
    let found = ws
        .hopjudge("stress wrong --generator constant --spec spec --reference right --json")
        .finish(b"");
    assert_eq!(found.exits(1).says(&["ignores its seed"]).json()["input"], "1\n1\n");
    let refusal =
        ws.hopjudge("stress wrong --generator stray --spec spec --reference right").refused();
    assert_mentions(&refusal, &["the generator breaks the spec", "seed 1:2:1"]);
}
