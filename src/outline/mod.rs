//! The shape of a symbol, which is all that a layout knows of it.

mod footprint;
mod polygons;
mod room;
mod silhouette;
pub mod stored;

pub use footprint::Footprint;
pub use polygons::Outline;
pub use room::{Part, Room, widest_inner_gap};
pub use silhouette::Silhouette;
