//! The one grammar for constraints, and the lines of a layout.

mod lexer;
mod parser;
mod syntax;
mod terms;

pub use lexer::without_comment;
pub use parser::{constraints, layout_line};
pub use syntax::{Atom, Constraint, Entry, LayoutLine, Path, Property, Term};
