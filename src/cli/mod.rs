//! The command line: a thin front that turns arguments into options and results into words.

mod build;
mod games;
mod maths;
mod photos;
mod settings;
#[cfg(feature = "studio")]
mod studio;
mod terminal;
mod usage;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::Result;

const EXAMPLES: &str = "\
Examples:
  dobble-maker build                    the classic deck, in deck/deck.pdf
  dobble-maker build --symbols photos   a deck from your own pictures
  dobble-maker studio                   the same in your browser, without flags
  dobble-maker verify deck              prove the rule, gaps and margins";

#[derive(Parser)]
#[command(name = "dobble-maker", version, about, max_term_width = 110, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a deck and write it as a printable PDF
    Build(Box<build::Build>),
    /// Make a deck in your browser, with no flags to learn
    #[cfg(feature = "studio")]
    Studio(studio::Studio),
    /// Show how your pictures are cut out, and write a list to name them in
    Symbols(photos::Symbols),
    /// Get the models that find faces in photos
    #[command(subcommand)]
    Models(photos::Models),
    /// Write out a template to edit
    Init(build::Init),
    #[command(flatten)]
    Maths(maths::Command),
    #[command(flatten)]
    Games(games::Command),
    /// Print a script that completes commands and flags in your shell
    #[command(after_help = "Example:\n  dobble-maker completions bash >> ~/.bash_completion")]
    Completions { shell: clap_complete::Shell },
}

/// How a command ended that was not refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Done,
    PropertyFails,
}

/// Runs the program on the process's arguments.
pub fn run_command_line() -> ExitCode {
    #[cfg(feature = "studio")]
    if studio::is_double_clicked() {
        return exit_code(studio::Studio::default().run(true));
    }
    let cli = Cli::try_parse().map_err(|fault| usage::bad_number(&fault).unwrap_or_else(|| fault.exit()));
    exit_code(cli.and_then(|cli| run(cli.command)))
}

fn exit_code(outcome: Result<Outcome>) -> ExitCode {
    match outcome {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::PropertyFails) => ExitCode::from(1),
        Err(error) => {
            terminal::refuse(&error);
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::Build(command) => command.run(),
        #[cfg(feature = "studio")]
        Command::Studio(command) => command.run(false),
        Command::Symbols(command) => command.run(),
        Command::Models(command) => command.run(),
        Command::Init(command) => command.run(),
        Command::Maths(command) => command.run(),
        Command::Games(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dobble-maker", &mut script);
            terminal::say(String::from_utf8_lossy(&script)).map(|()| Outcome::Done)
        }
    }
}
