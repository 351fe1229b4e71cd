//! Writes cases in either style.

use crate::builtin::{Form, Instance, Shape, Slot, Style};
use crate::model::board_cell;

/// A whole input. In LeetCode style that is a value per line, as its test box takes them.
pub fn input(shape: &Shape, cases: &[Instance], style: Style) -> Vec<u8> {
    let items: usize = cases.iter().map(|instance| instance.items.len()).sum();
    let mut text = Vec::with_capacity(8 * items);
    if shape.cases.is_some() {
        number(&mut text, cases.len() as i64);
        text.push(b'\n');
    }
    for instance in cases {
        match style {
            Style::Plain => plain(&mut text, shape, instance),
            Style::LeetCode => shape.parameters().iter().for_each(|name| {
                argument(&mut text, shape, instance, shape.slot(name));
                text.push(b'\n');
            }),
        }
    }
    text
}

/// A case as a statement shows it: `arr = [1,0], start = 0`.
pub fn named_arguments(shape: &Shape, instance: &Instance) -> String {
    let named = shape.parameters().iter().map(|name| {
        let mut value = Vec::new();
        argument(&mut value, shape, instance, shape.slot(name));
        format!("{name} = {}", String::from_utf8_lossy(&value))
    });
    named.collect::<Vec<_>>().join(", ")
}

/// The items as `style` writes them and in that order, and how many make a row.
pub fn written_items(shape: &Shape, instance: &Instance, style: Style) -> (Vec<i32>, usize) {
    let mut items: Vec<i32> =
        instance.items.iter().map(|&item| shape.items.written(item, style)).collect();
    match shape.form {
        Form::List | Form::Bits => (items, instance.n),
        Form::Edges { .. } => (items, 2),
        Form::Board => {
            for (square, item) in items.clone().into_iter().enumerate() {
                let (row, column) = board_cell(square, instance.n);
                items[row * instance.n + column] = item;
            }
            (items, instance.n)
        }
    }
}

/// The value of any slot but the items, as `style` writes it.
pub fn written_number(shape: &Shape, instance: &Instance, slot: Slot, style: Style) -> i32 {
    match slot {
        Slot::Scalar(index) => shape.scalars[index].written(instance.scalars[index], style),
        Slot::EdgeCount => instance.edges().len() as i32,
        _ => instance.n as i32,
    }
}

fn plain(text: &mut Vec<u8>, shape: &Shape, instance: &Instance) {
    for line in shape.plain {
        if shape.slots(line).eq([Slot::Items]) {
            let (items, width) = written_items(shape, instance, Style::Plain);
            for row in items.chunks(width) {
                joined(
                    text,
                    row.iter().copied(),
                    if shape.form == Form::Bits { None } else { Some(b' ') },
                );
                text.push(b'\n');
            }
        } else {
            joined(
                text,
                shape.slots(line).map(|slot| written_number(shape, instance, slot, Style::Plain)),
                Some(b' '),
            );
            text.push(b'\n');
        }
    }
}

fn argument(text: &mut Vec<u8>, shape: &Shape, instance: &Instance, slot: Slot) {
    if slot != Slot::Items {
        return number(text, written_number(shape, instance, slot, Style::LeetCode).into());
    }
    let (items, width) = written_items(shape, instance, Style::LeetCode);
    match shape.form {
        Form::List => list(text, items),
        Form::Bits => {
            text.push(b'"');
            joined(text, items, None);
            text.push(b'"');
        }
        Form::Board | Form::Edges { .. } => {
            text.push(b'[');
            for (index, row) in items.chunks(width).enumerate() {
                text.extend((index > 0).then_some(b','));
                list(text, row.iter().copied());
            }
            text.push(b']');
        }
    }
}

/// `[1,2,3]`
pub fn list(text: &mut Vec<u8>, values: impl IntoIterator<Item: Into<i64>>) {
    text.push(b'[');
    joined(text, values, Some(b','));
    text.push(b']');
}

pub fn joined(
    text: &mut Vec<u8>,
    values: impl IntoIterator<Item: Into<i64>>,
    separator: Option<u8>,
) {
    for (index, value) in values.into_iter().enumerate() {
        if let Some(separator) = separator.filter(|_| index > 0) {
            text.push(separator);
        }
        number(text, value.into());
    }
}

pub fn number(text: &mut Vec<u8>, value: i64) {
    text.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}
