//! Builds the classic deck from 57 photos of 12 megapixels, each of one to three people, and holds its
//! time against Pillow's for decoding them on one core. It needs the models, and Python with Pillow.

#[path = "../tests/fixtures/snapshot.rs"]
mod snapshot;

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use rayon::prelude::*;

/// The best of these counts, on both sides.
const ROUNDS: usize = 5;
const MOST_MEMORY_MB: u64 = 500;
const MOST_PDF_MB: f64 = 10.0;
const MOST_OF_PILLOW: f64 = 0.7;
const PILLOW: &str = "import glob, PIL.Image\nfor name in glob.glob('*.jpg'): PIL.Image.open(name).load()";

/// Faces from 6% to 20% of the width, from a fifth to seven tenths of the way down.
fn photo(seed: u64) -> Vec<u8> {
    let side = 240.0 + (seed * 53 % 57) as f32 * 10.0;
    let height = 3024.0 * (0.2 + 0.5 * (seed * 23 % 57) as f32 / 57.0);
    let person = |place: u64| [700.0 + place as f32 * 1.6 * side + seed as f32 * 5.0, height, side];
    snapshot::snapshot(seed, (4032, 3024), &Vec::from_iter((0..=seed % 3).map(person)))
}

/// Only Linux tells.
fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: u64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1000)
}

/// Its time and its peak memory.
fn measured(command: &mut Command) -> (Duration, Option<u64>) {
    let start = Instant::now();
    let (mut running, mut memory) =
        (command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(), None);
    while running.try_wait().unwrap().is_none() {
        memory = memory.max(peak_megabytes(running.id()));
        thread::sleep(Duration::from_millis(10));
    }
    assert!(running.wait().unwrap().success(), "{command:?} failed");
    (start.elapsed(), memory)
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let write = |seed| fs::write(folder.path().join(format!("{seed}.jpg")), photo(seed)).unwrap();
    (0..57).into_par_iter().for_each(write);

    let (mut own, mut pillow, mut memory) = (Duration::MAX, Duration::MAX, None);
    for _ in 0..ROUNDS {
        let mut build = Command::new(env!("CARGO_BIN_EXE_dobble-maker"));
        let (time, peak) = measured(build.current_dir(&folder).args(["build", "--symbols", "."]));
        (own, memory) = (own.min(time), memory.max(peak));
        pillow = pillow.min(measured(Command::new("python3").current_dir(&folder).args(["-c", PILLOW])).0);
    }
    let share = own.div_duration_f64(pillow);

    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.path().join("deck/deck.json")).unwrap()).unwrap();
    // A crop that is made without faces is a square of at least 0.65 of the height.
    let is_of_faces = |symbol: &&serde_json::Value| {
        let part = &symbol["faces"][0]["source"]["found"]["part"];
        part[3].as_f64().unwrap() - part[1].as_f64().unwrap() < 0.64 * 3024.0
    };
    let found = manifest["symbols"].as_array().unwrap().iter().filter(is_of_faces).count();
    let pdf = fs::metadata(folder.path().join("deck/deck.pdf")).unwrap().len() as f64 / 1e6;
    println!(
        "57 photos of 12 MP, {found} cropped close to faces: {own:.1?}, {share:.2} of Pillow's time, PDF {pdf:.1} MB"
    );
    assert!(found > 40, "the models are needed: run `dobble-maker models fetch`");
    if let Some(memory) = memory {
        println!("peak memory: {memory} MB");
        assert!(memory < MOST_MEMORY_MB);
    }
    assert!(pdf < MOST_PDF_MB && share <= MOST_OF_PILLOW);
}
