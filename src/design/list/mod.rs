//! Lists of cards: other people's, in whatever layout they publish them, and our own `deck.csv`.

mod brackets;
mod cells;
mod columns;
mod headings;
mod json;
mod labels;
mod layouts;
mod write;

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use cells::{Cell, Row};
pub use write::{forms_of_cards, write_cards};

use super::{Design, Rule, dual, judge, rule_kept};
use crate::{
    common::{messages::*, most, wording},
    table::{self, Contents, Dialect, Limits, Reading, Request, SEPARATORS},
};

pub const LIST_LIMITS: Limits = Limits { rows: 100_000, cells: 2_000_000, megabytes: 8 };
/// With fewer rows, a wrong deck cannot be told from a list that is something else.
const FEW_ROWS: usize = 6;

/// Cards as they were listed, with no rule checked yet.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CardList {
    /// In numeric order if all are numbers, else in order of first appearance.
    pub names: Vec<String>,
    pub cards: Vec<Vec<usize>>,
    /// Every row or column that was not taken as cards or symbols.
    pub skipped: Vec<Warning>,
    /// What a row was taken for; a built deck has none.
    pub layout: Option<Text>,
}

impl CardList {
    /// Checks the rule that the flags give or, with neither, finds the one that holds.
    pub fn into_design(self, tau: Option<usize>, shared: Option<usize>) -> Result<Design> {
        let verdict = judge(&self.cards, Rule::CLASSIC.overridden(tau, shared))?;
        match verdict.breach {
            Some(breach) => {
                let hint = text!("rule-broken-in-list", Key::Tau, Key::Shared);
                Err(breach.refusal(verdict.rule, &self.names).with_hint(hint))
            }
            None => Design::new(self.cards, verdict.rule),
        }
    }

    /// One line on how it was read.
    pub fn account(&self) -> Option<Text> {
        let first = Text::few(self.cards.first()?.iter().map(|&symbol| wording::quoted(&self.names[symbol])));
        Some(text!("cards-account", layout = self.layout.as_ref()?, first))
    }

    fn from_rows(rows: &[Row], skipped: Vec<Warning>, layout: Option<Text>) -> Self {
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let numeric = cells().all(|cell| cell.number().is_some());
        // Among numbers, 7, 07 and 7.0 are one symbol, unless they are marked as text.
        let identity = |cell: &Cell| match cell.number() {
            Some(number) if numeric && !cell.literal => number.to_string(),
            _ => cell.text.clone(),
        };
        let mut in_order = Vec::from_iter(cells());
        if numeric {
            in_order.sort_by_cached_key(|cell| cell.number());
        }
        let (mut names, mut numbers) = (Vec::new(), HashMap::new());
        for cell in in_order {
            numbers.entry(identity(cell)).or_insert_with(|| {
                names.push(cell.text.clone());
                names.len() - 1
            });
        }
        let card = |row: &Row| row.cells.iter().map(|cell| numbers[&identity(cell)]).collect();
        Self { names, cards: rows.iter().map(card).collect(), skipped, layout }
    }
}

/// Reads a list in the layout in which it is a deck. If there is none, it is read in the first in which it is
/// nearly one, so that its slip can be found. `is_dual` if its cards and symbols are to be exchanged.
pub fn read_cards(bytes: &[u8], path: &Path, reading: &Reading, is_dual: bool) -> Result<CardList> {
    let mut skipped = Vec::new();
    let (rows, lines) = rows(bytes, path, reading, &mut skipped)?;
    let plain = as_listed(rows.clone(), reading, skipped.clone(), text!("cards-in-rows"))?;
    let seen = |list: &CardList| if is_dual { dual(&list.cards) } else { list.cards.clone() };
    let holds = |list: &CardList| rule_kept(&seen(list), None).is_some();
    if plain.cards.is_empty() {
        bail!("cards-none");
    }
    let others = layouts::others(&rows, &lines, reading, &skipped);
    let others = Vec::from_iter(others.into_iter().filter(|list| is_like_a_deck(&seen(list))));
    let is_plausible = is_like_a_deck(&plain.cards)
        || is_like_a_deck(&dual(&plain.cards)) && !layouts::are_pairs(&plain.cards);
    let may_have_header = reading.headings.is_none() && headings::could_number_columns(&plain);
    if others.is_empty() && is_plausible && !may_have_header {
        return Ok(plain);
    }
    // Where the cards are columns, the rows hold nearly every symbol, and may all share as many.
    let is_trivial =
        4 * plain.cards[0].len() > 3 * plain.names.len() && !rows[0].cells.iter().any(|cell| cell.literal);
    if !is_trivial && holds(&plain) {
        return Ok(plain);
    }
    if may_have_header && holds(&CardList { cards: plain.cards[1..].to_vec(), ..CardList::default() }) {
        bail!(
            "cards-first-row-counts",
            with_headings = Key::Headings.to("yes"),
            without_headings = Key::Headings.to("no")
        );
    }
    // Columns and runs of a wrong deck can share several symbols by chance, but hardly ever just one.
    let is_convincing =
        |list: &&CardList| rule_kept(&seen(list), None).is_some_and(|rule| rule.shared == 1 || !is_plausible);
    let is_small = plain.cards.len() < FEW_ROWS || is_dual && !layouts::are_pairs(&plain.cards);
    let is_sound = is_plausible && !is_trivial || holds(&plain);
    let found = others.iter().find(is_convincing).or(others.first().filter(|_| !is_sound));
    found
        .cloned()
        .or((is_plausible || is_sound || is_small).then_some(plain.clone()))
        .ok_or_else(|| error!("cards-layout-unknown", account = plain.account(), Key::Columns, Key::Headings))
}

