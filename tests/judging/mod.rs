//! The commands that run other people's programs.

mod archives;
mod awkward;
mod builds;
mod bundled;
mod cache;
mod checkers;
mod comparison;
mod debug;
mod docs;
mod failures;
mod fixtures;
mod folders;
mod functions;
mod grading;
mod harm;
mod interactors;
mod kattis;
mod languages;
mod leetcode;
mod left_out;
mod pasted;
mod polygon;
#[cfg(target_os = "linux")]
mod processes;
mod receiving;
mod reports;
mod running;
mod selection;
mod specs;
mod statements;
mod stress;
mod stress_any;
mod surroundings;
mod values;
mod verdicts;
mod watching;
