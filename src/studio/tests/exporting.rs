//! The downloads for shops, machines and the simulator.

use super::*;
use crate::{common::choice::Choice, options::Export};

#[test]
fn every_export_is_in_the_menu_and_comes_with_its_instructions() {
    let client = Client::new();
    client.set(json!({ "size": "30mm", "paper": "a5" }));
    for name in Export::ALL.iter().map(|(export, ..)| export.name()).filter(|&name| name != "none") {
        assert!(
            include_str!("../../page/index.html").contains(&format!("data-download=\"{name}\"")),
            "{name}"
        );
        let files = unzipped(&client.download(name));
        let (last, text) = files.last().unwrap();
        assert!(files[0].0.starts_with(&format!("{name}/")) && last == "how-to-use.txt", "{name}");
        assert!(text.starts_with(format!("Folder \"{name}\"").as_bytes()), "{name}");
    }
}

#[test]
fn advice_names_the_product_and_the_pages_own_controls() {
    let client = Client::new();
    let advice = |export: &str| -> Value {
        serde_json::from_slice(client.get(&format!("/api/advice/{export}")).body()).unwrap()
    };
    assert!(advice("tgc")[0]["message"].as_str().unwrap().contains("7 Circle cards"));
    let hint = advice("mpc")[1]["hint"].to_string();
    assert!(hint.contains("Shape: Square") && hint.contains("The Game Crafter"), "{hint}");
    assert_eq!(advice("png"), json!([]));
    assert_eq!(client.get("/api/advice/pdf").status(), StatusCode::NOT_FOUND);
}

#[test]
fn with_one_card_a_page_the_box_is_a_download_of_its_own() {
    let client = Client::new();
    client.set(json!({ "box": true }));
    assert_eq!(client.get("/api/download/box").status(), StatusCode::UNPROCESSABLE_ENTITY);
    client.set(json!({ "paper": "card" }));
    let (cards, tuck_box) = (client.download("pdf"), client.download("box"));
    assert!(tuck_box.starts_with(b"%PDF") && tuck_box != cards);
}

#[test]
fn the_key_goes_with_the_numbers_and_brings_them_back() {
    let client = Client::new();
    let bare = client.download("pdf");
    client.set(json!({ "answers": true }));
    let numbered = client.download("pdf");
    client.set(json!({ "numbers": false }));
    assert_eq!(client.get("/api/download/answers").status(), StatusCode::UNPROCESSABLE_ENTITY);
    let view = client.view();
    assert!(view["settings"]["answers"] != true && !view["hidden"].to_string().contains("answers"));
    assert!(client.download("pdf") == bare);
    client.set(json!({ "answers": true }));
    assert!(client.download("answers").starts_with(b"%PDF") && client.download("pdf") == numbered);
}

#[test]
fn the_simulator_still_finds_one_deck_after_another_is_exported() {
    let client = Client::new();
    client.set(json!({ "size": "30mm" }));
    let first = unzipped(&client.download("tts"));
    let (copy, bytes) = first.iter().find(|(name, _)| name.starts_with("tts/sheet-1-")).unwrap();
    client.set(json!({ "seed": 2 }));
    assert!(unzipped(&client.download("tts")).iter().all(|(name, _)| name != copy));
    assert!(client.store.files.lock().unwrap().0[&Path::new("deck").join(copy)] == *bytes);
}
