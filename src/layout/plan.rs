//! Before anything is placed: how large each symbol is to be on each card, and which face it shows.

use rand::seq::SliceRandom;

use super::colouring;
use crate::{
    common::{
        rarity::{rarities, uses},
        seed::{self, Rng},
    },
    outline::Footprint,
};

/// How many fair deals of sizes are compared.
const DEALS: u64 = 48;

/// For each symbol of each card, a level from −1 (the smallest) to 1 (the largest). Each symbol
/// meets every level equally often, as far as its number of cards allows, but a rare one is always large.
///
/// Of several such deals this takes the one that leaves no card's large places to wispy symbols;
/// `density` gives the inked share of its room for a card and a place on it.
pub fn size_levels(cards: &[Vec<usize>], density: impl Fn(usize, usize) -> f64, seed: u64) -> Vec<Vec<f64>> {
    let uses = uses(cards);
    let fullest = cards.iter().map(Vec::len).max().unwrap_or(0);
    let steps = uses.iter().copied().max().unwrap_or(0).max(3).min(fullest).max(2);
    let level = |step: usize| 2.0 * step as f64 / (steps - 1) as f64 - 1.0;
    let deal = |attempt: u64| -> Vec<Vec<f64>> {
        let dealt = colouring::deal(cards, steps, &mut seed::stream(seed, "sizes", attempt));
        dealt.iter().map(|card| card.iter().map(|&step| level(step)).collect()).collect()
    };
    // The high power lets the emptiest cards decide.
    let emptiness = |levels: &Vec<Vec<f64>>| -> f64 {
        let of_card = |(card, levels): (usize, &Vec<f64>)| {
            let areas = levels.iter().map(|&level| libm::exp2(level));
            let ink: f64 = areas.clone().enumerate().map(|(slot, area)| area * density(card, slot)).sum();
            (areas.sum::<f64>() / ink).powi(24)
        };
        levels.iter().enumerate().map(of_card).sum()
    };
    // A large deck is dealt fewer times, to keep this step quick.
    let deals = (DEALS * 500 / uses.iter().sum::<usize>().max(500) as u64).max(1);
    let rated = (0..deals).map(deal).map(|levels| (emptiness(&levels), levels));
    let mut levels = rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, levels)| levels).unwrap_or_default();
    let variance = (0..steps).map(|step| level(step).powi(2)).sum::<f64>() / steps as f64;
    let is_rare = Vec::from_iter(rarities(cards).iter().map(Option::is_some));
    enlarge_rare(cards, &mut levels, &is_rare);
    even_out(cards, &mut levels, &is_rare, variance);
    levels
}

/// Gives each card's highest levels to its rare symbols.
fn enlarge_rare(cards: &[Vec<usize>], levels: &mut [Vec<f64>], is_rare: &[bool]) {
    for (card, levels) in cards.iter().zip(levels) {
        let (rare, usual): (Vec<usize>, Vec<usize>) = (0..card.len()).partition(|&slot| is_rare[card[slot]]);
        for slot in rare {
            let highest = usual.iter().chain([&slot]).max_by(|&&a, &&b| levels[a].total_cmp(&levels[b]));
            levels.swap(slot, highest.map_or(slot, |&highest| highest));
        }
    }
}

/// A symbol on fewer cards than there are levels may have drawn only large ones. Trades levels
/// within cards until each symbol's have about the mean and variance of the full range.
fn even_out(cards: &[Vec<usize>], levels: &mut [Vec<f64>], is_rare: &[bool], variance: f64) {
    let mut excess = vec![[0.0; 2]; is_rare.len()];
    for (&symbol, level) in cards.iter().flatten().zip(levels.iter().flatten()) {
        excess[symbol] = [excess[symbol][0] + level, excess[symbol][1] + level * level - variance];
    }
    let traded =
        |[sum, squares]: [f64; 2], old: f64, new: f64| [sum + new - old, squares + new * new - old * old];
    let unfairness =
        |pair: [[f64; 2]; 2]| pair.iter().map(|[sum, squares]| sum * sum + squares * squares).sum::<f64>();
    for _round in 0..8 {
        for (card, levels) in cards.iter().zip(levels.iter_mut()) {
            for (a, b) in (0..card.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let before = [excess[card[a]], excess[card[b]]];
                let after =
                    [traded(before[0], levels[a], levels[b]), traded(before[1], levels[b], levels[a])];
                if !is_rare[card[a]] && !is_rare[card[b]] && unfairness(after) < unfairness(before) - 1e-9 {
                    [excess[card[a]], excess[card[b]]] = after;
                    levels.swap(a, b);
                }
            }
        }
    }
}

