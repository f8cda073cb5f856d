//! Plain operations on RGBA pixels with straight alpha.

use fast_image_resize::{
    FilterType, ResizeAlg, ResizeOptions, Resizer,
    images::{TypedImage, TypedImageRef},
    pixels::U8x4,
};
use image::{Rgba, RgbaImage};
use kurbo::{Rect, Size};

/// Fainter pixels than this leave no mark on paper.
pub const FAINTEST_INK: u8 = 8;

pub type Pixel = [u8; 4];
/// As one of the [`words`].
pub const CLEAR_WHITE: u32 = 0x00ff_ffff;

pub fn of(image: &RgbaImage) -> &[Pixel] {
    image.as_chunks().0
}

/// Each pixel with its opacity in the top byte. Loops over these are compiled to vector instructions.
#[inline(always)]
pub fn words(pixels: &[Pixel]) -> impl Iterator<Item = u32> {
    pixels.iter().map(|&pixel| u32::from_le_bytes(pixel))
}

#[inline(always)]
pub fn is_ink(word: u32) -> bool {
    word >> 24 >= u32::from(FAINTEST_INK)
}

pub fn frame_of(image: &RgbaImage) -> Rect {
    Rect::new(0.0, 0.0, image.width().into(), image.height().into())
}

/// Resamples without letting the colour of clear pixels bleed into the edge.
pub fn resize(image: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    resample(image, frame_of(image), (width, height), FilterType::CatmullRom)
}

/// As [`resize`], of a part that lies within the image.
pub fn resize_part(image: &RgbaImage, part: Rect, size: Size) -> RgbaImage {
    resample(image, part, whole_pixels(size), FilterType::CatmullRom)
}

/// Shrinks a picture by a whole factor, which is quick; `None` unless it is far larger than needed.
pub fn reduced(image: &RgbaImage, short_side: u32) -> Option<RgbaImage> {
    let factor = image.width().min(image.height()) / short_side.max(1);
    let size = || (image.width() / factor, image.height() / factor);
    (factor > 1).then(|| resample(image, frame_of(image), size(), FilterType::Box))
}

/// A quick copy, for measuring, whose longer side is at most `long_side`.
pub fn within(image: &RgbaImage, long_side: f64) -> RgbaImage {
    let frame = frame_of(image);
    match long_side / frame.size().max_side() {
        1.0.. => image.clone(),
        scale => resample(image, frame, whole_pixels(frame.size() * scale), FilterType::Box),
    }
}

/// Every so many pixels of every so many rows, so that the longer side is at most `long_side`.
pub fn sampled(image: &RgbaImage, long_side: f64) -> RgbaImage {
    let step = (frame_of(image).size().max_side() / long_side).ceil() as u32;
    RgbaImage::from_fn(image.width().div_ceil(step), image.height().div_ceil(step), |x, y| {
        image[(x * step, y * step)]
    })
}

/// A square of `side` pixels that shows `part`. Where that runs past the image it is `beyond`, or else
/// the image's edge repeated.
pub fn window(image: &RgbaImage, part: Rect, side: u32, beyond: Option<Pixel>) -> RgbaImage {
    let (seen, scale) = (part.intersect(frame_of(image)), f64::from(side) / part.width());
    let inner = resample(image, seen, whole_pixels(seen.size() * scale), FilterType::Bilinear);
    let start = ((seen.origin() - part.origin()) * scale).round();
    RgbaImage::from_fn(side, side, |x, y| {
        let (x, y) = (i64::from(x) - start.x as i64, i64::from(y) - start.y as i64);
        let nearest = (x.clamp(0, i64::from(inner.width()) - 1), y.clamp(0, i64::from(inner.height()) - 1));
        beyond.filter(|_| nearest != (x, y)).map_or(inner[(nearest.0 as u32, nearest.1 as u32)], Rgba)
    })
}

fn whole_pixels(size: Size) -> (u32, u32) {
    (size.width.round() as u32, size.height.round() as u32)
}

fn resample(image: &RgbaImage, part: Rect, (width, height): (u32, u32), filter: FilterType) -> RgbaImage {
    const SIZED: &str = "an RgbaImage holds four bytes for each pixel, and the part lies within it";
    let (width, height, frame) = (width.max(1), height.max(1), frame_of(image));
    let has_alpha =
        of(image).chunks(1024).any(|run| words(run).fold(u32::MAX, |all, word| all & word) >> 24 < 255);
    let mut options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(has_alpha);
    if part != frame {
        // Sixteenths add up exactly, so the library never finds the part a hair outside.
        let [x0, y0, x1, y1] = [part.x0, part.y0, part.x1, part.y1].map(|at| (at * 16.0).round() / 16.0);
        let (x0, y0) = (x0.clamp(0.0, frame.x1 - 0.5), y0.clamp(0.0, frame.y1 - 0.5));
        options = options.crop(x0, y0, x1.clamp(x0 + 0.5, frame.x1) - x0, y1.clamp(y0 + 0.5, frame.y1) - y0);
    }
    let mut resized = RgbaImage::new(width, height);
    let source = TypedImageRef::<U8x4>::from_buffer(image.width(), image.height(), image).expect(SIZED);
    let mut target = TypedImage::<U8x4>::from_buffer(width, height, &mut resized).expect(SIZED);
    Resizer::new().resize_typed(&source, &mut target, &options).expect(SIZED);
    // Viewers smooth colour and opacity apart, so black under the clear pixels would show as a fringe.
    if has_alpha {
        for pixel in resized.as_chunks_mut().0 {
            let word = u32::from_le_bytes(*pixel);
            *pixel = if word >> 24 == 0 { CLEAR_WHITE } else { word }.to_le_bytes();
        }
    }
    resized
}

