//! A project run through `build`, as far as the pages that would be printed.

use std::sync::Arc;

use kurbo::Affine;

use super::{
    project::{self, Item, Kept, LIST, Project, TEMPLATE},
    store::Store,
};
use crate::{
    Error, Progress, Result,
    build::{
        Arrangement, Deck, Job, Print,
        options::{DEFAULT_OUT, template},
    },
    design::{self, Rule},
    symbols::{Face, Fonts, Loader, RosterOptions, Symbol, SymbolSpec},
};

pub struct Proof {
    pub revision: u64,
    pub project: Project,
    /// For each item, what it shows or why it cannot be used.
    pub symbols: Vec<Result<Symbol>>,
    pub made: Result<Made>,
    /// Whether the change that led here undid moves made by hand.
    pub has_lost_moves: bool,
}

pub struct Made {
    pub job: Job,
    pub loader: Arc<Loader>,
    pub deck: Deck,
    pub basis: String,
    /// A box may not fit its page although the cards are sound.
    pub print: Result<Print>,
    pub template: String,
    pub list: Option<Vec<u8>>,
}

impl Proof {
    /// The deck, if it is still the one with this basis.
    pub fn made_on(&self, basis: &str) -> Result<&Made> {
        let made = self.made.as_ref().ok().filter(|made| made.basis == basis);
        made.ok_or_else(|| Error::new("the cards have just changed").with_hint("try again"))
    }

    pub fn usable_items(&self) -> Vec<&Item> {
        usable(&self.project.items, &self.symbols)
    }

    pub fn faces(&self) -> impl Iterator<Item = &Arc<Face>> {
        let in_deck = self.made.iter().flat_map(|made| &made.deck.symbols);
        in_deck.chain(self.symbols.iter().flatten()).flat_map(|symbol| &symbol.faces)
    }
}

fn usable<'a>(items: &'a [Item], symbols: &[Result<Symbol>]) -> Vec<&'a Item> {
    items.iter().zip(symbols).filter(|(_, symbol)| symbol.is_ok()).map(|(item, _)| item).collect()
}

pub fn rule(project: &Project) -> Rule {
    Rule::CLASSIC.overridden(project.settings.tau, project.settings.shared).unwrap_or(Rule::CLASSIC)
}

/// Holds the decoded pictures from one proof to the next.
#[derive(Default)]
pub struct Workshop {
    loader: Option<(Option<Kept>, Arc<Loader>)>,
}

impl Workshop {
    pub fn prove(
        &mut self,
        mut project: Project,
        revision: u64,
        store: &Store,
        progress: &dyn Progress,
    ) -> Proof {
        let mut symbols = Vec::new();
        let made = self.loader(&project, store).and_then(|loader| {
            symbols = load(&project, store, &loader, progress)?;
            make(&project, &usable(&project.items, &symbols), store, loader, progress)
        });
        let mut has_lost_moves = false;
        if let Ok(made) = &made {
            let arrangement = Some(Arrangement::of(&made.deck, &made.job));
            if arrangement != project.arrangement {
                has_lost_moves = std::mem::take(&mut project.is_hand_made);
                project.arrangement = arrangement;
            }
        }
        let proof = Proof { revision, project, symbols, made, has_lost_moves };
        forget_unused(&proof);
        proof
    }

    fn loader(&mut self, project: &Project, store: &Store) -> Result<Arc<Loader>> {
        if let Some((_, loader)) = self.loader.as_ref().filter(|(font, _)| *font == project.font) {
            return Ok(loader.clone());
        }
        let font = project.font.as_ref().map(|font| store.folder().join(&font.path));
        let loader = Arc::new(Loader::new(Arc::new(Fonts::new(font.as_deref())?)));
        self.loader = Some((project.font.clone(), loader.clone()));
        Ok(loader)
    }
}

fn load(
    project: &Project,
    store: &Store,
    loader: &Loader,
    progress: &dyn Progress,
) -> Result<Vec<Result<Symbol>>> {
    let settings = &project.settings;
    let (faces, crop) = (settings.faces.unwrap_or_default(), settings.crop.unwrap_or_default());
    let options = RosterOptions { faces, crop, ..RosterOptions::default() };
    let spec = |(place, item): (usize, &Item)| {
        let entry = item.entry(store.folder());
        Ok(SymbolSpec { name: entry.name(), faces: entry.faces(&options, place)? })
    };
    loader.each(
        project.items.iter().enumerate().map(spec).collect(),
        Job::new(settings.clone())?.detail(),
        progress,
    )
}

/// Builds from the written template and list, so that nothing can differ from the command line.
fn make(
    project: &Project,
    items: &[&Item],
    store: &Store,
    loader: Arc<Loader>,
    progress: &dyn Progress,
) -> Result<Made> {
    let list = (!items.is_empty()).then(|| project::list_bytes(items));
    let mut settings = project.full_settings(list.is_some());
    // The first few pictures should show on cards at once, and not as a refusal.
    if list.is_some() && items.len() < design::smallest_entry(rule(project))?.symbols {
        settings.fill = Some(true);
    }
    let template = project::template_text(&settings)?;
    store.write(TEMPLATE, template.as_bytes())?;
    list.iter().try_for_each(|list| store.write(LIST, list))?;

    let mut settings = template::parse(&template, store.folder())?;
    settings.out = Some(store.folder().join(DEFAULT_OUT));
    let job = Job::new(settings)?;
    let deck = Deck::compose_keeping(project.arrangement.as_ref(), &job, &loader, progress)?;
    let (basis, print) = (Arrangement::of(&deck, &job).basis().to_owned(), Print::of(&deck, &job, &loader));
    Ok(Made { job, loader, deck, basis, print, template, list })
}

fn forget_unused(proof: &Proof) {
    let Ok(made) = &proof.made else { return };
    let mut faces: Vec<_> = proof.faces().map(|face| face.spec.clone()).collect();
    for item in made.print.iter().flat_map(|print| &print.back).flat_map(|back| back.items.iter()) {
        item.each_face(Affine::IDENTITY, &mut |face, _| faces.push(face.spec.clone()));
    }
    made.loader.retain(&[SymbolSpec { name: String::new(), faces }]);
}
