use serde_json::Value;

use crate::support::*;

#[track_caller]
fn assert_by_seat(found: &Value, expected: [f64; 4], samples: f64, reference_margin: f64) {
    assert_eq!(found.as_array().unwrap().len(), 4);
    (0..4).for_each(|seat| assert_share(number(&found[seat]), expected[seat], samples, reference_margin));
}

#[test]
fn by_default_the_first_seat_wins_three_matches_in_ten() {
    let found = json("uno --matches 20000");
    assert_by_seat(&found["win_share"], [0.300013, 0.242767, 0.228979, 0.228241], 20_000.0, 0.0009);
    for (bin, expected) in [
        ("0", [0.084079, 0.103500, 0.108473, 0.108350]),
        ("450", [0.057200, 0.053490, 0.052249, 0.052419]),
        ("500", [0.138667, 0.114943, 0.109146, 0.109437]),
        ("650", [0.014295, 0.010446, 0.009814, 0.009437]),
    ] {
        let by_seat = (0..4).map(|seat| found["final_scores"][seat][bin].clone()).collect();
        assert_by_seat(&by_seat, expected, 20_000.0, 0.0002);
    }
}

#[test]
fn passing_the_lead_on_removes_the_advantage() {
    for (leader, expected) in [
        ("rotate", [0.252792, 0.251224, 0.248044, 0.247940]),
        ("winner", [0.253084, 0.249636, 0.247768, 0.249512]),
    ] {
        assert_by_seat(
            &json(&format!("uno --matches 8000 --leader {leader}"))["win_share"],
            expected,
            8000.0,
            0.0017,
        );
    }
}

#[test]
fn rounds_match_under_each_house_rule() {
    // The references rest on 11 million rounds, so their margins give the spread of a single one.
    let spread = |margin: f64| margin / 1.96 * 11e6_f64.sqrt();
    for (flags, shares, turns, points) in [
        ("", [0.265754, 0.247775, 0.243036, 0.243434], (61.463679, 0.0198), (114.325161, 0.0281)),
        (
            " --flip-effect",
            [0.257375, 0.251475, 0.245403, 0.245746],
            (61.654452, 0.0198),
            (114.537957, 0.0282),
        ),
        (
            " --play-drawn",
            [0.270443, 0.246847, 0.241318, 0.241391],
            (52.407248, 0.0143),
            (109.245449, 0.0273),
        ),
        (
            " --play-drawn --flip-effect",
            [0.260146, 0.251589, 0.244047, 0.244218],
            (52.590695, 0.0143),
            (109.504535, 0.0274),
        ),
    ] {
        let found = json(&format!("uno --matches 12000{flags}"));
        let rounds = number(&found["rounds"]);
        assert_by_seat(&found["round_win_share"], shares, rounds, 0.00026);
        for (key, (mean, margin)) in [("turns_per_round", turns), ("points_per_round", points)] {
            assert_mean(number(&found[key]), mean, spread(margin), rounds, margin);
        }
    }
}

#[test]
fn the_sensible_player_beats_random_ones_from_any_seat() {
    for (seat, strategies) in [(0, "sensible"), (2, "random,random,sensible")] {
        let found = json(&format!("uno --matches 2000 --leader rotate --strategy {strategies}"));
        assert!(number(&found["win_share_ci95"][seat][0]) > 0.28, "{}", found["win_share"]);
    }
}

#[test]
fn every_match_has_one_winner_and_only_the_winner_reaches_the_target() {
    for players in 2..=10 {
        let found = json(&format!("uno --matches 100 --players {players}"));
        let wins: Vec<f64> = found["win_share"].as_array().unwrap().iter().map(number).collect();
        assert!(wins.len() == players && (wins.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        for (seat, won) in wins.into_iter().enumerate() {
            let bins = found["final_scores"][seat].as_object().unwrap();
            let high = bins.iter().filter(|(low, _)| low.parse::<u32>().unwrap() >= 500);
            assert!((high.map(|(_, share)| number(share)).sum::<f64>() - won).abs() < 1e-9);
        }
    }
}

#[test]
fn games_is_another_name_for_matches() {
    assert_eq!(json("uno --games 150"), json("uno --matches 150"));
    program("uno --games 150 --matches 200").assert().code(2);
}
