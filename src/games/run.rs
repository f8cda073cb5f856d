//! Plays many games on all cores, with the same result on any number of them.

use rayon::prelude::*;

use crate::common::{
    messages::*,
    progress::{Progress, Task},
    seed::{Rng, stream},
};

/// What is kept of many games. It holds whole numbers only, so the order of merging cannot matter.
pub trait Tally: Clone + Send + Sync {
    fn merge(&mut self, other: Self);
}

impl Tally for u64 {
    fn merge(&mut self, other: Self) {
        *self += other;
    }
}

impl<T: Tally> Tally for Vec<T> {
    fn merge(&mut self, other: Self) {
        let mut other = other.into_iter();
        self.iter_mut().zip(&mut other).for_each(|(mine, theirs)| mine.merge(theirs));
        self.extend(other);
    }
}

/// How many games to play, and from which seed.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    games: usize,
    seed: u64,
}

impl Run {
    /// `plural` is what the game calls the things counted: "games" or "matches".
    pub fn new(games: usize, plural: &'static str, seed: u64) -> Result<Self> {
        if games == 0 {
            bail!("nothing-to-measure", counted = Text::Case(plural));
        }
        Ok(Self { games, seed })
    }

    pub fn games(self) -> usize {
        self.games
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    /// The shortest run, no shorter than this, whose games are a multiple of `step`.
    pub(super) fn rounded_up_to(self, step: usize) -> Self {
        Self { games: self.games.div_ceil(step).saturating_mul(step), ..self }
    }

    /// Calls `play` once a game, with the game's number. Each `batch` of games has its own random stream,
    /// named after `task`, and is one step of progress.
    pub(super) fn tally<T: Tally>(
        self,
        task: &str,
        batch: usize,
        progress: &dyn Progress,
        empty: T,
        play: impl Fn(&mut T, usize, &mut Rng) + Sync,
    ) -> Result<T> {
        let batches = self.games.div_ceil(batch);
        let steps = Task::start(progress, task, batches);
        let play_batch = |index: usize| {
            let mut rng = stream(self.seed, task, index as u64);
            let mut tally = empty.clone();
            for game in (index * batch..self.games).take(batch) {
                play(&mut tally, game, &mut rng);
            }
            tally
        };
        (0..batches).into_par_iter().map(|index| steps.step(|| play_batch(index))).try_reduce(
            || empty.clone(),
            |mut sum, part| {
                sum.merge(part);
                Ok(sum)
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_is_played_once_whatever_the_batch() {
        for games in [1, 63, 64, 65, 1000] {
            let run = Run::new(games, "games", 1).unwrap();
            let played = run.tally("count", 64, &(), vec![0; games], |played, game, _| played[game] += 1);
            assert_eq!(played.unwrap(), vec![1; games]);
        }
    }

    #[test]
    fn lists_of_unequal_length_merge() {
        for (mut sum, part) in [(vec![1, 2], vec![10, 20, 30]), (vec![10, 20, 30], vec![1, 2])] {
            sum.merge(part);
            assert_eq!(sum, [11, 22, 30]);
        }
    }
}
