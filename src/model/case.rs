//! What a solution is judged on.

use std::sync::Arc;

use anyhow::Result;

use super::{Blob, Terms};

/// An input, and its answer if that is known.
#[derive(Clone, Debug, Default)]
pub struct Case {
    /// What messages about its input call it: the file, if it has one.
    pub origin: String,
    pub input: Blob,
    pub answer: Option<Blob>,
    /// The names of a function's arguments, if `input` is their values, one per line.
    pub names: Option<Vec<String>>,
    pub terms: Arc<Terms>,
}

impl Case {
    pub fn new(origin: impl Into<String>, input: Blob, answer: Option<Blob>) -> Case {
        Case { origin: origin.into(), input, answer, ..Case::default() }
    }
}

/// A case that is kept under a name.
pub struct Fixture {
    pub name: String,
    pub content: Content,
}

pub enum Content {
    Stored(Case),
    /// A large one, made with its answer only if it is needed.
    Generated(Box<dyn Fn() -> Result<Case> + Send + Sync>),
}

impl Fixture {
    pub fn new(name: String, case: Case) -> Fixture {
        Fixture { name, content: Content::Stored(case) }
    }

    pub fn stored(&self) -> Option<&Case> {
        if let Content::Stored(case) = &self.content { Some(case) } else { None }
    }

    pub fn case(&self) -> Result<Case> {
        match &self.content {
            Content::Stored(case) => Ok(case.clone()),
            Content::Generated(make) => make(),
        }
    }
}

/// The fixtures that one input holds, numbered if they are several.
pub fn numbered(name: &str, cases: Vec<Case>) -> Vec<Fixture> {
    let are_several = cases.len() > 1;
    let fixture = |(number, case): (usize, Case)| {
        let name = if are_several { format!("{name}-{number}") } else { name.to_owned() };
        Fixture::new(name, Case { origin: format!("{}#{number}", case.origin), ..case })
    };
    (1..).zip(cases).map(fixture).collect()
}
