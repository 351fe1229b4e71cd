//! Tokens whose brackets are matched. The tree is stored flat, so its depth costs no stack.

use std::ops::{Bound, Range, RangeBounds};

use super::lexer::{Kind, Token};

pub struct Tree<'a> {
    nodes: Vec<Node<'a>>,
    pub is_balanced: bool,
}

struct Node<'a> {
    token: Token<'a>,
    /// How many tokens it covers: more than one only for an opening bracket.
    length: usize,
}

impl<'a> Tree<'a> {
    /// Comments are left out.
    pub fn new(tokens: impl IntoIterator<Item = Token<'a>>) -> Tree<'a> {
        let code = tokens.into_iter().filter(|token| token.kind != Kind::Comment);
        let mut nodes: Vec<Node> = code.map(|token| Node { token, length: 1 }).collect();
        let (mut open, mut is_balanced) = (Vec::new(), true);
        for at in 0..nodes.len() {
            match nodes[at].token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => match open.pop() {
                    Some(start) => {
                        nodes[start].length = at + 1 - start;
                        let pair = (nodes[start].token.text, nodes[at].token.text);
                        is_balanced &= matches!(pair, ("(", ")") | ("[", "]") | ("{", "}"));
                    }
                    None => is_balanced = false,
                },
                _ => {}
            }
        }
        Tree { nodes, is_balanced: is_balanced && open.is_empty() }
    }

    pub fn span(&self) -> Span<'_> {
        Span(&self.nodes)
    }
}

/// A run of tokens, with all that their brackets hold.
#[derive(Clone, Copy, Default)]
pub struct Span<'a>(&'a [Node<'a>]);

impl<'a> Span<'a> {
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Token<'a>> {
        self.0.iter().map(|node| node.token)
    }

    pub fn words(self) -> Vec<&'a str> {
        self.tokens().map(|token| token.text).collect()
    }

    /// Whether one of these runs of space-separated words occurs, at any depth.
    pub fn has_any(self, phrases: &[&str]) -> bool {
        let words = self.words();
        phrases.iter().any(|phrase| {
            let phrase: Vec<&str> = phrase.split(' ').collect();
            words.windows(phrase.len()).any(|window| window == phrase)
        })
    }

    pub fn level(self) -> Level<'a> {
        let (mut starts, mut at) = (Vec::new(), 0);
        while let Some(node) = self.0.get(at) {
            starts.push(at);
            at += node.length;
        }
        let words = starts.iter().map(|&start| self.0[start].token.text).collect();
        starts.push(at);
        Level { words, starts, span: self }
    }

    /// The parts between commas, other than those in brackets or in a type's `<…>`.
    pub fn split_at_commas(self) -> Vec<Level<'a>> {
        let level = self.level();
        let (mut parts, mut start, mut angles) = (Vec::new(), 0, 0usize);
        for (at, &word) in level.words.iter().enumerate() {
            match word {
                "<" => angles += 1,
                ">" | ">=" => angles = angles.saturating_sub(1),
                "," if angles == 0 => {
                    parts.push(level.span(start..at).level());
                    start = at + 1;
                }
                _ => {}
            }
        }
        parts.push(level.span(start..).level());
        parts.retain(|part| !part.words.is_empty());
        parts
    }
}

/// A span's outermost tokens, for slice patterns to match. A pair of brackets, with all that it
/// holds, is one word: its opening bracket.
pub struct Level<'a> {
    pub words: Vec<&'a str>,
    /// Where each word starts in `span`, and then where the last one ends.
    starts: Vec<usize>,
    span: Span<'a>,
}

impl<'a> Level<'a> {
    pub fn token(&self, at: usize) -> Token<'a> {
        self.span.0[self.starts[at]].token
    }

    /// What the brackets at `at` hold.
    pub fn inside(&self, at: usize) -> Span<'a> {
        match self.span(at..=at).0 {
            [_, inside @ .., _] => Span(inside),
            _ => Span::default(),
        }
    }

    /// These words. A range is cut to those that exist.
    pub fn span(&self, range: impl RangeBounds<usize>) -> Span<'a> {
        let end = match range.end_bound() {
            Bound::Included(&last) => (last + 1).min(self.words.len()),
            Bound::Excluded(&end) => end.min(self.words.len()),
            Bound::Unbounded => self.words.len(),
        };
        let start = if let Bound::Included(&start) = range.start_bound() { start } else { 0 };
        Span(&self.span.0[self.starts[start.min(end)]..self.starts[end]])
    }

    /// Where one of `words` next stands, from `start` on, or else the end.
    pub fn find(&self, start: usize, words: &[&str]) -> usize {
        let end = self.words.len();
        (start..end).find(|&at| words.contains(&self.words[at])).unwrap_or(end)
    }

    /// Each position, with the words from there on.
    pub fn suffixes(&self) -> impl Iterator<Item = (usize, &[&'a str])> {
        (0..self.words.len()).map(|at| (at, &self.words[at..]))
    }

    /// Splits it before each word for which `starts_part` holds.
    pub fn parts(&self, starts_part: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let end = self.words.len();
        let cuts: Vec<usize> =
            (0..=end).filter(|&at| at == 0 || at == end || starts_part(at)).collect();
        cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::syntax::{Syntax, lex};

    #[test]
    fn brackets_fold_into_one_word() {
        let tree = Tree::new(lex("f(map<a, b> c, d[1, 2],) { g(); }", &Syntax::C));
        let level = tree.span().level();
        assert_eq!(level.words, ["f", "(", "{"]);
        let parts: Vec<String> =
            level.inside(1).split_at_commas().iter().map(|part| part.words.concat()).collect();
        assert_eq!(parts, ["map<a,b>c", "d["]);
        assert!(tree.is_balanced);
    }

    #[test]
    fn unmatched_brackets_are_noticed() {
        for text in ["f(", "f)", "(]", &"(".repeat(1_000_000)] {
            assert!(!Tree::new(lex(text, &Syntax::C)).is_balanced);
        }
    }
}