/// Which face shows at each place of each card. A symbol shows its faces equally often, which leaves the
/// fewest matches between identical ones, and each card gets a mixture.
pub fn faces(cards: &[Vec<usize>], symbols: &[Vec<Footprint>], is_split: bool, seed: u64) -> Vec<Vec<usize>> {
    let piles = is_split.then(|| split_faces(cards, seed));
    let offered = |card: usize, symbol: &Vec<Footprint>| {
        let is_in_pile =
            |&face: &usize| piles.as_ref().is_none_or(|piles| symbol[face].pile == piles[card][0]);
        Some(Vec::from_iter((0..symbol.len()).filter(is_in_pile)))
            .filter(|faces| !faces.is_empty())
            .unwrap_or(vec![0])
    };
    let is_pairs = symbols.iter().all(|symbol| symbol.len() <= 2);
    let turns = if is_pairs { 2 } else { uses(cards).into_iter().max().unwrap_or(2) };
    let mut dealt = colouring::deal(cards, turns, &mut seed::stream(seed, "faces", 0));
    if is_pairs && !is_split {
        dealt
            .iter_mut()
            .flatten()
            .zip(cards.iter().flatten())
            .for_each(|(face, &symbol)| *face %= symbols[symbol].len());
        return dealt;
    }
    let mut places = Vec::from_iter(
        cards.iter().enumerate().flat_map(|(card, hand)| (0..hand.len()).map(move |slot| (card, slot))),
    );
    places.sort_by_key(|&(card, slot)| dealt[card][slot]);
    let mut shown = vec![[0; 2]; symbols.len()];
    for (card, slot) in places {
        let (symbol, pile) = (cards[card][slot], piles.as_ref().map_or(0, |piles| piles[card][0]));
        let offered = offered(card, &symbols[symbol]);
        dealt[card][slot] = offered[shown[symbol][pile] % offered.len()];
        shown[symbol][pile] += 1;
    }
    dealt
}

/// Face 0 on half of the cards and face 1 on the rest, with each symbol in both halves if it can be.
fn split_faces(cards: &[Vec<usize>], seed: u64) -> Vec<Vec<usize>> {
    let tries = (0..30).map(|attempt| split(cards, &mut seed::stream(seed, "faces", attempt)));
    let mut best: Option<(usize, Vec<usize>)> = None;
    for (one_sided, halves) in tries {
        if best.as_ref().is_none_or(|(fewest, _)| one_sided < *fewest) {
            best = Some((one_sided, halves));
        }
        if one_sided == 0 {
            break;
        }
    }
    let halves = best.map(|(_, halves)| halves).unwrap_or_default();
    cards.iter().zip(halves).map(|(card, half)| vec![half; card.len()]).collect()
}

