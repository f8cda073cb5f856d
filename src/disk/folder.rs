//! Writes the output folder so that no failure leaves a torn file, and nothing of the user's is touched.
//!
//! Files are written to [`STAGING`]. Renaming that to [`READY`] commits the build: the files are
//! then moved into place, the manifest last. After a crash, the next build discards the first
//! folder or finishes the moves out of the second.

use std::{
    collections::{BTreeMap, HashSet},
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    Disk,
    quirks::{if_supported, patiently},
};
use crate::{
    common::{
        messages::*,
        parallel,
        world::{World, content_hash},
    },
    edition::{OutputFile, PDF},
    manifest::{self, Manifest},
    pipeline::Built,
    upgrade,
};

const DISK: &dyn World = &Disk;
const LOCK: &str = ".dobble-maker.lock";
const STAGING: &str = ".dobble-maker.staging";
const READY: &str = ".dobble-maker.ready";

/// File names with their hashes.
type Listing = BTreeMap<String, String>;

/// While it lives, any other build into its folder waits.
pub struct Lock {
    _file: File,
}

pub fn lock(out: &Path) -> Result<Lock> {
    fs::create_dir_all(out).map_err(failed(text!("cannot-create-folder", path = out)))?;
    // Windows cannot lock a file that is open for appending alone.
    let file = File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(out.join(LOCK))
        .map_err(failed(text!("cannot-write-into", path = out)))?;
    // Where there are no locks, a clash is still caught by the manifest's hashes.
    if_supported(file.lock()).map_err(failed(text!("cannot-lock", path = out)))?;
    Ok(Lock { _file: file })
}

/// None of the build's inputs is changed or removed, even if an earlier build wrote it. Returns whether another
/// deck was there, whose manifest is now [`manifest::PREVIOUS`].
pub fn write(built: &Built, _: Lock) -> Result<bool> {
    let Built { out, files, inputs, .. } = built;
    let inputs = &inputs.iter().map(|path| DISK.real(path)).collect();
    let (staging, ready) = (out.join(STAGING), out.join(READY));
    discard(&staging)?;
    if ready.join(manifest::FILE_NAME).exists() {
        publish(out, &changes(out, &ready, inputs)?)?;
    }
    discard(&ready)?;

    let previous = replaced_decks(built)?;
    let staged = stage(&staging, files).and_then(|()| stage(&staging, &previous));
    let staged = staged.and_then(|()| changes(out, &staging, inputs));
    // The first failure is the one to report; the next build clears up if this cannot.
    let changes = staged.inspect_err(|_| drop(discard(&staging)))?;
    patiently(|| fs::rename(&staging, &ready)).map_err(failed(text!("cannot-write-into", path = out)))?;
    publish(out, &changes).map(|()| previous.iter().any(|(name, _)| name == manifest::PREVIOUS))
}

/// The manifests that the build would overwrite, under the names that keep them. Their cards may be on paper.
fn replaced_decks(Built { out, files, earlier, .. }: &Built) -> Result<Vec<OutputFile>> {
    let path = out.join(manifest::FILE_NAME);
    // A file that is no manifest is refused later, as any other that is in the way.
    let Ok(Some(there)) = upgrade::read_manifest(DISK, &path) else { return Ok(Vec::new()) };
    let coming = files.last().and_then(|(_, bytes)| serde_json::from_slice::<Manifest>(bytes).ok());
    if coming.is_some_and(|coming| coming.cards == there.cards && coming.symbols == there.symbols) {
        return Ok(Vec::new());
    }
    let read = |path: &Path| fs::read(path).map_err(failed(text!("cannot-read", path)));
    // A deck that is only amended is not replaced by another.
    if earlier.as_ref().is_some_and(|earlier| DISK.real(earlier) == DISK.real(&path)) {
        return Ok(Vec::from_iter(numbered(out, read(&path)?)?));
    }
    let mut kept = vec![(manifest::PREVIOUS.to_owned(), read(&path)?)];
    let target = out.join(manifest::PREVIOUS);
    if target.symlink_metadata().is_ok() {
        if !matches!(upgrade::read_manifest(DISK, &target), Ok(Some(_))) {
            bail!("would-overwrite", files = target, Key::Out);
        }
        kept.extend(numbered(out, read(&target)?)?);
    }
    Ok(kept)
}

/// A manifest under the next number, unless one of the others is the same.
fn numbered(out: &Path, bytes: Vec<u8>) -> Result<Option<OutputFile>> {
    let mut others = DISK.list(out).map_err(failed(text!("cannot-read", path = out)))?;
    others.retain(|path| manifest::previous_number(path).is_some());
    let last = others.iter().filter_map(|path| manifest::previous_number(path)).max().unwrap_or(0);
    let hash = content_hash(&bytes);
    let is_new = !others.iter().any(|path| DISK.hash(path).is_ok_and(|found| found == hash));
    Ok(is_new.then(|| (manifest::numbered_previous(u64::from(last) + 1), bytes)))
}

fn failed(failure: Text) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::io(failure, &cause)
}

