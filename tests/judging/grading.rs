//! Groups with points, and a class of submissions.

use serde_json::json;

use super::archives::zip;
use crate::support::*;

const GROUPS: &str = "--group small=30 --group 'large/*=69.5'";

/// Two small cases and two large ones, whose answer is their input.
fn graded() -> Workspace {
    let ws = Workspace::new();
    for (name, text) in [("small/1", "a"), ("small/2", "b"), ("large/1", "c"), ("large/2", "d")] {
        ws.case(name, text, text);
    }
    ws.write("misses-a.py", replacing("a", "x")).write("misses-d.py", replacing("d", "x"));
    ws
}

#[test]
fn a_group_gives_its_points_for_all_of_its_cases() {
    needs!("python3");
    let ws = graded();
    let report =
        ws.judge(&format!("misses-a.py misses-d.py -c cat {GROUPS} --csv out.csv")).report();
    let runs = report.json["runs"].as_array().unwrap();
    assert_eq!(
        runs.iter().map(|run| run["score"].clone()).collect::<Vec<_>>(),
        [json!(69.5), json!(30), json!(99.5)]
    );
    assert_eq!(runs[0]["max_score"], 99.5);
    assert_eq!(runs[0]["groups"][0], json!({"name": "small", "score": 0, "max_score": 30}));

    let csv = ws.read("out.csv");
    let rows: Vec<&str> = csv.lines().collect();
    assert!(
        rows[0].ends_with(",message,score,small,large/*") && rows[2].ends_with(",30,30,0"),
        "{csv}"
    );
    let table = ws.judge(&format!("misses-a.py misses-d.py {GROUPS}")).exits(1);
    assert_mentions(&table, &["score  small  large/*", "30/99.5     30        0"]);
}

#[test]
fn a_score_needs_every_case_and_a_judge_that_worked() {
    needs!("python3");
    let ws = graded();
    for flags in
        ["-c cat --shard 1/2", "-c cat --case small", "-c cat --fail-fast", "-c no-such-command"]
    {
        let report = ws.judge(&format!("{flags} {GROUPS}")).report();
        let run = &report.json["runs"][0];
        assert_eq!(
            json!([run["score"], run["groups"][0]["score"], run["max_score"]]),
            json!([null, null, 99.5]),
            "{flags}"
        );
    }
    assert_eq!(ws.judge("-c cat").report().json["runs"][0].get("score"), None);
}

#[test]
fn a_group_that_makes_no_sense_is_refused() {
    needs!("python3");
    for (group, cause) in [("medium=5", "medium"), ("small", "points"), ("small=-1", "points")] {
        assert_mentions(&graded().judge("-c cat --group").arg(group).refused(), &[cause]);
    }
}

const CLASS: [(&str, &str); 6] = [
    ("class/ann/main.c", "int five(void);\nint main(void) { __builtin_printf(\"%d\", five()); }"),
    ("class/ann/five.c", "int five(void) { return 5; }"),
    ("class/bob/a.c", "int main(void) {}"),
    ("class/bob/b.c", "int main(void) {}"),
    ("class/cy/essay.txt", "sorry"),
    ("class/di/src/a.c", "int main(void) { __builtin_puts(\"4\"); }"),
];

#[test]
fn each_folder_is_one_submission_in_a_folder_or_a_zip() {
    needs!("gcc");
    let ws = Workspace::adding();
    CLASS.iter().for_each(|(name, text)| _ = ws.write(name, text));
    ws.write("download.zip", zip(&CLASS));
    for (given, last) in [("class", "class/di"), ("download.zip", "download.zip/class/di")] {
        let report = ws.judge(&format!("{given} --per-folder")).report().is("AC CE CE WA");
        assert_eq!(report.runs[3].solution.as_deref(), Some(last));
        assert_mentions(report.messages()[1], &["a.c", "b.c"]);
    }
    let report = ws.write("flat.zip", zip(&[("a.c", "int main( {")])).judge("flat.zip").report();
    assert_mentions(report.is("CE").messages()[0], &["flat.zip/a.c:1"]);
}

#[test]
fn the_command_below_a_table_shows_one_submissions_failure() {
    needs!("python3");
    let ws = Workspace::adding();
    let class = [("ann/a.py", "print(5)"), ("bob/b.py", "print(6)")];
    class.iter().for_each(|(name, code)| _ = ws.write(format!("class/{name}"), code));
    ws.write("class.zip", zip(&class));
    for given in ["class --per-folder", "class.zip"] {
        let table = ws.judge(given).exits(1);
        let command = table.lines().find_map(|line| line.trim().strip_prefix("hopjudge ")).unwrap();
        let details = ws.hopjudge(command).exits(1);
        assert_mentions(&details, &["bob", "2 3", "expected"]);
        assert!(!details.contains("ann"), "{details}");
    }
    assert_mentions(&ws.judge("class --only cy").refused(), &["`cy`"]);
}
