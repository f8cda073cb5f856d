//! Rows that mean one thing are given one answer, which makes them one symbol.

use std::collections::HashMap;

use super::{arithmetic::Value, entry::Entry, sums::Marker};
use crate::typeset::as_read;

#[derive(PartialEq, Eq, Hash)]
enum Link {
    Text(String),
    Answer(String),
    Value(Value),
}

fn links(entry: &Entry, marker: Option<&Marker>) -> Vec<Link> {
    let values = marker.into_iter().flat_map(|marker| marker.values(entry)).map(Link::Value);
    let text = entry.text.iter().map(|text| Link::Text(as_read(text)));
    text.chain(entry.answer.iter().map(|answer| Link::Answer(as_read(answer)))).chain(values).collect()
}

/// Rows of words that share a text, an answer or a value, directly or through others, get the first one's answer.
/// Without a `marker`, no values are worked out.
pub fn unite(entries: &mut [&mut Entry], marker: Option<&Marker>) {
    let mut leaders = Vec::from_iter(0..entries.len());
    let leader = |leaders: &[usize], mut place: usize| {
        while leaders[place] != place {
            place = leaders[place];
        }
        place
    };
    let mut first_with = HashMap::new();
    for (place, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.pictures.is_empty()) {
        for link in links(entry, marker) {
            let both = [place, *first_with.entry(link).or_insert(place)].map(|one| leader(&leaders, one));
            leaders[both[0].max(both[1])] = both[0].min(both[1]);
        }
    }
    let mut answers = HashMap::new();
    for (place, entry) in entries.iter().enumerate() {
        if let Some(answer) = &entry.answer {
            answers.entry(leader(&leaders, place)).or_insert_with(|| answer.clone());
        }
    }
    for (place, entry) in entries.iter_mut().enumerate() {
        if let Some(answer) = answers.get(&leader(&leaders, place)) {
            take_answer(entry, answer);
        }
    }
}

/// Gives an entry the answer of any of the `others` that has its value.
pub fn join_equal_value<'a>(entry: &mut Entry, mut others: impl Iterator<Item = &'a Entry>, marker: &Marker) {
    let values = marker.values(entry);
    let is_equal = |other: &&Entry| {
        other.answer.is_some() && marker.values(other).iter().any(|value| values.contains(value))
    };
    if !values.is_empty()
        && let Some(answer) = others.find(is_equal).and_then(|other| other.answer.as_ref())
    {
        take_answer(entry, answer);
    }
}

/// Its own answer stays as a further look.
fn take_answer(entry: &mut Entry, answer: &str) {
    if entry.answer.as_ref().is_none_or(|own| as_read(own) != as_read(answer)) {
        let own = entry.answer.replace(answer.to_owned());
        entry.more_texts.retain(|look| look != answer);
        entry.more_texts.splice(..0, own);
    }
}
