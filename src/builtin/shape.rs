//! The one description of a problem's input and answer.
//!
//! Reading, writing, validating and describing all work from it.

/// The most that any count in an input may be.
pub const MAX_COUNT: usize = 50_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    LeetCode,
}

/// A case is a size `n`, one collection of items, and a few scalars.
pub struct Shape {
    /// The contest's least and greatest `n`.
    pub size: (usize, usize),
    pub form: Form,
    pub items: Field,
    pub scalars: &'static [Field],
    /// The plain layout: per line, the names on it. `m` is the number of edges.
    pub plain: &'static [&'static str],
    /// Set when the problem has a LeetCode style.
    pub function: Option<Function>,
    /// Set when an input opens with a number of cases `t`.
    pub cases: Option<Cases>,
    /// Rules without which the question has no answer.
    pub requires: &'static [Rule],
    /// Rules that the contest keeps but the solver does not need.
    pub promises: &'static [Rule],
    pub output: AnswerType,
}

/// How the items are arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `n` values.
    List,
    /// A string of `n` zeros and ones.
    Bits,
    /// `n` rows of `n`, held in playing order: from the bottom left, in rows of
    /// alternating direction.
    Board,
    /// Pairs of nodes out of `n`.
    Edges { count: EdgeCount, directed: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EdgeCount {
    /// The input says how many, and the contest allows this range.
    Given(usize, usize),
    /// `n` less this many: 1 for a tree.
    SizeLess(usize),
}

pub struct Field {
    pub name: &'static str,
    pub domain: Domain,
}

#[derive(Clone, Copy)]
pub enum Domain {
    /// The contest keeps to `least..=most`; the solver takes anything from `floor` up.
    Number { floor: i32, least: i32, most: Bound },
    /// An index, node or square. In memory it counts from 0.
    Position { plain: Numbering, leetcode: Numbering },
}

#[derive(Clone, Copy)]
pub enum Bound {
    Fixed(i32),
    SizeLess(i32),
}

/// How positions are written.
#[derive(Clone, Copy)]
pub struct Numbering {
    pub first: i32,
    /// The spellings of "nowhere", the usual one first. All lie below `first`.
    pub nowhere: &'static [i32],
}

pub struct Function {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub struct Cases {
    pub most: usize,
    /// The contest's bound on the sum of `n`.
    pub total_size: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Acyclic,
    Connected,
    /// No self-loop and no repeated edge.
    Simple,
    Permutation,
    /// A rule that only one problem has.
    Own(&'static OwnRule),
    Distinct(&'static str, &'static str),
    Ascending(&'static str, &'static str),
}

pub struct OwnRule {
    /// What it says, as a clause.
    pub clause: &'static str,
    pub breach: fn(&[i32]) -> Option<Breach>,
}

/// The item that is to blame if one is, and what is found instead.
type Breach = (Option<usize>, String);

impl PartialEq for OwnRule {
    fn eq(&self, other: &OwnRule) -> bool {
        self.clause == other.clause
    }
}

impl Eq for OwnRule {}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerType {
    Bool,
    Number,
    Word {
        any_case: bool,
    },
    Numbers,
    /// Numbered like the items. In the plain layout a count may come first.
    Positions {
        counted: bool,
    },
}

/// What a name in a layout stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    CaseCount,
    Size,
    EdgeCount,
    Items,
    Scalar(usize),
}

impl Shape {
    /// A list of `n` values and nothing else: the base that problems amend.
    pub const LIST: Shape = Shape {
        size: (1, 1),
        form: Form::List,
        items: Field::node("next"),
        scalars: &[],
        plain: &["n", "next"],
        function: None,
        cases: None,
        requires: &[],
        promises: &[],
        output: AnswerType::Number,
    };

    pub fn slot(&self, name: &str) -> Slot {
        match name {
            "n" => Slot::Size,
            "m" => Slot::EdgeCount,
            _ if name == self.items.name => Slot::Items,
            _ => Slot::Scalar(self.scalar(name)),
        }
    }

    pub fn scalar(&self, name: &str) -> usize {
        let found = self.scalars.iter().position(|field| field.name == name);
        found.expect("a shape names only its own fields")
    }

    pub fn name(&self, slot: Slot) -> &'static str {
        match slot {
            Slot::CaseCount => "t",
            Slot::Size => "n",
            Slot::EdgeCount => "m",
            Slot::Items => self.items.name,
            Slot::Scalar(index) => self.scalars[index].name,
        }
    }

    /// The slots on one line of the plain layout.
    pub fn slots(&self, line: &'static str) -> impl Iterator<Item = Slot> {
        line.split(' ').map(|name| self.slot(name))
    }

    pub fn parameters(&self) -> &'static [&'static str] {
        self.function.as_ref().map_or(&[], |function| function.parameters)
    }

    /// How many positions a case of size `n` has.
    pub fn positions(&self, n: usize) -> usize {
        if self.form == Form::Board { n * n } else { n }
    }

    /// The label of the first position.
    pub fn first(&self, style: Style) -> u32 {
        self.items.numbering(style).map_or(0, |numbering| numbering.first as u32)
    }
}

impl Field {
    /// A number that may be anything, though the contest keeps to `least..=most`.
    pub const fn signed(name: &'static str, least: i32, most: Bound) -> Field {
        Field { name, domain: Domain::Number { floor: i32::MIN, least, most } }
    }

    /// A number that makes no sense below `least`.
    pub const fn at_least(name: &'static str, least: i32, most: Bound) -> Field {
        Field { name, domain: Domain::Number { floor: least, least, most } }
    }

    /// A position counted from 0.
    pub const fn index(name: &'static str) -> Field {
        Field::position(name, Numbering { first: 0, nowhere: &[] })
    }

    /// A position counted from 1.
    pub const fn node(name: &'static str) -> Field {
        Field::position(name, Numbering { first: 1, nowhere: &[] })
    }

    pub const fn position(name: &'static str, numbering: Numbering) -> Field {
        Field { name, domain: Domain::Position { plain: numbering, leetcode: numbering } }
    }

    pub fn numbering(&self, style: Style) -> Option<Numbering> {
        match (self.domain, style) {
            (Domain::Number { .. }, _) => None,
            (Domain::Position { plain, .. }, Style::Plain) => Some(plain),
            (Domain::Position { leetcode, .. }, Style::LeetCode) => Some(leetcode),
        }
    }

    /// A value in memory, as `style` writes it.
    pub fn written(&self, value: i32, style: Style) -> i32 {
        match self.numbering(style) {
            Some(numbering) if value < 0 => numbering.nowhere[0],
            Some(numbering) => value + numbering.first,
            None => value,
        }
    }

    /// The least and greatest value in memory that the contest allows among `positions`.
    pub fn contest_range(&self, positions: usize) -> (i32, i32) {
        let positions = positions as i32;
        match self.domain {
            Domain::Number { least, most: Bound::Fixed(most), .. } => (least, most),
            Domain::Number { least, most: Bound::SizeLess(less), .. } => (least, positions - less),
            Domain::Position { plain, .. } if plain.nowhere.is_empty() => (0, positions - 1),
            Domain::Position { .. } => (crate::model::NOWHERE, positions - 1),
        }
    }
}
