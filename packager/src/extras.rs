//! What the page fetches only when it is needed. `src/browser/extras.rs` reads these files.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use crate::{Files, crates, gzip, names, read, read_text};

const PICTURES: &str = "things/pictures";
const FONT_PACKAGES: &str = "web/node_modules/@expo-google-fonts";

#[derive(Default)]
pub struct Extras {
    pub files: Files,
    pub emoji_names: String,
    pub picture_names: String,
    pub font_licences: String,
}

pub fn gather(models: &Path, fonts: &Path) -> Result<Extras> {
    let mut extras = Extras::default();
    for name in names(models)? {
        extras.files.insert(format!("models/{name}"), read(models.join(&name))?);
    }
    for name in names(fonts)? {
        if name.ends_with(".ttf") {
            extras.files.insert(format!("faces/{name}.gzip"), gzip(&read(fonts.join(&name))?)?);
        } else {
            extras.font_licences += &format!("\n==== {name}\n\n{}", read_text(fonts.join(&name))?);
        }
    }
    add_pictures(&mut extras)?;
    add_emoji(&mut extras)?;
    add_fonts(&mut extras)?;
    Ok(extras)
}

fn add_pictures(extras: &mut Extras) -> Result<()> {
    let mut pictures = String::new();
    for file in names(PICTURES)? {
        let Some(name) = file.strip_suffix(".svg") else { continue };
        extras.picture_names += &format!("{name}\t\0");
        pictures += &format!("{name}\t{}\0", read_text(Path::new(PICTURES).join(&file))?);
    }
    extras.files.insert("pictures.gzip".into(), gzip(pictures.as_bytes())?);
    Ok(())
}

/// From the crate that the program embeds, so that both print the same. It cannot list them, but its source does.
fn add_emoji(extras: &mut Extras) -> Result<()> {
    let (source, mut pictures) = (crates::source_of("twemoji-assets")?, String::new());
    for line in read_text(source.join("src/svg/codes.rs"))?.lines() {
        if let [start, emoji, _, name, _, file, _] = Vec::from_iter(line.split('"'))[..]
            && start.starts_with("svg_code!")
        {
            extras.emoji_names += &format!("{emoji}\t{name}\0");
            pictures += &format!("{emoji}\t{}\0", read_text(source.join("assets/svg").join(file))?);
        }
    }
    let (found, all) = (pictures.matches('\0').count(), names(source.join("assets/svg"))?.len());
    ensure!(found == all, "only {found} of the {all} emoji were found in the source of twemoji-assets");
    extras.files.insert("emoji.gzip".into(), gzip(pictures.as_bytes())?);
    Ok(())
}

/// The index is in the order in which the program would try the same fonts, if they were installed.
fn add_fonts(extras: &mut Extras) -> Result<()> {
    let mut index = BTreeMap::new();
    for package in names(FONT_PACKAGES)?.iter().map(|name| Path::new(FONT_PACKAGES).join(name)) {
        for weight in ["400Regular", "700Bold"] {
            let name = names(package.join(weight))?.into_iter().find(|name| name.ends_with(".ttf"));
            let name = name.with_context(|| format!("{} has no font of {weight}", package.display()))?;
            let (family, bytes) =
                (name.split('_').next().unwrap_or_default(), read(package.join(weight).join(&name))?);
            index.insert(family.to_owned(), letters(&bytes)?);
            extras.files.insert(format!("fonts/{family}-{}.ttf.gzip", &weight[3..]), gzip(&bytes)?);
        }
        let name = package.file_name().unwrap_or_default().display();
        extras.font_licences += &format!("\n==== {name}\n\n{}", read_text(package.join("LICENSE_FONT"))?);
    }
    let lines = String::from_iter(index.iter().map(|(family, letters)| format!("{family}\t{letters}\n")));
    extras.files.insert("fonts/index.gzip".into(), gzip(lines.as_bytes())?);
    Ok(())
}

fn letters(font: &[u8]) -> Result<String> {
    let (face, mut codes) = (ttf_parser::Face::parse(font, 0)?, BTreeSet::new());
    for table in face.tables().cmap.context("a font has no table of letters")?.subtables {
        table.codepoints(|code| codes.extend([code]));
    }
    let is_drawn =
        |letter: &char| !letter.is_control() && face.glyph_index(*letter).is_some_and(|glyph| glyph.0 != 0);
    Ok(codes.into_iter().filter_map(char::from_u32).filter(is_drawn).collect())
}
