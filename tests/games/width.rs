//! Whatever is asked for, the answer fits a terminal of 80 columns.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::support::*;

const LONGEST_SEED: &str = "--seed 18446744073709551615";

#[track_caller]
fn assert_fits(text: &str) {
    let too_long = text.lines().find(|line| line.chars().count() > 80);
    assert!(!text.is_empty() && too_long.is_none(), "{too_long:?} in\n{text}");
}

#[test]
fn help_fits() {
    for game in ["domemo", "uno", "memory"] {
        for flag in ["-h", "--help"] {
            assert_fits(&stdout(program(game).arg(flag).env("COLUMNS", "200")));
        }
    }
}

#[test]
fn the_widest_reports_fit() {
    let ten = ["perfect"; 10].join(",");
    for mode in [
        "domemo --exact --players 2",
        "domemo --exact --model random-no-repeat",
        "domemo --games 1",
        "domemo --games 1 --table random-no-repeat,greedy",
        "domemo --games 1000000 --table random-no-repeat,greedy --seats rotate",
        "uno --games 1 --players 10 --target 10000",
        "uno --games 2 --players 2 --target 10000",
        "uno --games 1000 --target 1 --leader winner --play-drawn --flip-effect",
        "memory --games 20 --ranks 128 --copies 2 --capacity 0",
        "memory --games 20 --ranks 128 --copies 2 --capacity 0,1,perfect --sweep",
        "memory --exact --ranks 128 --copies 2",
        &format!("memory --games 1 --ranks 128 --copies 2 --capacity {ten}"),
        &format!("memory --games 1 --ranks 128 --copies 2 --capacity {ten} --seats rotate"),
        &format!("memory --games 300 --ranks 128 --copies 2 --capacity {ten} --seats rotate"),
    ] {
        assert_fits(&stdout(&mut program(&format!("{mode} {LONGEST_SEED}"))));
    }
}

#[test]
fn a_game_against_the_computer_fits() {
    let mode = format!("memory --play --ranks 128 --copies 2 --capacity perfect {LONGEST_SEED}");
    assert_fits(&stdout(program(&mode).write_stdin("256\n256\n999\n255\n")));
}

fn one_of(choices: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    select(choices)
}

fn any_mode() -> impl Strategy<Value = String> {
    let names =
        |choices, most| prop::collection::vec(one_of(choices), 2..=most).prop_map(|all| all.join(","));
    let seats = || one_of(&["fixed", "rotate"]);
    prop_oneof![
        (names(&["low-cycle", "random-no-repeat", "greedy"], 5), seats())
            .prop_map(|(table, seats)| format!("domemo --table {table} --seats {seats}")),
        names(&["low-cycle", "high-cycle", "random-no-repeat", "normal", "greedy"], 5)
            .prop_map(|models| format!("domemo --model {models}")),
        (names(&["random", "sensible"], 10), one_of(&["1", "500", "1000", "10000"]))
            .prop_map(|(seats, target)| format!("uno --strategy {seats} --target {target} --play-drawn")),
        (names(&["0", "12", "medium", "perfect"], 10), seats())
            .prop_map(|(players, seats)| format!("memory --capacity {players} --seats {seats}")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_report_fits(mode in any_mode(), games in 1..12_usize, seed: u64) {
        assert_fits(&stdout(&mut program(&format!("{mode} --games {games} --seed {seed}"))));
    }
}
