//! JPEG, decoded straight to a fraction of its size.

use image::metadata::Orientation;
use zune_jpeg::{
    JpegDecoder, JpegScale,
    errors::DecodeErrors,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{
    damaged, profile,
    stored::{self, Room, Stored},
};
use crate::Result;

/// The most by which a picture can be reduced as it is decoded, if its shorter side is to keep `short_side` pixels.
pub fn divisor((width, height): (u32, u32), short_side: u32) -> u32 {
    [8, 4, 2].into_iter().find(|divisor| width.min(height) / divisor >= short_side).unwrap_or(1)
}

pub fn decode(bytes: &[u8], short_side: u32) -> Result<Stored> {
    let fault = |cause: DecodeErrors| damaged(cause.to_string().trim_matches(['"', '\n']));
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Cameras leave harmless oddities among the headers, so only the pixels are read strictly.
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers().map_err(fault)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
    let full_size = (u32::from(info.width), u32::from(info.height));
    stored::count_pixels(full_size)?;

    let divisor = divisor(full_size, short_side);
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
    let scale = scales.into_iter().find(|scale| scale.denominator() as u32 == divisor);
    let size = (full_size.0.div_ceil(divisor), full_size.1.div_ceil(divisor));
    let _room = Room::for_picture(if info.sof.is_progressive() { full_size } else { size })?;

    let stored_as = decoder.input_colorspace();
    let is_cmyk = matches!(stored_as, Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let layout = match stored_as {
        _ if is_cmyk => ColorSpace::CMYK,
        // The decoder adds no alpha to the rare JPEG that is stored as RGB.
        Some(ColorSpace::RGB) => ColorSpace::RGB,
        _ => ColorSpace::RGBA,
    };
    // Without strictness, a file that is cut short decodes as half grey.
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(layout).jpeg_set_scale(scale));
    let levels = decoder.decode().map_err(fault)?;
    let mut pixels = if layout == ColorSpace::RGB {
        stored::from_rgb(size, &levels)
    } else {
        stored::whole(size, levels)
    }?;

    let mut profile = decoder.icc_profile().and_then(|icc| profile::parse(&icc));
    if is_cmyk {
        profile::inverted_cmyk_to_srgb(&mut pixels, profile.take().as_ref());
    }
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Stored { pixels, full_size, divisor, orientation, profile, _room })
}
