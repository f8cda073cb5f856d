//! Cards with no promise made of them.

use std::collections::HashMap;

/// Cards as lists of symbol numbers.
pub(super) type Cards = Vec<Vec<usize>>;

/// Cards and symbols change places: for each symbol, the cards that hold it, in order.
pub fn dual(cards: &[Vec<usize>]) -> Cards {
    let symbols = cards.iter().flatten().max().map_or(0, |last| last + 1);
    let mut holders = vec![Vec::new(); symbols];
    for (index, card) in cards.iter().enumerate() {
        card.iter().for_each(|&symbol| holders[symbol].push(index));
    }
    holders
}

/// Numbers the symbols from 0 in their own order; also gives what each number stands for.
pub(super) fn renumbered<T: Copy + Ord + std::hash::Hash>(cards: &[Vec<T>]) -> (Cards, Vec<T>) {
    let mut symbols = cards.concat();
    symbols.sort_unstable();
    symbols.dedup();
    let numbers: HashMap<T, usize> = symbols.iter().copied().zip(0..).collect();
    (cards.iter().map(|card| card.iter().map(|symbol| numbers[symbol]).collect()).collect(), symbols)
}
