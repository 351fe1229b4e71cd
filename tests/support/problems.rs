//! The built-in problems, as their statements in `problems/` describe them.

use std::fs;
use std::sync::LazyLock;

use super::{repository, run};

pub static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let folders = repository().join("problems").read_dir().unwrap();
    folders
        .map(|folder| Problem::new(folder.unwrap().file_name().into_string().unwrap().leak()))
        .collect()
});

/// What a plain input starts with: n itself, a number of cases, or a string of n bits.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Count,
    Cases,
    Bits,
}

pub struct Problem {
    pub slug: &'static str,
    pub smallest: usize,
    pub largest: usize,
    pub layout: Layout,
    pub styles: &'static [&'static str],
}

impl Problem {
    fn new(slug: &'static str) -> Problem {
        let statement =
            fs::read_to_string(repository().join("problems").join(slug).join("statement.md"))
                .unwrap();
        let bounds = statement
            .lines()
            .find_map(|line| line.strip_prefix("- n: ")?.split_once(".."))
            .unwrap();
        let layout = match statement.split_once("Plain input").unwrap().1 {
            format if format.starts_with(" is the number of cases") => Layout::Cases,
            format if format.contains("one string of n characters") => Layout::Bits,
            _ => Layout::Count,
        };
        let styles: &[_] = if statement.contains("\nLeetCode style: the") {
            &["plain", "leetcode"]
        } else {
            &["plain"]
        };
        Problem {
            slug,
            smallest: bounds.0.parse().unwrap(),
            largest: bounds.1.parse().unwrap(),
            layout,
            styles,
        }
    }

    /// The n of a plain input, or of its first case.
    pub fn size_of(&self, input: &str) -> usize {
        let token = |index| input.split_whitespace().nth(index).unwrap();
        match self.layout {
            Layout::Count => token(0).parse().unwrap(),
            Layout::Cases => token(1).parse().unwrap(),
            Layout::Bits => token(0).len(),
        }
    }

    /// The kinds of generated input that `show` lists.
    pub fn kinds(&self) -> Vec<String> {
        let shown = run(&format!("show {}", self.slug), "").exits(0).stdout;
        let (_, section) = shown.rsplit_once("## Kinds").expect("`show` lists the kinds");
        let kinds: Vec<_> = section
            .lines()
            .filter_map(|line| line.strip_prefix("    ")?.split(' ').next())
            .filter(|name| !name.is_empty())
            .map(str::to_owned)
            .collect();
        assert!(kinds.len() >= 2, "{} has too few kinds: {kinds:?}", self.slug);
        kinds
    }

    pub fn generate(&self, kind: &str, size: usize, style: &str) -> String {
        let args =
            format!("gen {} --kind {kind} --size {size} --seed {size} --format {style}", self.slug);
        run(&args, "").exits(0).stdout
    }
}
