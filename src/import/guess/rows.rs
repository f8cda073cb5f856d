//! The fate of each row, and above all which is the headings.
//! Any heading could be a word of the list, so its spelling alone never drops a row.

use super::{
    cells::{self, Case, case, is_figure, is_picture, words},
    roles::{self, Role},
    titles,
};
use crate::{
    common::most,
    table::{Cell, Headings, MOST_TITLE_ROWS, Reading, Row, Source, Table, Top},
};

/// Under exactly these, cells are taken just as they are written, so that programs can write lists.
pub const EXACT: [&str; 3] = ["file", "text", "name"];
/// So much evidence makes a row the headings. With less but some, the user is asked.
const SURE: usize = 3;
/// That of known headings which are also unlike what is under them.
const PLAIN: usize = 5;
/// So many rows tell what the entries are like.
const SAMPLE: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Entry,
    Headings,
    Title,
}

#[derive(Default)]
pub struct Found {
    pub fates: Vec<Fate>,
    pub is_exact: bool,
    /// Whether the top row is as likely to be headings or a title as an entry.
    pub is_close: bool,
    /// The place of a row that was settled on slight evidence.
    pub doubtful: Option<usize>,
}

fn known(row: &Row) -> Vec<(Role, &str)> {
    let headed = |cell| Some((Role::headed(Cell::trimmed(cell), row.cells.len() > 1)?, cell.trimmed()));
    row.cells.iter().filter_map(headed).collect()
}

/// "word, meaning" and "English, French" name two columns. "name, nom" is a word and its translation.
fn complement_each_other(row: &Row) -> bool {
    let known = known(row);
    known
        .windows(2)
        .any(|pair| pair[0].0 != pair[1].0 || pair.iter().any(|(_, heading)| roles::is_subject(heading)))
}

pub fn has_known_headings(rows: &[Row]) -> bool {
    rows.iter().take(MOST_TITLE_ROWS + 1).find(|row| row.cells.len() > 1).is_some_and(complement_each_other)
}

/// For each of a row's cells whose column is so throughout, whether it is so too.
fn matches_its_columns<'a>(
    row: &'a Row,
    below: &'a [Row],
    is_so: impl Fn(&Cell) -> bool + 'a,
) -> impl Iterator<Item = bool> + 'a {
    row.cells.iter().filter_map(move |cell| {
        let under = Vec::from_iter(
            below
                .iter()
                .filter(|under| row.cells.len() == 1 || under.cells.len() > 1)
                .filter_map(|row| row.cell(cell.column)),
        );
        (under.len() > 1.max(below.len() / 2) && under.into_iter().all(&is_so)).then(|| is_so(cell))
    })
}

/// Whether the row differs from every column that is so throughout.
fn stands_out(row: &Row, below: &[Row], is_so: fn(&Cell) -> bool) -> bool {
    let alike = Vec::from_iter(matches_its_columns(row, below, is_so));
    !alike.is_empty() && !alike.contains(&true)
}

/// How much speaks for a row being the headings of those `below`.
fn evidence(row: &Row, below: &[Row], is_typed: bool) -> usize {
    let stands_out = |is_so| stands_out(row, below, is_so);
    if row.cells.iter().any(|cell| is_picture(cell) && cell.source != Source::Picture) {
        return 0;
    } else if stands_out(cells::names_a_file) {
        return SURE;
    }
    let has_capitals = row.cells.iter().all(|cell| case(cell) != Some(Case::Small))
        && row.cells.iter().any(|cell| case(cell).is_some());
    let is_styled = has_capitals && stands_out(|cell| case(cell) == Some(Case::Small));
    let is_unlike = stands_out(is_figure) || stands_out(is_picture);
    let next = below.first().map(known).unwrap_or_default();
    let known = known(row);
    let points = if let [only] = &row.cells[..] {
        let has_pictures = below.iter().any(|row| row.cells.iter().any(is_picture));
        let is_known = known.iter().any(|(role, _)| *role != Role::File || has_pictures);
        let is_over_names = stands_out(|cell| case(cell) == Some(Case::Capital));
        // A spreadsheet's column is often headed "word", and seldom starts with that word.
        let describes = !is_typed && roles::describes_a_list(only.trimmed()) && next.is_empty();
        vec![(is_known, 1), (is_known && (is_styled || is_unlike || is_over_names || describes), 2)]
    } else {
        // These are as much at home in a list of opposites, or of languages.
        let are_all = |among| known.iter().all(|(_, word)| roles::is_among(word, among));
        let are_opposites = !has_capitals && are_all("front back")
            || are_all("front back question answer") && most(below, |row| words(row) == row.cells.len());
        let goes_on = next.iter().any(|(_, word)| roles::is_subject(word));
        vec![
            (is_unlike, 2 + usize::from(has_capitals)),
            (is_styled, 2),
            (!goes_on, known.len().min(2)),
            (!goes_on && !are_opposites && complement_each_other(row), 1),
        ]
    };
    let points = points.into_iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum();
    // Headings seldom have an entry's number or bullet.
    if cells::marked(row.cells[0].trimmed()).is_some() { usize::min(points, SURE - 1) } else { points }
}

