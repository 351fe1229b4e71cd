//! Decides whether a source is a program or a function in LeetCode form, and lays
//! out the files that its build needs. A solution's lines always keep their numbers.

use super::source::Tokens;
use crate::model::{Call, Signature, Value};

pub type Stager = fn(&Solution) -> Result<Staged, Unfit>;

pub struct Solution<'a> {
    /// What compiler messages should call it.
    pub path: &'a str,
    pub text: &'a str,
    pub tokens: Tokens<'a>,
    pub signature: Option<&'a Signature>,
}

#[derive(Default)]
pub struct Staged {
    /// Compiled in place of the user's file. The first holds the user's code.
    pub units: Vec<(String, String)>,
    pub helpers: Vec<(&'static str, &'static str)>,
    pub entry: String,
    pub is_driven: bool,
}

pub enum Unfit {
    /// It is in LeetCode form, but no problem with a function was named.
    NothingToCall,
    /// What it should have defined.
    Lacks(String),
}

impl Solution<'_> {
    /// The problem's function, if a problem that has one is named.
    fn wanted(&self) -> Option<&str> {
        self.signature?.name.as_deref()
    }

    fn function(&self, spell: fn(&str) -> String) -> Result<(&Call, String), Unfit> {
        let call = self.signature.and_then(|it| it.example.as_ref()).ok_or(Unfit::NothingToCall)?;
        let name = spell(self.wanted().ok_or(Unfit::NothingToCall)?);
        match self.tokens.find(&name) {
            Some(_) => Ok((call, name)),
            None => Err(Unfit::Lacks(format!("the function {name}({})", call.names.join(", ")))),
        }
    }

    /// Whether it has the problem's function in a `Solution`, whatever else it has.
    pub fn resembles_leetcode_form(&self) -> bool {
        self.tokens.has_any(&["class Solution", "struct Solution", "impl Solution"])
            && self
                .wanted()
                .is_some_and(|function| self.tokens.has_any(&[function, &snake_case(function)]))
    }

    /// Whether it has the problem's function between the tokens `before` and `after`.
    fn has_function(&self, before: &str, after: &str) -> bool {
        self.wanted().is_some_and(|function| {
            self.tokens.find(format!("{before} {} {after}", function).trim()).is_some()
        })
    }
}

pub fn as_it_is(_: &Solution) -> Result<Staged, Unfit> {
    Ok(Staged::default())
}

pub fn cpp(solution: &Solution) -> Result<Staged, Unfit> {
    if !solution.tokens.has_any(&["class Solution", "struct Solution"])
        || solution.tokens.as_submitted().has_any(&["main ("])
    {
        return Ok(Staged::default());
    }
    let (shape, name) = solution.function(str::to_owned)?;
    let reader = |value: &Value| match value {
        Value::List(items) if items.first().is_none_or(|item| item.as_list().is_some()) => "rows",
        Value::List(_) => "list",
        Value::Text(_) => "text",
        _ => "number",
    };
    let reads = (shape.values.iter().enumerate())
        .map(|(at, value)| format!("auto _a{at} = hopjudge::{}();", reader(value)));
    let arguments: Vec<String> = (0..shape.values.len()).map(|at| format!("_a{at}")).collect();
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_string()
        } else {
            format!("\\{byte:03o}")
        }
    };
    let path: String = solution.path.bytes().map(escape).collect();
    let driver = include_str!("drivers/driver.cpp")
        .replace("READ_ARGUMENTS;", &reads.collect::<String>())
        .replace("CALL", &format!("{name}({})", arguments.join(", ")))
        .replace("SOLUTION", &format!("#line 1 \"{path}\"\n{}\n", solution.text));
    Ok(Staged {
        units: vec![("solution.cpp".to_owned(), driver)],
        is_driven: true,
        ..Staged::default()
    })
}

pub fn rust(solution: &Solution) -> Result<Staged, Unfit> {
    if !solution.tokens.has_any(&["impl Solution"]) || solution.tokens.has_any(&["fn main"]) {
        return Ok(Staged::default());
    }
    let (shape, name) = solution.function(snake_case)?;
    let arguments = vec!["hopjudge::argument(&mut lines)"; shape.values.len()].join(", ");
    let driver = include_str!("drivers/driver.rs").replace("CALL", &format!("{name}({arguments})"));
    let declaration =
        if solution.tokens.has_any(&["struct Solution"]) { "" } else { "pub struct Solution;" };
    let unit = format!("{}\n{declaration}\n{driver}", solution.text);
    Ok(Staged {
        units: vec![("solution.rs".to_owned(), unit)],
        is_driven: true,
        ..Staged::default()
    })
}

fn snake_case(name: &str) -> String {
    name.chars()
        .flat_map(|c| {
            c.is_ascii_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()])
        })
        .collect()
}

/// A script has no `main`, so its entry point is that it reads its input and does something with it.
fn has_python_entry_point(Solution { text, tokens, .. }: &Solution) -> bool {
    let reads = tokens.has_any(&[
        "input (",
        ". stdin",
        "__stdin__",
        "fileinput",
        "open ( 0",
        "FileIO ( 0",
        "os . read",
    ]) || tokens.has_any(&["= input"]) && !tokens.has_any(&["input ="])
        || tokens.has_any(&["from sys"]) && tokens.has_any(&["stdin"])
        || text.contains("/dev/stdin");
    reads && tokens.has_any(&["print", "stdout", "write", "Solution ( )", "Solution .", "__name__"])
}

