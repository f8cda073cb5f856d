//! The table, a move and the order of turns.

use rand::seq::SliceRandom;

use crate::common::{messages::*, seed::Rng};

/// Keeps every place within a byte, and every rank within the bits of a `u128`.
const MOST_CARDS: usize = 256;

/// So many ranks, with so many copies of each; any two copies make a pair.
#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct Pack {
    ranks: usize,
    copies: usize,
}

impl Pack {
    pub fn new(ranks: usize, copies: usize) -> Result<Self> {
        if ranks == 0 || copies == 0 {
            bail!("memory-no-cards", ranks, Key::Ranks.to(1), Key::Copies.to(2));
        }
        if copies % 2 == 1 {
            bail!("memory-odd-copies", copies, two = Key::Copies.to(2), four = Key::Copies.to(4));
        }
        if ranks.saturating_mul(copies) > MOST_CARDS {
            bail!("memory-too-many-cards", ranks, copies, most = MOST_CARDS, Key::Ranks, Key::Copies);
        }
        Ok(Self { ranks, copies })
    }

    pub fn ranks(self) -> usize {
        self.ranks
    }

    pub fn copies(self) -> usize {
        self.copies
    }

    pub fn cards(self) -> usize {
        self.ranks * self.copies
    }
}

/// A card that has been turned up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Card {
    pub place: u8,
    pub rank: u8,
}

/// The two cards of a move, in the order turned.
#[derive(Debug, Clone, Copy)]
pub struct Move(pub [Card; 2]);

impl Move {
    pub fn is_match(self) -> bool {
        self.0[0].rank == self.0[1].rank
    }
}

/// A player is shown which places still hold a card, and learns ranks only by watching.
pub trait Strategy {
    fn first(&self, places: &[u8], rng: &mut Rng) -> u8;

    fn second(&self, first: Card, places: &[u8], rng: &mut Rng) -> u8;

    /// Called after every move, whoever made it.
    fn watch(&mut self, seen: Move, rng: &mut Rng);
}

pub struct Game {
    rank_at: Vec<u8>,
    places: Vec<u8>,
    pairs: Vec<usize>,
    seat: usize,
    moves: usize,
}

impl Game {
    pub fn deal(pack: Pack, players: usize, rng: &mut Rng) -> Self {
        let mut rank_at: Vec<u8> = (0..pack.cards()).map(|card| (card / pack.copies) as u8).collect();
        rank_at.shuffle(rng);
        let places = (0..pack.cards()).map(|place| place as u8).collect();
        Self { rank_at, places, pairs: vec![0; players], seat: 0, moves: 0 }
    }

    /// The places that still hold a card.
    pub fn places(&self) -> &[u8] {
        &self.places
    }

    pub fn turn_up(&self, place: u8) -> Card {
        Card { place, rank: self.rank_at[usize::from(place)] }
    }

    /// Settles a move of two different cards on the table: a pair is taken and earns another move.
    pub fn settle(&mut self, made: Move) {
        let [first, second] = made.0.map(|card| card.place);
        debug_assert!(first != second && self.places.contains(&first) && self.places.contains(&second));
        self.moves += 1;
        if made.is_match() {
            self.places.retain(|&place| place != first && place != second);
            self.pairs[self.seat] += 1;
        } else {
            self.seat = (self.seat + 1) % self.pairs.len();
        }
    }

    /// Has `player` make the next move.
    pub fn let_move(&mut self, player: &impl Strategy, rng: &mut Rng) -> Move {
        let first = self.turn_up(player.first(&self.places, rng));
        let made = Move([first, self.turn_up(player.second(first, &self.places, rng))]);
        self.settle(made);
        made
    }

    pub fn is_over(&self) -> bool {
        self.places.is_empty()
    }

    /// Whose move it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The pairs that each seat has taken.
    pub fn pairs(&self) -> &[usize] {
        &self.pairs
    }

    /// The seat with the most pairs, unless that is a tie.
    pub fn leader(&self) -> Option<usize> {
        let most = self.pairs.iter().max()?;
        let mut leaders = (0..self.pairs.len()).filter(|&seat| self.pairs[seat] == *most);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::seed::stream;

    #[test]
    fn a_pair_keeps_the_turn_and_a_miss_passes_it() {
        let mut game = Game::deal(Pack::new(3, 2).unwrap(), 2, &mut stream(1, "test", 0));
        game.rank_at = vec![0, 0, 1, 1, 2, 2];
        let mut play = |places: [u8; 2]| {
            game.settle(Move(places.map(|place| game.turn_up(place))));
            (game.seat(), game.leader(), game.places().len())
        };
        assert_eq!(play([0, 1]), (0, Some(0), 4));
        assert_eq!(play([2, 4]), (1, Some(0), 4));
        assert_eq!(play([2, 3]), (1, None, 2));
        assert_eq!(play([4, 5]), (1, Some(1), 0));
    }
}