/// `is_typed` for a text file, where a first word such as "name" is more often an entry.
pub fn fates(Table { rows, top }: &Table, is_typed: bool, reading: &Reading) -> Found {
    let mut found = Found { fates: vec![Fate::Entry; rows.len()], ..Found::default() };
    if rows.is_empty() || reading.headings == Some(Headings::No) {
        return found;
    }
    if (0..).zip(EXACT).all(|(at, heading)| rows[0].cell(at).is_some_and(|cell| cell.text == heading)) {
        found.fates[0] = Fate::Headings;
        return Found { is_exact: true, ..found };
    }
    let is_table = most(rows, |row| row.cells.len() > 1) || has_known_headings(rows);
    for at in titles::find(rows, is_table) {
        found.fates[at] = Fate::Title;
    }
    let open = Vec::from_iter((0..rows.len()).filter(|&at| found.fates[at] == Fate::Entry).take(SAMPLE));
    let upper = &open[..open.partition_point(|&at| at <= MOST_TITLE_ROWS)];
    let first = upper.first().copied().unwrap_or(0);
    let full = upper.iter().copied().find(|&at| !is_table || rows[at].cells.len() > 1).unwrap_or(first);
    let is_wider = |at: usize| rows[..at].iter().all(|above| above.cells.len() < rows[at].cells.len());
    let under = |place| Vec::from_iter(open.iter().filter(|&&at| at > place).map(|&at| rows[at].clone()));
    // A title may fill as many cells as the headings.
    let is_second = |at: usize| at == full + 1 && evidence(&rows[at], &under(at), is_typed) >= PLAIN;
    let heads = |&at: &usize| complement_each_other(&rows[at]) && (is_wider(at) || is_second(at));
    let place = upper.iter().copied().find(heads).unwrap_or(full);
    let below = under(place);
    let points = evidence(&rows[place], &below, is_typed);

    let is_said = reading.headings == Some(Headings::Yes);
    let guessed = match *top {
        Top::Headings(at) => Some(at),
        Top::Bare => None,
        Top::Unknown => Some(place).filter(|_| points >= SURE || is_said && points > 0),
    };
    // A title that has been found is the row that the user spoke of.
    let said = if found.fates[0] == Fate::Title && !is_table { 0 } else { first };
    let is_lone = |at: usize| is_table && rows[at].cells.len() == 1;
    match reading.headings_among(rows, guessed, said) {
        Some(at) if guessed.is_none() && is_lone(0) && is_lone(at) => found.fates[0] = Fate::Title,
        Some(at) => {
            found.head_with(rows, at);
            let known = known(&rows[at]);
            let is_plain = known.len() > 1
                || known.iter().any(|(role, _)| *role == Role::File || !is_table && !is_typed);
            let is_guess = *top == Top::Unknown && reading.headings.is_none() && reading.columns.is_none();
            found.doubtful = Some(at).filter(|_| is_guess && !is_plain);
        }
        None if *top == Top::Unknown && reading.headings.is_none() => {
            let may_be_title = first == 0 && full > 0 && case(&rows[0].cells[0]) != Some(Case::Small);
            found.is_close = points > usize::from(is_typed) || may_be_title;
            found.doubtful = Some(place).filter(|_| points > 0 || place == 0 && could_head(&rows[0], &below));
        }
        None => {}
    }
    found
}

impl Found {
    /// What is above the headings is a title, and so are they where they come again.
    fn head_with(&mut self, rows: &[Row], headings: usize) {
        for (at, row) in rows.iter().enumerate() {
            if at < headings || row.cells.len() > 1 && row.cells == rows[headings].cells {
                self.fates[at] = Fate::Title;
            }
        }
        self.fates[headings] = Fate::Headings;
    }
}

/// Whether a first row with no evidence against it could still be a title or headings.
fn could_head(first: &Row, below: &[Row]) -> bool {
    let has_capitals = first.cells.iter().all(|cell| case(cell) > Some(Case::Small));
    let is_wordy = words(first) > 1 && below.len() > 2 && below.iter().all(|row| words(row) < words(first));
    let differs =
        |is_so: fn(&Cell) -> bool| matches_its_columns(first, below, is_so).any(|is_alike| !is_alike);
    if first.cells.iter().all(|cell| is_figure(cell) && !cells::has_word(&cell.text)) {
        return false;
    }
    // "Tier, Laut" cannot be told from "France, Paris".
    has_capitals && (first.cells.len() > 1 || is_wordy || differs(|cell| case(cell) == Some(Case::Small)))
        || is_wordy && words(first) > 2 * first.cells.len()
        || differs(is_figure)
        || differs(|cell| cell.trimmed().chars().count() == 1 && !is_figure(cell))
}
