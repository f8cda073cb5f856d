//! The formats that `--export` adds, each in a folder of its name.

use rayon::prelude::*;

use super::{
    Job, OutputFile,
    options::{Back, Export},
    render::{Print, back_side},
};
use crate::{
    Result,
    common::{
        colour::Colour,
        length::MM_PER_INCH,
        paths,
        progress::{Progress, Task},
    },
    export::{self, PRINT_DPI, Painter, Tabletop},
    layout::Shape,
    sheet::{Page, Side},
    symbols::Loader,
};

/// What a print service wants of an upload, in millimetres.
struct Service {
    export: Export,
    folder: &'static str,
    bleed: f64,
    /// How far inside the cut the ink must stay.
    safe_margin: f64,
    /// Its only round card.
    circle: Option<f64>,
}

const SERVICES: [Service; 2] = [
    Service {
        export: Export::Tgc,
        folder: "tgc",
        bleed: MM_PER_INCH / 8.0,
        safe_margin: MM_PER_INCH / 8.0,
        circle: Some(3.5 * MM_PER_INCH),
    },
    Service {
        export: Export::Mpc,
        folder: "mpc",
        bleed: 36.0 / PRINT_DPI * MM_PER_INCH,
        safe_margin: 0.0,
        circle: None,
    },
];

impl Service {
    /// The service's card, its bleed, and the scale at which our card's ink fits inside its safe margin.
    fn fit(&self, job: &Job) -> (Shape, f64, f64) {
        let ours = job.style.shape;
        let circle = self
            .circle
            .filter(|_| matches!(ours, Shape::Circle { .. }))
            .map(|diameter| Shape::Circle { diameter });
        let theirs = job.upload_shape.or(circle).unwrap_or(ours);
        let ratio = |theirs: Shape, ours: Shape| {
            (theirs.size().width / ours.size().width).min(theirs.size().height / ours.size().height)
        };
        let scale = ratio(theirs, ours)
            .min(ratio(theirs.grown(-self.safe_margin), ours.grown(-job.style.spacing.margin)));
        (theirs, job.upload_bleed.unwrap_or(self.bleed), scale)
    }
}

/// How far past our own cut the uploads reach.
pub fn largest_bleed(job: &Job) -> f64 {
    let reach = |service: &Service| {
        let (theirs, bleed, scale) = service.fit(job);
        let beyond = theirs.grown(bleed).size() / scale - job.style.shape.size();
        beyond.max_side() / 2.0
    };
    SERVICES.iter().filter(|service| job.exports(service.export)).map(reach).fold(0.0, f64::max)
}

/// The first `cards` of the fronts are the playing cards.
pub fn files(
    print: &Print,
    cards: usize,
    job: &Job,
    loader: &Loader,
    progress: &dyn Progress,
) -> Result<Vec<OutputFile>> {
    let shape = job.style.shape;
    let name = |index: usize| match index.checked_sub(cards) {
        None => numbered("card", index, cards),
        Some(extra) => numbered("extra", extra, print.fronts.len() - cards),
    };
    let sides = |back: Option<&Side>| -> Vec<(String, Side)> {
        let fronts = print.fronts.iter().enumerate().map(|(index, side)| (name(index), side.clone()));
        fronts.chain(back.map(|back| ("back".to_owned(), back.clone()))).collect()
    };
    // A service and the simulator both insist on a back.
    let some_back =
        || print.back.clone().map_or_else(|| back_side(&Back::Pattern, job, loader), |back| Ok(Some(back)));

    let mut files = Vec::new();
    if job.exports(Export::Png) {
        files.extend(images("png", sides(print.back.as_ref()), |side| side.cut_out(shape), None, progress)?);
    }
    for service in SERVICES.iter().filter(|service| job.exports(service.export)) {
        let (theirs, bleed, scale) = service.fit(job);
        let page = |side: &Side| side.to_page(theirs, bleed, scale);
        files.extend(images(
            service.folder,
            sides(some_back()?.as_ref()),
            page,
            Some(Colour::WHITE),
            progress,
        )?);
    }
    if job.exports(Export::Svg) {
        let sheet = |(index, page): (usize, &Page)| {
            Ok((format!("svg/{}.svg", numbered("sheet", index, print.pages.len())), export::svg(page)?))
        };
        files.extend(print.pages.par_iter().enumerate().map(sheet).collect::<Result<Vec<_>>>()?);
    }
    if job.exports(Export::Tts)
        && let Some(back) = some_back()?
    {
        let fronts: Vec<Page> =
            print.fronts[..cards].iter().map(|side| side.to_page(shape, 0.0, 1.0)).collect();
        let tabletop = Tabletop { shape, title: job.title(), address: &tabletop_address(job) };
        let made = tabletop.files(&fronts, &back.to_page(shape, 0.0, 1.0))?;
        files.extend(made.into_iter().map(|(name, bytes)| (format!("tts/{name}"), bytes)));
    }
    // These have no footer to carry the credit.
    if let Some(credit) = print.credit.filter(|_| !files.is_empty() || job.imposition.is_none()) {
        files.push(("credits.txt".to_owned(), format!("{credit}\n").into_bytes()));
    }
    Ok(files)
}

/// Padded, so that the files sort in order anywhere.
fn numbered(stem: &str, index: usize, count: usize) -> String {
    format!("{stem}-{:0width$}", index + 1, width = count.to_string().len().max(2))
}

fn images(
    folder: &str,
    sides: Vec<(String, Side)>,
    page: impl Fn(&Side) -> Page,
    paper: Option<Colour>,
    progress: &dyn Progress,
) -> Result<Vec<OutputFile>> {
    let task = Task::start(progress, "Drawing images", sides.len());
    let pages: Vec<Page> = sides.iter().map(|(_, side)| page(side)).collect();
    let painter = Painter::new(&pages, PRINT_DPI);
    let image = |((name, _), page): (&(String, Side), &Page)| {
        task.step(|| Ok((format!("{folder}/{name}.png"), painter.paint(page, paper)?.png()?)))?
    };
    sides.par_iter().zip(&pages).map(image).collect()
}

fn tabletop_address(job: &Job) -> String {
    let address = job.settings.tts_url.clone().unwrap_or_else(|| {
        let folder =
            paths::real(&job.out().join("tts")).to_string_lossy().replace(r"\\?\", "").replace('\\', "/");
        format!("file:///{}", folder.trim_start_matches('/'))
    });
    format!("{}/", address.trim_end_matches('/'))
}
