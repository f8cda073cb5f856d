//! A file of pixels, from which upright sRGB copies and parts are taken. It is decoded as seldom as can be.
//!
//! What each method gives depends on its arguments alone, and not on what was asked for before.

use std::mem::take;

use image::{DynamicImage, ImageFormat, RgbaImage, metadata::Orientation};
use kurbo::{Affine, Point, Rect, Size};

use super::{
    common, damaged, format::Format, heif, jpeg, profile, shrinking::MOST_HELD, stored::Stored, tiff,
};
use crate::{common::messages::*, vision::pixels};

pub struct Opened<'a> {
    bytes: &'a [u8],
    format: Format,
    /// The most pixels that are held of a picture that is no JPEG.
    pub(super) most_held: u64,
    held: Option<Stored>,
}

pub struct Decoded {
    pub pixels: RgbaImage,
    /// Of the upright picture before it was reduced.
    pub full_size: Size,
    pub is_lossy: bool,
}

impl<'a> Opened<'a> {
    pub fn new(bytes: &'a [u8], format: Format) -> Self {
        Self { bytes, format, most_held: MOST_HELD, held: None }
    }

    /// All of it, reduced as far as its shorter side keeps `short_side` pixels.
    pub fn whole(&mut self, short_side: u32) -> Result<Decoded> {
        let is_lossy = self.is_lossy();
        let mut stored = self.take_stored(short_side)?;
        let reduced = pixels::reduced(&stored.pixels, short_side);
        // Clip art is handed over and not copied: it is seldom asked for again, and is quick to decode.
        let is_kept = reduced.is_some() || is_lossy;
        let pixels =
            if is_kept { reduced.unwrap_or_else(|| stored.pixels.clone()) } else { take(&mut stored.pixels) };
        let decoded = Decoded { pixels: stored.as_seen(pixels), full_size: stored.upright_size(), is_lossy };
        self.held = is_kept.then_some(stored);
        Ok(decoded)
    }

    /// A quick copy to measure on, from the decoding that most [parts](Self::part) of this `detail` share.
    pub fn glance(&mut self, long_side: f64, detail: u32) -> Result<Decoded> {
        let is_lossy = self.is_lossy();
        let stored = self.stored(detail)?;
        let pixels = stored.as_seen(pixels::within(&stored.pixels, long_side));
        Ok(Decoded { pixels, full_size: stored.upright_size(), is_lossy })
    }

    /// As [`Self::glance`], of single pixels and not their means. It is rough, and costs next to nothing.
    pub fn sample(&mut self, long_side: f64, detail: u32) -> Result<RgbaImage> {
        let stored = self.stored(detail)?;
        Ok(stored.as_seen(pixels::sampled(&stored.pixels, long_side)))
    }

    pub fn is_opaque(&mut self, detail: u32) -> Result<bool> {
        Ok(self.format == Format::Jpeg || pixels::is_opaque(&self.stored(detail)?.pixels))
    }

    /// A part that lies within the upright picture, with up to about `detail` pixels each way.
    pub fn part(&mut self, part: Rect, detail: u32) -> Result<RgbaImage> {
        let (bytes, is_jpeg, stored) = (self.bytes, self.format == Format::Jpeg, self.stored(detail)?);
        let whole = stored.upright_size();
        let corner = |x: f64, y: f64| stored.place_of(Point::new(x / whole.width, y / whole.height));
        let shares = Rect::from_points(corner(part.x0, part.y0), corner(part.x1, part.y1));
        let among = |(width, height): (u32, u32)| {
            Affine::scale_non_uniform(width.into(), height.into()).transform_rect_bbox(shares)
        };
        let fitted = |image: &RgbaImage, part: Rect| {
            let scale = f64::from(detail) / part.size().min_side().max(part.size().max_side() / 2.0);
            stored.as_seen(pixels::resize_part(image, part, part.size() * scale.min(1.0)))
        };
        // Half of the detail is print resolution for all but the largest symbols.
        let reduced = among(stored.pixels.dimensions());
        if !is_jpeg || stored.divisor == 1 || reduced.area().sqrt() >= f64::from(detail) / 2.0 {
            return Ok(fitted(&stored.pixels, reduced));
        }
        let exact = among(stored.full_size);
        let read = exact.expand().intersect(Rect::new(
            0.0,
            0.0,
            stored.full_size.0.into(),
            stored.full_size.1.into(),
        ));
        Ok(fitted(&jpeg::part(bytes, read)?, exact - read.origin().to_vec2()))
    }

