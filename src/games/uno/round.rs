//! One round, from the deal to the first empty hand.
//!
//! This is the simulator's inner loop. It is inlined into one function, so that the state stays in registers.

use fearless_simd::{Level, dispatch};

use super::{
    Rules,
    cards::{COLOURS, Card, DRAW_TWO, Followers, Hand, REVERSE, SKIP, WILD_DRAW_FOUR},
    order::{Order, SEAT_SLOTS, Turn},
    stock::Stock,
    strategy::{Strategy, View},
};
use crate::{common::seed::Rng, games::dice::Dice};

/// Runs rounds for one table.
pub struct Dealer<'a, S> {
    pub seats: &'a [S],
    pub order: Order,
    pub rules: Rules,
}

pub struct RoundEnd {
    pub winner: usize,
    pub points: usize,
    /// Turns lost to a Skip or a draw card are not counted.
    pub turns: u64,
}

/// Where every card is.
struct Cards {
    hands: [Hand; SEAT_SLOTS],
    stock: Stock,
}

struct State {
    turn: Turn,
    followers: Followers,
}

impl Cards {
    fn new() -> Self {
        Self { hands: Default::default(), stock: Stock::full() }
    }

    #[inline(always)]
    fn draw(&mut self, seat: usize, count: usize, dice: &mut Dice) {
        for _ in 0..count {
            if let Some(card) = self.stock.draw(dice) {
                self.hands[seat].add(card);
            }
        }
    }
}

