//! What users stored with a release opens whole, and prints as it did. The fixtures are never regenerated.

use std::{fs, path::Path};

use image::{Rgb, RgbImage};

use crate::{
    pixels::{difference, draw},
    support::{Desk, files_within},
};

fn with_version(version: u32) -> Desk {
    let desk = Desk::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/version-{version}"));
    for name in files_within(&fixtures) {
        desk.write(&name, fs::read(fixtures.join(&name)).unwrap());
    }
    desk
}

/// The largest share of any page that plainly differs.
fn most_difference(one: Vec<u8>, other: Vec<u8>) -> f64 {
    let [one, other] = [one, other].map(|pdf| draw(pdf, 4.0));
    assert_eq!(one.len(), other.len());
    one.iter().zip(&other).map(|(a, b)| difference(a, b)).fold(0.0, f64::max)
}

/// The same, but only where a card lies in `bare`, a PDF of the deck with no legend, rules or box. Those may take a
/// new design.
fn most_difference_on_cards(one: Vec<u8>, other: Vec<u8>, bare: Vec<u8>) -> f64 {
    let [one, other, bare] = [one, other, bare].map(|pdf| draw(pdf, 4.0));
    assert!(bare.len() <= one.len().min(other.len()));
    let on_page = |((one, other), bare): ((&RgbImage, &RgbImage), &RgbImage)| {
        let cards = within_cards(bare);
        assert!(cards.len() > 10_000);
        let mut mixed = other.clone();
        cards.into_iter().for_each(|(x, y)| mixed.put_pixel(x, y, *one.get_pixel(x, y)));
        difference(&mixed, other)
    };
    one.iter().zip(&other).zip(&bare).map(on_page).fold(0.0, f64::max)
}

/// All that the white round the cards does not reach, but for specks such as the footer's letters.
fn within_cards(page: &RgbImage) -> Vec<(u32, u32)> {
    let mut is_seen = vec![false; page.pixels().len()];
    let mut flood = |start: (u32, u32), may_enter: &dyn Fn(&Rgb<u8>) -> bool| {
        let (mut waiting, mut found) = (vec![start], Vec::new());
        while let Some((x, y)) = waiting.pop() {
            let is_open = page.get_pixel_checked(x, y).is_some_and(may_enter);
            if is_open && !std::mem::replace(&mut is_seen[(y * page.width() + x) as usize], true) {
                found.push((x, y));
                waiting.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
            }
        }
        found
    };
    flood((0, 0), &|pixel| pixel.0 == [255; 3]);
    let islands = page.enumerate_pixels().map(|(x, y, _)| flood((x, y), &|_| true));
    islands.filter(|island| island.len() > 10_000).flatten().collect()
}

const BARE: &str = "--legend=false --rules=false --box=false";

/// About a square millimetre of a page.
const NO_DIFFERENCE: f64 = 3e-5;

#[test]
fn a_bare_manifest_and_a_template_open_whole() {
    let desk = with_version(1);
    desk.succeeds("verify deck.json");
    let rebuilt = desk.build("--from deck.json --out again");
    let (stored, again) = (desk.json("deck.json"), desk.json("again/deck.json"));
    assert!(stored["cards"] == again["cards"] && stored["card"] == again["card"]);
    let names = |manifest: &serde_json::Value| {
        manifest["files"].as_object().unwrap().keys().cloned().collect::<Vec<_>>()
    };
    // It has one game more.
    let added = ["how-to-use.txt", "mpc/extra-06.png"].map(String::from);
    let mut expected = [names(&stored), added.into()].concat();
    expected.sort();
    assert_eq!(expected, names(&again));

    let fresh = desk.build("--template template.yaml --finish plain --out fresh");
    assert_eq!(desk.json("fresh/deck.json")["options"], again["options"]);
    assert_eq!([&fresh["cards"], &fresh["pages"]], [&rebuilt["cards"], &rebuilt["pages"]]);
}

#[test]
fn decks_of_photos_and_of_words_print_as_they_did() {
    for (version, deck) in [(1, "photo-deck"), (1, "word-deck"), (2, "word-deck"), (2, "photo-deck")] {
        let desk = with_version(version);
        desk.succeeds(&format!("verify {deck}"));
        let released = desk.read(&format!("{deck}/deck.pdf"));
        desk.build(&format!("--from {deck} --out bare {BARE}"));
        let difference = |flags: &str| {
            desk.build(&format!("--from {deck} --out again {flags}"));
            most_difference_on_cards(
                desk.read("again/deck.pdf"),
                released.clone(),
                desk.read("bare/deck.pdf"),
            )
        };
        assert!(difference("") < NO_DIFFERENCE && difference("--redo 1") > 10.0 * NO_DIFFERENCE, "{deck}");
    }
}

