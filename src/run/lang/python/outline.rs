//! What a Python source defines, and whether the code that runs by itself reads stdin.

use std::path::PathBuf;

use crate::run::function::{Aliases, Element, Function, Outline, Parameter, Type, TypeWord, Uses};
use crate::run::source::Source;
use crate::run::syntax::{Kind, Level, Span, Syntax, Token, lex, reachable};

pub fn of(source: &Source) -> Outline {
    let tree = source.tree();
    let mut reader = Reader::default();
    reader.outline = Outline {
        is_balanced: tree.is_balanced,
        uses: Uses::of(tree.span()),
        ..Outline::default()
    };
    reader.read_block(tree.span(), None);

    let Reader { mut outline, top_level, definitions, mut input_names, .. } = reader;
    input_names.push("input");
    let running = reachable(&top_level, &definitions);
    outline.has_entry_point = running.iter().any(|&code| reads_stdin(code, &input_names));
    outline.resembles_program = reads_stdin(tree.span(), &input_names);
    outline.acts = top_level.iter().any(|code| {
        let calls = Uses::of(*code).calls;
        let is_action = |name: &str| {
            ["print", "write"].contains(&name) || outline.functions.iter().any(|it| it.name == name)
        };
        code.has_any(&["__name__"]) || calls.iter().any(|name| is_action(name))
    });
    // Such a script runs what it imports.
    outline.acts |= definitions.is_empty()
        && top_level.iter().any(|it| matches!(it.level().words[..], [_, "("] | [_, ".", _, "("]));
    outline
}

#[derive(Default)]
struct Reader<'a> {
    outline: Outline,
    /// The statements that run when the file does.
    top_level: Vec<Span<'a>>,
    /// A class's methods are listed under its name.
    definitions: Vec<(&'a str, Span<'a>)>,
    aliases: Aliases<'a>,
    /// Other names for stdin or for a function that reads it.
    input_names: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn read_block(&mut self, block: Span<'a>, class: Option<&'a str>) {
        let mut is_static = false;
        for statement in statements(block) {
            let whole = statement.span(..);
            let after_colon = statement.span(statement.find(0, &[":"]) + 1..);
            match statement.words[..] {
                ["@", name, ..] => {
                    is_static |= name == "staticmethod";
                    continue;
                }
                ["def", name, ..] => {
                    let has_self = class.is_some() && !is_static;
                    self.define(function(&statement, has_self, &self.aliases), class);
                    self.definitions.push((class.unwrap_or(name), whole));
                }
                ["class", name, ..] if class.is_none() => {
                    // A later class of one name replaces the earlier.
                    self.outline.functions.retain(|it| it.class.as_deref() != Some(name));
                    self.outline.classes.push(name.to_owned());
                    self.read_block(after_colon, Some(name));
                }
                ["class", ..] => self.definitions.extend(class.map(|class| (class, whole))),
                ["from", "sys" | "fileinput", "import", ..] => self.import_input(&statement),
                ["import" | "from", ..] => {}
                [name, "=", ..] => self.assign(name, &statement, class),
                _ => self.top_level.push(whole),
            }
            is_static = false;
        }
    }

    fn define(&mut self, mut function: Function, class: Option<&str>) {
        function.class = class.map(str::to_owned);
        if let (Some(class), "__init__") = (class, &*function.name) {
            function.name = class.to_owned();
        }
        function.is_private = function.name.starts_with('_');
        self.outline
            .functions
            .retain(|it| (&it.name, &it.class) != (&function.name, &function.class));
        self.outline.functions.push(function);
    }

    fn import_input(&mut self, statement: &Level<'a>) {
        let words = statement.span(3..).words();
        for at in 0..words.len() {
            match words[at..] {
                ["stdin" | "input", "as", name, ..] => self.input_names.push(name),
                ["stdin" | "*", ..] => self.input_names.push("stdin"),
                _ => {}
            }
        }
    }

    fn assign(&mut self, name: &'a str, statement: &Level<'a>, class: Option<&'a str>) {
        let value = statement.span(2..);
        self.outline.variables.push((class.map(str::to_owned), name.to_owned()));
        match statement.words[2..] {
            ["lambda", ..] => {
                let colon = statement.find(3, &[":"]);
                let parameters =
                    parameters(statement.span(3..colon), class.is_some(), &self.aliases);
                let (uses, ends_with_result) = (Uses::of(value), true);
                let lambda = Function {
                    name: name.into(),
                    parameters,
                    uses,
                    ends_with_result,
                    ..Function::default()
                };
                self.define(lambda, class);
                self.definitions.push((class.unwrap_or(name), value));
            }
            // Naming something runs nothing, as in `input = sys.stdin.readline`.
            ref words
                if !words.contains(&"(") && !words.contains(&"[") && !words.contains(&";") =>
            {
                self.definitions.push((name, value));
                self.aliases.insert(name, value.words());
            }
            [_, "[", ..] if name.starts_with(char::is_uppercase) => {
                self.aliases.insert(name, value.words());
                self.top_level.push(value);
            }
            _ => self.top_level.push(value),
        }
    }
}

/// Each with the lines that are indented below it.
fn statements(block: Span) -> Vec<Level> {
    let level = block.level();
    let margin = block.tokens().next().and_then(|first| first.indent).unwrap_or(0);
    let starts_statement = |at: usize| {
        level.token(at).indent.is_some_and(|indent| indent <= margin) && level.words[at - 1] != "\\"
    };
    level.parts(starts_statement).into_iter().map(|part| level.span(part).level()).collect()
}

