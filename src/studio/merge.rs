//! The rows of a list, joined with the pictures that they name.

use std::path::{Path, PathBuf};

use super::{
    files::Files,
    project::{Item, StoredFile},
};
use crate::import::FileIndex;

pub fn index_of(items: &[Item]) -> FileIndex {
    FileIndex::of(items.iter().map(|item| Some(PathBuf::from(&item.file.as_ref()?.label))).collect())
}

fn folder(label: &str) -> Option<String> {
    Some(Path::new(&label.replace('\\', "/")).parent()?.file_name()?.to_string_lossy().to_lowercase())
}

/// A row describes the item that shows its picture, and a second such row is another item. Returns the rows
/// whose pictures are not all there.
pub fn rows_into(items: &mut Vec<Item>, rows: Vec<Item>, files: &Files) -> Vec<Item> {
    let (index, mut is_described) = (index_of(items), vec![false; items.len()]);
    let (mut waiting, mut absorbed) = (Vec::new(), Vec::new());
    for row in rows {
        let find = |named: &StoredFile| {
            if !named.path.is_empty() {
                return Some((None, named.clone()));
            }
            let places = index.find(&named.label, "").ok()?;
            let at = places.iter().copied().find(|&at| !is_described[at]).unwrap_or(places[0]);
            // Ben/1.png is not Anna/1.png.
            let is_meant = |file: &StoredFile| {
                folder(&file.label).zip(folder(&named.label)).is_none_or(|(one, other)| one == other)
            };
            Some((Some(at), items[at].file.clone().filter(is_meant)?))
        };
        let Some(mut found) = row.files().map(find).collect::<Option<Vec<_>>>() else {
            waiting.push(row);
            continue;
        };
        let (place, file) = row.file.as_ref().map(|_| found.remove(0)).unzip();
        absorbed.extend(found.iter().filter_map(|(place, _)| *place));
        let more_files = found.into_iter().map(|(_, file)| file).collect();
        let mut item = Item { id: files.number(), file, more_files, ..row };
        let Some(at) = place.flatten().filter(|&at| !std::mem::replace(&mut is_described[at], true)) else {
            items.push(item);
            continue;
        };
        // What the row leaves empty stays as it was.
        let Item { id, text, partner, mut settings, .. } = items[at].clone();
        settings.name.take_if(|_| item.text.is_some());
        settings.update(&item.settings);
        items[at] = Item {
            id,
            settings,
            text: item.text.take().or(text),
            partner: item.partner.take().or(partner),
            ..item
        };
    }
    // A picture that has become another's look is no longer a symbol of its own.
    let gone = Vec::from_iter(absorbed.into_iter().filter(|&at| !is_described[at]).map(|at| items[at].id));
    items.retain(|item| !gone.contains(&item.id));
    waiting
}
