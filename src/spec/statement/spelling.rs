//! From the site's way of writing a bound to the notation's.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants or escaped names, and are tested")
}

/// Applied in this order.
const REWRITES: &[(&str, &str)] = &[
    (r"<!--.*?-->", ""),
    // What is left of empty or padded superscripts, and of subscripts.
    (r"\^\(\s*\)", ""),
    (r"\^[({]\s*(-?\w+)\s*[)}]", "^$1"),
    (r"(\w)_\{?([ij])\}?\b", "$1$2"),
    (r"\s+", " "),
    (r"^\s*|\s*[.;,]?\s*$", ""),
    (r"\b(?:Tree|List)?[Nn]ode\.val(?:ue)?\b", "@nodes[i]"),
    // The first row of a grid stands for all.
    (r"\b(\w+)\[0\]\.length", "$1[i].length"),
    (r"\b(\w+(?:\[[^\[\]]+\])*)\.(?:length|size)\b(?:\(\))?", "len($1)"),
    (r"\|([^|']+)\|", "abs($1)"),
    (r"(\d) ?x ?(\d+\^)", "$1 * $2"),
    (r"\b(\d+)([nmk])\b", "$1 * $2"),
    (r"\b(\d{1,3}),(\d00),(000)\b", "$1$2$3"),
    (r"\b(\d{1,3}),(000|999)\b", "$1$2"),
    (r"\bfloor\(", "("),
    (r"\bmax\((\w+(?:\[i\])?)\) <", "$1 <"),
];

/// Marks that take no room, and those of Chinese text, as their plain counterparts.
pub fn plain(text: &str) -> String {
    let plain = text.chars().filter_map(|c| match c {
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '`' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '、' => Some(','),
        '。' => Some('.'),
        '–' | '−' => Some('-'),
        c if c.is_whitespace() && c != '\n' => Some(' '),
        c => Some(c),
    });
    plain.collect()
}

pub fn respelled(line: &str) -> String {
    static COMPILED: LazyLock<Vec<(Regex, &str)>> =
        LazyLock::new(|| REWRITES.iter().map(|&(from, to)| (regex(from), to)).collect());
    COMPILED.iter().fold(plain(line), |line, (from, to)| from.replace_all(&line, *to).into_owned())
}

/// A browser copies 10⁵ as `105`. Gives the line with such numbers as powers, and adds a remark
/// on each to `remarks`.
pub fn with_powers(line: &str, remarks: &mut Vec<String>) -> String {
    static FLATTENED: LazyLock<Regex> =
        LazyLock::new(|| regex(r#""[^"]*"|\d\.\d+|\b(10)([2-9]|1[0-8])\b|\b(2)(31|32|63)\b"#));
    let restored = FLATTENED.replace_all(line, |found: &Captures| {
        let (Some(base), Some(exponent)) =
            (found.get(1).or(found.get(3)), found.get(2).or(found.get(4)))
        else {
            return found[0].to_owned();
        };
        let power = format!("{}^{}", base.as_str(), exponent.as_str());
        let remark = format!("{} as {power}", &found[0]);
        if !remarks.contains(&remark) {
            remarks.push(remark);
        }
        power
    });
    restored.into_owned()
}

pub fn shows_exponent(line: &str) -> bool {
    static EXPONENT: LazyLock<Regex> =
        LazyLock::new(|| regex(r"[\w)]\s*(\^|\*\*)\s*[-({\w]|\b\d+e\d"));
    EXPONENT.is_match(&plain(line))
}
