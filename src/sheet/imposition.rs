//! Where the cards go on a sheet, and which way round the sheet is.

use kurbo::{Point, Rect, Size, Vec2};

use super::{
    Duplex, Guide, Press,
    footer::{self, Strip},
    guides::PUNCH_CLEARANCE,
    largest_passing,
    packing::pack,
    press::Axis,
};
use crate::{
    common::{geometry::bounds, messages::*},
    layout::Shape,
};

/// Room for scissors between round cards, where it costs no card.
const SCISSOR_ROOM: [f64; 2] = [3.0, 1.5];
/// Paper is not flat this close to a fold.
const FOLD_CLEARANCE: f64 = 3.0;
/// Six pixels of a sheet's image.
const TRACEABLE_ROOM: f64 = 0.5;

#[derive(Debug, Clone, PartialEq)]
pub struct Imposition {
    pub page: Size,
    /// The centres of the fronts.
    pub slots: Vec<Point>,
    /// Where there are backs.
    pub axis: Option<Axis>,
    /// `None` only when the cards cover the paper.
    pub footer: Option<Strip>,
}

impl Imposition {
    pub fn new(shape: Shape, paper: Size, press: &Press) -> Result<Self> {
        let best = ways(paper, press)
            .into_iter()
            .map(|(page, axis)| Self::on(shape, page, axis, press))
            .reduce(|best, next| if next.slots.len() > best.slots.len() { next } else { best });
        best.filter(|best| !best.slots.is_empty()).ok_or_else(|| too_large(shape, paper, press))
    }

    /// Whether any two cards are too close for a machine to find the paper between them.
    pub fn has_touching(&self, shape: Shape) -> bool {
        let near = shape.grown(TRACEABLE_ROOM / 2.0).scaled(2.0);
        let touches = |(at, slot): (usize, &Point)| {
            self.slots[..at].iter().any(|&other| near.depth((*slot - other).to_point()) > 0.0)
        };
        self.slots.iter().enumerate().any(touches)
    }

    fn on(shape: Shape, page: Size, axis: Option<Axis>, press: &Press) -> Self {
        let area = usable(page, axis, press);
        let least = 2.0 * press.bleed.max(reach_of_guide(press));
        let tightest = pack(shape, least, area.size());
        let roomier =
            SCISSOR_ROOM.into_iter().filter(|&room| room > least && matches!(shape, Shape::Circle { .. }));
        let roomier =
            roomier.map(|room| pack(shape, room, area.size())).find(|slots| slots.len() >= tightest.len());
        let slots = roomier.unwrap_or(tightest);

        let block =
            bounds(slots.iter().copied()).inflate(shape.size().width / 2.0, shape.size().height / 2.0);
        let spare = area.size().to_vec2() - block.size().to_vec2();
        // The footer goes below the cards or, where there is more room, beside them.
        let wanted = footer::HEIGHT + footer::clearance(press);
        let is_below = spare.y >= wanted || spare.y >= spare.x;
        let before = |spare: f64, is_footers: bool| {
            if is_footers { (spare / 2.0).min(spare - wanted).max(0.0) } else { spare / 2.0 }
        };
        let shift =
            area.origin().to_vec2() + Vec2::new(before(spare.x, !is_below), before(spare.y, is_below));
        let footer = Strip::beside(block + shift, area, page, is_below, press);
        Self { page, slots: slots.into_iter().map(|slot| slot + shift).collect(), axis, footer }
    }
}

/// Each orientation of the paper, with each axis that the backs could be turned about.
fn ways(paper: Size, press: &Press) -> Vec<(Size, Option<Axis>)> {
    let portrait = Size::new(paper.min_side(), paper.max_side());
    let landscape = Size::new(portrait.height, portrait.width);
    let (upright, level) = (Some(Axis::Upright), Some(Axis::Level));
    match press.duplex {
        None => vec![(portrait, None), (landscape, None)],
        Some(Duplex::Long) => vec![(portrait, upright), (landscape, level)],
        Some(Duplex::Short) => vec![(portrait, level), (landscape, upright)],
        Some(Duplex::Fold) => {
            vec![(portrait, upright), (portrait, level), (landscape, upright), (landscape, level)]
        }
    }
}

fn reach_of_guide(press: &Press) -> f64 {
    if press.guide == Guide::Outside { PUNCH_CLEARANCE } else { 0.0 }
}

/// Where the fronts may lie. The bleed may run on into the printer's margin.
fn usable(page: Size, axis: Option<Axis>, press: &Press) -> Rect {
    let mut area = page.to_rect().inset(-press.margin - reach_of_guide(press));
    let clearance = FOLD_CLEARANCE.max(press.bleed);
    match axis.filter(|_| press.duplex == Some(Duplex::Fold)) {
        Some(Axis::Upright) => area.x1 = page.width / 2.0 - clearance,
        Some(Axis::Level) => area.y1 = page.height / 2.0 - clearance,
        None => {}
    }
    area
}

fn too_large(shape: Shape, paper: Size, press: &Press) -> Error {
    let fits = |scale: f64| {
        let size = shape.size() * scale;
        let mut areas = ways(paper, press).into_iter().map(|(page, axis)| usable(page, axis, press));
        areas.any(|area| size.width <= area.width() && size.height <= area.height())
    };
    let largest = shape.scaled(largest_passing(1.0, fits));
    let is_of_use = largest.size().min_side() >= 10.0;
    error!(
        "card-too-large-for-paper",
        card = shape.size_text(f64::round),
        is_folded = press.duplex == Some(Duplex::Fold),
        width = Text::decimal(paper.width, 0),
        height = Text::decimal(paper.height, 0),
        margin = press.margin,
        largest = is_of_use.then(|| Key::Size.to(largest.size_text(f64::floor))),
        alone = Key::Paper.to("card"),
        Key::Paper,
        Key::PageMargin,
    )
}
