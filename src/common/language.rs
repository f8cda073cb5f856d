//! The words that are printed, from the files in `languages/`. Messages to the user stay English.

use std::{collections::BTreeMap, fmt::Display, sync::OnceLock};

use super::choice::choices;

choices! {
    #[derive(Default)]
    Language {
        /// English
        English #[default] = "en" | "english",
        /// Japanese
        Japanese = "ja" | "japanese" | "日本語",
        /// French
        French = "fr" | "french" | "français",
        /// German
        German = "de" | "german" | "deutsch",
        /// Spanish
        Spanish = "es" | "spanish" | "español",
    }
}

const FILES: [&str; 5] = [
    include_str!("../../languages/en.json"),
    include_str!("../../languages/ja.json"),
    include_str!("../../languages/fr.json"),
    include_str!("../../languages/de.json"),
    include_str!("../../languages/es.json"),
];

impl Language {
    fn phrases(self) -> &'static BTreeMap<String, String> {
        static READ: [OnceLock<BTreeMap<String, String>>; 5] = [const { OnceLock::new() }; 5];
        READ[self as usize]
            .get_or_init(|| serde_json::from_str(FILES[self as usize]).expect("a test reads each"))
    }

    pub fn phrase(self, key: &str) -> &'static str {
        &self.phrases()[key]
    }

    /// With each `{name}` in it replaced.
    pub fn filled(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let fill = |text: String, (name, value): &(&str, &dyn Display)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        values.iter().fold(self.phrase(key).to_owned(), fill)
    }

    /// The phrase lists its forms from one upwards, between bars; the last serves all that are left.
    pub fn counted(self, key: &str, number: usize) -> String {
        let form = self.phrase(key).split('|').take(number.max(1)).last().unwrap_or_default();
        form.replace("{n}", &number.to_string())
    }

    /// What a built-in picture is called.
    pub fn picture(self, name: &str) -> &'static str {
        self.phrase(&format!("picture.{name}"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{common::choice::Choice, symbols::built_in};

    #[test]
    fn every_language_has_the_same_keys_and_blanks() {
        let blanks = |text: &str| {
            BTreeSet::from_iter(
                text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0.to_owned()),
            )
        };
        let shape = |language: Language| {
            Vec::from_iter(language.phrases().iter().map(|(key, text)| (key, blanks(text))))
        };
        for &(language, ..) in Language::ALL {
            assert_eq!(shape(language), shape(Language::English), "{language:?}");
            let names = BTreeSet::from_iter(built_in::names().into_iter().map(|name| language.picture(name)));
            assert_eq!(names.len(), built_in::names().len(), "{language:?} calls two pictures alike");
        }
        assert_eq!(
            [1, 6, 12].map(|number| Language::German.counted("cards", number)),
            ["eine Karte", "sechs Karten", "12 Karten"]
        );
    }
}
