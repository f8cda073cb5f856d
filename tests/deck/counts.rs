//! A deck for any number of symbols, in which each person is one symbol.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::support::Desk;

const QUICK: &str = "--effort draft";

fn words(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("w{number}")).collect()
}

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    let symbols = desk.json(&format!("{folder}/deck.json"))["symbols"].take();
    symbols.as_array().unwrap().iter().map(|symbol| symbol["name"].as_str().unwrap().to_owned()).collect()
}

fn size(summary: &Value) -> Value {
    json!([summary["cards"], summary["fewest_per_card"], summary["per_card"], summary["symbols"]])
}

fn rename_pictures(desk: &Desk, names: &[&str]) {
    let mut files =
        Vec::from_iter(fs::read_dir(desk.path("pictures")).unwrap().map(|file| file.unwrap().path()));
    files.sort();
    for (file, name) in files.iter().zip(names) {
        fs::rename(file, file.with_file_name(name).with_extension(file.extension().unwrap())).unwrap();
    }
}

#[test]
fn nothing_is_left_out_or_added_and_the_last_symbols_are_the_rare_ones() {
    let desk = Desk::new();
    desk.write("words.txt", words(24).join("\n"));
    let summary = desk.build(&format!("--symbols words.txt {QUICK} --answers --rules --legend"));
    assert_eq!((size(&summary), &summary["warnings"]), (json!([20, 5, 7, 24]), &json!([])));
    assert_eq!(names(&desk, "deck"), words(24));

    let cards = desk.text("deck/deck.csv");
    let uses = |word: &String| cards.lines().filter(|card| card.split(',').any(|one| one == word)).count();
    assert_eq!(Vec::from_iter(words(24).into_iter().filter(|word| uses(word) < 3)), ["w21", "w22", "w23"]);
    assert_eq!(desk.succeeds("verify deck").stderr, "");
    assert_eq!(
        size(&desk.build(&format!("--symbols words.txt {QUICK} --per-card 5"))),
        json!([21, 5, 5, 21])
    );
}

#[test]
fn the_rare_symbols_of_a_topic_are_at_every_hour_and_minute() {
    let desk = Desk::new();
    let notes = desk.build(&format!("--topic clocks:15 {QUICK}"))["notes"].to_string();
    assert!(notes.contains("from all along the list"), "{notes}");
    let cards = desk.json("deck/deck.json")["cards"].to_string();
    let uses = |time: &String| cards.matches(&format!("\"{time}\"")).count();
    let are_rare = Vec::from_iter(names(&desk, "deck").iter().map(|time| uses(time) <= 3));
    let hours = are_rare.chunks(4).map(<[bool]>::to_vec);
    let minutes = (0..4).map(|first| are_rare.iter().skip(first).step_by(4).copied().collect());
    assert_eq!(are_rare.len(), 48);
    assert!(hours.chain(minutes).all(|some| some.contains(&true) && some.contains(&false)), "{are_rare:?}");
    desk.succeeds("verify deck");
}

#[test]
fn the_summary_and_the_catalogue_put_the_choice_in_plain_words() {
    let desk = Desk::with_pictures(35);
    for command in [format!("build --symbols pictures {QUICK}"), "decks --symbols pictures".to_owned()] {
        let said = desk.succeeds(&command).stdout;
        assert!(said.contains("26 cards of 6 or 7, all yours"), "{said}");
        assert!(said.contains("57 cards of 8, with 22 of ours"), "{said}");
    }
}

#[test]
fn a_family_deck_is_filled_up_only_if_that_takes_a_quarter_of_it_or_less() {
    for (pictures, flags, symbols) in [(9, "", 9), (10, "", 13), (10, "--fill=false", 10), (9, "--fill", 13)]
    {
        let summary = Desk::with_pictures(pictures)
            .build(&format!("--template family --symbols pictures {QUICK} {flags}"));
        assert_eq!(summary["symbols"], symbols, "{pictures} {flags}");
        assert_eq!(summary["notes"].to_string().contains("--fill=false would make"), symbols > pictures);
    }
}

