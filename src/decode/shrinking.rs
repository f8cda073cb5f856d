//! Pictures too large to hold whole are averaged down, piece by piece, as they are decoded.

use std::io::Cursor;

use image::{DynamicImage, RgbaImage};
use tiff::{
    ColorType, TiffResult,
    decoder::{Decoder, DecodingResult, Limits},
    tags::{PlanarConfiguration, Tag},
};

use crate::vision::pixels;

/// Photos of 48 and 50 megapixels are held whole.
pub const MOST_HELD: u64 = 64_000_000;

/// By how much a picture is shrunk. The sums take twice the room of pixels, so half as many are kept.
pub fn divisor((width, height): (u32, u32), most_held: u64) -> u32 {
    let pixels = u64::from(width) * u64::from(height);
    if pixels <= most_held { 1 } else { (2.0 * pixels as f64 / most_held as f64).sqrt().ceil() as u32 }
}

/// Takes each pixel of a picture once, in any order.
pub struct Shrinker {
    full_size: (usize, usize),
    divisor: usize,
    /// For each square of the picture, of colours times their opacity, and of opacity.
    sums: Vec<[u16; 4]>,
}

impl Shrinker {
    pub fn new((width, height): (u32, u32), divisor: u32) -> Self {
        let sums = vec![[0; 4]; (width.div_ceil(divisor) * height.div_ceil(divisor)) as usize];
        Self { full_size: (width as usize, height as usize), divisor: divisor as usize, sums }
    }

    /// Rows of `width` pixels, the first of which is at `left` and `top`. What overhangs is dropped.
    pub fn add(&mut self, (left, top): (usize, usize), width: usize, samples: &[u8], channels: usize) {
        for (y, row) in (top..self.full_size.1).zip(samples.chunks_exact(width * channels)) {
            self.add_row(left..self.full_size.0, y, row, channels);
        }
    }

    /// `channels` are grey or RGB, with or without opacity.
    fn add_row(&mut self, xs: impl Iterator<Item = usize>, y: usize, samples: &[u8], channels: usize) {
        let sums = &mut self.sums[y / self.divisor * self.full_size.0.div_ceil(self.divisor)..];
        for (x, pixel) in xs.zip(samples.chunks_exact(channels)) {
            let colour = if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
            let opacity = if channels.is_multiple_of(2) { u16::from(pixel[channels - 1]) } else { 255 };
            let [red, green, blue] = colour.map(|level| (u16::from(level) * opacity + 127) / 255);
            let sum = &mut sums[(x as u32 / self.divisor as u32) as usize];
            *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + opacity];
        }
    }

    pub fn finish(self) -> RgbaImage {
        let Self { full_size: (width, height), divisor, sums } = self;
        let columns = width.div_ceil(divisor);
        let mut shrunk = RgbaImage::from_fn(columns as u32, height.div_ceil(divisor) as u32, |x, y| {
            let (x, y) = (x as usize, y as usize);
            let count = ((width - x * divisor).min(divisor) * (height - y * divisor).min(divisor)) as u16;
            sums[y * columns + x].map(|sum| ((sum + count / 2) / count) as u8).into()
        });
        pixels::straighten(&mut shrunk);
        shrunk
    }

    pub fn add_png(&mut self, bytes: &[u8]) -> Result<(), png::DecodingError> {
        /// The first column and row of each pass, and the steps between them.
        const ADAM_7: [[usize; 4]; 7] = [
            [0, 0, 8, 8],
            [4, 0, 8, 8],
            [0, 4, 4, 8],
            [2, 0, 4, 4],
            [0, 2, 2, 4],
            [1, 0, 2, 2],
            [0, 1, 1, 2],
        ];
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let ((width, height), channels) = (self.full_size, reader.output_color_type().0.samples());
        let passes = if reader.info().interlaced { &ADAM_7[..] } else { &[[0, 0, 1, 1]] };
        for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
            for y in (top..height).step_by(down) {
                let row =
                    reader.next_row()?.ok_or(std::io::Error::from(std::io::ErrorKind::UnexpectedEof))?;
                self.add_row((left..width).step_by(across), y, row.data(), channels);
            }
        }
        Ok(())
    }

    /// False, with nothing added, for the rarer kinds that are not plain rows of grey or RGB.
    pub fn add_tiff(&mut self, bytes: &[u8]) -> TiffResult<bool> {
        let mut file = Decoder::new(Cursor::new(bytes))?.with_limits(Limits::unlimited());
        let channels = match file.colortype()? {
            ColorType::Gray(8 | 16) => 1,
            ColorType::RGB(8 | 16) => 3,
            ColorType::RGBA(8 | 16) => 4,
            _ => return Ok(false),
        };
        if file.find_tag_unsigned(Tag::PlanarConfiguration)? == Some(PlanarConfiguration::Planar.to_u16()) {
            return Ok(false);
        }
        let ((width, height), (across, down)) = (self.full_size, file.chunk_dimensions());
        let rows = (0..height).step_by(down as usize);
        let corners = rows.flat_map(|top| (0..width).step_by(across as usize).map(move |left| (left, top)));
        for (chunk, corner) in (0..).zip(corners) {
            let samples = match file.read_chunk(chunk)? {
                DecodingResult::U8(samples) => samples,
                DecodingResult::U16(samples) => samples.iter().map(|sample| (sample >> 8) as u8).collect(),
                _ => return Ok(false),
            };
            self.add(corner, file.chunk_data_dimensions(chunk).0 as usize, &samples, channels);
        }
        Ok(true)
    }

    /// For the decoders that give all or nothing.
    pub fn add_whole(&mut self, image: DynamicImage) {
        let is_8_bit = image.color().bytes_per_pixel() == image.color().channel_count();
        let image = if is_8_bit { image } else { image.into_rgba8().into() };
        self.add((0, 0), self.full_size.0, image.as_bytes(), image.color().channel_count().into());
    }
}

