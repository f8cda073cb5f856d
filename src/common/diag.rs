//! Errors and warnings as data, so that each front can word them its own way.

use std::{fmt, io, path::Path};

use serde::Serialize;
use serde_json::{Map, Value};

use super::{
    choice::Choice,
    key::Key,
    text::{Mention, Part, Text, file, text},
};

/// An error that gathers faults lists this many, a line each.
const MOST_FAULTS: usize = 20;
/// More warnings of a kind than this are shown as one.
const MOST_ALIKE: usize = 3;

/// The result of anything that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal: what went wrong and why, and what would work.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Diagnostic>);

/// Something worth knowing before ink is spent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning(pub(crate) Box<Diagnostic>);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Diagnostic {
    message: Text,
    hint: Option<Text>,
    /// The names of the symbols concerned, so that a front can show it beside them.
    symbols: Vec<String>,
    /// What many of its kind are called, and how it is listed among them.
    kind: Option<(&'static str, Text)>,
}

/// An [`Error`] from the parts of a [`Text`], and after a semicolon those of its hint.
macro_rules! error {
    ($($message:expr),+ $(; $($hint:expr),+)?) => {
        $crate::Error::new($crate::common::text::text![$($message),+])
            $(.with_hint($crate::common::text::text![$($hint),+]))?
    };
}

/// Returns an [`error!`].
macro_rules! bail {
    ($($parts:tt)+) => { return Err($crate::common::diag::error!($($parts)+)) };
}

/// A [`Warning`], written as an [`error!`] is.
macro_rules! warning {
    ($($parts:tt)+) => { $crate::common::diag::error!($($parts)+).into_warning() };
}
pub(crate) use {bail, error, warning};

impl Error {
    pub(crate) fn new(message: impl Part) -> Self {
        Self(Box::new(Diagnostic { message: text![message], ..Diagnostic::default() }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Part) -> Self {
        self.0.hint = Some(text![hint]);
        self
    }

    /// Names the file or thing that the message is about.
    pub(crate) fn about(mut self, subject: impl Part) -> Self {
        self.0.message = text![subject, ": ", self.0.message];
        self
    }

    pub(crate) fn and(mut self, more: impl Part) -> Self {
        self.0.message = self.0.message.and(more);
        self
    }

    /// Adds lines to its hint.
    pub(crate) fn with_more_hints(mut self, more: impl IntoIterator<Item = Text>) -> Self {
        let hints = Vec::from_iter(self.0.hint.take().into_iter().chain(more));
        self.0.hint = (!hints.is_empty()).then(|| Text::joined(hints, "\n"));
        self
    }

    pub(crate) fn with_symbol(mut self, name: &str) -> Self {
        self.0.symbols.push(name.to_owned());
        self
    }

    pub(crate) fn into_warning(self) -> Warning {
        Warning(self.0)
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
            _ => return error!("cannot {action} ", file(path), ": {cause}"),
        };
        error!("cannot {action} ", file(path), ": {why}"; hint)
    }

    /// One error for several faults, so that they can all be mended before the next run.
    pub(crate) fn all_of(mut faults: Vec<Error>, heading: &str) -> Result<()> {
        match faults.len() {
            0 | 1 => faults.pop().map_or(Ok(()), Err),
            count => Error::listing(faults, text!["{count} {heading}"]),
        }
    }

    /// A line for each fault, if there is any, under `heading`.
    pub(crate) fn listing(faults: Vec<Error>, heading: impl Part) -> Result<()> {
        if faults.is_empty() {
            return Ok(());
        }
        let (mut lines, mut hints, mut symbols) = (vec![text![heading, ":"]], Vec::new(), Vec::new());
        let more = faults.len().saturating_sub(MOST_FAULTS);
        for Error(fault) in faults.into_iter().take(MOST_FAULTS) {
            lines.push(fault.message);
            hints.extend(fault.hint.filter(|hint| !hints.contains(hint)));
            symbols.extend(fault.symbols);
        }
        lines.extend((more > 0).then(|| text!["and {more} more"]));
        let hint = (!hints.is_empty()).then(|| Text::joined(hints, "\n"));
        Err(Self(Box::new(Diagnostic { message: Text::joined(lines, "\n  "), hint, symbols, kind: None })))
    }

    /// What went wrong, and why.
    pub fn message(&self) -> &str {
        self.0.message.as_str()
    }

    /// What would work instead.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_ref().map(Text::as_str)
    }
}

impl Warning {
    pub(crate) fn about(self, subject: impl Part) -> Self {
        Error(self.0).about(subject).into_warning()
    }

    pub(crate) fn with_symbols(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.0.symbols.extend(names.into_iter().map(Into::into));
        self
    }

    /// Makes it one of a kind: `plural` follows a count of them, and `brief` stands for it in their list.
    pub(crate) fn among(mut self, plural: &'static str, brief: impl Part) -> Self {
        self.0.kind = Some((plural, text![brief]));
        self
    }

