//! Removes a plain background by a flood from the border, which keeps the same colour inside the subject.

use image::RgbaImage;

use crate::vision::{
    Grid, Plane,
    pixels::{self, Pixel, difference},
};

/// How far from the background's colour the noise of a lossy format strays.
const LOSSY_TOLERANCE: u8 = 16;
const EXACT_TOLERANCE: u8 = 5;
/// The most by which the ripples that JPEG leaves beside an edge differ from the background.
const ECHO: u8 = 56;
/// An edge may be blurred over this many pixels.
const EDGE_WIDTH: usize = 3;

/// Makes the background clear. Returns false, with nothing changed, if there is no plain one.
pub fn remove(image: &mut RgbaImage, is_lossy: bool) -> bool {
    let Some((colour, tolerance)) = plain_colour(image, is_lossy) else { return false };
    let grid = Grid::of(image);
    let pixels = pixels::of(image);
    let distance: Vec<u8> = pixels.iter().map(|&pixel| difference(pixel, colour)).collect();
    let mut is_clear = vec![false; pixels.len()];
    let is_background =
        |at: usize| distance[at] <= tolerance || is_lossy && is_echo(grid, pixels, &distance, colour, at);
    grid.flood(grid.border(), &mut is_clear, is_background);
    clear_specks(grid, &distance, &mut is_clear);

    let edge: Vec<usize> =
        (0..pixels.len()).filter(|&at| !is_clear[at] && grid.beside(at).any(|next| is_clear[next])).collect();
    // Where a flood peters out in a sky or a shadow, the picture is a photo.
    let is_crisp = |&&at: &&usize| grid.around(at, EDGE_WIDTH).any(|near| distance[near] / 2 > tolerance);
    if 10 * edge.iter().filter(is_crisp).count() <= 6 * edge.len() {
        return false;
    }

    let softened = soften(grid, pixels, &distance, colour, edge, is_clear.clone());
    let pixels = image.as_chunks_mut::<4>().0;
    for (pixel, _) in pixels.iter_mut().zip(is_clear).filter(|(_, is_clear)| *is_clear) {
        *pixel = [255, 255, 255, 0];
    }
    softened.into_iter().for_each(|(at, pixel)| pixels[at] = pixel);
    true
}

/// The colour that [`remove`] would try to remove.
pub fn colour(image: &RgbaImage, is_lossy: bool) -> Option<Pixel> {
    plain_colour(image, is_lossy).map(|(colour, _)| colour)
}

/// Whether removing a background of this colour has eaten into a photo, and not freed a subject.
pub fn has_shredded(cut_out: &RgbaImage, background: Pixel, is_lossy: bool) -> bool {
    const DARK: u8 = 60;
    const MOST_PIECES: usize = 40;
    // The shadows of a subject are as dark as the night behind it.
    let is_dark = difference(background, [0; 4]) < DARK;
    let pieces = || Plane::of(cut_out, |pixel| pixel[3] >= 128).pieces().len();
    pixels::is_photo(cut_out, is_lossy) && (is_dark || pieces() > MOST_PIECES)
}

/// The colour of the border and how far it strays, if it is plain enough to be a background.
fn plain_colour(image: &RgbaImage, is_lossy: bool) -> Option<(Pixel, u8)> {
    let grid = Grid::of(image);
    let pixels = pixels::of(image);
    let tolerance = if is_lossy { LOSSY_TOLERANCE } else { EXACT_TOLERANCE };
    let corners = [0, grid.width - 1, pixels.len() - grid.width, pixels.len() - 1].map(|at| pixels[at]);
    let border: Vec<Pixel> = grid.border().map(|at| pixels[at]).collect();
    let near =
        |colour: Pixel| border.iter().filter(move |&&pixel| difference(pixel, colour) <= LOSSY_TOLERANCE);
    let corners_like =
        |colour| corners.iter().filter(|&&corner| difference(corner, colour) <= LOSSY_TOLERANCE).count();
    let corner = corners.into_iter().max_by_key(|&corner| (corners_like(corner), near(corner).count()))?;

    let median = |mut levels: Vec<u8>| {
        let middle = levels.len() / 2;
        *levels.select_nth_unstable(middle).1
    };
    let colour = [0, 1, 2, 3].map(|channel| median(near(corner).map(|pixel| pixel[channel]).collect()));
    let noise = median(near(corner).map(|&pixel| difference(pixel, colour)).collect());
    let share = near(colour).count() as f64 / border.len() as f64;
    // Tightly cropped clip art touches the border, but leaves the corners, and they are quite flat.
    let is_plain = match corners_like(colour) {
        4 if noise <= 1 => share >= 0.4,
        2.. if noise <= 1 && !pixels::is_photo(image, is_lossy) => share >= 0.6,
        3.. if noise <= 1 => share >= 0.75,
        _ => noise <= 5 && share >= 0.93,
    };
    is_plain.then_some((colour, tolerance.max(4 * noise)))
}

