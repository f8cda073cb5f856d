//! Domemo: name the tiles of your own hand, which everyone but you can see.

mod exact;
mod knowledge;
mod rules;
mod strategy;

pub use exact::solve;
pub use rules::Deal;
pub use strategy::Model;

use super::{
    Run,
    seating::{Seating, Wins},
    stats::{Distribution, Histogram},
};
use crate::{Result, common::progress::Progress};

const BATCH: usize = 4096;

/// How many declarations a player of `model` needs to empty their hand.
pub fn simulate(deal: Deal, model: Model, run: Run, progress: &dyn Progress) -> Result<Distribution> {
    let counts = run.tally(model.name(), BATCH, progress, Histogram::default(), |counts, _, rng| {
        counts.add(rules::play_alone(deal, model.strategy(), rng));
    })?;
    Ok(counts.distribution())
}

/// How often each player is the first to empty their hand.
pub fn simulate_table(players: &[Model], seating: Seating, progress: &dyn Progress) -> Result<Wins> {
    let deal = Deal::for_players(players.len())?;
    seating.run().tally("Playing Domemo", BATCH, progress, Wins::new(players.len()), |wins, game, rng| {
        let order = seating.order(game, rng);
        let seats: Vec<_> = order.iter().map(|&player| players[player].strategy()).collect();
        wins.add(&order, Some(rules::play_table(deal, &seats, rng)));
    })
}
