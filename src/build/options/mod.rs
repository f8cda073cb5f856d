//! What to build: from flags or a template to [`Settings`], and from those to a checked [`Job`].

mod job;
mod settings;
pub mod template;
mod values;

use std::path::{Path, PathBuf};

pub use job::Job;
pub use settings::Settings;
pub use values::{Back, Dimensions, Export, Offset, Paper, ShapeKind};

use crate::Result;

pub const DEFAULT_OUT: &str = "deck";

/// What to build. The default is the classic deck of built-in pictures, written to `deck/`.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub(crate) settings: Settings,
    /// An earlier deck, or its folder, whose cards are kept.
    pub(crate) from: Option<PathBuf>,
    /// Its cards to lay out afresh, numbered from 1.
    pub(crate) redo: Vec<usize>,
}

impl Options {
    /// Reads the text of a template, whose keys are the flags of `dobble-maker build`.
    /// Paths in it start from `folder`.
    pub fn from_yaml(text: &str, folder: impl AsRef<Path>) -> Result<Self> {
        Ok(Self { settings: template::parse(text, folder.as_ref())?, ..Self::default() })
    }
}
