//! From recipes to [`Symbol`]s: a name, and faces that are each a drawing with its outline.

pub mod built_in;
pub mod caption;
mod chore;
mod company;
pub mod diagram;
mod drafting;
mod face;
mod file_names;
mod halo;
mod lettering;
mod likeness;
mod loader;
mod remarks;
mod ribbon;
mod spec;
#[cfg(test)]
pub mod tests;
mod toner;
mod trim;

pub use chore::Chore;
pub use face::{Face, Symbol};
pub use file_names::{is_machine_made, is_nondescript};
pub use likeness::{UPRIGHT_DEGREES, alike_groups, alike_warnings};
pub use loader::Loader;
pub use remarks::{cut_notes, cut_warnings, without_models};
pub use spec::{FaceSpec, Polish, SymbolId, SymbolSpec, TextStyle};
pub use toner::{Ink, outlined};
