//! Bad input: one message with the cause and what would work, and exit status 2.

use crate::support::Desk;

/// The flags that a hint offers, up to the words that follow them.
fn offered(message: &str, until: &str) -> String {
    let hint = message.split("hint: ").nth(1).unwrap();
    hint[hint.find("--size").unwrap()..hint.find(until).unwrap()].to_owned()
}

#[test]
fn each_mistake_is_named_and_nothing_is_written() {
    let desk = Desk::with_pictures(8);
    std::fs::create_dir(desk.path("empty")).unwrap();
    desk.write("broken.csv", "1,2,3\n1,2,4\n3,4,5\n");
    for (flags, phrases) in [
        ("--symbols nowhere", &["nowhere", "does not exist"][..]),
        ("--symbols empty", &["empty"]),
        ("--symbols pictures --per-card 8 --fill=false", &["57", "7 cards of 3"]),
        ("--symbols pictures --tau 3 --fill=false", &["--fill"]),
        ("--per-card 13", &["12", "14"]),
        ("--size 250mm", &["250mm", "--size 197mm"]),
        ("--size 150mm --back --duplex fold", &["half of", "--size 139mm"]),
        ("--size 85pints", &["unknown unit"]),
        ("--gap -1mm", &["--gap", "0mm"]),
        ("--shape circle --size 63x88", &["--shape rect"]),
        ("--corner-radius 4", &["--shape square"]),
        ("--duplex short", &["add --back"]),
        ("--paper card --calibration", &["--calibration", "--paper a4"]),
        ("--paper card --cut-guide line", &["--paper a4", "--export cuts"]),
        ("--per-card 3 --paper card --size 1000mm --box", &["when flat", "leave out --box"]),
        ("--per-card 3 --paper 2000x2000 --export sheets", &["too large to draw", "smaller cards or paper"]),
        ("--paper a44", &["did you mean a4"]),
        ("--per-card 3 --size 190mm --box", &["box", "--paper a3"]),
        ("--per-card 3 --size 30mm --rules", &["rules", "--size"]),
        ("--per-card 3 --back missing.png", &["missing.png"]),
        ("--design broken.csv", &["broken.csv"]),
        ("--design broken.csv --cards 3", &["--design and --cards"]),
        ("--from nowhere", &["nowhere"]),
    ] {
        desk.refuses(&format!("build {flags}"), phrases);
        assert!(!desk.path("deck").exists(), "{flags}");
    }
}

#[test]
fn the_size_that_a_refusal_or_warning_offers_does_work() {
    let desk = Desk::new();
    let crowded = "--tau 3 --cards 10 --effort draft";
    for size in ["15mm", "32mm"] {
        let refusal = desk.refuses(&format!("build {crowded} --size {size}"), &["under 3 mm"]);
        assert_eq!(
            desk.build(&format!("{crowded} {}", offered(&refusal, " would")))["warnings"],
            serde_json::json!([])
        );
    }
    let warning = desk.succeeds(&format!("build {crowded} --size 50mm")).stderr;
    assert!(warning.contains("under 7 mm"), "{warning}");
    assert_eq!(desk.succeeds(&format!("build {crowded} {}", offered(&warning, " would"))).stderr, "");

    let refusal = desk.refuses(&format!("build {crowded} --min-size 20mm"), &["--min-size"]);
    let summary = desk.build(&format!("{crowded} --min-size 20mm {}", offered(&refusal, " would")));
    assert!(summary["smallest_symbol_mm"].as_f64().unwrap() >= 20.0);
}

#[test]
fn a_box_that_cannot_fit_is_refused_before_a_picture_is_read_with_paper_that_works() {
    let desk = Desk::with_pictures(13);
    let whole = desk.read("pictures/s1.png");
    desk.write("pictures/s1.png", &whole[..100]);
    let flags = "--symbols pictures --template family --effort draft --size 270mm --thickness 1mm";
    let refusal = desk.refuses(&format!("build {flags} --paper a3"), &["half of the box"]);
    desk.write("pictures/s1.png", whole);
    let paper = refusal.split("--paper ").nth(1).unwrap().split(',').next().unwrap();
    desk.build(&format!("{flags} --paper {paper}"));
}

