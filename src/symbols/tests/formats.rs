use image::{ExtendedColorType, ImageEncoder, codecs::jpeg::JpegEncoder, imageops};
use rand::RngExt;

use super::*;
use crate::common::seed;

/// Top left, top right, bottom left and bottom right. The fixtures show the same.
const QUARTERS: [[u8; 4]; 4] =
    [[220, 40, 40, 255], [40, 180, 60, 255], [40, 60, 200, 255], [230, 200, 40, 255]];
const WHOLE: Treatment = Treatment::WHOLE;

fn quarters() -> RgbaImage {
    RgbaImage::from_fn(64, 48, |x, y| Rgba(QUARTERS[(x / 32 + y / 24 * 2) as usize]))
}

fn samples() -> Vec<(String, Vec<u8>)> {
    use ImageFormat::*;
    let made =
        [Png, Jpeg, WebP, Gif, Bmp, Tiff].map(|format| (format!("{format:?}"), encoded(quarters(), format)));
    let deep = ("16-bit".to_owned(), encoded(DynamicImage::from(quarters()).to_rgba16(), Png));
    let fixtures = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pictures")).unwrap();
    let fixtures = fixtures.map(|item| item.unwrap().path());
    fixtures
        .map(|path| (path.display().to_string(), fs::read(path).unwrap()))
        .chain(made)
        .chain([deep])
        .collect()
}

#[track_caller]
fn assert_upright(bytes: &[u8], label: &str) {
    let folder = Folder::new();
    let face = loader()
        .face(&FaceSpec::whole(folder.put("picture", bytes), WHOLE), DETAIL)
        .unwrap_or_else(|fault| panic!("{label}: {fault}"));
    assert_eq!((face.crop.width(), face.crop.height()), (64.0, 48.0), "{label}");
    for ((x, y), colour) in [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8)].into_iter().zip(QUARTERS) {
        assert!(is_near(pixel_at(&face, x, y), colour, 10), "{label}: {:?}", pixel_at(&face, x, y));
    }
}

fn jpeg_with(image: &RgbaImage, prepare: impl FnOnce(&mut JpegEncoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 92);
    prepare(&mut encoder);
    let rgb = DynamicImage::from(image.clone()).to_rgb8();
    encoder.write_image(&rgb, rgb.width(), rgb.height(), ExtendedColorType::Rgb8).unwrap();
    bytes
}

#[test]
fn every_format_is_read_by_its_content() {
    samples().iter().for_each(|(label, bytes)| assert_upright(bytes, label));
}

#[test]
fn grey_pictures_are_read() {
    let grey = DynamicImage::from(ring([90, 90, 90, 255], [0; 4]));
    let face = face_of(encoded(grey.to_luma_alpha8(), ImageFormat::Png)).unwrap();
    assert_eq!((pixel_at(&face, 0.1, 0.5), pixel_at(&face, 0.5, 0.5)[3]), ([90, 90, 90, 255], 0));
    let mut jpeg = Vec::new();
    JpegEncoder::new(&mut jpeg).encode_image(&grey.to_luma8()).unwrap();
    assert!(is_near(pixel_at(&face_of(jpeg).unwrap(), 0.1, 0.5), [90, 90, 90, 255], 4));
}

#[test]
fn all_eight_orientations_come_upright() {
    use imageops::{flip_horizontal, flip_vertical, rotate90, rotate180, rotate270};
    let upright = quarters();
    let stored = [
        upright.clone(),
        flip_horizontal(&upright),
        rotate180(&upright),
        flip_vertical(&upright),
        flip_horizontal(&rotate90(&upright)),
        rotate270(&upright),
        flip_vertical(&rotate90(&upright)),
        rotate90(&upright),
    ];
    for (orientation, image) in (1u8..).zip(stored) {
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation, 0, 0, 0, 0, 0, 0][..]]
            .concat();
        let bytes = jpeg_with(&image, |encoder| encoder.set_exif_metadata(exif).unwrap());
        assert_upright(&bytes, &format!("orientation {orientation}"));
    }
}

#[test]
fn display_p3_becomes_srgb() {
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    // This is how sRGB's pure red is written in Display P3.
    let red = RgbaImage::from_pixel(16, 16, Rgba([234, 51, 35, 255]));
    let face = treated(jpeg_with(&red, |encoder| encoder.set_icc_profile(profile).unwrap()), WHOLE).unwrap();
    assert!(is_near(pixel_at(&face, 0.5, 0.5), [255, 0, 0, 255], 12), "{:?}", pixel_at(&face, 0.5, 0.5));
}

#[test]
fn a_jpeg_may_have_a_film_after_it() {
    let motion_photo =
        [encoded(quarters(), ImageFormat::Jpeg), b"\0\0\0\x18ftypmp42\xff\xd8\xff".to_vec()].concat();
    assert_upright(&motion_photo, "motion photo");
}

