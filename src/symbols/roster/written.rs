//! Entries as a CSV file, which the readers of lists and of names take back.

use super::{Entry, Picture, PictureSettings};
use crate::common::choice::Choice;

const HEADINGS: [&str; 8] = ["file", "text", "name", "answer", "crop", "focus", "zoom", "colour"];

/// A column that no entry uses is left out, unless it is `wanted`.
pub fn write_list(entries: &[Entry], wanted: &[&str]) -> Vec<u8> {
    let row = |entry: &Entry| {
        let Entry { picture, text, partner, settings: PictureSettings { name, crop, focus, zoom, colour } } =
            entry.clone();
        let picture = match picture {
            Some(Picture::Emoji(emoji)) => Some(emoji),
            _ => entry.file().map(|path| path.to_string_lossy().into_owned()),
        };
        let (crop, zoom) = (crop.map(|crop| crop.name().to_owned()), zoom.map(|zoom| zoom.to_string()));
        let (focus, colour) =
            (focus.map(|[x, y]| format!("{x} {y}")), colour.map(|colour| colour.to_string()));
        [picture, text, name, partner, crop, focus, zoom, colour].map(Option::unwrap_or_default).map(as_text)
    };
    let rows = Vec::from_iter(entries.iter().map(row));
    let is_kept = |&column: &usize| {
        wanted.contains(&HEADINGS[column]) || rows.iter().any(|row| !row[column].is_empty())
    };
    let columns = Vec::from_iter((0..HEADINGS.len()).filter(is_kept));
    // The byte-order mark makes Excel read it as UTF-8.
    let mut list = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    for row in [HEADINGS.map(String::from)].iter().chain(&rows) {
        list.write_record(columns.iter().map(|&column| &row[column]))
            .expect("the rows are of one length, and go to memory");
    }
    list.into_inner().expect("memory takes every byte")
}

/// A space keeps a spreadsheet from running the cell as a formula, and the readers trim it.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!(" {cell}") } else { cell }
}
