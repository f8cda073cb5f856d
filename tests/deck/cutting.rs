//! What goes to a cutting machine.

use image::RgbaImage;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use resvg::{tiny_skia, usvg};
use serde_json::json;

use crate::{
    exports::{ALIKE, PRINT_PIXELS_PER_MM, open},
    pixels::{difference, draw, on_white},
    support::{Desk, files_within},
};

/// The names of an SVG's layers, each with the number of its paths. It may hold nothing else.
fn layers(svg: &str) -> Vec<(String, usize)> {
    let document = usvg::roxmltree::Document::parse(svg).unwrap();
    let mut elements = document.descendants().filter(|node| node.is_element());
    assert!(elements.all(|node| ["svg", "g", "path"].contains(&node.tag_name().name())));
    let groups = document.descendants().filter(|node| node.has_tag_name("g"));
    groups
        .map(|group| {
            (
                group.attribute("id").unwrap().to_owned(),
                group.children().filter(|node| node.is_element()).count(),
            )
        })
        .collect()
}

/// The share of a sheet's pixels that are solid outside its cuts, or clear inside them.
fn mismatch(sheet: &RgbaImage, svg: &str) -> f64 {
    let filled = svg
        .replacen(r#"fill="none""#, r#"fill="black""#, 1)
        .replace("stroke-width=\"0.2\"", "stroke-width=\"0\"");
    let tree = usvg::Tree::from_str(&filled, &Default::default()).unwrap();
    let mut cut = tiny_skia::Pixmap::new(sheet.width(), sheet.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(300.0 / 96.0, 300.0 / 96.0), &mut cut.as_mut());
    let differing =
        cut.pixels().iter().zip(sheet.pixels()).filter(|(cut, seen)| cut.alpha().abs_diff(seen[3]) > 200);
    differing.count() as f64 / cut.pixels().len() as f64
}

#[test]
fn the_cutter_template_fills_a_print_then_cut_area_with_the_pdfs_cards() {
    let desk = Desk::with_pictures(7);
    let summary = desk.build("--template cutter --symbols pictures --effort draft --box");
    assert_eq!(summary["warnings"], json!([]));
    let pages = draw(desk.read("deck/deck.pdf"), PRINT_PIXELS_PER_MM);
    assert_eq!(pages.len(), 3);
    for (page, name) in pages.iter().zip(["sheet-01", "sheet-02", "box"]) {
        let sheet = open(&desk, &format!("deck/sheets/{name}.png"));
        assert_eq!(sheet.dimensions(), (2025, 2775));
        assert!(difference(&on_white(&sheet), page) < ALIKE, "{name}");
        assert!(mismatch(&sheet, &desk.text(&format!("deck/cuts/{name}.svg"))) < 1e-5, "{name}");
    }
    let of = |name: &str| layers(&desk.text(&format!("deck/cuts/{name}.svg")));
    assert_eq!([of("sheet-01"), of("sheet-02")], [[("cut".to_owned(), 6)], [("cut".to_owned(), 1)]]);
    assert_eq!(of("box"), [("cut".to_owned(), 1), ("fold".to_owned(), 1)]);
    assert!(desk.text("deck/how-to-use.txt").contains("sheet-02: 76.2 × 76.2 mm (3.00 × 3.00 in)"));
}

#[test]
fn any_sheet_is_solid_just_where_its_cuts_say() {
    let desk = Desk::with_pictures(7);
    for case in 0..8 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(case);
        let shape = ["circle", "hex", "square", "square --corner-radius 5"][case as usize % 4];
        let guide = *["line", "outside", "marks"].choose(&mut rng).unwrap();
        // With the number of cuts in all, and of images for each sheet.
        let (extra, cuts, images) = [
            ("--background navy", 7, 1),
            ("--back --duplex fold --back-offset 1,-1", 14, 1),
            ("--back --sets 2", 14, 2),
        ][case as usize % 3];
        let flags = format!(
            "--symbols pictures --effort draft --paper a5 --export sheets,cuts --shape {shape} --size {} --cut-guide {guide} --bleed {} {extra}",
            rng.random_range(35..60),
            rng.random_range(0..3),
        );
        let sheets = desk.build(&flags)["sheets"].as_u64().unwrap() as usize;
        let names = files_within(&desk.path("deck/cuts"));
        assert_eq!(
            [names.len(), files_within(&desk.path("deck/sheets")).len()],
            [sheets, images * sheets],
            "{flags}"
        );
        let mut found = 0;
        for name in names {
            let svg = desk.text(&format!("deck/cuts/{name}"));
            let sheet = open(&desk, &format!("deck/sheets/{}", name.replace("svg", "png")));
            assert!(mismatch(&sheet, &svg) < 1e-5, "{flags}: {name}");
            found += layers(&svg)[0].1;
        }
        assert_eq!(found, cuts, "{flags}");
    }
}

#[test]
fn cards_that_touch_are_pointed_out_to_those_who_will_trace_them() {
    let desk = Desk::new();
    let warnings = |flags: &str| {
        desk.build(&format!("--per-card 3 --effort draft --size 50 --paper a5 {flags}"))["warnings"].take()
    };
    for shape in ["square", "hex"] {
        let touching = warnings(&format!("--shape {shape} --export sheets"));
        assert_eq!(touching[0]["suggestion"], json!({ "bleed": "1.5mm" }));
        assert_eq!(warnings(&format!("--shape {shape} --export sheets --bleed 1.5mm")), json!([]));
    }
    assert_eq!(warnings("--shape square --export cuts"), json!([]));
}
