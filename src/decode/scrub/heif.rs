//! HEIC and AVIF, written afresh from the main picture's items (ISO/IEC 23008-12).
//!
//! Blanking the rest in place would leave Exif items that hold no Exif, which other readers complain of.

use std::{borrow::Cow, collections::BTreeMap};

use heic_rs::{
    boxes::BoxIter,
    meta::{self, Meta, iinf::ItemInfo, iref::RefKind},
    props::simple::{AuxKind, parse_auxc},
};

use super::MOST_GROWTH;

/// Each with the brand of its still picture.
const BRANDS: [(&[u8; 4], &[u8; 4]); 8] = [
    (b"avif", b"avif"),
    (b"avis", b"avif"),
    (b"heic", b"heic"),
    (b"heix", b"heix"),
    (b"heim", b"heim"),
    (b"heis", b"heis"),
    (b"hevc", b"heic"),
    (b"mif1", b"mif1"),
];
const PICTURES: [&[u8; 4]; 6] = [b"hvc1", b"hev1", b"av01", b"grid", b"iden", b"iovl"];
const PROPERTIES: [&[u8; 4]; 15] = [
    b"hvcC", b"av1C", b"a1op", b"a1lx", b"lsel", b"ispe", b"pixi", b"pasp", b"colr", b"clli", b"mdcv",
    b"auxC", b"irot", b"imir", b"clap",
];
/// The library finds an item by searching all of them. A picture of 200 megapixels has under 1000 tiles.
const MOST_ITEMS: usize = 8192;
const PLAIN_VERSION: [u8; 4] = [0; 4];

pub fn scrubbed(bytes: &[u8]) -> Option<Vec<u8>> {
    let file_type = file_type(bytes)?;
    let meta = meta::parse(bytes).ok()?;
    let items = needed_items(&meta)?;
    let mut allowance = bytes.len().saturating_mul(MOST_GROWTH);
    let mut contents = Vec::new();
    for item in &items {
        let content = meta.item_data(bytes, item.id).unwrap_or_default();
        allowance = allowance.checked_sub(content.len())?;
        contents.push(content);
    }
    let handler = boxed(b"hdlr", &[&[0; 8], b"pict", &[0; 13]]);
    let primary = boxed(b"pitm", &[&PLAIN_VERSION, &new_id(0)]);
    let tables =
        [handler, primary, information(&items), references(&meta, &items), properties(&meta, &items)];
    let described = |start| boxed(b"meta", &[&PLAIN_VERSION, &tables.concat(), &locations(&contents, start)]);
    let start = file_type.len() + described(0).len() + boxed(b"mdat", &[]).len();
    Some([file_type, described(start), boxed(b"mdat", &[&contents.concat()])].concat())
}

/// The other brands promise films and gain maps, which go.
fn file_type(bytes: &[u8]) -> Option<Vec<u8>> {
    let first = BoxIter::new(bytes).next()?.ok().filter(|first| first.is(b"ftyp"))?;
    let listed = first.payload.as_chunks().0;
    let (_, brand) = BRANDS.into_iter().find(|(brand, _)| listed.contains(brand))?;
    Some(boxed(b"ftyp", &[brand, &[0; 4], b"mif1", brand]))
}

/// The main picture first, then its tiles and its opacity, and theirs.
fn needed_items<'a>(meta: &'a Meta) -> Option<Vec<&'a ItemInfo<'a>>> {
    let is_alpha = |id| {
        let role = meta.props.find(id, b"auxC").and_then(|role| parse_auxc(role).ok());
        role.is_some_and(|role| role.kind == AuxKind::Alpha)
    };
    let mut items = vec![meta.item(meta.primary)?];
    let mut done = 0;
    while let Some(&item) = items.get(done) {
        if !PICTURES.contains(&&item.item_type) {
            return None;
        }
        for reference in &meta.refs {
            let needed = match reference.kind {
                RefKind::Dimg if reference.from == item.id => &reference.to[..],
                RefKind::Auxl if reference.to.contains(&item.id) && is_alpha(reference.from) => {
                    &[reference.from]
                }
                _ => &[],
            };
            for &id in needed {
                if renumbered(&items, id).is_none() {
                    items.push(meta.item(id).filter(|_| items.len() < MOST_ITEMS)?);
                }
            }
        }
        done += 1;
    }
    Some(items)
}

