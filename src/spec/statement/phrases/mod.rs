//! The site's stock phrases, and what each says in the notation.
//!
//! In a pattern, `{s}` is one subject or a list of them, `{x}` one name, and `{a}` and `{b}` are
//! arithmetic. A meaning holds for each subject. Its readings are separated by ` | `, and the first
//! that the examples bear out is taken. `;` joins constraints. `@edges`, `@nodes` and the like
//! stand for each argument of that kind.

mod constraints;
mod meanings;
mod story;
mod wording;

pub use constraints::CONSTRAINTS;
pub use story::STORY;
pub use wording::{PADDING, PARTS};

pub type Phrase = (&'static str, &'static str);
