//! `studio`.

use std::thread;

use super::{Outcome, photos::ModelsFlag, terminal};
use crate::{Result, server::Server};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  dobble-maker studio --port 8000 --no-open")]
pub struct Studio {
    /// The port to listen on; 0 takes any free one [default: 5757, or a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    models: ModelsFlag,
}

impl Studio {
    pub(super) fn run(self) -> Result<Outcome> {
        let mut warnings = Vec::new();
        let server = Server::bind(self.port, self.models.models()?, &mut warnings)?;
        let address = server.address();
        terminal::say(format_args!("The studio is at {address}"))?;
        terminal::warn(&warnings);
        terminal::remark("Leave this window open while you work. Press Ctrl+C to stop.");
        if !self.no_open {
            // Some launchers return only when the browser closes.
            thread::spawn(move || {
                if webbrowser::open(&address).is_err() {
                    terminal::remark("No browser could be opened: copy the address into one.");
                }
            });
        }
        server.run().map(|()| Outcome::Done)
    }
}
