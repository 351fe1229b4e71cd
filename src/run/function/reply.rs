//! Reads what a driver replies.

use serde_json::Value as Json;

use super::arguments::Request;
use super::nodes::Table;
use super::outline::Function;
use super::types::{Element, Type};
use crate::model::{Returned, Value, wording};

#[derive(Debug, PartialEq)]
pub enum Reply {
    Returned(Returned),
    /// What was returned can be no answer, and this says why.
    Unfit(String),
    /// An exception, whose trace is on stderr.
    Raised,
    /// The call cannot be made faithfully, and this says why.
    Unsupported(String),
}

impl Request<'_> {
    pub fn read_reply(&self, line: &str) -> Reply {
        let fields: Vec<&str> = line.split('\t').collect();
        let returned = match fields[..] {
            [.., "raised"] => return Reply::Raised,
            [.., last] if let Some(reason) = last.strip_prefix("unsupported ") => {
                return Reply::Unsupported(wording::clip(reason, 300));
            }
            [.., "returned"] if self.has_pos && self.returns_node(&fields) => {
                let reason = "the answer names a node of a cycle in words, which cannot be judged";
                return Reply::Unsupported(reason.to_owned());
            }
            [ref results @ .., "returned"] if results.len() >= self.steps.len() => {
                if self.is_design { self.of_design(results) } else { self.of_function(results) }
            }
            _ => Err("the solution wrote over the driver's reply".to_owned()),
        };
        returned.map_or_else(Reply::Unfit, Reply::Returned)
    }

    fn returns_node(&self, fields: &[&str]) -> bool {
        let last = self.steps.len() - 1;
        self.steps[last].result.is_declared() && self.steps[last].result.has_nodes()
            || fields.get(last).is_some_and(|field| field.starts_with("{\"$list\""))
    }

    fn of_design(&self, fields: &[&str]) -> Result<Returned, String> {
        let results = (1..).zip(&self.steps).zip(fields).map(|((number, function), field)| {
            let result = result(function, field);
            let result = result
                .map_err(|what| format!("call {number}, {}, returned {what}", function.name))?;
            Ok(result.map_or(Value::Null, |(value, _)| value))
        });
        let results = results.collect::<Result<Value, String>>()?;
        Ok(Returned { result: Some(results), argument: None, is_node: false })
    }

    fn of_function(&self, fields: &[&str]) -> Result<Returned, String> {
        let last = self.steps.len() - 1;
        let result =
            result(self.steps[last], fields[last]).map_err(|what| format!("it returned {what}"))?;
        let argument = fields.get(last + 1).filter(|_| result.is_none() || self.reports_argument);
        let argument = argument.map(|field| parse(field)).transpose();
        Ok(Returned {
            is_node: result.as_ref().is_some_and(|&(_, is_node)| is_node),
            result: result.map(|(value, _)| value),
            argument: argument
                .map_err(|what| format!("it turned its argument into {what}"))?
                .map(|(value, _)| value),
        })
    }
}

/// The value and whether it is a node, or else what it is instead of a value.
fn result(function: &Function, field: &str) -> Result<Option<(Value, bool)>, String> {
    let declared = &function.result;
    let is_absent = matches!(field, "" | "null");
    Ok(match field {
        _ if declared.is_nothing() || function.is_constructor() => None,
        _ if is_absent && declared.has_nodes() && declared.depth == 0 => {
            Some((Value::List(Vec::new()), true))
        }
        "null"
            if function.parameters.iter().any(|it| it.declared.has_nodes())
                && !declared.is_declared() =>
        {
            Some((Value::List(Vec::new()), true))
        }
        "" => declared.is_declared().then_some((Value::Null, false)),
        _ => {
            let (value, is_node) = parse(field)?;
            Some((as_declared(value, declared), is_node))
        }
    })
}

/// Drivers write a whole double as an integer, and an empty linked list or tree as `null`.
fn as_declared(value: Value, declared: &Type) -> Value {
    let or_empty = |item| if item == Value::Null { Value::List(Vec::new()) } else { item };
    match (value, &declared.element) {
        (Value::Int(whole), Element::Decimal) => Value::Float(whole as f64),
        (Value::List(items), Element::Decimal) => {
            items.into_iter().map(|item| as_declared(item, declared)).collect()
        }
        (Value::List(items), Element::ListNode | Element::TreeNode) if declared.depth == 1 => {
            items.into_iter().map(or_empty).collect()
        }
        (value, _) => value,
    }
}

fn parse(field: &str) -> Result<(Value, bool), String> {
    // Most replies hold no table, and need no second pass.
    if let Ok(value) = Value::parse(field) {
        return Ok((value, false));
    }
    let json =
        serde_json::from_str(field).map_err(|error| format!("an unreadable value ({error})"))?;
    Ok((convert(&json)?, json.is_object()))
}

fn convert(json: &Json) -> Result<Value, String> {
    match json {
        Json::Array(items) => {
            // Among nodes, `null` is an empty linked list or tree.
            let has_nodes = items.iter().any(Json::is_object);
            let item = |item: &Json| match item {
                Json::Null if has_nodes => Ok(Value::List(Vec::new())),
                _ => convert(item),
            };
            items.iter().map(item).collect()
        }
        Json::Object(fields) => {
            match fields.iter().next().map(|(tag, json)| (tag.as_str(), json)) {
                Some(("$list", table)) => nodes(table, "linked list", 1),
                Some(("$tree", table)) => nodes(table, "tree", 2),
                Some(("$unfit", Json::String(what))) => Err(wording::clip(what, 100)),
                _ => Err(format!("the map {}", wording::clip(&json.to_string(), 60))),
            }
        }
        _ => serde::Deserialize::deserialize(json).map_err(|error| error.to_string()),
    }
}

fn nodes(table: &Json, noun: &str, links: usize) -> Result<Value, String> {
    let table = convert(table)?;
    let table = table.as_list().and_then(|table| Table::new(table, links));
    let table = table.ok_or_else(|| format!("a malformed {noun}"))?;
    if table.has_cycle() {
        return Err(format!("a {noun} with a cycle"));
    }
    table.values().ok_or_else(|| format!("a {noun} too large to write out"))
}
