//! What can be told from a path alone.

use std::path::{Component, Path, PathBuf};

/// Without the steps that cancel.
pub fn tidied(path: &Path) -> PathBuf {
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

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// In lower case; empty if there is none.
pub fn extension(path: impl AsRef<Path>) -> String {
    path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a stored name can only mean something within the folder that it starts from, on any system.
pub fn stays_inside(name: &str) -> bool {
    name.split('/').all(|step| !matches!(step, "" | "." | "..") && !step.contains(['\\', ':', '\0']))
}

/// The `file:` address of an absolute path of any system. The server of a Windows share is its host.
pub fn file_url(path: &Path) -> String {
    let path = path.to_string_lossy().replace(r"\\?\UNC\", r"\\").replace(r"\\?\", "");
    let start = if path.starts_with(r"\\") { "file://" } else { "file:///" };
    format!("{start}{}", path.replace('\\', "/").trim_start_matches('/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_url_keeps_a_drive_in_its_path_and_makes_a_server_its_host() {
        let url = |path: &str| file_url(path.as_ref());
        assert_eq!(url("/decks/tts"), "file:///decks/tts");
        assert_eq!([url(r"\\?\C:\decks"), url(r"C:\decks")], ["file:///C:/decks"; 2]);
        assert_eq!([url(r"\\?\UNC\school\decks"), url(r"\\school\decks")], ["file://school/decks"; 2]);
    }

    #[test]
    fn names_that_leave_the_folder_are_known() {
        assert!(stays_inside("png/card-01.png"));
        assert!(
            ["../x", "/etc/x", "a/../../x", "C:x", "a\\..\\x", ""].iter().all(|name| !stays_inside(name))
        );
    }
}
