//! Several looks, languages, sets, the photocopier and the answer key.

use std::collections::{BTreeMap, BTreeSet};

use image::RgbImage;
use serde_json::Value;

use crate::{
    pixels::{difference, draw},
    support::Desk,
};

fn times_tables(desk: &Desk) {
    let sums = (2..=10).flat_map(|a| (a..=10).map(move |b| format!("{a} * {b},{}\n", a * b)));
    desk.write("sums.csv", "sum,answer\n".to_owned() + &String::from_iter(sums));
}

/// For each card, the symbol and the face of each placement.
fn hands(manifest: &Value) -> Vec<BTreeMap<String, usize>> {
    let shown =
        |one: &Value| (one["symbol"].as_str().unwrap().to_owned(), one["face"].as_u64().unwrap() as usize);
    manifest["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| card.as_array().unwrap().iter().map(shown).collect())
        .collect()
}

fn texts(symbol: &Value) -> Vec<&str> {
    symbol["faces"].as_array().unwrap().iter().filter_map(|face| face["source"]["text"].as_str()).collect()
}

fn dark_share(page: &RgbImage) -> f64 {
    page.pixels().filter(|pixel| pixel.0.iter().map(|&level| u32::from(level)).sum::<u32>() < 384).count()
        as f64
        / page.pixels().len() as f64
}

#[test]
fn sums_with_one_answer_are_one_symbol_whose_looks_are_dealt_evenly() {
    let desk = Desk::new();
    times_tables(&desk);
    for seed in 1..4 {
        let summary =
            desk.build(&format!("--template times-tables --symbols sums.csv --effort draft --seed {seed}"));
        assert!(summary["notes"].to_string().contains("45 rows make 37"), "{}", summary["notes"]);
        desk.succeeds("verify deck");
        let manifest = desk.json("deck/deck.json");
        let (symbols, hands) = (manifest["symbols"].as_array().unwrap(), hands(&manifest));
        assert_eq!(
            texts(symbols.iter().find(|symbol| symbol["name"] == "12").unwrap()),
            ["2 * 6", "12", "3 * 4"]
        );
        for symbol in symbols {
            let mut uses = vec![0; texts(symbol).len()];
            hands
                .iter()
                .filter_map(|hand| hand.get(symbol["name"].as_str().unwrap()))
                .for_each(|&face| uses[face] += 1);
            let fair_share = uses.iter().sum::<usize>() / uses.len();
            let is_even = uses.iter().all(|count| (fair_share..=fair_share + 1).contains(count));
            assert!(is_even, "{}: {uses:?}", symbol["name"]);
        }
    }
    let pdf = desk.read("deck/deck.pdf");
    desk.build("--from deck");
    assert!(desk.read("deck/deck.pdf") == pdf);
}

#[test]
fn further_columns_are_further_looks_and_a_path_is_a_picture_in_any() {
    let desk = Desk::with_pictures(14);
    let file = |at: usize| format!("pictures/s{at}.{}", ["svg", "png"][at % 2]);
    let rows = (0..7).map(|at| format!("{},word{at},other{at},noun,{}\n", file(at), file(at + 7)));
    desk.write("list.csv", "picture,word,reading,kind,older\n".to_owned() + &String::from_iter(rows));
    for (faces, kinds) in [("picture", "file file"), ("mixed", "file text text file")] {
        desk.build(&format!("--symbols list.csv --faces {faces} --legend --effort draft"));
        let manifest = desk.json("deck/deck.json");
        let faces = manifest["symbols"][0]["faces"].as_array().unwrap().iter();
        assert_eq!(
            Vec::from_iter(faces.map(|face| face["source"]["kind"].as_str().unwrap())).join(" "),
            kinds
        );
    }
    let thirties = (0..25).map(|n| format!("{n} + {},30\n", 30 - n));
    let others = (1..7).map(|n| format!("{n} × 1,{n}\n"));
    desk.write("many.csv", String::from_iter(thirties.chain(others)));
    desk.refuses("build --symbols many.csv --faces mixed", &["26 looks", "limit is 24"]);
}

#[test]
fn a_sum_that_is_listed_both_ways_round_is_pointed_out() {
    let desk = Desk::new();
    desk.write("sums.txt", "3 × 4\n2 + 5\n9 - 1\n4 × 3\n1 - 9\n2 × 5\n7 × 7\n");
    let warnings = desk.build("--symbols sums.txt --sums as-typed --effort draft")["warnings"].clone();
    assert_eq!(warnings.as_array().unwrap().len(), 1, "{warnings}");
    assert_eq!(warnings[0]["symbols"], serde_json::json!(["3 × 4", "4 × 3"]));
}

#[test]
fn fillers_are_named_in_the_language_of_the_words_or_else_warned_of() {
    let desk = Desk::new();
    let flags = "--symbols mots.txt --fill --faces text --effort draft";
    desk.write("mots.txt", "ancora\nscuola\nquaderno\n");
    assert!(desk.build(flags)["warnings"][0]["message"].as_str().unwrap().contains("English names"));
    desk.write("mots.txt", "ancre\nécole\ncahier\n");
    let [french, german] = [["chat", "soleil", "voiture", "pomme"], ["Katze", "Sonne", "Auto", "Apfel"]];
    for (language, ours) in [("", french), ("--language de", french), ("--word-language de", german)] {
        assert_eq!(desk.build(&format!("{flags} {language}"))["warnings"], serde_json::json!([]));
        let names = BTreeSet::from_iter(
            hands(&desk.json("deck/deck.json")).into_iter().flat_map(BTreeMap::into_keys),
        );
        assert_eq!(
            names,
            ["ancre", "école", "cahier"].iter().chain(&ours).map(|name| name.to_string()).collect()
        );
    }
}

#[test]
fn every_page_changes_with_the_language_and_no_card_does() {
    let desk = Desk::new();
    desk.build("--per-card 3 --effort draft --back --rules --legend --box --calibration --answers");
    let pages = || {
        ["deck", "calibration", "answers"]
            .map(|name| draw(desk.read(&format!("deck/{name}.pdf")), 4.0))
            .concat()
    };
    let (english, cards) = (pages(), desk.json("deck/deck.json")["cards"][0][0]["x_mm"].clone());
    for language in ["fr", "de", "es"] {
        desk.build(&format!("--from deck --language {language}"));
        assert!(
            pages().iter().zip(&english).all(|(page, english)| difference(page, english) > 0.0),
            "{language}"
        );
        assert_eq!(desk.json("deck/deck.json")["cards"][0][0]["x_mm"], cards);
    }
    assert!(desk.text("deck/deck.csv").contains("manzana"));
}

#[test]
fn sets_and_piles_have_sheets_and_marks_of_their_own() {
    let desk = Desk::new();
    let summary = desk.build("--per-card 4 --faces split --sets 3 --effort draft");
    assert_eq!([&summary["sets"], &summary["sheets"]], [3, 9]);
    desk.succeeds("verify deck");
    let faces =
        Vec::from_iter(hands(&desk.json("deck/deck.json")).iter().map(|hand| hand.values().sum::<usize>()));
    assert_eq!(faces, [[0; 7].to_vec(), [4; 6].to_vec()].concat());

    // What a photocopier leaves of the same card in each set.
    desk.build("--from deck --paper card --ink line");
    let pages = draw(desk.read("deck/deck.pdf"), 8.0);
    assert_eq!(pages.len(), 39);
    assert!(difference(&pages[0], &pages[13]) > 0.0 && difference(&pages[13], &pages[26]) > 0.0);
    desk.refuses("build --sets 17", &["--sets", "16"]);
    desk.refuses("build --numbers --margin 1mm", &["--numbers", "--margin 2.5mm"]);
}

#[test]
fn cards_without_numbers_get_no_key() {
    let desk = Desk::new();
    let notes = desk.build("--per-card 3 --effort draft --answers --numbers=false")["notes"].to_string();
    assert!(notes.contains("Nothing shows --answers: add --numbers."), "{notes}");
    assert!(!desk.path("deck/answers.pdf").exists());
    desk.build("--from deck --numbers");
    assert!(desk.path("deck/answers.pdf").exists());
}

#[test]
fn for_a_photocopier_nothing_has_colour_and_pale_pictures_keep_their_bodies() {
    let desk = Desk::new();
    desk.write("pale.txt", "☁\n🥚\n🍋\n🐑\n🌙\n🦴\n🧻\n");
    let copied = |flags: &str| {
        desk.build(&format!("--symbols pale.txt --finish plain --paper card --effort draft {flags}"));
        draw(desk.read("deck/deck.pdf"), 6.0)
    };
    let in_colour = copied("").iter().map(dark_share).fold(1.0, f64::min);
    for ink in ["grey", "line"] {
        for page in copied(&format!("--ink {ink}")) {
            assert!(page.pixels().all(|pixel| pixel[0].abs_diff(pixel[2]) < 3), "{ink}");
            assert!((0.02..0.15).contains(&dark_share(&page)), "{ink}: {}", dark_share(&page));
        }
    }
    assert!(in_colour < 0.002, "{in_colour}");
    let ink_on_back = |back: &str| {
        let page = &copied(&format!("--back {back}"))[1];
        page.iter().map(|&level| 1.0 - f64::from(level) / 255.0).sum::<f64>() / page.len() as f64
    };
    assert!(ink_on_back("light") < ink_on_back("pattern") / 8.0);
}

#[test]
fn match_names_what_the_cards_share_and_the_key_is_compact() {
    let desk = Desk::new();
    for (flags, cards, most_pages) in [("", "3 7", 1), ("--tau 3", "3 7 12", 3), ("--shared 2", "3 7", 2)] {
        desk.build(&format!("--answers --effort draft {flags}"));
        assert!(draw(desk.read("deck/answers.pdf"), 1.0).len() <= most_pages, "{flags}");
        let hands = hands(&desk.json("deck/deck.json"));
        let chosen =
            Vec::from_iter(cards.split(' ').map(|number| &hands[number.parse::<usize>().unwrap() - 1]));
        let shared = chosen[0].keys().filter(|name| chosen.iter().all(|hand| hand.contains_key(*name)));
        let said = desk.succeeds(&format!("match deck {cards}")).stdout;
        assert_eq!(BTreeSet::from_iter(said.lines()), shared.map(String::as_str).collect(), "{flags}");
    }
    desk.refuses("match deck 3 0", &["no card 0", "numbered from 1"]);
}

#[test]
fn further_figures_beside_words_are_not_printed_unasked() {
    let desk = Desk::new();
    let rows = (0..7).map(|at| format!("{0}ox,{0}ull,{at}.5\n", char::from(b'b' + at)));
    desk.write("facts.csv", "word,meaning,mass\n".to_owned() + &String::from_iter(rows));
    for (flags, looks) in [("", 2), ("--columns 1,2,3", 3)] {
        desk.build(&format!("--symbols facts.csv --effort draft {flags}"));
        assert_eq!(desk.json("deck/deck.json")["symbols"][0]["faces"].as_array().unwrap().len(), looks);
    }
}
