//! What a column of a list can be for, and the headings that say so.

use unicode_normalization::UnicodeNormalization;

use crate::common::{choice::choices, messages::*};

choices! {
    #[cfg_attr(test, derive(ts_rs::TS))]
    Role {
        File = "file" | "picture",
        Text = "text" | "word",
        Whole = "whole",
        Partner = "answer",
        Look = "look",
        Name = "name",
        Crop = "crop",
        Focus = "focus",
        Zoom = "zoom",
        Colour = "colour" | "color",
        Aside = "skip",
    }
}

/// In lower case, without spaces or punctuation.
const HEADINGS: [(Role, &str); 10] = [
    (
        Role::File,
        "file files filename path filepath picture pictures picturefile image images imagefile photo emoji \
         ファイル名 ファイル 画像 datei dateiname bild fichier archivo imagen",
    ),
    (
        Role::Text,
        "text texts word words wordlist vocabulary vocab spelling spellings phrase phrases term expression \
         question sum front symbol symbols kanji 単語 漢字 問題 テキスト wort wörter vokabel aufgabe frage texte \
         mot mots texto palabra palabras pregunta",
    ),
    (
        Role::Partner,
        "answer answers translation definition meaning back match text2 答え 意味 antwort ergebnis übersetzung \
         réponse traduction respuesta traducción",
    ),
    (Role::Name, "name names displayname label 名前 nom nombre"),
    (Role::Look, "look"),
    (Role::Crop, "crop"),
    (Role::Focus, "focus"),
    (Role::Zoom, "zoom"),
    (Role::Colour, "colour color textcolour textcolor"),
    (
        Role::Aside,
        "id guid no nr num number index note notes comment comments category tag tags example examples sentence level lesson chapter unit week 番号",
    ),
];

/// Headings only in a table; in a single column they are a list of school subjects.
const LANGUAGES: &str = "english french german spanish italian japanese chinese arabic russian welsh latin dutch \
                         englisch deutsch anglais français inglés español 英語 日本語 reading kana よみ 読み";

impl Role {
    pub fn headed(heading: &str, is_table: bool) -> Option<Self> {
        let heading: String =
            heading.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        let is_among = |headings: &str| headings.split(' ').any(|known| known == heading);
        let role = HEADINGS.iter().find(|(_, headings)| is_among(headings)).map(|&(role, _)| role);
        if is_table {
            role.or(is_among(LANGUAGES).then_some(Self::Text))
        } else {
            role.filter(|role| role.makes_a_symbol())
        }
    }

    pub fn makes_a_symbol(self) -> bool {
        matches!(self, Self::File | Self::Text | Self::Whole | Self::Name)
    }

    pub fn described(self) -> Text {
        text!("column-role", role = Text::Case(self.name()))
    }
}
