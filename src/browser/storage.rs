//! The studio's store as files in the browser's storage. Their bytes stay outside the module until they are read.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::{extras, host};
use crate::{
    common::{
        locked,
        messages::*,
        world::{Contents, Kind, Tree, World},
    },
    studio::Store,
};

pub struct Storage(Mutex<Tree<Name>>);

struct Name(String);

impl Contents for Name {
    fn kind(&self) -> io::Result<Kind> {
        Ok(Kind::File { length: host::length(&self.0) as u64 })
    }

    fn start(&self, most: u64) -> io::Result<Vec<u8>> {
        piece(&self.0, 0, most)
    }
}

fn piece(name: &str, from: u64, most: u64) -> io::Result<Vec<u8>> {
    host::read(name, from as f64, most as f64)
        .ok_or_else(|| io::Error::other(error!("stored-file-unreadable")))
}

impl Storage {
    pub fn new() -> Self {
        Self(Mutex::new(Tree(
            host::names().into_iter().map(|name| (name.clone().into(), Name(name))).collect(),
        )))
    }
}

impl World for Storage {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        locked(&self.0).kind(path)
    }

    fn start(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        extras::font(path).unwrap_or_else(|| locked(&self.0).start(path, most))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        locked(&self.0).list(folder)
    }

    fn shipped_font(&self, name: &str) -> Option<Vec<u8>> {
        extras::shipped_font(name)
    }

    fn parcel(&self, chore: &str) -> Option<Vec<u8>> {
        host::parcel(chore)
    }

    fn font_with(&self, letters: &str, is_bold: bool, preferred_families: &[&str]) -> Option<PathBuf> {
        extras::font_with(letters, is_bold, preferred_families)
    }
}

impl Store for Storage {
    fn piece(&self, name: &Path, from: u64, most: u64) -> io::Result<Vec<u8>> {
        piece(&name.to_string_lossy(), from, most)
    }

    /// The worker commits all of a request's writes together, and starts a new session if it cannot.
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        let text = name.to_string_lossy().into_owned();
        host::write(&text, bytes);
        locked(&self.0).0.insert(name.to_owned(), Name(text));
        Ok(())
    }

    fn remove(&self, name: &Path) -> Result<()> {
        if let Some(Name(name)) = locked(&self.0).0.remove(name) {
            host::remove(&name);
        }
        Ok(())
    }

    fn send_ahead(&self, part: &[u8]) -> bool {
        host::take(part);
        true
    }

    fn is_unshared(&self) -> bool {
        host::is_only_tab()
    }

    fn is_temporary(&self) -> bool {
        host::is_temporary()
    }

    fn is_in_browser(&self) -> bool {
        true
    }
}