#[test]
fn a_picture_that_is_cut_short_is_refused() {
    let large = ("large".to_owned(), encoded(photo(1, 1300, 1300), ImageFormat::Jpeg));
    for (label, bytes) in samples().into_iter().chain([large]) {
        for tenths in [0, 1, 3, 5, 7, 8] {
            assert!(face_of(&bytes[..bytes.len() * tenths / 10]).is_err(), "{label} at {tenths} tenths");
        }
    }
}

#[test]
fn a_damaged_picture_is_read_or_refused_by_name() {
    for (case, (_, mut bytes)) in (0..).zip(samples().into_iter().cycle().take(100)) {
        let mut rng = seed::stream(5, "damage", case);
        // The first bytes hold the size, and a huge one only makes the test slow.
        let at = rng.random_range(bytes.len() / 3..bytes.len());
        bytes[at] = rng.random();
        match treated(bytes, WHOLE) {
            Ok(face) => assert!(face.silhouette.unit > 0.0),
            Err(fault) => assert_mentions(fault.message(), &["picture: "]),
        }
    }
}

#[test]
fn too_many_pixels_are_refused_before_decoding() {
    let mut jpeg = encoded(quarters(), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x75, 0x30, 0x75, 0x30]);
    assert_mentions(&refusal(face_of(jpeg)), &["30000 × 30000", "250 megapixels"]);
}

#[test]
fn all_bad_files_are_named_at_once() {
    let folder = Folder::new();
    folder.put("good.png", encoded(quarters(), ImageFormat::Png));
    folder.put("copy.png", encoded(quarters(), ImageFormat::Png));
    folder.put("empty.jpg", "");
    folder.put("page.png", "<html><svg></svg></html>");
    folder.put("clear.png", encoded(RgbaImage::new(9, 9), ImageFormat::Png));
    folder.put("modern.jpg", b"\xff\x0a\0\0");
    let expected = [
        "5 symbols",
        "empty.jpg: the file is empty",
        "page.png: it is not a picture",
        "clear.png: the picture is blank",
        "modern.jpg: it is a JPEG XL",
        "copy.png and ",
        "good.png are the same picture",
    ];
    assert_mentions(&refusal(folder.load()), &expected);
}

#[test]
fn a_face_is_kept_until_it_is_dropped_and_then_read_afresh() {
    let (folder, loader) = (Folder::new(), loader());
    let spec = FaceSpec::whole(folder.put("a.png", encoded(quarters(), ImageFormat::Png)), WHOLE);
    let load = || loader.face(&spec, DETAIL).unwrap();
    let first = load();
    loader.retain([&spec]);
    assert!(Arc::ptr_eq(&first, &load()));
    folder.put("a.png", encoded(photo(1, 50, 50), ImageFormat::Png));
    loader.retain([]);
    assert_ne!(first.hash, load().hash);
}

#[test]
fn a_part_of_a_turned_photo_is_the_part_that_is_seen() {
    use image::metadata::Orientation;
    let upright = resize(&quarters(), 640, 480);
    for exif in 1..=8_u8 {
        // Only the two plain quarter turns are not their own inverses.
        let mut stored = DynamicImage::from(upright.clone());
        stored.apply_orientation(
            Orientation::from_exif([1, 2, 3, 4, 5, 8, 7, 6][usize::from(exif) - 1]).unwrap(),
        );
        let header =
            [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[exif, 0, 0, 0, 0, 0, 0, 0][..]].concat();
        let bytes = jpeg_with(&stored.to_rgba8(), |encoder| encoder.set_exif_metadata(header).unwrap());
        for (focus, colour) in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].into_iter().zip(QUARTERS) {
            let face =
                treated(&bytes, Treatment { focus: Some(focus), zoom: Some(3.0), ..Treatment::default() });
            assert!(is_near(pixel_at(&face.unwrap(), 0.5, 0.5), colour, 10), "{exif} {focus:?}");
        }
    }
}

#[test]
fn a_tiff_may_be_ycbcr_or_premultiplied() {
    use tiff::{
        encoder::{TiffEncoder, colortype},
        tags::Tag,
    };
    let mut file = Cursor::new(Vec::new());
    let luma_and_chroma = |pixel: &Rgba<u8>| {
        let [red, green, blue, _] = pixel.0.map(f64::from);
        let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
        [luma, 128.0 + (blue - luma) / 1.772, 128.0 + (red - luma) / 1.402].map(|level| level.round() as u8)
    };
    let levels = Vec::from_iter(quarters().pixels().flat_map(luma_and_chroma));
    TiffEncoder::new(&mut file).unwrap().write_image::<colortype::YCbCr8>(64, 48, &levels).unwrap();
    assert_upright(file.get_ref(), "YCbCr");

    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut image = encoder.new_image::<colortype::RGBA8>(8, 8).unwrap();
    image.encoder().write_tag(Tag::ExtraSamples, &[1_u16][..]).unwrap();
    image.write_data(&[100, 20, 20, 128].repeat(64)).unwrap();
    assert!(is_near(pixel_at(&face_of(file.get_ref()).unwrap(), 0.5, 0.5), [200, 40, 40, 128], 2));
}
