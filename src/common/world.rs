//! All that the stages know of their surroundings. To them a path is only a name.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use resvg::usvg::fontdb;

use super::{
    diag::{Error, Result, bail},
    paths::tidied,
    text::{Text, text},
};

pub const MEGABYTE: u64 = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File {
        length: u64,
    },
    Folder,
    /// A pipe or a device, which could keep a reader waiting for ever.
    Other,
}

/// Files and fonts: those of the disk, of the studio's store, or in memory.
pub trait World: Send + Sync {
    fn kind(&self, path: &Path) -> io::Result<Kind>;

    /// Up to `most` bytes from the start of a file.
    fn start(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// What a folder holds, in any order, each joined to `folder`.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The one absolute name of a place, which need not exist.
    fn real(&self, path: &Path) -> PathBuf {
        tidied(&Path::new("/").join(path))
    }

    /// Called only once a letter is missing from the bundled font, since it may be slow.
    fn add_fallback_fonts(&self, _fonts: &mut fontdb::Database) {}

    /// One of the fonts that come with the program, by its file's name.
    fn shipped_font(&self, _name: &str) -> Option<Vec<u8>> {
        None
    }

    /// Where other workers cut pictures out: what they have made of the chore with this name.
    fn parcel(&self, _chore: &str) -> Option<Vec<u8>> {
        None
    }

    /// Where fonts are fetched one by one: the name of one that has all of these letters.
    fn font_with(&self, _letters: &str, _is_bold: bool, _preferred_families: &[&str]) -> Option<PathBuf> {
        None
    }
}

impl dyn World + '_ {
    /// A file of at most `most_megabytes`. `what` says what it should be, such as a list.
    pub fn read(&self, path: &Path, what: Text, most_megabytes: u64) -> Result<Vec<u8>> {
        let failed = |cause| Error::io(text!("cannot-read", path), &cause);
        let Kind::File { length } = self.kind(path).map_err(failed)? else {
            bail!("not-a-file", path, what);
        };
        let megabytes = length.div_ceil(MEGABYTE);
        if megabytes > most_megabytes {
            bail!("file-too-large", path, megabytes, what, most_megabytes);
        }
        self.start(path, most_megabytes * MEGABYTE).map_err(failed)
    }

    /// The [`content_hash`] of a file as large as any that a build reads or writes.
    pub fn hash(&self, path: &Path) -> Result<String> {
        Ok(content_hash(&self.read(path, text!("what-file"), 4000)?))
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_ok()
    }

    pub fn is_file(&self, path: &Path) -> bool {
        matches!(self.kind(path), Ok(Kind::File { .. }))
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        matches!(self.kind(path), Ok(Kind::Folder))
    }

    /// `path` as it is stored: from `folder` and with forward slashes, so that a project can be moved.
    pub fn portable(&self, path: &Path, folder: &Path) -> String {
        // The file itself may be a link, whose own name is the one that the user knows.
        let named = path.parent().zip(path.file_name()).map(|(parent, name)| self.real(parent).join(name));
        let path = named.unwrap_or_else(|| self.real(path));
        let Some(way) = pathdiff::diff_paths(&path, self.real(folder)).filter(|way| way.is_relative()) else {
            return path.to_string_lossy().into_owned();
        };
        Vec::from_iter(tidied(&way).iter().map(|step| step.to_string_lossy())).join("/")
    }

    /// A `stored` path, which starts from `folder`, as seen from here.
    pub fn resolved(&self, stored: &Path, folder: &Path) -> PathBuf {
        let joined = folder.join(stored);
        // Cancelling ".." is right unless the folder is reached through a link.
        Some(tidied(&joined)).filter(|short| self.real(short) == self.real(&joined)).unwrap_or(joined)
    }
}

/// BLAKE3 in hex, as a manifest stores it.
pub fn content_hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex().to_string()
}

/// Files by their relative paths, with the folders that those imply: a world with no disk under it.
pub struct Tree<F>(pub BTreeMap<PathBuf, F>);

pub trait Contents: Send + Sync {
    fn kind(&self) -> io::Result<Kind>;
    fn start(&self, most: u64) -> io::Result<Vec<u8>>;
}

impl<F> Tree<F> {
    fn within(&self, folder: &Path) -> impl Iterator<Item = &Path> {
        let folder = Some(tidied(folder)).filter(|folder| folder != ".").unwrap_or_default();
        self.0.range(folder.clone()..).map_while(move |(path, _)| path.strip_prefix(&folder).ok())
    }
}

impl<F: Contents> World for Tree<F> {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        match self.0.get(&tidied(path)) {
            Some(file) => file.kind(),
            None => self.within(path).next().map(|_| Kind::Folder).ok_or(io::ErrorKind::NotFound.into()),
        }
    }

    fn start(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.0.get(&tidied(path)).ok_or(io::ErrorKind::NotFound)?.start(most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut held = Vec::from_iter(self.within(folder).filter_map(|path| path.iter().next()));
        held.dedup();
        Ok(held.into_iter().map(|name| folder.join(name)).collect())
    }
}

impl Contents for Vec<u8> {
    fn kind(&self) -> io::Result<Kind> {
        Ok(Kind::File { length: self.len() as u64 })
    }

    fn start(&self, most: u64) -> io::Result<Vec<u8>> {
        Ok(self[..most.min(self.len() as u64) as usize].to_vec())
    }
}

#[cfg(test)]
pub fn in_memory(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> Tree<Vec<u8>> {
    Tree(files.into_iter().map(|(path, bytes)| (path.as_ref().into(), bytes.as_ref().into())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_has_the_folders_that_its_files_imply() {
        let world: &dyn World = &in_memory(["a b", "a/b/c", "a/b/d", "a/e", "ab"].map(|name| (name, name)));
        let list = |folder: &str| world.list(folder.as_ref()).unwrap();
        assert_eq!(list(""), ["a", "a b", "ab"].map(PathBuf::from));
        assert_eq!(list("./a"), ["./a/b", "./a/e"].map(PathBuf::from));
        assert_eq!(world.read("a/b/../e".as_ref(), text!("what-list"), 1).unwrap(), b"a/e");
        assert!(world.is_folder("a/b".as_ref()) && !world.exists("../a".as_ref()));
    }

    #[test]
    fn a_stored_path_leads_back_to_its_file() {
        let (world, out): (&dyn World, _) = (&in_memory([("a", "")]), Path::new("decks/new"));
        let stored = world.portable("my photos/./a.png".as_ref(), out);
        assert_eq!(stored, "../../my photos/a.png");
        assert_eq!(world.resolved(stored.as_ref(), out), Path::new("my photos/a.png"));
        assert_eq!(world.portable(out, out), ".");
    }
}
