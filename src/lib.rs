//! Turns pictures or words into printable Dobble-style decks, in which any two (or three) cards
//! share exactly one symbol.
//!
//! ```
//! use dobble_maker::{Options, build};
//!
//! let folder = tempfile::tempdir()?;
//! let options = Options::from_yaml("per-card: 3\nshape: hex\nout: my-deck", folder.path())?;
//! let summary = build(&options, &())?;
//! assert_eq!(summary.cards(), 7);
//! assert!(summary.pdf().is_file());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Data flows one way through private stages, each of which imports only those above it:
//!
//! | Stage | Yields |
//! |---|---|
//! | `design` | `Design`: which symbol is on which card |
//! | `symbols` | `Symbol`: a name, and faces with their silhouettes |
//! | `layout` | `Card`: a face, place, angle and size for each symbol |
//! | `sheet` | `Page`: a plain list of things to draw |
//! | `export` | the bytes of a PDF, PNG or SVG |
//! | `manifest` | `deck.json`, written and read |
//! | `build` | [`Options`], and [`build()`], which runs the stages and writes the folder |
//! | `cli`, `studio` | two thin fronts over `build` |
//!
//! `games` stands beside them, and `common` beneath them all.

#![warn(missing_docs)]

mod build;
mod cli;
mod common;
mod design;
mod export;
mod games;
mod layout;
mod manifest;
mod sheet;
#[cfg(feature = "studio")]
mod studio;
mod symbols;

pub use build::{Options, Summary, build};
#[doc(hidden)]
pub use cli::run_command_line;
pub use common::{
    diag::{Error, Result, Warning},
    progress::Progress,
};
