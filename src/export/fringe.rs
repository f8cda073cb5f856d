//! A picture's colours without its opacity. Readers blend the two separately, so clear pixels near the
//! ink take its colour, or the edge would have a dark fringe; the rest are white.

use fearless_simd::{Level, dispatch};
use image::RgbaImage;

use crate::vision::pixels::{self, CLEAR_WHITE, Pixel, words};

const TRUSTED_OPACITY: u32 = 24;
/// A cell is a colour, whose top byte is one more than the number of pixels that it may still spread.
const STEP: u32 = 1 << 24;
/// Nothing spreads within a run that is all ink or all clear, as most are.
const RUN: usize = 32;

/// RGB, in which the ink's colour has spread by `reach` pixels.
pub fn colours(image: &RgbaImage, reach: u8) -> Vec<u8> {
    dispatch!(Level::new(), _ => swept(pixels::of(image), image.width() as usize, reach.into()))
}

#[inline(always)]
fn swept(all: &[Pixel], width: usize, reach: u32) -> Vec<u8> {
    // Only the rows that can still be reached are held, so that they stay in the cache.
    let (height, held) = (all.len() / width, reach as usize + 1);
    let mut rows = vec![vec![CLEAR_WHITE; width]; held + 1];
    let (mut colours, mut packed) = (Vec::with_capacity(3 * all.len()), vec![[0; 3]; width]);
    for y in 0..height + held {
        rows.rotate_left(1);
        if y < height {
            for (cell, word) in rows[held].iter_mut().zip(words(&all[y * width..])) {
                let is_trusted = word >> 24 >= TRUSTED_OPACITY;
                *cell = if is_trusted { word & CLEAR_WHITE | ((reach + 1) * STEP) } else { CLEAR_WHITE };
            }
            spread_along(&mut rows[held]);
            spread_across(&mut rows, held - 1, held);
            for above in (1..held).rev() {
                if !spread_across(&mut rows, above + 1, above) {
                    break;
                }
            }
        }
        if y >= held {
            for (colour, cell) in packed.iter_mut().zip(&rows[0]) {
                *colour = [*cell as u8, (cell >> 8) as u8, (cell >> 16) as u8];
            }
            colours.extend_from_slice(packed.as_flattened());
        }
    }
    colours
}

/// An `if` here is compiled to a masked store, which is slow on AMD's processors.
#[inline(always)]
fn spread(from: u32, to: u32) -> u32 {
    to.max(from.saturating_sub(STEP))
}

/// From one row to another; whether anything did.
#[inline(always)]
fn spread_across(rows: &mut [Vec<u32>], from: usize, to: usize) -> bool {
    let [from, to] = rows.get_disjoint_mut([from, to]).expect("they are two of the rows");
    let mut changes = 0;
    for (to, &from) in to.iter_mut().zip(&*from) {
        let reached = spread(from, *to);
        (changes, *to) = (changes | (reached ^ *to), reached);
    }
    changes != 0
}

#[inline(always)]
fn spread_along(row: &mut [u32]) {
    let (starts, end) = ((0..row.len()).step_by(RUN), row.len());
    for start in starts.clone() {
        let run = &mut row[start..end.min(start + RUN + 1)];
        if is_mixed(run) {
            (1..run.len()).for_each(|at| run[at] = spread(run[at - 1], run[at]));
        }
    }
    for start in starts.rev() {
        let run = &mut row[start..end.min(start + RUN + 1)];
        if is_mixed(run) {
            (1..run.len()).rev().for_each(|at| run[at - 1] = spread(run[at], run[at - 1]));
        }
    }
}

#[inline(always)]
fn is_mixed(run: &[u32]) -> bool {
    run.iter().fold(0, |differing, cell| differing | (cell ^ run[0])) >= STEP
}

#[cfg(test)]
mod tests {
    use image::Rgba;
    use rand::RngExt;

    use super::*;
    use crate::common::seed;

    #[test]
    fn a_clear_pixel_takes_the_colour_of_the_nearest_ink_within_reach() {
        for case in 0..40 {
            let mut rng = seed::stream(8, "fringe", case);
            let (width, height, reach) =
                (rng.random_range(1..100), rng.random_range(1..40), [3, 12][case as usize % 2]);
            let mut image = RgbaImage::new(width, height);
            for blot in 0..rng.random_range(0..12) {
                image[(rng.random_range(0..width), rng.random_range(0..height))] = Rgba([blot, 7, 9, 200]);
            }
            let inks = Vec::from_iter(image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0));
            let found = colours(&image, reach);
            assert_eq!(found.len(), 3 * pixels::of(&image).len());
            for ((x, y, _), colour) in image.enumerate_pixels().zip(found.chunks(3)) {
                let steps = |ink: &(u32, u32, &Rgba<u8>)| ink.0.abs_diff(x) + ink.1.abs_diff(y);
                let is_right = match inks.iter().map(steps).min().filter(|&least| least <= reach.into()) {
                    Some(least) => inks.iter().any(|ink| steps(ink) == least && ink.2.0[..3] == *colour),
                    None => colour == [255; 3],
                };
                assert!(is_right, "case {case} at {x}, {y}: {colour:?}");
            }
        }
    }
}
