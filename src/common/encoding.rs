//! Text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::diag::{Result, bail, error};

/// The text of a file, without its byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // DOS ended its files with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let hint = "save it as UTF-8 text (in Excel: CSV UTF-8)";
    if text.chars().any(|c| c.is_ascii_control() && !matches!(c, '\t'..='\r')) {
        bail!("this is not a text file"; hint);
    }
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        Some(at) => {
            let line = text[..at].matches('\n').count() + 1;
            Err(error!("line {line} has a damaged character"; "type it again, and {hint}"))
        }
        None => Ok(text.to_owned()),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if bytes.contains(&0) {
        return utf_16_order(bytes).unwrap_or(UTF_8);
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let japanese = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes);
    let (western, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    let western: Vec<char> = western.chars().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let detected = detector.guess(None, Utf8Detection::Deny);

    // Statistics need more text than a short list has, so the likely encodings are tried by their spelling.
    if japanese.is_some_and(|text| reads_as_japanese(&text)) {
        SHIFT_JIS
    } else if is_mostly_utf_8(bytes) {
        UTF_8
    } else if reads_as_mac_roman(&western, bytes) {
        MACINTOSH
    } else if reads_as_western(&western) && (!detected.is_single_byte() || !has_many_accents(bytes)) {
        WINDOWS_1252
    } else {
        detected
    }
}

/// Line ends, separators and Latin letters have their zero in the high byte. A stray zero does not
/// make other text UTF-16: most line feeds, or most of the characters, must bear it out.
fn utf_16_order(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes.as_chunks::<2>().0;
    let line_feeds = bytes.iter().filter(|&&byte| byte == b'\n').count();
    let evidence = |high: usize| {
        let narrow = || units.iter().filter(move |unit| unit[high] == 0);
        let line_ends = narrow().filter(|unit| unit[1 - high] == b'\n').count();
        let narrow = narrow().count();
        (2 * line_ends > line_feeds || 2 * narrow > units.len()).then_some((line_ends, narrow))
    };
    let (little, big) = (evidence(1), evidence(0));
    little.or(big).map(|_| if little >= big { UTF_16LE } else { UTF_16BE })
}

/// An accent or a curly quote and the letter after it also make a kanji, but one stuck to a Latin word
/// or outside the everyday set.
fn reads_as_japanese(text: &str) -> bool {
    let letters: Vec<char> = text.chars().collect();
    let is_latin =
        |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(char::is_ascii_alphabetic);
    let vote = |(at, letter): (usize, &char)| match letter {
        '\0'..='\x7f' => 0,
        '\u{3041}'..='\u{30ff}' => 2,
        _ if is_latin(at.checked_sub(1)) || is_latin(Some(at + 1)) => -1,
        _ => match *SHIFT_JIS.encode(letter.encode_utf8(&mut [0; 4])).0 {
            [0x81..=0x98, _] => 1,
            _ => -1,
        },
    };
    letters.iter().enumerate().map(vote).sum::<i64>() > 0
}

/// Such a file is damaged, and to read it as anything else would garble every accent.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let lead = |chunk: std::str::Utf8Chunk| {
        chunk.valid().chars().filter(|c| !c.is_ascii()).count() as i64
            - i64::from(!chunk.invalid().is_empty())
    };
    bytes.utf8_chunks().map(lead).sum::<i64>() > 0
}

/// Excel on a Mac has its small accented letters where Windows has capitals and signs.
fn reads_as_mac_roman(western: &[char], bytes: &[u8]) -> bool {
    let is_out_of_place =
        |pair: &[char]| pair[0].is_ascii_lowercase() && "ŽŠŸˆ‡‰ƒ\u{8d}\u{8f}\u{90}\u{9d}".contains(pair[1]);
    western.windows(2).any(is_out_of_place)
        && bytes.iter().all(|&byte| byte < 0xe0)
        && reads_in_latin(western)
}

/// Other scripts come out as runs of accented letters.
fn reads_in_latin(western: &[char]) -> bool {
    let in_runs: usize = western.split(char::is_ascii).map(<[char]>::len).filter(|&run| run > 2).sum();
    2 * in_runs <= western.iter().filter(|c| !c.is_ascii()).count()
}

/// Other Latin alphabets come out with signs inside their words.
fn reads_as_western(western: &[char]) -> bool {
    let is_odd = |pair: &[char]| pair[1].is_alphabetic() && "³¹¾¥¯\u{8d}\u{8f}\u{90}\u{9d}".contains(pair[0]);
    reads_in_latin(western) && !western.windows(2).any(is_odd)
}

fn has_many_accents(bytes: &[u8]) -> bool {
    bytes.iter().filter(|byte| !byte.is_ascii()).count() >= 20
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::IndexedRandom};

    use super::*;
    use crate::common::seed;

    const WESTERN: &str = "café élève été él où à Ä Öl Größe Übung niño ¿qué? año crème don’t l’eau I’m “hi” œuf \
                           €5 £3 naïve São maçã så øl 3×4 8÷2 ½ – père île éa èe";
    const JAPANESE: &str = "猫 犬 山 一 上 東京 りんご バナナ ファイル名 名前 Tシャツ 自転車 ソ 表 ねこ";

    fn lists(words: &'static str) -> impl Iterator<Item = String> {
        let words: Vec<&str> = words.split(' ').collect();
        (0..400).map(move |case| {
            let mut rng = seed::stream(3, "lists", case);
            let length = rng.random_range(1..5);
            words.sample(&mut rng, length).map(|word| format!("{word}\r\n")).collect()
        })
    }

    #[test]
    fn short_lists_are_read_in_their_own_encoding() {
        for (words, encoding) in [(WESTERN, WINDOWS_1252), (JAPANESE, SHIFT_JIS)] {
            for list in lists(words) {
                assert_eq!(decode_text(&encoding.encode(&list).0).as_ref(), Ok(&list));
            }
        }
    }

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        for list in lists(WESTERN).chain(lists(JAPANESE)) {
            for text in [list.clone(), format!("\u{feff}{list}")] {
                let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(decode_text(bytes).as_ref(), Ok(&list));
                }
            }
        }
    }

    #[test]
    fn other_old_encodings_are_recognised() {
        for (text, encoding) in [
            ("кошка\nсобака\nяблоко\nмашина\n", encoding_rs::WINDOWS_1251),
            ("żółw\njabłko\nksiążka\nsłońce\n", encoding_rs::WINDOWS_1250),
            ("café\nélève\nTür\n", MACINTOSH),
        ] {
            assert_eq!(decode_text(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn binary_and_damaged_files_are_refused() {
        for case in 0..50 {
            let mut rng = seed::stream(3, "binary", case);
            let noise: Vec<u8> = (0..2000).map(|_| rng.random()).collect();
            assert!(decode_text(&noise).is_err(), "case {case}");
        }
        assert!(decode_text(&[0; 64]).is_err());
        assert!(decode_text(b"cat\ndog\0\nfish\nbird\n\n").is_err());
        let damaged = ["été\ncafé\n".as_bytes(), b"na\xefve\n"].concat();
        assert_eq!(decode_text(&damaged).unwrap_err().message(), "line 3 has a damaged character");
    }
}
