//! Sets of characters and lists of options, from prose.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::spelling::regex;

/// Each piece of a description, and the set that it adds. The first that matches is taken.
const PIECES: &[(&str, &str)] = &[
    // A range after a class, as in "letters from 'a' to 'j'", narrows that class.
    (
        concat!(
            r"(?:(?:lower|upper) ?-?case )?(?:english )?(?:letters?|digits?|characters?)? ?(?:from",
            r"|in the range(?: of)?|between)? ?[(\[]?'?\b(\w)'? ?(?:to|through|-|到) ?'?(\w)\b'?",
        ),
        r#""$1"-"$2""#,
    ),
    (
        concat!(
            r"(?:(?:lower|upper) ?-?case )?(?:english )?(?:letters?|digits?|characters?) in the",
            r" range \['?(\w)'?, ?'?(\w)'?\]",
        ),
        r#""$1"-"$2""#,
    ),
    (r#"'[^']+'|"[^"]+""#, "$0"),
    (r"\d\b", r#""$0""#),
    (r"lower[ -]?(?:case)?|small|小写", "a-z"),
    (r"upper[ -]?(?:case)?|capital|大写", "A-Z"),
    (r"大小写", "a-z A-Z"),
    (r"alphanumeric", "a-z A-Z 0-9"),
    (r"letters?|alphabets?|字母", LETTERS),
    (r"digits?|numeric(?:al)?|数字", "0-9"),
    (r"(?:empty |white ?|blank )?spaces?|空格", r#"" ""#),
    (r"(?:printable |valid )?ascii|可打印", r#"" "-"~""#),
    (r"symbols?|符号", SYMBOLS),
    (r"parenthes[ei]s|round brackets", r#""()""#),
    (r"commas?", r#"",""#),
    (r"dots?|periods?", r#"".""#),
    (r"dash(?:es)?|hyphens?", r#""-""#),
    (r"underscores?", r#""_""#),
    (FILLER, ""),
];

/// Both cases, unless one is named.
const LETTERS: &str = "A-Z a-z";
/// All punctuation, unless some is quoted.
const SYMBOLS: &str = r#""!"-"/" ":"-"@" "["-"`" "{"-"~""#;

const FILLER: &str = concat!(
    r"[ ,:/()\[\]]|'?s\b|(?:only|and|or|the|an?|of|in|from|either|both|any|english|characters?",
    r"|chars?|special|following|square|curly|brackets?|signs?|stars?|asterisks?|question|marks?",
    r"|operators?|slash(?:es)?|one|plus|minus|negative|vertical|bars?|case)\b|英文|英语|字符",
    r"|[和或与及者的]|以及",
);

/// "lowercase English letters and '?'" as the notation says it.
pub fn letters(mut description: &str) -> Option<String> {
    static COMPILED: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        PIECES.iter().map(|&(piece, set)| (regex(&format!("(?i)^(?:{piece})")), set)).collect()
    });
    let (mut sets, has_quotes) = (Vec::new(), description.contains(['\'', '"']));
    while !description.is_empty() {
        let (found, set) =
            COMPILED.iter().find_map(|(piece, set)| Some((piece.captures(description)?, set)))?;
        let mut expanded = String::new();
        found.expand(set, &mut expanded);
        sets.push(expanded);
        description = &description[found[0].len()..];
    }
    let names_a_case = sets.iter().any(|set| set == "a-z" || set == "A-Z");
    sets.retain(|set| {
        !(set.is_empty() || (set == LETTERS && names_a_case) || (set == SYMBOLS && has_quotes))
    });
    (!sets.is_empty()).then(|| sets.join(" "))
}

/// "either 0, 1, or 2" as the notation says it.
pub fn options(description: &str) -> Option<String> {
    static OPTION: LazyLock<Regex> = LazyLock::new(|| regex(r#"'[^']*'|"[^"]*"|-?\d+"#));
    static BETWEEN: LazyLock<Regex> = LazyLock::new(|| {
        regex(concat!(
            r"(?i)^(?:[ ,:\[\]{}]|either|or|and|only|one of|in|the|set|following|values?",
            r"|characters?|strings?|[或者和是为]|要么|不是|就是)*$",
        ))
    });
    let options: Vec<&str> = OPTION.find_iter(description).map(|option| option.as_str()).collect();
    let is_list =
        options.len() > 1 && OPTION.split(description).all(|between| BETWEEN.is_match(between));
    // Two numbers in square brackets are a range.
    let is_range =
        options.len() == 2 && description.contains('[') && !description.contains(['\'', '"']);
    (is_list && !is_range).then(|| options.join(" or "))
}