/// From colours that are multiplied by their opacity.
pub fn straighten(image: &mut RgbaImage) {
    for pixel in image.pixels_mut().filter(|pixel| !matches!(pixel[3], 0 | 255)) {
        let opacity = u16::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|level| *level = (u16::from(*level) * 255 / opacity).min(255) as u8);
    }
}

/// The smallest box that holds every pixel that would leave a mark.
pub fn ink_box(image: &RgbaImage) -> Option<Rect> {
    let is_inked = |pixel: &Pixel| is_ink(u32::from_le_bytes(*pixel));
    let has_ink = |run: &[Pixel]| words(run).fold(false, |any, word| any | is_ink(word));
    let rows = of(image).chunks_exact(image.width() as usize);
    let (top, bottom) = (rows.clone().position(has_ink)?, rows.clone().rposition(has_ink)? + 1);
    let (mut left, mut right) = (image.width() as usize, 0);
    // Only what lies outside the box so far can widen it.
    for row in rows.take(bottom).skip(top) {
        if has_ink(&row[..left]) {
            left = row.iter().position(is_inked)?;
        }
        if has_ink(&row[right..]) {
            right = row.iter().rposition(is_inked)? + 1;
        }
    }
    Some(Rect::new(left as f64, top as f64, right as f64, bottom as f64))
}

/// The pixels of `part`, whose sides are whole numbers within the image.
pub fn cut(image: RgbaImage, part: Rect) -> RgbaImage {
    let (stride, length) = (4 * image.width() as usize, 4 * part.width() as usize);
    let mut levels = image.into_raw();
    for (row, y) in (part.y0 as usize..part.y1 as usize).enumerate() {
        let start = y * stride + 4 * part.x0 as usize;
        levels.copy_within(start..start + length, row * length);
    }
    levels.truncate(part.height() as usize * length);
    RgbaImage::from_raw(part.width() as u32, part.height() as u32, levels).expect("the part lies within it")
}

/// Where `part` of an image lies on the source, if the whole image covers `cover`.
pub fn on_source(part: Rect, image: &RgbaImage, cover: Rect) -> Rect {
    let x = |x: f64| cover.x0 + x * cover.width() / f64::from(image.width());
    let y = |y: f64| cover.y0 + y * cover.height() / f64::from(image.height());
    Rect::new(x(part.x0), y(part.y0), x(part.x1), y(part.y1))
}

/// Whether the picture fills its frame. A stray clear pixel, or a soft rim, does not make it a cut-out.
pub fn is_opaque(image: &RgbaImage) -> bool {
    let most = image.len() / 4 / 500;
    of(image).iter().filter(|pixel| pixel[3] < 200).nth(most).is_none()
}

/// The most by which two colours differ in red, green or blue.
pub fn difference(a: Pixel, b: Pixel) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// Flat art has wide areas of exactly one colour, and a photo has hardly any.
pub fn is_photo(image: &RgbaImage, is_lossy: bool) -> bool {
    let (pixels, apart) = (of(image), 4 * image.width() as usize + 4);
    let pairs = (apart..pixels.len()).step_by(13).map(|at| (&pixels[at - apart], &pixels[at]));
    let (mut solid, mut same) = (0, 0);
    for (a, b) in pairs.filter(|(a, b)| a[3] > 128 && b[3] > 128) {
        solid += 1;
        same += u32::from(a == b);
    }
    f64::from(same) < f64::from(solid) * if is_lossy { 0.4 } else { 0.15 }
}

#[cfg(test)]
mod tests {
    use image::{Rgba, imageops::crop_imm};
    use rand::RngExt;

    use super::*;
    use crate::common::seed;

    #[test]
    fn a_cut_holds_the_pixels_of_its_part() {
        for case in 0..60 {
            let mut rng = seed::stream(5, "cut", case);
            let (width, height) = (rng.random_range(1..12), rng.random_range(1..12));
            let image = RgbaImage::from_fn(width, height, |_, _| Rgba(rng.random()));
            let (left, top) = (rng.random_range(0..width), rng.random_range(0..height));
            let (right, bottom) = (rng.random_range(left..width) + 1, rng.random_range(top..height) + 1);
            let expected = crop_imm(&image, left, top, right - left, bottom - top).to_image();
            let part = Rect::new(left.into(), top.into(), right.into(), bottom.into());
            assert_eq!(cut(image, part), expected, "case {case}");
        }
    }
}
