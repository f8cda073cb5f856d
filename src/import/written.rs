//! Entries as a CSV file, which the readers of lists and of names take back.

use crate::{
    common::choice::Choice,
    material::{Entry, Photo, Picture},
    symbols::{built_in, diagram::Diagram},
};

const BUILT_IN: &str = "built-in:";
const HEADINGS: [&str; 8] = ["file", "text", "name", "answer", "crop", "focus", "zoom", "colour"];

/// A column that no entry uses is left out, unless it is `wanted`.
pub fn write_list(entries: &[Entry], wanted: &[&str]) -> Vec<u8> {
    let more_files = entries.iter().map(|entry| entry.pictures.len().saturating_sub(1)).max().unwrap_or(0);
    let more_texts = entries.iter().map(|entry| entry.more_texts.len()).max().unwrap_or(0);
    let headings = [&HEADINGS[..], &vec!["file"; more_files], &vec!["look"; more_texts]].concat();
    let row = |entry: &Entry| {
        let mut row = first_cells(entry).map(Option::unwrap_or_default).to_vec();
        row.extend(entry.pictures.iter().skip(1).map(cell_for));
        row.resize(HEADINGS.len() + more_files, String::new());
        row.extend(entry.more_texts.clone());
        row.resize(headings.len(), String::new());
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

/// One for each of [`HEADINGS`].
fn first_cells(entry: &Entry) -> [Option<String>; 8] {
    let photo = entry.photo();
    // A labelled file's path does not tell its name.
    let needs_name = entry.text.is_none() && photo.is_some_and(|photo| photo.label.is_some());
    [
        entry.shown_pictures().first().map(cell_for),
        entry.text.clone(),
        if needs_name { Some(entry.name()) } else { entry.name.clone() },
        entry.answer.clone(),
        photo.and_then(crop_cell),
        photo.and_then(|photo| photo.focus).map(|[x, y]| format!("{x} {y}")),
        photo.and_then(|photo| photo.zoom).map(|zoom| zoom.to_string()),
        entry.colour.map(|colour| colour.to_string()),
    ]
}

fn crop_cell(photo: &Photo) -> Option<String> {
    match photo.proportions {
        Some(proportions) => Some(format!("{} {proportions}:1", photo.crop.unwrap_or_default().name())),
        None => photo.crop.map(|crop| crop.name().to_owned()),
    }
}

fn cell_for(picture: &Picture) -> String {
    match picture {
        Picture::File(photo) => photo.path.to_string_lossy().into_owned(),
        Picture::BuiltIn(name) => format!("{BUILT_IN}{name}"),
        Picture::Emoji(emoji) => emoji.clone(),
        Picture::Diagram(diagram) => diagram.to_string(),
    }
}

/// The built-in picture or the diagram that a cell stands for.
pub(super) fn ours(cell: &str) -> Option<Picture> {
    let name = cell.strip_prefix(BUILT_IN).filter(|name| built_in::has(name));
    name.map(Picture::ours).or_else(|| Diagram::read(cell).map(Picture::Diagram))
}

const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A space keeps a spreadsheet from running the cell as a formula.
fn as_text(cell: String) -> String {
    if cell.starts_with(FORMULA_SIGNS) { format!(" {cell}") } else { cell }
}

/// The reverse of [`as_text`].
pub(super) fn as_meant(cell: &str) -> &str {
    cell.strip_prefix(' ').filter(|text| text.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}
