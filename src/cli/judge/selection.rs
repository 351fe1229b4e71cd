//! Picks cases by pattern, for `--case` and `--group`.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use glob::Pattern;

use crate::engine::score::Group;
use crate::model::wording;

/// The names that any of the patterns matches, or all of them if there is none.
pub fn chosen(patterns: &[String], names: &[&str]) -> Result<HashSet<String>> {
    if patterns.is_empty() {
        return Ok(names.iter().map(|&name| name.to_owned()).collect());
    }
    let each =
        patterns.iter().map(|pattern| matching(pattern, names)).collect::<Result<Vec<_>>>()?;
    Ok(each.into_iter().flatten().collect())
}

/// `None` if no group is given.
pub fn scoring(groups: &[(String, f64)], names: &[&str]) -> Result<Option<Group>> {
    let group = |(pattern, points): &(String, f64)| {
        Ok(Group::all_or_nothing(pattern.clone(), matching(pattern, names)?, *points))
    };
    let groups = groups.iter().map(group).collect::<Result<Vec<_>>>()?;
    Ok((!groups.is_empty()).then(|| Group::sum_of(groups)))
}

/// The case of that name, or else those in that folder, or else those that the glob matches.
fn matching(pattern: &str, names: &[&str]) -> Result<Vec<String>> {
    let folder = format!("{}/", pattern.trim_end_matches('/'));
    let glob = Pattern::new(pattern).ok();
    let readings: [&dyn Fn(&str) -> bool; 3] =
        [&|name| name == pattern, &|name| name.starts_with(&folder), &|name| {
            glob.as_ref().is_some_and(|glob| glob.matches(name))
        }];
    let matches = |reading: &&dyn Fn(&str) -> bool| {
        names.iter().filter(|name| reading(name)).map(|&name| name.to_owned()).collect::<Vec<_>>()
    };
    let found = readings.iter().map(matches).find(|found| !found.is_empty()).unwrap_or_default();
    ensure!(
        !found.is_empty(),
        "there is no case `{pattern}`; the cases are {}",
        wording::abridged(names.iter(), ", ")
    );
    Ok(found)
}
