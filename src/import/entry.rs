//! A symbol as its source gives it, and the name and faces that follow from that.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use super::{Faces, PictureSettings, RosterOptions};
use crate::{
    common::{language::Language, messages::*, wording::quoted},
    cutout::{Focus, Treatment},
    decode::has_picture_extension,
    symbols::{FaceSpec, TextStyle, caption},
    typeset::{as_read, emoji},
};

const MOST_LOOKS: usize = 24;

/// It has a picture, a text or both.
#[derive(Debug, Clone, Default)]
pub struct Entry {
    pub picture: Option<Picture>,
    pub text: Option<String>,
    /// A second text, such as the answer to a sum.
    pub partner: Option<String>,
    pub more: Vec<Look>,
    pub settings: PictureSettings,
}

/// A further way of showing a symbol. A text may be an emoji.
#[derive(Debug, Clone, PartialEq)]
pub enum Look {
    File(PathBuf),
    Text(String),
}

#[derive(Debug, Clone)]
pub enum Picture {
    File(PathBuf),
    BuiltIn(&'static str),
    Emoji(String),
}

impl Entry {
    pub fn of(picture: Picture) -> Self {
        Self { picture: Some(picture), ..Self::default() }
    }

    pub fn built_in(name: &'static str) -> Self {
        Self::of(Picture::BuiltIn(name))
    }

    /// The file that settings refer to it by.
    pub fn file(&self) -> Option<PathBuf> {
        match self.picture.as_ref()? {
            Picture::File(path) => Some(path.clone()),
            Picture::BuiltIn(name) => Some(format!("{name}.svg").into()),
            Picture::Emoji(_) => None,
        }
    }

    fn picture_name(&self) -> Option<String> {
        Some(match self.picture.as_ref()? {
            Picture::File(path) => readable(path.file_stem()?.as_ref()),
            Picture::BuiltIn(name) => (*name).to_owned(),
            Picture::Emoji(emoji) => emoji::name(emoji).to_owned(),
        })
    }

    pub fn name(&self) -> String {
        self.settings
            .name
            .clone()
            .or_else(|| self.text.clone())
            .or_else(|| self.picture_name())
            .unwrap_or_default()
    }

    /// Every name that it goes by.
    pub fn subjects(&self) -> impl Iterator<Item = String> {
        [self.settings.name.clone(), self.text.clone(), self.partner.clone(), self.picture_name()]
            .into_iter()
            .flatten()
    }

    /// A built-in picture under its name in a language, unless it has been given one.
    pub fn translated(mut self, language: Language) -> Self {
        if let (Some(Picture::BuiltIn(name)), true) = (&self.picture, language != Language::English) {
            self.settings.name.get_or_insert_with(|| language.picture(name).to_owned());
        }
        self
    }

