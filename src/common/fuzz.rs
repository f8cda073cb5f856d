//! Feeds mangled files to a reader, for tests. It must answer, and never panic.
//!
//! `FUZZ_CASES` raises the number of cases for a longer run.

use std::panic::AssertUnwindSafe;

use rand::{RngExt, seq::IndexedRandom};

use super::seed::{self, Rng};

#[rustfmt::skip]
const PIECES: [&str; 40] = [
    ",", ";", "\t", " ", "\n", "\r", "\"", "'", "[", "]", "{", "}", "(", ":", "#", "=", "-", ".", "/", "\\",
    "x", "^", "0", "1", "e9", "NaN", "in", "99999999999999999999", "1e308", "\u{feff}", "\0", "é",
    "İ", "名前", "🦊", "\u{202e}", "Card 1:", "sep=", "file", "null",
];
/// A change that keeps a sample's form.
pub type Edit = fn(&mut Vec<u8>, &mut Rng);

fn change_a_digit_or_add_a_space(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let places = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit() || b",\n".contains(&bytes[at]));
    match Vec::from_iter(places).choose(rng) {
        Some(&at) if bytes[at].is_ascii_digit() => bytes[at] = rng.random_range(b'0'..=b'9'),
        Some(&at) => bytes.insert(at, b' '),
        None => bytes.push(b' '),
    }
}

fn mangled(samples: &[&[u8]], edit: Edit, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = samples.choose(rng).unwrap().to_vec();
    // Half of the cases keep the sample's form, and so get past the parser to the checks behind it.
    let keeps_form = rng.random_bool(0.5);
    for _ in 0..1 << rng.random_range(0..4) {
        if keeps_form {
            edit(&mut bytes, rng);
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
pub fn fuzz(samples: &[&str], read: impl Fn(&[u8]) -> bool) {
    fuzz_with(change_a_digit_or_add_a_space, samples, read);
}

/// [`fuzz`] for a format that needs an edit of its own.
pub fn fuzz_with(edit: Edit, samples: &[impl AsRef<[u8]>], read: impl Fn(&[u8]) -> bool) {
    let samples = Vec::from_iter(samples.iter().map(AsRef::as_ref));
    samples.iter().for_each(|sample| assert!(read(sample), "{}", sample.escape_ascii()));
    let cases: usize = std::env::var("FUZZ_CASES").map_or(400, |count| count.parse().unwrap());
    let changed = (0..).map(|case| mangled(&samples, edit, &mut seed::stream(1, "fuzz", case)));
    let changed = changed.filter(|bytes| !samples.contains(&bytes.as_slice()));
    let accepts = |bytes: &Vec<u8>| {
        std::panic::catch_unwind(AssertUnwindSafe(|| read(bytes)))
            .unwrap_or_else(|_| panic!("b\"{}\"", bytes.escape_ascii()))
    };
    let accepted = changed.take(cases).filter(accepts).count();
    assert!((cases * 15 / 100..=cases * 85 / 100).contains(&accepted), "{accepted} of {cases} were accepted");
}
