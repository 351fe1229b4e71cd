//! Bytes to text, places and errors in it, and the grammar of what people paste.

pub mod cursor;
mod decode;
pub mod error;
pub mod markup;

pub use decode::{decode, is_encoded};
pub use error::ReadError;
