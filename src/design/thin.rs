//! Smaller decks from larger ones. Leaving cards out never breaks a rule; the art is in which.

use std::cmp::Reverse;

use rand::{RngExt, seq::SliceRandom};

use super::cards::{Cards, dual, renumbered};
use crate::common::{messages::*, seed};

const RESTARTS: u64 = 6;
const SWAPS: usize = 12_000;
/// A swap is taken if it is no worse than the state this many swaps ago (Burke and Bykov's late
/// acceptance), which leaves local optima with no temperature to tune.
const MEMORY: usize = 40;

/// Keeps `keep` of the cards, so that the symbols are used as evenly as a seeded search can find.
pub fn drop_evenly(cards: &[Vec<usize>], keep: usize) -> Cards {
    let attempts = (0..RESTARTS).map(|attempt| search(cards, keep, attempt));
    let (_, mut kept) = attempts.min().unwrap_or_default();
    kept.sort_unstable();
    renumbered(&Vec::from_iter(kept.into_iter().map(|card| cards[card].clone()))).0
}

/// The best score met, and the cards that gave it.
fn search(cards: &[Vec<usize>], keep: usize, attempt: u64) -> ((usize, i128), Vec<usize>) {
    let mut rng = seed::stream(seed::DEFAULT_SEED, "drop cards", attempt);
    let mut order = Vec::from_iter(0..cards.len());
    order.shuffle(&mut rng);
    if attempt == 0 {
        // Losing whole symbols can leave the rest perfectly even, which random swaps seldom find.
        order.sort_by_key(|&card| Reverse(cards[card].iter().min()));
    }
    let mut usage = Usage::new(cards, &order[..keep]);
    let mut best = ((usage.spread(), usage.cost), order[..keep].to_vec());
    let mut history = [usage.cost; MEMORY];
    for step in (0..SWAPS).take_while(|_| keep < cards.len()) {
        let (leaving, joining) = (rng.random_range(0..keep), rng.random_range(keep..cards.len()));
        let bar = usage.cost.max(history[step % MEMORY]);
        usage.exchange(&cards[order[leaving]], &cards[order[joining]]);
        order.swap(leaving, joining);
        // The cost only guides the search, so a swap that it rejects may still be the most even.
        let score = (usage.spread(), usage.cost);
        if score < best.0 {
            best = (score, order[..keep].to_vec());
        }
        if usage.cost > bar {
            usage.exchange(&cards[order[leaving]], &cards[order[joining]]);
            order.swap(leaving, joining);
        }
        history[step % MEMORY] = usage.cost;
    }
    best
}

/// How often each symbol is on the kept cards.
struct Usage {
    uses: Vec<usize>,
    /// By number of uses, how many symbols have it.
    census: Vec<usize>,
    /// By number of uses, the fourth power of its distance from the mean. Squares would not do:
    /// the rule fixes their sum, whichever cards are kept.
    penalties: Vec<i128>,
    cost: i128,
}

impl Usage {
    fn new(cards: &[Vec<usize>], kept: &[usize]) -> Self {
        let holders = dual(cards);
        let most = holders.iter().map(Vec::len).max().unwrap_or(0);
        let (mut uses, mut census) = (vec![0; holders.len()], vec![0; most + 1]);
        kept.iter().flat_map(|&card| &cards[card]).for_each(|&symbol| uses[symbol] += 1);
        uses.iter().for_each(|&n| census[n] += 1);
        let (symbols, total) = (uses.len() as i128, uses.iter().sum::<usize>() as i128);
        let penalties = Vec::from_iter((0..=most as i128).map(|n| (n * symbols - total).pow(4)));
        Self { cost: uses.iter().map(|&n| penalties[n]).sum(), uses, census, penalties }
    }

    fn exchange(&mut self, leaving: &[usize], joining: &[usize]) {
        for (card, change) in [(leaving, -1), (joining, 1)] {
            for &symbol in card {
                let uses = &mut self.uses[symbol];
                self.cost -= self.penalties[*uses];
                self.census[*uses] -= 1;
                *uses = uses.strict_add_signed(change);
                self.census[*uses] += 1;
                self.cost += self.penalties[*uses];
            }
        }
    }

    fn spread(&self) -> usize {
        spread((0..self.census.len()).filter(|&uses| self.census[uses] > 0))
    }
}

