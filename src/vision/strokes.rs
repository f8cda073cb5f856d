//! Redraws what was lifted off paper so that it prints at the size of a symbol.

use image::{Rgba, RgbaImage};
use kurbo::{Point, Rect};

use super::{Grid, Mask, Plane};

/// A line of this share of the drawing's long side prints at 0.25 mm on a symbol of 15 mm.
const THINNEST_LINE: f32 = 0.017;

/// How far the darkest of red, green and blue lies below 1.
pub fn darkness([red, green, blue]: &[Plane; 3]) -> Plane {
    Plane::new(red.grid, |at| 1.0 - red.cells[at].min(green.cells[at]).min(blue.cells[at]))
}

/// The ink, deepened and thickened enough to print, on white that fills its outline.
pub fn redrawn(ratios: &[Plane; 3], ink: &Mask, white: f32) -> Option<(RgbaImage, Rect)> {
    let bounds = ink.bounds()?;
    let long = bounds.size().max_side() as f32;
    if long < 0.04 * ink.grid.long_side() {
        return None;
    }
    let part = bounds.inset(f64::from(0.05 * long).ceil());
    let grid = Grid { width: part.width() as usize, height: part.height() as usize };
    let source = |at: usize| {
        let Point { x, y } = grid.point(at) + part.origin().to_vec2();
        bounds.contains((x, y)).then(|| y as usize * ink.grid.width + x as usize)
    };
    let ink = Mask::new(grid, |at| source(at).is_some_and(|at| ink.cells[at]));
    let body = ink.grown(0.025 * long).without_holes().shrunk(0.02 * long);
    let level = |ratio: &Plane, at| {
        source(at).filter(|_| body.cells[at]).map_or(1.0, |at| (ratio.cells[at] / white).min(1.0))
    };
    let levels = ratios.each_ref().map(|ratio| Plane::new(grid, |at| level(ratio, at)));

    let darkness = darkness(&levels);
    let usual = darkness.quantile(&ink, 0.75).clamp(0.05, 0.95);
    // Pencil beside crayon needs deepening that would turn the crayon black.
    let lines = ink.and(&ink.shrunk(0.015 * long).grown(0.02 * long + 1.5).inverse());
    let lines = if 4 * lines.count() > ink.count() { &lines } else { &ink };
    let in_lines = darkness.quantile(lines, 0.75).clamp(0.05, usual);
    let curves = [usual, in_lines].map(deepening);

    // Only lines grow: a filled area would swallow what is drawn on it.
    let core = darkness.map(|darkness| darkness > 0.7 * in_lines).and(lines);
    let rim = core.grown(1.0).and(&core.inverse()).count().max(1);
    let growth = ((THINNEST_LINE * long - 2.0 * core.count() as f32 / rim as f32) / 2.0).max(0.0);
    let darkest = spread_darkest(
        &darkness.zip(lines, |darkness, is_line| if is_line { darkness } else { 0.0 }),
        growth,
    );
    let reach = body.distances();
    let mut drawing = RgbaImage::new(grid.width as u32, grid.height as u32);
    let near_ink = ink.grown(1.5);
    for (at, pixel) in drawing.pixels_mut().enumerate() {
        let is_filled = ink.cells[at] && darkness.cells[at] > darkest.cells[at].0;
        let from = if is_filled { at } else { darkest.cells[at].1 as usize };
        // Bare paper within the outline keeps only what colour stands out from its grain.
        let fade =
            if near_ink.cells[from] { 1.0 } else { (darkness.cells[from] / 0.05 - 0.6).clamp(0.0, 1.0) };
        let deepened = &curves[usize::from(lines.cells[from])];
        let [red, green, blue] = levels
            .each_ref()
            .map(|level| deepened[(255.0 - 255.0 * fade * (1.0 - level.cells[from])) as usize]);
        let opacity = (255.0 * (growth + 1.5 - reach.cells[at])) as u8;
        *pixel = Rgba(if opacity == 0 { [255, 255, 255, 0] } else { [red, green, blue, opacity] });
    }
    Some((drawing, part))
}

/// For each level, what it becomes so that ink of the `usual` darkness prints well.
fn deepening(usual: f32) -> [u8; 256] {
    let power = (libm::logf(0.25) / libm::logf(1.0 - usual)).clamp(1.3, 6.0);
    std::array::from_fn(|level| (255.0 * libm::powf(level as f32 / 255.0, power)) as u8)
}

/// For each pixel, the darkness and the place of the darkest within `reach`, near enough to a disc.
fn spread_darkest(darkness: &Plane, reach: f32) -> Plane<(f32, u32)> {
    let grid = darkness.grid;
    let darker = |a: (f32, u32), b: (f32, u32)| if b.0 > a.0 { b } else { a };
    let steps = reach.round() as usize;
    let mut darkest = Plane::new(grid, |at| (darkness.cells[at], at as u32)).folded(steps * 2 / 5, darker);
    for _ in steps * 2 / 5..steps {
        darkest = Plane::new(grid, |at| {
            grid.beside(at).map(|next| darkest.cells[next]).fold(darkest.cells[at], darker)
        });
    }
    darkest
}
