//! Turns the encodings that editors and shells write into UTF-8.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The encoding that a byte-order mark, or ASCII padded with zeros, gives away.
fn sniff(opening: &[u8]) -> Option<&'static Encoding> {
    match opening {
        [0xef, 0xbb, ..] => Some(UTF_8),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether text that opens with these four bytes needs [`decode`]. It asks for more proof
/// than that does, since a program's expected output may hold any bytes.
pub fn is_encoded(opening: &[u8]) -> bool {
    Encoding::for_bom(opening).is_some()
        || matches!(opening, [1..=0x7f, 0, 1..=0x7f, 0] | [0, 1..=0x7f, 0, 1..=0x7f])
}

/// `source` as UTF-8, without a byte-order mark. Other bytes pass untouched.
pub fn decode<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (mut opening, mut length, mut ended) = (vec![0; 4096], 0, false);
    while length < 2 && !ended {
        let more = source.read(&mut opening[length..])?;
        (length, ended) = (length + more, more == 0);
    }
    opening.truncate(length);
    let encoding = sniff(&opening);
    // A terminal reports its end only once, so it must not be asked again.
    let rest = source.take(if ended { 0 } else { u64::MAX });
    let whole = io::Cursor::new(opening).chain(rest);
    Ok(match encoding {
        Some(encoding) => {
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(Some(encoding).filter(|&encoding| encoding != UTF_8));
            Box::new(decoder.utf8_passthru(true).strip_bom(true).build(whole))
        }
        None => Box::new(whole),
    })
}
