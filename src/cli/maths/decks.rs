//! `decks`: the catalogue as a table.

use std::path::PathBuf;

use serde::Serialize;

use crate::{
    Result,
    cli::{Outcome, terminal},
    deck::Parts,
    design::{Entry, Rule, catalogue, next_full_deck, smallest_entry},
    disk::Disk,
    import::{self, Account, Sources},
    material::Roster,
    options::{LayoutSettings, Settings},
};

/// The rules that have constructions of their own, listed when no rule is asked for.
const USUAL_RULES: [(usize, usize); 5] = [(2, 1), (2, 2), (3, 1), (4, 1), (5, 1)];

#[derive(clap::Args)]
pub struct Args {
    /// List only the decks that compare N cards at a time
    #[arg(long, value_name = "N")]
    tau: Option<usize>,
    /// List only the decks whose cards have N symbols in common
    #[arg(long, value_name = "N")]
    shared: Option<usize>,
    /// Mark the decks that these pictures or words can make
    #[arg(long, value_name = "PATH")]
    symbols: Option<PathBuf>,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    entry: Entry,
    /// Whether the user's pictures are enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    can_make: Option<bool>,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let rules = match Rule::CLASSIC.overridden(self.tau, self.shared) {
            Some(rule) => vec![smallest_entry(rule)?.rule],
            None => USUAL_RULES.map(|(tau, shared)| Rule { tau, shared }).into(),
        };
        let own = self.symbols.map(Own::read).transpose()?;
        let pictures = own.as_ref().map(|own| own.symbols);
        let listed = |entry: Entry| Listed { can_make: pictures.map(|have| entry.symbols <= have), entry };
        let own = own.filter(|_| rules.contains(&Rule::CLASSIC));
        let exact =
            own.as_ref().filter(|own| own.parts == 1).and_then(|own| Entry::with_exactly(own.symbols));
        let mut entries = Vec::from_iter(rules.into_iter().flat_map(catalogue));
        if let Some(exact) = exact.as_ref().filter(|exact| !entries.contains(exact)) {
            let comes_first = |entry: &Entry| entry.rule == exact.rule && entry.symbols < exact.symbols;
            entries.insert(entries.iter().take_while(|entry| comes_first(entry)).count(), exact.clone());
        }
        let decks = Vec::from_iter(entries.into_iter().map(listed));
        if self.json {
            terminal::say_json(&decks)?;
            return Ok(Outcome::Done);
        }
        if let Some(choice) = own.and_then(|own| own.choice()) {
            terminal::say(format_args!("{choice}\n"))?;
        }
        for alike in decks.chunk_by(|a, b| a.entry.rule == b.entry.rule) {
            terminal::say(table(alike))?;
        }
        terminal::say(
            "Minimal: it is proven that no playable deck of as many cards has fewer symbols a card.",
        )?;
        terminal::say("Give the flags to `build` or `design`. A smaller --cards leaves cards out.")?;
        if let Some(pictures) = pictures {
            terminal::say(format_args!(
                "* marks the decks that your pictures can make; you have {pictures}."
            ))?;
        }
        terminal::say("Any number of symbols from 7 to 91 also makes a classic deck of just those.")?;
        Ok(Outcome::Done)
    }
}

fn table(decks: &[Listed]) -> String {
    let width = decks.iter().map(|deck| deck.entry.construction.chars().count()).max().unwrap_or(0);
    let mut table = format!(
        "Decks in which {}:\n  Cards  A card  Pictures  Minimal  {:width$}  Flags\n",
        decks[0].entry.rule, "Construction"
    );
    for Listed { entry, can_make } in decks {
        let Entry { cards, per_card: most, fewest_per_card: fewest, symbols, construction, .. } = entry;
        let per_card = if fewest < most { format!("{fewest}-{most}") } else { most.to_string() };
        let mark = if *can_make == Some(true) { '*' } else { ' ' };
        let minimal = if entry.proven_minimal { "yes" } else { "" };
        table += &format!(
            "{mark} {cards:5}  {per_card:>6}  {symbols:8}  {minimal:7}  {construction:width$}  {}\n",
            entry.settings.as_argument()
        );
    }
    table
}

/// The user's symbols.
struct Own {
    symbols: usize,
    parts: usize,
}

impl Own {
    fn read(path: PathBuf) -> Result<Self> {
        let mut account = Account::default();
        let material =
            import::import(&Disk, &Sources { symbols: Some(path), ..Sources::default() }, &mut account)?;
        let usual = LayoutSettings::new(&Settings::default())?;
        let roster = Roster::of(&material, &usual.looks);
        terminal::warn(&[account.warnings, roster.warnings].concat());
        Ok(Self { symbols: roster.symbols.len(), parts: Parts::of(&material, &usual).count })
    }

    /// What they make in the classic game.
    fn choice(&self) -> Option<String> {
        let Self { symbols, parts } = *self;
        let exact = Entry::with_exactly(symbols.div_ceil(parts))?;
        let full = next_full_deck(exact.rule, symbols).filter(|full| full.symbols > symbols);
        Some(match full {
            _ if parts > 1 => {
                format!("Your {symbols} symbols make {parts} decks. Part 1 has {exact}, all yours.")
            }
            Some(full) => format!(
                "Your {symbols} symbols make {exact}, all yours; or with --fill, {full}, with {} of ours.",
                full.symbols - symbols
            ),
            None => format!("Your {symbols} symbols make {exact}, all yours."),
        })
    }
}
