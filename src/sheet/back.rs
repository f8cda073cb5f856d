//! Card backs. The pattern has no border and no repeat, so a back that drifts in the printer
//! still looks meant.

use std::{f64::consts::TAU, ops::Range};

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape as _, Size};
use rand::RngExt;

use super::{
    Item, Side,
    lettering::{INK, Pen},
};
use crate::{
    Result,
    common::{
        colour::Colour,
        geometry::{direction, polygon_path, rotation},
        seed,
        skia::stroked,
    },
    layout::Shape,
    things::Dress,
};

const PURPLE: Colour = Colour::hex(0x4a3fb5);
pub const CREAM: Colour = Colour::hex(0xfffaf0);
const YELLOW: Colour = Colour::hex(0xffd23f);
/// Confetti with less contrast than this would be lost on its ground.
const LEAST_CONTRAST: f64 = 1.45;
const SCALLOPS: u32 = 24;
const CONFETTI: [Colour; 5] =
    [YELLOW, Colour::hex(0xff7aa8), Colour::hex(0x4fe0cf), CREAM, Colour::hex(0xff9a4d)];

/// The built-in artwork of backs and boxes.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    pub colour: Colour,
    /// A theme's, in place of the confetti.
    pub dress: Option<&'a Dress>,
    /// Whether it is thin lines on bare paper, which takes little ink.
    pub is_light: bool,
}

/// That of a back for which the user has chosen none.
pub fn usual_colour(dress: Option<&Dress>) -> Colour {
    dress.map_or(PURPLE, |dress| dress.colour)
}

impl Pattern<'_> {
    fn palette(self, pen: Pen) -> [Colour; 5] {
        let seen = |colour: Colour| {
            let mut tints = (0..=10).map(|step| colour.mixed(Colour::WHITE, f64::from(step) / 10.0));
            let tint = tints.find(|tint| pen.is_plain || tint.contrast(self.colour) >= LEAST_CONTRAST);
            tint.unwrap_or_else(|| colour.legible_on(self.colour, LEAST_CONTRAST))
        };
        self.dress.map_or(CONFETTI, |dress| dress.palette).map(seen)
    }

    /// For letters on a pale ground.
    pub fn legible(self) -> Colour {
        self.colour.legible_on(CREAM, 4.5)
    }

    /// A back, out to `bleed` past the card's box.
    pub fn back(self, shape: Shape, bleed: f64, title: &str, pen: Pen) -> Result<Side> {
        let side = shape.size().min_side();
        let badge = Circle::new(Point::ZERO, side * if pen.is_plain { 0.28 } else { 0.305 });
        let mut items = self.confetti(shape.bounds().inflate(bleed, bleed), side, &[badge], pen);
        items.extend(self.titled_badge(badge, title, pen)?);
        Ok(Side { background: self.ground(), overflows: true, ..Side::plain(items) })
    }

    pub fn ground(self) -> Option<Colour> {
        (!self.is_light).then_some(self.colour)
    }

    /// A pale shape to put something on, within its rim.
    pub fn plate(self, rim: BezPath, inside: BezPath, pen: Pen) -> [Item; 2] {
        let colours =
            if self.is_light { [self.colour, Colour::WHITE] } else { [self.palette(pen)[0], CREAM] };
        [Item::Fill { path: rim, colour: colours[0] }, Item::Fill { path: inside, colour: colours[1] }]
    }

    pub fn disc(self, circle: Circle, pen: Pen) -> [Item; 2] {
        let inside = if self.is_light { 0.98 } else { 0.93 };
        self.plate(shrunk(circle, 1.0), shrunk(circle, inside), pen)
    }

    fn rosette(self, circle: Circle, pen: Pen) -> Vec<Item> {
        let frill = |share: f64| {
            let at = |step: u32, reach: f64| {
                circle.center
                    + direction(TAU * f64::from(step) / f64::from(2 * SCALLOPS))
                        * share
                        * reach
                        * circle.radius
            };
            let mut path = BezPath::from_iter([PathEl::MoveTo(at(0, 0.93))]);
            (1..=SCALLOPS).for_each(|scallop| path.quad_to(at(2 * scallop - 1, 1.08), at(2 * scallop, 0.93)));
            path.close_path();
            path
        };
        let inside = if self.is_light { frill(0.98) } else { shrunk(circle, 0.85) };
        let stitch = |step: u32| {
            let centre = circle.center
                + direction(TAU * f64::from(step) / f64::from(2 * SCALLOPS)) * 0.79 * circle.radius;
            Circle::new(centre, 0.012 * circle.radius).to_path(0.005)
        };
        let stitches =
            Item::Fill { path: (0..2 * SCALLOPS).flat_map(stitch).collect(), colour: self.legible() };
        self.plate(frill(1.0), inside, pen).into_iter().chain([stitches]).collect()
    }

    pub fn titled_badge(self, circle: Circle, title: &str, pen: Pen) -> Result<Vec<Item>> {
        let within = |frame: Size| {
            let frame = Rect::from_center_size(circle.center, frame * circle.radius);
            pen.fitted(title, pen.lasting_title(), frame, 0.4 * circle.radius)
        };
        if pen.is_plain {
            return Ok(self
                .disc(circle, pen)
                .into_iter()
                .chain(within(Size::new(1.42, 1.1))?.fills(INK))
                .collect());
        }
        // A circle has more room for one line than for several.
        let (line, block) = (within(Size::new(1.44, 0.49))?, within(Size::new(1.28, 0.92))?);
        let lettering = if line.em >= block.em { line } else { block };
        Ok(self.rosette(circle, pen).into_iter().chain(lettering.fills(self.legible())).collect())
    }

    /// Over `area` and clear of the `reserved` discs, for a card whose shorter side is `side`.
    pub fn confetti(self, area: Rect, side: f64, reserved: &[Circle], pen: Pen) -> Vec<Item> {
        let across = if self.is_light { 6.5 } else { 9.5 };
        let paths = match self.dress {
            Some(dress) => Scatter { motifs: dress.motifs(), ..Scatter::OF_A_THEME }.over(
                area,
                1.3 * side / across,
                reserved,
            ),
            None => Scatter { motifs: motifs().into(), ..Scatter::OF_CONFETTI }.over(
                area,
                side / across,
                reserved,
            ),
        };
        let fill = |(path, colour)| match self.is_light {
            true => Item::Fill { path: stroked(&path, 0.22), colour: self.colour },
            false => Item::Fill { path, colour },
        };
        paths.into_iter().zip(self.palette(pen)).map(fill).collect()
    }
}

