//! Tables, bars and numbers for the terminal.

use crate::{
    common::wording::grouped,
    games::{Run, stats::Distribution},
};

/// A list of cells, from values of any printable types.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(super) use row;

/// The columns of a terminal that has not been widened.
pub const WIDTH: usize = 80;

/// Lines up `rows`, the first of which is the header. `alignment` has `<` or `>` for each column.
pub fn table(alignment: &str, rows: &[Vec<String>]) -> String {
    table_with_bars(alignment, 0, |_| rows.to_vec())
}

/// A [`table`] of the `rows` for some width of bar. To fit, the bars shrink from `widest`, and then the gaps.
pub fn table_with_bars(alignment: &str, widest: usize, rows: impl Fn(usize) -> Vec<Vec<String>>) -> String {
    let mut roomy = (0..=widest).rev().map(|bar_width| line_up(alignment, &rows(bar_width), "  "));
    roomy.find(|table| table.lines().all(fits)).unwrap_or_else(|| line_up(alignment, &rows(0), " "))
}

fn line_up(alignment: &str, rows: &[Vec<String>], gap: &str) -> String {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let columns: Vec<_> = alignment.chars().zip((0..).map_while(width)).collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, &(side, width)): (&String, &(char, usize))| match side {
            '<' => format!("{cell:<width$}"),
            _ => format!("{cell:>width$}"),
        };
        row.iter().zip(&columns).map(pad).collect::<Vec<_>>().join(gap).trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn fits(line: &str) -> bool {
    line.chars().count() <= WIDTH
}

/// Breaks long lines between words.
pub fn wrap(prose: &str) -> String {
    prose.lines().map(|line| break_at(" ", line)).collect::<Vec<_>>().join("\n")
}

/// Breaks `line` only where it must, and only after a `joint`.
pub fn break_at(joint: &str, line: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for piece in line.split_inclusive(joint) {
        match lines.last_mut() {
            Some(last) if fits(format!("{last}{piece}").trim_end()) => last.push_str(piece),
            _ => lines.push(piece.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A figure in a table, with its bar if there is room for one.
pub fn with_bar(figure: &str, figure_width: usize, bar: &str) -> String {
    format!("{figure:>figure_width$} {bar}").trim_end().to_owned()
}

/// A bar that is `width` characters long when `value` is `full`.
pub fn bar(value: f64, full: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (value / full * (8 * width) as f64).round() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

pub fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

/// A share that did occur is never shown as nought.
pub fn percent(share: f64) -> String {
    if share > 0.0 && share < 0.0005 { "<0.1%".to_owned() } else { format!("{:.1}%", share * 100.0) }
}

/// A [`percent`] of at most five characters, so that ten fit side by side.
pub fn short_percent(share: f64) -> String {
    percent(share).replace("100.0", "100")
}

/// "6.09 ± 0.02", with the 95% interval if there is one.
pub fn mean(distribution: &Distribution) -> String {
    let margin = distribution.interval.map(|[low, high]| format!(" ± {:.2}", (high - low) / 2.0));
    format!("{:.2}{}", distribution.mean, margin.unwrap_or_default())
}

/// "10,000 games, seed 1".
pub fn describe(run: Run, singular: &str, plural: &str) -> String {
    let number = grouped(run.games().to_string());
    format!("{number} {}, seed {}", if run.games() == 1 { singular } else { plural }, run.seed())
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::ProptestConfig, prop_assert, proptest, test_runner::RngSeed};

    use super::*;

    #[test]
    fn bars_give_way_before_gaps_do() {
        let beside = |words: usize| {
            table_with_bars("<<<", 9, |width| vec![row!["a".repeat(words), "b", bar(1.0, 1.0, width)]])
        };
        assert!(beside(10).ends_with("a  b  █████████"));
        assert!(beside(73).ends_with("a  b  ██"));
        assert!(beside(78).ends_with("a b"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn wrapped_prose_fits_and_keeps_its_words(prose in "([a-z±]{1,30}[ \n]){0,30}") {
            let wrapped = wrap(&prose);
            prop_assert!(wrapped.lines().all(fits) && wrapped.split_whitespace().eq(prose.split_whitespace()));
        }
    }

    #[test]
    fn columns_line_up_and_short_rows_are_allowed() {
        assert_eq!(table("<><", &[row!["a", "±"], row!["bcd", 123, "█"]]), "a      ±\nbcd  123  █");
    }

    #[test]
    fn bars_are_drawn_to_an_eighth() {
        assert_eq!([bar(1.0, 1.0, 2), bar(0.75, 1.0, 2), bar(0.0, 0.0, 2)], ["██", "█▌", ""]);
    }

    #[test]
    fn large_counts_are_grouped() {
        let described =
            [1, 999, 1000, 1_234_567].map(|games| describe(Run::new(games, "", 2).unwrap(), "go", "goes"));
        assert_eq!(
            described,
            ["1 go, seed 2", "999 goes, seed 2", "1,000 goes, seed 2", "1,234,567 goes, seed 2"]
        );
    }
}
