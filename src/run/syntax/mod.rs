//! Just enough of a source's structure to see what it defines: tokens, and brackets that match.
//!
//! Nothing here fails. Whether a source is valid is for its compiler to say.

mod lexer;
mod members;
mod script;
mod tree;

pub use lexer::{Kind, Syntax, Token, between, character, lex, quoted};
pub use members::{Member, members};
pub use script::Script;
pub use tree::{Level, Span, Tree};
