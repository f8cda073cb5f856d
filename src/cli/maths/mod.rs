//! The commands about decks as mathematics, with no pictures involved.

mod decks;
mod design;
mod matching;
mod report;
mod verify;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Outcome;
use crate::{
    common::{messages::*, world::MEGABYTE},
    design::LIST_LIMITS,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a built deck, or anyone's list of cards
    #[command(
        after_help = "Examples:\n  dobble-maker verify deck\n  dobble-maker verify cards.csv --tau 3\n  dobble-maker verify blocks.txt --steiner 3,4,8"
    )]
    Verify(verify::Args),
    /// Name the symbols that some cards of a built deck share
    #[command(after_help = "Example:\n  dobble-maker match deck 3 7")]
    Match(matching::Args),
    /// List the decks that can be built, and how many pictures each needs
    #[command(after_help = "Examples:\n  dobble-maker decks --tau 3\n  dobble-maker decks --symbols photos")]
    Decks(decks::Args),
    /// Print which symbol goes on which card, as CSV
    #[command(
        after_help = "Examples:\n  dobble-maker design --per-card 8 > cards.csv\n  dobble-maker design --steiner 3,4,8 --dual"
    )]
    Design(design::Args),
}

impl Command {
    pub(super) fn run(self) -> Result<Outcome> {
        match self {
            Self::Verify(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Decks(args) => args.run(),
            Self::Design(args) => args.run(),
        }
    }
}

/// Gives `parse` the file, or standard input for `-`, and names the file in any refusal.
fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let piped = path == Path::new("-");
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the parser to refuse it.
    let mut fill =
        |source: &mut dyn Read| source.take(LIST_LIMITS.megabytes * MEGABYTE + 1).read_to_end(&mut bytes);
    let filled =
        if piped { fill(&mut io::stdin()) } else { File::open(path).and_then(|mut file| fill(&mut file)) };
    filled.map_err(|cause| Error::io(text!("cannot-read", path), &cause))?;
    parse(&bytes)
        .map_err(|error| if piped { error.about(text!("standard-input")) } else { error.about(path) })
}
