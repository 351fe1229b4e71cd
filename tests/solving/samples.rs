//! The published samples, and the accepted and refused inputs in `tests/data`.

use serde::Deserialize;

use crate::support::{each, folder, run, run_in, utf16};

#[derive(Deserialize, Default)]
#[serde(default)]
struct Case {
    problem: String,
    args: Vec<String>,
    input: String,
    encoding: Option<String>,
    output: String,
    mentions: Vec<String>,
}

fn load(json: &str) -> Vec<Case> {
    serde_json::from_str(json).unwrap()
}

fn samples() -> Vec<Case> {
    load(include_str!("../data/samples.json"))
}

fn has_many_answers(case: &Case) -> bool {
    ["course-schedule", "longest-flight-route"].contains(&case.problem.as_str())
}

#[test]
fn samples_give_their_published_answers() {
    each(samples().iter().filter(|case| !has_many_answers(case)), |case| {
        run(&case.problem, &case.input).answers(&case.output).quietly();
    });
}

#[test]
fn samples_with_many_answers_pass_their_checkers() {
    each(samples().into_iter().filter(has_many_answers), |case| {
        let dir = folder(&[("sample.in", &case.input), ("sample.out", &case.output)]);
        let report =
            run_in(&dir, &format!("judge {} -d . --json", case.problem), "").exits(0).json();
        assert_eq!(report["summary"]["passed"], 1);
    });
}

#[test]
fn samples_survive_other_encodings_line_ends_and_spacing() {
    each(samples().iter().filter(|case| case.problem != "course-schedule"), |case| {
        let text = &case.input;
        let crlf = text.replace('\n', "\r\n");
        let spaced = |gap: &str| text.replace(' ', gap).replace(',', &format!(",{gap}"));
        let variants: [Vec<u8>; 11] = [
            crlf.clone().into(),
            format!("\u{feff}{text}").into(),
            utf16(&crlf, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(spaced("\u{a0}").trim_end(), u16::to_le_bytes),
            spaced("\t").into(),
            spaced("\u{a0}").into(),
            spaced("   ").into(),
            format!("\n\n{}", text.replace('\n', "\n\n")).into(),
            format!("  {}", text.replace('\n', " \t\n  ")).into(),
            text.trim_end().into(),
        ];
        for input in variants {
            run(&case.problem, input).answers(&case.output).quietly();
        }
    });
}

#[test]
fn accepted_inputs_give_their_answers() {
    each(load(include_str!("../data/accepted.json")), |case| {
        let input = match case.encoding.as_deref() {
            None => case.input.into_bytes(),
            Some("utf-16") => utf16(&case.input, u16::to_le_bytes),
            Some(other) => panic!("unknown encoding {other}"),
        };
        run(&format!("{} {}", case.problem, case.args.join(" ")), input).answers(&case.output);
    });
}

#[test]
fn refused_inputs_say_what_is_wrong() {
    each(load(include_str!("../data/refused.json")), |case| {
        let words: Vec<_> = case.mentions.iter().map(String::as_str).collect();
        run(&case.problem, &case.input).refuses().says(&words);
    });
}
