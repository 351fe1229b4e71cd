//! Applies the tables of phrases.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::alphabets;
use super::phrases::{self, Phrase};
use super::spelling::regex;

/// Constraints in the notation, which together say what a phrase says.
pub type Reading = Vec<String>;

const NAME: &str = r"(?:len\()?@?\w+(?:\[[^\[\]]+\])*\)?";
const SEPARATOR: &str = r" ?, ?(?:and |和 ?)?| and | ?[和与] ?";

fn compile(pattern: &str, subject: &str) -> Regex {
    let parts = phrases::PARTS.iter().copied();
    let subjects = format!("(?P<s>{subject}(?:(?:{SEPARATOR}){subject})*)");
    let name = format!("(?P<x>{NAME})");
    let holes = [
        ("{s}", &*subjects),
        ("{x}", &name),
        ("{a}", "(?P<a>.+?)"),
        ("{b}", "(?P<b>.+?)"),
        ("{letters}", "(?P<letters>.+?)"),
        ("{options}", "(?P<options>.+?)"),
        ("{few}", r"(?:[\w-]+,? ){0,3}?"),
    ];
    let expanded = parts
        .chain(holes)
        .fold(pattern.to_owned(), |pattern, (hole, part)| pattern.replace(hole, part));
    regex(&format!("(?i){expanded}"))
}

static CONSTRAINTS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let whole =
        |&(pattern, meaning): &Phrase| (compile(&format!("^(?:{pattern})$"), NAME), meaning);
    phrases::CONSTRAINTS.iter().map(whole).collect()
});

/// What a line may mean, likeliest first. It may be in the notation as it stands.
pub fn readings(line: &str) -> Vec<Reading> {
    let line = unpadded(line);
    [vec![line.clone()]]
        .into_iter()
        .chain(stock_readings(&line).map(|(_, reading)| reading))
        .collect()
}

pub fn unpadded(line: &str) -> String {
    static PADDING: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        phrases::PADDING.iter().map(|&(from, to)| (compile(from, NAME), to)).collect()
    });
    PADDING
        .iter()
        .fold(line.to_owned(), |line, (from, to)| from.replace_all(&line, *to).into_owned())
}

/// Each with the number of its phrase.
pub fn stock_readings(line: &str) -> impl Iterator<Item = (usize, Reading)> {
    CONSTRAINTS.iter().enumerate().flat_map(move |(number, (pattern, meaning))| {
        let readings = pattern.captures(line).map(|found| filled(&found, meaning));
        readings.into_iter().flatten().map(move |reading| (number, reading))
    })
}

/// Each way to take a line as two. The second may leave out the subject of the first.
pub fn halves(line: &str) -> impl Iterator<Item = [String; 2]> {
    static JOINT: LazyLock<Regex> = LazyLock::new(|| regex(r"[.;] |,? and |, |,?并?且"));
    let subject = line.split(' ').next().unwrap_or_default();
    JOINT.find_iter(line).flat_map(move |joint| {
        let (first, second) = (&line[..joint.start()], &line[joint.end()..]);
        [second.to_owned(), format!("{subject} {second}")].map(|second| [first.to_owned(), second])
    })
}

/// Each phrase of the story that may describe one of the `sequences`, with its readings.
pub fn story_readings(story: &str, sequences: &[&str]) -> Vec<(String, Vec<Reading>)> {
    // From such a word on, a sentence speaks of the task rather than of the input.
    static TASK: LazyLock<Regex> = LazyLock::new(|| {
        regex(concat!(
            r"(?i)\b(?:return|if|whether|called|find|determine|construct|make|convert|for",
            r" example)\b|返回|如果|请你",
        ))
    });
    let names = sequences.iter().map(|name| regex_lite::escape(name)).chain(["@".to_owned()]);
    let subject = format!(r"\b(?-i:{})\b", names.collect::<Vec<_>>().join("|"));
    let sentences = story.split(['.', '\n']).filter_map(|sentence| TASK.split(sentence).next());
    let sentences: Vec<&str> = sentences.collect();
    let mut found = Vec::new();
    for &(pattern, meaning) in phrases::STORY {
        let pattern = compile(pattern, &subject);
        for phrase in sentences.iter().flat_map(|sentence| pattern.captures_iter(sentence)) {
            found.push((phrase[0].trim_matches([' ', ',']).to_owned(), filled(&phrase, meaning)));
        }
    }
    found
}

/// A meaning's readings, less those with a hole that the phrase does not fill.
fn filled(found: &Captures, meaning: &str) -> Vec<Reading> {
    static LIST: LazyLock<Regex> = LazyLock::new(|| regex(SEPARATOR));
    static HOLE: LazyLock<Regex> = LazyLock::new(|| regex(r"\{(\w+)\}"));
    let text_of = |hole: &str, subject: &str| {
        let text = found.name(hole)?.as_str();
        match hole {
            "s" => Some(subject.to_owned()),
            "letters" => alphabets::letters(text),
            "options" => alphabets::options(text),
            "members" => Some(text.split(',').count().to_string()),
            "each_other" => Some(pairwise_different(&LIST.split(text).collect::<Vec<_>>())),
            "together" => Some(text.replace(',', " ")),
            _ => Some(text.to_owned()),
        }
    };
    let fill = |template: &str, subject: &str| {
        let holes = HOLE.captures_iter(template).map(|hole| text_of(&hole[1], subject));
        let texts = holes.chain([Some(String::new())]);
        HOLE.split(template)
            .zip(texts)
            .map(|(before, text)| Some(before.to_owned() + &text?))
            .collect::<Option<String>>()
    };
    let subjects: Vec<&str> =
        LIST.split(found.name("s").map_or("", |list| list.as_str())).collect();
    let reading = |reading: &str| {
        let templates = reading.split("; ").filter(|template| !template.is_empty());
        templates
            .flat_map(|template| subjects.iter().map(move |subject| fill(template, subject)))
            .collect()
    };
    meaning.split(" | ").filter_map(reading).collect()
}

fn pairwise_different(names: &[&str]) -> String {
    let later = |(at, name): (usize, &&str)| {
        Vec::from_iter(names[at + 1..].iter().map(|other| format!("{name} - {other} != 0")))
    };
    names.iter().enumerate().flat_map(later).collect::<Vec<_>>().join(", ")
}
