//! Turns a chart's SVG into a PNG, with the bundled font so that it looks the same everywhere.

use resvg::{tiny_skia, usvg};

use super::failure;
use crate::common::messages::*;

/// Sharp on dense screens and on paper.
const PIXELS_A_UNIT: u32 = 2;

pub fn rasterise(svg: &str) -> Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        options.fontdb_mut().load_font_data(font.to_vec());
    }
    let tree = usvg::Tree::from_str(svg, &options).map_err(failure)?;
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width() * PIXELS_A_UNIT, size.height() * PIXELS_A_UNIT)
        .ok_or_else(|| error!("chart-no-area"))?;
    let scale = PIXELS_A_UNIT as f32;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(failure)
}