#[test]
fn the_size_that_is_offered_leaves_room_for_the_box() {
    let desk = Desk::new();
    let crowded = "--per-card 5 --effort draft --min-size 27mm --box --thickness 3.5mm";
    let refusal = desk.refuses(&format!("build {crowded}"), &["--min-size"]);
    assert!(offered(&refusal, " would").contains("--paper"), "{refusal}");
    desk.build(&format!("{crowded} {}", offered(&refusal, " would")));
}

#[test]
fn what_was_chosen_is_said() {
    let desk = Desk::with_pictures(9);
    let said = desk.succeeds("build --symbols pictures --shared 2 --effort draft").stdout;
    assert!(
        said.contains("Left out: s7 and s8.") && said.contains("11 cards of 5, needs 11 symbols: 2 more"),
        "{said}"
    );
    let said = desk.succeeds("build --symbols pictures --fill --effort draft").stdout;
    assert!(
        said.contains("Added 4 built-in symbols")
            && said.contains("13 cards of 4")
            && !said.contains("Left out"),
        "{said}"
    );
}

#[test]
fn hundreds_of_things_are_counted_and_only_json_names_them_all() {
    let desk = Desk::new();
    desk.write("words.txt", (0..1000).map(|n| format!("word {n}\n")).collect::<String>());
    let said = desk.succeeds("build --symbols words.txt --per-card 3 --effort draft").stdout;
    assert!(said.contains("word 13 and 986 more.") && said.lines().all(|line| line.len() < 250), "{said}");
    assert_eq!(desk.build("--from deck")["left_out"].as_array().unwrap().len(), 993);

    for index in 0..13 {
        let (side, [r, g, b]) = (60 - 2 * index as u32, crate::support::colour(index));
        let is_inked = |x: u32, y: u32| x + y > side / 2 && x < side - 1;
        let icon =
            image::RgbaImage::from_fn(side, side, |x, y| [r, g, b, 255 * u8::from(is_inked(x, y))].into());
        std::fs::create_dir_all(desk.path("icons")).unwrap();
        icon.save(desk.path(&format!("icons/{index}.png"))).unwrap();
    }
    let run = desk.succeeds("build --symbols icons --effort draft --json");
    let dpi =
        run.stderr.split('(').skip(1).map(|rest| rest.split(' ').next().unwrap().parse::<u32>().unwrap());
    assert!(run.stderr.starts_with("warning: 13 pictures will look blurry: icons"), "{}", run.stderr);
    assert!(run.stderr.lines().count() == 2 && dpi.clone().count() == 3 && dpi.is_sorted(), "{}", run.stderr);
    assert_eq!(run.stdout.matches("will look blurry").count(), 13);
}

#[test]
fn a_picture_that_would_print_under_150_dpi_is_named() {
    let desk = Desk::with_pictures(6);
    let dot = |x: u32, y: u32| {
        image::Rgba([200, 0, 90, 255 * u8::from(x.abs_diff(32).pow(2) + y.abs_diff(32).pow(2) < 900)])
    };
    image::RgbaImage::from_fn(64, 64, dot).save(desk.path("pictures/icon.png")).unwrap();
    let warnings = desk.succeeds("build --symbols pictures --effort draft").stderr;
    assert!(
        warnings.contains("icon.png will look blurry") && warnings.matches("blurry").count() == 1,
        "{warnings}"
    );
    let warnings = desk.succeeds("build --per-card 3 --effort draft --back pictures/icon.png").stderr;
    assert!(warnings.contains("icon.png will look blurry"), "{warnings}");
}
