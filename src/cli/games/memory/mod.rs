//! `memory`: its flags, and which of its modes they choose.

mod play;
mod reports;

use super::output::Output;
use crate::{
    common::{messages::*, seed::DEFAULT_SEED},
    games::{
        Run,
        memory::{Capacity, Pack},
        seating::Seats,
    },
};

pub const EXAMPLES: &str = "\
Examples:
  dobble-maker memory --capacity 4                 moves to clear a table alone
  dobble-maker memory --capacity easy,hard         who wins when they meet?
  dobble-maker memory --capacity easy,hard,perfect --seats rotate
                                                   and from every seat alike?
  dobble-maker memory --sweep --chart memory.png   what more memory is worth
  dobble-maker memory --exact --copies 2           perfect memory, worked out
  dobble-maker memory --play --ranks 8 --copies 2  play against the computer";

#[derive(clap::Args)]
pub struct Args {
    /// How many different faces there are
    #[arg(long, value_name = "N", default_value_t = 13)]
    ranks: usize,
    /// How many cards show each face; an even number
    #[arg(long, value_name = "N", default_value_t = 4)]
    copies: usize,
    /// How many cards a player remembers: a number, or easy (3), medium (6), hard (10) or perfect. One plays
    /// alone; several play each other [default: medium]
    #[arg(long, value_name = "N|NAME", value_delimiter = ',')]
    capacity: Vec<Capacity>,
    /// How several players sit
    #[arg(long, value_name = "HOW", default_value = "fixed", ignore_case = true)]
    #[arg(conflicts_with_all = ["sweep", "exact", "play"])]
    seats: Seats,
    /// How many games to simulate
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    games: usize,
    /// Let each capacity play alone: those given, or else all from none to perfect
    #[arg(long)]
    sweep: bool,
    /// Work out the mean moves with perfect memory instead of simulating
    #[arg(long, conflicts_with_all = ["capacity", "games", "sweep"])]
    exact: bool,
    /// Play against the computer yourself
    #[arg(long, conflicts_with_all = ["games", "sweep", "exact", "chart", "json", "csv"])]
    play: bool,
    /// The same seed gives the same results [default: 1, but --play deals afresh]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let pack = Pack::new(self.ranks, self.copies)?;
        let run = Run::new(self.games, "games", self.seed.unwrap_or(DEFAULT_SEED))?;
        let capacities = self.capacities(pack);
        match capacities[..] {
            [capacity] if self.play => play::against_computer(pack, capacity, self.seed),
            _ if self.play => Err(error!("memory-one-opponent", Key::Capacity)),
            _ if self.exact => self.output.deliver(|_| reports::exact(pack)),
            _ if self.sweep => {
                self.output.deliver(|progress| reports::sweep(pack, &capacities, run, progress))
            }
            [_] if self.seats == Seats::Rotate => Err(error!("memory-nobody-to-rotate", Key::Capacity)),
            [capacity] => self.output.deliver(|progress| reports::solitaire(pack, capacity, run, progress)),
            _ => self
                .output
                .deliver(|progress| reports::contest(pack, &self.capacity, self.seats, run, progress)),
        }
    }

    fn capacities(&self, pack: Pack) -> Vec<usize> {
        let mut given: Vec<_> = self.capacity.iter().map(|capacity| capacity.cards_of(pack)).collect();
        if self.sweep {
            given.sort_unstable();
            given.dedup();
        }
        match (given.is_empty(), self.sweep) {
            (false, _) => given,
            // Alone, a player never needs more than one card of each rank and one partner.
            (true, true) => (0..=pack.ranks() + 1).collect(),
            (true, false) => vec![Capacity::MEDIUM.cards_of(pack)],
        }
    }
}