    /// `place` in the roster chooses the colour of its text.
    pub fn faces(&self, options: &RosterOptions, place: usize) -> Result<Vec<FaceSpec>> {
        let PictureSettings { crop, focus, zoom, colour, .. } = self.settings;
        let photo = |path: PathBuf, focus: Option<[f64; 2]>, zoom: Option<f64>| {
            let is_centred = options.focus == Focus::Centre && focus.is_none() && zoom.is_none();
            FaceSpec::File {
                path,
                treatment: Treatment {
                    crop: crop.unwrap_or(options.crop),
                    focus,
                    zoom,
                    is_centred,
                    is_backdrop: false,
                },
                caption: Some(self.name()).filter(|name| options.captions && caption::is_fit(name)),
                cut: None,
            }
        };
        let mut pictures = Vec::from_iter(self.picture.clone().map(|picture| match picture {
            Picture::File(path) => photo(path, focus, zoom),
            Picture::BuiltIn(name) => FaceSpec::BuiltIn { name: name.to_owned() },
            Picture::Emoji(emoji) => FaceSpec::Emoji { emoji },
        }));
        let mut texts = Vec::from_iter(self.text.iter().chain(&self.partner).cloned());
        for look in self.more.iter().cloned() {
            match look {
                Look::File(path) => pictures.push(photo(path, None, None)),
                Look::Text(text) => texts.push(text),
            }
        }
        // Two pictures make a pair by themselves.
        if self.text.is_none() && (pictures.len() < 2 || options.faces == Faces::Text) {
            texts.insert(
                0,
                match (&self.settings.name, &self.picture) {
                    (None, Some(Picture::BuiltIn(name))) => Language::English.picture(name).to_owned(),
                    _ => self.name(),
                },
            );
        }
        let (marks_turns, keeps_colour) = (!options.no_underlines, colour.is_some());
        let style = TextStyle { keeps_colour, marks_turns, thin_spaces: true, is_maths: options.maths };
        let mut texts = texts.into_iter().enumerate().map(|(look, text)| match emoji::key(&text) {
            Some(_) => FaceSpec::Emoji { emoji: text },
            None => FaceSpec::Text { text, colour: colour.unwrap_or(options.ink_of(place, look)), style },
        });
        let faces = match options.faces {
            Faces::Picture if !pictures.is_empty() => pictures,
            Faces::Picture | Faces::Text => return Ok(Vec::from_iter(texts.next())),
            Faces::Mixed | Faces::Split => {
                let further = pictures.split_off(pictures.len().min(1));
                pictures.into_iter().chain(texts).chain(further).collect()
            }
        };
        match &faces[..] {
            [only] if options.faces != Faces::Picture => Err(error!(only.describe(),
                " has no picture or second text to be matched with";
                "mixed and split faces need two columns: file and text, or text and answer")),
            _ if faces.len() > MOST_LOOKS => Err(error!(quoted(&self.name()), " has ", faces.len(),
                " looks, and the limit is {MOST_LOOKS}"; "remove some of its rows or columns")),
            _ => Ok(faces),
        }
    }
}

/// Names that fold to the same text count as the same.
pub fn folded(name: &str) -> String {
    as_read(name).to_lowercase()
}

/// A Mac stores accents apart from their letters.
pub fn readable(file_name: &Path) -> String {
    file_name.to_string_lossy().nfc().collect::<String>().trim().to_owned()
}

/// A warning for each name that several pictures go by, since a player who calls it could mean either.
pub fn namesakes(entries: &[Entry]) -> Vec<Warning> {
    let (mut groups, mut places): (Vec<Vec<_>>, HashMap<String, usize>) = Default::default();
    for (entry, unique) in entries.iter().zip(unique_names(entries)) {
        if let Some(Picture::File(path)) = &entry.picture {
            let name = entry.name();
            let said = name
                .rsplit_once('.')
                .filter(|_| has_picture_extension(&name))
                .map_or(&name[..], |parts| parts.0);
            let place = *places.entry(folded(said)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push((quoted(said), file(path), unique));
        }
    }
    let warn = |group: Vec<(String, Mention, String)>| {
        let (name, files) = (&group[0].0, Text::few(group.iter().map(|one| one.1.clone())));
        warning!(files, " are ", if group.len() > 2 { "all" } else { "both" }, " called {name}";
            "a player who calls that could mean either; give each a name of its own")
        .among("names belong to several pictures", name)
        .with_symbols(group.iter().map(|one| &one.2))
    };
    groups.into_iter().filter(|group| group.len() > 1).map(warn).collect()
}

/// Pictures with the same name go by their whole file names; what is still the same is numbered.
pub fn unique_names(entries: &[Entry]) -> Vec<String> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    entries.iter().for_each(|entry| *uses.entry(entry.name()).or_default() += 1);
    let name = |entry: &Entry| match (&entry.picture, entry.name()) {
        (Some(Picture::File(path)), name)
            if name.is_empty() || uses[&name] > 1 && Some(&name) == entry.picture_name().as_ref() =>
        {
            readable(path.file_name().unwrap_or_default().as_ref())
        }
        (_, name) => name,
    };
    let names: Vec<String> = entries.iter().map(name).collect();
    let reserved: HashSet<String> = names.iter().map(|name| folded(name)).collect();
    let mut last_number: HashMap<String, usize> = HashMap::new();
    let number = |name: &String| {
        let number = last_number.entry(as_read(name)).or_default();
        loop {
            *number += 1;
            let numbered = format!("{name} ({number})");
            match *number {
                1 => return name.clone(),
                _ if !reserved.contains(&folded(&numbered)) => return numbered,
                _ => {}
            }
        }
    };
    names.iter().map(number).collect()
}
