//! Entries as a CSV file, which the readers of lists and of names take back.

use super::{Entry, Look, Picture, PictureSettings};
use crate::common::choice::Choice;

const HEADINGS: [&str; 8] = ["file", "text", "name", "answer", "crop", "focus", "zoom", "colour"];

/// A column that no entry uses is left out, unless it is `wanted`.
pub fn write_list(entries: &[Entry], wanted: &[&str]) -> Vec<u8> {
    let [files, texts] = [true, false]
        .map(|is_file| entries.iter().map(|entry| further(entry, is_file).len()).max().unwrap_or(0));
    let headings = [&HEADINGS[..], &vec!["file"; files], &vec!["look"; texts]].concat();
    let row = |entry: &Entry| {
        let Entry {
            picture,
            text,
            partner,
            settings: PictureSettings { name, crop, focus, zoom, colour },
            ..
        } = entry.clone();
        let picture = match picture {
            Some(Picture::Emoji(emoji)) => Some(emoji),
            _ => entry.file().map(|path| path.to_string_lossy().into_owned()),
        };
        let (crop, zoom) = (crop.map(|crop| crop.name().to_owned()), zoom.map(|zoom| zoom.to_string()));
        let (focus, colour) =
            (focus.map(|[x, y]| format!("{x} {y}")), colour.map(|colour| colour.to_string()));
        let mut row =
            [picture, text, name, partner, crop, focus, zoom, colour].map(Option::unwrap_or_default).to_vec();
        for (is_file, end) in [(true, HEADINGS.len() + files), (false, headings.len())] {
            row.extend(further(entry, is_file));
            row.resize(end, String::new());
        }
        Vec::from_iter(row.into_iter().map(as_text))
    };
    let rows = Vec::from_iter(entries.iter().map(row));
    let is_kept = |&column: &usize| {
        wanted.contains(&headings[column]) || rows.iter().any(|row| !row[column].is_empty())
    };
    let columns = Vec::from_iter((0..headings.len()).filter(is_kept));
    // The byte-order mark makes Excel read it as UTF-8.
    let mut list = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    for row in [Vec::from_iter(headings.iter().map(|&heading| heading.to_owned()))].iter().chain(&rows) {
        list.write_record(columns.iter().map(|&column| &row[column]))
            .expect("the rows are of one length, and go to memory");
    }
    list.into_inner().expect("memory takes every byte")
}

/// Its further pictures, or its further texts.
fn further(entry: &Entry, is_file: bool) -> Vec<String> {
    let cell = |look: &Look| match look {
        Look::File(path) => is_file.then(|| path.to_string_lossy().into_owned()),
        Look::Text(text) => (!is_file).then(|| text.clone()),
    };
    entry.more.iter().filter_map(cell).collect()
}

/// A space keeps a spreadsheet from running the cell as a formula, and the readers trim it.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!(" {cell}") } else { cell }
}
