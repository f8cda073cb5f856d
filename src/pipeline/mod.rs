//! The one driver. A build, a rebuild and the studio each come by a [`Material`], and [`make`] takes it to a deck.

mod contact;
#[cfg(test)]
mod fuzz;
mod inspect;
mod rebuild;
mod summary;
#[cfg(test)]
mod tests;

use std::{path::PathBuf, sync::Arc};

pub use contact::ContactSheet;
pub use inspect::{Clearances, Inspection, inspect};
use rebuild::Earlier;
pub use rebuild::stored_deck;
pub use summary::Summary;

use crate::{
    common::{messages::*, progress::Progress, world::World},
    deck::{Deck, Keeping, Kept, Selection, backdrop},
    edition::{Edition, OutputFile},
    import::{self, Account},
    material::Material,
    options::{DEFAULT_OUT, Job, Options},
    symbols::Loader,
    vision::Models,
};

pub struct Made {
    pub deck: Deck,
    /// Whether its cards are the earlier ones.
    pub is_kept: bool,
}

/// What the job's sources give, with a symbol for each person if that is asked for.
pub fn material(
    job: &Job,
    loader: &Loader,
    progress: &dyn Progress,
    account: &mut Account,
) -> Result<Material> {
    let mut material = import::import(&*loader.world, &job.sources, account)?;
    if job.sources.each_face {
        import::split_groups(&mut material, loader, progress, &mut account.warnings)?;
    }
    Ok(material)
}

/// The `earlier` cards are kept as firmly as they ask to be; otherwise all are laid out afresh.
pub fn make(
    material: &Material,
    job: &Job,
    earlier: Option<&Kept>,
    loader: &Loader,
    progress: &dyn Progress,
) -> Result<Made> {
    let mut made = match earlier {
        Some(kept) if kept.keeping == Keeping::Always => {
            Made { deck: kept.deck(material, job, loader, progress)?, is_kept: true }
        }
        _ => lay_out(material, job, earlier, loader, progress)?,
    };
    made.deck.back = backdrop::of(job, loader, earlier.and_then(|kept| kept.back.as_ref()))?;
    Ok(made)
}

fn lay_out(
    material: &Material,
    job: &Job,
    earlier: Option<&Kept>,
    loader: &Loader,
    progress: &dyn Progress,
) -> Result<Made> {
    let world = &*loader.world;
    let selection = Selection::of(world, material, &job.layout, &job.sources)?;
    let foreign_names = selection.foreign_names(job);
    let fits = |kept: &&Kept| {
        kept.shows_the_same(material, &job.layout) && kept.deals_the_same(&selection, world, &job.sources)
    };
    let kept_deck = earlier.filter(fits).and_then(|kept| {
        // Only moves by hand are worth clipping a face for.
        let deck = kept.deck(material, job, loader, progress).ok()?;
        (kept.keeping == Keeping::ByHand || !deck.is_confined).then_some(deck)
    });
    let is_kept = kept_deck.is_some();
    let mut deck = kept_deck.map_or_else(|| Deck::compose(selection, job, loader, progress), Ok)?;
    deck.warnings.extend(foreign_names);
    Ok(Made { deck, is_kept })
}

/// A build that has yet to be saved.
pub struct Built {
    pub out: PathBuf,
    /// The manifest is the last.
    pub files: Vec<OutputFile>,
    /// The user's files that it was made from.
    pub inputs: Vec<PathBuf>,
    pub summary: Summary,
}

/// From options to the files of an output folder.
pub fn run(
    world: Arc<dyn World>,
    models: Arc<Models>,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Built> {
    let Options { settings, from, redo } = options;
    let default_out = || settings.out.clone().unwrap_or_else(|| DEFAULT_OUT.into());
    let from = from.clone().or_else(|| (!redo.is_empty()).then(default_out));
    let earlier = from.map(|path| Earlier::open(&*world, &path, settings)).transpose()?;
    let job = match &earlier {
        Some(earlier) => earlier.job(&*world, !redo.is_empty())?,
        None => Job::new(settings.clone())?,
    };
    let loader = Loader::new(world, job.layout.font.as_deref(), models)?;
    let mut account = Account::default();
    let material = match &earlier {
        Some(earlier) => earlier.material(&job, &loader, &mut account)?,
        None => material(&job, &loader, progress, &mut account)?,
    };
    let made = make(&material, &job, earlier.as_ref().map(|earlier| &earlier.kept), &loader, progress);
    // A list that gives no deck may have been misread.
    let is_too_short = || Selection::of(&*loader.world, &material, &job.layout, &job.sources).is_err();
    let with_account =
        |fault: Error| if is_too_short() { fault.with_more_hints(account.notes.clone()) } else { fault };
    let Made { mut deck, .. } = made.map_err(with_account)?;
    deck.notes.splice(..0, account.notes);
    deck.warnings.splice(..0, account.warnings);
    deck.redo(redo, &job)?;

    let edition = Edition { deck: &deck, job: &job, loader: &loader };
    let print = edition.print()?;
    let files = edition.all_files(&print, progress)?;
    let mut inputs = Vec::from_iter(material.photos().map(|photo| photo.path.clone()));
    inputs.extend(job.given.clone().paths_mut().map(std::mem::take));
    Ok(Built { summary: Summary::new(edition, &print, &files), out: job.print.out, files, inputs })
}
