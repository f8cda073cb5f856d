//! Which deck to make, and which symbols go on it.

use std::{collections::HashMap, path::Path};

use crate::{
    common::{messages::*, wording, world::World},
    design::{self, Choice, Design, Request},
    import::{Faces, Roster},
    options::Job,
    symbols::SymbolSpec,
};

/// The most symbols that a build places in all.
const MOST_PLACEMENTS: usize = 60_000;
const MOST_PER_CARD: usize = 300;

pub struct Selection {
    pub design: Design,
    /// One for each of the design's symbols.
    pub specs: Vec<SymbolSpec>,
    /// The names of the user's symbols that are left out.
    pub spare: Vec<String>,
    pub notes: Vec<Text>,
    pub warnings: Vec<Warning>,
}

impl Selection {
    pub fn of(world: &dyn World, job: &Job, roster: &Roster) -> Result<Self> {
        // A list that gives too few symbols may have been misread.
        Self::chosen(world, job, roster.clone()).map_err(|fault| fault.with_more_hints(roster.notes.clone()))
    }

    fn chosen(world: &dyn World, job: &Job, mut roster: Roster) -> Result<Self> {
        let (mut notes, mut names) = (roster.notes.clone(), Vec::new());
        let mut reading = job.roster.reading.clone();
        if job.roster.names.is_some() || job.symbols.as_ref().is_some_and(|path| !world.is_folder(path)) {
            (reading.columns, reading.headings) = (None, None);
        } else if job.design.is_none() && (reading.columns.is_some() || reading.headings.is_some()) {
            bail!(Key::Columns, " and ", Key::Headings, " are for a list, and none is given";
                "give one with ", Key::Symbols, " or ", Key::Names);
        }
        let (given, mut warnings) = (roster.symbols.len(), std::mem::take(&mut roster.warnings));
        let (&Job { rule, per_card, cards, fill, .. }, (tau, shared)) = (job, job.stated_rule());
        let design = if let Some(path) = &job.design {
            read(world, path, "a list of cards", |bytes| {
                let list = design::read_cards(bytes, path, &reading, false)?;
                notes.extend(list.account().map(|account| text![file(path), ": {account}"]));
                warnings.extend(list.skipped.clone());
                names = list.names.clone();
                list.into_design(tau, shared)
            })?
        } else if let Some((path, field)) = &job.matrix {
            read(world, path, "a matrix", |bytes| {
                let design = design::from_parity_check(bytes, *field)?;
                design.rule().check_matrix_settings(tau, shared).map(|()| design)
            })?
        } else {
            let source = job.symbols.as_deref();
            let choice = design::choose(&Request { rule, per_card, cards, pictures: given, fill, source })?;
            notes.extend(next_deck(&choice, given).filter(|_| per_card.or(cards).is_none()));
            choice.design.dispersed()
        };
        check_printable(&design)?;
        warnings.extend(design.warnings());

        let needed = design.symbols();
        if needed > given && !fill {
            bail!("this deck needs {needed} symbols, and there are {given}";
                "add ", needed - given, " more, or use ", Key::Fill.to(true),
                " to top them up with built-in ones");
        }
        if needed > given {
            roster.fill(needed)?;
            notes.insert(
                roster.notes.len(),
                text!["Added ", wording::count(needed - given, "built-in symbol"), " to make up the deck."],
            );
        }
        let shows_names = job.roster.faces != Faces::Picture || job.legend || job.answers;
        if needed > given && shows_names && roster.lends_foreign_names(given) {
            warnings.push(match job.roster.language {
                None => warning!("the symbols that fill the deck have English names";
                    "give your words' language, as in ", Key::Language.to("fr"), " or ", Key::Language.to("en"), ", or add more words"),
                Some(_) => warning!("the emoji that fill the deck have English names"; "add more of your own, or choose a smaller deck"),
            });
        }
        let (specs, spare) = assigned(roster.symbols, &names, needed, &mut warnings);
        if job.roster.faces == Faces::Split {
            notes.push(text![
                "The two piles have sheets of their own, and the second has dots round its edge. Match across the piles."
            ]);
        }
        Ok(Self { design, specs, spare: spare.into_iter().map(|spec| spec.name).collect(), notes, warnings })
    }
}

/// The sentence that says how a deck of the catalogue could use all of the user's `given` symbols.
pub fn using_all(job: &Job, given: usize) -> Option<Text> {
    let request =
        Request { rule: job.rule, per_card: None, cards: None, pictures: given, fill: true, source: None };
    let is_offered = job.symbols.is_some() && job.design.is_none() && job.matrix.is_none();
    let deck = design::filled(&request).filter(|_| is_offered)?;
    let pins = [job.per_card.map(|_| Key::PerCard), job.cards.map(|_| Key::Cards)];
    let instead = match Text::few(pins.into_iter().flatten()) {
        pins if pins.as_str().is_empty() => pins,
        pins => text![" in place of ", pins],
    };
    let added = match deck.symbols - given {
        0 => String::new(),
        added => format!(", with {}", wording::count(added, "built-in picture")),
    };
    Some(text![" ", Key::Fill.to(true), instead, " would use them all: {deck}{added}."])
}

fn read<T>(world: &dyn World, path: &Path, what: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    parse(&world.read(path, what, design::LIST_LIMITS.megabytes)?).map_err(|fault| fault.about(file(path)))
}

fn check_printable(design: &Design) -> Result<()> {
    let sizes = design.cards().iter().map(Vec::len);
    let (placements, fullest) = (sizes.clone().sum::<usize>(), sizes.max().unwrap_or(0));
    if placements <= MOST_PLACEMENTS && fullest <= MOST_PER_CARD {
        return Ok(());
    }
    bail!("this deck places {placements} symbols, {fullest} on a card, ",
        "and the limits for printing are {MOST_PLACEMENTS} and {MOST_PER_CARD}";
        "choose a smaller deck; `dobble-maker design` lists its cards without printing them")
}

fn next_deck(choice: &Choice, given: usize) -> Option<Text> {
    let next @ &design::Entry { symbols, per_card, .. } = choice.next.as_ref()?;
    Some(match symbols.saturating_sub(given) {
        0 => text!["The next deck, {next}, uses {symbols} symbols: add ", Key::PerCard.to(per_card), "."],
        more => text!["The next deck, {next}, needs {symbols} symbols: {more} more."],
    })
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
        stand_ins.extend(name.map(|name| (format!("{name} as {}", spec.name), spec.name.clone())));
        Some(spec)
    };
    let chosen = named
        .into_iter()
        .enumerate()
        .filter_map(|(symbol, spec)| spec.or_else(|| stand_in(symbol)))
        .collect();
    if !stand_ins.is_empty() {
        let (swaps, symbols): (Vec<_>, Vec<_>) = stand_ins.into_iter().unzip();
        let warning = warning!("the design names symbols that are not among yours, so it prints ",
            Text::few(swaps); "give ", Key::Symbols, " pictures or words with the design's names");
        warnings.push(warning.with_symbols(symbols));
    }
    (chosen, rest.collect())
}
