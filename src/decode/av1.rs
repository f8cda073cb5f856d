//! One picture of AV1, the coding of AVIF files.

use heic_rs::{
    Error,
    hevc::{ChromaFormat, Frame},
    props::colr::{MatrixCoefficients, Nclx, Range},
};
use rusty_av1d::{
    Decoder, Picture, PixelLayout, PlanarImageComponent, Rav1dError, Settings, pixel::YUVRange,
};

/// With one, the decoder panics while it clears up after damaged data. The page has no threads, but it
/// survives a picture that stops it.
const THREADS: u32 = if cfg!(target_family = "wasm") { 1 } else { 2 };

/// Its planes, and what its own header says of their colour. `size` is what its file says it has.
pub fn decode(data: &[u8], size: (u32, u32)) -> Result<(Frame, Nclx), Error> {
    let picture =
        first_picture(data, size).map_err(|_| Error::Malformed("its AV1 data cannot be decoded"))?;
    if (picture.width(), picture.height()) != size {
        return Err(Error::Malformed("it is not of the size that it states"));
    }
    let matrix_code = picture.matrix_coefficients() as u16;
    let colour = Nclx {
        primaries: picture.color_primaries() as u16,
        transfer: picture.transfer_characteristic() as u16,
        matrix: MatrixCoefficients::from_code(matrix_code),
        matrix_code,
        range: if picture.color_range() == YUVRange::Full { Range::Full } else { Range::Limited },
    };
    Ok((planes(&picture), colour))
}

fn first_picture(data: &[u8], (width, height): (u32, u32)) -> Result<Picture, Rav1dError> {
    if data.is_empty() {
        return Err(Rav1dError::InvalidArgument);
    }
    let mut settings = Settings::new();
    settings.set_n_threads(THREADS);
    settings.set_max_frame_delay(THREADS);
    // The lower layers of a progressive file are only previews.
    settings.set_all_layers(false);
    // To the decoder, zero is no limit at all.
    settings.set_frame_size_limit(width.saturating_mul(height).max(1));
    let mut decoder = Decoder::with_settings(&settings)?;
    match decoder.send_data(data.into(), None, None, None) {
        // The second means that more data follows the picture.
        Ok(()) | Err(Rav1dError::TryAgain) => {}
        Err(cause) => return Err(cause),
    }
    // The decoder waits for its threads only when it is asked a second time.
    match decoder.get_picture() {
        Err(Rav1dError::TryAgain) => decoder.get_picture(),
        answer => answer,
    }
}

fn planes(picture: &Picture) -> Frame {
    let chroma = match picture.pixel_layout() {
        PixelLayout::I400 => ChromaFormat::Monochrome,
        PixelLayout::I420 => ChromaFormat::Yuv420,
        PixelLayout::I422 => ChromaFormat::Yuv422,
        PixelLayout::I444 => ChromaFormat::Yuv444,
    };
    let (width, height) = (picture.width(), picture.height());
    let chroma_size = chroma.chroma_size(width, height);
    Frame {
        width,
        height,
        bit_depth: picture.bit_depth() as u8,
        chroma,
        y: samples(picture, PlanarImageComponent::Y, (width, height)),
        cb: samples(picture, PlanarImageComponent::U, chroma_size),
        cr: samples(picture, PlanarImageComponent::V, chroma_size),
        y_stride: width,
        c_stride: chroma_size.0,
    }
}

/// Without the padding of the rows.
fn samples(picture: &Picture, plane: PlanarImageComponent, (width, height): (u32, u32)) -> Vec<u16> {
    let (width, height) = (width as usize, height as usize);
    let mut samples = Vec::with_capacity(width * height);
    // A grey picture has no planes of chroma.
    if width == 0 {
        return samples;
    }
    for row in picture.plane(plane).chunks(picture.stride(plane) as usize).take(height) {
        if picture.bit_depth() == 8 {
            samples.extend(row.iter().take(width).map(|&level| u16::from(level)));
        } else {
            samples.extend(row.as_chunks().0.iter().take(width).map(|&level| u16::from_ne_bytes(level)));
        }
    }
    samples
}
