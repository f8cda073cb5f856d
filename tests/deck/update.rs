//! Changing a deck that is cut out: `--update`, `--only` and `previous.json`.

use std::{fs, process::Stdio};

use serde_json::{Value, json};

use crate::support::Desk;

const WORDS: &str = "cat\ndog\nfish\nbird\ncow\npig\nhen\nowl\nfox\nbee\nant\nelk\nyak\n";

fn cards(desk: &Desk) -> Vec<Vec<Value>> {
    serde_json::from_value(desk.json("deck/deck.json")["cards"].clone()).unwrap()
}

fn showing(cards: &[Vec<Value>], name: &str) -> Vec<usize> {
    (1..=cards.len()).filter(|number| cards[number - 1].iter().any(|one| one["symbol"] == name)).collect()
}

/// Updates the deck, and expects `new` on exactly the cards that showed `old`, and no other card to change.
fn assert_takes_the_place(desk: &Desk, old: &str, new: &str) -> Value {
    let before = cards(desk);
    let summary = desk.build("--from deck --update");
    let (after, expected) = (cards(desk), showing(&before, old));
    assert_eq!(showing(&after, new), expected);
    assert_eq!(summary["changed_cards"], json!(expected));
    assert!(
        (1..=before.len())
            .all(|number| expected.contains(&number) || before[number - 1] == after[number - 1])
    );
    desk.succeeds("verify deck");
    summary
}

#[test]
fn a_corrected_word_changes_only_its_cards_and_no_spare_word_takes_its_place() {
    let desk = Desk::new();
    desk.write("words.txt", format!("{WORDS}emu\n"));
    desk.build("--symbols words.txt --per-card 4 --effort draft");
    desk.write("words.txt", format!("emu\n{}", WORDS.replace("bird\n", "") + "blackbird\n"));
    desk.refuses("build --from deck", &["\"bird\" has changed", "--update"]);
    let notes = assert_takes_the_place(&desk, "bird", "blackbird")["notes"].to_string();
    let numbers = Vec::from_iter(showing(&cards(&desk), "blackbird").iter().map(usize::to_string)).join(",");
    assert!(
        notes.contains(&format!("--from deck --only {numbers}")) && notes.contains("Left out: emu"),
        "{notes}"
    );
    assert!(desk.build("--update")["notes"].to_string().contains("No card has changed"));
    assert!(!desk.path("deck/previous.json").exists());
}

#[test]
fn a_picture_that_is_edited_swapped_or_removed_changes_only_its_cards() {
    let desk = Desk::with_pictures(15);
    fs::rename(desk.path("pictures/s13.png"), desk.path("edited.png")).unwrap();
    fs::rename(desk.path("pictures/s14.svg"), desk.path("other.svg")).unwrap();
    desk.build("--symbols pictures --effort draft");
    fs::rename(desk.path("edited.png"), desk.path("pictures/s3.png")).unwrap();
    assert_takes_the_place(&desk, "s3", "s3");
    fs::remove_file(desk.path("pictures/s7.png")).unwrap();
    assert_takes_the_place(&desk, "s7", "cat");
    fs::rename(desk.path("other.svg"), desk.path("pictures/a.svg")).unwrap();
    assert_takes_the_place(&desk, "cat", "a");
}

#[test]
fn a_renamed_photo_gets_its_new_caption() {
    let desk = Desk::with_pictures(13);
    fs::rename(desk.path("pictures/s3.png"), desk.path("pictures/Elefant.png")).unwrap();
    desk.build("--symbols pictures --effort draft --captions");
    fs::rename(desk.path("pictures/Elefant.png"), desk.path("pictures/Elephant.png")).unwrap();
    assert_takes_the_place(&desk, "Elefant", "Elephant");
}

#[test]
fn an_update_that_merges_two_answers_says_so() {
    let desk = Desk::new();
    let pairs: String = WORDS.lines().map(|word| format!("{word} = le {word}\n")).collect();
    desk.write("pairs.txt", &pairs);
    desk.build("--symbols pairs.txt --effort draft");
    desk.write("pairs.txt", pairs.replace("le owl", "le cat"));
    desk.refuses("build --update", &["there are 12", "\"cat\"", "\"owl\""]);
}