pub fn python(solution: &Solution) -> Result<Staged, Unfit> {
    let is_function =
        solution.tokens.has_any(&["class Solution"]) || solution.has_function("def", "(");
    let mut staged = Staged {
        helpers: vec![("check.py", include_str!("drivers/check.py"))],
        ..Staged::default()
    };
    if is_function && !has_python_entry_point(solution) {
        staged.helpers.push(("driver.py", include_str!("drivers/driver.py")));
        (staged.entry, staged.is_driven) = (solution.function(str::to_owned)?.1, true);
    }
    Ok(staged)
}

pub fn javascript(solution: &Solution) -> Result<Staged, Unfit> {
    const READS: &[&str] = &["stdin", "readFileSync", "readSync", "readFile", "createReadStream"];
    // LeetCode's template for some other problem, whose author should hear which function is wanted.
    let is_other_function = solution.wanted().is_some()
        && solution.text.contains("= function")
        && !solution.tokens.has_any(&["console", "stdout"]);
    let is_function = solution.tokens.has_any(&["class Solution"])
        || solution.has_function("function", "(")
        || solution.has_function("", "=")
        || is_other_function;
    // `node --check` finds a module's syntax errors only if the file is named like a module.
    let module =
        is_es_module(solution).then(|| ("solution.mjs".to_owned(), solution.text.to_owned()));
    let units = module.into_iter().collect();
    if !is_function || solution.tokens.has_any(READS) {
        return Ok(Staged { units, ..Staged::default() });
    }
    let helpers = vec![
        ("driver.cjs", include_str!("drivers/driver.cjs")),
        ("supplied.cjs", include_str!("drivers/supplied.cjs")),
    ];
    Ok(Staged { helpers, entry: solution.function(str::to_owned)?.1, is_driven: true, units })
}

fn is_es_module(Solution { text, tokens, .. }: &Solution) -> bool {
    ["import", "export"].iter().any(|keyword| {
        let mut continuations = text.lines().filter_map(|line| line.strip_prefix(keyword));
        tokens.has_any(&[keyword]) && continuations.any(|rest| rest.starts_with([' ', '{', '*']))
    })
}

/// Java wants a file named after its public class, so it always compiles a copy.
pub fn java(solution: &Solution) -> Result<Staged, Unfit> {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                           import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
                           import java.math.*; import java.io.*; import javafx.util.*; ";
    let outline = JavaOutline::of(&solution.tokens);
    let file = format!("{}.java", outline.public_class.unwrap_or("Main"));
    let package = outline.package.iter().copied().collect::<String>();
    let qualified = |class: &str| {
        if package.is_empty() { class.to_owned() } else { format!("{package}.{class}") }
    };
    if let Some(class) = outline.main_class {
        return Ok(Staged {
            units: vec![(file, solution.text.to_owned())],
            entry: qualified(&class),
            ..Staged::default()
        });
    }
    if !solution.tokens.has_any(&["class Solution"]) {
        return Err(Unfit::Lacks("a main method".to_owned()));
    }
    let (_, name) = solution.function(str::to_owned)?;
    // The imports join a line that is already there: the package's, or the first.
    let semicolon =
        solution.tokens.0.get(outline.package.len() + 1).filter(|_| !package.is_empty());
    let split = semicolon
        .map_or(0, |token| token.as_ptr().addr() - solution.text.as_ptr().addr() + token.len());
    let (head, body) = solution.text.split_at(split);
    let driver = include_str!("drivers/Driver.java")
        .replace("CLASS", &qualified("Solution"))
        .replace("METHOD", &name);
    let units = vec![
        (file, format!("{head}{IMPORTS}{body}")),
        ("Driver.java".to_owned(), driver),
        ("javafx/util/Pair.java".to_owned(), include_str!("drivers/Pair.java").to_owned()),
    ];
    Ok(Staged { units, entry: "hopjudge.Driver".to_owned(), is_driven: true, helpers: Vec::new() })
}

#[derive(Default)]
struct JavaOutline<'a> {
    /// The tokens between `package` and its semicolon.
    package: &'a [&'a str],
    public_class: Option<&'a str>,
    /// As the virtual machine names it, such as `Outer$Inner`.
    main_class: Option<String>,
}

impl<'a> JavaOutline<'a> {
    fn of(Tokens(tokens): &'a Tokens<'a>) -> JavaOutline<'a> {
        let mut outline = JavaOutline::default();
        if let ["package", rest @ ..] = &tokens[..] {
            outline.package = rest.split(|&token| token == ";").next().unwrap_or(&[]);
        }
        // For each open brace, the class that it opens, if it does.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["public", ..] if open.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if name.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c)) =>
                {
                    declared = Some(name);
                    if std::mem::take(&mut is_public) {
                        outline.public_class.get_or_insert(name);
                    }
                }
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => _ = open.pop(),
                ["void", "main", "(", ..] => {
                    let class = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    let class = if class.is_empty() { "Main".to_owned() } else { class };
                    // Of several, the public class's is the one meant.
                    if outline.main_class.is_none() || Some(&*class) == outline.public_class {
                        outline.main_class = Some(class);
                    }
                }
                _ => {}
            }
        }
        outline
    }
}
