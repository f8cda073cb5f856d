//! PNG, with the frames of an animated one.

use super::orientation_only;

const SIGNATURE_LENGTH: usize = 8;
const KEPT: [&[u8; 4]; 17] = [
    b"IHDR", b"PLTE", b"IDAT", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"sBIT", b"cICP", b"mDCV",
    b"cLLI", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];

pub fn scrubbed(bytes: &[u8]) -> Vec<u8> {
    let (signature, mut rest) = bytes.split_at(SIGNATURE_LENGTH);
    let mut clean = signature.to_vec();
    let mut has_exif = false;
    while let Some((kind, body, stated_checksum)) = take_chunk(&mut rest) {
        match kind {
            b"IEND" => break,
            // Its length may be what is damaged.
            _ if checksum(kind, body) != stated_checksum => {}
            // The decoder heeds the first.
            b"eXIf" if !has_exif => {
                has_exif = true;
                if let Some(exif) = orientation_only(body) {
                    clean.extend(chunk(kind, &exif));
                }
            }
            _ if KEPT.contains(&kind) => clean.extend(chunk(kind, body)),
            _ => {}
        }
    }
    clean.extend(chunk(b"IEND", &[]));
    clean
}

fn take_chunk<'a>(rest: &mut &'a [u8]) -> Option<(&'a [u8; 4], &'a [u8], &'a [u8])> {
    let length = u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?);
    let kind = rest.split_off(..4)?.first_chunk()?;
    let body = rest.split_off(..length as usize)?;
    Some((kind, body, rest.split_off(..4)?))
}

fn checksum(kind: &[u8; 4], body: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(kind);
    crc.update(body);
    crc.sum().to_be_bytes()
}

pub fn chunk(kind: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_be_bytes(), kind, body, &checksum(kind, body)].concat()
}