#[test]
fn two_symbols_of_one_name_stay_two() {
    let desk = with_version(2);
    fs::rename(desk.path("photos/Ball.jpg"), desk.path("photos/Ada (2).jpg")).unwrap();
    desk.write("photo-deck/deck.json", desk.text("photo-deck/deck.json").replace("Ball", "Ada (2)"));
    let stored = desk.json("photo-deck/deck.json")["cards"].take();
    for flags in ["", "--update"] {
        desk.build(&format!("--from photo-deck {flags}"));
        assert_eq!(desk.json("photo-deck/deck.json")["cards"], stored, "{flags}");
    }
}

#[test]
fn a_corrected_word_is_noticed_in_a_deck_of_any_version() {
    for version in [1, 2] {
        let desk = with_version(version);
        let manifest = desk.json("word-deck/deck.json");
        let mut symbols = manifest["symbols"].as_array().unwrap().iter();
        let word = symbols.find_map(|symbol| symbol["faces"][0]["source"]["text"].as_str()).unwrap();
        desk.write("words.csv", desk.text("words.csv").replacen(word, &format!("{word}s"), 1));
        desk.refuses("build --from word-deck", &[word, "has changed"]);
    }
}

#[test]
fn a_correction_that_keeps_the_old_words_is_noticed_in_a_deck_of_version_1() {
    let corrections =
        [("pudding", "rice pudding", "rice pudding"), ("one,un\nI,me", "one,me\nI,un", "\"un\"")];
    for (old, new, printed) in corrections {
        let desk = with_version(1);
        desk.write("words.csv", desk.text("words.csv").replace(old, new));
        desk.refuses("build --from word-deck", &["has changed", "--update"]);
        assert_ne!(desk.build("--from word-deck --update")["changed_cards"], serde_json::json!([]), "{new}");
        assert!(desk.text("word-deck/deck.json").contains(printed));
    }
}

#[test]
fn a_deck_keeps_a_word_that_its_unedited_list_is_no_longer_read_to_hold() {
    let desk = with_version(1);
    let released = desk.read("word-deck/deck.pdf");
    // Every word still ends where a cell could, and the last is now read with the mark after it.
    let list = desk.text("words.csv");
    desk.write("words.csv", format!("{}|\n", list.trim_end()));
    // The second time, the manifest is of today's version.
    for _ in 0..2 {
        let warnings = desk.build("--from word-deck")["warnings"].to_string();
        assert!(warnings.contains("printed as they were"), "{warnings}");
        assert!(most_difference(desk.read("word-deck/deck.pdf"), released.clone()) < NO_DIFFERENCE);
    }
}

/// Each version's `project.zip`, and the PDF that it gave.
const PROJECTS: [(u32, &str); 2] = [(1, "studio-photos.pdf"), (2, "project.pdf")];

#[test]
fn an_unpacked_project_prints_as_it_did() {
    for (version, pdf) in PROJECTS {
        let desk = with_version(version);
        let mut zip = zip::ZipArchive::new(fs::File::open(desk.path("project.zip")).unwrap()).unwrap();
        zip.extract(desk.path("project")).unwrap();
        desk.build(&format!("--from project/deck --out bare {BARE}"));
        desk.build("--from project/deck");
        let [again, bare] = ["project/deck/deck.pdf", "bare/deck.pdf"].map(|name| desk.read(name));
        assert!(most_difference_on_cards(again, desk.read(pdf), bare) < NO_DIFFERENCE, "{pdf}");
        assert_eq!(desk.build("--template project/deck.yaml")["cards"], 7);
    }
}

#[cfg(feature = "studio")]
mod in_the_studio {
    use serde_json::json;

    use super::*;
    use crate::studio::Studio;

    fn with_folder(version: u32, name: &str) -> Desk {
        let desk = with_version(version);
        fs::create_dir_all(desk.path("data/dobble-maker")).unwrap();
        fs::rename(desk.path(name), desk.path("data/dobble-maker/studio")).unwrap();
        desk
    }

