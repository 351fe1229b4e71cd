//! The commands that run other people's programs.

mod archives;
mod awkward;
mod builds;
mod bundled;
mod checkers;
mod comparison;
mod docs;
mod fixtures;
mod languages;
mod leetcode;
mod pasted;
#[cfg(target_os = "linux")]
mod processes;
mod reports;
mod selection;
mod stress;
mod verdicts;
