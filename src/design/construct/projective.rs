//! Points and hyperplanes of the projective spaces PG(d, q).

use ndarray::Array2;

use crate::design::{
    cards::{Cards, renumbered},
    field::Field,
};

/// Every vector of `dimension + 1` entries whose first non-zero entry is 1.
fn points(field: &Field, dimension: usize) -> Vec<Vec<u8>> {
    let order = field.order();
    let places = || (0..=dimension as u32).map(|place| order.pow(place));
    let digits = |number: usize| places().rev().map(|place| (number / place % order) as u8).collect();
    places().flat_map(|leading| leading..2 * leading).map(digits).collect()
}

/// Points are symbols and hyperplanes are cards; a hyperplane is named by its normal.
pub fn hyperplanes(field: &Field, dimension: usize) -> Cards {
    let points = points(field, dimension);
    let on = |normal: &Vec<u8>| (0..points.len()).filter(|&at| field.dot(normal, &points[at]) == 0).collect();
    points.iter().map(on).collect()
}

/// The plane without the lines through `dropped` points of a conic, no three of which are in line.
pub fn plane(field: &Field, dropped: usize) -> Cards {
    let points = points(field, 2);
    let conic: Vec<_> = field.elements().take(dropped).map(|t| vec![1, t, field.multiply(t, t)]).collect();
    let mut lines = hyperplanes(field, 2);
    lines.retain(|line| line.iter().all(|&at| !conic.contains(&points[at])));
    renumbered(&lines).0
}

/// A largest set of points of PG(3, q) with no three in line, as columns.
pub fn cap(field: &Field) -> Array2<u8> {
    if field.order() == 2 {
        return as_columns(&Vec::from_iter(points(field, 3).into_iter().filter(|point| point[0] == 1)));
    }
    let pairs = || field.elements().flat_map(|x| field.elements().map(move |y| (x, y)));
    let form = |(b, c), x, y| field.dot(&[x, field.multiply(b, x), field.multiply(c, y)], &[x, y, y]);
    let irreducible = pairs()
        .find(|&coefficients| field.elements().all(|x| form(coefficients, x, 1) != 0))
        .expect("every finite field has an irreducible quadratic");
    let quadric = pairs().map(|(x, y)| vec![1, form(irreducible, x, y), x, y]);
    as_columns(&Vec::from_iter(quadric.chain([vec![0, 1, 0, 0]])))
}

/// Up to q + 1 columns (1, t, …, t^tau). By Vandermonde's determinant any `tau + 1` are independent.
pub fn rational_curve(field: &Field, tau: usize, columns: usize) -> Array2<u8> {
    let finite = field.elements().map(|t| (0..=tau).map(|exponent| field.power(t, exponent)).collect());
    let at_infinity = (0..=tau).map(|exponent| u8::from(exponent == tau)).collect();
    as_columns(&Vec::from_iter(finite.chain([at_infinity]).take(columns)))
}

fn as_columns(points: &[Vec<u8>]) -> Array2<u8> {
    Array2::from_shape_fn((points[0].len(), points.len()), |(row, column)| points[column][row])
}
