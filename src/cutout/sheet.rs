//! A picture of many stickers, and the cut that takes one from it.

use image::RgbaImage;
use kurbo::{Point, Rect, Size};

use super::{ground::Ground, sticker, treatment::Cut};
use crate::{
    Result,
    common::geometry::rounded,
    decode::{Decoded, Opened},
    vision::{Mask, Plane, pixels, stickers::Stickers},
};

/// The long sides at which a picture is first glanced at, and then searched.
const GLANCE: f64 = 200.0;
const SEARCH: f64 = 900.0;
/// Nearer to the ground's colour than this are shadows and white borders, which may touch the next sticker's.
const INK: u8 = 36;

pub struct Sheet {
    stickers: Stickers,
    /// `None` if it is transparent.
    ground: Option<Ground>,
    size: Size,
    /// Of the pixels in which the stickers were found.
    scale: f64,
}

impl Sheet {
    /// `board` is the picture's checkerboard, if it has one.
    pub fn find(opened: &mut Opened, board: Option<Ground>, detail: u32) -> Result<Option<Self>> {
        let glance = opened.sample(GLANCE, detail)?;
        let is_opaque = pixels::is_opaque(&glance);
        let ground = board.or_else(|| Ground::plain(&glance).filter(|_| is_opaque));
        if is_opaque && ground.is_none() || is_mostly_one_piece(&glance, ground) {
            return Ok(None);
        }
        let Decoded { pixels: image, full_size: size, .. } = opened.glance(SEARCH, detail)?;
        let scale = f64::from(image.width()) / size.width;
        let ground = board.or_else(|| ground.and(Ground::plain(&image))).or(ground);
        let stickers = Stickers::find(&image, &beyond(&image, ground, INK));
        Ok(stickers.map(|stickers| Self { stickers, ground, size, scale }))
    }

    /// The middle of each sticker, in reading order, as shares of the picture's width and height.
    pub fn middles(&self) -> Vec<[f64; 2]> {
        let shares = |bounds: Rect| {
            let middle = bounds.center().to_vec2() / self.scale;
            [middle.x / self.size.width, middle.y / self.size.height].map(|share| rounded(share, 4))
        };
        self.stickers.bounds().map(shares).collect()
    }

    /// Of the sticker that is nearest to a place on the picture.
    pub fn cut_near(&self, place: Point) -> Option<Cut> {
        let far = |bounds: &Rect| bounds.scale_from_origin(1.0 / self.scale).center().distance(place);
        let (nearest, _) =
            self.stickers.bounds().enumerate().min_by(|a, b| far(&a.1).total_cmp(&far(&b.1)))?;
        let (territory, window) = self.stickers.territory(nearest);
        let outline = sticker::outline(&territory, window.scale_from_origin(1.0 / self.scale))?;
        Some(Cut::Piece { outline, ground: self.ground })
    }
}

/// Faint parts count here, or a dark figure on a dark ground would fall into scraps.
fn is_mostly_one_piece(image: &RgbaImage, ground: Option<Ground>) -> bool {
    let ink = beyond(image, ground, ground.map_or(0, |ground| ground.shades.tolerance));
    let largest = ink.pieces().iter().map(Vec::len).max().unwrap_or(0);
    5 * largest >= 3 * ink.count()
}

/// The pixels that are not clear, and lie further than this from the ground's colour.
fn beyond(image: &RgbaImage, ground: Option<Ground>, distance: u8) -> Mask {
    Plane::of(image, |pixel| {
        pixel[3] >= 160 && ground.is_none_or(|ground| ground.shades.distance(pixel) > distance)
    })
}

/// Clears all of `image`, which shows `part` of a sheet, but the sticker within `outline`.
pub fn isolate(image: &mut RgbaImage, part: Rect, outline: &[Point], ground: Option<Ground>) {
    let scale = f64::from(image.width()) / part.width();
    let inked = beyond(image, ground, INK);
    if let Some(ground) = ground {
        ground.remove(image, scale);
    }
    let outline = Vec::from_iter(outline.iter().map(|&corner| ((corner - part.origin()) * scale).to_point()));
    let shown = Plane::of(image, |pixel| pixel[3] > 0).and(&Mask::within(inked.grid, &outline));
    // The far side of a neighbour's shadow may reach in.
    let own = shown.joined_to(inked.places());
    for (pixel, _) in image.pixels_mut().zip(own.cells).filter(|(_, is_own)| !is_own) {
        pixel.0 = [255, 255, 255, 0];
    }
}
