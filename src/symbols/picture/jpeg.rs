//! JPEG, decoded straight to a fraction of its size.

use image::metadata::Orientation;
use zune_jpeg::{
    JpegDecoder, JpegScale,
    errors::DecodeErrors,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{
    damaged, pixels, profile,
    stored::{self, Room, Stored},
};
use crate::Result;

pub fn decode(bytes: &[u8], short_side: u32) -> Result<Stored> {
    let fault = |cause: DecodeErrors| damaged(cause.to_string().trim_matches(['"', '\n']));
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Cameras leave harmless oddities among the headers, so only the pixels are read strictly.
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers().map_err(fault)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
    let full_size = (u32::from(info.width), u32::from(info.height));
    stored::count_pixels(full_size)?;

    let scale = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half]
        .into_iter()
        .find(|scale| full_size.0.min(full_size.1) / scale.denominator() as u32 >= short_side);
    let divisor = scale.map_or(1, |scale| scale.denominator() as u32);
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
    let mut levels = decoder.decode().map_err(fault)?;
    if layout == ColorSpace::RGB {
        levels =
            levels.as_chunks().0.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    }
    let mut pixels = stored::whole(size, levels)?;

    let mut profile = decoder.icc_profile().and_then(|icc| profile::parse(&icc));
    if is_cmyk {
        profile::inverted_cmyk_to_srgb(&mut pixels, profile.take().as_ref());
    }
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Stored {
        pixels: pixels::reduced(pixels, short_side),
        full_size,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        profile,
    })
}
