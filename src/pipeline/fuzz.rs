//! Feeds mangled files to every reader written here. Each must answer, and none may panic.
//!
//! `FUZZ_CASES` raises the number of cases for a longer run.

use std::{collections::HashSet, panic::AssertUnwindSafe, path::Path};

use rand::{RngExt, seq::IndexedRandom};

use super::inspect;
use crate::{
    common::{
        seed::{self, Rng},
        world::{World, in_memory},
    },
    design,
    import::{Account, Sources, import},
    material::{Faces, LookSettings, Roster},
    options::{
        Job, template,
        values::{Dimensions, Offset, Paper},
    },
};

#[rustfmt::skip]
const PIECES: [&str; 40] = [
    ",", ";", "\t", " ", "\n", "\r", "\"", "'", "[", "]", "{", "}", "(", ":", "#", "=", "-", ".", "/", "\\",
    "x", "^", "0", "1", "e9", "NaN", "in", "99999999999999999999", "1e308", "\u{feff}", "\0", "é",
    "İ", "名前", "🦊", "\u{202e}", "Card 1:", "sep=", "file", "null",
];

fn mangled(samples: &[&str], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = samples.choose(rng).unwrap().as_bytes().to_vec();
    // Half of the cases keep the sample's form, and so get past the parser to the checks behind it.
    let keeps_form = rng.random_bool(0.5);
    for _ in 0..1 << rng.random_range(0..4) {
        if keeps_form {
            let places =
                (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit() || b",\n".contains(&bytes[at]));
            match Vec::from_iter(places).choose(rng) {
                Some(&at) if bytes[at].is_ascii_digit() => bytes[at] = rng.random_range(b'0'..=b'9'),
                Some(&at) => bytes.insert(at, b' '),
                None => bytes.push(b' '),
            }
            continue;
        }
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

/// `read` says whether it accepted the bytes. It must take every sample, and a fair share of the mangled
/// ones must go each way, or the cases would not reach into the reader.
fn fuzz(samples: &[&str], read: impl Fn(&[u8]) -> bool) {
    samples.iter().for_each(|sample| assert!(read(sample.as_bytes()), "{sample}"));
    let cases: usize = std::env::var("FUZZ_CASES").map_or(400, |count| count.parse().unwrap());
    let changed = (0..).map(|case| mangled(samples, &mut seed::stream(1, "fuzz", case)));
    let changed = changed.filter(|bytes| samples.iter().all(|sample| sample.as_bytes() != bytes));
    let accepts = |bytes: &Vec<u8>| {
        std::panic::catch_unwind(AssertUnwindSafe(|| read(bytes)))
            .unwrap_or_else(|_| panic!("b\"{}\"", bytes.escape_ascii()))
    };
    let accepted = changed.take(cases).filter(accepts).count();
    assert!((cases * 15 / 100..=cases * 85 / 100).contains(&accepted), "{accepted} of {cases} were accepted");
}

/// For readers that take a path.
fn fuzz_file(name: &str, samples: &[&str], read: impl Fn(&dyn World, &Path) -> bool) {
    fuzz(samples, |bytes| read(&in_memory([(name, bytes)]), name.as_ref()));
}

#[test]
fn deck_lists() {
    let samples = [
        "1,2,3\n1,4,5\n2,4,6\n3,5,6\n",
        "My deck\r\nCard;A;B\r\nCard 1: sun;moon\r\nCard 2: sun;\"a;b\"\r\nCard 3: moon;\"a;b\"\r\n",
        "[[0, 1], [0, 2], [1, 2]]",
        "[0 1 2 3]\n[0 1 4 5]\n\n[0 2 4 6]\n",
    ];
    fuzz(&samples, |bytes| {
        design::read_cards(bytes, "a".as_ref(), &Default::default(), false)
            .and_then(|list| list.into_design(None, None))
            .is_ok()
    });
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
    let pairs = [samples[1], "text,answer\ncat,chat\n🦊,renard\n"];
    for (name, faces) in [("list.txt", Faces::Picture), ("list.csv", Faces::Mixed)] {
        let samples = if faces == Faces::Mixed { &pairs[..] } else { &samples };
        fuzz_file(name, samples, |world, path| {
            let sources = Sources { symbols: Some(path.to_owned()), faces, ..Sources::default() };
            let Ok(material) = import(world, &sources, &mut Account::default()) else { return false };
            let Roster { symbols, .. } =
                Roster::of(&material, &LookSettings { faces, ..LookSettings::default() });
            let names: HashSet<&String> = symbols.iter().map(|symbol| &symbol.name).collect();
            assert!(!names.is_empty() && names.len() == symbols.len());
            true
        });
    }
}

#[test]
fn templates() {
    let samples = [
        include_str!("../../tests/fixtures/version-1/template.yaml"),
        "size: 3in\nback: true\nexport: png\n",
    ];
    fuzz_file("deck.yaml", &samples, |world, path| {
        let Ok(job) = template::load(world, path).and_then(Job::new) else { return false };
        let written = template::to_yaml(&job.given.clone()).unwrap();
        assert_eq!(template::parse(world, &written, Path::new("")), Ok(job.given.clone()));
        true
    });
}

#[test]
fn manifests() {
    let samples = [include_str!("../../tests/fixtures/version-1/deck.json")];
    fuzz_file("deck.json", &samples, |world, path| inspect(world, path).is_ok_and(|found| found.is_some()));
}
