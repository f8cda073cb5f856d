//! Which deck to make, and which symbols go on it.

use std::{collections::HashMap, path::Path};

use super::Settings;
use crate::{
    Error, Result, Warning,
    common::{files, wording},
    design::{self, Choice, Design, Request, Rule},
    symbols::{Faces, Roster, RosterOptions, SymbolSpec},
};

/// The most symbols that a build places in all.
const MOST_PLACEMENTS: usize = 60_000;
const MOST_PER_CARD: usize = 300;
const LIST_MEGABYTES: u64 = 8;

pub struct Selection {
    pub design: Design,
    /// One for each of the design's symbols.
    pub specs: Vec<SymbolSpec>,
    pub notes: Vec<String>,
    pub warnings: Vec<Warning>,
}

impl Selection {
    pub fn of(settings: &Settings) -> Result<Self> {
        let mut roster = roster(settings)?;
        let (given, fill) = (roster.symbols.len(), settings.fill == Some(true));
        let mut warnings = std::mem::take(&mut roster.warnings);
        let mut notes = Vec::new();
        let mut names = Vec::new();
        let design = if let Some(path) = &settings.design {
            let list = read(path, "a list of cards", design::read_cards)?;
            warnings.extend(list.skipped.clone());
            names = list.names.clone();
            list.into_design(settings.tau, settings.shared).map_err(|fault| fault.about(path.display()))?
        } else if let Some((path, field)) = settings.parity_check.as_deref().zip(settings.field) {
            let design = read(path, "a matrix", |bytes| design::from_parity_check(bytes, field))?;
            design
                .rule()
                .check_matrix_flags(settings.tau, settings.shared)
                .map_err(|fault| fault.about(path.display()))?;
            design
        } else {
            let rule = Rule { tau: settings.tau.unwrap_or(2), shared: settings.shared.unwrap_or(1) };
            let choice = design::choose(&Request {
                rule,
                per_card: settings.per_card,
                cards: settings.cards,
                pictures: given,
                fill,
            })
            .map_err(|fault| match &settings.symbols {
                Some(path) if fault.message().contains("picture") => fault.about(path.display()),
                _ => fault,
            })?;
            notes
                .extend(next_deck(&choice, given).filter(|_| settings.per_card.or(settings.cards).is_none()));

            choice.design.dispersed()
        };
        check_printable(&design)?;
        warnings.extend(design.warnings());

        let needed = design.symbols();
        if needed > given && !fill {
            return Err(Error::new(format!("this deck needs {needed} symbols, and there are {given}"))
                .with_hint(format!(
                    "add {} more, or use --fill to top them up with built-in ones",
                    needed - given
                )));
        }
        if needed > given {
            roster.fill(needed)?;
            notes.insert(
                0,
                format!("Added {} to make up the deck.", wording::count(needed - given, "built-in symbol")),
            );
        }
        let (specs, spare) = assigned(roster.symbols, &names, needed, &mut warnings);
        if !spare.is_empty() {
            let names = wording::list(spare.iter().map(|spec| spec.name.replace('\n', " ")), "and");
            notes.insert(0, format!("This deck uses {needed} of the {given} symbols. Left out: {names}."));
        }
        if settings.faces == Some(Faces::Split) {
            notes.push(
                "After cutting, sort the cards into their two kinds, and match across the piles.".to_owned(),
            );
        }
        Ok(Self { design, specs, notes, warnings })
    }
}

/// The user's symbols, before any are left out or added.
pub fn roster(settings: &Settings) -> Result<Roster> {
    let options = RosterOptions {
        names: settings.names.clone(),
        faces: settings.faces.unwrap_or_default(),
        crop: settings.crop.unwrap_or_default(),
        pictures: settings.pictures.clone().unwrap_or_default(),
    };
    match &settings.symbols {
        Some(path) => Roster::read(path, &options),
        None => Roster::built_in_with(&options),
    }
}

fn read<T>(path: &Path, kind: &str, parse: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
    parse(&files::read(path, kind, LIST_MEGABYTES)?).map_err(|fault| fault.about(path.display()))
}

fn check_printable(design: &Design) -> Result<()> {
    let sizes = design.cards().iter().map(Vec::len);
    let (placements, fullest) = (sizes.clone().sum::<usize>(), sizes.max().unwrap_or(0));
    if placements <= MOST_PLACEMENTS && fullest <= MOST_PER_CARD {
        return Ok(());
    }
    Err(Error::new(format!(
        "this deck places {placements} symbols, {fullest} on a card, and the limits for printing are {MOST_PLACEMENTS} and {MOST_PER_CARD}"
    ))
    .with_hint("choose a smaller deck; `dobble-maker design` lists its cards without printing them"))
}

fn next_deck(choice: &Choice, given: usize) -> Option<String> {
    let next = choice.next.as_ref()?;
    let deck = format!("The next deck, {} cards of {}", next.cards, next.per_card);
    Some(match next.symbols.saturating_sub(given) {
        0 => format!("{deck}, uses {} symbols: add --per-card {}.", next.symbols, next.per_card),
        more => format!("{deck}, needs {} symbols: {more} more.", next.symbols),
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
        stand_ins.extend(
            names
                .get(symbol)
                .filter(|name| name.parse::<f64>().is_err())
                .map(|name| format!("{name} as {}", spec.name)),
        );
        Some(spec)
    };
    let chosen = named
        .into_iter()
        .enumerate()
        .filter_map(|(symbol, spec)| spec.or_else(|| stand_in(symbol)))
        .collect();
    if !stand_ins.is_empty() {
        let message = format!(
            "the design names symbols that are not among yours, so it prints {}",
            wording::list(stand_ins, "and")
        );
        warnings.push(
            Warning::new(message).with_hint("give --symbols pictures or words with the design's names"),
        );
    }
    (chosen, rest.collect())
}
