//! Recipes for symbols: cheap to list, and enough to make the same face again.

use std::path::{Path, PathBuf};

use crate::common::{choice::choices, colour::Colour, messages::*, wording::quoted};

#[derive(Debug, Clone, PartialEq)]
pub struct SymbolSpec {
    /// Unique in its roster. It may hold line breaks.
    pub name: String,
    /// One or two, the main face first.
    pub faces: Vec<FaceSpec>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FaceSpec {
    File { path: PathBuf, treatment: Treatment },
    BuiltIn { name: String },
    Emoji { emoji: String },
    Text { text: String, colour: Colour, style: TextStyle },
}

impl FaceSpec {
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextStyle {
    /// Whether its colour is its own, and not one dealt to it.
    pub keeps_colour: bool,
    /// Whether it is underlined if it would read differently upside down.
    pub marks_turns: bool,
    /// Whether the signs of a sum stand close to their numbers.
    pub thin_spaces: bool,
}

impl TextStyle {
    /// How decks of format version 1 are lettered.
    pub const VERSION_1: Self = Self { keeps_colour: false, marks_turns: true, thin_spaces: false };
}

/// How a picture is cut out.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Treatment {
    pub crop: Crop,
    /// The middle of a crop, as shares of the picture's width and height.
    pub focus: Option<[f64; 2]>,
    /// How far a crop closes in on the focus: 1 or more.
    pub zoom: Option<f64>,
    /// A card's back gets no outline, however pale it is.
    pub is_backdrop: bool,
}

impl Treatment {
    pub const WHOLE: Self = Self { crop: Crop::None, focus: None, zoom: None, is_backdrop: false };
}

choices! {
    /// What becomes of a picture that fills its frame.
    #[derive(Default)]
    #[cfg_attr(test, derive(ts_rs::TS))]
    Crop {
        /// Remove a plain background; crop anything else round
        Auto #[default] = "auto",
        /// Crop to a circle
        Round = "round",
        /// Crop to a square with rounded corners
        Rounded = "rounded",
        /// Keep the whole picture as it is
        None = "none",
    }
}
