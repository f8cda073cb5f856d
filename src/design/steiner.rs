//! Steiner systems: made where a construction is at hand, and checked for any list of blocks.

use std::{fmt, str::FromStr};

use serde::Serialize;

use super::{
    Breach, Rule,
    cards::{Cards, dual},
    catalogue::MAX_PLANE_ORDER,
    check::Checker,
    construct::Recipe,
    field::prime_base,
    rule::MAX_TAU,
};
use crate::common::messages::*;

const MAX_INVERSIVE_ORDER: usize = 13;

/// S(t, k, v): blocks of `k` of `v` points, with any `t` points in exactly one block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Steiner {
    t: usize,
    k: usize,
    v: usize,
}

impl FromStr for Steiner {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.trim_matches(['S', 's', '(', ')', ' ']).split(',').map(|n| n.trim().parse().ok());
        match numbers.collect::<Option<Vec<usize>>>().as_deref() {
            Some(&[t, k, v]) if (2..=MAX_TAU).contains(&t) && t <= k && k <= v => Ok(Self { t, k, v }),
            Some([_, _, _]) => Err(error!("steiner-out-of-range", most = MAX_TAU)),
            _ => Err(error!("steiner-not-three-numbers")),
        }
    }
}

impl fmt::Display for Steiner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "S({},{},{})", self.t, self.k, self.v)
    }
}

impl Steiner {
    /// The rule of the deck whose cards are the points and whose symbols are the blocks.
    pub fn dual_rule(self) -> Rule {
        Rule { tau: self.t, shared: 1 }
    }

    /// The blocks, in order, checked.
    pub fn blocks(self) -> Result<Cards> {
        let mut blocks = dual(&self.dual_recipe().ok_or_else(|| self.unavailable())?.cards()?);
        blocks.sort_unstable();
        let names = Vec::from_iter((1..=self.v).map(|point| point.to_string()));
        match self.fault(&blocks, &names)? {
            Some(fault) => Err(error!("steiner-failed", system = self.to_string(), fault)),
            None => Ok(blocks),
        }
    }

    fn dual_recipe(self) -> Option<Recipe> {
        let field = |order: usize, limit| order <= limit && prime_base(order).is_some();
        let order = self.k - 1;
        match (self.t, self.k, self.v) {
            (2, _, v) if field(order, MAX_PLANE_ORDER) && v == order * order + order + 1 => {
                Some(Recipe::Plane { order, dropped: 0 })
            }
            (2, k, v) if field(k, MAX_PLANE_ORDER) && v == k * k => {
                Some(Recipe::Plane { order: k, dropped: 1 })
            }
            (3, 4, 8) => Some(Recipe::Cap { order: 2 }),
            (3, 3, 5) => Some(Recipe::Curve { tau: 3, cards: 5, order: 4 }),
            (3, _, v) if field(order, MAX_INVERSIVE_ORDER) && v == order * order + 1 => {
                Some(Recipe::Cap { order })
            }
            (3, 6, 22) | (4, 5, 11) | (4, 7, 23) | (5, 6, 12) | (5, 8, 24) => {
                Some(Recipe::Witt { points: self.v })
            }
            _ => None,
        }
    }

    fn unavailable(self) -> Error {
        // The blocks through any t − 1, t − 2, … points must come to a whole number.
        let mut through = 1_u128;
        let indivisible = (0..self.t).rev().find_map(|fixed| {
            let (ways, each) = (through.checked_mul((self.v - fixed) as u128), (self.k - fixed) as u128);
            through = ways.map_or(0, |ways| ways / each);
            ways.filter(|ways| ways % each != 0).map(|ways| (fixed, ways, each))
        });
        let system = self.to_string();
        let refusal = match indivisible {
            Some((points, ways, each)) => error!("steiner-impossible", system, points, ways, each),
            None => error!("steiner-no-construction", system),
        };
        refusal.with_hint(text!("steiner-offers", plane = MAX_PLANE_ORDER, inversive = MAX_INVERSIVE_ORDER))
    }

    /// The first reason that `blocks`, on the points called `names`, are not this system.
    pub fn fault(self, blocks: &[Vec<usize>], names: &[String]) -> Result<Option<Text>> {
        if let Some(Breach::RepeatedSymbol { card, symbol }) = Checker::new(blocks).repetition() {
            return Ok(Some(text!("steiner-repeated-point", block = card + 1, point = names[symbol])));
        }
        if let Some(odd) = blocks.iter().position(|block| block.len() != self.k) {
            let points = blocks[odd].len();
            return Ok(Some(text!("steiner-block-size", block = odd + 1, points, wanted = self.k)));
        }
        if names.len() != self.v {
            return Ok(Some(text!("steiner-point-count", points = names.len(), wanted = self.v)));
        }
        Ok(Checker::new(&dual(blocks)).wrong_share(self.dual_rule())?.map(|breach| {
            let points = Text::all(breach.cards().iter().map(|&point| &names[point]));
            let blocks = Text::few(breach.symbols().iter().map(|block| block + 1));
            text!("steiner-points-together", points, blocks, count = breach.symbols().len())
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn system(text: &str) -> Steiner {
        text.parse().unwrap()
    }

    #[test]
    fn each_family_has_the_known_number_of_blocks() {
        let planes =
            [("2,3,7", 7), ("2,2,4", 6), ("2,3,9", 12), ("2,10,91", 91), ("3,3,5", 10), ("3,5,17", 68)];
        let others = [
            ("S(3, 4, 8)", 14),
            ("3,6,22", 77),
            ("4,5,11", 66),
            ("4,7,23", 253),
            ("5,6,12", 132),
            ("5,8,24", 759),
        ];
        for (text, blocks) in planes.into_iter().chain(others) {
            assert_eq!(system(text).blocks().unwrap().len(), blocks, "{text}");
        }
    }

    #[test]
    fn impossible_systems_are_told_from_those_not_built_here() {
        let refusal = |text| system(text).blocks().unwrap_err().message().to_owned();
        assert_eq!(refusal("2,3,8"), "S(2,3,8) cannot exist: 7/2 blocks would pass through any 1 point");
        assert_eq!(refusal("2,3,11"), "S(2,3,11) cannot exist: it would have 55/3 blocks");
        assert_eq!(refusal("2,3,13"), "there is no construction here for S(2,3,13)");
        assert!(refusal(&format!("12,12,{}", usize::MAX)).contains("no construction"));
        assert!(["3,4", "1,2,3", "4,3,8", "a,b,c"].iter().all(|text| text.parse::<Steiner>().is_err()));
    }

    #[test]
    fn faults_name_the_points_and_blocks() {
        let names = Vec::from_iter("abcd".chars().map(String::from));
        let pairs = system("2,2,4").blocks().unwrap();
        let fault = |last: &[Vec<usize>]| {
            let found = system("2,2,4").fault(&[&pairs[..5], last].concat(), &names).unwrap();
            found.as_ref().map(Text::to_string)
        };
        assert_eq!(fault(&[vec![3, 2]]), None);
        assert_eq!(fault(&[]).unwrap(), "points c and d are together in no block");
        assert_eq!(fault(&[vec![0, 1]]).unwrap(), "points a and b are together in blocks 1 and 6");
        assert_eq!(fault(&[vec![2, 2]]).unwrap(), "block 6 holds the point c twice");
        assert_eq!(fault(&[vec![2]]).unwrap(), "block 6 has 1 point, not 2");
        assert_eq!(
            system("2,2,5").fault(&pairs, &names).unwrap().unwrap().to_string(),
            "the blocks use 4 points, not 5"
        );
    }
}
