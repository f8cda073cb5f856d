//! A project run through the pipeline, as far as the pages that would be printed.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
    sync::Arc,
};

use kurbo::Affine;

use super::{
    project::{Item, Project, StoredFile},
    version_1::Arrangement,
};
use crate::{
    common::{
        messages::*,
        progress::Progress,
        world::{World, content_hash},
    },
    deck::{Deck, Kept, Selection, backdrop},
    design::{self, Rule},
    edition::{Edition, Print},
    import::{Entry, Roster, merged},
    manifest::{self, Backdrop, Manifest},
    options::Job,
    symbols::{Face, Loader, Symbol, SymbolSpec},
    vision::Models,
};

pub struct Proof {
    pub revision: u64,
    pub project: Project,
    /// For each item, what it shows under its name in the deck, or why it cannot be used.
    pub symbols: Vec<Result<Symbol>>,
    pub made: Result<Made>,
    /// Whether the change that led here undid moves made by hand.
    pub has_lost_moves: bool,
}

pub struct Made {
    pub job: Job,
    pub loader: Arc<Loader>,
    pub deck: Deck,
    /// The same for two arrangements of the same cards. It is never stored.
    pub basis: String,
    /// A box may not fit its page although the cards are sound.
    pub print: Result<Print>,
}

impl Made {
    pub fn edition(&self) -> Edition<'_> {
        Edition { deck: &self.deck, job: &self.job, loader: &self.loader }
    }
}

pub fn pulse(project: &Project, revision: u64) -> String {
    format!("{revision}-{:.16}", content_hash(serde_json::json!(project).to_string().as_bytes()))
}

impl Proof {
    /// Why there are no pages.
    pub fn problem(&self) -> Option<&Error> {
        self.made.as_ref().and_then(|made| made.print.as_ref()).err()
    }

    /// The same in any run for the same deck, down to where its symbols lie.
    pub fn stamp(&self) -> String {
        let faces = Vec::from_iter(self.faces().map(|face| &face.spec));
        let cards = self.made.as_ref().map(|made| &made.deck.cards).ok();
        content_hash(format!("{} {faces:?} {cards:?}", pulse(&self.project, 0)).as_bytes())
    }

    /// The deck, if it is still the one with this basis.
    pub fn made_on(&self, basis: &str) -> Result<&Made> {
        let made = self.made.as_ref().ok().filter(|made| made.basis == basis);
        made.ok_or_else(|| error!("the cards have just changed"; "try again"))
    }

    pub fn usable_items(&self) -> impl Iterator<Item = &Item> {
        self.project
            .items
            .iter()
            .zip(&self.symbols)
            .filter_map(|(item, symbol)| symbol.is_ok().then_some(item))
    }

    pub fn faces(&self) -> impl Iterator<Item = &Arc<Face>> {
        let in_deck = self.made.iter().flat_map(|made| made.deck.faces());
        in_deck.chain(self.symbols.iter().flatten().flat_map(|symbol| &symbol.faces))
    }
}

pub fn rule(project: &Project) -> Rule {
    Rule::CLASSIC.with(project.settings.tau, project.settings.shared)
}

pub fn layout_of(edition: Edition) -> Option<Arc<Manifest>> {
    Some(Arc::new(edition.manifest()))
}

/// Holds the decoded pictures from one proof to the next.
pub struct Workshop {
    world: Arc<dyn World>,
    models: Arc<Models>,
    loader: Option<(Option<StoredFile>, Arc<Loader>)>,
}

/// All that the pipeline needs to lay a project out.
struct Order {
    job: Job,
    loader: Arc<Loader>,
    roster: Roster,
    selection: Selection,
}

impl Workshop {
    pub fn new(world: Arc<dyn World>, models: Arc<Models>) -> Self {
        Self { world, models, loader: None }
    }

    /// So that they are cut out again.
    pub fn forget_pictures(&mut self) {
        self.loader = None;
    }

    pub fn prove(&mut self, mut project: Project, revision: u64, progress: &dyn Progress) -> Proof {
        let (mut symbols, mut has_lost_moves) = (Vec::new(), false);
        let made = self.order(&project, &mut symbols, progress).and_then(|order| {
            let kept = kept_deck(&project, &order, progress);
            let (is_afresh, Order { job, loader, selection, .. }) = (kept.is_none(), order);
            let mut deck = kept.map_or_else(|| Deck::compose(selection, &job, &loader, progress), Ok)?;
            deck.back = backdrop::of(
                &job,
                &loader,
                project.layout.as_ref().and_then(|layout| layout.backdrop()).as_ref(),
            )?;
            deck.warnings.extend(copies(&symbols));
            has_lost_moves = is_afresh && std::mem::take(&mut project.is_hand_made);
            let edition = Edition { deck: &deck, job: &job, loader: &loader };
            project.layout = layout_of(edition);
            let shown = Vec::from_iter(deck.faces().map(|face| (&face.hash, face.crop)));
            let basis = (deck.design.cards(), shown, job.style, job.seed, job.roster.faces);
            let (basis, print) = (content_hash(format!("{basis:?}").as_bytes()), edition.print());
            Ok(Made { job, loader, deck, basis, print })
        });
        let proof = Proof { revision, project, symbols, made, has_lost_moves };
        forget_unused(&proof);
        proof
    }

