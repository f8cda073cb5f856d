//! Typed words and files are read by the same plan, and sums stay true as they are edited.

use super::*;
use crate::symbols::FaceSpec;

/// The texts of each of the deck's symbols, joined by `|`.
fn looks(client: &Client) -> Vec<String> {
    let roster = crate::material::Roster::of(&client.session.project().material, &Default::default());
    let text = |face: &FaceSpec| match face {
        FaceSpec::Text { text, .. } => text.clone(),
        other => panic!("{other:?} is no text"),
    };
    roster.symbols.iter().map(|symbol| Vec::from_iter(symbol.faces.iter().map(text)).join("|")).collect()
}

fn preview(client: &Client, upload: &Value, reading: &Value) -> Value {
    client.post("/api/preview", json!({ "upload": upload, "reading": reading }).to_string()).1
}

fn add_as(client: &Client, upload: &Value, reading: &Value) -> Result<Value, String> {
    let lists = json!([{ "upload": upload, "reading": reading }]);
    client.change(json!({ "do": "add", "uploads": [upload], "lists": lists }))
}

#[test]
fn each_answer_to_a_question_gives_the_entries_that_it_showed() {
    for (choice, expected) in [(0, ["Lee|Ann", "Kim|Bo"]), (1, ["Lee, Ann", "Kim, Bo"])] {
        let client = Client::new();
        let upload = client.upload("class.txt", b"Lee, Ann\nKim, Bo");
        let reading = &preview(&client, &upload, &json!({}))["choices"][choice]["suggestion"];
        assert_eq!(preview(&client, &upload, reading)["choices"], json!([]));
        add_as(&client, &upload, reading).unwrap();
        assert_eq!(looks(&client), expected);
    }
}

#[test]
fn a_false_sum_is_added_only_if_the_user_insists() {
    let client = Client::new();
    let upload = client.upload("sums.txt", b"6 x 9\n7 x 9 = 62");
    let fault = &preview(&client, &upload, &json!({}))["fault"];
    assert!(fault["message"].as_str().unwrap().contains("is 63, not 62"), "{fault}");
    add_as(&client, &upload, &fault["suggestion"]).unwrap();
    assert_eq!(looks(&client), ["6 x 9|54", "7 x 9|62"]);
}

#[test]
fn a_sum_stays_true_and_joins_its_equals_as_it_is_edited() {
    let client = Client::new();
    client.add(&[("sums.txt", b"2 x 6\n3 x 5\n4 x 4")]).unwrap();
    let item = &client.view()["items"][1]["id"];
    client.change(json!({ "do": "rename", "item": item, "name": "3 x 7" })).unwrap();
    assert_eq!(looks(&client), ["2 x 6|12", "3 x 7|21", "4 x 4|16"]);

    let refusal = client.change(json!({ "do": "reword", "item": item, "texts": ["22"] })).unwrap_err();
    assert!(refusal.contains("is 21, not 22"), "{refusal}");

    client.change(json!({ "do": "rename", "item": item, "name": "3 x 4" })).unwrap();
    client.add(&[("more.txt", b"8 + 8\n9 + 9")]).unwrap();
    assert_eq!(looks(&client), ["2 x 6|12|3 x 4", "4 x 4|16|8 + 8", "9 + 9|18"]);
}

#[test]
fn no_edit_leaves_a_sum_with_its_old_answer_unsaid() {
    let client = Client::new();
    client.add(&[("sums.txt", b"2 x 4\n3 x 5")]).unwrap();
    let item = &client.view()["items"][0]["id"];
    let rename = |name: &str| client.change(json!({ "do": "rename", "item": item, "name": name }));
    for (typed, shown) in [("2,5 x 3", "2,5 x 3|7,5"), ("1.5 x 3", "1.5 x 3|4.5"), ("7 x 3 = 21", "7 x 3|21")]
    {
        assert_eq!(rename(typed), Ok(json!([])));
        assert_eq!(looks(&client)[0], shown);
    }
    assert!(rename("7 x 4 = 27").unwrap_err().contains("is 28"));
    assert!(client.change(json!({ "do": "reword", "item": item, "texts": ["21,5"] })).is_err());
    assert_eq!(rename("half of 20").unwrap()[0]["id"], "sum-unchecked");
}
