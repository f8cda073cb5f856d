//! From the bytes of a picture file to upright sRGB pixels, or to an SVG tree that reads no other file.

mod common;
mod format;
mod heic;
mod jpeg;
mod opened;
mod profile;
mod scrub;
mod shrinking;
mod stored;
pub mod svg;
mod tiff;

pub use format::{Format, has_picture_extension, unsupported_kind};
pub use opened::{Decoded, Opened};
pub use scrub::scrubbed;

use crate::common::messages::*;

pub fn damaged(cause: impl Part) -> Error {
    error!("picture-damaged", cause)
}

/// Damage as a decoder describes it.
fn undecodable(cause: impl ToString) -> Error {
    damaged(cause.to_string().lines().next().unwrap_or_default().trim())
}

fn unsupported(cause: impl Part) -> Error {
    error!("picture-unsupported", cause)
}
