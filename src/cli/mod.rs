//! The command line: a file or folder per command. It joins the suppliers of cases to the engine.

mod catalog;
mod console;
mod described;
mod export;
mod files;
mod generate;
mod helpers;
mod judge;
mod judging;
mod names;
mod options;
mod progress;
mod receive;
mod rerun;
mod run;
mod solutions;
mod solve;
mod stress;
mod validate;

use std::ffi::OsString;

use anyhow::Result;
use clap::{Arg, ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};
use textwrap::{Options, WordSplitter};

pub use console::{Status, report_error};

use crate::builtin::{Problem, problems};
use crate::os;
use crate::render::{STRONG, WIDTH, paint};
use rerun::Invocation;

const EXAMPLES: &str = "  \
  hopjudge judge sol.py -d statement.txt
  hopjudge stress sol.py -d statement.txt --reference brute.py
  hopjudge judge a.cpp -d tests --watch
  echo '[2,3,1,1,4]' | hopjudge jump-game-ii";

const ENVIRONMENT: &str = "  \
  CC, CXX, PYTHON              the compiler or interpreter to use
  CFLAGS, CXXFLAGS, RUSTFLAGS  more flags for it
  XDG_CACHE_HOME               for builds [default: ~/.cache or %LOCALAPPDATA%]
  NO_COLOR, COLUMNS            no colour; the table's width";

/// Judges your code on any problem, and finds the smallest input that breaks it.
#[derive(Parser)]
#[command(
    name = "hopjudge",
    bin_name = "hopjudge",
    version,
    override_usage = "hopjudge TOOL ...\n       hopjudge PROBLEM [FILE...]   solve a built-in \
        problem",
    subcommand_help_heading = "Tools",
    arg_required_else_help = true,
    max_term_width = 100
)]
struct Cli {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Subcommand)]
enum Tool {
    /// Judge solutions on fixtures, a statement or a problem package
    Judge(judge::Arguments),
    /// Find a small input on which a solution fails
    Stress(stress::Arguments),
    /// Build a solution and run it on one input
    Run(run::Arguments),
    /// Take problems from the Competitive Companion browser extension
    Receive(receive::Arguments),
    /// Print a valid input
    Gen(generate::Arguments),
    /// Check inputs against their bounds
    Validate(validate::Arguments),
    /// Write a built-in problem's fixtures to a folder
    Export(export::Arguments),
    /// List the built-in problems
    List(catalog::ListArguments),
    /// Print a built-in problem, or what was understood of a spec
    Show(catalog::ShowArguments),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

fn colour_flag() -> Arg {
    let flag = Arg::new("color").long("color").value_name("WHEN").global(true);
    flag.value_parser(clap::value_parser!(ColorChoice))
        .hide_possible_values(true)
        .help("Use colour: auto (the default), always or never")
}

/// The whole command tree. Help lists the problems by itself, so it hides their commands.
fn command(hide_problems: bool) -> clap::Command {
    let slugs: Vec<&str> = problems::ALL.iter().map(|problem| problem.slug).collect();
    let unbroken = Options::new(WIDTH - 2).word_splitter(WordSplitter::NoHyphenation);
    let listing = textwrap::indent(&textwrap::fill(&slugs.join("  "), unbroken), "  ");
    let sections =
        [("Examples:", EXAMPLES), ("Built-in problems:", &listing), ("Environment:", ENVIRONMENT)];
    let sections =
        sections.map(|(heading, text)| format!("{}\n{text}", paint(STRONG.underline(), heading)));
    let solvers = problems::ALL.iter().map(|problem| solve::command(problem).hide(hide_problems));
    Cli::command().arg(colour_flag()).subcommands(solvers).after_help(sections.join("\n\n"))
}

/// Some tools take a problem or a file first. Only completion needs the two told apart.
fn for_completion() -> clap::Command {
    let problem = Arg::new("problem").value_parser(options::problem_parser());
    let split = |tool: clap::Command| tool.arg(&problem).mut_arg("words", |words| words);
    let tools = ["judge", "stress", "validate"];
    tools.into_iter().fold(command(false), |tree, tool| tree.mut_subcommand(tool, split))
}

/// With wildcards expanded, where no shell has done that.
fn arguments() -> Vec<OsString> {
    const TAKE_NO_PATH: [&str; 6] = ["-c", "--command", "--case", "--group", "--hide", "--where"];
    let mut words: Vec<OsString> = Vec::new();
    for word in std::env::args_os() {
        match words.last() {
            Some(flag) if TAKE_NO_PATH.iter().any(|it| flag == it) => words.push(word),
            _ => words.extend(os::expand_wildcards(word)),
        }
    }
    words
}

pub fn run() -> Result<Status> {
    let words = arguments();
    // Solving is often over in a millisecond, of which building the parser would be a good part.
    let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-") || word.is_empty();
    if let [_, name, files @ ..] = &words[..]
        && let Some(problem) = name.to_str().and_then(problems::find)
    {
        return if files.iter().any(is_flag) {
            solve_with_flags(problem, &words[1..])
        } else {
            solve::run_on(problem, files)
        };
    }
    let mut tree = command(true);
    match tree.try_get_matches_from_mut(&words) {
        Ok(matches) => dispatch(&tree, with_colour_chosen(&matches)),
        Err(help_or_mistake) => console::usage(&help_or_mistake),
    }
}

/// Builds no other command than the problem's own.
fn solve_with_flags(problem: &'static Problem, words: &[OsString]) -> Result<Status> {
    let command = solve::command(problem).bin_name(format!("hopjudge {}", problem.slug));
    match command.arg(colour_flag()).try_get_matches_from(words) {
        Ok(matches) => solve::run(problem, with_colour_chosen(&matches)),
        Err(help_or_mistake) => console::usage(&help_or_mistake),
    }
}

fn with_colour_chosen(matches: &ArgMatches) -> &ArgMatches {
    console::choose_colour(matches.get_one("color").copied().unwrap_or_default());
    matches
}

fn dispatch(tree: &clap::Command, all: &ArgMatches) -> Result<Status> {
    let (tool, matches) = all.subcommand().expect("a subcommand is required");
    if let Some(problem) = problems::find(tool) {
        return solve::run(problem, matches);
    }
    let invocation = Invocation { tree, tool, matches };
    match Cli::from_arg_matches(all)?.tool {
        Tool::Judge(arguments) => judge::run(&arguments, &invocation),
        Tool::Stress(arguments) => stress::run(&arguments, &invocation),
        Tool::Run(arguments) => run::run(&arguments),
        Tool::Receive(arguments) => receive::run(&arguments),
        Tool::Gen(arguments) => generate::run(&arguments),
        Tool::Validate(arguments) => validate::run(&arguments),
        Tool::Export(arguments) => export::run(&arguments),
        Tool::List(arguments) => catalog::list(&arguments),
        Tool::Show(arguments) => catalog::show(&arguments),
        Tool::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut for_completion(), "hopjudge", &mut script);
            console::print(&script).map(|()| Status::Passed)
        }
    }
}
