//! Lifts a drawing off photographed paper.
//!
//! The paper's own colour is estimated everywhere, under the drawing too. Dividing the photo by that
//! takes away tint, gradient and shadow, and what is left darker than white is ink.

use image::RgbaImage;
use kurbo::Rect;

use super::{
    Mask, Plane,
    pixels::{self, Pixel},
    rulings, shadow,
    strokes::{darkness, redrawn},
};
use crate::common::geometry;

/// The long side at which the paper is estimated. A stroke is at most [`STROKE`] wide there.
const SMALL: f64 = 240.0;
const STROKE: usize = 9;
/// How far the shares of red, green and blue stray on one sheet.
const TINT: f32 = 0.035;
/// By this much a crayon's strongest and weakest of red, green and blue differ, beside the paper's.
const CRAYON: f32 = 0.4;
/// A scanner's paper, and a studio's backdrop, is at least this light.
const PURE_WHITE: f32 = 0.96;

/// Why a drawing cannot be lifted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    NoPaper,
    Ruled,
    Blank,
}

/// How much a photo looks like one of a drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Likelihood {
    /// It is pale and flat enough, and no more.
    Remote,
    /// It could as well be of a thing on a plain ground.
    Possible,
    /// It is mostly lines, but so is a white dog in the snow.
    Probable,
    /// It is lines and crayon, and next to nothing else.
    Sure,
}

/// A sheet of paper in a photo.
pub struct Canvas {
    /// The bare paper's red, green and blue, from 0 to 1.
    paper: [Plane; 3],
    /// Where it lies, and where it is bare.
    extent: Mask,
    bare: Mask,
    /// How much darker than the paper the photo is.
    darkness: Plane,
    /// How much of that is in strokes.
    strokes: Plane,
    /// Where it has a crayon's strong colour.
    vivid: Mask,
}

fn channels(image: &RgbaImage) -> [Plane; 3] {
    [0, 1, 2].map(|channel| Plane::of(image, |pixel| f32::from(pixel[channel]) / 255.0))
}

fn ratios(image: &[Plane; 3], paper: &[Plane; 3]) -> [Plane; 3] {
    [0, 1, 2]
        .map(|at| image[at].zip(&paper[at].resized(image[at].grid), |level, paper| level / paper.max(0.02)))
}

impl Canvas {
    pub fn find(image: &RgbaImage) -> Option<Self> {
        let photo = channels(&pixels::within(image, SMALL));
        let closed = photo.each_ref().map(|channel| channel.most(STROKE / 2).least(STROKE / 2));
        let (grid, [red, green, blue]) = (photo[0].grid, &closed);
        let light = Plane::new(grid, |at| red.cells[at] + green.cells[at] + blue.cells[at] + 1e-3);
        let all = Mask::new(grid, |_| true);
        let [middling, brightest] = [0.5, 0.95].map(|share| light.quantile(&all, share));
        let brighter = light.map(|light| light >= middling);
        let mut bare = light.map(|light| light > 0.3 * brightest);
        for channel in &closed {
            let share = channel.zip(&light, |level, light| level / light);
            let usual = share.quantile(&brighter, 0.5);
            bare = bare.zip(&share, |is_bare, share| is_bare && (share - usual).abs() < TINT);
        }
        // A shadow comes in from outside the sheet; a dark island is a grey or black part of the drawing.
        let edges = light.most(1).zip(&light.least(1), |most, least| most - least > 0.1 * most);
        let mut pieces = bare.and(&edges.inverse()).shrunk(1.0).pieces();
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        let largest = Mask::of_places(grid, pieces.first()?.iter().copied());
        let expected = light.completed(&largest);
        let (least_area, frame) = (pieces[0].len() / 12, Mask::of_places(grid, grid.border()));
        pieces.retain(|piece| {
            let sum = |plane: &Plane| piece.iter().map(|&at| plane.cells[at]).sum::<f32>();
            sum(&light) > 0.88 * sum(&expected)
                || piece.len() > least_area / 4 && piece.iter().any(|&at| frame.cells[at])
        });
        let bare = Mask::of_places(grid, pieces.iter().flatten().copied());
        let large = pieces.iter().filter(|piece| piece.len() > least_area / 4).flatten();
        let rim = Mask::of_places(grid, large.copied());
        let hull = geometry::convex_hull(rim.and(&rim.shrunk(1.0).and(&frame.inverse()).inverse()).points());
        let extent = Mask::new(grid, |at| rim.cells[at] || geometry::contains(&hull, grid.point(at)));
        // The soft edge of a shadow is paper too.
        let dimmest = light.zip(&bare, |light, is_bare| if is_bare { light } else { f32::MAX }).least(5);
        let sound =
            bare.grown(4.0).shrunk(4.0).and(&light.zip(&dimmest, |light, dimmest| light > 0.97 * dimmest));
        let paper = closed.each_ref().map(|channel| channel.completed(&sound).blurred(1));
        let [darkness, strokes] = [&paper, &closed].map(|under| darkness(&ratios(&photo, under)));
        let brightest_ratio = ratios(&photo, &paper).into_iter().reduce(|a, b| a.zip(&b, f32::max))?;
        let vivid = brightest_ratio.zip(&darkness, |most, darkness| most - (1.0 - darkness) > CRAYON);
        let is_sheet =
            6 * extent.count() > grid.len() && 4 * bare.count() > extent.count() && brightest > 0.6;
        is_sheet.then_some(Self { paper, extent, bare, darkness, strokes, vivid })
    }

