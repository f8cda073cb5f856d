//! What tops up a short roster.

use std::collections::HashSet;

use super::{entry::Entry, names::folded, picture::Picture};
use crate::{
    common::{choice::Choice, language::Language},
    symbols::built_in,
    typeset::emoji,
};

/// Other names, Unicode's among them, for what a child would call a built-in picture; as [`things`] gives them.
const SYNONYMS: [(&str, &str); 26] = [
    ("aeroplane", "airplane plane jet"),
    ("ball", "beachball"),
    ("bee", "honeybee bumblebee"),
    ("boat", "sailboat speedboat ship yacht"),
    ("cake", "shortcake"),
    ("car", "automobile taxi"),
    ("cat", "kitten"),
    ("cheese", "cheesewedge"),
    ("cow", "ox"),
    ("cup", "mug hotbeverage"),
    ("dice", "die"),
    ("dinosaur", "sauropod trex"),
    ("dog", "puppy poodle"),
    ("fire", "flame"),
    ("flower", "blossom sunflower tulip rose hibiscu daisy"),
    ("glasse", "sunglasse"),
    ("house", "housewithgarden home"),
    ("ladybird", "ladybug ladybeetle"),
    ("lightning", "highvoltage"),
    ("present", "gift"),
    ("rabbit", "bunny"),
    ("snowman", "snowmanwithoutsnow"),
    ("teddy", "teddybear"),
    ("train", "locomotive"),
    ("turtle", "tortoise"),
    ("umbrella", "umbrellawithraindrop"),
];

pub fn built_ins() -> impl Iterator<Item = Entry> {
    built_in::names().into_iter().map(|name| Entry::of(Picture::BuiltIn(name.to_owned())))
}

/// The built-in pictures and then emoji, but for those that show what one of `given` does.
pub fn candidates(given: &[&Entry], language: Language) -> impl Iterator<Item = Entry> + use<> {
    let all = Vec::from_iter(Language::ALL.iter().map(|&(language, ..)| language));
    candidates_beside(given, &all, language)
}

/// As [`candidates`], where names are understood only in English and the `spoken` languages.
pub fn candidates_beside(
    given: &[&Entry],
    spoken: &[Language],
    language: Language,
) -> impl Iterator<Item = Entry> + use<> {
    // The choice of emoji already leaves out what the built-in pictures show.
    let own = given.iter().filter(|entry| !matches!(entry.pictures[..], [Picture::BuiltIn(_), ..]));
    let taken = taken(own.flat_map(|entry| entry.subjects()), spoken);
    let shown: HashSet<String> = given.iter().flat_map(|entry| sources(entry)).collect();
    let name = move |entry: &Entry| folded(&entry.clone().translated(language).name());
    let mut names: HashSet<String> = given.iter().map(|entry| name(entry)).collect();

    let emoji = emoji::choice()
        .map(|(emoji, name)| Entry { name: Some(name), ..Entry::of(Picture::Emoji(emoji.to_owned())) });
    built_ins().chain(emoji).filter(move |entry| {
        let is_new = entry.subjects().flat_map(|name| things(&name)).all(|thing| !taken.contains(&thing));
        is_new && sources(entry).all(|source| !shown.contains(&source)) && names.insert(name(entry))
    })
}

/// What these names show, with each built-in picture that one of them means in a `spoken` language.
fn taken(names: impl Iterator<Item = String>, spoken: &[Language]) -> HashSet<String> {
    let said: HashSet<String> = names.flat_map(|name| things(&name)).collect();
    let mut taken = said.clone();
    for (name, others) in SYNONYMS {
        if others.split(' ').any(|other| said.contains(other)) {
            taken.insert(name.to_owned());
        }
    }
    for name in built_in::names() {
        let mut translations = spoken.iter().filter_map(|language| things(&language.picture(name)).pop());
        if translations.any(|thing| said.contains(&thing)) {
            taken.extend(things(name).pop());
        }
    }
    taken
}

/// The built-in pictures and the emoji among its looks.
fn sources(entry: &Entry) -> impl Iterator<Item = String> {
    let pictures = entry.pictures.iter().filter_map(|picture| match picture {
        Picture::BuiltIn(name) => Some(name.as_str()),
        Picture::Emoji(emoji) => emoji::key(emoji),
        Picture::File(_) => None,
    });
    pictures
        .chain(entry.texts().filter_map(|text| emoji::key(text).map(|key| key as &str)))
        .map(str::to_owned)
}

/// Whether a built-in picture goes by these words, in any language.
pub fn is_built_in(words: &str) -> bool {
    Language::ALL
        .iter()
        .any(|(language, ..)| built_in::names().iter().any(|name| language.picture(name) == words))
}

/// Whether a built-in picture or emoji goes by these English words.
pub fn is_ours(words: &str) -> bool {
    built_in::svg(&words.replace(' ', "-")).is_some() || emoji::choice().any(|(_, name)| name == words)
}

/// What a name may be said to show: "Red-Apples 2" is an "apple" and, as a whole, a "redapple".
fn things(name: &str) -> Vec<String> {
    let name = folded(name);
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !matches!(*word, "" | "face"));
    let words: Vec<&str> = words.collect();
    let singular = |word: &str| match word.strip_suffix("ies") {
        Some(stem) if stem.len() > 2 => format!("{stem}y"),
        _ => word.strip_suffix('s').unwrap_or(word).to_owned(),
    };
    words.last().into_iter().flat_map(|last| [singular(last), singular(&words.concat())]).collect()
}
