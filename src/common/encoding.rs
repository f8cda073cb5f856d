//! Text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::diag::{Error, Result};

/// The text of a file, without its byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // DOS ended its files with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let hint = "save it as UTF-8 text (in Excel: CSV UTF-8)";
    if text.chars().any(|c| c.is_ascii_control() && !matches!(c, '\t'..='\r')) {
        return Err(Error::new("this is not a text file").with_hint(hint));
    }
    match text.find(char::REPLACEMENT_CHARACTER) {
        Some(at) => {
            let line = text[..at].matches('\n').count() + 1;
            Err(Error::new(format!("line {line} has a damaged character"))
                .with_hint(format!("type it again, and {hint}")))
        }
        None => Ok(text.to_owned()),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if bytes.contains(&0) {
        return utf_16_order(bytes);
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

/// Line ends, separators and Latin letters have their zero in the high byte.
fn utf_16_order(bytes: &[u8]) -> &'static Encoding {
    let weight = |low: u8, high: u8| match (low, high) {
        (b'\n' | b'\r', 0) => 100,
        (1.., 0) => 1,
        _ => 0,
    };
    let lead: i64 = bytes.as_chunks().0.iter().map(|&[a, b]| weight(a, b) - weight(b, a)).sum();
    if lead >= 0 { UTF_16LE } else { UTF_16BE }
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
