//! Which symbol takes which place in a design, so that no card gathers those that belong together.
//!
//! Every two symbols of a plane meet on some card, so what can be avoided is three or more. The cost of a
//! card is the sum, over its symbols, of the square of how related each is to the rest, and
//! more if its symbols are together far thinner than usual, since that card would be left half empty.

use rand::RngExt;

use super::cards::{Cards, dual};
use crate::common::{rarity::rarities, seed::Rng};

/// Symbols nearer than this in the user's list are related: lists run by topic.
const NEIGHBOURHOOD: usize = 8;
const ALIKE: usize = 3 * NEIGHBOURHOOD;
/// What a card costs whose symbols fall one standard deviation short of the usual density.
const THINNESS: f64 = 100.0;
const TRIES_A_SYMBOL: usize = 36;
/// The most pairs that are weighed in all, which keeps a large deck quick.
const BUDGET: usize = 60_000_000;

/// The same cards with their symbols exchanged. `alike` are groups of symbols that look alike,
/// and `density` is the inked share of the room that each takes. A rare symbol stays as rare.
pub fn spread(mut cards: Cards, alike: &[Vec<usize>], density: &[f64], rng: &mut Rng) -> Cards {
    let mut holders = dual(&cards);
    let count = holders.len();
    let rarities = rarities(&cards);
    let mut group_of = Vec::from_iter(0..count);
    alike.iter().for_each(|group| group.iter().for_each(|&symbol| group_of[symbol] = group[0]));
    let mean = density.iter().sum::<f64>() / count as f64;
    let variance = density.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / count as f64 + 1e-4;
    let cost = |card: &[usize]| -> usize {
        let related = |a: usize, b: usize| {
            NEIGHBOURHOOD.saturating_sub(a.abs_diff(b)) + if group_of[a] == group_of[b] { ALIKE } else { 0 }
        };
        let gathered: usize = card
            .iter()
            .map(|&a| (card.iter().map(|&b| related(a, b)).sum::<usize>() - related(a, a)).pow(2))
            .sum();
        let lack = card.iter().map(|&symbol| mean - density[symbol]).sum::<f64>().max(0.0);
        gathered + (THINNESS * (lack * lack / (variance * card.len() as f64)).powi(2)) as usize
    };
    let mut costs = Vec::from_iter(cards.iter().map(|card| cost(card)));
    let work =
        2 * holders.iter().flatten().map(|&card| cards[card].len().pow(2)).sum::<usize>() / count.max(1);
    let mut trial = Vec::new();
    for _ in 0..(TRIES_A_SYMBOL * count).min(BUDGET / work.max(1)) {
        let (a, b) = (rng.random_range(0..count), rng.random_range(0..count));
        if rarities[a] != rarities[b] {
            continue;
        }
        let swapped = |&symbol: &usize| {
            if symbol == a {
                b
            } else if symbol == b {
                a
            } else {
                symbol
            }
        };
        let touched = || holders[a].iter().chain(holders[b].iter().filter(|card| !holders[a].contains(card)));
        let mut cost_after = |&card: &usize| {
            trial.clear();
            trial.extend(cards[card].iter().map(swapped));
            cost(&trial)
        };
        if touched().map(&mut cost_after).sum::<usize>() <= touched().map(|&card| costs[card]).sum() {
            for &card in touched() {
                cards[card].iter_mut().for_each(|symbol| *symbol = swapped(symbol));
                costs[card] = cost(&cards[card]);
            }
            holders.swap(a, b);
        }
    }
    cards
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        common::seed,
        design::{Design, Request, Rule, choose},
    };

    #[test]
    fn no_card_gathers_neighbours_or_look_alikes() {
        for (case, per_card) in (0..12).zip([8, 6, 10].into_iter().cycle()) {
            let request = Request {
                rule: Rule::CLASSIC,
                per_card: Some(per_card),
                cards: None,
                pictures: 999,
                fill: false,
                source: None,
            };
            let before = choose(&request).unwrap().design.dispersed();
            let alike = [before.cards()[case][..5].to_vec()];
            let cards = spread(
                before.cards().to_vec(),
                &alike,
                &vec![1.0; before.symbols()],
                &mut seed::stream(case as u64, "spread", 0),
            );
            for card in &cards {
                let among =
                    |group: &dyn Fn(usize) -> bool| card.iter().filter(|&&symbol| group(symbol)).count();
                assert!(
                    card.iter().all(|&first| among(&|symbol| (first..first + 8).contains(&symbol)) <= 4),
                    "{card:?}"
                );
                assert!(among(&|symbol| alike[0].contains(&symbol)) <= 2, "{card:?} of {alike:?}");
            }
            assert_eq!(Design::new(cards, Rule::CLASSIC).unwrap().symbols(), before.symbols());
        }
    }
}
