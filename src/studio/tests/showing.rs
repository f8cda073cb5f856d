//! What is shown is what is printed.

use rand::RngExt;

use super::*;

#[test]
fn a_download_or_change_meant_for_another_deck_is_refused() {
    let client = Client::new();
    let shown = client.view();
    let download = |client: &Client| {
        client.get(&format!("/api/download/pdf?stamp={}", shown["stamp"].as_str().unwrap())).status()
    };
    let client = client.restarted();
    assert_eq!(download(&client), StatusCode::OK);
    client.change(client.scaling(0.9)).unwrap();
    assert_eq!(download(&client), StatusCode::UNPROCESSABLE_ENTITY);
    client.change(json!({ "do": "start-again", "paper": "a4" })).unwrap();
    let change = json!({ "do": "set", "settings": { "seed": 2 } }).to_string();
    let (_, refusal) = client.post(&format!("/api/change?deck={}", shown["open"]), change);
    assert_eq!(refusal["message"], "another window has opened a different deck");
}

#[test]
fn an_attempt_that_leaves_no_cards_is_taken_back() {
    let client = Client::new();
    client.set(json!({ "per-card": 8 }));
    client.change(client.scaling(0.9)).unwrap();
    let before = client.view();
    let change = json!({ "do": "set", "settings": { "gap": "28mm" } }).to_string();
    let (status, refusal) = client.post("/api/change?attempt", change);
    assert_eq!(status, StatusCode::UNPROCESSABLE_ENTITY);
    assert!(refusal["hint"].as_str().unwrap().contains("Gap between"), "{refusal}");
    assert_eq!(client.view()["stamp"], before["stamp"]);
}

#[test]
fn a_hidden_setting_has_no_effect() {
    let cases = [
        (json!({ "back": "pattern", "duplex": "fold" }), "back-offset", json!("2,2mm")),
        (json!({ "paper": "card" }), "cut-guide", json!("marks")),
        (json!({ "shape": "hex" }), "corner-radius", json!("5mm")),
        (json!({ "ink": "grey" }), "background", json!("ivory")),
        (json!({}), "captions", json!(true)),
    ];
    for (others, key, value) in cases {
        let client = Client::new();
        client.set(others);
        let pdf = client.download("pdf");
        client.set(json!({ key: value }));
        assert!(client.view()["hidden"].as_array().unwrap().contains(&json!(key)), "{key}");
        assert!(client.download("pdf") == pdf, "{key}");
    }
}

#[test]
fn a_back_picture_keeps_the_settings_of_backs_when_the_rest_are_reset() {
    let client = Client::new();
    client.change(json!({ "do": "back", "upload": client.upload("back.svg", &disc("teal")) })).unwrap();
    client.change(json!({ "do": "make", "making": "ours" })).unwrap();
    client.set(json!({ "per-card": 3, "effort": "draft" }));
    let (view, pdf) = (client.view(), client.download("pdf"));
    assert!(view["settings"]["back"].is_null() && view["deck"]["hasBack"] == true);
    for key in ["duplex", "back-offset", "back-title"] {
        assert!(!view["hidden"].as_array().unwrap().contains(&json!(key)), "{key}");
    }
    client.set(json!({ "duplex": "fold" }));
    assert!(client.download("pdf") != pdf);
}

#[test]
fn by_default_no_picture_is_left_out() {
    let client = Client::new();
    client.set(json!({ "per-card": null, "fill": null }));
    let pictures = Vec::from_iter((0..9).map(|at| (format!("{at}.svg"), disc(&format!("#{at}{at}f")))));
    client.add(&Vec::from_iter(pictures.iter().map(|(name, bytes)| (&name[..], &bytes[..])))).unwrap();
    let view = client.view();
    assert_eq!(view["isFilled"], true);
    assert!(view["items"].as_array().unwrap().iter().all(|item| item["symbol"].is_number()));
}

#[test]
fn the_same_photo_twice_is_flagged_even_when_one_is_cropped() {
    let client = Client::new();
    client.add(&[("a.png", &photo()), ("b.png", &photo())]).unwrap();
    client.change(json!({ "do": "crop", "item": client.view()["items"][0]["id"], "zoom": 2 })).unwrap();
    assert!(client.view()["warnings"].to_string().contains("a.png and b.png are the same photo"));
}

#[test]
fn a_symbol_dropped_anywhere_on_a_card_seldom_ends_in_a_clash() {
    let client = Client::new();
    client.set(json!({ "per-card": 8, "effort": "normal" }));
    let (deck, mut random) = (&client.view()["deck"], crate::common::seed::stream(1, "drops", 0));
    let mut clashes = [0, 0];
    for card in 0..57 {
        let (slot, at) = (
            card % 8,
            crate::common::geometry::direction(random.random_range(0.0..6.3))
                * random.random_range(0.0..30.0),
        );
        let pose = &deck["cards"][card]["places"][slot]["pose"];
        let pose = json!([at.x, at.y, pose[2], pose[3]]);
        for nudges in [false, true] {
            let step =
                json!({ "basis": deck["basis"], "card": card, "slot": slot, "pose": pose, "nudges": nudges });
            clashes[usize::from(nudges)] +=
                usize::from(client.post("/api/check", step.to_string()).1 != json!([]));
        }
    }
    assert!(clashes[0] > 50 && clashes[1] < 6, "{clashes:?}");
}
