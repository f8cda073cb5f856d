//! Small uniform choices, which are most of what a simulator does.

use rand::Rng as _;

use crate::common::seed::Rng;

/// One random word, read as a fraction and spent on a few choices.
///
/// Unlike `random_range` this never branches. The bias is the product of the bounds over 2^64, so keep that
/// product under 2^40.
pub struct Dice(u64);

impl Dice {
    #[inline]
    pub fn roll(rng: &mut Rng) -> Self {
        Self(rng.next_u64())
    }

    /// A number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.0) * bound as u128;
        self.0 = scaled as u64;
        (scaled >> 64) as usize
    }
}

/// A number in `0..bound`.
#[inline]
pub fn below(bound: usize, rng: &mut Rng) -> usize {
    Dice::roll(rng).below(bound)
}

/// Fails unless `count` of `trials` is within four standard errors of `chance`.
#[cfg(test)]
#[track_caller]
pub fn assert_frequency(count: usize, trials: usize, chance: f64) {
    let share = count as f64 / trials as f64;
    let allowed = 4.0 * (chance * (1.0 - chance) / trials as f64).sqrt();
    assert!((share - chance).abs() <= allowed, "{share} is not within {allowed} of {chance}");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::seed::stream;

    #[test]
    fn choices_from_one_roll_are_uniform_and_independent() {
        let mut rng = stream(1, "dice", 0);
        let mut counts = [[0; 4]; 6];
        for _ in 0..48_000 {
            let mut dice = Dice::roll(&mut rng);
            counts[dice.below(6)][dice.below(4)] += 1;
        }
        counts.as_flattened().iter().for_each(|&count| assert_frequency(count, 48_000, 1.0 / 24.0));
    }
}
