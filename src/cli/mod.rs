//! The command line: one file per command. Only this module uses the registry of problems.

mod catalog;
mod console;
mod export;
mod files;
mod generate;
mod judge;
mod options;
mod progress;
mod solutions;
mod solve;
mod stress;
mod validate;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

pub use console::report_error;

use crate::builtin::problems;
use crate::render::{STRONG, WIDTH, paint};

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    /// Something that was judged failed.
    Failed = 1,
    /// Bad usage, bad input or a broken set-up: nothing can be concluded.
    Broken = 2,
}

/// Solves jump games and graph problems, and judges your solutions offline.
#[derive(Parser)]
#[command(
    name = "hopjudge",
    bin_name = "hopjudge",
    version,
    override_usage = "hopjudge PROBLEM [FILE...]   solve input from files or stdin\n       hopjudge TOOL ...",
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
    /// Judge your solutions, or the built-in solvers, on fixtures
    Judge(judge::Arguments),
    /// Find a small input on which a solution fails
    Stress(stress::Arguments),
    /// Print a valid input
    Gen(generate::Arguments),
    /// Check inputs against the contest's bounds
    Validate(validate::Arguments),
    /// Write the bundled fixtures to a folder
    Export(export::Arguments),
    /// List the problems
    List(catalog::ListArguments),
    /// Print a problem's statement, formats and a sample
    Show(catalog::ShowArguments),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

/// The whole command tree. Help lists the problems by itself, so it hides their commands.
fn command(hide_problems: bool) -> clap::Command {
    let slugs: Vec<&str> = problems::ALL.iter().map(|problem| problem.slug).collect();
    let rows = slugs
        .chunks(WIDTH / 25)
        .map(|row| row.iter().map(|slug| format!("  {slug:22}")).collect::<String>());
    let listing = rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n");
    let solvers = problems::ALL.iter().map(|problem| solve::command(problem).hide(hide_problems));
    Cli::command()
        .subcommands(solvers)
        .before_help(format!("{}\n{listing}", paint(STRONG.underline(), "Problems:")))
        .help_template("{about}\n\n{usage-heading} {usage}\n\n{before-help}{all-args}")
}

/// `judge` and `stress` take a problem or a file first. Only completion needs the two told apart.
fn for_completion() -> clap::Command {
    let problem = clap::Arg::new("problem").value_parser(options::problem_parser());
    let split = |tool: clap::Command| tool.arg(&problem).mut_arg("words", |words| words);
    command(false).mut_subcommand("judge", split).mut_subcommand("stress", split)
}

pub fn run() -> Result<Status> {
    let arguments: Vec<_> = std::env::args_os().collect();
    // Solving is often over in a millisecond, so it does not pay for building the other commands.
    let problem = arguments.get(1).and_then(|word| problems::find(word.to_str()?));
    let parsed = match problem {
        Some(problem) => solve::command(problem)
            .bin_name(format!("hopjudge {}", problem.slug))
            .try_get_matches_from(&arguments[1..]),
        None => command(true).try_get_matches_from(&arguments),
    };
    let matches = match parsed {
        Ok(matches) => matches,
        Err(help_or_mistake) => return console::usage(&help_or_mistake),
    };
    if let Some(problem) = problem {
        return solve::run(problem, &matches);
    }
    match Cli::from_arg_matches(&matches)?.tool {
        Tool::Judge(arguments) => judge::run(&arguments),
        Tool::Stress(arguments) => stress::run(&arguments),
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
