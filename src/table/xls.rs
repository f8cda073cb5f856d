//! Excel's old format, of which calamine gives the values alone.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Xls};

use super::{
    archive::damaged,
    grid::{Cell, Grid, Limits, Source, Worksheet},
    xlsx,
};
use crate::common::messages::*;

pub fn sheets(bytes: &[u8], limits: Limits) -> Result<Vec<Worksheet>> {
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = workbook.sheets_metadata().to_vec();
    let mut rows = |name: &str| {
        let (range, mut grid) = (workbook.worksheet_range(name).map_err(damaged)?, Grid::new(limits));
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row + 1, cell(left as usize + column, value))?;
        }
        Ok(grid.rows)
    };
    let sheet = |calamine::Sheet { name, .. }| {
        let rows: Result<Vec<_>> = rows(&name);
        let unseen = error!("old-workbook");
        Worksheet {
            omissions: Vec::from_iter(rows.as_ref().is_ok_and(|rows| !rows.is_empty()).then_some(unseen)),
            name,
            rows,
        }
    };
    Ok(listed.into_iter().filter(xlsx::is_shown).map(sheet).collect())
}

fn cell(column: usize, value: &Data) -> Cell {
    let shown = |value| xlsx::shown(column, &value, None);
    match value.clone() {
        Data::Int(whole) => Cell { source: Source::Unformatted, ..shown(DataRef::Int(whole)) },
        // It may be shown as 3/4 or as 75%.
        Data::Float(number) if number.fract() != 0.0 => {
            Cell::faulty(column, error!("cell-format-unknown", number))
        }
        Data::Float(number) => Cell { source: Source::Unformatted, ..shown(DataRef::Float(number)) },
        Data::Bool(truth) => shown(DataRef::Bool(truth)),
        Data::DateTime(moment) => shown(DataRef::DateTime(moment)),
        Data::Error(error) => Cell::error(column, error),
        other => Cell::new(column, other.to_string()),
    }
}
