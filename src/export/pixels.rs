//! Raster pictures at the resolution that their largest use needs.

use std::{collections::HashMap, sync::Arc};

use image::{ExtendedColorType, RgbaImage, codecs::jpeg::JpegEncoder};
use kurbo::Affine;

use super::fringe::colours;
use crate::{
    common::{length::MM_PER_INCH, messages::*},
    cutout::Raster,
    sheet::Page,
    symbols::Face,
};

const JPEG_QUALITY: u8 = 88;

/// A face's identity: the same face is the same allocation.
pub type FaceId = usize;

pub fn id(face: &Arc<Face>) -> FaceId {
    Arc::as_ptr(face).addr()
}

/// Each face on the pages, in order of appearance, with the most millimetres that a unit of its source covers.
pub fn largest_uses(pages: &[Page]) -> Vec<(&Arc<Face>, f64)> {
    let mut uses: Vec<(&Arc<Face>, f64)> = Vec::new();
    let mut places = HashMap::new();
    for item in pages.iter().flat_map(Page::printed) {
        item.each_face(Affine::IDENTITY, &mut |face, transform| {
            let place = *places.entry(id(face)).or_insert(uses.len());
            if place == uses.len() {
                uses.push((face, 0.0));
            }
            uses[place].1 = uses[place].1.max(transform.determinant().abs().sqrt());
        });
    }
    uses
}

/// The face's pixels, reduced if they would be finer than `dpi` at `scale`.
pub fn at_most(raster: &Raster, face: &Face, scale: f64, dpi: f64) -> RgbaImage {
    let needed = (face.crop.size() * (scale * dpi / MM_PER_INCH)).round();
    raster.at_most((needed.width as u32).max(1), (needed.height as u32).max(1))
}

/// Maps the unit square to the part of the source that a raster covers.
pub fn unit_square_to_source(face: &Face) -> Affine {
    Affine::translate(face.crop.origin().to_vec2())
        * Affine::scale_non_uniform(face.crop.width(), face.crop.height())
}

/// Without its opacity.
pub fn jpeg(pixels: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // Spread as far as a JPEG block, so that the white beyond does not ring back in.
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
        .encode(&colours(pixels, 12), pixels.width(), pixels.height(), ExtendedColorType::Rgb8)
        .map_err(|cause| error!("cannot-encode", format = "JPEG", cause = cause.to_string()))?;
    Ok(bytes)
}

/// `samples` are RGBA, RGB or grey, as their number says.
pub fn png(samples: &[u8], size: (u32, u32), dpi: f64) -> Result<Vec<u8>> {
    encoded(samples, size, dpi, png::DeflateCompression::Level(2))
}

/// For a photo on the screen. It has few repeats, and to look for them would take half of the time.
pub fn quick_png(samples: &[u8], size: (u32, u32), dpi: f64) -> Result<Vec<u8>> {
    encoded(samples, size, dpi, png::DeflateCompression::FdeflateUltraFast)
}

fn encoded(
    samples: &[u8],
    (width, height): (u32, u32),
    dpi: f64,
    effort: png::DeflateCompression,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(match samples.len() / (width as usize * height as usize) {
        1 => png::ColorType::Grayscale,
        3 => png::ColorType::Rgb,
        _ => png::ColorType::Rgba,
    });
    encoder.set_deflate_compression(effort);
    encoder.set_filter(png::Filter::Up);
    let per_metre = (dpi * 1000.0 / MM_PER_INCH).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(samples).and_then(|()| writer.finish()));
    written.map_err(|cause| error!("cannot-encode", format = "PNG", cause = cause.to_string()))?;
    Ok(bytes)
}
