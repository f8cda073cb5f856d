//! From the bytes of a picture file to artwork that is trimmed, cut out and sure to show on white.

mod background;
mod decode;
mod format;
mod frame;
mod jpeg;
mod pale;
mod pixels;
mod profile;
mod raster;
mod stored;
mod svg;
mod vector;

use std::panic::{self, AssertUnwindSafe};

pub use format::{Format, has_picture_extension, unsupported_kind};
pub use pixels::resize;
pub use svg::{bez_path, visible_paths};

use super::{Fonts, Treatment, face::Artwork};
use crate::common::messages::*;

/// A 108-megapixel photo is about 40 MB as JPEG and 330 MB as plain TIFF.
pub const MOST_MEGABYTES: u64 = 400;

pub fn artwork(bytes: &[u8], treatment: Treatment, detail: u32, fonts: &Fonts) -> Result<Artwork> {
    let may_outline = !treatment.is_backdrop;
    let make = || match Format::of(bytes) {
        Some(Format::Svg) => vector::artwork(svg::parse(bytes, detail, fonts)?, treatment, may_outline),
        Some(format) => raster::artwork(bytes, format, treatment, detail, may_outline),
        None if bytes.is_empty() => Err(error!("the file is empty"; COPY_AGAIN)),
        None => Err(Error::new(match unsupported_kind(bytes) {
            Some(kind) => format!("it is {kind}, which cannot be read"),
            None => "it is not a picture, or is damaged".to_owned(),
        })
        .with_hint("use JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or SVG")),
    };
    // Some decoders panic on a damaged file, and that must not hide the other files' faults.
    panic::catch_unwind(AssertUnwindSafe(make)).unwrap_or_else(|_| Err(damaged("its decoder gave up")))
}

/// All of a picture, upright, for choosing a focus on; `None` for an SVG, whose frame is its ink.
pub fn uncut(bytes: &[u8], short_side: u32) -> Result<Option<image::RgbaImage>> {
    let format = Format::of(bytes).filter(|&format| format != Format::Svg);
    format.map(|format| Ok(decode::decode(bytes, format, short_side)?.pixels)).transpose()
}

const COPY_AGAIN: &str = "copy or download it again, or open it and save it as JPEG or PNG";

fn damaged(cause: impl ToString) -> Error {
    let cause = cause.to_string();
    let cause = cause.lines().next().unwrap_or_default().trim();
    error!("the picture is damaged or cut short ({cause})"; COPY_AGAIN)
}

fn blank() -> Error {
    error!("the picture is blank"; "remove it, or replace it with one that shows something")
}
