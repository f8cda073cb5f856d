//! A biplane of each of the seven known orders: any two cards share exactly two symbols.

use std::collections::BTreeSet;

use super::witt;
use crate::design::cards::{Cards, renumbered};

/// `per_card` is one of 3, 4, 5, 6, 9, 11 and 13.
pub fn cards(per_card: usize) -> Cards {
    match per_card {
        3 => shifts(&[0, 1, 2], 4),
        4 => shifts(&[0, 3, 5, 6], 7),
        5 => shifts(&powers(2, 11), 11),
        6 => grid(),
        9 => shifts(&powers(4, 37), 37),
        11 => gewirtz(),
        _ => aschbacher(),
    }
}

fn shifts(differences: &[usize], modulus: usize) -> Cards {
    (0..modulus).map(|shift| differences.iter().map(|each| (each + shift) % modulus).collect()).collect()
}

fn powers(exponent: u32, prime: usize) -> Vec<usize> {
    Vec::from_iter(BTreeSet::from_iter((1..prime).map(|base| base.pow(exponent) % prime)))
}

/// In a 4 × 4 grid, the other cells of a cell's row and column.
fn grid() -> Cards {
    (0..16)
        .map(|cell| (0..16).filter(|other| (cell / 4 == other / 4) != (cell % 4 == other % 4)).collect())
        .collect()
}

/// Among the 56 blocks of S(3,6,22) that miss one point, a block and the ten disjoint from it.
fn gewirtz() -> Cards {
    let mut blocks = witt::blocks(22);
    blocks.retain(|block| !block.contains(&0));
    let disjoint = |a: usize, b: usize| blocks[a].iter().all(|point| !blocks[b].contains(point));
    (0..blocks.len()).map(|a| (0..blocks.len()).filter(|&b| a == b || disjoint(a, b)).collect()).collect()
}

/// The symbols of Aschbacher's biplane. Numbers are taken modulo 11, and C's first is a square.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Symbol {
    S(bool),
    A(i32),
    B(i32),
    C(i32, i32),
}

const SQUARES: [i32; 5] = [1, 3, 4, 5, 9];

impl Symbol {
    /// The image under t → `scale`·t + `shift`.
    fn moved(self, scale: i32, shift: i32) -> Self {
        let affine = |t: i32| (scale * t + shift).rem_euclid(11);
        let square = SQUARES.contains(&scale);
        match self {
            Self::S(sign) => Self::S(sign == square),
            Self::A(t) => Self::A(affine(t)),
            Self::B(t) => Self::B(affine(t)),
            Self::C(m, t) => Self::C((if square { scale } else { -scale } * m).rem_euclid(11), affine(t)),
        }
    }
}

/// The images of four base cards under the 110 affine maps modulo 11.
fn aschbacher() -> Cards {
    use Symbol::{A, B, C, S};
    let either_sign =
        [1, -1].map(|s| [A(2 * s), B(5 * s), C(3, 4 * s), C(4, 2 * s), C(4, 4 * s), C(5, 5 * s)]);
    let bases: [Vec<Symbol>; 4] = [
        (0..11).map(A).chain([S(true), S(false)]).collect(),
        (0..11).map(B).chain([S(true), S(false)]).collect(),
        SQUARES.iter().flat_map(|&m| [C(m, m), C(m, 4 * m)]).chain([S(true), A(0), B(0)]).collect(),
        either_sign.into_iter().flatten().chain([C(1, 0)]).collect(),
    ];
    let mut cards = BTreeSet::new();
    for (scale, shift) in (1..11).flat_map(|scale| (0..11).map(move |shift| (scale, shift))) {
        let image = |base: &Vec<Symbol>| BTreeSet::from_iter(base.iter().map(|s| s.moved(scale, shift)));
        cards.extend(bases.iter().map(image));
    }
    renumbered(&Vec::from_iter(cards.into_iter().map(Vec::from_iter))).0
}
