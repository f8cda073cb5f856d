//! People's own material, through the real program.

use std::{collections::BTreeSet, fs, path::Path};

use assert_cmd::Command;
use image::{ExtendedColorType, ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use tempfile::TempDir;

/// What the program wrote to stderr.
fn run(folder: &Path, arguments: &str, status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dobble-maker"));
    let done = command.current_dir(folder).args(arguments.split(' ')).assert().code(status);
    String::from_utf8_lossy(&done.get_output().stderr).into_owned()
}

fn names_on_cards(folder: &Path) -> BTreeSet<String> {
    let mut cards =
        csv::ReaderBuilder::new().has_headers(false).from_path(folder.join("deck/deck.csv")).unwrap();
    cards.deserialize::<Vec<String>>().flat_map(Result::unwrap).collect()
}

/// Seven different photos, each with the word SECRET in its EXIF data.
fn photos(side: u32) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("photos")).unwrap();
    for number in 1..=7 {
        let wave = |at: u32, length: u32| {
            (128.0 + 100.0 * libm::sin(f64::from(at * length) / f64::from(side))) as u8
        };
        let photo = RgbImage::from_fn(side, side, |x, y| {
            Rgb([wave(x, 3 * number), wave(y, 30 - number), wave(x + y, 9)])
        });
        let mut encoder =
            JpegEncoder::new(fs::File::create(folder.path().join(format!("photos/{number}.JPG"))).unwrap());
        encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\0\0\0\0\0SECRET".to_vec()).unwrap();
        encoder.write_image(&photo, side, side, ExtendedColorType::Rgb8).unwrap();
    }
    folder
}

#[test]
fn photos_are_named_and_leave_their_metadata_behind() {
    let folder = photos(500);
    let names = encoding_rs::SHIFT_JIS.encode("ファイル名,名前\r\n1,ねこ\r\n2,犬\r\n").0;
    fs::write(folder.path().join("names.csv"), names).unwrap();
    let remarks = run(folder.path(), "build --symbols photos --names names.csv", 0);
    assert!(remarks.matches("warning").count() == 1 && remarks.contains("read as shift_jis"), "{remarks}");
    assert_eq!(
        names_on_cards(folder.path()),
        ["ねこ", "犬", "3", "4", "5", "6", "7"].map(String::from).into()
    );

    let holds =
        |path: &Path, word: &[u8]| fs::read(path).unwrap().windows(word.len()).any(|part| part == word);
    assert!(holds(&folder.path().join("photos/1.JPG"), b"SECRET"));
    assert!(holds(&folder.path().join("deck/deck.pdf"), b"DCTDecode"));
    for output in fs::read_dir(folder.path().join("deck")).unwrap() {
        assert!(!holds(&output.unwrap().path(), b"SECRET"));
    }
}

#[test]
fn small_photos_earn_a_warning() {
    let remarks = run(photos(60).path(), "build --symbols photos", 0);
    assert!(remarks.contains("dpi"), "{remarks}");
}

#[test]
fn every_bad_picture_is_named_and_nothing_is_written() {
    let folder = photos(100);
    let photo = |number: u32| folder.path().join(format!("photos/{number}.JPG"));
    let bytes = fs::read(photo(1)).unwrap();
    fs::write(photo(2), &bytes).unwrap();
    fs::write(photo(3), &bytes[..bytes.len() * 2 / 3]).unwrap();
    fs::write(photo(4), "").unwrap();
    let remarks = run(folder.path(), "build --symbols photos", 2);
    for part in
        ["1.JPG and", "2.JPG are the same", "3.JPG: the picture is damaged", "4.JPG: the file is empty"]
    {
        assert!(remarks.contains(part), "{remarks}");
    }
    assert!(!folder.path().join("deck/deck.pdf").exists());
}

#[test]
fn a_list_from_excel_makes_a_deck_that_verifies() {
    let folder = TempDir::new().unwrap();
    let list = "\u{feff}Week 3\t\r\n\r\nword\tanswer\r\n007\ta\r\nno\tb\r\n<b>\tc\r\nété\td\r\nкот\te\r\nسلام\tf\r\nfox\t🦊\r\n";
    fs::write(
        folder.path().join("list.txt"),
        list.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    run(folder.path(), "build --symbols list.txt --faces mixed", 0);
    // The apostrophe stops a spreadsheet from dropping the zeros.
    assert_eq!(
        names_on_cards(folder.path()),
        ["'007", "no", "<b>", "été", "кот", "سلام", "fox"].map(String::from).into()
    );
    run(folder.path(), "verify deck/deck.csv", 0);
}
