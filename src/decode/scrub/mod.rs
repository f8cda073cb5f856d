//! A picture file without its position, date or camera. No pixel is encoded again.
//!
//! Each format lists what is needed to show its picture, and all else goes. So does a block whose length
//! cannot be trusted, since it may take in the metadata behind it.

mod gif;
mod heif;
mod jpeg;
mod png;
mod svg;
#[cfg(test)]
mod tests;
mod tiff;
mod webp;

use image::{ImageFormat, metadata::Orientation};

use super::format::Format;

const EXIF_LABEL: &[u8] = b"Exif\0\0";
/// Tiles may share their bytes, and each is given a copy. This bounds the copies, as a multiple of the file.
const MOST_GROWTH: usize = 8;

/// The same pixels, orientation and colours with no other metadata. Empty for a file that cannot be cleaned.
pub fn scrubbed(bytes: &[u8]) -> Vec<u8> {
    // A file that names only the container may be a HEIC or an AVIF.
    let format_of = |bytes| Format::of(bytes).unwrap_or(Format::Heic);
    let format = format_of(bytes);
    let clean = match format {
        Format::Jpeg => Some(jpeg::scrubbed(bytes)),
        Format::Heic | Format::Avif => heif::scrubbed(bytes),
        Format::Svg => svg::scrubbed(bytes),
        Format::Common(ImageFormat::Png) => Some(png::scrubbed(bytes)),
        Format::Common(ImageFormat::WebP) => webp::scrubbed(bytes),
        Format::Common(ImageFormat::Gif) => gif::scrubbed(bytes),
        Format::Common(ImageFormat::Tiff) => tiff::scrubbed(bytes),
        Format::Common(ImageFormat::Bmp) => Some(bytes.to_vec()),
        Format::Common(_) => None,
    };
    let clean = clean.unwrap_or_default();
    // Damage can leave too little to tell the format by.
    if format_of(&clean) == format { clean } else { Vec::new() }
}

/// Exif data that holds only the orientation of `exif`, or none if the picture is stored upright.
fn orientation_only(exif: &[u8]) -> Option<Vec<u8>> {
    // JPEG needs the label. Elsewhere only some readers accept it, so it stays as it was.
    let label = if exif.starts_with(EXIF_LABEL) { EXIF_LABEL } else { &[] };
    let orientation = Orientation::from_exif_chunk(&exif[label.len()..])?;
    let header = b"MM\0*\0\0\0\x08";
    let one_entry = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation.to_exif(), 0, 0];
    let no_next_directory = [0; 4];
    (orientation != Orientation::NoTransforms)
        .then(|| [label, header, &one_entry, &no_next_directory].concat())
}
