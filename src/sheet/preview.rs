//! A few cards on a table, to judge a deck by before it is printed.

use kurbo::{Affine, Shape as _, Size, Vec2};

use super::{Item, Page, Side};
use crate::{common::colour::Colour, layout::Shape};

const TABLE: Colour = Colour::hex(0xe9e5f5);
const SHADOW: Colour = Colour::hex(0xc9c2e0);
const COLUMNS: usize = 3;

/// The first six cards, the last giving way to the back if there is one.
pub fn preview(shape: Shape, fronts: &[Side], back: Option<&Side>) -> Page {
    let sides: Vec<&Side> =
        fronts.iter().take(2 * COLUMNS - usize::from(back.is_some())).chain(back).collect();
    let space = 0.06 * shape.size().min_side();
    let cell = shape.size() + Size::new(space, space);
    let (columns, rows) = (sides.len().min(COLUMNS), sides.len().div_ceil(COLUMNS));
    let size = Size::new(columns as f64 * cell.width + space, rows as f64 * cell.height + space);
    let mut items = vec![Item::Fill { path: size.to_rect().to_path(0.1), colour: TABLE }];
    for (index, side) in sides.into_iter().enumerate() {
        let corner = Vec2::new(
            (index % COLUMNS) as f64 * cell.width + space,
            (index / COLUMNS) as f64 * cell.height + space,
        );
        let shadow = Affine::translate(corner + shape.size().to_vec2() / 2.0 + Vec2::new(0.0, space / 6.0));
        items.push(Item::Fill { path: shadow * shape.path(), colour: SHADOW });
        items.push(Item::group(Affine::translate(corner), side.cut_out(shape).items));
    }
    Page::new(size, items)
}
