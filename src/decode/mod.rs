//! From the bytes of a picture file to upright sRGB pixels, or to an SVG tree that reads no other file.

mod common;
mod format;
mod heic;
mod jpeg;
mod opened;
mod profile;
mod shrinking;
mod stored;
pub mod svg;
mod tiff;

pub use format::{Format, has_picture_extension, unsupported_kind};
pub use opened::{Decoded, Opened};

use crate::common::messages::*;

pub const COPY_AGAIN: &str = "copy or download it again, or open it and save it as JPEG or PNG";

pub fn damaged(cause: impl ToString) -> Error {
    let cause = cause.to_string();
    let cause = cause.lines().next().unwrap_or_default().trim();
    error!("the picture is damaged or cut short ({cause})"; COPY_AGAIN)
}

fn unsupported(cause: impl std::fmt::Display) -> Error {
    error!("this kind of picture cannot be read ({cause})"; "open it and save it as JPEG or PNG")
}
