//! Memory's results in words.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    Result,
    cli::games::{
        contest::{Contest, Shares},
        output::Report,
        seats::Standings,
        text::{self, row},
    },
    common::{progress::Progress, wording::count},
    games::{
        Run,
        chart::{Chart, Marks, Panel, Series, Unit},
        memory::{self, Capacity, Pack},
        seating::{Seating, Seats},
        stats::Distribution,
    },
};

/// A longer histogram is shown in bins, to fit the screen.
const MOST_ROWS: usize = 20;

const FOLLOWING_THE_FORGETFUL: &str = "A forgetful player turns up cards and misses their pairs, which fall \
    to whoever moves next. That can outweigh a better memory.";
const STARTING: &str = "A always starts, with nothing yet seen to remember.";

/// What was simulated, around what was `found`.
#[derive(Serialize)]
pub struct Simulated<T> {
    #[serde(flatten)]
    pack: Pack,
    games: usize,
    seed: u64,
    #[serde(flatten)]
    found: T,
}

/// One capacity's games alone.
#[derive(Serialize)]
pub struct Alone {
    capacity: usize,
    mean_moves: f64,
    #[serde(flatten)]
    moves: Distribution,
}

/// Results for players alone, beside the exact mean for perfect memory unless the pack is too large for it.
#[derive(Serialize)]
pub struct Compared<T> {
    perfect_mean_moves: Option<f64>,
    #[serde(flatten)]
    found: T,
}

#[derive(Serialize)]
pub struct Sweep {
    results: Vec<Alone>,
}

#[derive(Serialize)]
pub struct Together {
    capacities: Vec<usize>,
    mean_pairs: Vec<f64>,
    tie_share: f64,
    #[serde(flatten)]
    shares: Shares,
}

impl<T> Simulated<T> {
    fn new(pack: Pack, run: Run, found: T) -> Self {
        Self { pack, games: run.games(), seed: run.seed(), found }
    }
}

impl Alone {
    fn simulate(pack: Pack, capacity: usize, run: Run, progress: &dyn Progress) -> Result<Self> {
        let moves = memory::solitaire(pack, capacity, run, progress)?;
        Ok(Self { capacity, mean_moves: moves.mean, moves })
    }
}

pub fn solitaire(
    pack: Pack,
    capacity: usize,
    run: Run,
    progress: &dyn Progress,
) -> Result<Report<Simulated<Compared<Alone>>>> {
    let alone = Alone::simulate(pack, capacity, run, progress)?;
    let perfect = perfect_mean(pack);
    let shares = &alone.moves.shares;
    let mut csv = vec![row!["moves", "share"]];
    csv.extend(shares.iter().map(|(moves, share)| row![moves, share]));
    let name = format!("capacity {capacity}, mean {:.1}", alone.mean_moves);
    let panel = Panel {
        x_title: "Moves to clear the table",
        y_title: "Share of games",
        unit: Unit::Share,
        marks: Marks::Bars,
        series: vec![Series::plain(name, shares.clone())],
        reference: None,
    };
    Ok(Report {
        text: vec![means(std::slice::from_ref(&alone)), histogram(&alone.moves), perfect_in_words(perfect)],
        csv,
        chart: chart(
            "Memory: moves to clear the table alone",
            pack,
            &text::describe(run, "game", "games"),
            panel,
        ),
        json: Simulated::new(pack, run, Compared { perfect_mean_moves: perfect, found: alone }),
    })
}

pub fn sweep(
    pack: Pack,
    capacities: &[usize],
    run: Run,
    progress: &dyn Progress,
) -> Result<Report<Simulated<Compared<Sweep>>>> {
    let results: Vec<Alone> = capacities
        .iter()
        .map(|&capacity| Alone::simulate(pack, capacity, run, progress))
        .collect::<Result<_>>()?;
    let perfect = perfect_mean(pack);
    let mut csv = vec![row!["capacity", "mean_moves", "sd", "mode", "min", "max"]];
    for Alone { capacity, moves, .. } in &results {
        csv.push(row![capacity, moves.mean, moves.sd, moves.mode, moves.min, moves.max]);
    }
    let panel = Panel {
        x_title: "Capacity: cards remembered",
        y_title: "Mean moves to clear the table",
        unit: Unit::Plain,
        marks: Marks::Lines,
        series: vec![Series::plain("simulated", results.iter().map(|one| (one.capacity, one.mean_moves)))],
        reference: perfect.map(|moves| (format!("perfect memory, {moves:.1}"), moves)),
    };
    Ok(Report {
        text: vec![means(&results), perfect_in_words(perfect)],
        csv,
        chart: chart(
            "Memory: moves to clear the table, by capacity",
            pack,
            &text::describe(run, "game", "games"),
            panel,
        ),
        json: Simulated::new(pack, run, Compared { perfect_mean_moves: perfect, found: Sweep { results } }),
    })
}

