//! What one player knows of their own hand, and what follows from it.

use std::array;

use crate::{common::seed::Rng, games::dice::below};

/// The numbers 1 to 7 go by their index, 0 to 6.
pub const NUMBERS: usize = 7;
/// Tiles, counted by number.
pub type Counts = [u8; NUMBERS];
pub const FULL_SET: Counts = [1, 2, 3, 4, 5, 6, 7];
const LARGEST_HAND: usize = 7;

/// Pascal's triangle: `CHOOSE[n][k]`.
pub const CHOOSE: [[u32; NUMBERS + 1]; NUMBERS + 1] = {
    let mut table = [[0; NUMBERS + 1]; NUMBERS + 1];
    let mut n = 0;
    while n <= NUMBERS {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// A set of numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Numbers(u8);

impl Numbers {
    pub fn only(number: usize) -> Self {
        Self(1 << number)
    }

    #[inline]
    pub fn such_that(holds: impl Fn(usize) -> bool) -> Self {
        Self((0..NUMBERS).fold(0, |bits, number| bits | u8::from(holds(number)) << number))
    }

    #[inline]
    pub fn members(self) -> &'static [u8] {
        static LISTS: [(Counts, u8); 1 << NUMBERS] = {
            let mut lists = [([0; NUMBERS], 0); 1 << NUMBERS];
            let mut set = 0;
            while set < lists.len() {
                let (list, length) = &mut lists[set];
                let mut rest = set;
                while rest != 0 {
                    list[*length as usize] = rest.trailing_zeros() as u8;
                    *length += 1;
                    rest &= rest - 1;
                }
                set += 1;
            }
            lists
        };
        let (list, length) = &LISTS[usize::from(self.0)];
        &list[..usize::from(*length)]
    }

    #[inline]
    pub fn pick(self, rng: &mut Rng) -> usize {
        let members = self.members();
        members[below(members.len(), rng)].into()
    }
}

/// What is known of one number. After a miss the counts no longer matter, and are cleared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Clue {
    unseen_at_deal: u8,
    hits: u8,
    missed: bool,
}

/// All that a strategy may go by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Knowledge {
    clues: [Clue; NUMBERS],
    /// Follows from the clues, and is kept up to date because it is asked for so often.
    open: Numbers,
    tiles_left: u8,
    declarations: u8,
}

/// The chance of a hit on a number is its `hits` out of `total`. Whole numbers keep ties exact.
pub struct Odds {
    pub hits: [u32; NUMBERS],
    pub total: u32,
}

/// The ways to hold 0, 1, 2 … more tiles.
type Ways = [u32; LARGEST_HAND + 1];

impl Knowledge {
    /// `unseen` counts the player's own hand and the face-down tiles together.
    #[inline]
    pub fn at_deal(unseen: Counts, hand_size: usize) -> Self {
        let clues = unseen.map(|unseen_at_deal| Clue { unseen_at_deal, hits: 0, missed: false });
        Self { clues, open: open_numbers(&clues), tiles_left: hand_size as u8, declarations: 0 }
    }

    #[inline]
    pub fn learn(&mut self, number: usize, hit: bool) {
        let clue = &mut self.clues[number];
        let kept = u8::from(hit);
        *clue =
            Clue { unseen_at_deal: clue.unseen_at_deal * kept, hits: (clue.hits + 1) * kept, missed: !hit };
        self.open.0 &= !(u8::from(clue.unseen_at_deal == clue.hits) << number);
        self.tiles_left -= kept;
        self.declarations += 1;
    }

    pub fn is_finished(&self) -> bool {
        self.tiles_left == 0
    }

    pub fn declarations(&self) -> usize {
        self.declarations.into()
    }

    pub fn has_missed(&self, number: usize) -> bool {
        self.clues[number].missed
    }

    /// The numbers that the hand may still hold: they have not missed, and a copy is out of sight.
    pub fn open(&self) -> Numbers {
        self.open
    }

    /// Bayes' rule over every starting hand that fits the hits and misses so far.
    ///
    /// A hand with h copies of a number of which u were unseen can be dealt in C(u, h) ways. Treating the
    /// rest of the hand as a fresh draw from the unseen tiles would overrate the numbers already hit.
    pub fn odds(&self) -> Odds {
        let left = usize::from(self.tiles_left);
        let ways = self.clues.map(|clue| {
            &CHOOSE[usize::from(clue.unseen_at_deal)][clue.hits.into()..=clue.unseen_at_deal.into()]
        });
        let with = |others: &Ways, own: &[u32]| -> Ways {
            let mut joint = Ways::default();
            for (extra, own_ways) in own.iter().enumerate() {
                (extra..=left).for_each(|tiles| joint[tiles] += own_ways * others[tiles - extra]);
            }
            joint
        };
        // `lower[n]` covers the numbers below n, and `higher[n]` those from n up.
        let mut lower: [Ways; NUMBERS + 1] = [array::from_fn(|tiles| u32::from(tiles == 0)); NUMBERS + 1];
        let mut higher = lower;
        for (up, down) in (0..NUMBERS).zip((0..NUMBERS).rev()) {
            lower[up + 1] = with(&lower[up], ways[up]);
            higher[down] = with(&higher[down + 1], ways[down]);
        }
        let total = lower[NUMBERS][left];
        let hits = array::from_fn(|number| {
            let elsewhere: u32 =
                (0..=left).map(|low| lower[number][low] * higher[number + 1][left - low]).sum();
            total - ways[number][0] * elsewhere
        });
        Odds { hits, total }
    }

    /// The same position for a player who never looked at the other tiles.
    pub fn without_looking(mut self) -> Self {
        for (clue, copies) in self.clues.iter_mut().zip(FULL_SET).filter(|(clue, _)| !clue.missed) {
            clue.unseen_at_deal = copies;
        }
        Self { open: open_numbers(&self.clues), ..self }
    }

    /// The same position for a player who weighs open numbers by their counts alone.
    pub fn without_names(mut self) -> Self {
        for clue in self.clues.iter_mut().filter(|clue| clue.unseen_at_deal == clue.hits) {
            *clue = Clue { unseen_at_deal: 0, hits: 0, missed: true };
        }
        self.clues.sort_unstable();
        Self { open: open_numbers(&self.clues), ..self }
    }
}

#[inline]
fn open_numbers(clues: &[Clue; NUMBERS]) -> Numbers {
    Numbers::such_that(|number| clues[number].unseen_at_deal > clues[number].hits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hit_lowers_the_odds_of_that_number_by_more_than_one_tile() {
        let mut knowledge = Knowledge::at_deal([0, 0, 1, 1, 1, 2, 3], 4);
        knowledge.learn(6, true);
        let Odds { hits, total } = knowledge.odds();
        assert_eq!((hits[6] * 13, hits[5] * 13, hits[0]), (total * 7, total * 10, 0));
    }

    #[test]
    fn misses_can_make_a_hit_certain() {
        let mut knowledge = Knowledge::at_deal([0, 0, 1, 1, 1, 2, 3], 4);
        knowledge.learn(6, false);
        let Odds { hits, total } = knowledge.odds();
        assert_eq!((hits[6], hits[5], hits[4] * 5), (0, total, total * 4));
    }
}
