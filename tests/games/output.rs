use std::{fs, time::Duration};

use crate::support::*;

/// Every kind of report, each with several batches of games.
const MODES: [&str; 11] = [
    "domemo --games 9000",
    "domemo --exact",
    "domemo --table normal,high-cycle,normal --games 9000",
    "uno --matches 300 --strategy sensible",
    "memory --games 200",
    "memory --sweep --ranks 4 --games 200",
    "memory --capacity 2,5 --games 200",
    "memory --exact",
    "domemo --table normal,high-cycle,normal --games 9000 --seats rotate",
    "memory --capacity 2,5,9 --games 200 --seats rotate",
    "memory --capacity 1,2,3,4,5,6 --games 200 --seats rotate",
];

#[test]
fn the_seed_alone_decides_the_result() {
    for mode in MODES {
        let on = |threads: &str, seed: &str| {
            stdout(program(mode).args(["--csv", "--seed", seed]).env("RAYON_NUM_THREADS", threads))
        };
        let first = on("1", "7");
        assert_eq!(first, on("5", "7"), "{mode}");
        assert_eq!(first == on("1", "8"), mode.contains("--exact"), "{mode}");
    }
}

/// People quote results by their seed, so making a simulator quicker must not change them.
#[test]
fn a_seed_gives_the_same_result_in_every_release() {
    for (mode, key, released) in [
        ("uno --matches 300", "/turns_per_round", 61.687880633373936),
        (
            "uno --matches 300 --players 10 --strategy sensible --play-drawn --flip-effect",
            "/points_per_round",
            367.0814332247557,
        ),
        ("domemo --model normal --games 5000", "/results/0/mean", 6.0938),
        ("memory --games 200", "/mean_moves", 50.325),
        ("domemo --table normal,greedy,low-cycle --games 5000", "/win_share/1", 0.4692),
        ("memory --capacity easy,hard,perfect --games 200", "/mean_pairs/1", 12.24),
    ] {
        assert_eq!(json(mode).pointer(key).map(number), Some(released), "{mode}");
    }
}

#[test]
fn piped_text_has_bars_and_fits_80_columns() {
    for mode in MODES {
        let text = stdout(&mut program(mode));
        assert!(text.contains('█') && !text.contains('\x1b'), "{text}");
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[test]
fn csv_holds_the_same_figures_as_json() {
    let text = stdout(&mut program("uno --matches 300 --csv"));
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    assert!(reader.headers().unwrap().iter().take(3).eq(["seat", "strategy", "win_share"]));
    let shares: serde_json::Value =
        reader.records().map(|row| row.unwrap()[2].parse::<f64>().unwrap()).collect();
    assert_eq!(shares, json("uno --matches 300")["win_share"]);
}

#[test]
fn bad_requests_are_refused_with_a_hint_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("folder.svg")).unwrap();
    for (arguments, cause) in [
        ("domemo --games 0", "zero games"),
        ("domemo --players 11", "no deal for 11 players"),
        ("domemo --table greedy", "no deal for 1 player"),
        ("domemo --table greedy,normal --players 3", "--table seats 2 players"),
        ("domemo --seats rotate", "nobody to seat"),
        ("uno --matches 0", "zero matches"),
        ("uno --games 0", "zero games"),
        ("uno --games many", "--games cannot be"),
        ("uno --matches -5", "--matches cannot be \"-5\": it takes a whole number"),
        ("domemo --games 10,000", "--games cannot be \"10,000\": it takes a whole number"),
        ("memory --seed 99999999999999999999", "too large"),
        ("uno --players 11", "11 players"),
        ("uno --players 1", "1 player"),
        ("uno --target 0", "0 points"),
        ("uno --players 2 --strategy random,random,random", "3 strategies for 2 seats"),
        ("memory --games 0", "zero games"),
        ("memory --copies 3", "odd number of copies"),
        ("memory --ranks 0", "no ranks"),
        ("memory --ranks 4000000000 --copies 4000000000", "too many"),
        ("memory --capacity clever", "easy, medium, hard or perfect"),
        ("memory --capacity 1,1,1,1,1,1,1,1,1,1,1", "11 players"),
        ("memory --capacity hard --seats rotate", "two players or more"),
        (&format!("memory --seats rotate --capacity 1{}", ",1".repeat(29)), "30 players"),
        ("memory --play --capacity 1,2", "one opponent"),
        ("memory --exact --ranks 16 --copies 16", "too many positions"),
        ("uno --matches 4000000000 --chart chart.pdf", "SVG or PNG"),
        ("uno --matches 4000000000 --chart missing/chart.svg", "no folder missing"),
        ("uno --matches 4000000000 --chart folder.svg", "folder.svg"),
        ("uno --matches 4000000000 --chart new.svg/", "it is a folder"),
    ] {
        let refusal = program(arguments)
            .current_dir(&folder)
            .timeout(Duration::from_secs(60))
            .assert()
            .code(2)
            .stdout("");
        let said = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(said.contains(cause) && said.contains("hint:"), "{arguments}: {said}");
        assert!(said.lines().all(|line| line.chars().count() <= 80), "{arguments}: {said}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