pub fn contest(
    pack: Pack,
    players: &[Capacity],
    seats: Seats,
    run: Run,
    progress: &dyn Progress,
) -> Result<Report<Simulated<Together>>> {
    let capacities: Vec<_> = players.iter().map(|player| player.cards_of(pack)).collect();
    let seating = Seating::new(seats, players.len(), run);
    let run = seating.run();
    let totals = memory::contest(pack, &capacities, seating, progress)?;
    let name = |(player, cards): (&Capacity, &usize)| match player.name() {
        Some(name) => format!("{name} ({cards})"),
        None => format!("capacity {cards}"),
    };
    let contest =
        Contest { names: players.iter().zip(&capacities).map(name).collect(), seating, wins: &totals.wins };
    let standings = contest.standings();
    let tie_share = totals.wins.tied().value;
    let mean_pairs: Vec<f64> = totals.pairs.iter().map(|&pairs| pairs as f64 / run.games() as f64).collect();

    let mut csv = Standings::new(contest.places(), &capacities, &totals.wins.winners).csv("capacity");
    csv[0].extend(row!["mean_pairs", "tie_share"]);
    csv[1..].iter_mut().zip(&mean_pairs).for_each(|(row, pairs)| row.extend(row![pairs, tie_share]));

    let mut pairs = row!["Mean pairs"];
    pairs.extend(mean_pairs.iter().map(|pairs| format!("{pairs:.1}")));
    let tied = format!("Games tied: {}", text::percent(tie_share));
    let mut text = vec![standings.table_with(Some(&pairs), "Games won"), tied];
    text.extend(contest.about_seats(if players.len() > 2 { FOLLOWING_THE_FORGETFUL } else { STARTING }));
    text.extend(contest.about_neighbours(FOLLOWING_THE_FORGETFUL));
    let panel = standings.panel("games won outright");
    Ok(Report {
        text,
        csv,
        chart: chart("Memory: who takes the most pairs", pack, &contest.method(), panel),
        json: Simulated::new(
            pack,
            run,
            Together { capacities, mean_pairs, tie_share, shares: contest.shares() },
        ),
    })
}

pub fn exact(pack: Pack) -> Result<Report<Value>> {
    let by_ranks: Vec<(usize, f64)> = (1..).zip(memory::perfect_moves(pack)?).collect();
    let whole_pack = by_ranks[pack.ranks() - 1].1;
    let mut rows = vec![row!["Ranks", "Mean moves"]];
    let mut csv = vec![row!["ranks", "mean_moves"]];
    for &(ranks, moves) in &by_ranks {
        rows.push(row![ranks, format!("{moves:.6}"), text::bar(moves, whole_pack, 40)]);
        csv.push(row![ranks, moves]);
    }
    let panel = Panel {
        x_title: "Ranks in the pack",
        y_title: "Mean moves to clear the table",
        unit: Unit::Plain,
        marks: Marks::Lines,
        series: vec![Series::plain("perfect memory", by_ranks)],
        reference: None,
    };
    Ok(Report {
        text: vec![text::table(">><", &rows), perfect_in_words(Some(whole_pack))],
        csv,
        chart: chart("Memory: moves to clear the table with perfect memory", pack, "exact", panel),
        json: json!({ "ranks": pack.ranks(), "copies": pack.copies(), "exact": true, "mean_moves": whole_pack }),
    })
}

fn chart(title: &str, pack: Pack, method: &str, panel: Panel) -> Chart {
    let subtitle = format!(
        "{} cards, {} × {} copies; {method}",
        pack.cards(),
        count(pack.ranks(), "rank"),
        pack.copies()
    );
    Chart { title: title.to_owned(), subtitle, panels: vec![panel] }
}

fn perfect_mean(pack: Pack) -> Option<f64> {
    memory::perfect_moves(pack).ok()?.pop()
}

fn perfect_in_words(mean: Option<f64>) -> String {
    match mean {
        Some(moves) => format!("With perfect memory the exact mean is {moves:.6} moves."),
        None => "This pack is too large for the exact mean with perfect memory.".to_owned(),
    }
}

fn means(results: &[Alone]) -> String {
    let longest = text::largest(results.iter().map(|one| one.mean_moves));
    text::table_with_bars(">>>>><", if results.len() > 1 { 24 } else { 0 }, |bar_width| {
        let mut rows = vec![row!["Capacity", "Mean moves (95%)", "SD", "Mode", "Range"]];
        for Alone { capacity, moves, .. } in results {
            let (sd, range) = (format!("{:.2}", moves.sd), format!("{} to {}", moves.min, moves.max));
            rows.push(row![
                capacity,
                text::mean(moves),
                sd,
                moves.mode,
                range,
                text::bar(moves.mean, longest, bar_width)
            ]);
        }
        rows
    })
}

fn histogram(moves: &Distribution) -> String {
    let width = (moves.max - moves.min + 1).div_ceil(MOST_ROWS);
    let bin =
        |low: usize| (low, moves.shares.range(low..low + width).fold(0.0, |sum, (_, share)| sum + share));
    let bins: Vec<(usize, f64)> = (moves.min..=moves.max).step_by(width).map(bin).collect();
    let most = text::largest(bins.iter().map(|bin| bin.1));
    let mut rows = vec![row!["Moves", "Games"]];
    for (low, share) in bins {
        let label = if width == 1 { low.to_string() } else { format!("{low}-{}", low + width - 1) };
        rows.push(row![label, text::percent(share), text::bar(share, most, 40)]);
    }
    text::table(">><", &rows)
}
