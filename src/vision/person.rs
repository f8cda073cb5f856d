//! The head and shoulders round a face, for a sticker.

use image::RgbaImage;
use kurbo::{Point, Rect, Vec2};

use super::{Mask, Networks, Plane, pixels};

/// The side of the model's input, in pixels.
const INPUT: u32 = 256;

// Lengths are in sides of the face.
const WINDOW: f64 = 3.4;
/// A nearer face would leave a slice of itself in the sticker.
const NEAREST_NEIGHBOUR: f64 = 1.5;
const BUST: f64 = 1.2;

/// Why a sticker would go wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hindrance {
    NoFace,
    Neighbour,
    /// The person cannot be told from what is behind them.
    Blurred,
    /// The photo's edge runs through the head.
    CutOff,
}

/// The square that the model is shown.
pub fn window(face: Rect) -> Rect {
    face.inset(face.width() * (WINDOW - 1.0) / 2.0)
}

/// Which pixels of the [`window`] round `face` are the person's. `image` shows that window as far as the
/// photo goes, and `faces` are all that were found in it.
pub fn bust(networks: &Networks, image: &RgbaImage, face: Rect, faces: &[Rect]) -> Result<Mask, Hindrance> {
    let photo = pixels::frame_of(image);
    let is_near = |other: &Rect| other.center().distance(face.center()) < NEAREST_NEIGHBOUR * face.width();
    if faces.iter().any(|other| *other != face && is_near(other)) {
        return Err(Hindrance::Neighbour);
    }
    let input = pixels::window(image, window(face), INPUT, None);
    let grid = super::Grid::of(&input);
    let likely = Plane { grid, cells: networks.people.run(&input, 0.0).swap_remove(0) };

    let side = f64::from(INPUT) / WINDOW;
    let from_face =
        |at: usize| (grid.point(at) - Point::new(0.5, 0.5).to_vec2() * f64::from(INPUT)).to_vec2() / side;
    let is_on_photo = |at: usize| photo.contains(face.center() + from_face(at) * face.width());
    let region = |holds: &dyn Fn(Vec2) -> bool| Mask::new(grid, |at| holds(from_face(at)));
    let person = Mask::new(grid, |at| likely.cells[at] > 0.5 && is_on_photo(at));
    let covered = |region: Mask| region.and(&person).count() as f64 / region.count() as f64;

    if !photo.contains_rect(face.inflate(0.02 * face.width(), 0.12 * face.width())) {
        return Err(Hindrance::CutOff);
    }
    // Above the shoulders and past any hair, there should be nobody.
    let band = region(&|at| at.y < 0.0 && (1.15..1.45).contains(&Vec2::new(at.x, 0.85 * at.y).length()));
    if covered(region(&|at| at.length() < 0.42)) < 0.9 || covered(band) > 0.14 {
        return Err(Hindrance::Blurred);
    }
    let kept = person.and(&region(&|at| Vec2::new(at.x, 0.9 * (at.y + 0.1).max(0.0)).length() < BUST));
    let wisp = (0.035 * side) as f32;
    let middle = grid.len() / 2 + grid.width / 2;
    let solid = kept.without_holes().shrunk(wisp).joined_to([middle]).grown(3.0 * wisp).shrunk(2.0 * wisp);
    let smooth = solid.without_holes().map(f32::from).blurred(2).map(|share| share > 0.5);
    let is_sound = covered(region(&|at| at.length() < 0.42).and(&smooth)) > 0.5;
    is_sound.then(|| Mask::new(grid, |at| smooth.cells[at] && is_on_photo(at))).ok_or(Hindrance::Blurred)
}
