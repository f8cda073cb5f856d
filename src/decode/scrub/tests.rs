use std::io::{Cursor, Read, Write};

use ::tiff::{
    encoder::{TiffEncoder, colortype},
    tags::Tag,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use heic_rs::context::Context;
use image::{
    DynamicImage, ExtendedColorType, ImageEncoder, Rgb, RgbImage, RgbaImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder},
};
use rand::RngExt;

use super::{heif::boxed, *};
use crate::{
    common::{fuzz::fuzz_with, seed::Rng},
    decode::Opened,
};

const SECRETS: [&str; 3] = ["51.5007N", "2019:07:14", "Snapomatic"];
const NOTE: &[u8] = b"At 51.5007N on 2019:07:14 with a Snapomatic";
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pictures");

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FIXTURES}/{name}")).unwrap()
}

fn holds(bytes: &[u8], part: impl AsRef<[u8]>) -> bool {
    bytes.windows(part.as_ref().len()).any(|window| window == part.as_ref())
}

fn leaks(bytes: &[u8]) -> bool {
    SECRETS.iter().any(|secret| holds(bytes, secret))
}

fn shown(bytes: &[u8]) -> Option<RgbaImage> {
    Some(Opened::new(bytes, Format::of(bytes)?).whole(1000).ok()?.pixels)
}

/// Gives the picture that both files show.
#[track_caller]
fn assert_cleaned(file: &[u8]) -> RgbaImage {
    let clean = scrubbed(file);
    assert!(leaks(file) && !leaks(&clean), "{}", clean.escape_ascii());
    assert!(scrubbed(&clean) == clean, "a second pass changed it");
    let picture = shown(file).unwrap();
    assert!(shown(&clean).unwrap() == picture, "the picture changed");
    picture
}

/// `file` takes an orientation and a profile. Each must change the picture, or its loss would not be seen.
#[track_caller]
fn assert_cleaned_every_way(file: fn(u8, Vec<u8>) -> Vec<u8>) {
    let mut pictures = vec![assert_cleaned(&file(1, moxcms::ColorProfile::new_srgb().encode().unwrap()))];
    for orientation in 1..=8 {
        let picture = assert_cleaned(&file(orientation, wide_profile()));
        assert!(!pictures.contains(&picture), "{orientation}");
        pictures.push(picture);
    }
}

fn wide_profile() -> Vec<u8> {
    moxcms::ColorProfile::new_display_p3().encode().unwrap()
}

fn gradient() -> RgbImage {
    RgbImage::from_fn(24, 16, |x, y| Rgb([10 * x as u8, 15 * y as u8, 90]))
}

