//! Every deck that can be built. One list serves `decks`, the automatic choice and the hints.

use std::fmt;

use serde::Serialize;

use super::{
    Rule,
    construct::{Recipe, any_count, cyclic},
    field::orders,
};
use crate::common::messages::*;

/// Just above the 253 of the largest Witt deck.
const MAX_PER_CARD: usize = 256;
pub const MAX_PLANE_ORDER: usize = 32;
const MAX_QUADRIC_ORDER: usize = 9;
/// Hyperplane decks stop at about the size of the largest plane.
const MAX_HYPERPLANES: usize = 1100;
/// The classic deck's order. Larger planes and quadrics are made only when asked for.
const LAST_AUTOMATIC_ORDER: usize = 7;

/// Cards, symbols a card, and symbols in all.
type Size = (usize, usize, usize);

/// For each Witt design: tau, its own size, and the sizes of its leanest parts. The parts' sizes
/// come from an exhaustive search; the cards themselves are searched for when they are wanted.
const WITT: [(usize, Size, &[Size]); 5] = [
    (3, (22, 21, 77), &[(12, 16, 47), (14, 19, 63)]),
    (4, (11, 30, 66), &[(7, 14, 26), (8, 20, 38), (9, 26, 54)]),
    (4, (23, 77, 253), &[(12, 51, 135), (13, 58, 163), (15, 63, 183), (16, 74, 236), (17, 76, 247)]),
    (5, (12, 66, 132), &[(8, 23, 36), (9, 38, 66), (10, 54, 102)]),
    (5, (24, 253, 759), &[(13, 143, 350), (14, 167, 422), (16, 183, 478), (17, 232, 666), (18, 242, 708)]),
];

/// A deck that can be built.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Choice"))]
pub struct Entry {
    #[serde(flatten)]
    pub rule: Rule,
    pub cards: usize,
    /// On the fullest card.
    pub per_card: usize,
    pub fewest_per_card: usize,
    /// The number of pictures needed.
    pub symbols: usize,
    pub construction: String,
    /// No deck of this many cards has fewer symbols a card, unless it is trivial.
    pub proven_minimal: bool,
    /// What asks for this deck.
    #[serde(rename = "flags", serialize_with = "as_argument")]
    #[cfg_attr(test, ts(type = "string"))]
    pub settings: Mention,
    #[serde(skip)]
    pub(super) recipe: Recipe,
}

fn as_argument<S: serde::Serializer>(settings: &Mention, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&settings.as_argument())
}

impl Entry {
    fn new(rule: Rule, recipe: Recipe, (cards, per_card, symbols): Size) -> Self {
        let fewer = per_card - 1;
        let proven_minimal = match (rule.tau, rule.shared) {
            // Deza: with k symbols a card, more than k² − k + 1 cards all hold the same matches.
            (2, _) => cards > fewer * fewer - fewer + 1,
            // De Bruijn and Erdős: one card's symbols are the lines of a linear space on the rest.
            (3, 1) => per_card == cards - 1,
            _ => false,
        };
        let settings = rule.settings(&[(Key::PerCard, per_card), (Key::Cards, cards)]);
        Self {
            rule,
            cards,
            per_card,
            fewest_per_card: per_card,
            symbols,
            construction: recipe.describe(),
            proven_minimal,
            settings,
            recipe,
        }
    }

    /// This deck once cards have been left out. A deck trimmed to fewer symbols a card is asked
    /// for by its number of cards alone.
    pub(super) fn thinned(&self, size: Size) -> Self {
        let mut entry = Self::new(self.rule, self.recipe.clone(), size);
        entry.construction = format!("{}, cut to {} cards", self.construction, entry.cards);
        if entry.per_card != self.per_card {
            entry.settings = self.rule.settings(&[(Key::Cards, entry.cards)]);
        }
        entry
    }

