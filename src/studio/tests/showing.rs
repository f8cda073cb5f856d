//! What is shown is what is printed.

use rand::RngExt;

use super::*;

#[test]
fn the_stamp_follows_the_deck_and_a_change_meant_for_another_is_refused() {
    let client = Client::new();
    let shown = client.view();
    let stamp = |client: &Client| serde_json::from_slice::<String>(client.get("/api/stamp").body()).unwrap();
    let client = client.restarted();
    assert_eq!(stamp(&client), shown["stamp"]);
    client.change(client.scaling(0.9)).unwrap();
    assert_ne!(stamp(&client), shown["stamp"]);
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
    client.change(json!({ "do": "set", "settings": { "gap": "28mm" } })).unwrap_err();
    client.agree();
    let stored = client.store.start("studio.json".as_ref(), u64::MAX).unwrap();
    assert!(String::from_utf8(stored).unwrap().contains("28mm"), "it is stored before it is tried");
    let (status, refusal) = client.post("/api/trial", "");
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
fn a_back_picture_keeps_the_settings_of_backs_whatever_is_being_made() {
    let client = Client::new();
    client.change(json!({ "do": "back", "upload": client.upload("back.svg", &disc("teal")) })).unwrap();
    client.change(json!({ "do": "make", "making": "ours" })).unwrap();
    client.set(json!({ "per-card": 3, "effort": "draft" }));
    let (view, pdf) = (client.view(), client.download("pdf"));
    assert!(view["isBackPicture"] == true && view["deck"]["hasBack"] == true);
    for key in ["duplex", "back-offset", "back-title"] {
        assert!(!view["hidden"].as_array().unwrap().contains(&json!(key)), "{key}");
    }
    client.set(json!({ "duplex": "fold" }));
    assert!(client.download("pdf") != pdf);
}

#[test]
fn by_default_no_picture_is_left_out_or_added() {
    let client = Client::new();
    client.set(json!({ "per-card": null, "fill": null }));
    let pictures = Vec::from_iter((0..9).map(|at| (format!("{at}.svg"), disc(&format!("#{at}{at}f")))));
    client.add(&Vec::from_iter(pictures.iter().map(|(name, bytes)| (&name[..], &bytes[..])))).unwrap();
    let view = client.view();
    assert_eq!((&view["isFilled"], view["deck"]["symbols"].as_array().unwrap().len()), (&json!(false), 9));
    assert!(view["items"].as_array().unwrap().iter().all(|item| item["symbol"].is_number()));
}

#[test]
fn the_same_photo_twice_is_flagged_even_when_one_is_cropped() {
    let client = Client::new();
    client.add(&[("a.png", &photo()), ("b.png", &photo())]).unwrap();
    client.change(json!({ "do": "crop", "item": client.view()["items"][0]["id"], "zoom": 2 })).unwrap();
    assert!(client.view()["warnings"].to_string().contains(r#"\"a\" and \"b\" are the same photo"#));
}

#[test]
fn a_symbol_dropped_anywhere_on_a_card_seldom_ends_in_a_clash() {
    let client = Client::new();
    client.set(json!({ "per-card": 8, "effort": "normal" }));
    let (deck, mut random) = (&client.view()["deck"], crate::common::seed::stream(1, "drops", 0));
    let clashes = |card: usize, slot: usize, pose: [f64; 4]| {
        let step = json!({ "basis": deck["basis"], "card": card, "slot": slot, "pose": pose });
        client.post("/api/check", step.to_string()).1 != json!([])
    };
    let mut clashing_drops = 0;
    for card in 0..57 {
        let slot = card % 8;
        let direction = crate::common::geometry::direction(random.random_range(0.0..6.3));
        let at = direction * random.random_range(0.0..30.0);
        let pose = &deck["cards"][card]["places"][slot]["pose"];
        let [.., turn, size]: [f64; 4] = serde_json::from_value(pose.clone()).unwrap();
        clashing_drops += usize::from(clashes(card, slot, [at.x, at.y, turn, size]));
        assert!(clashes(card, slot, [at.x, at.y, turn, 5.0 * size]), "no room can be found for a giant");
    }
    assert!(clashing_drops < 6, "{clashing_drops}");
}
