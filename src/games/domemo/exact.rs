//! The true distribution of declarations, by following every position with its probability.

use std::collections::BTreeMap;

use super::{
    Deal, Model,
    knowledge::{CHOOSE, Counts, FULL_SET, Knowledge},
    strategy::Strategy,
};
use crate::games::stats::Distribution;

/// Ordered, so that the chances are always added up, and so rounded, the same way.
type Positions = BTreeMap<Knowledge, f64>;

pub fn solve(deal: Deal, model: Model) -> Distribution {
    follow(deal, model.strategy())
}

fn follow(deal: Deal, strategy: &dyn Strategy) -> Distribution {
    let mut positions = openings(deal, strategy);
    let mut shares = Vec::new();
    while !positions.is_empty() {
        shares.push(positions.extract_if(.., |knowledge, _| knowledge.is_finished()).map(|end| end.1).sum());
        positions = declare_once(&positions, strategy);
    }
    Distribution::new(shares, None)
}

/// Everything that the player might see at the deal.
fn openings(deal: Deal, strategy: &dyn Strategy) -> Positions {
    let mut views = vec![(Counts::default(), 1)];
    for (number, copies) in FULL_SET.into_iter().enumerate() {
        let extend = |(mut unseen, ways): (Counts, u32)| {
            (0..=copies).map(move |hidden| {
                unseen[number] = hidden;
                (unseen, ways * CHOOSE[usize::from(copies)][usize::from(hidden)])
            })
        };
        views = views.into_iter().flat_map(extend).collect();
    }
    views.retain(|(unseen, _)| usize::from(unseen.iter().sum::<u8>()) == deal.hand + deal.face_down);

    let mut positions = Positions::new();
    for &(unseen, ways) in &views {
        *positions.entry(strategy.simplify(Knowledge::at_deal(unseen, deal.hand))).or_default() +=
            f64::from(ways);
    }
    let total: f64 = positions.values().sum();
    positions.values_mut().for_each(|ways| *ways /= total);
    positions
}

fn declare_once(positions: &Positions, strategy: &dyn Strategy) -> Positions {
    let mut next = Positions::new();
    for (knowledge, chance) in positions {
        let odds = knowledge.odds();
        let candidates = strategy.candidates(knowledge).members();
        let chance_a_way = chance / candidates.len() as f64 / f64::from(odds.total);
        for number in candidates.iter().map(|&number| usize::from(number)) {
            let outcomes = [(true, odds.hits[number]), (false, odds.total - odds.hits[number])];
            for (hit, ways) in outcomes.into_iter().filter(|&(_, ways)| ways > 0) {
                let mut after = *knowledge;
                after.learn(number, hit);
                *next.entry(strategy.simplify(after)).or_default() += chance_a_way * f64::from(ways);
            }
        }
    }
    next
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::games::domemo::knowledge::Numbers;

    #[test]
    fn simplifying_positions_changes_no_share() {
        struct Unsimplified(Model);
        impl Strategy for Unsimplified {
            fn candidates(&self, knowledge: &Knowledge) -> Numbers {
                self.0.strategy().candidates(knowledge)
            }
        }
        // Smaller than any real deal, since the plain solver is slow.
        let mut deal = Deal::for_players(5).unwrap();
        (deal.hand, deal.face_down) = (3, 2);
        for &model in Model::value_variants() {
            let (quick, plain) = (solve(deal, model), follow(deal, &Unsimplified(model)));
            assert!(quick.shares.keys().eq(plain.shares.keys()), "{model:?}");
            assert!(plain.shares.iter().all(|(&count, share)| (quick.share(count) - share).abs() < 1e-12));
        }
    }
}
