//! What goes with the playing cards: the rules, the dedication, the back and the box.

use kurbo::Rect;

use super::printer::Edition;
use crate::{
    common::{colour::Colour, encoding, length::MM_PER_INCH, messages::*, wording},
    cutout::Treatment,
    export::PRINT_DPI,
    layout::Shape,
    options::{Back, PrintSettings},
    sheet::{
        self, BoxArt, Cover, Page, Panel, Scene, Side, TuckBox,
        back::{self, Pattern},
    },
    shops::services,
    symbols::{FaceSpec, Ink, Symbol},
};

/// A back is drawn this far past the cut at least, which covers every print service's bleed.
const LEAST_BACK_BLEED: f64 = 3.2;
/// The symbols on a box.
const USUALLY_SHOWN: usize = 5;

impl<'a> Edition<'a> {
    pub(super) fn own_rules(self) -> Result<Option<String>> {
        let Some(path) = &self.job.print.rules_text else { return Ok(None) };
        let bytes = self.loader.world.read(path, text!("what-text-file"), 1)?;
        match encoding::decode(&bytes, self.job.sources.reading.encoding)
            .map_err(|fault| fault.about(file(path)))?
        {
            (text, _) if text.starts_with("{\\rtf") => {
                bail!("rules-are-rich-text", path)
            }
            (text, _) => Ok(Some(text)),
        }
    }

    pub(super) fn rules_encoding(self) -> Option<Warning> {
        let path = self.job.print.rules_text.as_ref()?;
        let guess = encoding::decode(
            &self.loader.world.read(path, text!("what-text-file"), 1).ok()?,
            self.job.sources.reading.encoding,
        );
        Some(guess.ok()?.1?.about(file(path)).into_warning())
    }

    pub(super) fn panel(self) -> Panel<'a> {
        let style = &self.job.layout.style;
        Panel::new(style.shape, style.spacing.margin, self.back_colour(), self.pen())
    }

    /// `fronts` start with those of the playing cards.
    pub(super) fn scene(self, fronts: &'a [Side], symbols: &'a [Symbol]) -> Scene<'a> {
        let (rule, shape) = (self.deck.design.rule(), self.job.layout.style.shape);
        Scene { rule, shape, cards: &self.deck.cards, fronts, symbols, piles: self.piles() }
    }

    /// The rules, and then the dedication.
    pub(super) fn text_cards(self, own_rules: Option<&str>, scene: &Scene) -> Result<Vec<Side>> {
        let (job, pen) = (self.job, self.pen());
        let (shape, margin) = (job.layout.style.shape, job.layout.style.spacing.margin);
        let mut cards = match own_rules.zip(job.print.rules_text.as_ref()) {
            Some((text, path)) => {
                sheet::own_rules(text, self.panel()).map_err(|fault| fault.about(file(path)))?
            }
            None if job.print.rules => sheet::rule_cards(scene, self.panel())?,
            None => Vec::new(),
        };
        if let Some(words) = &job.print.dedication {
            cards.push(sheet::dedication(words, shape, margin, self.back_colour(), pen)?);
        }
        Ok(cards)
    }

    /// The pages of each set's, as `pages` draws them. It holds all of these `fronts`.
    pub(super) fn boxes(
        self,
        fronts: &[Side],
        symbols: &[Symbol],
        pages: &dyn Fn(&TuckBox) -> Result<Vec<Page>>,
    ) -> Result<Vec<Page>> {
        let Self { deck, job, .. } = self;
        let Some(thickness) = job.print.tuck_box else { return Ok(Vec::new()) };
        let named = |name: &String| {
            symbols.iter().find(|symbol| Symbol::is_called(&symbol.name, name)).ok_or_else(|| {
                let guess = wording::closest(name, symbols.iter().map(|symbol| &*symbol.name));
                error!("box-symbol-unknown", Key::BoxSymbols, name, guess)
            })
        };
        let shown = &match &job.print.box_symbols[..] {
            [] => Vec::from_iter(
                symbols.iter().step_by((symbols.len() / USUALLY_SHOWN).max(1)).take(USUALLY_SHOWN),
            ),
            names => names.iter().map(named).collect::<Result<_>>()?,
        };
        let cover = self
            .cover(job.layout.style.shape, self.back_bleed())?
            .filter(|_| !deck.back.as_ref().is_some_and(|back| back.plain));
        let cover = cover.map(|cover| Cover {
            title: Some(job.print.title.clone()).filter(|title| !title.trim().is_empty()),
            ..cover
        });
        let scene = &self.scene(fronts, symbols);
        let of_set = |set: usize| {
            let art = BoxArt {
                title: &job.print.title,
                pattern: self.pattern(),
                cover: cover.as_ref(),
                shown,
                scene,
                age: job.print.ages,
                set: (job.print.sets > 1).then_some(set),
                pen: self.pen(),
            };
            pages(&TuckBox { cards: fronts.len(), thickness, art })
        };
        Ok((0..job.print.sets).map(of_set).collect::<Result<Vec<_>>>()?.concat())
    }

    fn back_colour(self) -> Colour {
        self.job.print.back_colour.unwrap_or_else(|| back::usual_colour(self.deck.dress.as_ref()))
    }

    fn pattern(self) -> Pattern<'a> {
        let PrintSettings { ink, ref back, .. } = self.job.print;
        Pattern {
            colour: if ink == Ink::Colour { self.back_colour() } else { Colour::BLACK },
            dress: self.deck.dress.as_ref(),
            is_light: *back == Back::Light || ink != Ink::Colour,
        }
    }

    /// As wide as a service's, so that the PDF shows a picture much as the upload crops it.
    fn back_bleed(self) -> f64 {
        let bleeds =
            services::wanted(self.job).map(|service| self.job.print.upload_bleed.unwrap_or(service.bleed));
        bleeds.fold(self.job.print.press.bleed, f64::max)
    }

    fn cover(self, shape: Shape, bleed: f64) -> Result<Option<Cover>> {
        let Self { deck, job, loader } = self;
        let Back::Picture(path) = &job.print.back else { return Ok(None) };
        let treatment = Treatment { is_backdrop: true, ..Treatment::WHOLE };
        let pixels = (shape.size().max_side() + 2.0 * bleed) * PRINT_DPI / MM_PER_INCH;
        // A photo's longer side is cropped away, so it needs more pixels than the card has.
        let detail = (1.4 * pixels).min(5000.0) as u32;
        let found = deck.back.clone().unwrap_or_default();
        Ok(Some(Cover {
            face: loader.inked(
                &loader.face(&FaceSpec::whole(path.clone(), treatment), detail)?,
                job.print.ink,
                detail,
            ),
            heads: found
                .heads
                .iter()
                .map(|&[left, top, right, bottom]| Rect::new(left, top, right, bottom))
                .collect(),
            title: (job.print.back_title && !found.plain).then(|| job.print.title.clone()),
            behind: job.print.back_colour,
            beside: self.back_colour(),
        }))
    }

    pub(super) fn back(self) -> Result<Side> {
        self.back_of(self.job.layout.style.shape, self.back_bleed())
    }

    /// The user's picture, or else the pattern.
    pub(super) fn back_of(self, shape: Shape, bleed: f64) -> Result<Side> {
        let side = match self.cover(shape, bleed)? {
            Some(cover) => cover.side(shape, bleed, self.pen()),
            None => {
                self.pattern().back(shape, bleed.max(LEAST_BACK_BLEED), &self.job.print.title, self.pen())
            }
        };
        Ok(side?.in_ink(self.job.print.ink))
    }
}