fn shrunk(circle: Circle, share: f64) -> BezPath {
    Circle::new(circle.center, circle.radius * share).to_path(0.01)
}

/// How little shapes are strewn. Lengths are shares of the distance between them.
struct Scatter {
    motifs: Vec<BezPath>,
    radius: Range<f64>,
    /// One that a disc would shrink below this is left out.
    least_radius: f64,
    radians: Range<f64>,
}

impl Scatter {
    const OF_CONFETTI: Self =
        Self { motifs: Vec::new(), radius: 0.26..0.35, least_radius: 0.1, radians: 0.0..TAU };
    /// Its motifs are things, which must be large and upright enough to be known.
    const OF_A_THEME: Self =
        Self { motifs: Vec::new(), radius: 0.34..0.41, least_radius: 0.18, radians: -0.6..0.6 };

    /// `pitch` apart, in a path for each colour.
    fn over(&self, area: Rect, pitch: f64, reserved: &[Circle]) -> Vec<BezPath> {
        let mut paths = vec![BezPath::new(); CONFETTI.len()];
        let row_pitch = pitch * 0.75f64.sqrt();
        for row in (area.y0 / row_pitch).floor() as i64..=(area.y1 / row_pitch).ceil() as i64 {
            let shift = row as f64 / 2.0;
            for column in (area.x0 / pitch - shift).floor() as i64..=(area.x1 / pitch - shift).ceil() as i64 {
                // Seeded by its place, so the pattern is the same however far it is drawn.
                let mut rng = seed::stream(row as u64, "confetti", column as u64);
                let jitter = direction(rng.random_range(0.0..TAU)) * 0.1 * pitch;
                let centre = Point::new((column as f64 + shift) * pitch, row as f64 * row_pitch) + jitter;
                let room =
                    reserved.iter().map(|disc| disc.center.distance(centre) - disc.radius - 0.1 * pitch);
                let radius = room.fold(pitch * rng.random_range(self.radius.clone()), f64::min);
                // These strides give neighbours different motifs and colours.
                let motif =
                    self.motifs.get((column + 3 * row).rem_euclid(self.motifs.len().max(1) as i64) as usize);
                if let Some(motif) = motif.filter(|_| radius > self.least_radius * pitch) {
                    let place = Affine::translate(centre.to_vec2())
                        * rotation(rng.random_range(self.radians.clone()));
                    paths[(column + 2 * row).rem_euclid(CONFETTI.len() as i64) as usize]
                        .extend(place * Affine::scale(radius) * motif);
                }
            }
        }
        paths
    }
}

pub(super) fn heart() -> BezPath {
    drawn("M0 .85C-1.5-.15-.6-1.2 0-.42C.6-1.2 1.5-.15 0 .85Z")
}

pub(super) fn drawn(path: &str) -> BezPath {
    BezPath::from_svg(path).expect("the motifs are well formed")
}

/// A star, a dot, a heart, a ring, a sparkle, a triangle and a moon, each within the unit circle.
fn motifs() -> [BezPath; 7] {
    let spiked = |corners: u8, inner: f64| {
        let corner = |index: u8| {
            direction(TAU * f64::from(index) / f64::from(corners)) * [1.0, inner][usize::from(index % 2)]
        };
        polygon_path((0..corners).map(|index| corner(index).to_point()))
    };
    let dot = |radius: f64| Circle::new(Point::ZERO, radius).to_path(0.01);
    [
        spiked(10, 0.5),
        dot(0.5),
        heart(),
        dot(0.78).into_iter().chain(dot(0.44).reverse_subpaths()).collect(),
        drawn("M0-1Q.16-.16 1 0Q.16 .16 0 1Q-.16 .16-1 0Q-.16-.16 0-1Z"),
        Affine::scale(0.85) * spiked(6, 0.5),
        drawn("M.45-.75C-1.15-1.1-1.15 1.1 .45 .75C-.4 .45-.4-.45 .45-.75Z"),
    ]
}
