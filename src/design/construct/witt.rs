//! The five Witt designs, from the lightest words of the two extended Golay codes.

use std::collections::BTreeSet;

use crate::design::cards::Cards;

/// Generator polynomials of the cyclic codes, constant term first.
const BINARY_GOLAY: [usize; 12] = [1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 1];
const TERNARY_GOLAY: [usize; 6] = [2, 0, 1, 2, 1, 1];

/// The t and k of S(t, k, `points`), for 11, 12, 22, 23 or 24 points.
pub fn parameters(points: usize) -> (usize, usize) {
    if points <= 12 { (points - 7, points - 6) } else { (points - 19, points - 16) }
}

/// The blocks of the 5-design that pass through all its points from `points` on, less those points.
pub fn blocks(points: usize) -> Cards {
    let supports = if points <= 12 { supports(&TERNARY_GOLAY, 3, 6) } else { supports(&BINARY_GOLAY, 2, 8) };
    let derived = supports.into_iter().map(|block| Vec::from_iter(block.into_iter().filter(|&p| p < points)));
    derived.filter(|block| block.len() == parameters(points).1).collect()
}

/// Where the words of the given weight are non-zero, once each word has gained a parity digit.
fn supports(generator: &[usize], prime: usize, weight: usize) -> BTreeSet<Vec<usize>> {
    // Both extended codes have dimension half their length, which is also the generator's length.
    let dimension = generator.len();
    let support = |message: usize| {
        let mut word = vec![0; 2 * dimension];
        for shift in 0..dimension {
            let digit = message / prime.pow(shift as u32) % prime;
            word[shift..].iter_mut().zip(generator).for_each(|(sum, term)| *sum += digit * term);
        }
        word[2 * dimension - 1] = word.iter().sum::<usize>() * (prime - 1);
        Vec::from_iter((0..word.len()).filter(|&place| !word[place].is_multiple_of(prime)))
    };
    (0..prime.pow(dimension as u32)).map(support).filter(|support| support.len() == weight).collect()
}