/// A parameter or variable that is only called `input` or `stdin` is no reading.
fn reads_stdin(code: Span, input_names: &[&str]) -> bool {
    const READS: [&str; 9] = [
        "sys . stdin",
        ") . stdin",
        "__stdin__",
        "fileinput . input",
        "open ( 0",
        "FileIO ( 0",
        "os . read",
        "open ( '/dev/stdin'",
        "open ( \"/dev/stdin\"",
    ];
    let words = code.words();
    let is_bound = |name: &str| {
        let is_assigned = words
            .windows(2)
            .any(|it| matches!(*it, [first, "="] | ["for", first] if first == name));
        let level = code.level();
        let mut headers =
            level.suffixes().filter(|(_, words)| matches!(words, ["def", _, "(", ..]));
        is_assigned || headers.any(|(at, _)| level.inside(at + 2).has_any(&[name]))
    };
    let is_used = |name: &str| {
        (0..words.len()).any(|at| words[at] == name && (at == 0 || words[at - 1] != "."))
    };
    let reads_by_alias = words.windows(3).any(|it| matches!(it, [".", "stdin", "."]));
    code.has_any(&READS)
        || reads_by_alias
        || input_names.iter().any(|name| is_used(name) && !is_bound(name))
}

fn function(statement: &Level, has_self: bool, aliases: &Aliases) -> Function {
    let list = statement.find(0, &["("]);
    let colon = statement.find(list, &[":"]);
    let body = statement.span(colon + 1..);
    let mut function = Function {
        name: statement.words[1].to_owned(),
        parameters: parameters(statement.inside(list), has_self, aliases),
        result: read_type(&statement.span(list + 2..colon).words(), aliases),
        ends_with_result: ends_with_result(body),
        uses: Uses::of(body),
        ..Function::default()
    };
    if let Some(docstring) = body.tokens().next().filter(|token| token.kind == Kind::Literal) {
        take_documented_types(&mut function, docstring);
    }
    function
}

fn parameters(list: Span, has_self: bool, aliases: &Aliases) -> Vec<Parameter> {
    let mut parameters = Vec::new();
    for words in list.split_at_commas().into_iter().skip(has_self.into()) {
        let default = words.find(0, &["="]);
        match words.words[..] {
            ["/" | "*"] | ["*", "*", ..] => {}
            ["*", name, ..] => parameters.extend(Parameter::rest(name)),
            _ => parameters.push(Parameter {
                name: words.words[0].to_owned(),
                declared: read_type(&words.span(2..default).words(), aliases),
                is_optional: default < words.words.len(),
                ..Parameter::default()
            }),
        }
    }
    parameters
}

fn ends_with_result(body: Span) -> bool {
    let level = body.level();
    let last_line =
        (0..level.words.len()).rfind(|&at| level.token(at).indent.is_some()).unwrap_or(0);
    let returned = level.span(level.find(last_line, &["return"]) + 1..).words();
    !matches!(returned[..], [] | ["None"])
}

/// LeetCode's older starter code has `:type root: TreeNode` and `:rtype: int` in its docstring.
fn take_documented_types(function: &mut Function, docstring: Token) {
    let documented = |label: &str| {
        let (_, after) = docstring.text.split_once(label)?;
        let declaration = after.split_whitespace().next()?.trim_end_matches(['"', '\'']);
        Some(read_type(&[declaration], &Aliases::new()))
    };
    let labelled =
        function.parameters.iter_mut().map(|it| (format!(":type {}:", it.name), &mut it.declared));
    for (label, declared) in labelled.chain([(":rtype:".to_owned(), &mut function.result)]) {
        if let Some(found) = documented(&label).filter(|_| !declared.is_declared()) {
            *declared = found;
        }
    }
}

/// A type may be written inside quotes.
fn read_type(words: &[&str], aliases: &Aliases) -> Type {
    let tokens = words.iter().flat_map(|word| lex(word.trim_matches(['"', '\'']), &Syntax::C));
    let words: Vec<&str> = tokens.map(|token| token.text).collect();
    Type::read(&words, aliases, |word| {
        Some(TypeWord::Element(match word {
            "List" | "list" | "Sequence" | "MutableSequence" | "Iterable" | "Collection"
            | "Tuple" | "tuple" | "Set" | "set" | "Deque" | "deque" => return Some(TypeWord::List),
            "Optional" | "Union" | "typing" => return Some(TypeWord::Decoration),
            "None" | "void" | "NoReturn" => Element::Nothing,
            "bool" => Element::Bool,
            "int" => Element::Integer,
            "float" => Element::Decimal,
            "str" => Element::Text,
            "Any" => Element::Unknown,
            _ => return None,
        }))
    })
}

/// As relative paths without an extension. `from a import b` may mean `a` or `a/b`.
pub fn imported_modules(source: &Source) -> Vec<PathBuf> {
    let (tree, mut modules) = (source.tree(), Vec::new());
    let level = tree.span().level();
    let path_of = |words: &[&str]| -> PathBuf {
        let name = words.iter().take_while(|word| **word != "as");
        name.filter(|word| !matches!(**word, "." | "(" | ")" | "*")).collect()
    };
    for line in level.parts(|at| level.token(at).indent.is_some() || level.words[at - 1] == ";") {
        let line = level.span(line).level();
        let import = line.find(0, &["import"]);
        let package = path_of(&line.span(line.find(0, &["from"]) + 1..import).words());
        let names = line.span(import + 1..).words();
        if !names.is_empty() {
            modules
                .extend(names.split(|word| *word == ",").map(|name| package.join(path_of(name))));
            modules.push(package);
        }
    }
    modules.retain(|module| module != "");
    modules
}
