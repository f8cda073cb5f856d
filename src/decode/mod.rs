//! From the bytes of a picture file to upright sRGB pixels, or to an SVG tree that reads no other file.

mod av1;
mod common;
mod embedded;
mod format;
mod heif;
mod hevc;
mod jpeg;
mod opened;
mod profile;
mod scrub;
mod shrinking;
mod stored;
pub mod svg;
#[cfg(test)]
mod tests;
mod tiff;

pub use embedded::embedded_picture;
pub use format::{Format, has_picture_extension, unsupported_kind};
pub use opened::{Decoded, Opened};
pub use scrub::scrubbed;

use crate::common::messages::*;

pub fn damaged(cause: impl Part) -> Error {
    error!("picture-damaged", cause)
}

/// A decoder's own account of damage, such as "failed to fill whole buffer", helps nobody to mend it.
fn undecodable(_: impl std::fmt::Debug) -> Error {
    damaged(text!("damage-unreadable"))
}

fn unsupported(cause: impl Part) -> Error {
    error!("picture-unsupported", cause)
}
