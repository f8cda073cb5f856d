//! Plain operations on RGBA pixels with straight alpha.

use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer, images::TypedImage, pixels::U8x4};
use image::RgbaImage;
use kurbo::Rect;

use crate::symbols::silhouette::FAINTEST_INK;

pub type Pixel = [u8; 4];

pub fn of(image: &RgbaImage) -> &[Pixel] {
    image.as_chunks().0
}

pub fn frame_of(image: &RgbaImage) -> Rect {
    Rect::new(0.0, 0.0, image.width().into(), image.height().into())
}

/// Resamples without letting the colour of clear pixels bleed into the edge.
pub fn resize(image: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    resample(image.clone(), width, height, FilterType::CatmullRom)
}

/// Shrinks a picture that is far larger than needed by a whole factor, which is quick.
pub fn reduced(image: RgbaImage, short_side: u32) -> RgbaImage {
    match image.width().min(image.height()) / short_side.max(1) {
        0 | 1 => image,
        factor => {
            let (width, height) = (image.width() / factor, image.height() / factor);
            resample(image, width, height, FilterType::Box)
        }
    }
}

fn resample(mut image: RgbaImage, width: u32, height: u32, filter: FilterType) -> RgbaImage {
    const SIZED: &str = "an RgbaImage holds four bytes for each pixel";
    let (width, height) = (width.max(1), height.max(1));
    let has_alpha = of(&image).iter().fold(255, |least, pixel| least & pixel[3]) < 255;
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(has_alpha);
    let mut resized = RgbaImage::new(width, height);
    // With one type on both sides, the library's large loops are compiled once.
    let [source, mut target] = [&mut image, &mut resized]
        .map(|image| TypedImage::<U8x4>::from_buffer(image.width(), image.height(), image).expect(SIZED));
    Resizer::new().resize_typed(&source, &mut target, &options).expect(SIZED);
    // Viewers smooth colour and opacity apart, so black under the clear pixels would show as a fringe.
    if has_alpha {
        resized.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [255, 255, 255, 0]);
    }
    resized
}

/// The smallest box that holds every pixel that would leave a mark.
pub fn ink_box(image: &RgbaImage) -> Option<Rect> {
    let is_ink = |pixel: &Pixel| pixel[3] >= FAINTEST_INK;
    let span = |(y, row): (usize, &[Pixel])| {
        let (first, last) = (row.iter().position(is_ink)?, row.iter().rposition(is_ink)?);
        Some(Rect::new(first as f64, y as f64, last as f64 + 1.0, y as f64 + 1.0))
    };
    of(image).chunks_exact(image.width() as usize).enumerate().filter_map(span).reduce(|a, b| a.union(b))
}

/// The pixels of `part`, whose sides are whole numbers within the image.
pub fn cut(image: &RgbaImage, part: Rect) -> RgbaImage {
    let mut cut = RgbaImage::new(part.width() as u32, part.height() as u32);
    let rows = image.chunks_exact(4 * image.width() as usize).skip(part.y0 as usize);
    for (to, from) in cut.chunks_exact_mut(4 * part.width() as usize).zip(rows) {
        to.copy_from_slice(&from[4 * part.x0 as usize..4 * part.x1 as usize]);
    }
    cut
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
    let pairs = pixels.iter().zip(pixels.iter().skip(apart)).step_by(13);
    let (mut solid, mut same) = (0.0, 0.0);
    for (a, b) in pairs.filter(|(a, b)| a[3] > 128 && b[3] > 128) {
        solid += 1.0;
        same += f64::from(u8::from(a == b));
    }
    same < solid * if is_lossy { 0.4 } else { 0.15 }
}
