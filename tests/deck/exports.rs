//! Every export, held against the PDF of the same build.

use image::{RgbImage, RgbaImage, imageops};
use resvg::{tiny_skia, usvg};

use crate::{
    pixels::{difference, draw, on_white},
    snapshot::snapshot,
    support::{Desk, files_within},
};

pub const PRINT_PIXELS_PER_MM: f32 = 300.0 / 25.4;
/// Renderers disagree along edges; a symbol out of place differs in over 2% of a card.
pub const ALIKE: f64 = 0.006;

pub fn open(desk: &Desk, name: &str) -> RgbaImage {
    image::open(desk.path(name)).unwrap().into_rgba8()
}

fn shrunk(image: &RgbImage, side: u32) -> RgbImage {
    imageops::resize(image, side, side, imageops::Triangle)
}

#[test]
fn card_images_and_the_simulators_sheet_show_the_pdfs_cards() {
    let desk = Desk::with_pictures(7);
    desk.build("--symbols pictures --paper card --bleed 0 --size 60mm --export png,tts --tts-url https://example.org/deck");
    let pages = draw(desk.read("deck/deck.pdf"), PRINT_PIXELS_PER_MM);
    assert!(difference(&pages[0], &pages[1]) > 10.0 * ALIKE);

    let saved = &desk.json("deck/tts/saved-object.json")["ObjectStates"][0];
    let described = &saved["CustomDeck"]["1"];
    let hash = desk.json("deck/deck.json")["files"]["tts/sheet-1.png"].as_str().unwrap().to_owned();
    assert_eq!(described["FaceURL"], format!("https://example.org/deck/sheet-1.png?v={hash:.8}"));
    assert_eq!(described["Type"], 4);
    let sheet = image::open(desk.path("deck/tts/sheet-1.png")).unwrap();
    let (sheet, columns) = (sheet.as_rgb8().unwrap(), described["NumWidth"].as_u64().unwrap() as u32);
    assert!(sheet.width().max(sheet.height()) <= 4096);
    let cell = sheet.width() / columns;

    for (index, page) in (0..).zip(&pages) {
        let card = open(&desk, &format!("deck/png/card-0{}.png", index + 1));
        assert_eq!((card.get_pixel(5, 5)[3], card.get_pixel(354, 5)[3]), (0, 255));
        assert!(difference(&on_white(&card), page) < ALIKE, "card {index}");
        assert_eq!(saved["DeckIDs"][index as usize], 100 + index);
        let slot =
            imageops::crop_imm(sheet, index % columns * cell, index / columns * cell, cell, cell).to_image();
        assert!(difference(&shrunk(&slot, 200), &shrunk(page, 200)) < ALIKE, "slot {index}");
    }
    let reader =
        png::Decoder::new(std::io::Cursor::new(desk.read("deck/png/card-01.png"))).read_info().unwrap();
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11811);
}

#[test]
fn uploads_have_the_services_sizes_and_colour_to_their_corners() {
    let desk = Desk::with_pictures(7);
    desk.build("--symbols pictures --paper card --size 3.5in --margin 1/8in --bleed 1/8in --background ivory --export tgc,mpc");
    let pages = draw(desk.read("deck/deck.pdf"), PRINT_PIXELS_PER_MM);
    let (tgc, mpc) = (open(&desk, "deck/tgc/card-03.png"), open(&desk, "deck/mpc/card-03.png"));
    assert_eq!([tgc.dimensions(), mpc.dimensions()], [(1125, 1125), (1122, 1122)]);
    assert_eq!(tgc.get_pixel(1124, 1124).0, [255, 255, 240, 255]);
    assert!(difference(&on_white(&tgc), &pages[2]) < ALIKE);
    assert!(
        difference(&on_white(&mpc), &imageops::crop_imm(&pages[2], 1, 1, 1122, 1122).to_image())
            < 2.0 * ALIKE
    );
    assert_ne!(open(&desk, "deck/mpc/back.png").get_pixel(0, 0).0, [255; 4]);

    // Any other round card is scaled to the service's, inside its safe zone.
    desk.build("--symbols pictures --size 70mm --margin 1mm --export tgc");
    let tgc = open(&desk, "deck/tgc/card-01.png");
    let inked = tgc.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [255; 4]);
    let reach =
        inked.map(|(x, y, _)| libm::hypot(f64::from(x) - 562.0, f64::from(y) - 562.0)).fold(0.0, f64::max);
    assert!(tgc.width() == 1125 && (475.0..489.0).contains(&reach), "{reach}");
}

fn assert_svgs_draw_as_the_pdf(desk: &Desk) {
    let pages = draw(desk.read("deck/deck.pdf"), 3.0);
    for (page, name) in pages.iter().zip(["deck/svg/sheet-01.svg", "deck/svg/sheet-02.svg"]) {
        let tree = usvg::Tree::from_str(&desk.text(name), &Default::default()).unwrap();
        let mut pixmap = tiny_skia::Pixmap::new(page.width(), page.height()).unwrap();
        pixmap.fill(tiny_skia::Color::WHITE);
        let scale = 3.0 * 25.4 / 96.0;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        let drawn = RgbaImage::from_raw(page.width(), page.height(), pixmap.take()).unwrap();
        assert!(difference(&on_white(&drawn), page) < ALIKE, "{name}");
    }
}

