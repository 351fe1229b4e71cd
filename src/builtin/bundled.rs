//! The fixtures inside the binary: `testdata/<slug>/NAME.in` and `NAME.out`, and `recipes.json`.

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, File, include_dir};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::{Answer, Instance, Problem, Style, answer, generate, write};
use crate::model::{Blob, Case, Content, Fixture};

static TESTDATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/testdata");

/// A large case: the arguments of `gen`, and what an independent solution answered.
#[derive(Deserialize)]
pub struct Recipe {
    pub name: String,
    kind: String,
    size: usize,
    seed: u64,
    #[serde(flatten)]
    recorded: Recorded,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Recorded {
    /// A short output.
    Answer(String),
    /// The digest of a long one.
    Sha256(String),
    /// Where many lists are right, how long they are. The checker does the rest.
    Length(usize),
}

/// The samples, then the other small cases, then the large ones.
pub fn fixtures(problem: &'static Problem) -> Result<Vec<Fixture>> {
    let folder = folder_of(problem)?;
    let stored = |input: &'static File| {
        let name = input.path().file_stem().unwrap_or_default().display().to_string();
        let answer = folder
            .get_file(input.path().with_extension("out"))
            .with_context(|| format!("{name} has no answer"))?;
        let [input, answer] = [input, answer].map(|file| Blob::Bytes(file.contents().into()));
        Ok(Fixture::new(name.clone(), Case::new(name, input, Some(answer))))
    };
    let inputs = folder
        .files()
        .filter(|file| file.path().extension().is_some_and(|extension| extension == "in"));
    let mut fixtures = inputs.map(stored).collect::<Result<Vec<_>>>()?;
    let is_sample = |fixture: &Fixture| fixture.name.starts_with("sample");
    fixtures.sort_by(|a, b| {
        is_sample(b).cmp(&is_sample(a)).then_with(|| natord::compare(&a.name, &b.name))
    });

    fixtures.extend(recipes(problem)?.into_iter().map(|recipe| Fixture {
        name: recipe.name.clone(),
        content: Content::Generated(Box::new(move || recipe.case(problem))),
    }));
    Ok(fixtures)
}

pub fn recipes(problem: &Problem) -> Result<Vec<Recipe>> {
    let folder = folder_of(problem)?;
    let file = folder.get_file(folder.path().join("recipes.json"));
    Ok(serde_json::from_slice(file.map_or(b"[]", File::contents))?)
}

fn folder_of(problem: &Problem) -> Result<&'static Dir<'static>> {
    TESTDATA
        .get_dir(problem.slug)
        .with_context(|| format!("{} has no bundled fixtures", problem.slug))
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Recipe {
    /// The instances, and the case that they make, still without its answer.
    pub fn follow(&self, problem: &Problem) -> Result<(Vec<Instance>, Case)> {
        let instances = generate::cases(problem, &self.kind, self.size, self.seed)?;
        let input = write::input(&problem.shape, &instances, Style::Plain);
        Ok((instances, Case::new(&self.name, input.into(), None)))
    }

    pub fn agrees_with(
        &self,
        problem: &Problem,
        instances: &[Instance],
        answers: &[Answer],
    ) -> bool {
        let output = || answer::output(&problem.shape, answers, Style::Plain);
        match (&self.recorded, answers, problem.check) {
            (Recorded::Answer(text), ..) => text.as_bytes() == output(),
            (Recorded::Sha256(digest), ..) => *digest == sha256(&output()),
            (Recorded::Length(length), [Answer::List(list)], Some(check)) => {
                *length == list.len() && check(&instances[0], list).is_ok()
            }
            (Recorded::Length(_), ..) => false,
        }
    }

    /// The built-in solver spells the answer out, but only the record makes it right.
    fn case(&self, problem: &Problem) -> Result<Case> {
        let (instances, case) = self.follow(problem)?;
        let answer = if let Recorded::Answer(text) = &self.recorded {
            text.clone().into_bytes()
        } else {
            let answers = problem.answers(&instances)?;
            ensure!(
                self.agrees_with(problem, &instances, &answers),
                "the built-in solver disagrees with the recorded answer"
            );
            answer::output(&problem.shape, &answers, Style::Plain)
        };
        Ok(Case { answer: Some(answer.into()), ..case })
    }
}
