//! The expected length of a solitaire game for a player who forgets nothing.
//!
//! Such a player takes each pair as soon as it is known. So a rank is described by the number of its cards
//! not yet seen, and one of its cards is known exactly when that number is odd.

use std::collections::HashMap;

use super::Pack;
use crate::common::messages::*;

/// Keeps the answer to about a second.
const MOST_POSITIONS: f64 = 1e6;

/// The expected moves for 1 rank, 2 ranks and so on up to the whole pack.
pub fn perfect_moves(pack: Pack) -> Result<Vec<f64>> {
    let positions: f64 = (1..=pack.copies()).map(|nth| (pack.ranks() + nth) as f64 / nth as f64).product();
    if positions > MOST_POSITIONS {
        bail!(
            "memory-too-many-positions",
            ranks = pack.ranks(),
            copies = pack.copies(),
            Key::Capacity.to("perfect")
        );
    }
    let mut solver = Solver { ranks_with: vec![0; pack.copies() + 1], solved: HashMap::new() };
    let with_another_rank = |ranks: usize| {
        solver.ranks_with[pack.copies()] += 1;
        solver.moves_left(ranks * pack.copies())
    };
    Ok((1..=pack.ranks()).map(with_another_rank).collect())
}

struct Solver {
    /// How many ranks have 0, 1, 2 … cards unseen.
    ranks_with: Vec<u8>,
    solved: HashMap<Vec<u8>, f64>,
}

impl Solver {
    /// The expected moves from the start of a move, with `unseen` cards never yet turned.
    fn moves_left(&mut self, unseen: usize) -> f64 {
        if unseen == 0 {
            return 0.0;
        }
        if let Some(&moves) = self.solved.get(&self.ranks_with[1..]) {
            return moves;
        }
        let turn_first = |solver: &mut Self, of_rank: usize| match of_rank % 2 {
            1 => solver.moves_left(unseen - 1),
            _ => solver.after_new_rank(of_rank - 1, unseen - 1),
        };
        let moves = 1.0 + self.average_over_cards(unseen, turn_first);
        self.solved.insert(self.ranks_with[1..].to_vec(), moves);
        moves
    }

    /// The expected further moves once a first card has matched nothing known, and has `partners` unseen.
    fn after_new_rank(&mut self, partners: usize, unseen: usize) -> f64 {
        // A second card of a known rank costs one more move to collect, unless it matches the first.
        let turn_second =
            |solver: &mut Self, of_rank: usize| (of_rank % 2) as f64 + solver.moves_left(unseen - 1);
        self.average_over_cards(unseen, turn_second) - partners as f64 / unseen as f64
    }

    /// Turns each unseen card in turn; `then` is told how many of its rank were unseen before.
    fn average_over_cards(&mut self, unseen: usize, then: impl Fn(&mut Self, usize) -> f64) -> f64 {
        let mut sum = 0.0;
        for of_rank in 1..self.ranks_with.len() {
            let cards = of_rank * usize::from(self.ranks_with[of_rank]);
            if cards > 0 {
                self.ranks_with[of_rank] -= 1;
                self.ranks_with[of_rank - 1] += 1;
                sum += cards as f64 * then(self, of_rank);
                self.ranks_with[of_rank - 1] -= 1;
                self.ranks_with[of_rank] += 1;
            }
        }
        sum / unseen as f64
    }
}
