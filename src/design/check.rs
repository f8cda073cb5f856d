//! The exhaustive check of a rule. It knows nothing of how a deck was made.

use std::collections::HashMap;

use super::{
    cards::{Cards, dual},
    rule::{MAX_TAU, Rule},
};
use crate::common::messages::*;

/// A few seconds of work, and far more than any deck of the catalogue takes.
const MAX_STEPS: u64 = 1_000_000_000;

/// How a list of cards fails a rule. Cards and symbols are numbered from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Breach {
    RepeatedSymbol { card: usize, symbol: usize },
    SameCards([usize; 2]),
    WrongShare { cards: Vec<usize>, symbols: Vec<usize> },
}

impl Breach {
    pub fn cards(&self) -> &[usize] {
        match self {
            Self::RepeatedSymbol { card, .. } => std::slice::from_ref(card),
            Self::SameCards(cards) => cards,
            Self::WrongShare { cards, .. } => cards,
        }
    }

    pub fn symbols(&self) -> &[usize] {
        match self {
            Self::RepeatedSymbol { symbol, .. } => std::slice::from_ref(symbol),
            Self::SameCards(_) => &[],
            Self::WrongShare { symbols, .. } => symbols,
        }
    }

    /// The witness in words, with cards numbered from 1.
    pub fn describe(&self, names: &[String]) -> Text {
        let cards = Text::all(self.cards().iter().map(|card| card + 1));
        let symbols = Text::few(self.symbols().iter().map(|&symbol| &names[symbol]));
        match self {
            Self::RepeatedSymbol { .. } => text!("breach-repeated-symbol", cards, symbols),
            Self::SameCards(_) => text!("breach-same-cards", cards),
            Self::WrongShare { .. } => {
                text!("breach-wrong-share", cards, symbols, count = self.symbols().len())
            }
        }
    }

    pub(super) fn refusal(&self, rule: Rule, names: &[String]) -> Error {
        error!("rule-broken", rule, breach = self.describe(names))
    }
}

/// The rule that was checked and, if it fails, the first witness.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    pub rule: Rule,
    pub breach: Option<Breach>,
    /// Other rules that were found to hold on the way.
    pub also: Vec<Rule>,
}

/// The rule that [`judge`] checks, if the cards keep it.
pub fn rule_kept(cards: &[Vec<usize>], rule: Option<Rule>) -> Option<Rule> {
    judge(cards, rule).ok().filter(|verdict| verdict.breach.is_none()).map(|verdict| verdict.rule)
}

/// Checks `rule`. Without one, finds the smallest `tau` at which cards share one symbol, else the
/// smallest at which they share several, else reports how the classic rule fails.
pub fn judge(cards: &[Vec<usize>], rule: Option<Rule>) -> Result<Verdict> {
    let checked = rule.unwrap_or(Rule::CLASSIC);
    checked.validate()?;
    if cards.len() < checked.tau {
        bail!("nothing-to-check", tau = checked.tau, cards = cards.len());
    }
    let mut checker = Checker::new(cards);
    let verdict = |breach| Verdict { rule: checked, breach, also: Vec::new() };
    if let Some(breach) = checker.repetition() {
        return Ok(verdict(Some(breach)));
    }
    let breach = checker.wrong_share(checked)?;
    if rule.is_some() || breach.is_none() {
        return Ok(verdict(breach));
    }
    let mut also = checker.rules_that_hold()?;
    let best = also.iter().position(|rule| rule.shared == 1).or((!also.is_empty()).then_some(0));
    Ok(match best {
        Some(best) => Verdict { rule: also.remove(best), breach: None, also },
        None => verdict(breach),
    })
}

pub(super) struct Checker {
    /// Each card's symbols, in order.
    cards: Cards,
    /// Each symbol's cards, in order.
    holders: Cards,
    /// How many symbols are on every card.
    universal: usize,
    steps_left: u64,
}

impl Checker {
    pub fn new(cards: &[Vec<usize>]) -> Self {
        let mut cards = cards.to_vec();
        cards.iter_mut().for_each(|card| card.sort_unstable());
        let holders = dual(&cards);
        let universal = holders.iter().filter(|holders| holders.len() == cards.len()).count();
        Self { cards, holders, universal, steps_left: MAX_STEPS }
    }

