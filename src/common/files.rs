//! Reading users' files within a limit.

use std::{fs, path::Path};

use crate::{Error, Result};

/// The bytes of a file of at most `most_megabytes`; `kind` names what it should be, such as "a list".
pub fn read(path: &Path, kind: &str, most_megabytes: u64) -> Result<Vec<u8>> {
    let length = length(path, kind)?;
    if length > most_megabytes * 1_000_000 {
        let megabytes = length.div_ceil(1_000_000);
        return Err(Error::new(format!(
            "it is {megabytes} MB, and the limit for {kind} is {most_megabytes} MB"
        ))
        .with_hint("save a smaller copy")
        .about(path.display()));
    }
    fs::read(path).map_err(|cause| Error::io("read", path, &cause))
}

/// In lower case; empty if there is none.
pub fn extension(path: impl AsRef<Path>) -> String {
    path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// BLAKE3 in hex, as a manifest stores it.
pub fn content_hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex().to_string()
}

/// The [`content_hash`] of a file of any size.
pub fn hash(path: &Path) -> Result<String> {
    length(path, "a file")?;
    let hashed =
        fs::File::open(path).and_then(|file| Ok(blake3::Hasher::new().update_reader(file)?.finalize()));
    Ok(hashed.map_err(|cause| Error::io("read", path, &cause))?.to_hex().to_string())
}

fn length(path: &Path, kind: &str) -> Result<u64> {
    let metadata = fs::metadata(path).map_err(|cause| Error::io("read", path, &cause))?;
    // Opening a pipe or a device could wait for ever.
    if !metadata.is_file() {
        return Err(Error::new(format!("{} is not a file", path.display()))
            .with_hint(format!("give the path of {kind}")));
    }
    Ok(metadata.len())
}
