//! Who sits where in each game of a contest, and who wins from where.

use rand::seq::SliceRandom;

use super::{
    Run,
    run::Tally,
    stats::{Histogram, Share},
};
use crate::common::seed::Rng;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Seats {
    /// In the order given; the first always starts
    Fixed,
    /// In every order equally, so that only skill counts
    Rotate,
}

/// How the games of a run are shared among the seatings.
///
/// Passing the first move round the table would not do: everyone would keep their neighbours, and in Memory
/// whom you follow can count for more than who starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    AsGiven,
    /// Each of this many seatings in turn.
    Every(usize),
    /// This many seatings outnumber the games, so each game draws its own.
    Drawn(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Seating {
    players: usize,
    plan: Plan,
    run: Run,
}

impl Seating {
    pub fn new(seats: Seats, players: usize, run: Run) -> Self {
        let seatings = (1..=players).fold(1, usize::saturating_mul);
        let (plan, run) = match seats {
            Seats::Fixed => (Plan::AsGiven, run),
            Seats::Rotate if seatings > run.games() => (Plan::Drawn(seatings), run),
            Seats::Rotate => (Plan::Every(seatings), run.rounded_up_to(seatings)),
        };
        Self { players, plan, run }
    }

    pub fn plan(self) -> Plan {
        self.plan
    }

    /// The run that was asked for, with the games that it takes to play every seating equally often.
    pub fn run(self) -> Run {
        self.run
    }

    /// The player in each seat. Only a drawn seating uses `rng`, so the others leave a seed's games alone.
    pub(super) fn order(self, game: usize, rng: &mut Rng) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.players);
        match self.plan {
            Plan::AsGiven => {}
            Plan::Drawn(_) => order.shuffle(rng),
            // A shuffle whose choices are the digits of the game's number, in the factorial base.
            Plan::Every(_) => {
                let mut digits = game;
                for choices in 2..=self.players {
                    order.swap(choices - 1, digits % choices);
                    digits /= choices;
                }
            }
        }
        order
    }
}

/// Who won, with the players numbered in the order given.
#[derive(Debug, Clone)]
pub struct Wins {
    /// A tie counts under the number after the last player.
    pub winners: Histogram,
    by_seat: Vec<Vec<Record>>,
    by_previous: Vec<Vec<Record>>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Record {
    played: u64,
    won: u64,
}

impl Wins {
    pub(super) fn new(players: usize) -> Self {
        let records = vec![vec![Record::default(); players]; players];
        Self { winners: Histogram::default(), by_seat: records.clone(), by_previous: records }
    }

    /// Counts a game in which the players sat in `order`.
    pub(super) fn add(&mut self, order: &[usize], winning_seat: Option<usize>) {
        self.winners.add(winning_seat.map_or(order.len(), |seat| order[seat]));
        for (seat, &player) in order.iter().enumerate() {
            let game = Record { played: 1, won: u64::from(winning_seat == Some(seat)) };
            let previous = order[(seat + order.len() - 1) % order.len()];
            self.by_seat[player][seat].merge(game);
            self.by_previous[player][previous].merge(game);
        }
    }

    /// For each player and seat, the share won of the games played there, if there were any.
    pub fn by_seat(&self) -> Vec<Vec<Option<f64>>> {
        shares(&self.by_seat)
    }

    /// The same for each player and the one whose turn comes just before theirs.
    pub fn by_previous(&self) -> Vec<Vec<Option<f64>>> {
        shares(&self.by_previous)
    }

    pub fn tied(&self) -> Share {
        self.winners.share(self.by_seat.len())
    }
}

fn shares(records: &[Vec<Record>]) -> Vec<Vec<Option<f64>>> {
    let share = |record: &Record| (record.played > 0).then(|| record.won as f64 / record.played as f64);
    records.iter().map(|row| row.iter().map(share).collect()).collect()
}

impl Tally for Record {
    fn merge(&mut self, other: Self) {
        self.played += other.played;
        self.won += other.won;
    }
}

impl Tally for Wins {
    fn merge(&mut self, other: Self) {
        self.winners.merge(other.winners);
        self.by_seat.merge(other.by_seat);
        self.by_previous.merge(other.by_previous);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::{prelude::ProptestConfig, prop_assert, prop_assert_eq, proptest, test_runner::RngSeed};

    use super::*;
    use crate::{common::seed::stream, games::dice::assert_frequency};

    fn rotating(players: usize, games: usize) -> Seating {
        Seating::new(Seats::Rotate, players, Run::new(games, "games", 1).unwrap())
    }

    #[test]
    fn ten_players_draw_their_seats_and_neighbours_evenly() {
        let (seating, mut wins, rng) = (rotating(10, 20_000), Wins::new(10), &mut stream(1, "test", 0));
        assert_eq!((seating.plan(), seating.run().games()), (Plan::Drawn(3_628_800), 20_000));
        (0..20_000).for_each(|game| wins.add(&seating.order(game, rng), None));
        for (player, other) in (0..10).flat_map(|player| (0..10).map(move |other| (player, other))) {
            let follows = if player == other { 0.0 } else { 1.0 / 9.0 };
            assert_frequency(wins.by_seat[player][other].played as usize, 20_000, 0.1);
            assert_frequency(wins.by_previous[player][other].played as usize, 20_000, follows);
        }
    }

    #[test]
    fn a_win_goes_to_the_player_and_not_the_seat() {
        let mut wins = Wins::new(3);
        wins.add(&[2, 0, 1], Some(0));
        wins.add(&[2, 1, 0], None);
        assert_eq!([0, 1, 2].map(|player| wins.winners.share(player).value), [0.0, 0.0, 0.5]);
        assert_eq!(wins.tied().value, 0.5);
        assert_eq!(wins.by_seat()[2], [Some(0.5), None, None]);
        assert_eq!(wins.by_previous()[2], [Some(0.0), Some(1.0), None]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_seating_is_played_equally_often(players in 2..=6_usize, spare in 0..800_usize) {
            let seatings: usize = (1..=players).product();
            let (seating, rng) = (rotating(players, seatings + spare), &mut stream(1, "test", 0));
            let games = seating.run().games();
            prop_assert!((seatings + spare..2 * seatings + spare).contains(&games));
            let mut played = BTreeMap::new();
            (0..games).for_each(|game| *played.entry(seating.order(game, rng)).or_insert(0) += 1);
            prop_assert_eq!(played.len(), seatings);
            for (order, times) in played {
                prop_assert!((0..players).all(|player| order.contains(&player)) && times * seatings == games);
            }
        }
    }
}
