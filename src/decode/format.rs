//! Tells a picture's format by its content, since extensions lie.

use std::{io::Read, path::Path};

use image::ImageFormat;

use crate::common::{messages::*, paths};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Heic,
    Avif,
    Svg,
    /// One that the `image` crate decodes.
    Common(ImageFormat),
}

pub const GZIP: [u8; 2] = [0x1f, 0x8b];

impl Format {
    /// How much of a file decides its format; an SVG may begin with a long licence.
    pub const TELLING_BYTES: usize = 16_384;

    pub fn of(bytes: &[u8]) -> Option<Self> {
        use ImageFormat::*;
        let start = &bytes[..bytes.len().min(Self::TELLING_BYTES)];
        match image::guess_format(start) {
            Ok(Jpeg) => Some(Self::Jpeg),
            // "BM" also begins ordinary text; the length of a bitmap's header does not.
            Ok(Bmp) => matches!(start.get(14..18), Some([12..=124, 0, 0, 0])).then_some(Self::Common(Bmp)),
            Ok(format @ (Png | WebP | Gif | Tiff)) => Some(Self::Common(format)),
            _ if has_brand(start, &[b"avif", b"avis"]) => Some(Self::Avif),
            _ if has_brand(start, &[b"heic", b"heix", b"hevc", b"heim", b"heis"]) => Some(Self::Heic),
            _ if start.starts_with(&GZIP) => {
                let mut unpacked = Vec::new();
                // The stream is cut off at the end of `start`, and what came before is all that is needed.
                let _ = flate2::read::GzDecoder::new(start).take(4096).read_to_end(&mut unpacked);
                is_svg(&unpacked).then_some(Self::Svg)
            }
            _ => is_svg(start).then_some(Self::Svg),
        }
    }
}

/// Whether the `ftyp` box that opens an ISO media file lists one of these brands.
fn has_brand(bytes: &[u8], brands: &[&[u8; 4]]) -> bool {
    match bytes.as_chunks::<4>().0 {
        [length, [b'f', b't', b'y', b'p'], listed @ ..] => {
            let count = (u32::from_be_bytes(*length) as usize / 4).saturating_sub(2);
            listed.iter().take(count).any(|brand| brands.contains(&brand))
        }
        _ => false,
    }
}

fn is_svg(start: &[u8]) -> bool {
    // Keeping only ASCII drops byte-order marks and the zeros of UTF-16.
    let text: String = start.iter().filter(|byte| byte.is_ascii_graphic()).map(|&b| char::from(b)).collect();
    let root = text.find("<svg").or_else(|| text.find(":svg"));
    text.starts_with('<') && root.is_some_and(|root| !text[..root].to_lowercase().contains("<html"))
}

/// Names a kind of picture that people do bring and that cannot be read.
pub fn unsupported_kind(bytes: &[u8]) -> Option<Text> {
    match bytes {
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => Some(text!("kind-jpeg-xl")),
        [b'8', b'B', b'P', b'S', ..] => Some(text!("kind-photoshop")),
        // EMF, and WMF with its header of placement or without.
        [1, 0, 0, 0, ..] if bytes.get(40..44) == Some(b" EMF") => Some(text!("kind-metafile")),
        [0xd7, 0xcd, 0xc6, 0x9a, ..] | [1 | 2, 0, 9, 0, 0, 1 | 3, ..] => Some(text!("kind-metafile")),
        [b'%', b'P', b'D', b'F', ..] => Some(text!("kind-pdf")),
        _ => None,
    }
}

pub fn has_picture_extension(path: impl AsRef<Path>) -> bool {
    ["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif", "avif", "svg", "svgz"]
        .contains(&paths::extension(path).as_str())
}
