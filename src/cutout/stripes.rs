//! White stripes that cross a subject from side to side, as a zebra's do, and so join its white background.

use image::RgbaImage;

use crate::vision::{Grid, Mask, Plane, pixels};

/// The widest stripe, as a share of the subject's long side.
const WIDEST: f32 = 0.07;
const FEWEST: usize = 3;
/// The long side at which they are looked for.
const GLANCE: f64 = 300.0;

/// Of a picture whose background has been removed.
pub fn are_in(cut_out: &RgbaImage) -> bool {
    stripes(&pixels::within(cut_out, GLANCE)).len() >= FEWEST
}

/// Takes the stripes, and the edges beside them, from the picture as it was.
pub fn restore(cut_out: &mut RgbaImage, original: &RgbaImage) {
    let stripes = Mask::of_places(Grid::of(cut_out), stripes(cut_out).concat());
    let (beside, cut_out) = (stripes.grown(3.0), cut_out.as_chunks_mut::<4>().0);
    for (at, pixel) in cut_out.iter_mut().enumerate() {
        if stripes.cells[at] || beside.cells[at] && pixel[3] > 0 {
            *pixel = pixels::of(original)[at];
        }
    }
}

/// The pixels of each narrow, even gap that parts two pieces of the subject.
fn stripes(cut_out: &RgbaImage) -> Vec<Vec<usize>> {
    let solid = Plane::of(cut_out, |pixel| pixel[3] >= 128);
    let (pieces, Some(bounds)) = (solid.pieces(), solid.bounds()) else { return Vec::new() };
    if pieces.len() <= FEWEST {
        return Vec::new();
    }
    let mut piece_of = vec![None; solid.grid.len()];
    for (number, piece) in pieces.iter().enumerate() {
        piece.iter().for_each(|&at| piece_of[at] = Some(number));
    }
    let (far, reach) = (solid.distances(), WIDEST / 2.0 * bounds.size().max_side() as f32);
    // The frame counts as open, or the gaps would be closed against it.
    let mut open = far.map(|far| far > reach);
    solid.grid.border().filter(|&at| !solid.cells[at]).for_each(|at| open.cells[at] = true);
    let gaps = open.grown(reach).inverse().and(&solid.inverse());
    let is_stripe = |gap: &Vec<usize>| {
        let mut beside = gap.iter().flat_map(|&at| solid.grid.beside(at)).filter_map(|at| piece_of[at]);
        let first = beside.next();
        let width = 2.0 * gap.iter().map(|&at| far.cells[at]).fold(0.0, f32::max);
        // Across an even gap, the mean distance from its sides is a quarter of its width.
        let mean = gap.iter().map(|&at| far.cells[at]).sum::<f32>() / gap.len() as f32;
        beside.any(|piece| Some(piece) != first)
            && gap.len() as f32 > 2.5 * width * width
            && mean > 0.21 * width
    };
    gaps.pieces().into_iter().filter(is_stripe).collect()
}
