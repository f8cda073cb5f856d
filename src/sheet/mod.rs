//! Puts cards on [`Page`]s: imposition, backs and marks, and the legend, rules and box.

mod answers;
pub mod back;
mod box_art;
mod calibration;
mod contact;
mod cover;
mod footer;
mod games;
mod guides;
mod halos;
mod imposition;
mod legend;
mod lettering;
mod looks;
pub mod marks;
mod net;
mod own_words;
mod packing;
mod page;
mod panel;
mod press;
mod preview;
mod rules;
mod scene;
mod side;
#[cfg(test)]
mod tests;
mod tuck_box;

use kurbo::{Affine, Point};

pub use answers::answer_key;
pub use box_art::{BoxArt, MOST_SHOWN};
pub use calibration::calibration;
pub use contact::contact_sheet;
pub use cover::Cover;
pub use halos::Halos;
pub use imposition::Imposition;
pub use legend::legend;
pub use lettering::{INK, Pen};
pub use own_words::{dedication, own_rules};
pub use page::{Item, Page, SCORE_COLOUR};
pub use panel::Panel;
pub use press::{Duplex, Guide, LONGEST_PAPER, Press};
pub use preview::preview;
pub use rules::rule_cards;
pub use scene::Scene;
pub use side::Side;
pub use tuck_box::{TuckBox, check_box};

use crate::{
    Result,
    common::{
        parallel,
        text::{Text, text},
    },
    layout::Shape,
};
use press::Axis;

/// The cards to be printed.
pub struct Stack<'a> {
    pub shape: Shape,
    pub piles: &'a [Pile],
    pub back: Option<&'a Side>,
}

/// Cards that share their sheets with no others.
#[derive(Clone, Default)]
pub struct Pile {
    pub fronts: Vec<Side>,
    /// Of the first fronts, which are playing cards.
    pub numbers: Vec<usize>,
    /// What the footer calls it.
    pub names: Vec<String>,
}

impl Stack<'_> {
    /// A page for each card, followed by one for its back.
    pub fn card_pages(&self, bleed: f64) -> Vec<Page> {
        let fronts = self.piles.iter().flat_map(|pile| &pile.fronts);
        let sides = fronts.flat_map(|front| [Some(front), self.back]).flatten();
        sides.map(|side| side.to_page(self.shape, bleed)).collect()
    }

    /// A page for each sheet, followed by one for its backs unless it is folded.
    pub fn sheets(
        &self,
        imposition: &Imposition,
        press: &Press,
        credit: Option<&str>,
        pen: Pen,
    ) -> Result<Vec<Page>> {
        let Imposition { page: size, slots, axis, footer } = imposition;
        let (cut, edge) = (self.shape.path(), self.shape.grown(press.bleed).path());
        let sheets = Vec::from_iter(self.piles.iter().flat_map(|pile| {
            let numbers = pile.numbers.chunks(slots.len()).chain(std::iter::repeat(&[][..]));
            pile.fronts
                .chunks(slots.len())
                .zip(numbers)
                .map(|(fronts, numbers)| (fronts, numbers, &pile.names))
        }));
        let footer = footer.map(|strip| footer::Footer::new(strip, pen)).transpose()?;
        let pages = parallel::map((1..).zip(&sheets), |(number, &(fronts, numbers, names))| {
            let slots = &slots[..fronts.len()];
            let at = |slot: &Point| Affine::translate(slot.to_vec2());
            let mut page = Page::new(
                *size,
                fronts.iter().zip(slots).map(|(front, slot)| front.within(&edge, at(slot))).collect(),
            );
            page.guides = slots.iter().filter_map(|&slot| guides::around(self.shape, slot, press)).collect();
            page.guides.iter_mut().for_each(|guide| *guide = guide.in_ink(pen.ink));
            page.cuts = slots.iter().map(|slot| at(slot) * &cut).collect();
            if let Some(footer) = &footer {
                let mut parts =
                    vec![text!("footer-sheet", number, total = sheets.len()).in_language(pen.language)];
                parts.extend(names.clone());
                let cards = match numbers {
                    [number] => Some(text!("footer-card", number)),
                    [first, .., last] if first + numbers.len() == last + 1 => {
                        Some(text!("footer-cards", first, last))
                    }
                    [] => None,
                    some => Some(text!("footer-some-cards", numbers = Text::joined(some, ", "))),
                };
                parts.extend(cards.map(|cards| cards.in_language(pen.language)));
                parts.extend(credit.map(str::to_owned));
                page.items.push(footer.draw(&parts)?);
            }
            let Some((back, axis)) = self.back.zip(*axis) else {
                return Ok(vec![page]);
            };
            let drift = Affine::translate(press.back_offset);
            let places = slots.iter().map(|&slot| drift * axis.back_of(*size, slot));
            let backs = places.clone().map(|place| back.within(&edge, place));
            if press.duplex == Some(Duplex::Fold) {
                page.back_cuts = places.map(|place| place * &cut).collect();
                page.items.extend(backs);
                page.items.push(fold(*size, axis).in_ink(pen.ink));
                Ok(vec![page])
            } else {
                Ok(vec![page, Page::new(*size, backs.collect())])
            }
        });
        Ok(pages.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }
}

fn fold(page: kurbo::Size, axis: Axis) -> Item {
    let middle = page.to_rect().center();
    let ends = match axis {
        Axis::Upright => (Point::new(middle.x, 0.0), Point::new(middle.x, page.height)),
        Axis::Level => (Point::new(0.0, middle.y), Point::new(page.width, middle.y)),
    };
    guides::fold_line(guides::segments([ends]))
}

/// The largest value up to `most` that passes a test which all smaller ones pass; 0 if none does.
fn largest_passing(most: f64, passes: impl Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (0.0, most);
    for _ in 0..48 {
        let middle = (low + high) / 2.0;
        (low, high) = if passes(middle) { (middle, high) } else { (low, middle) };
    }
    low
}
