//! Templates: settings in YAML. Nothing outside this file knows of the YAML library.

use std::{ffi::OsStr, fmt, path::Path};

use include_dir::{Dir, include_dir};
use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{Location, Spanned};

use super::{Export, Settings};
use crate::common::{
    choice::Choice, colour::Colour, encoding::decode_text, messages::*, text::typed, wording, world::World,
};

static PRESETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub fn preset_names() -> Vec<&'static str> {
    let mut names: Vec<&str> = PRESETS.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    names.sort_unstable();
    names
}

/// The commented text of a built-in template.
pub fn preset(name: &str) -> Result<&'static str> {
    let file = PRESETS.get_file(format!("{}.yaml", name.to_lowercase().replace([' ', '_'], "-")));
    file.and_then(|file| file.contents_utf8()).ok_or_else(|| {
        let guess = wording::closest(name, preset_names());
        error!("no-such-template", name, guess, names = Text::all(preset_names()))
    })
}

/// A template file or, if there is no such file, a built-in one.
pub fn load(world: &dyn World, name: &Path) -> Result<Settings> {
    let is_bare_word = name.extension().is_none() && name.components().count() == 1;
    if is_bare_word && !world.is_file(name) {
        return parse(world, preset(&name.to_string_lossy())?, Path::new(""));
    }
    let text = decode_text(&world.read(name, text!("what-template"), 1)?);
    if text.as_ref().is_ok_and(|text| text.trim().is_empty()) {
        bail!("template-empty", path = name);
    }
    text.and_then(|text| parse(world, &text, name.parent().unwrap_or(Path::new(""))))
        .map_err(|fault| fault.about(file(name)))
}

/// Paths in `text` start from `folder`.
pub fn parse(world: &dyn World, text: &str, folder: &Path) -> Result<Settings> {
    // Pasting brings no-break spaces.
    let text = &text.replace('\u{a0}', " ");
    refuse_bare_colours(text)?;
    let written: Option<Written> = serde_saphyr::from_str(text).map_err(|fault| explained(&fault, text))?;
    let Written { mut settings, scalars } = written.unwrap_or_default();
    for (name, value) in scalars {
        let key = Settings::key(&name.value).map_err(|fault| placed(fault, name.referenced, text))?;
        let set = settings.set(key, value.value.as_deref().map(OsStr::new));
        set.map_err(|fault| placed(fault, value.referenced, text))?;
    }
    for path in settings.paths_mut() {
        // A template written on Windows should work anywhere.
        *path = world.resolved(Path::new(&path.to_string_lossy().replace('\\', "/")), folder);
    }
    Ok(settings)
}

pub fn to_yaml(settings: &Settings) -> Result<String> {
    serde_saphyr::to_string(settings)
        .map_err(|cause| error!("template-unwritable", cause = cause.to_string()))
}

/// A template's lists and tables, and its single values as typed, so that 007 keeps its zeros.
#[derive(Default)]
struct Written {
    settings: Settings,
    scalars: Vec<(Spanned<String>, Spanned<Option<String>>)>,
}

impl<'de> serde::Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Written {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("settings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<Spanned<String>>()? {
            match Key::named(&name.value) {
                Some(Key::Pictures) => self.settings.pictures = map.next_value()?,
                Some(Key::Columns | Key::BoxSymbols) => {
                    let Spanned { value, referenced, defined } =
                        map.next_value::<Spanned<Option<serde_json::Value>>>()?;
                    self.scalars
                        .push((name, Spanned { value: value.as_ref().map(typed), referenced, defined }));
                }
                Some(Key::Export) => self.settings.export = map.next_value_seed(Exports)?,
                _ => self.scalars.push((name, map.next_value()?)),
            }
        }
        Ok(self)
    }
}

/// Reads a list of exports, or the same with commas as on the command line.
struct Exports;

impl<'de> DeserializeSeed<'de> for Exports {
    type Value = Option<Vec<Export>>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Exports {
    type Value = Option<Vec<Export>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list such as [png, svg]")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Self::Value, E> {
        text.split(',')
            .map(|name| serde::Deserialize::deserialize(name.into_deserializer()).map(Some))
            .collect()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        serde::Deserialize::deserialize(serde::de::value::SeqAccessDeserializer::new(items)).map(Some)
    }
}

/// YAML takes `#fff8e7` for a comment, which would leave the colour out without a word.
fn refuse_bare_colours(text: &str) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()) {
        let Some((key, value)) = line.split_once(':') else { continue };
        let colour = value
            .split_whitespace()
            .next()
            .filter(|word| word.starts_with('#') && word.parse::<Colour>().is_ok());
        if let Some(colour) = colour
            .filter(|_| matches!(Key::named(key), Some(Key::Background | Key::BackColour | Key::TextColour)))
        {
            let column = line.chars().take_while(|&letter| letter != '#').count() + 1;
            let place = text!("template-place", line = number, column);
            return Err(error!("template-colour-is-comment", colour).about(place));
        }
    }
    Ok(())
}

/// The library's report in a user's words.
fn explained(fault: &serde_saphyr::Error, text: &str) -> Error {
    use serde_saphyr::Error as Yaml;
    let error = match fault.without_snippet() {
        Yaml::SerdeUnknownField { field, expected, .. } => {
            error!("not-a-key", typed = field, advice = wording::choose_from(field, expected))
        }
        Yaml::SerdeUnknownVariant { variant, expected, .. } => {
            error!("not-a-choice", typed = variant, advice = wording::choose_from(variant, expected))
        }
        Yaml::DuplicateMappingKey { .. } => error!("template-key-twice"),
        Yaml::InvalidScalar { .. } => error!("template-not-a-number"),
        _ => error!("template-unreadable"),
    };
    fault.location().into_iter().fold(error, |error, place| placed(error, place, text))
}

/// With the line that it is about.
fn placed(fault: Error, place: Location, text: &str) -> Error {
    let (number, column) = (place.line() as usize, place.column() as usize);
    let line = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    let excerpt = format!("\n    {line:.100}\n    {:>1$}", "^", column.min(100));
    fault.about(text!("template-place", line = number, column)).and(excerpt)
}
