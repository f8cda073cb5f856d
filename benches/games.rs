//! Times the simulators against their targets, which are for two otherwise idle cores.

use std::{
    process::{Command, ExitCode},
    time::Instant,
};

/// The arguments, the games that they play (none for exact results), and the seconds allowed.
const CASES: [(&str, Option<f64>, f64); 4] = [
    ("uno --matches 450000", Some(450e3), 450e3 / 150e3),
    ("domemo --model normal --games 20000000", Some(20e6), 20e6 / 10e6),
    ("domemo --exact", None, 1.0),
    ("domemo --exact --players 2", None, 1.0),
];

fn seconds(arguments: &str) -> f64 {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_dobble-maker"))
        .args(arguments.split(' '))
        .env("RAYON_NUM_THREADS", "2")
        .output()
        .expect("the program starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    start.elapsed().as_secs_f64()
}

fn main() -> ExitCode {
    let mut all_met = true;
    for (arguments, games, allowed) in CASES {
        let best = (0..3).map(|_| seconds(arguments)).fold(f64::INFINITY, f64::min);
        let rate = games.map(|games| format!(", {:.0} a second", games / best)).unwrap_or_default();
        let verdict = if best <= allowed { "met" } else { "MISSED" };
        println!("{arguments:40} {best:.3} s{rate}; target {allowed:.1} s {verdict}");
        all_met &= best <= allowed;
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
