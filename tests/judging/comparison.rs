//! Comparing an output with the recorded answer.

use crate::support::*;

/// Judges each `(output, answer, verdict)` under these flags.
#[track_caller]
fn compares(flags: &str, rows: &[(&str, &str, &str)]) {
    needs!("python3");
    let ws = Workspace::new();
    for (i, (output, answer, _)) in rows.iter().enumerate() {
        ws.case(&i.to_string(), output, answer);
    }
    let report = ws.judge(&format!("-c cat {flags}")).report();
    assert_eq!(report.verdicts().len(), rows.len());
    let wrong: Vec<_> =
        rows.iter().zip(report.verdicts()).filter(|(row, verdict)| row.2 != *verdict).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn the_default_compares_tokens() {
    let rows = [
        ("1 2\n3", "1\t2  3\r\n\r\n", "AC"),
        ("\n \n", "", "AC"),
        ("12 3", "1 23", "WA"),
        ("1 2", "1 2 3", "WA"),
        ("1 2 3", "1 2", "WA"),
        ("12", "123", "WA"),
        ("yes", "YES", "WA"),
        ("1.0", "1", "WA"),
        ("01", "1", "WA"),
        ("5\0", "5", "WA"),
    ];
    compares("", &rows);
}

#[test]
fn very_long_tokens_are_compared_to_their_end() {
    let [one, other] = ["a", "b"].map(|last| "x".repeat(300_000) + last);
    let shifted = format!("   {one}");
    compares("", &[(&shifted, &one, "AC"), (&one, &other, "WA")]);
}

#[test]
fn exact_compares_bytes() {
    let rows = [
        ("1 2\n", "1 2\n", "AC"),
        ("1 2", "1 2\n", "WA"),
        ("1  2\n", "1 2\n", "WA"),
        ("1\r\n", "1\n", "WA"),
    ];
    compares("--exact", &rows);
}

#[test]
fn ignore_case_ignores_nothing_else() {
    compares(
        "--ignore-case",
        &[("yEs  no", "YES\nNO", "AC"), ("yes", "NO", "WA"), ("{", "[", "WA")],
    );
}

#[test]
fn tolerance_is_absolute_or_relative() {
    let rows = [
        ("0.0009", "0", "AC"),
        ("0.0011", "0", "WA"),
        ("1000900", "1000000", "AC"),
        ("1001100", "1000000", "WA"),
        ("-1000900", "-1e6", "AC"),
        ("-0.000", "0", "AC"),
        ("-1", "1", "WA"),
        ("area 3.1416", "area 3.14159", "AC"),
        ("Area 3.1416", "area 3.14159", "WA"),
        ("nan", "1", "WA"),
        ("inf", "1", "WA"),
        ("1", "inf", "WA"),
        ("1e999", "1", "WA"),
        ("1.0x", "1", "WA"),
    ];
    compares("--tolerance 1e-3", &rows);
    compares("-e 0.1 --ignore-case", &[("YES 1.05", "yes 1", "AC")]);
}

#[test]
fn one_wrong_line_among_100_000_is_pointed_at_within_one_screen() {
    needs!("python3");
    let answer: String = (1..=100_000).map(|line| format!("row {}\n", line * 7)).collect();
    let ws = Workspace::new();
    ws.case("1", answer.replace("row 490000\n", "row oops\n"), &answer);
    for flags in ["", "--exact"] {
        let text = ws.judge(&format!("-c cat {flags}")).exits(1);
        assert_mentions(&text, &["line 70000", "490000", "oops"]);
        assert_fits_one_screen(&text);
    }
}

#[test]
fn one_wrong_token_on_a_very_long_line_is_pointed_at_within_one_screen() {
    needs!("python3");
    let answer: String = (1..=100_000).map(|token| format!("{} ", token * 7)).collect();
    let text = Workspace::new()
        .case("1", answer.replace(" 490000 ", " oops "), &answer)
        .judge("-c cat")
        .exits(1);
    assert_mentions(&text, &["token 70000", "490000", "oops"]);
    assert_fits_one_screen(&text);
}

#[test]
fn a_difference_deep_inside_a_long_token_is_shown() {
    needs!("python3");
    let [output, answer] =
        ["GOT", "WANT"].map(|middle| format!("{0}{middle}{0}", "A".repeat(50_000)));
    let text = Workspace::new().case("1", output, answer).judge("-c cat").exits(1);
    assert_mentions(&text, &["GOT", "WANT"]);
    assert_fits_one_screen(&text);
}

#[test]
fn an_invisible_difference_is_made_visible() {
    needs!("python3");
    let report =
        Workspace::new().case("1", "5\r\n", "5\n").judge("-c cat --exact").report().is("WA");
    assert_mentions(report.messages()[0], &["\\r"]);
}
