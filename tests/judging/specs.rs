//! `gen`, `validate` and `show` with `--spec`.

use serde_json::json;

use crate::support::*;

const TREES: &str = "# Trees with a marked node.
t
repeat t:
  n x
  repeat n-1: u v

1 <= t <= 100
2 ≤ n ≤ 2·10^5
sum(n) <= 2e5
1 <= x <= n
u v is a tree on 1..n
";

pub const STATEMENT: &str = "Widest Gap

Given an integer array marks, return the greatest difference between two neighbours.

Example 1:

Input: marks = [4,5,9]
Output: 4

Constraints:

2 <= marks.length <= 105
-109 <= marks[i] <= 109
The marks were made by hand.
";

fn with_specs() -> Workspace {
    let ws = Workspace::new();
    ws.write("trees", TREES).write("statement", STATEMENT);
    ws
}

#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    let ws = with_specs();
    assert_eq!(
        ws.hopjudge("gen --spec trees --seed 3 --size 4").exits(0),
        "3\n4 4\n1 3\n3 2\n2 4\n4 3\n4 1\n2 3\n4 3\n4 1\n2 1\n3 4\n3 2\n"
    );
    assert_eq!(
        ws.hopjudge("gen --spec statement --seed 2 --size 4").exits(0),
        "[29338320,18093819,-29854069]\n"
    );
}

#[test]
fn what_gen_writes_is_valid_at_the_bounds_too() {
    let ws = with_specs();
    for spec in ["trees", "statement"] {
        let input = ws.hopjudge(&format!("gen --spec {spec} --size 200000")).exits(0);
        assert!(input.len() > 200_000, "{spec} gave only {} bytes", input.len());
        ws.hopjudge(&format!("validate --spec {spec}"))
            .finish(input.as_bytes())
            .answers("stdin: valid\n");
    }
}

#[test]
fn a_spec_as_people_save_it_means_the_same() {
    let ws = with_specs();
    ws.write("windows", utf16(&TREES.replace('\n', "\r\n"), u16::to_le_bytes));
    ws.write(
        "tabs",
        format!("\u{feff}\n\n{}", TREES.replace("  ", "\t").replace("\n\n", "\n \n\n")),
    );
    let input = |spec: &str| ws.hopjudge(&format!("gen --spec {spec}")).exits(0);
    assert_eq!([input("windows"), input("tabs")], [input("trees"), input("trees")]);
}

#[test]
fn validate_names_the_rule_and_the_place() {
    let ws = with_specs();
    ws.write("good", "1 2 1 1 2").write("bad", "1\n3 4\n1 2\n2 3\n");
    let checked = ws.hopjudge("validate --spec trees good bad --json").finish(b"").exits(1);
    let message = "bad:2:3: x is 4 and n is 3, which breaks `1 <= x <= n`";
    let report = checked.json();
    assert_eq!((&report["version"], &report["valid"]), (&json!(1), &json!(false)));
    assert_eq!(report["files"][0], json!({ "file": "good", "valid": true, "message": null }));
    assert_eq!(report["files"][1]["message"], message);
    ws.hopjudge("validate --spec trees good --where 'n > 2'").finish(b"").exits(1).says(&["n > 2"]);
    ws.hopjudge("validate --spec trees missing").finish(b"").refuses();
    ws.hopjudge("validate --spec statement")
        .finish(b"marks = [1]")
        .exits(1)
        .says(&["marks.length is 1"]);
}

#[test]
fn show_says_what_was_understood_and_what_was_not() {
    let ws = with_specs();
    let shown = ws.hopjudge("show --spec statement").finish(b"").exits(0).says(&["105 as 10^5"]);
    assert_mentions(&shown.stdout, &["marks.length  2..100000", "made by hand.  (not understood)"]);
    let unchecked = |spec| {
        ws.hopjudge(&format!("show --spec {spec} --json")).finish(b"").json()["unchecked"].take()
    };
    assert_eq!(unchecked("statement"), json!(["The marks were made by hand."]));
    assert_eq!(unchecked("trees"), json!([]));
    let problem = ws.hopjudge("show jump-game --json").finish(b"").json();
    assert_eq!((&problem["version"], &problem["sample"]["output"]), (&json!(1), &json!("true\n")));
}

#[test]
fn a_faulty_spec_or_call_is_refused() {
    let ws = with_specs();
    ws.write("open", "n\n\nn >= 1\n").write("empty", "");
    for (arguments, cause) in [
        ("gen --spec open", "open:1: `n` has no upper bound"),
        ("gen --spec empty", "empty:1: expected a layout"),
        ("gen --spec trees --where 'm < 3'", "--where: unknown name `m`"),
        ("gen --spec statement --where 'marks is lovely'", "--where: expected"),
        ("gen --spec trees --where 'n < 2'", "no input satisfies"),
        ("gen jump-game --spec trees", "cannot be used with"),
        ("gen jump-game --where 'n < 3'", "needs --spec"),
        ("show --spec missing", "cannot open missing"),
    ] {
        assert_mentions(&ws.hopjudge(arguments).refused(), &[cause]);
    }
}
