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
    desk.refuses("build --from deck --seed 4 --tau 3", &["--seed and --tau"]);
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
