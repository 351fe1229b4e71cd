//! Which of a script's definitions can run.

use std::collections::HashSet;

use super::tree::Span;

/// `top_level`, and each definition that it leads to by name.
pub fn reachable<'a>(top_level: &[Span<'a>], definitions: &[(&str, Span<'a>)]) -> Vec<Span<'a>> {
    let (mut reached, mut named) = (top_level.to_vec(), HashSet::new());
    let mut next = 0;
    while let Some(&code) = reached.get(next) {
        for token in code.tokens().filter(|token| named.insert(token.text)) {
            let namesakes = definitions.iter().filter(|(name, _)| *name == token.text);
            reached.extend(namesakes.map(|&(_, definition)| definition));
        }
        next += 1;
    }
    reached
}