/// A random split improved by exchanges: the number of symbols in one half only, and each card's half.
fn split(cards: &[Vec<usize>], rng: &mut Rng) -> (usize, Vec<usize>) {
    let mut halves: Vec<usize> = (0..cards.len()).map(|card| card % 2).collect();
    halves.shuffle(rng);
    let mut tallies = vec![[0usize; 2]; uses(cards).len()];
    for (card, &half) in cards.iter().zip(&halves) {
        card.iter().for_each(|&symbol| tallies[symbol][half] += 1);
    }
    let mut one_sided = tallies.iter().filter(|tally| tally.contains(&0)).count();
    let mut exchange = |pair: [usize; 2], halves: &mut [usize], one_sided: &mut usize| {
        for card in pair {
            for &symbol in &cards[card] {
                let tally = &mut tallies[symbol];
                *one_sided -= usize::from(tally.contains(&0));
                tally[halves[card]] -= 1;
                tally[1 - halves[card]] += 1;
                *one_sided += usize::from(tally.contains(&0));
            }
            halves[card] = 1 - halves[card];
        }
    };
    for (a, b) in (0..cards.len()).flat_map(|a| (0..a).map(move |b| (a, b))).cycle().take(20_000) {
        let before = one_sided;
        if before > 0 && halves[a] != halves[b] {
            exchange([a, b], &mut halves, &mut one_sided);
            if one_sided > before {
                exchange([a, b], &mut halves, &mut one_sided);
            }
        }
    }
    (one_sided, halves)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A projective plane as the shifts of a difference set.
    fn plane(base: &[usize]) -> Vec<Vec<usize>> {
        let order = base.len() * (base.len() - 1) + 1;
        (0..order).map(|shift| base.iter().map(|symbol| (symbol + shift) % order).collect()).collect()
    }

    fn by_symbol<T: Copy>(cards: &[Vec<usize>], values: &[Vec<T>]) -> Vec<Vec<T>> {
        let mut lists = vec![Vec::new(); uses(cards).len()];
        cards
            .iter()
            .flatten()
            .zip(values.iter().flatten())
            .for_each(|(&symbol, &value)| lists[symbol].push(value));
        lists
    }

    #[test]
    fn in_a_plane_each_symbol_has_each_size_once() {
        let cards = plane(&[0, 1, 4, 14, 16]);
        for mut levels in by_symbol(&cards, &size_levels(&cards, |_, _| 1.0, 5)) {
            levels.sort_by(f64::total_cmp);
            assert_eq!(levels, [-1.0, -0.5, 0.0, 0.5, 1.0]);
        }
    }

    #[test]
    fn with_cards_dropped_no_symbol_is_large_on_average() {
        let cards = &plane(&[0, 1, 3, 13, 32, 36, 43, 52])[..40];
        for levels in by_symbol(cards, &size_levels(cards, |_, _| 1.0, 5)) {
            assert!((levels.iter().sum::<f64>() / levels.len() as f64).abs() < 0.15, "{levels:?}");
        }
    }

    #[test]
    fn on_uneven_cards_the_rare_symbols_are_large_and_the_others_alike() {
        for symbols in [24, 35, 45, 60, 80] {
            let design = crate::design::Choice::with_exactly(symbols).unwrap().unwrap().design.dispersed();
            let levels = by_symbol(design.cards(), &size_levels(design.cards(), |_, _| 1.0, 5));
            let means = Vec::from_iter(levels.iter().map(|all| all.iter().sum::<f64>() / all.len() as f64));
            let usual = rarities(design.cards()).iter().take_while(|rarity| rarity.is_none()).count();
            let range = |means: &[f64]| means.iter().fold((1.0, -1.0), |(a, b), &x| (x.min(a), x.max(b)));
            let (usual, rare) = (range(&means[..usual]), range(&means[usual..]));
            assert!(usual.1 - usual.0 < 0.35 && rare.0 > usual.1 + 0.3, "{symbols}: {usual:?}, {rare:?}");
        }
    }

    #[test]
    fn a_split_has_equal_halves_and_every_symbol_in_both() {
        for base in [&[0, 1, 3, 9][..], &[0, 1, 4, 14, 16], &[0, 1, 3, 13, 32, 36, 43, 52]] {
            let cards = plane(base);
            let faces = split_faces(&cards, 1);
            assert_eq!(
                faces.iter().filter(|card| card.iter().all(|&face| face == 1)).count(),
                cards.len() / 2
            );
            assert!(by_symbol(&cards, &faces).iter().all(|shown| shown.contains(&0) && shown.contains(&1)));
        }
    }
}
