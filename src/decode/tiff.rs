//! TIFF, with the two kinds that the `image` crate refuses or gets wrong.

use std::io::Cursor;

use image::{ImageFormat, metadata::Orientation};
use tiff::{
    ColorType, TiffError,
    decoder::{Decoder, DecodingResult, Limits},
    tags::Tag,
};

use super::{
    common,
    stored::{self, Allowance, Stored},
    undecodable, unsupported,
};
use crate::{common::messages::*, vision::pixels};

pub fn decode(bytes: &[u8], most_held: u64) -> Result<Stored> {
    const PREMULTIPLIED: u16 = 1;
    let mut file = Decoder::new(Cursor::new(bytes)).map_err(fault)?;
    if matches!(file.colortype(), Ok(ColorType::YCbCr(_))) {
        return luma_and_chroma(file.with_limits(Limits::unlimited()));
    }
    let mut stored = common::decode(bytes, ImageFormat::Tiff, most_held)?;
    if file.get_tag_u16_vec(Tag::ExtraSamples).is_ok_and(|kinds| kinds.first() == Some(&PREMULTIPLIED)) {
        pixels::straighten(&mut stored.pixels);
    }
    Ok(stored)
}

fn fault(cause: TiffError) -> Error {
    match cause {
        TiffError::UnsupportedError(cause) => unsupported(cause.to_string()),
        cause => undecodable(cause),
    }
}

/// By BT.601 at full range, as in JPEG.
fn luma_and_chroma(mut file: Decoder<Cursor<&[u8]>>) -> Result<Stored> {
    let full_size = file.dimensions().map_err(fault)?;
    let _room = Allowance::for_picture(full_size)?;
    let orientation = file.get_tag_unsigned(Tag::Orientation).ok().and_then(Orientation::from_exif);
    let DecodingResult::U8(mut levels) = file.read_image().map_err(fault)? else {
        return Err(unsupported(text!("unsupported-deep-colour")));
    };
    for pixel in levels.as_chunks_mut::<3>().0 {
        let [luma, blue, red] =
            [f32::from(pixel[0]) + 0.5, f32::from(pixel[1]) - 128.0, f32::from(pixel[2]) - 128.0];
        *pixel = [luma + 1.402 * red, luma - 0.3441 * blue - 0.7141 * red, luma + 1.772 * blue]
            .map(|level| level as u8);
    }
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Stored {
        pixels: stored::from_rgb(full_size, &levels)?,
        full_size,
        divisor: 1,
        orientation,
        profile: None,
        _room,
    })
}
