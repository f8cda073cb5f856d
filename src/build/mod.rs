//! The one function that runs the stages, and the output folder that it writes.
//!
//! A build is three steps, which the studio also takes one at a time: make or reopen a [`Deck`],
//! [`render`] it to files in memory, and [`folder::write`] them.

mod compose;
mod deck;
#[cfg(feature = "studio")]
mod edit;
mod exports;
pub mod folder;
#[cfg(test)]
mod fuzz;
mod inspect;
pub mod options;
mod render;
mod reopen;
mod selection;
mod summary;

use std::sync::Arc;

pub use deck::Deck;
pub use inspect::{Clearances, Inspection, inspect};
pub use options::{Job, Options, Settings};
pub use render::render;
pub use reopen::Earlier;
pub use summary::Summary;
#[cfg(feature = "studio")]
pub use {
    edit::Arrangement,
    render::{PDF, Print},
};

use crate::{
    Result,
    common::progress::{Progress, Task},
    symbols::{Fonts, Loader},
};

/// A name within the output folder, with forward slashes, and the file's bytes.
pub type OutputFile = (String, Vec<u8>);

/// Builds a deck and writes it into the options' output folder.
///
/// The design is checked before anything is drawn, and every gap and margin before anything is
/// written. If the build fails, an earlier deck in the folder is left whole.
pub fn build(options: &Options, progress: &dyn Progress) -> Result<Summary> {
    let Options { settings, from, redo } = options;
    let default_out = || settings.out.clone().unwrap_or_else(|| options::DEFAULT_OUT.into());
    let from = from.clone().or_else(|| (!redo.is_empty()).then(default_out));
    let earlier = from.map(|path| Earlier::open(&path)).transpose()?;
    let job = match &earlier {
        Some(earlier) => earlier.job(settings.clone(), !redo.is_empty())?,
        None => Job::new(settings.clone())?,
    };
    let loader = Loader::new(Arc::new(Fonts::new(job.settings.font.as_deref())?));
    let mut deck = match earlier {
        Some(earlier) => earlier.deck(&job, settings.symbols.as_deref(), &loader, progress)?,
        None => Deck::compose(&job, &loader, progress)?,
    };
    deck.redo(redo, &job)?;
    let (files, summary) = render(&deck, &job, &loader, progress)?;
    Task::start(progress, "Saving", 1).step(|| folder::write(&job.out(), &files))??;
    Ok(summary)
}
