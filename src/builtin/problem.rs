//! What a problem supplies beyond its shape.

use super::{Answer, Instance, Shape, Style, Violation};
use crate::model::{Explanation, Limits, Rng};

pub type Solved = Result<Answer, Violation>;
pub type Arcs<'a> = Box<dyn Iterator<Item = (usize, usize)> + 'a>;
type Check = fn(&Instance, &[u32]) -> Result<(), String>;

pub struct Problem {
    pub slug: &'static str,
    /// What is asked, in a few words.
    pub summary: &'static str,
    pub origin: &'static str,
    pub statement: &'static str,
    pub limits: Limits,
    pub shape: Shape,
    /// May assume what the shape requires, except `Acyclic`: ordering the nodes
    /// finds a cycle for free, so the solver reports that one itself.
    pub solve: fn(&Instance) -> Solved,
    /// Only ever called on a case that `solve` has answered.
    pub explain: fn(&Instance, Style) -> Explanation,
    /// A seed's input must never change, so new kinds go last. The first is the default.
    pub generators: &'static [Generator],
    /// The legal moves, where the items are not themselves the edges.
    pub arcs: Option<fn(&Instance) -> Arcs>,
    /// A solver that needs no more than a glance at each item.
    pub one_pass: Option<fn() -> Box<dyn OnePass>>,
    /// Set when any legal list of the right length is right. Says what is illegal.
    pub check: Option<Check>,
    /// What the user should know about a case that is odd but answerable.
    pub remarks: fn(&Instance) -> Vec<Remark>,
    pub readings: Option<Readings>,
    /// A problem whose input people bring here by mistake.
    pub namesake: Option<&'static Problem>,
}

impl Problem {
    /// Every optional part left out: the base that problems amend.
    pub const fn new(
        shape: Shape,
        solve: fn(&Instance) -> Solved,
        explain: fn(&Instance, Style) -> Explanation,
    ) -> Problem {
        Problem {
            slug: "",
            summary: "",
            origin: "",
            statement: "",
            limits: Limits::DEFAULT,
            shape,
            solve,
            explain,
            generators: &[],
            arcs: None,
            one_pass: None,
            check: None,
            remarks: |_| Vec::new(),
            readings: None,
            namesake: None,
        }
    }
}

/// Makes cases of one kind, within the contest bounds, for any `n` within them.
pub struct Generator {
    pub kind: &'static str,
    pub about: &'static str,
    pub make: fn(&mut Rng, usize) -> Instance,
}

/// A solver that takes the items as they are read, so that nothing holds them all.
pub trait OnePass {
    fn feed(&mut self, items: &[i32]);
    fn answer(&self) -> Answer;
}

pub enum Remark {
    Note(String),
    Warning(String),
}

/// A flag that chooses between two readings of the question.
pub struct Readings {
    pub flag: &'static str,
    pub help: &'static str,
    /// The flag's value for the problem as it stands.
    pub usual: &'static str,
    pub other: (&'static str, &'static Problem),
}
