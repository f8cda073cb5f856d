//! The stickers of a sheet: which blots of ink belong together, and in what order they are read.

use std::collections::{BTreeMap, VecDeque};

use image::RgbaImage;
use kurbo::{Rect, Size};

use super::{
    Grid, Mask, Plane,
    pixels::{self, Pixel},
};

const FEWEST: usize = 4;
/// Past this many blots, a picture is noise or lace.
const MOST_BLOTS: usize = 5000;
/// A blot with under this share of a usual sticker's area is a label, a sparkle or the like.
const MINOR: f64 = 0.35;
/// One that stands alone with under this share of its length is a decoration.
const DECORATION: f64 = 0.35;
/// Blots are one sticker while they span at most this many usual ones. Two stickers span more than two.
const SPAN: f64 = 1.25;
const SPAN_WITH_MINOR: f64 = 1.65;
/// A piece with this many times the area of the next is the subject, and the rest is its decoration.
const CENTREPIECE: f64 = 2.0;
/// A sticker owns this much round it, as a share of its length, for its border and its shadow.
const MARGIN: f64 = 0.12;

pub struct Stickers {
    /// In reading order.
    groups: Vec<Group>,
    /// For each pixel, the group that is nearest.
    owners: Plane<usize>,
}

#[derive(Clone, Copy)]
struct Group {
    /// That of one of its blots.
    id: usize,
    bounds: Rect,
    area: f64,
    /// Of its largest blot.
    core: Size,
}

impl Stickers {
    /// `ink` is where `image` shows anything. `None` unless it is of several symbols, and not of one in several parts.
    pub fn find(image: &RgbaImage, ink: &Mask) -> Option<Self> {
        let mut blots = ink.without_holes().pieces();
        blots.retain(|blot| blot.len() > 3);
        if !(FEWEST..MOST_BLOTS).contains(&blots.len()) {
            return None;
        }
        let alone = |(id, blot): (usize, &Vec<usize>)| {
            let bounds = ink.grid.bounds(blot);
            Group { id, bounds, area: blot.len() as f64, core: bounds.size() }
        };
        let alone = Vec::from_iter(blots.iter().enumerate().map(alone));
        let usual = usual(&alone);
        if usual.bounds.area() * FEWEST as f64 > ink.grid.len() as f64 {
            return None;
        }
        let (nearest, neighbours) = territories(ink.grid, &blots);
        let of_blot = grouped(alone, &neighbours, usual);
        let is_sticker = |group: &Group| group.bounds.size().max_side() >= DECORATION * usual.core.max_side();
        let distinct = of_blot.iter().enumerate().filter(|(blot, group)| group.id == *blot);
        let groups = Vec::from_iter(distinct.map(|(_, group)| *group).filter(is_sticker));
        let rows = in_rows(groups);
        are_symbols(image, ink, &rows)
            .then(|| Self { groups: rows.concat(), owners: nearest.map(|blot| of_blot[blot].id) })
    }

    /// The box round each, in reading order.
    pub fn bounds(&self) -> impl Iterator<Item = Rect> {
        self.groups.iter().map(|group| group.bounds)
    }

    /// The pixels that are nearer to this sticker than to any other, within the box that they are given for.
    pub fn territory(&self, sticker: usize) -> (Mask, Rect) {
        let (Group { id, bounds, .. }, whole) = (self.groups[sticker], self.owners.grid);
        let frame = Rect::new(0.0, 0.0, whole.width as f64, whole.height as f64);
        let window = bounds.inset(MARGIN * bounds.size().max_side()).expand().intersect(frame);
        let grid = Grid { width: window.width() as usize, height: window.height() as usize };
        let start = window.y0 as usize * whole.width + window.x0 as usize;
        let owner = |at: usize| self.owners.cells[start + at / grid.width * whole.width + at % grid.width];
        (Mask::new(grid, |at| owner(at) == id), window)
    }
}

/// A blot of the middling area, width and height, counted by ink so that specks have no say.
fn usual(blots: &[Group]) -> Group {
    let half = blots.iter().map(|blot| blot.area).sum::<f64>() / 2.0;
    let middling = |measure: fn(&Group) -> f64| {
        let mut sorted = blots.to_vec();
        sorted.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
        let mut ink = 0.0;
        let passes_half = |blot: &&Group| {
            ink += blot.area;
            ink >= half
        };
        sorted.iter().find(passes_half).map_or(0.0, measure)
    };
    let core = Size::new(middling(|blot| blot.core.width), middling(|blot| blot.core.height));
    Group { id: 0, bounds: core.to_rect(), area: middling(|blot| blot.area), core }
}

/// The nearest blot to each pixel, and the pairs of blots whose territories meet, the closest first.
fn territories(grid: Grid, blots: &[Vec<usize>]) -> (Plane<usize>, Vec<(usize, usize)>) {
    let mut nearest: Plane<Option<(usize, u32)>> = Plane::new(grid, |_| None);
    for (blot, places) in blots.iter().enumerate() {
        places.iter().for_each(|&at| nearest.cells[at] = Some((blot, 0)));
    }
    let mut waiting = VecDeque::from_iter(blots.iter().flatten().copied());
    let mut gaps: BTreeMap<(usize, usize), u32> = BTreeMap::new();
    while let Some(at) = waiting.pop_front() {
        let Some((blot, far)) = nearest.cells[at] else { continue };
        for next in grid.beside(at) {
            match nearest.cells[next] {
                None => {
                    nearest.cells[next] = Some((blot, far + 1));
                    waiting.push_back(next);
                }
                Some((other, other_far)) if other != blot => {
                    gaps.entry((blot.min(other), blot.max(other))).or_insert(far + other_far);
                }
                Some(_) => {}
            }
        }
    }
    let mut pairs = Vec::from_iter(gaps.keys().copied());
    pairs.sort_by_key(|pair| gaps[pair]);
    (nearest.map(|found| found.map_or(0, |(blot, _)| blot)), pairs)
}

