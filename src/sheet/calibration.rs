//! A two-sided sheet that measures how far a printer's backs drift from its fronts.

use kurbo::{Affine, Circle, Point, Rect, Shape as _, Size, Vec2};

use super::{
    Item, Page,
    guides::segments,
    lettering::{INK, Lettering, Pen},
};
use crate::{
    common::{colour::Colour, messages::*},
    typeset::{Fonts, Weight},
};

/// The scales run this many millimetres either way.
const RANGE: i8 = 6;

/// The marks are at the page's centre, which stays where it is whichever way the sheet is flipped. A ring
/// is moved by the `offset` as the backs are, to confirm it.
pub fn calibration(page: Size, offset: Vec2, Pen { fonts, language, .. }: Pen) -> Result<Vec<Page>> {
    let side = page.min_side();
    let words = |heading: Text, text: Text| -> Result<Vec<Item>> {
        let frame = |down: f64, height: f64| {
            Rect::from_center_size((page.width / 2.0, down * side), (0.8 * side, height * side))
        };
        let heading =
            Lettering::fitted(fonts, &heading.in_language(language), Weight::Bold, frame(0.09, 0.05), 7.0)?;
        Ok(vec![
            heading.in_colour(INK),
            Lettering::fitted(fonts, &text.in_language(language), Weight::Regular, frame(0.2, 0.17), 4.0)?
                .in_colour(INK),
        ])
    };
    let centre = page.to_rect().center();
    let arms = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)]
        .map(|arm| (centre - arm * 0.2 * side, centre + arm * 0.2 * side));
    let mut front = words(text!("calibration-front-heading"), text!("calibration-front"))?;
    front.push(Item::Stroke { path: segments(arms), colour: Colour::BLACK, width: 0.4, dash: None });

    let mut back = words(text!("calibration-back-heading"), text!("calibration-back"))?;
    back.push(Item::group(Affine::translate(centre.to_vec2()), scales(fonts)?));
    back.push(Item::Stroke {
        path: Circle::new(centre + offset, 1.0).to_path(0.01),
        colour: Colour::BLACK,
        width: 0.15,
        dash: None,
    });
    Ok(vec![Page::new(page, front), Page::new(page, back)])
}

/// Scale X above the centre and scale Y to its right, both growing the way that the offset does.
fn scales(fonts: &Fonts) -> Result<Vec<Item>> {
    const AWAY: f64 = 14.0;
    let label = |text: &str, at: Point, em: f64| -> Result<Item> {
        Ok(Lettering::fitted(fonts, text, Weight::Regular, Rect::from_center_size(at, (8.0, 8.0)), em)?
            .in_colour(INK))
    };
    let mut items =
        vec![label("X", Point::new(0.0, -AWAY - 12.0), 4.0)?, label("Y", Point::new(AWAY + 13.0, 0.0), 4.0)?];
    let mut ticks = Vec::new();
    for step in -RANGE..=RANGE {
        let (along, length) = (f64::from(step), if step % 3 == 0 { 5.0 } else { 3.0 });
        ticks.push((Point::new(along, -AWAY), Point::new(along, -AWAY - length)));
        ticks.push((Point::new(AWAY, along), Point::new(AWAY + length, along)));
        if step % 3 == 0 {
            items.push(label(&step.to_string(), Point::new(along, -AWAY - 7.0), 2.2)?);
            items.push(label(&step.to_string(), Point::new(AWAY + 7.5, along), 2.2)?);
        }
    }
    items.push(Item::Stroke { path: segments(ticks), colour: Colour::BLACK, width: 0.15, dash: None });
    Ok(items)
}
