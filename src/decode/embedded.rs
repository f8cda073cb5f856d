//! A picture out of a workbook, a Word file or a presentation, cropped as it is there.

use std::path::Path;

use image::{
    ExtendedColorType, ImageEncoder, RgbImage,
    buffer::ConvertBuffer,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
};

use super::{damaged, format::Format, opened::Opened, undecodable};
use crate::{
    common::messages::*,
    table::{self, Embedded},
};

/// Enough for a face that is a small part of the crop.
const DETAIL: u32 = 1500;
const JPEG_QUALITY: u8 = 95;

/// The bytes of a picture file. `within` is the rest of a [path through](table::workbook_holding) the document.
pub fn embedded_picture(document: &[u8], within: &Path) -> Result<Vec<u8>> {
    let picture = Embedded::at(within);
    let bytes = table::embedded_file(document, &picture.part)?;
    let Some(crop) = picture.crop else { return Ok(bytes) };
    let format = Format::of(&bytes).ok_or_else(|| damaged(text!("damage-unknown-format")))?;
    let pixels = Opened::new(&bytes, format).stored_part(crop.kept(), DETAIL)?;
    let (width, height) = pixels.dimensions();
    let mut cropped = Vec::new();
    // A JPEG stays one, so that its noise is still allowed for when it is cut out.
    let written = if format == Format::Jpeg {
        let rgb: RgbImage = pixels.convert();
        let encoder = JpegEncoder::new_with_quality(&mut cropped, JPEG_QUALITY);
        encoder.write_image(&rgb, width, height, ExtendedColorType::Rgb8)
    } else {
        PngEncoder::new(&mut cropped).write_image(&pixels, width, height, ExtendedColorType::Rgba8)
    };
    written.map_err(undecodable)?;
    Ok(cropped)
}
