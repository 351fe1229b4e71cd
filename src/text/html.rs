//! A statement that was saved as HTML, as the text that a browser would show.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::cursor::Cursor;
use super::markup::{Label, label_at};

const BLOCKS: [&str; 14] = [
    "p",
    "div",
    "pre",
    "br",
    "li",
    "ul",
    "ol",
    "tr",
    "h1",
    "h2",
    "h3",
    "h4",
    "blockquote",
    "title",
];
const UNSEEN: [&str; 2] = ["script", "style"];

/// Whether a tag leads up to an input label. Tags inside a string do not make a text HTML.
pub fn is_html(text: &str) -> bool {
    let tags = ["<strong", "<b>", "<pre", "<p>", "<p ", "<span", "<div", "<code", "<br", "<h"];
    let follows_tag = |end: usize| {
        let tag = text[..end].rsplit(['<', '\n']).next().unwrap_or("");
        let start = (end - tag.len()).saturating_sub(1);
        let opening = &text.as_bytes()[start..];
        let is_known = |tag: &&str| {
            opening.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag.as_bytes()))
        };
        tags.iter().any(is_known)
    };
    let mut tag_ends = text.match_indices('>').map(|(end, _)| end);
    tag_ends.any(|end| opens_with_input_label(&text[end + 1..]) && follows_tag(end))
}

fn opens_with_input_label(text: &str) -> bool {
    let text = text.trim_start();
    // Making a cursor costs more than this glance.
    text.starts_with(['I', 'i', '输'])
        && matches!(
            label_at(&mut Cursor::new(&text.as_bytes()[..text.len().min(256)]), 0),
            Some((Label::Input, _))
        )
}

/// Lines keep their numbers, since the breaks that tags stand for are lone carriage returns.
pub fn shown_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let (mut text, mut is_seen) = (String::new(), true);
    // Where the source of the last piece of text ended.
    let mut copied = 0;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            Token::String(piece) if is_seen => {
                let skipped = html.as_bytes().get(copied..piece.span.start).unwrap_or_default();
                text.extend(skipped.iter().filter(|&&byte| byte == b'\n').map(|_| '\n'));
                text += &String::from_utf8_lossy(piece).replace('\u{a0}', " ");
                copied = piece.span.end;
                continue;
            }
            _ => continue,
        };
        match &*name {
            "sup" if opens => text.push('^'),
            name if UNSEEN.contains(&name) => is_seen = !opens,
            name if BLOCKS.contains(&name) => text.push('\r'),
            _ => {}
        }
    }
    text
}
