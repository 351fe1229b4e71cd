//! Just enough lexing of a solution to see what it defines, unfooled by comments and strings.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// Also C++ and Java.
    C,
    Rust,
    Python,
    JavaScript,
}

/// Words and single punctuation marks, each a slice of the text.
pub struct Tokens<'a>(pub Vec<&'a str>);

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Tokens<'a> {
        let is_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
        let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
        while let Some(first) = rest.chars().next() {
            let ignored = ignored_length(rest, syntax);
            let length = ignored.unwrap_or_else(|| {
                rest.find(|c| !is_word(c)).unwrap_or(rest.len()).max(first.len_utf8())
            });
            let (piece, after) = rest.split_at(length);
            let is_f_string = syntax == Syntax::Python
                && matches!(tokens.last(), Some(&("f" | "F" | "rf" | "fr")));
            match (ignored, piece.find('{').zip(piece.rfind('}'))) {
                (None, _) => tokens.push(piece),
                // Template literals and f-strings hold code.
                (_, Some((open, close)))
                    if open < close && (first == '`' || is_f_string && first != '#') =>
                {
                    tokens.extend(Tokens::new(&piece[open..close], syntax).0);
                }
                _ => {}
            }
            rest = after.trim_start();
        }
        Tokens(tokens)
    }

    /// Without what C's preprocessor keeps for runs on the author's own machine.
    pub fn as_submitted(&self) -> Tokens<'a> {
        let (mut kept, mut local_depth) = (Vec::new(), 0usize);
        for (at, &token) in self.0.iter().enumerate() {
            match self.0[at..] {
                ["#", "if" | "ifdef" | "ifndef", ..] if local_depth > 0 => local_depth += 1,
                ["#", "ifdef", "ONLINE_JUDGE", ..] => {}
                ["#", "ifdef", ..] | ["#", "ifndef", "ONLINE_JUDGE", ..] | ["#", "if", "0", ..] => {
                    local_depth = 1
                }
                ["#", "else" | "elif", ..] if local_depth == 1 => local_depth = 0,
                ["#", "endif", ..] => local_depth = local_depth.saturating_sub(1),
                _ => kept.extend((local_depth == 0).then_some(token)),
            }
        }
        Tokens(kept)
    }

    /// Where the space-separated `phrase` first stands.
    pub fn find(&self, phrase: &str) -> Option<usize> {
        let words: Vec<&str> = phrase.split(' ').collect();
        self.0.windows(words.len()).position(|window| window == words)
    }

    pub fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.find(phrase).is_some())
    }
}

/// The length of the comment or string that `text` starts with.
fn ignored_length(text: &str, syntax: Syntax) -> Option<usize> {
    let until = |open: &str, close: &str| {
        let inside = text.strip_prefix(open)?;
        Some(inside.find(close).map_or(text.len(), |end| open.len() + end + close.len()))
    };
    let comment = match syntax {
        Syntax::Python => until("#", "\n").or_else(|| until("'''", "'''")),
        _ => until("//", "\n").or_else(|| until("/*", "*/")),
    };
    comment.or_else(|| until("\"\"\"", "\"\"\"")).or_else(|| match (text.chars().next()?, syntax) {
        ('`', Syntax::JavaScript) | ('"', Syntax::Rust) => quoted_length(text, text.len()),
        ('"', _) | ('\'', Syntax::Python | Syntax::JavaScript) => {
            quoted_length(text, text.find('\n').unwrap_or(text.len()))
        }
        // A character, unless it is a lifetime or the separator in 1'000'000.
        ('\'', _) => quoted_length(text, if text[1..].starts_with('\\') { 12 } else { 3 }),
        _ => None,
    })
}

/// The length up to the closing quote, if that comes within `most` bytes.
fn quoted_length(text: &str, most: usize) -> Option<usize> {
    let bytes = &text.as_bytes()[..most.min(text.len())];
    let mut at = 1;
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}
