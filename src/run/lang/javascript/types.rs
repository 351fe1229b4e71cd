//! Types as TypeScript and JSDoc write them.

use crate::run::function::{Aliases, Element, Type, TypeWord};

pub fn read(words: &[&str], aliases: &Aliases) -> Type {
    Type::read(words, aliases, |word| {
        Some(TypeWord::Element(match word {
            "[" | "Array" | "ReadonlyArray" => return Some(TypeWord::List),
            "readonly" => return Some(TypeWord::Decoration),
            "void" | "null" | "undefined" => Element::Nothing,
            "boolean" | "Boolean" => Element::Bool,
            "number" | "Number" => Element::Number,
            "string" | "String" | "character" => Element::Text,
            "=>" | "function" => Element::Foreign("Function".to_owned()),
            "bigint" => Element::Foreign(word.to_owned()),
            _ => return None,
        }))
    })
}
