//! Keeping a deck: `--from`, `--redo`, and manifests of other versions.

use std::fs;

use crate::{
    pixels::{cards_on, draw},
    support::Desk,
};

fn built() -> Desk {
    let desk = Desk::with_pictures(13);
    desk.build("--symbols pictures --effort draft");
    desk
}

#[test]
fn a_rebuild_keeps_every_placement() {
    let desk = built();
    let before = desk.json("deck/deck.json");
    desk.build("--from deck --out same");
    assert!(desk.read("same/deck.pdf") == desk.read("deck/deck.pdf"));
    let summary = desk.build("--from deck/deck.json --template print-shop");
    assert_eq!(summary["pages"], 26);
    let after = desk.json("deck/deck.json");
    assert!(after["cards"] == before["cards"] && after["symbols"] == before["symbols"]);
    desk.refuses("build --from deck --size 90mm", &["size", "--from"]);
    desk.refuses("build --from deck --seed 4 --tau 3", &["--tau and --seed"]);
}

#[test]
fn a_redo_changes_only_its_cards_and_again_each_time() {
    let desk = built();
    let mut before = desk.json("deck/deck.json");
    for _ in 0..2 {
        desk.build("--redo 7,12");
        desk.succeeds("verify deck");
        let after = desk.json("deck/deck.json");
        let changed: Vec<usize> =
            (1..=13).filter(|card| after["cards"][card - 1] != before["cards"][card - 1]).collect();
        assert_eq!(changed, [7, 12]);
        before = after;
    }
    desk.refuses("build --redo 14", &["no card 14", "1 to 13"]);
}

#[test]
fn a_redo_that_cannot_keep_the_least_size_leaves_the_deck_alone() {
    let desk = built();
    let mut manifest = desk.json("deck/deck.json");
    manifest["options"]["min-size"] = "50mm".into();
    desk.write("deck/deck.json", manifest.to_string());
    let before = desk.read("deck/deck.pdf");
    desk.refuses("build --redo 1", &["--min-size is 50 mm"]);
    assert!(desk.read("deck/deck.pdf") == before && desk.json("deck/deck.json") == manifest);
}

#[test]
fn pictures_that_changed_or_went_are_named_but_verify_needs_none() {
    let desk = built();
    fs::rename(desk.path("pictures"), desk.path("moved")).unwrap();
    desk.succeeds("verify deck");
    desk.build("--from deck --symbols moved");
    fs::remove_file(desk.path("moved/s3.png")).unwrap();
    desk.write("moved/s4.svg", desk.text("moved/s4.svg") + " ");
    desk.refuses("build --from deck", &["s3.png is gone", "s4.svg has changed"]);
}

const WORDS: &str = "cat\ndog\nfish\nbird\ncow\npig\nhen\n";

#[test]
fn other_words_are_never_passed_off_as_those_of_the_deck() {
    let desk = Desk::with_pictures(7);
    desk.write("words.txt", WORDS);
    desk.write("other.txt", WORDS.to_uppercase());
    desk.build("--symbols words.txt --effort draft");
    let before = desk.read("deck/deck.json");
    desk.refuses("build --from deck --symbols other.txt", &["\"cat\"", "other.txt"]);
    desk.refuses("build --symbols other.txt --redo 2", &["\"cat\"", "other.txt"]);
    desk.refuses("build --from deck --symbols pictures", &["\"cat\"", "pictures"]);
    desk.refuses("build --from deck --symbols nowhere", &["nowhere", "does not exist"]);
    desk.write("words.txt", WORDS.replace("bird", "birds"));
    let refusal = desk.refuses("build --from deck", &["\"bird\" has changed", "words.txt"]);
    assert!(!refusal.contains("cat") && desk.read("deck/deck.json") == before);
}

#[test]
fn a_deck_of_words_outlives_its_list() {
    let desk = Desk::new();
    desk.write("words.txt", "cat\ndog\n🍕\n");
    desk.build("--symbols words.txt --fill --effort draft");
    let pdf = desk.read("deck/deck.pdf");
    let rebuilt = |flags: &str| {
        let summary = desk.build(&format!("--from deck {flags}"));
        assert!(desk.read("deck/deck.pdf") == pdf, "{flags}");
        summary["notes"].to_string()
    };
    desk.write("copy.txt", "🍕\nowl\ndog\ncat\n");
    assert!(rebuilt("--symbols copy.txt").contains("Left out: owl."));
    desk.write("copy.txt", "next\nweek\n");
    assert!(rebuilt("").contains("copy.txt no longer gives them"));
    fs::remove_file(desk.path("copy.txt")).unwrap();
    assert!(rebuilt("").contains("copy.txt no longer gives them"));
}

