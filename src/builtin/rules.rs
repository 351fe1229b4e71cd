//! Checks a case against the bounds and rules of its shape.

use crate::algo::{BitSet, Digraph, UnionFind};
use crate::builtin::{
    Domain, EdgeCount, Field, Form, Instance, Problem, Rule, Slot, Solved, Style, Violation,
};

type Checked = Result<(), Violation>;

/// Answers a case, unless it breaks a rule without which there is no answer.
pub fn solve(problem: &Problem, instance: &Instance) -> Solved {
    let mut requires = problem.shape.requires.iter().filter(|&&rule| rule != Rule::Acyclic);
    requires.try_for_each(|&rule| check_rule(problem, instance, rule))?;
    (problem.solve)(instance)
}

/// Checks a whole input against the contest, and names the case that is at fault.
pub fn check_contest(problem: &Problem, cases: &[Instance]) -> Result<(), (usize, Violation)> {
    let mut contest = ContestCheck::default();
    let mut numbered = cases.iter().enumerate();
    numbered.try_for_each(|(index, instance)| {
        contest.check(problem, instance).map_err(|fault| (index, fault))
    })
}

/// Checks the cases of one input against the contest as they arrive.
#[derive(Default)]
pub struct ContestCheck {
    cases: usize,
    total_size: usize,
}

impl ContestCheck {
    pub fn check(&mut self, problem: &Problem, instance: &Instance) -> Checked {
        let shape = &problem.shape;
        within(Slot::Size, instance.n, shape.size)?;
        if let Form::Edges { count, .. } = shape.form {
            let allowed = match count {
                EdgeCount::Given(least, most) => (least, most),
                EdgeCount::SizeLess(less) => (instance.n - less, instance.n - less),
            };
            within(Slot::EdgeCount, instance.edges().len(), allowed)?;
        }
        (self.cases, self.total_size) = (self.cases + 1, self.total_size + instance.n);
        if let Some(cases) = shape.cases {
            if self.cases > cases.most {
                let message =
                    format!("expected at most {} cases, found case {}", cases.most, self.cases);
                return Err(Violation::of(Slot::CaseCount, message));
            }
            if self.total_size > cases.total_size {
                let (most, sum) = (cases.total_size, self.total_size);
                let message =
                    format!("expected the sum of n to be at most {most}, found {sum} by this case");
                return Err(Violation::of(Slot::Size, message));
            }
        }
        let positions = shape.positions(instance.n);
        if let Some((item, message)) = first_stray(&shape.items, positions, &instance.items) {
            return Err(Violation::of_item(item, message));
        }
        for (index, (field, &value)) in shape.scalars.iter().zip(&instance.scalars).enumerate() {
            if let Some((_, message)) = first_stray(field, positions, &[value]) {
                return Err(Violation::of(Slot::Scalar(index), message));
            }
        }
        shape
            .requires
            .iter()
            .chain(shape.promises)
            .try_for_each(|&rule| check_rule(problem, instance, rule))
    }
}

fn within(slot: Slot, found: usize, (least, most): (usize, usize)) -> Checked {
    if (least..=most).contains(&found) {
        return Ok(());
    }
    Err(Violation::of(slot, format!("expected {least}..{most} in the contest, found {found}")))
}

fn first_stray(field: &Field, positions: usize, values: &[i32]) -> Option<(usize, String)> {
    let (least, most) = field.contest_range(positions);
    let index = values.iter().position(|value| !(least..=most).contains(value))?;
    let message = match field.domain {
        Domain::Number { .. } => {
            format!("expected {least}..{most} in the contest, found {}", values[index])
        }
        Domain::Position { .. } => "expected a position that exists".to_owned(),
    };
    Some((index, message))
}

fn check_rule(problem: &Problem, instance: &Instance, rule: Rule) -> Checked {
    let shape = &problem.shape;
    let written = |value: i32| shape.items.written(value, Style::Plain);
    let broken = |item: Option<usize>, found: String| {
        let message = format!("expected that {}, found {found}", describe(rule));
        Err(Violation { slot: Slot::Items, item, message })
    };
    match rule {
        Rule::Acyclic => Ok(Digraph::new(instance.n, instance.edges()).order().map(drop)?),
        Rule::Connected => match first_cut_off(instance.n, instance.edges()) {
            Some(node) => broken(None, format!("1 and {} not connected", node + 1)),
            None => Ok(()),
        },
        Rule::Simple => match first_loop_or_repeat(instance.edges()) {
            Some(edge) => {
                let [a, b] = instance.edges()[edge].map(|node| node + 1);
                let what = if a == b { "the self-loop" } else { "a repeat of" };
                broken(Some(2 * edge), format!("{what} {a} {b}"))
            }
            None => Ok(()),
        },
        Rule::Permutation => {
            let mut seen = BitSet::new(instance.n);
            match instance.items.iter().position(|&value| !seen.insert(value as usize)) {
                Some(item) => {
                    broken(Some(item), format!("{} twice", written(instance.items[item])))
                }
                None => Ok(()),
            }
        }
        Rule::Own(own) => {
            (own.breach)(&instance.items).map_or(Ok(()), |(item, found)| broken(item, found))
        }
        Rule::Distinct(first, second) | Rule::Ascending(first, second) => {
            let [a, b] = [first, second].map(|name| {
                let index = shape.scalar(name);
                shape.scalars[index].written(instance.scalars[index], Style::Plain)
            });
            let holds = if matches!(rule, Rule::Distinct(..)) { a != b } else { a <= b };
            if holds {
                return Ok(());
            }
            let message = format!("expected that {}, found {a} and {b}", describe(rule));
            Err(Violation::of(shape.slot(second), message))
        }
    }
}

/// The rule as a clause.
pub fn describe(rule: Rule) -> String {
    match rule {
        Rule::Acyclic => "the graph has no cycle".to_owned(),
        Rule::Connected => "the graph is connected".to_owned(),
        Rule::Simple => "the graph is simple (no self-loop or repeated edge)".to_owned(),
        Rule::Permutation => "the values are a permutation".to_owned(),
        Rule::Own(own) => own.clause.to_owned(),
        Rule::Distinct(a, b) => format!("{a} and {b} differ"),
        Rule::Ascending(a, b) => format!("{a} is at most {b}"),
    }
}

fn first_cut_off(n: usize, edges: &[[u32; 2]]) -> Option<u32> {
    let mut parts = UnionFind::new(n);
    edges.iter().for_each(|&[a, b]| parts.join(a, b));
    (0..n as u32).find(|&node| parts.find(node) != 0)
}

fn first_loop_or_repeat(edges: &[[u32; 2]]) -> Option<usize> {
    let mut seen = std::collections::HashSet::with_capacity(edges.len());
    edges.iter().position(|&[a, b]| a == b || !seen.insert([a.min(b), a.max(b)]))
}
