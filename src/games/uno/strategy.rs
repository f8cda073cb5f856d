//! The ways to choose a card.

use super::cards::{COLOURS, Card, Hand};
use crate::games::dice::Dice;

/// All that a strategy may go by.
#[derive(Clone, Copy)]
pub struct View {
    pub hand: Hand,
    /// The cards that may be played; never empty.
    pub playable: Hand,
}

pub struct Choice {
    pub card: Card,
    /// The colour named, which counts only if the card is wild.
    pub colour: usize,
}

pub trait Strategy: Sync {
    fn choose(&self, view: View, dice: &mut Dice) -> Choice;
}

#[derive(Clone, Copy)]
pub struct Random;

impl Strategy for Random {
    #[inline(always)]
    fn choose(&self, view: View, dice: &mut Dice) -> Choice {
        Choice { colour: dice.below(COLOURS), card: view.playable.pick(dice) }
    }
}

struct Sensible;

impl Strategy for Sensible {
    #[inline(never)]
    fn choose(&self, view: View, dice: &mut Dice) -> Choice {
        let held: [usize; COLOURS] = std::array::from_fn(|colour| view.hand.of_colour(colour).len());
        let merit = |card: Card| (!card.is_wild()).then(|| (held[card.colour()], card.points()));
        let best = view.playable.cards().map(merit).max();
        let equals: Hand = view.playable.cards().filter(|&card| Some(merit(card)) == best).collect();
        let longest = (0..COLOURS).max_by_key(|&colour| held[colour]).unwrap_or(0);
        Choice { card: equals.pick(dice), colour: longest }
    }
}

/// The strategies on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Plays any playable card, and names any colour
    Random,
    /// Saves its wilds, steers to its longest colour and sheds costly cards first
    Sensible,
}

impl Style {
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Sensible => "sensible",
        }
    }
}

impl Strategy for Style {
    #[inline(always)]
    fn choose(&self, view: View, dice: &mut Dice) -> Choice {
        match self {
            Self::Random => Random.choose(view, dice),
            Self::Sensible => Sensible.choose(view, dice),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        common::seed::stream,
        games::uno::cards::{SKIP, WILD},
    };

    #[test]
    fn the_sensible_player_saves_its_wild_and_steers_to_its_longest_colour() {
        let hand = Hand::from_iter(
            [(0, WILD), (1, 5), (2, 5), (2, SKIP)].map(|(colour, face)| Card::new(colour, face)),
        );
        let on = |top: Card| {
            Sensible.choose(
                View { hand, playable: hand.playable(top.followers(0)) },
                &mut Dice::roll(&mut stream(1, "test", 0)),
            )
        };
        assert_eq!(on(Card::new(1, 5)).card, Card::new(2, 5));
        assert_eq!(on(Card::new(2, 1)).card, Card::new(2, SKIP));
        let forced = on(Card::new(3, 1));
        assert_eq!((forced.card.face(), forced.colour), (WILD, 2));
    }
}