#[test]
fn settings_that_leave_the_cards_alone_are_accepted() {
    let desk = built();
    desk.build(
        "--from deck --rotation 360 --faces picture --crop auto --fill=false --tau 2 --cards 13 --size 8.5cm",
    );
    let places = |desk: &Desk| desk.json("deck/deck.json")["cards"][0][0]["x_mm"].clone();
    let before = places(&desk);
    desk.write("n.csv", "file,name\ns0,Gran\n");
    desk.build("--from deck --names n.csv --legend");
    assert!(desk.text("deck/deck.csv").contains("Gran") && places(&desk) == before);
    desk.write("n.csv", "file,name,crop\ns1,Gran,round\n");
    desk.refuses("build --from deck", &["s1.png has changed"]);
    fs::remove_file(desk.path("n.csv")).unwrap();
    desk.build("--from deck");
    assert!(desk.text("deck/deck.csv").contains("Gran"));
    desk.refuses("build --from deck --rotation 0 --faces text", &["--faces and --rotation"]);
}

#[test]
fn verify_reports_a_lost_pdf_a_cut_card_and_a_speck() {
    let desk = built();
    let whole = desk.json("deck/deck.json");
    let fails = |manifest: &serde_json::Value, phrase: &str| {
        desk.write("deck/deck.json", manifest.to_string());
        let run = desk.run("verify deck");
        assert!(run.code == Some(1) && run.stdout.contains(phrase), "{}", run.stdout);
    };
    let (mut cut, mut speck) = (whole.clone(), whole.clone());
    cut["cards"].as_array_mut().unwrap().pop();
    fails(&cut, "does not list the cards that were built");
    speck["cards"][2][0]["size_mm"] = 0.01.into();
    fails(&speck, "is 0.01 mm");
    desk.refuses("build --from deck", &["card 3: ", "0.01 mm"]);
    fs::remove_file(desk.path("deck/deck.pdf")).unwrap();
    fails(&whole, "deck.pdf: it does not exist");

    desk.write("bare/deck.json", whole.to_string());
    assert!(desk.succeeds("verify bare/deck.json").stdout.contains("Only the manifest was checked"));
}

#[test]
fn a_clash_edited_into_a_manifest_fails_verify_and_is_never_printed() {
    let desk = built();
    let mut manifest = desk.json("deck/deck.json");
    manifest["cards"][4][0]["size_mm"] = 70.into();
    desk.write("deck/deck.json", manifest.to_string());
    let run = desk.run("verify deck");
    assert!(run.code == Some(1) && run.stdout.contains("card 5: "), "{}", run.stdout);
    desk.refuses("build --from deck", &["card 5: ", "--redo"]);
    desk.build("--redo 5");
    desk.succeeds("verify deck");
}

#[test]
fn ink_is_confined_to_the_stored_outline_whatever_the_cut_out_gives_now() {
    let desk = built();
    let inked = |desk: &Desk| {
        cards_on(&draw(desk.read("deck/deck.pdf"), 3.0)[0]).iter().map(|card| card.inked_share).sum::<f64>()
    };
    let before = inked(&desk);
    let mut manifest = desk.json("deck/deck.json");
    for symbol in manifest["symbols"].as_array_mut().unwrap() {
        // The pictures now spill far beyond their outlines.
        symbol["faces"][0]["unit"] = (symbol["faces"][0]["unit"].as_f64().unwrap() / 2.0).into();
    }
    desk.write("deck/deck.json", manifest.to_string());
    desk.build("--from deck");
    assert!((0.6 * before..1.03 * before).contains(&inked(&desk)));
}

#[test]
fn a_newer_manifest_is_refused_by_name() {
    let desk = Desk::new();
    desk.write(
        "deck/deck.json",
        r#"{"format": "dobble-maker deck", "version": 9, "generator": "dobble-maker 7.0.0"}"#,
    );
    for command in ["verify deck", "build --from deck"] {
        desk.refuses(command, &["deck.json", "version 9", "dobble-maker 7.0.0", "install a newer"]);
    }
    desk.refuses("build --per-card 3", &["version 9", "--out"]);
}
