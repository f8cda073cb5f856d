//! `uno`: its flags, and its results in words.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    output::{Output, Report},
    seats::{Places, Standings, letter},
    text::{self, row},
};
use crate::{
    Result,
    common::{seed::DEFAULT_SEED, wording::count},
    games::{
        Run,
        chart::{Chart, Marks, Panel, Series, Unit},
        stats::Histogram,
        uno::{Leader, Results, Rules, SCORE_BIN, Style, Table},
    },
};

pub const EXAMPLES: &str = "\
Examples:
  dobble-maker uno                                 the first seat's advantage
  dobble-maker uno --leader rotate                 and how to be rid of it
  dobble-maker uno --strategy random,sensible      seat B plays with care
  dobble-maker uno --players 6 --chart uno.png     a larger table, as a chart";

#[derive(clap::Args)]
pub struct Args {
    /// The number of players, 2 to 10 [default: 4, or more if --strategy names more]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How many matches to simulate
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    matches: usize,
    /// The same as --matches
    #[arg(long, value_name = "N", conflicts_with = "matches")]
    games: Option<usize>,
    /// Who moves first in each round
    #[arg(long, value_name = "WHO", default_value = "fixed", ignore_case = true)]
    leader: Leader,
    /// Play a drawn card at once if it fits
    #[arg(long)]
    play_drawn: bool,
    /// Let a starting Skip, Reverse or Draw Two act on the leader
    #[arg(long)]
    flip_effect: bool,
    /// How seats A, B, C … play, in that order; seats left out play at random
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', ignore_case = true)]
    strategy: Vec<Style>,
    /// The score that wins a match
    #[arg(long, value_name = "POINTS", default_value_t = 500)]
    target: usize,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Summary {
    players: usize,
    matches: usize,
    seed: u64,
    #[serde(flatten)]
    rules: Rules,
    strategies: Vec<&'static str>,
    win_share: Vec<f64>,
    win_share_ci95: Vec<[f64; 2]>,
    round_win_share: Vec<f64>,
    round_win_share_ci95: Vec<[f64; 2]>,
    rounds: u64,
    turns_per_round: f64,
    points_per_round: f64,
    /// For each seat, the share of matches by the lowest score of each bin.
    final_scores: Vec<BTreeMap<usize, f64>>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let Self { leader, play_drawn, flip_effect, target, .. } = self;
        let rules = Rules { leader, play_drawn, flip_effect, target };
        let table = Table::new(self.players.unwrap_or(self.strategy.len().max(4)), &self.strategy, rules)?;
        let run = match self.games {
            Some(games) => Run::new(games, "games", self.seed),
            None => Run::new(self.matches, "matches", self.seed),
        }?;
        self.output.deliver(|progress| Ok(report(table.seats(), rules, run, &table.simulate(run, progress)?)))
    }
}

fn report(seats: &[Style], rules: Rules, run: Run, results: &Results) -> Report<Summary> {
    let strategies: Vec<_> = seats.iter().map(|style| style.name()).collect();
    let matches = Standings::new(Places::Seats, &strategies, &results.match_winners);
    let rounds = Standings::new(Places::Seats, &strategies, &results.round_winners);
    let summary = Summary {
        players: seats.len(),
        matches: run.games(),
        seed: run.seed(),
        rules,
        strategies,
        win_share: matches.shares(),
        win_share_ci95: matches.intervals(),
        round_win_share: rounds.shares(),
        round_win_share_ci95: rounds.intervals(),
        rounds: results.rounds,
        turns_per_round: results.turns as f64 / results.rounds as f64,
        points_per_round: results.points as f64 / results.rounds as f64,
        final_scores: final_scores(&results.score_bins),
    };

    let mut csv = matches.csv("strategy");
    rounds.append_to(&mut csv, "round_win_share");
    csv[0].extend(summary.final_scores[0].keys().map(|low| format!("score_{low}_{}", low + SCORE_BIN - 1)));
    for (row, shares) in csv[1..].iter_mut().zip(&summary.final_scores) {
        row.extend(shares.values().map(f64::to_string));
    }
    let mut wins = matches.panel("matches won");
    wins.series.push(rounds.series("rounds won"));
    Report {
        text: vec![
            matches.table("Matches won"),
            rounds.table(" Rounds won"),
            text::wrap(&summary.lengths()),
            summary.score_table(),
        ],
        csv,
        chart: Chart {
            title: format!("UNO to {}: wins and final scores by seat", count(rules.target, "point")),
            subtitle: format!("{}; {}", house_rules(rules), text::describe(run, "match", "matches")),
            panels: vec![wins, summary.score_panel()],
        },
        json: summary,
    }
}

fn house_rules(rules: Rules) -> String {
    let leader = match rules.leader {
        Leader::Fixed => "A leads every round",
        Leader::Rotate => "The lead rotates",
        Leader::Winner => "The last winner leads",
    };
    let drawn = if rules.play_drawn { ", drawn cards are played" } else { "" };
    format!("{leader}{drawn}{}", if rules.flip_effect { ", the starting card acts" } else { "" })
}

/// Every seat gets the same bins, from nought to the highest that anyone reached.
fn final_scores(bins: &[Histogram]) -> Vec<BTreeMap<usize, f64>> {
    let seats: Vec<_> = bins.iter().map(Histogram::distribution).collect();
    let last = seats.iter().map(|seat| seat.max).max().unwrap_or(0);
    seats.iter().map(|seat| (0..=last).map(|bin| (bin * SCORE_BIN, seat.share(bin))).collect()).collect()
}

impl Summary {
    fn lengths(&self) -> String {
        format!(
            "On average a match has {:.1} rounds, and a round {:.1} turns and {:.1} points.",
            self.rounds as f64 / self.matches as f64,
            self.turns_per_round,
            self.points_per_round
        )
    }

    fn score_table(&self) -> String {
        let most = text::largest(self.final_scores.iter().flat_map(|seat| seat.values().copied()));
        let table = text::table_with_bars(&format!(">{}", "<".repeat(self.players)), 16, |bar_width| {
            let cell = |share: f64| {
                let figure = if share > 0.0 { text::short_percent(share) } else { "·".to_owned() };
                text::with_bar(&figure, 5, &text::bar(share, most, bar_width))
            };
            let mut rows = vec![row!["Score"]];
            rows[0].extend((0..self.players).map(|seat| format!("{:>5}", letter(seat))));
            for low in self.final_scores[0].keys() {
                let cells = self.final_scores.iter().map(|seat| cell(seat[low]));
                rows.push(row![format!("{low}-{}", low + SCORE_BIN - 1)].into_iter().chain(cells).collect());
            }
            rows
        });
        format!("Share of matches by final score\n{table}")
    }

    fn score_panel(&self) -> Panel {
        let series = |(seat, shares): (usize, &BTreeMap<usize, f64>)| {
            let middles = shares.iter().map(|(low, &share)| (low + SCORE_BIN / 2, share));
            Series::plain(format!("seat {}", letter(seat)), middles)
        };
        Panel {
            x_title: "Final score, in bins of 50 points",
            y_title: "Share of matches",
            unit: Unit::Share,
            marks: Marks::Lines,
            series: self.final_scores.iter().enumerate().map(series).collect(),
            reference: None,
        }
    }
}
