//! Errors and warnings as data, so that each front can show them its own way.

use std::{fmt, io, path::Path};

/// The result of anything that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal: what went wrong and why, and what would work.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}{}", HintLine(.hint))]
pub struct Error {
    message: String,
    hint: Option<String>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None }
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Names the file or thing that the message is about.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.message = format!("{subject}: {}", self.message);
        self
    }

    /// A failed file operation in plain words; `action` completes "cannot …".
    pub(crate) fn io(action: &str, path: &Path, cause: &io::Error) -> Self {
        use io::ErrorKind::*;
        let (why, hint) = match cause.kind() {
            NotFound => ("it does not exist", "check the spelling, and the folder you are in"),
            PermissionDenied | ReadOnlyFilesystem => {
                ("permission is denied", "change its permissions, or choose another place")
            }
            StorageFull | QuotaExceeded => ("the disk is full", "free some space, or choose another disk"),
            IsADirectory => ("it is a folder", "give the path of a file"),
            NotADirectory | AlreadyExists => ("a file is in the way", "choose another name"),
            _ => return Self::new(format!("cannot {action} {}: {cause}", path.display())),
        };
        Self::new(format!("cannot {action} {}: {why}", path.display())).with_hint(hint)
    }

    /// One error for several faults, so that they can all be mended before the next run.
    pub(crate) fn all_of(mut faults: Vec<Error>, heading: &str) -> Result<()> {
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

    /// What went wrong, and why.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What would work instead.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

/// Something worth knowing before ink is spent.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Warning {
    message: String,
    hint: Option<String>,
    /// The names of the symbols concerned, so that a front can show it beside them.
    symbols: Vec<String>,
}

impl Warning {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, symbols: Vec::new() }
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub(crate) fn with_symbol(mut self, name: impl Into<String>) -> Self {
        self.symbols.push(name.into());
        self
    }

    /// What was noticed.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What would avoid it.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.message, HintLine(&self.hint))
    }
}

struct HintLine<'a>(&'a Option<String>);

impl fmt::Display for HintLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
    }
}
