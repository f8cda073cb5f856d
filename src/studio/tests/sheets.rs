//! A sheet of stickers, dropped on the page.

use super::*;
use crate::symbols::tests::sheets::sheet_of;

fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("zoo {number}")).collect()
}

#[test]
fn a_sheet_alone_gives_its_stickers_once_and_a_project_keeps_them() {
    let client = Client::unsized_deck();
    for _ in 0..2 {
        client.add(&[("zoo.png", &sheet_of(8))]).unwrap();
        assert_eq!(client.names(), numbered(8));
    }
    assert_eq!(client.view()["deck"]["symbols"].as_array().unwrap().len(), 8);
    let other = Client::new();
    other.add(&[("zoo.zip", &client.download("project"))]).unwrap();
    assert!(other.download("pdf") == client.download("pdf"));
}

#[test]
fn a_sheet_that_was_split_unasked_is_named_and_can_be_had_whole() {
    let client = Client::unsized_deck();
    let said = client.add(&[("zoo.png", &sheet_of(8))]).unwrap().to_string();
    assert!(said.contains("8 stickers from a sheet") && said.contains("Undo"), "{said}");
    client.change(json!({ "do": "undo" })).unwrap();
    assert_eq!(client.names(), ["zoo"]);

    // One piece is made the whole sheet again, and is split once more.
    client.change(json!({ "do": "redo" })).unwrap();
    let first = client.id_of("zoo 1");
    client.change(json!({ "do": "crop", "item": first, "crop": "auto" })).unwrap();
    client.change(json!({ "do": "split-sheet", "item": first })).unwrap();
    assert_eq!(client.view()["items"].as_array().unwrap().len(), 8);
}

#[test]
fn among_enough_symbols_a_sheet_is_offered_to_be_split() {
    let client = Client::unsized_deck();
    client.add(&[("words.txt", b"ant\nbee\ncat\ndog\neel\nfox\ngnu")]).unwrap();
    client.add(&[("zoo.png", &sheet_of(6))]).unwrap();
    let view = client.view();
    assert_eq!([&view["items"][0]["isSheet"], &view["items"][1]["isSheet"]], [true, false]);
    assert!(view["warnings"].to_string().contains("“One for each sticker”"), "{}", view["warnings"]);

    client.change(json!({ "do": "split-sheet", "item": client.id_of("zoo") })).unwrap();
    assert_eq!(client.names()[..6], numbered(6));
    let refusal = client.change(json!({ "do": "split-sheet", "item": client.id_of("ant") })).unwrap_err();
    assert!(refusal.contains("no separate stickers"), "{refusal}");
}