    /// The manifest that says the same as version 1's moves.
    pub fn migrate(&mut self, project: &Project, moves: &Arrangement) -> Option<Arc<Manifest>> {
        let Order { job, loader, selection, .. } = self.order(project, &mut Vec::new(), &()).ok()?;
        let back =
            backdrop::of(&job, &loader, Some(&Backdrop { plain: true, ..Backdrop::default() })).ok()?;
        layout_of(Edition {
            deck: &Deck { back, ..moves.deck(selection, &job, &loader)? },
            job: &job,
            loader: &loader,
        })
    }

    /// Items that cannot be used are left out; `symbols` tells why.
    fn order(
        &mut self,
        project: &Project,
        symbols: &mut Vec<Result<Symbol>>,
        progress: &dyn Progress,
    ) -> Result<Order> {
        let (loader, job) = (self.loader(project)?, Job::new(project.full_settings(false))?);
        let rows = merged(&Vec::from_iter(project.items.iter().map(Item::entry)), job.roster.faces);
        let spec = |(place, (entry, _)): (usize, &(Entry, _))| {
            Ok(SymbolSpec { name: entry.name(), faces: entry.faces(&job.roster, place)? })
        };
        let mut loaded = loader.each(rows.iter().enumerate().map(spec).collect(), job.detail(), progress)?;
        let of_items = |loaded: &[Result<Symbol>]| {
            let each = rows
                .iter()
                .zip(loaded)
                .flat_map(|((_, items), symbol)| items.iter().map(move |item| (item, symbol)));
            BTreeMap::from_iter(each).into_values().cloned().collect()
        };
        *symbols = of_items(&loaded);
        let usable = project.items.iter().zip(&*symbols).filter(|(_, symbol)| symbol.is_ok());
        let entries = Vec::from_iter(usable.map(|(item, _)| item.entry()));

        let mut settings = project.full_settings(!entries.is_empty());
        // The first few pictures should show on cards at once, and not as a refusal.
        if (1..design::smallest_entry(job.rule)?.symbols).contains(&loaded.iter().flatten().count()) {
            settings.fill = Some(true);
        }
        let job = Job::new(settings)?;
        let roster = match &entries[..] {
            [] => Roster::read(&*self.world, None, &job.roster)?,
            _ => Roster::of(&entries, &job.roster)?,
        };
        loaded
            .iter_mut()
            .flatten()
            .zip(&roster.symbols)
            .for_each(|(own, spec)| own.name.clone_from(&spec.name));
        *symbols = of_items(&loaded);
        Ok(Order { selection: Selection::of(&*self.world, &job, &roster)?, job, loader, roster })
    }

    fn loader(&mut self, project: &Project) -> Result<Arc<Loader>> {
        if let Some((_, loader)) = self.loader.as_ref().filter(|(font, _)| *font == project.font) {
            return Ok(loader.clone());
        }
        let font = project.font.as_ref().map(|font| Path::new(&font.path));
        let loader = Arc::new(Loader::new(self.world.clone(), font, self.models.clone())?);
        self.loader = Some((project.font.clone(), loader.clone()));
        Ok(loader)
    }
}

/// The project's layout, if a rebuild would take it, and it is of the deck that is now wanted.
fn kept_deck(project: &Project, order: &Order, progress: &dyn Progress) -> Option<Deck> {
    let Order { job, loader, roster, selection } = order;
    let kept = Kept::new(&*loader.world, project.layout.as_ref()?, job.out.join(manifest::FILE_NAME)).ok()?;
    // What these do to the deck is compared below.
    let is_harmless = |key: &Key| {
        matches!(
            key,
            Key::Fill | Key::PerCard | Key::Cards | Key::Crop | Key::Focus | Key::EachFace | Key::Captions
        )
    };
    kept.changed(&*loader.world, job).ok()?.iter().all(is_harmless).then_some(())?;
    let deck = kept.deck(job, Some(roster), loader, progress).ok()?;
    let size = |design: &design::Design| (design.cards().len(), design.cards()[0].len(), design.symbols());
    let is_wanted = size(&deck.design) == size(&selection.design) && deck.spare == selection.spare;
    // Moves outlast a change of names, colours or fillers; any other layout must be what a build would give.
    let is_as_new = || {
        let fresh = loader.symbols(&selection.specs, job.detail(), progress).unwrap_or_default();
        let specs = fresh.iter().flat_map(|symbol| &symbol.faces).map(|face| &face.spec);
        !deck.is_confined && deck.faces().map(|face| &face.spec).eq(specs)
    };
    (is_wanted && (project.is_hand_made || is_as_new())).then_some(deck)
}

/// Two crops of one file are two people, but the same photo added twice is a slip.
fn copies(symbols: &[Result<Symbol>]) -> Vec<Warning> {
    let (mut first, mut warnings) = (HashMap::new(), Vec::new());
    for (Symbol { name, faces }, path) in
        symbols.iter().flatten().filter_map(|symbol| Some((symbol, symbol.faces[0].spec.file()?)))
    {
        let &mut (earlier, earlier_path) = first.entry(&faces[0].hash).or_insert((name, path));
        warnings.extend((earlier_path != path).then(|| {
            warning!(file(earlier_path), " and ", file(path), " are the same photo"; "remove one, unless they show different people")
                .with_symbols([earlier, name])
        }));
    }
    warnings
}

fn forget_unused(proof: &Proof) {
    let Ok(made) = &proof.made else { return };
    let mut faces: Vec<_> = proof.faces().map(|face| face.spec.clone()).collect();
    for item in made.print.iter().flat_map(|print| &print.back).flat_map(|back| back.items.iter()) {
        item.each_face(Affine::IDENTITY, &mut |face, _| faces.push(face.spec.clone()));
    }
    made.loader.retain(&faces);
}
