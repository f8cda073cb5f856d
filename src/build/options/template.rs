//! Templates: settings in YAML. Nothing outside this file knows of the YAML library.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::Settings;
use crate::{
    Error, Result,
    common::{colour::Colour, encoding::decode_text, files, paths, wording},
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
        let guess = wording::closest(name, preset_names())
            .map(|name| format!("did you mean {name}? "))
            .unwrap_or_default();
        Error::new(format!("there is no template called \"{name}\""))
            .with_hint(format!("{guess}the built-in ones are {}", wording::list(preset_names(), "and")))
    })
}

/// A template file or, if there is no such file, a built-in one.
pub fn load(name: &Path) -> Result<Settings> {
    let is_bare_word = name.extension().is_none() && name.components().count() == 1;
    if is_bare_word && !name.is_file() {
        return parse(preset(&name.to_string_lossy())?, Path::new(""));
    }
    let text = decode_text(&files::read(name, "a template", 1)?);
    if text.as_ref().is_ok_and(|text| text.trim().is_empty()) {
        return Err(Error::new(format!("{} is empty", name.display()))
            .with_hint("`dobble-maker init` writes a template to start from"));
    }
    text.and_then(|text| parse(&text, name.parent().unwrap_or(Path::new(""))))
        .map_err(|fault| fault.about(name.display()))
}

/// Paths in `text` start from `folder`.
pub fn parse(text: &str, folder: &Path) -> Result<Settings> {
    let mut settings = parse_as_written(text)?;
    for path in settings.paths_mut() {
        // A template written on Windows should work anywhere.
        *path = paths::resolved(Path::new(&path.to_string_lossy().replace('\\', "/")), folder);
    }
    Ok(settings)
}

/// Leaves the paths as they are, and looks at none of them.
pub fn parse_as_written(text: &str) -> Result<Settings> {
    let text = &text.split_inclusive('\n').map(forgiven).collect::<String>();
    refuse_bare_colours(text)?;
    let settings: Option<Settings> = serde_saphyr::from_str(text).map_err(|fault| explained(&fault, text))?;
    Ok(settings.unwrap_or_default())
}

#[cfg(feature = "studio")]
pub fn to_yaml(settings: &Settings) -> Result<String> {
    serde_saphyr::to_string(&settings.to_map())
        .map_err(|cause| Error::new(format!("the template cannot be written: {cause}")))
}

/// A line without the no-break spaces that pasting brings, and with a choice in lower case, as flags allow.
fn forgiven(line: &str) -> String {
    const CHOICES: [&str; 7] = ["shape", "faces", "crop", "effort", "cut-guide", "duplex", "export"];
    let line = line.replace('\u{a0}', " ");
    let is_choice = line.split_once(':').is_some_and(|(key, _)| CHOICES.contains(&key.trim()));
    if is_choice { line.to_ascii_lowercase() } else { line }
}

/// YAML takes `#fff8e7` for a comment, which would leave the colour out without a word.
fn refuse_bare_colours(text: &str) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()) {
        let Some((key, value)) = line.split_once(':') else { continue };
        let colour = value
            .split_whitespace()
            .next()
            .filter(|word| word.starts_with('#') && word.parse::<Colour>().is_ok());
        if let Some(colour) =
            colour.filter(|_| ["background", "back-colour", "back-color"].contains(&key.trim()))
        {
            let column = line.chars().take_while(|&letter| letter != '#').count() + 1;
            return Err(Error::new(format!(
                "line {number}, column {column}: {colour} is a comment, not a colour"
            ))
            .with_hint(format!("put it in quotes: \"{colour}\"")));
        }
    }
    Ok(())
}

/// The library's report in a user's words, with the line that it is about.
fn explained(fault: &serde_saphyr::Error, text: &str) -> Error {
    use serde_saphyr::Error as Yaml;
    const FORM: &str = "write one setting a line, as in `size: 85mm`; `dobble-maker init` writes an example";
    let choose = |typed: &str, choices: &[&str]| match wording::closest(typed, choices.iter().copied()) {
        Some(guess) => format!("did you mean {guess}?"),
        None => format!("use {}", wording::list(choices, "or")),
    };
    let (what, hint) = match fault.without_snippet() {
        Yaml::SerdeUnknownField { field, expected, .. } => {
            (format!("\"{field}\" is not a key"), choose(field, expected))
        }
        Yaml::SerdeUnknownVariant { variant, expected, .. } => {
            (format!("\"{variant}\" is not a choice"), choose(variant, expected))
        }
        Yaml::DuplicateMappingKey { .. } => {
            ("this key is given twice".to_owned(), "keep one of the two".to_owned())
        }
        Yaml::InvalidScalar { ty, .. } => {
            let (kind, example) = match *ty {
                "boolean" | "bool" => ("a yes or no", "true or false"),
                float if float.contains('f') => ("a number", "digits with a decimal point, such as 1.5"),
                _ => ("a whole number", "digits alone, such as 8"),
            };
            (format!("this is not {kind}"), format!("write {example}"))
        }
        Yaml::Message { msg, .. } => {
            let (what, hint) = msg.split_once("\n  hint: ").unwrap_or((msg, FORM));
            (what.to_owned(), hint.to_owned())
        }
        other => {
            let rendered = other.render_with_formatter(&serde_saphyr::UserMessageFormatter);
            (rendered.split(" at line ").next().unwrap_or_default().to_owned(), FORM.to_owned())
        }
    };
    let Some(place) = fault.location() else { return Error::new(what).with_hint(hint) };
    let (number, column) = (place.line() as usize, place.column() as usize);
    let line: String =
        text.lines().nth(number.saturating_sub(1)).unwrap_or_default().chars().take(100).collect();
    let pointer = format!("{:>1$}", "^", column.min(100));
    Error::new(format!("line {number}, column {column}: {what}\n    {line}\n    {pointer}")).with_hint(hint)
}