fn plain(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(gradient()).write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Little-endian, with the note as the camera's make.
fn exif(orientation: u8) -> Vec<u8> {
    let make = [0x0f, 1, 2, 0, NOTE.len() as u8, 0, 0, 0, 38, 0, 0, 0];
    let turn = [0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
    [&b"II*\0\x08\0\0\0\x02\0"[..], &make, &turn, &[0; 4], NOTE].concat()
}

fn encode(mut encoder: impl ImageEncoder, orientation: u8, profile: Vec<u8>) {
    encoder.set_exif_metadata(exif(orientation)).unwrap();
    encoder.set_icc_profile(profile).unwrap();
    encoder.write_image(&gradient(), 24, 16, ExtendedColorType::Rgb8).unwrap();
}

fn noted_segment(marker: u8, label: &[u8]) -> Vec<u8> {
    [&[0xff, marker, 0, (2 + label.len() + NOTE.len()) as u8], label, NOTE].concat()
}

fn noted_jpeg(orientation: u8, profile: Vec<u8>) -> Vec<u8> {
    let mut file = Vec::new();
    encode(JpegEncoder::new(&mut file), orientation, profile);
    let segments = [
        noted_segment(0xe0, b"JFIF\0\x01\x02\0\0\x01\0\x01\x02\x07"),
        noted_segment(0xe1, b"http://ns.adobe.com/xap/1.0/\0"),
        noted_segment(0xe2, b"MPF\0"),
        noted_segment(0xed, b"Photoshop 3.0\0"),
        noted_segment(0xfe, b""),
        NOTE.to_vec(),
    ];
    file.splice(2..2, segments.concat());
    [&file, NOTE, &file].concat()
}

fn noted_png(orientation: u8, profile: Vec<u8>) -> Vec<u8> {
    let mut file = Vec::new();
    encode(PngEncoder::new(&mut file), orientation, profile);
    let end = file.split_off(file.len() - 12);
    let text = png::chunk(b"tEXt", &[b"Comment\0", NOTE].concat());
    [file, text, png::chunk(b"prVt", NOTE), end, png::chunk(b"IDAT", NOTE)].concat()
}

fn noted_webp(orientation: u8, profile: Vec<u8>) -> Vec<u8> {
    let mut file = Vec::new();
    encode(WebPEncoder::new_lossless(&mut file), orientation, profile);
    // The flag for XMP.
    file[20] |= 4;
    let chunks = [&file[8..], &webp::chunk(b"XMP ", NOTE), &webp::chunk(b"note", NOTE)].concat();
    [&webp::chunk(b"RIFF", &chunks), NOTE].concat()
}

fn noted_gif() -> Vec<u8> {
    let mut picture = DynamicImage::from(gradient()).into_rgba8();
    picture[(0, 0)][3] = 0;
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Gif).unwrap();
    let mut file = file.into_inner();
    file.pop();
    let note = [&[NOTE.len() as u8], NOTE, &[0]].concat();
    [&file[..], b"\x21\xfe", &note, b"\x21\xff\x0bXMP DataXMP", &note, b";", NOTE].concat()
}

/// Two pages, the first of many strips. The decoder ignores the profile of a picture much smaller than that.
fn noted_tiff(orientation: u8, profile: Vec<u8>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    for side in [96, 4] {
        let mut page = encoder.new_image::<colortype::RGB8>(side, side).unwrap();
        page.rows_per_strip(4).unwrap();
        page.encoder().write_tag(Tag::Orientation, u16::from(orientation)).unwrap();
        page.encoder().write_tag(Tag::IccProfile, &profile[..]).unwrap();
        for tag in [Tag::Make, Tag::DateTime, Tag::Unknown(700)] {
            page.encoder().write_tag(tag, NOTE).unwrap();
        }
        page.write_data(&RgbImage::from_fn(side, side, |x, y| Rgb([2 * x as u8, 2 * y as u8, 90]))).unwrap();
    }
    file.into_inner()
}

/// One strip, which the note follows at once. `tags` give its coding and its length.
fn big_endian_tiff(strip: &[u8], tags: [(u16, usize); 4]) -> Vec<u8> {
    let mut tags = [&tags[..], &[(256, 24), (257, 16), (258, 8), (273, 8), (278, 16)]].concat();
    tags.sort_unstable();
    let note_start = 8 + strip.len() as u32;
    let directory_start = note_start + NOTE.len() as u32;
    let mut file = [b"MM\0*", &directory_start.to_be_bytes(), strip, NOTE, &[0, 10]].concat();
    for (tag, value) in tags {
        file.extend([tag, 3, 0, 1, value as u16, 0].map(u16::to_be_bytes).concat());
    }
    file.extend([700, 1, 0, NOTE.len() as u16, 0, note_start as u16, 0, 0].map(u16::to_be_bytes).concat());
    file
}

/// Four items: a fixture's picture, the same as its opacity, Exif and XMP. A film follows.
fn noted_heic(orientation: u8, profile: Vec<u8>) -> Vec<u8> {
    let source = fixture("unlabelled.heic");
    let source = Context::open(&source).unwrap();
    let coded = source.item_data(source.meta.primary).unwrap();
    let copied = |kind| boxed(kind, &[source.meta.props.find(source.meta.primary, kind).unwrap().payload]);
    let properties = [
        boxed(b"udes", &[&[0; 5], NOTE, &[0; 3]]),
        copied(b"hvcC"),
        copied(b"ispe"),
        boxed(b"colr", &[b"prof", &profile]),
        boxed(b"irot", &[&[orientation % 4]]),
        boxed(if orientation > 4 { b"imir" } else { b"free" }, &[&[0]]),
        boxed(b"auxC", &[&[0; 4], b"urn:mpeg:hevc:2015:auxid:1\0"]),
    ];
    let links = [0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 6, 1, 0x82, 3, 4, 0x85, 6, 0, 2, 3, 0x82, 3, 7];
    let file_type = boxed(b"ftyp", &[b"heic\0\0\0\0mif1heic"]);
    let start = file_type.len() + 8;
    let mut names = vec![0, 0, 0, 0, 0, 4];
    let mut places = vec![0, 0, 0, 0, 0x44, 0, 0, 4];
    for (id, kind) in (1..).zip([b"hvc1", b"hvc1", b"Exif", b"mime"]) {
        names.extend(boxed(b"infe", &[&[2, 0, 0, 0, 0, id, 0, 0], kind, NOTE, &[0]]));
        let extent = if id <= 2 { [start + NOTE.len(), coded.len()] } else { [start, NOTE.len()] };
        places.extend([0, id, 0, 0, 0, 1]);
        places.extend(extent.map(|number| (number as u32).to_be_bytes()).concat());
    }
    let refer = |kind, from| boxed(kind, &[&[0, from, 0, 1, 0, 1]]);
    let tables = [
        boxed(b"hdlr", &[&[0; 8], b"pict", &[0; 12], NOTE, &[0]]),
        boxed(b"pitm", &[&[0, 0, 0, 0, 0, 1]]),
        boxed(b"iinf", &[&names]),
        boxed(b"iloc", &[&places]),
        boxed(b"iref", &[&[0; 4], &refer(b"auxl", 2), &refer(b"cdsc", 3), &refer(b"cdsc", 4)]),
        boxed(b"iprp", &[&boxed(b"ipco", &[&properties.concat()]), &boxed(b"ipma", &[&links])]),
    ];
    let meta = boxed(b"meta", &[&[0; 4], &tables.concat()]);
    [file_type, boxed(b"mdat", &[NOTE, &coded, NOTE]), meta, boxed(b"mpvd", &[NOTE]), NOTE.to_vec()].concat()
}

fn drawing(metadata: &str, picture: &str) -> String {
    format!(
        "\u{feff}<?xml version='1.0'?>\r\n<!DOCTYPE svg [<!ENTITY red '#f00'>]><!-- <metadata> café -->\n\
         <svg xmlns='http://www.w3.org/2000/svg' >{metadata}<text fill='&red;'>metadata &amp; base64, too</text>\
         <style>@font-face {{ src: url(data:font/woff;base64,d09G Rg==) }}</style>\
         <image href=\"data:image/jpeg;base64,{picture}\"/></svg>\n"
    )
}

/// With what it should become. `wrap` ends each line of the picture inside.
fn noted_svg(wrap: &str) -> (String, String) {
    let photo = noted_jpeg(6, wide_profile());
    let lines = Vec::from_iter(photo.chunks(57).map(|line| STANDARD.encode(line)));
    let metadata = "<metadata id='a'><metadata>51.5007N</metadata><![CDATA[</metadata>]]></metadata>\
                    <s:metadata camera='Snapomatic'/>";
    (drawing(metadata, &lines.join(wrap)), drawing("", &STANDARD.encode(scrubbed(&photo))))
}

fn noted_pictures() -> Vec<Vec<u8>> {
    let makers = [noted_jpeg, noted_png, noted_webp, noted_tiff, noted_heic];
    makers.map(|file| file(6, wide_profile())).into_iter().chain([noted_gif()]).collect()
}

#[test]
fn a_jpeg_keeps_only_its_picture() {
    assert_cleaned_every_way(noted_jpeg);
}

#[test]
fn a_jpeg_loses_comments_between_its_scans() {
    let mut file = fixture("progressive.jpg");
    let last_scan = file.windows(2).rposition(|pair| pair == [0xff, 0xda]).unwrap();
    file.splice(last_scan..last_scan, noted_segment(0xfe, b""));
    assert_cleaned(&file);
}

#[test]
fn a_jpeg_that_lacks_its_end_still_loses_what_follows() {
    let file = fixture("rgb.jpg");
    let cut = &file[..file.len() - 2];
    let film = [boxed(b"ftyp", &[b"mp42"]), boxed(b"moov", &[NOTE])].concat();
    for trailer in [film, noted_jpeg(6, wide_profile())] {
        assert_eq!(scrubbed(&[cut, &trailer].concat()), scrubbed(cut));
    }
}

#[test]
fn a_png_keeps_only_its_picture() {
    assert_cleaned_every_way(noted_png);
}

#[test]
fn a_webp_keeps_only_its_picture() {
    assert_cleaned_every_way(noted_webp);
}

#[test]
fn a_frame_of_an_animated_webp_is_cleaned_too() {
    let size = [23, 0, 0, 15, 0, 0];
    let pixels = &plain(ImageFormat::WebP)[12..];
    let frame = [&[0; 6], &size, &[9, 0, 0, 2][..], pixels, &webp::chunk(b"note", NOTE)].concat();
    let header = webp::chunk(b"VP8X", &[&[2, 0, 0, 0][..], &size].concat());
    let chunks = [b"WEBP".to_vec(), header, webp::chunk(b"ANIM", &[0; 6]), webp::chunk(b"ANMF", &frame)];
    assert_cleaned(&webp::chunk(b"RIFF", &chunks.concat()));
}

#[test]
fn a_gif_keeps_only_its_picture() {
    assert_eq!(assert_cleaned(&noted_gif())[(0, 0)][3], 0);
}

#[test]
fn a_tiff_keeps_only_its_first_picture() {
    assert_cleaned_every_way(noted_tiff);
}

#[test]
fn a_strip_of_overstated_length_takes_no_metadata_with_it() {
    let grey = DynamicImage::from(gradient()).into_luma8();
    assert_cleaned(&big_endian_tiff(&grey, [(259, 1), (262, 1), (277, 1), (279, grey.len() + NOTE.len())]));
}

#[test]
fn a_jpeg_inside_a_tiff_is_cleaned_too() {
    let strip = noted_jpeg(1, wide_profile());
    assert_cleaned(&big_endian_tiff(&strip, [(259, 7), (262, 6), (277, 3), (279, strip.len())]));
}

#[test]
fn a_heic_keeps_only_its_picture_and_opacity() {
    assert_cleaned_every_way(noted_heic);
    assert!(assert_cleaned(&noted_heic(1, wide_profile())).pixels().any(|pixel| pixel[3] < 255));
}

#[test]
fn an_avif_is_cleaned_like_a_heic() {
    let as_avif = |mut file: Vec<u8>| {
        file[8..24].copy_from_slice(b"avif\0\0\0\0mif1avif");
        file
    };
    let file = noted_heic(6, wide_profile());
    assert_eq!(scrubbed(&as_avif(file.clone())), as_avif(scrubbed(&file)));
}

#[test]
fn every_fixture_keeps_its_picture_and_loses_a_trailer() {
    for file in std::fs::read_dir(FIXTURES).unwrap() {
        assert_cleaned(&[&std::fs::read(file.unwrap().path()).unwrap(), NOTE].concat());
    }
}

#[test]
fn an_svg_changes_only_in_its_metadata_and_its_pictures() {
    for wrap in ["", "\r\n  ", "&#10;", "&#xA;", "%0A"] {
        let (file, expected) = noted_svg(wrap);
        assert_eq!(String::from_utf8(scrubbed(file.as_bytes())).unwrap(), expected, "{wrap}");
        assert_eq!(scrubbed(expected.as_bytes()), expected.as_bytes());
    }
}

#[test]
fn an_svg_keeps_its_encoding() {
    let (file, expected) = noted_svg("\n");
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().skip(1).map(|latin| latin as u8).collect(),
    ];
    for encoded in encodings {
        assert_eq!(scrubbed(&encoded(&file)), encoded(&expected));
    }
}

