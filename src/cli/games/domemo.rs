//! `domemo`: its flags, and its results in words.

use clap::ValueEnum;
use serde::Serialize;

use super::{
    contest::{Contest, Shares},
    output::{Output, Report},
    text::{self, row},
};
use crate::{
    common::{messages::*, parallel, progress::Progress, seed::DEFAULT_SEED},
    games::{
        Run,
        chart::{Chart, Marks, Panel, Series, Unit},
        domemo::{self, Deal, Model},
        seating::{Seating, Seats},
        stats::Distribution,
    },
};

pub const EXAMPLES: &str = "\
Examples:
  dobble-maker domemo                              all models, side by side
  dobble-maker domemo --exact --chart domemo.png   the true shares, as a chart
  dobble-maker domemo --model normal --players 3   one model, another deal
  dobble-maker domemo --table normal,greedy        who wins when they meet?
  dobble-maker domemo --table normal,greedy --seats rotate
                                                   and from every seat alike?";

const WHY_SEATS_MATTER: &str = "Of two who need equally many turns, the earlier seat wins.";

#[derive(clap::Args)]
pub struct Args {
    /// The kind of player to measure; repeat it or use commas [default: all]
    #[arg(long, value_name = "NAME", value_delimiter = ',', ignore_case = true)]
    model: Vec<Model>,
    /// The number of players, 2 to 5, which decides the deal [default: 5]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How many games to simulate
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    games: usize,
    /// Work out the true distribution instead of simulating
    #[arg(long, conflicts_with_all = ["games", "table"])]
    exact: bool,
    /// Seat these models against each other, in order of play, and report who wins
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', ignore_case = true)]
    #[arg(conflicts_with = "model", hide_possible_values = true)]
    table: Vec<Model>,
    /// How the players of --table sit
    #[arg(long, value_name = "HOW", default_value = "fixed", ignore_case = true)]
    seats: Seats,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Comparison {
    players: usize,
    exact: bool,
    games: Option<usize>,
    seed: Option<u64>,
    results: Vec<ModelResult>,
}

#[derive(Serialize)]
struct ModelResult {
    model: &'static str,
    mean: f64,
    #[serde(flatten)]
    declarations: Distribution,
}

#[derive(Serialize)]
struct TableResult {
    games: usize,
    models: Vec<String>,
    players: usize,
    seed: u64,
    #[serde(flatten)]
    shares: Shares,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let run = Run::new(self.games, "games", self.seed)?;
        if self.table.is_empty() {
            if self.seats == Seats::Rotate {
                bail!("domemo-nobody-to-seat");
            }
            self.output.deliver(|progress| self.compare((!self.exact).then_some(run), progress))
        } else {
            self.output.deliver(|progress| self.play_table(run, progress))
        }
    }

    /// Without a `run`, the results are exact.
    fn compare(&self, run: Option<Run>, progress: &dyn Progress) -> Result<Report<Comparison>> {
        let players = self.players.unwrap_or(5);
        let deal = Deal::for_players(players)?;
        let asked = if self.model.is_empty() { Model::value_variants() } else { &self.model };
        let models: Vec<Model> = (0..asked.len())
            .filter(|&nth| !asked[..nth].contains(&asked[nth]))
            .map(|nth| asked[nth])
            .collect();
        let distributions: Vec<Distribution> = match run {
            Some(run) => models
                .iter()
                .map(|&model| domemo::simulate(deal, model, run, progress))
                .collect::<Result<_>>()?,
            None => parallel::map(&models, |&model| domemo::solve(deal, model)),
        };
        let results = models
            .iter()
            .zip(distributions)
            .map(|(model, declarations)| ModelResult {
                model: model.name(),
                mean: declarations.mean,
                declarations,
            })
            .collect();
        let method =
            run.map_or("exact, over every deal".to_owned(), |run| text::describe(run, "game", "games"));
        let found = Comparison {
            players,
            exact: run.is_none(),
            games: run.map(Run::games),
            seed: run.map(Run::seed),
            results,
        };
        Ok(Report {
            text: vec![
                found.summary(),
                format!("Share of games by number of declarations\n{}", found.shares()),
            ],
            csv: found.csv(),
            chart: Chart {
                title: "Domemo: declarations needed to empty a hand".to_owned(),
                subtitle: format!("{players} players; {method}"),
                panels: vec![found.panel()],
            },
            json: found,
        })
    }