#[cfg(test)]
mod tests {
    use image::{ImageFormat, Rgba};
    use rand::RngExt;

    use super::*;
    use crate::{
        common::seed,
        decode::{format::Format, opened::Opened},
    };

    /// The picture held whole and shrunk by 3.
    fn whole_and_shrunk(bytes: &[u8]) -> [RgbaImage; 2] {
        let [mut whole, mut shrunk] = [(); 2].map(|()| Opened::new(bytes, Format::of(bytes).unwrap()));
        let whole = whole.whole(u32::MAX).unwrap();
        shrunk.most_held = whole.full_size.area() as u64 / 3;
        let shrunk = shrunk.whole(u32::MAX).unwrap();
        assert_eq!(shrunk.full_size, whole.full_size);
        [whole.pixels, shrunk.pixels]
    }

    fn on_white(Rgba([red, green, blue, opacity]): Rgba<u8>) -> [f64; 3] {
        [red, green, blue].map(|level| 255.0 - f64::from(255 - level) * f64::from(opacity) / 255.0)
    }

    #[track_caller]
    fn assert_averaged(bytes: &[u8], label: &str) {
        let [whole, shrunk] = whole_and_shrunk(bytes);
        assert_eq!(shrunk.dimensions(), (whole.width().div_ceil(3), whole.height().div_ceil(3)), "{label}");
        for (x, y, &pixel) in shrunk.enumerate_pixels() {
            let square = (0..9).filter_map(|at| whole.get_pixel_checked(3 * x + at % 3, 3 * y + at / 3));
            let square = Vec::from_iter(square.copied().map(on_white));
            for (channel, found) in on_white(pixel).into_iter().enumerate() {
                let mean = square.iter().map(|colour| colour[channel]).sum::<f64>() / square.len() as f64;
                assert!((found - mean).abs() < 3.0, "{label} at {x}, {y}: {found} for {mean}");
            }
        }
    }

    fn noise(case: u64) -> RgbaImage {
        let mut rng = seed::stream(3, "shrinking", case);
        RgbaImage::from_fn(rng.random_range(3..60), rng.random_range(6..60), |_, _| Rgba(rng.random()))
    }

    #[test]
    fn a_shrunk_picture_is_the_average_of_the_whole() {
        use ImageFormat::*;
        for case in 0..6 {
            let image = DynamicImage::from(noise(case));
            let kinds: [(DynamicImage, &[ImageFormat]); 5] = [
                (image.to_rgb8().into(), &[Png, Tiff, WebP, Bmp]),
                (image.to_luma8().into(), &[Png, Tiff]),
                (image.to_luma_alpha8().into(), &[Png]),
                (image.to_rgba16().into(), &[Png, Tiff]),
                (image, &[Png, Tiff, WebP, Gif]),
            ];
            for (image, formats) in kinds {
                for &format in formats {
                    let mut file = Cursor::new(Vec::new());
                    image.write_to(&mut file, format).unwrap();
                    assert_averaged(file.get_ref(), &format!("{format:?} {:?} {case}", image.color()));
                }
            }
        }
    }

    #[test]
    fn the_strips_of_a_tiff_fall_into_place() {
        use tiff::encoder::{TiffEncoder, colortype::RGBA8};
        let (image, mut file) = (noise(9), Cursor::new(Vec::new()));
        let mut encoder = TiffEncoder::new(&mut file).unwrap();
        let mut strips = encoder.new_image::<RGBA8>(image.width(), image.height()).unwrap();
        strips.rows_per_strip(4).unwrap();
        strips.write_data(&image).unwrap();
        assert_averaged(file.get_ref(), "strips");
    }

    #[test]
    fn every_fixture_is_the_same_picture_when_shrunk() {
        for file in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pictures")).unwrap()
        {
            let path = file.unwrap().path();
            let bytes = std::fs::read(&path).unwrap();
            let [whole, shrunk] = whole_and_shrunk(&bytes);
            for (right, down) in [(1, 1), (3, 1), (1, 3), (3, 3)] {
                let [expected, found] = [&whole, &shrunk]
                    .map(|image| image[(image.width() * right / 4, image.height() * down / 4)].0);
                assert!(pixels::difference(expected, found) < 6, "{}", path.display());
            }
        }
    }

    #[test]
    fn what_is_kept_of_the_largest_picture_is_under_half_of_the_most_held() {
        assert_eq!(divisor((8160, 6120), MOST_HELD), 1);
        for side in [8001, 11_313, 11_314, 15_811] {
            let kept = u64::from(side / divisor((side, side), MOST_HELD)).pow(2);
            assert!((MOST_HELD / 5..=MOST_HELD / 2).contains(&kept), "{side}: {kept}");
        }
    }
}
