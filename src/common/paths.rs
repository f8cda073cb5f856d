//! Paths as they are stored: relative, with forward slashes, so that a project can be moved.

use std::path::{Component, Path, PathBuf};

/// The place that `path` names, with links followed as far as it exists.
pub fn real(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    let existing = absolute
        .ancestors()
        .find_map(|part| Some((part.canonicalize().ok()?, absolute.strip_prefix(part).ok()?)));
    existing.map_or_else(|| absolute.clone(), |(real, rest)| tidied(&real.join(rest)))
}

/// `path` as seen from `folder`; absolute if it is on another drive.
pub fn portable(path: &Path, folder: &Path) -> String {
    // The file itself may be a link, whose own name is the one that the user knows.
    let path = path
        .parent()
        .zip(path.file_name())
        .map_or_else(|| real(path), |(parent, name)| real(parent).join(name));
    let folder = real(folder);
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return path.to_string_lossy().into_owned();
    }
    let up = folder.components().skip(shared).map(|_| "..".into());
    let steps: Vec<_> =
        up.chain(path.components().skip(shared).map(|step| step.as_os_str().to_string_lossy())).collect();
    if steps.is_empty() { ".".to_owned() } else { steps.join("/") }
}

/// A `stored` path, which starts from `folder`, as seen from here.
pub fn resolved(stored: &Path, folder: &Path) -> PathBuf {
    let joined = folder.join(stored);
    // Cancelling ".." is right unless the folder is reached through a link.
    Some(tidied(&joined)).filter(|short| real(short) == real(&joined)).unwrap_or(joined)
}

fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for step in path.components() {
        match (step, tidy.components().next_back()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(tidy.pop()),
            _ => tidy.push(step),
        }
    }
    if tidy.as_os_str().is_empty() { PathBuf::from(".") } else { tidy }
}

/// Whether a stored name can only mean something within the folder that it starts from, on any system.
pub fn stays_inside(name: &str) -> bool {
    name.split('/').all(|step| !matches!(step, "" | "." | "..") && !step.contains(['\\', ':', '\0']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_path_leads_back_to_its_file() {
        let root = tempfile::tempdir().unwrap();
        let (picture, out) = (root.path().join("my photos/./a.png"), root.path().join("decks/new"));
        let stored = portable(&picture, &out);
        assert_eq!(stored, "../../my photos/a.png");
        assert_eq!(resolved(Path::new(&stored), &out), root.path().join("my photos").join("a.png"));
        assert_eq!(portable(&out, &out), ".");
    }

    #[test]
    fn names_that_leave_the_folder_are_known() {
        assert!(stays_inside("png/card-01.png"));
        assert!(
            ["../x", "/etc/x", "a/../../x", "C:x", "a\\..\\x", ""].iter().all(|name| !stays_inside(name))
        );
    }
}
