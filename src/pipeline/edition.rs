//! A deck with the paper, backs and extras that a job asks for, as pages.

use std::sync::Arc;

use super::{
    advice,
    deck::Deck,
    options::{Back, Job},
};
use crate::{
    common::{messages::*, parallel},
    sheet::{
        self, Page, Pen, Pile, Side, Stack,
        marks::{self, Marker},
    },
    symbols::{Face, Faces, Ink, Loader, Symbol, cut_warnings, emoji},
};

/// A name within the output folder, with forward slashes, and the file's bytes.
pub type OutputFile = (String, Vec<u8>);

pub const PDF: &str = "deck.pdf";
pub const CARD_LIST: &str = "deck.csv";
/// Twemoji's licence asks for this wherever its pictures are used.
const EMOJI_CREDIT: &str = "Emoji: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0";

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
    /// In the job's ink.
    pub symbols: Vec<Symbol>,
    /// The pictures whose names the legend leaves out.
    uncaptioned: Vec<String>,
}

pub(super) fn credit(symbols: &[Symbol]) -> Option<&'static str> {
    symbols.iter().flat_map(|symbol| &symbol.faces).any(|face| face.shows_emoji()).then_some(EMOJI_CREDIT)
}

impl<'a> Edition<'a> {
    pub(super) fn pen(self) -> Pen<'a> {
        Pen { fonts: &self.loader.fonts, language: self.job.language, ink: self.job.ink }
    }

    pub fn inked(self, face: &Arc<Face>) -> Arc<Face> {
        self.loader.inked(face, self.job.ink, self.job.detail())
    }

    pub fn print(self) -> Result<Print> {
        let (Self { deck, job, .. }, pen) = (self, self.pen());
        let (shape, margin) = (job.style.shape, job.style.spacing.margin);
        let inked = |symbol: &Symbol| Symbol {
            name: symbol.name.clone(),
            faces: symbol.faces.iter().map(|face| self.inked(face)).collect(),
        };
        let symbols = parallel::map(&deck.symbols, inked);
        let (marker, piles) = (Marker { shape, margin, ink: job.ink, fonts: pen.fonts }, self.piles());
        let mut fronts = Vec::new();
        for (index, card) in deck.cards.iter().enumerate() {
            let mut side = Side::front(card, &symbols, job.background, deck.is_confined).in_ink(job.ink);
            if piles.len() > 1 && deck.pile(index) == 1 && margin > 1.0 {
                side = marker.dotted(side);
            }
            fronts.push(if job.numbers { marker.numbered(side, index + 1)? } else { side });
        }
        let (mut extras, uncaptioned) =
            if job.legend { sheet::legend(&symbols, shape, margin, pen)? } else { Default::default() };
        let own_rules = self.own_rules()?;
        extras.extend(self.text_cards(own_rules.as_deref(), &symbols)?);
        fronts.extend(extras.into_iter().map(|side| side.in_ink(job.ink)));
        let back = if job.back == Back::None { None } else { Some(self.back()?) };
        let own_words = [Some(&job.title), job.dedication.as_ref(), own_rules.as_ref()];
        let credit = credit(&deck.symbols).or(own_words
            .into_iter()
            .flatten()
            .any(|words| emoji::is_in(words))
            .then_some(EMOJI_CREDIT));

        let stack = Stack { shape, piles: &self.sets(&fronts, &piles, &marker)?, back: back.as_ref() };
        let pages = match &job.imposition {
            None => stack.card_pages(job.press.bleed),
            Some(imposition) => {
                let boxes = self.boxes(fronts.len(), &symbols, imposition.page)?;
                [stack.sheets(imposition, &job.press, credit, pen)?, boxes].concat()
            }
        };
        Ok(Print { fronts, back, pages, credit, symbols, uncaptioned })
    }

    /// The cards of each pile. Release 1 dealt a split deck's cards in no order, and such a deck prints as it did.
    fn piles(self) -> Vec<Vec<usize>> {
        let Self { deck, job, .. } = self;
        let all = Vec::from_iter(0..deck.cards.len());
        let is_sorted = job.design.is_some() || all.is_sorted_by_key(|&card| deck.pile(card));
        if job.roster.faces != Faces::Split || !is_sorted {
            return vec![all];
        }
        <[_; 2]>::from(all.into_iter().partition(|&card| deck.pile(card) == 0)).into()
    }

    /// Each copy's piles, the last with the extra cards.
    fn sets(self, fronts: &[Side], piles: &[Vec<usize>], marker: &Marker) -> Result<Vec<Pile>> {
        let (job, mut all) = (self.job, Vec::new());
        for (set, (number, cards)) in
            (0..job.sets).flat_map(|set| (1..).zip(piles).map(move |pile| (set, pile)))
        {
            let extras = if number == piles.len() { &fronts[self.deck.cards.len()..] } else { &[] };
            let sides = cards.iter().map(|&card| &fronts[card]).chain(extras).cloned();
            let pile = (piles.len() > 1).then(|| job.language.filled("footer.pile", &[("n", &number)]));
            all.push(Pile {
                fronts: sides
                    .map(|side| if job.sets > 1 { marker.of_set(side, set) } else { Ok(side) })
                    .collect::<Result<_>>()?,
                numbers: cards.iter().map(|card| card + 1).collect(),
                names: self.set_name(set).into_iter().chain(pile).collect(),
            });
        }
        Ok(all)
    }

    pub(super) fn set_name(self, set: usize) -> Option<String> {
        (self.job.sets > 1)
            .then(|| self.job.language.filled("footer.set", &[("letter", &marks::set_letter(set))]))
    }

    /// All that is worth knowing before ink is spent.
    pub fn warnings(self, print: Option<&Print>) -> Vec<Warning> {
        let Self { deck, job, loader } = self;
        let mut warnings =
            [deck.warnings.clone(), loader.models.warnings(), cut_warnings(&deck.symbols)].concat();
        warnings.extend(advice::small(job, &deck.cards));
        warnings.extend(advice::small_type(job, &deck.symbols, &deck.cards));
        warnings.extend(advice::blurry(&deck.symbols, &deck.cards));
        warnings
            .extend(advice::faint_words(&deck.symbols, job.background).filter(|_| job.ink == Ink::Colour));
        warnings.extend(advice::sketched_photos(job, &deck.symbols));
        warnings.extend(self.rules_encoding());
        warnings.extend(print.and_then(|print| advice::blurry_back(print.back.as_ref()?)));
        warnings.extend(print.and_then(|print| advice::uncaptioned(&print.uncaptioned)));
        warnings
    }
}
