//! Finite fields as tables.

use galois_field_2pm::{GaloisField, gf2::GFu8};
use ndarray::Array2;

pub const MAX_ORDER: usize = 64;

/// GF(pᵐ). An element is a polynomial in x over the integers modulo p, stored as the number
/// whose base-p digits are its coefficients. Products are reduced by the Conway polynomial, as in
/// MAGMA, Sage and GAP, so that their matrices mean the same here.
#[derive(Debug, Clone)]
pub struct Field {
    prime: u8,
    sums: Array2<u8>,
    products: Array2<u8>,
    inverses: Vec<u8>,
}

/// The prime of which `number` is a power, if there is one.
pub fn prime_base(number: usize) -> Option<usize> {
    let prime = (2..=number).find(|&factor| number.is_multiple_of(factor))?;
    (prime.pow(number.ilog(prime)) == number).then_some(prime)
}

/// The orders of the fields up to `limit`.
pub fn orders(limit: usize) -> impl Iterator<Item = usize> {
    (2..=limit).filter(|&order| prime_base(order).is_some())
}

impl Field {
    /// `None` unless `order` is a prime power up to [`MAX_ORDER`].
    pub fn new(order: usize) -> Option<Self> {
        let prime = Some(order).filter(|&order| order <= MAX_ORDER).and_then(prime_base)?;
        let digits = Digits { prime, length: order.ilog(prime) };
        let product = |a, b| match order {
            4 => binary_product::<0x7>(a, b),
            8 => binary_product::<0xB>(a, b),
            16 => binary_product::<0x13>(a, b),
            32 => binary_product::<0x25>(a, b),
            64 => binary_product::<0x5B>(a, b),
            9 => digits.product(a, b, &[2, 2]),
            25 => digits.product(a, b, &[2, 4]),
            27 => digits.product(a, b, &[1, 2, 0]),
            49 => digits.product(a, b, &[3, 6]),
            _ => a * b % prime,
        };
        let sums = Array2::from_shape_fn((order, order), |(a, b)| digits.sum(a, b) as u8);
        let products = Array2::from_shape_fn((order, order), |(a, b)| product(a, b) as u8);
        let inverses = products.outer_iter().map(|row| row.iter().position(|&p| p == 1).unwrap_or(0) as u8);
        Some(Self { prime: prime as u8, sums, inverses: inverses.collect(), products })
    }

    pub fn order(&self) -> usize {
        self.inverses.len()
    }

    pub fn elements(&self) -> std::ops::Range<u8> {
        0..self.order() as u8
    }

    pub fn prime(&self) -> u8 {
        self.prime
    }

    pub fn add(&self, a: u8, b: u8) -> u8 {
        self.sums[(a.into(), b.into())]
    }

    pub fn negate(&self, a: u8) -> u8 {
        self.multiply(a, self.prime - 1)
    }

    pub fn multiply(&self, a: u8, b: u8) -> u8 {
        self.products[(a.into(), b.into())]
    }

    /// `b` must not be zero.
    pub fn divide(&self, a: u8, b: u8) -> u8 {
        self.multiply(a, self.inverses[usize::from(b)])
    }

    pub fn power(&self, base: u8, exponent: usize) -> u8 {
        (0..exponent).fold(1, |power, _| self.multiply(power, base))
    }

    pub fn dot<'a>(&self, a: impl IntoIterator<Item = &'a u8>, b: impl IntoIterator<Item = &'a u8>) -> u8 {
        a.into_iter().zip(b).fold(0, |sum, (&a, &b)| self.add(sum, self.multiply(a, b)))
    }
}

fn binary_product<const POLYNOMIAL: u128>(a: usize, b: usize) -> usize {
    (GFu8::<POLYNOMIAL>::new(a as u8) * GFu8::<POLYNOMIAL>::new(b as u8)).value.into()
}

/// Polynomial arithmetic on the base-`prime` digits of numbers.
struct Digits {
    prime: usize,
    length: u32,
}

impl Digits {
    fn of(&self, number: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.length).map(move |place| number / self.prime.pow(place) % self.prime)
    }

    fn number(&self, digits: impl Iterator<Item = usize>) -> usize {
        digits.zip(0..).map(|(digit, place)| digit % self.prime * self.prime.pow(place)).sum()
    }

    fn sum(&self, a: usize, b: usize) -> usize {
        self.number(self.of(a).zip(self.of(b)).map(|(a, b)| a + b))
    }

    /// Horner's rule. `modulus` is the monic polynomial's lower coefficients, constant first.
    fn product(&self, a: usize, b: usize, modulus: &[usize]) -> usize {
        self.of(b).rev().fold(0, |so_far, digit| {
            let overflow = self.prime - so_far / self.prime.pow(self.length - 1);
            let terms = self.of(so_far * self.prime).zip(modulus).zip(self.of(a));
            self.number(terms.map(|((shifted, modulus), a)| shifted + overflow * modulus + digit * a))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_prime_powers_have_a_field() {
        let up_to_32 = [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32];
        assert_eq!(Vec::from_iter((0..=32).filter(|&order| Field::new(order).is_some())), up_to_32);
        assert!(Field::new(usize::MAX).is_none());
    }

    #[test]
    fn every_field_obeys_the_axioms() {
        for f in orders(MAX_ORDER).map(|order| Field::new(order).unwrap()) {
            for a in f.elements() {
                assert_eq!((f.add(a, 0), f.multiply(a, 1), f.add(a, f.negate(a))), (a, a, 0));
                assert!(a == 0 || f.multiply(a, f.divide(1, a)) == 1, "GF({})", f.order());
                for b in f.elements() {
                    assert_eq!((f.add(a, b), f.multiply(a, b)), (f.add(b, a), f.multiply(b, a)));
                    for c in f.elements() {
                        assert_eq!(f.add(f.add(a, b), c), f.add(a, f.add(b, c)));
                        assert_eq!(f.multiply(f.multiply(a, b), c), f.multiply(a, f.multiply(b, c)));
                        assert_eq!(f.multiply(a, f.add(b, c)), f.add(f.multiply(a, b), f.multiply(a, c)));
                    }
                }
            }
        }
    }

    #[test]
    fn x_generates_each_extension_field() {
        for order in [4, 8, 9, 16, 25, 27, 32, 49, 64] {
            let field = Field::new(order).unwrap();
            assert_eq!((1..order).find(|&n| field.power(field.prime(), n) == 1), Some(order - 1));
        }
    }
}