#[test]
fn too_few_for_a_family_deck_are_offered_ours() {
    Desk::with_pictures(5).refuses("build --template family --symbols pictures", &["add 2 more", "--fill"]);
    let summary = Desk::with_pictures(6).build(&format!("--template family --symbols pictures {QUICK}"));
    assert_eq!(summary["symbols"], 7);
}

#[test]
fn two_piles_of_uneven_cards_share_every_symbol_that_they_can() {
    let desk = Desk::new();
    desk.write("pairs.txt", String::from_iter((0..24).map(|number| format!("a{number} = b{number}\n"))));
    let summary = desk.build(&format!("--symbols pairs.txt --faces split {QUICK}"));
    assert!(summary["warnings"].to_string().contains("is in only one pile"), "{summary}");
    let cards = desk.json("deck/deck.json")["cards"].take();
    let places = cards.as_array().unwrap().iter().flat_map(|card| card.as_array().unwrap());
    let shown = BTreeSet::from_iter(places.map(|one| format!("{} {}", one["symbol"], one["face"])));
    // Of three symbols that pair three cards off, one must have both its cards in one pile.
    assert_eq!(shown.len(), 2 * 24 - 1);
}

#[test]
fn a_long_list_comes_in_parts_that_hold_every_entry_once() {
    let desk = Desk::new();
    desk.write("words.txt", words(59).join("\n"));
    let first = desk.succeeds(&format!("build --symbols words.txt {QUICK}")).stdout;
    assert!(first.contains("part 1 of 2") && first.contains("--part 2 makes the next"), "{first}");
    let second = desk.build(&format!("--symbols words.txt {QUICK} --part 2"));
    assert_eq!([&second["part"], &second["parts"], &second["left_out"]], [&json!(2), &json!(2), &json!([])]);
    assert_eq!([names(&desk, "deck"), names(&desk, "deck-part-2")].concat(), words(59));
    assert!(desk.succeeds("decks --symbols words.txt").stdout.starts_with("Your 59 symbols make 2 decks"));
    desk.refuses("build --symbols words.txt --part 3", &["no part 3", "2 decks"]);

    desk.write("words.txt", words(59).join("\n").replace("w40", "owl"));
    let updated = desk.build("--from deck-part-2 --update");
    assert_eq!(names(&desk, "deck-part-2").join(" "), words(59)[30..].join(" ").replace("w40", "owl"));
    assert!(updated["changed_cards"].as_array().unwrap().len() <= 6, "{updated}");
    assert_eq!(desk.build("--from deck-part-2")["left_out"], json!([]));
}

#[test]
fn under_another_rule_every_symbol_left_over_is_named() {
    let desk = Desk::new();
    desk.write("words.txt", words(29).join("\n"));
    let said = desk.succeeds(&format!("build --symbols words.txt --tau 3 {QUICK}")).stdout;
    assert!(words(29)[14..].iter().all(|word| said.contains(word)), "{said}");
}

#[test]
fn pictures_with_one_name_are_one_symbol_through_an_update() {
    let desk = Desk::with_pictures(10);
    rename_pictures(&desk, &["Dad", "Dad (2)", "Dad (3)"]);
    let looks_of_dad = || {
        let symbols = desk.json("deck/deck.json")["symbols"].take();
        let dad = symbols.as_array().unwrap().iter().find(|symbol| symbol["name"] == "Dad").unwrap().clone();
        dad["faces"].as_array().unwrap().len()
    };
    assert_eq!(
        (&desk.build(&format!("--symbols pictures {QUICK}"))["symbols"], looks_of_dad()),
        (&json!(8), 3)
    );
    assert_eq!(desk.build("--update")["changed_cards"], json!([]));
    assert_eq!(desk.json("deck/deck.json")["material"]["entries"].as_array().unwrap().len(), 10);

    fs::remove_file(desk.path("pictures/Dad (3).svg")).unwrap();
    desk.refuses("build --from deck", &["Dad (3)"]);
    assert_eq!((&desk.build("--update")["symbols"], looks_of_dad()), (&json!(8), 2));
    assert_eq!(desk.build(&format!("--symbols pictures {QUICK} --join-names=false"))["symbols"], 9);
}
