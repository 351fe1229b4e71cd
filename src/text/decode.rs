//! Turns the encodings that editors and shells write into UTF-8.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// What a byte-order mark says. UTF-16 with none has been accepted since the first release.
pub fn encoding_of(opening: &[u8]) -> Option<&'static Encoding> {
    match opening {
        [1..0x80, 0] | [1..0x80, 0, 1..=0xff, _, ..] => Some(UTF_16LE),
        [0, 1..0x80] | [0, 1..0x80, _, 1..=0xff, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(opening).map(|(encoding, _)| encoding),
    }
}

/// `source` as UTF-8, without a byte-order mark. Other bytes pass untouched.
pub fn decode<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (mut opening, mut length, mut has_ended) = (vec![0; 4096], 0, false);
    while length < "\u{feff}".len() && !has_ended {
        let more = source.read(&mut opening[length..])?;
        (length, has_ended) = (length + more, more == 0);
    }
    opening.truncate(length);
    // A terminal reports its end only once, so it must not be asked again.
    let rest = source.take(if has_ended { 0 } else { u64::MAX });
    let Some(encoding) = encoding_of(&opening) else {
        return Ok(Box::new(io::Cursor::new(opening).chain(rest)));
    };
    let whole = io::Cursor::new(opening).chain(rest);
    Ok(Box::new(
        DecodeReaderBytesBuilder::new().encoding(Some(encoding)).strip_bom(true).build(whole),
    ))
}
