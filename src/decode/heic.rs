//! HEIC, as phones write it and libheif shows it.
//!
//! heic-rs decodes the pictures. Its own last steps take unlabelled colour for limited range, which
//! phones' is not, and mirror about the other axis; so those steps are taken here.

use heic_rs::{
    Image, PixelLayout, color,
    context::Context,
    grid,
    hevc::{self, Frame},
    props::{
        ItemProps, Transform,
        colr::{MatrixCoefficients, Nclx, Range},
        hvcc::NAL_SPS,
        simple::Mirror,
    },
    transform,
};
use image::{RgbaImage, metadata::Orientation};
use kurbo::Rect;
use moxcms::ColorProfile;
use scuffle_h265::SpsNALUnit;

use super::{
    profile,
    shrinking::{self, Shrinker},
    stored::{self, Allowance, MOST_MEGAPIXELS, Stored},
};
use crate::{common::messages::*, vision::pixels};

const MOST_PIXELS: u64 = MOST_MEGAPIXELS * 1_000_000;
// Numbers of ITU-T H.273.
const UNSPECIFIED: u16 = 2;
const BT_601: u16 = 6;
const DISPLAY_P3: u16 = 12;

pub fn decode(bytes: &[u8], most_held: u64) -> Result<Stored> {
    let file = Context::open(bytes).map_err(fault)?;
    let id = file.meta.primary;
    let whole = file.props(id).map_err(fault)?;
    let first_tile = file.grid(id).map_err(fault)?.and_then(|(_, tiles)| tiles.first().copied());
    let coded = file.props(first_tile.unwrap_or(id)).map_err(fault)?;
    let size = file.coded_size(id, &whole).map_err(fault)?;
    let _room = Allowance::for_picture(size)?;

    let colour = whole.nclx.or(coded.nclx).or_else(|| in_bitstream(&coded));
    let colour = colour.unwrap_or(described(UNSPECIFIED, UNSPECIFIED, true));
    let colour = described(colour.primaries, colour.matrix_code, colour.range == Range::Full);
    let transforms = Vec::from_iter(whole.transforms.iter().copied().map(as_meant));
    let alpha = file.alpha_item(id).map_err(fault)?;
    // Opacity may be tiled in another way than colour.
    let divisor = if alpha.is_none() { shrinking::divisor(size, most_held) } else { 1 };
    let read = || {
        if divisor > 1 {
            return transformed(shrunk(&file, colour, size, divisor)?, size, &transforms, divisor);
        }
        let alpha = alpha.map(|alpha| frame(&file, alpha)).transpose()?;
        let image = transform::apply_all(rgba(&frame(&file, id)?, alpha.as_ref(), colour)?, &transforms)?;
        Ok(((image.width, image.height), image))
    };
    let (full_size, image) =
        read().map_err(|cause| match coded.hvcc.as_ref().map(|coding| coding.chroma_format) {
            Some(format @ (2 | 3)) => {
                let sampling = if format == 2 { "4:2:2" } else { "4:4:4" };
                error!("heic-sampling", sampling)
            }
            _ => fault(cause),
        })?;

    let profile = whole.icc.or(coded.icc).and_then(profile::parse);
    let profile = profile.or_else(|| (colour.primaries == DISPLAY_P3).then(ColorProfile::new_display_p3));
    let pixels = stored::whole((image.width, image.height), image.data)?;
    Ok(Stored { pixels, full_size, divisor, orientation: Orientation::NoTransforms, profile, _room })
}

fn fault(cause: heic_rs::Error) -> Error {
    error!("heic-damaged", cause = cause.to_string())
}

fn rgba(picture: &Frame, alpha: Option<&Frame>, colour: Nclx) -> Result<Image, heic_rs::Error> {
    // One thread: while waiting for others, this one could start a second picture and wait for its own room.
    color::convert(picture, alpha, colour, PixelLayout::Rgba8, MOST_PIXELS, Some(1))
}

/// An item's picture, put together from its tiles if it has any.
fn frame(file: &Context, id: u32) -> Result<Frame, heic_rs::Error> {
    let Some((grid, tiles)) = file.grid(id)? else { return tile(file, id, false) };
    let tiles: Result<Vec<_>, _> = tiles.iter().map(|&id| tile(file, id, true)).collect();
    grid::compose(&grid, &tiles?, MOST_PIXELS)
}

