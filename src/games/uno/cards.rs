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

    pub fn colour(self) -> usize {
        usize::from(self.0 >> 4)
    }

    pub fn face(self) -> u8 {
        self.0 & 15
    }

    pub fn is_wild(self) -> bool {
        self.face() >= WILD
    }

    pub fn points(self) -> usize {
        const BY_FACE: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20, 50, 50, 0];
        BY_FACE[usize::from(self.face())].into()
    }

    /// What the next card must match once this one is played; a wild takes the colour `named`.
    #[inline]
    pub fn showing(self, named: usize) -> Self {
        std::hint::select_unpredictable(self.is_wild(), Self::new(named, self.face()), self)
    }

    fn bit(self) -> u64 {
        1 << self.0
    }

    fn lowest_of(bits: u64) -> Self {
        Self(bits.trailing_zeros() as u8)
    }
}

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
        self.once ^= card.bit() & !self.twice;
        self.twice &= !card.bit();
    }

    pub fn is_empty(self) -> bool {
        self.once == 0
    }

    pub fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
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
    pub fn playable_on(self, top: Card) -> Self {
        static PLAYABLE: [u64; 64] = {
            let mut table = [0; 64];
            let mut top = 0;
            while top < table.len() {
                table[top] = FIRST_COLOUR << (top & !15) | NOUGHTS << (top & 15) | WILDS;
                top += 1;
            }
            table
        };
        self.within(PLAYABLE[usize::from(top.0 & 63)])
    }

    /// One of the cards, which must exist; a card held twice is twice as likely.
    #[inline(always)]
    pub fn pick(self, dice: &mut Dice) -> Card {
        // Nearly always there are a few cards, all different. A fixed number of steps then avoids loops
        // whose length the processor cannot guess, which would cost more than the rest of the turn.
        let mut rest = self.once;
        let tails: [u64; 5] = std::array::from_fn(|_| {
            let tail = rest;
            rest = without_lowest(rest);
            tail
        });
        if rest | self.twice != 0 {
            return self.nth(dice.below(self.len()));
        }
        let count = 1 + tails[1..].iter().filter(|&&tail| tail != 0).count();
        Card::lowest_of(tails[dice.below(count)])
    }

    #[inline(never)]
    fn nth(self, index: usize) -> Card {
        self.cards().nth(index).expect("the hand has that many cards")
    }

    fn within(self, bits: u64) -> Self {
        Self { once: self.once & bits, twice: self.twice & bits }
    }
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
    use super::*;
    use crate::{common::seed::stream, games::dice::assert_frequency};

    #[test]
    fn the_pack_is_the_official_one() {
        let copies = |face| PACK.iter().filter(|card| card.face() == face).count();
        assert!([0, WILD, WILD_DRAW_FOUR].into_iter().all(|face| copies(face) == 4));
        assert!((1..=DRAW_TWO).all(|face| copies(face) == 8));
        assert!((0..COLOURS).all(|colour| Hand::from_iter(PACK).of_colour(colour).len() == 25));
        assert_eq!(Hand::from_iter(PACK).cards().map(Card::points).sum::<usize>(), 1240);
    }

    #[test]
    fn a_card_plays_on_its_colour_or_face_and_a_wild_on_anything() {
        for (top, card) in PACK.into_iter().flat_map(|top| PACK.map(|card| (top, card))) {
            let allowed = card.is_wild() || card.colour() == top.colour() || card.face() == top.face();
            assert_eq!(Hand::from_iter([card]).playable_on(top).len(), usize::from(allowed));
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
}
