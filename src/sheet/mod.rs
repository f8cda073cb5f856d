//! Puts cards on [`Page`]s: imposition, backs and marks, and the legend, rules and box.

pub mod back;
mod calibration;
mod contact;
mod footer;
mod guides;
mod imposition;
mod legend;
mod lettering;
mod packing;
mod page;
mod press;
mod preview;
mod rules;
mod side;
#[cfg(test)]
mod tests;
mod tuck_box;

use kurbo::{Affine, Point};

pub use calibration::calibration;
pub use contact::contact_sheet;
pub use imposition::Imposition;
pub use legend::legend;
pub use page::{Item, Page};
pub use press::{Duplex, Guide, Press};
pub use preview::preview;
pub use rules::rule_cards;
pub use side::Side;
pub use tuck_box::TuckBox;

use crate::{Result, layout::Shape, symbols::Fonts};
use press::Axis;

/// The cards to be printed.
pub struct Stack<'a> {
    pub shape: Shape,
    pub fronts: &'a [Side],
    pub back: Option<&'a Side>,
}

impl Stack<'_> {
    /// A page for each card, followed by one for its back.
    pub fn card_pages(&self, bleed: f64) -> Vec<Page> {
        let sides = self.fronts.iter().flat_map(|front| [Some(front), self.back]).flatten();
        sides.map(|side| side.to_page(self.shape, bleed, 1.0)).collect()
    }

    /// A page for each sheet, followed by one for its backs unless it is folded. The first
    /// `numbered` fronts are playing cards, whose numbers the footer gives.
    pub fn sheets(
        &self,
        imposition: &Imposition,
        press: &Press,
        numbered: usize,
        credit: Option<&str>,
        fonts: &Fonts,
    ) -> Result<Vec<Page>> {
        let Imposition { page: size, slots, axis, footer } = imposition;
        let (cut, edge) = (self.shape.path(), self.shape.grown(press.bleed).path());
        let sheets = self.fronts.chunks(slots.len());
        let (total, per_sheet) = (sheets.len(), slots.len());
        let mut pages = Vec::new();
        for (number, fronts) in sheets.enumerate() {
            let slots = &slots[..fronts.len()];
            let at = |slot: &Point| Affine::translate(slot.to_vec2());
            let mut page = Page::new(
                *size,
                fronts.iter().zip(slots).map(|(front, slot)| front.within(&edge, at(slot))).collect(),
            );
            page.guides = slots.iter().filter_map(|&slot| guides::around(self.shape, slot, press)).collect();
            page.cuts = slots.iter().map(|slot| at(slot) * &cut).collect();
            if let Some(footer) = footer {
                let (first, last) = (number * per_sheet + 1, numbered.min(number * per_sheet + fronts.len()));
                let cards = (first <= last).then(|| {
                    if first == last { format!("Card {first}") } else { format!("Cards {first}–{last}") }
                });
                let parts =
                    [Some(format!("Sheet {} of {total}", number + 1)), cards, credit.map(str::to_owned)];
                page.items.push(
                    footer.draw(fonts, &parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "))?,
                );
            }
            let Some((back, axis)) = self.back.zip(*axis) else {
                pages.push(page);
                continue;
            };
            let drift = Affine::translate(press.back_offset);
            let backs = slots.iter().map(|&slot| back.within(&edge, drift * axis.back_of(*size, slot)));
            if press.duplex == Some(Duplex::Fold) {
                page.items.extend(backs);
                page.items.push(fold(*size, axis));
                pages.push(page);
            } else {
                pages.extend([page, Page::new(*size, backs.collect())]);
            }
        }
        Ok(pages)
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
