//! What can be saved from the page. Every file comes from the `render` that the command line uses.

use std::{
    collections::BTreeSet,
    fs,
    io::{Cursor, Write},
};

use serde::Deserialize;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{
    project::{LIST, TEMPLATE},
    proof::{Made, Proof},
    session::Session,
};
use crate::{
    Error, Result,
    build::{
        self, Job, OutputFile, PDF, Settings,
        options::{DEFAULT_OUT, Export},
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Pdf,
    Calibration,
    Project,
    #[serde(untagged)]
    Export(Export),
}

pub fn file(session: &Session, kind: Kind) -> Result<OutputFile> {
    let proof = session.proof();
    let made = proof.made.as_ref().map_err(Error::clone)?;
    let render = |changes: Settings| {
        let job = Job::new(changes.over(made.job.settings.clone()))?;
        build::render(&made.deck, &job, &made.loader, &()).map(|(files, _)| files)
    };
    let only = |name: &str, files: Vec<OutputFile>| {
        files
            .into_iter()
            .find(|file| file.0 == name)
            .ok_or_else(|| Error::new(format!("this deck has no {name}")))
    };
    match kind {
        Kind::Pdf => only(PDF, render(Settings::default())?),
        Kind::Calibration => {
            only("calibration.pdf", render(Settings { calibration: Some(true), ..Settings::default() })?)
        }
        Kind::Project => {
            let built = render(Settings::default())?
                .into_iter()
                .map(|(name, bytes)| (format!("{DEFAULT_OUT}/{name}"), bytes));
            zipped("deck-project.zip", sources(&proof, made, session)?.into_iter().chain(built))
        }
        Kind::Export(export) => {
            let mut files = render(Settings { export: Some(vec![export]), ..Settings::default() })?;
            if export == Export::Tts {
                // The saved object tells the simulator to look for its images in the output folder.
                build::folder::write(&made.job.out(), &files)?;
            }
            files.retain(|(name, _)| name.contains('/') || name == "credits.txt");
            zipped(&format!("deck-{export:?}.zip").to_lowercase(), files)
        }
    }
}

fn sources(proof: &Proof, made: &Made, session: &Session) -> Result<Vec<OutputFile>> {
    let mut files = vec![(TEMPLATE.to_owned(), made.template.clone().into_bytes())];
    files.extend(made.list.clone().map(|list| (LIST.to_owned(), list)));
    let pictures = proof.usable_items().into_iter().map(|item| &item.file);
    let kept = pictures.chain([&proof.project.back_picture, &proof.project.font]).flatten();
    for name in BTreeSet::from_iter(kept.map(|file| &file.path)) {
        let path = session.store.folder().join(name);
        files.push((name.clone(), fs::read(&path).map_err(|cause| Error::io("read", &path, &cause))?));
    }
    Ok(files)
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
    Ok((name.to_owned(), write().map_err(|cause| Error::new(format!("{name} cannot be made: {cause}")))?))
}
