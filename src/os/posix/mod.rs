//! Any other Unix system. `--cfg plain_posix` selects it on Linux.
//!
//! Nothing can be measured while a program runs. `RLIMIT_CPU` and the wall clock stop it, and CPU
//! time and memory are judged once it has ended. A process that leaves its group is not found.

pub use super::unix::defaults::{FACTS as SYSTEM, *};