    /// A part of it, upright, with `detail` pixels each way if it has them. The `shares` are of the picture as it
    /// is stored, since programs that crop so pay no heed to its orientation. So are the pixels that `mask` gets.
    pub(super) fn stored_part(
        &mut self,
        shares: Rect,
        detail: u32,
        mask: impl Fn(&mut RgbaImage),
    ) -> Result<RgbaImage> {
        let stored = self.stored((f64::from(detail) / shares.size().min_side()) as u32)?;
        let frame = pixels::frame_of(&stored.pixels);
        let exact = Affine::scale_non_uniform(frame.width(), frame.height()).transform_rect_bbox(shares);
        let part = if exact.round().is_zero_area() { exact.expand() } else { exact.round() };
        let part = pixels::cut(stored.pixels.clone(), part.intersect(frame));
        let mut part = pixels::reduced(&part, detail).unwrap_or(part);
        mask(&mut part);
        Ok(stored.as_seen(part))
    }

    /// Whether its format leaves noise.
    pub fn is_lossy(&self) -> bool {
        match self.format {
            Format::Common(ImageFormat::WebP) => self.bytes.windows(4).take(4096).all(|tag| tag != b"VP8L"),
            Format::Common(_) => false,
            _ => true,
        }
    }

    /// Upright, and in full.
    pub fn size(&mut self, detail: u32) -> Result<Size> {
        match &self.held {
            Some(stored) => Ok(stored.upright_size()),
            None => self.stored(detail).map(Stored::upright_size),
        }
    }

    fn stored(&mut self, short_side: u32) -> Result<&Stored> {
        let stored = self.take_stored(short_side)?;
        Ok(self.held.insert(stored))
    }

    fn take_stored(&mut self, short_side: u32) -> Result<Stored> {
        let is_right = |held: &Stored| {
            self.format != Format::Jpeg || held.divisor == jpeg::divisor(held.full_size, short_side)
        };
        // The old one gives up its room first.
        Ok(match (self.held.take().filter(is_right), self.format) {
            (Some(held), _) => held,
            (_, Format::Jpeg) => jpeg::decode(self.bytes, short_side)?,
            (_, Format::Heic | Format::Avif) => heif::decode(self.bytes, self.format, self.most_held)?,
            (_, Format::Common(ImageFormat::Tiff)) => tiff::decode(self.bytes, self.most_held)?,
            (_, Format::Common(format)) => common::decode(self.bytes, format, self.most_held)?,
            (_, Format::Svg) => return Err(damaged(text!("damage-holds-no-pixels"))),
        })
    }
}

impl Stored {
    /// Pixels that were taken from it, upright and in sRGB.
    fn as_seen(&self, mut pixels: RgbaImage) -> RgbaImage {
        if let Some(profile) = &self.profile {
            profile::to_srgb(&mut pixels, profile);
        }
        let mut upright = DynamicImage::ImageRgba8(pixels);
        upright.apply_orientation(self.orientation);
        upright.into_rgba8()
    }

    fn upright_size(&self) -> Size {
        use Orientation::*;
        let (width, height) = (self.full_size.0.into(), self.full_size.1.into());
        let is_turned = matches!(self.orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        if is_turned { Size::new(height, width) } else { Size::new(width, height) }
    }

    /// From shares of the upright width and height to those of the stored.
    fn place_of(&self, Point { x: right, y: down }: Point) -> Point {
        let (left, up) = (1.0 - right, 1.0 - down);
        Point::from(match self.orientation {
            Orientation::NoTransforms => (right, down),
            Orientation::FlipHorizontal => (left, down),
            Orientation::FlipVertical => (right, up),
            Orientation::Rotate180 => (left, up),
            Orientation::Rotate90 => (down, left),
            Orientation::Rotate270 => (up, right),
            Orientation::Rotate90FlipH => (down, right),
            Orientation::Rotate270FlipH => (up, left),
        })
    }
}
