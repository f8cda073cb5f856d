//! Which deck to make, and which symbols go on it.

use std::{collections::HashMap, path::Path};

use super::{parts::Parts, sizing};
use crate::{
    common::{language::Language, messages::*, world::World},
    design::{self, Design},
    import::Sources,
    material::{Entry, Material, Picture, Roster, fill, folded},
    options::{DeckSettings, Job, LayoutSettings},
    symbols::SymbolSpec,
};

/// The most symbols that a build places in all.
const MOST_PLACEMENTS: usize = 60_000;
const MOST_PER_CARD: usize = 300;

pub struct Selection {
    /// With the symbols that are lent.
    pub material: Material,
    pub design: Design,
    /// One for each of the design's symbols.
    pub specs: Vec<SymbolSpec>,
    pub is_split: bool,
    /// The names of the symbols that are left out.
    pub spare: Vec<String>,
    pub notes: Vec<Text>,
    pub warnings: Vec<Warning>,
}

/// A design, and what came of choosing or reading it.
struct Chosen {
    design: Design,
    /// What a list of cards calls its symbols.
    names: Vec<String>,
    notes: Vec<Text>,
    warnings: Vec<Warning>,
}

impl Selection {
    /// Where ours make up the number, those that `material` has been lent come first.
    pub fn of(
        world: &dyn World,
        material: &Material,
        settings: &LayoutSettings,
        sources: &Sources,
    ) -> Result<Self> {
        let offered = &material.lent;
        let mut material = Material { lent: Vec::new(), ..material.clone() }.or_ours();
        let own = Roster::of(&material, &settings.looks);
        let parts = Parts::of(&material, settings);
        parts.check()?;
        let given = if parts.count > 1 { parts.places().len() } else { own.symbols.len() };
        let elsewhere = own.symbols.len() - given;
        let Chosen { design, names, notes: design_notes, warnings: design_warnings } =
            chosen(world, &material, given, &settings.deck, sources)
                .map_err(|fault| fault.with_more_hints(own.notes))?;
        check_printable(&design)?;

        let needed = design.symbols();
        let short = needed.saturating_sub(given);
        if short > 0 {
            if !sizing::may_fill(&material, &settings.deck, needed) {
                bail!("too-few-symbols", needed, given, short, Key::Fill.to(true));
            }
            if !material.entries.is_empty() {
                material.lent.extend(offered.iter().take(short).cloned());
            }
            let present = Roster::of(&material, &settings.looks).symbols.len() - elsewhere;
            material.fill_up(present, needed, settings.looks.language.unwrap_or_default())?;
        }
        let Roster { mut symbols, is_split, mut notes, mut warnings, .. } =
            Roster::of(&material, &settings.looks);
        notes.extend(parts.note(&symbols));
        parts.narrow(&mut symbols);
        if short > 0 {
            notes.push(text!("filled-up", count = short));
        }
        notes.extend(design_notes);
        if is_split {
            notes.push(text!("two-piles"));
        }
        warnings.extend(design_warnings.into_iter().chain(sizing::warnings(&design, &settings.deck)));
        let (specs, spare) = assigned(symbols, &names, needed, &mut warnings);
        notes.extend(sizing::rare_symbols(&design, &specs).filter(|_| settings.deck.is_of_the_catalogue()));
        material.lent.retain(|lent| spare.iter().all(|spec| spec.id != lent.id));
        let spare = spare.into_iter().map(|spec| spec.name).collect();
        Ok(Self { material, design, specs, is_split, spare, notes, warnings })
    }

    /// If ours are printed under English names, among words that may be in another language.
    pub fn foreign_names(&self, job: &Job) -> Option<Warning> {
        let Material { entries, lent, .. } = &self.material;
        let prints_name = |entry: &Entry| !entry.printed_texts(job.layout.looks.faces).is_empty();
        let mut named =
            lent.iter().filter(|entry| job.print.legend || job.print.answers || prints_name(entry));
        match job.layout.looks.language {
            None => {
                let texts = entries.iter().flat_map(|entry| &entry.text);
                let words =
                    Vec::from_iter(texts.filter(|text| text.matches(char::is_alphabetic).count() > 1));
                let english = words.iter().filter(|word| fill::is_ours(&folded(word))).count();
                (named.next().is_some() && 3 * english < words.len()).then(|| {
                    warning!(
                        "fillers-in-english",
                        french = Key::Language.to("fr"),
                        english = Key::Language.to("en")
                    )
                })
            }
            Some(Language::English) => None,
            Some(_) => named
                .any(|entry| matches!(entry.pictures[..], [Picture::Emoji(_)]))
                .then(|| warning!("emoji-in-english")),
        }
    }
}

