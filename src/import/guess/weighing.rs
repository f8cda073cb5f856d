//! The weight of a separator is that of its mark, times the share of the lines that bear it out.

use super::{
    cells::{self, Purpose, has_word, unmarked},
    cutting::{Lines, median},
    joints::{self, JOINERS, LONGEST_LINE, cuts},
    regrouping, rows,
};
use crate::{
    common::{choice::Choice, most},
    material::{arithmetic::Kind, sums},
    table::{Cell, Row, Separator},
};

/// So many lines tell how a list is divided.
const SAMPLE: usize = 300;
/// A separator on this share of the lines is the list's own. The rest are titles, or words with no partner.
const USUAL: f64 = 0.8;
/// That of a separator which only parts the entries from their numbers, or ends them.
const MARKS_ONLY: f64 = 0.63;
/// Nobody types a tab, an equals sign or an arrow by chance, so even one is worth a question.
const DELIBERATE: f64 = 0.42;
/// Known headings settle it, however few of the rows use a second column.
pub const HEADED: f64 = 100.0;

pub struct Scales {
    pub purpose: Purpose,
    sample: String,
    is_csv: bool,
    /// That of leaving each line whole.
    whole: f64,
}

fn is_deliberate(separator: Separator) -> bool {
    matches!(separator, Separator::Tab | Separator::Equals | Separator::Arrow)
}

fn is_lone_sum(line: &str) -> bool {
    sums::kind_of(line) == Some(Kind::Operation)
}

fn is_true_sum(cells: &[Cell]) -> bool {
    cells.windows(2).any(|pair| sums::agree(unmarked(&pair[0]), pair[1].trimmed()))
}

impl Scales {
    pub fn of(Lines { text, is_csv }: Lines, purpose: Purpose) -> Self {
        let lines = text.split(['\n', '\r']).filter(|line| (1..LONGEST_LINE).contains(&line.len()));
        Self { purpose, sample: Vec::from_iter(lines.take(SAMPLE)).join("\n"), is_csv, whole: 0.5 }
    }

    /// That each line was a cell speaks for leaving it whole.
    pub fn for_cells(self) -> Self {
        Self { whole: 0.7, ..self }
    }

    pub fn heaviest_first(&self) -> Vec<(Separator, f64)> {
        let mut weighed = Vec::from_iter(Separator::ALL.iter().map(|&(one, ..)| (one, self.weight(one))));
        weighed.sort_by(|one, other| other.1.total_cmp(&one.1));
        weighed
    }

