//! A deck that has been laid out, and the changes that can be made to it.

use crate::{
    Error, Result, Warning,
    design::Design,
    layout::{self, Card, Clash, Layout, Measure, Style},
    sheet::Side,
    symbols::{Faces, Outline, Symbol},
};

use super::{Job, compose::check_least_size};

#[derive(Clone)]
pub struct Deck {
    pub design: Design,
    pub symbols: Vec<Symbol>,
    pub cards: Vec<Card>,
    /// Whether faces are clipped to their outlines, which were stored by another cut-out method.
    pub is_confined: bool,
    /// What was chosen on the user's behalf.
    pub notes: Vec<String>,
    /// About the inputs; [`Deck::advice`] has those about the layout.
    pub warnings: Vec<Warning>,
}

impl Deck {
    /// Lays out the cards with these numbers, counted from 1, afresh.
    pub fn redo(&mut self, numbers: &[usize], job: &Job) -> Result<()> {
        let count = self.cards.len();
        if let Some(number) = numbers.iter().find(|number| !(1..=count).contains(number)) {
            return Err(Error::new(format!("there is no card {number} to redo"))
                .with_hint(format!("the cards are numbered from 1 to {count}")));
        }
        if !numbers.is_empty() {
            // Each card keeps the faces that it has.
            let mut layout =
                Layout::new(self.design.cards(), &self.symbols, Faces::Picture, &job.style, job.seed());
            for card in numbers.iter().map(|number| number - 1) {
                let fresh = layout.redo(card, &self.cards[card])?;
                check_least_size(job, fresh.smallest())?;
                self.cards[card] = fresh;
            }
        }
        Ok(())
    }

    pub fn measure(&self, card: &Card, style: &Style) -> Measure {
        let outline =
            |symbol: usize, face: usize| -> &Outline { &self.symbols[symbol].faces[face].silhouette.outline };
        layout::measure(
            style.shape,
            style.spacing,
            card.placements.iter().map(|p| (outline(p.symbol, p.face), p.pose)),
        )
    }

    pub fn front(&self, card: &Card, job: &Job) -> Side {
        Side::front(card, &self.symbols, job.settings.background, self.is_confined)
    }

    pub fn names(&self) -> Vec<String> {
        self.symbols.iter().map(|symbol| symbol.name.clone()).collect()
    }

    /// The size in millimetres of the smallest symbol on any card.
    pub fn smallest(&self) -> f64 {
        self.cards.iter().map(Card::smallest).fold(f64::INFINITY, f64::min)
    }
}

/// A clash on the card with this index, in words.
pub fn describe(
    clash: Clash,
    index: usize,
    card: &Card,
    names: &[String],
    required: layout::Spacing,
) -> String {
    let name = |slot: usize| &names[card.placements[slot].symbol];
    // Rounded down, so that a near miss does not read as enough.
    let short = |distance: f64| (distance * 100.0).floor() / 100.0;
    let fault = match clash {
        Clash::Gap { first, second, distance: 0.0 } => {
            format!("{} and {} overlap", name(first), name(second))
        }
        Clash::Gap { first, second, distance } => {
            format!(
                "{} and {} are {} mm apart, and the gap is {} mm",
                name(first),
                name(second),
                short(distance),
                required.gap
            )
        }
        Clash::Margin { symbol, distance } if distance < 0.0 => format!("{} crosses the cut", name(symbol)),
        Clash::Margin { symbol, distance } => {
            format!(
                "{} is {} mm from the cut, and the margin is {} mm",
                name(symbol),
                short(distance),
                required.margin
            )
        }
    };
    format!("card {}: {fault}", index + 1)
}
