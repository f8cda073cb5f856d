//! The computer player, who remembers a limited number of cards and tends to lose the oldest.

use std::str::FromStr;

use super::{Card, Move, Pack, Strategy};
use crate::{
    common::{messages::*, seed::Rng},
    games::dice::below,
};

/// How many cards a player can remember, given as a number or as a named strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Capacity {
    cards: usize,
    name: Option<&'static str>,
}

impl Capacity {
    pub const MEDIUM: Self = Self::named("medium", 6);
    const NAMED: [Self; 4] =
        [Self::named("easy", 3), Self::MEDIUM, Self::named("hard", 10), Self::named("perfect", usize::MAX)];

    const fn named(name: &'static str, cards: usize) -> Self {
        Self { cards, name: Some(name) }
    }

    /// The strength, if it was given as one.
    pub fn name(self) -> Option<&'static str> {
        self.name
    }

    /// Nobody has use for more memory than there are cards.
    pub fn cards_of(self, pack: Pack) -> usize {
        self.cards.min(pack.cards())
    }
}

impl FromStr for Capacity {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let is_named = |known: &Self| known.name.is_some_and(|name| name.eq_ignore_ascii_case(text));
        let counted = text.parse().ok().map(|cards| Self { cards, name: None });
        Self::NAMED.into_iter().find(is_named).or(counted).ok_or_else(|| {
            error!("memory-not-a-capacity", names = Text::any(Self::NAMED.into_iter().filter_map(Self::name)))
        })
    }
}

pub struct Npc {
    capacity: usize,
    /// Oldest first.
    memory: Vec<Card>,
}

impl Npc {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, memory: Vec::new() }
    }

    /// The oldest remembered card whose partner is remembered too.
    fn oldest_of_a_pair(&self) -> Option<&Card> {
        let (mut ranks, mut paired) = (0_u128, 0_u128);
        for card in &self.memory {
            paired |= ranks & 1 << card.rank;
            ranks |= 1 << card.rank;
        }
        self.memory.iter().find(|card| paired & 1 << card.rank != 0)
    }

    /// Any place that is not remembered. One exists, or there would have been a known pair to take.
    fn unknown_place(&self, places: &[u8], except: Option<u8>, rng: &mut Rng) -> u8 {
        loop {
            let place = places[below(places.len(), rng)];
            if Some(place) != except && self.memory.iter().all(|card| card.place != place) {
                return place;
            }
        }
    }

    /// Of n cards, the oldest has weight n and the newest weight 1.
    fn forget_one(&mut self, rng: &mut Rng) {
        let cards = self.memory.len();
        let mut ticket = below(cards * (cards + 1) / 2, rng);
        let mut index = 0;
        while ticket >= cards - index {
            ticket -= cards - index;
            index += 1;
        }
        self.memory.remove(index);
    }
}

impl Strategy for Npc {
    fn first(&self, places: &[u8], rng: &mut Rng) -> u8 {
        self.oldest_of_a_pair().map_or_else(|| self.unknown_place(places, None, rng), |card| card.place)
    }

    fn second(&self, first: Card, places: &[u8], rng: &mut Rng) -> u8 {
        let partner = self.memory.iter().find(|card| card.rank == first.rank && card.place != first.place);
        partner.map_or_else(|| self.unknown_place(places, Some(first.place), rng), |card| card.place)
    }

    fn watch(&mut self, seen: Move, rng: &mut Rng) {
        self.memory.retain(|card| !seen.0.contains(card));
        if !seen.is_match() {
            self.memory.extend(seen.0);
        }
        while self.memory.len() > self.capacity {
            self.forget_one(rng);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::{ProptestConfig, prop, prop_assert, prop_assert_eq, proptest},
        test_runner::RngSeed,
    };

    use super::*;
    use crate::{
        common::seed::stream,
        games::{dice::assert_frequency, memory::Game},
    };

    fn remembering(capacity: usize, ranks: &[u8]) -> Npc {
        Npc { capacity, memory: (0..).zip(ranks).map(|(place, &rank)| Card { place, rank }).collect() }
    }

    #[test]
    fn of_five_cards_the_oldest_is_forgotten_five_times_in_fifteen_and_the_newest_once() {
        let mut rng = stream(1, "test", 0);
        let mut forgotten = [0; 5];
        for _ in 0..60_000 {
            let mut npc = remembering(4, &[0, 1, 2]);
            npc.watch(Move([3, 4].map(|place| Card { place, rank: place })), &mut rng);
            let kept: usize = npc.memory.iter().map(|card| usize::from(card.place)).sum();
            forgotten[10 - kept] += 1;
        }
        for (count, weight) in forgotten.into_iter().zip([5.0, 4.0, 3.0, 2.0, 1.0]) {
            assert_frequency(count, 60_000, weight / 15.0);
        }
    }

    #[test]
    fn a_card_seen_again_becomes_the_newest() {
        let mut npc = remembering(9, &[0, 1, 2]);
        npc.watch(Move([npc.memory[1], npc.memory[0]]), &mut stream(1, "test", 0));
        assert!(npc.memory.iter().map(|card| card.place).eq([2, 1, 0]));
    }

    #[test]
    fn the_oldest_known_pair_is_taken_first() {
        let (npc, rng) = (remembering(9, &[9, 5, 7, 7, 5, 5]), &mut stream(1, "test", 0));
        let places = [0, 1, 2, 3, 4, 5, 6, 7];
        assert_eq!((npc.first(&places, rng), npc.second(npc.memory[1], &places, rng)), (1, 4));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn memory_is_true_and_within_capacity_after_each_move(
            seed: u64,
            ranks in 1..14_usize,
            pairs_a_rank in 1..4_usize,
            capacities in prop::collection::vec(0..20_usize, 1..4),
        ) {
            let rng = &mut stream(seed, "test", 0);
            let mut game = Game::deal(Pack::new(ranks, 2 * pairs_a_rank)?, capacities.len(), rng);
            let mut players: Vec<_> = capacities.iter().map(|&capacity| Npc::new(capacity)).collect();
            while !game.is_over() {
                let seen = game.let_move(&players[game.seat()], rng);
                for (player, &capacity) in players.iter_mut().zip(&capacities) {
                    player.watch(seen, rng);
                    prop_assert!(player.memory.len() <= capacity);
                    for (age, card) in player.memory.iter().enumerate() {
                        prop_assert!(game.places().contains(&card.place) && game.turn_up(card.place) == *card);
                        prop_assert!(!player.memory[..age].contains(card));
                    }
                }
            }
            prop_assert_eq!(game.pairs().iter().sum::<usize>(), ranks * pairs_a_rank);
        }
    }
}