    /// A symbol twice on one card or, failing that, a card twice in the deck.
    pub fn repetition(&self) -> Option<Breach> {
        let repeated = self.cards.iter().enumerate().find_map(|(card, symbols)| {
            let pair = symbols.windows(2).find(|pair| pair[0] == pair[1])?;
            Some(Breach::RepeatedSymbol { card, symbol: pair[0] })
        });
        let mut seen = HashMap::new();
        repeated.or_else(|| {
            let mut cards = self.cards.iter().enumerate();
            cards.find_map(|(card, symbols)| Some(Breach::SameCards([seen.insert(symbols, card)?, card])))
        })
    }

    /// The first choice of cards, in dictionary order, that shares too few symbols or too many.
    pub fn wrong_share(&mut self, rule: Rule) -> Result<Option<Breach>> {
        let everything: Vec<usize> = (0..self.holders.len()).collect();
        let witness = self.search(rule, &mut Vec::new(), &everything)?;
        Ok(witness.map(|cards| Breach::WrongShare { symbols: self.common_to(&cards), cards }))
    }

    /// The first cards fix the only number of symbols that each `tau` could share.
    fn rules_that_hold(&mut self) -> Result<Vec<Rule>> {
        let mut rules = Vec::new();
        // A rule about all the cards at once holds for almost any list, so it is not offered.
        for tau in 2..=MAX_TAU.min(self.cards.len() - 1).max(2) {
            let rule = Rule { tau, shared: self.common_to(&Vec::from_iter(0..tau)).len() };
            // Enough cards of any deck share nothing but the symbols that are on all of them.
            let degenerate = rule.shared == self.universal;
            if degenerate && !rules.is_empty() {
                break;
            }
            if rule.shared == 0 {
                continue;
            }
            match self.wrong_share(rule) {
                Ok(Some(_)) => continue,
                Ok(None) => rules.push(rule),
                Err(too_large) if rules.is_empty() => return Err(too_large),
                Err(_) => break,
            }
            if rule.shared == 1 {
                break;
            }
            // There is an answer now, and a better one is not worth a long wait.
            self.steps_left = self.steps_left.min(MAX_STEPS / 20);
        }
        Ok(rules)
    }

    /// Tries every way to extend `chosen`, whose cards share `common`, with later cards.
    fn search(
        &mut self,
        rule: Rule,
        chosen: &mut Vec<usize>,
        common: &[usize],
    ) -> Result<Option<Vec<usize>>> {
        if common.len() == rule.shared && rule.shared == self.universal {
            return Ok(None);
        }
        let first = chosen.last().map_or(0, |last| last + 1);
        let missing = rule.tau - chosen.len();
        if missing == 1 {
            let last = self.first_mismatch(rule, first, common)?;
            return Ok(last.map(|last| [&chosen[..], &[last]].concat()));
        }
        for next in first..(self.cards.len() + 1).saturating_sub(missing) {
            let narrowed = intersection(common, &self.cards[next]);
            // A binary search for each symbol, and an allocation, cost several steps each.
            self.spend(rule, 8 * (common.len().min(self.cards[next].len()) + 8))?;
            chosen.push(next);
            if let Some(witness) = self.search(rule, chosen, &narrowed)? {
                return Ok(Some(witness));
            }
            chosen.pop();
        }
        Ok(None)
    }

    /// The first card from `first` on that holds the wrong number of the symbols in `common`.
    /// Counting through the symbols' own card lists settles all of those cards at once.
    fn first_mismatch(&mut self, rule: Rule, first: usize, common: &[usize]) -> Result<Option<usize>> {
        let mut tally = vec![0; self.cards.len() - first];
        let mut steps = tally.len();
        for &symbol in common {
            let later = self.holders[symbol].iter().rev().take_while(|&&card| card >= first);
            later.for_each(|&card| {
                tally[card - first] += 1;
                steps += 1;
            });
        }
        self.spend(rule, steps + common.len())?;
        Ok(tally.iter().position(|&held| held != rule.shared).map(|offset| first + offset))
    }

