//! Picks cases by pattern, for `--case`, `--group` and `--hide`.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use glob::Pattern;

use super::arguments::Worth;
use crate::engine::score::Group;
use crate::model::wording;
use crate::os;

/// The names that any of the patterns matches, or all of them if there is none.
pub fn chosen(patterns: &[String], names: &[&str]) -> Result<HashSet<String>> {
    if patterns.is_empty() {
        return Ok(names.iter().map(|&name| name.to_owned()).collect());
    }
    let each =
        patterns.iter().map(|pattern| matching(pattern, names)).collect::<Result<Vec<_>>>()?;
    Ok(each.into_iter().flatten().collect())
}

/// Those that the patterns match, and a Kattis package's secret ones.
pub fn hidden(patterns: &[String], names: &[&str], is_package: bool) -> Result<HashSet<String>> {
    let is_secret = |name: &&&str| is_package && name.to_lowercase().starts_with("data/secret/");
    let mut hidden: HashSet<String> = names.iter().filter(is_secret).map(|&it| it.into()).collect();
    for pattern in patterns {
        hidden.extend(matching(pattern, names)?);
    }
    Ok(hidden)
}

/// `None` if no group is given.
pub fn scoring(groups: &[Worth], names: &[&str]) -> Result<Option<Group>> {
    let group = |Worth { pattern, points, is_shared }: &Worth| {
        let group = if *is_shared { Group::shared } else { Group::all_or_nothing };
        Ok(group(pattern.clone(), matching(pattern, names)?, *points))
    };
    let groups = groups.iter().map(group).collect::<Result<Vec<_>>>()?;
    Ok((!groups.is_empty()).then(|| Group::sum_of(groups)))
}

/// The case of that name, or else those in that folder, or else those that the glob matches.
fn matching(pattern: &str, names: &[&str]) -> Result<Vec<String>> {
    let pattern = &os::with_slashes(pattern);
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
