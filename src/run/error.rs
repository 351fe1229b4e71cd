//! Why there is no program to run.

use crate::model::wording;

pub enum BuildError {
    /// The source is at fault. `output` is what the compiler said, and `headline` its chief line.
    Rejected { headline: String, output: String },
    /// Something else is.
    SetUp(anyhow::Error),
}

impl BuildError {
    pub(super) fn rejected(output: String) -> BuildError {
        const SIGNS: [&str; 6] = [
            "error:",
            "error[",
            "Error:",
            "error TS",
            "undefined reference",
            "multiple definition",
        ];
        let names_an_error = |line: &&str| SIGNS.iter().any(|sign| line.contains(sign));
        let line = output.lines().find(names_an_error).or(output.lines().next());
        let headline = wording::clip(line.unwrap_or("it does not compile").trim(), 200);
        BuildError::Rejected { headline, output }
    }

    /// Puts `note` above the compiler's words.
    pub(super) fn noting(mut self, note: Option<&str>) -> BuildError {
        if let (BuildError::Rejected { output, .. }, Some(note)) = (&mut self, note) {
            output.insert_str(0, &format!("note: {note}\n"));
        }
        self
    }
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> BuildError {
        BuildError::SetUp(error.into())
    }
}
