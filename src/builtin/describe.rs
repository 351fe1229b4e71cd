//! Puts a shape into words. Each statement's "Format" section is this text.

use crate::builtin::rules;
use crate::builtin::{
    AnswerType, Bound, Domain, EdgeCount, Field, Form, Problem, Shape, Slot, Style,
};

/// The layouts, the answer's form and the contest bounds, as Markdown.
pub fn format(Problem { shape, check, .. }: &Problem) -> String {
    let any = if check.is_some() { ", or `IMPOSSIBLE`.\nAny right list is accepted" } else { "" };
    format!(
        "{}\nOutput: {}{any}.\n\nContest bounds:\n\n{}",
        input(shape),
        output(shape),
        bounds(shape)
    )
}

/// The layouts that an input may have.
pub fn input(shape: &Shape) -> String {
    let repeated =
        if shape.cases.is_some() { " is the number of cases t, then for each" } else { "" };
    let mut text = format!("Plain input{repeated}:\n\n");
    for line in shape.plain {
        let note =
            if shape.slots(line).eq([Slot::Items]) { arrangement(shape) } else { String::new() };
        text += format!("    {line:16}{note}").trim_end();
        text.push('\n');
    }
    if let Some(function) = &shape.function {
        text += &format!(
            "\nLeetCode style: the arguments of `{}({})`.\n",
            function.name,
            function.parameters.join(", ")
        );
    }
    text
}

fn arrangement(shape: &Shape) -> String {
    match shape.form {
        Form::List => "n values".to_owned(),
        Form::Bits => "one string of n characters, each 0 or 1".to_owned(),
        Form::Board => "n rows of n values, the top row first".to_owned(),
        Form::Edges { count, directed } => {
            let lines = match count {
                EdgeCount::Given(..) => "m".to_owned(),
                EdgeCount::SizeLess(less) => size_less("n", less as i32),
            };
            format!(
                "{lines} lines, each {}",
                if directed { "a pair: from, to" } else { "the two ends of an edge" }
            )
        }
    }
}

fn output(shape: &Shape) -> &'static str {
    match shape.output {
        AnswerType::Bool => "`true` or `false`",
        AnswerType::Number => "one number",
        AnswerType::Word { any_case: true } => "one word per case, in any letter case",
        AnswerType::Word { any_case: false } => "one word per case",
        AnswerType::Numbers | AnswerType::Positions { counted: false } => "a list on one line",
        AnswerType::Positions { counted: true } => "a count, then that many numbers on one line",
    }
}

fn bounds(shape: &Shape) -> String {
    let mut lines = Vec::new();
    if let Some(cases) = shape.cases {
        lines.push(format!(
            "t: 1..{}, and the sum of n is at most {}",
            cases.most, cases.total_size
        ));
    }
    lines.push(format!("n: {}..{}", shape.size.0, shape.size.1));
    if let Form::Edges { count: EdgeCount::Given(least, most), .. } = shape.form {
        lines.push(format!("m: {least}..{most}"));
    }
    lines.extend([&shape.items].into_iter().chain(shape.scalars).map(|field| {
        let [plain, leetcode] =
            [Style::Plain, Style::LeetCode].map(|style| range(shape, field, style));
        let other = if plain == leetcode {
            String::new()
        } else {
            format!(" (LeetCode style: {leetcode})")
        };
        format!("{}: {plain}{other}", field.name)
    }));
    lines.extend(shape.requires.iter().chain(shape.promises).map(|&rule| rules::describe(rule)));
    lines.iter().map(|line| format!("- {line}\n")).collect()
}

fn range(shape: &Shape, field: &Field, style: Style) -> String {
    match (field.domain, field.numbering(style)) {
        (Domain::Number { least, most: Bound::Fixed(most), .. }, _) => format!("{least}..{most}"),
        (Domain::Number { least, most: Bound::SizeLess(less), .. }, _) => {
            format!("{least}..{}", size_less("n", less))
        }
        (_, numbering) => {
            let (first, nowhere) =
                numbering.map_or((0, &[][..]), |numbering| (numbering.first, numbering.nowhere));
            let last = size_less(if shape.form == Form::Board { "n²" } else { "n" }, 1 - first);
            nowhere
                .iter()
                .map(|value| format!("{value} or "))
                .chain([format!("{first}..{last}")])
                .collect()
        }
    }
}

fn size_less(size: &str, less: i32) -> String {
    if less == 0 { size.to_owned() } else { format!("{size}-{less}") }
}
