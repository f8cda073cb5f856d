//! GIF, with all of its frames.

const EXTENSION: u8 = 0x21;
const IMAGE: u8 = 0x2c;
const TRAILER: u8 = 0x3b;
/// How the blocks that stay begin: a frame, its transparency and delay, the number of loops, and the profile.
const KEPT: [&[u8]; 4] = [&[IMAGE], b"\x21\xf9\x04", b"\x21\xff\x0bNETSCAPE2.0", b"\x21\xff\x0bICCRGBG1012"];

pub fn scrubbed(bytes: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = bytes.split_at_checked(13 + palette_length(*bytes.get(10)?))?;
    let mut clean = header.to_vec();
    while let Some(block) = take_block(&mut rest) {
        if KEPT.iter().any(|start| block.starts_with(start)) {
            clean.extend(block);
        }
    }
    if rest.starts_with(&[IMAGE]) {
        // A frame that lacks only its last bytes still decodes.
        clean.extend(rest);
    } else {
        clean.push(TRAILER);
    }
    Some(clean)
}

fn take_block<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let mut length = match *rest.first()? {
        EXTENSION => 2,
        // The descriptor, the palette and the size of the first code.
        IMAGE => 10 + palette_length(*rest.get(9)?) + 1,
        _ => return None,
    };
    while let piece @ 1.. = *rest.get(length)? {
        length += 1 + usize::from(piece);
    }
    rest.split_off(..=length)
}

fn palette_length(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 3 * (2 << (flags & 7)) }
}
