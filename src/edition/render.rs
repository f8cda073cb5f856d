//! From an edition's pages to the bytes of the files that are asked for.

use super::printer::{A4, CARD_LIST, Edition, OutputFile, PDF, Print};
use crate::{
    common::{colour::Colour, messages::*, parallel, progress::Progress, world::content_hash},
    deck::flaws,
    design,
    export::{self, Metadata},
    manifest::{self, Manifest, Record},
    sheet,
};

const PREVIEW_PIXELS: f64 = 1200.0;

impl Edition<'_> {
    /// The optimiser cannot leave a flaw, but a hand on the manifest or in the studio can.
    pub fn check(self) -> Result<()> {
        let (names, style) = (self.deck.names(), &self.job.style);
        let of_card =
            |(index, card)| flaws(index, card, &self.deck.measure(card, style), &names, style.spacing);
        let found = parallel::map(self.deck.cards.iter().enumerate(), of_card).concat();
        let hint = text!["move the symbols, or lay those cards out afresh with ", Key::Redo];
        Error::listing(found, "the cards cannot be printed as they are")
            .map_err(|fault| fault.with_hint(hint))
    }

    pub fn pdf(self, print: &Print, progress: &dyn Progress) -> Result<OutputFile> {
        self.check()?;
        let metadata = Metadata { title: &self.job.title, credit: print.credit, duplex: print.turning };
        Ok((PDF.to_owned(), export::pdf(&print.pages, &metadata, progress)?))
    }

    /// `None` unless the job asks for it.
    pub fn calibration(self) -> Result<Option<OutputFile>> {
        let Some(imposition) = self.job.imposition.as_ref().filter(|_| self.job.calibration) else {
            return Ok(None);
        };
        let pages = sheet::calibration(imposition.page, self.job.press.back_offset, self.pen())?;
        let duplex = self.job.settings().duplex.or(Some(sheet::Duplex::Long));
        let pdf = export::pdf(&pages, &Metadata { title: "Back alignment", credit: None, duplex }, &())?;
        Ok(Some(("calibration.pdf".to_owned(), pdf)))
    }

    /// `None` unless there is a box, and no sheets for it to follow.
    pub fn box_apart(self, print: &Print) -> Result<Option<OutputFile>> {
        if print.boxes.is_empty() || self.job.imposition.is_some() {
            return Ok(None);
        }
        let metadata = Metadata { title: &self.job.title, credit: print.credit, duplex: None };
        Ok(Some(("box.pdf".to_owned(), export::pdf(&print.boxes, &metadata, &())?)))
    }

    /// `None` unless the job asks for it.
    pub fn answers(self, print: &Print) -> Result<Option<OutputFile>> {
        if !self.job.answers {
            return Ok(None);
        }
        let paper = self.job.press.paper.filter(|paper| paper.min_side() > 140.0).unwrap_or(A4);
        let pages = sheet::answer_key(&self.deck.design, &print.symbols, &self.job.title, paper, self.pen())?;
        let metadata = Metadata {
            title: self.job.language.phrase("answers.heading"),
            credit: print.credit,
            duplex: None,
        };
        Ok(Some(("answers.pdf".to_owned(), export::pdf(&pages, &metadata, &())?)))
    }

    /// Every file of the output folder, the manifest last.
    pub fn all_files(self, print: &Print, progress: &dyn Progress) -> Result<Vec<OutputFile>> {
        let preview = sheet::preview(self.job.style.shape, &print.fronts, print.back.as_ref());
        let (pdf, (preview, card_list, mut record)) = rayon::join(
            || self.pdf(print, progress),
            || {
                let card_list = design::write_cards(self.deck.design.cards(), &self.deck.names());
                (export::png(&preview, PREVIEW_PIXELS, Some(Colour::WHITE)), card_list, self.manifest())
            },
        );
        let mut files = vec![pdf?, (CARD_LIST.to_owned(), card_list), ("preview.png".to_owned(), preview?)];
        files.extend(self.box_apart(print)?);
        files.extend(self.calibration()?);
        files.extend(self.answers(print)?);
        files.extend(self.exports(print, progress)?);
        record.files = files.iter().map(|(name, bytes)| (name.clone(), content_hash(bytes))).collect();
        files.push((manifest::FILE_NAME.to_owned(), record.to_bytes()));
        Ok(files)
    }

    /// It lists no files yet.
    pub fn manifest(self) -> Manifest {
        let Self { deck, job, loader } = self;
        let (world, folder, mut settings) = (&*loader.world, &job.out, job.settings());
        (settings.out, settings.seed) = (None, Some(job.seed));
        settings.paths_mut().for_each(|path| *path = world.portable(path, folder).into());
        let (rule, style, options) = (deck.design.rule(), &job.style, settings.to_map().into());
        Manifest::of(Record {
            rule,
            style,
            symbols: &deck.symbols,
            cards: &deck.cards,
            options,
            list: job.symbols.as_ref().and_then(|path| world.hash(path).ok()),
            back: deck.back.clone(),
            folder,
            world,
        })
    }
}
