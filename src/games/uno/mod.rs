//! UNO with the full pack, played in matches to a target score.

mod cards;
mod order;
mod round;
mod stock;
mod strategy;

pub use strategy::Style;

use self::{
    order::Order,
    round::Dealer,
    strategy::{Random, Strategy},
};
use super::{Run, run::Tally, stats::Histogram};
use crate::common::{messages::*, progress::Progress, seed::Rng};

const MOST_PLAYERS: usize = 10;
const HIGHEST_TARGET: usize = 10_000;
const BATCH: usize = 128;
/// The width of a bin of final scores.
pub const SCORE_BIN: usize = 50;

/// Who moves first in a round. The first seat always leads the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Leader {
    /// Seat A leads every round
    Fixed,
    /// The lead moves one seat clockwise each round
    Rotate,
    /// The winner of a round leads the next
    Winner,
}

/// The rules on which tables differ.
#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct Rules {
    pub leader: Leader,
    /// A playable card that has just been drawn is played at once.
    pub play_drawn: bool,
    /// A starting Skip, Reverse or Draw Two acts on the leader.
    pub flip_effect: bool,
    /// The total that wins the match.
    pub target: usize,
}

/// A table that can be played at.
pub struct Table {
    seats: Vec<Style>,
    rules: Rules,
}

impl Table {
    /// `styles` go to the seats in order; the seats left over play at random.
    pub fn new(players: usize, styles: &[Style], rules: Rules) -> Result<Self> {
        if !(2..=MOST_PLAYERS).contains(&players) {
            bail!("uno-players", players, most = MOST_PLAYERS);
        }
        if styles.len() > players {
            bail!("uno-too-many-strategies", strategies = styles.len(), players, Key::Players);
        }
        if !(1..=HIGHEST_TARGET).contains(&rules.target) {
            bail!("uno-target", target = rules.target, most = HIGHEST_TARGET);
        }
        let mut seats = styles.to_vec();
        seats.resize(players, Style::Random);
        Ok(Self { seats, rules })
    }

    pub fn seats(&self) -> &[Style] {
        &self.seats
    }

    pub fn simulate(&self, run: Run, progress: &dyn Progress) -> Result<Results> {
        // Knowing at compile time that every seat plays at random makes the usual table much quicker.
        if self.seats.iter().all(|&style| style == Style::Random) {
            self.simulate_with(&vec![Random; self.seats.len()], run, progress)
        } else {
            self.simulate_with(&self.seats, run, progress)
        }
    }

    fn simulate_with(&self, seats: &[impl Strategy], run: Run, progress: &dyn Progress) -> Result<Results> {
        let dealer = Dealer { seats, order: Order::new(seats.len()), rules: self.rules };
        let empty =
            Results { score_bins: vec![Histogram::default(); self.seats.len()], ..Results::default() };
        run.tally("Playing UNO", BATCH, progress, empty, |results, _, rng| {
            self.play_match(&dealer, results, rng)
        })
    }

    fn play_match(&self, dealer: &Dealer<impl Strategy>, results: &mut Results, rng: &mut Rng) {
        let mut scores = [0; MOST_PLAYERS];
        let mut leader = 0;
        let champion = loop {
            let end = dealer.play_round(leader, rng);
            results.round_winners.add(end.winner);
            results.rounds += 1;
            results.turns += end.turns;
            results.points += end.points as u64;
            scores[end.winner] += end.points;
            if scores[end.winner] >= self.rules.target {
                break end.winner;
            }
            leader = match self.rules.leader {
                Leader::Fixed => leader,
                Leader::Rotate => (leader + 1) % self.seats.len(),
                Leader::Winner => end.winner,
            };
        };
        results.match_winners.add(champion);
        results.score_bins.iter_mut().zip(scores).for_each(|(bins, score)| bins.add(score / SCORE_BIN));
    }
}

/// Totals over all matches.
#[derive(Debug, Clone, Default)]
pub struct Results {
    pub match_winners: Histogram,
    pub round_winners: Histogram,
    /// Each seat's final scores, divided by [`SCORE_BIN`].
    pub score_bins: Vec<Histogram>,
    pub rounds: u64,
    pub turns: u64,
    pub points: u64,
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.match_winners.merge(other.match_winners);
        self.round_winners.merge(other.round_winners);
        self.score_bins.merge(other.score_bins);
        self.rounds += other.rounds;
        self.turns += other.turns;
        self.points += other.points;
    }
}
