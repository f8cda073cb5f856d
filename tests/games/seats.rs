//! `--seats rotate`, which tells skill from the luck of the seat.

use crate::support::*;

const CONTESTS: [&str; 3] = [
    "domemo --table normal,greedy --games 10",
    "memory --capacity easy,hard --games 10",
    "memory --capacity easy,hard,perfect --games 10",
];

#[test]
fn fixed_seats_are_the_default_and_point_to_rotation() {
    for contest in CONTESTS {
        let text = stdout(&mut program(contest));
        assert!(text.contains("add --seats rotate"), "{text}");
        assert_eq!(text, stdout(program(contest).args(["--seats", "fixed"])));
        assert!(!stdout(program(contest).args(["--seats", "rotate"])).contains("add --seats"));
    }
}

#[test]
fn hard_beats_perfect_only_by_following_easy() {
    let contest = "memory --capacity easy,hard,perfect --games 3000";
    let (fixed, rotated) = (json(contest), json(&format!("{contest} --seats rotate")));
    assert!(number(&fixed["win_share_ci95"][1][0]) > number(&fixed["win_share_ci95"][2][1]));
    assert!(number(&rotated["win_share_ci95"][2][0]) > number(&rotated["win_share_ci95"][1][1]));
    assert!(number(&rotated["mean_pairs"][2]) > number(&rotated["mean_pairs"][1]));
    let hard_after = &rotated["win_share_after"][1];
    assert!(number(&hard_after[0]) > 0.5 && hard_after[1].is_null() && number(&hard_after[2]) < 0.3);
    let text = stdout(&mut program(&format!("{contest} --seats rotate")));
    assert!(text.contains("500 in each of the 6 seatings") && text.contains("just after"), "{text}");
}

#[test]
fn rotation_gives_the_mean_of_all_fixed_seatings() {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    for (game, players) in
        [("domemo --table", ["greedy", "normal", "high-cycle"]), ("memory --capacity", ["4", "6", "9"])]
    {
        let mut means = [0.0; 3];
        for order in orders {
            let fixed =
                json(&format!("{game} {} --games 1500", order.map(|player| players[player]).join(",")));
            (0..3).for_each(|seat| means[order[seat]] += number(&fixed["win_share"][seat]) / 6.0);
        }
        let rotated = json(&format!("{game} {} --games 9000 --seats rotate --seed 2", players.join(",")));
        // Both sides are samples, so their difference varies as one of half the size does.
        (0..3).for_each(|nth| assert_share(number(&rotated["win_share"][nth]), means[nth], 4500.0, 0.0));
    }
}

#[test]
fn like_players_win_alike_though_their_seats_differ() {
    let found = json("domemo --table normal,normal,normal,normal,normal --seats rotate");
    assert_eq!((&found["games"], &found["seatings"]), (&10_080.into(), &120.into()));
    for player in 0..5 {
        assert_share(number(&found["win_share"][player]), 0.2, 10_080.0, 0.0);
        assert_share(number(&found["win_share_by_seat"][player][0]), 0.349, 2016.0, 0.003);
    }
}

#[test]
fn seatings_that_outnumber_the_games_are_drawn_and_the_output_says_so() {
    let contest = "memory --capacity 1,2,3,4,5,6,7,8,9,10 --games 50 --seats rotate";
    let found = json(contest);
    assert_eq!((&found["games"], &found["seatings_drawn"]), (&50.into(), &true.into()));
    assert!(stdout(&mut program(contest)).contains("3,628,800 seatings"));
    assert!(stdout(program(contest).arg("--csv")).starts_with("player,capacity,win_share,"));
}
