//! Cards that say how to play, worded for the deck's own rule.

use kurbo::Rect;

use super::{
    Side,
    lettering::{INK, Lettering},
    side::{fitted_face, inner_box},
};
use crate::{
    common::{colour::Colour, messages::*},
    design::{Design, Rule},
    layout::Shape,
    symbols::{Faces, Fonts, Symbol, Weight},
};

const HEADING: Colour = Colour::hex(0x4a3fb5);
/// In millimetres: about 5 pt.
const SMALLEST_TYPE: f64 = 1.8;

pub fn rule_cards(
    design: &Design,
    faces: Faces,
    symbols: &[Symbol],
    shape: Shape,
    margin: f64,
    fonts: &Fonts,
) -> Result<Vec<Side>> {
    let frame = inner_box(shape, margin.max(3.0), 0.95);
    let band = |from: f64, to: f64| Rect {
        y0: frame.y0 + from * frame.height(),
        y1: frame.y0 + to * frame.height(),
        ..frame
    };
    let mut mascots = symbols.iter().step_by((symbols.len() / 5).max(1)).cycle();
    // A round card has room for its picture above the box of text.
    let (picture, heading, body) = match shape {
        Shape::Circle { .. } => (band(-0.15, 0.05), band(0.06, 0.2), band(0.21, 1.0)),
        _ => (band(0.01, 0.16), band(0.17, 0.29), band(0.3, 1.0)),
    };
    let card = |(title, text): (&str, String)| {
        let body = Lettering::fitted(fonts, &text, Weight::Regular, body, 0.065 * frame.size().min_side())?;
        if body.em < SMALLEST_TYPE {
            let needed = shape.scaled(1.08 * SMALLEST_TYPE / body.em).size_text(f64::ceil);
            bail!("the rules would be too small to read on cards of this size";
                "use ", Key::Size.to(needed), " or more, or leave out ", Key::Rules);
        }
        let heading = Lettering::fitted(fonts, title, Weight::Bold, heading, heading.height())?;
        let mascot = mascots.next().map(|symbol| fitted_face(&symbol.name, &symbol.faces[0], picture));
        Ok(Side::plain(mascot.into_iter().chain([heading.in_colour(HEADING), body.in_colour(INK)]).collect()))
    };
    texts(design.rule(), design.cards().len(), faces).into_iter().map(card).collect()
}

/// The rule in a sentence, with its numbers in words.
pub fn promise(rule: Rule) -> String {
    format!("Any {} have exactly {} in common.", counted(rule.tau, "card"), counted(rule.shared, "symbol"))
}

fn counted(number: usize, noun: &str) -> String {
    let word = ["one", "two", "three", "four", "five", "six"].get(number.wrapping_sub(1));
    let number_word = word.map_or_else(|| number.to_string(), |word| (*word).to_owned());
    format!("{number_word} {noun}{}", if number == 1 { "" } else { "s" })
}

fn texts(rule: Rule, cards: usize, faces: Faces) -> Vec<(&'static str, String)> {
    let (all, others) = (counted(rule.tau, "card"), counted(rule.tau - 1, "card"));
    let the_match = match rule.shared {
        1 => "the symbol".to_owned(),
        2 => "both symbols".to_owned(),
        shared => format!("all {}", counted(shared, "symbol")),
    };
    let (yours, onto_yours, middle, onto_middle) = match rule.tau {
        2 => ("your top card", "on top of yours", "the middle card", "on top of it"),
        _ => ("all your top cards", "on one of yours", "all the middle cards", "on one of them"),
    };
    let looks = match faces {
        Faces::Mixed | Faces::Split => {
            "A symbol has two looks, such as a picture and its word, and they match each other."
        }
        Faces::Picture | Faces::Text => "A symbol may be large on one card and small on the next.",
    };
    let quick_eyes = match faces {
        Faces::Split => format!(
            "Sort the cards into their two kinds. Turn up {all}, using both piles. The first to call {the_match} that they share keeps them. When a pile runs out, most cards wins."
        ),
        _ => format!(
            "Turn up {all} for all to see. The first to call {the_match} that they share keeps one card. Turn up another in its place. Most cards wins. Alone or as a team, race the clock!"
        ),
    };
    let mut texts = vec![
        (
            "How to play",
            format!(
                "{} {looks} Everyone looks at once. Be the first to call out {the_match}! Shuffle, and pick a game.",
                promise(rule)
            ),
        ),
        ("Quick eyes", quick_eyes),
        (
            "Collector",
            format!(
                "Deal {others} to each player, face up. Stack the rest face up. Call {the_match} that the stack shares with {yours}, then take its card and lay it {onto_yours}. When the stack is gone, most cards wins."
            ),
        ),
        (
            "Empty hands",
            format!(
                "Lay {others} face up in the middle. Share out the rest, and hold your pile face up. Call {the_match} that your top card shares with {middle}, and lay your card {onto_middle}. First to run out wins."
            ),
        ),
    ];
    // Two collectors need their own cards, and a stack worth racing for.
    texts.retain(|&(title, _)| title != "Collector" || cards >= 2 * (rule.tau - 1) + 4);
    texts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_follow_the_decks_rule() {
        let words = |tau, shared| {
            texts(Rule { tau, shared }, 22, Faces::Picture).into_iter().map(|card| card.1).collect::<String>()
        };
        for phrase in [
            "Any three cards have exactly one symbol",
            "Turn up three cards",
            "Deal two cards",
            "Lay two cards",
        ] {
            assert!(words(3, 1).contains(phrase), "{phrase}");
        }
        assert!(words(2, 2).contains("Deal one card to") && words(2, 2).contains("exactly two symbols"));
        assert!(!words(2, 2).contains("the symbol"));
        assert!(
            texts(Rule { tau: 5, shared: 1 }, 9, Faces::Picture).iter().all(|card| card.0 != "Collector")
        );
    }
}
