//! From the bytes of a picture file to artwork that is trimmed, cut out and sure to show on white.

mod artwork;
mod averaging;
mod background;
mod choice;
mod finding;
mod frame;
mod packed;
mod pale;
mod people;
mod raster;
mod sticker;
mod stripes;
mod treatment;
mod vector;

use std::panic::{self, AssertUnwindSafe};

pub use artwork::{Artwork, Drawing, Raster};
use choice::Chosen;
pub use finding::Finding;
pub use frame::stated as stated_frame;
pub use pale::OUTLINE_COLOUR;
pub use people::Person;
use raster::CutOut;
pub use treatment::{Crop, Cut, Focus, MOST_ZOOM, Treatment};

use crate::{
    common::messages::*,
    decode::{Format, Opened, damaged, svg, unsupported_kind},
    typeset::Fonts,
    vision::{Models, Networks},
};

/// A 108-megapixel photo is about 40 MB as JPEG and 330 MB as plain TIFF.
pub const MOST_MEGABYTES: u64 = 400;

/// A picture's bytes, from which any number of symbols can be cut at the cost of one decoding.
pub struct Source<'a> {
    bytes: &'a [u8],
    /// `None` for an SVG.
    opened: Option<Opened<'a>>,
}

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        match Format::of(bytes) {
            Some(format) => {
                Ok(Self { bytes, opened: (format != Format::Svg).then(|| Opened::new(bytes, format)) })
            }
            None if bytes.is_empty() => Err(error!("picture-empty")),
            None => Err(error!("picture-unknown", kind = unsupported_kind(bytes))),
        }
    }

    /// By `cut`, or else by one that is chosen, with whatever the user should know of that choice.
    pub fn artwork(
        &mut self,
        treatment: Treatment,
        cut: Option<Cut>,
        detail: u32,
        (fonts, models): (&Fonts, &Models),
    ) -> Result<(Artwork, Cut, Vec<Finding>)> {
        guarded(|| {
            let Some(opened) = &mut self.opened else {
                let tree = svg::parse(self.bytes, detail, fonts)?;
                let (cut, finding) = cut.map_or_else(|| vector::choose(&tree, treatment), |cut| (cut, None));
                return Ok((vector::artwork(tree, treatment, &cut)?, cut, Vec::from_iter(finding)));
            };
            let Chosen { cut, cut_out, findings } =
                cut.map_or_else(|| choice::choose(opened, treatment, detail, models), |cut| Ok(cut.into()))?;
            let cut_out = cut_out.map_or_else(|| CutOut::of(opened, treatment, &cut, detail), Ok)?;
            Ok((cut_out.artwork(detail)?, cut, findings))
        })
    }

    /// All of it, upright, for choosing a focus on; `None` for an SVG, whose frame is its ink.
    pub fn uncut(&mut self, short_side: u32) -> Result<Option<image::RgbaImage>> {
        guarded(|| self.opened.as_mut().map(|opened| Ok(opened.whole(short_side)?.pixels)).transpose())
    }

    /// In pixels, upright; `None` for an SVG.
    pub fn size(&mut self) -> Result<Option<kurbo::Size>> {
        guarded(|| self.opened.as_mut().map(|opened| opened.size(1)).transpose())
    }

    /// Everyone whom it is of, from left to right.
    pub fn people(&mut self, networks: &Networks) -> Result<Vec<Person>> {
        guarded(|| self.opened.as_mut().map_or(Ok(Vec::new()), |opened| people::find(opened, networks)))
    }
}

/// Some decoders panic on a damaged file, and that must not hide the other files' faults.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(damaged(text!("damage-decoder-gave-up"))))
}

fn blank() -> Error {
    error!("picture-blank")
}
