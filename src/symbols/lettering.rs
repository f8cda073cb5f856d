//! A word or phrase as a symbol.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};

use super::TextStyle;
use crate::{
    common::{colour::Colour, messages::*},
    cutout::{Artwork, Drawing},
    outline::{Part, Room, Silhouette, widest_inner_gap},
    typeset::{
        Fonts, Shaped, Typeface, maths, ruby,
        shaping::about,
        wrapping::{fill_lines, total_width},
    },
};

const LONGEST_TEXT: usize = 200;
/// A formula up to this long stays on one line.
const LONGEST_FORMULA: usize = 24;

// All lengths are in ems.
/// A text up to this wide stays on one line, as a sum must.
const WIDEST_UNBROKEN: f64 = 6.2;
const LINE_PITCH: f64 = 1.12;
/// A full stop is not enlarged to the size of a letter.
const LEAST_SIDE: f64 = 0.55;
/// Kept clear round a line, so that neighbours on a card do not read as one phrase.
const CLEAR_BESIDE: f64 = 0.18;
const CLEAR_ABOVE: f64 = 0.05;
/// A line, and a block of lines, keep neighbours off as if they had this gap, or two texts would read as one.
const LEAST_INNER_GAP: [f64; 2] = [0.25, 0.7];
const THIN_SPACE: f64 = 0.1;
/// The size of a short word such as "May", which needs no emphasis.
const SHORT_WORD: f64 = 1.6;
const MOST_EMPHASIS: f64 = 1.5;

pub fn lettering(text: &str, colour: Colour, style: TextStyle, fonts: &Fonts) -> Result<Artwork> {
    if text.chars().count() > LONGEST_TEXT {
        let start: String = text.chars().take(30).collect();
        return Err(about(&format!("{start}…"))(error!("text-too-long", most = LONGEST_TEXT)));
    }
    artwork(text, colour, style, fonts).map_err(about(text))
}

fn artwork(text: &str, colour: Colour, style: TextStyle, fonts: &Fonts) -> Result<Artwork> {
    let mut letters = BezPath::new();
    let mut shapes = Vec::new();
    let mut boxes: Vec<Rect> = Vec::new();
    let mut baseline = -LINE_PITCH;
    for line in shaped_lines(text, style, fonts)? {
        let Some(ink) = ink_box(&line) else { continue };
        baseline = boxes.last().map_or(0.0, |above| (baseline + LINE_PITCH).max(above.y1 + 0.01 - ink.y0));
        let place = Affine::translate((-ink.center().x, baseline));
        boxes.push(place.transform_rect_bbox(ink));
        letters.extend(place * line.letters);
        shapes.extend(line.emoji.into_iter().map(|(shape, colour)| (place * shape, colour)));
    }
    shapes.push((letters, colour));
    let nothing = || error!("text-blank");
    let crop = boxes.iter().copied().reduce(|a, b| a.union(b)).ok_or_else(nothing)?;
    let room = |outline: &_, unit| {
        let gap = widest_inner_gap(
            Part::all_of(shapes.iter().flat_map(|(path, _)| contours(path)).collect()),
            unit,
        );
        Room::hull(
            outline,
            gap.max(LEAST_INNER_GAP[usize::from(boxes.len() > 1)] / unit) - CLEAR_ABOVE / 2.0 / unit,
        )
    };
    let silhouette = Silhouette::with_room(vec![stepped_outline(&boxes)], room).ok_or_else(nothing)?;
    // Symbols are sized by area, which alone would shrink the letters of a long word by too much.
    let emphasis = libm::pow(silhouette.unit / SHORT_WORD, 0.6).clamp(1.0, MOST_EMPHASIS);
    Ok(Artwork { drawing: Drawing::Shapes(shapes), crop, silhouette, emphasis, corners: None })
}

fn shaped_lines(text: &str, style: TextStyle, fonts: &Fonts) -> Result<Vec<Shaped>> {
    let typeface = Typeface { han: style.han, ..Typeface::WORDS };
    if style.has_tiers && ruby::has_reading(text) {
        return ruby::shape(text, WIDEST_UNBROKEN, typeface, fonts);
    }
    let text = &match style.is_maths {
        true if style.has_tiers => maths::with_towers(&maths::with_signs(text)),
        true => maths::with_signs(text),
        false => text.to_owned(),
    };
    // A fraction is narrower than it is typed, and a line under it would read as another bar.
    let is_stacked = style.is_maths && maths::is_stacked(text);
    let is_short =
        (is_stacked || style.is_unbroken) && text.lines().all(|line| line.chars().count() <= LONGEST_FORMULA);
    let shaped = |line: &String| {
        let mut line = match style.thin_spaces {
            _ if is_stacked => maths::shape(line, fonts),
            true => tight(line, typeface, fonts),
            false => fonts.shape(line, typeface),
        }?;
        if style.marks_turns && !(is_stacked && text.contains('/')) && reads_differently_turned(text.trim()) {
            underline(&mut line);
        }
        Ok(line)
    };
    let lines = if is_short { text.lines().map(String::from).collect() } else { lines(text, fonts)? };
    lines.iter().map(shaped).collect()
}

