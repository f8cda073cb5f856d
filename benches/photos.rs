//! Builds the classic deck from 57 photos of 12 megapixels, and reports time, memory and the PDF's size.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

const MOST_MEMORY_MB: u64 = 500;
const MOST_PDF_MB: f64 = 10.0;

/// Waves of colour under grain, which makes a file about as large as a phone's.
fn photo(seed: u64) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut wave = || -> Vec<u8> {
        let length = rng.random_range(60.0..600.0);
        (0..8000).map(|at| (120.0 + 90.0 * libm::sin(f64::from(at) / length)) as u8).collect()
    };
    let (red, green, blue) = (wave(), wave(), wave());
    let image = RgbImage::from_fn(4032, 3024, |x, y| {
        let (x, y, grain) = (x as usize, y as usize, rng.random_range(0..16));
        Rgb([red[x] + grain, green[y] + grain, blue[x + y] + grain])
    });
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 90).encode_image(&image).unwrap();
    bytes
}

/// Only Linux tells.
fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: u64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1000)
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let write = |seed| fs::write(folder.path().join(format!("{seed}.jpg")), photo(seed)).unwrap();
    (0..57).into_par_iter().for_each(write);

    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dobble-maker"));
    command.current_dir(&folder).args(["build", "--symbols", "."]).stdout(Stdio::null());
    let (mut build, mut memory) = (command.spawn().unwrap(), None);
    while build.try_wait().unwrap().is_none() {
        memory = memory.max(peak_megabytes(build.id()));
        thread::sleep(Duration::from_millis(10));
    }
    assert!(build.wait().unwrap().success());
    let pdf = fs::metadata(folder.path().join("deck/deck.pdf")).unwrap().len() as f64 / 1e6;
    println!("57 photos of 12 MP: {:.1?}, PDF {pdf:.1} MB", start.elapsed());
    if let Some(memory) = memory {
        println!("peak memory: {memory} MB");
        assert!(memory < MOST_MEMORY_MB);
    }
    assert!(pdf < MOST_PDF_MB);
}
