//! From a material to cards: which symbols are dealt, how each is cut out, and where it lies.

mod adopt;
mod amend;
pub mod backdrop;
mod cut;
mod earlier;
mod flaws;
mod kept;
mod parts;
mod selection;
mod sizing;
mod stored;

use std::{collections::HashSet, sync::Arc};

pub use adopt::Matching;
pub use backdrop::Backdrop;
pub use cut::Survey;
pub use earlier::{Fit, Keeping, Kept};
pub use flaws::flaws;
pub use parts::Parts;
pub use selection::{Selection, or_ours};
pub use sizing::using_all;
pub use stored::{StoredDeck, StoredFace, StoredSymbol};

use crate::{
    advice,
    common::{messages::*, progress::Progress, seed, wording::quoted},
    design::Design,
    layout::{self, Card, ILLEGIBLE_MM, Layout, Measure, Placement, Pose, Style},
    material::{INKS, Material},
    options::{Job, TextColour},
    outline::Footprint,
    symbols::{Face, Loader, Symbol, alike_groups, alike_warnings, cut_notes},
    things::Dress,
    typeset::faces::FontRecord,
};

#[derive(Clone)]
pub struct Deck {
    /// What it is made of, with the dealt photos' cuts settled and the symbols that were lent.
    pub material: Material,
    pub design: Design,
    pub symbols: Vec<Symbol>,
    pub cards: Vec<Card>,
    pub is_split: bool,
    /// Whether faces are clipped to their outlines, which were stored by another cut-out method.
    pub is_confined: bool,
    pub back: Option<Backdrop>,
    /// That of its theme.
    pub dress: Option<Dress>,
    pub fonts: FontRecord,
    /// The names of the symbols that are on no card.
    pub spare: Vec<String>,
    /// What was chosen on the user's behalf.
    pub notes: Vec<Text>,
    /// About the inputs, and not the layout.
    pub warnings: Vec<Warning>,
}

impl Deck {
    /// Cuts the selected symbols out, and lays every card out afresh.
    pub fn compose(
        selection: Selection,
        job: &Job,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let Selection { mut material, mut design, specs, is_split, spare, mut notes, mut warnings } =
            selection;
        let settings = &job.layout;
        advice::check_room(job, design.cards())?;
        let symbols = loader.symbols(&specs, settings.looks.detail, progress)?;
        cut::settle(&mut material, &specs, &settings.looks, loader);
        notes.extend(cut_notes(&symbols));
        let alike = alike_groups(&symbols, settings.style.rotation, &loader.impressions);
        warnings.extend(alike_warnings(&symbols, &alike));

        let footprints = Vec::from_iter(symbols.iter().map(Symbol::footprints));
        // A list of cards is printed as given.
        let may_reorder = settings.deck.design.is_none();
        if may_reorder {
            let density = Vec::from_iter(footprints.iter().map(|faces| faces[0].silhouette.density()));
            design = design.spread(&alike, &density, settings.seed);
        }
        let mut faces = layout::faces(design.cards(), &footprints, is_split, settings.seed);
        if is_split && may_reorder {
            let pile = |card: usize| {
                design.cards()[card]
                    .iter()
                    .zip(&faces[card])
                    .map(|(&symbol, &face)| footprints[symbol][face].pile)
                    .max()
            };
            let mut order = Vec::from_iter(0..faces.len());
            order.sort_by_key(|&card| pile(card));
            faces = order.iter().map(|&card| faces[card].clone()).collect();
            design = design.reordered(&order);
        }
        let cards = laid_out(&design, &footprints, faces, job, progress)?;
        let mut deck = Self {
            material,
            design,
            symbols,
            cards,
            is_split,
            is_confined: false,
            back: None,
            dress: None,
            fonts: Default::default(),
            spare,
            notes,
            warnings,
        };
        deck.deal_inks(job);
        // A topic has looks to spare.
        deck.notes.extend(deck.unshown_looks().filter(|_| job.sources.topic.is_none()));
        deck.warnings.extend(deck.symbols_in_one_pile());
        Ok(deck)
    }

    /// Each card keeps its symbols, their looks and their colours.
    fn place_anew(&mut self, job: &Job, progress: &dyn Progress) -> Result<()> {
        advice::check_room(job, self.design.cards())?;
        let fresh = laid_out(&self.design, &self.footprints(), self.shown_faces(), job, progress)?;
        let placements = self.cards.iter_mut().flat_map(|card| &mut card.placements);
        for (one, placed) in placements.zip(fresh.iter().flat_map(|card| &card.placements)) {
            one.pose = placed.pose;
        }
        Ok(())
    }

    fn shown_faces(&self) -> Vec<Vec<usize>> {
        self.cards.iter().map(|card| card.placements.iter().map(|one| one.face).collect()).collect()
    }

    fn unshown_looks(&self) -> Option<Text> {
        let shown: HashSet<_> =
            self.cards.iter().flat_map(|card| &card.placements).map(|one| (one.symbol, one.face)).collect();
        let all =
            self.symbols.iter().enumerate().flat_map(|(at, symbol)| {
                (0..).zip(&symbol.faces).map(move |(look, face)| ((at, look), face))
            });
        let unshown = Vec::from_iter(
            all.filter(|(place, _)| !shown.contains(place)).map(|(_, face)| face.spec.describe()),
        );
        (!unshown.is_empty()).then(|| text!("looks-unshown", looks = Text::few(unshown)))
    }

