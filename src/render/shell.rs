//! Commands that are safe to paste into a shell.

use std::ffi::OsStr;

use crate::model::wording::is_unprintable;

pub fn command(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

fn quote(word: &OsStr) -> String {
    let plain = word.to_str().filter(|word| !word.contains(is_unprintable));
    if let Some(quoted) = plain.and_then(|word| shlex::try_quote(word).ok()) {
        return quoted.into_owned();
    }
    // Ordinary quotes would let control bytes through to the terminal.
    let escape = |&byte: &u8| match byte {
        b' '..=b'~' if !b"'\\!".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("$'{}'", word.as_encoded_bytes().iter().map(escape).collect::<String>())
}
