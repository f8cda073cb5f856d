//! Memory's results in words.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    Result,
    cli::games::{
        output::Report,
        seats::{Standings, letter},
        text::{self, row},
    },
    common::{
        progress::Progress,
        wording::{count, list},
    },
    games::{
        Run,
        chart::{Chart, Marks, Panel, Series, Unit},
        memory::{self, Pack},
        stats::Distribution,
    },
};

/// A longer histogram is shown in bins, to fit the screen.
const MOST_ROWS: usize = 20;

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
        chart: chart("Memory: moves to clear the table alone", pack, Some(run), panel),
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
        chart: chart("Memory: moves to clear the table, by capacity", pack, Some(run), panel),
        json: Simulated::new(pack, run, Compared { perfect_mean_moves: perfect, found: Sweep { results } }),
    })
}

pub fn contest(
    pack: Pack,
    capacities: &[usize],
    run: Run,
    progress: &dyn Progress,
) -> Result<Report<Simulated<Value>>> {
    let contest = memory::contest(pack, capacities, run, progress)?;
    let standings =
        Standings::new(capacities.iter().map(|capacity| format!("capacity {capacity}")), &contest.winners);
    let tied = contest.winners.share(capacities.len()).value;
    let pairs: Vec<f64> = contest.pairs.iter().map(|&pairs| pairs as f64 / run.games() as f64).collect();
    let mut csv = Standings::new(capacities, &contest.winners).csv("capacity");
    csv[0].extend(row!["mean_pairs", "tie_share"]);
    csv[1..].iter_mut().zip(&pairs).for_each(|(row, pairs)| row.extend(row![pairs, tied]));
    let taken =
        list(pairs.iter().enumerate().map(|(seat, pairs)| format!("{} {pairs:.1}", letter(seat))), "and");
    let found = json!({
        "capacities": capacities,
        "win_share": standings.shares(),
        "win_share_ci95": standings.intervals(),
        "tie_share": tied,
        "mean_pairs": pairs,
    });
    Ok(Report {
        text: vec![
            standings.table("Games won"),
            format!("Games tied: {}\nMean pairs: {taken}", text::percent(tied)),
        ],
        csv,
        chart: chart(
            "Memory: who takes the most pairs",
            pack,
            Some(run),
            standings.panel("games won outright"),
        ),
        json: Simulated::new(pack, run, found),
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
        chart: chart("Memory: moves to clear the table with perfect memory", pack, None, panel),
        json: json!({ "ranks": pack.ranks(), "copies": pack.copies(), "exact": true, "mean_moves": whole_pack }),
    })
}

fn chart(title: &str, pack: Pack, run: Option<Run>, panel: Panel) -> Chart {
    let method = run.map_or("exact".to_owned(), |run| text::describe(run, "game", "games"));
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
    let bar_width = if results.len() > 1 { 24 } else { 0 };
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
    text::table(">>>>><", &rows)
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
