//! Reading users' files within a limit.

use std::{fs, path::Path};

use crate::{Error, Result};

/// The bytes of a file of at most `most_megabytes`; `kind` names what it should be, such as "a list".
pub fn read(path: &Path, kind: &str, most_megabytes: u64) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).map_err(|cause| Error::io("read", path, &cause))?;
    // Opening a pipe or a device could wait for ever.
    if !metadata.is_file() {
        return Err(Error::new(format!("{} is not a file", path.display()))
            .with_hint(format!("give the path of {kind}")));
    }
    if metadata.len() > most_megabytes * 1_000_000 {
        let megabytes = metadata.len().div_ceil(1_000_000);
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

/// One error for several faults, so that they can all be mended before the next run.
pub fn all_of(mut faults: Vec<Error>, heading: &str) -> Result<()> {
    if faults.len() < 2 {
        return faults.pop().map_or(Ok(()), Err);
    }
    let mut message = format!("{} {heading}:", faults.len());
    let mut hints = Vec::new();
    for fault in &faults {
        message += &format!("\n  {}", fault.message());
        hints.extend(fault.hint().filter(|hint| !hints.contains(hint)));
    }
    let error = Error::new(message);
    Err(if hints.is_empty() { error } else { error.with_hint(hints.join("\n  hint: ")) })
}