    fn common_to(&self, cards: &[usize]) -> Vec<usize> {
        let start = self.cards[cards[0]].clone();
        cards[1..].iter().fold(start, |common, &card| intersection(&common, &self.cards[card]))
    }

    fn spend(&mut self, rule: Rule, steps: usize) -> Result<()> {
        self.steps_left = self
            .steps_left
            .checked_sub(steps as u64)
            .ok_or_else(|| error!("too-large-to-check", tau = rule.tau, cards = self.cards.len()))?;
        Ok(())
    }
}

fn intersection(a: &[usize], b: &[usize]) -> Vec<usize> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    short.iter().copied().filter(|item| long.binary_search(item).is_ok()).collect()
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::{collection::*, prelude::*, test_runner::RngSeed};

    use super::*;

    pub fn seeded(cases: u32) -> ProptestConfig {
        ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
    }

    /// The definition of the rule, with no short cut: the first choice of cards that breaks it.
    pub fn brute_force(cards: &[Vec<usize>], rule: Rule) -> Option<Vec<usize>> {
        let row = |card: &Vec<usize>| {
            Vec::from_iter((0..=card.iter().copied().max().unwrap_or(0)).map(|s| card.contains(&s)))
        };
        let holds = Vec::from_iter(cards.iter().map(row));
        let mut chosen = Vec::from_iter(0..rule.tau);
        loop {
            let on_all =
                |&&symbol: &&usize| chosen.iter().all(|&card| holds[card].get(symbol) == Some(&true));
            if cards[chosen[0]].iter().filter(on_all).count() != rule.shared {
                return Some(chosen);
            }
            let place = (0..rule.tau).rfind(|&place| chosen[place] + rule.tau - place < cards.len())?;
            let from = chosen[place] + 1;
            chosen[place..].iter_mut().zip(from..).for_each(|(slot, card)| *slot = card);
        }
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn agrees_with_the_definition(
            cards in vec(btree_set(0..6_usize, 2..6), 4..7),
            tau in 2..5_usize,
            shared in 1..4_usize,
        ) {
            let cards: Cards = cards.into_iter().map(Vec::from_iter).collect();
            let rule = Rule { tau, shared };
            let breach = Checker::new(&cards).wrong_share(rule).unwrap();
            prop_assert_eq!(breach.map(|breach| breach.cards().to_vec()), brute_force(&cards, rule));
        }
    }

    #[test]
    fn repetitions_fail_even_where_the_counts_are_right() {
        let breach = |cards: &[Vec<usize>]| judge(cards, None).unwrap().breach;
        assert_eq!(breach(&[vec![0, 1], vec![2, 0, 2]]), Some(Breach::RepeatedSymbol { card: 1, symbol: 2 }));
        assert_eq!(breach(&[vec![0, 1], vec![1, 0]]), Some(Breach::SameCards([0, 1])));
    }

    #[test]
    fn a_symbol_on_every_card_does_not_hide_the_real_rule() {
        let cards = Vec::from_iter((0..7).map(|n| vec![n, (n + 1) % 7, (n + 3) % 7, 7]));
        assert_eq!(judge(&cards, None).unwrap().rule, Rule { tau: 2, shared: 2 });
    }

    #[test]
    fn a_huge_trivial_deck_is_settled_without_trying_every_choice() {
        let sunflower: Cards = (1..=500).map(|petal| vec![0, petal]).collect();
        assert_eq!(judge(&sunflower, Some(Rule { tau: 12, shared: 1 })).unwrap().breach, None);
    }

    #[test]
    fn a_check_that_runs_out_of_steps_is_refused() {
        let all_but_one: Cards = (0..60).map(|card| (0..60).filter(|&s| s != card).collect()).collect();
        let mut checker = Checker { steps_left: 1_000_000, ..Checker::new(&all_but_one) };
        let refusal = checker.wrong_share(Rule { tau: 12, shared: 48 }).unwrap_err();
        assert!(refusal.message().contains("too large to check"));

        let mut checker = Checker { steps_left: 1_000_000, ..Checker::new(&all_but_one) };
        assert_eq!(checker.rules_that_hold().unwrap()[0], Rule { tau: 2, shared: 58 });
    }
}
