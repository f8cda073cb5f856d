//! A deck with the paper, backs and extras that a job asks for, as pages.

use super::{
    advice,
    deck::Deck,
    options::{Back, Job},
    services,
};
use crate::{
    common::{length::MM_PER_INCH, messages::*},
    export::PRINT_DPI,
    sheet::{self, Page, Side, Stack, TuckBox, back},
    symbols::{FaceSpec, Loader, Symbol, Treatment, cut_warnings},
};

/// A name within the output folder, with forward slashes, and the file's bytes.
pub type OutputFile = (String, Vec<u8>);

pub const PDF: &str = "deck.pdf";
pub const CARD_LIST: &str = "deck.csv";
/// Twemoji's licence asks for this wherever its pictures are used.
const EMOJI_CREDIT: &str = "Emoji: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0";
/// A back is drawn this far past the cut at least, which covers every print service's bleed.
const LEAST_BACK_BLEED: f64 = 3.2;

#[derive(Clone, Copy)]
pub struct Edition<'a> {
    pub deck: &'a Deck,
    pub job: &'a Job,
    pub loader: &'a Loader,
}

/// Everything that is printed, before it is put in any format.
pub struct Print {
    /// The playing cards, then the legend and the rules.
    pub fronts: Vec<Side>,
    pub back: Option<Side>,
    pub pages: Vec<Page>,
    pub credit: Option<&'static str>,
    /// The pictures whose names the legend leaves out.
    uncaptioned: Vec<String>,
}

pub(super) fn credit(symbols: &[Symbol]) -> Option<&'static str> {
    symbols.iter().flat_map(|symbol| &symbol.faces).any(|face| face.shows_emoji()).then_some(EMOJI_CREDIT)
}

impl Edition<'_> {
    pub fn print(self) -> Result<Print> {
        let Self { deck, job, loader: Loader { fonts, .. } } = self;
        let (shape, margin, symbols) = (job.style.shape, job.style.spacing.margin, &deck.symbols[..]);
        let front = |card| Side::front(card, symbols, job.background, deck.is_confined);
        let mut fronts: Vec<Side> = deck.cards.iter().map(front).collect();
        let (legend, uncaptioned) =
            if job.legend { sheet::legend(symbols, shape, margin, fonts)? } else { Default::default() };
        fronts.extend(legend);
        if job.rules {
            fronts.extend(sheet::rule_cards(&deck.design, job.roster.faces, symbols, shape, margin, fonts)?);
        }
        let back = if job.back == Back::None { None } else { Some(self.back()?) };
        let credit = credit(symbols);

        let stack = Stack { shape, fronts: &fronts, back: back.as_ref() };
        let Some(imposition) = &job.imposition else {
            return Ok(Print { pages: stack.card_pages(job.press.bleed), fronts, back, credit, uncaptioned });
        };
        let mut pages = stack.sheets(imposition, &job.press, deck.cards.len(), credit, fonts)?;
        if let Some(thickness) = job.tuck_box {
            let (card, cards, rule) = (shape.size(), fronts.len(), deck.design.rule());
            let (title, colour) = (&job.title, job.back_colour);
            let tuck_box = TuckBox { card, cards, thickness, rule, title, colour, symbols };
            pages.push(tuck_box.page(imposition.page, job.press.margin, fonts)?);
        }
        Ok(Print { fronts, back, pages, credit, uncaptioned })
    }

    /// The user's picture, or else the pattern.
    pub(super) fn back(self) -> Result<Side> {
        let Self { job, loader, .. } = self;
        let (shape, bleed) = (job.style.shape, services::largest_bleed(job).max(job.press.bleed));
        let Back::Picture(path) = &job.back else {
            return back::patterned(
                shape,
                bleed.max(LEAST_BACK_BLEED),
                job.back_colour,
                &job.title,
                &loader.fonts,
            );
        };
        let treatment = Treatment { is_backdrop: true, ..Treatment::WHOLE };
        let pixels = (shape.size().max_side() + 2.0 * bleed) * PRINT_DPI / MM_PER_INCH;
        // A photo's longer side is cropped away, so it needs more pixels than the card has.
        let detail = (1.4 * pixels).min(5000.0) as u32;
        let face = loader.face(&FaceSpec::whole(path.clone(), treatment), detail)?;
        Ok(back::pictured(shape, bleed, job.behind_back_picture, &face))
    }

    /// All that is worth knowing before ink is spent.
    pub fn warnings(self, print: Option<&Print>) -> Vec<Warning> {
        let Self { deck, job, loader } = self;
        let mut warnings =
            [deck.warnings.clone(), loader.models.warnings(), cut_warnings(&deck.symbols)].concat();
        warnings.extend(advice::small(job, deck.smallest()));
        warnings.extend(advice::small_type(job, &deck.symbols, &deck.cards));
        warnings.extend(advice::blurry(&deck.symbols, &deck.cards));
        warnings.extend(advice::faint_words(&deck.symbols, job.background));
        warnings.extend(print.and_then(|print| advice::blurry_back(print.back.as_ref()?)));
        warnings.extend(print.and_then(|print| advice::uncaptioned(&print.uncaptioned)));
        warnings
    }
}
