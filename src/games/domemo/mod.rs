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
    stats::{Distribution, Histogram},
};
use crate::{Result, common::progress::Progress};

const BATCH: usize = 4096;

/// How many declarations a player of `model` needs to empty their hand.
pub fn simulate(deal: Deal, model: Model, run: Run, progress: &dyn Progress) -> Result<Distribution> {
    let counts = run.tally(model.name(), BATCH, progress, Histogram::default(), |counts, rng| {
        counts.add(rules::play_alone(deal, model.strategy(), rng));
    })?;
    Ok(counts.distribution())
}

/// How often each seat is the first to empty its hand.
pub fn simulate_table(seats: &[Model], run: Run, progress: &dyn Progress) -> Result<Histogram> {
    let deal = Deal::for_players(seats.len())?;
    let strategies: Vec<_> = seats.iter().map(|model| model.strategy()).collect();
    run.tally("Playing Domemo", BATCH, progress, Histogram::default(), |winners, rng| {
        winners.add(rules::play_table(deal, &strategies, rng));
    })
}
