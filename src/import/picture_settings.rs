//! What a row or a template may say about one symbol.

use crate::{
    common::{colour::Colour, messages::*},
    cutout::{Crop, MOST_ZOOM},
    material::Entry,
};

/// A crop's longer side over its shorter.
const MOST_OBLONG: f64 = 20.0;

/// What is set for one picture or word.
#[derive(Debug, Clone, PartialEq, Default, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PictureSettings {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crop: Option<Crop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zoom: Option<f64>,
    /// A crop's width over its height.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proportions: Option<f64>,
    /// Of its words.
    #[serde(alias = "color", skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

impl PictureSettings {
    /// What it leaves unset stays as it was. A focus and a zoom are for the main picture alone.
    pub fn apply_to(&self, entry: &mut Entry) {
        entry.name = self.name.clone().filter(|name| !name.trim().is_empty()).or(entry.name.take());
        entry.colour = self.colour.or(entry.colour);
        entry.photos_mut().for_each(|photo| photo.crop = self.crop.or(photo.crop));
        if let Some(photo) = entry.photo_mut() {
            photo.focus = self.focus.or(photo.focus);
            photo.zoom = self.zoom.or(photo.zoom);
            photo.proportions = self.proportions.or(photo.proportions.filter(|_| self.crop.is_none()));
        }
    }

    pub fn check(&self) -> Result<()> {
        if let Some([x, y]) =
            self.focus.filter(|focus| !focus.iter().all(|share| (0.0..=1.0).contains(share)))
        {
            bail!("focus-outside", x, y);
        }
        if self.proportions.is_some_and(|wide| !(1.0 / MOST_OBLONG..=MOST_OBLONG).contains(&wide)) {
            bail!("crop-too-narrow", most = MOST_OBLONG);
        }
        match self.zoom.filter(|zoom| !(1.0..=MOST_ZOOM).contains(zoom)) {
            Some(zoom) => Err(error!("zoom-out-of-range", zoom, most = MOST_ZOOM)),
            None => Ok(()),
        }
    }

    /// From the cells of a list, where an empty one sets nothing.
    pub(super) fn from_cells(name: &str, crop: &str, focus: &str, zoom: &str, colour: &str) -> Result<Self> {
        fn parsed<T>(
            cell: &str,
            refusal: fn(&str) -> Error,
            parse: impl Fn(&str) -> Option<T>,
        ) -> Result<Option<T>> {
            if cell.trim().is_empty() {
                return Ok(None);
            }
            parse(&cell.trim().to_lowercase()).map(Some).ok_or_else(|| refusal(cell))
        }
        let crop = parsed(crop, |cell| error!("not-a-crop", cell), parse_crop)?;
        let settings = Self {
            name: Some(name.to_owned()).filter(|name| !name.trim().is_empty()),
            crop: crop.map(|(crop, _)| crop),
            proportions: crop.and_then(|(_, proportions)| proportions),
            focus: parsed(focus, |cell| error!("not-a-focus", cell), parse_focus)?,
            zoom: parsed(
                zoom,
                |cell| error!("not-a-zoom", cell),
                |cell| parse_share(cell.trim_end_matches(['x', '×'])),
            )?,
            colour: Some(colour).filter(|cell| !cell.trim().is_empty()).map(str::parse).transpose()?,
        };
        settings.check().map(|()| settings)
    }
}

/// A crop, which its proportions may follow: `rounded 3:2`.
fn parse_crop(text: &str) -> Option<(Crop, Option<f64>)> {
    let Some((crop, sides)) = text.split_once(' ') else { return Some((Crop::named(text)?, None)) };
    let (width, height) = sides.split_once(':')?;
    Some((Crop::named(crop)?, Some(parse_share(width)? / parse_share(height)?)))
}

/// A decimal with a point or a comma, or a percentage.
fn parse_share(text: &str) -> Option<f64> {
    let number: f64 = text.trim_end_matches('%').trim().replace(',', ".").parse().ok()?;
    Some(if text.ends_with('%') { number / 100.0 } else { number })
}

fn parse_focus(text: &str) -> Option<[f64; 2]> {
    let text = text.trim_matches(['[', ']', '(', ')']).replace(" %", "%");
    let mut parts: Vec<&str> = text.split([' ', ';']).map(|part| part.trim_matches(',')).collect();
    parts.retain(|part| !part.is_empty());
    if let [only] = parts[..] {
        parts = only.split([',', '-']).collect();
    }
    if let [x, y] = parts[..]
        && let (Some(x), Some(y)) = (parse_share(x), parse_share(y))
    {
        return Some([x, y]);
    }
    let side = |[x, y]: [f64; 2], word: &&str| match *word {
        "left" => Some([0.0, y]),
        "right" => Some([1.0, y]),
        "top" => Some([x, 0.0]),
        "bottom" => Some([x, 1.0]),
        "centre" | "center" | "middle" => Some([x, y]),
        _ => None,
    };
    parts.iter().try_fold([0.5, 0.5], side)
}