    fn assert_prints(studio: &Studio, desk: &Desk, pdf: &str) {
        let (again, view) = (studio.download("pdf"), studio.view());
        assert_eq!(view["problem"], json!(null), "{pdf}");
        if view["deck"]["extras"] == 0 && view["settings"]["box"] != true {
            return assert!(most_difference(again, desk.read(pdf)) < NO_DIFFERENCE, "{pdf}");
        }
        studio.change(json!({ "do": "set", "settings": { "legend": false, "rules": false, "box": false } }));
        let bare = studio.download("pdf");
        studio.change(json!({ "do": "undo" }));
        assert!(most_difference_on_cards(again, desk.read(pdf), bare) < NO_DIFFERENCE, "{pdf}");
    }

    /// Has the open deck stored in today's format, by a change that shows on no page.
    fn store_again(studio: &Studio) {
        studio.change(json!({ "do": "set", "settings": { "thickness": "1mm" } }));
    }

    /// The second run starts from what the first has stored.
    fn assert_prints_in_two_runs(desk: &Desk, pdf: &str) {
        for _ in 0..2 {
            let studio = Studio::start(desk);
            assert_prints(&studio, desk, pdf);
            store_again(&studio);
        }
    }

    #[test]
    fn a_folder_keeps_its_moves() {
        let folders = [(1, "studio-photos"), (1, "studio-sums"), (1, "studio-sample"), (2, "studio-words")];
        for (version, name) in folders {
            assert_prints_in_two_runs(&with_folder(version, name), &format!("{name}.pdf"));
        }
    }

    #[test]
    fn a_project_keeps_its_moves() {
        for (version, pdf) in PROJECTS {
            let desk = with_version(version);
            Studio::start(&desk).add(&desk, &["project.zip"]);
            assert_prints_in_two_runs(&desk, pdf);
        }
    }

    #[test]
    fn every_deck_on_a_shelf_prints_as_it_did() {
        let desk = with_folder(2, "studio-shelf");
        for _ in 0..2 {
            let studio = Studio::start(&desk);
            for (deck, name) in [(43, "extras"), (0, "photos"), (13, "pairs"), (32, "few")] {
                studio.change(json!({ "do": "open", "deck": deck }));
                assert_prints(&studio, &desk, &format!("studio-shelf-{name}.pdf"));
                store_again(&studio);
            }
            let view = studio.view();
            let titles = Vec::from_iter(view["shelf"].as_array().unwrap().iter().map(|deck| &deck["title"]));
            assert_eq!(titles, ["Holiday", "Les mots", "Grandma, ice cream, Zoë…", "Parts, one, two…"]);
        }
    }

    #[test]
    fn the_files_of_the_static_page_print_as_they_did() {
        let desk = with_folder(2, "browser");
        let studio = Studio::start(&desk);
        assert_prints(&studio, &desk, "browser-open.pdf");
        studio.change(json!({ "do": "open", "deck": 0 }));
        assert_prints(&studio, &desk, "browser-shelved.pdf");
    }

    #[test]
    fn a_deck_that_left_symbols_out_or_had_two_of_one_name_keeps_its_size() {
        let desk = with_folder(2, "studio-words");
        let word = |text: &str| json!({ "text": text, "settings": {} });
        let picture = |path: &str, label: &str| {
            desk.write(&format!("data/dobble-maker/studio/{path}"), desk.read(&format!("photos/{label}")));
            json!({ "file": { "path": path, "label": label }, "settings": { "name": "Ada" } })
        };
        let mut items =
            vec![picture("pictures/2-a.svg", "Flag.svg"), picture("pictures/3-b.png", "Zebra.png")];
        items.extend("owl fox bee ant elk yak emu".split(' ').map(word));
        let stored = json!({ "version": 2, "items": items, "settings": { "effort": "draft" } });
        desk.write("data/dobble-maker/studio/studio.json", stored.to_string());
        let view = Studio::start(&desk).view();
        let places = Vec::from_iter(view["items"].as_array().unwrap().iter().map(|item| &item["symbol"]));
        assert_eq!(json!(places), json!([0, 1, 2, 3, 4, 5, 6, null, null]), "{}", view["problem"]);
    }

    #[test]
    fn a_stored_row_still_waits_for_its_picture() {
        let desk = with_folder(2, "studio-shelf");
        desk.write("later.png", desk.read("photos/Zebra.png"));
        let studio = Studio::start(&desk);
        assert_eq!(studio.view()["waiting"], 1);
        studio.add(&desk, &["later.png"]);
        let view = studio.view();
        assert_eq!(view["waiting"], 0);
        assert!(view["items"].as_array().unwrap().iter().any(|item| item["name"] == "Latecomer"), "{view}");
    }
}
