//! The deal, a declaration and the order of turns.

use super::{
    knowledge::{Counts, Knowledge},
    strategy::Strategy,
};
use crate::{
    common::{messages::*, seed::Rng},
    games::dice::Dice,
};

const TILES: [u8; 28] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6];

/// How the tiles are shared out. Those that are neither in a hand nor face down lie face up.
#[derive(Debug, Clone, Copy)]
pub struct Deal {
    pub(super) hand: usize,
    pub(super) face_down: usize,
    hit_earns_another_go: bool,
}

impl Deal {
    pub fn for_players(players: usize) -> Result<Self> {
        let (hand, face_down) = match players {
            2 | 3 => (7, 7),
            4 => (5, 4),
            5 => (4, 4),
            _ => bail!("domemo-players", players),
        };
        Ok(Self { hand, face_down, hit_earns_another_go: players <= 3 })
    }
}

/// The tiles not yet dealt. Drawing at random saves shuffling those that nobody needs.
struct Bag {
    tiles: [u8; TILES.len()],
    left: usize,
}

impl Bag {
    fn full() -> Self {
        Self { tiles: TILES, left: TILES.len() }
    }

    #[inline]
    fn draw(&mut self, tiles: usize, rng: &mut Rng) -> Counts {
        // A byte a number, added up in a register.
        let mut packed = 0_u64;
        let mut dice = Dice::roll(rng);
        for _ in 0..tiles {
            let place = dice.below(self.left);
            packed += 1 << (8 * self.tiles[place]);
            self.left -= 1;
            self.tiles[place] = self.tiles[self.left];
        }
        let [counts @ .., _] = packed.to_le_bytes();
        counts
    }
}

struct Player {
    hand: Counts,
    knowledge: Knowledge,
}

impl Player {
    #[inline]
    fn holding(hand: Counts, face_down: Counts) -> Self {
        let unseen = std::array::from_fn(|number| hand[number] + face_down[number]);
        Self { hand, knowledge: Knowledge::at_deal(unseen, hand.iter().sum::<u8>().into()) }
    }

    /// Names a number, and tells whether it hit.
    #[inline]
    fn declare(&mut self, strategy: &dyn Strategy, rng: &mut Rng) -> bool {
        let number = strategy.candidates(&self.knowledge).pick(rng);
        let hit = self.hand[number] > 0;
        self.hand[number] -= u8::from(hit);
        self.knowledge.learn(number, hit);
        hit
    }

    #[inline]
    fn play_out(mut self, strategy: &dyn Strategy, rng: &mut Rng) -> usize {
        while !self.knowledge.is_finished() {
            self.declare(strategy, rng);
        }
        self.knowledge.declarations()
    }
}

/// The declarations that one player needs. Opponents only move tiles already in sight, so they can be left out.
pub fn play_alone(deal: Deal, strategy: &dyn Strategy, rng: &mut Rng) -> usize {
    let mut bag = Bag::full();
    Player::holding(bag.draw(deal.hand, rng), bag.draw(deal.face_down, rng)).play_out(strategy, rng)
}

/// The seat that empties its hand first.
pub fn play_table(deal: Deal, seats: &[&dyn Strategy], rng: &mut Rng) -> usize {
    let mut bag = Bag::full();
    let face_down = bag.draw(deal.face_down, rng);
    let mut players: Vec<_> =
        seats.iter().map(|_| Player::holding(bag.draw(deal.hand, rng), face_down)).collect();
    let mut seat = 0;
    loop {
        let hit = players[seat].declare(seats[seat], rng);
        if players[seat].knowledge.is_finished() {
            return seat;
        }
        if !(hit && deal.hit_earns_another_go) {
            seat = (seat + 1) % seats.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::ProptestConfig, prop_assert_eq, prop_assert_ne, proptest, test_runner::RngSeed};

    use super::*;
    use crate::{
        common::seed::stream,
        games::domemo::{
            Model,
            knowledge::{FULL_SET, Numbers},
        },
    };

    #[test]
    fn cycles_take_a_lap_for_each_copy() {
        let mut rng = stream(1, "test", 0);
        let mut needs = |model: Model| {
            Player::holding([0, 0, 1, 0, 2, 0, 1], Counts::default()).play_out(model.strategy(), &mut rng)
        };
        assert_eq!((needs(Model::LowCycle), needs(Model::HighCycle)), (12, 10));
    }

    #[test]
    fn a_hit_earns_another_go_only_at_small_tables() {
        /// Can never win, and notes how often it had to speak.
        struct OnlyOnes(std::sync::atomic::AtomicUsize);
        impl Strategy for OnlyOnes {
            fn candidates(&self, _: &Knowledge) -> Numbers {
                self.0.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
                Numbers::only(0)
            }
        }
        // The first seat needs at least a hand's worth of declarations. Only by keeping the turn can it
        // finish before each opponent has spoken almost as often.
        for (players, keeps_turn) in [(2, true), (3, true), (4, false), (5, false)] {
            let deal = Deal::for_players(players).unwrap();
            let mut rng = stream(1, "test", 0);
            let finishes_early = (0..100).any(|_| {
                let opponent = OnlyOnes(0.into());
                let mut seats: Vec<&dyn Strategy> = vec![&opponent; players];
                seats[0] = Model::Greedy.strategy();
                assert_eq!(play_table(deal, &seats, &mut rng), 0);
                opponent.0.into_inner() < (deal.hand - 1) * (players - 1)
            });
            assert_eq!(finishes_early, keeps_turn, "{players} players");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_bag_holds_the_whole_set(seed: u64) {
            let (mut bag, rng) = (Bag::full(), &mut stream(seed, "test", 0));
            let hands = [7; 4].map(|tiles| bag.draw(tiles, rng));
            let all: Counts = std::array::from_fn(|number| hands.iter().map(|hand| hand[number]).sum());
            prop_assert_eq!(all, FULL_SET);
        }

        #[test]
        fn the_odds_never_rule_out_the_true_hand(seed: u64, players in 2..=5_usize) {
            let (deal, mut bag, rng) = (Deal::for_players(players)?, Bag::full(), &mut stream(seed, "test", 0));
            let mut player = Player::holding(bag.draw(deal.hand, rng), bag.draw(deal.face_down, rng));
            while !player.knowledge.is_finished() {
                let odds = player.knowledge.odds();
                for (held, hits) in player.hand.into_iter().zip(odds.hits) {
                    prop_assert_ne!(hits, if held > 0 { 0 } else { odds.total });
                }
                player.declare(Model::RandomNoRepeat.strategy(), rng);
            }
            prop_assert_eq!(player.hand, Counts::default());
        }
    }
}
