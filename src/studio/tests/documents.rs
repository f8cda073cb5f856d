//! PowerPoint and Word files of pictures, dropped on the page.

use super::*;
use crate::import::tests::documents::{left_and_right_half, picture, presentation, word_file, words};

#[test]
fn slides_give_their_pictures_once_however_often_they_are_dropped() {
    let client = Client::new();
    let slides = presentation(&[picture(0) + &words("owl"), left_and_right_half()]);
    for _ in 0..2 {
        client.add(&[("zoo.pptx", &slides), ("disc.svg", &disc("green"))]).unwrap();
        assert_eq!(client.names(), ["disc", "owl", "image 3", "image 4"]);
    }
    let saved = client.download("project");
    let other = Client::new();
    other.add(&[("zoo.zip", &saved)]).unwrap();
    assert_eq!(other.names(), client.names());
}

#[test]
fn a_word_file_of_pictures_has_no_table_to_review() {
    let client = Client::new();
    let upload = client.upload("zoo.docx", &word_file(&format!("<p>{}{}</p>", picture(0), picture(1))));
    let preview = client.post("/api/preview", json!({ "upload": upload }).to_string()).1;
    assert_eq!(preview["isOfPictures"], true);
    let lists = json!([{ "upload": upload, "reading": {} }]);
    client.change(json!({ "do": "add", "uploads": [upload], "lists": lists })).unwrap();
    assert_eq!(client.names(), ["image 1", "image 2"]);
}
