//! A classic deck from exactly as many symbols as there are.
//!
//! Cards are the points of a plane here, and symbols its lines. A few lines are thinned, by deleting points, and
//! replaced by a part of the Fano plane on the points that stay. Any two cards then still share exactly one symbol.

use std::{cmp::Reverse, sync::OnceLock};

use super::projective;
use crate::design::{
    cards::{Cards, dual, renumbered},
    field::{Field, orders},
};

pub const FEWEST_SYMBOLS: usize = 7;
pub const MOST_SYMBOLS: usize = 91;
const LARGEST_ORDER: usize = 9;
/// By so many symbols may two cards differ.
const MOST_UNEVEN: usize = 2;
/// So many other lines may vanish as points are deleted.
const MOST_VANISHING: isize = 2;
/// So many choices are tried of which points stay.
const TURNS: usize = 3;

/// A bit for each.
type Points = u128;

const FANO: [Points; 7] = [0b0000111, 0b0011001, 0b0101010, 0b0110100, 0b1001100, 0b1010010, 0b1100001];
/// The parts of it that can replace a line, by the symbols that they give: none from no point or one, then a
/// triangle, a line and a point, a quadrangle, and five to seven points.
const PARTS: [Points; 8] = [0, 0b1, 0b1011, 0b1111, 0b1111000, 0b11111, 0b111111, 0b1111111];

#[derive(Clone)]
struct Candidate {
    lines: Vec<Points>,
    order: usize,
    cards: usize,
    unevenness: usize,
    /// The symbols that are on two cards only.
    rare: usize,
}

/// With the order of the plane that it comes from. `symbols` is from [`FEWEST_SYMBOLS`] to [`MOST_SYMBOLS`].
pub fn cards(symbols: usize) -> &'static (Cards, usize) {
    static FOUND: [OnceLock<(Cards, usize)>; MOST_SYMBOLS + 1] =
        [const { OnceLock::new() }; MOST_SYMBOLS + 1];
    FOUND[symbols].get_or_init(|| {
        let Candidate { lines, order, .. } = best(symbols).expect("a test finds a deck for each count");
        let holders = Vec::from_iter(lines.into_iter().map(|line| Vec::from_iter(each(line))));
        (dual(&renumbered(&holders).0), order)
    })
}

/// Lines through one point always give a deck, whose cards are the floor. Other lines may give an evener one.
fn best(symbols: usize) -> Option<Candidate> {
    let planes = Vec::from_iter(orders(LARGEST_ORDER).map(Plane::of_order));
    let mut search = Search { symbols, fewest_cards: 0, found: Vec::new() };
    for plane in &planes {
        search.among(plane, &plane.pencil());
    }
    search.fewest_cards = search.found.iter().map(|one| one.cards).max()?;
    for plane in &planes {
        search.among(plane, &plane.arc());
    }
    let enough = search.found.into_iter().filter(|one| one.cards >= search.fewest_cards);
    enough.min_by_key(|one| (one.unevenness, one.rare, Reverse(one.cards)))
}

fn each(mut points: Points) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (points != 0).then(|| points.trailing_zeros() as usize)?;
        points &= points - 1;
        Some(lowest)
    })
}

fn size(points: Points) -> usize {
    points.count_ones() as usize
}

fn set(points: impl IntoIterator<Item = usize>) -> Points {
    points.into_iter().fold(0, |all, point| all | 1 << point)
}

fn lines_of(part: Points) -> impl Iterator<Item = Points> {
    FANO.into_iter().map(move |line| line & part).filter(|&line| size(line) > 1)
}

/// The symbols that are won when this replaces a line.
fn gain(part: Points) -> isize {
    lines_of(part).count() as isize - 1
}

/// Those that are on two of the lines.
fn crossings(lines: &[Points]) -> Points {
    lines.iter().fold((0, 0), |(once, twice), line| (once | line, twice | once & line)).1
}

struct Plane {
    order: usize,
    lines: Vec<Points>,
}