    /// The classic deck that uses exactly so many symbols, if that is a number for one deck.
    pub fn with_exactly(symbols: usize) -> Option<Self> {
        if !(any_count::FEWEST_SYMBOLS..=any_count::MOST_SYMBOLS).contains(&symbols) {
            return None;
        }
        if let Some((recipe, size)) = planes().into_iter().find(|(_, size)| size.2 == symbols) {
            return Some(Self::new(Rule::CLASSIC, recipe, size));
        }
        let sizes = any_count::cards(symbols).0.iter().map(Vec::len);
        let size = (sizes.len(), sizes.clone().max()?, symbols);
        Some(Self {
            fewest_per_card: sizes.min()?,
            proven_minimal: false,
            settings: Key::Fill.to(false),
            ..Self::new(Rule::CLASSIC, Recipe::AnyCount { symbols }, size)
        })
    }

    /// False for a plane with symbols dropped.
    pub(super) fn is_full(&self) -> bool {
        !matches!(self.recipe, Recipe::Plane { dropped: 1.., .. })
    }

    /// Whether having enough pictures is reason enough to choose this deck.
    pub(super) fn is_automatic(&self) -> bool {
        match self.recipe {
            Recipe::Plane { order, .. } | Recipe::Cap { order } => order <= LAST_AUTOMATIC_ORDER,
            _ => true,
        }
    }
}

parts! {
    Entry => |entry| deck_size(entry.cards, entry.fewest_per_card, entry.per_card);
}

