//! Cards and hands. A hand is a pair of bit sets, so finding its playable cards takes no search.

use std::iter;

use crate::games::dice::Dice;

pub const COLOURS: usize = 4;
pub const PACK_SIZE: usize = 108;

// The faces below `SKIP` are the numbers.
pub const SKIP: u8 = 10;
pub const REVERSE: u8 = 11;
pub const DRAW_TWO: u8 = 12;
pub const WILD: u8 = 13;
pub const WILD_DRAW_FOUR: u8 = 14;

/// Sixteen times the colour, plus the face: the card's bit in a [`Hand`].
///
/// One wild of each kind is filed under each colour, which means nothing until it is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

/// The bits of the first colour's cards, without its wilds.
const FIRST_COLOUR: u64 = (1 << WILD) - 1;
/// The bits of the four noughts.
const NOUGHTS: u64 = 0x0001_0001_0001_0001;
const WILDS: u64 = NOUGHTS << WILD | NOUGHTS << WILD_DRAW_FOUR;

pub const PACK: [Card; PACK_SIZE] = {
    let mut pack = [Card(0); PACK_SIZE];
    let mut place = 0;
    while place < PACK_SIZE {
        // A colour's 27 cards: every face once, then 1 to Draw Two again.
        let nth = (place / COLOURS) as u8;
        pack[place] =
            Card::new(place % COLOURS, if nth <= WILD_DRAW_FOUR { nth } else { nth - WILD_DRAW_FOUR });
        place += 1;
    }
    pack
};

impl Card {
    pub const fn new(colour: usize, face: u8) -> Self {
        Self((colour as u8) << 4 | face)
    }

    pub const fn colour(self) -> usize {
        (self.0 >> 4) as usize
    }

    pub const fn face(self) -> u8 {
        self.0 & 15
    }

    pub const fn is_wild(self) -> bool {
        self.face() >= WILD
    }

    pub const fn points(self) -> usize {
        const BY_FACE: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20, 50, 50, 0];
        BY_FACE[self.face() as usize] as usize
    }

    /// What may be played on this card; a wild takes the colour `named`.
    #[inline]
    pub fn followers(self, named: usize) -> Followers {
        static BY_CARD: [[Followers; COLOURS]; 64] = {
            let mut table = [[Followers(0); COLOURS]; 64];
            let mut place = 0;
            while place < table.len() * COLOURS {
                let (card, named) = (Card((place / COLOURS) as u8), place % COLOURS);
                let colour = if card.is_wild() { named } else { card.colour() };
                table[card.0 as usize][named] =
                    Followers(FIRST_COLOUR << (16 * colour) | NOUGHTS << card.face() | WILDS);
                place += 1;
            }
            table
        };
        BY_CARD[usize::from(self.0 & 63)][named % COLOURS]
    }

    fn bit(self) -> u64 {
        1 << self.0
    }

    fn lowest_of(bits: u64) -> Self {
        Self(bits.trailing_zeros() as u8)
    }
}

/// The cards that may be played next.
#[derive(Debug, Clone, Copy)]
pub struct Followers(u64);

/// Cards held at least once, and those held twice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Hand {
    once: u64,
    twice: u64,
}

impl Hand {
    #[inline]
    pub fn add(&mut self, card: Card) {
        self.twice |= self.once & card.bit();
        self.once |= card.bit();
    }

    #[inline]
    pub fn remove(&mut self, card: Card) {
        let spare = self.twice & card.bit();
        self.twice ^= spare;
        self.once ^= card.bit() ^ spare;
    }

    pub fn is_empty(self) -> bool {
        self.once == 0
    }

    pub fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    /// Adds up eight faces at a look, since a loop over the cards would end when the processor least expects.
    #[inline]
    pub fn points(self) -> usize {
        static LOW_AND_HIGH_FACES: [[u8; 256]; 2] = [points_by_byte(0), points_by_byte(8)];
        let bytes = [self.once.to_le_bytes(), self.twice.to_le_bytes()];
        let points = |(place, &byte): (usize, &u8)| LOW_AND_HIGH_FACES[place % 2][usize::from(byte)];
        bytes.as_flattened().iter().enumerate().map(points).map(usize::from).sum()
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        let each = |mut bits: u64| {
            iter::from_fn(move || {
                let card = (bits != 0).then(|| Card::lowest_of(bits));
                bits = without_lowest(bits);
                card
            })
        };
        each(self.once).chain(each(self.twice))
    }

