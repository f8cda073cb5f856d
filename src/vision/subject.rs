//! What a photo is of, without a model: the part that is most cut off from the frame.
//!
//! The measure is the minimum barrier distance (Strand and others, 2013): the least range of colour
//! that any path from the frame has to cross.

use image::RgbaImage;
use kurbo::Rect;

use super::{Grid, Mask, Plane, pixels};

const LONG_SIDE: f64 = 96.0;
/// This share of the subject may lie outside its box on each side.
const STRAY: f32 = 0.03;
/// At this long side, a step of so many levels is an edge, and a sensor's noise is averaged away.
const DETAIL_SIDE: f64 = 160.0;
const FAINTEST_DETAIL: f32 = 9.0;
/// The room round a subject, as a share of its length.
const SPARE: f64 = 0.1;

/// The likeliest box round the subject, in the image's pixels. A head may lie outside it.
pub fn find(image: &RgbaImage) -> Rect {
    let small = pixels::within(image, LONG_SIDE);
    let channel = |[red, green, blue]: [f32; 3]| {
        Plane::of(&small, |pixel| {
            red * f32::from(pixel[0]) + green * f32::from(pixel[1]) + blue * f32::from(pixel[2])
        })
    };
    // Colour tells a subject from its ground better than brightness, which shadows change.
    let channels = [[0.3, 0.55, 0.15], [1.3, -1.3, 0.0], [0.5, 0.5, -1.0]].map(channel);
    let grid = channels[0].grid;
    let [barrier, strangeness] = [barriers, unlike_frame].map(|measure| {
        let [a, b, c] = channels.each_ref().map(measure);
        let sum = Plane::new(grid, |at| a.cells[at] + b.cells[at] + c.cells[at]).blurred(1);
        let most = sum.cells.iter().copied().fold(1.0, f32::max);
        sum.map(|value| value / most)
    });
    let middle = pixels::frame_of(&small).center();
    let interest = Plane::new(grid, |at| {
        let off = grid.point(at) - middle;
        let aside = (off.x / middle.x).powi(2) + (off.y / middle.y).powi(2);
        (barrier.cells[at] + 0.5 * strangeness.cells[at]) * (1.0 - 0.3 * aside as f32)
    });
    let all = Mask::new(grid, |_| true);
    let least = (interest.quantile(&all, 0.3) + interest.quantile(&all, 0.99)) / 2.0;
    let weights = interest.map(|value| (value - 0.85 * least).clamp(0.0, 0.4 * least));
    let [(x0, x1), (y0, y1)] = [&weights.transposed(), &weights].map(span);
    pixels::on_source(Rect::new(x0, y0, x1, y1), &small, pixels::frame_of(image))
}

/// A box outside which the photo is empty: a smooth wall, table or sky, with room to spare. Unlike [`find`], it is
/// no guess, and for most photos it is the whole.
pub fn extent(image: &RgbaImage) -> Rect {
    let (small, frame) = (pixels::within(image, DETAIL_SIDE), pixels::frame_of(image));
    let mut detail = Mask::new(Grid::of(&small), |_| false);
    for channel in 0..3 {
        // The root makes as much of a black coat's detail as of a white one's.
        let levels = Plane::of(&small, |pixel| 16.0 * f32::from(pixel[channel]).sqrt());
        detail =
            detail.or(&levels.most(1).zip(&levels.least(1), |most, least| most - least > FAINTEST_DETAIL));
    }
    let Some(bounds) = detail.bounds() else { return frame };
    let spared = bounds.inset(SPARE * bounds.size().max_side().max(DETAIL_SIDE / 4.0));
    pixels::on_source(spared, &small, frame).intersect(frame)
}

/// The rows that hold nearly all of the weight.
fn span(weights: &Plane) -> (f64, f64) {
    let rows =
        Vec::from_iter(weights.cells.chunks_exact(weights.grid.width).map(|row| row.iter().sum::<f32>()));
    let spare = STRAY * rows.iter().sum::<f32>();
    let light = |rows: &mut dyn Iterator<Item = &f32>| {
        rows.scan(0.0, |sum, row| {
            *sum += row;
            (*sum < spare).then_some(())
        })
        .count()
    };
    (light(&mut rows.iter()) as f64, (rows.len() - light(&mut rows.iter().rev())) as f64)
}

/// From the top and the sides only, since people and animals are so often cut by the bottom.
fn barriers(channel: &Plane) -> Plane {
    let (Grid { width, .. }, values) = (channel.grid, &channel.cells);
    let is_frame = |at: usize| at < width || [0, width - 1].contains(&(at % width));
    // The lowest and highest value on the best path that is known.
    let mut paths =
        Plane::new(channel.grid, |at| if is_frame(at) { (values[at], values[at]) } else { (-1e3, 1e3) });
    let count = values.len();
    for at in (0..count).chain((0..count).rev()).cycle().take(4 * count) {
        for next in channel.grid.beside(at) {
            let ((low, high), known) = (paths.cells[next], paths.cells[at]);
            let (low, high) = (low.min(values[at]), high.max(values[at]));
            if high - low < known.1 - known.0 {
                paths.cells[at] = (low, high);
            }
        }
    }
    paths.map(|(low, high)| high - low)
}

/// How far each value lies outside the usual range of the frame's.
fn unlike_frame(channel: &Plane) -> Plane {
    let frame = Mask::of_places(channel.grid, channel.grid.border()).grown(3.0);
    let [low, high] = [0.15, 0.85].map(|share| channel.quantile(&frame, share));
    channel.map(|value| (low - value).max(value - high).max(0.0))
}
