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

impl Edition<'_> {
    /// `None` if there is no export.
    pub(super) fn instructions(self, print: &Print) -> Option<String> {
        let orders = self.orders(print);
        let section = |&(export, _, meaning): &(Export, &[&str], &str)| {
            let lines = match export {
                _ if !self.job.print.exports.contains(&export) => return None,
                Export::Png => self.for_card_images(),
                Export::Svg => for_editors(),
                Export::Sheets => self.for_sheet_images(print),
                Export::Cuts => self.for_cuts(print),
                Export::Tts => self.for_tabletop(),
                Export::Tgc | Export::Mpc => {
                    self.for_service(orders.iter().find(|order| order.service.export == export)?, print)
                }
                Export::None => return None,
            };
            let lines: String = lines.iter().flat_map(|line| ["- ", line, "\n"]).collect();
            Some(format!("Folder \"{}\": {}\n{lines}", export.name(), meaning.trim()))
        };
        let sections = Vec::from_iter(Export::ALL.iter().filter_map(section));
        (!sections.is_empty()).then(|| sections.join("\n"))
    }

    fn for_card_images(self) -> Vec<String> {
        vec![
            "Put them in a document, a slide or a web page.".to_owned(),
            format!(
                "To print one at its true size, make it {}.",
                measures(self.job.layout.style.shape.size())
            ),
            "They have no bleed, so a print service needs another format.".to_owned(),
        ]
    }

    fn for_sheet_images(self, print: &Print) -> Vec<String> {
        let sheet = print.pages[0].size;
        let mut lines = vec![
            "Upload one to your cutting machine's program as a print-then-cut image. It cuts round each card.".to_owned(),
            format!("Check its size, as some programs ignore the file's 300 dpi. A whole sheet is {}.", measures(sheet)),
            format!("If the program trims the clear border away, what is left should measure:{}", spans(print)),
            "Print from that program, which adds its own marks. Cut one sheet before you print the rest.".to_owned(),
        ];
        if sheet.min_side() > CRICUT_AREA.width || sheet.max_side() > CRICUT_AREA.height {
            lines.push(
                "If the program finds it too large, do not shrink it: make the deck again on smaller paper. \
                 A Cricut takes about 6.75 × 9.25 in."
                    .to_owned(),
            );
        }
        let backs = self.job.print.press.duplex.map(|duplex| match duplex {
            Duplex::Fold => "Fronts and backs are cut apart: do not fold the sheet, but glue them in pairs.",
            Duplex::Long | Duplex::Short => {
                "The files that end in -back are to print and not to cut. If your program cannot line them up, \
                 make the deck again with folded backs, and glue the cards in pairs."
            }
        });
        let folds = (!print.boxes.is_empty()).then_some("Fold the box by hand, on its dashed lines.");
        lines.extend(backs.into_iter().chain(folds).map(str::to_owned));
        lines
    }

    fn for_cuts(self, print: &Print) -> Vec<String> {
        let (size, has_box) = (measures(print.pages[0].size), !print.boxes.is_empty());
        let mut lines = Vec::new();
        if self.job.print.imposition.is_some() {
            lines.push(
                "Each file lies exactly over the sheet of its name, as an image or in the PDF.".to_owned(),
            );
            lines.push(format!(
                "Open it in your cutting machine's program, and check that the page is {size} and a card {}.",
                measures(self.job.layout.style.shape.size())
            ));
        } else {
            lines.push(format!("Give the shop die-line.pdf with the deck's PDF. Both have pages of {size}."));
            lines.push("Its magenta line is cut and not printed. It is RGB, and no spot colour. die-line.svg is the same line.".to_owned());
            lines.extend(has_box.then(|| {
                "For a box from the shop, add box-artwork.pdf and box-die-line.pdf. To make it yourself, print box.pdf; box.svg lies over it.".to_owned()
            }));
        }
        lines.extend(has_box.then(|| {
            "The box's blue lines are folds. Set them to score, or delete them, so that they are not cut."
                .to_owned()
        }));
        lines
    }

    fn for_tabletop(self) -> Vec<String> {
        let address = self.tabletop_address();
        let mut lines = vec![
            "Copy saved-object.json into the game's folder Saves/Saved Objects, and again whenever the deck changes.".to_owned(),
            "In the game, choose Objects, then Saved Objects.".to_owned(),
        ];
        if Tabletop::is_on_web(&address) {
            lines.push(format!("The images must be at {address} under the names that they have here."));
        } else {
            lines.extend([
                format!("The images must be in {address}"),
                "The game reads the copies with a code in their names, since it never reloads a name that it knows.".to_owned(),
                "To play online, put the deck on the table and choose Modding, Cloud Manager, Upload All Loaded Files.".to_owned(),
            ]);
        }
        lines
    }

    fn for_service(self, order: &Order, print: &Print) -> Vec<String> {
        let has_extras = print.fronts.len() > self.deck.cards.len();
        let fronts = if has_extras { "card-… and extra-… images" } else { "card-… images" };
        let mut lines = vec![format!("Order {order}.")];
        lines.extend(order.misfit().map(|warning| format!("Take care: {}.", warning.message())));
        lines.extend([
            format!("Upload the {fronts} as faces, and back.png as the back of them all."),
            "The bleed is in the images already. Do not crop or stretch them.".to_owned(),
            "Check the size against the product's page, and look at the proof before you pay.".to_owned(),
        ]);
        lines.extend(
            (self.job.print.sets > 1).then(|| "These are one set, without its rim and letter.".to_owned()),
        );
        lines
    }
}

fn for_editors() -> Vec<String> {
    vec![
        "Open them in Inkscape or another editor. Each symbol is a group with its name.".to_owned(),
        "The layer Print is the artwork, and the layer Cut is where to cut.".to_owned(),
        "Many cutting machines would cut every path of the artwork. Give those the sheet images or the cuts alone.".to_owned(),
    ]
}

/// A line for each run of sheets whose cuts span the same.
fn spans(print: &Print) -> String {
    let spans =
        Vec::from_iter(print.cut_sheets().into_iter().map(|(name, page)| (name, measures(span(page)))));
    let line = |alike: &[(String, String)]| {
        let ((first, span), (last, _)) = (&alike[0], &alike[alike.len() - 1]);
        if first == last {
            format!("\n    {first}: {span}")
        } else {
            format!("\n    {first} to {last}: {span}")
        }
    };
    spans.chunk_by(|one, next| one.1 == next.1).map(line).collect()
}

/// Of all that is cut out of a page.
fn span(page: &Page) -> Size {
    page.outlines().map(|cut| cut.bounding_box()).reduce(|a, b| a.union(b)).unwrap_or_default().size()
}

fn measures(Size { width, height }: Size) -> String {
    format!("{width:.1} × {height:.1} mm ({:.2} × {:.2} in)", width / MM_PER_INCH, height / MM_PER_INCH)
}
