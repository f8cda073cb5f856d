//! Readings, which are typed in brackets after their word and set small above it.

use kurbo::Affine;

use super::{
    fonts::{Fonts, Shaped, Typeface},
    han::{is_han, is_kana, spells_chinese},
};
use crate::Result;

const BRACKETS: [(char, char); 6] =
    [('[', ']'), ('(', ')'), ('（', '）'), ('［', '］'), ('《', '》'), ('【', '】')];
// Lengths are in ems.
const READING_SIZE: f64 = 0.48;
const READING_BASELINE: f64 = -1.02;

#[derive(Debug, PartialEq)]
struct Piece<'a> {
    word: &'a str,
    /// It may be empty.
    reading: &'a str,
}

/// "犬 (dog)" has a remark, and "駅[eki]" a reading.
fn is_reading(text: &str, bracket: char, is_spaced: bool) -> bool {
    let is_spelt = |letter: char| letter.is_alphanumeric() && !is_han(letter) || " ・'ˉˊˇˋ˙".contains(letter);
    let is_phonetic =
        |letter: char| is_kana(letter) || spells_chinese(letter) || "āēīōūáíóúàìòù".contains(letter);
    // "夏 (été)" is French.
    let is_phonetic = |letter: char| is_phonetic(letter) || !is_spaced && "éè".contains(letter);
    text.chars().all(is_spelt)
        && text.contains(|letter: char| is_phonetic(letter) || bracket == '[' && letter.is_alphabetic())
}

/// What comes before the word that has this reading, that word, and an ending in kana that the reading only repeats.
fn with_reading<'a>(before: &'a str, reading: &'a str) -> Option<[Piece<'a>; 3]> {
    let before = before.trim_end_matches(' ');
    let stem = before.trim_end_matches(is_kana);
    let ending = &before[stem.len()..];
    let mut reading =
        reading.strip_suffix(ending).filter(|rest| !rest.is_empty() && stem.ends_with(is_han))?;
    let mut first = stem.trim_end_matches(is_han);
    let earlier = first.trim_end_matches(is_kana);
    let kana = &first[earlier.len()..];
    // The readings of お茶(おちゃ) and 食べ物(たべもの) have the earlier kana too.
    match reading.split_once(kana).filter(|(_, rest)| !kana.is_empty() && !rest.is_empty()) {
        Some(("", rest)) if !earlier.ends_with(is_han) => reading = rest,
        Some((start, _)) if !start.is_empty() => first = earlier.trim_end_matches(is_han),
        _ => {}
    }
    let word = &stem[first.len()..];
    // Anki starts such a word with a space, which is not printed.
    let first =
        first.strip_suffix(' ').filter(|rest| !rest.ends_with(|c: char| c.is_ascii())).unwrap_or(first);
    Some([(first, ""), (word, reading), (ending, "")].map(|(word, reading)| Piece { word, reading }))
}

fn pieces(line: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for (at, letter) in line.char_indices() {
        let Some(&(open, close)) = BRACKETS.iter().find(|(open, _)| *open == letter && at >= done) else {
            continue;
        };
        let Some((reading, rest)) = line[at + open.len_utf8()..].split_once(close) else { continue };
        if let Some(word) = with_reading(&line[done..at], reading)
            .filter(|_| is_reading(reading, open, line[..at].ends_with(' ')))
        {
            pieces.extend(word);
            done = line.len() - rest.len();
        }
    }
    pieces.push(Piece { word: &line[done..], reading: "" });
    pieces.retain(|piece| !piece.word.is_empty());
    pieces
}

pub fn has_reading(text: &str) -> bool {
    text.contains(is_han) && pieces(text).iter().any(|piece| !piece.reading.is_empty())
}

/// A line that would be over `widest` is broken before a word that has a reading.
pub fn shape(text: &str, widest: f64, typeface: Typeface, fonts: &Fonts) -> Result<Vec<Shaped>> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = Shaped::default();
        for Piece { word, reading } in pieces(paragraph) {
            let word = fonts.shape(word, typeface)?;
            let above = fonts.shape(reading, typeface)?;
            let width = word.width.max(READING_SIZE * above.width);
            if !reading.is_empty() && line.width > 0.0 && line.width + width > widest {
                lines.push(std::mem::take(&mut line));
            }
            let middle = line.width + width / 2.0;
            let raised = Affine::translate((middle - READING_SIZE * above.width / 2.0, READING_BASELINE));
            line.add(above, raised * Affine::scale(READING_SIZE));
            let left = middle - word.width / 2.0;
            line.add(word, Affine::translate((left, 0.0)));
            line.width += width;
        }
        lines.push(line);
    }
    Ok(lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_goes_above_the_kanji_that_it_is_of() {
        let read = |text| {
            String::from_iter(pieces(text).iter().map(|Piece { word, reading }| match *reading {
                "" => word.to_string(),
                _ => format!("<{word}:{reading}>"),
            }))
        };
        for (typed, expected) in [
            ("電車[でんしゃ]", "<電車:でんしゃ>"),
            ("食[た]べ 物[もの]", "<食:た>べ<物:もの>"),
            ("食べる（たべる）", "<食:た>べる"),
            ("食べ物 (たべもの)", "<食べ物:たべもの>"),
            ("お茶(おちゃ)", "お<茶:ちゃ>"),
            ("お茶[ちゃ]", "お<茶:ちゃ>"),
            ("山に登[のぼ]る", "山に<登:のぼ>る"),
            ("私の本《ほん》", "私の<本:ほん>"),
            ("你好(nǐ hǎo)", "<你好:nǐ hǎo>"),
            ("人(rén)", "<人:rén>"),
            ("駅[eki]", "<駅:eki>"),
        ] {
            assert_eq!(read(typed), expected);
        }
        for plain in [
            "犬 (dog)",
            "夏 (été)",
            "犬(動物)",
            "いぬ(いぬ)",
            "dog (いぬ)",
            "静か(な)",
            "山[",
            "山[]",
            "山[1]",
        ] {
            assert_eq!(read(plain), plain);
        }
    }
}
