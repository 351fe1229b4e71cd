//! The size of a program's stack, which is a field in its executable's header.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Whether the stack has so many bytes, or as many as it can be given.
pub fn has_room(executable: &Path, bytes: u64) -> bool {
    let compare = || -> io::Result<bool> {
        let mut file = File::open(executable)?;
        let Field { width, largest } = seek_field(&mut file)?;
        let mut size = [0; 8];
        file.read_exact(&mut size[..width])?;
        Ok(u64::from_le_bytes(size) >= bytes.min(largest))
    };
    compare().unwrap_or(false)
}

/// The stack is only reserved, so what is not used costs nothing.
pub fn enlarge(executable: &Path) -> io::Result<()> {
    // Go grows its own stacks, and refuses to start on a large one.
    if memchr::memmem::find(&fs::read(executable)?, b"\xff Go buildinf:").is_some() {
        return Ok(());
    }
    let mut file = File::options().read(true).write(true).open(executable)?;
    let Field { width, largest } = seek_field(&mut file)?;
    file.write_all(&largest.to_le_bytes()[..width])
}

struct Field {
    width: usize,
    /// Each thread reserves as much, and a 32-bit program has only 2 GiB for all.
    largest: u64,
}

/// Moves to `SizeOfStackReserve`. The offsets are those of the PE format.
fn seek_field(file: &mut File) -> io::Result<Field> {
    const SIGNATURE_POINTER: u64 = 0x3c;
    const OPTIONAL_HEADER: u64 = 24;
    const STACK_RESERVE: u64 = 72;
    let mut read_at = |offset| {
        let mut bytes = [0; 4];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    };
    let signature = u64::from(u32::from_le_bytes(read_at(SIGNATURE_POINTER)?));
    let field = match (&read_at(signature)?, read_at(signature + OPTIONAL_HEADER)?) {
        (b"PE\0\0", [0x0b, 0x01, ..]) => Field { width: 4, largest: 256 << 20 },
        (b"PE\0\0", [0x0b, 0x02, ..]) => Field { width: 8, largest: 2 << 30 },
        _ => return Err(io::Error::other("it is not a Windows executable")),
    };
    file.seek(SeekFrom::Start(signature + OPTIONAL_HEADER + STACK_RESERVE))?;
    Ok(field)
}
