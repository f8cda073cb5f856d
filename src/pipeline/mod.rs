//! Runs the stages on values: a [`Job`] and a roster become a [`Deck`], and that becomes files in memory.
//!
//! [`run`] takes every step; the studio takes them one at a time.

mod contact;
#[cfg(test)]
mod fuzz;
mod inspect;
mod summary;
#[cfg(test)]
mod tests;
mod unseen;

use std::{path::PathBuf, sync::Arc};

pub use contact::ContactSheet;
pub use inspect::{Clearances, Inspection, inspect};
pub use summary::Summary;

use crate::{
    common::{messages::*, progress::Progress, world::World},
    deck::{Deck, Kept, Selection, backdrop},
    edition::{Edition, OutputFile},
    import::Roster,
    options::{self, Job, Options},
    symbols::Loader,
    vision::Models,
};

/// A build that has yet to be saved.
pub struct Built {
    pub out: PathBuf,
    /// The manifest is the last.
    pub files: Vec<OutputFile>,
    /// The user's files that it was made from.
    pub inputs: Vec<PathBuf>,
    pub summary: Summary,
}

pub fn run(
    world: Arc<dyn World>,
    models: Arc<Models>,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Built> {
    let Options { settings, from, redo } = options;
    let default_out = || settings.out.clone().unwrap_or_else(|| options::DEFAULT_OUT.into());
    let from = from.clone().or_else(|| (!redo.is_empty()).then(default_out));
    let kept = from.map(|path| Kept::open(&*world, &path)).transpose()?;
    let job = match &kept {
        Some(kept) => kept.job(&*world, settings.clone(), !redo.is_empty())?,
        None => Job::new(settings.clone())?,
    };
    let loader = Loader::new(world.clone(), job.font.as_deref(), models)?;
    let roster = match kept {
        // The people are in the manifest, so a rebuild needs no models.
        Some(_) => Roster::read(&*world, job.symbols.as_deref(), &job.roster),
        None => Roster::of_people(&loader, job.symbols.as_deref(), &job.roster, progress),
    };
    let mut inputs = Vec::from_iter(roster.iter().flat_map(Roster::files).map(PathBuf::from));
    let mut deck = match &kept {
        None => Deck::compose(Selection::of(&*world, &job, &roster?)?, &job, &loader, progress)?,
        Some(kept) => {
            // A list that was only recorded may since have been deleted, or used again for other words.
            let is_stated =
                settings.symbols.is_some() || settings.names.is_some() || settings.pictures.is_some();
            let is_usable = is_stated || roster.as_ref().is_ok_and(|roster| kept.draws_on(roster, &loader));
            let roster = is_usable.then_some(roster).transpose();
            match roster.and_then(|roster| kept.deck(&job, roster.as_ref(), &loader, progress)) {
                Err(fault)
                    if is_usable && job.roster.names.is_none() && kept.has_same_list(&*world, &job) =>
                {
                    let mut deck = kept.deck(&job, None, &loader, progress)?;
                    deck.warnings.push(
                        fault
                            .with_hint("they are printed as they were; build a new deck to change them")
                            .into_warning(),
                    );
                    deck
                }
                deck => deck?,
            }
        }
    };
    // To name the back or the title afresh is to ask for today's way of showing them.
    let is_restated = settings.back.is_some() || settings.title.is_some() || settings.back_title.is_some();
    let kept_back =
        kept.as_ref().and_then(|kept| kept.back.as_ref()).filter(|back| !(back.plain && is_restated));
    deck.back = backdrop::of(&job, &loader, kept_back)?;
    deck.redo(redo, &job)?;
    let edition = Edition { deck: &deck, job: &job, loader: &loader };
    let print = edition.print()?;
    let files = edition.all_files(&print, progress)?;
    inputs.extend(deck.faces().filter_map(|face| face.spec.file()).map(PathBuf::from));
    inputs.extend(job.settings().paths_mut().map(std::mem::take));
    Ok(Built { summary: Summary::new(edition, &print, &files), out: job.out, files, inputs })
}
