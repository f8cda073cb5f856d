//! Pictures as the web and image generators give them.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::Value;

use crate::{
    snapshot::snapshot,
    support::{Desk, colour},
};

/// Discs with an eye, four to a row, in the colours from `first` on.
fn sheet(first: usize, count: u32, cell: u32) -> Vec<u8> {
    let picture = RgbaImage::from_fn(count.min(4) * cell, count.div_ceil(4) * cell, |x, y| {
        let sticker = y / cell * 4 + x / cell;
        let [red, green, blue] = colour(7 * (first + sticker as usize) % 108);
        let off = (x % cell).abs_diff(cell / 2).pow(2) + (y % cell).abs_diff(cell / 2).pow(2);
        Rgba(match 100 * off / cell.pow(2) {
            0..2 if sticker < count => [255 - red, 255 - green, 255 - blue, 255],
            2..4 if sticker < count => [green, 255 - blue, 128, 255],
            4..16 if sticker < count => [red, green, blue, 255],
            _ => [0; 4],
        })
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn symbols(desk: &Desk) -> Vec<Value> {
    desk.json("deck/deck.json")["symbols"].as_array().unwrap().clone()
}

fn named(desk: &Desk, prefix: &str) -> usize {
    symbols(desk).iter().filter(|symbol| symbol["name"].as_str().unwrap().starts_with(prefix)).count()
}

fn captions(desk: &Desk) -> Vec<String> {
    let caption = |symbol: &Value| symbol["faces"][0]["source"]["caption"].as_str().map(str::to_owned);
    symbols(desk).iter().filter_map(caption).collect()
}

#[test]
fn a_sheet_alone_makes_a_deck_that_can_be_rebuilt_updated_and_named() {
    let desk = Desk::new();
    desk.write("pictures/zoo.png", sheet(0, 13, 160));
    let summary = desk.build("--symbols pictures --effort draft --captions");
    assert!(summary["notes"].to_string().contains("13 stickers"), "{summary}");
    assert_eq!((symbols(&desk).len(), named(&desk, "zoo "), captions(&desk).len()), (13, 13, 0));
    desk.succeeds("verify deck");
    for flags in ["", "--symbols pictures", "--update"] {
        desk.build(&format!("--from deck --out again {flags}"));
        assert!(desk.read("deck/deck.pdf") == desk.read("again/deck.pdf"), "{flags}");
    }

    desk.build("--symbols pictures/zoo.png --effort draft");
    desk.build("--from deck --out again");
    assert!(symbols(&desk).len() == 13 && desk.read("deck/deck.pdf") == desk.read("again/deck.pdf"));
    desk.write("one.png", sheet(0, 1, 160));
    desk.refuses("build --symbols one.png", &["one picture", "folder"]);

    desk.succeeds("symbols --symbols pictures --out look");
    desk.write("names.csv", desk.text("look/names.csv").replace(",zoo 3,", ",Owl,"));
    desk.build("--symbols pictures --names names.csv --effort draft --captions");
    assert_eq!((symbols(&desk).len(), captions(&desk)), (13, vec!["Owl".to_owned()]));

    desk.write("whole.csv", "file,crop\nzoo.png,none");
    for flags in ["--each-sticker=false", "--names whole.csv"] {
        desk.build(&format!("--symbols pictures --effort draft {flags}"));
        assert_eq!(named(&desk, "zoo"), 1, "{flags}");
    }
}

#[test]
fn among_enough_pictures_a_sheet_is_split_on_request_which_a_warning_offers() {
    let desk = Desk::with_pictures(7);
    desk.write("pictures/zoo.png", sheet(0, 8, 160));
    let warnings = desk.build("--symbols pictures --effort draft")["warnings"].to_string();
    assert!(warnings.contains("sheet of 8 stickers") && warnings.contains("--each-sticker"), "{warnings}");
    assert_eq!(symbols(&desk).len(), 8);
    desk.refuses("build --from deck --each-sticker", &["--each-sticker would change the cards"]);
    for flags in ["--each-sticker", "--per-card 4"] {
        desk.build(&format!("--symbols pictures --effort draft {flags}"));
        assert!(named(&desk, "zoo ") >= 6, "{flags}");
    }
}

#[test]
fn a_name_is_printed_if_a_person_chose_it() {
    let desk = Desk::new();
    for (index, name) in
        ["5", "6", "image", "images", "IMG_E1234", "FullSizeRender", "Rex"].iter().enumerate()
    {
        desk.write(&format!("pictures/{name}.png"), sheet(index, 1, 300));
    }
    desk.build("--symbols pictures --effort draft --captions");
    assert_eq!(captions(&desk), ["Rex"]);

    desk.succeeds("symbols --symbols pictures --out look");
    let typed =
        desk.text("look/names.csv").replace("5.png,", "5.png,5").replace("image.png,", "image.png,image");
    // A list from an earlier release has the camera's names in it.
    desk.write("names.csv", typed.replace("IMG_E1234.png,", "IMG_E1234.png,IMG_E1234"));
    desk.build("--symbols pictures --names names.csv --effort draft --captions");
    assert_eq!(captions(&desk), ["5", "image", "Rex"]);
}

#[test]
fn plain_lettering_leaves_captioned_photos_as_they_are() {
    let desk = Desk::new();
    for (seed, name) in (1..).zip(["Al", "Bea", "Christopher", "Di", "Eleanor Rose", "Fay", "Gus"]) {
        desk.write(&format!("photos/{name}.jpg"), snapshot(seed, (100 * seed as u32 + 100, 300), &[]));
    }
    for flags in ["", "--fill --per-card 4"] {
        desk.build(&format!("--symbols photos --effort draft --captions {flags}"));
        desk.build(&format!(
            "--symbols photos --effort draft --captions {flags} --lettering plain --out plain"
        ));
        assert_eq!(desk.json("deck/deck.json")["cards"], desk.json("plain/deck.json")["cards"], "{flags}");
    }
}

#[test]
fn a_warning_names_the_look_that_it_is_about() {
    let desk = Desk::new();
    desk.write("sharp.png", sheet(0, 1, 700));
    desk.write("tiny.png", sheet(1, 1, 40));
    desk.write("many.png", sheet(2, 8, 300));
    desk.write("list.csv", "sharp.png,tiny.png,many.png");
    let warnings = desk.build("--symbols list.csv --fill --per-card 3 --effort draft --each-sticker=false");
    let warnings = warnings["warnings"].to_string();
    assert!(warnings.contains("tiny.png will look blurry") && !warnings.contains("sharp.png"), "{warnings}");
    assert!(warnings.contains("many.png looks like a sheet"), "{warnings}");
}
