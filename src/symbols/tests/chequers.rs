use kurbo::Rect;
use rand::RngExt;

use super::*;
use crate::common::seed;

const RED: [u8; 4] = [200, 40, 40, 255];
const CLEAR: [u8; 4] = [0; 4];

/// `subject` on squares of this side, which need not be whole, and of these two greys.
fn on_board(subject: &RgbaImage, square: f64, greys: [u8; 2]) -> RgbaImage {
    RgbaImage::from_fn(subject.width(), subject.height(), |x, y| {
        let grey = greys[((f64::from(x) / square) as usize + (f64::from(y) / square) as usize) % 2];
        if subject[(x, y)][3] > 0 { subject[(x, y)] } else { Rgba([grey, grey, grey, 255]) }
    })
}

fn is_chequered(face: &Face) -> bool {
    matches!(face.spec.cut(), Some(Cut::Chequered { .. }))
}

#[test]
fn a_painted_checkerboard_goes_whatever_its_squares_shades_and_noise() {
    for case in 0..30 {
        let mut rng = seed::stream(8, "boards", case);
        let light: u8 = if case % 3 == 0 { rng.random_range(90..255) } else { 255 };
        let greys = [light, light - rng.random_range(14..80)];
        let square = rng.random_range(3.0..32.0);
        let format = if case % 2 == 0 { ImageFormat::Jpeg } else { ImageFormat::Png };
        let face = face_of(encoded(on_board(&ring(RED, CLEAR), square, greys), format)).unwrap();
        let about = format!("case {case}: squares of {square}, {greys:?}, cut {:?}", face.crop);
        assert!(is_chequered(&face), "{about}");
        assert!(Rect::new(50.0, 30.0, 270.0, 250.0).contains_rect(face.crop), "{about}");
        assert_eq!([pixel_at(&face, 0.03, 0.03)[3], pixel_at(&face, 0.5, 0.5)[3]], [0, 0], "{about}");
        assert!(is_near(pixel_at(&face, 0.13, 0.5), RED, 12), "{about}");
    }
}

#[test]
fn a_subject_keeps_its_parts_that_have_the_shade_of_a_square() {
    for grey in [255, 230, 204] {
        let shade = [grey, grey, grey, 255];
        let mut subject = ring(RED, CLEAR);
        // No line parts it from the board.
        let inked = subject.enumerate_pixels_mut().filter(|(x, _, pixel)| *x > 160 && pixel[3] > 0);
        inked.for_each(|(.., pixel)| pixel.0 = shade);
        let face = face_of(encoded(on_board(&subject, 8.0, [255, 204]), ImageFormat::Png)).unwrap();
        assert!(is_chequered(&face) && is_near(pixel_at(&face, 0.85, 0.5), shade, 2), "{grey}");
    }
}

#[test]
fn a_chessboard_stays_with_its_men_or_without() {
    let men = RgbaImage::from_fn(400, 400, |x, y| {
        let is_man =
            !(100..300).contains(&y) && (x % 50).abs_diff(25).pow(2) + (y % 50).abs_diff(25).pow(2) < 17 * 17;
        Rgba(if is_man { RED } else { CLEAR })
    });
    for subject in [men, RgbaImage::new(400, 400)] {
        for greys in [[255, 0], [240, 190]] {
            let face = face_of(encoded(on_board(&subject, 50.0, greys), ImageFormat::Png)).unwrap();
            assert!(face.crop.width() >= 400.0 && face.crop.height() >= 400.0, "{greys:?}");
            assert!([0.42, 0.56].iter().all(|&x| pixel_at(&face, x, 0.45)[3] == 255), "{greys:?}");
        }
    }
}

#[test]
fn neither_stripes_nor_grain_are_a_checkerboard() {
    let mut rng = seed::stream(8, "grain", 0);
    let subject = ring(RED, CLEAR);
    let mut behind = |level: &mut dyn FnMut(u32, &mut seed::Rng) -> u8| {
        RgbaImage::from_fn(320, 280, |x, y| {
            let grey = level(x, &mut rng);
            if subject[(x, y)][3] > 0 { subject[(x, y)] } else { Rgba([grey, grey, grey, 255]) }
        })
    };
    let stripes = behind(&mut |x, _| if x / 9 % 2 == 0 { 255 } else { 200 });
    let grain = behind(&mut |_, rng| rng.random_range(170..255));
    for picture in [stripes, grain] {
        assert!(!is_chequered(&face_of(encoded(picture, ImageFormat::Png)).unwrap()));
    }
}

#[test]
fn a_board_goes_from_within_a_margin_and_from_behind_a_subject_of_its_own_shade() {
    let board = on_board(&ring(RED, CLEAR), 9.0, [255, 204]);
    for (margin, format) in [([255; 4], ImageFormat::Png), ([20, 20, 24, 255], ImageFormat::Jpeg)] {
        let mut framed = RgbaImage::from_pixel(400, 600, Rgba(margin));
        image::imageops::replace(&mut framed, &board, 40, 160);
        let face = face_of(encoded(framed, format)).unwrap();
        assert!(is_chequered(&face) && face.crop.size().max_side() < 215.0, "{margin:?}: {:?}", face.crop);
    }
    let cloud =
        face_of(encoded(on_board(&ring([255; 4], CLEAR), 9.0, [255, 204]), ImageFormat::Png)).unwrap();
    assert!(is_chequered(&cloud) && cloud.crop.size().max_side() < 240.0, "{:?}", cloud.crop);
}
