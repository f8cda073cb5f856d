//! Rows that mean the same thing, as 2 × 6 and 3 × 4 do.

use std::collections::HashMap;

use super::{
    Faces,
    entry::{Entry, Look, Picture},
};
use crate::{
    common::{messages::*, wording::quoted},
    typeset::as_read,
};

/// The text that a row is matched with.
fn answer(entry: &Entry) -> Option<&String> {
    entry.partner.as_ref().or(entry.text.as_ref().filter(|_| entry.picture.is_some()))
}

/// An entry for each answer, with the places of the rows that it is made of. Only pairs have answers.
pub fn merged(entries: &[Entry], faces: Faces) -> Vec<(Entry, Vec<usize>)> {
    let (mut all, mut places) = (Vec::<(Entry, Vec<usize>)>::new(), HashMap::new());
    for (row, entry) in entries.iter().enumerate() {
        let answer = answer(entry).filter(|_| matches!(faces, Faces::Mixed | Faces::Split));
        let place = answer.map_or(all.len(), |answer| *places.entry(as_read(answer)).or_insert(all.len()));
        let Some((first, rows)) = all.get_mut(place) else {
            all.push((entry.clone(), vec![row]));
            continue;
        };
        for look in looks(entry) {
            if !looks(first).any(|known| known == look) {
                first.more.push(look);
            }
        }
        first.settings.name =
            first.settings.name.take().filter(|name| Some(name) != first.text.as_ref()).or(answer.cloned());
        rows.push(row);
    }
    all
}

fn looks(entry: &Entry) -> impl Iterator<Item = Look> + use<> {
    let picture = match entry.picture.clone() {
        Some(Picture::File(path)) => Some(Look::File(path)),
        Some(Picture::Emoji(emoji)) => Some(Look::Text(emoji)),
        Some(Picture::BuiltIn(_)) | None => None,
    };
    let texts = [entry.text.clone(), entry.partner.clone()].into_iter().flatten().map(Look::Text);
    picture.into_iter().chain(texts).chain(entry.more.clone())
}

pub fn note(merged: &[(Entry, Vec<usize>)], entries: &[Entry]) -> Option<Text> {
    let (first, rows) = merged.iter().find(|(_, rows)| rows.len() > 1)?;
    let example = Text::few(rows.iter().map(|&row| match entries[row].file() {
        Some(path) => text![file(path)],
        None => text![quoted(&entries[row].name())],
    }));
    Some(text![
        "Rows with the same answer are one symbol, so ",
        entries.len(),
        " rows make ",
        merged.len(),
        ": ",
        example,
        " stand for ",
        quoted(&first.name()),
        "."
    ])
}

/// A warning for sums that are separate symbols and differ only in their order.
pub fn turned_sums(entries: &[Entry]) -> Vec<Warning> {
    let (mut seen, mut warnings) = (HashMap::new(), Vec::new());
    for text in entries.iter().filter(|entry| entry.picture.is_none()).filter_map(|entry| entry.text.as_ref())
    {
        for signs in [&['×', 'x', 'X', '*', '·'][..], &['+']] {
            let mut terms =
                Vec::from_iter(text.trim_end_matches(['=', '?', ' ']).split(signs).map(str::trim));
            terms.sort_unstable();
            let is_sum =
                terms.len() > 1 && terms.iter().all(|term| term.replace(',', ".").parse::<f64>().is_ok());
            if let Some(earlier) =
                is_sum.then(|| seen.insert((signs, terms), text)).flatten().filter(|&earlier| earlier != text)
            {
                let pair = format!("{} and {}", quoted(earlier), quoted(text));
                let warning = warning!("{pair} are the same sum, and players will take them for a match";
                    "keep one, or add a column of answers and use ", Key::Faces.to("mixed"));
                warnings.push(
                    warning
                        .among("pairs are the same sum in another order", pair)
                        .with_symbols([earlier, text]),
                );
            }
        }
    }
    warnings
}
