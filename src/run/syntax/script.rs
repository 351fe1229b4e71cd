//! A source with no `main`, whose top level runs.

use std::collections::HashSet;

use super::tree::Span;

#[derive(Default)]
pub struct Script<'a> {
    /// The statements that run when the file does.
    pub top_level: Vec<Span<'a>>,
    /// What runs only when its name is used. A class's methods are listed under the class's name.
    pub definitions: Vec<(&'a str, Span<'a>)>,
}

impl<'a> Script<'a> {
    /// The top level, and each definition that it leads to.
    pub fn running_code(&self) -> Vec<Span<'a>> {
        let (mut reached, mut named) = (self.top_level.clone(), HashSet::new());
        let mut next = 0;
        while let Some(&code) = reached.get(next) {
            for token in code.tokens().filter(|token| named.insert(token.text)) {
                let namesakes = self.definitions.iter().filter(|(name, _)| *name == token.text);
                reached.extend(namesakes.map(|&(_, definition)| definition));
            }
            next += 1;
        }
        reached
    }

    /// Whether the top level does more than prepare: it has one of these `signs`, such as `print`,
    /// or calls a function for its effect.
    pub fn acts(&self, signs: &[&str]) -> bool {
        self.top_level.iter().any(|statement| statement.has_any(signs) || self.is_call(*statement))
    }

    fn is_call(&self, statement: Span) -> bool {
        let is_own = |word: &&str| self.definitions.iter().any(|(name, _)| name == word);
        let words = statement.level().words;
        // With nothing of its own to call, a script exists to run what it imports.
        let calls = words.contains(&"(")
            && (self.definitions.is_empty() || statement.words().iter().any(is_own));
        calls && !words.contains(&"=")
    }
}
