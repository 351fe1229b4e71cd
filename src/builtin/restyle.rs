//! Rewrites a user's fixture in LeetCode style as plain ones, which is what a program reads.

use anyhow::{Result, anyhow, ensure};

use super::{Instance, Reader, Shape, Style, answer, write};
use crate::model::{Blob, Case, Fixture, numbered, wording};

/// One fixture for each instance. A plain one stays as it is.
pub fn in_plain_layout(
    shape: &'static Shape,
    name: String,
    case: Case,
    warnings: &mut Vec<String>,
) -> Result<Vec<Fixture>> {
    let mut reader = Reader::new(case.input.open()?, shape, None);
    if reader.style() == Style::Plain {
        drop(reader);
        return Ok(vec![Fixture::new(name, case)]);
    }
    let (instances, stated) = read_with_answers(&mut reader, &case.origin)?;
    warnings.extend(reader.overlooked().map(|doubt| doubt.report(&case.origin)));
    let answers = match &case.answer {
        Some(file) if !file.is_blank()? => answers_in_file(file, instances.len(), &case.origin)?,
        _ => stated,
    };

    let plain = |(number, (instance, stated)): (usize, (Instance, Option<String>))| {
        let value = stated.map(|text| answer::read(shape, text.as_bytes())).transpose();
        let value =
            value.map_err(|error| anyhow!("the answer to {}#{number}: {error}", case.origin))?;
        let answer = value.map(|value| answer::output(shape, &[value], Style::Plain).into());
        let input = write::input(shape, &[instance], Style::Plain).into();
        Ok(Case { terms: case.terms.clone(), ..Case::new(&case.origin, input, answer) })
    };
    let cases = (1..).zip(instances.into_iter().zip(answers)).map(plain).collect::<Result<_>>()?;
    Ok(numbered(&name, cases))
}

fn read_with_answers(
    reader: &mut Reader,
    origin: &str,
) -> Result<(Vec<Instance>, Vec<Option<String>>)> {
    let located = |error: crate::text::ReadError| anyhow!(error.report(origin));
    let (mut instances, mut answers) = (Vec::new(), Vec::new());
    while let Some(parsed) = reader.next_case(None).map_err(located)? {
        instances.push(parsed.case);
        answers.push(None);
        let stated = reader.stated_answers();
        let (count, stated) = (stated.cases, stated.answers.map_err(located)?);
        if !stated.is_empty() {
            let found = wording::counted(stated.len(), "answer");
            ensure!(stated.len() == count, "{origin}: {count} cases in a row have {found}");
            let texts = stated.iter().map(|answer| Some(answer.result.to_string()));
            answers.splice(instances.len() - count.., texts);
        }
    }
    Ok((instances, answers))
}

/// One instance has the whole file, and several a line each.
fn answers_in_file(file: &Blob, count: usize, origin: &str) -> Result<Vec<Option<String>>> {
    let text = String::from_utf8_lossy(&file.whole()?).into_owned();
    if count == 1 {
        return Ok(vec![Some(text)]);
    }
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| Some(line.to_owned()))
        .collect();
    ensure!(
        lines.len() == count,
        "{origin} has {count} cases, but its answer file has {} lines",
        lines.len()
    );
    Ok(lines)
}
