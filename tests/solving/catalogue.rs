//! `list`, `show`, `completions` and `--help`.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::{PROBLEMS, each, run};

const TOOLS: [&str; 8] =
    ["judge", "stress", "gen", "validate", "export", "list", "show", "completions"];

fn slugs() -> BTreeSet<&'static str> {
    PROBLEMS.iter().map(|problem| problem.slug).collect()
}

/// Keeps hyphens, so that `jump-game-ii` does not count as a mention of `jump-game`.
fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-').collect()
}

#[track_caller]
fn assert_names_every_command(text: &str) {
    let words = words(text);
    let missing: Vec<_> =
        slugs().into_iter().chain(TOOLS).filter(|name| !words.contains(name)).collect();
    assert!(missing.is_empty(), "missing {missing:?}");
}

#[test]
fn list_has_a_line_for_each_problem() {
    let list = run("list", "").exits(0).quietly().stdout;
    assert_eq!(
        list.lines().map(|line| line.split(' ').next().unwrap()).collect::<BTreeSet<_>>(),
        slugs()
    );
    assert_eq!(list.lines().count(), PROBLEMS.len());
}

#[test]
fn list_as_json() {
    let list = run("list --json", "").exits(0).json();
    assert_eq!(list["version"], 1);
    let problems = list["problems"].as_array().unwrap();
    assert_eq!(
        problems.iter().map(|entry| entry["slug"].as_str().unwrap()).collect::<BTreeSet<_>>(),
        slugs()
    );
    for entry in problems {
        let (time_ms, memory_mib) = match entry["slug"].as_str().unwrap() {
            "game-routes" | "planets-cycles" | "course-schedule" | "longest-flight-route" => {
                (1000, 512)
            }
            "mad-city-escape" => (4000, 256),
            "game-on-leaves" => (2000, 256),
            "tree-tag" | "permutation-game" => (1000, 256),
            _ => (2000, 512),
        };
        assert!(
            entry["time_limit_ms"] == time_ms && entry["memory_limit_mib"] == memory_mib,
            "{entry}"
        );
    }
}

#[test]
fn show_starts_with_the_statement() {
    each(slugs(), |slug| {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("problems").join(slug).join("statement.md");
        let statement = std::fs::read_to_string(path).unwrap();
        let shown = run(&format!("show {slug}"), "").exits(0).quietly();
        assert!(shown.stdout.starts_with(&statement), "{shown}");
        for part in ["Format", "Contest bounds", "Sample"] {
            assert!(shown.stdout.contains(part), "no {part}\n{shown}");
        }
    });
}

#[test]
fn show_lists_exactly_the_kinds_that_gen_offers() {
    each(&*PROBLEMS, |problem| {
        let refusal = run(&format!("gen {} --kind nonsense", problem.slug), "").refuses();
        let (_, offered) = refusal.stderr.split_once("kinds are ").unwrap();
        assert_eq!(offered.split(',').map(str::trim).collect::<Vec<_>>(), problem.kinds());
    });
}

#[test]
fn a_misspelt_problem_gets_a_suggestion() {
    each(
        ["show game-route", "gen game-route", "validate game-route", "export game-route out"],
        |args| {
            run(args, "").refuses().says(&["game-routes"]);
        },
    );
}

#[test]
fn completions_know_every_problem_and_tool() {
    each(["bash", "zsh", "fish", "powershell", "elvish"], |shell| {
        assert_names_every_command(
            &run(&format!("completions {shell}"), "").exits(0).quietly().stdout,
        );
    });
    run("completions teletype", "").refuses().says(&["bash"]);
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_problem_wherever_one_is_expected() {
    use crate::support::Finish;

    let completions = run("completions bash", "").exits(0).stdout;
    each(["", "show", "gen", "validate", "export", "judge", "stress"], |tool| {
        let script = format!(
            "{completions}
            COMP_WORDS=(hopjudge {tool} game-r)
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _hopjudge hopjudge game-r \"${{COMP_WORDS[-2]}}\"
            echo \"${{COMPREPLY[@]}}\""
        );
        let bash = std::process::Command::new("bash");
        assert_cmd::Command::from_std(bash).finish(script.as_bytes()).answers("game-routes\n");
    });
}

#[test]
fn help_fits_one_screen() {
    let help = run("--help", "").exits(0).quietly().stdout;
    assert_names_every_command(&help);
    crate::support::assert_mentions(
        &help,
        &["Examples:", "CXXFLAGS", "XDG_CACHE_HOME", "NO_COLOR"],
    );
    assert!(
        help.lines().count() <= 40 && help.lines().all(|line| line.chars().count() <= 80),
        "{help}"
    );
}

#[test]
fn every_command_has_its_own_help() {
    each(slugs().into_iter().chain(TOOLS), |name| {
        let help = run(&format!("{name} --help"), "").exits(0);
        assert!(help.stdout.contains(&format!("hopjudge {name}")), "{help}");
    });
}

#[test]
fn no_arguments_is_bad_usage() {
    run("", "").refuses().says(&["Usage"]);
}

#[test]
fn version() {
    run("--version", "").answers(concat!("hopjudge ", env!("CARGO_PKG_VERSION"), "\n"));
}
