//! The steps from a file of pixels to artwork.

use image::RgbaImage;
use kurbo::Rect;

use super::{Format, background, blank, decode, frame, pale, pixels};
use crate::{
    Result,
    symbols::{Crop, Drawing, Raster, Silhouette, Treatment, face::Artwork},
};

/// Resampling by less than this costs time and sharpness, and saves little.
const SLACK: f64 = 1.3;
/// The grid of a smaller picture would show in its outline.
const LEAST_SIDE: f64 = 256.0;
/// A subject that is small in its frame is read again, at up to this many times the usual resolution.
const MOST_CLOSING_IN: f64 = 4.0;

pub fn artwork(
    bytes: &[u8],
    format: Format,
    treatment: Treatment,
    detail: u32,
    may_outline: bool,
) -> Result<Artwork> {
    let detail = f64::from(detail);
    let short_side = detail * treatment.zoom.unwrap_or(1.0).max(1.0);
    let mut subject = Subject::find(bytes, format, treatment, short_side)?;
    if subject.is_reduced() && subject.side() * SLACK < detail && subject.corners == Crop::None {
        let closer = (detail / subject.side()).min(MOST_CLOSING_IN) * subject.short_side_read;
        subject = Subject::find(bytes, format, treatment, closer.min(MOST_CLOSING_IN * short_side))?;
    }
    let is_photo = pixels::is_photo(&subject.pixels, subject.is_lossy);

    let side = subject.side();
    let Subject { pixels: mut image, mut crop, corners, is_lossy, .. } = subject;
    let size = pixels::frame_of(&image).size();
    let scale = if side > SLACK * detail { detail / side } else { 1.0 };
    let scale = scale.max(LEAST_SIDE / size.max_side());
    if scale != 1.0 {
        let size = (size * scale).round();
        image = pixels::resize(&image, size.width as u32, size.height as u32);
    }
    let is_framed = !is_photo && !is_lossy && pixels::is_opaque(&image);
    if corners != Crop::None {
        frame::round_corners(&mut image, corners);
    }
    if may_outline && pale::needs_outline(&image, is_framed) {
        let (outlined, margin) = pale::outlined(&image);
        crop = pixels::on_source(pixels::frame_of(&image).inset(f64::from(margin)), &image, crop);
        image = outlined;
    }
    let silhouette = Silhouette::trace(&image, image.width() as usize, crop).ok_or_else(blank)?;
    Ok(Artwork {
        drawing: Drawing::Raster(Raster { pixels: image, is_photo }),
        crop,
        silhouette,
        emphasis: 1.0,
    })
}

/// The part of a picture that is kept.
struct Subject {
    pixels: RgbaImage,
    /// Where the pixels lie on the source.
    crop: Rect,
    /// The rounding still to be done, once the pixels have their final size.
    corners: Crop,
    is_lossy: bool,
    short_side_read: f64,
}

impl Subject {
    fn find(bytes: &[u8], format: Format, treatment: Treatment, short_side: f64) -> Result<Self> {
        let decode::Decoded { pixels: mut image, full_size, is_lossy } =
            decode::decode(bytes, format, short_side as u32)?;
        let whole = pixels::frame_of(&image);
        let is_aimed = treatment.focus.is_some() || treatment.zoom.is_some();
        let corners = match treatment.crop {
            crop if is_aimed => crop,
            _ if !pixels::is_opaque(&image) => Crop::None,
            Crop::Auto if background::remove(&mut image, is_lossy) => Crop::None,
            crop => crop,
        };
        let part = if corners == Crop::None {
            pixels::ink_box(&image).ok_or_else(blank)?
        } else {
            let square = frame::square(whole.size(), treatment);
            let side = square.width().floor().max(1.0);
            Rect::from_origin_size(square.origin().floor(), (side, side))
        };
        Ok(Self {
            crop: pixels::on_source(part, &image, full_size.to_rect()),
            pixels: if part == whole { image } else { pixels::cut(&image, part) },
            corners,
            is_lossy,
            short_side_read: whole.size().min_side(),
        })
    }

    /// The side of a square with as many pixels.
    fn side(&self) -> f64 {
        pixels::frame_of(&self.pixels).area().sqrt()
    }

    fn is_reduced(&self) -> bool {
        self.crop.width() > SLACK * f64::from(self.pixels.width())
    }
}
