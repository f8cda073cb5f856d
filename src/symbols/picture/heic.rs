//! HEIC, as phones write it and libheif shows it.
//!
//! heic-rs decodes the pictures. Its own last steps take unlabelled colour for limited range, which
//! phones' is not, and mirror about the other axis; so those steps are taken here.

use heic_rs::{
    PixelLayout, color,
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
use image::metadata::Orientation;
use moxcms::ColorProfile;
use scuffle_h265::SpsNALUnit;

use super::{
    profile,
    stored::{self, MOST_MEGAPIXELS, Room, Stored},
};
use crate::common::messages::*;

const MOST_PIXELS: u64 = MOST_MEGAPIXELS * 1_000_000;
// Numbers of ITU-T H.273.
const UNSPECIFIED: u16 = 2;
const BT_601: u16 = 6;
const DISPLAY_P3: u16 = 12;
const HINT: &str = "export it from your photo app as JPEG";

pub fn decode(bytes: &[u8]) -> Result<Stored> {
    let file = Context::open(bytes).map_err(fault)?;
    let id = file.meta.primary;
    let whole = file.props(id).map_err(fault)?;
    let first_tile = file.grid(id).map_err(fault)?.and_then(|(_, tiles)| tiles.first().copied());
    let coded = file.props(first_tile.unwrap_or(id)).map_err(fault)?;
    let _room = Room::for_picture(file.coded_size(id, &whole).map_err(fault)?)?;

    let picture =
        frame(&file, id).map_err(|cause| match coded.hvcc.as_ref().map(|coding| coding.chroma_format) {
            Some(format @ (2 | 3)) => {
                let sampling = if format == 2 { "4:2:2" } else { "4:4:4" };
                error!("this HEIC picture keeps its colour as {sampling}, in a way that cannot be read"; HINT)
            }
            _ => fault(cause),
        })?;
    let colour = whole.nclx.or(coded.nclx).or_else(|| in_bitstream(&coded));
    let colour = colour.unwrap_or(described(UNSPECIFIED, UNSPECIFIED, true));
    let colour = described(colour.primaries, colour.matrix_code, colour.range == Range::Full);
    let image = (|| {
        let alpha = file.alpha_item(id)?.map(|alpha| frame(&file, alpha)).transpose()?;
        // One thread: while waiting for others, this one could start a second picture and wait for its own room.
        let image =
            color::convert(&picture, alpha.as_ref(), colour, PixelLayout::Rgba8, MOST_PIXELS, Some(1))?;
        transform::apply_all(image, &Vec::from_iter(whole.transforms.iter().copied().map(as_meant)))
    })()
    .map_err(fault)?;

    let profile = whole.icc.or(coded.icc).and_then(profile::parse);
    let profile = profile.or_else(|| (colour.primaries == DISPLAY_P3).then(ColorProfile::new_display_p3));
    let full_size = (image.width, image.height);
    let pixels = stored::whole(full_size, image.data)?;
    Ok(Stored { pixels, full_size, divisor: 1, orientation: Orientation::NoTransforms, profile, _room })
}

fn fault(cause: heic_rs::Error) -> Error {
    error!("this HEIC picture is damaged, or of a kind that cannot be read ({cause})"; HINT)
}

/// An item's picture, put together from its tiles if it has any.
fn frame(file: &Context, id: u32) -> Result<Frame, heic_rs::Error> {
    let coded = |&id: &u32| {
        let (properties, data) = (file.props(id)?, file.item_data(id)?);
        let coding = properties.hvcc.ok_or(heic_rs::Error::MissingBox("hvcC"))?;
        let frame = hevc::decode_still(&coding.parameter_sets(), &coding.split_nals(&data)?)?;
        frame.validate().map(|()| frame)
    };
    match file.grid(id)? {
        Some((grid, tiles)) => {
            grid::compose(&grid, &tiles.iter().map(coded).collect::<Result<Vec<_>, _>>()?, MOST_PIXELS)
        }
        None => coded(&id),
    }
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
