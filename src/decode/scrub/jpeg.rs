//! JPEG, as the segments of ITU-T T.81, annex B.

use std::collections::BTreeMap;

use super::{EXIF_LABEL, orientation_only};

pub const START: [u8; 2] = [0xff, START_OF_IMAGE];
const BASELINE: u8 = 0xc0;
const PROGRESSIVE: u8 = 0xc2;
const START_OF_IMAGE: u8 = 0xd8;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const APP_0: u8 = 0xe0;
const APP_1: u8 = 0xe1;
const APP_2: u8 = 0xe2;
const APP_14: u8 = 0xee;

pub fn scrubbed(bytes: &[u8]) -> Vec<u8> {
    let mut clean = START.to_vec();
    let pictured = &bytes[..start_of_samsung_trailer(bytes).unwrap_or(bytes.len())];
    let mut rest = pictured.strip_prefix(&START).unwrap_or_default();
    let mut exif = None;
    let mut has_scan = false;
    let mut has_end = false;
    let mut coverage = Coverage::default();
    // Cameras leave stray bytes between segments, which decoders pass over.
    while let [_, marker, after @ ..] = &rest[next_marker(rest)..] {
        rest = after;
        match *marker {
            END_OF_IMAGE => {
                has_end = true;
                break;
            }
            // A picture that lacks its end has run into whatever follows it.
            START_OF_IMAGE | ..0xc0 if has_scan => break,
            START_OF_IMAGE => continue,
            _ => {}
        }
        let Some(body) = take_body(&mut rest) else { break };
        coverage.note(*marker, body);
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
    // Whether the last scan has all of its rows is for the decoder to find.
    if has_end || coverage.is_whole() {
        clean.extend([0xff, END_OF_IMAGE]);
    }
    if let Some(exif) = exif {
        // JFIF must come first.
        let place = if clean.get(6..11) == Some(b"JFIF\0") && clean[3] == APP_0 { 20 } else { START.len() };
        clean.splice(place..place, segment(APP_1, &exif));
    }
    clean
}

/// What the scans so far have given of a picture. With an end marker, one that lacks some would pass for whole.
#[derive(Default)]
struct Coverage {
    is_progressive: bool,
    /// For each component's id, a bit for each of the 64 coefficients that is yet to come in full.
    lacking: BTreeMap<u8, u64>,
}

impl Coverage {
    fn note(&mut self, marker: u8, body: &[u8]) {
        match (marker, body) {
            (BASELINE..=PROGRESSIVE, [_, _, _, _, _, _, components @ ..]) => {
                self.is_progressive = marker == PROGRESSIVE;
                self.lacking = components.iter().step_by(3).map(|&id| (id, u64::MAX)).collect();
            }
            (START_OF_SCAN, [_, components @ .., first, last, bits]) => {
                let given = match (self.is_progressive, bits & 0xf) {
                    (false, _) => u64::MAX,
                    (true, 0) => (*first..=*last.min(&63)).map(|coefficient| 1 << coefficient).sum(),
                    // Their lowest bits come in a later scan.
                    (true, _) => 0,
                };
                for id in components.iter().step_by(2) {
                    self.lacking.entry(*id).and_modify(|lacking| *lacking &= !given);
                }
            }
            _ => {}
        }
    }

    fn is_whole(&self) -> bool {
        !self.lacking.is_empty() && self.lacking.values().all(|&lacking| lacking == 0)
    }
}

/// Samsung puts the time and more after the picture, with no marker between them in a panorama. The file ends
/// in a directory, which says how far before it each block starts, and then the directory's length.
fn start_of_samsung_trailer(bytes: &[u8]) -> Option<usize> {
    let (before, length) = bytes.strip_suffix(b"SEFT")?.split_last_chunk()?;
    let directory = before.len().checked_sub(u32::from_le_bytes(*length) as usize)?;
    let entries = before[directory..].strip_prefix(b"SEFH")?.get(8..)?.as_chunks::<12>().0;
    let distances = entries.iter().map(|entry| u32::from_le_bytes(entry.as_chunks().0[1]) as usize);
    directory.checked_sub(distances.max().unwrap_or(0))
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
