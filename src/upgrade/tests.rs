//! Damaged manifests are refused or read, and never cause a panic.

use std::path::Path;

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::manifests;
use crate::{
    Result,
    common::{seed, world::in_memory},
    deck::Keeping,
    layout,
    manifest::Manifest,
};

const STORED: &[u8] = include_bytes!("../../tests/fixtures/version-1/deck.json");

fn read(bytes: &[u8]) -> Result<Option<Manifest>> {
    manifests::manifest(str::from_utf8(bytes).unwrap(), &in_memory([("deck.json", "")]), Path::new("."))
}

/// Some value within `value`, at any depth.
fn somewhere<'a>(value: &'a mut Value, rng: &mut seed::Rng) -> &'a mut Value {
    let children = value.as_array().map(Vec::len).or(value.as_object().map(|map| map.len())).unwrap_or(0);
    if children == 0 || rng.random_bool(0.1) {
        return value;
    }
    let index = rng.random_range(0..children);
    match value {
        Value::Array(items) => somewhere(&mut items[index], rng),
        Value::Object(map) => somewhere(map.values_mut().nth(index).unwrap(), rng),
        _ => unreachable!("it has children"),
    }
}

#[test]
fn what_is_read_is_written_back_the_same() {
    let manifest = read(STORED).unwrap().unwrap();
    assert_eq!(read(&manifest.to_bytes()).unwrap(), Some(manifest));
}

#[test]
fn any_one_wrong_value_is_refused_or_can_be_measured() {
    let wrong = [
        json!(null),
        json!(-1),
        json!(0),
        json!(7),
        json!(1e300),
        json!(""),
        json!("0,0 0,0 0,0"),
        json!("1,NaN"),
        json!([]),
        json!({}),
    ];
    let upgraded = json!(read(STORED).unwrap());
    let originals: [Value; 2] = [serde_json::from_slice(STORED).unwrap(), upgraded];
    let mut refused = 0;
    for case in 0..400 {
        let (mut value, mut rng) = (originals[case as usize % 2].clone(), seed::stream(1, "manifest", case));
        *somewhere(&mut value, &mut rng) = wrong.choose(&mut rng).unwrap().clone();
        let read = read(value.to_string().as_bytes());
        let Some(deck) = read
            .ok()
            .flatten()
            .and_then(|manifest| {
                manifest.kept(&in_memory([("deck.json", "")]), Path::new("."), Keeping::Exactly).ok()
            })
            .map(|kept| kept.stored)
        else {
            refused += 1;
            continue;
        };
        for card in &deck.cards {
            let placed = card
                .placements
                .iter()
                .map(|p| (&deck.symbols[p.symbol].faces[p.face].silhouette.room, p.pose));
            assert!(
                layout::measure(deck.shape, deck.spacing, placed).least.margin.is_finite(),
                "case {case}"
            );
        }
    }
    assert!((150..400).contains(&refused), "{refused}");
}

#[test]
fn a_cut_off_manifest_is_called_damaged() {
    let error = read(&STORED[..STORED.len() / 2]).unwrap_err();
    assert!(error.message().contains("damaged"), "{error}");
}
