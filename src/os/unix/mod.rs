//! What Linux, macOS and any other Unix system share.

mod channel;
pub mod defaults;
mod family;
pub mod files;
pub mod paths;
pub mod pipes;
mod process;
pub mod shell;
pub mod signals;
mod spawn;
pub mod supervisor;
pub mod table;

pub use super::kernel::{Allocator, SYSTEM, anonymous_file};
pub use supervisor::serve_if_asked as start;
