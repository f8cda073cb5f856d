//! From any kind of input to [`Symbol`]s: a name, and faces with their silhouettes.

mod face;
mod silhouette;
mod spec;

pub use face::{Drawing, Face, Raster, Symbol};
pub use silhouette::{Outline, Silhouette};
pub use spec::{Crop, FaceSpec, SymbolSpec, Treatment};
