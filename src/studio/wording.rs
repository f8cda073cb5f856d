//! Errors and warnings in the words of the page's controls.

use serde_json::Value;

use super::project::{LIST, Project, StoredFile};
use crate::common::{
    diag::{Diagnostic, Remark},
    language::Language,
    messages::*,
    text::typed,
};

/// What the page calls each setting.
pub const LABELS: [(Key, &str); 44] = [
    (Key::TtsUrl, "Where its images will be"),
    (Key::Language, "Language"),
    (Key::Sets, "Copies"),
    (Key::Ink, "Ink"),
    (Key::Numbers, "Number the cards"),
    (Key::Answers, "Answer key"),
    (Key::Dedication, "Dedication"),
    (Key::RulesText, "Use my own rules"),
    (Key::BoxSymbols, "Symbols on the box"),
    (Key::Maths, "Textbook maths"),
    (Key::Lettering, "Lettering"),
    (Key::Columns, "Columns"),
    (Key::Headings, "The first row is headings"),
    (Key::Encoding, "Letters"),
    (Key::Names, "Pictures"),
    (Key::Faces, "Each symbol shows as"),
    (Key::Crop, "Cut photos"),
    (Key::EachFace, "One for each person"),
    (Key::Captions, "Names under photos"),
    (Key::Font, "Choose a font for words"),
    (Key::Fill, "filled up with ours"),
    (Key::Cards, "How many cards"),
    (Key::Shape, "Shape"),
    (Key::Size, "Exact size"),
    (Key::CornerRadius, "Corner radius"),
    (Key::Gap, "Gap between"),
    (Key::Margin, "Gap to the edge"),
    (Key::Rotation, "Turning"),
    (Key::SizeVariation, "Picture sizes"),
    (Key::Background, "Card colour"),
    (Key::Paper, "Paper"),
    (Key::PageMargin, "Printer's border"),
    (Key::CutGuide, "Cutting guide"),
    (Key::Bleed, "Colour past the cut"),
    (Key::Back, "Card backs"),
    (Key::Duplex, "Printing the backs"),
    (Key::BackOffset, "Move the backs right"),
    (Key::Title, "Name of your game"),
    (Key::Legend, "Picture guide"),
    (Key::Rules, "Rules"),
    (Key::Box, "Box"),
    (Key::Thickness, "Card thickness"),
    (Key::Export, "Other formats"),
    (Key::Redo, "Shuffle"),
];

/// What it calls the values that it does not show as they are typed.
pub const VALUES: [(&str, &str); 20] = [
    ("grey", "Grey"),
    ("fr", "French"),
    ("rect", "Oblong"),
    ("square", "Square"),
    ("card", "One card a page"),
    ("a4", "A4"),
    ("a3", "A3"),
    ("long", "flipped on the long edge"),
    ("short", "flipped on the short edge"),
    ("fold", "fold and glue"),
    ("mixed", "All its looks, mixed"),
    ("drawing", "As drawings"),
    ("none", "Not at all"),
    ("ivory", "Cream"),
    ("svg", "SVG"),
    ("circle", "Round"),
    ("hex", "Hexagon"),
    ("cuts", "Cuts alone"),
    ("tgc", "The Game Crafter"),
    ("mpc", "MakePlayingCards"),
];

pub fn remark(diagnostic: &Diagnostic, project: &Project) -> Remark {
    remark_on(diagnostic, &Vec::from_iter(&project.files()))
}

/// `files` are called by the names that they had when the user chose them.
pub fn remark_on(diagnostic: &Diagnostic, files: &[&StoredFile]) -> Remark {
    diagnostic.worded(Language::English, |mention| match mention {
        Mention::File(path) if path == LIST => "your symbols".to_owned(),
        Mention::File(path) => match files.iter().find(|file| *path == file.path) {
            Some(file) => file.name().to_owned(),
            None => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        },
        Mention::Card(number) => format!("card {number}"),
        Mention::Key(key) => format!("“{}”", label(*key)),
        Mention::Set(settings) => Vec::from_iter(settings.iter().map(setting)).join(" with "),
        Mention::FetchModels => "“Find faces”".to_owned(),
    })
}

/// A setting that only a template can give goes by its key.
fn label(key: Key) -> &'static str {
    LABELS.iter().find(|(known, _)| *known == key).map_or(key.name(), |(_, label)| label)
}

fn setting((key, value): &(Key, Value)) -> String {
    let typed = typed(value);
    match (key, value) {
        (Key::PerCard, _) => format!("{typed} symbols a card"),
        (Key::Cards, _) => format!("{typed} cards"),
        (Key::Tau, _) => format!("{typed} cards compared at once"),
        (Key::Shared, _) => format!("{typed} symbols in common"),
        (_, Value::Bool(true)) => format!("“{}”", label(*key)),
        _ => {
            let shown =
                VALUES.iter().find(|(known, _)| *known == typed).map_or(&typed[..], |(_, shown)| shown);
            format!("“{}: {shown}”", label(*key))
        }
    }
}
