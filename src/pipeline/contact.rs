//! The symbols alone, before there is a deck: a sheet of their cut-outs, and a list to name them in.

use std::path::PathBuf;

use crate::{
    common::{messages::*, progress::Progress},
    edition::{A4, credit},
    export::{self, Metadata},
    import::{Entry, Picture, PictureSettings, Roster, write_list},
    options::Job,
    sheet,
    symbols::{self, Loader, alike_groups, alike_warnings},
};

pub struct ContactSheet {
    pub pdf: Vec<u8>,
    /// A CSV file for the option `names`; `None` if no symbol is a picture.
    pub names: Option<Vec<u8>>,
    pub symbols: usize,
    pub notes: Vec<Text>,
    pub warnings: Vec<Warning>,
}

impl ContactSheet {
    /// A picture that cannot be used is warned of, so that the others can be seen.
    pub fn of(job: &Job, loader: &Loader, progress: &dyn Progress) -> Result<Self> {
        let Roster { symbols: specs, entries, mut notes, mut warnings, .. } =
            Roster::of_people(loader, job.symbols.as_deref(), &job.roster, progress)?;
        let loaded = loader.each(specs.iter().cloned().map(Ok).collect(), job.detail(), progress)?;
        let faults = Vec::from_iter(loaded.iter().filter_map(|symbol| symbol.as_ref().err().cloned()));
        let symbols = Vec::from_iter(loaded.into_iter().flatten());
        if symbols.is_empty() {
            Error::all_of(faults.clone(), "symbols cannot be used")?;
        }
        warnings.extend(faults.into_iter().map(Error::into_warning));
        notes.extend(symbols::cut_notes(&symbols));
        warnings.extend(loader.models.warnings());
        warnings.extend(symbols::cut_warnings(&symbols));
        warnings.extend(alike_warnings(&symbols, &alike_groups(&symbols, job.style.rotation)));

        let row = |(entry, name): (Entry, String)| {
            let file = PathBuf::from(entry.file()?.file_name()?);
            let settings = PictureSettings { name: Some(name), ..entry.settings };
            Some(Entry {
                picture: Some(Picture::File(file)),
                partner: None,
                more: Vec::new(),
                settings,
                ..entry
            })
        };
        let rows =
            Vec::from_iter(entries.into_iter().zip(specs.into_iter().map(|spec| spec.name)).filter_map(row));
        let pages =
            sheet::contact_sheet(&symbols, job.press.paper.unwrap_or(A4), job.background, &loader.fonts);
        Ok(Self {
            pdf: export::pdf(
                &pages,
                &Metadata { title: "Symbols", credit: credit(&symbols), duplex: None },
                progress,
            )?,
            names: (!rows.is_empty()).then(|| write_list(&rows, &["file", "name", "crop", "focus", "zoom"])),
            symbols: symbols.len(),
            notes,
            warnings,
        })
    }
}
