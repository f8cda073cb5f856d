use image::{
    ImageFormat::{Jpeg, Png},
    imageops,
};
use kurbo::{Point, Rect};
use rand::RngExt;

use super::*;
use crate::common::seed;

const RED: [u8; 4] = [200, 30, 30, 255];
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];
const CENTRED: Treatment = Treatment { crop: Crop::Auto, is_centred: true, ..Treatment::WHOLE };
const RING: Rect = Rect::new(60.0, 40.0, 260.0, 240.0);

fn is_about(a: Rect, b: Rect, tolerance: f64) -> bool {
    a.inset(tolerance).contains_rect(b) && b.inset(tolerance).contains_rect(a)
}

#[test]
fn clip_art_loses_its_background_and_keeps_its_inside() {
    for background in [WHITE, [70, 140, 230, 255], [0, 0, 0, 255]] {
        for format in [Png, Jpeg] {
            let face = face_of(encoded(ring(RED, background), format)).unwrap();
            assert!(is_about(face.crop, RING, 2.0), "{background:?} {format:?}: {:?}", face.crop);
            assert_eq!(face.silhouette.outline.parts().len(), 1);
            assert!(face.silhouette.outline.area() > 0.98, "the edge is ragged");
            assert_eq!(pixel_at(&face, 0.05, 0.05)[3], 0);
            assert!(is_near(pixel_at(&face, 0.5, 0.5), background, 4));
            assert!(!raster(&face).is_photo);
        }
    }
}

#[test]
fn clip_art_may_touch_its_frame() {
    let tight = imageops::crop_imm(&ring(RED, WHITE), 62, 42, 196, 196).to_image();
    let wide = resize(&tight, 392, 196);
    let face = face_of(encoded(wide, Jpeg)).unwrap();
    assert_eq!((face.crop.width(), pixel_at(&face, 0.02, 0.02)[3]), (392.0, 0));
}

#[test]
fn a_small_subject_in_a_large_frame_keeps_its_pixels() {
    let mut page = RgbaImage::from_pixel(1400, 1300, Rgba(WHITE));
    imageops::replace(&mut page, &resize(&ring(RED, WHITE), 480, 420), 500, 500);
    let face = face_of(encoded(page, Jpeg)).unwrap();
    assert!(raster(&face).pixels().width() >= 295, "{}", raster(&face).pixels().width());
}

#[test]
fn a_photo_is_cropped_about_its_focus() {
    let bytes = encoded(photo(1, 600, 400), Jpeg);
    let with = |crop, focus, zoom| treated(&bytes, Treatment { crop, focus, zoom, ..CENTRED }).unwrap();
    let round = with(Crop::Auto, None, None);
    assert!(raster(&round).is_photo);
    assert_eq!(round.crop, Rect::new(100.0, 0.0, 500.0, 400.0));
    assert_eq!([0.1, 0.2].map(|at| pixel_at(&round, at, at)[3]), [0, 255]);
    assert_eq!([0.01, 0.1].map(|at| pixel_at(&with(Crop::Rounded, None, None), at, at)[3]), [0, 255]);
    assert_eq!(with(Crop::None, None, None).crop, Rect::new(0.0, 0.0, 600.0, 400.0));
    assert_eq!(with(Crop::Auto, Some([1.0, 0.5]), None).crop, Rect::new(200.0, 0.0, 600.0, 400.0));
    assert_eq!(with(Crop::Auto, Some([0.25, 0.5]), Some(2.0)).crop, Rect::new(50.0, 100.0, 250.0, 300.0));
}

#[test]
fn a_white_sky_is_not_a_background() {
    let mut landscape = photo(2, 600, 400);
    imageops::replace(&mut landscape, &RgbaImage::from_pixel(600, 180, Rgba(WHITE)), 0, 0);
    let face = face_of(encoded(landscape, Jpeg)).unwrap();
    assert!(matches!(face.spec.cut(), Some(Cut::Frame { .. })), "{:?}", face.spec);
    assert!(is_near(pixel_at(&face, 0.5, 0.08), WHITE, 3));
}

/// A body, and a head anywhere that is hardly lighter or darker than what is behind it.
#[test]
fn wherever_a_head_is_it_is_kept() {
    for case in 0..24 {
        let mut rng = seed::stream(6, "heads", case);
        let (width, height) = (rng.random_range(300..700), rng.random_range(300..700));
        let wall = |x: u32, y: u32| Rgba([120 + (x / 24) as u8, 140, 110 + (y / 24) as u8, 255]);
        let mut picture =
            if case % 2 == 0 { photo(case, width, height) } else { RgbaImage::from_fn(width, height, wall) };
        let head =
            Point::new(rng.random_range(40..width - 40).into(), rng.random_range(40..height - 40).into());
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if x.abs_diff(width / 2) < 50 && y.abs_diff(height / 2) < 40 {
                pixel.0 = RED;
            } else if head.distance((f64::from(x), f64::from(y)).into()) < 30.0 {
                pixel[1] += 25;
            }
        }
        let face = face_of(encoded(picture, Jpeg)).unwrap();
        let Some(&Cut::Frame { part, corners }) = face.spec.cut() else {
            panic!("case {case}: {:?}", face.spec)
        };
        assert!(
            part.contains_rect(Rect::from_center_size(head, (60.0, 60.0))) && corners < 0.1,
            "case {case}"
        );
    }
}

