//! How a picture within a document is addressed. Manifests store these paths.

use std::{fmt, path::Path};

use kurbo::Rect;

use super::{archive::Archive, mask::Mask};
use crate::common::{messages::*, world::World};

/// DrawingML counts in thousandths of a percent.
pub const WHOLE: f64 = 100_000.0;
/// A part is seldom more than two folders down.
const DEEPEST: usize = 5;

/// Written as `ppt/media/image1.png` or, with a crop and a mask, as `ppt/media/image1@50000-0-0-0~heart.png`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Embedded {
    /// Its name in the zip.
    pub part: String,
    pub crop: Option<Trim>,
    /// It is stretched over what the crop leaves.
    pub mask: Option<Mask>,
}

/// What is cut off at the left, top, right and bottom, out of [`WHOLE`]. Something is, and something is left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trim([u32; 4]);

impl Trim {
    /// To the part with these shares of the picture. Where it overhangs, the maker has only added a margin.
    pub fn to(kept: Rect) -> Option<Self> {
        let cut = [kept.x0, kept.y0, 1.0 - kept.x1, 1.0 - kept.y1];
        Self::checked(cut.map(|share| (share * WHOLE).round() as u32))
    }

    fn read(numbers: &str) -> Option<Self> {
        let numbers: Option<Vec<u32>> = numbers.split('-').map(|number| number.parse().ok()).collect();
        Self::checked(numbers?.try_into().ok()?)
    }

    fn checked(cut @ [left, top, right, bottom]: [u32; 4]) -> Option<Self> {
        let leaves_some = |one: u32, other: u32| f64::from(one) + f64::from(other) < WHOLE;
        (cut != [0; 4] && leaves_some(left, right) && leaves_some(top, bottom)).then_some(Self(cut))
    }

    /// In shares of the picture.
    pub fn kept(self) -> Rect {
        let [left, top, right, bottom] = self.0.map(|cut| f64::from(cut) / WHOLE);
        Rect::new(left, top, 1.0 - right, 1.0 - bottom)
    }
}

impl Embedded {
    pub fn at(within: &Path) -> Self {
        let whole = Vec::from_iter(within.iter().map(|step| step.to_string_lossy())).join("/");
        let (stem, extension) = split_extension(&whole);
        let (stem, mask) = split_mark(stem, '~', Mask::named);
        let (stem, crop) = split_mark(stem, '@', Trim::read);
        Self { part: format!("{stem}{extension}"), crop, mask }
    }

    pub fn is_whole(&self) -> bool {
        self.crop.is_none() && self.mask.is_none()
    }
}

impl fmt::Display for Embedded {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let (stem, extension) = split_extension(&self.part);
        to.write_str(stem)?;
        if let Some(Trim([left, top, right, bottom])) = self.crop {
            write!(to, "@{left}-{top}-{right}-{bottom}")?;
        }
        if let Some(mask) = self.mask {
            write!(to, "~{}", mask.name())?;
        }
        to.write_str(extension)
    }
}

/// What follows the last `mark`, if it can be read, and the stem without it.
fn split_mark<T>(stem: &str, mark: char, read: impl Fn(&str) -> Option<T>) -> (&str, Option<T>) {
    let found = stem.rsplit_once(mark).and_then(|(before, after)| Some((before, Some(read(after)?))));
    found.unwrap_or((stem, None))
}

fn split_extension(name: &str) -> (&str, &str) {
    let dot = name.rfind('.').filter(|&dot| !name[dot..].contains('/'));
    name.split_at(dot.unwrap_or(name.len()))
}

/// A picture in a workbook or a document goes by a path through it, such as `zoo.xlsx/xl/media/image1.png`.
pub fn workbook_holding<'a>(world: &dyn World, picture: &'a Path) -> Option<&'a Path> {
    picture.ancestors().skip(1).take(DEEPEST).find(|path| world.is_file(path))
}

pub fn embedded_file(document: &[u8], part: &str) -> Result<Vec<u8>> {
    Archive::open(document)?.bytes(part)
}
