//! Sentences that know which files, cards and settings they speak of, so that each front can call
//! those by its own names.

use std::{
    fmt::{Display, Write},
    ops::Range,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{choice::Choice, key::Key};

/// Longer lists are cut short.
pub const MOST_NAMED: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mention {
    File(PathBuf),
    /// Counted from 1.
    Card(usize),
    Key(Key),
    /// Settings with their values.
    Set(Vec<(Key, Value)>),
    /// The way to download the models that find faces.
    FetchModels,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Text {
    /// As the command line says it.
    words: String,
    /// Each with its span of the words, which is empty for one that a list was cut short of.
    mentions: Vec<(Range<usize>, Mention)>,
}

/// What a [`Text`] is put together from: anything printable, a mention, or another text.
pub trait Part {
    fn add_to(self, text: &mut Text);
}

/// Joins [`Part`]s. A literal may name variables, as in `format!`.
macro_rules! text {
    (@part $words:literal) => { format_args!($words) };
    (@part $part:expr) => { $part };
    ($($part:expr),+ $(,)?) => {
        $crate::common::text::Text::default()$(.and($crate::common::text::text!(@part $part)))+
    };
}
pub(crate) use text;

impl Text {
    pub fn and(mut self, part: impl Part) -> Self {
        part.add_to(&mut self);
        self
    }

    /// Not generic, since hundreds of messages would each get a copy.
    #[inline(never)]
    fn write(&mut self, words: &dyn Display) {
        write!(self.words, "{words}").expect("a string takes every letter");
    }

    pub fn joined(parts: impl IntoIterator<Item = impl Part>, between: &str) -> Self {
        let add = |text: Self, (at, part)| text.and(if at == 0 { "" } else { between }).and(part);
        parts.into_iter().enumerate().fold(Self::default(), add)
    }

    /// "a, b and c", or "a, b, c and 9 more" where that would name over `most`.
    pub fn list(parts: impl IntoIterator<Item = impl Part>, last: &str, most: usize) -> Self {
        let mut parts: Vec<Self> = parts.into_iter().map(|part| text![part]).collect();
        if parts.len() > most {
            let rest = parts.split_off(most - 1);
            let words = format!("{} more", rest.len());
            let unsaid = rest.into_iter().flat_map(|part| part.mentions).map(|(_, one)| (0..0, one));
            parts.push(Self { words, mentions: unsaid.collect() });
        }
        match parts.pop() {
            Some(end) if !parts.is_empty() => text![Self::joined(parts, ", "), " {last} ", end],
            only => only.unwrap_or_default(),
        }
    }

    /// A [`Text::list`] of what may be hundreds.
    pub fn few(parts: impl IntoIterator<Item = impl Part>) -> Self {
        Self::list(parts, "and", MOST_NAMED)
    }

    pub fn as_str(&self) -> &str {
        &self.words
    }

    pub fn mentions(&self) -> impl Iterator<Item = &Mention> {
        self.mentions.iter().map(|(_, mention)| mention)
    }

    /// The words, with each mention as `name` calls it.
    pub fn worded(&self, name: impl Fn(&Mention) -> String) -> String {
        let mut words = self.words.clone();
        for (span, mention) in self.mentions.iter().rev().filter(|(span, _)| !span.is_empty()) {
            words.replace_range(span.clone(), &name(mention));
        }
        words
    }
}

pub fn file(path: impl AsRef<Path>) -> Mention {
    Mention::File(path.as_ref().to_owned())
}

/// A value as it is typed.
pub fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(typed)).join(","),
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        other => other.to_string(),
    }
}

impl Key {
    pub fn to(self, value: impl Into<Value>) -> Mention {
        Mention::Set(vec![(self, value.into())])
    }
}

impl Mention {
    /// How the command line names it.
    pub fn as_argument(&self) -> String {
        let flag = |key: &Key| format!("--{}", key.name());
        let setting = |(key, value): &(Key, Value)| match value {
            Value::Bool(true) => flag(key),
            _ => format!("{} {}", flag(key), typed(value)),
        };
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Card(number) => format!("card {number}"),
            Self::Key(key) => flag(key),
            Self::Set(settings) => Vec::from_iter(settings.iter().map(setting)).join(" "),
            Self::FetchModels => "`dobble-maker models fetch`".to_owned(),
        }
    }
}

impl<T: Display> Part for T {
    fn add_to(self, text: &mut Text) {
        text.write(&self);
    }
}

impl Part for Text {
    fn add_to(self, text: &mut Text) {
        let start = text.words.len();
        let moved = self.mentions.into_iter().map(|(span, one)| (start + span.start..start + span.end, one));
        text.mentions.extend(moved);
        text.words += &self.words;
    }
}

impl Part for Mention {
    fn add_to(self, text: &mut Text) {
        let words = self.as_argument();
        Text { mentions: vec![(0..words.len(), self)], words }.add_to(text);
    }
}

impl Part for Key {
    fn add_to(self, text: &mut Text) {
        Mention::Key(self).add_to(text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_mentions_are_reworded_whatever_users_type() {
        let word = "--size é.png";
        let text = text!["\"{word}\" in ", file("é.png"), " needs ", Key::Size.to("9mm")];
        assert_eq!(text.as_str(), "\"--size é.png\" in é.png needs --size 9mm");
        assert_eq!(text.worded(|_| "it".to_owned()), "\"--size é.png\" in it needs it");
    }

    #[test]
    fn a_list_that_is_cut_short_still_knows_all_of_its_files() {
        for count in 0..40 {
            let list = Text::few((0..count).map(|number| file(format!("f{number}"))));
            let named = if count > MOST_NAMED { MOST_NAMED - 1 } else { count };
            assert_eq!(list.worded(|_| "#".to_owned()).matches('#').count(), named);
            assert_eq!(list.as_str().ends_with(&format!("and {} more", count - named)), count > named);
            assert_eq!(list.mentions().count(), count);
        }
    }
}
