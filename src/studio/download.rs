//! What can be saved from the page: what the pipeline renders, and the project as a template with its list.

use std::{
    collections::HashSet,
    io::{Cursor, Write},
};

use serde::Deserialize;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{
    project::{Item, LIST, Project, TEMPLATE},
    proof::{Made, Proof},
    store::Files,
};
use crate::{
    common::messages::*,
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
    Project,
    #[serde(untagged)]
    Export(Export),
}

pub fn of(kind: Kind, proof: &Proof, files: &Files) -> Result<OutputFile> {
    let made = proof.made.as_ref().map_err(Error::clone)?;
    let (edition, print) = (made.edition(), made.print.as_ref().map_err(Error::clone));
    match kind {
        Kind::Pdf => edition.pdf(print?, &()),
        Kind::Calibration => {
            let job = &Job::new(Settings { calibration: Some(true), ..made.job.settings() })?;
            Edition { job, ..edition }.calibration()?.ok_or_else(|| error!("this deck has no sheets"))
        }
        Kind::Project => {
            let built = edition.all_files(print?, &())?.into_iter();
            let built = built.map(|(name, bytes)| (format!("{DEFAULT_OUT}/{name}"), bytes));
            zipped("deck-project.zip", sources(proof, made, files)?.into_iter().chain(built))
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

fn sources(proof: &Proof, made: &Made, files: &Files) -> Result<Vec<OutputFile>> {
    let template = TEMPLATE_HEADING.to_owned() + &template::to_yaml(&made.job.settings())?;
    let mut sources = vec![(TEMPLATE.to_owned(), template.into_bytes())];
    sources.extend(made.job.symbols.as_ref().map(|_| (LIST.to_owned(), list(proof.usable_items()))));
    let mut seen = HashSet::new();
    let Project { back_picture, font, rules_text, .. } = &proof.project;
    let kept = proof
        .usable_items()
        .flat_map(Item::files)
        .chain([back_picture, font, rules_text].into_iter().flatten());
    for name in kept.map(|file| &file.path).filter(|&name| seen.insert(name)) {
        sources.push((name.clone(), files.world().read(name.as_ref(), "a picture", 2000)?));
    }
    Ok(sources)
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