#[test]
fn an_svg_inside_an_svg_is_cleaned_in_turn() {
    let (file, expected) = noted_svg("\n");
    let around = |inner: String| drawing("", &STANDARD.encode(inner)).into_bytes();
    assert_eq!(scrubbed(&around(file)), around(expected));
}

#[test]
fn a_packed_svg_loses_its_name_and_time_too() {
    let (file, expected) = noted_svg("\n");
    let header = flate2::GzBuilder::new().filename(NOTE).mtime(1_563_000_000);
    let mut packer = header.write(Vec::new(), flate2::Compression::fast());
    packer.write_all(file.as_bytes()).unwrap();
    let clean = scrubbed(&packer.finish().unwrap());
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&clean[..]).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, expected);
    assert!(!leaks(&clean));
    assert_eq!(clean[4..8], [0; 4]);
    assert_eq!(scrubbed(&clean), clean);
}

#[test]
fn a_bitmap_stays_as_it_is() {
    assert_eq!(scrubbed(&plain(ImageFormat::Bmp)), plain(ImageFormat::Bmp));
}

#[test]
fn what_cannot_be_cleaned_gives_nothing() {
    let film = [boxed(b"ftyp", &[b"qt  \0\0\0\0qt  "]), boxed(b"moov", &[NOTE])].concat();
    for start in [&b"%PDF-1.7\n"[..], b"8BPS", b"\xff\x0a", b"II+\0", b"BMW", b"", &film] {
        assert_eq!(scrubbed(&[start, NOTE].concat()), b"", "{}", start.escape_ascii());
    }
}

