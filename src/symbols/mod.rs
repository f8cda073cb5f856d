//! From any kind of input to [`Symbol`]s: a name, and faces with their silhouettes.
//!
//! A [`Roster`] lists what there is without decoding anything; a [`Loader`] turns the chosen
//! [`SymbolSpec`]s into faces.

mod built_in;
mod emoji;
mod face;
mod likeness;
mod loader;
mod picture;
mod roster;
mod silhouette;
mod spec;
#[cfg(test)]
mod tests;
mod text;

pub use face::{Drawing, Face, Raster, Symbol};
pub use likeness::look_alikes;
pub use loader::Loader;
pub use picture::resize;
pub use roster::{
    Entry, Faces, FileIndex, Folder, Picture, PictureSettings, Roster, RosterOptions, is_built, read_entries,
    read_list, unique_names,
};
pub use silhouette::{Outline, Silhouette};
pub use spec::{Crop, FaceSpec, SymbolSpec, Treatment};
pub use text::{Fonts, Weight};
