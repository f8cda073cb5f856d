//! What a user may say about their symbols.

use std::{collections::BTreeMap, path::PathBuf};

use crate::{
    common::{
        choice::{Choice, choices},
        colour::Colour,
        language::Language,
        messages::*,
    },
    cutout::{Crop, Focus, MOST_ZOOM},
    table::Reading,
};

/// Far apart, and each dark enough to read on white.
pub const INKS: [Colour; 11] = [
    Colour::hex(0xd7191c),
    Colour::hex(0x1554d1),
    Colour::hex(0x1b8a2a),
    Colour::hex(0xe06a00),
    Colour::hex(0x7b24b8),
    Colour::hex(0x008c95),
    Colour::hex(0xe0268f),
    Colour::hex(0x7a4416),
    Colour::hex(0x1c1c22),
    Colour::hex(0x858000),
    Colour::hex(0x8f1038),
];

#[derive(Debug, Clone, PartialEq, Default)]
pub struct RosterOptions {
    /// A list of display names, with the columns `file` and `name`.
    pub names: Option<PathBuf>,
    pub reading: Reading,
    /// Whether a list's second column is read whatever the faces, in case they are changed.
    pub keeps_answers: bool,
    pub faces: Faces,
    pub crop: Crop,
    pub focus: Focus,
    /// Whether a group photo gives a symbol for each person.
    pub each_face: bool,
    pub captions: bool,
    /// By file name. These come before what a list says.
    pub pictures: BTreeMap<String, PictureSettings>,
    /// One colour for every text that has none of its own.
    pub ink: Option<Colour>,
    pub no_underlines: bool,
    pub maths: bool,
    /// Of the built-in pictures' names; `None` if the user has not said.
    pub language: Option<Language>,
}

impl RosterOptions {
    /// The colour of a text that has none of its own, by its symbol's place in the roster and its own among
    /// that symbol's texts.
    pub fn ink_of(&self, place: usize, look: usize) -> Colour {
        // A sum and its answer differ in colour, or the colour would give the answer away.
        let shift =
            if look > 0 { 1 + (place / INKS.len() + 3 * place + look - 1) % (INKS.len() - 1) } else { 0 };
        self.ink.unwrap_or(INKS[(place + shift) % INKS.len()])
    }
}

choices! {
    /// What a symbol looks like on its cards.
    #[derive(Default)]
    Faces {
        /// Its picture, or its text if it has none
        Picture #[default] = "picture",
        /// Its text, or its name if it has none
        Text = "text",
        /// Its pictures and its texts, from card to card
        Mixed = "mixed",
        /// Pictures on one half of the cards and text on the other
        Split = "split",
    }
}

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
    /// Of its words.
    #[serde(alias = "color", skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

impl PictureSettings {
    /// Takes over whatever `other` sets.
    pub fn update(&mut self, other: &Self) {
        self.name = other.name.clone().filter(|name| !name.trim().is_empty()).or(self.name.take());
        self.crop = other.crop.or(self.crop);
        self.focus = other.focus.or(self.focus);
        self.zoom = other.zoom.or(self.zoom);
        self.colour = other.colour.or(self.colour);
    }

    pub fn check(&self) -> Result<()> {
        if let Some([x, y]) =
            self.focus.filter(|focus| !focus.iter().all(|share| (0.0..=1.0).contains(share)))
        {
            bail!("the focus {x} {y} is outside the picture"; FOCUS_HINT);
        }
        match self.zoom.filter(|zoom| !(1.0..=MOST_ZOOM).contains(zoom)) {
            Some(zoom) => Err(error!("the zoom {zoom} is not between 1 and {MOST_ZOOM}";
                "1 keeps as much as fits, and 2 keeps half of that width")),
            None => Ok(()),
        }
    }

    /// From the cells of a list, where an empty one sets nothing.
    pub(super) fn from_cells(name: &str, crop: &str, focus: &str, zoom: &str, colour: &str) -> Result<Self> {
        fn parsed<T>(
            cell: &str,
            what: &str,
            hint: &str,
            parse: impl Fn(&str) -> Option<T>,
        ) -> Result<Option<T>> {
            let refuse = || error!("\"{cell}\" is not a {what}"; hint);
            let cell = Some(cell.trim().to_lowercase()).filter(|cell| !cell.is_empty());
            cell.map(|cell| parse(&cell).ok_or_else(refuse)).transpose()
        }
        let settings = Self {
            name: Some(name.to_owned()).filter(|name| !name.trim().is_empty()),
            crop: parsed(crop, "crop", "use auto, round, rounded, sticker, drawing or none", Crop::named)?,
            focus: parsed(focus, "focus", FOCUS_HINT, parse_focus)?,
            zoom: parsed(zoom, "zoom", "write a number such as 1.5", |cell| {
                parse_share(cell.trim_end_matches(['x', '×']))
            })?,
            colour: Some(colour).filter(|cell| !cell.trim().is_empty()).map(str::parse).transpose()?,
        };
        settings.check().map(|()| settings)
    }
}

const FOCUS_HINT: &str = "give the shares from the left and from the top, such as 0.5 0.3 or 50% 30%";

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