#[test]
fn a_file_that_is_cut_short_leaks_nothing_and_shows_what_it_did() {
    for file in noted_pictures().into_iter().chain([fixture("lossy.webp"), plain(ImageFormat::Gif)]) {
        let near_the_end = file.len() - 20..file.len();
        for length in (0..file.len()).step_by(file.len() / 100).chain(near_the_end) {
            let clean = scrubbed(&file[..length]);
            assert!(!leaks(&clean), "{}", clean.escape_ascii());
            if let Some(picture) = shown(&file[..length]) {
                assert!(shown(&clean) == Some(picture), "{}", file[..length].escape_ascii());
            }
        }
    }
}

#[test]
fn mangled_files_cause_no_panic_and_need_no_second_pass() {
    fn change_a_byte(bytes: &mut Vec<u8>, rng: &mut Rng) {
        let place = rng.random_range(0..=bytes.len());
        let values = [0, 1, 0xff, rng.random()];
        let end = bytes.len().min(place + 1);
        bytes.splice(place..end, [values[rng.random_range(0..values.len())]]);
    }
    let mut samples = noted_pictures();
    samples.extend(["tiled.heic", "tiled.tiff", "progressive.jpg"].map(fixture));
    samples.push(noted_svg("&#10;").0.into_bytes());
    let unharmed = Vec::from_iter(samples.iter().map(|sample| scrubbed(sample).len()));
    fuzz_with(change_a_byte, &samples, |bytes| {
        let clean = scrubbed(bytes);
        assert!(scrubbed(&clean) == clean);
        unharmed.contains(&clean.len())
    });
}
