//! What tops up a short roster.

use std::collections::HashSet;

use super::entry::{Entry, Picture, folded};
use crate::{
    common::{choice::Choice, language::Language},
    symbols::{FaceSpec, built_in},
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

/// The built-in pictures and then emoji, but for those that show one of `subjects` or are `shown` already.
pub fn candidates(subjects: &[String], shown: &[&FaceSpec], language: Language) -> Vec<Entry> {
    let mut taken: HashSet<String> = subjects.iter().flat_map(|subject| things(subject)).collect();
    for (name, others) in SYNONYMS {
        if others.split(' ').any(|other| taken.contains(other)) {
            taken.insert(name.to_owned());
        }
    }
    let shown_emoji: HashSet<&str> = shown
        .iter()
        .filter_map(|face| if let FaceSpec::Emoji { emoji } = face { emoji::key(emoji) } else { None })
        .collect();
    let emoji =
        emoji::choice().filter(|(emoji, _)| emoji::key(emoji).is_some_and(|key| !shown_emoji.contains(key)));
    let emoji = emoji.map(|(emoji, name)| {
        let mut entry = Entry::of(Picture::Emoji(emoji.to_owned()));
        entry.settings.name = Some(name);
        entry
    });
    let is_new =
        |entry: &Entry| entry.subjects().flat_map(|name| things(&name)).all(|thing| !taken.contains(&thing));
    let is_unused = |built_in: &&str| {
        !shown.iter().any(|face| matches!(face, FaceSpec::BuiltIn { name } if name == built_in))
    };
    built_in::names()
        .into_iter()
        .filter(is_unused)
        .map(|name| Entry::built_in(name).translated(language))
        .chain(emoji)
        .filter(is_new)
        .collect()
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

/// What a name may be said to show: "Red-Apples 2" is a "redapple" and an "apple".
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
