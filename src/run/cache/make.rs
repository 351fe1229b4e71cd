//! Reads the Make rules in which compilers list the files that they read.

use std::path::PathBuf;

/// What each rule's target depends on.
pub fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let joined = rules.replace("\r\n", "\n").replace("\\\n", " ");
    let rules = joined.lines().filter(|line| !line.starts_with('#'));
    rules.filter_map(|rule| rule.split_once(": ")).flat_map(|(_, needs)| paths(needs)).collect()
}

/// Only a plain space separates two paths. Other white space is part of a name.
fn paths(list: &str) -> Vec<PathBuf> {
    let unescaped = [("\\ ", "\0"), ("\\\t", "\t"), ("\\#", "#"), ("\\:", ":"), ("$$", "$")]
        .iter()
        .fold(list.to_owned(), |list, (escape, meaning)| list.replace(escape, meaning));
    let words = unescaped.split(' ').filter(|word| !word.is_empty());
    words.map(|word| word.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_counts_and_names_keep_their_spaces() {
        let rules = "a.o: a.c my\\ work/$$1.h \\\n x\\\ty\u{a0}z.h\nb.o: b.c\nb.h:\n# env-dep: X\n";
        let expected = ["a.c", "my work/$1.h", "x\ty\u{a0}z.h", "b.c"].map(PathBuf::from);
        assert_eq!(prerequisites(rules), expected);
    }
}
