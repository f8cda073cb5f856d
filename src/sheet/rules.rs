//! Cards that say how to play, worded for the deck's own rule.

use kurbo::Rect;

use super::{
    Side,
    lettering::{INK, Pen},
    side::{fitted_face, inner_box},
};
use crate::{
    common::{colour::Colour, language::Language, messages::*},
    design::{Design, Rule},
    layout::Shape,
    symbols::Symbol,
    typeset::Weight,
};

const HEADING: Colour = Colour::hex(0x4a3fb5);
/// In millimetres: about 5 pt.
const SMALLEST_TYPE: f64 = 1.8;

/// A card with a picture, a heading and a text.
pub(super) struct TextCard {
    shape: Shape,
    picture: Rect,
    heading: Rect,
    pub body: Rect,
    pub largest_em: f64,
}

impl TextCard {
    pub fn new(shape: Shape, margin: f64) -> Self {
        let frame = inner_box(shape, margin.max(3.0), 0.95);
        let band = |from: f64, to: f64| Rect {
            y0: frame.y0 + from * frame.height(),
            y1: frame.y0 + to * frame.height(),
            ..frame
        };
        // A round card has room for its picture above the box of text.
        let (picture, heading, body) = match shape {
            Shape::Circle { .. } => (band(-0.15, 0.05), band(0.06, 0.2), band(0.21, 1.0)),
            _ => (band(0.01, 0.16), band(0.17, 0.29), band(0.3, 1.0)),
        };
        Self { shape, picture, heading, body, largest_em: 0.065 * frame.size().min_side() }
    }

    /// One for each heading and text, with pictures from all over the deck. `asked_by` names them in a refusal.
    pub fn sides(
        &self,
        texts: &[(String, String)],
        symbols: &[Symbol],
        asked_by: Key,
        pen: Pen,
    ) -> Result<Vec<Side>> {
        let mut mascots = symbols.iter().step_by((symbols.len() / 5).max(1)).cycle();
        let card = |(title, text): &(String, String)| {
            let body = pen.fitted(text, Weight::Regular, self.body, self.largest_em)?;
            if body.em < SMALLEST_TYPE {
                let needed = self.shape.scaled(1.08 * SMALLEST_TYPE / body.em).size_text(f64::ceil);
                bail!("rules-too-small", Key::Size.to(needed), asked_by);
            }
            let heading = pen.fitted(title, Weight::Bold, self.heading, self.heading.height())?;
            let mascot =
                mascots.next().map(|symbol| fitted_face(&symbol.name, &symbol.faces[0], self.picture));
            Ok(Side::plain(
                mascot.into_iter().chain([heading.in_colour(HEADING), body.in_colour(INK)]).collect(),
            ))
        };
        texts.iter().map(card).collect()
    }
}

pub fn rule_cards(
    design: &Design,
    is_split: bool,
    symbols: &[Symbol],
    shape: Shape,
    margin: f64,
    pen: Pen,
) -> Result<Vec<Side>> {
    let looks = symbols.iter().map(|symbol| symbol.faces.len()).max().unwrap_or(1);
    let texts = texts(design.rule(), design.cards().len(), looks, is_split, pen.language);
    TextCard::new(shape, margin).sides(&texts, symbols, Key::Rules, pen)
}

/// The rule in a sentence, with its numbers in words.
pub fn promise(rule: Rule) -> Text {
    let cards = text!("rules-cards", count = rule.tau);
    text!("rules-promise", cards, symbols = text!("rules-symbols", count = rule.shared))
}

/// The heading and the text of each card.
fn texts(
    rule: Rule,
    deck_size: usize,
    looks: usize,
    is_split: bool,
    language: Language,
) -> Vec<(String, String)> {
    let Rule { tau, shared } = rule;
    let matching = text!("rules-match", shared, symbols = text!("rules-symbols", count = shared));
    let looks = text!("rules-looks", looks = looks.max(1));
    let cards = text!("rules-cards", count = tau);
    let others = text!("rules-cards", count = tau - 1);
    let mut games = vec![
        (text!("how-to-play-heading"), text!("how-to-play", promise = promise(rule), looks, matching)),
        (text!("quick-eyes-heading"), text!("quick-eyes", is_split, cards, matching)),
    ];
    // Two collectors need their own cards, and a stack worth racing for.
    if deck_size >= 2 * (tau - 1) + 4 {
        games.push((text!("collector-heading"), text!("collector", tau, others, matching)));
    }
    games.push((text!("empty-hands-heading"), text!("empty-hands", tau, others, matching)));
    games.iter().map(|(heading, text)| (heading.in_language(language), text.in_language(language))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_follow_the_decks_rule() {
        let words = |tau, shared| {
            texts(Rule { tau, shared }, 22, 1, false, Language::English)
                .into_iter()
                .map(|card| card.1)
                .collect::<String>()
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
            texts(Rule { tau: 5, shared: 1 }, 9, 1, false, Language::English)
                .iter()
                .all(|card| card.0 != "Collector")
        );
    }
}
