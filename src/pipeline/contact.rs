//! The symbols alone, before there is a deck: a sheet of their cut-outs, and a list to name them in.

use crate::{
    common::{messages::*, progress::Progress},
    deck::{Survey, or_ours},
    edition::{A4, credit},
    export::{self, Metadata},
    import::{Account, write_list},
    material::{Entry, Photo, Picture},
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
        let mut account = Account::default();
        let material = or_ours(super::material(job, loader, progress, &mut account)?, &job.layout);
        let Survey { material, roster, symbols: loaded } =
            Survey::of(material, &job.layout.looks, loader, progress)?;
        let faults = Vec::from_iter(loaded.iter().filter_map(|symbol| symbol.as_ref().err().cloned()));
        let symbols = Vec::from_iter(loaded.into_iter().flatten());
        if symbols.is_empty() {
            Error::all_of(text!("symbols-unusable", count = faults.len()), faults.clone())?;
        }
        let notes = [
            account.notes,
            material.pairing_notes(|_| true),
            roster.notes.clone(),
            symbols::cut_notes(&symbols),
        ]
        .concat();
        let mut warnings = [account.warnings, roster.warnings.clone()].concat();
        warnings.extend(faults.into_iter().map(Error::into_warning));
        warnings.extend(loader.models.warnings());
        warnings.extend(symbols::cut_warnings(&symbols));
        warnings.extend(alike_warnings(
            &symbols,
            &alike_groups(&symbols, job.layout.style.rotation, &loader.impressions),
        ));

        let row = |entry: &Entry| {
            let picture: Picture = match entry.pictures.first()? {
                Picture::File(photo) => {
                    Photo { path: photo.known_as().file_name()?.into(), ..Photo::clone(photo) }.into()
                }
                ours => Photo::at(ours.file_name()?).into(),
            };
            // A name that is left in the list counts as typed.
            let name = Some(roster.symbol(entry.id)?.name.clone());
            let name = name.filter(|_| entry.name.is_some() || entry.is_named());
            Some(Entry { name, text: entry.text.clone(), colour: entry.colour, ..Entry::of(picture) })
        };
        let rows = Vec::from_iter(material.all().filter_map(row));
        let pages = sheet::contact_sheet(
            &symbols,
            job.print.press.paper.unwrap_or(A4),
            job.print.background,
            &loader.fonts,
        );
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
