//! TIFF, and so DNG, written afresh from the first directory.

use std::collections::{BTreeMap, BTreeSet};

use super::{MOST_GROWTH, jpeg};

#[rustfmt::skip]
const KEPT: [u16; 33] = [
    // Size, samples and orientation.
    256, 257, 258, 274, 277, 282, 283, 284, 296, 338, 339, 340, 341,
    // Coding, and the size of strips and tiles.
    COMPRESSION, 266, 278, 292, 293, 317, 322, 323, JPEG_TABLES,
    // Colour, with the palette and the profile.
    262, 301, 318, 319, 320, 332, 529, 530, 531, 532, 34675,
];
const COMPRESSION: u16 = 259;
const JPEG_TABLES: u16 = 347;
/// Old style, new style and that of DNG.
const JPEG_COMPRESSIONS: [usize; 3] = [6, 7, 34892];
/// The tags of the offsets and of the lengths, for strips and for tiles.
const PIECES: [(u16, u16); 2] = [(273, 279), (324, 325)];
/// Those of further pictures, of Exif and of GPS.
const DIRECTORIES: [u16; 3] = [330, 34665, 34853];
const LONG: usize = 4;
const HEADER_LENGTH: usize = 8;
const ENTRY_LENGTH: usize = 12;

#[derive(Clone, Copy)]
struct ByteOrder {
    is_little: bool,
}

#[derive(Clone, Copy)]
struct Field<'a> {
    kind: usize,
    values: &'a [u8],
}

struct Directory<'a> {
    order: ByteOrder,
    fields: BTreeMap<u16, Field<'a>>,
    /// Where something other than pixels begins. Writers overstate the length of a strip, which ends here.
    fences: BTreeSet<usize>,
}

pub fn scrubbed(bytes: &[u8]) -> Option<Vec<u8>> {
    let directory = Directory::first(bytes)?;
    let order = directory.order;
    let is_jpeg = directory.numbers(COMPRESSION).iter().any(|kind| JPEG_COMPRESSIONS.contains(kind));
    // A JPEG inside may have Exif data of its own.
    let cleaned = |piece: &[u8], is_jpeg: bool| {
        if is_jpeg && piece.starts_with(&jpeg::START) { jpeg::scrubbed(piece) } else { piece.to_vec() }
    };
    let mut kept = BTreeMap::new();
    for (&tag, field) in directory.fields.iter().filter(|(tag, _)| KEPT.contains(tag)) {
        kept.insert(
            tag,
            (field.kind, cleaned(field.values, tag == JPEG_TABLES && width(field.kind) == Some(1))),
        );
    }

    let (offsets_tag, lengths_tag) =
        PIECES.into_iter().find(|(tag, _)| directory.fields.contains_key(tag))?;
    let mut allowance = bytes.len().saturating_mul(MOST_GROWTH);
    let mut pieces = Vec::new();
    for (start, length) in directory.numbers(offsets_tag).into_iter().zip(directory.numbers(lengths_tag)) {
        let fence = directory.fences.range(start..).next().map_or(bytes.len(), |&at| at.min(bytes.len()));
        let piece = bytes.get(start..start.saturating_add(length).min(fence)).unwrap_or_default();
        allowance = allowance.checked_sub(piece.len())?;
        pieces.push(cleaned(piece, is_jpeg));
    }
    let lengths = Vec::from_iter(pieces.iter().flat_map(|piece| order.bytes(piece.len(), 4)));
    kept.insert(lengths_tag, (LONG, lengths.clone()));

    // The pixels come last, so that a picture that was cut short still is. Lengths stand in for the offsets
    // until it is known where that is.
    kept.insert(offsets_tag, (LONG, lengths));
    let mut offset = written(order, &kept)?.len();
    let mut offsets = Vec::new();
    for piece in &pieces {
        offsets.extend(order.bytes(offset, 4));
        offset += piece.len();
    }
    kept.insert(offsets_tag, (LONG, offsets));
    Some([written(order, &kept)?, pieces.concat()].concat())
}

/// The header, one directory of fields with their kinds, and the values that are too long for it.
fn written(order: ByteOrder, fields: &BTreeMap<u16, (usize, Vec<u8>)>) -> Option<Vec<u8>> {
    let mut file = if order.is_little { b"II*\0" } else { b"MM\0*" }.to_vec();
    file.extend(order.bytes(HEADER_LENGTH, 4));
    file.extend(order.bytes(fields.len(), 2));
    let directory_end = file.len() + ENTRY_LENGTH * fields.len() + 4;
    let mut long_values = Vec::new();
    for (&tag, (kind, values)) in fields {
        file.extend(order.bytes(tag.into(), 2));
        file.extend(order.bytes(*kind, 2));
        file.extend(order.bytes(values.len() / width(*kind)?, 4));
        if values.len() <= 4 {
            file.extend(values.iter().chain(&[0; 4]).take(4));
        } else {
            file.extend(order.bytes(directory_end + long_values.len(), 4));
            long_values.extend(values);
            long_values.resize(long_values.len().next_multiple_of(2), 0);
        }
    }
    file.resize(directory_end, 0);
    Some([file, long_values].concat())
}

/// Of one value of a kind, in bytes.
fn width(kind: usize) -> Option<usize> {
    match kind {
        1 | 2 | 6 | 7 => Some(1),
        3 | 8 => Some(2),
        4 | 9 | 11 | 13 => Some(4),
        5 | 10 | 12 => Some(8),
        _ => None,
    }
}

impl<'a> Directory<'a> {
    fn first(bytes: &'a [u8]) -> Option<Self> {
        let order = ByteOrder { is_little: bytes.starts_with(b"II") };
        let start = order.number(bytes.get(4..HEADER_LENGTH)?);
        let (count, entries) = bytes.get(start..)?.split_at_checked(2)?;
        let mut directory = Self { order, fields: BTreeMap::new(), fences: BTreeSet::from([start]) };
        for entry in entries.as_chunks::<ENTRY_LENGTH>().0.iter().take(order.number(count)) {
            let kind = order.number(&entry[2..4]);
            let Some(width) = width(kind) else { continue };
            let length = width.saturating_mul(order.number(&entry[4..8]));
            let mut place = &entry[8..];
            if length > place.len() {
                let offset = order.number(place);
                directory.fences.insert(offset);
                place = bytes.get(offset..).unwrap_or_default();
            }
            if let Some(values) = place.get(..length) {
                directory.fields.insert(order.number(&entry[..2]) as u16, Field { kind, values });
            }
        }
        for tag in DIRECTORIES {
            directory.fences.extend(directory.numbers(tag));
        }
        Some(directory)
    }

    fn numbers(&self, tag: u16) -> Vec<usize> {
        let Some(field) = self.fields.get(&tag) else { return Vec::new() };
        let Some(width @ ..=4) = width(field.kind) else { return Vec::new() };
        field.values.chunks(width).map(|value| self.order.number(value)).collect()
    }
}

impl ByteOrder {
    fn number(self, bytes: &[u8]) -> usize {
        let append = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        if self.is_little { bytes.iter().rfold(0, append) } else { bytes.iter().fold(0, append) }
    }

    fn bytes(self, number: usize, width: usize) -> Vec<u8> {
        let mut bytes = number.to_le_bytes()[..width].to_vec();
        if !self.is_little {
            bytes.reverse();
        }
        bytes
    }
}