#[test]
fn the_empty_wall_round_a_small_thing_is_trimmed() {
    let mut wall =
        RgbaImage::from_fn(900, 600, |x, y| Rgba([100 + (x / 12) as u8, 120 + (y / 12) as u8, 110, 255]));
    imageops::replace(&mut wall, &photo(1, 200, 150), 100, 300);
    let crop = face_of(encoded(wall, Jpeg)).unwrap().crop;
    assert!(crop.contains_rect(Rect::new(90.0, 290.0, 310.0, 460.0)) && crop.width() < 300.0, "{crop:?}");
}

#[test]
fn a_picture_of_nothing_or_of_dust_is_blank_and_one_of_a_colour_is_not() {
    for ground in [WHITE, CLEAR] {
        let mut picture = RgbaImage::from_pixel(600, 400, Rgba(ground));
        assert_mentions(&refusal(face_of(encoded(picture.clone(), Png))), &["blank"]);
        for speck in 0..12 {
            picture[(40 + 43 * speck, 30 + speck * 97 % 330)] = Rgba([150, 150, 150, 255]);
        }
        assert_mentions(&refusal(face_of(encoded(picture.clone(), Png))), &["blank"]);
        (50..550).for_each(|x| picture[(x, 200)] = Rgba(RED));
        assert!(face_of(encoded(picture, Png)).is_ok());
    }
    let swatch = face_of(encoded(RgbaImage::from_pixel(300, 300, Rgba(RED)), Png)).unwrap();
    assert_eq!(pixel_at(&swatch, 0.5, 0.5), RED);
}

#[test]
fn only_a_very_pale_symbol_is_outlined() {
    for colour in [RED, [240, 240, 160, 255], [160, 240, 240, 255], [190, 190, 190, 255]] {
        assert_eq!(face_of(encoded(ring(colour, CLEAR), Png)).unwrap().crop, RING, "{colour:?}");
    }
    for picture in [ring(WHITE, CLEAR), ring([250, 245, 230, 255], CLEAR), ring(WHITE, [0, 0, 0, 255])] {
        let face = face_of(encoded(picture, Png)).unwrap();
        assert!(face.crop.contains_rect(RING.inset(3.0)));
        let edge = pixel_at(&face, 0.018, 0.5);
        assert!(edge[0] < 100 && edge[3] == 255, "{edge:?}");
        assert!(pixel_at(&face, 0.12, 0.5)[0] >= 250);
    }
}