    /// Three cards that rare symbols link in a ring cannot each be in another pile than the next.
    fn symbols_in_one_pile(&self) -> Option<Warning> {
        let mut piles = vec![[false; 2]; self.symbols.len()];
        for (index, card) in self.cards.iter().enumerate().filter(|_| self.is_split) {
            let pile = self.pile(index);
            card.placements.iter().for_each(|one| piles[one.symbol][pile] = true);
        }
        let lopsided = self.symbols.iter().zip(piles).filter(|(_, [first, second])| first != second);
        let names = Vec::from_iter(lopsided.map(|(symbol, _)| &symbol.name));
        let listed = Text::few(names.iter().map(|name| quoted(name)));
        (!names.is_empty()).then(|| {
            warning!("in-one-pile", names = listed, count = names.len(), Key::Faces.to("mixed"))
                .with_symbols(names)
        })
    }

    /// The pile of a split deck that a card is in: 0 or 1.
    pub fn pile(&self, card: usize) -> usize {
        self.cards[card]
            .placements
            .iter()
            .map(|one| self.symbols[one.symbol].pile_of(one.face))
            .max()
            .unwrap_or(0)
    }

    /// Any two words meet on some card, so no fixed colours can keep them all apart: each placement is
    /// dealt one, which no other word on its card has, nor its own word on another card.
    fn deal_inks(&mut self, job: &Job) {
        let is_dealt = |one: &&Placement| self.is_dealt_an_ink(one, job);
        let words = |card: &Card| card.placements.iter().filter(is_dealt).map(|one| one.symbol).collect();
        let words: Vec<Vec<usize>> = self.cards.iter().map(words).collect();
        let dealt = layout::deal(&words, INKS.len(), &mut seed::stream(job.layout.seed, "inks", 0));
        for ((card, words), inks) in self.cards.iter_mut().zip(words).zip(dealt) {
            for one in &mut card.placements {
                one.ink = words.iter().position(|&word| word == one.symbol).map(|word| INKS[inks[word]]);
            }
        }
    }

    fn is_dealt_an_ink(&self, one: &Placement, job: &Job) -> bool {
        let style = self.symbols[one.symbol].faces[one.face].spec.text_style();
        job.layout.text_colour == TextColour::Varied && style.is_some_and(|style| !style.keeps_colour)
    }

    /// Lays out the cards with these numbers, counted from 1, afresh.
    pub fn redo(&mut self, numbers: &[usize], job: &Job) -> Result<()> {
        let count = self.cards.len();
        if let Some(&number) = numbers.iter().find(|number| !(1..=count).contains(number)) {
            bail!("no-card-to-redo", card = Mention::Card(number), count);
        }
        if numbers.is_empty() {
            return Ok(());
        }
        let footprints = self.footprints();
        let layout = Layout::new(
            self.design.cards(),
            &footprints,
            self.shown_faces(),
            &job.layout.style,
            job.layout.seed,
        );
        for &number in numbers {
            let fresh = layout.redo(number - 1, &self.cards[number - 1])?;
            advice::check_redone(job, &fresh, number)?;
            self.cards[number - 1] = fresh;
        }
        Ok(())
    }

    /// A card as it would be with one symbol put elsewhere. It may clash: [`Deck::measure`] tells.
    pub fn moved(&self, card: usize, slot: usize, pose: Pose, job: &Job) -> Result<Card> {
        let missing = || error!("no-such-placement", card = Mention::Card(card.saturating_add(1)));
        let mut moved = self.cards.get(card).ok_or_else(missing)?.clone();
        let side = job.layout.style.shape.size().max_side();
        // Figures that are not finite fail these too.
        let is_near = pose.at.to_vec2().hypot() <= side && (ILLEGIBLE_MM..=side).contains(&pose.size);
        if !is_near || !pose.degrees.is_finite() {
            bail!("impossible-pose", least = ILLEGIBLE_MM);
        }
        moved.placements.get_mut(slot).ok_or_else(missing)?.pose = pose;
        Ok(moved)
    }

    pub fn measure(&self, card: &Card, style: &Style) -> Measure {
        let placed =
            card.placements.iter().map(|p| (&self.symbols[p.symbol].faces[p.face].silhouette.room, p.pose));
        layout::measure(style.shape, style.spacing, placed)
    }

    pub fn footprints(&self) -> Vec<Vec<Footprint>> {
        self.symbols.iter().map(Symbol::footprints).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.symbols.iter().map(|symbol| symbol.name.clone()).collect()
    }

    pub fn faces(&self) -> impl Iterator<Item = &Arc<Face>> + Clone {
        self.symbols.iter().flat_map(|symbol| &symbol.faces)
    }

    /// The size in millimetres of the smallest symbol on any card.
    pub fn smallest(&self) -> f64 {
        layout::smallest(&self.cards)
    }
}

fn laid_out(
    design: &Design,
    footprints: &[Vec<Footprint>],
    faces: Vec<Vec<usize>>,
    job: &Job,
    progress: &dyn Progress,
) -> Result<Vec<Card>> {
    let in_style = |style: &Style| {
        Layout::new(design.cards(), footprints, faces.clone(), style, job.layout.seed).cards(progress)
    };
    let cards = in_style(&job.layout.style)?;
    advice::check_least_size(job, &cards, &in_style).map(|()| cards)
}
