//! The crop dialog's questions and edits, and the naming of what they give.

use kurbo::Rect;

use super::*;
use crate::{cutout::Cut, symbols::FaceSpec};

impl Client {
    fn with_photo(label: &str) -> (Self, Value) {
        let client = Self::new();
        client.add(&[(label, &photo())]).unwrap();
        let item = client.view()["items"][0]["id"].clone();
        (client, item)
    }

    fn ask(&self, route: &str, cropping: &Value) -> Response<Vec<u8>> {
        let query = String::from_iter(form_urlencoded::byte_serialize(cropping.to_string().as_bytes()));
        self.get(&format!("/api/{route}?cropping={query}"))
    }

    fn answer(&self, route: &str, cropping: &Value) -> Value {
        serde_json::from_slice(self.ask(route, cropping).body()).unwrap()
    }

    fn edit(&self, action: &str, cropping: &Value) -> Result<Value, String> {
        let mut change = cropping.clone();
        change["do"] = action.into();
        self.change(change)
    }

    /// The frames of the photos on the cards, as the dialog would be told of them.
    fn printed_frames(&self) -> Vec<Value> {
        let frame = |spec: &FaceSpec| match spec.cut()? {
            &Cut::Frame { part: part @ Rect { x0, y0, .. }, corners } => {
                Some(json!({ "part": [x0, y0, part.width(), part.height()], "corners": corners }))
            }
            _ => None,
        };
        let proof = self.session.proof();
        proof.printed().unwrap().0.deck.faces().filter_map(|face| frame(&face.spec)).collect()
    }
}

#[test]
fn the_dialog_starts_from_what_prints_and_looking_changes_nothing() {
    let (client, item) = Client::with_photo("Gran.png");
    let stamp = client.view()["stamp"].clone();
    let source = client.answer("source", &json!({ "item": item }));
    assert_eq!(source["whole"], json!([0.0, 0.0, 90.0, 60.0]));
    assert_eq!(client.printed_frames(), [client.answer("frame", &source["cropping"])]);
    client.answer("frame", &json!({ "item": item, "crop": "rounded", "zoom": 3 }));
    assert_eq!(client.view()["stamp"], stamp);
}

#[test]
fn a_frame_that_was_tried_is_the_one_that_prints_even_after_a_restart() {
    let (client, item) = Client::with_photo("Gran.png");
    let oblong =
        json!({ "item": item, "crop": "rounded", "focus": [0.25, 0.5], "zoom": 2, "proportions": 1.5 });
    let frame = json!({ "part": [0.0, 15.0, 45.0, 30.0], "corners": 0.18 });
    assert_eq!(client.answer("frame", &oblong), frame);
    client.edit("crop", &oblong).unwrap();
    client.view();
    assert_eq!(client.restarted().printed_frames(), [frame]);
}

#[test]
fn an_oblong_lasts_through_a_projects_list() {
    let (client, item) = Client::with_photo("Gran.png");
    client.edit("crop", &json!({ "item": item, "crop": "round", "zoom": 2, "proportions": 0.75 })).unwrap();
    let mut files = unzipped(&client.download("project"));
    // Without the studio's own record, it is opened from its template and list.
    files.retain(|(name, _)| name != "hashes.json" && !name.starts_with("deck/"));
    let other = Client::new();
    other.add(&Vec::from_iter(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])))).unwrap();
    assert_eq!(other.printed_frames(), [json!({ "part": [33.0, 15.0, 22.0, 30.0], "corners": 0.5 })]);
}

#[test]
fn a_crop_that_cannot_be_is_refused() {
    let (client, item) = Client::with_photo("Gran.png");
    for (key, value, refusal) in [
        ("proportions", 0, "one side of a crop"),
        ("zoom", 0, "the zoom 0"),
        ("picture", 1, "that symbol has no picture"),
    ] {
        let cropping = json!({ "item": item, key: value });
        assert!(client.edit("crop", &cropping).unwrap_err().starts_with(refusal), "{key}");
        assert_eq!(client.ask("frame", &cropping).status(), StatusCode::UNPROCESSABLE_ENTITY);
    }
}

#[test]
fn a_cut_out_with_its_own_outline_is_shown_in_its_place() {
    let client = Client::new();
    client.add(&[("ball.svg", &disc("red"))]).unwrap();
    let cropping = json!({ "item": client.view()["items"][0]["id"] });
    let frame = client.answer("frame", &cropping);
    assert_eq!(frame, json!({ "part": client.answer("source", &cropping)["whole"], "corners": null }));
    let image = image::load_from_memory(client.ask("image/cut", &cropping).body()).unwrap().to_rgba8();
    assert_eq!(image[(image.width() / 2, image.height() / 2)].0, [255, 0, 0, 255]);
    assert_eq!(image[(0, 0)][3], 0);
}

#[test]
fn another_symbol_from_a_photo_has_its_own_frame_and_name() {
    let (client, item) = Client::with_photo("Gran.png");
    let first = client.printed_frames().remove(0);
    for x in [0.2, 0.8] {
        let part = json!({ "item": item, "crop": "round", "focus": [x, 0.5], "zoom": 2 });
        client.edit("cut-another", &part).unwrap();
    }
    assert_eq!(client.names(), ["Gran", "Gran 2", "Gran 3"]);
    assert_eq!(client.view()["ownCount"], 3);
    assert!(client.printed_frames().contains(&first));
    let taken = json!([[3.0, 15.0, 30.0, 30.0], [57.0, 15.0, 30.0, 30.0]]);
    assert_eq!(client.answer("source", &json!({ "item": item }))["taken"], taken);
}

#[test]
fn each_picture_of_a_row_is_cropped_by_itself() {
    let client = Client::new();
    let list = b"file,file,name\na.png,b.png,Gran\n";
    client.add(&[("a.png", &photo()), ("b.png", &photo()), ("names.csv", list)]).unwrap();
    let tile = &client.view()["items"][0];
    let before = client.printed_frames();
    let second =
        json!({ "item": tile["id"], "picture": tile["looks"][0]["picture"], "crop": "rounded", "zoom": 2 });
    client.edit("crop", &second).unwrap();
    assert_eq!(client.printed_frames(), [before[0].clone(), client.answer("frame", &second)]);
    assert_ne!(client.printed_frames()[1], before[1]);
}

#[test]
fn a_photo_that_is_added_again_is_said_to_be_there_even_among_new_ones() {
    let (client, _) = Client::with_photo("Gran.png");
    let remarks = client.add(&[("Gran.png", &photo()), ("ball.svg", &disc("red"))]).unwrap();
    assert_eq!(client.names(), ["ball", "Gran"]);
    assert_eq!(remarks[0]["message"], "Gran.png is here already");
    assert!(remarks[0]["hint"].as_str().unwrap().contains("Cut another symbol"));
}