/// The rows with their cells, and as they were before any were split at spaces.
fn rows(
    bytes: &[u8],
    path: &Path,
    reading: &Reading,
    skipped: &mut Vec<Warning>,
) -> Result<(Vec<Row>, Vec<Row>)> {
    let request = Request {
        path,
        reading,
        limits: LIST_LIMITS,
        has_headings: |rows| rows.len() > 2 && rows[2].cells.len() > 1,
    };
    let mut rows = match table::open(bytes, &request, skipped)? {
        Contents::Cells(table) => cells::of_table(table.rows)?,
        Contents::Text(text) => match json::rows(&text)? {
            Some(rows) => return Ok((rows, Vec::new())),
            None => of_text(&text)?,
        },
    };
    rows = headings::without_comments(rows, skipped);
    labels::strip(&mut rows);
    Ok((cells::split_further(rows.clone())?, rows))
}

fn of_text(text: &str) -> Result<Vec<Row>> {
    let csv = Dialect::csv(LIST_LIMITS);
    // Our own list, with every name marked.
    if text.starts_with("\"'") {
        return cells::of_table(csv.split(text, ",")?);
    }
    let whole = |row: table::Row| Row {
        line: row.number,
        cells: vec![cells::unsplit(&row.cells[0].text)],
        label: None,
    };
    let mut lines = Vec::from_iter(csv.lines(text)?.into_iter().map(whole));
    lines.retain(|line| line.cells[0].text.contains(|c: char| !c.is_whitespace() && !",;|".contains(c)));
    if let Some(groups) = brackets::groups(&lines) {
        return Ok(groups);
    }
    cells::dialect(text).divided(text, &SEPARATORS)?.map_or(Ok(lines), |(_, rows)| cells::of_table(rows))
}

/// A card a row.
fn as_listed(rows: Vec<Row>, reading: &Reading, mut skipped: Vec<Warning>, layout: Text) -> Result<CardList> {
    let mut rows = cells::split_further(headings::without_headings(rows, reading, &mut skipped)?)?;
    rows.retain(|row| row.label.is_some() || !row.cells.is_empty());
    Ok(CardList::from_rows(&rows, skipped, Some(layout)))
}

/// Whether these are a deck but for slips: cards of one length, whose symbols turn up on other cards.
fn is_like_a_deck(cards: &[Vec<usize>]) -> bool {
    let mut lengths = Vec::from_iter(cards.iter().map(Vec::len));
    lengths.sort_unstable();
    let (usual, holders) = (lengths.get(lengths.len() / 2).copied().unwrap_or(0), dual(cards));
    let sets =
        Vec::from_iter(cards.iter().map(|card| std::collections::BTreeSet::from_iter(card.iter().copied())));
    usual > 1
        && 2 * HashSet::<_>::from_iter(&sets).len() > cards.len()
        // By Fisher's inequality, no deck has more cards than symbols.
        && 4 * cards.len() <= 5 * holders.len() + 4
        && most(cards.iter().zip(&sets), |(card, set)| set.len() == card.len() && card.len().abs_diff(usual) <= usual / 4)
        && most(cards, |card| card.iter().any(|&symbol| holders[symbol].len() > 1))
}

#[cfg(test)]
mod tests;
