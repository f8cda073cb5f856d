//! Opens the studio in a browser. Every account can read a program's command line, so the browser is given a
//! private file that leads on to the secret address.

use std::{
    env,
    io::{self, Write},
    thread,
};

use tempfile::TempPath;

use super::address::Address;

/// The file is there for as long as this lives.
pub struct Launcher(#[expect(dead_code, reason = "dropping it deletes the file")] TempPath);

impl Launcher {
    /// Returns at once, and calls `on_failure` later if no browser starts.
    pub fn open(address: &Address, on_failure: impl FnOnce() + Send + 'static) -> io::Result<Self> {
        // A browser that is a snap sees neither the temporary folder nor any hidden one.
        let folder = dirs::home_dir().filter(|home| home.join("snap").is_dir()).unwrap_or_else(env::temp_dir);
        let mut file =
            tempfile::Builder::new().prefix("dobble-maker-").suffix(".html").tempfile_in(folder)?;
        write!(
            file,
            "<!doctype html><meta charset=\"utf-8\"><meta http-equiv=\"refresh\" content=\"0;url={address}\">\
             <title>Dobble Maker</title><a href=\"{address}\">Dobble Maker</a>"
        )?;
        let path = file.path().to_string_lossy().into_owned();
        // Some launchers return only when the browser closes.
        thread::spawn(move || webbrowser::open(&path).map_err(|_| on_failure()));
        Ok(Self(file.into_temp_path()))
    }
}
