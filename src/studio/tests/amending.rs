//! Cards that are cut out stay valid.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::common::seed;

const ANOTHER_DECK: &str = "this makes another deck";

/// A bar, a triangle or a disc, so that a replacement seldom has the shape of what it replaces.
fn shape(number: usize) -> Vec<u8> {
    let path = ["M0 42H100V58H0Z", "M10 90L50 10L90 90Z", "M50 10A40 40 0 1 0 51 10Z"][number % 3];
    let colour = format!("hsl({},80%,40%)", number * 47 % 360);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="{path}" fill="{colour}"/></svg>"#).into()
}

/// Each card's places, with the names of their symbols.
type Cards = Vec<Vec<(String, Value)>>;

impl Client {
    fn with_shapes(count: usize) -> Self {
        let client = Self::unsized_deck();
        let shapes = Vec::from_iter((0..count).map(|number| (format!("shape {number}.svg"), shape(number))));
        client.add(&Vec::from_iter(shapes.iter().map(|(name, bytes)| (&name[..], &bytes[..])))).unwrap();
        client
    }

    fn cards(&self) -> Cards {
        let view = self.view();
        assert_eq!(view["problem"], Value::Null);
        let deck = &view["deck"];
        let place = |place: &Value| {
            let symbol = &deck["symbols"][place["symbol"].as_u64().unwrap() as usize];
            let face = &symbol["faces"][place["face"].as_u64().unwrap() as usize];
            (symbol["name"].as_str().unwrap().to_owned(), json!([face, place["pose"], place["ink"]]))
        };
        let card = |card: &Value| card["places"].as_array().unwrap().iter().map(place).collect();
        deck["cards"].as_array().unwrap().iter().map(card).collect()
    }

    fn replace(&self, name: &str, label: &str, bytes: &[u8]) -> Result<Value, String> {
        self.change(json!({ "do": "replace", "item": self.id_of(name), "upload": self.upload(label, bytes) }))
    }

    fn changed(&self) -> Vec<usize> {
        serde_json::from_value(self.view()["changed"].clone()).unwrap()
    }
}

fn hands(cards: &Cards) -> Vec<Vec<&String>> {
    cards.iter().map(|card| card.iter().map(|(name, _)| name).collect()).collect()
}

fn showing(cards: &Cards, name: &str) -> Vec<usize> {
    (1..=cards.len()).filter(|number| cards[number - 1].iter().any(|(shown, _)| shown == name)).collect()
}

fn differing(before: &Cards, after: &Cards) -> Vec<usize> {
    let looks = |card: &Vec<(String, Value)>| Vec::from_iter(card.iter().map(|(_, look)| look.clone()));
    (1..=before.len()).filter(|number| looks(&before[number - 1]) != looks(&after[number - 1])).collect()
}

#[test]
fn a_crop_changes_only_the_cards_that_show_it_and_moves_nothing() {
    for is_downloaded in [false, true] {
        let client = Client::with_shapes(12);
        client.add(&[("Gran.png", &photo())]).unwrap();
        client.change(json!({ "do": "crop", "item": client.id_of("Gran"), "crop": "round" })).unwrap();
        if is_downloaded {
            client.take_away("pdf");
        }
        let before = client.cards();
        let zoom = json!({ "do": "crop", "item": client.id_of("Gran"), "crop": "round", "zoom": 2 });
        client.change(zoom).unwrap();
        let after = client.cards();
        assert_eq!(differing(&before, &after), showing(&before, "Gran"));
        let others =
            |cards: &Cards| Vec::from_iter(cards.concat().into_iter().filter(|(name, _)| name != "Gran"));
        assert_eq!(others(&before), others(&after));
        assert_eq!(client.changed(), if is_downloaded { showing(&before, "Gran") } else { Vec::new() });
    }
}

