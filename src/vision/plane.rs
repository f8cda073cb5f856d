//! One value for each pixel, and the usual filters over them.

use image::RgbaImage;
use kurbo::{Point, Rect};

use super::{
    Grid,
    pixels::{self, Pixel},
};
use crate::common::geometry;

#[derive(Clone)]
pub struct Plane<T = f32> {
    pub grid: Grid,
    pub cells: Vec<T>,
}

pub type Mask = Plane<bool>;

impl<T: Copy> Plane<T> {
    pub fn new(grid: Grid, cell: impl FnMut(usize) -> T) -> Self {
        Self { grid, cells: (0..grid.len()).map(cell).collect() }
    }

    pub fn of(image: &RgbaImage, cell: impl Fn(Pixel) -> T) -> Self {
        Self { grid: Grid::of(image), cells: pixels::of(image).iter().map(|&pixel| cell(pixel)).collect() }
    }

    pub fn map<U>(&self, cell: impl Fn(T) -> U) -> Plane<U> {
        Plane { grid: self.grid, cells: self.cells.iter().map(|&value| cell(value)).collect() }
    }

    pub fn zip<U: Copy, V>(&self, other: &Plane<U>, cell: impl Fn(T, U) -> V) -> Plane<V> {
        Plane {
            grid: self.grid,
            cells: self.cells.iter().zip(&other.cells).map(|(&a, &b)| cell(a, b)).collect(),
        }
    }

    pub fn transposed(&self) -> Self {
        let Grid { width, height } = self.grid;
        let cells = (0..width).flat_map(|x| self.cells[x..].iter().step_by(width).copied()).collect();
        Self { grid: Grid { width: height, height: width }, cells }
    }

    /// Folds each cell with those in the square that reaches this far round it; the edge is repeated.
    pub fn folded(&self, reach: usize, fold: impl Fn(T, T) -> T + Copy) -> Self {
        let (Grid { width, height }, mut folded) = (self.grid, self.clone());
        let mut padded = Vec::new();
        for (y, row) in folded.cells.chunks_exact_mut(width).enumerate() {
            let take_in = |row: &mut [T], others: &[T]| {
                row.iter_mut().zip(others).for_each(|(cell, &other)| *cell = fold(*cell, other));
            };
            for other in (1..=reach).flat_map(|far| [y.saturating_sub(far), (y + far).min(height - 1)]) {
                take_in(row, &self.cells[other * width..]);
            }
            padded.clear();
            padded.resize(reach, row[0]);
            padded.extend_from_slice(row);
            padded.resize(width + 2 * reach, row[width - 1]);
            (0..=2 * reach).filter(|&shift| shift != reach).for_each(|shift| take_in(row, &padded[shift..]));
        }
        folded
    }
}

impl Plane {
    pub fn most(&self, reach: usize) -> Self {
        self.folded(reach, |a, b| if a > b { a } else { b })
    }

    pub fn least(&self, reach: usize) -> Self {
        self.folded(reach, |a, b| if a < b { a } else { b })
    }

    pub fn blurred(&self, reach: usize) -> Self {
        self.folded(reach, |a, b| a + b).map(|sum| sum / (2 * reach + 1).pow(2) as f32)
    }

    /// Bilinear, between the middles of cells.
    pub fn resized(&self, grid: Grid) -> Self {
        let steps = |from: usize, to: usize| {
            Vec::from_iter((0..to).map(|at| {
                let place = ((at as f32 + 0.5) * from as f32 / to as f32 - 0.5).max(0.0);
                (place as usize, (place as usize + 1).min(from - 1), place.fract())
            }))
        };
        let (columns, width) = (steps(self.grid.width, grid.width), self.grid.width);
        let mut cells = Vec::with_capacity(grid.len());
        for (above, below, down) in steps(self.grid.height, grid.height) {
            let rows = self.cells[above * width..][..width].iter().zip(&self.cells[below * width..]);
            let row = Vec::from_iter(rows.map(|(a, b)| a + (b - a) * down));
            cells.extend(
                columns.iter().map(|&(left, right, along)| row[left] + (row[right] - row[left]) * along),
            );
        }
        Self { grid, cells }
    }

    /// With every cell that is not `known` made up from the nearest that are.
    pub fn completed(&self, known: &Mask) -> Self {
        let weights = known.map(f32::from);
        spread_out(&self.zip(&weights, |value, weight| value * weight), &weights)
    }

    /// The value that this share of the cells within `mask` lie below.
    pub fn quantile(&self, mask: &Mask, share: f32) -> f32 {
        let chosen = self.cells.iter().zip(&mask.cells).filter(|(_, is_set)| **is_set);
        let mut values = Vec::from_iter(chosen.map(|(&value, _)| value));
        match values.len() {
            0 => 0.0,
            count => *values.select_nth_unstable_by(((count - 1) as f32 * share) as usize, f32::total_cmp).1,
        }
    }
}

