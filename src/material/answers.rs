//! Rows that mean the same thing, as 2 × 6 and 3 × 4 do.

use std::collections::HashMap;

use super::{entry::Entry, looks::Faces};
use crate::{
    common::{messages::*, wording::quoted},
    typeset::as_read,
};

/// The text that a row is matched with.
fn answer(entry: &Entry) -> Option<&String> {
    entry.answer.as_ref().or(entry.text.as_ref().filter(|_| !entry.pictures.is_empty()))
}

/// The rows of each symbol. Where answers are not printed, each row is one.
pub fn grouped<'a>(entries: impl IntoIterator<Item = &'a Entry>, faces: Faces) -> Vec<Vec<&'a Entry>> {
    let mut groups: Vec<Vec<&Entry>> = Vec::new();
    let mut places = HashMap::new();
    for entry in entries {
        let answer = answer(entry).filter(|_| !matches!(faces, Faces::Picture | Faces::Text));
        let place =
            answer.map_or(groups.len(), |answer| *places.entry(as_read(answer)).or_insert(groups.len()));
        match groups.get_mut(place) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    groups
}

/// The first row, with the looks of the others.
pub fn merged(rows: &[&Entry]) -> Entry {
    let mut all = rows[0].clone();
    for row in &rows[1..] {
        for picture in &row.pictures {
            if !all.pictures.iter().any(|known| known.has_source_of(picture)) {
                all.pictures.push(picture.clone());
            }
        }
        for text in row.texts() {
            if !all.texts().any(|known| known == text) {
                all.more_texts.push(text.clone());
            }
        }
        let own_name = all.name.take().filter(|name| Some(name) != all.text.as_ref());
        all.name = own_name.or(answer(row).cloned());
    }
    all
}

pub fn note(groups: &[Vec<&Entry>]) -> Option<Text> {
    let rows = groups.iter().find(|rows| rows.len() > 1)?;
    let example = Text::few(rows.iter().map(|row| match row.photo() {
        Some(photo) => photo.path.text(),
        None => quoted(&row.name()),
    }));
    let all: usize = groups.iter().map(Vec::len).sum();
    let name = quoted(&merged(rows).name());
    Some(text!("rows-merged", rows = all, symbols = groups.len(), example, name))
}

/// A warning for sums that are separate symbols and differ only in their order.
pub fn turned_sums(entries: &[Entry]) -> Vec<Warning> {
    let mut seen = HashMap::new();
    let mut warnings = Vec::new();
    for text in entries.iter().filter(|entry| entry.pictures.is_empty()).flat_map(|entry| &entry.text) {
        for signs in [&['×', 'x', 'X', '*', '·'][..], &['+']] {
            let mut terms =
                Vec::from_iter(text.trim_end_matches(['=', '?', ' ']).split(signs).map(str::trim));
            if terms.len() < 2 || terms.iter().any(|term| term.replace(',', ".").parse::<f64>().is_err()) {
                continue;
            }
            terms.sort_unstable();
            let Some(earlier) = seen.insert((signs, terms), text).filter(|&earlier| earlier != text) else {
                continue;
            };
            let warning =
                warning!("same-sum", first = quoted(earlier), second = quoted(text), Key::Faces.to("mixed"));
            warnings.push(warning.with_symbols([earlier, text]));
        }
    }
    warnings
}