#[test]
fn just_the_changed_cards_are_offered_until_they_are_downloaded() {
    let client = Client::with_shapes(13);
    client.set(json!({ "paper": "card", "legend": true }));
    client.take_away("pdf");
    let before = client.cards();
    client.replace("shape 2", "IMG_2011.svg", &shape(30)).unwrap();
    let client = client.restarted();
    let (cards, extras): (Vec<usize>, Vec<usize>) =
        client.changed().iter().partition(|&&number| number <= 13);
    assert_eq!((cards, extras.len()), (showing(&before, "shape 2"), 1));
    assert_eq!(hands(&client.cards()), hands(&before), "it keeps its name");
    let pdf = lopdf::Document::load_mem(&client.take_away("changed")).unwrap();
    assert_eq!((pdf.get_pages().len(), client.changed()), (5, vec![]));
}

#[test]
fn a_reworded_answer_changes_only_the_cards_that_show_the_answer() {
    let client = Client::unsized_deck();
    let pairs: String = (1..=13).map(|number| format!("word{number}\tmot{number}\n")).collect();
    client.add(&[("pairs.txt", pairs.as_bytes())]).unwrap();
    client.take_away("pdf");
    let before = client.cards();
    let texts = json!(["un hippopotame"]);
    client.change(json!({ "do": "reword", "item": client.id_of("word5"), "texts": texts })).unwrap();
    let changed = differing(&before, &client.cards());
    assert!(changed.len() == 2 && changed.iter().all(|card| showing(&before, "word5").contains(card)));
    assert_eq!(client.changed(), changed);
    client.change(json!({ "do": "undo" })).unwrap();
    assert_eq!((client.cards(), client.changed()), (before, vec![]));
}

#[test]
fn a_photo_that_is_swapped_in_two_steps_takes_the_place_of_the_other() {
    let client = Client::with_shapes(13);
    client.take_away("pdf");
    let before = client.cards();
    client.change(json!({ "do": "remove", "items": [client.id_of("shape 4")] })).unwrap();
    assert_eq!(differing(&before, &client.cards()), showing(&before, "shape 4"));
    client.add(&[("a newcomer.svg", &shape(20))]).unwrap();
    let after = client.cards();
    assert_eq!(showing(&after, "a newcomer"), showing(&before, "shape 4"));
    assert_eq!(client.changed(), showing(&before, "shape 4"));
}

#[test]
fn a_downloaded_deck_keeps_its_size_when_the_photos_that_are_left_would_make_a_smaller_one() {
    let client = Client::with_shapes(8);
    client.take_away("pdf");
    let before = client.cards();
    client.change(json!({ "do": "remove", "items": [client.id_of("shape 4")] })).unwrap();
    assert_eq!(differing(&before, &client.restarted().cards()), showing(&before, "shape 4"));
}

#[test]
fn a_photo_of_what_one_of_ours_shows_takes_its_place() {
    let client = Client::with_shapes(9);
    client.set(json!({ "fill": true }));
    client.take_away("pdf");
    let before = client.cards();
    client.add(&[("apple.svg", &shape(20))]).unwrap();
    assert_eq!(differing(&before, &client.cards()), showing(&before, "apple"));
}

#[test]
fn shuffling_moves_symbols_within_their_cards_and_asks_only_about_moves_by_hand() {
    let client = Client::with_shapes(13);
    let first = client.cards();
    client.set(json!({ "seed": 2 }));
    client.take_away("pdf");
    client.set(json!({ "seed": 3 }));
    let shuffled = client.cards();
    assert_eq!((hands(&shuffled), differing(&first, &shuffled).len()), (hands(&first), 13));

    client.change(client.scaling(0.5)).unwrap();
    let moved = client.cards();
    let shuffle = json!({ "do": "set", "settings": { "seed": 4 } });
    assert_eq!(client.change(shuffle).unwrap_err(), "this lays every card out afresh");
    assert_eq!(client.cards(), moved);
    client.agree();
    let last = client.cards();
    assert!(last != moved && hands(&last) == hands(&first));
}

