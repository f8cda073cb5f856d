//! The command line and the studio make the same deck of the same material.

use std::fs;

use serde_json::{Value, json};

use crate::{
    studio::Studio,
    support::{Desk, files_within},
};

#[test]
fn a_messy_folder_gives_the_same_symbols_warnings_and_pdf_through_both() {
    let desk = Desk::with_pictures(8);
    desk.build("--per-card 3 --size 30mm --effort draft --export png --out pictures/deck");
    let tiny = |x: u32, y: u32| [200, 0, 90, 255 * u8::from(x + y > 30)].into();
    image::RgbaImage::from_fn(48, 48, tiny).save(desk.path("pictures/s0.png")).unwrap();
    image::RgbImage::from_fn(120, 120, |x, y| [x as u8, y as u8, 99].into())
        .save(desk.path("back.png"))
        .unwrap();
    fs::rename(desk.path("pictures/s3.png"), desk.path("pictures/Zoe\u{308} 10")).unwrap();
    fs::rename(desk.path("pictures/s5.png"), desk.path("pictures/zoë 9.PNG")).unwrap();
    desk.write("pictures/twin.svg", desk.text("pictures/s2.svg") + " ");
    desk.write("pictures/more/s9.svg", desk.text("pictures/s4.svg"));
    for clutter in [".DS_Store", "._s1.png", "Thumbs.db", "notes.txt", "film.mov", "raw.dng"] {
        desk.write(&format!("pictures/{clutter}"), "buy card");
    }
    let summary = desk.build("--symbols pictures --effort draft --legend --back back.png");

    let studio = Studio::start(&desk);
    studio.change(json!({ "do": "set", "settings": { "effort": "draft", "legend": true } }));
    studio.change(json!({ "do": "back", "upload": studio.upload(&desk, "back.png") }));
    let files =
        Vec::from_iter(files_within(&desk.path("pictures")).iter().map(|name| format!("pictures/{name}")));
    let (remarks, view) = (studio.add(&desk, &files), studio.view());

    let each = |list: &Value, key: &str| {
        Vec::from_iter(list.as_array().unwrap().iter().map(|one| one[key].to_string()))
    };
    assert_eq!(each(&view["deck"]["symbols"], "name"), each(&desk.json("deck/deck.json")["symbols"], "name"));
    assert_eq!(view["items"].as_array().unwrap().len(), 10);
    for key in ["message", "hint", "symbols"] {
        let printed = each(&summary["warnings"], key).into_iter().map(|said| said.replace("pictures/", ""));
        assert_eq!([each(&remarks, key), each(&view["warnings"], key)].concat(), Vec::from_iter(printed));
    }
    let said = summary["warnings"].to_string();
    for part in ["more (a folder)", "look alike", "s0.png will look blurry", "back.png will look blurry"] {
        assert!(said.contains(part), "{part}: {said}");
    }
    assert!(studio.download("pdf") == desk.read("deck/deck.pdf"));
}

#[test]
fn both_have_the_same_defaults_for_a_list_and_for_a_folder_of_folders() {
    let desk = Desk::with_pictures(4);
    desk.write(
        "pairs.txt",
        "cat = chat\ndog = chien\nhen = poule\ncow = vache\npig = cochon\nfox = renard\nyak\n",
    );
    fs::create_dir(desk.path("album")).unwrap();
    fs::rename(desk.path("pictures"), desk.path("album/day")).unwrap();
    desk.write("album/day/words.csv", "file,text\ns0.svg,tent\n");
    let album = Vec::from_iter(files_within(&desk.path("album")).iter().map(|name| format!("album/{name}")));
    let studio = Studio::start(&desk);
    for (source, files) in [("pairs.txt", vec!["pairs.txt".to_owned()]), ("album", album)] {
        assert_eq!(desk.build(&format!("--symbols {source}"))["symbols"], 7);
        assert_eq!(desk.json("deck/deck.json")["symbols"][0]["faces"].as_array().unwrap().len(), 2);
        studio.change(json!({ "do": "start-again", "paper": "a4" }));
        studio.add(&desk, &files);
        assert!(studio.download("pdf") == desk.read("deck/deck.pdf"), "{source}");
    }
}
