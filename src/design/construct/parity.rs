//! From a parity-check matrix to a deck.
//!
//! The columns of a matrix of τ + 1 rows are the cards. Any τ independent columns have a
//! one-dimensional left null space, and its generator is the symbol that they share.

use std::collections::BTreeSet;

use ndarray::{Array2, ArrayView1, Axis};

use crate::{
    common::messages::*,
    design::{
        cards::{Cards, renumbered},
        field::Field,
    },
};

/// The most choices of τ columns, each of which costs a null space.
const MAX_CHOICES: u128 = 1_000_000;

/// The cards, and for each symbol its id: the null vector, scaled so that its first non-zero
/// entry is 1, read as a number in base q.
pub fn deck(field: &Field, matrix: &Array2<u8>) -> Result<(Cards, Vec<u128>)> {
    let (rows, columns) = matrix.dim();
    let tau = rows - 1;
    let choices =
        (0..tau).try_fold(1_u128, |ways, n| Some(ways.checked_mul((columns - n) as u128)? / (n as u128 + 1)));
    if choices.is_none_or(|choices| choices > MAX_CHOICES) {
        bail!("matrix-too-large", tau, columns);
    }
    let mut walk = Walk { field, matrix, chosen: Vec::new(), cards: vec![BTreeSet::new(); columns] };
    walk.extend(&Array2::eye(rows))?;
    Ok(renumbered(&Vec::from_iter(walk.cards.into_iter().map(Vec::from_iter))))
}

/// Visits every choice of τ columns, sharing the elimination among choices that start alike.
struct Walk<'a> {
    field: &'a Field,
    matrix: &'a Array2<u8>,
    chosen: Vec<usize>,
    cards: Vec<BTreeSet<u128>>,
}

impl Walk<'_> {
    /// The rows of `null_space` are a basis of the left null space of the chosen columns.
    fn extend(&mut self, null_space: &Array2<u8>) -> Result<()> {
        let missing = null_space.nrows() - 1;
        if missing == 0 {
            let id = symbol_id(self.field, null_space.row(0));
            for &card in &self.chosen {
                self.cards[card].insert(id);
            }
            return Ok(());
        }
        for next in self.chosen.last().map_or(0, |last| last + 1)..=self.matrix.ncols() - missing {
            self.chosen.push(next);
            let narrowed = self.narrow(null_space, next).ok_or_else(|| self.dependence())?;
            self.extend(&narrowed)?;
            self.chosen.pop();
        }
        Ok(())
    }

    /// The part of `null_space` that also annuls `column`; `None` if all of it already does.
    fn narrow(&self, null_space: &Array2<u8>, column: usize) -> Option<Array2<u8>> {
        let field = self.field;
        let products = null_space.map_axis(Axis(1), |row| field.dot(row, self.matrix.column(column)));
        let pivot = products.iter().position(|&product| product != 0)?;
        Some(Array2::from_shape_fn((null_space.nrows() - 1, null_space.ncols()), |(row, place)| {
            let row = if row < pivot { row } else { row + 1 };
            let factor = field.negate(field.divide(products[row], products[pivot]));
            field.add(null_space[(row, place)], field.multiply(factor, null_space[(pivot, place)]))
        }))
    }

    /// Names those of the chosen columns that really take part in their dependence.
    fn dependence(&self) -> Error {
        let independent_without = |left_out: usize| {
            let mut others = self.chosen.iter().filter(|&&column| column != left_out);
            others.try_fold(Array2::eye(self.matrix.nrows()), |space, &c| self.narrow(&space, c)).is_some()
        };
        let needed = self.chosen.iter().filter(|&&column| independent_without(column));
        let numbers = Vec::from_iter(needed.map(|column| column + 1));
        let columns = Text::all(&numbers);
        let order = self.field.order();
        let rows = self.matrix.nrows();
        error!("matrix-columns-dependent", count = numbers.len(), columns, order, rows, tau = rows - 1)
    }
}

fn symbol_id(field: &Field, null_vector: ArrayView1<u8>) -> u128 {
    let leading = null_vector.iter().copied().find(|&entry| entry != 0).unwrap_or(1);
    null_vector.fold(0, |id, &entry| id * field.order() as u128 + u128::from(field.divide(entry, leading)))
}