    /// The warnings as a person should see them: many of a kind become one, which names the first
    /// few. So whoever raises them puts the worst first.
    pub(crate) fn condensed(all: &[Self]) -> Vec<Self> {
        let (mut shown, mut gathered) = (Vec::new(), Vec::new());
        let kind = |warning: &Self| warning.0.kind.as_ref().map(|(plural, _)| *plural);
        for warning in all {
            let Some(plural) = kind(warning) else {
                shown.push(warning.clone());
                continue;
            };
            if gathered.contains(&plural) {
                continue;
            }
            gathered.push(plural);
            let alike = Vec::from_iter(all.iter().filter(|other| kind(other) == Some(plural)).cloned());
            if alike.len() <= MOST_ALIKE {
                shown.extend(alike);
                continue;
            }
            let briefs = alike.iter().filter_map(|one| Some(one.0.kind.clone()?.1));
            let message = text![alike.len(), " {plural}: ", Text::list(briefs, "and", MOST_ALIKE + 1)];
            let symbols = alike.into_iter().flat_map(|one| one.0.symbols).collect();
            let hint = warning.0.hint.clone();
            shown.push(Self(Box::new(Diagnostic { message, hint, symbols, kind: None })));
        }
        shown
    }

    pub(crate) fn symbols(&self) -> &[String] {
        &self.0.symbols
    }

    /// What was noticed.
    pub fn message(&self) -> &str {
        self.0.message.as_str()
    }

    /// What would avoid it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_ref().map(Text::as_str)
    }
}

/// A diagnostic in a front's words, with its subject and suggestion beside them.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    message: String,
    hint: Option<String>,
    symbols: Vec<String>,
    files: Vec<String>,
    cards: Vec<usize>,
    settings: Vec<&'static str>,
    /// The first settings that the hint offers, by the keys of a template.
    #[cfg_attr(test, ts(type = "Settings"))]
    suggestion: Map<String, Value>,
}

impl Diagnostic {
    /// Whether its hint speaks of this setting.
    pub fn offers(&self, key: Key) -> bool {
        self.hint.iter().flat_map(Text::mentions).any(|mention| match mention {
            Mention::Set(settings) => settings.iter().any(|(offered, _)| *offered == key),
            other => *other == Mention::Key(key),
        })
    }

    pub fn worded(&self, name: impl Fn(&Mention) -> String) -> Remark {
        let mut remark = Remark {
            message: self.message.worded(&name),
            hint: self.hint.as_ref().map(|hint| hint.worded(&name)),
            symbols: self.symbols.clone(),
            ..Remark::default()
        };
        for mention in self.message.mentions() {
            match mention {
                Mention::File(_) => remark.files.push(name(mention)),
                Mention::Card(number) => remark.cards.push(*number),
                Mention::Key(key) => remark.settings.push(key.name()),
                Mention::Set(settings) => remark.settings.extend(settings.iter().map(|(key, _)| key.name())),
                Mention::FetchModels => {}
            }
        }
        let mut hinted = self.hint.iter().flat_map(Text::mentions);
        if let Some(Mention::Set(settings)) = hinted.find(|mention| matches!(mention, Mention::Set(_))) {
            remark.suggestion.extend(settings.iter().map(|(key, value)| (key.name().into(), value.clone())));
        }
        remark
    }
}

impl Serialize for Warning {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.worded(Mention::as_argument).serialize(serializer)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.message.as_str())?;
        let mut hints = self.hint.iter().flat_map(|hint| hint.as_str().lines());
        hints.try_for_each(|hint| write!(f, "\n  hint: {hint}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_subject_and_the_suggestion_are_data() {
        let warning = warning!(file("a.png"), " on ", Mention::Card(3), " is under ", Key::MinSize;
            "change ", Key::Gap, ", or use ", Key::PerCard.to(6), " or ", Key::Fill.to(true));
        let expected = json!({
            "message": "a.png on card 3 is under --min-size",
            "hint": "change --gap, or use --per-card 6 or --fill",
            "symbols": ["a"], "files": ["a.png"], "cards": [3], "settings": ["min-size"],
            "suggestion": { "per-card": 6 },
        });
        assert_eq!(json!(warning.with_symbols(["a"])), expected);
    }

    #[test]
    fn many_warnings_of_a_kind_become_one_and_a_few_stay() {
        let some = |count: usize, plural| (1..=count).map(move |n| warning!("{n}"; "mend").among(plural, n));
        let all = Vec::from_iter(some(300, "are torn").chain([warning!("alone")]).chain(some(2, "are wet")));
        let shown = Vec::from_iter(Warning::condensed(&all).iter().map(Warning::to_string));
        let torn = "300 are torn: 1, 2, 3 and 297 more\n  hint: mend";
        assert_eq!(shown, [torn, "alone", "1\n  hint: mend", "2\n  hint: mend"]);
    }

    #[test]
    fn an_error_lists_only_so_many_faults() {
        let faults = Vec::from_iter((0..500).map(|n| error!("row {n}"; "mend")));
        let said = Error::all_of(faults, "are bad").unwrap_err().to_string();
        assert!(said.starts_with("500 are bad:\n  row 0") && said.ends_with("and 480 more\n  hint: mend"));
    }
}
