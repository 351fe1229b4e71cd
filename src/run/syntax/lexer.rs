//! Splits a source into tokens, so that nothing in a comment or a string is taken for code.

/// What sets a language's tokens apart from another's.
pub struct Syntax {
    pub line_comment: &'static str,
    /// The length of the block comment that a text starts with.
    pub block_comment: fn(&str) -> Option<usize>,
    /// The length of the string, character or pattern that a text starts with, after a token.
    pub literal: fn(&str, Option<&Token>) -> Option<usize>,
    /// What opens the code inside this literal, if it can hold any. A `}` closes it.
    pub interpolation: fn(&str) -> Option<&'static str>,
}

impl Syntax {
    /// For the languages that descend from C to start from.
    pub const C: Syntax = Syntax {
        line_comment: "//",
        block_comment: |text| between(text, "/*", "*/"),
        literal: |text, _| quoted(text, "\"", false).or_else(|| character(text)),
        interpolation: |_| None,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    Literal,
    Comment,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// In bytes from the source's start.
    pub offset: usize,
    /// The white space before it, if it is the first token of its line.
    pub indent: Option<usize>,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// The code inside an interpolated literal follows that literal as tokens of its own.
pub fn lex<'a>(text: &'a str, syntax: &Syntax) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    for token in lex_from(text, 0, syntax) {
        tokens.push(token);
        let opening = (syntax.interpolation)(token.text).filter(|_| token.kind == Kind::Literal);
        for hole in opening.map_or(Vec::new(), |opening| holes(token.text, opening)) {
            let code =
                lex_from(&text[..token.offset + hole.end], token.offset + hole.start, syntax);
            tokens.extend(code.into_iter().map(|token| Token { indent: None, ..token }));
        }
    }
    tokens
}

fn lex_from<'a>(text: &'a str, mut offset: usize, syntax: &Syntax) -> Vec<Token<'a>> {
    let (mut tokens, mut previous) = (Vec::new(), None);
    loop {
        let rest = text[offset..].trim_start();
        if rest.is_empty() {
            return tokens;
        }
        let start = text.len() - rest.len();
        let indent = match text[offset..start].rsplit_once('\n') {
            Some((_, indent)) => Some(indent.len()),
            None => (offset == 0).then_some(start),
        };
        let (kind, length) = first_token(rest, previous.as_ref(), syntax);
        let token = Token { text: &rest[..length], kind, offset: start, indent };
        if kind != Kind::Comment {
            previous = Some(token);
        }
        tokens.push(token);
        offset = token.end();
    }
}

fn first_token(text: &str, previous: Option<&Token>, syntax: &Syntax) -> (Kind, usize) {
    const LONG_MARKS: [&str; 10] = ["...", "=>", "->", "::", "==", "!=", "<=", ">=", "&&", "||"];
    let is_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
    let length_while =
        |keeps: &dyn Fn(char) -> bool| text.find(|c| !keeps(c)).unwrap_or(text.len());

    if text.starts_with(syntax.line_comment) {
        (Kind::Comment, length_while(&|c| c != '\n'))
    } else if let Some(length) = (syntax.block_comment)(text) {
        (Kind::Comment, length)
    } else if let Some(length) = (syntax.literal)(text, previous) {
        (Kind::Literal, length)
    } else if text.starts_with(|c: char| c.is_ascii_digit()) {
        // The apostrophe is the one in 1'000'000.
        (Kind::Number, length_while(&|c| is_word(c) || c == '\''))
    } else if text.starts_with(is_word) {
        (Kind::Word, length_while(&is_word))
    } else {
        let long = LONG_MARKS.iter().find(|mark| text.starts_with(**mark));
        (Kind::Mark, long.map_or(text.ceil_char_boundary(1), |mark| mark.len()))
    }
}

/// Where a literal holds code.
fn holes(literal: &str, opening: &str) -> Vec<std::ops::Range<usize>> {
    let (mut holes, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, brace) in literal.match_indices(['{', '}']) {
        match (brace, depth) {
            ("{", 0) if literal[..=at].ends_with(opening) => (start, depth) = (at + 1, 1),
            (_, 0) => {}
            ("{", _) => depth += 1,
            (_, 1) => {
                // Doubled braces stand for themselves.
                holes.extend((!literal[start..].starts_with('{')).then_some(start..at));
                depth = 0;
            }
            _ => depth -= 1,
        }
    }
    holes
}

/// The length from `open` through `close`, or to the end if that never comes.
pub fn between(text: &str, open: &str, close: &str) -> Option<usize> {
    let inside = text.strip_prefix(open)?;
    Some(inside.find(close).map_or(text.len(), |end| open.len() + end + close.len()))
}

/// The length of a string between two `quote`s, in which a backslash escapes.
pub fn quoted(text: &str, quote: &str, spans_lines: bool) -> Option<usize> {
    let mut rest = text.strip_prefix(quote)?.as_bytes();
    while !rest.starts_with(quote.as_bytes()) {
        rest = match rest {
            [] => return Some(text.len()),
            [b'\n', ..] if !spans_lines => return Some(text.len() - rest.len()),
            [b'\\', _, rest @ ..] | [_, rest @ ..] => rest,
        };
    }
    Some(text.len() - rest.len() + quote.len())
}

/// The length of a character literal. A lone apostrophe, as in Rust's `'a`, is none.
pub fn character(text: &str) -> Option<usize> {
    let mut inside = text.strip_prefix('\'')?.chars();
    let is_closed = inside.next()? == '\\' || inside.next()? == '\'';
    quoted(text, "'", false).filter(|_| is_closed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str, syntax: &Syntax) -> String {
        let tokens = lex(text, syntax).into_iter();
        let code = tokens.filter(|token| !matches!(token.kind, Kind::Comment | Kind::Literal));
        code.map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn comments_and_literals_hide_what_they_hold() {
        let text = "a /* main( */ \"\\\" // \" b '\"' 1'000 '\\'' é::c // d\n&'e f";
        assert_eq!(code(text, &Syntax::C), "a b 1'000 é :: c & ' e f");
    }

    #[test]
    fn an_unclosed_string_ends_with_its_line() {
        assert_eq!(code("a \"b\nc /* d", &Syntax::C), "a c");
    }

    #[test]
    fn interpolated_code_is_code() {
        let syntax = Syntax { interpolation: |_| Some("${"), ..Syntax::C };
        assert_eq!(code("\"a) ${f({})} {b} ${c}\"", &syntax), "f ( { } ) c");
    }
}