fn information(items: &[&ItemInfo]) -> Vec<u8> {
    let mut entries = Vec::new();
    for (place, item) in items.iter().enumerate() {
        let version_and_hidden = [2, 0, 0, u8::from(place > 0)];
        let unprotected = [0, 0];
        let no_name = [0];
        entries.extend(boxed(
            b"infe",
            &[&version_and_hidden, &new_id(place), &unprotected, &item.item_type, &no_name],
        ));
    }
    boxed(b"iinf", &[&PLAIN_VERSION, &short(items.len()), &entries])
}

fn references(meta: &Meta, items: &[&ItemInfo]) -> Vec<u8> {
    let mut entries = Vec::new();
    for reference in &meta.refs {
        let kind = match reference.kind {
            RefKind::Dimg => b"dimg",
            RefKind::Auxl => b"auxl",
            // The colours are premultiplied.
            RefKind::Other([b'p', b'r', b'e', b'm']) => b"prem",
            _ => continue,
        };
        let Some(from) = renumbered(items, reference.from) else { continue };
        let to = Vec::from_iter(reference.to.iter().filter_map(|&id| renumbered(items, id)));
        if !to.is_empty() {
            entries.extend(boxed(kind, &[&from, &short(to.len()), to.as_flattened()]));
        }
    }
    if entries.is_empty() { entries } else { boxed(b"iref", &[&PLAIN_VERSION, &entries]) }
}

fn properties(meta: &Meta, items: &[&ItemInfo]) -> Vec<u8> {
    const ESSENTIAL: usize = 0x8000;
    let mut kept = Vec::new();
    let mut new_indices = BTreeMap::new();
    let mut entries = Vec::new();
    for (place, item) in items.iter().enumerate() {
        let mut links = Vec::new();
        for &link in meta.props.associations(item.id).iter().take(u8::MAX.into()) {
            let Some(property) = meta.props.resolve(link) else { continue };
            if !PROPERTIES.contains(&&property.boxtype) {
                continue;
            }
            let index = *new_indices.entry(link.index).or_insert_with(|| {
                kept.push(boxed(&property.boxtype, &[property.payload]));
                kept.len()
            });
            links.push(short(if link.essential { index | ESSENTIAL } else { index }));
        }
        entries.extend([&new_id(place), &[links.len() as u8][..], links.as_flattened()].concat());
    }
    let wide_indices = [0, 0, 0, 1];
    let associations = boxed(b"ipma", &[&wide_indices, &long(items.len()), &entries]);
    boxed(b"iprp", &[&boxed(b"ipco", &[&kept.concat()]), &associations])
}

/// For contents that follow one another from `offset`.
fn locations(contents: &[Cow<[u8]>], mut offset: usize) -> Vec<u8> {
    let mut entries = Vec::new();
    for (place, content) in contents.iter().enumerate() {
        let this_file = [0, 0];
        // An extent of no length would mean the rest of the file.
        let extents =
            if content.is_empty() { &[][..] } else { &[[long(offset), long(content.len())].concat()] };
        entries.extend([&new_id(place), &this_file, &short(extents.len()), &extents.concat()[..]].concat());
        offset += content.len();
    }
    let four_byte_offsets_and_lengths = [0x44, 0];
    boxed(b"iloc", &[&PLAIN_VERSION, &four_byte_offsets_and_lengths, &short(contents.len()), &entries])
}

fn renumbered(items: &[&ItemInfo], id: u32) -> Option<[u8; 2]> {
    items.iter().position(|item| item.id == id).map(new_id)
}

fn new_id(place: usize) -> [u8; 2] {
    short(place + 1)
}

fn short(number: usize) -> [u8; 2] {
    (number as u16).to_be_bytes()
}

fn long(number: usize) -> [u8; 4] {
    (number as u32).to_be_bytes()
}

pub fn boxed(kind: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&long(8 + body.len()), kind, &body[..]].concat()
}
