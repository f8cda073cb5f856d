//! The scale bar and the line of text outside the cards. Readers may ignore a PDF's request to
//! print at true size, so every sheet carries something to measure.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Rect, Size};

use super::{Guide, Item, Press, guides, lettering::Pen};
use crate::{
    Result,
    common::{colour::Colour, geometry::rotation},
    symbols::Weight,
};

pub const HEIGHT: f64 = 3.0;
const TYPE_SIZE: f64 = 2.6;
const GREY: Colour = Colour::hex(0x555555);

/// The room between the cards and the footer.
pub fn clearance(press: &Press) -> f64 {
    let guide = match press.guide {
        Guide::Marks => press.bleed + guides::MARK,
        Guide::Outside => guides::PUNCH_CLEARANCE,
        Guide::Line | Guide::None => 0.0,
    };
    guide.max(press.bleed) + 1.0
}

/// A band [`HEIGHT`] high, which `transform` puts on the page.
#[derive(Clone, Copy)]
pub struct Strip {
    pub transform: Affine,
    pub length: f64,
}

impl Strip {
    /// Below or to the right of `block`: inside `area` if there is room, else in the page's margin.
    pub fn beside(block: Rect, area: Rect, page: Size, is_below: bool, press: &Press) -> Option<Self> {
        let start = |block_end: f64, area_end: f64, page_end: f64| {
            let start = (area_end - HEIGHT).max(block_end + clearance(press));
            (start + HEIGHT <= page_end).then_some(start)
        };
        Some(if is_below {
            let top = start(block.y1, area.y1, page.height)?;
            Self { transform: Affine::translate((area.x0, top)), length: area.width() }
        } else {
            let left = start(block.x1, area.x1, page.width)?;
            Self {
                transform: Affine::translate((left, area.y1)) * rotation(-FRAC_PI_2),
                length: area.height(),
            }
        })
    }

    pub fn draw(&self, pen: Pen, text: &str) -> Result<Item> {
        let centimetres: u8 = if self.length > 120.0 { 5 } else { 2 };
        let (start, end) = (0.2, 0.2 + 10.0 * f64::from(centimetres));
        let mut bar = BezPath::new();
        bar.move_to((start, HEIGHT - 0.6));
        bar.line_to((end, HEIGHT - 0.6));
        for tick in 0..=centimetres {
            let x = start + 10.0 * f64::from(tick);
            bar.move_to((x, HEIGHT - 0.5));
            bar.line_to((x, if tick % centimetres == 0 { 0.2 } else { 1.2 }));
        }
        let scale = pen.language.filled("footer.scale", &[("n", &centimetres)]);
        let line = pen.fonts.line(&format!("{scale}  ·  {text}"), Weight::Regular)?;
        let em = TYPE_SIZE.min((self.length - end - 2.0).max(0.0) / line.width);
        let words = Affine::translate((end + 2.0, HEIGHT - 0.6)) * Affine::scale(em) * line.path;
        let items = [
            Item::Stroke { path: bar, colour: GREY, width: 0.2, dash: None },
            Item::Fill { path: words, colour: GREY },
        ];
        Ok(Item::group(self.transform, items).in_ink(pen.ink))
    }
}
