//! From settings to a laid-out deck, and whether that deck will print well.

use kurbo::Affine;

use super::{Deck, Job, selection::Selection};
use crate::{
    Error, Result, Warning,
    common::{colour::Colour, progress::Progress},
    design::Design,
    export::PRINT_DPI,
    layout::{self, Card, ILLEGIBLE_MM, Layout, SMALL_MM},
    sheet::{Imposition, Side},
    symbols::{Face, FaceSpec, Loader, Symbol, look_alikes},
};

/// Below half of print resolution, the pixels show.
const BLURRY_DPI: f64 = PRINT_DPI / 2.0;
/// The estimate of the smallest symbol is never this far too low.
const ESTIMATE_SLACK: f64 = 1.4;

impl Deck {
    pub fn compose(job: &Job, loader: &Loader, progress: &dyn Progress) -> Result<Self> {
        Self::compose_with(job, loader, progress, |_, _| None)
    }

    /// Searches for a layout only if `known` has no cards for the design and symbols chosen.
    pub(super) fn compose_with(
        job: &Job,
        loader: &Loader,
        progress: &dyn Progress,
        known: impl FnOnce(&Design, &[Symbol]) -> Option<Vec<Card>>,
    ) -> Result<Self> {
        let Selection { design, specs, notes, mut warnings } = Selection::of(&job.settings)?;
        let per_card = design.cards().iter().map(Vec::len).max().unwrap_or(1);
        // A hopeless deck is refused before its pictures are read.
        let expected = layout::expected_smallest(&job.style, per_card);
        if expected * ESTIMATE_SLACK < ILLEGIBLE_MM {
            return Err(too_small(job, expected));
        }
        let symbols = loader.symbols(&specs, job.detail(), progress)?;
        if let Some(cards) = known(&design, &symbols) {
            warnings.extend(look_alikes(&symbols));
            return Ok(Self { cards, design, symbols, is_confined: false, notes, warnings });
        }
        let layout = Layout::new(
            design.cards(),
            &symbols,
            job.settings.faces.unwrap_or_default(),
            &job.style,
            job.seed(),
        );
        let (cards, alike) = rayon::join(|| layout.cards(progress), || look_alikes(&symbols));
        warnings.extend(alike);
        let deck = Self { cards: cards?, design, symbols, is_confined: false, notes, warnings };
        check_least_size(job, deck.smallest())?;
        Ok(deck)
    }

    /// What to know of this layout before ink is spent.
    pub fn advice(&self, job: &Job) -> Vec<Warning> {
        let smallest = self.smallest();
        let small = (smallest < SMALL_MM).then(|| {
            Warning::new(format!(
                "the smallest symbol is {}, and under {SMALL_MM} mm is hard to spot",
                millimetres(smallest)
            ))
            .with_hint(larger_card(job, smallest, SMALL_MM))
        });
        small.into_iter().chain(self.blurry()).chain(self.dark_words(job.settings.background)).collect()
    }

    fn blurry(&self) -> impl Iterator<Item = Warning> {
        let mut coarsest = vec![f64::INFINITY; self.symbols.len()];
        for placement in self.cards.iter().flat_map(|card| &card.placements) {
            let dpi = self.symbols[placement.symbol].faces[placement.face].dpi_at(placement.pose.size);
            coarsest[placement.symbol] = coarsest[placement.symbol].min(dpi.unwrap_or(f64::INFINITY));
        }
        self.symbols
            .iter()
            .zip(coarsest)
            .filter(|(_, dpi)| *dpi < BLURRY_DPI)
            .map(|(symbol, dpi)| blurry_warning(&symbol.faces[0], dpi).with_symbol(&symbol.name))
    }

    fn dark_words(&self, background: Option<Colour>) -> Option<Warning> {
        let Colour([red, green, blue]) = background?;
        let brightness = 0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue);
        let mut faces = self.symbols.iter().flat_map(|symbol| &symbol.faces);
        (brightness < 170.0 && faces.any(|face| matches!(face.spec, FaceSpec::Text { .. }))).then(|| {
            Warning::new("words are printed in dark colours, and will be hard to read on this background")
                .with_hint("use a pale --background, such as ivory")
        })
    }
}

/// If a picture back would print too coarsely.
pub fn blurry_back(back: &Side) -> Option<Warning> {
    let mut warning = None;
    for item in back.items.iter() {
        item.each_face(Affine::IDENTITY, &mut |face, transform| {
            let dpi = face.dpi_at(face.silhouette.unit * transform.determinant().abs().sqrt());
            warning = dpi.filter(|&dpi| dpi < BLURRY_DPI).map(|dpi| blurry_warning(face, dpi));
        });
    }
    warning
}

fn blurry_warning(face: &Face, dpi: f64) -> Warning {
    let (name, dpi) = (face.spec.describe(), dpi.floor().max(1.0));
    Warning::new(format!("{name} will look blurry: at its largest it prints at {dpi} dpi"))
        .with_hint(format!("use a larger copy, for {BLURRY_DPI} dpi or more"))
}

fn millimetres(size: f64) -> String {
    format!("{:.1} mm", (size.max(0.0) * 10.0).floor() / 10.0)
}

pub fn check_least_size(job: &Job, smallest: f64) -> Result<()> {
    if smallest < job.style.least_size.max(ILLEGIBLE_MM) { Err(too_small(job, smallest)) } else { Ok(()) }
}

fn too_small(job: &Job, smallest: f64) -> Error {
    let asked = job.style.least_size;
    let why = if asked > ILLEGIBLE_MM {
        format!("--min-size is {asked} mm")
    } else {
        format!("under {ILLEGIBLE_MM} mm cannot be made out")
    };
    let (size, wanted) = (millimetres(smallest), if asked > ILLEGIBLE_MM { asked } else { SMALL_MM });
    Error::new(format!(
        "on cards of {} the smallest symbol would be about {size}, and {why}",
        job.style.shape.size_flag(f64::round)
    ))
    .with_hint(larger_card(job, smallest, wanted))
}

fn larger_card(job: &Job, smallest: f64, wanted: f64) -> String {
    let Job { style, press, .. } = job;
    let shape = layout::shape_for(style, smallest, wanted);
    let fits = |paper| Imposition::new(shape.grown(0.5), paper, press).is_ok();
    let paper = match press.paper {
        Some(paper) if !fits(paper) => {
            if fits(kurbo::Size::new(297.0, 420.0)) {
                " --paper a3"
            } else {
                " --paper card"
            }
        }
        _ => "",
    };
    format!(
        "--size {}{paper} would give {wanted} mm; or put fewer symbols on a card",
        shape.size_flag(f64::ceil)
    )
}
