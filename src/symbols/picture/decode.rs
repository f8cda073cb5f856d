//! Decodes any raster format to upright sRGB, no larger than is needed.

use std::io::Cursor;

use image::codecs::{
    bmp::BmpDecoder, gif::GifDecoder, png::PngDecoder, tiff::TiffDecoder, webp::WebPDecoder,
};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, Limits, RgbaImage};
use kurbo::Size;
use moxcms::ColorProfile;

use super::stored::{MOST_MEGAPIXELS, Room, Stored, whole};
use super::{Format, damaged, jpeg, pixels, profile};
use crate::common::messages::*;

pub struct Decoded {
    pub pixels: RgbaImage,
    /// Of the upright picture before it was reduced.
    pub full_size: Size,
    /// Whether its format leaves noise.
    pub is_lossy: bool,
}

/// The picture may be reduced, as long as its shorter side keeps `short_side` pixels.
pub fn decode(bytes: &[u8], format: Format, short_side: u32) -> Result<Decoded> {
    let Stored { mut pixels, full_size: (width, height), orientation, profile } = match format {
        Format::Jpeg => jpeg::decode(bytes, short_side)?,
        Format::Heic => heic(bytes, short_side)?,
        Format::Common(format) => common(bytes, format, short_side)?,
        Format::Svg => return Err(damaged("it holds no pixels")),
    };
    if let Some(profile) = profile {
        profile::to_srgb(&mut pixels, &profile);
    }
    let mut upright = DynamicImage::ImageRgba8(pixels);
    upright.apply_orientation(orientation);
    use Orientation::*;
    let is_turned = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    let (width, height) = if is_turned { (height, width) } else { (width, height) };
    let is_lossy = match format {
        Format::Common(ImageFormat::WebP) => bytes.windows(4).take(4096).all(|tag| tag != b"VP8L"),
        Format::Common(_) => false,
        _ => true,
    };
    Ok(Decoded { pixels: upright.into_rgba8(), full_size: Size::new(width.into(), height.into()), is_lossy })
}

fn common(bytes: &[u8], format: ImageFormat, short_side: u32) -> Result<Stored> {
    let fault = |cause: ImageError| match cause {
        ImageError::Unsupported(cause) => {
            error!("this kind of picture cannot be read ({cause})"; "open it and save it as JPEG or PNG")
        }
        cause => damaged(cause),
    };
    let (source, mut limits) = (Cursor::new(bytes), Limits::default());
    limits.max_alloc = Some(MOST_MEGAPIXELS * 8_000_000);
    // Named one by one, since the library's own choice would compile a second JPEG decoder.
    let mut decoder: Box<dyn ImageDecoder> = match format {
        ImageFormat::Png => Box::new(PngDecoder::with_limits(source, limits.clone()).map_err(fault)?),
        ImageFormat::Gif => Box::new(GifDecoder::new(source).map_err(fault)?),
        ImageFormat::WebP => Box::new(WebPDecoder::new(source).map_err(fault)?),
        ImageFormat::Tiff => Box::new(TiffDecoder::new(source).map_err(fault)?),
        _ => Box::new(BmpDecoder::new(source).map_err(fault)?),
    };
    decoder.set_limits(limits).map_err(fault)?;
    let full_size = decoder.dimensions();
    let _room = Room::for_picture(full_size)?;
    // Broken metadata is no reason to refuse sound pixels.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().ok().flatten().and_then(|icc| profile::parse(&icc));
    let pixels = DynamicImage::from_decoder(decoder).map_err(fault)?.into_rgba8();
    Ok(Stored { pixels: pixels::reduced(pixels, short_side), full_size, orientation, profile })
}

fn heic(bytes: &[u8], short_side: u32) -> Result<Stored> {
    /// Display P3's number in ITU-T H.273.
    const DISPLAY_P3: u16 = 12;
    let fault = |cause: heic_rs::Error| {
        error!("this HEIC picture is damaged, or of a kind that cannot be read ({cause})";
            "export it from your photo app as JPEG")
    };
    let info = heic_rs::probe(bytes).map_err(fault)?;
    let _room = Room::for_picture((info.width, info.height))?;
    let properties = heic_rs::context::Context::open(bytes)
        .and_then(|file| file.props(info.primary_item))
        .map_err(fault)?;
    let profile = properties.icc.and_then(profile::parse).or_else(|| {
        properties.nclx.filter(|nclx| nclx.primaries == DISPLAY_P3).map(|_| ColorProfile::new_display_p3())
    });
    // One thread: while waiting for others, this one could start a second picture and wait for its own room.
    let options =
        heic_rs::DecodeOptions::default().with_layout(heic_rs::PixelLayout::Rgba8).with_threads(Some(1));
    let image = heic_rs::decode(bytes, &options).map_err(fault)?;
    let full_size = (image.width, image.height);
    let pixels = pixels::reduced(whole(full_size, image.data)?, short_side);
    // The decoder has already turned it.
    Ok(Stored { pixels, full_size, orientation: Orientation::NoTransforms, profile })
}
