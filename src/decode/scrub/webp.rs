//! WebP, as the chunks of RFC 9649.

use super::orientation_only;

const HEADER_LENGTH: usize = 12;
const FRAME_HEADER_LENGTH: usize = 16;
const HAS_EXIF: u8 = 0x08;
const HAS_XMP: u8 = 0x04;
const PIXELS: [&[u8; 4]; 3] = [b"VP8 ", b"VP8L", b"ALPH"];

pub fn scrubbed(bytes: &[u8]) -> Option<Vec<u8>> {
    let stated_length = u32::from_le_bytes(*bytes.get(4..)?.first_chunk()?) as usize;
    let mut chunks = chunks(bytes.get(HEADER_LENGTH..)?, stated_length);
    let kept = match chunks.next()? {
        (b"VP8X", header) => extended(header.first_chunk()?, chunks)?,
        (kind, body) if PIXELS.contains(&kind) => chunk(kind, body),
        _ => return None,
    };
    Some(chunk(b"RIFF", &[b"WEBP", &kept[..]].concat()))
}

fn extended<'a>(header: &[u8; 10], rest: impl Iterator<Item = (&'a [u8; 4], &'a [u8])>) -> Option<Vec<u8>> {
    let mut kept = Vec::new();
    let mut first_exif = None;
    for (kind, body) in rest {
        match kind {
            b"EXIF" => first_exif = first_exif.or(Some(body)),
            b"ANMF" => kept.extend(chunk(kind, &frame(body)?)),
            _ if matches!(kind, b"ICCP" | b"ANIM") || PIXELS.contains(&kind) => {
                kept.extend(chunk(kind, body))
            }
            _ => {}
        }
    }
    let mut header = *header;
    header[0] &= !(HAS_EXIF | HAS_XMP);
    if let Some(exif) = first_exif.and_then(orientation_only) {
        header[0] |= HAS_EXIF;
        kept.extend(chunk(b"EXIF", &exif));
    }
    Some([chunk(b"VP8X", &header), kept].concat())
}

/// A frame of an animation may hold chunks of any kind.
fn frame(body: &[u8]) -> Option<Vec<u8>> {
    let (header, rest) = body.split_at_checked(FRAME_HEADER_LENGTH)?;
    let mut kept = header.to_vec();
    for (kind, body) in chunks(rest, rest.len()).filter(|(kind, _)| PIXELS.contains(kind)) {
        kept.extend(chunk(kind, body));
    }
    Some(kept)
}

/// A chunk that is cut short may still decode, so it stays unless it claims more than `longest` bytes.
fn chunks(mut rest: &[u8], longest: usize) -> impl Iterator<Item = (&[u8; 4], &[u8])> {
    std::iter::from_fn(move || {
        let kind = rest.split_off(..4)?.first_chunk()?;
        let length = u32::from_le_bytes(*rest.split_off(..4)?.first_chunk()?) as usize;
        let body = rest.split_off(..if length <= longest { length.min(rest.len()) } else { length })?;
        // Some writers leave out the last chunk's padding.
        rest = rest.get(length % 2..).unwrap_or_default();
        Some((kind, body))
    })
}

pub fn chunk(kind: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let padding = &[0][..body.len() % 2];
    [kind, &(body.len() as u32).to_le_bytes(), body, padding].concat()
}
