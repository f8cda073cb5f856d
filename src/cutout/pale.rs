//! An outline for symbols that would vanish on white paper.

use image::{Pixel as _, Rgba, RgbaImage};

use crate::{
    common::colour::Colour,
    vision::pixels::{self, Pixel},
};

pub const OUTLINE_COLOUR: Colour = Colour::hex(0x4a5260);
/// The outline's width as a share of the symbol's longer side: 0.3 mm on a symbol of 15 mm.
pub const OUTLINE_SHARE: f64 = 0.02;

/// A colour is pale if none of red, green and blue lies this far below white.
const FAINTEST_COLOUR: u32 = 48;

fn is_solid(pixel: &&Pixel) -> bool {
    pixel[3] >= 128
}

fn is_pale(pixel: &Pixel) -> bool {
    u32::from(255 - pixel[0].min(pixel[1]).min(pixel[2])) * u32::from(pixel[3]) < FAINTEST_COLOUR * 255
}

/// Whether more than one vote in `1 + weight` is for.
fn mostly(votes: impl Iterator<Item = bool>, weight: i64) -> bool {
    votes.map(|yes| if yes { weight } else { -1 }).sum::<i64>() > 0
}

/// Whether most of the symbol, and most of its edge, is too close to white to be seen. For flat art
/// that fills a frame a small part is enough, since a white stripe would cut it in two.
pub fn needs_outline(image: &RgbaImage, is_framed: bool) -> bool {
    let weight = if is_framed { 6 } else { 1 };
    mostly(pixels::of(image).iter().step_by(37).filter(is_solid).map(is_pale), weight)
        && has_pale_edge(image, weight)
}

/// Whether so much of a cropped photo's edge is pale that its shape would be lost on white.
pub fn needs_ring(image: &RgbaImage) -> bool {
    has_pale_edge(image, 4)
}

fn has_pale_edge(image: &RgbaImage, weight: i64) -> bool {
    let (all, width) = (pixels::of(image), image.width() as usize);
    // Seen from each side, the first few pixels tell whether it has a line round it already.
    let starts_pale = |line: &mut dyn Iterator<Item = &Pixel>| {
        let mut edge = line.filter(is_solid).take(3).peekable();
        edge.peek().is_some().then(|| edge.all(is_pale))
    };
    let rows = all.chunks_exact(width).map(|row| row.iter().step_by(1));
    let columns = (0..width).map(|x| all[x..].iter().step_by(width));
    let ends =
        rows.chain(columns).map(|mut line| [starts_pale(&mut line.clone().rev()), starts_pale(&mut line)]);
    mostly(ends.flatten().flatten(), weight)
}

/// The picture over its outline, and the pixels by which it has grown on each side.
pub fn outlined(image: &RgbaImage) -> (RgbaImage, u32) {
    let width = (OUTLINE_SHARE * f64::from(image.width().max(image.height()))).max(1.5) as f32;
    let margin = width.ceil() as u32 + 1;
    let [red, green, blue] = OUTLINE_COLOUR.0;
    let clear = Rgba([red, green, blue, 0]);
    let mut outlined = RgbaImage::from_pixel(image.width() + 2 * margin, image.height() + 2 * margin, clear);

    let is_solid = |x: u32, y: u32| image.get_pixel_checked(x, y).is_some_and(|pixel| pixel[3] >= 128);
    let is_edge = |x: u32, y: u32| {
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        is_solid(x, y) && !beside.into_iter().all(|(x, y)| is_solid(x, y))
    };
    let dot: Vec<(u32, u32, u8)> = (0..=2 * margin)
        .flat_map(|y| (0..=2 * margin).map(move |x| (x, y)))
        .map(|(x, y)| {
            let distance = libm::hypotf(x as f32 - margin as f32, y as f32 - margin as f32);
            (x, y, ((width + 0.5 - distance) * 255.0) as u8)
        })
        .filter(|&(.., opacity)| opacity > 0)
        .collect();
    for (x, y, _) in image.enumerate_pixels().filter(|&(x, y, _)| is_edge(x, y)) {
        for &(across, down, opacity) in &dot {
            let pixel = outlined.get_pixel_mut(x + across, y + down);
            pixel[3] = pixel[3].max(opacity);
        }
    }
    for (x, y, pixel) in image.enumerate_pixels() {
        let under = outlined.get_pixel_mut(x + margin, y + margin);
        // The line lies outside the symbol, and must not show through it.
        if pixel[3] >= 128 && !is_edge(x, y) { *under = *pixel } else { under.blend(pixel) }
    }
    (outlined, margin)
}
