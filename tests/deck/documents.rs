//! Decks from the pictures of a document.

use std::io::{Cursor, Write};

use image::{ImageFormat, Rgba, RgbaImage};

use crate::support::{Desk, colour};

/// One strip of seven discs, which is shown seven times, each cropped to a disc.
fn word_file() -> Vec<u8> {
    let strip = RgbaImage::from_fn(7 * 200, 200, |x, y| {
        let [red, green, blue] = colour(x as usize / 200);
        let is_inked = (x % 200).abs_diff(100).pow(2) + y.abs_diff(100).pow(2) < 80 * 80;
        Rgba([red, green, blue, 255 * u8::from(is_inked)])
    });
    let mut png = Cursor::new(Vec::new());
    strip.write_to(&mut png, ImageFormat::Png).unwrap();
    let disc = |at: u32| {
        let [left, right] = [at, 6 - at].map(|discs| discs * 100_000 / 7);
        format!(r#"<p><blipFill><blip embed="a"/><srcRect l="{left}" r="{right}"/></blipFill></p>"#)
    };
    let document = format!("<document>{}</document>", String::from_iter((0..7).map(disc)));
    let links = r#"<Relationships><Relationship Id="a" Target="media/strip.png"/></Relationships>"#;
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [
        ("word/document.xml", document.as_bytes()),
        ("word/_rels/document.xml.rels", links.as_bytes()),
        ("word/media/strip.png", png.get_ref()),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_deck_of_a_documents_pictures_is_rebuilt_as_it_was() {
    let desk = Desk::new();
    desk.write("lesson/discs.docx", word_file());
    for (source, out) in [("lesson/discs.docx", "named"), ("lesson", "found")] {
        let built = desk.build(&format!("--symbols {source} --effort draft --out {out}"));
        let rebuilt = desk.build(&format!("--from {out}/deck.json --out {out}-again"));
        assert_eq!(rebuilt["warnings"], built["warnings"]);
        assert!(desk.read(&format!("{out}/deck.pdf")) == desk.read(&format!("{out}-again/deck.pdf")));
    }
}

#[test]
fn a_documents_pictures_are_named_through_the_list_that_symbols_writes() {
    let desk = Desk::new();
    desk.write("discs.docx", word_file());
    desk.succeeds("symbols --symbols discs.docx --out sheet");
    desk.write("names.csv", desk.text("sheet/names.csv").replace(",image 3,", ",Saturn,"));
    desk.build("--symbols discs.docx --names names.csv --effort draft");
    assert!(desk.text("deck/deck.csv").contains("Saturn"));
}
