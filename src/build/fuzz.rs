//! Feeds mangled files to every reader written here. Each must answer, and none may panic.
//!
//! `FUZZ_CASES` raises the number of cases for a longer run.

use std::{panic::AssertUnwindSafe, path::Path};

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Job, inspect,
    options::{Dimensions, Offset, Paper, template},
};
use crate::{
    common::seed::{self, Rng},
    design,
    symbols::{Faces, Roster, RosterOptions},
};

const PIECES: [&str; 40] = [
    ",",
    ";",
    "\t",
    " ",
    "\n",
    "\r",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "(",
    ":",
    "#",
    "=",
    "-",
    ".",
    "/",
    "\\",
    "x",
    "^",
    "0",
    "1",
    "e9",
    "NaN",
    "in",
    "99999999999999999999",
    "1e308",
    "\u{feff}",
    "\0",
    "é",
    "İ",
    "名前",
    "🦊",
    "\u{202e}",
    "Card 1:",
    "sep=",
    "file",
    "null",
];

fn mangled(samples: &[&str], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = samples.choose(rng).unwrap().as_bytes().to_vec();
    for _ in 0..1 << rng.random_range(0..4) {
        let from = rng.random_range(0..=bytes.len());
        let to = bytes.len().min(from + rng.random_range(0..2) * rng.random_range(0..12));
        let piece = match rng.random_range(0..8) {
            0 => vec![rng.random()],
            1 => Vec::new(),
            2 => bytes[from..to].repeat(rng.random_range(2..20)),
            _ => PIECES.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(from..to, piece);
    }
    bytes
}

/// `read` says whether it accepted the bytes; a fair share must go each way.
fn fuzz(samples: &[&str], read: impl Fn(&[u8]) -> bool) {
    let cases: u64 = std::env::var("FUZZ_CASES").map_or(400, |count| count.parse().unwrap());
    let accepts = |&case: &u64| {
        let bytes = mangled(samples, &mut seed::stream(1, "fuzz", case));
        std::panic::catch_unwind(AssertUnwindSafe(|| read(&bytes)))
            .unwrap_or_else(|_| panic!("case {case}: b\"{}\"", bytes.escape_ascii()))
    };
    let accepted = (0..cases).filter(accepts).count() as u64;
    assert!((cases / 100..cases).contains(&accepted), "{accepted} of {cases} were accepted");
}

/// For readers that take a path.
fn fuzz_file(name: &str, samples: &[&str], read: impl Fn(&Path) -> bool) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fuzz(samples, |bytes| {
        std::fs::write(&path, bytes).unwrap();
        read(&path)
    });
}

#[test]
fn deck_lists() {
    let samples = [
        "1,2,3\n1,4,5\n2,4,6\n3,5,6\n",
        "My deck\r\nCard;A;B\r\nCard 1: sun;moon\r\nCard 2: sun;\"a;b\"\r\nCard 3: moon;\"a;b\"\r\n",
        "[[0, 1], [0, 2], [1, 2]]",
        "[0 1 2 3]\n[0 1 4 5]\n\n[0 2 4 6]\n",
    ];
    fuzz(&samples, |bytes| design::read_cards(bytes).and_then(|list| list.into_design(None, None)).is_ok());
}

#[test]
fn matrices() {
    let samples = [
        "1 0 0 1 0 1\n0 1 0 1 0 1\n0 0 1 1 0 0\n0 0 0 0 1 1\n",
        "array([[1, 0, 0, 1],\n [0, 1, 0, 1],\n [0, 0, 1, 1]])",
        "[1 0 0 w]\n[0 1 0 w^2]\n[0 0 1 1]",
    ];
    fuzz(&samples, |bytes| {
        [2, 3, 4].map(|field| design::from_parity_check(bytes, field).is_ok()).contains(&true)
    });
}

#[test]
fn lengths() {
    fn reads_back<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> bool {
        let Ok(value) = text.parse::<T>() else { return false };
        assert!(value.to_string().parse().ok() == Some(value));
        true
    }
    fuzz(&["85mm", "63 x 88 mm", "1/8in", "8,5cm", "1.5,-1mm", "letter"], |bytes| {
        let text = String::from_utf8_lossy(bytes);
        reads_back::<Dimensions>(&text) | reads_back::<Paper>(&text) | reads_back::<Offset>(&text)
    });
}

#[test]
fn word_lists() {
    let samples = [
        "cat\ndog\n007\nno\n🦊\n",
        "Animals\n\nword;answer\n1+1;2\n\"a;b\";crème\n",
        "file,text,name,focus,zoom\n,cat,Cat,0.5 0.3,2\n,dog,,,\n",
    ];
    for (name, faces) in [("list.txt", Faces::Picture), ("list.csv", Faces::Mixed)] {
        fuzz_file(name, &samples, |path| {
            Roster::read(path, &RosterOptions { faces, ..RosterOptions::default() }).is_ok()
        });
    }
}

#[test]
fn templates() {
    let samples = [
        include_str!("../../tests/fixtures/version-1/template.yaml"),
        "size: 3in\nback: true\nexport: png\n",
    ];
    fuzz_file("deck.yaml", &samples, |path| template::load(path).and_then(Job::new).is_ok());
}

#[test]
fn manifests() {
    let samples = [include_str!("../../tests/fixtures/version-1/deck.json")];
    fuzz_file("deck.json", &samples, |path| inspect(path).is_ok_and(|found| found.is_some()));
}