    fn lines(&self) -> Lines<'_> {
        Lines { text: &self.sample, is_csv: self.is_csv }
    }

    /// The lines that are no titles.
    fn body(&self) -> impl Iterator<Item = &str> {
        self.sample.lines().map(str::trim).filter(|line| !cells::is_label(line))
    }

    fn share(&self, is_so: impl Fn(&str) -> bool) -> f64 {
        self.body().filter(|line| is_so(line)).count() as f64 / self.body().count().max(1) as f64
    }

    fn weight(&self, separator: Separator) -> f64 {
        let wants_pairs = matches!(self.purpose, Purpose::Pairs | Purpose::Names);
        match separator {
            Separator::None => {
                let has_equations = self.share(|line| !cuts(line, Separator::Equals, false).is_empty()) > 0.0;
                let of_sums = if has_equations { 0.0 } else { self.share(is_lone_sum) };
                0.3 * of_sums + if wants_pairs { 0.25 } else { self.whole }
            }
            Separator::List if self.lines().grid().is_ok_and(|rows| regrouping::are_one_list(&rows)) => {
                2.0 * HEADED
            }
            Separator::List if self.is_csv => 0.0,
            Separator::List => {
                self.share(|line| line.matches(", ").count() > 1) * if wants_pairs { 0.3 } else { 0.55 }
            }
            Separator::Pairs if self.lines().grid().is_ok_and(|rows| regrouping::are_side_by_side(&rows)) => {
                2.0 * HEADED
            }
            Separator::Pairs => 0.0,
            _ => self.weight_of_cutting(separator),
        }
    }

    fn weight_of_cutting(&self, separator: Separator) -> f64 {
        let lines = self.lines();
        let (is_typed, is_tight) = (joints::is_typed(separator), lines.is_tight(separator));
        // The lines that lack a typed mark are cut at another.
        let own = if is_typed { self.share(|line| !cuts(line, separator, is_tight).is_empty()) } else { 1.0 };
        if own == 0.0 {
            return 0.0;
        }
        // The sample may end within quotation marks. Any that the whole list leaves open are refused later.
        let unquoted = |_| Lines { text: &self.sample.replace('"', ""), ..lines }.cut(separator);
        let rows = lines.cut(separator).or_else(unquoted).unwrap_or_default();
        let of_mark = self.of_mark(separator, is_tight);
        // A title such as "French words" is no row of headings.
        let is_part_of_words = is_typed && is_tight;
        if rows::has_known_headings(&rows) && own >= 0.5 && !is_part_of_words {
            return HEADED + of_mark * own;
        }
        let weight = of_mark * (0.6 + 0.4 * own) * self.support(separator, &rows);
        if self.only_marks(separator, &rows) && !is_part_of_words {
            weight.max(MARKS_ONLY)
        } else if is_deliberate(separator) && weight > 0.0 {
            weight.max(DELIBERATE)
        } else {
            weight
        }
    }

    /// Whether it ends the entries, or follows their numbers.
    fn only_marks(&self, separator: Separator, rows: &[Row]) -> bool {
        let ends_lines = match separator {
            Separator::Comma => self.share(|line| line.ends_with(',')) > 0.5,
            Separator::Semicolon => self.share(|line| line.ends_with(';')) > 0.5,
            _ => false,
        };
        let has_words = most(rows, |row| row.cells.get(1).is_some_and(|cell| has_word(&cell.text)));
        ends_lines || cells::are_numbered(rows) && (has_words || separator == Separator::Tab)
    }

    /// An equals sign outranks a dash, and that a comma.
    fn of_mark(&self, separator: Separator, is_tight: bool) -> f64 {
        match (separator, is_tight) {
            (Separator::Tab, _) => 2.1,
            (Separator::Arrow, _) => 1.6,
            (Separator::Semicolon, _) if self.is_csv => 1.45,
            (Separator::Equals, _) => 1.25,
            (Separator::Comma, _) if self.is_csv => 1.1,
            (Separator::Bar, _) | (Separator::Dash, false) => 0.95,
            (Separator::Semicolon | Separator::Colon, _) => 0.82,
            (Separator::Space, false) => 0.7,
            (Separator::Comma, true) => 0.65,
            (Separator::Comma | Separator::Slash, _) => 0.55,
            (Separator::Dash, true) => 0.45,
            (Separator::Brackets, _) => 0.36,
            _ => 0.28,
        }
    }

    /// How far the rows bear a separator out: 1 if nearly all are divided alike, and more if into true sums.
    fn support(&self, separator: Separator, rows: &[Row]) -> f64 {
        let numbers = usize::from(cells::are_numbered(rows));
        let divided = Vec::from_iter(
            rows.iter().filter_map(|row| row.cells.get(numbers..)).filter(|cells| cells.len() > 1),
        );
        let usual = median(divided.iter().map(|cells| cells.len()));
        let worth: f64 = divided.iter().map(|cells| self.worth(separator, cells, usual)).sum();
        // A sum that waits for its answer is at home among equations.
        let waiting = if separator == Separator::Equals { self.share(is_lone_sum) } else { 0.0 };
        let share = waiting + worth / self.body().count().max(1) as f64;
        let of_sums =
            divided.iter().filter(|cells| is_true_sum(cells)).count() as f64 / divided.len().max(1) as f64;

        let repeats = |at: usize| cells::repeat(&Vec::from_iter(divided.iter().map(|cells| &cells[at])));
        let may_be_chance = !is_deliberate(separator) && (!self.is_csv || share < USUAL);
        let pairs_nothing = may_be_chance && of_sums == 0.0 && usual == 2 && (repeats(0) || repeats(1));
        let share = (share / USUAL).min(1.0) * if pairs_nothing { 0.55 } else { 1.0 };
        share.max(of_sums / 2.0) * (1.0 + 4.0 * of_sums)
    }

    /// How far one row bears it out, where most have the `usual` number of cells.
    fn worth(&self, separator: Separator, cells: &[Cell], usual: usize) -> f64 {
        let line = Vec::from_iter(cells.iter().map(Cell::trimmed)).join(",");
        let is_uneven = !is_deliberate(separator) && !self.is_csv && cells.len() != usual;
        let hides_another = JOINERS.contains(&separator)
            && cells[1..cells.len() - 1]
                .iter()
                .any(|cell| cell.text.contains(", ") || cell.text.contains(';'));
        // Among figures, these are the signs of a sum or a number as often as not.
        let is_sign = joints::is_typed(separator) && !is_deliberate(separator) && !has_word(&line);
        match separator {
            _ if is_true_sum(cells) => 1.0,
            _ if is_sign => 0.0,
            Separator::Comma if sums::kind_of(&line).is_some() => 0.45,
            _ if is_uneven || hides_another => 0.4,
            _ => 1.0,
        }
    }
}
