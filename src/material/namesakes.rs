//! Pictures that the user gave one name are one symbol. A player who calls "Dad" must mean just one.

use std::collections::{HashMap, HashSet};

use super::{Material, entry::Entry, names::folded};
use crate::{
    Result,
    symbols::{SymbolId, is_nondescript},
};

/// Windows names a whole selection "Holiday (1)", "Holiday (2)" and so on. More than these are such a batch,
const MOST_NUMBERED: usize = 6;
/// or more than these if one of them has the bare name.
const MOST_COPIES: usize = 12;
/// A run of this many is a batch too if it is most of the pictures, since nobody makes a deck mostly of Dad.
const SHORTEST_RUN: usize = 4;
/// What people name a batch after, however small. It says when the photos were taken, and not what they show.
const OCCASIONS: &str = "\
    holiday holidays vacation trip tour party birthday wedding christmas xmas easter halloween weekend album \
    urlaub ferien reise ausflug feier geburtstag hochzeit weihnachten ostern \
    vacances voyage fête soirée anniversaire mariage pâques \
    vacaciones viaje excursión fiesta cumpleaños boda navidad \
    旅行 遠足 休み 誕生日 結婚式 運動会 パーティー クリスマス";
/// In bytes. A shorter word may end another by chance, as "trip" ends "strip".
const SHORTEST_ENDING: usize = 6;

/// The pictures that have one name, but for their copy marks.
#[derive(Default)]
struct Tally {
    marked: usize,
    has_bare: bool,
    /// Those that have a number in brackets, and no other mark.
    numbered: usize,
}

impl Tally {
    fn is_batch(&self, name: &str, pictures: usize) -> bool {
        let run = self.numbered + usize::from(self.has_bare);
        let is_most = run >= SHORTEST_RUN && 2 * run > pictures;
        let is_long = self.marked > if self.has_bare { MOST_COPIES } else { MOST_NUMBERED };
        is_long || is_most || self.numbered > 0 && is_occasion(name)
    }
}

/// By its last word: "Summer holiday 2024" and "Sommerurlaub" are, and "Birthday cake" is not.
fn is_occasion(name: &str) -> bool {
    let mut words = name.rsplit(|letter: char| !letter.is_alphabetic());
    let last = words.find(|word| !word.is_empty()).unwrap_or_default();
    let ends_in = |occasion: &str| occasion.len() >= SHORTEST_ENDING && last.ends_with(occasion);
    OCCASIONS.split(' ').any(|occasion| last == occasion || ends_in(occasion))
}

fn without_number(name: &str) -> &str {
    let number = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let is_count = |digits: &str| (1..=2).contains(&digits.len()) && digits.parse::<u8>().is_ok();
    number.filter(|(_, digits)| is_count(digits)).map_or(name, |(name, _)| name.trim_end())
}

/// Without what a computer adds to a second file of that name.
fn without_copy_mark(name: &str) -> &str {
    let name = without_number(name);
    // A Mac goes on from "Dad copy" to "Dad copy 2".
    let name = Some(name.trim_end_matches(char::is_numeric).trim_end())
        .filter(|name| name.ends_with(" copy"))
        .unwrap_or(name);
    [" - Copy", " copy", " - Kopie", " - Copie", " - copia"]
        .into_iter()
        .find_map(|mark| name.strip_suffix(mark))
        .unwrap_or(name)
}

/// The name that it has in common with any other pictures of its subject.
pub fn shared_name(entry: &Entry) -> String {
    let name = entry.name();
    if entry.text.is_some() { name } else { without_copy_mark(&name).to_owned() }
}

/// "A" and "a" are two letters, but "Dad" and "dad" one man.
fn key(name: &str) -> String {
    if name.chars().count() > 2 { folded(name) } else { name.to_owned() }
}

