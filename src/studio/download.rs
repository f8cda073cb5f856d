//! What can be saved from the page: what the pipeline renders, and the project as a template with its list.

use std::{
    collections::HashSet,
    io::{Cursor, Write},
};

use serde::Deserialize;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{
    files::Files,
    project::{Item, LIST, TEMPLATE},
    proof::Proof,
};
use crate::{
    common::messages::*,
    manifest,
    pipeline::{
        Edition, Job, OutputFile, Settings,
        options::{DEFAULT_OUT, Export, template},
    },
    symbols::write_list,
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
    Project,
    #[serde(untagged)]
    Export(Export),
}

pub fn of(kind: Kind, proof: &Proof, files: &Files) -> Result<OutputFile> {
    let made = match (kind, &proof.made) {
        (Kind::Project, _) => return project(proof, files),
        (_, made) => made.as_ref().map_err(Error::clone)?,
    };
    let (edition, print) = (made.edition(), made.print.as_ref().map_err(Error::clone));
    match kind {
        Kind::Pdf | Kind::Project => edition.pdf(print?, &()),
        Kind::Answers => edition
            .answers(print?)?
            .ok_or_else(|| error!("this deck has no answer key"; "choose ", Key::Answers)),
        Kind::Calibration => {
            let job = &Job::new(Settings { calibration: Some(true), ..made.job.settings() })?;
            Edition { job, ..edition }.calibration()?.ok_or_else(|| error!("this deck has no sheets"))
        }
        Kind::Export(export) => {
            let job = &Job::new(Settings { export: Some(vec![export]), ..made.job.settings() })?;
            let edition = Edition { job, ..edition };
            edition.check()?;
            let exported = edition.exports(&edition.print()?, &())?;
            // The saved object tells the simulator to look for its images in the output folder.
            for (name, bytes) in exported.iter().filter(|_| export == Export::Tts) {
                files.store.write(&job.out.join(name), bytes)?;
            }
            zipped(&format!("deck-{}.zip", export.name()), exported)
        }
    }
}

/// One that cannot be printed has no PDF, and keeps the symbols that are at fault.
fn project(proof: &Proof, files: &Files) -> Result<OutputFile> {
    let (project, made) = (&proof.project, proof.made.as_ref().ok());
    let items = if made.is_some() { proof.usable_items().collect() } else { Vec::from_iter(&project.items) };
    let settings = made.map_or_else(|| project.full_settings(!items.is_empty()), |made| made.job.settings());
    let mut all = vec![(
        TEMPLATE.to_owned(),
        (TEMPLATE_HEADING.to_owned() + &template::to_yaml(&settings)?).into_bytes(),
    )];
    all.extend(settings.symbols.as_ref().map(|_| (LIST.to_owned(), list(items.iter().copied()))));
    let mut seen = HashSet::new();
    let extras = [project.shown_back_picture(), project.font.as_ref(), project.rules_text.as_ref()];
    let kept = items.iter().flat_map(|item| item.files()).chain(extras.into_iter().flatten());
    for name in kept.map(|file| &file.path).filter(|&name| seen.insert(name)) {
        all.push((name.clone(), files.world().read(name.as_ref(), "a picture", 2000)?));
    }
    let printed = made.and_then(|made| made.edition().all_files(made.print.as_ref().ok()?, &()).ok());
    let layout = || {
        Vec::from_iter(
            project.layout.iter().map(|layout| (manifest::FILE_NAME.to_owned(), layout.to_bytes())),
        )
    };
    let built = printed
        .unwrap_or_else(layout)
        .into_iter()
        .map(|(name, bytes)| (format!("{DEFAULT_OUT}/{name}"), bytes));
    zipped("deck-project.zip", all.into_iter().chain(built))
}

fn list<'a>(items: impl Iterator<Item = &'a Item>) -> Vec<u8> {
    write_list(
        &Vec::from_iter(items.map(Item::entry)),
        &["file", "text", "name", "answer", "crop", "focus", "zoom"],
    )
}

fn zipped(name: &str, files: impl IntoIterator<Item = OutputFile>) -> Result<OutputFile> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        // Nearly all of the bytes are pictures, which are compressed already.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (name, bytes) in files {
            zip.start_file(name, options)?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    Ok((name.to_owned(), write().map_err(|cause| error!("{name} cannot be made: {cause}"))?))
}