/// A line with thin spaces round the signs of a sum, which cost less room than a wider moat.
fn tight(line: &str, typeface: Typeface, fonts: &Fonts) -> Result<Shaped> {
    let is_sign =
        |word: &str| matches!(word, "+" | "-" | "−" | "×" | "x" | "*" | "·" | "÷" | "/" | ":" | "=");
    let words = Vec::from_iter(line.split(' '));
    let is_term = |word: &str| word.contains(|c: char| c.is_ascii_digit()) || word.chars().count() == 1;
    // Sums are set from left to right, word by word; anything else may run either way.
    let is_sum = line.chars().all(|c| c < '\u{590}' || c == '−') && words.iter().all(|word| is_term(word));
    if !is_sum || !words.iter().any(|word| is_sign(word)) {
        return fonts.shape(line, typeface);
    }
    let (mut sum, space) = (Shaped::default(), fonts.shape(" ", Typeface::WORDS)?.width);
    for (at, word) in words.iter().enumerate() {
        let word_shape = fonts.shape(word, Typeface::WORDS)?;
        sum.letters.extend(Affine::translate((sum.width, 0.0)) * word_shape.letters);
        let is_by_sign = is_sign(word) || words.get(at + 1).is_some_and(|next| is_sign(next));
        sum.width += word_shape.width + if is_by_sign { THIN_SPACE } else { space };
    }
    Ok(sum)
}

fn contours(path: &BezPath) -> Vec<Vec<Point>> {
    let mut contours: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, 0.01, |step| match (step, contours.last_mut()) {
        (PathEl::MoveTo(start), _) => contours.push(vec![start]),
        (PathEl::LineTo(corner), Some(contour)) => contour.push(corner),
        _ => {}
    });
    contours
}

/// Breaks a long text into even lines that make a block about three times as wide as it is high.
fn lines(text: &str, fonts: &Fonts) -> Result<Vec<String>> {
    let paragraphs: Vec<_> =
        text.lines().map(|line| fonts.words(line.trim(), Typeface::WORDS)).collect::<Result<_>>()?;
    let length: f64 = paragraphs.iter().map(|words| total_width(words)).sum();
    // Whoever broke the lines by hand meant them to stay.
    let unbroken = if paragraphs.len() > 1 { 2.0 * WIDEST_UNBROKEN } else { WIDEST_UNBROKEN };
    let widest = (3.6 * LINE_PITCH * length).sqrt().max(unbroken);
    let evenly = |words: &Vec<_>| {
        let count = fill_lines(words, widest).len();
        let narrower = (8..=20).map(|twentieths| fill_lines(words, widest * f64::from(twentieths) / 20.0));
        narrower.into_iter().find(|lines| lines.len() == count).unwrap_or_default()
    };
    Ok(paragraphs.iter().flat_map(evenly).collect())
}

/// Whether the text could be taken for another when the card is turned, as 6 is for 9.
fn reads_differently_turned(text: &str) -> bool {
    let is_made_of = |set: &str| text.chars().all(|c| set.contains(c));
    let is_number = is_made_of("01689 +-−×x*÷/:=.")
        && (text.contains(['6', '9']) || text.contains('1') && text.contains('8'));
    let is_mom_or_wow = is_made_of("MWO") && text.contains(['M', 'W']);
    is_number || is_mom_or_wow || text.len() <= 2 && is_made_of("bdpqnuNZ")
}

fn underline(line: &mut Shaped) {
    let ink = line.letters.bounding_box();
    let top = ink.y1.max(0.0) + 0.08;
    line.letters.extend(Rect::new(ink.x0, top, ink.x1, top + 0.11).path_elements(0.0));
}

fn ink_box(line: &Shaped) -> Option<Rect> {
    let paths = line.emoji.iter().map(|(shape, _)| shape).chain([&line.letters]);
    let ink = paths.filter(|path| !path.is_empty()).map(Shape::bounding_box).reduce(|a, b| a.union(b))?;
    let pad = |side: f64, least: f64| ((LEAST_SIDE - side) / 2.0).max(least);
    Some(ink.inflate(pad(ink.width(), CLEAR_BESIDE), pad(ink.height(), CLEAR_ABOVE)))
}

/// One polygon round centred boxes that stand one under another.
fn stepped_outline(boxes: &[Rect]) -> Vec<Point> {
    let mut right = Vec::new();
    for (index, line) in boxes.iter().enumerate() {
        // The gap between two lines goes to the narrower.
        let wider = |other: Option<&Rect>| other.copied().filter(|other| other.width() >= line.width());
        let top = wider(index.checked_sub(1).map(|above| &boxes[above])).map_or(line.y0, |above| above.y1);
        let bottom = wider(boxes.get(index + 1)).filter(|below| below.width() > line.width());
        right.extend([
            Point::new(line.x1, top),
            Point::new(line.x1, bottom.map_or(line.y1, |below| below.y0)),
        ]);
    }
    right.dedup();
    let left = right.iter().rev().map(|corner| Point::new(-corner.x, corner.y));
    right.iter().copied().chain(left).collect()
}
