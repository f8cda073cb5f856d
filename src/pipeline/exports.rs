//! The formats beside the PDF, each in a folder of its name.

use super::{
    edition::{Edition, OutputFile, Print},
    options::Export,
    services,
};
use crate::{
    common::{
        colour::Colour,
        messages::*,
        parallel,
        progress::{Progress, Task},
    },
    export::{self, PRINT_DPI, Painter, Tabletop},
    sheet::{Page, Side},
};

impl Edition<'_> {
    /// Those that the job asks for.
    pub fn exports(self, print: &Print, progress: &dyn Progress) -> Result<Vec<OutputFile>> {
        let (job, cards, shape) = (self.job, self.deck.cards.len(), self.job.style.shape);
        let name = |index: usize| match index.checked_sub(cards) {
            None => numbered("card", index, cards),
            Some(extra) => numbered("extra", extra, print.fronts.len() - cards),
        };
        let pages = |back: Option<&Side>, page: &dyn Fn(&Side) -> Page| -> (Vec<String>, Vec<Page>) {
            let fronts = print.fronts.iter().enumerate().map(|(index, side)| (name(index), page(side)));
            fronts.chain(back.map(|back| ("back".to_owned(), page(back)))).unzip()
        };

        let mut files = Vec::new();
        if job.exports.contains(&Export::Png) {
            files.extend(images(
                Export::Png,
                pages(print.back.as_ref(), &|side| side.cut_out(shape)),
                None,
                progress,
            )?);
        }
        // A service and the simulator both insist on a back.
        for service in services::wanted(job) {
            let (theirs, bleed, scale) = service.fit(job);
            let pages = pages(Some(&self.back()?), &|side| side.to_page(theirs, bleed, scale));
            files.extend(images(service.export, pages, Some(Colour::WHITE), progress)?);
        }
        if job.exports.contains(&Export::Svg) {
            let sheet = |(index, page): (usize, &Page)| {
                Ok((format!("svg/{}.svg", numbered("sheet", index, print.pages.len())), export::svg(page)?))
            };
            files.extend(
                parallel::map(print.pages.iter().enumerate(), sheet)
                    .into_iter()
                    .collect::<Result<Vec<_>>>()?,
            );
        }
        if job.exports.contains(&Export::Tts) {
            let page = |side: &Side| side.to_page(shape, 0.0, 1.0);
            let tabletop = Tabletop { shape, title: &job.title, address: &self.tabletop_address() };
            let made = tabletop
                .files(&Vec::from_iter(print.fronts[..cards].iter().map(page)), &page(&self.back()?))?;
            files.extend(made.into_iter().map(|(name, bytes)| (format!("tts/{name}"), bytes)));
        }
        // These have no footer to carry the credit.
        if let Some(credit) = print.credit.filter(|_| !files.is_empty() || job.imposition.is_none()) {
            files.push(("credits.txt".to_owned(), format!("{credit}\n").into_bytes()));
        }
        Ok(files)
    }

    fn tabletop_address(self) -> String {
        let address = self.job.tts_url.clone().unwrap_or_else(|| {
            let folder = self.loader.world.real(&self.job.out.join("tts"));
            let folder = folder.to_string_lossy().replace(r"\\?\", "").replace('\\', "/");
            format!("file:///{}", folder.trim_start_matches('/'))
        });
        format!("{}/", address.trim_end_matches('/'))
    }
}

/// Padded, so that the files sort in order anywhere.
fn numbered(stem: &str, index: usize, count: usize) -> String {
    format!("{stem}-{:0width$}", index + 1, width = count.to_string().len().max(2))
}

fn images(
    export: Export,
    (names, pages): (Vec<String>, Vec<Page>),
    paper: Option<Colour>,
    progress: &dyn Progress,
) -> Result<Vec<OutputFile>> {
    let (task, painter) =
        (Task::start(progress, "Drawing images", pages.len()), Painter::new(&pages, PRINT_DPI));
    let images = task.map(&pages, |page| painter.paint(page, paper)?.png())?;
    names.iter().zip(images).map(|(name, png)| Ok((format!("{}/{name}.png", export.name()), png?))).collect()
}