#[test]
fn an_update_that_cannot_keep_the_deck_leaves_it_alone() {
    let desk = Desk::new();
    desk.write("words.txt", WORDS);
    desk.build("--symbols words.txt --effort draft");
    let before = desk.read("deck/deck.json");
    desk.refuses("build --update --size 90mm", &["--size would change the cards"]);
    desk.write("words.txt", WORDS.to_uppercase());
    desk.refuses("build --update", &["none of the deck's symbols is in words.txt"]);
    desk.write("words.txt", WORDS.replace("bird\n", ""));
    desk.refuses("build --update", &["needs 13 symbols, and there are 12", "--fill"]);
    assert!(desk.read("deck/deck.json") == before);
    desk.build("--update --fill");
    desk.build("--from deck");
}

#[test]
fn only_the_cards_that_are_asked_for_are_printed_and_the_deck_stays_whole() {
    let desk = Desk::with_pictures(13);
    desk.build("--symbols pictures --effort draft --paper card --back --rules");
    let page = |number: usize| crate::pixels::draw(desk.read("deck/deck.pdf"), 2.0).swap_remove(number - 1);
    let (before, seventh) = (cards(&desk), page(13));
    assert_eq!(desk.build("--from deck --only 7,3")["pages"], 4);
    assert!(crate::pixels::difference(&page(3), &seventh) == 0.0 && cards(&desk) == before);
    desk.succeeds("verify deck");
    desk.refuses("build --only 99", &["no card 99"]);
    assert!(desk.build("--from deck")["pages"].as_u64() > Some(26));
}

#[test]
fn a_deck_that_is_replaced_can_be_had_back() {
    let desk = Desk::with_pictures(13);
    desk.build("--symbols pictures --effort draft");
    let (manifest, pdf) = (desk.read("deck/deck.json"), desk.read("deck/deck.pdf"));
    desk.build("--symbols pictures --effort draft");
    assert!(!desk.path("deck/previous.json").exists());
    let notes = desk.build("--symbols pictures --effort draft --seed 2")["notes"].to_string();
    assert!(notes.contains("previous.json"), "{notes}");
    desk.build("--redo 3");
    assert!(desk.read("deck/previous.json") == manifest);
    desk.succeeds("verify deck/previous.json");
    desk.build("--from deck/previous.json");
    assert!(desk.read("deck/deck.pdf") == pdf && desk.json("deck/previous.json")["options"]["seed"] == 2);

    desk.write("deck/previous.json", "{\"mine\": true}");
    desk.refuses("build --symbols pictures --per-card 3", &["previous.json would be overwritten"]);
}

#[test]
fn no_later_build_loses_the_manifest_of_other_cards() {
    let desk = Desk::new();
    desk.write("words.txt", WORDS);
    let mut manifests = Vec::new();
    let mut build = |flags: &str| {
        desk.build(flags);
        manifests.push(desk.read("deck/deck.json"));
    };
    for seed in 1..=3 {
        build(&format!("--symbols words.txt --effort draft --seed {seed}"));
    }
    desk.write("words.txt", WORDS.replace("bird", "blackbird"));
    build("--update");
    build("--redo 2");
    let names = ["previous-1", "previous", "previous-2", "previous-3", "deck"];
    assert!(names.map(|name| desk.read(&format!("deck/{name}.json"))) == manifests[..]);
    desk.succeeds("verify deck/previous-1.json");

    desk.build("--from deck --paper letter");
    assert!(!desk.path("deck/previous-4.json").exists());
    desk.write("words.txt", WORDS);
    desk.build("--from deck/previous-1.json");
    assert_eq!(desk.json("deck/deck.json")["cards"], desk.json("deck/previous-1.json")["cards"]);
    assert!(desk.read("deck/previous-4.json") == manifests[1]);
}

#[test]
fn redos_at_the_same_time_all_hold() {
    let desk = Desk::with_pictures(13);
    desk.build("--symbols pictures --effort draft");
    let before = cards(&desk);
    let start =
        |number| desk.command(&format!("build --redo {number}")).stdout(Stdio::null()).spawn().unwrap();
    for mut run in [2, 5, 9].map(start) {
        assert!(run.wait().unwrap().success());
    }
    let after = cards(&desk);
    assert_eq!(Vec::from_iter((1..=13).filter(|number| before[number - 1] != after[number - 1])), [2, 5, 9]);
}
