//! Sums and formulas as a textbook sets them, from what a keyboard can type.

use kurbo::{Affine, Rect, Shape};

use super::fonts::{Fonts, Shaped, Typeface};
use crate::Result;

// Lengths are in ems.
const SCRIPT_SIZE: f64 = 0.68;
const FRACTION_SIZE: f64 = 0.8;
/// The height of a minus sign, on which a fraction's bar lies.
const AXIS: f64 = 0.315;
const BAR: f64 = 0.075;
const DIGIT_HEIGHT: f64 = 0.73;
const THIN_SPACE: f64 = 0.1;
const SIGNS: &str = "+−×÷=<>≤≥≠±";

#[derive(Debug, PartialEq)]
enum Piece {
    Plain(String),
    Raised(String),
    Lowered(String),
    Fraction(String, String),
}

/// With the signs that a keyboard lacks. A mixed number is held together by a no-break space.
pub fn with_signs(text: &str) -> String {
    let spelt =
        [("**", "^"), ("*", "×"), (" / ", " ÷ "), ("<=", "≤"), (">=", "≥"), ("!=", "≠"), ("+/-", "±")];
    let letters = Vec::from_iter(
        spelt.iter().fold(text.to_owned(), |text, (typed, sign)| text.replace(typed, sign)).chars(),
    );
    let sign = |(at, &letter): (usize, &char)| {
        let (before, after) = (&letters[..at], &letters[at + 1..]);
        let is_word =
            |side: &mut dyn Iterator<Item = &char>| side.take_while(|c| c.is_alphabetic()).count() > 1;
        let is_digit = |side: &mut dyn Iterator<Item = &char>| {
            side.filter(|&&c| c != ' ').take(1).any(char::is_ascii_digit)
        };
        let is_fraction = after.iter().find(|c| !c.is_ascii_digit()) == Some(&'/');
        match letter {
            // "twenty-one" and "x-axis" have hyphens.
            '-' if !is_word(&mut before.iter().rev()) && !is_word(&mut after.iter()) => '−',
            'x' | 'X' if is_digit(&mut before.iter().rev()) && is_digit(&mut after.iter()) => '×',
            ' ' if before.last().is_some_and(char::is_ascii_digit) && is_fraction => '\u{a0}',
            _ => letter,
        }
    };
    letters.iter().enumerate().map(sign).collect()
}

/// What stands within brackets at the start of `text`, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let Some(inside) = text.strip_prefix('{') else { return text.strip_prefix('(')?.split_once(')') };
    let mut depth = 1;
    let end = inside.find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// What a ^ or a _ applies to: a bracket, a number with its sign or charge, or a letter.
fn script(text: &str, is_raised: bool) -> Option<(&str, &str)> {
    bracketed(text).or_else(|| {
        let unsigned = text.strip_prefix(['−', '+']).filter(|_| is_raised).unwrap_or(text);
        let mut rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == unsigned.len() {
            rest = rest.strip_prefix(char::is_alphabetic).unwrap_or(rest);
        } else if is_raised && ["+", "−"].contains(&rest) {
            rest = "";
        }
        (rest.len() < text.len()).then(|| text.split_at(text.len() - rest.len()))
    })
}

/// With brackets round each power that has a power of its own: 2^3^2 is 2^{3^2}.
pub fn with_towers(text: &str) -> String {
    let Some((base, after)) = text.split_once('^') else { return text.to_owned() };
    let mut rest = after;
    let mut storeys = 0;
    while let Some((_, later)) = script(rest, true) {
        storeys += 1;
        rest = later;
        match later.strip_prefix('^').filter(|higher| script(higher, true).is_some()) {
            Some(higher) => rest = higher,
            None => break,
        }
    }
    let power = &after[..after.len() - rest.len()];
    match storeys {
        ..2 => format!("{base}^{power}{}", with_towers(rest)),
        _ => format!("{base}^{{{}}}{}", with_towers(power), with_towers(rest)),
    }
}

/// One side of a fraction: a bracket, or a number with at most one letter.
fn term(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"?□.".contains(c)).unwrap_or(text.len());
    let is_term = end > 0 && text[..end].matches(char::is_alphabetic).count() < 2;
    bracketed(text).or(is_term.then(|| text.split_at(end)))
}

/// "m/s" is a unit, and 1/2/2026 a date.
fn fraction(text: &str) -> Option<(Piece, &str)> {
    let (above, rest) = term(text)?;
    let (below, rest) = term(rest.strip_prefix('/')?)?;
    let is_unit = [above, below].iter().all(|side| side.chars().all(char::is_alphabetic));
    (!is_unit && !rest.starts_with(['/', '^', '_']))
        .then(|| (Piece::Fraction(above.to_owned(), below.to_owned()), rest))
}

