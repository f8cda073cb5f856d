//! One picture of HEVC, the coding of HEIC files.

use heic_rs::{
    Error,
    hevc::{self, Frame},
    props::{
        colr::{MatrixCoefficients, Nclx, Range},
        hvcc::{HevcConfig, NAL_SPS},
    },
};
use scuffle_h265::SpsNALUnit;

/// Its planes, and what its own header says of their colour, if that can be read.
pub fn decode(data: &[u8], coding: &HevcConfig) -> Result<(Frame, Option<Nclx>), Error> {
    let frame = hevc::decode_still(&coding.parameter_sets(), &coding.split_nals(data)?)?;
    Ok((frame, colour(coding)))
}

/// The header's silence means limited range.
fn colour(coding: &HevcConfig) -> Option<Nclx> {
    let header = *coding.arrays.iter().find(|array| array.nal_type == NAL_SPS)?.nals.first()?;
    let signal = SpsNALUnit::parse(header).ok()?.rbsp.vui_parameters;
    let signal = signal.map(|usability| usability.video_signal_type).unwrap_or_default();
    let matrix_code = signal.matrix_coeffs.into();
    Some(Nclx {
        primaries: signal.colour_primaries.into(),
        matrix: MatrixCoefficients::from_code(matrix_code),
        matrix_code,
        range: if signal.video_full_range_flag { Range::Full } else { Range::Limited },
        ..Nclx::default()
    })
}
