//! Options that were given, and that nothing in the deck will show.

use crate::{
    common::messages::*,
    edition::Edition,
    options::{Back, Export},
    symbols::Ink,
};

pub fn notes(Edition { deck, job, .. }: Edition) -> Vec<Text> {
    let (given, has_box) = (job.settings(), job.tuck_box.is_some());
    let exports = |wanted: &[Export]| job.exports.iter().any(|export| wanted.contains(export));
    let has_back = job.back != Back::None || exports(&[Export::Tts, Export::Tgc, Export::Mpc]);
    let is_picture = matches!(job.back, Back::Picture(_));
    let has_words = deck.faces().any(|face| face.spec.text_style().is_some());
    let has_files = deck.faces().any(|face| face.spec.file().is_some());
    let add = |key: Key| text!["add ", key.to(true)];
    let (no_words, no_files) = (|| text!["no symbol is a text"], || text!["no symbol is a picture of yours"]);
    let uploads = || text!["it is for ", Key::Export.to("tgc"), " and mpc"];
    let unseen = [
        (
            Key::Title,
            given.title.is_some() && !(has_back && (!is_picture || job.back_title) || has_box || job.answers),
            text![add(Key::Back), " or ", Key::Box],
        ),
        (
            Key::BackColour,
            given.back_colour.is_some() && !has_back && !has_box && job.dedication.is_none(),
            text![add(Key::Back), " or ", Key::Box],
        ),
        (
            Key::BackTitle,
            given.back_title == Some(true) && !(is_picture && job.back_title),
            text!["it needs ", Key::Title, " and a picture for ", Key::Back],
        ),
        (Key::Thickness, given.thickness.is_some() && !has_box, add(Key::Box)),
        (Key::BoxSymbols, given.box_symbols.is_some() && !has_box, add(Key::Box)),
        (
            Key::Background,
            given.background.is_some() && job.ink != Ink::Colour,
            text![Key::Ink.to(job.ink.name()), " leaves the paper bare"],
        ),
        (
            Key::TextColour,
            given.text_colour.is_some() && has_words && job.ink != Ink::Colour,
            text![Key::Ink.to(job.ink.name()), " prints words in black"],
        ),
        (Key::TextColour, given.text_colour.is_some() && !has_words, no_words()),
        (Key::Lettering, given.lettering.is_some() && !has_words, no_words()),
        (Key::Maths, job.roster.maths && !has_words, no_words()),
        (Key::Captions, job.roster.captions && !has_files, no_files()),
        (Key::EachFace, job.roster.each_face && !has_files, no_files()),
        (Key::Crop, given.crop.is_some() && !has_files, no_files()),
        (Key::UploadSize, given.upload_size.is_some() && !exports(&[Export::Tgc, Export::Mpc]), uploads()),
        (Key::UploadBleed, given.upload_bleed.is_some() && !exports(&[Export::Tgc, Export::Mpc]), uploads()),
        (
            Key::TtsUrl,
            given.tts_url.is_some() && !exports(&[Export::Tts]),
            text!["add ", Key::Export.to("tts")],
        ),
    ];
    let note = |(key, _, why): (Key, bool, Text)| text!["Nothing shows ", key, ": ", why, "."];
    unseen.into_iter().filter(|(_, is_unseen, _)| *is_unseen).map(note).collect()
}
