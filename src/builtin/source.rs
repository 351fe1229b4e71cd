//! A built-in problem's named kinds, as the inputs of a search.

use anyhow::Result;

use super::{Problem, Style, generate, write};
use crate::model::{Generated, Request, Rng, Source};

impl<Worker> Source<Worker> for &'static Problem {
    fn largest_size(&self) -> usize {
        self.shape.size.1
    }

    fn generate(&self, _: &mut Worker, request: Request) -> Result<Option<Generated>> {
        let (kinds, (least, most)) = (generate::kinds(self), self.shape.size);
        let (size, seed) = (request.scale.size.clamp(least, most), request.seed >> 40);
        let (kind, size) = match kinds[request.turn % kinds.len()] {
            // This kind is large by its number of cases, so it takes only the turns of large
            // inputs.
            generate::MANY if size == most => {
                (generate::MANY.0, Rng::new(seed).between(least, 200.min(most)))
            }
            generate::MANY => (generate::SEVERAL.0, size),
            (kind, _) => (kind, size),
        };
        Ok(Some(Generated {
            bytes: write::input(
                &self.shape,
                &generate::cases(self, kind, size, seed)?,
                Style::Plain,
            ),
            size: Some(size),
            recipe: Some(format!(
                "hopjudge gen {} --kind {kind} --size {size} --seed {seed}",
                self.slug
            )),
            ..Generated::default()
        }))
    }
}
