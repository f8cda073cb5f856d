//! Recipes for symbols: cheap to list, and enough to make the same face again.

use std::path::{Path, PathBuf};

use kurbo::{Point, Rect};

use crate::common::{choice::choices, colour::Colour, messages::*, wording::quoted};

pub const MOST_ZOOM: f64 = 20.0;

#[derive(Debug, Clone, PartialEq)]
pub struct SymbolSpec {
    /// Unique in its roster. It may hold line breaks.
    pub name: String,
    /// The main face first.
    pub faces: Vec<FaceSpec>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FaceSpec {
    /// With no `cut`, the loader chooses one; the spec of a face always has one.
    File {
        path: PathBuf,
        treatment: Treatment,
        caption: Option<String>,
        cut: Option<Cut>,
    },
    BuiltIn {
        name: String,
    },
    Emoji {
        emoji: String,
    },
    Text {
        text: String,
        colour: Colour,
        style: TextStyle,
    },
}

impl FaceSpec {
    /// A picture as it is, but for its clear margins.
    pub fn whole(path: PathBuf, treatment: Treatment) -> Self {
        Self::File {
            path,
            treatment: Treatment { crop: Crop::None, ..treatment },
            caption: None,
            cut: Some(Cut::Plain),
        }
    }

    /// What a message calls it.
    pub fn describe(&self) -> Text {
        match self {
            Self::File { path, .. } => text![file(path)],
            Self::BuiltIn { name } => text!["the built-in {name}"],
            Self::Emoji { emoji } => text!["the emoji {emoji}"],
            Self::Text { text, .. } => text![quoted(text)],
        }
    }

    pub fn text_style(&self) -> Option<TextStyle> {
        if let Self::Text { style, .. } = self { Some(*style) } else { None }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File { path, .. } = self { Some(path) } else { None }
    }

    pub fn treatment(&self) -> Option<Treatment> {
        if let Self::File { treatment, .. } = self { Some(*treatment) } else { None }
    }

    pub fn cut(&self) -> Option<&Cut> {
        if let Self::File { cut, .. } = self { cut.as_ref() } else { None }
    }

    pub fn with_cut(mut self, chosen: Cut) -> Self {
        if let Self::File { cut, .. } = &mut self {
            *cut = Some(chosen);
        }
        self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextStyle {
    /// Whether its colour is its own, and not one dealt to it.
    pub keeps_colour: bool,
    /// Whether it is underlined if it would read differently upside down.
    pub marks_turns: bool,
    /// Whether the signs of a sum stand close to their numbers.
    pub thin_spaces: bool,
    /// Whether powers, subscripts and fractions are set as in a textbook.
    pub is_maths: bool,
}

impl TextStyle {
    /// How decks of format version 1 are lettered.
    pub const VERSION_1: Self =
        Self { keeps_colour: false, marks_turns: true, thin_spaces: false, is_maths: false };
}

/// What the user has said of how a picture is cut out.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Treatment {
    pub crop: Crop,
    /// The middle of a crop, as shares of the picture's width and height.
    pub focus: Option<[f64; 2]>,
    /// How far a crop closes in on the focus: 1 or more.
    pub zoom: Option<f64>,
    /// Whether a crop with no focus keeps to the middle, whatever the photo shows.
    pub is_centred: bool,
    /// A card's back gets no outline, however pale it is.
    pub is_backdrop: bool,
}

impl Treatment {
    pub const WHOLE: Self =
        Self { crop: Crop::None, focus: None, zoom: None, is_centred: false, is_backdrop: false };

    pub fn is_aimed(self) -> bool {
        self.focus.is_some() || self.zoom.is_some()
    }
}

/// How a picture is cut out in the end. It holds all that the models found, so it can be done again
/// without them. Places are in the pixels of the upright picture at full size.
#[derive(Debug, Clone, PartialEq)]
pub enum Cut {
    /// By its treatment alone: trimmed, without a plain background, or cropped about the focus.
    Plain,
    /// Without its white background, but for the stripes that cross the subject.
    Striped,
    /// Whole, with a line round it.
    Flag,
    /// `corners` is their radius, as a share of the shorter side.
    Frame {
        part: Rect,
        corners: f64,
    },
    Sticker {
        outline: Vec<Point>,
        border: f64,
    },
    /// Lifted off its paper.
    Drawing,
}

choices! {
    /// What becomes of a picture that fills its frame.
    #[derive(Default)]
    #[cfg_attr(test, derive(ts_rs::TS))]
    Crop {
        /// Remove a plain background or a drawing's paper, keep a flag whole, and crop a photo round
        Auto #[default] = "auto",
        /// Crop to a circle
        Round = "round",
        /// Crop to a square with rounded corners
        Rounded = "rounded",
        /// Cut head and shoulders out, with a white border
        Sticker = "sticker",
        /// Lift a drawing off its paper
        Drawing = "drawing",
        /// Keep the whole picture as it is
        None = "none",
    }
}

choices! {
    /// Where a photo is cropped.
    #[derive(Default)]
    Focus {
        /// Round its faces, or else its subject
        Auto #[default] = "auto",
        /// In the middle
        Centre = "centre" | "center",
    }
}
