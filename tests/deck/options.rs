//! Seeded mixtures of options: each gives a deck that verifies, or a refusal with a hint.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::Desk;

/// One of each group may be taken, with the group's chance.
const GROUPS: [(f64, &[&str]); 15] = [
    (
        1.0,
        &[
            "--per-card 3",
            "--per-card 4",
            "--tau 3 --cards 6",
            "--shared 2 --per-card 4",
            "--tau 4 --cards 6",
            "--cards 3",
        ],
    ),
    (0.7, &["--symbols odd --fill", "--symbols words.txt --fill", "--faces mixed", "--faces split"]),
    (0.7, &["--shape square", "--shape hex", "--shape rect --corner-radius 9", "--shape circle"]),
    (0.6, &["--size 10", "--size 31mm", "--size 2in", "--size 12cm", "--size 40x130", "--size 1000"]),
    (0.4, &["--gap 0", "--gap 0.01", "--gap 7", "--gap 27"]),
    (0.4, &["--margin 0", "--margin 9", "--margin 28"]),
    (0.3, &["--rotation 0", "--rotation 1e-9", "--rotation 360", "--rotation NaN"]),
    (0.3, &["--size-variation 1", "--size-variation 4", "--min-size 12"]),
    (
        0.5,
        &[
            "--paper card",
            "--paper letter",
            "--paper 50x2000",
            "--paper 100x100 --page-margin 0",
            "--page-margin 100",
        ],
    ),
    (0.3, &["--bleed 0", "--bleed 20", "--background navy"]),
    (0.3, &["--cut-guide outside", "--cut-guide marks", "--cut-guide none"]),
    (
        0.4,
        &[
            "--back",
            "--back odd/dust.svg --duplex short",
            "--back --duplex fold --back-offset -3,2",
            "--back --title=",
        ],
    ),
    (0.4, &["--legend", "--rules", "--box", "--calibration"]),
    (0.3, &["--export svg", "--export mpc --upload-size 30", "--export tgc,cuts", "--export cuts"]),
    (0.5, &["--seed 0", "--seed 18446744073709551615"]),
];

fn odd_symbols(desk: &Desk) {
    let dust: String = (0..400)
        .map(|dot| format!(r#"<circle cx="{}" cy="{}" r=".4"/>"#, dot * 37 % 97 + 1, dot * 11 % 89 + 1))
        .collect();
    for (name, body) in [
        ("dust", dust.as_str()),
        ("hair", r#"<path d="M1 1L99 99" stroke="red" stroke-width=".3"/>"#),
        ("hoop", r#"<circle cx="50" cy="50" r="48" fill="none" stroke="blue"/>"#),
        ("speck", r#"<circle cx="90" cy="7" r=".3" fill="green"/>"#),
        ("spill", r#"<path d="M-50 40H300V60H-50Z" fill="orange"/>"#),
    ] {
        desk.write(
            &format!("odd/{name}.svg"),
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#),
        );
    }
    desk.write(
        "words.txt",
        "I\n.\nDonaudampfschifffahrtsgesellschaft\nthe quick brown fox jumps over the lazy dog\n6\n",
    );
}

/// Choices from each group that suit each other, and all of the decks above.
const SOUND: [(f64, &[&str]); 11] = [
    GROUPS[0],
    GROUPS[1],
    (0.7, &["--shape square", "--shape hex --size 95", "--shape rect --corner-radius 9", "--size 70x130"]),
    (0.4, &["--gap 0", "--gap 0.01", "--gap 5"]),
    (0.4, &["--margin 0", "--margin 7"]),
    (0.4, &["--rotation 0", "--rotation 1e-9", "--rotation 360", "--size-variation 1", "--size-variation 3"]),
    (0.5, &["--paper card", "--paper letter --cut-guide marks", "--paper 200x2000", "--paper a3 --box"]),
    GROUPS[9],
    (0.5, &["--back", "--back odd/dust.svg --duplex short", "--back --back-offset -3,2 --title="]),
    (0.4, &["--legend", "--rules", "--export svg"]),
    GROUPS[14],
];

fn mixtures(groups: &[(f64, &[&'static str])]) -> impl Iterator<Item = String> {
    let cases: u64 = std::env::var("MIXTURES").map_or(60, |count| count.parse().unwrap());
    (0..cases).map(move |case| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(case);
        let pick = |(chance, flags): &(f64, &[&'static str])| {
            rng.random_bool(*chance).then(|| *flags.choose(&mut rng).unwrap())
        };
        Vec::from_iter(["build --effort draft"].into_iter().chain(groups.iter().filter_map(pick))).join(" ")
    })
}

#[test]
fn every_sound_mixture_gives_a_verified_deck() {
    let desk = Desk::new();
    odd_symbols(&desk);
    for command in mixtures(&SOUND) {
        desk.succeeds(&command);
        assert!(desk.succeeds("verify deck").stdout.contains("least gap"), "{command}");
    }
}

#[test]
fn any_mixture_gives_a_verified_deck_or_a_refusal_that_says_what_to_change() {
    let desk = Desk::new();
    odd_symbols(&desk);
    for command in mixtures(&GROUPS) {
        let run = desk.run(&command);
        let is_clear =
            run.stderr.contains("hint: ") && run.stderr.contains("--") && !run.stderr.contains("NaN mm");
        match run.code {
            Some(0) => assert!(desk.succeeds("verify deck").stdout.contains("least gap"), "{command}"),
            code => assert!(code == Some(2) && is_clear, "{command}\n{}", run.stderr),
        }
    }
}