/// Such as "26 cards of 6 or 7".
pub fn deck_size(cards: usize, fewest: usize, most: usize) -> Text {
    text!("deck-size", cards, fewest, most, gap = most - fewest)
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// The decks for `rule`, by symbols a card and then by cards; none if the rule is past the limits.
pub fn catalogue(rule: Rule) -> Vec<Entry> {
    if rule.validate().is_err() || rule.shared > MAX_PER_CARD {
        return Vec::new();
    }
    let singles = match rule.tau {
        2 => planes(),
        3 => [caps(), witt_decks(3)].concat(),
        tau => [curves(tau), witt_decks(tau)].concat(),
    };
    let decks = match rule {
        Rule::CLASSIC => [singles, cyclic_decks()].concat(),
        Rule { shared: 1, .. } => singles,
        Rule { tau: 2, shared } => {
            [biplanes(shared), hyperplanes(shared), side_by_side(singles, shared)].concat()
        }
        Rule { shared, .. } => side_by_side(singles, shared),
    };
    let mut entries = Vec::from_iter(decks.into_iter().map(|(recipe, size)| Entry::new(rule, recipe, size)));
    entries.retain(|entry| entry.per_card <= MAX_PER_CARD);
    entries.sort_by_key(|entry| (entry.per_card, entry.cards, entry.symbols));
    entries.dedup_by_key(|entry| (entry.per_card, entry.cards));
    entries
}

/// The deck for `rule` that needs the fewest pictures, or the reason that there is none.
pub fn smallest_entry(rule: Rule) -> Result<Entry> {
    rule.validate()?;
    catalogue(rule).into_iter().min_by_key(|entry| entry.symbols).ok_or_else(|| {
        let most =
            (1..MAX_PER_CARD).take_while(|&shared| !catalogue(Rule { shared, ..rule }).is_empty()).count();
        error!("rule-past-limit", rule, limit = MAX_PER_CARD, most, Key::Tau.to(rule.tau), Key::Shared)
    })
}

/// Each plane, and those of its reductions that still have more cards than the plane before.
fn planes() -> Vec<(Recipe, Size)> {
    let mut decks = Vec::new();
    // Nothing smaller than the seven cards of the first plane is worth playing.
    let mut to_beat = 6;
    for order in orders(MAX_PLANE_ORDER) {
        let points = order * order + order + 1;
        let sizes = (0..=order).map(|d| (d, points - d * (order + 1) + d * d.saturating_sub(1) / 2));
        for (dropped, cards) in sizes.take_while(|&(_, cards)| cards > to_beat) {
            decks.push((Recipe::Plane { order, dropped }, (cards, order + 1, points - dropped)));
        }
        to_beat = points;
    }
    decks
}

fn cyclic_decks() -> Vec<(Recipe, Size)> {
    cyclic::sizes()
        .map(|(cards, per_card)| (Recipe::Cyclic { cards }, (cards, per_card, 2 * cards)))
        .collect()
}

fn caps() -> Vec<(Recipe, Size)> {
    let binary = (Recipe::Cap { order: 2 }, (8, 7, 14));
    let quadric = |q: usize| (Recipe::Cap { order: q }, (q * q + 1, q * q + q, q * (q * q + 1)));
    orders(MAX_QUADRIC_ORDER).skip(1).map(quadric).chain([part(&binary.0, 3, (6, 6, 11)), binary]).collect()
}

fn witt_decks(tau: usize) -> Vec<(Recipe, Size)> {
    let with_parts = |&(_, size, parts): &(usize, Size, &[Size])| {
        let whole = Recipe::Witt { points: size.0 };
        Vec::from_iter(parts.iter().map(|&size| part(&whole, tau, size)).chain([(whole.clone(), size)]))
    };
    WITT.iter().filter(|design| design.0 == tau).flat_map(with_parts).collect()
}

fn part(whole: &Recipe, tau: usize, size @ (cards, per_card, symbols): Size) -> (Recipe, Size) {
    (Recipe::Part { whole: Box::new(whole.clone()), tau, cards, per_card, symbols }, size)
}

/// Every choice of `tau` cards gets a symbol of its own. Fewer than `tau + 2` cards would be
/// trivial, and from `tau + 3` on the Witt designs, where there are any, need fewer symbols.
fn curves(tau: usize) -> Vec<(Recipe, Size)> {
    let choose = |n: usize, k: usize| (0..k).fold(1, |ways, taken| ways * (n - taken) / (taken + 1));
    let most = if witt_decks(tau).is_empty() { tau + 5 } else { tau + 2 };
    let curve = |cards: usize| {
        let order = orders(2 * cards).find(|order| order + 1 >= cards)?;
        Some((Recipe::Curve { tau, cards, order }, (cards, choose(cards - 1, tau - 1), choose(cards, tau))))
    };
    (tau + 2..=most).filter_map(curve).collect()
}

fn biplanes(shared: usize) -> Vec<(Recipe, Size)> {
    let biplane = |per_card: usize| {
        let cards = per_card * (per_card - 1) / 2 + 1;
        (Recipe::Biplane { per_card }, (cards, per_card, cards))
    };
    if shared == 2 { [3, 4, 5, 6, 9, 11, 13].map(biplane).into() } else { Vec::new() }
}

fn hyperplanes(shared: usize) -> Vec<(Recipe, Size)> {
    let of_order = |order: usize| {
        // The points of a subspace grow as n → qn + 1, from the one point of dimension 0.
        let grow = |points: usize| order * points + 1;
        let subspaces = std::iter::successors(Some(1), |&points| Some(grow(points)));
        let dimension =
            2 + subspaces.take_while(|&points| points <= shared).position(|points| points == shared)?;
        let (per_card, cards) = (grow(shared), grow(grow(shared)));
        (cards <= MAX_HYPERPLANES)
            .then_some((Recipe::Hyperplanes { dimension, order }, (cards, per_card, cards)))
    };
    orders(MAX_PLANE_ORDER).filter_map(of_order).collect()
}

fn side_by_side(singles: Vec<(Recipe, Size)>, copies: usize) -> Vec<(Recipe, Size)> {
    let whole =
        singles.into_iter().filter(|(recipe, _)| !matches!(recipe, Recipe::Plane { dropped: 1.., .. }));
    let copy = |(each, (cards, per_card, symbols)): (Recipe, Size)| {
        (Recipe::SideBySide { each: Box::new(each), copies }, (cards, copies * per_card, copies * symbols))
    };
    whole.map(copy).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Design, check::tests::brute_force, dual, rule::MAX_TAU};

    #[test]
    fn every_entry_builds_an_even_deck_of_the_size_it_states() {
        let singles = (2..=MAX_TAU).map(|tau| (tau, 1));
        for (tau, shared) in singles.chain([(2, 2), (2, 3), (2, 4), (2, 7), (2, 85), (3, 2), (4, 3)]) {
            let rule = Rule { tau, shared };
            assert!(smallest_entry(rule).is_ok());
            // Large decks for the other rules only repeat the single ones.
            for entry in catalogue(rule).iter().filter(|entry| shared == 1 || entry.cards < 200) {
                let design = Design::new(entry.recipe.cards().unwrap(), rule).unwrap();
                let size = (design.cards().len(), design.cards()[0].len(), design.symbols());
                assert_eq!(size, (entry.cards, entry.per_card, entry.symbols), "{entry:?}");
                assert_eq!(design.warnings(), [], "{entry:?}");
                if entry.is_full() && entry.cards * entry.per_card < 10_000 {
                    assert_eq!(brute_force(design.cards(), rule), None, "{entry:?}");
                }
            }
        }
    }

    #[test]
    fn every_count_from_7_to_91_has_a_deck_that_uses_each_symbol() {
        for symbols in 7..=91 {
            let entry = Entry::with_exactly(symbols).unwrap();
            let cards = entry.recipe.cards().unwrap();
            let holders = dual(&cards);
            let sizes = entry.fewest_per_card..=entry.per_card;
            assert_eq!((cards.len(), holders.len()), (entry.cards, symbols));
            assert_eq!(brute_force(&cards, Rule::CLASSIC), None, "{entry:?}");
            assert!(holders.iter().all(|cards| (2..entry.cards - 1).contains(&cards.len())), "{entry:?}");
            assert!(cards.iter().all(|card| sizes.contains(&card.len())) && sizes.count() <= 3, "{entry:?}");
        }
        assert_eq!([6, 92].map(Entry::with_exactly), [None, None]);
    }

    #[test]
    fn decks_for_counts_in_between_reach_the_known_floors() {
        let symbols = [8, 10, 14, 16, 18, 22, 24, 26, 28, 32, 35, 40, 45, 50, 53, 60, 70, 80];
        let floors = [6, 7, 10, 13, 13, 16, 20, 21, 19, 24, 26, 27, 27, 27, 28, 53, 51, 64];
        for (symbols, floor) in symbols.into_iter().zip(floors) {
            assert!(Entry::with_exactly(symbols).unwrap().cards >= floor, "{symbols}");
        }
        for (symbols, size) in [(12, "9 cards of 4"), (54, "36 cards of 8"), (35, "26 cards of 6 or 7")] {
            assert_eq!(Entry::with_exactly(symbols).unwrap().to_string(), size);
        }
    }

    #[test]
    fn minimality_is_claimed_only_where_a_theorem_gives_it() {
        let minimal = |tau, shared| {
            let entries = catalogue(Rule { tau, shared }).into_iter();
            Vec::from_iter(entries.filter(|e| e.proven_minimal && e.cards <= 57).map(|entry| entry.cards))
        };
        assert_eq!(minimal(2, 1), [7, 9, 13, 16, 21, 25, 31, 49, 57]);
        assert_eq!(minimal(3, 1), [8, 22]);
        assert_eq!(minimal(2, 2), [4]);
    }

    #[test]
    fn rules_past_the_limits_have_no_decks() {
        for (tau, shared) in [(0, 1), (1, 1), (40, 1), (2, 0), (2, 200), (2, usize::MAX), (usize::MAX, 1)] {
            assert_eq!(catalogue(Rule { tau, shared }), []);
            assert!(smallest_entry(Rule { tau, shared }).unwrap_err().hint().is_some());
        }
    }
}