    /// The sheet, if the photo may be of a drawing on it.
    pub fn with_drawing(image: &RgbaImage) -> Option<(Self, Likelihood)> {
        // Most photos are ruled out by having too little that is pale and smooth, which is quick to see.
        let is_papery = |&(&pixel, &near): &(&Pixel, &Pixel)| {
            let (most, least) = (pixel[0].max(pixel[1]).max(pixel[2]), pixel[0].min(pixel[1]).min(pixel[2]));
            most > 100 && most - least < most / 4 && pixels::difference(pixel, near) <= 10
        };
        let all = pixels::of(image);
        let sample = all.iter().zip(all.iter().skip(5 * image.width() as usize + 5)).step_by(37);
        let is_pale = 3 * sample.clone().filter(is_papery).count() > sample.count();
        let sheet = is_pale.then(|| Self::find(image))??;
        sheet.likelihood().map(|likelihood| (sheet, likelihood))
    }

    fn likelihood(&self) -> Option<Likelihood> {
        let (grid, inner) = (self.bare.grid, self.extent.shrunk(3.0));
        let share = |part: &Mask, whole: &Mask| part.and(whole).count() as f32 / whole.count().max(1) as f32;
        let [red, green, blue] = self.paper.each_ref().map(|channel| channel.quantile(&self.bare, 0.5));
        let (lightness, grain) = (red.max(green).max(blue), self.darkness.quantile(&self.bare, 0.5));
        let ink = self.darkness.map(|darkness| darkness > grain + 0.1).and(&inner);
        let rim = self.extent.and(&Mask::of_places(grid, grid.border()).inverse()).shrunk(7.0).inverse();
        let (inked, inked_rim) = (share(&ink, &inner), share(&ink, &rim.and(&inner)));
        let lines = self.strokes.zip(&self.darkness, |stroke, all| stroke > 0.6 * all);
        let in_strokes = share(&lines, &ink);
        // Nothing that is drawn is lighter than its paper, while solid things have highlights.
        let glints = share(&self.darkness.map(|darkness| darkness < -0.08), &inner) / inked;
        // A sky is bluer than paper is in any light.
        let is_paper = lightness > 0.4 && red.min(green).min(blue) > 0.8 * lightness && blue < 1.14 * red;
        let is_drawn_on = inked < 0.36 && (inked_rim < 0.1 || inked_rim < 0.25 && in_strokes > 0.7);
        if !is_paper
            || grain > 0.045
            || 4 * self.extent.count() < 3 * grid.len()
            || !(0.003..0.6).contains(&inked)
        {
            return None;
        }
        if !is_drawn_on || glints > 0.005 || lightness <= 0.5 {
            return Some(Likelihood::Remote);
        }
        if lightness >= PURE_WHITE {
            // Clip art is on white too, so only the faint lines of a scan count.
            let is_pencil = in_strokes > 0.9 && self.darkness.quantile(&ink, 0.8) < 0.5;
            return Some(if is_pencil { Likelihood::Sure } else { Likelihood::Remote });
        }
        let [dim, bright] = [0.03, 0.97].map(|share| self.paper[1].quantile(&self.bare, share));
        let is_mostly_lines = inked_rim < 0.1 && in_strokes > if inked < 0.14 { 0.38 } else { 0.6 };
        // Dull patches are the shading and shadows of solid things.
        let drawn = share(&lines.or(&self.vivid), &ink);
        // No real light is quite even, as the backdrop of clip art is.
        Some(match (bright - dim > 0.012, is_mostly_lines) {
            (true, true) if drawn > 0.85 => Likelihood::Sure,
            (true, true) => Likelihood::Probable,
            (true, false) if drawn > 0.7 => Likelihood::Possible,
            _ => Likelihood::Remote,
        })
    }

