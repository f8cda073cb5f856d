//! Tells ruled and squared paper from plain.

use super::Mask;

/// Lines are sought in each of this many strips, since perspective and a curled page bend them.
const STRIPS: usize = 4;
const FEWEST_LINES: usize = 5;

/// Whether marks run in many straight lines across most of the picture, either way.
pub fn are_ruled(marks: &Mask) -> bool {
    let thick = marks.folded(1, |a, b| a | b);
    [thick.transposed(), thick].iter().any(|marks| {
        (0..STRIPS).filter(|&strip| most_lines(marks, strip) >= FEWEST_LINES).count() >= STRIPS - 1
    })
}

/// The count of thin lines that cross a strip, at the slope that has most.
fn most_lines(marks: &Mask, strip: usize) -> usize {
    let (width, height) = (marks.grid.width, marks.grid.height);
    let columns = (strip * width / STRIPS..(strip + 1) * width / STRIPS).step_by(3);
    let thickest = (height / 60).max(6);
    let lines = |slope: f32| {
        let mut marked = vec![0; height];
        for (step, x) in columns.clone().enumerate() {
            let drop = (3.0 * step as f32 * slope).round() as isize;
            for (y, marked) in marked.iter_mut().enumerate() {
                let y = y.checked_add_signed(drop).filter(|&y| y < height);
                *marked += usize::from(y.is_some_and(|y| marks.cells[y * width + x]));
            }
        }
        let (crossed, clear) = (columns.len() * 4 / 5, columns.len() * 2 / 5);
        let bands = marked.split(|&count| count <= clear);
        bands.filter(|band| band.len() <= thickest && band.iter().any(|&count| count > crossed)).count()
    };
    (-12..=12).map(|step| lines(step as f32 * 0.015)).max().unwrap_or(0)
}
