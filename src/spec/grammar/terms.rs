//! Arithmetic, by recursive descent.

use super::lexer::{self, Token};
use super::syntax::{Atom, Path, Term};
use crate::spec::expr::Op;

pub type Parsed<T> = Result<T, String>;

/// More digits after the point than this leave no room for any before it.
const MOST_DIGITS: u32 = 18;
/// `abs` doubles its argument, so a short line could otherwise make a vast tree.
const MOST_NODES: usize = 1000;

pub struct Parser {
    tokens: Vec<Token>,
    pub next: usize,
}

impl Parser {
    pub fn new(line: &str) -> Parsed<Parser> {
        Ok(Parser { tokens: lexer::tokens(line)?, next: 0 })
    }

    pub fn peek(&self, ahead: usize) -> Option<&Token> {
        self.tokens.get(self.next + ahead)
    }

    pub fn take(&mut self) -> Option<Token> {
        self.next += 1;
        self.tokens.get(self.next - 1).cloned()
    }

    /// Whether a sign or a word comes next.
    pub fn at(&self, text: &str) -> bool {
        match self.peek(0) {
            Some(Token::Sign(sign)) => *sign == text,
            Some(Token::Name(name)) => name.eq_ignore_ascii_case(text),
            _ => false,
        }
    }

    /// Takes the signs or words of `phrase`, all or none.
    pub fn accept(&mut self, phrase: &str) -> bool {
        let start = self.next;
        let matches = phrase.split(' ').all(|text| self.at(text) && self.take().is_some());
        if !matches {
            self.next = start;
        }
        matches
    }

    pub fn expect(&mut self, phrase: &str) -> Parsed<()> {
        if self.accept(phrase) { Ok(()) } else { self.expected(&format!("`{phrase}`")) }
    }

    pub fn expect_end(&self) -> Parsed<()> {
        if self.peek(0).is_none() { Ok(()) } else { self.expected("the end of the line") }
    }

    pub fn expected<T>(&self, wanted: &str) -> Parsed<T> {
        let found = match self.peek(0) {
            Some(Token::Name(text) | Token::Number(text)) => format!("`{text}`"),
            Some(Token::Sign(sign)) => format!("`{sign}`"),
            Some(Token::Quoted(text)) => format!("{text:?}"),
            None => "the end of the line".to_owned(),
        };
        Err(format!("expected {wanted}, found {found}"))
    }

    pub fn term(&mut self) -> Parsed<Term> {
        self.series(&[("+", Op::Add), ("-", Op::Subtract)], Parser::product)
    }

    fn product(&mut self) -> Parsed<Term> {
        self.series(&[("*", Op::Multiply), ("/", Op::Divide), ("%", Op::Remainder)], Parser::signed)
    }

    /// Operands of one precedence, grouped from the left.
    fn series(
        &mut self,
        ops: &[(&str, Op)],
        operand: fn(&mut Parser) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let mut left = operand(self)?;
        while let Some(&(_, op)) = ops.iter().find(|(sign, _)| self.accept(sign)) {
            let right = operand(self)?;
            if matches!(op, Op::Divide | Op::Remainder) && right.as_number() == Some(0) {
                return Err("this divides by zero".to_owned());
            }
            left = left.with(op, right);
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed<Term> {
        if self.accept("-") {
            return Ok(negated(self.signed()?));
        }
        self.accept("+");
        let base = self.primary()?;
        if !self.accept("^") {
            return Ok(base);
        }
        match (base, self.signed()?) {
            (Term::Number(10), Term::Number(exponent @ -18..0)) => decimal(1, -exponent as u32),
            (base, exponent) => Ok(base.with(Op::Power, exponent)),
        }
    }

    fn primary(&mut self) -> Parsed<Term> {
        if self.accept("(") {
            let inner = self.term()?;
            return self.expect(")").map(|()| inner);
        }
        match self.peek(0).cloned() {
            Some(Token::Number(text)) => {
                self.take();
                number(&text)
            }
            Some(Token::Quoted(text)) => {
                self.take();
                Ok(Term::Leaf(Atom::Quoted(text)))
            }
            Some(Token::Name(name)) if self.peek(1) == Some(&Token::Sign("(")) => {
                self.next += 2;
                let call = self.call(&name)?;
                self.expect(")").map(|()| call)
            }
            _ => Ok(Term::Leaf(Atom::Path(self.path()?))),
        }
    }

    fn path(&mut self) -> Parsed<Path> {
        let Some(Token::Name(name)) = self.peek(0) else {
            return self.expected("a number or a name");
        };
        let mut path = Path::bare(name);
        self.take();
        while self.accept("[") {
            path = path.at(self.term()?);
            self.expect("]")?;
        }
        Ok(path)
    }

    /// What stands between a function's brackets.
    fn call(&mut self, function: &str) -> Parsed<Term> {
        Ok(match function {
            "min" => self.extreme(Op::Min)?,
            "max" => self.extreme(Op::Max)?,
            "abs" => match self.term()? {
                term if term.nodes().count() > MOST_NODES => {
                    return Err("the line is too long".into());
                }
                term => term.clone().with(Op::Max, negated(term)),
            },
            "len" => Term::Leaf(Atom::Length(self.path()?)),
            "sum" => Term::Leaf(Atom::Sum(Box::new(self.term()?))),
            "count" => {
                let counted = self.path()?;
                self.expect(",")?;
                Term::Leaf(Atom::Count(counted, Box::new(self.term()?)))
            }
            _ => {
                let known = "min, max, abs, len, sum and count";
                return Err(format!("there is no function `{function}`, only {known}"));
            }
        })
    }

    fn extreme(&mut self, op: Op) -> Parsed<Term> {
        let mut extreme = self.term()?;
        self.expect(",")?;
        loop {
            extreme = extreme.with(op, self.term()?);
            if !self.accept(",") {
                return Ok(extreme);
            }
        }
    }
}

fn negated(term: Term) -> Term {
    match term {
        Term::Leaf(Atom::Decimal { units, digits }) => {
            Term::Leaf(Atom::Decimal { units: -units, digits })
        }
        term => Term::Number(0).with(Op::Subtract, term),
    }
}

/// `2e5` and `2.5e5` are integers. `1.0` is a decimal with one digit.
fn number(text: &str) -> Parsed<Term> {
    let too_large = || format!("{text} does not fit in 64 bits");
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let units: u64 = format!("{whole}{fraction}").parse().map_err(|_| too_large())?;
    let exponent: i16 = exponent.parse().map_err(|_| too_large())?;
    match i128::from(exponent) - fraction.len() as i128 {
        shift @ 0.. => {
            Ok(Term::Number(Op::Multiply.apply(units.into(), Op::Power.apply(10, shift))))
        }
        shift => decimal(units.into(), -shift as u32),
    }
}

fn decimal(units: i128, digits: u32) -> Parsed<Term> {
    if digits > MOST_DIGITS {
        return Err(format!("a decimal has at most {MOST_DIGITS} digits after the point"));
    }
    Ok(Term::Leaf(Atom::Decimal { units, digits }))
}
