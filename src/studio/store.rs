//! Where the studio keeps its files.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::common::{messages::*, world::World};

/// A world that can be written to.
pub trait Store: World {
    /// Up to `most` bytes of a file, starting at `from`.
    fn piece(&self, name: &Path, from: u64, most: u64) -> io::Result<Vec<u8>>;

    /// Whole or not at all.
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<()>;

    /// It is no fault if there is no such file.
    fn remove(&self, name: &Path) -> Result<()>;

    /// Whether it is known that no other window has a history of its own, which could need any picture.
    fn is_unshared(&self) -> bool {
        true
    }

    /// Whether its files will be gone when the studio stops.
    fn is_temporary(&self) -> bool {
        false
    }

    /// Takes the next part of a long download, if the page can be handed it before the rest is made.
    fn send_ahead(&self, _part: &[u8]) -> bool {
        false
    }

    /// Whether it is a browser's storage, which no other program can read.
    fn is_in_browser(&self) -> bool {
        false
    }
}

/// Only a folder that is surely not there counts as empty, since what is not listed may be written over.
pub fn listing(store: &dyn World, folder: &str) -> Result<Vec<PathBuf>> {
    match store.list(folder.as_ref()) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        listed => listed.map_err(|cause| Error::io(text!("cannot-read", path = file(folder)), &cause)),
    }
}