fn tile(file: &Context, id: u32, is_in_grid: bool) -> Result<Frame, heic_rs::Error> {
    let (properties, data) = (file.props(id)?, file.item_data(id)?);
    let coding = properties.hvcc.ok_or(heic_rs::Error::MissingBox("hvcC"))?;
    let mut frame = hevc::decode_still(&coding.parameter_sets(), &coding.split_nals(&data)?)?;
    // An encoder pads a tile that is small or uneven, and gives it a crop of its own.
    if let (true, [Transform::Crop(crop)]) = (is_in_grid, &properties.transforms[..]) {
        let (0, 0, width, height) = transform::crop_rect(frame.width, frame.height, *crop)? else {
            return Err(heic_rs::Error::Unsupported("tiles that are cropped at the top or the left"));
        };
        (frame.width, frame.height) = (width, height);
    }
    frame.validate().map(|()| frame)
}

/// The main picture, of which one tile is held at a time.
fn shrunk(file: &Context, colour: Nclx, size: (u32, u32), divisor: u32) -> Result<RgbaImage, heic_rs::Error> {
    let (columns, rows, tiles) = match file.grid(file.meta.primary)? {
        Some((grid, tiles)) => grid::check_tiles(&grid, &tiles).map(|()| (grid.columns, grid.rows, tiles))?,
        None => (1, 1, vec![file.meta.primary]),
    };
    let (mut shrinker, mut first_size) = (Shrinker::new(size, divisor), None);
    for (place, id) in (0..).zip(tiles) {
        let Image { data, width, height, .. } =
            rgba(&tile(file, id, id != file.meta.primary)?, None, colour)?;
        let is_even = *first_size.get_or_insert((width, height)) == (width, height);
        if !is_even || width * columns < size.0 || height * rows < size.1 {
            return Err(heic_rs::Error::Malformed("its tiles do not cover it"));
        }
        let corner = ((place % columns * width) as usize, (place / columns * height) as usize);
        shrinker.add(corner, width as usize, &data, 4);
    }
    Ok(shrinker.finish())
}

/// Crops, turns and mirrors a shrunk picture, whose crops are stated at full `size`. With the size that is left.
fn transformed(
    mut shrunk: RgbaImage,
    mut size: (u32, u32),
    transforms: &[Transform],
    divisor: u32,
) -> Result<((u32, u32), Image), heic_rs::Error> {
    let as_image = |pixels: RgbaImage| Image {
        width: pixels.width(),
        height: pixels.height(),
        data: pixels.into_raw(),
        layout: PixelLayout::Rgba8,
    };
    for &step in transforms {
        shrunk = if let Transform::Crop(crop) = step {
            let (left, top, width, height) = transform::crop_rect(size.0, size.1, crop)?;
            let part = Rect::new(left.into(), top.into(), (left + width).into(), (top + height).into());
            let part = part.scale_from_origin(1.0 / f64::from(divisor)).expand();
            let part = part.intersect(pixels::frame_of(&shrunk));
            pixels::cut(shrunk, part)
        } else {
            let Image { data, width, height, .. } = transform::apply_all(as_image(shrunk), &[step])?;
            RgbaImage::from_raw(width, height, data).ok_or(heic_rs::Error::Malformed("pixels are missing"))?
        };
        size = transform::transformed_size(size.0, size.1, &[step])?;
    }
    Ok((size, as_image(shrunk)))
}

/// What the sequence's own header says of its colour. Its silence means limited range.
fn in_bitstream(item: &ItemProps) -> Option<Nclx> {
    let header = *item.hvcc.as_ref()?.arrays.iter().find(|array| array.nal_type == NAL_SPS)?.nals.first()?;
    let signal = SpsNALUnit::parse(header).ok()?.rbsp.vui_parameters;
    let signal = signal.map(|usability| usability.video_signal_type).unwrap_or_default();
    Some(described(signal.colour_primaries.into(), signal.matrix_coeffs.into(), signal.video_full_range_flag))
}

fn described(primaries: u16, matrix: u16, is_full_range: bool) -> Nclx {
    let matrix_code = if matrix == UNSPECIFIED { BT_601 } else { matrix };
    let range = if is_full_range { Range::Full } else { Range::Limited };
    Nclx {
        primaries,
        matrix: MatrixCoefficients::from_code(matrix_code),
        matrix_code,
        range,
        ..Nclx::default()
    }
}

/// The standard swapped the meaning of the two axes after 2017.
fn as_meant(transform: Transform) -> Transform {
    match transform {
        Transform::Mirror(Mirror::LeftRight) => Transform::Mirror(Mirror::TopBottom),
        Transform::Mirror(Mirror::TopBottom) => Transform::Mirror(Mirror::LeftRight),
        other => other,
    }
}
