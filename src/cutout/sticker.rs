//! Head and shoulders within a white border.

use image::{Rgba, RgbaImage};
use kurbo::{Affine, Point, Rect};
use resvg::tiny_skia::{self as skia, FillRule, LineJoin, PathBuilder, Stroke, Transform};

use super::{OUTLINE_COLOUR, treatment::Cut};
use crate::{
    common::geometry::{self, rounded},
    outline::Silhouette,
    vision::{Mask, pixels},
};

/// As a share of the face's side.
const BORDER: f64 = 0.07;
/// The dark line round the border, as a share of that.
const LINE: f64 = 0.35;
/// The long side of a sticker has at least this many pixels, so that its line is smooth.
const FEWEST_PIXELS: f64 = 400.0;

/// From the mask of a person, which covers `window` of the photo.
pub fn cut(person: &Mask, window: Rect, face: Rect) -> Option<Cut> {
    Some(Cut::Sticker { outline: outline(person, window)?, border: rounded(BORDER * face.width(), 1) })
}

/// Round the main piece of a mask, which covers `window` of the picture.
pub fn outline(mask: &Mask, window: Rect) -> Option<Vec<Point>> {
    let rgba = Vec::from_iter(mask.cells.iter().flat_map(|&is_set| [255 * u8::from(is_set); 4]));
    let traced = Silhouette::trace(&rgba, mask.grid.width, window)?;
    let to_picture = traced.source_to_unit().inverse();
    let area = |part: &[Point]| geometry::signed_area(part).abs();
    let largest = traced.outline.parts().iter().max_by(|a, b| area(a).total_cmp(&area(b)))?;
    let corners = largest.iter().map(|&corner| to_picture * corner);
    Some(corners.map(|corner| Point::new(rounded(corner.x, 1), rounded(corner.y, 1))).collect())
}

pub fn bounds(outline: &[Point]) -> Rect {
    geometry::bounds(outline.iter().copied()).expand()
}

/// The sticker and where it lies on the photo, from the pixels of a part that holds the outline.
pub fn drawn((photo, part): (&RgbaImage, Rect), outline: &[Point], border: f64) -> Option<(RgbaImage, Rect)> {
    let scale = pixels::frame_of(photo).size().max_side().max(FEWEST_PIXELS) / part.size().max_side();
    let size = (part.size() * scale).round();
    let photo = pixels::resize(photo, size.width as u32, size.height as u32);
    let border = (border * scale).min(size.max_side());
    let margin = ((1.0 + LINE) * border).ceil() as u32 + 2;
    let (width, height) = (photo.width() + 2 * margin, photo.height() + 2 * margin);
    let place = Affine::translate((f64::from(margin), f64::from(margin)))
        * Affine::scale(scale)
        * Affine::translate(-part.origin().to_vec2());
    let path = smooth(&Vec::from_iter(outline.iter().map(|&corner| place * corner)))?;
    let covered = |reach: f64| {
        let mut mask = skia::Mask::new(width, height)?;
        let stroke = Stroke { width: 2.0 * reach as f32, line_join: LineJoin::Round, ..Stroke::default() };
        for path in [path.stroke(&stroke, 1.0), Some(path.clone())].iter().flatten() {
            mask.fill_path(path, FillRule::Winding, true, Transform::identity());
        }
        Some(mask)
    };
    let (person, white, line) = (covered(0.0)?, covered(border)?, covered((1.0 + LINE) * border)?);
    let mix = |under: u8, over: u8, share: u8| {
        ((u32::from(under) * u32::from(255 - share) + u32::from(over) * u32::from(share)) / 255) as u8
    };
    let sticker = RgbaImage::from_fn(width, height, |x, y| {
        let at = (y * width + x) as usize;
        let nearest = |at: u32, length: u32| at.saturating_sub(margin).min(length - 1);
        let seen = photo[(nearest(x, photo.width()), nearest(y, photo.height()))];
        let level = |channel: usize| {
            mix(mix(OUTLINE_COLOUR.0[channel], 255, white.data()[at]), seen[channel], person.data()[at])
        };
        Rgba(if line.data()[at] == 0 {
            [255, 255, 255, 0]
        } else {
            [level(0), level(1), level(2), line.data()[at]]
        })
    });
    Some((sticker, pixels::on_source(pixels::frame_of(&photo).inset(f64::from(margin)), &photo, part)))
}

/// A closed curve through the middles of a polygon's sides.
fn smooth(polygon: &[Point]) -> Option<skia::Path> {
    let (mut path, start) = (PathBuilder::new(), polygon.last()?.midpoint(polygon[0]));
    path.move_to(start.x as f32, start.y as f32);
    for (at, corner) in polygon.iter().enumerate() {
        let end = corner.midpoint(polygon[(at + 1) % polygon.len()]);
        path.quad_to(corner.x as f32, corner.y as f32, end.x as f32, end.y as f32);
    }
    path.close();
    path.finish()
}
