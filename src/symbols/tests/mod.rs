//! Tests of the whole stage, from files to faces.

mod cut_outs;
mod drawings;
mod flags;
mod formats;
mod lists;
mod rosters;
mod vectors;
mod words;
mod workbooks;

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use tempfile::TempDir;

use super::*;
use crate::{
    Result,
    cutout::{Crop, Cut, Drawing, Raster, Treatment},
    disk::Disk,
    import::{Faces, PictureSettings, Roster, RosterOptions},
    typeset::{Fonts, Weight, emoji},
    vision::{Models, pixels::resize},
};

const DETAIL: u32 = 300;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn roster(&self, options: &RosterOptions) -> Result<Roster> {
        read_roster(self.0.path(), options)
    }

    fn load(&self) -> Result<Vec<Symbol>> {
        loader().symbols(&self.roster(&RosterOptions::default())?.symbols, DETAIL, &())
    }
}

fn read_roster(path: &Path, options: &RosterOptions) -> Result<Roster> {
    Roster::read(&Disk, Some(path), options)
}

fn built_in_roster() -> Roster {
    Roster::read(&Disk, None, &RosterOptions::default()).unwrap()
}

fn look_alikes(symbols: &[Symbol]) -> Vec<crate::Warning> {
    alike_warnings(symbols, &alike_groups(symbols, 180.0))
}

fn loader() -> Loader {
    Loader::new(Arc::new(Disk), None, Models::new(())).unwrap()
}

fn treated(bytes: impl AsRef<[u8]>, treatment: Treatment) -> Result<Arc<Face>> {
    loader().face(
        &FaceSpec::File { path: Folder::new().put("picture", bytes), treatment, caption: None, cut: None },
        DETAIL,
    )
}

fn face_of(bytes: impl AsRef<[u8]>) -> Result<Arc<Face>> {
    treated(bytes, Treatment::default())
}

fn raster(face: &Face) -> &Raster {
    let Drawing::Raster(raster) = &face.drawing else { panic!("it is not a raster") };
    raster
}

/// The pixel at these shares of the width and height.
fn pixel_at(face: &Face, x: f64, y: f64) -> [u8; 4] {
    let pixels = &raster(face).pixels();
    pixels
        .get_pixel((x * f64::from(pixels.width() - 1)) as u32, (y * f64::from(pixels.height() - 1)) as u32)
        .0
}

fn is_near(a: [u8; 4], b: [u8; 4], tolerance: u8) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= tolerance)
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let image: DynamicImage = image.into();
    let image = if format == ImageFormat::Jpeg { image.to_rgb8().into() } else { image };
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A ring of outer radius 100 in the middle of 320 × 280 pixels.
fn ring(colour: [u8; 4], background: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(320, 280, |x, y| {
        let radius = libm::hypot(f64::from(x) - 159.5, f64::from(y) - 139.5);
        Rgba(if (50.0..100.0).contains(&radius) { colour } else { background })
    })
}

/// Smooth patches of colour with grain, which differ with `seed`.
fn photo(seed: u64, width: u32, height: u32) -> RgbaImage {
    use rand::RngExt;
    let mut rng = crate::common::seed::stream(seed, "photo", 0);
    let mut level = || rng.random_range(60..190);
    let mut photo =
        resize(&RgbaImage::from_fn(7, 5, |_, _| Rgba([level(), level(), level(), 255])), width, height);
    photo.pixels_mut().for_each(|pixel| pixel[1] = pixel[1].saturating_add(rng.random_range(0..9)));
    photo
}

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

fn names(roster: &Roster) -> Vec<&str> {
    roster.symbols.iter().map(|symbol| symbol.name.as_str()).collect()
}

fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("it should be refused").to_string()
}

#[track_caller]
fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in: {text}");
    }
}