/// Each blot's group. Neighbours join, the closest first, unless they would be too large for one sticker.
fn grouped(mut of_blot: Vec<Group>, neighbours: &[(usize, usize)], usual: Group) -> Vec<Group> {
    for &(one, other) in neighbours {
        let mut pair = [of_blot[one], of_blot[other]];
        pair.sort_by(|a, b| a.area.total_cmp(&b.area));
        let [lesser, greater] = pair;
        let bounds = greater.bounds.union(lesser.bounds);
        let span = if lesser.area < MINOR * usual.area { SPAN_WITH_MINOR } else { SPAN };
        let fits = bounds.width() <= (span * usual.core.width).max(SPAN * greater.core.width)
            && bounds.height() <= (span * usual.core.height).max(SPAN * greater.core.height);
        if lesser.id != greater.id && fits {
            let both = Group { bounds, area: greater.area + lesser.area, ..greater };
            let members = of_blot.iter_mut().filter(|group| [lesser.id, greater.id].contains(&group.id));
            members.for_each(|group| *group = both);
        }
    }
    of_blot
}

/// From the top down, each from left to right. A row is all whose middles are level with its highest.
fn in_rows(mut groups: Vec<Group>) -> Vec<Vec<Group>> {
    groups.sort_by(|a, b| a.bounds.center().y.total_cmp(&b.bounds.center().y));
    let mut rows: Vec<Vec<Group>> = Vec::new();
    for group in groups {
        let is_level = |first: Rect| group.bounds.center().y < first.y1 || group.bounds.y0 < first.center().y;
        match rows.last_mut().filter(|row| is_level(row[0].bounds)) {
            Some(row) => row.push(group),
            None => rows.push(vec![group]),
        }
    }
    rows.iter_mut().for_each(|row| row.sort_by(|a, b| a.bounds.center().x.total_cmp(&b.bounds.center().x)));
    rows
}

/// Stickers stand in rows and columns, as the letters of a word do not, and none is the centrepiece of the rest.
/// They differ, as six apples do not. And unlike the toes of a paw, each is a picture or has its place in a table.
fn are_symbols(image: &RgbaImage, ink: &Mask, rows: &[Vec<Group>]) -> bool {
    const ALIKE: usize = 10;
    let groups = rows.concat();
    if groups.len() < FEWEST || rows.len() < 2 || rows.iter().all(|row| row.len() < 2) {
        return false;
    }
    let mut areas = Vec::from_iter(groups.iter().map(|group| group.area));
    areas.sort_by(|a, b| b.total_cmp(a));
    if areas[0] > CENTREPIECE * areas[1] {
        return false;
    }
    let thumbnail = |group: &Group| pixels::resize_part(image, group.bounds, Size::new(12.0, 12.0));
    let thumbnails = Vec::from_iter(groups.iter().map(thumbnail));
    let are_alike = |one: &RgbaImage, other: &RgbaImage| {
        let differences = one.iter().zip(other.iter()).map(|(a, b)| usize::from(a.abs_diff(*b)));
        differences.sum::<usize>() < ALIKE * one.len()
    };
    let is_new = |&at: &usize| !thumbnails[..at].iter().any(|earlier| are_alike(earlier, &thumbnails[at]));
    let kinds = (0..groups.len()).filter(is_new).count();
    let inside = ink.shrunk(1.5);
    let pictures = groups.iter().filter(|group| is_picture(image, &inside, group.bounds)).count();
    kinds >= FEWEST && (3 * pictures >= 2 * groups.len() || is_table(rows))
}

/// Whether it has more colours than a letter with an outline.
fn is_picture(image: &RgbaImage, inside: &Mask, bounds: Rect) -> bool {
    let columns = bounds.x0 as usize..bounds.x1 as usize;
    let rows = bounds.y0 as usize..bounds.y1 as usize;
    let places = rows.flat_map(|y| columns.clone().map(move |x| y * inside.grid.width + x));
    let mut rest: Vec<Pixel> =
        places.filter(|&at| inside.cells[at]).map(|at| pixels::of(image)[at]).collect();
    let all = rest.len();
    let are_alike = |one: Pixel, other: Pixel| pixels::difference(one, other) <= 40;
    for _ in 0..2 {
        let count = |colour: &Pixel| rest.iter().filter(|&&pixel| are_alike(pixel, *colour)).count();
        let Some(main) = rest.iter().copied().step_by(rest.len() / 16 + 1).max_by_key(count) else {
            return false;
        };
        rest.retain(|&pixel| !are_alike(pixel, main));
    }
    10 * rest.len() > all
}

/// Whether they stand in at least three rows and three columns. The last row may be short.
fn is_table(rows: &[Vec<Group>]) -> bool {
    let [first, middle @ .., _] = rows else { return false };
    let is_under_the_first = |row: &Vec<Group>| {
        let is_under = |(one, top): (&Group, &Group)| {
            (one.bounds.center().x - top.bounds.center().x).abs() < 0.25 * top.bounds.size().max_side()
        };
        row.len() == first.len() && row.iter().zip(first).all(is_under)
    };
    first.len() >= 3 && !middle.is_empty() && middle.iter().all(is_under_the_first)
}