fn discard(folder: &Path) -> Result<()> {
    match patiently(|| fs::remove_dir_all(folder)) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            Err(Error::io(text!("cannot-clear", path = folder), &cause))
        }
        _ => Ok(()),
    }
}

fn stage(staging: &Path, files: &[OutputFile]) -> Result<()> {
    let staged = parallel::map(files, |(name, bytes)| {
        let path = staging.join(name);
        let save = || {
            fs::create_dir_all(path.parent().unwrap_or(staging))?;
            let mut file = File::create_new(&path)?;
            file.write_all(bytes)?;
            if_supported(file.sync_all())
        };
        save().map_err(failed(text!("cannot-write", path = staging.with_file_name(name))))
    });
    staged.into_iter().collect()
}

/// What the manifest in `folder` says that its build wrote; `None` if that file is someone else's.
fn listing(folder: &Path) -> Result<Option<Listing>> {
    let path = folder.join(manifest::FILE_NAME);
    if path.symlink_metadata().is_err() {
        return Ok(Some(Listing::new()));
    }
    let manifest = upgrade::read_manifest(DISK, &path)
        .map_err(|fault| fault.with_hint(text!("move-aside", Key::Out)))?;
    Ok(manifest.map(|manifest| manifest.files))
}

struct Changes {
    coming: Listing,
    /// The earlier build's files that none of those replaces.
    stale: Vec<String>,
}

/// What the build in `new` does to `out`. Refuses if it would overwrite anything but the earlier build's files.
fn changes(out: &Path, new: &Path, inputs: &HashSet<PathBuf>) -> Result<Changes> {
    let (earlier, coming) = rayon::join(|| listing(out), || listing(new));
    let (earlier, coming) = (earlier?, coming?.unwrap_or_default());
    let is_listed = |name: &str, listing: &Listing| {
        let path = out.join(name);
        let is_plain_file = path.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
        is_plain_file
            && listing.get(name).is_some_and(|hash| DISK.hash(&path).is_ok_and(|found| found == *hash))
    };
    let mut in_the_way: Vec<&str> = earlier.is_none().then_some(manifest::FILE_NAME).into_iter().collect();
    let earlier = earlier.unwrap_or_default();
    for name in coming.keys() {
        let blocked_folder =
            name.split_once('/').map(|(folder, _)| folder).filter(|folder| out.join(folder).is_file());
        let is_foreign = out.join(name).symlink_metadata().is_ok()
            && !is_listed(name, &earlier)
            && !is_listed(name, &coming);
        in_the_way.extend(blocked_folder.or(is_foreign.then_some(name)));
    }
    in_the_way.dedup();
    if !in_the_way.is_empty() {
        bail!("would-overwrite", files = Text::few(in_the_way.iter().map(|name| out.join(name))), Key::Out);
    }
    let is_input = |name: &str| inputs.contains(&DISK.real(&out.join(name)));
    if let Some(name) =
        coming.keys().find(|name| is_input(name) && out.join(name).exists() && !is_listed(name, &coming))
    {
        bail!("would-overwrite-input", path = out.join(name), Key::Out);
    }
    let is_stale =
        |name: &&String| !coming.contains_key(*name) && is_listed(name, &earlier) && !is_input(name);
    let stale = earlier.keys().filter(is_stale).cloned().collect();
    Ok(Changes { coming, stale })
}

/// Moves whatever is still in [`READY`] into place. It can be repeated after a crash at any point.
fn publish(out: &Path, Changes { coming, stale }: &Changes) -> Result<()> {
    let ready = out.join(READY);
    let place = |name: &str| {
        let target = out.join(name);
        let moved = fs::create_dir_all(target.parent().unwrap_or(out))
            .and_then(|()| patiently(|| fs::rename(ready.join(name), &target)));
        moved.map_err(|cause| {
            Error::io(text!("cannot-replace", path = target), &cause)
                .with_hint(text!("close-and-build-again"))
        })
    };
    // The PDF goes first: it is the file that a reader is likely to hold open, and nothing has changed yet.
    let mut waiting: Vec<&String> = coming.keys().filter(|name| ready.join(name).exists()).collect();
    waiting.sort_by_key(|name| *name != PDF);
    waiting.into_iter().try_for_each(|name| place(name))?;
    for path in stale.iter().map(|name| out.join(name)) {
        patiently(|| fs::remove_file(&path)).map_err(failed(text!("cannot-remove", path)))?;
        if let Some(folder) = path.parent().filter(|folder| *folder != out) {
            // This fails, as it should, while the folder holds anything.
            let _ = fs::remove_dir(folder);
        }
    }
    // A numbered manifest is in place before the file that it was copied from is replaced.
    let staged = DISK.list(&ready).map_err(failed(text!("cannot-read", path = ready)))?;
    for number in staged.iter().filter_map(|path| manifest::previous_number(path)) {
        place(&manifest::numbered_previous(number.into()))?;
    }
    if ready.join(manifest::PREVIOUS).exists() {
        place(manifest::PREVIOUS)?;
    }
    place(manifest::FILE_NAME)?;
    discard(&ready)
}
