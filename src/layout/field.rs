//! An outline's signed distance, tabulated so that the optimiser can look it up.

use fearless_simd::{Level, Simd, dispatch, prelude::*};
use kurbo::Point;

use crate::common::geometry::{bounds, edges};

/// The most points that any processor tests at a time.
pub const MOST_LANES: usize = 16;
const NODES: f64 = 72.0 * 72.0;
/// How far past the outline the table runs; beyond it the distance goes on along its slope.
const PADDING: f64 = 0.22;

pub struct Field {
    /// Row by row, the distance at each node and at the one below it, so that a cell's corners lie
    /// side by side. It is negative inside the outline.
    pairs: Vec<[f32; 2]>,
    columns: usize,
    rows: usize,
    origin: [f32; 2],
    cells_per_unit: f32,
}

impl Field {
    pub fn new(parts: &[Vec<Point>], moat: f64) -> Self {
        let area = bounds(parts.iter().flatten().copied()).inset(PADDING.max(1.1 * moat));
        let cell = (area.area() / NODES).sqrt();
        let nodes = |from: f64, to: f64| -> Vec<f32> {
            (0..=((to - from) / cell).ceil() as usize)
                .map(|node| (from + node as f64 * cell) as f32)
                .collect()
        };
        let (xs, ys) = (nodes(area.x0, area.x1), nodes(area.y0, area.y1));
        let sides = Vec::from_iter(parts.iter().flat_map(|part| edges(part)).map(Side::new));
        let mut distances = Vec::with_capacity(xs.len() * ys.len());
        dispatch!(Level::new(), simd => for &y in &ys {
            push_row(simd, &sides, &xs, y, &mut distances);
        });
        let (columns, rows) = (xs.len(), ys.len());
        let pairs =
            distances.iter().zip(&distances[columns..]).map(|(&upper, &lower)| [upper, lower]).collect();
        Self { pairs, columns, rows, origin: [xs[0], ys[0]], cells_per_unit: (1.0 / cell) as f32 }
    }

    pub fn distance(&self, x: f32, y: f32) -> f32 {
        dispatch!(Level::baseline(), simd => self.sample(simd, x.simd_into(simd), y.simd_into(simd))[0][0])
    }

    /// The distance at each point, and its slope along x and y.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s) -> [S::f32s; 3] {
        let (x, y) = ((x - self.origin[0]) * self.cells_per_unit, (y - self.origin[1]) * self.cells_per_unit);
        let inner_x = up_to(simd, x, self.columns as f32 - 1.001);
        let inner_y = up_to(simd, y, self.rows as f32 - 1.001);
        let (column, row) = (inner_x.floor(), inner_y.floor());
        let starts: S::i32s = (row * self.columns as f32 + column).to_int();
        let last = self.pairs.len().checked_sub(2).expect("a field has a cell");
        let mut corners = [[0.0; 4]; MOST_LANES];
        for (corners, &start) in corners.iter_mut().zip(starts.as_slice()) {
            corners.copy_from_slice(self.pairs[(start as usize).min(last)..][..2].as_flattened());
        }
        let part = |index: usize| &corners.as_flattened()[index * S::f32s::LEN..][..S::f32s::LEN];
        let (ab0, cd0) = S::f32s::from_slice(simd, part(0)).deinterleave(S::f32s::from_slice(simd, part(1)));
        let (ab1, cd1) = S::f32s::from_slice(simd, part(2)).deinterleave(S::f32s::from_slice(simd, part(3)));
        let ((a, b), (c, d)) = (ab0.deinterleave(ab1), cd0.deinterleave(cd1));

        let (right, down) = (inner_x - column, inner_y - row);
        let (top, bottom) = (a + (b - a) * right, c + (d - c) * right);
        let (slope_x, slope_y) = ((b - a) + ((d - c) - (b - a)) * down, bottom - top);
        let distance = top + slope_y * (y - row) + slope_x * (x - inner_x);
        [distance, slope_x * self.cells_per_unit, slope_y * self.cells_per_unit]
    }
}

/// Each lane brought between 0 and `most`. In WebAssembly `min` and `max` take several times as long, to mind NaN.
#[inline(always)]
fn up_to<S: Simd>(simd: S, values: S::f32s, most: f32) -> S::f32s {
    let (zero, most) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, most));
    let positive = values.simd_gt(zero).select(values, zero);
    positive.simd_lt(most).select(positive, most)
}

#[inline(always)]
fn push_row<S: Simd>(simd: S, sides: &[Side], xs: &[f32], y: f32, distances: &mut Vec<f32>) {
    for run in xs.chunks(S::f32s::LEN) {
        let x = S::f32s::from_fn(simd, |lane| run[lane.min(run.len() - 1)]);
        let (mut least, mut winding) = (S::f32s::splat(simd, f32::MAX), S::f32s::splat(simd, 0.0));
        for &Side { from, to, inverse_square } in sides {
            let ([along_x, along_y], right, down) =
                ([to[0] - from[0], to[1] - from[1]], x - from[0], y - from[1]);
            let share = up_to(simd, (right * along_x + down * along_y) * inverse_square, 1.0);
            let (off_x, off_y) = (share * along_x - right, share * along_y - down);
            let square = off_x * off_x + off_y * off_y;
            least = square.simd_lt(least).select(square, least);
            if (from[1] <= y) != (to[1] <= y) {
                let is_past = right.simd_ge(along_x * down / along_y);
                winding = is_past.select(winding + along_y.signum(), winding);
            }
        }
        let signed = winding.simd_eq(0.0).select(least.sqrt(), -least.sqrt());
        distances.extend_from_slice(&signed.as_slice()[..run.len()]);
    }
}

struct Side {
    from: [f32; 2],
    to: [f32; 2],
    /// Of its length.
    inverse_square: f32,
}

impl Side {
    fn new((from, to): (Point, Point)) -> Self {
        let inverse_square = (1.0 / (to - from).hypot2().max(1e-12)) as f32;
        let [from, to] = [from, to].map(|end| [end.x as f32, end.y as f32]);
        Self { from, to, inverse_square }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::Shape;

    #[test]
    fn distances_are_close_to_true_even_well_past_the_table() {
        let field =
            Field::new(&[Shape::Rect { width: 6.0, height: 0.16, corner_radius: 0.0 }.corners()], 0.0);
        for (x, y, distance) in
            [(0.0, 0.0, -0.08), (1.0, 0.18, 0.1), (-1.0, -2.08, 2.0), (3.6, 0.88, 1.0), (-5.0, 0.0, 2.0)]
        {
            let found = field.distance(x, y);
            assert!((found - distance).abs() < 0.02 + 0.03 * distance.abs(), "({x}, {y}): {found}");
        }
    }
}
