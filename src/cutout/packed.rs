//! Pixels at rest. A deck holds all its pictures at once, and most of a drawing is runs of one colour.

use image::RgbaImage;

use crate::{
    common::set_bits,
    vision::pixels::{self, Pixel, words},
};

const RUN: usize = 16;

#[derive(Clone)]
pub struct Packed {
    size: (u32, u32),
    /// For each run, whether its pixels are all the same. Then only one of them is kept.
    is_flat: Vec<bool>,
    kept: Vec<Pixel>,
}

impl Packed {
    pub fn new(image: &RgbaImage) -> Self {
        let (runs, rest) = pixels::of(image).as_chunks::<RUN>();
        let is_one_colour = |run: &[Pixel; RUN]| {
            words(run).fold(0, |differing, word| differing | (word ^ u32::from_le_bytes(run[0]))) == 0
        };
        let is_flat = Vec::from_iter(runs.iter().map(is_one_colour));
        let flat = is_flat.iter().filter(|&&is_flat| is_flat).count();
        let mut kept = Vec::with_capacity(pixels::of(image).len() - flat * (RUN - 1));
        for (run, &is_flat) in runs.iter().zip(&is_flat) {
            if is_flat { kept.push(run[0]) } else { kept.extend_from_slice(run) }
        }
        kept.extend_from_slice(rest);
        Self { size: image.dimensions(), is_flat, kept }
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Each pixel that differs from the one before it, with its index. Before the first is clear black.
    pub fn changes(&self) -> Vec<(usize, Pixel)> {
        let (mut changes, mut last, mut kept) = (Vec::new(), [0; 4], &self.kept[..]);
        // The pixels that fill no whole run are all kept.
        for (run, &is_flat) in self.is_flat.iter().chain(&[false]).enumerate() {
            let (pixels, rest) = kept.split_at(if is_flat { 1 } else { RUN.min(kept.len()) });
            let mut differing = 0u64;
            for (at, &pixel) in pixels.iter().enumerate() {
                differing |= u64::from(std::mem::replace(&mut last, pixel) != pixel) << at;
            }
            changes.extend(set_bits(differing).map(|at| (run * RUN + at, pixels[at])));
            kept = rest;
        }
        changes
    }

    pub fn unpacked(&self) -> RgbaImage {
        let (width, height) = self.size;
        let (mut all, mut at) = (Vec::with_capacity(width as usize * height as usize), 0);
        for &is_flat in &self.is_flat {
            if is_flat {
                all.extend_from_slice(&[self.kept[at]; RUN]);
                at += 1;
            } else {
                all.extend_from_slice(&self.kept[at..][..RUN]);
                at += RUN;
            }
        }
        all.extend_from_slice(&self.kept[at..]);
        RgbaImage::from_raw(width, height, all.into_flattened()).expect("every pixel was packed")
    }
}

#[cfg(test)]
mod tests {
    use image::Rgba;
    use rand::RngExt;

    use super::*;
    use crate::common::seed;

    #[test]
    fn any_picture_comes_back_as_it_was() {
        for case in 0..60 {
            let mut rng = seed::stream(4, "packing", case);
            let (mut colour, changes) = (Rgba([0; 4]), [0.01, 0.1, 1.0][case as usize % 3]);
            let image = RgbaImage::from_fn(rng.random_range(1..70), rng.random_range(1..30), |_, _| {
                if rng.random_bool(changes) {
                    colour[rng.random_range(0..4)] = rng.random();
                }
                colour
            });
            assert_eq!(Packed::new(&image).unpacked(), image, "case {case}");
        }
    }

    #[test]
    fn flat_colour_takes_a_sixteenth_of_the_room() {
        assert_eq!(Packed::new(&RgbaImage::from_pixel(64, 64, Rgba([9; 4]))).kept.len(), 64 * 64 / 16);
    }
}
