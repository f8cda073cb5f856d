//! What is particular to AVIF, and to JPEG without its end. `symbols::tests::formats` tries every format.

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use rand::RngExt;

use super::*;
use crate::common::{fuzz::fuzz_with, seed::Rng};

/// The fixtures' top left, top right, bottom left and bottom right.
const QUARTERS: [[u8; 4]; 4] =
    [[220, 40, 40, 255], [40, 180, 60, 255], [40, 60, 200, 255], [230, 200, 40, 255]];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn shown(bytes: &[u8]) -> Result<RgbaImage> {
    let format = Format::of(bytes).ok_or_else(|| damaged("unknown"))?;
    Ok(Opened::new(bytes, format).whole(1000)?.pixels)
}

/// Also after scrubbing. The colour of a clear pixel does not count.
#[track_caller]
fn assert_shows(bytes: &[u8], quarters: [[u8; 4]; 4], tolerance: u8) {
    let picture = shown(bytes).unwrap();
    assert_eq!(picture.dimensions(), (64, 48));
    for ((x, y), expected) in [(16, 12), (48, 12), (16, 36), (48, 36)].into_iter().zip(quarters) {
        let found = picture[(x, y)].0;
        let first = if expected[3] == 0 { 3 } else { 0 };
        let is_near = (first..4).all(|channel| found[channel].abs_diff(expected[channel]) <= tolerance);
        assert!(is_near, "{found:?} is not {expected:?}");
    }
    assert!(shown(&scrubbed(bytes)).unwrap() == picture, "scrubbing changed it");
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

#[test]
fn an_avif_keeps_its_transparency_premultiplied_or_not() {
    let mut quarters = QUARTERS;
    quarters[1][3] = 128;
    quarters[2][3] = 0;
    assert_shows(&fixture("avif/transparent.avif"), quarters, 3);
    assert_shows(&fixture("avif/premultiplied.avif"), quarters, 3);
}

#[test]
fn a_grey_avif_is_read() {
    assert_shows(&fixture("avif/grey.avif"), [94, 124, 70, 191].map(|grey| [grey, grey, grey, 255]), 2);
}

#[test]
fn an_animated_avif_gives_its_first_frame() {
    assert_shows(&fixture("avif/animated.avif"), QUARTERS, 3);
}

#[test]
fn an_hdr_avif_is_neither_dark_nor_washed_out() {
    assert_shows(&fixture("avif/hdr.avif"), QUARTERS, 10);
}

#[test]
fn an_avif_that_does_not_label_its_colour_is_read_by_its_coding() {
    for name in ["pictures/limited-range.avif", "pictures/lossless.avif", "avif/hdr.avif"] {
        let labelled = fixture(name);
        assert!(
            shown(&replaced(&labelled, b"colr", b"free")).unwrap() == shown(&labelled).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn an_avif_in_a_colour_coding_that_would_be_misread_is_refused() {
    assert!(shown(&fixture("avif/ycgco.avif")).unwrap_err().to_string().contains("a rare way"));
}

#[test]
fn an_avif_is_held_to_the_size_that_it_states() {
    let sized = |width: u32, height: u32| {
        let property =
            |width: u32, height: u32| [*b"ispe", [0; 4], width.to_be_bytes(), height.to_be_bytes()];
        let file = fixture("pictures/lossless.avif");
        let file = replaced(&file, property(64, 48).as_flattened(), property(width, height).as_flattened());
        shown(&file).unwrap_err().to_string()
    };
    assert!(sized(30_000, 30_000).contains("250 megapixels"));
    assert!(sized(8, 8).contains("damaged") && sized(80, 80).contains("damaged"));
}

#[test]
fn a_large_avif_is_shrunk_tile_by_tile() {
    let file = fixture("pictures/tiled.avif");
    let mut opened = Opened::new(&file, Format::Avif);
    opened.most_held = 5000;
    let Decoded { pixels, full_size, .. } = opened.whole(1000).unwrap();
    assert_eq!((pixels.dimensions(), full_size), ((32, 24), (64.0, 48.0).into()));
    assert!(pixels[(24, 18)].0.iter().zip(QUARTERS[3]).all(|(found, expected)| found.abs_diff(expected) < 4));
}

#[test]
fn fuzz_avif() {
    fn flip_a_bit(bytes: &mut Vec<u8>, rng: &mut Rng) {
        let place = rng.random_range(0..bytes.len());
        bytes.splice(place..=place, [bytes[place] ^ (1 << rng.random_range(0..8))]);
    }
    let names = ["pictures/tiled", "pictures/turned", "avif/premultiplied", "avif/animated"];
    fuzz_with(flip_a_bit, &names.map(|name| fixture(&format!("{name}.avif"))), |bytes| shown(bytes).is_ok());
}

fn jpeg() -> Vec<u8> {
    let picture = RgbImage::from_fn(48, 40, |x, y| Rgb([(5 * x) as u8, (6 * y) as u8, (x * y) as u8]));
    let mut file = std::io::Cursor::new(Vec::new());
    DynamicImage::from(picture).write_to(&mut file, ImageFormat::Jpeg).unwrap();
    file.into_inner()
}

/// One block, and the directory that lists it.
fn samsung_trailer() -> Vec<u8> {
    let block = b"\0\0\x01\x0a\x0e\0\0\0Image_UTC_Data1563000000000\xff\xc4";
    let length = (block.len() as u32).to_le_bytes();
    [&block[..], b"SEFH\x6a\0\0\0\x01\0\0\0\0\0\x01\x0a", &length, &length, b"\x18\0\0\0SEFT"].concat()
}

#[test]
fn a_jpeg_needs_no_end_marker() {
    let part = kurbo::Rect::new(8.0, 24.0, 40.0, 40.0);
    for whole in [jpeg(), fixture("pictures/progressive.jpg"), fixture("pictures/cmyk.jpg")] {
        for trailer in [Vec::new(), samsung_trailer()] {
            let file = [whole.strip_suffix(b"\xff\xd9").unwrap(), &trailer].concat();
            assert!(shown(&file).unwrap() == shown(&whole).unwrap());
            assert!(jpeg::part(&file, part).unwrap() == jpeg::part(&whole, part).unwrap());
            assert_eq!(scrubbed(&file), scrubbed(&whole));
        }
    }
}

#[test]
fn a_jpeg_that_lacks_any_of_its_rows_or_scans_is_refused() {
    for whole in [jpeg(), fixture("pictures/progressive.jpg"), fixture("pictures/cmyk.jpg")] {
        let picture = shown(&whole).unwrap();
        for length in 0..whole.len() {
            assert!(
                shown(&whole[..length]).ok().is_none_or(|read| read == picture),
                "{length} of {}",
                whole.len()
            );
        }
    }
}

#[test]
fn damage_is_not_told_in_a_decoders_words() {
    for name in ["palette.png", "lossy.webp", "tiled.tiff", "rgb.jpg", "turned.heic", "turned.avif"] {
        let file = fixture(&format!("pictures/{name}"));
        let fault = shown(&file[..file.len() / 2]).unwrap_err();
        assert_eq!(
            fault.message(),
            "the picture is damaged or cut short (a part of it cannot be read)",
            "{name}"
        );
    }
}
