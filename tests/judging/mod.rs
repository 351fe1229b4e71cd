//! The commands that run other people's programs.

mod archives;
mod awkward;
mod builds;
mod bundled;
mod by_name;
mod cache;
mod checkers;
mod comparison;
mod contests;
mod debug;
#[cfg(target_os = "linux")]
mod docs;
mod executables;
mod failures;
mod feedback;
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
mod missing;
mod pasted;
mod polygon;
#[cfg(target_os = "linux")]
mod processes;
mod receiving;
mod reports;
mod running;
#[cfg(target_os = "linux")]
mod sandbox;
mod selection;
mod shapes;
mod specs;
mod statements;
mod stress;
mod stress_any;
mod stress_large;
mod surroundings;
mod survivors;
mod toolchains;
mod values;
mod verdicts;
mod watching;
#[cfg(windows)]
mod windows;
