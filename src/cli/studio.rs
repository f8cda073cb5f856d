//! `studio`.

use std::{env, thread, time::Duration};

use super::{Outcome, photos::ModelsFlag, terminal};
use crate::{
    common::messages::*,
    server::{self, Address, Launcher, Server},
};

/// Long enough for a browser to start and read its first file.
const BROWSER_START: Duration = Duration::from_secs(20);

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
        // There may be no window to close, so a second click finds the first still running.
        if let Some(first) = server::running_address().filter(|_| is_clicked) {
            let _launcher = open_browser(&first);
            thread::sleep(BROWSER_START);
            return Ok(Outcome::Done);
        }
        let mut warnings = Vec::new();
        let server = Server::bind(self.port, self.models.models()?, &mut warnings)?;
        let announce = |address: &Address| {
            terminal::say(text!("studio-is-at", address = address.to_string()))?;
            terminal::warn(&warnings);
            terminal::remark(text!("studio-leave-open"));
            Ok((!self.no_open).then(|| open_browser(address)))
        };
        server.run(announce).map(|()| Outcome::Done)
    }
}

fn open_browser(address: &Address) -> Option<Launcher> {
    let complain = || terminal::remark(text!("no-browser"));
    Launcher::open(address, complain).inspect_err(|_| complain()).ok()
}
