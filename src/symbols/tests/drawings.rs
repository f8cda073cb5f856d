use rand::RngExt;

use super::*;
use crate::common::seed;

/// A pencil circle of radius 150 round a crayon disc, on paper in uneven light, with a shadow and a table.
fn snapshot(case: u64, disc: f64, is_ruled: bool) -> Vec<u8> {
    let mut rng = seed::stream(2, "paper", case);
    let (slope, shadow, warmth) =
        (rng.random_range(-0.15..0.15), rng.random_range(0.7..1.0), rng.random_range(0.85..1.0));
    let middle = kurbo::Point::new(rng.random_range(330.0..470.0), rng.random_range(260.0..340.0));
    let photo = RgbaImage::from_fn(800, 600, |x, y| {
        let (across, down) = (f64::from(x), f64::from(y));
        let surface = match middle.distance((across, down).into()) {
            _ if x < 40 || y > 570 => [0.5, 0.3, 0.15],
            149.0..151.0 => [0.55; 3],
            radius if radius < disc => [0.9, 0.2, 0.2],
            _ if is_ruled && y % 30 < 2 => [0.7, 0.8, 0.95],
            _ => [1.0; 3],
        };
        let shade = 1.0 - (1.0 - shadow) * ((across + down - 750.0) / 60.0).clamp(0.0, 1.0);
        let light = 200.0 * shade * (1.0 + slope * (across / 400.0 - 1.0) + 0.04 * down / 600.0)
            + rng.random_range(-3.0..3.0);
        Rgba(
            [surface[0] * light, surface[1] * light, surface[2] * light * warmth, 255.0]
                .map(|level| level as u8),
        )
    });
    encoded(photo, ImageFormat::Jpeg)
}

#[test]
fn a_drawing_is_lifted_off_its_paper_whatever_the_light() {
    for case in 0..8 {
        let face = face_of(snapshot(case, 22.0, false)).unwrap();
        assert_eq!(face.spec.cut(), Some(&Cut::DRAWING), "case {case}");
        assert!(
            (face.silhouette.unit / (150.0 * std::f64::consts::PI.sqrt()) - 1.0).abs() < 0.08,
            "case {case}"
        );
        assert_eq!(pixel_at(&face, 0.05, 0.05)[3], 0);
        assert!(is_near(pixel_at(&face, 0.75, 0.5), [255; 4], 6), "case {case}: the paper is not white");
        let [red, green, ..] = pixel_at(&face, 0.5, 0.5);
        assert!(red > 170 && green < 70, "case {case}: the crayon is {red} {green}");
        let is_dark =
            |step: &u32| matches!(pixel_at(&face, f64::from(*step) / 1000.0, 0.5), [..128, _, _, 255]);
        assert!((0..200).filter(is_dark).count() >= 12, "case {case}: the pencil line would not print");
    }
}

#[test]
fn on_ruled_paper_the_picture_is_kept_and_the_cause_is_named() {
    let face =
        treated(snapshot(0, 22.0, true), Treatment { crop: Crop::Drawing, ..Treatment::default() }).unwrap();
    assert!(face.crop.contains_rect(kurbo::Rect::new(0.0, 0.0, 800.0, 600.0)));
    let warnings = cut_warnings(&[Symbol { id: 0, name: "sun".to_owned(), faces: vec![face] }]);
    assert_mentions(warnings[0].message(), &["kept whole", "ruled"]);
}

#[test]
fn a_mostly_solid_drawing_is_suggested_alone_and_lifted_among_others() {
    let folder = Folder::new();
    folder.put("ball.jpg", snapshot(0, 100.0, false));
    let warnings = cut_warnings(&folder.load().unwrap());
    assert_mentions(warnings[0].message(), &["ball.jpg", "may be a drawing"]);
    (1..3).for_each(|case| drop(folder.put(&format!("ring {case}.jpg"), snapshot(case, 22.0, false))));
    let symbols = folder.load().unwrap();
    assert!(symbols[0].faces[0].spec.cut() == Some(&Cut::DRAWING) && cut_warnings(&symbols).is_empty());
}

#[test]
fn a_solid_thing_is_not_lifted_for_two_drawings_among_photos() {
    let folder = Folder::new();
    folder.put("ball.jpg", snapshot(0, 100.0, false));
    (1..3).for_each(|case| drop(folder.put(&format!("ring {case}.jpg"), snapshot(case, 22.0, false))));
    for case in 0..8 {
        folder.put(&format!("view {case}.jpg"), encoded(photo(case, 300, 200), ImageFormat::Jpeg));
    }
    let symbols = folder.load().unwrap();
    let are_lifted =
        symbols[..3].iter().map(|symbol| symbol.faces[0].spec.cut().is_some_and(Cut::is_drawing));
    assert_eq!(Vec::from_iter(are_lifted), [false, true, true]);
}

#[test]
fn the_hard_shadow_of_a_phone_leaves_nothing_behind() {
    for case in 0..6 {
        let mut rng = seed::stream(2, "shadow", case);
        let (depth, slant) = (rng.random_range(0.45..0.7), rng.random_range(-0.5..0.5));
        let photo = RgbaImage::from_fn(800, 600, |x, y| {
            let (across, down) = (f64::from(x), f64::from(y));
            let is_crayon = (250..450).contains(&x) && (150..350).contains(&y);
            let surface = if is_crayon { [0.97, 0.8, 0.2] } else { [1.0, 0.98, 0.93] };
            // Its corner falls on the drawing.
            let inside =
                (across - 380.0 - slant * (down - 270.0)).min(down - 270.0 + slant * (across - 380.0));
            let light =
                205.0 * (1.0 - (1.0 - depth) * (inside / 6.0).clamp(0.0, 1.0)) + rng.random_range(-2.0..2.0);
            Rgba([surface[0] * light, surface[1] * light, surface[2] * light, 255.0].map(|level| level as u8))
        });
        let treatment = Treatment { crop: Crop::Drawing, ..Treatment::default() };
        let face = treated(encoded(photo, ImageFormat::Jpeg), treatment).unwrap();
        assert!(face.crop.size().max_side() < 240.0, "case {case}: {:?}", face.crop);
        assert!(is_near(pixel_at(&face, 0.85, 0.85), pixel_at(&face, 0.25, 0.25), 25), "case {case}");
    }
}