#[test]
fn another_deck_is_made_only_once_the_user_agrees() {
    let client = Client::with_shapes(7);
    client.add(&[("eighth.svg", &shape(7))]).unwrap();
    assert_eq!(client.cards().len(), 6, "nothing has been downloaded, so nothing is asked");
    client.take_away("pdf");
    let before = client.cards();
    let set = |settings: Value| client.change(json!({ "do": "set", "settings": settings })).unwrap_err();
    assert_eq!(set(json!({ "per-card": 5 })), ANOTHER_DECK);
    assert_eq!(set(json!({ "faces": "text" })), ANOTHER_DECK);
    assert_eq!(set(json!({ "shape": "hex" })), "this changes the shape or size of every card");
    assert_eq!(client.change(json!({ "do": "undo" })).unwrap_err(), ANOTHER_DECK);
    let more = Vec::from_iter((20..26).map(|number| (format!("{number}.svg"), shape(number))));
    let more = Vec::from_iter(more.iter().map(|(name, bytes)| (&name[..], &bytes[..])));
    assert_eq!(client.add(&more).unwrap_err(), ANOTHER_DECK);
    assert_eq!(client.cards(), before);

    client.agree();
    assert_eq!((client.cards().len(), client.names().len(), client.changed()), (10, 14, vec![]));
    client.change(json!({ "do": "undo" })).unwrap();
    assert_eq!(client.cards(), before);
    assert_eq!(client.change(json!({ "do": "agree" })).unwrap_err(), "the cards have just changed");
}

#[test]
fn held_cards_wait_for_a_picture_that_cannot_be_read() {
    let client = Client::with_shapes(7);
    client.change(client.scaling(0.5)).unwrap();
    let before = client.cards();
    let path = client.store.list("pictures".as_ref()).unwrap().remove(0);
    let bytes = client.store.start(&path, u64::MAX).unwrap();
    client.store.remove(&path).unwrap();
    let client = client.restarted();
    assert!(client.view()["problem"]["hint"].as_str().unwrap().starts_with("your cards are kept"));
    client.set(json!({ "paper": "letter" }));
    client.view();
    client.store.write(&path, &bytes).unwrap();
    assert_eq!(client.restarted().cards(), before);
}

#[test]
fn only_a_picture_can_replace_one() {
    let client = Client::with_shapes(7);
    let refusal = client.replace("shape 1", "notes.jpg", b"no picture").unwrap_err();
    assert_eq!(refusal, "notes.jpg is not a picture that can be read");
}

#[test]
fn a_replaced_picture_keeps_its_name_unless_a_camera_gave_that() {
    let client = Client::with_shapes(6);
    client.add(&[("IMG_2011.svg", &shape(7))]).unwrap();
    client.replace("shape 1", "image.svg", &shape(20)).unwrap();
    client.replace("IMG_2011", "Rex.svg", &shape(21)).unwrap();
    assert_eq!(client.names()[..3], ["Rex", "shape 0", "shape 1"]);
}

#[test]
fn images_and_projects_leave_changed_cards_still_to_print() {
    let client = Client::with_shapes(7);
    client.take_away("pdf");
    client.replace("shape 1", "new.svg", &shape(20)).unwrap();
    for kind in ["svg", "project"] {
        client.take_away(kind);
        assert_eq!(client.changed(), showing(&client.cards(), "shape 1"), "{kind}");
    }
}

#[test]
fn captions_on_a_downloaded_deck_wait_for_the_users_word_and_keep_its_hands() {
    let client = Client::with_shapes(7);
    client.take_away("pdf");
    let before = client.cards();
    let question = client.change(json!({ "do": "set", "settings": { "captions": true } })).unwrap_err();
    assert_eq!(question, "this changes how your symbols look, on every card that shows them");
    assert_eq!(client.cards(), before);
    client.agree();
    assert_eq!((hands(&client.cards()), client.changed().len()), (hands(&before), 7));
    client.change(json!({ "do": "undo" })).unwrap();
    assert_eq!((client.cards(), client.changed()), (before, vec![]));
}