/// Takes from a plane of half the size wherever the weight is short of 1.
fn spread_out(weighted: &Plane, weights: &Plane) -> Plane {
    let grid = weights.grid;
    if grid.len() == 1 {
        return weighted.zip(weights, |value, weight| value / weight.max(f32::MIN_POSITIVE));
    }
    let half = Grid { width: grid.width.div_ceil(2), height: grid.height.div_ceil(2) };
    let [sums, shares] = [weighted, weights].map(|plane| plane.blurred(1).resized(half));
    let boost = shares.map(|share| 1.0 / share.max(0.25));
    let [sums, shares] = [sums, shares].map(|plane| plane.zip(&boost, |value, boost| value * boost));
    let coarse = spread_out(&sums, &shares).resized(grid);
    Plane::new(grid, |at| weighted.cells[at] + (1.0 - weights.cells[at]) * coarse.cells[at])
}

impl Mask {
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&is_set| is_set).count()
    }

    pub fn places(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&at| self.cells[at])
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.places().map(|at| self.grid.point(at))
    }

    pub fn resized(&self, grid: Grid) -> Self {
        self.map(f32::from).resized(grid).map(|share| share > 0.5)
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.cells.contains(&true).then(|| geometry::bounds(self.points()).inset(0.5))
    }

    pub fn inverse(&self) -> Self {
        self.map(|is_set| !is_set)
    }

    pub fn and(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    /// The places of the cells of each piece.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let mut seen = self.inverse().cells;
        let piece = |at: usize| (!seen[at]).then(|| self.grid.flood([at], &mut seen, |_| true));
        (0..self.cells.len()).filter_map(piece).collect()
    }

    pub fn of_places(grid: Grid, places: impl IntoIterator<Item = usize>) -> Self {
        let mut mask = Self::new(grid, |_| false);
        places.into_iter().for_each(|at| mask.cells[at] = true);
        mask
    }

    /// The cells whose middles are inside a polygon.
    pub fn within(grid: Grid, polygon: &[Point]) -> Self {
        let mut mask = Self::new(grid, |_| false);
        for (y, row) in mask.cells.chunks_exact_mut(grid.width).enumerate() {
            let y = y as f64 + 0.5;
            for (a, b) in geometry::edges(polygon).filter(|(a, b)| (a.y > y) != (b.y > y)) {
                let crossing = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
                row.iter_mut().skip(crossing.round() as usize).for_each(|cell| *cell = !*cell);
            }
        }
        mask
    }

    /// The pieces that hold one of these places.
    pub fn joined_to(&self, starts: impl IntoIterator<Item = usize>) -> Self {
        let mut reached = Self::new(self.grid, |_| false);
        self.grid.flood(starts, &mut reached.cells, |at| self.cells[at]);
        reached
    }

    pub fn without_holes(&self) -> Self {
        self.inverse().joined_to(self.grid.border()).inverse()
    }

    /// How far each cell is from one that is set, to within a twelfth.
    pub fn distances(&self) -> Plane {
        let Grid { width, height } = self.grid;
        let mut far = self.map(|is_set| if is_set { 0.0 } else { f32::MAX });
        let least = |a: f32, b: f32| if a < b { a } else { b };
        // Once from the top left, and once more with the plane turned round.
        for _ in 0..2 {
            for y in 0..height {
                let (done, row) = far.cells.split_at_mut(y * width);
                if let Some(above) = done.rchunks_exact(width).next() {
                    for (shift, step) in [((0, 0), 1.0), ((1, 0), 1.4), ((0, 1), 1.4)] {
                        let pairs = row[shift.0..width].iter_mut().zip(&above[shift.1..]);
                        pairs.for_each(|(cell, above)| *cell = least(*cell, above + step));
                    }
                }
                (1..width).for_each(|x| row[x] = least(row[x], row[x - 1] + 1.0));
            }
            far.cells.reverse();
        }
        far
    }

    pub fn grown(&self, by: f32) -> Self {
        self.distances().map(|far| far <= by)
    }

    /// The frame does not wear it away.
    pub fn shrunk(&self, by: f32) -> Self {
        self.inverse().distances().map(|far| far > by)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::seed;

    fn masks() -> impl Iterator<Item = Mask> {
        (0..40).map(|case| {
            let mut rng = seed::stream(5, "masks", case);
            let grid = Grid { width: rng.random_range(1..30), height: rng.random_range(1..30) };
            let sure = rng.random_range(0..grid.len());
            Mask::new(grid, |at| at == sure || rng.random_bool(0.02))
        })
    }

    #[test]
    fn distances_are_near_the_true_ones() {
        for mask in masks() {
            for (at, &far) in mask.distances().cells.iter().enumerate() {
                let exact =
                    mask.points().map(|set| set.distance(mask.grid.point(at))).fold(f64::MAX, f64::min);
                assert!((f64::from(far) - exact).abs() <= exact / 12.0, "{far} for {exact}");
            }
        }
    }

    #[test]
    fn a_completed_plane_takes_nothing_from_its_unknown_cells() {
        for known in masks() {
            let completed = known.map(|is_known| if is_known { 0.7 } else { 9.0 }).completed(&known);
            assert!(completed.cells.iter().all(|value| (value - 0.7).abs() < 1e-3), "{:?}", completed.cells);
        }
    }
}