/// A ripple lies within a block of a strong edge and evens out to the background, as a pale part of
/// the subject does not.
fn is_echo(grid: Grid, pixels: &[Pixel], distance: &[u8], background: Pixel, at: usize) -> bool {
    const BLOCK: usize = 8;
    let evens_out = |channel: usize| {
        let faint = grid.around(at, 2).filter(|&near| distance[near] < ECHO);
        let offsets = faint.map(|near| i32::from(pixels[near][channel]) - i32::from(background[channel]));
        let (sum, count) = offsets.fold((0, 0), |(sum, count), offset| (sum + offset, count + 1));
        sum.abs() <= count * i32::from(LOSSY_TOLERANCE) * 3 / 4
    };
    distance[at] < ECHO
        && (0..3).all(evens_out)
        && grid.around(at, BLOCK).any(|near| distance[near] >= 2 * ECHO)
}

/// Faint specks that the flood went round are dirt.
fn clear_specks(grid: Grid, distance: &[u8], is_clear: &mut [bool]) {
    let largest_echo = (distance.len() / 2000).max(8);
    let mut seen = is_clear.to_vec();
    for start in 0..distance.len() {
        if seen[start] {
            continue;
        }
        let part = grid.flood([start], &mut seen, |_| true);
        if part.len() <= largest_echo && part.iter().all(|&at| distance[at] < ECHO) {
            part.into_iter().for_each(|at| is_clear[at] = true);
        }
    }
}

/// An edge pixel is a blend of the subject and the background. Gives each the subject's colour and the
/// opacity of that blend, working inwards, so that no halo is left.
fn soften(
    grid: Grid,
    pixels: &[Pixel],
    distance: &[u8],
    background: Pixel,
    mut edge: Vec<usize>,
    mut seen: Vec<bool>,
) -> Vec<(usize, Pixel)> {
    let from_background = |at: usize| [0, 1, 2].map(|c| f32::from(pixels[at][c]) - f32::from(background[c]));
    let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let mut softened = Vec::new();
    edge.iter().for_each(|&at| seen[at] = true);
    for _ in 0..EDGE_WIDTH {
        for at in std::mem::take(&mut edge) {
            let subject = grid.around(at, 2).max_by_key(|&near| distance[near]).unwrap_or(at);
            let (blend, pure) = (from_background(at), from_background(subject));
            let share = dot(blend, pure) / dot(pure, pure).max(1.0);
            let off_line = dot(blend, blend) - share * dot(blend, pure);
            // Far from any blend of the two, it is a colour of the subject's own.
            if share > 0.9 || off_line > f32::from(ECHO).powi(2) {
                continue;
            }
            let [red, green, blue, _] = pixels[subject];
            let opacity = ((share - 0.15) / 0.75 * 255.0) as u8;
            softened.push((at, if opacity == 0 { [255, 255, 255, 0] } else { [red, green, blue, opacity] }));
            // Only go on up a slope: beyond a thin line lies the inside.
            for next in grid.beside(at).filter(|&next| share < 0.15 || distance[next] > distance[at]) {
                if !std::mem::replace(&mut seen[next], true) {
                    edge.push(next);
                }
            }
        }
    }
    softened
}
