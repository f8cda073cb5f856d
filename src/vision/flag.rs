//! Tells a flag, whose every colour is part of it, from clip art on a plain backdrop.

use std::ops::RangeInclusive;

use image::RgbaImage;

use super::pixels::{self, Pixel, difference};
use crate::common::colour::Colour;

/// Width over height, from Switzerland's to Qatar's.
const PROPORTIONS: RangeInclusive<f64> = 0.98..=2.6;
const LONG_SIDE: f64 = 200.0;
/// Colours that differ by no more are one, whatever a lossy format did to them.
const SAME: u8 = 14;
/// Away from edges, even a lossy format keeps a flat colour this well.
const EXACT: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Likelihood {
    /// Bands or a cross run out to its edges.
    Sure,
    /// Something on a field of this colour, as on Japan's flag or in most clip art.
    Field(Colour),
}

/// `None` unless the picture is flat, opaque and of a flag's shape.
pub fn likelihood(image: &RgbaImage) -> Option<Likelihood> {
    let proportions = f64::from(image.width()) / f64::from(image.height());
    if !PROPORTIONS.contains(&proportions) || image.height() < 8 || !pixels::is_opaque(image) {
        return None;
    }
    let small = pixels::within(image, LONG_SIDE);
    // A little way in, since some files draw a line round the flag.
    let (right, bottom) = (small.width() - 3, small.height() - 3);
    let across = |y| Vec::from_iter((2..=right).map(|x| small[(x, y)].0));
    let down = |x| Vec::from_iter((2..=bottom).map(|y| small[(x, y)].0));
    let sides = [across(2), across(bottom), down(2), down(right)];
    let border = sides.concat();
    let colours = main_colours(&border);
    let (field, share) = *colours.first()?;
    // A wall or a sky is smooth too, but drifts from one shade to the next.
    let is_main = |&pixel: &Pixel| colours.iter().any(|&(colour, _)| difference(pixel, colour) <= EXACT);
    let is_even = |run: &[Pixel]| difference(run[0], run[2]) <= 2;
    let steps = sides.iter().flat_map(|side| side.windows(3)).filter(|run| difference(run[0], run[2]) > SAME);
    let is_flat = share_of(border.iter().map(is_main)) > 0.75
        && share_of(pixels::of(&small).windows(3).map(is_even)) > 0.55
        && steps.count() + 1 >= colours.len();
    if !is_flat {
        return None;
    }
    // Clip art may touch the frame of its white too, but it bulges from there, and leaves the corners.
    let inner = [across(small.height() / 10 + 2), down(small.width() / 10 + 2)];
    let is_band = |([one, other], inner): (&[Vec<Pixel>; 2], &Vec<Pixel>)| {
        let is_like =
            |line: &[Pixel]| share_of(one.iter().zip(line).map(|(&a, &b)| difference(a, b) <= SAME)) > 0.95;
        is_like(other)
            && is_like(inner)
            && share_of(one.iter().map(|&pixel| difference(pixel, field) > SAME)) > 0.12
    };
    let corners = [(2, 2), (right, 2), (2, bottom), (right, bottom)].map(|at| small[at].0);
    let is_sure = match difference(field, [255; 4]) <= 2 * SAME {
        // A saltire runs into all four.
        true if corners.iter().all(|&corner| difference(corner, field) > SAME) => true,
        true if corners.iter().all(|&corner| difference(corner, field) <= SAME) || share >= 0.6 => {
            sides.as_chunks().0.iter().zip(&inner).any(is_band)
        }
        _ => share < 0.97,
    };
    match (is_sure, proportions > 1.12) {
        (true, true) => Some(Likelihood::Sure),
        (true, false) => None,
        _ => Some(Likelihood::Field(Colour([field[0], field[1], field[2]]))),
    }
}

fn share_of(votes: impl ExactSizeIterator<Item = bool>) -> f64 {
    let all = votes.len().max(1);
    votes.filter(|&yes| yes).count() as f64 / all as f64
}

/// The commonest colours with their shares, the commonest first.
fn main_colours(border: &[Pixel]) -> Vec<(Pixel, f64)> {
    let (mut left, mut colours) = (border.to_vec(), Vec::new());
    let like = |left: &[Pixel], colour, most| {
        left.iter().filter(|&&pixel| difference(pixel, colour) <= most).count()
    };
    while let Some(colour) = left.iter().step_by(3).copied().max_by_key(|&colour| like(&left, colour, EXACT))
    {
        let share = like(&left, colour, SAME) as f64 / border.len() as f64;
        if share < 0.015 || colours.len() == 7 {
            break;
        }
        colours.push((colour, share));
        left.retain(|&pixel| difference(pixel, colour) > SAME);
    }
    colours
}
