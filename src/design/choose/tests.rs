use proptest::prelude::*;

use super::*;
use crate::design::{Rule, check::tests::seeded};

fn request(tau: usize, shared: usize, pictures: usize) -> Request<'static> {
    Request { rule: Rule { tau, shared }, per_card: None, cards: None, pictures, fill: false, source: None }
}

/// Cards, symbols a card and symbols, as built.
fn size(request: Request) -> (usize, usize, usize) {
    let Choice { design, entry, .. } = choose(&request).unwrap();
    let size = (design.cards().len(), design.cards()[0].len(), design.symbols());
    assert_eq!(size, (entry.cards, entry.per_card, entry.symbols));
    assert_eq!(design.warnings(), [], "{request:?}");
    size
}

fn refused(request: Request) -> String {
    choose(&request).unwrap_err().to_string()
}

#[test]
fn pictures_choose_the_deck_with_the_most_cards() {
    let classic = [
        (7..=11, (7, 3, 7)),
        (12..=12, (9, 4, 12)),
        (13..=19, (13, 4, 13)),
        (20..=20, (16, 5, 20)),
        (21..=29, (21, 5, 21)),
        (30..=30, (25, 6, 30)),
        (31..=53, (31, 6, 31)),
        (54..=54, (36, 8, 54)),
        (55..=55, (42, 8, 55)),
        (56..=56, (49, 8, 56)),
        (57..=72, (57, 8, 57)),
        (73..=73, (73, 9, 73)),
        (74..=90, (57, 8, 57)),
        (133..=133, (133, 12, 133)),
    ];
    let three = [
        (11..=13, (6, 6, 11)),
        (14..=29, (8, 7, 14)),
        (30..=46, (10, 12, 30)),
        (47..=62, (12, 16, 47)),
        (63..=67, (14, 19, 63)),
        (68..=76, (17, 20, 68)),
        (77..=129, (22, 21, 77)),
        (130..=349, (26, 30, 130)),
        (350..=600, (50, 56, 350)),
    ];
    for (tau, table) in [(2, &classic[..]), (3, &three[..])] {
        for (pictures, expected) in table {
            assert_eq!(size(request(tau, 1, *pictures.start())), *expected);
            assert_eq!(size(request(tau, 1, *pictures.end())), *expected);
        }
    }
    assert_eq!(size(request(2, 2, 80)), (79, 13, 79));
}

#[test]
fn every_card_count_for_three_cards_is_within_the_best_known() {
    let best = [(6, 6, 11), (8, 7, 14), (10, 12, 30), (12, 16, 47), (14, 19, 63), (17, 20, 68), (22, 21, 77)];
    for cards in 4..=26 {
        let (_, per_card, pictures) = best.into_iter().find(|size| size.0 >= cards).unwrap_or((26, 30, 130));
        let made = size(Request { cards: Some(cards), ..request(3, 1, pictures) });
        assert!(made.0 == cards && made.1 <= per_card, "{made:?}");
    }
}

#[test]
fn fill_reaches_the_next_full_deck() {
    for (tau, shared, pictures, symbols) in [
        (2, 1, 0, 7),
        (2, 1, 12, 13),
        (2, 1, 40, 57),
        (2, 1, 57, 57),
        (2, 1, 58, 73),
        (3, 1, 70, 77),
        (2, 2, 12, 16),
    ] {
        assert_eq!(size(Request { fill: true, ..request(tau, shared, pictures) }).2, symbols);
    }
    assert_eq!(size(Request { fill: true, per_card: Some(4), ..request(2, 1, 40) }), (13, 4, 13));
    assert!(refused(Request { fill: true, ..request(2, 1, 2000) }).contains("without --fill"));
}

#[test]
fn the_next_deck_is_one_worth_reaching() {
    let next = |pictures| choose(&request(2, 1, pictures)).unwrap().next.map(|entry| entry.symbols);
    assert_eq!(
        [next(7), next(40), next(56), next(80), next(1057)],
        [Some(12), Some(54), Some(57), Some(73), None]
    );
}

#[test]
fn sizes_by_hand() {
    let by_hand = |per_card, cards, pictures| size(Request { per_card, cards, ..request(2, 1, pictures) });
    assert_eq!(by_hand(None, Some(55), 80), (55, 8, 57));
    assert_eq!(by_hand(None, Some(49), 80), (49, 8, 56));
    assert_eq!(by_hand(None, Some(40), 55), (40, 8, 55));
    assert_eq!(by_hand(Some(8), None, 55), (42, 8, 55));
    assert_eq!(by_hand(Some(7), None, 40), (19, 7, 38));
    assert_eq!(by_hand(Some(7), None, 80), (23, 7, 46));
    assert_eq!(by_hand(Some(11), None, 200), (63, 11, 126));
    assert_eq!(by_hand(Some(9), Some(55), 80).1, 9);
}

#[test]
fn refusals_give_the_cause_and_a_way_out() {
    let per_card =
        |per_card, pictures| refused(Request { per_card: Some(per_card), ..request(2, 1, pictures) });
    let cards = |per_card, cards| refused(Request { per_card, cards: Some(cards), ..request(2, 1, 40) });
    for (refusal, parts) in [
        (per_card(8, 8), &["needs 57 pictures", "8 pictures make 7 cards of 3", "--fill"][..]),
        (per_card(15, 80), &["order 14", "proven", "--per-card 14 (183 cards", "--per-card 17"]),
        (per_card(13, 80), &["order 12", "nobody has found one"]),
        (per_card(0, 80), &["start at 3"]),
        (per_card(100_000, 80), &["limit of 33"]),
        (cards(None, 2), &["--cards 3 or more"]),
        (cards(None, 55), &["55 cards of 8 need 57 pictures", "31 cards of 6"]),
        (cards(Some(6), 55), &["at most 31", "--per-card 8"]),
        (cards(None, usize::MAX), &["limit of 1057"]),
        (refused(request(2, 1, 6)), &["needs 7", "add 1 more", "--fill"]),
        (refused(request(3, 1, 10)), &["needs 11", "--fill"]),
        (refused(request(40, 1, 80)), &["2 to 12"]),
    ] {
        assert!(parts.iter().all(|part| refusal.contains(part)), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_request_gets_what_it_asked_for_or_a_hint(
        (tau, shared) in prop_oneof![(2..8_usize, Just(1_usize)), (2..4_usize, 1..5_usize)],
        per_card in proptest::option::weighted(0.3, 2..13_usize),
        cards in proptest::option::weighted(0.7, 2..20_usize),
        pictures in 0..150_usize,
        fill: bool,
    ) {
        let request = Request { per_card, cards, fill, ..request(tau, shared, pictures) };
        match choose(&request) {
            Ok(Choice { design, entry, .. }) => {
                prop_assert!(request.can_supply(design.symbols()));
                prop_assert_eq!(design.cards().len(), cards.unwrap_or(entry.cards));
                prop_assert!(design.cards().iter().all(|card| card.len() == per_card.unwrap_or(entry.per_card)));
                prop_assert!(per_card.is_some() || design.warnings().is_empty());
            }
            Err(refusal) => prop_assert!(refusal.hint().is_some(), "{refusal}"),
        }
    }
}
