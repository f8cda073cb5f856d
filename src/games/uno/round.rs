//! One round, from the deal to the first empty hand.

use std::hint::select_unpredictable;

use super::{
    MOST_PLAYERS, Rules,
    cards::{COLOURS, Card, DRAW_TWO, Hand, REVERSE, SKIP, WILD, WILD_DRAW_FOUR},
    stock::Stock,
    strategy::{Strategy, View},
};
use crate::{common::seed::Rng, games::dice::Dice};

const HAND_SIZE: usize = 7;

pub struct Round<'a, S> {
    seats: &'a [S],
    rules: Rules,
    hands: [Hand; MOST_PLAYERS],
    stock: Stock,
    /// The card to match, in the colour named if it is wild.
    top: Card,
    /// Whose turn it is.
    seat: usize,
    /// How many seats clockwise the next player sits: 1, or all but 1.
    stride: usize,
}

pub struct RoundEnd {
    pub winner: usize,
    pub points: usize,
    /// Turns lost to a Skip or a draw card are not counted.
    pub turns: u64,
}

impl<'a, S: Strategy> Round<'a, S> {
    pub fn play(seats: &'a [S], rules: Rules, leader: usize, rng: &mut Rng) -> RoundEnd {
        let mut round = Self::deal(seats, rules, leader, rng);
        let mut turns = 0;
        loop {
            turns += 1;
            if let Some(winner) = round.take_turn(rng) {
                let held = round.hands[..seats.len()].iter().flat_map(|hand| hand.cards());
                return RoundEnd { winner, points: held.map(Card::points).sum(), turns };
            }
        }
    }

    #[inline(always)]
    fn deal(seats: &'a [S], rules: Rules, leader: usize, rng: &mut Rng) -> Self {
        let mut stock = Stock::full();
        let mut hands = [Hand::default(); MOST_PLAYERS];
        for hand in &mut hands[..seats.len()] {
            *hand = (0..HAND_SIZE).map(|_| stock.deal(&mut Dice::roll(rng))).collect();
        }
        let top = loop {
            let mut dice = Dice::roll(rng);
            let card = stock.deal(&mut dice);
            stock.discard(card);
            if card.face() != WILD_DRAW_FOUR {
                break card.showing(dice.below(COLOURS));
            }
        };
        let mut round = Self { seats, rules, hands, stock, top, seat: leader, stride: 1 };
        if rules.flip_effect {
            round.apply_starting_card(rng);
        }
        round
    }

    #[inline(always)]
    fn apply_starting_card(&mut self, rng: &mut Rng) {
        match self.top.face() {
            SKIP => {}
            REVERSE => self.stride = self.seats.len() - 1,
            DRAW_TWO => self.draw_penalty(2, rng),
            _ => return,
        }
        self.seat = self.next_seat();
    }

    /// Gives the winner if this turn ends the round.
    #[inline(always)]
    fn take_turn(&mut self, rng: &mut Rng) -> Option<usize> {
        let seat = self.seat;
        let mut playable = self.hands[seat].playable_on(self.top);
        if playable.is_empty() {
            self.draw(&mut Dice::roll(rng));
            playable = self.hands[seat].playable_on(self.top);
            if !self.rules.play_drawn || playable.is_empty() {
                self.seat = self.next_seat();
                return None;
            }
        }
        let choice = self.seats[seat].choose(View { hand: self.hands[seat], playable }, Dice::roll(rng));
        debug_assert!(playable.cards().any(|card| card == choice.card), "a strategy broke the rules");
        self.hands[seat].remove(choice.card);
        self.stock.discard(choice.card);
        self.top = choice.card.showing(choice.colour);
        self.pass_turn_after(choice.card.face(), rng);
        self.hands[seat].is_empty().then_some(seat)
    }

    #[inline(always)]
    fn pass_turn_after(&mut self, face: u8, rng: &mut Rng) {
        let players = self.seats.len();
        self.stride = select_unpredictable(face == REVERSE, players - self.stride, self.stride);
        self.seat = self.next_seat();
        if face >= DRAW_TWO && face != WILD {
            self.draw_penalty(if face == DRAW_TWO { 2 } else { 4 }, rng);
            self.seat = self.next_seat();
        } else {
            // Between two players a Reverse acts as a Skip, as the official rules have it.
            let skips = (face == SKIP) | ((face == REVERSE) & (players == 2));
            self.seat = select_unpredictable(skips, self.next_seat(), self.seat);
        }
    }

    #[inline(always)]
    fn draw_penalty(&mut self, cards: usize, rng: &mut Rng) {
        let mut dice = Dice::roll(rng);
        (0..cards).for_each(|_| self.draw(&mut dice));
    }

    #[inline(always)]
    fn draw(&mut self, dice: &mut Dice) {
        if let Some(card) = self.stock.draw(dice) {
            self.hands[self.seat].add(card);
        }
    }

    #[inline(always)]
    fn next_seat(&self) -> usize {
        let seat = self.seat + self.stride;
        seat.min(seat.wrapping_sub(self.seats.len()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{
        common::seed::stream,
        games::uno::{Leader, Style, cards::PACK},
    };

    const RULES: Rules = Rules { leader: Leader::Fixed, play_drawn: false, flip_effect: false, target: 500 };

    /// Whose turn it is after the first seat plays its last card, and how many cards the second seat holds.
    fn after_playing(face: u8, players: usize) -> (usize, usize) {
        let (seats, rng) = (vec![Style::Random; players], &mut stream(1, "test", 0));
        let mut round = Round::deal(&seats, RULES, 0, rng);
        round.top = Card::new(0, 1);
        round.hands[0] = Hand::from_iter([Card::new(0, face)]);
        assert_eq!(round.take_turn(rng), Some(0));
        (round.seat, round.hands[1].len())
    }

    #[test]
    fn each_card_has_its_effect() {
        let effects = [5, SKIP, REVERSE, DRAW_TWO, WILD, WILD_DRAW_FOUR].map(|face| after_playing(face, 4));
        assert_eq!(effects, [(1, 7), (2, 7), (3, 7), (2, 9), (1, 7), (2, 11)]);
        assert_eq!(after_playing(REVERSE, 2), (0, 7));
    }

    #[test]
    fn a_starting_card_can_act_on_the_leader() {
        let opening = |face| {
            let rng = &mut stream(1, "test", 0);
            let mut round = Round::deal(&[Style::Random; 4], RULES, 0, rng);
            round.top = Card::new(0, face);
            round.apply_starting_card(rng);
            (round.seat, round.next_seat(), round.hands[0].len())
        };
        assert_eq!([5, SKIP, REVERSE, DRAW_TWO].map(opening), [(0, 1, 7), (1, 2, 7), (3, 2, 7), (1, 2, 9)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn all_108_cards_are_there_at_every_turn(
            seed: u64,
            seats in prop::collection::vec(prop::sample::select(vec![Style::Random, Style::Sensible]), 2..=10),
            play_drawn: bool,
            flip_effect: bool,
        ) {
            let rng = &mut stream(seed, "test", 0);
            let mut round = Round::deal(&seats, Rules { play_drawn, flip_effect, ..RULES }, 0, rng);
            let mut pack = PACK;
            pack.sort_unstable();
            let mut winner = None;
            while winner.is_none() {
                winner = round.take_turn(rng);
                let mut cards: Vec<_> =
                    round.hands.iter().flat_map(|hand| hand.cards()).chain(round.stock.cards()).collect();
                cards.sort_unstable();
                prop_assert_eq!(cards, pack);
            }
        }
    }
}
