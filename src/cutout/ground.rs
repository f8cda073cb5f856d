//! What lies behind a subject, in terms that are stored with its cut: a plain colour or a painted checkerboard.

use image::RgbaImage;
use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::background::{ECHO, Flood, Shades};
use crate::{
    Result,
    common::geometry::rounded,
    decode::{Decoded, Opened},
    outline::stored,
    vision::{
        Grid, Mask, Plane,
        chequers::{self, Board},
        pixels,
    },
};

/// A board for chess or draughts is under so many squares across, and nothing on it is as thick as this share of one.
const MOST_CHESS_SQUARES: f64 = 12.0;
const CHESSMAN: f64 = 0.9;
/// How far a board strays from its shades. Most have been a JPEG at some time, whatever they are now.
const LEAST_NOISE: u8 = 8;
const MOST_NOISE: u8 = 22;
/// The long side at which a board is looked for. Squares too small to show there are one plain grey.
const BOARD_SIDE: f64 = 2100.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub shades: Shades,
    /// The side of a checkerboard's squares, in the pixels of the picture at full size.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "square_side")]
    pub square: Option<f64>,
}

fn square_side<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    stored::within(f64::deserialize(deserializer)?, 1.0..=stored::LARGEST_FIGURE).map(Some)
}

impl Ground {
    /// Of a sheet. Generators leave noise in a PNG too, so it counts as lossy.
    pub fn plain(image: &RgbaImage) -> Option<Self> {
        Shades::plain(image, true).map(|shades| Self { shades, square: None })
    }

    /// The checkerboard of an opaque picture, if it has one, and the part that it covers.
    pub fn board_of(opened: &mut Opened, detail: u32) -> Result<Option<(Self, Rect)>> {
        if chequers::greys_of_rim(&opened.sample(100.0, detail)?).is_none() {
            return Ok(None);
        }
        let Decoded { pixels: image, full_size, .. } = opened.glance(BOARD_SIDE, detail)?;
        let (scale, inner) = (f64::from(image.width()) / full_size.width, chequers::within_bars(&image));
        let part = pixels::on_source(inner, &image, full_size.to_rect()).round();
        let has_bars = inner != pixels::frame_of(&image);
        Ok(Self::chequered(&pixels::cut(image, inner), scale, has_bars).map(|board| (board, part)))
    }

    /// `image` is the picture at this `scale`. A board with nothing before it, or only chessmen, is the subject.
    fn chequered(image: &RgbaImage, scale: f64, has_bars: bool) -> Option<Self> {
        let (board, share_of_rim) = chequers::find(image)?;
        let is_coarse = f64::from(Grid::of(image).long_side()) < MOST_CHESS_SQUARES * board.square;
        // On a plain ground, a chequered thing is the subject, unless it is just like a painted board.
        if has_bars && (is_coarse || share_of_rim < 0.5 || board.contrast() > 110.0) {
            return None;
        }
        let exact = Shades::between(board.shades, 0);
        let on_rim = chequers::rim_samples(Grid::of(image)).into_iter().map(|at| pixels::of(image)[at]);
        let mut noise =
            Vec::from_iter(on_rim.map(|pixel| exact.distance(pixel)).filter(|&far| far < MOST_NOISE));
        noise.sort_unstable();
        let tolerance = (2 * noise.get(noise.len() * 19 / 20)?).clamp(LEAST_NOISE, MOST_NOISE);
        let shades = Shades { tolerance, ..exact };

        let subject = Plane::of(image, |pixel| shades.distance(pixel) > MOST_NOISE).or(&board.covered(image));
        let is_backdrop = if is_coarse {
            subject.shrunk((CHESSMAN * board.square / 2.0) as f32).count() > 0
        } else {
            subject
                .pieces()
                .iter()
                .any(|piece| subject.grid.bounds(piece).size().max_side() > 2.0 * board.square)
        };
        is_backdrop.then_some(Self { shades, square: Some(rounded(board.square / scale, 2)) })
    }

    /// Makes it clear in `image`, which is any part of the picture at this `scale`.
    pub fn remove(self, image: &mut RgbaImage, scale: f64) {
        let flood = match self.square {
            Some(square) => {
                let board = Board { shades: self.shades.pixels(), square: square * scale };
                flood_of_board(image, self.shades, &board)
            }
            None => Flood::from_border(image, self.shades, true),
        };
        let edge = flood.edge();
        flood.drain(image, edge);
    }
}

/// Unlike a plain colour, a board is told by its pattern, so it goes from within a mug's handle too.
fn flood_of_board(image: &RgbaImage, shades: Shades, board: &Board) -> Flood {
    let middle = board.shades.map(chequers::level).iter().sum::<f32>() / 2.0;
    // To clear too much of a pale board's colour does not show on white, but holes in dark clothes do.
    let is_pale = middle > 150.0;
    let mut flood = Flood::new(image, shades, is_pale);
    let (grid, all) = (flood.clear.grid, pixels::of(image));
    let mut open = Mask::new(grid, |at| flood.may_enter(image, at));
    // Less than a square of it is a square that runs into a subject of its own shade.
    let patches = board.covered(image).and(&open).pieces();
    let covered = patches.iter().filter(|patch| patch.len() as f64 > 1.5 * board.square.powi(2));
    covered.flatten().for_each(|&at| open.cells[at] = false);
    let frame = Mask::of_places(grid, grid.border());
    let is_board = |gap: &Vec<usize>| {
        let share = |test: &dyn Fn(usize) -> bool| {
            gap.iter().filter(|&&at| test(at)).count() as f64 / gap.len() as f64
        };
        // A gap too narrow to alternate in still shows both shades, and nothing else.
        let is_glimpse = || {
            let is_narrow = grid.bounds(gap).size().min_side() < 3.0 * board.square;
            let is_large = gap.len() as f64 > board.square.powi(2) / 4.0;
            let has_both_shades = (0.2..0.8).contains(&share(&|at| chequers::level(all[at]) > middle));
            let is_shade = |at: usize| {
                board.shades.iter().any(|&shade| pixels::difference(all[at], shade) <= LEAST_NOISE)
            };
            is_narrow && is_large && has_both_shades && share(&is_shade) > 0.7
        };
        let is_wide = is_pale || gap.len() as f64 > 2.0 * board.square.powi(2);
        let alternates = || is_wide && share(&|at| board.shows_at(image, at)) > 0.25;
        gap.iter().any(|&at| frame.cells[at]) || alternates() || is_pale && is_glimpse()
    };
    let gaps = Vec::from_iter(open.pieces().into_iter().filter(is_board).flatten());
    flood.clear = Mask::of_places(grid, gaps);
    flood.clear_specks();
    clear_flaws(&mut flood, image);
    flood
}

/// A freehand board has squares of the wrong size or shade, and a generator leaves its pale mark in a corner.
fn clear_flaws(flood: &mut Flood, image: &RgbaImage) {
    let islands = flood.clear.inverse().pieces();
    let largest = islands.iter().map(Vec::len).max().unwrap_or(0);
    let is_faint =
        |&at: &usize| chequers::is_grey(pixels::of(image)[at]) && flood.distance.cells[at] < 2 * ECHO;
    let is_flaw = |island: &&Vec<usize>| 4 * island.len() < largest && island.iter().all(is_faint);
    let flaws = Vec::from_iter(islands.iter().filter(is_flaw).flatten());
    flaws.into_iter().for_each(|&at| flood.clear.cells[at] = true);
}
