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
    seating::{Seating, Wins},
    stats::{Distribution, Histogram},
};
use crate::common::{messages::*, progress::Progress, seed::Rng};

const MOST_PLAYERS: usize = 10;
const BATCH: usize = 64;

/// How many moves one player needs to clear the table.
pub fn solitaire(pack: Pack, capacity: usize, run: Run, progress: &dyn Progress) -> Result<Distribution> {
    let task = format!("Capacity {capacity}");
    let moves = run.tally(&task, BATCH, progress, Histogram::default(), |moves, _, rng| {
        moves.add(play(pack, [capacity], rng).moves());
    })?;
    Ok(moves.distribution())
}

/// Totals over games between several players.
#[derive(Debug, Clone)]
pub struct Totals {
    /// Whoever has the most pairs wins, unless that is a tie.
    pub wins: Wins,
    /// The pairs that each player took.
    pub pairs: Vec<u64>,
}

impl Tally for Totals {
    fn merge(&mut self, other: Self) {
        self.wins.merge(other.wins);
        self.pairs.merge(other.pairs);
    }
}

/// Seats one player for each capacity.
pub fn contest(
    pack: Pack,
    capacities: &[usize],
    seating: Seating,
    progress: &dyn Progress,
) -> Result<Totals> {
    if capacities.len() > MOST_PLAYERS {
        bail!("memory-too-many-players", players = capacities.len(), most = MOST_PLAYERS, Key::Sweep);
    }
    let empty = Totals { wins: Wins::new(capacities.len()), pairs: vec![0; capacities.len()] };
    seating.run().tally("Playing Memory", BATCH, progress, empty, |totals, number, rng| {
        let order = seating.order(number, rng);
        let game = play(pack, order.iter().map(|&player| capacities[player]), rng);
        totals.wins.add(&order, game.leader());
        order.iter().zip(game.pairs()).for_each(|(&player, &pairs)| totals.pairs[player] += pairs as u64);
    })
}

fn play(pack: Pack, capacities: impl IntoIterator<Item = usize>, rng: &mut Rng) -> Game {
    let mut players: Vec<Npc> = capacities.into_iter().map(Npc::new).collect();
    let mut game = Game::deal(pack, players.len(), rng);
    while !game.is_over() {
        let seen = game.let_move(&players[game.seat()], rng);
        players.iter_mut().for_each(|player| player.watch(seen, rng));
    }
    game
}
