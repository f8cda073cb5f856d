//! Turns pictures or words into printable Dobble-style decks.

mod cli;
mod common;
mod design;
mod games;
mod symbols;

#[doc(hidden)]
pub use cli::run_command_line;
pub use common::diag::{Error, Result, Warning};
