//! A deck that has been laid out, and the changes that can be made to it.

pub mod advice;
pub mod backdrop;
mod kept;
mod rebuild;
pub mod selection;

use std::{collections::HashSet, sync::Arc};

pub use kept::Kept;
pub use selection::Selection;

use crate::{
    common::{messages::*, progress::Progress, seed},
    design::Design,
    import::{Faces, INKS},
    layout::{self, Card, Clash, ILLEGIBLE_MM, Layout, Measure, Placement, Pose, Spacing, Style},
    manifest::Backdrop,
    options::{Job, TextColour},
    outline::Footprint,
    symbols::{Face, Loader, Symbol, alike_groups, alike_warnings, cut_notes},
};

#[derive(Clone)]
pub struct Deck {
    pub design: Design,
    pub symbols: Vec<Symbol>,
    pub cards: Vec<Card>,
    /// Whether faces are clipped to their outlines, which were stored by another cut-out method.
    pub is_confined: bool,
    pub back: Option<Backdrop>,
    /// The names of the user's symbols that are on no card.
    pub spare: Vec<String>,
    /// What was chosen on the user's behalf.
    pub notes: Vec<Text>,
    /// About the inputs, and not the layout.
    pub warnings: Vec<Warning>,
}

impl Deck {
    pub fn compose(
        selection: Selection,
        job: &Job,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let Selection { mut design, specs, spare, mut notes, mut warnings } = selection;
        advice::check_room(job, design.cards().iter().map(Vec::len).max().unwrap_or(1))?;
        let symbols = loader.symbols(&specs, job.detail(), progress)?;
        notes.extend(cut_notes(&symbols));
        let alike = alike_groups(&symbols, job.style.rotation);
        warnings.extend(alike_warnings(&symbols, &alike));
        // A list of cards is printed as given.
        if job.design.is_none() {
            let density = Vec::from_iter(symbols.iter().map(|symbol| symbol.faces[0].silhouette.density()));
            design = design.spread(&alike, &density, job.seed);
        }
        let is_split = job.roster.faces == Faces::Split;
        let footprints = Vec::from_iter(symbols.iter().map(Symbol::footprints));
        let mut faces = layout::faces(design.cards(), &footprints, is_split, job.seed);
        if is_split && job.design.is_none() {
            let mut order = Vec::from_iter(0..faces.len());
            order.sort_by_key(|&card| symbols[design.cards()[card][0]].pile_of(faces[card][0]));
            (faces, design) =
                (order.iter().map(|&card| faces[card].clone()).collect(), design.reordered(&order));
        }
        let laid_out = |style: &Style| {
            Layout::new(design.cards(), &footprints, faces.clone(), style, job.seed).cards(progress)
        };
        let cards = laid_out(&job.style)?;
        advice::check_least_size(job, &cards, &laid_out)?;
        let mut deck =
            Self { cards, design, symbols, is_confined: false, back: None, spare, notes, warnings };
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
        (!unshown.is_empty())
            .then(|| text!["Their symbols are on too few cards to show ", Text::few(unshown), "."])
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
    pub(super) fn deal_inks(&mut self, job: &Job) {
        let is_dealt = |one: &Placement| {
            let style = self.symbols[one.symbol].faces[one.face].spec.text_style();
            job.text_colour == TextColour::Varied && style.is_some_and(|style| !style.keeps_colour)
        };
        let words =
            |card: &Card| card.placements.iter().filter(|one| is_dealt(one)).map(|one| one.symbol).collect();
        let words: Vec<Vec<usize>> = self.cards.iter().map(words).collect();
        let dealt = layout::deal(&words, INKS.len(), &mut seed::stream(job.seed, "inks", 0));
        let mut inks = dealt.into_iter().flatten();
        for one in self.cards.iter_mut().flat_map(|card| &mut card.placements) {
            one.ink = is_dealt(one).then(|| inks.next()).flatten().map(|ink| INKS[ink]);
        }
    }

    /// Lays out the cards with these numbers, counted from 1, afresh.
    pub fn redo(&mut self, numbers: &[usize], job: &Job) -> Result<()> {
        let count = self.cards.len();
        if let Some(&number) = numbers.iter().find(|number| !(1..=count).contains(number)) {
            bail!("there is no ", Mention::Card(number), " to redo";
                "the cards are numbered from 1 to {count}");
        }
        if !numbers.is_empty() {
            // Each card keeps the faces that it has.
            let faces = self.cards.iter().map(|card| card.placements.iter().map(|one| one.face).collect());
            let footprints = self.footprints();
            let layout = Layout::new(self.design.cards(), &footprints, faces.collect(), &job.style, job.seed);
            for card in numbers.iter().map(|number| number - 1) {
                let fresh = layout.redo(card, &self.cards[card])?;
                advice::check_redone(job, &fresh, card + 1)?;
                self.cards[card] = fresh;
            }
        }
        Ok(())
    }

    /// A card as it would be with one symbol put elsewhere. It may clash: [`Deck::measure`] tells.
    pub fn moved(&self, card: usize, slot: usize, pose: Pose, job: &Job) -> Result<Card> {
        let missing = || error!(Mention::Card(card.saturating_add(1)), " has no such symbol");
        let mut moved = self.cards.get(card).ok_or_else(missing)?.clone();
        let side = job.style.shape.size().max_side();
        // Figures that are not finite fail these too.
        let is_near = pose.at.to_vec2().hypot() <= side && (ILLEGIBLE_MM..=side).contains(&pose.size);
        if !is_near || !pose.degrees.is_finite() {
            bail!("a symbol cannot have that place or size";
                "keep it on the card, and at least {ILLEGIBLE_MM} mm across");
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

/// Why the card with this index cannot be printed: its clashes, and its symbols that are too small to see.
pub fn flaws(
    index: usize,
    card: &Card,
    measure: &Measure,
    names: &[String],
    required: Spacing,
) -> Vec<Error> {
    let name = |slot: usize| &names[card.placements[slot].symbol];
    // Rounded down, so that a near miss does not read as enough.
    let short = |distance: f64| (distance * 100.0).floor() / 100.0;
    let Spacing { gap, margin } = required;
    let clashes = measure.clashes.iter().map(|&clash| match clash {
        Clash::Gap { first, second, distance: 0.0, .. } => {
            error!(name(first), " and ", name(second), " overlap")
        }
        Clash::Gap { first, second, distance, required } if required > gap => {
            error!(
                name(first),
                " and ",
                name(second),
                " are ",
                short(distance),
                " mm apart, and need ",
                short(required + 0.01),
                " mm to be seen as two"
            )
        }
        Clash::Gap { first, second, distance, .. } => {
            error!(
                name(first),
                " and ",
                name(second),
                " are ",
                short(distance),
                " mm apart, and the gap is {gap} mm"
            )
        }
        Clash::Margin { symbol, distance } if distance < 0.0 => error!(name(symbol), " crosses the cut"),
        Clash::Margin { symbol, distance } => {
            error!(name(symbol), " is ", short(distance), " mm from the cut, and the margin is {margin} mm")
        }
    });
    let specks = card.placements.iter().filter(|placed| placed.pose.size < ILLEGIBLE_MM).map(|placed| {
        error!(
            &names[placed.symbol],
            " is ", placed.pose.size, " mm, and under {ILLEGIBLE_MM} mm cannot be made out"
        )
    });
    clashes.chain(specks).map(|flaw| flaw.about(Mention::Card(index + 1))).collect()
}
