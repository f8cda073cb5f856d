//! Walks over pixels.

use image::RgbaImage;
use kurbo::{Point, Rect};

use crate::common::geometry;

/// Pixels by their place in row order.
#[derive(Clone, Copy)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn of(image: &RgbaImage) -> Self {
        Self { width: image.width() as usize, height: image.height() as usize }
    }

    pub fn len(self) -> usize {
        self.width * self.height
    }

    pub fn long_side(self) -> f32 {
        self.width.max(self.height) as f32
    }

    /// The middle of a pixel.
    pub fn point(self, at: usize) -> Point {
        Point::new((at % self.width) as f64 + 0.5, (at / self.width) as f64 + 0.5)
    }

    /// The box round some pixels.
    pub fn bounds(self, places: &[usize]) -> Rect {
        geometry::bounds(places.iter().map(|&at| self.point(at))).inset(0.5)
    }

    pub fn border(self) -> impl Iterator<Item = usize> {
        let rows = (0..self.width).flat_map(move |x| [x, (self.height - 1) * self.width + x]);
        rows.chain((0..self.height).flat_map(move |y| [y * self.width, (y + 1) * self.width - 1]))
    }

    pub fn beside(self, at: usize) -> impl Iterator<Item = usize> {
        let x = at % self.width;
        let below = Some(at + self.width).filter(|&below| below < self.width * self.height);
        [(x > 0).then(|| at - 1), (x + 1 < self.width).then_some(at + 1), at.checked_sub(self.width), below]
            .into_iter()
            .flatten()
    }

    pub fn around(self, at: usize, reach: usize) -> impl Iterator<Item = usize> {
        let span =
            move |middle: usize, end: usize| middle.saturating_sub(reach)..(middle + reach + 1).min(end);
        span(at / self.width, self.height)
            .flat_map(move |y| span(at % self.width, self.width).map(move |x| y * self.width + x))
    }

    /// Marks and returns the unmarked pixels that pass and are joined to a start. It fills a run at a time.
    pub fn flood(
        self,
        starts: impl IntoIterator<Item = usize>,
        marked: &mut [bool],
        passes: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let mut waiting: Vec<usize> = starts.into_iter().collect();
        let mut reached = Vec::new();
        while let Some(start) = waiting.pop() {
            let is_open = |at: usize| !marked[at] && passes(at);
            if !is_open(start) {
                continue;
            }
            let row = start - start % self.width;
            let from = (row..start).rfind(|&at| !is_open(at)).map_or(row, |shut| shut + 1);
            let to = (start..row + self.width).find(|&at| !is_open(at)).unwrap_or(row + self.width);
            let below = Some(from + self.width).filter(|&below| below < marked.len());
            for first in [from.checked_sub(self.width), below].into_iter().flatten() {
                let run = first..first + to - from;
                waiting.extend(run.filter(|&at| is_open(at) && (at == first || !is_open(at - 1))));
            }
            marked[from..to].fill(true);
            reached.extend(from..to);
        }
        reached
    }
}
