//! The order of a user's steps makes no difference to the deck.

use std::collections::BTreeSet;

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::*;
use crate::common::seed::{self, Rng};

const PHOTOS: [(&str, &str); 5] = [
    ("elephant.svg", "gray"),
    ("IMG_2011.svg", "red"),
    ("IMG_2012.svg", "blue"),
    ("Gran.svg", "gold"),
    ("lion.svg", "teal"),
];
const LISTS: [&str; 3] = [
    "English,French\nelephant,éléphant\nzebra,zèbre\nlion,le lion\nyak,\n",
    "file,name,text\nIMG_2011.svg,Rex,dog\nGran.svg,Granny,\nlate.svg,Late,\n",
    "sum,answer\n2 x 6,12\n3 x 4,12\n7 x 8,56\n5 x 5,25\n",
];

#[derive(Debug, Clone)]
enum Step {
    /// Every other one, from this place on.
    AddPhotos(usize),
    AddList(usize),
    Make(&'static str),
    Set(&'static str, Value),
    /// These wait until there is a tile of that name.
    Rename(&'static str, &'static str),
    Remove(&'static str),
}

/// Steps that say nothing twice, so that any order of them means the same.
fn some_steps(rng: &mut Rng) -> Vec<Step> {
    let list = rng.random_range(0..LISTS.len());
    let mut steps =
        vec![Step::AddPhotos(0), Step::AddPhotos(1), Step::AddList(list), Step::Set("fill", json!(true))];
    let choices = [
        Step::Make(["family", "words", "sums", "ours"].choose(rng).unwrap()),
        Step::Set("faces", json!(["auto", "picture", "text", "mixed", "split"].choose(rng))),
        Step::Set("shape", json!(["circle", "rect", "hex"].choose(rng))),
        Step::Set("size", json!(["90mm", "85mm", "90x70mm"].choose(rng))),
        Step::Set("rotation", json!([0, 180].choose(rng))),
        Step::Set("legend", json!(rng.random_bool(0.5))),
        Step::Set("rules", json!(false)),
        Step::Set("captions", json!(true)),
        Step::Set("text-colour", json!("fixed")),
        Step::Rename("IMG_2012", ["Bob", "zebra", "apple"].choose(rng).unwrap()),
        Step::Remove(["yak", "Granny", "5 x 5"][list]),
    ];
    steps.extend(choices.into_iter().filter(|_| rng.random_bool(0.6)));
    steps
}

impl Client {
    fn tile(&self, name: &str) -> Option<Value> {
        self.view()["items"].as_array().unwrap().iter().find(|tile| tile["name"] == name).cloned()
    }

    /// Whether it could be taken yet.
    fn take(&self, step: &Step) -> bool {
        let change = match *step {
            Step::AddPhotos(first) => {
                let batch = PHOTOS.iter().skip(first).step_by(2);
                let uploads = Vec::from_iter(batch.map(|(name, colour)| self.upload(name, &disc(colour))));
                json!({ "do": "add", "uploads": uploads })
            }
            Step::AddList(list) => {
                json!({ "do": "add", "uploads": [self.upload("list.csv", LISTS[list].as_bytes())] })
            }
            Step::Make(making) => json!({ "do": "make", "making": making }),
            Step::Set(key, ref value) => json!({ "do": "set", "settings": { key: value } }),
            Step::Rename(old, new) => {
                let Some(tile) = self.tile(old) else { return false };
                json!({ "do": "rename", "item": tile["id"], "name": new })
            }
            Step::Remove(name) => {
                let Some(tile) = self.tile(name) else { return false };
                json!({ "do": "remove", "items": [tile["id"]] })
            }
        };
        self.change(change).unwrap_or_else(|refusal| panic!("{step:?}: {refusal}"));
        true
    }

    /// A step that is undone again, or a restart.
    fn after_a_detour(self, rng: &mut Rng) -> Self {
        let before = self.view();
        let first = &before["items"][0]["id"];
        let change = match rng.random_range(0..5) {
            0 => return self.restarted(),
            1 if first.is_number() => json!({ "do": "remove", "items": [first] }),
            2 if first.is_number() => json!({ "do": "rename", "item": first, "name": "Detour" }),
            3 => json!({ "do": "add", "uploads": [self.upload("more.txt", b"detour")] }),
            _ => json!({ "do": "set", "settings": { "seed": 9 } }),
        };
        self.change(change).unwrap();
        self.view();
        self.change(json!({ "do": "undo" })).unwrap();
        self
    }

    /// The texts of each dealt symbol, by its name, as the manifest has them.
    fn printed(&self) -> Vec<(String, BTreeSet<String>)> {
        let layout = json!(self.session.settled().1.project.layout.as_deref());
        let symbol = |symbol: &Value| {
            let texts =
                symbol["faces"].as_array().unwrap().iter().filter_map(|face| face["source"]["text"].as_str());
            (symbol["name"].as_str().unwrap().to_owned(), texts.map(str::to_owned).collect())
        };
        layout["symbols"].as_array().unwrap().iter().map(symbol).collect()
    }

    fn printed_texts(&self) -> BTreeSet<String> {
        self.printed().into_iter().flat_map(|(_, texts)| texts).collect()
    }

    fn assert_tiles_show_what_prints(&self) {
        let view = self.view();
        let tiles = view["items"].as_array().unwrap();
        for (place, (_, printed)) in self.printed().iter().enumerate() {
            let mut shown = BTreeSet::new();
            let looks = view["deck"]["symbols"][place]["faces"].as_array().unwrap();
            for (nth, tile) in tiles.iter().filter(|tile| tile["symbol"] == place).enumerate() {
                let look = looks.iter().position(|look| *look == tile["face"]).expect("it is printed");
                assert_eq!(look == 0, nth == 0, "each tile of a symbol shows its own look: {tile}");
                let texts = Vec::from_iter(
                    tile["texts"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()),
                );
                assert!(
                    tile["hidesTexts"] == true || texts.iter().all(|&text| printed.contains(text)),
                    "{tile}"
                );
                shown.extend(texts.into_iter().chain(tile["name"].as_str()));
            }
            let is_ours = shown.is_empty();
            assert!(
                is_ours || printed.iter().all(|text| shown.contains(&**text)),
                "{printed:?} for {shown:?}"
            );
        }
    }
}

fn walk(mut steps: Vec<Step>, rng: &mut Rng) -> Client {
    let mut client = Client::unsized_deck();
    steps.shuffle(rng);
    let mut choices = Vec::new();
    while !steps.is_empty() {
        let next = steps.iter().position(|step| client.take(step)).expect("some step can be taken");
        if let Step::Set(key, value) = steps.remove(next) {
            choices.push((key, value));
        }
        if rng.random_bool(0.25) {
            client = client.after_a_detour(rng);
        }
        let view = client.view();
        for (key, value) in &choices {
            match *key {
                "size" => {
                    assert!(view["settings"][key].as_str().unwrap().contains(&value.as_str().unwrap()[..2]))
                }
                _ => assert_eq!(
                    crate::common::text::typed(&view["settings"][key]),
                    crate::common::text::typed(value),
                    "{key}"
                ),
            }
        }
        if view["deck"].is_object() {
            client.assert_tiles_show_what_prints();
        }
    }
    client
}

#[test]
fn the_same_steps_in_any_order_give_the_same_deck() {
    let cases: u64 = std::env::var("ORDERS").map_or(10, |count| count.parse().unwrap());
    for case in 0..cases {
        let mut rng = seed::stream(24, "orders", case);
        let steps = some_steps(&mut rng);
        let [one, other] = [(); 2].map(|()| walk(steps.clone(), &mut rng));
        let symbols = |client: &Client| BTreeSet::from_iter(client.printed());
        assert_eq!(symbols(&one), symbols(&other), "case {case}: {steps:?}");
        // A renamed symbol is fitted into the cards as they then lie, until they are next dealt.
        if steps.iter().any(|step| matches!(step, Step::Rename(..))) {
            [&one, &other].iter().for_each(|client| client.set(json!({ "gap": "2.1mm" })));
        }
        assert!(one.download("pdf") == other.download("pdf"), "case {case}: {steps:?}");
    }
}

fn photos(names: &[&str]) -> Vec<(String, Vec<u8>)> {
    (1..).zip(names).map(|(at, name)| (format!("{name}.svg"), disc(&format!("#{at}{at}c")))).collect()
}

impl Client {
    fn add_photos(&self, names: &[&str]) {
        self.add(&Vec::from_iter(photos(names).iter().map(|(name, bytes)| (&name[..], &bytes[..])))).unwrap();
    }

    fn make(&self, making: &str) {
        self.change(json!({ "do": "make", "making": making })).unwrap();
    }
}

fn set_of(texts: &[&str]) -> BTreeSet<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

#[test]
fn pairs_keep_their_answers_beside_a_lone_word_and_whatever_is_being_made() {
    let client = Client::unsized_deck();
    let pairs: String = (2..8).map(|n| format!("{n} x 9 = {}\n", n * 9)).collect();
    client.add(&[("sums.txt", format!("{pairs}alone\n").as_bytes())]).unwrap();
    for making in ["ours", "sums", "words", "family"] {
        client.make(making);
        let printed = client.printed();
        assert_eq!(
            (&printed[0].1, &printed[6].1),
            (&set_of(&["2 x 9", "18"]), &set_of(&["alone"])),
            "{making}"
        );
    }
}

#[test]
fn a_photos_name_is_printed_only_where_words_are_wanted_and_never_a_cameras() {
    let client = Client::unsized_deck();
    client.add_photos(&["IMG_2011", "IMG_2012", "IMG_2013", "IMG_2014", "Gran", "Dad"]);
    client.add(&[("words.txt", "Rex\t🐶".as_bytes())]).unwrap();
    assert_eq!(client.printed_texts(), set_of(&["Rex"]));
    client.make("words");
    assert_eq!(client.printed_texts(), set_of(&["Rex", "Gran", "Dad"]));
}

#[test]
fn a_word_that_is_corrected_on_its_tile_is_corrected_on_the_cards() {
    let client = Client::new();
    client.add_photos(&["a"]);
    client.add(&[("list.csv", b"Picture,Name,Word\na.svg,Dumbo,elefant\n")]).unwrap();
    let tile = client.tile("Dumbo").unwrap();
    assert_eq!(tile["texts"], json!(["elefant"]));
    client.change(json!({ "do": "reword", "item": tile["id"], "texts": ["elephant"] })).unwrap();
    assert_eq!(client.printed()[0], ("Dumbo".to_owned(), set_of(&["elephant"])));
}

#[test]
fn what_is_added_twice_is_there_once() {
    let client = Client::new();
    let workbook = crate::import::tests::workbooks::with_pictures();
    let files: [(&str, &[u8]); 3] =
        [("a.svg", &disc("red")), ("words.txt", b"cow\nhen"), ("book.xlsx", &workbook)];
    client.add(&files).unwrap();
    let names = client.names();
    assert!(
        client.view()["items"].as_array().unwrap().iter().filter(|tile| tile["file"].is_string()).count() > 1
    );
    let remarks = client.add(&files).unwrap();
    assert_eq!(client.names(), names);
    assert!(remarks.to_string().contains("here already"), "{remarks}");
}

#[test]
fn a_word_and_the_same_word_with_its_answer_are_one_symbol_in_either_order() {
    let mut lists = ["dog\ncat\nsun", "dog\tchien\ncat\tchat"];
    for _ in 0..2 {
        let client = Client::new();
        client.set(json!({ "fill": true }));
        for list in lists {
            client.add(&[("words.txt", list.as_bytes())]).unwrap();
        }
        assert_eq!(client.names(), ["dog", "cat", "sun"]);
        assert_eq!(client.printed_texts(), set_of(&["dog", "chien", "cat", "chat", "sun"]));
        lists.reverse();
    }
}

#[test]
fn own_rules_go_when_the_rules_are_unticked_and_come_back() {
    let client = Client::new();
    client.change(json!({ "do": "rules", "upload": client.upload("rules.txt", b"Shout.") })).unwrap();
    let with_rules = client.download("pdf");
    client.set(json!({ "rules": false }));
    assert_eq!(client.view()["deck"]["extras"], 0);
    client.set(json!({ "rules": true }));
    assert!(client.view()["deck"]["extras"] == 1 && client.download("pdf") == with_rules);
}

#[test]
fn a_size_outlasts_a_change_of_shape() {
    let client = Client::new();
    let height = || client.view()["deck"]["size"][1].clone();
    client.make("words");
    client.set(json!({ "size": "9cm" }));
    assert_eq!(client.view()["deck"]["size"], json!([90.0, 64.0]));
    client.set(json!({ "shape": "hex" }));
    assert_eq!(height(), 90.0);
    client.set(json!({ "size": "8x8cm" }));
    assert_eq!((height(), &client.view()["settings"]["shape"]), (json!(80.0), &json!("hex")));
}

#[test]
fn every_new_deck_has_the_paper_of_its_users_country() {
    let client = Client::new().restarted();
    client.change(json!({ "do": "start-again", "paper": "letter" })).unwrap();
    assert_eq!(client.session.project().shown_settings().to_map()["paper"], "letter");
}
