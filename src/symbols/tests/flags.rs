use super::*;

const BANDS: [&str; 3] = ["#c8102e", "#fff", "#003da5"];

fn flag(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{body}</svg>"#)
}

fn banded(turn: usize) -> String {
    let band = |at: usize| {
        format!(r#"<rect y="{}" width="90" height="20" fill="{}"/>"#, 20 * at, BANDS[(at + turn) % 3])
    };
    flag(&String::from_iter((0..3).map(band)))
}

fn disc_on_white(colour: &str) -> String {
    flag(&format!(
        r#"<rect width="90" height="60" fill="white"/><circle cx="45" cy="30" r="18" fill="{colour}"/>"#
    ))
}

fn in_each_format(drawing: &str) -> [Vec<u8>; 3] {
    let tree = resvg::usvg::Tree::from_str(drawing, &Default::default()).unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(450, 300).unwrap();
    resvg::render(&tree, resvg::tiny_skia::Transform::from_scale(5.0, 5.0), &mut pixmap.as_mut());
    let pixels = RgbaImage::from_raw(450, 300, pixmap.take()).unwrap();
    [drawing.into(), encoded(pixels.clone(), ImageFormat::Png), encoded(pixels, ImageFormat::Jpeg)]
}

/// For each format: which pictures are kept whole and outlined, and the warnings.
fn outcomes(drawings: &[String], crop: Crop) -> impl Iterator<Item = (Vec<bool>, Vec<String>)> {
    (0..3).map(move |format| {
        let folder = Folder::new();
        for (number, drawing) in drawings.iter().enumerate() {
            folder.put(&format!("{number}.png"), &in_each_format(drawing)[format]);
        }
        let roster = folder.roster(&RosterOptions { crop, ..RosterOptions::default() }).unwrap();
        let symbols = loader().symbols(&roster.symbols, DETAIL, &()).unwrap();
        let is_whole =
            |face: &Face| face.spec.cut() == Some(&Cut::Flag) && face.silhouette.outline.area() > 0.99;
        let warnings = cut_warnings(&symbols).iter().map(|warning| warning.message().to_owned()).collect();
        (symbols.iter().map(|symbol| is_whole(&symbol.faces[0])).collect(), warnings)
    })
}

#[test]
fn among_flags_a_white_field_is_part_of_the_picture() {
    for crop in [Crop::Auto, Crop::None] {
        for outcome in outcomes(&[banded(0), banded(1), banded(2), disc_on_white("red")], crop) {
            assert_eq!(outcome, (vec![true; 4], Vec::new()), "{crop:?}");
        }
    }
}

#[test]
fn among_clip_art_it_is_a_backdrop() {
    for outcome in outcomes(&["red", "green", "blue"].map(disc_on_white), Crop::Auto) {
        assert_eq!(outcome, (vec![false; 3], Vec::new()));
    }
}

#[test]
fn where_the_folder_does_not_tell_what_was_removed_is_said() {
    for (whole, warnings) in outcomes(&[banded(0), disc_on_white("red")], Crop::Auto) {
        assert_eq!((whole, warnings.len()), (vec![true, false], 1));
        assert_mentions(&warnings[0], &["the white round", "1.png", "was removed"]);
    }
}

#[test]
fn a_field_that_a_saltire_divides_is_kept() {
    let saltire = flag(
        r#"<rect width="90" height="60" fill="white"/><path d="M0 0L90 60M90 0L0 60" stroke="red" stroke-width="8"/>"#,
    );
    for (whole, _) in outcomes(&[saltire], Crop::Auto) {
        assert_eq!(whole, [true]);
    }
}
