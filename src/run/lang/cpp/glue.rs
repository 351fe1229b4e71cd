//! Surrounds a function with the driver, and with the code that calls it by name.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;

use super::{outline, recursion};
use crate::run::compilation::Compilation;
use crate::run::function::{Element, Function, Interface, Parameter};
use crate::run::lang::c::gcc;
use crate::run::lang::c::preprocessor::{self, Preprocessed};
use crate::run::language::Unit;
use crate::run::source::Source;
use crate::run::syntax::Syntax;

/// The text to compile in place of the source's.
pub fn stage(
    unit: &Unit,
    interface: &Interface,
    compilation: &Compilation,
    syntax: &'static Syntax,
) -> Result<String> {
    let source = unit.source;
    compilation.write("hopjudge-supplied.hpp", include_str!("supplied.hpp"))?;
    compilation.write("hopjudge-driver.hpp", include_str!("driver.hpp"))?;

    let mut text = String::new();
    for class in defined_classes(unit, syntax).iter().filter(|class| class.ends_with("Node")) {
        writeln!(text, "#define HOPJUDGE_HAS_{class}")?;
    }
    text += "#include \"hopjudge-supplied.hpp\"\n#include \"hopjudge-driver.hpp\"\n";
    // A debug build defines LOCAL, which may bring in a `main`.
    text += "#define main main_of_the_solution\n";
    writeln!(text, "{}{}", gcc::line_directive(&source.path), recursion::made_portable(source))?;

    text += "#line 1 \"the call of your function\"\n#undef main\n";
    let macros = Preprocessed::new(source, &unit.tool.flags).macros_at(usize::MAX);
    for name in macros.keys().collect::<BTreeSet<_>>() {
        writeln!(text, "#undef {name}")?;
    }
    if interface.constructor.is_some() {
        writeln!(text, "static {} *hopjudge_object;", interface.class())?;
    }
    text += "void hopjudge::perform(const char *name) {\n";
    text.extend(interface.all().map(step));
    Ok(text + "}\nint main(int, char **files) { hopjudge::serve(files[1], files[2]); }\n")
}

/// By the source itself, or by a header of its own.
fn defined_classes(unit: &Unit, syntax: &'static Syntax) -> Vec<String> {
    let headers = unit.source.all_imports(preprocessor::local_includes);
    let headers: Vec<Source> = headers.iter().flat_map(|path| Source::read(path, syntax)).collect();
    let sources = headers.iter().chain([unit.source]);
    sources.flat_map(|source| outline::of(source, &unit.tool.flags).classes).collect()
}

fn step(function: &Function) -> String {
    let (mut reads, mut arguments, mut reports) = (String::new(), Vec::new(), String::new());
    for (at, parameter) in function.parameters.iter().enumerate() {
        // The function's own default stands in for a value that the examples do not give.
        if parameter.is_optional && parameter.example == Default::default() {
            break;
        }
        reads += &format!("auto a{at} = hopjudge::argument<{}>(); ", storage(parameter));
        reports += &format!("hopjudge::report({at}, a{at}); ");
        let is_moved = parameter.declared.words.ends_with(&["&&".to_owned()]);
        arguments.push(if is_moved { format!("std::move(a{at})") } else { format!("a{at}") });
    }

    let (name, arguments) = (&function.name, arguments.join(", "));
    let call = match function.class {
        _ if function.is_constructor() => {
            reports.clear();
            format!("delete hopjudge_object; hopjudge_object = new {name}({arguments})")
        }
        Some(_) => format!("(void)(hopjudge_object->{name}({arguments}), hopjudge::Result())"),
        None => format!("(void)(::{name}({arguments}), hopjudge::Result())"),
    };
    format!("if (!std::strcmp(name, \"{name}\")) {{ {reads}{call}; {reports}}}\n")
}

/// The type of the variable that is passed.
fn storage(parameter: &Parameter) -> String {
    let is_deduced =
        |word: &String| word == "auto" || word.len() == 1 && word.starts_with(char::is_uppercase);
    if !parameter.declared.words.iter().any(is_deduced) {
        return parameter.declared.spelling().replace("string_view", "string");
    }
    let element = match parameter.example.element {
        Element::Bool => "bool",
        Element::Decimal => "double",
        Element::Text => "std::string",
        _ => "int",
    };
    let depth = parameter.example.depth;
    format!("{}{element}{}", "std::vector<".repeat(depth), ">".repeat(depth))
}
