//! From a material to cards: which symbols are dealt, how each is cut out, and where it lies.

mod adopt;
pub mod backdrop;
mod cut;
mod flaws;
mod kept;
mod selection;

use std::{collections::HashSet, sync::Arc};

pub use adopt::Matching;
pub use backdrop::Backdrop;
pub use cut::Survey;
pub use flaws::flaws;
pub use kept::{Keeping, Kept, StoredDeck, StoredFace, StoredSymbol};
pub use selection::{Selection, using_all};

use crate::{
    advice,
    common::{messages::*, progress::Progress, seed},
    design::Design,
    layout::{self, Card, ILLEGIBLE_MM, Layout, Measure, Placement, Pose, Style},
    material::{INKS, Material},
    options::{Job, TextColour},
    outline::Footprint,
    symbols::{Face, Loader, Symbol, alike_groups, alike_warnings, cut_notes},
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
        advice::check_room(job, design.cards().iter().map(Vec::len).max().unwrap_or(1))?;
        let symbols = loader.symbols(&specs, settings.looks.detail, progress)?;
        cut::settle(&mut material, &specs, &settings.looks, loader);
        notes.extend(cut_notes(&symbols));
        let alike = alike_groups(&symbols, settings.style.rotation);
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
        let laid_out = |style: &Style| {
            Layout::new(design.cards(), &footprints, faces.clone(), style, settings.seed).cards(progress)
        };
        let cards = laid_out(&settings.style)?;
        advice::check_least_size(job, &cards, &laid_out)?;
        let mut deck = Self {
            material,
            design,
            symbols,
            cards,
            is_split,
            is_confined: false,
            back: None,
            spare,
            notes,
            warnings,
        };
        deck.deal_inks(job);
        deck.notes.extend(deck.unshown_looks());
        Ok(deck)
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
        let is_dealt = |one: &Placement| {
            let style = self.symbols[one.symbol].faces[one.face].spec.text_style();
            job.layout.text_colour == TextColour::Varied && style.is_some_and(|style| !style.keeps_colour)
        };
        let words =
            |card: &Card| card.placements.iter().filter(|one| is_dealt(one)).map(|one| one.symbol).collect();
        let words: Vec<Vec<usize>> = self.cards.iter().map(words).collect();
        let dealt = layout::deal(&words, INKS.len(), &mut seed::stream(job.layout.seed, "inks", 0));
        let mut inks = dealt.into_iter().flatten();
        for one in self.cards.iter_mut().flat_map(|card| &mut card.placements) {
            one.ink = is_dealt(one).then(|| inks.next()).flatten().map(|ink| INKS[ink]);
        }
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
        // Each card keeps the faces that it has.
        let faces = self.cards.iter().map(|card| card.placements.iter().map(|one| one.face).collect());
        let footprints = self.footprints();
        let layout = Layout::new(
            self.design.cards(),
            &footprints,
            faces.collect(),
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

    pub fn faces(&self) -> impl Iterator<Item = &Arc<Face>> {
        self.symbols.iter().flat_map(|symbol| &symbol.faces)
    }

    /// The size in millimetres of the smallest symbol on any card.
    pub fn smallest(&self) -> f64 {
        layout::smallest(&self.cards)
    }
}
