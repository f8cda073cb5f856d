//! JPEG, as the segments of ITU-T T.81, annex B.

use super::{EXIF_LABEL, orientation_only};

pub const START: [u8; 2] = [0xff, START_OF_IMAGE];
const START_OF_IMAGE: u8 = 0xd8;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const APP_0: u8 = 0xe0;
const APP_1: u8 = 0xe1;
const APP_2: u8 = 0xe2;
const APP_14: u8 = 0xee;

pub fn scrubbed(bytes: &[u8]) -> Vec<u8> {
    let mut clean = START.to_vec();
    let mut rest = bytes.strip_prefix(&START).unwrap_or_default();
    let mut exif = None;
    let mut has_scan = false;
    // Cameras leave stray bytes between segments, which decoders pass over.
    while let [_, marker, after @ ..] = &rest[next_marker(rest)..] {
        rest = after;
        match *marker {
            END_OF_IMAGE => {
                clean.extend([0xff, END_OF_IMAGE]);
                break;
            }
            // A picture that lacks its end has run into whatever follows it.
            START_OF_IMAGE | ..0xc0 if has_scan => break,
            START_OF_IMAGE => continue,
            _ => {}
        }
        let Some(body) = take_body(&mut rest) else { break };
        match *marker {
            // Frame headers, tables and scan headers.
            0xc0..=0xcf | START_OF_SCAN..APP_0 => clean.extend(segment(*marker, body)),
            // The two zeros are the size of the thumbnail.
            APP_0 if body.starts_with(b"JFIF\0") && body.len() >= 14 => {
                clean.extend(segment(APP_0, &[&body[..12], &[0, 0]].concat()));
            }
            // A frame of a film says by this that it uses the standard Huffman tables.
            APP_0 if body.starts_with(b"AVI1\0") => clean.extend(segment(APP_0, b"AVI1\0")),
            // The decoder heeds the last.
            APP_1 if body.starts_with(EXIF_LABEL) && body != EXIF_LABEL => exif = orientation_only(body),
            APP_2 if body.starts_with(b"ICC_PROFILE\0") => clean.extend(segment(APP_2, body)),
            APP_14 if body.starts_with(b"Adobe") => {
                clean.extend(segment(APP_14, &body[..body.len().min(12)]))
            }
            _ => {}
        }
        if *marker == START_OF_SCAN {
            let (coded, after) = rest.split_at(next_marker(rest));
            if let Some(film) = start_of_film(coded) {
                clean.extend(&coded[..film]);
                break;
            }
            clean.extend(coded);
            rest = after;
            has_scan = true;
        }
    }
    if let Some(exif) = exif {
        // JFIF must come first.
        let place = if clean.get(6..11) == Some(b"JFIF\0") && clean[3] == APP_0 { 20 } else { START.len() };
        clean.splice(place..place, segment(APP_1, &exif));
    }
    clean
}

/// Its place, or else the end. Stuffed zeros, restarts and fill belong to a scan's data.
fn next_marker(bytes: &[u8]) -> usize {
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
    bytes.windows(2).position(is_marker).unwrap_or(bytes.len())
}

/// In a motion photo whose picture was cut short, no marker comes between the scan and the film.
fn start_of_film(coded: &[u8]) -> Option<usize> {
    coded.windows(8).position(|header| matches!(header, [0, 0, 0, _, b'f', b't', b'y', b'p']))
}

fn take_body<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u16::from_be_bytes(*rest.first_chunk()?);
    rest.split_off(..usize::from(length))?.get(2..)
}

fn segment(marker: u8, body: &[u8]) -> Vec<u8> {
    [&[0xff, marker], &(body.len() as u16 + 2).to_be_bytes(), body].concat()
}
