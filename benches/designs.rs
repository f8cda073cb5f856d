//! Builds and verifies the largest decks with the real binary. Each must take under a second.

use std::{
    fs::File,
    process::{Command, ExitCode, Stdio},
    time::{Duration, Instant},
};

const TARGET: Duration = Duration::from_secs(1);
const RUNS: usize = 5;

/// What to call the deck, and the flags for `design` and for `verify`.
const DECKS: [(&str, &str, &str); 7] = [
    ("plane of order 31, 993 cards", "--per-card 32", "--tau 2"),
    ("the same, cut to 900 cards", "--per-card 32 --cards 900", "--tau 2"),
    ("S(5,8,24), 759 blocks", "--steiner 5,8,24", "--steiner 5,8,24"),
    ("its deck, rule not given", "--tau 5 --cards 24", ""),
    ("14 cards of it, searched for", "--tau 5 --cards 14", "--tau 5"),
    ("inversive plane of order 13", "--steiner 3,14,170 --dual", "--tau 3"),
    ("biplane, 79 cards", "--shared 2 --per-card 13", "--shared 2"),
];

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("cards.csv");
    let mut met = true;
    println!("{:30} {:>9} {:>9}  (best of {RUNS})", "deck", "design", "verify");
    for (name, design_flags, verify_flags) in DECKS {
        let design =
            best(|| time(command("design", design_flags).stdout(File::create(&path).expect("a file"))));
        let verify = best(|| time(command("verify", verify_flags).arg(&path)));
        println!("{name:30} {design:9.1?} {verify:9.1?}");
        met &= design + verify < TARGET;
    }
    if met {
        return ExitCode::SUCCESS;
    }
    eprintln!("a deck took over {TARGET:?} to build and verify");
    ExitCode::FAILURE
}

fn command(name: &str, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dobble-maker"));
    command.arg(name).args(flags.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn time(command: &mut Command) -> Duration {
    let start = Instant::now();
    assert!(command.status().expect("the binary runs").success(), "{command:?} failed");
    start.elapsed()
}

fn best(run: impl Fn() -> Duration) -> Duration {
    (0..RUNS).map(|_| run()).min().unwrap_or_default()
}
