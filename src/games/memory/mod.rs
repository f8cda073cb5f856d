//! Memory, also called Concentration or Pairs, played by a computer player that forgets.

mod exact;
mod npc;
mod rules;

pub use exact::perfect_moves;
pub use npc::{Capacity, Npc};
pub use rules::{Card, Game, Move, Pack, Strategy};

use super::{
    Run,
    run::Tally,
    stats::{Distribution, Histogram},
};
use crate::common::{messages::*, progress::Progress, seed::Rng};

const MOST_PLAYERS: usize = 10;
const BATCH: usize = 64;

/// How many moves one player needs to clear the table.
pub fn solitaire(pack: Pack, capacity: usize, run: Run, progress: &dyn Progress) -> Result<Distribution> {
    let task = format!("Capacity {capacity}");
    let moves = run.tally(&task, BATCH, progress, Histogram::default(), |moves, rng| {
        moves.add(play(pack, &[capacity], rng).moves());
    })?;
    Ok(moves.distribution())
}

/// Totals over games between several players.
#[derive(Debug, Clone)]
pub struct Contest {
    /// The seat with the most pairs; a tie for the most counts under the number after the last seat.
    pub winners: Histogram,
    /// The pairs that each seat took.
    pub pairs: Vec<u64>,
}

impl Tally for Contest {
    fn merge(&mut self, other: Self) {
        self.winners.merge(other.winners);
        self.pairs.merge(other.pairs);
    }
}

/// Seats one player for each capacity. The first always starts.
pub fn contest(pack: Pack, capacities: &[usize], run: Run, progress: &dyn Progress) -> Result<Contest> {
    if capacities.len() > MOST_PLAYERS {
        bail!(capacities.len(), " players are too many for one table";
            "give at most {MOST_PLAYERS} capacities, or add ", Key::Sweep, " to let each play alone");
    }
    let empty = Contest { winners: Histogram::default(), pairs: vec![0; capacities.len()] };
    run.tally("Playing Memory", BATCH, progress, empty, |contest, rng| {
        let game = play(pack, capacities, rng);
        contest.winners.add(game.leader().unwrap_or(capacities.len()));
        contest.pairs.iter_mut().zip(game.pairs()).for_each(|(sum, &pairs)| *sum += pairs as u64);
    })
}

fn play(pack: Pack, capacities: &[usize], rng: &mut Rng) -> Game {
    let mut game = Game::deal(pack, capacities.len(), rng);
    let mut players: Vec<Npc> = capacities.iter().map(|&capacity| Npc::new(capacity)).collect();
    while !game.is_over() {
        let seen = game.let_move(&players[game.seat()], rng);
        players.iter_mut().for_each(|player| player.watch(seen, rng));
    }
    game
}
