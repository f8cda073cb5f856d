//! The constructions. None is trusted: what they make passes through [`super::Design::new`].

pub mod any_count;
mod biplane;
pub mod cyclic;
pub mod parity;
mod projective;
mod witt;

use rand::seq::SliceRandom;

use super::{
    cards::{Cards, dual},
    field::Field,
};
use crate::{
    Result,
    common::{seed, wording::count},
};

/// How to make a deck, kept apart from the making so that listing decks costs nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Recipe {
    /// A projective plane, less some symbols and every card that holds one.
    Plane {
        order: usize,
        dropped: usize,
    },
    /// A plane with lines dropped or broken, so that it has exactly these symbols.
    AnyCount {
        symbols: usize,
    },
    Cyclic {
        cards: usize,
    },
    Hyperplanes {
        dimension: usize,
        order: usize,
    },
    /// The parity-check matrix whose columns are a largest cap in PG(3, `order`).
    Cap {
        order: usize,
    },
    /// The parity-check matrix whose columns lie on a normal rational curve.
    Curve {
        tau: usize,
        cards: usize,
        order: usize,
    },
    /// The dual of the Witt design on this many points.
    Witt {
        points: usize,
    },
    Biplane {
        per_card: usize,
    },
    /// Cards of a larger deck, chosen so that fewer symbols serve.
    Part {
        whole: Box<Recipe>,
        tau: usize,
        cards: usize,
        per_card: usize,
        symbols: usize,
    },
    SideBySide {
        each: Box<Recipe>,
        copies: usize,
    },
}

impl Recipe {
    pub fn cards(&self) -> Result<Cards> {
        let field = |order| Field::new(order).expect("recipes name only the orders of fields");
        let from_columns = |field: &Field, matrix| Ok(parity::deck(field, &matrix)?.0);
        match *self {
            Self::Plane { order, dropped } => Ok(projective::plane(&field(order), dropped)),
            Self::Hyperplanes { dimension, order } => Ok(projective::hyperplanes(&field(order), dimension)),
            Self::AnyCount { symbols } => Ok(any_count::cards(symbols).0.clone()),
            Self::Cyclic { cards } => Ok(cyclic::cards(cards)),
            Self::Cap { order } => {
                let field = field(order);
                from_columns(&field, projective::cap(&field))
            }
            Self::Curve { tau, cards, order } => {
                let field = field(order);
                from_columns(&field, projective::rational_curve(&field, tau, cards))
            }
            Self::Witt { points } => Ok(dual(&witt::blocks(points))),
            Self::Biplane { per_card } => Ok(biplane::cards(per_card)),
            Self::Part { ref whole, tau, cards, per_card, symbols } => {
                super::thin::lean_part(&whole.cards()?, tau, cards, (per_card, symbols))
            }
            Self::SideBySide { ref each, copies } => Ok(side_by_side(&each.cards()?, copies)),
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Plane { order, dropped: 0 } => format!("projective plane of order {order}"),
            Self::Plane { order, dropped } => {
                format!("plane of order {order} less {}", count(*dropped, "symbol"))
            }
            Self::Hyperplanes { dimension, order } => format!("hyperplanes of PG({dimension},{order})"),
            Self::AnyCount { symbols } => format!("plane of order {}, altered", any_count::cards(*symbols).1),
            Self::Cyclic { cards } => format!("difference family mod {cards}"),
            Self::Cap { order: 2 } => "cap over GF(2)".to_owned(),
            Self::Cap { order } => format!("elliptic quadric over GF({order})"),
            Self::Curve { order, .. } => format!("normal rational curve over GF({order})"),
            Self::Witt { points } => {
                let (t, k) = witt::parameters(*points);
                format!("Witt design S({t},{k},{points})")
            }
            Self::Biplane { per_card } => format!("biplane of order {}", per_card - 2),
            Self::Part { whole, .. } => format!("part of the {}", whole.describe()),
            Self::SideBySide { each, copies } => format!("{copies} × {}", each.describe()),
        }
    }
}

/// Copies on separate symbols, each shuffled so that symbols do not always travel together.
fn side_by_side(deck: &[Vec<usize>], copies: usize) -> Cards {
    let symbols = dual(deck).len();
    let mut cards = deck.to_vec();
    for copy in 1..copies {
        let mut shuffled = Vec::from_iter(deck);
        shuffled.shuffle(&mut seed::stream(seed::DEFAULT_SEED, "side by side", copy as u64));
        for (card, more) in cards.iter_mut().zip(shuffled) {
            card.extend(more.iter().map(|symbol| copy * symbols + symbol));
        }
    }
    cards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_of_planes_side_by_side_do_not_travel_together() {
        let each = Box::new(Recipe::Plane { order: 5, dropped: 0 });
        let mut holders = dual(&Recipe::SideBySide { each, copies: 3 }.cards().unwrap());
        holders.sort();
        holders.dedup();
        assert_eq!(holders.len(), 3 * 31);
    }
}