fn pieces(mut text: &str) -> Vec<Piece> {
    let (mut pieces, mut is_within_term) = (Vec::new(), false);
    while let Some(letter) = text.chars().next() {
        let after = &text[letter.len_utf8()..];
        let special = match letter {
            '^' if !pieces.is_empty() => {
                script(after, true).map(|(up, rest)| (Piece::Raised(up.to_owned()), rest))
            }
            '_' if !pieces.is_empty() => {
                script(after, false).map(|(down, rest)| (Piece::Lowered(down.to_owned()), rest))
            }
            _ => fraction(text).filter(|_| !is_within_term),
        };
        is_within_term = letter.is_alphanumeric() || "/.,".contains(letter);
        text = special.as_ref().map_or(after, |(_, rest)| rest);
        match (special, pieces.last_mut()) {
            (Some((piece, _)), _) => pieces.push(piece),
            (None, Some(Piece::Plain(plain))) => plain.push(letter),
            (None, _) => pieces.push(Piece::Plain(letter.into())),
        }
    }
    pieces
}

/// Whether it has more than one level.
pub fn is_stacked(line: &str) -> bool {
    pieces(line).iter().any(|piece| !matches!(piece, Piece::Plain(_)))
}

/// `line` has been through [`with_signs`].
pub fn shape(line: &str, fonts: &Fonts) -> Result<Shaped> {
    let mut set = Shaped::default();
    for piece in pieces(line) {
        let left = set.width;
        let small = |size: f64, x: f64, y: f64| Affine::translate((left + x, y)) * Affine::scale(size);
        set.width += match piece {
            Piece::Plain(text) => {
                for (at, word) in text.split([' ', '\u{a0}']).enumerate() {
                    let is_narrow = text.contains(|c| SIGNS.contains(c) || c == '\u{a0}');
                    set.width += if at == 0 {
                        0.0
                    } else if is_narrow {
                        THIN_SPACE
                    } else {
                        0.35
                    };
                    set.width +=
                        set.add(fonts.shape(word, Typeface::WORDS)?, Affine::translate((set.width, 0.0)));
                }
                0.0
            }
            Piece::Raised(text) => SCRIPT_SIZE * set.add(shape(&text, fonts)?, small(SCRIPT_SIZE, 0.0, -0.4)),
            Piece::Lowered(text) => SCRIPT_SIZE * set.add(shape(&text, fonts)?, small(SCRIPT_SIZE, 0.0, 0.2)),
            Piece::Fraction(above, below) => {
                let (above, below) = (shape(&above, fonts)?, shape(&below, fonts)?);
                let width = FRACTION_SIZE * above.width.max(below.width) + 0.16;
                let rise = FRACTION_SIZE * above.letters.bounding_box().y1.max(0.0);
                let drop = FRACTION_SIZE * DIGIT_HEIGHT.max(-below.letters.bounding_box().y0);
                for (side, baseline) in [(above, -AXIS - 0.13 - rise), (below, -AXIS + 0.13 + drop)] {
                    let place = small(FRACTION_SIZE, (width - FRACTION_SIZE * side.width) / 2.0, baseline);
                    set.add(side, place);
                }
                let bar = Rect::new(left + 0.04, -AXIS - BAR / 2.0, left + width - 0.04, -AXIS + BAR / 2.0);
                set.letters.extend(bar.path_elements(0.0));
                width
            }
        };
    }
    Ok(set)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_typed_is_read_as_a_teacher_means_it() {
        let read = |text: &str| {
            String::from_iter(pieces(&with_towers(&with_signs(text))).into_iter().map(|piece| match piece {
                Piece::Plain(text) => text,
                Piece::Raised(text) => format!("↑[{text}]"),
                Piece::Lowered(text) => format!("↓[{text}]"),
                Piece::Fraction(above, below) => format!("[{above}|{below}]"),
            }))
        };
        for (typed, expected) in [
            ("x^2 + 10^-3", "x↑[2] + 10↑[−3]"),
            ("H_2O", "H↓[2]O"),
            ("C_6H_12O_6", "C↓[6]H↓[12]O↓[6]"),
            ("SO_4^2-", "SO↓[4]↑[2−]"),
            ("2^(n+1)", "2↑[n+1]"),
            ("2^3^2 + 2^2", "2↑[3^2] + 2↑[2]"),
            ("2^2^2^2", "2↑[2^{2^2}]"),
            ("x^2+1", "x↑[2]+1"),
            ("3/4", "[3|4]"),
            ("1 1/2", "1\u{a0}[1|2]"),
            ("(x+1)/2 - 2x/3", "[x+1|2] − [2x|3]"),
            ("3*4 = 2 x 6", "3×4 = 2 × 6"),
            ("12 / 4", "12 ÷ 4"),
            ("2x", "2x"),
        ] {
            assert_eq!(read(typed), expected);
        }
        for plain in ["km/h", "m/s", "1/2/2026", "twenty-one", "x-axis", "_", "5 + _", "^", "a/", "and/or"] {
            assert_eq!(read(plain), plain);
        }
    }
}
