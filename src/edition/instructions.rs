//! A few lines on what to do with each export. They go with the files, so they name no flag or control.

use kurbo::{Shape as _, Size};

use super::printer::{Edition, Print};
use crate::{
    common::{length::MM_PER_INCH, messages::*},
    export::Tabletop,
    options::Export,
    sheet::{Duplex, Page},
    shops::Order,
};

pub const FILE_NAME: &str = "how-to-use.txt";
/// 6.75 × 9.25 in, and a hair for rounding.
const CRICUT_AREA: Size = Size::new(171.451, 234.951);
/// Starts a line that belongs to the item above it.
const INDENT: &str = "    ";

impl Edition<'_> {
    /// `None` if there is no export.
    pub(super) fn instructions(self, print: &Print) -> Option<String> {
        let orders = self.orders(print);
        let section = |&(export, ..): &(Export, &[&str], &str)| {
            let items = match export {
                _ if !self.job.print.exports.contains(&export) => return None,
                Export::Png => vec![text!("usage-png", card = self.card_measures())],
                Export::Svg if print.turning.is_some() => {
                    vec![text!("usage-svg"), text!("usage-svg-two-sided")]
                }
                Export::Svg => vec![text!("usage-svg")],
                Export::Sheets => self.for_sheet_images(print),
                Export::Cuts => self.for_cuts(print),
                Export::Tts => {
                    let address = self.tabletop_address();
                    vec![text!("usage-tabletop", address, is_on_web = Tabletop::is_on_web(&address))]
                }
                Export::Tgc | Export::Mpc => {
                    self.for_service(orders.iter().find(|order| order.service.export == export)?, print)
                }
                Export::None => return None,
            };
            Some(self.section(export, items))
        };
        let sections = Vec::from_iter(Export::ALL.iter().filter_map(section));
        (!sections.is_empty()).then(|| sections.join("\n"))
    }

    fn section(self, export: Export, items: Vec<Text>) -> String {
        let language = self.job.print.language;
        let holds = text!("usage-holds", export = Text::Case(export.name()));
        let mut section = text!("usage-folder", folder = export.name(), holds).in_language(language) + "\n";
        for line in Text::joined(items, "\n").in_language(language).lines() {
            let bullet = if line.starts_with(INDENT) { "" } else { "- " };
            section.extend([bullet, line, "\n"]);
        }
        section
    }

    fn card_measures(self) -> Text {
        measures(self.job.layout.style.shape.size())
    }

    fn for_sheet_images(self, print: &Print) -> Vec<Text> {
        let sheet = print.pages[0].size;
        let mut items = vec![text!("usage-sheets", sheet = measures(sheet), spans = spans(print))];
        if sheet.min_side() > CRICUT_AREA.width || sheet.max_side() > CRICUT_AREA.height {
            items.push(text!("usage-sheets-large"));
        }
        match self.job.print.press.duplex {
            Some(Duplex::Fold) => items.push(text!("usage-sheets-folded")),
            Some(Duplex::Long | Duplex::Short) => items.push(text!("usage-sheets-two-sided")),
            None => {}
        }
        if !print.boxes.is_empty() {
            items.push(text!("usage-sheets-box"));
        }
        items
    }

    fn for_cuts(self, print: &Print) -> Vec<Text> {
        let page = measures(print.pages[0].size);
        let has_box = !print.boxes.is_empty();
        let mut items = match self.job.print.imposition {
            Some(_) => vec![text!("usage-cuts", page, card = self.card_measures())],
            None if has_box => vec![text!("usage-die-line", page), text!("usage-die-line-box")],
            None => vec![text!("usage-die-line", page)],
        };
        let has_svg = self.job.print.exports.contains(&Export::Svg) && self.job.print.imposition.is_some();
        if let Some((sheet, _)) = print.sheets().nth(1).filter(|_| has_svg && print.turning.is_some()) {
            items.push(text!("usage-cuts-beside-svg", sheet, page = print.page_name(2)));
        }
        if has_box {
            items.push(text!("usage-cuts-box"));
        }
        items
    }

    fn for_service(self, order: &Order, print: &Print) -> Vec<Text> {
        let mut items = vec![text!("usage-order", order)];
        if let Some(misfit) = order.misfit() {
            items.push(text!("usage-order-misfit", misfit));
        }
        items.push(text!("usage-order-upload", has_extras = print.fronts.len() > self.deck.cards.len()));
        if self.job.print.sets > 1 {
            items.push(text!("usage-order-one-set"));
        }
        items
    }
}

/// A line for each run of sheets whose cuts span the same.
fn spans(print: &Print) -> Text {
    let spans =
        Vec::from_iter(print.cut_sheets().into_iter().map(|(name, page)| (name, measures(span(page)))));
    let line = |alike: &[(String, Text)]| {
        let (first, span) = &alike[0];
        let subject = match alike {
            [_, .., (last, _)] => text!("usage-sheet-range", first, last),
            _ => first.text(),
        };
        Text::Run(vec![INDENT.text(), text!("about", subject, message = span)])
    };
    Text::joined(spans.chunk_by(|one, next| one.1 == next.1).map(line), "\n")
}

/// Of all that is cut out of a page.
fn span(page: &Page) -> Size {
    page.outlines().map(|cut| cut.bounding_box()).reduce(|a, b| a.union(b)).unwrap_or_default().size()
}

fn measures(size: Size) -> Text {
    let [width, height] = [size.width, size.height].map(|mm| Text::decimal(mm, 1));
    let [width_inches, height_inches] =
        [size.width, size.height].map(|mm| Text::decimal(mm / MM_PER_INCH, 2));
    text!("usage-measures", width, height, width_inches, height_inches)
}
