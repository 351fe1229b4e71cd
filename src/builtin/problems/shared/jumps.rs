//! Arrays in which each index may jump forward by at most its value.

use super::explain;
use crate::algo::Reach;
use crate::builtin::{Answer, Arcs, Instance, OnePass, Style};
use crate::model::{Explanation, Rng, wording};

/// Finds the fewest jumps in one pass, and answers with what `conclude` makes of that.
pub struct Jumper {
    reach: Reach,
    conclude: fn(Option<usize>) -> Answer,
}

impl Jumper {
    pub fn start(conclude: fn(Option<usize>) -> Answer) -> Box<dyn OnePass> {
        Box::new(Jumper { reach: Reach::default(), conclude })
    }
}

impl OnePass for Jumper {
    fn feed(&mut self, nums: &[i32]) {
        self.reach.feed(nums);
    }

    fn answer(&self) -> Answer {
        (self.conclude)(self.reach.fewest_jumps())
    }
}

pub fn arcs(instance: &Instance) -> Arcs<'_> {
    let landings =
        move |from: usize| from + 1..instance.n.min(from + instance.items[from] as usize + 1);
    Box::new((0..instance.n).flat_map(move |from| landings(from).map(move |to| (from, to))))
}

/// A route of the fewest jumps: each goes to the index from which the next gets farthest.
pub fn explain(instance: &Instance, _: Style) -> Explanation {
    let reach = |index: usize| index + instance.items[index] as usize;
    let last = instance.n - 1;
    let (mut route, mut at, mut examined) = (vec![0], 0, 0);
    while reach(at) < last {
        let farthest = reach(at);
        match (examined + 1..=farthest).max_by_key(|&index| reach(index)) {
            Some(best) if reach(best) > farthest => (at, examined) = (best, farthest),
            _ => {
                let reason = format!(
                    "No jump gets past index {farthest}, which holds 0. The last index is {last}."
                );
                return explain::no_route(instance, "nums", |index| index <= farthest, reason);
            }
        }
        route.push(at as u32);
    }
    route.extend((last > 0).then_some(last as u32));
    let reason = format!(
        "The last index is reached in {}, and no fewer will do.",
        wording::counted(route.len() - 1, "jump")
    );
    explain::route(instance, "nums", route, reason)
}

/// Values up to a random cap, which is mostly small.
pub fn random(rng: &mut Rng, n: usize, longest: usize) -> Instance {
    let cap = rng.scale(2, longest.min(n)) as i32;
    Instance::list((0..n).map(|_| rng.value(0, cap)))
}

/// Raises each 0 that would stop every jump.
pub fn made_winnable(mut instance: Instance) -> Instance {
    let mut farthest = 0;
    for (index, jump) in (0..).zip(&mut instance.items[..instance.n - 1]) {
        *jump = (*jump).max(i32::from(farthest == index));
        farthest = farthest.max(index + *jump);
    }
    instance
}

/// One chain of stones leads to the end. Full jumps overshoot them, into decoys that lead nowhere
/// new.
pub fn stones(rng: &mut Rng, n: usize, longest: usize) -> Instance {
    let stride = rng.scale(2, longest.min(n) / 2);
    let mut items = vec![0; n];
    let (mut stone, mut farthest) = (0, 0);
    while farthest < n - 1 {
        let reach = (farthest + rng.between(1, stride)).min(stone + longest);
        let next = rng.between(farthest + 1, reach.min(n - 1));
        items[stone] = (reach - stone) as i32;
        for (decoy, jump) in items.iter_mut().enumerate().take(reach + 1).skip(farthest + 1) {
            *jump = rng.value(0, (reach - decoy) as i32);
        }
        (stone, farthest) = (next, reach);
    }
    Instance::list(items)
}

/// Runs of `longest, …, 2, 1`, in which every index reaches the same place.
pub fn countdowns(n: usize, longest: usize) -> Instance {
    Instance::list((0..n).map(|index| (longest - index % longest) as i32))
}

/// No jump passes the last index, so the last one lands on it exactly, as do several others.
pub fn exact(rng: &mut Rng, n: usize, longest: usize) -> Instance {
    let mut instance = made_winnable(random(rng, n, longest));
    (0..).zip(instance.items.iter_mut().rev()).for_each(|(room, jump)| *jump = room.min(*jump));
    instance
}

/// Only the longest jumps there are get anywhere. All shorter ones end in a maze with no way out.
pub fn leaps(rng: &mut Rng, n: usize, longest: usize) -> Instance {
    let leap = longest.min(rng.between(n * 3 / 4, n - 1)).max(1);
    let jump =
        |index: usize| if index.is_multiple_of(leap) { leap } else { leap - 1 - index % leap };
    Instance::list((0..n).map(|index| jump(index) as i32))
}
