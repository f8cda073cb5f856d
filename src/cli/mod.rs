//! The command line: a thin front that turns arguments into options and results into words.

mod games;
mod maths;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::Result;

#[derive(Parser)]
#[command(name = "dobble-maker", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Maths(maths::Command),
    #[command(flatten)]
    Games(games::Command),
}

/// How a command ended that was not refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Done,
    PropertyFails,
}

/// Runs the program on the process's arguments.
pub fn run_command_line() -> ExitCode {
    match run(Cli::parse().command) {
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
        Command::Maths(command) => command.run(),
        Command::Games(command) => command.run(),
    }
}
