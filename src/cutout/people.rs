//! A crop for each person in a group photo.

use kurbo::Rect;

use super::{frame, treatment::MOST_ZOOM};
use crate::{
    Result,
    common::geometry::rounded,
    decode::Opened,
    vision::{
        Networks,
        faces::{self, Search},
        pixels,
    },
};

/// A face under this share of the middling one is a bystander's, or on a poster. A baby's is larger.
const BYSTANDER: f64 = 0.4;
/// In sides of a face. People who stand close get a crop as tight as this, to keep each other out.
const TIGHTEST: f64 = 1.6;

/// In the terms of a [`Treatment`](super::Treatment).
pub struct Person {
    pub focus: [f64; 2],
    pub zoom: f64,
    /// From brow to chin.
    pub pixels: f64,
    /// With its hair, in the pixels of the upright photo.
    pub head: Rect,
    pub is_bystander: bool,
}

pub fn find(opened: &mut Opened, networks: &Networks) -> Result<Vec<Person>> {
    let long_side = Search::Everyone.long_side();
    let glance = opened.glance(long_side, (0.6 * long_side) as u32)?;
    let (image, size) = (&glance.pixels, glance.full_size);
    let found = pixels::is_opaque(image).then(|| faces::find(networks, image, Search::Everyone));
    let faces = Vec::from_iter(
        found.into_iter().flatten().map(|face| pixels::on_source(face, image, size.to_rect())),
    );
    let mut sides = Vec::from_iter(faces.iter().map(Rect::width));
    sides.sort_by(f64::total_cmp);
    let is_bystander = |face: &Rect| face.width() < BYSTANDER * sides[sides.len() / 2];
    let person = |face: &Rect| {
        let middle = frame::middle_of_head(*face);
        let clear = |other: &Rect| 2.0 * (other.center().distance(middle) - 0.4 * other.width());
        let room = faces
            .iter()
            .filter(|other| *other != face && !is_bystander(other))
            .map(clear)
            .fold(f64::MAX, f64::min);
        let side = room.clamp(TIGHTEST * face.width(), frame::PORTRAIT * face.width());
        let middle = middle.lerp(face.center(), frame::PORTRAIT - side / face.width());
        let focus =
            [middle.x / size.width, middle.y / size.height].map(|share| rounded(share.clamp(0.0, 1.0), 4));
        Person {
            focus,
            zoom: rounded((size.min_side() / side).clamp(1.0, MOST_ZOOM), 2),
            pixels: face.width(),
            head: Rect::from_center_size(frame::middle_of_head(*face), 1.5 * face.size()),
            is_bystander: is_bystander(face),
        }
    };
    Ok(faces.iter().map(person).collect())
}
