//! The arrangement that fits most cards into a rectangle.

use kurbo::{Point, Size};

use super::largest_passing;
use crate::layout::Shape;

/// Forgives rounding when cards fit exactly.
const HAIR: f64 = 1e-6;

/// Lines of cards, every second one shifted along.
#[derive(Clone, Copy)]
struct Lattice {
    /// Whether the lines are columns rather than rows.
    columns: bool,
    pitch: f64,
    shift: f64,
    line_pitch: f64,
    lines: usize,
    /// On the even and the odd lines.
    per_line: [usize; 2],
}

impl Lattice {
    fn count(&self) -> usize {
        self.lines.div_ceil(2) * self.per_line[0] + self.lines / 2 * self.per_line[1]
    }
}

/// The centres, in reading order, of as many cards as fit in `area` at least `spacing` apart.
/// The block of cards starts at the origin. Of equal arrangements, the easiest to cut wins.
pub fn pack(shape: Shape, spacing: f64, area: Size) -> Vec<Point> {
    let size = shape.size();
    let (spare_x, spare_y) = (area.width - size.width + HAIR, area.height - size.height + HAIR);
    if spare_x < 0.0 || spare_y < 0.0 {
        return Vec::new();
    }
    // Two cards keep their distance exactly when the step from one to the other ends outside this.
    let forbidden = shape.grown(spacing / 2.0).scaled(2.0);
    let closest =
        |columns: bool| if columns { forbidden.size().height } else { forbidden.size().width } / 2.0;
    let lattice = |columns: bool, pitch: f64, shift: f64| {
        let (along, across) = if columns { (spare_y, spare_x) } else { (spare_x, spare_y) };
        let clearing = |offset: f64| {
            let step =
                |across: f64| if columns { Point::new(across, offset) } else { Point::new(offset, across) };
            largest_passing(closest(!columns), |across| forbidden.depth(step(across)) > 0.0)
        };
        let line_pitch = clearing(shift).max(clearing(pitch - shift)).max(closest(!columns) / 2.0);
        let fitting = |room: f64, pitch: f64| if room < 0.0 { 0 } else { (room / pitch + HAIR) as usize + 1 };
        let per_line = [fitting(along, pitch), fitting(along - shift, pitch)];
        Lattice { columns, pitch, shift, line_pitch, lines: fitting(across, line_pitch), per_line }
    };

    let mut choices = vec![lattice(false, closest(false), 0.0)];
    match shape {
        Shape::Rect { .. } => {}
        Shape::Hexagon { .. } => choices.insert(0, lattice(true, closest(true), closest(true) / 2.0)),
        Shape::Circle { .. } => {
            for (columns, along) in [(false, spare_x - HAIR), (true, spare_y - HAIR)] {
                let pitch = closest(columns);
                // A zigzag that uses up the spare room, then rows spread until they nest.
                choices.push(lattice(columns, pitch, (along % pitch).min(pitch / 2.0)));
                let halves = (2.0 * along / pitch) as usize;
                let spreads = (halves / 2).max(1)..=halves;
                choices.extend(
                    spreads.map(|count| lattice(columns, 2.0 * along / count as f64, along / count as f64)),
                );
            }
        }
    }
    let best = choices.into_iter().reduce(|best, next| if next.count() > best.count() { next } else { best });
    best.map(|best| centres(best, size)).unwrap_or_default()
}

fn centres(lattice: Lattice, card: Size) -> Vec<Point> {
    let mut centres = Vec::new();
    for line in 0..lattice.lines {
        for place in 0..lattice.per_line[line % 2] {
            let along = place as f64 * lattice.pitch + (line % 2) as f64 * lattice.shift;
            let across = line as f64 * lattice.line_pitch;
            let (x, y) = if lattice.columns { (across, along) } else { (along, across) };
            centres.push(Point::new(x, y) + card.to_vec2() / 2.0);
        }
    }
    centres.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    centres
}
