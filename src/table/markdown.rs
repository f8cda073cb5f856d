//! A Markdown table, as chats and wikis write it.

use super::grid::{Cell, Grid, Limits, Table, Top};
use crate::common::messages::*;

/// Stands in for an escaped bar; text never holds it.
const BAR: &str = "\u{1f}";

fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.chars().all(|c| "-|:+ \t".contains(c))
}

/// `None` if the text holds none. The prose round it is no part of it.
pub fn table(text: &str, limits: Limits) -> Result<Option<Table>> {
    let Some(rule) = text.lines().position(is_rule) else { return Ok(None) };
    let (mut grid, mut top) = (Grid::new(limits), Top::Bare);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.contains('|') && !is_rule(line)) {
        let (line, rows_above) = (line.trim().replace("\\|", BAR), grid.rows.len());
        for (column, cell) in line.strip_prefix('|').unwrap_or(&line).split('|').enumerate() {
            grid.put(number, Cell::new(column, plain(cell.trim()).replace(BAR, "|").replace("<br>", "\n")))?;
        }
        if number == rule && grid.rows.len() > rows_above {
            top = Top::Headings(rows_above);
        }
    }
    Ok(Some(Table { rows: grid.rows, top }))
}

/// Only marks round the whole cell come off, so that 2*3*4 stays a sum.
fn plain(cell: &str) -> &str {
    let picture = || Some(cell.strip_prefix("![")?.strip_suffix(')')?.split_once("](")?.1);
    let within =
        |mark: &&str| cell.strip_prefix(mark)?.strip_suffix(mark).filter(|rest| !rest.contains(mark));
    ["***", "**", "*", "`"].iter().find_map(within).or_else(picture).unwrap_or(cell)
}
