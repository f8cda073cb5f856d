//! `decks`: the catalogue as a table.

use std::path::PathBuf;

use serde::Serialize;

use crate::{
    Result,
    cli::{Outcome, terminal},
    design::{Entry, Rule, catalogue, smallest_entry},
    disk::Disk,
    import::{self, Account, Sources},
    material::Roster,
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
        let pictures = self.symbols.map(count_symbols).transpose()?;
        let listed = |entry: Entry| Listed { can_make: pictures.map(|have| entry.symbols <= have), entry };
        let decks = Vec::from_iter(rules.into_iter().flat_map(catalogue).map(listed));
        if self.json {
            terminal::say_json(&decks)?;
            return Ok(Outcome::Done);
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
        let Entry { cards, per_card, symbols, construction, .. } = entry;
        let mark = if *can_make == Some(true) { '*' } else { ' ' };
        let minimal = if entry.proven_minimal { "yes" } else { "" };
        table += &format!(
            "{mark} {cards:5}  {per_card:6}  {symbols:8}  {minimal:7}  {construction:width$}  {}\n",
            entry.settings.as_argument()
        );
    }
    table
}

fn count_symbols(path: PathBuf) -> Result<usize> {
    let mut account = Account::default();
    let material =
        import::import(&Disk, &Sources { symbols: Some(path), ..Sources::default() }, &mut account)?;
    let roster = Roster::of(&material, &Default::default());
    terminal::warn(&[account.warnings, roster.warnings].concat());
    Ok(roster.symbols.len())
}
