//! From any kind of input to [`Symbol`]s: a name, and faces with their silhouettes.
//!
//! A [`Roster`] lists what there is without decoding anything; a [`Loader`] turns the chosen
//! [`SymbolSpec`]s into faces.

mod averaging;
pub mod built_in;
mod caption;
mod company;
pub mod emoji;
mod face;
mod finding;
mod likeness;
mod loader;
mod outline;
mod packed;
mod picture;
mod remarks;
mod room;
mod roster;
mod silhouette;
mod spec;
#[cfg(test)]
mod tests;
mod text;
mod toner;

pub use caption::is_machine_made;
pub use face::{Drawing, Face, Raster, Symbol};
pub use likeness::{UPRIGHT_DEGREES, alike_groups, alike_warnings};
pub use loader::Loader;
pub use outline::Outline;
pub use picture::has_picture_extension;
pub use remarks::{cut_notes, cut_warnings, without_models};
pub use room::Room;
#[cfg(test)]
pub use room::{Part, widest_inner_gap};
pub use roster::{
    Account, Entry, Faces, FileIndex, Folder, INKS, Look, Picture, PictureSettings, Purpose, Role, Roster,
    RosterOptions, Sheet, is_built, merged, one_for_each_person, read_entries, unique_names, write_list,
};
pub use silhouette::Silhouette;
pub use spec::{Crop, Cut, FaceSpec, Focus, SymbolSpec, TextStyle, Treatment};
pub use text::{Fonts, Weight};
pub use toner::{Ink, outlined};
