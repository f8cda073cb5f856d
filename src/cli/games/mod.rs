//! The three simulators' subcommands.

mod contest;
mod domemo;
mod memory;
mod output;
mod seats;
mod text;
mod uno;

use super::Outcome;
use crate::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Simulate Domemo: how many guesses does each kind of player need?
    #[command(after_help = domemo::EXAMPLES, term_width = text::WIDTH, allow_negative_numbers = true)]
    Domemo(domemo::Args),
    /// Simulate UNO matches: does your seat matter?
    #[command(after_help = uno::EXAMPLES, term_width = text::WIDTH, allow_negative_numbers = true)]
    Uno(uno::Args),
    /// Simulate Memory (Concentration), or play against a forgetful computer
    #[command(after_help = memory::EXAMPLES, term_width = text::WIDTH, allow_negative_numbers = true)]
    Memory(memory::Args),
}

impl Command {
    pub(super) fn run(self) -> Result<Outcome> {
        match self {
            Self::Domemo(args) => args.run(),
            Self::Uno(args) => args.run(),
            Self::Memory(args) => args.run(),
        }?;
        Ok(Outcome::Done)
    }
}
