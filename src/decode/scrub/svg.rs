//! SVG, which loses its `<metadata>` elements and that of the pictures inside it, and is otherwise untouched.

use std::io::Read;

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use flate2::{
    Compression,
    read::{GzDecoder, GzEncoder},
};
use quick_xml::events::{BytesStart, Event};

use crate::decode::format::{Format, GZIP};

/// Twice what the parser accepts.
const MOST_UNPACKED: usize = 60_000_000;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
/// What can follow a data address in an attribute, a style sheet or a comment.
const ADDRESS_ENDS: [&str; 10] = ["\"", "'", ")", "<", ">", "&quot;", "&apos;", "-->", "]]>", "?>"];

pub fn scrubbed(bytes: &[u8]) -> Option<Vec<u8>> {
    if !bytes.starts_with(&GZIP) {
        return in_its_encoding(bytes);
    }
    let mut unpacked = Vec::new();
    // A damaged stream gives what came before the damage.
    let _ = GzDecoder::new(bytes).take(MOST_UNPACKED as u64).read_to_end(&mut unpacked);
    if unpacked.len() == MOST_UNPACKED {
        return None;
    }
    // The new header has no name and no time.
    let mut packed = Vec::new();
    GzEncoder::new(&in_its_encoding(&unpacked)?[..], Compression::default()).read_to_end(&mut packed).ok()?;
    Some(packed)
}

fn in_its_encoding(bytes: &[u8]) -> Option<Vec<u8>> {
    let in_utf_16 = |read: fn([u8; 2]) -> u16, write: fn(u16) -> [u8; 2]| {
        let units = Vec::from_iter(bytes[2..].as_chunks().0.iter().copied().map(read));
        let text = cleaned(&String::from_utf16_lossy(&units))?;
        Some([0xfeff].into_iter().chain(text.encode_utf16()).flat_map(write).collect())
    };
    match bytes {
        [0xff, 0xfe, ..] => in_utf_16(u16::from_le_bytes, u16::to_le_bytes),
        [0xfe, 0xff, ..] => in_utf_16(u16::from_be_bytes, u16::to_be_bytes),
        // Markup is ASCII in all the others, and a character for each byte leaves the rest as it is.
        _ => {
            let text = String::from_iter(bytes.iter().copied().map(char::from));
            Some(cleaned(&text)?.chars().map(|character| character as u8).collect())
        }
    }
}

fn cleaned(text: &str) -> Option<String> {
    // Zeros mean binary data, or an encoding in which nothing would be found.
    (!text.contains('\0')).then(|| with_clean_pictures(&without_metadata(text)))
}

/// As far as the markup can be followed.
fn without_metadata(text: &str) -> String {
    // The reader leaves a second byte-order mark out of its positions.
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    let mut clean = String::new();
    let mut start = 0;
    let is_metadata = |tag: &BytesStart| tag.local_name().as_ref() == "metadata";
    loop {
        let is_kept = match reader.read_event() {
            Ok(Event::Eof) | Err(_) => return clean,
            Ok(Event::Start(tag)) if is_metadata(&tag) => {
                if reader.read_to_end(tag.name()).is_err() {
                    return clean;
                }
                false
            }
            Ok(Event::Empty(tag)) => !is_metadata(&tag),
            Ok(_) => true,
        };
        let end = reader.buffer_position() as usize;
        if is_kept {
            clean.push_str(text.get(start..end).unwrap_or_default());
        }
        start = end;
    }
}

fn with_clean_pictures(text: &str) -> String {
    const MARK: &str = "base64,";
    let lowered = text.to_ascii_lowercase();
    let mut clean = String::new();
    let mut done = 0;
    while let Some(found) = lowered[done..].find(MARK) {
        let start = done + found + MARK.len();
        let media_type = lowered[done..start].rsplit_once("data:").map_or("", |(_, after)| after);
        let is_end =
            |&at: &usize| ADDRESS_ENDS.iter().any(|end| text.as_bytes()[at..].starts_with(end.as_bytes()));
        let end = (start..text.len()).find(is_end).unwrap_or(text.len());
        clean.push_str(&text[done..start]);
        clean.push_str(replacement(media_type, &text[start..end]).as_deref().unwrap_or(&text[start..end]));
        done = end;
    }
    clean + &text[done..]
}

/// None for a picture that is clean already, and for what is no picture, such as a font.
fn replacement(media_type: &str, written: &str) -> Option<String> {
    let file = decoded(written);
    if !media_type.starts_with("image/") && Format::of(&file).is_none() {
        return None;
    }
    // Packed, SVGs could hold one another without end. The parser refuses them too.
    let clean = if file.starts_with(&GZIP) { Vec::new() } else { super::scrubbed(&file) };
    (clean != file).then(|| BASE64.encode(clean))
}

/// Base64 that may be wrapped, cut short, or escaped as in XML or in an address.
fn decoded(written: &str) -> Vec<u8> {
    let unescaped = html_escape::decode_html_entities(written);
    let mut parts = unescaped.split('%');
    let mut digits = Vec::from(parts.next().unwrap_or_default());
    for (code, rest) in parts.filter_map(|part| part.split_at_checked(2)) {
        digits.extend(u8::from_str_radix(code, 16));
        digits.extend(rest.bytes());
    }
    digits.retain(|digit| digit.is_ascii_alphanumeric() || b"+/".contains(digit));
    // One digit alone is less than a byte.
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    BASE64.decode(digits).unwrap_or_default()
}