/// For each entry, what it has in common with those that it is one symbol with.
pub fn keys(entries: &[&Entry]) -> Vec<Option<String>> {
    let shared = |entry: &&Entry| {
        let name = entry.photo().map(|_| shared_name(entry))?;
        (name.contains(char::is_alphabetic) && !is_nondescript(&name)).then(|| key(&name))
    };
    let shared = Vec::from_iter(entries.iter().map(shared));
    let mut tallies: HashMap<&String, Tally> = HashMap::new();
    for (name, entry) in shared.iter().zip(entries).filter_map(|(name, entry)| Some((name.as_ref()?, entry)))
    {
        let tally = tallies.entry(name).or_default();
        let own = entry.name();
        if key(&own) == *name {
            tally.has_bare = true;
        } else {
            tally.marked += 1;
            tally.numbered += usize::from(key(without_number(&own)) == *name);
        }
    }
    let pictures = entries.iter().filter(|entry| entry.photo().is_some()).count();
    let settled = |(name, entry): (&Option<String>, &&Entry)| {
        let name = name.as_ref()?;
        Some(if tallies[name].is_batch(name, pictures) { key(&entry.name()) } else { name.clone() })
    };
    shared.iter().zip(entries).map(settled).collect()
}

/// Gives a picture the first name of "Dad 2", "Dad 3" and so on that is free.
pub fn part(material: &mut Material, id: SymbolId) -> Result<()> {
    let name = shared_name(&material.entries[material.place(id)?]);
    let is_free = |name: &String| material.entries.iter().all(|entry| key(&shared_name(entry)) != key(name));
    let own_name = (2_usize..).map(|number| format!("{name} {number}")).find(is_free);
    material.entry_mut(id)?.name = own_name;
    Ok(())
}

pub fn has_namesakes(material: &Material) -> bool {
    let mut seen = HashSet::new();
    keys(&Vec::from_iter(&material.entries)).into_iter().flatten().any(|key| !seen.insert(key))
}

#[cfg(test)]
mod tests {
    use crate::material::{Entry, LookSettings, Material, Photo, Roster};

    /// Each symbol's name and the number of its looks.
    fn symbols(files: &str, looks: &LookSettings) -> String {
        let entry = |(id, stem)| Entry { id, ..Entry::of(Photo::at(format!("{id}/{stem}.jpg"))) };
        let material =
            Material { entries: (1..).zip(files.split('|')).map(entry).collect(), ..Material::default() };
        let symbols = Roster::of(&material, looks).symbols;
        Vec::from_iter(symbols.iter().map(|symbol| format!("{} {}", symbol.name, symbol.faces.len())))
            .join("|")
    }

    #[test]
    fn one_name_is_one_symbol() {
        for (files, expected) in [
            ("Dad (2)|Dad|Mum|dad(3)", "Dad 3|Mum 1"),
            ("Dad (1)|Dad (2)|Dad - Copy (2)|Dad copy|Dad copy 2", "Dad 5"),
            ("Zoë|Zoe\u{308}", "Zoë 2"),
            ("Dad (1)|Dad (2)|Dad (3)|Dad (4)|Mum|Jo|Sam|Rex", "Dad 4|Mum 1|Jo 1|Sam 1|Rex 1"),
            ("Birthday cake|Birthday cake (2)|Comic strip|Comic strip (2)", "Birthday cake 2|Comic strip 2"),
            ("Dad (2)|Mum", "Dad (2) 1|Mum 1"),
        ] {
            assert_eq!(symbols(files, &LookSettings::default()), expected);
        }
        let apart = LookSettings { keeps_namesakes_apart: true, ..LookSettings::default() };
        assert_eq!(symbols("Dad|Dad (2)", &apart), "Dad 1|Dad (2) 1");
    }

    #[test]
    fn names_that_nobody_chose_never_merge() {
        let batch = Vec::from_iter((1..=7).map(|number| format!("Holiday ({number})"))).join("|");
        for files in [
            "IMG_2001|IMG_2001 (1)|IMG_2001",
            "download|download (1)|images|images (2)|image|image",
            "Gemini_Generated_Image|Gemini_Generated_Image (1)|FullSizeRender|FullSizeRender (2)",
            "1|1|1 (2)|A|a",
            "Class 1|Class 2|Class|Gran (1952)|Gran (1980)",
            "Holiday|Holiday (1)|Mum|Jo|Sommerurlaub 2024 (1)|Sommerurlaub 2024 (2)|家族旅行 (1)|家族旅行 (2)",
            "Rome (1)|Rome (2)|Rome (3)|Rome (4)|Mum|Jo",
            &batch,
            &format!("{}|a1|a2|a3|a4|a5|a6|a7", batch.replace("Holiday", "Rome")),
        ] {
            let count = symbols(files, &LookSettings::default()).split('|').count();
            assert_eq!(count, files.split('|').count(), "{files}");
        }
    }
}
