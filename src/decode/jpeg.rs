//! JPEG, decoded straight to a fraction of its size, or to a part of it.

use image::{RgbaImage, metadata::Orientation};
use kurbo::Rect;
use moxcms::ColorProfile;
use zune_jpeg::{
    JpegDecoder, JpegScale, ScanlineReadStatus,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{
    damaged, profile,
    scrub::scrubbed,
    stored::{self, Allowance, Stored},
    undecodable,
};
use crate::common::messages::*;

/// The most by which a picture can be reduced as it is decoded, if its shorter side is to keep `short_side` pixels.
pub fn divisor((width, height): (u32, u32), short_side: u32) -> u32 {
    [8, 4, 2].into_iter().find(|divisor| width.min(height) / divisor >= short_side).unwrap_or(1)
}

pub fn decode(bytes: &[u8], short_side: u32) -> Result<Stored> {
    as_it_is_or_mended(bytes, |bytes| read_whole(bytes, short_side))
}

/// Every pixel of a part, whose sides are whole numbers within the picture as it is stored.
pub fn part(bytes: &[u8], part: Rect) -> Result<RgbaImage> {
    as_it_is_or_mended(bytes, |bytes| read_part(bytes, part))
}

/// Samsung's panoramas lack their end marker, which scrubbing supplies. Rows that are missing stay so.
fn as_it_is_or_mended<T>(bytes: &[u8], read: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
    read(bytes).or_else(|fault| read(&scrubbed(bytes)).map_err(|_| fault))
}

fn read_whole(bytes: &[u8], short_side: u32) -> Result<Stored> {
    let mut file = File::open(bytes)?;
    let (full_size, divisor) = (file.size, divisor(file.size, short_side));
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
    let size = (full_size.0.div_ceil(divisor), full_size.1.div_ceil(divisor));
    let _room = Allowance::for_picture(if file.is_progressive { full_size } else { size })?;
    file.prepare(scales.into_iter().find(|scale| scale.denominator() as u32 == divisor));
    let levels = file.decoder.decode().map_err(undecodable)?;
    let (pixels, profile) = file.pixels(size, levels)?;
    let orientation = file.decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Stored { pixels, full_size, divisor, orientation, profile, _room })
}

/// The rows pass through a small buffer, and those below the part are never decoded.
fn read_part(bytes: &[u8], part: Rect) -> Result<RgbaImage> {
    const STRIPE: usize = 64;
    let mut file = File::open(bytes)?;
    file.prepare(None);
    let [left, top, right, bottom] = [part.x0, part.y0, part.x1, part.y1].map(|at| at as usize);
    let depth = file.layout.num_components();
    let stride = depth * file.size.0 as usize;
    let (mut stripe, mut levels) =
        (vec![0; STRIPE * stride], Vec::with_capacity(depth * part.area() as usize));
    let mut reader = file.decoder.scanline_output();
    while reader.output_scanline() < bottom {
        let first = reader.output_scanline();
        let ScanlineReadStatus::RowsProcessed { rows: rows @ 1.. } =
            reader.read_scanlines(&mut stripe, stride).map_err(undecodable)?
        else {
            return Err(damaged(text!("damage-rows-missing")));
        };
        for (_, row) in
            (first..first + rows).zip(stripe.chunks_exact(stride)).filter(|(y, _)| (top..bottom).contains(y))
        {
            levels.extend_from_slice(&row[depth * left..depth * right]);
        }
    }
    drop(reader);
    Ok(file.pixels((part.width() as u32, part.height() as u32), levels)?.0)
}

fn options() -> DecoderOptions {
    DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX)
}

struct File<'a> {
    decoder: JpegDecoder<ZCursor<&'a [u8]>>,
    size: (u32, u32),
    is_progressive: bool,
    /// Of the decoded pixels.
    layout: ColorSpace,
}

impl<'a> File<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self> {
        // Cameras leave harmless oddities among the headers, so only the pixels are read strictly.
        let mut decoder =
            JpegDecoder::new_with_options(ZCursor::new(bytes), options().set_strict_mode(false));
        decoder.decode_headers().map_err(undecodable)?;
        let info = decoder.info().ok_or_else(|| damaged(text!("damage-no-header")))?;
        let size = (u32::from(info.width), u32::from(info.height));
        stored::count_pixels(size)?;
        let layout = match decoder.input_colorspace() {
            Some(ColorSpace::CMYK | ColorSpace::YCCK) => ColorSpace::CMYK,
            // The decoder adds no alpha to the rare JPEG that is stored as RGB.
            Some(ColorSpace::RGB) => ColorSpace::RGB,
            _ => ColorSpace::RGBA,
        };
        Ok(Self { decoder, size, is_progressive: info.sof.is_progressive(), layout })
    }

    fn prepare(&mut self, scale: Option<JpegScale>) {
        // Without strictness, a file that is cut short decodes as half grey.
        self.decoder.set_options(
            options().set_strict_mode(true).jpeg_set_out_colorspace(self.layout).jpeg_set_scale(scale),
        );
    }

    /// With the profile that is still to be applied to them.
    fn pixels(&self, size: (u32, u32), levels: Vec<u8>) -> Result<(RgbaImage, Option<ColorProfile>)> {
        let mut pixels = if self.layout == ColorSpace::RGB {
            stored::from_rgb(size, &levels)
        } else {
            stored::whole(size, levels)
        }?;
        let mut profile = self.decoder.icc_profile().and_then(|icc| profile::parse(&icc));
        if self.layout == ColorSpace::CMYK {
            profile::inverted_cmyk_to_srgb(&mut pixels, profile.take().as_ref());
        }
        Ok((pixels, profile))
    }
}
