//! From a deck to the bytes of every file.

use rayon::prelude::*;

use super::{Deck, Job, OutputFile, Summary, deck::describe, exports, options::Back};
use crate::{
    Error, Result,
    common::{
        colour::Colour,
        files,
        length::MM_PER_INCH,
        paths,
        progress::{Progress, Task},
    },
    design,
    export::{self, Metadata, PRINT_DPI, Painter},
    manifest::{self, Manifest, Record},
    sheet::{self, Page, Side, Stack, TuckBox, back},
    symbols::{Crop, FaceSpec, Loader, Treatment},
};

pub const PDF: &str = "deck.pdf";
const PREVIEW_PIXELS: f64 = 1200.0;
/// Twemoji's licence asks for this wherever its pictures are used.
const EMOJI_CREDIT: &str = "Emoji: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0";
/// A back is drawn this far past the cut at least, which covers every print service's bleed.
const LEAST_BACK_BLEED: f64 = 3.2;

/// Everything that is printed, before it is put in any format.
pub struct Print {
    /// The playing cards, then the legend and the rules.
    pub fronts: Vec<Side>,
    pub back: Option<Side>,
    pub pages: Vec<Page>,
    pub credit: Option<&'static str>,
}

/// Every file of the deck, the manifest last.
pub fn render(
    deck: &Deck,
    job: &Job,
    loader: &Loader,
    progress: &dyn Progress,
) -> Result<(Vec<OutputFile>, Summary)> {
    refuse_clashes(deck, job)?;
    let print = Task::start(progress, "Composing sheets", 1).step(|| Print::of(deck, job, loader))??;
    let metadata = Metadata { title: job.title(), credit: print.credit };
    let (pdf, preview) =
        rayon::join(|| export::pdf(&print.pages, &metadata, progress), || preview(&print, job));
    let mut files = vec![
        (PDF.to_owned(), pdf?),
        ("deck.csv".to_owned(), design::write_cards(deck.design.cards(), &deck.names())),
        ("preview.png".to_owned(), preview?),
    ];
    if let Some(imposition) = job.imposition.as_ref().filter(|_| job.settings.calibration == Some(true)) {
        let pages = sheet::calibration(imposition.page, loader.fonts())?;
        let metadata = Metadata { title: "Back alignment", credit: None };
        files.push(("calibration.pdf".to_owned(), export::pdf(&pages, &metadata, &())?));
    }
    files.extend(exports::files(&print, deck.cards.len(), job, loader, progress)?);
    files.push((manifest::FILE_NAME.to_owned(), manifest(deck, job, &files).to_bytes()));
    let summary = Summary::new(deck, job, &print, &files);
    Ok((files, summary))
}

impl Print {
    pub fn of(deck: &Deck, job: &Job, loader: &Loader) -> Result<Self> {
        let (settings, fonts) = (&job.settings, loader.fonts());
        let (shape, margin, rule) = (job.style.shape, job.style.spacing.margin, deck.design.rule());
        let mut fronts: Vec<Side> = deck.cards.iter().map(|card| deck.front(card, job)).collect();
        if settings.legend == Some(true) {
            fronts.extend(sheet::legend(&deck.symbols, shape, margin, fonts)?);
        }
        if settings.rules == Some(true) {
            fronts.extend(sheet::rule_cards(
                &deck.design,
                settings.faces.unwrap_or_default(),
                &deck.symbols,
                shape,
                margin,
                fonts,
            )?);
        }
        let back = back_side(&job.back, job, loader)?;
        let mut faces = deck.symbols.iter().flat_map(|symbol| &symbol.faces);
        let credit = faces.any(|face| face.shows_emoji()).then_some(EMOJI_CREDIT);

        let stack = Stack { shape, fronts: &fronts, back: back.as_ref() };
        let Some(imposition) = &job.imposition else {
            return Ok(Self { pages: stack.card_pages(job.press.bleed), fronts, back, credit });
        };
        let mut pages = stack.sheets(imposition, &job.press, deck.cards.len(), credit, fonts)?;
        if settings.tuck_box == Some(true) {
            let colour = settings.back_colour.unwrap_or(back::DEFAULT_COLOUR);
            let (card, cards, thickness) = (shape.size(), fronts.len(), job.thickness);
            let tuck_box =
                TuckBox { card, cards, thickness, rule, title: job.title(), colour, symbols: &deck.symbols };
            pages.push(tuck_box.page(imposition.page, job.press.margin, fonts)?);
        }
        Ok(Self { fronts, back, pages, credit })
    }
}

pub fn back_side(back: &Back, job: &Job, loader: &Loader) -> Result<Option<Side>> {
    let (shape, colour) = (job.style.shape, job.settings.back_colour);
    let bleed = exports::largest_bleed(job).max(job.press.bleed);
    Ok(match back {
        Back::None => None,
        Back::Pattern => {
            let colour = colour.unwrap_or(back::DEFAULT_COLOUR);
            Some(back::patterned(shape, bleed.max(LEAST_BACK_BLEED), colour, job.title(), loader.fonts())?)
        }
        Back::Picture(path) => {
            let spec = FaceSpec::File {
                path: path.clone(),
                treatment: Treatment { crop: Crop::Backdrop, ..Treatment::default() },
            };
            let pixels = (shape.size().max_side() + 2.0 * bleed) * PRINT_DPI / MM_PER_INCH;
            // A photo's longer side is cropped away, so it needs more pixels than the card has.
            Some(back::pictured(
                shape,
                bleed,
                colour,
                &loader.face(&spec, (1.4 * pixels).min(5000.0) as u32)?,
            ))
        }
    })
}

/// The optimiser cannot leave a clash, but a hand on the manifest or in the studio can.
fn refuse_clashes(deck: &Deck, job: &Job) -> Result<()> {
    let names = deck.names();
    let clashes = deck.cards.par_iter().enumerate().flat_map_iter(|(index, card)| {
        let names = &names;
        deck.measure(card, &job.style)
            .clashes
            .into_iter()
            .map(move |clash| describe(clash, index, card, names, job.style.spacing))
    });
    let clashes: Vec<String> = clashes.collect();
    if clashes.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!("symbols are too close to be printed:\n  {}", clashes.join("\n  ")))
        .with_hint("move them apart, or lay those cards out afresh with --redo"))
}

fn preview(print: &Print, job: &Job) -> Result<Vec<u8>> {
    let page = sheet::preview(job.style.shape, &print.fronts, print.back.as_ref());
    let dpi = PREVIEW_PIXELS / page.size.max_side() * MM_PER_INCH;
    Painter::new(std::slice::from_ref(&page), dpi).paint(&page, Some(Colour::WHITE))?.png()
}

fn manifest(deck: &Deck, job: &Job, files: &[OutputFile]) -> Manifest {
    let folder = job.out();
    let mut settings = job.settings.clone();
    settings.out = None;
    settings.seed = Some(job.seed());
    settings.paths_mut().for_each(|path| *path = paths::portable(path, &folder).into());
    Manifest::of(Record {
        rule: deck.design.rule(),
        style: &job.style,
        symbols: &deck.symbols,
        cards: &deck.cards,
        options: settings.to_map().into(),
        files: files.iter().map(|(name, bytes)| (name.clone(), files::content_hash(bytes))).collect(),
        folder: &folder,
    })
}
