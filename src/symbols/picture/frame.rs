//! Round and rounded crops for pictures that fill their frame.

use image::RgbaImage;
use kurbo::{Point, Rect, Size};

use crate::symbols::{Crop, Treatment};

/// The square to keep of a picture of this size: about the focus, as far as the edges allow.
pub fn square(size: Size, treatment: Treatment) -> Rect {
    let side = size.min_side() / treatment.zoom.unwrap_or(1.0).max(1.0);
    // Heads are in the upper part of an upright photo.
    let [x, y] = treatment.focus.unwrap_or([0.5, if size.height > size.width { 0.45 } else { 0.5 }]);
    let start = |share: f64, length: f64| (share * length - side / 2.0).min(length - side).max(0.0);
    Rect::from_origin_size(Point::new(start(x, size.width), start(y, size.height)), (side, side))
}

/// The radius of a crop's corners, as a share of its side.
pub fn corner_share(crop: Crop) -> f64 {
    match crop {
        Crop::Auto | Crop::Round => 0.5,
        Crop::Rounded => 0.18,
        Crop::None => 0.0,
    }
}

/// Clears the corners of a square picture, with a smooth edge.
pub fn round_corners(image: &mut RgbaImage, crop: Crop) {
    let (half_width, half_height) = (image.width() as f32 / 2.0, image.height() as f32 / 2.0);
    let radius = corner_share(crop) as f32 * 2.0 * half_width.min(half_height);
    let into_corner = |at: u32, half: f32| ((at as f32 + 0.5 - half).abs() - (half - radius)).max(0.0);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let squared = into_corner(x, half_width).powi(2) + into_corner(y, half_height).powi(2);
        if squared > (radius + 4.0).powi(2) {
            // What was cropped away should not lie hidden in the PDF.
            pixel.0 = [255, 255, 255, 0];
        } else if squared > (radius - 0.5).powi(2) {
            pixel[3] = (f32::from(pixel[3]) * (radius + 0.5 - squared.sqrt())) as u8;
        }
    }
}
