//! The studio's store as a folder on the disk.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use resvg::usvg::fontdb;
use tempfile::TempDir;

use crate::{
    common::{
        messages::*,
        paths::{folder_of, tidied},
        world::{Kind, World},
    },
    disk::{self, Disk},
    studio::{Session, Store},
    vision::Models,
};

struct Folder {
    root: PathBuf,
    _lock: File,
    temporary: Option<TempDir>,
}

/// In the user's data folder or, if that cannot be had, in a temporary one.
pub fn session(
    data_folder: Option<PathBuf>,
    models: Arc<Models>,
    warnings: &mut Vec<Warning>,
) -> Result<Session> {
    let lasting = data_folder.ok_or_else(|| error!("no-home-folder"));
    // A project that cannot be read is left as it is, not written over.
    lasting.and_then(|data| open(&data.join("dobble-maker").join("studio"), None, &models)).or_else(|fault| {
        warnings.push(warning!("work-not-kept", fault));
        let folder = tempfile::tempdir()
            .map_err(|cause| Error::io(text!("cannot-write-into", path = env::temp_dir()), &cause))?;
        let root = folder.path().to_owned();
        open(&root, Some(folder), &models)
    })
}

fn open(root: &Path, temporary: Option<TempDir>, models: &Arc<Models>) -> Result<Session> {
    let lock = fs::create_dir_all(root)
        .and_then(|()| File::options().create(true).read(true).append(true).open(root.join("lock")))
        .map_err(|cause| Error::io(text!("cannot-write-into", path = root), &cause))?;
    if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
        bail!("another-studio");
    }
    let folder = Folder { root: Disk.real(root), _lock: lock, temporary };
    Session::new(Arc::new(folder), models.clone()).map_err(|fault| fault.about(file(root)))
}

impl Folder {
    /// Nothing outside the folder exists, whatever a stored path says.
    fn inside(&self, name: &Path) -> io::Result<PathBuf> {
        let path = tidied(&self.root.join(name));
        path.starts_with(&self.root).then_some(path).ok_or(io::ErrorKind::NotFound.into())
    }
}

impl World for Folder {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        Disk.kind(&self.inside(path)?)
    }

    fn start(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        Disk.start(&self.inside(path)?, most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(self.inside(folder)?)?.map(|entry| Ok(folder.join(entry?.file_name()))).collect()
    }

    fn real(&self, path: &Path) -> PathBuf {
        tidied(&self.root.join(path))
    }

    fn add_fallback_fonts(&self, fonts: &mut fontdb::Database) {
        Disk.add_fallback_fonts(fonts);
    }
}

impl Store for Folder {
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        let path = self.inside(name).and_then(|path| fs::create_dir_all(folder_of(&path)).map(|()| path));
        disk::write_whole(
            &path.map_err(|cause| Error::io(text!("cannot-write", path = name), &cause))?,
            bytes,
        )
    }

    fn is_temporary(&self) -> bool {
        self.temporary.is_some()
    }

    fn remove(&self, name: &Path) {
        // One that stays costs only room, and the next run tries again.
        let _ = self.inside(name).and_then(fs::remove_file);
    }
}