    /// The cards of a colour, without the wilds.
    pub fn of_colour(self, colour: usize) -> Self {
        self.within(FIRST_COLOUR << (16 * colour))
    }

    #[inline]
    pub fn playable(self, followers: Followers) -> Self {
        self.within(followers.0)
    }

    /// One of the cards, which must exist; a card held twice is twice as likely.
    #[inline(always)]
    pub fn pick(self, dice: &mut Dice) -> Card {
        let index = dice.below(self.len());
        // Nearly always it is among the first few. A fixed number of steps then avoids a loop whose length the
        // processor cannot guess, which would cost more than the rest of the turn.
        let mut rest = self.once;
        let tails: [u64; 4] = std::array::from_fn(|_| {
            let tail = rest;
            rest = without_lowest(rest);
            tail
        });
        match tails.get(index) {
            Some(&tail) if tail != 0 => Card::lowest_of(tail),
            _ => self.nth(index),
        }
    }

    #[cold]
    #[inline(never)]
    fn nth(self, index: usize) -> Card {
        self.cards().nth(index).expect("the hand has that many cards")
    }

    fn within(self, bits: u64) -> Self {
        Self { once: self.once & bits, twice: self.twice & bits }
    }
}

/// The points of each set of the eight faces from `first_face` up.
const fn points_by_byte(first_face: u8) -> [u8; 256] {
    let mut table = [0; 256];
    let mut set = 1;
    while set < table.len() {
        let lowest = Card(first_face + set.trailing_zeros() as u8);
        table[set] = table[set & (set - 1)] + lowest.points() as u8;
        set += 1;
    }
    table
}

fn without_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::default();
        cards.into_iter().for_each(|card| hand.add(card));
        hand
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};

    use super::*;
    use crate::{common::seed::stream, games::dice::assert_frequency};

    #[test]
    fn the_pack_is_the_official_one() {
        let copies = |face| PACK.iter().filter(|card| card.face() == face).count();
        assert!([0, WILD, WILD_DRAW_FOUR].into_iter().all(|face| copies(face) == 4));
        assert!((1..=DRAW_TWO).all(|face| copies(face) == 8));
        assert!((0..COLOURS).all(|colour| Hand::from_iter(PACK).of_colour(colour).len() == 25));
        assert_eq!(Hand::from_iter(PACK).points(), 1240);
    }

    #[test]
    fn a_card_plays_on_its_colour_or_face_and_a_wild_on_anything() {
        for (top, card) in PACK.into_iter().flat_map(|top| PACK.map(|card| (top, card))) {
            for named in 0..COLOURS {
                let active = if top.is_wild() { named } else { top.colour() };
                let allowed = card.is_wild() || card.colour() == active || card.face() == top.face();
                assert_eq!(
                    Hand::from_iter([card]).playable(top.followers(named)).len(),
                    usize::from(allowed)
                );
            }
        }
    }

    #[test]
    fn every_physical_card_is_as_likely_to_be_picked() {
        let mut rng = stream(1, "test", 0);
        for faces in [&[1][..], &[1, 2, 3], &[1, 2, 3, 4, 5], &[1, 2, 3, 4, 5, 6], &[1, 2, 2]] {
            let hand: Hand = faces.iter().map(|&face| Card::new(3, face)).collect();
            let picks: Vec<_> = (0..6000).map(|_| hand.pick(&mut Dice::roll(&mut rng)).face()).collect();
            for face in faces {
                let among = |list: &[u8]| list.iter().filter(|&other| other == face).count();
                assert_frequency(among(&picks), picks.len(), among(faces) as f64 / faces.len() as f64);
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_hand_is_worth_the_sum_of_its_cards(cards in subsequence(PACK.to_vec(), 0..=PACK_SIZE)) {
            let hand: Hand = cards.iter().copied().collect();
            prop_assert_eq!(hand.points(), cards.into_iter().map(Card::points).sum::<usize>());
        }
    }
}
