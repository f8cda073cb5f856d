use super::Outcome;
use crate::Result;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub(super) fn run(self) -> Result<Outcome> {
        match self {}
    }
}
