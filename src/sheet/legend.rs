//! Cards that show every symbol with its name, to settle what things are called.

use kurbo::{Point, Rect, Size};

use super::{
    Side, largest_passing,
    lettering::{INK, Lettering},
    side::fitted_face,
};
use crate::{
    Result,
    layout::Shape,
    symbols::{FaceSpec, Fonts, Symbol, Weight, is_machine_made},
};

const CELL: Size = Size::new(17.0, 15.5);
const NAME_HEIGHT: f64 = 4.6;
const TYPE_SIZE: f64 = 2.3;
/// Cells are scaled within this range: the smallest keeps names at about 5.5 pt.
const SCALES: [f64; 2] = [0.85, 1.8];

/// A name that would be set at less than this share of the type size is left out.
const LEAST_SHRUNK: f64 = 0.6;

/// The cards, and the names of the pictures that go without a caption.
pub fn legend(
    symbols: &[Symbol],
    shape: Shape,
    margin: f64,
    fonts: &Fonts,
) -> Result<(Vec<Side>, Vec<String>)> {
    let room = shape.grown(-margin.max(2.0));
    let capacity = |scale: f64| rows(room, CELL * scale).iter().map(|row| row.1).sum::<usize>();
    let smallest = SCALES[0].min(room.size().min_side() / (1.6 * CELL.width));
    // As few cards as will do, evenly filled, with the largest cells that they then allow.
    let cards = symbols.len().div_ceil(capacity(smallest).max(1));
    let scales = std::iter::successors(Some(smallest), |scale| Some(scale * 1.02))
        .take_while(|&scale| scale <= SCALES[1]);
    let scale =
        scales.filter(|&scale| capacity(scale) >= symbols.len().div_ceil(cards)).last().unwrap_or(smallest);
    let rows = rows(room, CELL * scale);
    let mut uncaptioned = Vec::new();
    let card = |number: usize| {
        let shown = &symbols[number * symbols.len() / cards..(number + 1) * symbols.len() / cards];
        let mut items = Vec::new();
        for (symbol, cell) in shown.iter().zip(cells(&rows, shown.len(), CELL * scale)) {
            let cell = cell.inset(-0.4 * scale);
            let divide = cell.y1 - NAME_HEIGHT * scale;
            let picture = Rect { y1: divide, ..cell }.inflate(-1.5 * scale, 0.0);
            items.push(fitted_face(&symbol.name, &symbol.faces[0], picture));
            let name = Lettering::fitted(
                fonts,
                caption(symbol),
                Weight::Regular,
                Rect { y0: divide, ..cell },
                TYPE_SIZE * scale,
            )?;
            let is_file = symbol.faces[0].spec.file().is_some();
            if name.em >= LEAST_SHRUNK * TYPE_SIZE * scale && !(is_file && is_machine_made(&symbol.name)) {
                items.push(name.in_colour(INK));
            } else if symbol.faces[0].spec.text_style().is_none() {
                uncaptioned.push(symbol.name.clone());
            }
        }
        Ok(Side::plain(items))
    };
    Ok(((0..cards).map(card).collect::<Result<_>>()?, uncaptioned))
}

/// Its name; but under a sum its answer, and under a word its translation.
fn caption(symbol: &Symbol) -> &str {
    match [symbol.faces.first(), symbol.faces.get(1)].map(|face| face.map(|face| &face.spec)) {
        [Some(FaceSpec::Text { text: first, .. }), Some(FaceSpec::Text { text, .. })]
            if *first == symbol.name =>
        {
            text
        }
        _ => &symbol.name,
    }
}

/// The middle of each row and the cells that it holds, for the number of rows that holds most.
fn rows(room: Shape, cell: Size) -> Vec<(f64, usize)> {
    let stack = |count: usize| -> Vec<(f64, usize)> {
        let row = |row: usize| {
            let middle = (row as f64 - (count - 1) as f64 / 2.0) * cell.height;
            let outer = middle.abs() + cell.height / 2.0;
            let half_width = largest_passing(room.size().width, |x| room.depth(Point::new(x, outer)) >= 0.0);
            (middle, (2.0 * half_width / cell.width) as usize)
        };
        (0..count).map(row).collect()
    };
    let counts = (1..=(room.size().height / cell.height) as usize).rev();
    counts.map(stack).max_by_key(|rows| rows.iter().map(|row| row.1).sum::<usize>()).unwrap_or_default()
}

/// `count` cells, with the fullest rows thinned first and each row centred.
fn cells(rows: &[(f64, usize)], count: usize, cell: Size) -> Vec<Rect> {
    let mut rows = rows.to_vec();
    for _ in count..rows.iter().map(|row| row.1).sum() {
        if let Some(fullest) = rows.iter_mut().max_by_key(|row| row.1) {
            fullest.1 -= 1;
        }
    }
    let row = |(y, length): (f64, usize)| {
        (0..length).map(move |place| {
            Rect::from_center_size(((place as f64 - (length - 1) as f64 / 2.0) * cell.width, y), cell)
        })
    };
    rows.into_iter().flat_map(row).collect()
}
