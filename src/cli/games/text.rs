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

/// Lines up `rows`, the first of which is the header. `alignment` has `<` or `>` for each column.
pub fn table(alignment: &str, rows: &[Vec<String>]) -> String {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let columns: Vec<_> = alignment.chars().zip((0..).map_while(width)).collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, &(side, width)): (&String, &(char, usize))| match side {
            '<' => format!("{cell:<width$}"),
            _ => format!("{cell:>width$}"),
        };
        row.iter().zip(&columns).map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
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
    use super::*;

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
