//! The checkerboard that is painted into a picture to say that it is transparent.
//!
//! Image generators draw it freehand, and thumbnails blur it. So no grid is fitted: each place is only asked
//! whether it alternates with the places one square away.

use image::RgbaImage;
use kurbo::Rect;

use super::{
    Grid, Mask, Plane,
    pixels::{self, Pixel},
};

/// The most by which red, green and blue differ in a shade of grey, tint and noise included.
const GREYISH: u8 = 24;
const FAINTEST_CONTRAST: f32 = 6.0;
/// The band along the frame in which the board is looked for, as a share of the shorter side.
const RIM: f64 = 0.08;
const SAMPLES: usize = 1200;
/// This share of the band alternates. Blur costs some of it, and a subject may cover much.
const LEAST_SHARE: f64 = 0.2;

pub struct Board {
    /// The darker first.
    pub shades: [Pixel; 2],
    /// The side of a square, in pixels.
    pub square: f64,
}

pub fn is_grey([red, green, blue, _]: Pixel) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) <= GREYISH
}

pub fn level([red, green, blue, _]: Pixel) -> f32 {
    (f32::from(red) + f32::from(green) + f32::from(blue)) / 3.0
}

/// `None` unless most of the rim is grey, which a glance at any size tells.
pub fn greys_of_rim(image: &RgbaImage) -> Option<Vec<Pixel>> {
    let rim = rim_samples(Grid::of(image)).into_iter().map(|at| pixels::of(image)[at]);
    Some(Vec::from_iter(rim.filter(|&pixel| is_grey(pixel)))).filter(|greys| 2 * greys.len() >= SAMPLES)
}

/// The picture within any plain margin, or between the bars of a screenshot.
pub fn within_bars(image: &RgbaImage) -> Rect {
    /// JPEG smears a bar over so many more lines.
    const SMEAR: u32 = 3;
    let is_plain = |line: Vec<Pixel>| line.iter().all(|&pixel| pixels::difference(pixel, line[0]) <= 4);
    let varied = |length: u32, line: &dyn Fn(u32) -> Vec<Pixel>| {
        let start = (0..length).find(|&at| !is_plain(line(at)))?;
        let end = (0..length).rfind(|&at| !is_plain(line(at)))? + 1;
        let (start, end) = (
            if start > 0 { start + SMEAR } else { 0 },
            if end < length { end.saturating_sub(SMEAR) } else { end },
        );
        (start < end).then_some(start..end)
    };
    let (width, height) = image.dimensions();
    let rows = varied(height, &|y| (0..width).map(|x| image[(x, y)].0).collect()).unwrap_or(0..height);
    let columns = varied(width, &|x| rows.clone().map(|y| image[(x, y)].0).collect()).unwrap_or(0..width);
    Rect::new(columns.start.into(), rows.start.into(), columns.end.into(), rows.end.into())
}

/// The board that runs along the frame, if one does, and the share of the rim on which it shows.
pub fn find(image: &RgbaImage) -> Option<(Board, f64)> {
    let (grid, all) = (Grid::of(image), pixels::of(image));
    let rim = rim_samples(grid);
    let mut greys = greys_of_rim(image)?;
    greys.sort_by(|&a, &b| level(a).total_cmp(&level(b)));
    if level(greys[greys.len() * 9 / 10]) - level(greys[greys.len() / 10]) < FAINTEST_CONTRAST {
        return None;
    }
    // Towards the middle, so that the other three places are on the picture.
    let alternating = |square: usize| {
        let corners = rim.iter().map(move |&at| {
            let way = (at % grid.width < grid.width / 2, at < grid.len() / 2);
            corners(grid, at, square, way)
        });
        corners.filter_map(|places| shades_at(all, places?, FAINTEST_CONTRAST / 2.0))
    };
    let squares = 2..=grid.width.min(grid.height) / 4;
    let counts = Vec::from_iter(squares.map(|square| (square, alternating(square).count())));
    let most = counts.iter().map(|&(_, count)| count).max()?;
    if (most as f64) < LEAST_SHARE * rim.len() as f64 {
        return None;
    }
    // Three squares alternate as one does, and do so better if one is no whole number of pixels.
    let first = counts.iter().position(|&(_, count)| 2 * count >= most)?;
    let peak = counts[first..].iter().take_while(|&&(_, count)| 2 * count >= most);
    let &(square, _) = peak.max_by_key(|&&(_, count)| count)?;
    let pairs = Vec::from_iter(alternating(square));
    // Blur draws the shades together, so each is taken from its far side.
    let shade = |side: usize, share: f64| {
        let mut shades = Vec::from_iter(pairs.iter().map(|pair| pair[side]));
        shades.sort_by(|&a, &b| level(a).total_cmp(&level(b)));
        shades[(share * (shades.len() - 1) as f64) as usize]
    };
    let board = Board { shades: [shade(0, 0.15), shade(1, 0.85)], square: square as f64 };
    Some((board, most as f64 / rim.len() as f64))
}

