//! Card backs. The pattern has no border and no repeat, so a back that drifts in the printer
//! still looks meant.

use std::{f64::consts::TAU, sync::Arc};

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _};
use rand::RngExt;

use super::{
    Item, Side,
    lettering::{INK, Lettering},
    side::centred_face,
};
use crate::{
    Result,
    common::{
        colour::Colour,
        geometry::{direction, polygon_path, rotation},
        seed,
    },
    layout::Shape,
    symbols::{Drawing, Face, Fonts, Weight},
};

pub const CREAM: Colour = Colour::hex(0xfffaf0);
const YELLOW: Colour = Colour::hex(0xffd23f);
const CONFETTI: [Colour; 5] =
    [YELLOW, Colour::hex(0xff7aa8), Colour::hex(0x4fe0cf), CREAM, Colour::hex(0xff9a4d)];

/// The built-in back, out to `bleed` past the card's box.
pub fn patterned(shape: Shape, bleed: f64, colour: Colour, title: &str, fonts: &Fonts) -> Result<Side> {
    let side = shape.size().min_side();
    let badge = Circle::new(Point::ZERO, 0.28 * side);
    let mut items = confetti(shape.bounds().inflate(bleed, bleed), side / 9.5, &[badge]);
    items.extend(titled_badge(badge, title, fonts)?);
    Ok(Side { background: Some(colour), items: items.into(), overflows: true })
}

/// The user's picture. One that fills its frame covers the card and its bleed; a cut-out sits in the middle.
pub fn pictured(shape: Shape, bleed: f64, colour: Option<Colour>, face: &Arc<Face>) -> Side {
    let ink = face.silhouette.solidity * face.silhouette.unit.powi(2);
    let fills_frame = ink > 0.97 * face.crop.area() && !matches!(face.drawing, Drawing::Shapes(_));
    let frame = shape.bounds().inflate(bleed, bleed);
    let scale = if fills_frame {
        (frame.width() / face.crop.width()).max(frame.height() / face.crop.height())
    } else {
        let to_source = face.silhouette.source_to_unit().inverse();
        let corners =
            face.silhouette.outline.corners().map(|corner| (to_source * corner).distance(face.crop.center()));
        0.42 * shape.size().min_side() / corners.fold(0.0, f64::max)
    };
    Side { background: colour, items: [centred_face("back", face, frame, scale)].into(), overflows: true }
}

pub fn disc(circle: Circle) -> [Item; 2] {
    let fill = |share: f64, colour| Item::Fill {
        path: Circle::new(circle.center, circle.radius * share).to_path(0.01),
        colour,
    };
    [fill(1.0, YELLOW), fill(0.93, CREAM)]
}

pub fn titled_badge(circle: Circle, title: &str, fonts: &Fonts) -> Result<Vec<Item>> {
    let frame = Rect::from_center_size(circle.center, (1.42 * circle.radius, 1.1 * circle.radius));
    let lettering = Lettering::fitted(fonts, title, Weight::Bold, frame, 0.4 * circle.radius)?;
    Ok(disc(circle).into_iter().chain([lettering.in_colour(INK)]).collect())
}

/// Little shapes `pitch` apart over `area`, clear of the `reserved` discs; one fill for each colour.
pub fn confetti(area: Rect, pitch: f64, reserved: &[Circle]) -> Vec<Item> {
    let motifs = motifs();
    let mut paths = vec![BezPath::new(); CONFETTI.len()];
    let row_pitch = pitch * 0.75f64.sqrt();
    for row in (area.y0 / row_pitch).floor() as i64..=(area.y1 / row_pitch).ceil() as i64 {
        let shift = row as f64 / 2.0;
        for column in (area.x0 / pitch - shift).floor() as i64..=(area.x1 / pitch - shift).ceil() as i64 {
            // Seeded by its place, so the pattern is the same however far it is drawn.
            let mut rng = seed::stream(row as u64, "confetti", column as u64);
            let jitter = direction(rng.random_range(0.0..TAU)) * 0.1 * pitch;
            let centre = Point::new((column as f64 + shift) * pitch, row as f64 * row_pitch) + jitter;
            let room = reserved.iter().map(|disc| disc.center.distance(centre) - disc.radius - 0.1 * pitch);
            let radius = room.fold(pitch * rng.random_range(0.26..0.35), f64::min);
            if radius > 0.1 * pitch {
                // These strides give neighbours different motifs and colours.
                let motif = &motifs[(column + 3 * row).rem_euclid(motifs.len() as i64) as usize];
                let place = Affine::translate(centre.to_vec2()) * rotation(rng.random_range(0.0..TAU));
                paths[(column + 2 * row).rem_euclid(CONFETTI.len() as i64) as usize]
                    .extend(place * Affine::scale(radius) * motif);
            }
        }
    }
    paths.into_iter().zip(CONFETTI).map(|(path, colour)| Item::Fill { path, colour }).collect()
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
    let drawn = |path: &str| BezPath::from_svg(path).expect("the motifs are well formed");
    [
        spiked(10, 0.5),
        dot(0.5),
        drawn("M0 .85C-1.5-.15-.6-1.2 0-.42C.6-1.2 1.5-.15 0 .85Z"),
        dot(0.78).into_iter().chain(dot(0.44).reverse_subpaths()).collect(),
        drawn("M0-1Q.16-.16 1 0Q.16 .16 0 1Q-.16 .16-1 0Q-.16-.16 0-1Z"),
        Affine::scale(0.85) * spiked(6, 0.5),
        drawn("M.45-.75C-1.15-1.1-1.15 1.1 .45 .75C-.4 .45-.4-.45 .45-.75Z"),
    ]
}
