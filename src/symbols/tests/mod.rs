//! Tests of the whole stage, from files to faces.

mod chequers;
mod cut_outs;
mod diagrams;
mod drawings;
mod flags;
mod formats;
pub mod sheets;
mod vectors;
mod words;

use std::{
    collections::BTreeMap,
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
    import::{Account, PictureSettings, Sources, import},
    material::{Faces, LookSettings, Material, Roster},
    table::Reading,
    typeset::{Fonts, Weight},
    vision::{Models, pixels::resize},
};

pub const DETAIL: u32 = 300;

pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn roster(&self, options: &RosterOptions) -> Result<Roster> {
        read_roster(self.0.path(), options)
    }

    pub fn load(&self) -> Result<Vec<Symbol>> {
        loader().symbols(&self.roster(&RosterOptions::default())?.symbols, DETAIL, &())
    }
}

/// What an import and its roster are asked for.
#[derive(Default)]
pub struct RosterOptions {
    pub names: Option<PathBuf>,
    pub reading: Reading,
    pub pictures: BTreeMap<String, PictureSettings>,
    pub faces: Faces,
    pub crop: Crop,
}

/// With what the import had to say.
pub fn read_roster(path: &Path, options: &RosterOptions) -> Result<Roster> {
    let RosterOptions { faces, crop, .. } = *options;
    let sources = Sources {
        symbols: Some(path.to_owned()),
        names: options.names.clone(),
        reading: options.reading.clone(),
        pictures: options.pictures.clone(),
        faces,
        ..Sources::default()
    };
    let mut account = Account::default();
    let material = import(&Disk, &sources, &mut account)?;
    let mut roster = Roster::of(&material, &LookSettings { faces, crop, ..LookSettings::default() });
    roster.warnings.splice(..0, account.warnings);
    roster.notes.splice(..0, account.notes);
    Ok(roster)
}

pub fn built_in_roster() -> Roster {
    let mut material = Material::default();
    material.lend(crate::material::fill::whole_set(None, &[]));
    Roster::of(&material, &LookSettings::default())
}

pub fn look_alikes(symbols: &[Symbol]) -> Vec<crate::Warning> {
    alike_warnings(symbols, &alike_groups(symbols, 180.0, &Default::default()))
}

pub fn loader() -> Loader {
    Loader::new(Arc::new(Disk), Models::new(())).unwrap()
}

pub fn treated(bytes: impl AsRef<[u8]>, treatment: Treatment) -> Result<Arc<Face>> {
    loader().face(
        &FaceSpec::File {
            path: Folder::new().put("picture", bytes),
            treatment,
            caption: None,
            polish: Default::default(),
            cut: None,
            findings: Vec::new(),
        },
        DETAIL,
    )
}

pub fn face_of(bytes: impl AsRef<[u8]>) -> Result<Arc<Face>> {
    treated(bytes, Treatment::default())
}

pub fn raster(face: &Face) -> &Raster {
    let Drawing::Raster(raster) = &face.drawing else { panic!("it is not a raster") };
    raster
}

/// The pixel at these shares of the width and height.
pub fn pixel_at(face: &Face, x: f64, y: f64) -> [u8; 4] {
    let pixels = &raster(face).pixels();
    pixels
        .get_pixel((x * f64::from(pixels.width() - 1)) as u32, (y * f64::from(pixels.height() - 1)) as u32)
        .0
}

pub fn is_near(a: [u8; 4], b: [u8; 4], tolerance: u8) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= tolerance)
}

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let image: DynamicImage = image.into();
    let image = if format == ImageFormat::Jpeg { image.to_rgb8().into() } else { image };
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A ring of outer radius 100 in the middle of 320 × 280 pixels.
pub fn ring(colour: [u8; 4], background: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(320, 280, |x, y| {
        let radius = libm::hypot(f64::from(x) - 159.5, f64::from(y) - 139.5);
        Rgba(if (50.0..100.0).contains(&radius) { colour } else { background })
    })
}

/// Smooth patches of colour with grain, which differ with `seed`.
pub fn photo(seed: u64, width: u32, height: u32) -> RgbaImage {
    use rand::RngExt;
    let mut rng = crate::common::seed::stream(seed, "photo", 0);
    let mut level = || rng.random_range(60..190);
    let mut photo =
        resize(&RgbaImage::from_fn(7, 5, |_, _| Rgba([level(), level(), level(), 255])), width, height);
    photo.pixels_mut().for_each(|pixel| pixel[1] = pixel[1].saturating_add(rng.random_range(0..9)));
    photo
}

pub fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

pub fn names(roster: &Roster) -> Vec<&str> {
    roster.symbols.iter().map(|symbol| symbol.name.as_str()).collect()
}

pub fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("it should be refused").to_string()
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in: {text}");
    }
}
