//! Text files as people save them.

use std::{fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use oem_cp::code_table::DECODING_TABLE_CP_MAP;

use super::{messages::*, wording};

const WORDS_SHOWN: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Web(&'static encoding_rs::Encoding),
    /// A code page of Excel's "CSV (MS-DOS)", which the web never had.
    Dos(u16),
}

/// The text of a file that no setting speaks for.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    decode(bytes, None).map(|(text, _)| text)
}

/// The text without its byte-order mark and, if the file was not Unicode, what to tell the user.
pub fn decode(bytes: &[u8], stated: Option<Encoding>) -> Result<(String, Option<Error>)> {
    let is_utf_8 = str::from_utf8(bytes).is_ok();
    // One setting serves all of a deck's lists, and must not garble those that are Unicode.
    let is_unicode = is_utf_8 || encoding_rs::Encoding::for_bom(bytes).is_some();
    let is_needed =
        |stated: &Encoding| !is_unicode || matches!(stated, Encoding::Web(web) if !web.is_ascii_compatible());
    let (text, used, is_damaged) =
        match stated.filter(is_needed).unwrap_or_else(|| Encoding::Web(guess(bytes, is_utf_8))) {
            Encoding::Dos(page) => {
                (DECODING_TABLE_CP_MAP[&page].decode_string_lossy(bytes), Encoding::Dos(page), false)
            }
            Encoding::Web(encoding) => {
                let (text, used, is_damaged) = encoding.decode(bytes);
                (text.into_owned(), Encoding::Web(used), is_damaged)
            }
        };
    // DOS ended its files with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    if text.bytes().any(|byte| byte.is_ascii_control() && !matches!(byte, b'\t'..=b'\r')) {
        bail!("not-text", Key::Encoding.to("utf-16le"));
    }
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        let line = text[..at].matches('\n').count() + 1;
        bail!("damaged-character", line, encoding = used.to_string());
    }
    let remark = (!used.to_string().starts_with("utf")).then(|| {
        let words =
            text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_ascii());
        let shown =
            words.take(WORDS_SHOWN).map(|word| wording::quoted(&String::from_iter(word.chars().take(30))));
        error!("encoding-guessed", encoding = used.to_string(), words = Text::all(shown), Key::Encoding)
    });
    Ok((text.to_owned(), remark))
}

fn guess(bytes: &[u8], is_utf_8: bool) -> &'static encoding_rs::Encoding {
    if is_utf_8 {
        return encoding_rs::UTF_8;
    }
    // The detector is slow, and this much tells it all that it can learn.
    let start = &bytes[encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(100)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&start[..start.len().min(100_000)], start.len() <= 100_000);
    detector.guess(None, Utf8Detection::Deny)
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let page = label.trim().trim_start_matches(|c: char| c.is_alphabetic() || c == '-').parse().ok();
        let dos = page.filter(|page| DECODING_TABLE_CP_MAP.contains_key(page)).map(Self::Dos);
        let web = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::Web);
        web.or(dos).ok_or_else(|| error!("not-an-encoding", label))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Web(encoding) => f.write_str(&encoding.name().to_lowercase()),
            Self::Dos(page) => write!(f, "cp{page}"),
        }
    }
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
    fn a_guess_is_always_shown_and_can_be_overridden() {
        for (words, encoding) in [(WESTERN, encoding_rs::WINDOWS_1252), (JAPANESE, encoding_rs::SHIFT_JIS)] {
            for list in lists(words) {
                let bytes = encoding.encode(&list).0;
                let (guessed, remark) = decode(&bytes, None).unwrap();
                let first = guessed.chars().find(|c| !c.is_ascii()).unwrap();
                assert!(remark.unwrap().message().contains(first), "{list}");
                assert_eq!(decode(&bytes, Some(Encoding::Web(encoding))).unwrap().0, list);
            }
        }
        let dos = decode(b"L\x94we\nFu\xe1", "CP850".parse().ok()).unwrap();
        assert_eq!(dos.0, "Löwe\nFuß");
        assert!(dos.1.unwrap().message().ends_with("cp850, which gives \"Löwe\" and \"Fuß\""));
    }

    #[test]
    fn unicode_is_read_without_a_word_whatever_is_stated() {
        for list in lists(WESTERN).chain(lists(JAPANESE)) {
            let marked = format!("\u{feff}{list}");
            let little = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
            let big = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_be_bytes));
            for bytes in [list.as_bytes(), marked.as_bytes(), &little, &big] {
                for stated in [None, "latin1".parse().ok()] {
                    assert_eq!(decode(bytes, stated), Ok((list.clone(), None)));
                }
            }
            if str::from_utf8(&little[2..]).is_ok() {
                assert_eq!(decode(&little[2..], "utf-16le".parse().ok()), Ok((list, None)));
            }
        }
    }

    #[test]
    fn old_encodings_are_recognised() {
        for (text, encoding) in [
            ("кошка\nсобака\nяблоко\nмашина\n", encoding_rs::WINDOWS_1251),
            ("příroda\nčtvrtek\nstředa\nměsíc\nkuře\n", encoding_rs::WINDOWS_1250),
            ("yağmur\nkuş\nışık\nçilek\n", encoding_rs::WINDOWS_1254),
            ("café\nélève\nfenêtre\n", encoding_rs::WINDOWS_1252),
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
        let damaged = ["\u{feff}été\ncafé\n".as_bytes(), b"na\xefve\n"].concat();
        assert!(
            decode_text(&damaged)
                .unwrap_err()
                .message()
                .starts_with("line 3 has a character that is damaged")
        );
    }
}
