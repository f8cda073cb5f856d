//! Recipes for symbols: cheap to list, and enough to make the same face again.

use std::path::PathBuf;

use crate::common::colour::Colour;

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
    Text { text: String, colour: Colour },
}

impl FaceSpec {
    /// What a message calls it.
    pub fn describe(&self) -> String {
        match self {
            Self::File { path, .. } => path.display().to_string(),
            Self::BuiltIn { name } => format!("the built-in {name}"),
            Self::Emoji { emoji } => format!("the emoji {emoji}"),
            Self::Text { text, .. } => format!("\"{}\"", text.replace('\n', " ")),
        }
    }
}

/// How a picture is cut out.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Treatment {
    pub crop: Crop,
    /// The middle of a crop, as shares of the picture's width and height.
    pub focus: Option<[f64; 2]>,
    /// How far a crop closes in on the focus: 1 or more.
    pub zoom: Option<f64>,
}

/// What becomes of a picture that fills its frame.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Default, serde::Serialize, serde::Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Crop {
    /// Remove a plain background; crop anything else round
    #[default]
    Auto,
    /// Crop to a circle
    Round,
    /// Crop to a square with rounded corners
    Rounded,
    /// Keep the whole picture as it is
    None,
    /// Keep it whole, with no outline however pale: for a card's back
    #[serde(skip)]
    #[value(skip)]
    Backdrop,
}