#[test]
fn an_svg_holds_photos_as_jpeg_and_a_picture_back_once() {
    let desk = Desk::new();
    (0..7).for_each(|seed| desk.write(&format!("photos/{seed}.jpg"), snapshot(seed, (400, 400), &[])));
    desk.build(
        "--symbols photos --crop round --background navy --back photos/0.jpg --effort draft --export svg",
    );
    assert_svgs_draw_as_the_pdf(&desk);
    let count =
        |sheet: u32, part: &str| desk.text(&format!("deck/svg/sheet-0{sheet}.svg")).matches(part).count();
    assert_eq!([count(1, "image/jpeg"), count(1, "<use ")], [18, 0]);
    assert_eq!([count(2, "<image "), count(2, "<use ")], [1, 6]);
}

#[test]
fn sheets_with_as_many_cards_share_a_back_and_no_others() {
    let desk = Desk::new();
    desk.build("--per-card 3 --effort draft --size 45mm --paper 120x120 --sets 2 --back --export sheets");
    let [first, second, third, fourth] =
        [1, 2, 3, 4].map(|sheet| desk.read(&format!("deck/sheets/sheet-0{sheet}-back.png")));
    assert!(first == third && second == fourth && first != second);
}

#[test]
fn the_instructions_say_which_svg_goes_with_a_file_of_cuts() {
    let desk = Desk::new();
    desk.build("--per-card 3 --effort draft --back --export svg,cuts");
    let said = desk.text("deck/how-to-use.txt");
    assert!(said.contains("sheet-02 here lies over sheet-03 there"), "{said}");
    let cuts = |name: &str| {
        let text = desk.text(name);
        Vec::from_iter(text.lines().skip_while(|line| !line.contains(r#"id="cut""#)).skip(1)).concat()
    };
    assert_eq!(cuts("deck/cuts/sheet-02.svg"), cuts("deck/svg/sheet-03.svg"));
    desk.build("--per-card 3 --effort draft --export svg,cuts");
    assert!(!desk.text("deck/how-to-use.txt").contains("back"));
}

#[test]
fn svg_sheets_draw_as_the_pdf_does_with_named_symbols_and_a_layer_of_cuts() {
    let desk = Desk::with_pictures(7);
    desk.write("names.csv", "file,name\ns0.svg,<b>&\"\ns1.png,=1+1\n");
    desk.build("--symbols pictures --names names.csv --export svg --back");
    assert_svgs_draw_as_the_pdf(&desk);

    let text = desk.text("deck/svg/sheet-01.svg");
    let document = usvg::roxmltree::Document::parse(&text).unwrap();
    assert_eq!(document.root_element().attribute("width"), Some("210mm"));
    let titles: Vec<&str> = document
        .descendants()
        .filter(|node| node.has_tag_name("title"))
        .filter_map(|node| node.text())
        .collect();
    assert!(titles.len() == 18 && titles.contains(&"<b>&\"") && titles.contains(&"=1+1"), "{titles:?}");
    let cuts = document.descendants().find(|node| node.attribute("id") == Some("cut")).unwrap();
    assert_eq!(cuts.children().filter(|node| node.is_element()).count(), 6);
}

#[test]
fn the_simulator_gets_a_new_address_for_a_changed_image_and_for_no_other() {
    let desk = Desk::with_pictures(7);
    for (place, files) in [("--tts-url https://example.org/deck", 3), ("", 5)] {
        let addresses = |flags: &str| {
            desk.build(&format!(
                "--symbols pictures --size 30mm --effort draft --export tts {place} {flags}"
            ));
            assert_eq!(files_within(&desk.path("deck/tts")).len(), files);
            let saved = desk.json("deck/tts/saved-object.json");
            [("FaceURL", "sheet-1.png"), ("BackURL", "back.png")].map(|(key, name)| {
                let address = saved["ObjectStates"][0]["CustomDeck"]["1"][key].as_str().unwrap().to_owned();
                // A web server drops a query, and a disk does not.
                let mut found = address.rsplit('/').next().unwrap();
                if address.starts_with("https:") {
                    found = found.split('?').next().unwrap();
                }
                assert!(desk.read(&format!("deck/tts/{found}")) == desk.read(&format!("deck/tts/{name}")));
                address
            })
        };
        let ([face, back], [shuffled, same]) = (addresses(""), addresses("--seed 2"));
        assert!(face != shuffled && back == same);
        let [same, titled] = addresses("--title Ours");
        assert!(face == same && back != titled);
    }
}

#[test]
fn each_export_says_how_it_is_used() {
    let desk = Desk::with_pictures(7);
    let flags = "--symbols pictures --size 30mm --paper a5 --effort draft";
    let summary = desk.build(&format!("{flags} --export png,svg,sheets,cuts,tts,tgc,mpc"));
    let text = desk.text("deck/how-to-use.txt");
    let files = summary["files"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let mut folders = Vec::from_iter(files.filter_map(|name| Some(name.split_once('/')?.0)));
    folders.dedup();
    assert_eq!([folders.len(), text.split("\n\n").count()], [7, 7]);
    for (folder, section) in folders.iter().zip(text.split("\n\n")) {
        assert!(
            section.starts_with(&format!("Folder \"{folder}\"")) && section.lines().count() > 2,
            "{section}"
        );
    }
    desk.build(flags);
    assert!(!desk.path("deck/how-to-use.txt").exists());
}

#[test]
fn emoji_are_credited() {
    let desk = Desk::new();
    desk.write("list.txt", "🦊\n🐳\n🌵\n🚀\n🍕\n🎸\n🌈\n");
    desk.build("--symbols list.txt --paper card");
    assert!(desk.text("deck/credits.txt").contains("CC BY 4.0"));
    for (first, is_credited) in [("I ❤️ you", true), ("love", false)] {
        desk.write("list.txt", format!("{first}\ntwo\nthree\nfour\nfive\nsix\nseven\n"));
        desk.build("--symbols list.txt --paper card --effort draft");
        assert_eq!(desk.path("deck/credits.txt").exists(), is_credited);
    }
}
