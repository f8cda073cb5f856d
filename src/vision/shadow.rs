//! The hard shadow of a phone or a hand. Paper that is estimated smoothly leaves its edge behind as a stroke.

use super::{Mask, Plane};

/// Bare paper has an edge where it darkens to this share within so many cells.
const STEP: f32 = 0.8;
const REACH: usize = 6;
/// Strokes narrower than twice this, in the cells of the sharp photo, are not taken for shadow.
const STROKE_REACH: usize = 4;

/// The paper's red, green and blue at the size of `photo`, with the edges of its shadows sharp; `None` if it has
/// none. `smooth` is the estimate so far, which saw `bare` paper within the sheet's `extent`.
pub fn sharpened(photo: &[Plane; 3], smooth: &[Plane; 3], bare: &Mask, extent: &Mask) -> Option<[Plane; 3]> {
    let dimmest =
        smooth.each_ref().map(|paper| paper.zip(bare, |level, is_bare| if is_bare { level } else { 1.0 }));
    let brightest =
        smooth.each_ref().map(|paper| paper.zip(bare, |level, is_bare| if is_bare { level } else { 0.0 }));
    let (dim, bright) = (dimmest.map(|plane| plane.least(REACH)), brightest.map(|plane| plane.most(REACH)));
    let steps = dim[1].zip(&bright[1], |dim, bright| dim < STEP * bright);
    // A shadow comes in from beyond the sheet, as a broad, pale stroke does not.
    let beyond = extent.inverse().or(&Mask::of_places(bare.grid, bare.grid.border()));
    let edge = steps.grown(REACH as f32).joined_to(beyond.places()).and(&steps);
    if edge.count() < 4 * REACH * REACH {
        return None;
    }
    let grid = photo[0].grid;
    let band = edge.grown(REACH as f32);
    // The shadow goes on across whatever is drawn in its way.
    let unsure = band.or(&bare.inverse()).joined_to(edge.places()).resized(grid);
    let [shaded, lit] = [dim, bright].map(|planes| planes.map(|plane| plane.completed(&edge).resized(grid)));

    // Most crayons leave one of the three colours almost as bright as the paper.
    let unlined = photo.each_ref().map(|channel| channel.blurred(1).most(STROKE_REACH).least(STROKE_REACH));
    let depth = Plane::new(grid, |at| {
        let depth = |channel: usize| {
            let [seen, shaded, lit] = [&unlined, &shaded, &lit].map(|planes| planes[channel].cells[at]);
            (lit - seen) / (lit - shaded).max(0.02)
        };
        depth(0).min(depth(1)).min(depth(2)).clamp(0.0, 1.0)
    });
    let (on_paper, dark) = (bare.resized(grid), depth.map(|depth| depth > 0.6).and(&unsure));
    let shadow = dark.joined_to(dark.and(&on_paper).places()).grown(0.012 * grid.long_side());
    let paper = |channel: usize| {
        let smooth = smooth[channel].resized(grid);
        Plane::new(grid, |at| {
            let depth = if shadow.cells[at] || on_paper.cells[at] { depth.cells[at] } else { 0.0 };
            let sharp = lit[channel].cells[at] * (1.0 - depth) + shaded[channel].cells[at] * depth;
            match (unsure.cells[at], on_paper.cells[at]) {
                (false, _) => smooth.cells[at],
                (true, true) => sharp.min(smooth.cells[at]),
                (true, false) => sharp,
            }
        })
    };
    Some([0, 1, 2].map(paper))
}