/// How many more cards hold the commonest symbol than the rarest that is used at all.
pub fn spread(uses: impl Iterator<Item = usize> + Clone) -> usize {
    let used = uses.filter(|&uses| uses > 0);
    used.clone().max().unwrap_or(0) - used.min().unwrap_or(0)
}

/// Removes the symbols on fewer than `tau` cards, which can never be the match, then evens the
/// cards up with as few such symbols as will do it.
pub fn trimmed(cards: &[Vec<usize>], tau: usize) -> Cards {
    let mut holders = dual(cards);
    holders.retain(|holders| holders.len() >= tau);
    let mut cards = dual(&holders);
    let per_card = cards.iter().map(Vec::len).max().unwrap_or(0);
    for filler in holders.len().. {
        let mut short = Vec::from_iter(cards.iter_mut().filter(|card| card.len() < per_card));
        if short.is_empty() {
            break;
        }
        short.sort_by_key(|card| card.len());
        short.into_iter().take(tau - 1).for_each(|card| card.push(filler));
    }
    cards
}

/// The first choice of `keep` cards that trims to `size`: symbols a card, and symbols in all.
///
/// `cards` must number under 32, and their symmetries must carry any `tau` to any other `tau`, as
/// those of the Witt designs do. The first `tau` can then be kept without losing any case.
pub fn lean_part(cards: &[Vec<usize>], tau: usize, keep: usize, size: (usize, usize)) -> Result<Cards> {
    let as_bits = |holders: &Vec<usize>| holders.iter().map(|card| 1_u32 << card).sum();
    let symbols: Vec<u32> = dual(cards).iter().map(as_bits).collect();
    let is_live = |kept: u32, symbol: usize| (symbols[symbol] & kept).count_ones() as usize >= tau;
    let members = |kept: u32| cards.iter().enumerate().filter(move |(card, _)| kept >> card & 1 == 1);
    (0..1_u32 << (cards.len() - tau))
        .map(|rest| ((rest + 1) << tau) - 1)
        .filter(|kept| kept.count_ones() as usize == keep)
        .filter(|&kept| {
            members(kept).all(|(_, card)| card.iter().filter(|&&s| is_live(kept, s)).count() <= size.0)
        })
        .map(|kept| trimmed(&Vec::from_iter(members(kept).map(|(_, card)| card.clone())), tau))
        .find(|part| (part[0].len(), dual(part).len()) == size)
        .ok_or_else(|| error!("no-lean-part", keep, symbols = size.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::construct::Recipe;

    fn spread_of(cards: &[Vec<usize>]) -> usize {
        spread(dual(cards).iter().map(Vec::len))
    }

    #[test]
    fn dropping_is_as_even_as_an_exhaustive_search() {
        let biplane = Recipe::Biplane { per_card: 6 };
        for recipe in [Recipe::Plane { order: 3, dropped: 0 }, Recipe::Cap { order: 3 }, biplane] {
            let cards = recipe.cards().unwrap();
            let symbols =
                Vec::from_iter(dual(&cards).iter().map(|on| on.iter().map(|c| 1 << c).sum::<u32>()));
            for keep in 5..=cards.len() {
                let subsets = (0..1_u32 << cards.len()).filter(|kept| kept.count_ones() as usize == keep);
                let least =
                    subsets.map(|kept| spread(symbols.iter().map(|s| (s & kept).count_ones() as usize)));
                assert_eq!(Some(spread_of(&drop_evenly(&cards, keep))), least.min(), "{keep} of {recipe:?}");
            }
        }
    }

    #[test]
    fn no_three_cards_dropped_from_the_classic_deck_share_a_symbol() {
        let cards = Recipe::Plane { order: 7, dropped: 0 }.cards().unwrap();
        for keep in 50..=55 {
            assert_eq!(spread_of(&drop_evenly(&cards, keep)), 2, "{keep} cards");
        }
    }

    #[test]
    fn trimming_keeps_cards_even_and_fillers_harmless() {
        let cards = [vec![0, 1, 4], vec![0, 2, 5], vec![0, 3, 6], vec![1, 2, 3]];
        assert_eq!(trimmed(&cards, 2), cards);
        let spare = [vec![0, 1, 3], vec![0, 2, 4], vec![1, 2, 5]];
        assert_eq!(trimmed(&spare, 2), [[0, 1], [0, 2], [1, 2]]);
    }
}