#[test]
fn resolution_is_that_of_the_source() {
    for (side, kept) in [(20, 256), (380, 380), (1000, 333)] {
        let whole = Treatment { crop: Crop::None, ..Treatment::default() };
        let face = treated(encoded(photo(3, side, side), Png), whole).unwrap();
        assert_eq!(raster(&face).pixels().width(), kept);
        assert!((face.dpi_at(25.4).unwrap() / f64::from(side) - 1.0).abs() < 0.02);
    }
    assert_eq!(face_of(svg(r#"<circle r="50"/>"#)).unwrap().dpi_at(10.0), None);
}

#[test]
fn resizing_does_not_darken_an_edge() {
    let small = resize(&ring([250, 200, 0, 255], CLEAR), 40, 35);
    assert!(small.pixels().any(|pixel| (60..200).contains(&pixel[3])));
    assert!(small.pixels().filter(|pixel| pixel[3] >= 60).all(|pixel| pixel[0] > 235));
}

#[test]
fn copies_look_alike_and_different_pictures_do_not() {
    let folder = Folder::new();
    for seed in 0..12 {
        folder.put(&format!("photo {seed}.jpg"), encoded(photo(seed, 450, 300), Jpeg));
    }
    folder.put("photo copy.png", encoded(resize(&photo(4, 450, 300), 240, 160), Png));
    folder.put("ring.png", encoded(ring(RED, CLEAR), Png));
    folder.put("ring again.jpg", encoded(ring([215, 40, 20, 255], WHITE), Jpeg));
    folder.put("ring blue.png", encoded(ring([30, 30, 200, 255], CLEAR), Png));
    folder.put("up.svg", svg(r#"<path d="M50 0 80 100H20z"/>"#));
    folder.put("up turned.svg", svg(r#"<path d="M50 100 80 0H20z"/>"#));
    let warnings = look_alikes(&folder.load().unwrap());
    let messages: Vec<&str> = warnings.iter().map(|warning| warning.message()).collect();
    let expected = [
        r#""photo 4" and "photo copy" look alike"#,
        r#""ring" and "ring again" look alike"#,
        r#""up" and "up turned" look alike"#,
    ];
    assert_eq!(messages, expected);
}

#[test]
fn a_copy_of_a_photo_looks_alike_wherever_its_crop_lands() {
    let folder = Folder::new();
    let original = photo(4, 600, 400);
    let cropped = |name: &str, pixels: &RgbaImage, left: f64, treatment: Treatment| {
        let side = 0.4 * f64::from(pixels.height());
        let part = kurbo::Rect::from_origin_size((left * f64::from(pixels.width()), 0.0), (side, side));
        let path = folder.put(name, encoded(pixels.clone(), Jpeg));
        let cut = Some(Cut::Frame { part, corners: 0.5 });
        let polish = Default::default();
        let face = FaceSpec::File { path, treatment, caption: None, polish, cut, findings: Vec::new() };
        SymbolSpec { id: 0, name: name.to_owned(), faces: vec![face] }
    };
    let are_alike = |other: &RgbaImage, treatment: Treatment| {
        let specs = [cropped("a.jpg", &original, 0.1, treatment), cropped("b.jpg", other, 0.4, treatment)];
        !look_alikes(&loader().symbols(&specs, DETAIL, &()).unwrap()).is_empty()
    };
    let half = resize(&original, 300, 200);
    for copy in [&half, &image::imageops::flip_horizontal(&half), &image::imageops::rotate90(&original)] {
        assert!(are_alike(copy, Treatment::default()));
    }
    assert!(!are_alike(&half, Treatment { zoom: Some(2.5), ..Treatment::default() }));
    let mut other_sitter = original.clone();
    image::imageops::replace(&mut other_sitter, &photo(5, 90, 90), 250, 20);
    assert!(!are_alike(&other_sitter, Treatment::default()));
}

#[test]
fn a_mirrored_drawing_looks_alike_on_cards_that_turn() {
    let folder = Folder::new();
    folder.put("left.svg", svg(r#"<path d="M10 0H30V70H70V100H10Z"/>"#));
    folder.put("right.svg", svg(r#"<path d="M90 0H70V70H30V100H90Z"/>"#));
    let symbols = folder.load().unwrap();
    let groups = |rotation| alike_groups(&symbols, rotation, &Default::default()).len();
    assert_eq!([groups(180.0), groups(0.0)], [1, 0]);
}

#[test]
fn a_flag_with_a_white_stripe_is_outlined_unless_it_is_a_back() {
    let stripes = [[0, 40, 150, 255], [255; 4], [230, 40, 50, 255]];
    let flag =
        encoded(RgbaImage::from_fn(600, 400, |x, _| stripes[x as usize / 200].into()), ImageFormat::Png);
    assert!(treated(&flag, Treatment::WHOLE).unwrap().crop.width() > 610.0);
    let folder = Folder::new();
    let back =
        FaceSpec::whole(folder.put("flag.png", flag), Treatment { is_backdrop: true, ..Treatment::WHOLE });
    assert_eq!(loader().face(&back, DETAIL).unwrap().crop.width(), 600.0);
}

#[test]
fn white_stripes_stay_and_the_gaps_between_scattered_things_do_not() {
    let picture = |is_ink: &dyn Fn(f64, f64) -> bool| {
        let pixel = |x, y| Rgba(if is_ink(f64::from(x) - 300.0, f64::from(y) - 200.0) { RED } else { WHITE });
        face_of(encoded(RgbaImage::from_fn(600, 400, pixel), Jpeg)).unwrap()
    };
    let zebra = picture(&|x, y| libm::hypot(x / 250.0, y / 150.0) < 1.0 && (x + 290.0) % 40.0 < 22.0);
    assert_eq!(zebra.silhouette.outline.parts().len(), 1);
    assert!((10..90).all(|x| pixel_at(&zebra, f64::from(x) / 100.0, 0.5)[3] == 255));
    assert_eq!(pixel_at(&zebra, 0.03, 0.03)[3], 0);
    let beads = picture(&|x, y| x.abs() < 240.0 && libm::hypot((x + 240.0) % 96.0 - 48.0, y) < 42.0);
    assert_eq!(beads.silhouette.outline.parts().len(), 5);
}

#[test]
fn a_dark_photo_is_not_taken_for_clip_art_on_black() {
    let mut leaves = photo(5, 600, 400);
    for (x, y, pixel) in leaves.enumerate_pixels_mut() {
        let is_lit = (40..560).contains(&x) && (40..360).contains(&y) && (x * x / 90 + y * 3) % 47 < 19;
        *pixel = if is_lit { *pixel } else { Rgba([3, 5, 2, 255]) };
    }
    assert!(matches!(face_of(encoded(leaves, Jpeg)).unwrap().spec.cut(), Some(Cut::Frame { .. })));
}

#[test]
fn a_pale_photo_gets_a_ring() {
    let mut snow = photo(6, 500, 400);
    let ring_of = |photo: &RgbaImage| {
        let face = treated(encoded(photo.clone(), Jpeg), Treatment { crop: Crop::Round, ..CENTRED }).unwrap();
        (face.crop.width() > 405.0, pixel_at(&face, 0.015, 0.5))
    };
    assert!(!ring_of(&snow).0);
    snow.pixels_mut().for_each(|pixel| pixel.0 = pixel.0.map(|level| 255 - (255 - level) / 6));
    let (is_ringed, rim) = ring_of(&snow);
    assert!(is_ringed && rim[0] < 100 && rim[3] == 255, "{rim:?}");
}
