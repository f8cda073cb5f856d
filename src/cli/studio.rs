//! `studio`.

use std::{
    env,
    io::{IsTerminal, stderr, stdin, stdout},
    thread,
    time::Duration,
};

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
    let terminals = [stdin().is_terminal(), stdout().is_terminal(), stderr().is_terminal()];
    env::args_os().len() == 1 && has_no_shell(env::consts::OS, terminals, &|name| env::var(name).ok())
}

fn has_no_shell(system: &str, terminals: [bool; 3], variable: &dyn Fn(&str) -> Option<String>) -> bool {
    let has_any = |names: [&str; 2]| names.into_iter().any(|name| variable(name).is_some());
    if system == "windows" {
        // Explorer gives it a console, in which help would flash and be gone. cmd and Git Bash give themselves
        // away; PowerShell does not, and so gets the studio too.
        return terminals == [true; 3] && !has_any(["PROMPT", "TERM"]);
    }
    // A desktop gives it a screen and nothing to read, and either no `TERM` or that of the login.
    let is_login = variable("TERM").is_none_or(|kind| kind == "linux" || kind == "dumb");
    has_any(["DISPLAY", "WAYLAND_DISPLAY"]) && terminals == [false; 3] && is_login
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_a_console_with_no_sign_of_a_shell_is_a_double_click() {
        let is_click = |terminals, set: &str| {
            has_no_shell("windows", terminals, &|name| (name == set).then(String::new))
        };
        assert!(is_click([true; 3], "PATH"));
        assert!(!is_click([true; 3], "PROMPT") && !is_click([true; 3], "TERM"));
        assert!(!is_click([true, false, true], "PATH") && !is_click([false; 3], "DISPLAY"));
    }
}
