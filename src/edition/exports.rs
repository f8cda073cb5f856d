//! The formats beside the PDF, each in a folder of its name.

use std::collections::{HashMap, hash_map::Entry};

use super::{
    instructions,
    printer::{Edition, OutputFile, Print, numbered},
};
use crate::{
    common::{
        colour::Colour,
        messages::*,
        paths,
        progress::{Progress, Task},
    },
    export::{self, Metadata, PRINT_DPI, Painter, Tabletop},
    options::Export,
    sheet::{Page, Side},
};

/// A page with the stem of its file's name.
type Named = (String, Page);

impl Edition<'_> {
    /// Those that the job asks for.
    pub fn exports(self, print: &Print, progress: &dyn Progress) -> Result<Vec<OutputFile>> {
        let mut files = Vec::new();
        for &(export, ..) in Export::ALL.iter().filter(|(export, ..)| self.job.print.exports.contains(export))
        {
            let made = self.export(export, print, progress)?;
            files.extend(made.into_iter().map(|(name, bytes)| (format!("{}/{name}", export.name()), bytes)));
        }
        // These have no footer to carry the credit.
        if let Some(credit) =
            print.credit.filter(|_| !files.is_empty() || self.job.print.imposition.is_none())
        {
            files.push(("credits.txt".to_owned(), format!("{credit}\n").into_bytes()));
        }
        files.extend(
            self.instructions(print).map(|text| (instructions::FILE_NAME.to_owned(), text.into_bytes())),
        );
        Ok(files)
    }

    fn export(self, export: Export, print: &Print, progress: &dyn Progress) -> Result<Vec<OutputFile>> {
        let shape = self.job.layout.style.shape;
        match export {
            Export::Png => {
                let page = |side: &Side| side.cut_out(shape);
                images(self.cards(print, &page, print.back.as_ref().map(page)), None, progress)
            }
            // A service and the simulator both insist on a back.
            Export::Tgc | Export::Mpc => {
                let orders = self.orders(print).into_iter();
                let mut pages = Vec::new();
                for order in orders.filter(|order| order.service.export == export) {
                    let (card, bleed) = order.room_for_back();
                    let back = order.back(&self.back_of(card, bleed)?);
                    pages.extend(self.cards(print, &|side| order.front(side), Some(back)));
                }
                images(pages, Some(Colour::WHITE), progress)
            }
            Export::Tts => {
                let page = |side: &Side| side.to_page(shape, 0.0);
                let fronts = Vec::from_iter(print.fronts[..self.deck.cards.len()].iter().map(page));
                let tabletop =
                    Tabletop { shape, title: &self.job.print.title, address: &self.tabletop_address() };
                tabletop.files(&fronts, &page(&self.back()?))
            }
            Export::Svg => {
                let names = (0..print.pages.len()).map(|index| format!("{}.svg", print.page_name(index)));
                Ok(names.zip(export::svgs(&print.pages)?).collect())
            }
            Export::Sheets => sheet_images(print, progress),
            Export::Cuts if self.job.print.imposition.is_some() => {
                Ok(print.cut_sheets().into_iter().map(cuts).collect())
            }
            Export::Cuts => self.die_lines(print),
            Export::None => Ok(Vec::new()),
        }
    }

    fn cards(self, print: &Print, page: &dyn Fn(&Side) -> Page, back: Option<Page>) -> Vec<Named> {
        let cards = self.deck.cards.len();
        let name = |index: usize| match index.checked_sub(cards) {
            None => numbered("card", index, cards),
            Some(extra) => numbered("extra", extra, print.fronts.len() - cards),
        };
        let fronts = print.fronts.iter().enumerate().map(|(index, side)| (name(index), page(side)));
        fronts.chain(back.map(|back| ("back".to_owned(), back))).collect()
    }

    /// With a page for each card, one line serves them all.
    fn die_lines(self, print: &Print) -> Result<Vec<OutputFile>> {
        let pdf = |stem: &str, pages: &[Page], credit| {
            let metadata = Metadata { title: &self.job.print.title, credit, duplex: None };
            export::pdf(pages, &metadata, &()).map(|bytes| (format!("{stem}.pdf"), bytes))
        };
        let card = &print.pages[0];
        let mut files = vec![pdf("die-line", &[card.die_line()], None)?, cuts(("die-line".to_owned(), card))];
        let bleed = self.job.print.press.bleed;
        let boxes =
            self.boxes(&print.fronts, &print.symbols, &|tuck_box| Ok(vec![tuck_box.for_shop(bleed)?]))?;
        if let Some(first) = boxes.first() {
            files.extend([
                pdf("box-artwork", &boxes, print.credit)?,
                pdf("box-die-line", &[first.die_line()], None)?,
            ]);
            files.push(cuts(("box".to_owned(), &print.boxes[0])));
        }
        Ok(files)
    }

    pub(super) fn tabletop_address(self) -> String {
        let on_disk = || paths::file_url(&self.loader.world.real(&self.job.print.out.join("tts")));
        let address = self.job.print.tts_url.clone().unwrap_or_else(on_disk);
        format!("{}/", address.trim_end_matches('/'))
    }
}

fn cuts((name, page): (String, &Page)) -> OutputFile {
    (format!("{name}.svg"), export::cuts_svg(page))
}

/// Sheets with as many cards have the same back, which is drawn once.
fn sheet_images(print: &Print, progress: &dyn Progress) -> Result<Vec<OutputFile>> {
    let mut drawn = print.cut_sheets();
    let mut places = HashMap::new();
    let mut copies = Vec::new();
    for (name, back) in print.back_sheets() {
        match places.entry(back.items.len()) {
            Entry::Occupied(first) => copies.push((name, *first.get())),
            Entry::Vacant(first) => {
                first.insert(drawn.len());
                drawn.push((name, back));
            }
        }
    }
    let pages = drawn.into_iter().map(|(name, page)| (name, page.cut_out())).collect();
    let mut files = images(pages, None, progress)?;
    for (name, first) in copies {
        files.push((format!("{name}.png"), files[first].1.clone()));
    }
    Ok(files)
}

fn images(pages: Vec<Named>, paper: Option<Colour>, progress: &dyn Progress) -> Result<Vec<OutputFile>> {
    let (names, pages): (Vec<String>, Vec<Page>) = pages.into_iter().unzip();
    let task = Task::start(progress, text!("task-drawing-images"), pages.len());
    let painter = Painter::new(&pages, PRINT_DPI);
    let images = task.map(&pages, |page| painter.paint(page, paper)?.png())?;
    names.iter().zip(images).map(|(name, png)| Ok((format!("{name}.png"), png?))).collect()
}