    fn play_table(&self, run: Run, progress: &dyn Progress) -> Result<Report<TableResult>> {
        let players = self.table.len();
        if let Some(asked) = self.players.filter(|&asked| asked != players) {
            bail!("domemo-table-size", players, asked, Key::Players);
        }
        let seating = Seating::new(self.seats, players, run);
        let contest = Contest {
            names: self.table.iter().map(|model| model.name().to_owned()).collect(),
            seating,
            wins: &domemo::simulate_table(&self.table, seating, progress)?,
        };
        let standings = contest.standings();
        Ok(Report {
            text: [vec![standings.table("Games won")], contest.about_seats(WHY_SEATS_MATTER)].concat(),
            json: TableResult {
                games: seating.run().games(),
                models: contest.names.clone(),
                players,
                seed: run.seed(),
                shares: contest.shares(),
            },
            csv: standings.csv("model"),
            chart: Chart {
                title: "Domemo: who empties their hand first".to_owned(),
                subtitle: format!("{players} players; {}", contest.method()),
                panels: vec![standings.panel("games won")],
            },
        })
    }
}

impl Comparison {
    fn summary(&self) -> String {
        let longest = text::largest(self.results.iter().map(|result| result.mean));
        text::table_with_bars("<>>>><", 24, |bar_width| {
            let mut rows =
                vec![row!["Model", if self.exact { "Mean" } else { "Mean (95%)" }, "SD", "Mode", "Range"]];
            for ModelResult { model, mean, declarations } in &self.results {
                rows.push(row![
                    model,
                    if self.exact { format!("{mean:.6}") } else { text::mean(declarations) },
                    format!("{:.*}", if self.exact { 6 } else { 2 }, declarations.sd),
                    declarations.mode,
                    format!("{} to {}", declarations.min, declarations.max),
                    text::bar(*mean, longest, bar_width),
                ]);
            }
            rows
        })
    }

    /// Every count from the lowest that any model needs to the highest.
    fn counts(&self) -> impl Iterator<Item = usize> {
        let all = || self.results.iter().map(|result| &result.declarations);
        all().map(|one| one.min).min().unwrap_or(0)..=all().map(|one| one.max).max().unwrap_or(0)
    }

    /// A column of figures and bars for each model.
    fn shares(&self) -> String {
        let most = text::largest(
            self.results.iter().flat_map(|result| result.declarations.shares.values().copied()),
        );
        let figure_width = if self.exact { 8 } else { 6 };
        text::table_with_bars(&format!(">{}", "<".repeat(self.results.len())), 40, |bar_width| {
            let cell = |share: f64| {
                let figure = match share {
                    0.0 => "·".to_owned(),
                    _ if self.exact => format!("{share:.6}"),
                    _ => text::percent(share),
                };
                text::with_bar(&figure, figure_width, &text::bar(share, most, bar_width))
            };
            let mut rows = vec![row![""]];
            rows[0].extend(self.results.iter().map(|result| result.model.to_owned()));
            for count in self.counts() {
                let cells = self.results.iter().map(|result| cell(result.declarations.share(count)));
                rows.push(row![count].into_iter().chain(cells).collect());
            }
            rows
        })
    }

    fn csv(&self) -> Vec<Vec<String>> {
        let mut rows = vec![row!["model", "declarations", "share"]];
        for result in &self.results {
            rows.extend(
                result.declarations.shares.iter().map(|(count, share)| row![result.model, count, share]),
            );
        }
        rows
    }

    fn panel(&self) -> Panel {
        let series = |ModelResult { model, mean, declarations }: &ModelResult| {
            let shares =
                (declarations.min..=declarations.max).map(|count| (count, declarations.share(count)));
            Series::plain(format!("{model} ({mean:.2})"), shares)
        };
        Panel {
            x_title: "Declarations, hits included (the legend gives each mean)",
            y_title: "Share of games",
            unit: Unit::Share,
            marks: if self.results.len() <= 2 { Marks::Bars } else { Marks::Lines },
            series: self.results.iter().map(series).collect(),
            reference: None,
        }
    }
}
