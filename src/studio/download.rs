//! What can be saved from the page: what the pipeline renders, and the project as a template with its list.

use std::{
    collections::BTreeSet,
    fmt::Display,
    io::{Cursor, Write},
};

use serde::Deserialize;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{
    files::Files,
    project::{LIST, TEMPLATE},
    proof::Proof,
};
use crate::{
    common::{messages::*, progress::Progress, world},
    edition::{Edition, OutputFile},
    import::write_list,
    manifest,
    material::Entry,
    options::{DEFAULT_OUT, Export, Job, Settings, template},
};

const TEMPLATE_HEADING: &str = "\
# A dobble-maker project. Drop it on the page of `dobble-maker studio`, or run one of these here:
#   dobble-maker build --from deck            the very same cards, with any moves made by hand
#   dobble-maker build --template deck.yaml   lay the cards out again
";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Pdf,
    Calibration,
    Answers,
    Box,
    Project,
    #[serde(untagged)]
    Export(Export),
}

pub fn of(kind: Kind, proof: &Proof, files: &Files, progress: &dyn Progress) -> Result<OutputFile> {
    let made = match (kind, &proof.made) {
        (Kind::Project, _) => return project(proof, files, progress),
        (_, made) => made.as_ref().map_err(Error::clone)?,
    };
    let (edition, print) = (made.edition(), made.print.as_ref().map_err(Error::clone));
    match kind {
        Kind::Pdf | Kind::Project => edition.pdf(print?, progress),
        Kind::Answers => edition.answers(print?)?.ok_or_else(|| error!("no-answer-key", Key::Answers)),
        Kind::Box => {
            edition.box_apart(print?)?.ok_or_else(|| error!("no-box-apart", Key::Box, Key::Paper.to("card")))
        }
        Kind::Calibration => {
            let job = &Job::new(Settings { calibration: Some(true), ..made.job.given.clone() })?;
            Edition { job, ..edition }.calibration()?.ok_or_else(|| error!("no-sheets"))
        }
        Kind::Export(export) => {
            let job = &exporting(export, &made.job)?;
            let edition = Edition { job, ..edition };
            edition.check()?;
            let exported = edition.exports(&edition.print()?, progress)?;
            // Unless it is given an address, the saved object looks for its images in the output folder.
            let is_looked_for = export == Export::Tts && job.print.tts_url.is_none();
            if is_looked_for && files.store.is_in_browser() {
                bail!("tabletop-needs-address", Key::TtsUrl);
            }
            // Earlier images stay, since the saved objects of other decks look for them.
            for (name, bytes) in exported.iter().filter(|_| is_looked_for) {
                files.store.write(&job.print.out.join(name), bytes)?;
            }
            zipped(&format!("deck-{}.zip", export.name()), exported, 0, [])
        }
    }
}

fn exporting(export: Export, job: &Job) -> Result<Job> {
    Job::new(Settings { export: Some(vec![export]), ..job.given.clone() })
}

/// What to order with an export, and what is worth knowing first.
pub fn advice(export: Export, proof: &Proof) -> Result<Vec<Warning>> {
    let made = proof.made.as_ref().map_err(Error::clone)?;
    let (job, print) = (&exporting(export, &made.job)?, made.print.as_ref().map_err(Error::clone)?);
    let edition = Edition { job, ..made.edition() };
    let orders = edition.orders(print).into_iter().map(|order| warning!("order-advice", order));
    Ok(orders.chain(edition.export_warnings(print)).collect())
}

/// One that cannot be printed has no PDF, and keeps the symbols that are at fault.
fn project(proof: &Proof, files: &Files, progress: &dyn Progress) -> Result<OutputFile> {
    let project = &proof.project;
    let made = proof.made.as_ref().ok();
    let entries = &made.map_or(&project.material, |made| &made.deck.material).entries;
    let mut settings = project.applying_settings();
    settings.symbols.take_if(|_| entries.is_empty());
    let template = TEMPLATE_HEADING.to_owned() + &template::to_yaml(&settings)?;
    let mut all = vec![(TEMPLATE.to_owned(), template.into_bytes())];
    if !entries.is_empty() {
        all.push((
            LIST.to_owned(),
            write_list(entries, &["file", "text", "name", "answer", "crop", "focus", "zoom"]),
        ));
    }
    let photos = entries.iter().flat_map(Entry::photos).map(|photo| &photo.path);
    let extras = Vec::from_iter(settings.paths_mut().map(|path| path.clone()).filter(|path| path != LIST));
    let names = BTreeSet::from_iter(photos.chain(&extras).map(|path| path.to_string_lossy().into_owned()));
    let length = |name: &String| match files.world().kind(name.as_ref()) {
        Ok(world::Kind::File { length }) => length as usize + entry_overhead(name),
        _ => 0,
    };
    let stored = names
        .iter()
        .map(|name| Ok((name.clone(), files.world().read(name.as_ref(), text!("what-picture"), 2000)?)));
    let printed = made.and_then(|made| made.edition().all_files(made.print.as_ref().ok()?, progress).ok());
    let layout = || {
        let by_hand = project.layout.iter().filter(|_| project.is_hand_made);
        by_hand.map(|layout| (manifest::FILE_NAME.to_owned(), layout.to_bytes())).collect()
    };
    let built = printed
        .unwrap_or_else(layout)
        .into_iter()
        .map(|(name, bytes)| (format!("{DEFAULT_OUT}/{name}"), bytes));
    all.extend(built);
    zipped("deck-project.zip", all, names.iter().map(length).sum(), stored)
}

fn entry_overhead(name: &str) -> usize {
    2 * name.len() + 200
}

/// The `stored` files are read one at a time, into room that is taken at once, since a browser has little memory.
fn zipped(
    name: &str,
    made: Vec<OutputFile>,
    stored_length: usize,
    stored: impl IntoIterator<Item = Result<OutputFile>>,
) -> Result<OutputFile> {
    let failed = |cause: &dyn Display| error!("zip-failed", name, cause = cause.to_string());
    let length: usize = made.iter().map(|(name, bytes)| bytes.len() + entry_overhead(name)).sum();
    let mut zip = ZipWriter::new(Cursor::new(Vec::with_capacity(length + stored_length)));
    // Nearly all of the bytes are pictures, which are compressed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for file in made.into_iter().map(Ok).chain(stored) {
        let (name, bytes) = file?;
        zip.start_file(name, options).map_err(|cause| failed(&cause))?;
        zip.write_all(&bytes).map_err(|cause| failed(&cause))?;
    }
    Ok((name.to_owned(), zip.finish().map_err(|cause| failed(&cause))?.into_inner()))
}