fn chosen(
    world: &dyn World,
    material: &Material,
    given: usize,
    deck: &DeckSettings,
    sources: &Sources,
) -> Result<Chosen> {
    let (tau, shared) = deck.stated_rule;
    let has_other_list = sources.names.is_some() || sources.has_list(world);
    let reading = if has_other_list { sources.reading_of_other_lists() } else { sources.reading.clone() };
    if let Some(path) = &deck.design {
        return read(world, path, text!("what-list-of-cards"), |bytes| {
            let list = design::read_cards(bytes, path, &reading, false)?;
            Ok(Chosen {
                names: list.names.clone(),
                notes: list
                    .account()
                    .map(|message| text!("about", subject = path, message))
                    .into_iter()
                    .collect(),
                warnings: list.skipped.clone().into_iter().collect(),
                design: list.into_design(tau, shared)?,
            })
        });
    }
    if reading.columns.is_some() || reading.headings.is_some() {
        bail!("reading-without-list", Key::Columns, Key::Headings, Key::Symbols, Key::Names);
    }
    let mut notes = Vec::new();
    let design = match &deck.matrix {
        Some((path, field)) => read(world, path, text!("what-matrix"), |bytes| {
            let design = design::from_parity_check(bytes, *field)?;
            design.rule().check_matrix_settings(tau, shared).map(|()| design)
        })?,
        None => {
            let choice = sizing::choose(material, given, deck, sources.symbols.as_deref())?;
            notes.extend(sizing::note(&choice, given, material).filter(|_| !deck.is_sized()));
            choice.design.dispersed()
        }
    };
    Ok(Chosen { design, names: Vec::new(), notes, warnings: Vec::new() })
}

fn read<T>(world: &dyn World, path: &Path, what: Text, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    parse(&world.read(path, what, design::LIST_LIMITS.megabytes)?).map_err(|fault| fault.about(file(path)))
}

fn check_printable(design: &Design) -> Result<()> {
    let sizes = design.cards().iter().map(Vec::len);
    let (placements, fullest) = (sizes.clone().sum::<usize>(), sizes.max().unwrap_or(0));
    if placements <= MOST_PLACEMENTS && fullest <= MOST_PER_CARD {
        return Ok(());
    }
    bail!("too-large-to-print", placements, fullest, most = MOST_PLACEMENTS, most_per_card = MOST_PER_CARD)
}

/// The first `needed` symbols, and the rest. Where a design calls a symbol by a name that one of
/// them has, it gets that one.
fn assigned(
    specs: Vec<SymbolSpec>,
    names: &[String],
    needed: usize,
    warnings: &mut Vec<Warning>,
) -> (Vec<SymbolSpec>, Vec<SymbolSpec>) {
    let key = |name: &str| name.to_lowercase().replace(['-', '_'], " ");
    let mut places: HashMap<String, usize> =
        specs.iter().enumerate().map(|(place, spec)| (key(&spec.name), place)).collect();
    places.extend(specs.iter().enumerate().map(|(place, spec)| (spec.name.clone(), place)));
    let mut pool: Vec<Option<SymbolSpec>> = specs.into_iter().map(Some).collect();
    let mut by_name = |name: &String| pool[*places.get(name).or_else(|| places.get(&key(name)))?].take();
    let named: Vec<Option<SymbolSpec>> =
        (0..needed).map(|symbol| names.get(symbol).and_then(&mut by_name)).collect();

    let mut rest = pool.into_iter().flatten();
    let mut stand_ins = Vec::new();
    let mut stand_in = |symbol: usize| {
        let spec = rest.next()?;
        let name = names.get(symbol).filter(|name| name.parse::<f64>().is_err());
        stand_ins.extend(name.map(|name| (text!("stand-in", name, other = spec.name), spec.name.clone())));
        Some(spec)
    };
    let chosen = named
        .into_iter()
        .enumerate()
        .filter_map(|(symbol, spec)| spec.or_else(|| stand_in(symbol)))
        .collect();
    if !stand_ins.is_empty() {
        let (swaps, symbols): (Vec<_>, Vec<_>) = stand_ins.into_iter().unzip();
        let warning = warning!("stand-ins", swaps = Text::few(swaps), Key::Symbols);
        warnings.push(warning.with_symbols(symbols));
    }
    (chosen, rest.collect())
}
