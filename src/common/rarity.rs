//! The symbols that are on few cards, which the design puts last and the layout makes large.

/// For each symbol, the number of its cards if that is few. Only an uneven deck has such symbols.
pub fn rarities(cards: &[Vec<usize>]) -> Vec<Option<usize>> {
    let is_even = is_even(cards);
    let uses = uses(cards);
    let most = uses.iter().copied().max().unwrap_or(0);
    let is_rare = |&count: &usize| !is_even && count < most && (count <= 2 || count == 3 && most > 5);
    uses.into_iter().map(|count| Some(count).filter(is_rare)).collect()
}

/// For each symbol, the number of its cards.
pub fn uses(cards: &[Vec<usize>]) -> Vec<usize> {
    let mut uses = vec![0; cards.iter().flatten().max().map_or(0, |last| last + 1)];
    cards.iter().flatten().for_each(|&symbol| uses[symbol] += 1);
    uses
}

/// Whether every card has as many symbols.
pub fn is_even(cards: &[Vec<usize>]) -> bool {
    cards.iter().all(|card| card.len() == cards[0].len())
}
