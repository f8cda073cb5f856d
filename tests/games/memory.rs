use crate::support::*;

#[test]
fn perfect_memory_is_exact_to_six_decimals() {
    for (ranks, copies, moves) in [
        (1, 2, 1.0),
        (2, 2, 8.0 / 3.0),
        (4, 2, 622.0 / 105.0),
        (8, 2, 12.392985),
        (26, 2, 41.443524),
        (1, 4, 2.0),
        (2, 4, 5.428571),
        (4, 4, 12.076400),
        (13, 4, 41.699799),
    ] {
        assert_six_decimals(
            &json(&format!("memory --exact --ranks {ranks} --copies {copies}"))["mean_moves"],
            moves,
        );
    }
}

#[test]
fn solitaire_matches_the_references() {
    for (ranks, copies, capacity, moves, margin, sd) in [
        (8, 2, "0", 64.0, 0.0, 24.76),
        (8, 2, "2", 22.226780, 0.038075, 6.143),
        (8, 2, "4", 14.354970, 0.013354, 2.155),
        (8, 2, "6", 12.626140, 0.005842, 0.943),
        (13, 4, "0", 352.857143, 0.0, 73.93),
        (13, 4, "2", 115.924330, 0.126022, 20.33),
        (13, 4, "4", 65.567300, 0.052163, 8.416),
        (13, 4, "perfect", 41.699799, 0.0, 1.278),
        (26, 2, "52", 41.443524, 0.0, 1.076),
    ] {
        let found =
            json(&format!("memory --ranks {ranks} --copies {copies} --capacity {capacity} --games 5000"));
        assert_mean(number(&found["mean_moves"]), moves, sd, 5000.0, margin);
    }
}

#[test]
fn a_sweep_falls_to_the_exact_value_for_perfect_memory() {
    let found = json("memory --sweep --ranks 4 --copies 6");
    let results = found["results"].as_array().unwrap();
    assert!(results.iter().map(|result| &result["capacity"]).eq(&[0, 1, 2, 3, 4, 5]));
    assert!(results[..5].iter().map(|result| number(&result["mean_moves"])).is_sorted_by(|a, b| a > b));
    let (best, exact) = (&results[5], number(&found["perfect_mean_moves"]));
    assert_mean(number(&best["mean_moves"]), exact, number(&best["sd"]), 10_000.0, 0.0);
}

#[test]
fn a_pack_too_large_to_solve_is_still_simulated() {
    let found = json("memory --ranks 16 --copies 16 --games 10");
    assert!(found["perfect_mean_moves"].is_null() && number(&found["mean_moves"]) >= 128.0);
}

#[test]
fn the_better_memory_wins_and_ties_are_counted() {
    let found = json("memory --capacity easy --capacity hard --games 2000");
    let [easy, hard, tied] =
        [&found["win_share"][0], &found["win_share"][1], &found["tie_share"]].map(number);
    assert!(hard > 0.9 && tied > 0.0 && (easy + hard + tied - 1.0).abs() < 1e-9, "{found}");
    assert!((number(&found["mean_pairs"][0]) + number(&found["mean_pairs"][1]) - 26.0).abs() < 1e-9);
}

fn play(pack: &str, typed: impl Into<Vec<u8>>) -> String {
    stdout(program(&format!("memory --play {pack}")).write_stdin(typed))
}

#[test]
fn a_person_can_win_despite_slips_of_the_finger() {
    let shown = play("--ranks 1 --copies 4", *b"0\n\xff\n\n1\n1\n2\n2\n3, 4\r\n");
    for expected in ["a number from 1 to 4", "Card 1 is already face up", "Card 2 has been taken"] {
        assert!(shown.contains(expected), "{shown}");
    }
    assert!(shown.ends_with("You win! Pairs: you 2, the computer 0.\n"), "{shown}");
}

#[test]
fn the_computer_profits_from_a_persons_miss() {
    // With two pairs, a miss shows one card of each, and perfect memory then takes both.
    let games =
        [2, 3].map(|other| play("--ranks 2 --copies 2 --capacity perfect --seed 5", format!("1 {other}\n")));
    assert!(games.iter().any(|shown| shown.ends_with("The computer wins. Pairs: you 0, the computer 2.\n")));
}

#[test]
fn quitting_or_running_out_of_input_ends_the_game() {
    for typed in ["", "1\n", "q\n1 2\n", "1\nQuit\n2\n"] {
        assert!(play("--ranks 1 --copies 2", typed).contains("Game left unfinished."), "{typed:?}");
    }
}