impl Plane {
    fn of_order(order: usize) -> Self {
        let field = Field::new(order).expect("it is the order of a field");
        Self { order, lines: projective::plane(&field, 0).into_iter().map(set).collect() }
    }

    /// The lines through one point.
    fn pencil(&self) -> Vec<Points> {
        self.lines.iter().copied().filter(|line| line & 1 == 1).collect()
    }

    /// Lines of which no three meet, so that each deleted crossing thins two of them.
    fn arc(&self) -> Vec<Points> {
        let mut arc = Vec::new();
        for &line in &self.lines {
            if line & crossings(&arc) == 0 {
                arc.push(line);
            }
        }
        arc
    }
}

struct Search {
    symbols: usize,
    fewest_cards: usize,
    found: Vec<Candidate>,
}

impl Search {
    /// Tries every way to replace the first few of these lines.
    fn among(&mut self, plane: &Plane, lines: &[Points]) {
        let wanted = self.symbols as isize - plane.lines.len() as isize;
        for count in 1..=lines.len() {
            self.choose_parts(plane, &lines[..count], &mut Vec::new(), &PARTS, wanted);
        }
    }

    /// The lines are alike, so the parts are taken in one order. `wanted` is what the rest must gain.
    fn choose_parts(
        &mut self,
        plane: &Plane,
        lines: &[Points],
        chosen: &mut Vec<Points>,
        parts: &[Points],
        wanted: isize,
    ) {
        let open = (lines.len() - chosen.len()) as isize;
        if open * gain(parts[0]) > wanted + MOST_VANISHING || open * gain(parts[parts.len() - 1]) < wanted {
            return;
        }
        let Some(line) = lines.get(chosen.len()) else {
            return (0..TURNS).for_each(|turn| self.try_out(plane, lines, chosen, turn));
        };
        let room = size(line & !crossings(lines));
        for (at, &part) in parts.iter().enumerate().filter(|(_, part)| size(**part) <= room) {
            chosen.push(part);
            self.choose_parts(plane, lines, chosen, &parts[at..], wanted - gain(part));
            chosen.pop();
        }
    }

    fn try_out(&mut self, plane: &Plane, replaced: &[Points], parts: &[Points], turn: usize) {
        let untouched = replaced.iter().fold(set(0..plane.lines.len()), |points, line| points & !line);
        let cards = size(untouched) + parts.iter().map(|&part| size(part)).sum::<usize>();
        if cards < self.fewest_cards {
            return;
        }
        let mut kept = untouched;
        let mut lines = Vec::new();
        for (place, (line, &part)) in replaced.iter().zip(parts).enumerate() {
            let own = each(line & !crossings(replaced)).cycle().skip(turn * place);
            let staying = Vec::from_iter(each(part).zip(own));
            let moved =
                |fano: Points| set(staying.iter().filter(|(at, _)| fano >> at & 1 == 1).map(|&(_, own)| own));
            kept |= moved(part);
            lines.extend(lines_of(part).map(moved));
        }
        let others = plane.lines.iter().filter(|line| !replaced.contains(line));
        lines.extend(others.map(|line| line & kept).filter(|&line| size(line) > 1));
        if lines.len() == self.symbols {
            self.judge(lines, kept, plane.order);
        }
    }

    fn judge(&mut self, lines: Vec<Points>, kept: Points, order: usize) {
        let mut sizes = [0; MOST_SYMBOLS];
        lines.iter().flat_map(|&line| each(line)).for_each(|card| sizes[card] += 1);
        let sizes = each(kept).map(|card| sizes[card]);
        let unevenness = sizes.clone().max().unwrap_or(0) - sizes.min().unwrap_or(0);
        if unevenness <= MOST_UNEVEN {
            let cards = size(kept);
            let rare = lines.iter().filter(|&&line| size(line) == 2).count();
            self.found.push(Candidate { lines, order, cards, unevenness, rare });
        }
    }
}