impl<S: Strategy> Dealer<'_, S> {
    /// Uses the processor's instructions for counting and clearing bits if it has them. The result is the same.
    pub fn play_round(&self, leader: usize, rng: &mut Rng) -> RoundEnd {
        dispatch!(Level::new(), _ => self.play_out(leader, rng))
    }

    #[inline(always)]
    fn play_out(&self, leader: usize, shared_rng: &mut Rng) -> RoundEnd {
        let mut rng = shared_rng.clone();
        let mut cards = Cards::new();
        let mut state = self.deal(&mut cards, leader, &mut rng);
        let mut turns = 0;
        let winner = loop {
            turns += 1;
            if let Some(winner) = self.take_turn(&mut cards, &mut state, Dice::roll(&mut rng)) {
                break winner;
            }
        };
        *shared_rng = rng;
        let points = cards.hands[..self.seats.len()].iter().map(|hand| hand.points()).sum();
        RoundEnd { winner, points, turns }
    }

    #[inline(always)]
    fn deal(&self, cards: &mut Cards, leader: usize, rng: &mut Rng) -> State {
        for place in &mut cards.hands[..self.seats.len()] {
            // Seven cards are more than one roll can choose.
            let mut hand = Hand::default();
            cards.stock.deal::<4>(&mut hand, Dice::roll(rng));
            cards.stock.deal::<3>(&mut hand, Dice::roll(rng));
            *place = hand;
        }
        let (top, named) = loop {
            let mut dice = Dice::roll(rng);
            let card = cards.stock.take(&mut dice);
            cards.stock.discard(card);
            if card.face() != WILD_DRAW_FOUR {
                break (card, dice.below(COLOURS));
            }
        };
        let lead = Turn::clockwise_from(leader);
        let turn =
            if self.rules.flip_effect { self.after_flip(cards, top, lead, Dice::roll(rng)) } else { lead };
        State { turn, followers: top.followers(named) }
    }

    /// Who really starts, once the starting card has acted on the leader.
    fn after_flip(&self, cards: &mut Cards, top: Card, lead: Turn, mut dice: Dice) -> Turn {
        match top.face() {
            SKIP => self.order.next(lead),
            REVERSE => self.order.next(lead.reversed()),
            DRAW_TWO => {
                cards.draw(lead.seat(), 2, &mut dice);
                self.order.next(lead)
            }
            _ => lead,
        }
    }

    /// Gives the winner if this turn ends the round.
    #[inline(always)]
    fn take_turn(&self, cards: &mut Cards, state: &mut State, mut dice: Dice) -> Option<usize> {
        let (turn, seat) = (state.turn, state.turn.seat());
        if cards.hands[seat].playable(state.followers).is_empty() {
            cards.draw(seat, 1, &mut dice);
            if !self.rules.play_drawn || cards.hands[seat].playable(state.followers).is_empty() {
                state.turn = self.order.next(turn);
                return None;
            }
        }
        let mut hand = cards.hands[seat];
        let playable = hand.playable(state.followers);
        let choice = self.seats[seat].choose(View { hand, playable }, &mut dice);
        debug_assert!(playable.cards().any(|card| card == choice.card), "a strategy broke the rules");
        hand.remove(choice.card);
        cards.hands[seat] = hand;
        cards.stock.discard(choice.card);
        let face = choice.card.face();
        *state =
            State { turn: self.order.after(turn, face), followers: choice.card.followers(choice.colour) };
        match face {
            DRAW_TWO => cards.draw(self.order.next(turn).seat(), 2, &mut dice),
            WILD_DRAW_FOUR => cards.draw(self.order.next(turn).seat(), 4, &mut dice),
            _ => {}
        }
        hand.is_empty().then_some(seat)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{
        common::seed::stream,
        games::uno::{
            Leader, Style,
            cards::{PACK, WILD},
        },
    };

    const RULES: Rules = Rules { leader: Leader::Fixed, play_drawn: false, flip_effect: false, target: 500 };

    /// Whose turn it is after the first seat plays its last card, and how many cards the second seat draws.
    fn after_playing(face: u8, players: usize) -> (usize, usize) {
        let dealer =
            Dealer { seats: &vec![Style::Random; players], order: Order::new(players), rules: RULES };
        let mut cards = Cards::new();
        cards.draw(0, 1, &mut Dice::roll(&mut stream(1, "test", 0)));
        cards.hands[0] = Hand::from_iter([Card::new(0, face)]);
        let mut state = State { turn: Turn::clockwise_from(0), followers: Card::new(0, 1).followers(0) };
        assert_eq!(dealer.take_turn(&mut cards, &mut state, Dice::roll(&mut stream(1, "test", 1))), Some(0));
        (state.turn.seat(), cards.hands[1].len())
    }

    #[test]
    fn each_card_has_its_effect() {
        let effects = [5, SKIP, REVERSE, DRAW_TWO, WILD, WILD_DRAW_FOUR].map(|face| after_playing(face, 4));
        assert_eq!(effects, [(1, 0), (2, 0), (3, 0), (2, 2), (1, 0), (2, 4)]);
        assert_eq!(after_playing(REVERSE, 2), (0, 0));
    }

    #[test]
    fn a_starting_card_can_act_on_the_leader() {
        let dealer = Dealer { seats: &[Style::Random; 4], order: Order::new(4), rules: RULES };
        let opening = |face| {
            let (mut cards, dice) = (Cards::new(), Dice::roll(&mut stream(1, "test", 0)));
            let turn = dealer.after_flip(&mut cards, Card::new(0, face), Turn::clockwise_from(0), dice);
            (turn.seat(), dealer.order.next(turn).seat(), cards.hands[0].len())
        };
        assert_eq!([5, SKIP, REVERSE, DRAW_TWO].map(opening), [(0, 1, 0), (1, 2, 0), (3, 2, 0), (1, 2, 2)]);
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
            let dealer = Dealer { seats: &seats, order: Order::new(seats.len()), rules: Rules { play_drawn, flip_effect, ..RULES } };
            let mut cards = Cards::new();
            let mut state = dealer.deal(&mut cards, 0, rng);
            let mut pack = PACK;
            pack.sort_unstable();
            let mut winner = None;
            while winner.is_none() {
                winner = dealer.take_turn(&mut cards, &mut state, Dice::roll(rng));
                let mut found: Vec<_> =
                    cards.hands.iter().flat_map(|hand| hand.cards()).chain(cards.stock.cards()).collect();
                found.sort_unstable();
                prop_assert_eq!(found, pack);
            }
        }
    }
}