#[test]
fn a_deck_stored_without_cards_keeps_its_filler_and_says_once_that_they_may_differ() {
    let item =
        |text| json!({ "id": 1, "file": null, "emoji": null, "text": text, "partner": null, "settings": {} });
    let old =
        json!({ "version": 2, "items": [item("Apfel"), item("Kuh")], "settings": { "effort": "draft" } });
    let store = Client::new().store;
    store.write("studio.json".as_ref(), old.to_string().as_bytes()).unwrap();
    let client = Client::at(store);
    let before = client.cards();
    let names = BTreeSet::from_iter(hands(&before).concat());
    assert_eq!(Vec::from_iter(names), ["Apfel", "Kuh", "aeroplane", "anchor", "apple", "ball", "balloon"]);
    assert_eq!(client.view()["mayDiffer"], true);
    client.change(json!({ "do": "note" })).unwrap();
    let client = client.restarted();
    assert_eq!((client.cards(), &client.view()["mayDiffer"]), (before, &json!(false)));
    let resize = json!({ "do": "set", "settings": { "per-card": 4 } });
    assert_eq!(client.change(resize).unwrap_err(), ANOTHER_DECK);
}

#[test]
fn a_word_that_an_earlier_release_left_off_the_cards_stays_off_them() {
    let item =
        |text, partner: Option<&str>| json!({ "id": 1, "text": text, "partner": partner, "settings": {} });
    let items = [item("alone", None), item("cow", Some("Kuh"))];
    let old = json!({ "version": 2, "items": items, "settings": { "effort": "draft", "faces": "mixed" } });
    let store = Client::new().store;
    store.write("studio.json".as_ref(), old.to_string().as_bytes()).unwrap();
    let client = Client::at(store);
    assert_eq!((showing(&client.cards(), "alone"), showing(&client.cards(), "cow").len()), (vec![], 3));
    assert_eq!(client.view()["aside"], json!([{ "what": "alone", "why": "no-partner" }]));
}

/// Whatever is done without a question, the new cards and the downloaded ones are one deck.
#[test]
fn downloaded_cards_stay_valid_through_any_steps_that_ask_nothing() {
    for case in 0..6 {
        let mut rng = seed::stream(25, "amendments", case);
        let mut client = Client::with_shapes(rng.random_range(9..=13));
        client.set(
            json!({ "rotation": ([0, 180].choose(&mut rng)), "faces": (["auto", "mixed"].choose(&mut rng)) }),
        );
        client.take_away("pdf");
        let seats = |client: &Client| client.session.project().layout.clone().unwrap();
        let (downloaded, dealt) = (client.cards(), seats(&client));
        for step in 0..8 {
            let before = client.cards();
            let name = client.names().choose(&mut rng).unwrap().clone();
            let (item, fresh) = (client.id_of(&name), 20 + step);
            let (outcome, is_about_it) = match rng.random_range(0..6) {
                0 => (client.replace(&name, "IMG_1.svg", &shape(fresh)), true),
                1 => (
                    client.change(json!({ "do": "rename", "item": item, "name": "Zed".repeat(step + 1) })),
                    true,
                ),
                2 => (client.change(json!({ "do": "remove", "items": [item] })), true),
                3 => (client.add(&[(&format!("more {step}.svg"), &shape(fresh))]), false),
                4 => (client.change(json!({ "do": "undo" })), false),
                _ => {
                    client = client.restarted();
                    (Ok(Value::Null), true)
                }
            };
            let after = client.cards();
            let changed = differing(&before, &after);
            assert!(seats(&client).is_dealt_as(&dealt), "case {case}, step {step}");
            assert!(outcome.is_ok() || changed.is_empty(), "case {case}, step {step}");
            if is_about_it {
                assert!(
                    changed.iter().all(|card| showing(&before, &name).contains(card)),
                    "case {case}, step {step}"
                );
            }
            assert_eq!(client.changed(), differing(&downloaded, &after), "case {case}, step {step}");
            // The exact check of every gap and margin comes before any PDF.
            client.download("pdf");
        }
    }
}
