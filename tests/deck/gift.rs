//! Backs, the box, and cards in the user's own words.

use crate::{
    pixels::{difference, draw},
    support::Desk,
};

/// Green, which nothing else that is printed has.
fn with_photo() -> Desk {
    let desk = Desk::new();
    image::RgbImage::from_fn(1500, 1000, |x, y| image::Rgb([(x % 30) as u8, 200, (y % 30) as u8]))
        .save(desk.path("us.png"))
        .unwrap();
    desk
}

fn green_share(page: &image::RgbImage) -> f64 {
    page.pixels().filter(|pixel| pixel[0] < 40 && pixel[1] > 180 && pixel[2] < 40).count() as f64
        / page.pixels().len() as f64
}

#[test]
fn a_picture_back_carries_the_title_and_goes_on_the_box() {
    let desk = with_photo();
    let pages = |flags: &str| {
        desk.build(&format!("--per-card 3 --effort draft --back us.png --box {flags}"));
        draw(desk.read("deck/deck.pdf"), 3.0)
    };
    let (plain, titled) = (pages(""), pages("--title Us"));
    assert!(green_share(&titled[1]) < 0.95 * green_share(&plain[1]));
    assert_eq!(difference(&pages("--title Us --back-title=false")[1], &plain[1]), 0.0);
    assert!(green_share(plain.last().unwrap()) > 0.08);
    assert!(difference(pages("--box-symbols Apple,bee").last().unwrap(), plain.last().unwrap()) > 0.001);
    desk.refuses("build --box --box-symbols aple", &["\"aple\"", "did you mean apple?"]);
}

#[test]
fn an_emoji_in_a_title_is_in_colour_and_credited() {
    let desk = Desk::new();
    desk.build("--per-card 3 --effort draft --back light --back-colour black --title 🍓 --paper card");
    let back = &draw(desk.read("deck/deck.pdf"), 3.0)[1];
    assert!(back.pixels().filter(|pixel| pixel[0] > 150 && pixel[1] < 60).count() > 100);
    assert!(desk.text("deck/credits.txt").contains("Twemoji"));
}

#[test]
fn own_rules_run_on_to_as_many_cards_as_they_need() {
    let desk = Desk::new();
    let extras = |rules: &str, flags: &str| {
        desk.write("rules.txt", rules);
        desk.build(&format!("--per-card 3 --effort draft --rules-text rules.txt {flags}"))["extra_cards"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(extras("Найди пару!", "--rules"), 1);
    assert_eq!(extras("# One\r\nFind it.\r\n\r\n# שתיים\r\nמצאו אותו.", "--dedication Tom"), 3);
    assert!((4..10).contains(&extras(&"Turn up two cards and name the match. ".repeat(50), "")));
    desk.write("rules.txt", "a".repeat(4001));
    desk.refuses("build --per-card 3 --rules-text rules.txt", &["rules.txt", "4000"]);
    desk.refuses(&format!("build --dedication {}", "a".repeat(301)), &["--dedication", "300"]);
}

#[test]
fn an_option_that_nothing_shows_earns_a_note() {
    let desk = Desk::new();
    let notes =
        |flags: &str| desk.build(&format!("--per-card 3 --effort draft {flags}"))["notes"].to_string();
    assert!(notes("--title Us").contains("Nothing shows --title: add --back or --box."));
    assert!(notes("--maths --thickness 0.4").matches("Nothing shows").count() == 2);
    assert!(!notes("--title Us --box --thickness 0.4").contains("Nothing shows"));
}
