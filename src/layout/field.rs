//! An outline's signed distance, tabulated so that the optimiser can look it up.

use kurbo::Point;
use ndarray::Array2;

use crate::common::geometry::{bounds, edges};

const NODES: f64 = 72.0 * 72.0;
/// How far past the outline the table runs; beyond it the distance goes on along its slope.
const PADDING: f64 = 0.22;

pub struct Field {
    /// Negative inside the outline.
    distances: Array2<f32>,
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
        let sides: Vec<[f32; 4]> = parts
            .iter()
            .flat_map(|part| edges(part))
            .map(|(a, b)| [a.x, a.y, b.x, b.y].map(|v| v as f32))
            .collect();
        let distances = ys.iter().flat_map(|&y| signed_row(&sides, &xs, y)).collect();
        Self {
            distances: Array2::from_shape_vec((ys.len(), xs.len()), distances).expect("one value a node"),
            origin: [xs[0], ys[0]],
            cells_per_unit: (1.0 / cell) as f32,
        }
    }

    /// A function from a point to the distance there and its slope along x and y.
    #[inline]
    pub fn sampler(&self) -> impl Fn(f32, f32) -> [f32; 3] + '_ {
        let (rows, columns) = self.distances.dim();
        let values = self.distances.as_slice().expect("rows are contiguous");
        let (last_x, last_y) = (columns as f32 - 1.001, rows as f32 - 1.001);
        #[inline(always)]
        move |x, y| {
            let (x, y) =
                ((x - self.origin[0]) * self.cells_per_unit, (y - self.origin[1]) * self.cells_per_unit);
            let (inner_x, inner_y) = (x.clamp(0.0, last_x), y.clamp(0.0, last_y));
            let (column, row) = (inner_x as i32, inner_y as i32);
            let (right, down) = (inner_x - column as f32, inner_y - row as f32);
            let cell = &values[row as usize * columns + column as usize..][..columns + 2];
            let (a, b, c, d) = (cell[0], cell[1], cell[columns], cell[columns + 1]);
            let (top, bottom) = (a + (b - a) * right, c + (d - c) * right);
            let (slope_x, slope_y) = ((b - a) + ((d - c) - (b - a)) * down, bottom - top);
            let distance = top + slope_y * (down + y - inner_y) + slope_x * (x - inner_x);
            [distance, slope_x * self.cells_per_unit, slope_y * self.cells_per_unit]
        }
    }
}

fn signed_row(sides: &[[f32; 4]], xs: &[f32], y: f32) -> Vec<f32> {
    let mut squared = vec![f32::INFINITY; xs.len()];
    let mut winding = vec![0; xs.len()];
    for &[ax, ay, bx, by] in sides {
        let (along_x, along_y, down) = (bx - ax, by - ay, y - ay);
        let inverse = 1.0 / (along_x * along_x + along_y * along_y).max(1e-12);
        for (least, &x) in squared.iter_mut().zip(xs) {
            let share = (((x - ax) * along_x + down * along_y) * inverse).clamp(0.0, 1.0);
            let distance = (x - ax - share * along_x).powi(2) + (down - share * along_y).powi(2);
            *least = if distance < *least { distance } else { *least };
        }
        if (ay <= y) != (by <= y) {
            let crossing = ax + along_x * down / along_y;
            let past = xs.partition_point(|&x| x < crossing);
            winding[past..].iter_mut().for_each(|turns| *turns += if ay < by { 1 } else { -1 });
        }
    }
    squared
        .iter()
        .zip(winding)
        .map(|(distance, turns)| if turns == 0 { distance.sqrt() } else { -distance.sqrt() })
        .collect()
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
            let found = field.sampler()(x, y)[0];
            assert!((found - distance).abs() < 0.02 + 0.03 * distance.abs(), "({x}, {y}): {found}");
        }
    }
}
