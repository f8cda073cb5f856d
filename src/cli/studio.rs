//! `studio`.

use std::{
    process::{Command, Stdio},
    thread,
};

use super::{Outcome, terminal};
use crate::{Result, studio::Server};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  dobble-maker studio --port 8000 --no-open")]
pub struct Studio {
    /// The port to listen on; 0 takes any free one [default: 5757, or a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

impl Studio {
    pub(super) fn run(self) -> Result<Outcome> {
        let mut warnings = Vec::new();
        let server = Server::bind(self.port, &mut warnings)?;
        let address = server.address();
        terminal::say(format_args!("The studio is at {address}"))?;
        warnings.iter().for_each(terminal::warn);
        terminal::remark("Leave this window open while you work. Press Ctrl+C to stop.");
        if !self.no_open {
            // Some launchers return only when the browser closes.
            thread::spawn(move || open_browser(&address));
        }
        server.run().map(|()| Outcome::Done)
    }
}

fn open_browser(address: &str) {
    let (program, arguments): (&str, &[&str]) = match std::env::consts::OS {
        "macos" => ("open", &[]),
        "windows" => ("cmd", &["/C", "start", ""]),
        _ => ("xdg-open", &[]),
    };
    let mut launcher = Command::new(program);
    launcher.args(arguments).arg(address).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    if !launcher.status().is_ok_and(|status| status.success()) {
        terminal::remark("No browser could be opened: copy the address into one.");
    }
}