    /// The drawing on white, clear outside, and the part of `image` that it covers. `image` is the
    /// photo that the sheet was found in, at any size.
    pub fn lift(&self, image: &RgbaImage, is_unshaded: bool) -> Result<(RgbaImage, Rect), Obstacle> {
        let photo = channels(image);
        let sharpened =
            is_unshaded.then(|| shadow::sharpened(&photo, &self.paper, &self.bare, &self.extent)).flatten();
        let ratios = ratios(&photo, sharpened.as_ref().unwrap_or(&self.paper));
        let darkness = darkness(&ratios);
        let ink = self.ink(&darkness)?;
        let white = 1.0 - darkness.quantile(&self.bare.resized(ink.grid), 0.7);
        redrawn(&ratios, &ink, white).ok_or(Obstacle::Blank)
    }

    fn ink(&self, darkness: &Plane) -> Result<Mask, Obstacle> {
        let (grid, long) = (darkness.grid, darkness.grid.long_side());
        let (on_sheet, bare) = (self.extent.shrunk(1.0).resized(grid), self.bare.resized(grid));
        let smooth = darkness.zip(&darkness.blurred(1), |sharp, soft| (sharp + 2.0 * soft) / 3.0);
        let [finest, grain, darkest] = [(&bare, 0.16), (&bare, 0.5), (&on_sheet, 0.998)]
            .map(|(mask, share)| smooth.quantile(mask, share));
        let noise = grain - finest;
        let above = |step: f32| smooth.map(|darkness| darkness > grain + step).and(&on_sheet);
        if rulings::are_ruled(&above((2.5 * noise).max(0.02))) {
            return Err(Obstacle::Ruled);
        }
        // Faint pencil needs a lower bar, which the paper's grain must not pass.
        let sure = (0.4 * (darkest - grain)).clamp(0.06, 0.12).max(6.0 * noise);
        let seeds = above(sure);
        let marks = above((0.5 * sure).max(3.5 * noise)).joined_to(seeds.places());

        // The sheet's own edge, a clip or a thumb lies along the rim.
        let outside = on_sheet.inverse().or(&Mask::of_places(grid, grid.border()));
        let depth = outside.distances();
        let is_drawn = |piece: &Vec<usize>| {
            let within = |share: f32| piece.iter().filter(|&&at| depth.cells[at] < share * long).count();
            piece.len() as f32 > (0.003 * long).powi(2)
                && (within(0.006) == 0 || 3 * within(0.08) < 2 * piece.len())
        };
        let drawn = Mask::of_places(grid, marks.grown(1.0).pieces().into_iter().filter(is_drawn).flatten())
            .and(&marks);
        // A stray dot far from the rest would shrink the drawing on its card.
        let least = drawn.count() / 40;
        let is_weighty = |group: &Vec<usize>| group.iter().filter(|&&at| drawn.cells[at]).count() > least;
        Ok(Mask::of_places(grid, drawn.grown(0.03 * long).pieces().into_iter().filter(is_weighty).flatten())
            .and(&drawn))
    }
}
