//! `studio`.

use std::{env, thread};

use super::{Outcome, photos::ModelsFlag, terminal};
use crate::{Result, server::Server};

#[derive(clap::Args, Default)]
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

/// Whether a file manager started the program, with no arguments. Finder cannot be told from a user who types
/// the program's path, so the archive for macOS has a script to click.
pub fn is_double_clicked() -> bool {
    env::args_os().len() == 1 && has_no_shell()
}

/// Explorer gives a program a console of its own.
#[cfg(windows)]
fn has_no_shell() -> bool {
    use std::io::{IsTerminal, stdout};
    stdout().is_terminal()
        && win32console::console::WinConsole::get_process_list().is_ok_and(|all| all.len() == 1)
}

/// A desktop gives it a screen and nothing to read, and either no `TERM` or that of the login.
#[cfg(not(windows))]
fn has_no_shell() -> bool {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    let has_screen = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    let has_terminal = stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal();
    has_screen && !has_terminal && env::var("TERM").map_or(true, |kind| kind == "linux" || kind == "dumb")
}

impl Studio {
    pub(super) fn run(self, is_clicked: bool) -> Result<Outcome> {
        let mut warnings = Vec::new();
        let server = Server::bind(self.port, self.models.models()?, &mut warnings)?;
        // There may be no window to close, so a second click finds the first still running.
        if let Some(first) = server.earlier_address().filter(|_| is_clicked) {
            return webbrowser::open(&first).map(|()| Outcome::Done).map_err(crate::Error::foreign);
        }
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