/// Places along the frame. They are scattered by the golden ratio, since an even step could keep to one shade.
pub fn rim_samples(grid: Grid) -> Vec<usize> {
    let depth = RIM * grid.width.min(grid.height) as f64;
    let place = |sample: usize| {
        let along = (sample as f64 * 0.618_033_988_75).fract();
        let inward = (depth * sample as f64 / SAMPLES as f64) as usize;
        let (x, y) = ((along * grid.width as f64) as usize, (along * grid.height as f64) as usize);
        match sample % 4 {
            0 => inward * grid.width + x,
            1 => (grid.height - 1 - inward) * grid.width + x,
            2 => y * grid.width + inward,
            _ => y * grid.width + grid.width - 1 - inward,
        }
    };
    (0..SAMPLES).map(place).collect()
}

/// A place, the one diagonally across from it, and the two between them. `way` is whether they lie right and down.
fn corners(grid: Grid, at: usize, square: usize, way: (bool, bool)) -> Option<[usize; 4]> {
    let step = |from: usize, is_forward: bool, end: usize| {
        if is_forward { Some(from + square).filter(|&to| to < end) } else { from.checked_sub(square) }
    };
    let (x, y) = (at % grid.width, at / grid.width);
    let (across, down) = (step(x, way.0, grid.width)?, step(y, way.1, grid.height)?);
    Some([at, down * grid.width + across, y * grid.width + across, down * grid.width + x])
}

/// The dark and the light shade, if each diagonal is of one and they differ by at least `contrast`.
fn shades_at(all: &[Pixel], corners: [usize; 4], contrast: f32) -> Option<[Pixel; 2]> {
    let shown = corners.map(|at| all[at]);
    let [a, b, c, d] = shown.map(level);
    let gap = (a.min(b) - c.max(d)).max(c.min(d) - a.max(b));
    let alternates = gap >= contrast && gap > (a - b).abs().max((c - d).abs());
    (alternates && shown.into_iter().all(is_grey))
        .then(|| if a < c { [shown[0], shown[2]] } else { [shown[2], shown[0]] })
}

impl Board {
    pub fn contrast(&self) -> f32 {
        level(self.shades[1]) - level(self.shades[0])
    }

    /// Whether its squares show at this place.
    pub fn shows_at(&self, image: &RgbaImage, at: usize) -> bool {
        let alternates = |way| {
            let corners = corners(Grid::of(image), at, self.square.round() as usize, way);
            corners.and_then(|corners| shades_at(pixels::of(image), corners, self.contrast() / 2.0)).is_some()
        };
        [(true, true), (true, false), (false, true), (false, false)].into_iter().any(alternates)
    }

    /// Patches of one shade that are wider than its squares, and so are the subject's: a cloud, or an elephant.
    pub fn covered(&self, image: &RgbaImage) -> Mask {
        let levels = Plane::of(image, level);
        let [dark, light] = self.shades.map(level);
        let step = self.contrast() / 4.0;
        let wider_than = |squares: f64, patches: Mask| {
            let reach = (squares * self.square / 2.0 + 1.5) as f32;
            patches.shrunk(reach).grown(reach + 1.0).and(&patches)
        };
        let lighter = wider_than(2.2, levels.map(|level| level > dark + 2.0 * step));
        let darker = wider_than(2.2, levels.map(|level| level < light - 2.0 * step));
        let between = wider_than(1.2, levels.map(|level| (dark + step..light - step).contains(&level)));
        lighter.or(&darker).or(&between)
    }
}
