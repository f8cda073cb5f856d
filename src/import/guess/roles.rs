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

/// Of a column of texts. They say what a list is, and are seldom in one.
const DESCRIPTIONS: &str = "text texts word words wordlist vocabulary vocab spelling spellings phrase phrases term symbols \
                            kanji hanzi 汉字 词语 単語 漢字 テキスト wort wörter vokabel texte mot mots texto palabra palabras";

const HEADINGS: [(Role, &str); 11] = [
    (Role::Text, DESCRIPTIONS),
    (
        Role::File,
        "file files filename path filepath picture pictures picturefile image images imagefile photo emoji \
         ファイル名 ファイル 画像 datei dateiname bild fichier archivo imagen",
    ),
    (Role::Text, "expression question prompt sum problem calculation front 問題 aufgabe frage pregunta"),
    (
        Role::Partner,
        "answer answers result solution translation definition meaning back match text2 答え 意味 antwort ergebnis lösung bedeutung übersetzung \
         réponse résultat traduction respuesta resultado significado traducción",
    ),
    (Role::Name, "name names displayname label 名前 nom nombre"),
    (Role::Look, "look"),
    (Role::Crop, "crop"),
    (Role::Focus, "focus"),
    (Role::Zoom, "zoom"),
    (Role::Colour, "colour color textcolour textcolor"),
    (
        Role::Aside,
        "id guid no nr num number index note notes comment comments category tag tags example examples sentence level lesson chapter unit week \
         page topic theme session examplesentence pos partofspeech gender kapitel lektion thema seite beispiel beispielsatz \
         wortart chapitre leçon thème exemple tema lección ejemplo 番号 課 例文",
    ),
];

/// Headings only in a table; in a single column they are a list of school subjects.
const SUBJECTS: &str = "english french german spanish italian japanese chinese mandarin korean arabic russian welsh latin dutch \
                        portuguese polish englisch deutsch französisch spanisch anglais français allemand espagnol inglés \
                        español francés alemán 英語 日本語 中文 symbol element country capital singular plural infinitive \
                        opposite synonym fraction decimal percentage";
/// Of a column that says how a word sounds.
const SOUNDS: &str = "reading kana hiragana furigana romaji pinyin pronunciation ipa よみ 読み ふりがな 拼音";

/// Whether a heading is one of these words, which are in lower case and have no spaces or punctuation.
pub fn is_among(heading: &str, words: &str) -> bool {
    let heading =
        String::from_iter(heading.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase));
    words.split(' ').any(|word| word == heading)
}

pub fn describes_a_list(heading: &str) -> bool {
    is_among(heading, DESCRIPTIONS)
}

pub fn is_sound(heading: &str) -> bool {
    is_among(heading, SOUNDS)
}

/// Whether it says what a column is about, and not what it is for.
pub fn is_subject(heading: &str) -> bool {
    is_among(heading, SUBJECTS) || is_sound(heading)
}

impl Role {
    pub fn headed(heading: &str, is_table: bool) -> Option<Self> {
        let heading = Some(heading).filter(|heading| heading.len() < 40)?;
        let role = HEADINGS.iter().find(|(_, words)| is_among(heading, words)).map(|&(role, _)| role);
        if is_table {
            role.or(is_subject(heading).then_some(Self::Text))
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
