//! A deck whose rule has been checked, and what can be said of any list of cards.

use std::cmp::Reverse;

use super::{
    Rule,
    cards::{Cards, dual, renumbered},
    check::judge,
};
use crate::common::{messages::*, rarity::rarities, seed};

/// Which symbol is on which card. One cannot exist unless its rule holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Design {
    cards: Cards,
    symbols: usize,
    rule: Rule,
}

impl Design {
    /// Checks `rule` over every choice of cards. Symbols are numbered from 0, without gaps.
    pub fn new(cards: Cards, rule: Rule) -> Result<Self> {
        let symbols = renumbered(&cards).1.len();
        if cards.iter().flatten().any(|&symbol| symbol >= symbols) {
            bail!("symbols-not-consecutive");
        }
        match judge(&cards, Some(rule))?.breach {
            Some(breach) => {
                let names: Vec<String> = (1..=symbols).map(|number| number.to_string()).collect();
                Err(breach.refusal(rule, &names))
            }
            None => Ok(Self { cards, symbols, rule }),
        }
    }

    pub fn cards(&self) -> &[Vec<usize>] {
        &self.cards
    }

    /// The same deck, ordered so that neighbouring cards match on different symbols, and the first
    /// symbols are spread over all the cards. As constructed, a whole sheet would share one symbol, and
    /// a few photos topped up with built-in pictures would crowd onto one card. Rare symbols come last.
    pub fn dispersed(self) -> Self {
        let by_symbol = spread_out(dual(&self.cards), self.cards.len(), 1.0);
        let mut ranked = Vec::from_iter(rarities(&dual(&by_symbol)).into_iter().zip(by_symbol));
        ranked.sort_by_key(|(rarity, _)| rarity.map(Reverse));
        let by_symbol = Vec::from_iter(ranked.into_iter().map(|(_, holders)| holders));
        Self { cards: spread_out(dual(&by_symbol), self.symbols, 0.85), ..self }
    }

    /// The same deck with its rare symbols all along the list, and not at its end.
    pub fn with_rare_scattered(self) -> Self {
        /// 2³² over the golden ratio. Its multiples fall evenly, and in step with no period of the list.
        const GOLDEN: u32 = 2_654_435_769;
        let usual = rarities(&self.cards).iter().take_while(|rarity| rarity.is_none()).count();
        let mut places = Vec::from_iter(0..self.symbols);
        places.sort_by_key(|&place| (place as u32).wrapping_mul(GOLDEN));
        places[..usual].sort_unstable();
        let moved = |card: &Vec<usize>| card.iter().map(|&symbol| places[symbol]).collect();
        Self { cards: self.cards.iter().map(moved).collect(), ..self }
    }

    /// The same deck with its symbols exchanged, so that no card gathers neighbours, look-alikes or thin symbols.
    pub fn spread(self, alike: &[Vec<usize>], density: &[f64], seed: u64) -> Self {
        Self {
            cards: super::spread::spread(self.cards, alike, density, &mut seed::stream(seed, "spread", 0)),
            ..self
        }
    }

    /// With its cards in another order, given by their present places.
    pub fn reordered(self, order: &[usize]) -> Self {
        Self { cards: order.iter().map(|&card| self.cards[card].clone()).collect(), ..self }
    }

    /// How many different symbols the deck uses.
    pub fn symbols(&self) -> usize {
        self.symbols
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// What makes the deck a poor game although its rule holds.
    pub fn warnings(&self) -> Vec<Warning> {
        unevenness(&self.cards).into_iter().chain(triviality(&self.cards, None)).collect()
    }
}

/// Orders lists of numbers below `count` so that each repeats the earlier ones as little as it can.
/// With each list, the past counts for `memory` times as much as before.
fn spread_out(mut lists: Cards, count: usize, memory: f64) -> Cards {
    let mut seen = vec![0.0_f64; count];
    for place in 0..lists.len() {
        let staleness = |list: usize| lists[list].iter().map(|&number| seen[number].powi(2)).sum::<f64>();
        let rated = (place..lists.len()).map(|list| (staleness(list), list));
        let freshest = rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(place, |(_, list)| list);
        lists.swap(place, freshest);
        seen.iter_mut().for_each(|weight| *weight *= memory);
        lists[place].iter().for_each(|&number| seen[number] += 1.0);
    }
    lists
}

pub fn unevenness(cards: &[Vec<usize>]) -> Option<Warning> {
    let sizes = || cards.iter().map(Vec::len).zip(1..);
    let ((least, emptiest), (most, fullest)) = sizes().min().zip(sizes().max())?;
    (least != most).then(|| warning!("deck-uneven", least, emptiest, most, fullest))
}

/// It names the symbol that gives the game away, if `names` are given.
pub fn triviality(cards: &[Vec<usize>], names: Option<&[String]>) -> Option<Warning> {
    let (symbol, uses) = giveaway(cards)?;
    let name = names.map(|names| format!("{:?}", names[symbol]));
    Some(warning!("deck-trivial", name, is_on_all = uses == cards.len()))
}

/// The symbol that makes a deck trivial, and how many cards hold it.
pub(super) fn giveaway(cards: &[Vec<usize>]) -> Option<(usize, usize)> {
    let enough = if cards.len() > 4 { cards.len() - 1 } else { cards.len() };
    let uses = dual(cards).into_iter().map(|mut holders| {
        holders.dedup();
        holders.len()
    });
    uses.enumerate().max_by_key(|&(_, uses)| uses).filter(|&(_, uses)| uses >= enough)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages(cards: Cards) -> Vec<String> {
        let design = Design::new(cards, Rule::CLASSIC).unwrap();
        design.warnings().iter().map(|warning| warning.message().to_owned()).collect()
    }

    #[test]
    fn a_broken_or_misnumbered_deck_cannot_exist() {
        let broken = Design::new(vec![vec![0, 1], vec![1, 2], vec![2, 3]], Rule::CLASSIC).unwrap_err();
        assert!(broken.message().contains("cards 1 and 3 share no symbol"), "{broken}");
        assert!(Design::new(vec![vec![0, 1], vec![1, usize::MAX]], Rule::CLASSIC).is_err());
    }

    #[test]
    fn uneven_and_trivial_decks_are_warned_of() {
        assert!(messages(vec![vec![0, 1], vec![1, 2], vec![0, 2]]).is_empty());
        assert!(messages(vec![vec![0, 1], vec![0, 2], vec![0, 3]])[0].contains("on every card"));

        let near_pencil = |spokes: usize| {
            messages((1..=spokes).map(|spoke| vec![0, spoke]).chain([(1..=spokes).collect()]).collect())
        };
        assert_eq!(near_pencil(3), ["the deck is uneven: cards hold from 2 symbols (card 1) to 3 (card 4)"]);
        assert!(near_pencil(4)[1].contains("on all cards but one"));
    }
}
