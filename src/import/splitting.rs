//! A symbol for each person in a group photo, or for each sticker on a sheet.

use crate::{
    common::{
        messages::*,
        progress::{Progress, Task},
        wording::quoted,
    },
    cutout::{Crop, Person},
    material::{Entry, Material, Photo},
    symbols::Loader,
};

/// A face with fewer pixels from brow to chin prints at under 150 dpi even on a small symbol.
const FEWEST_PIXELS: f64 = 64.0;

/// What a picture is split into.
#[derive(Clone, Copy)]
pub enum Each {
    Person,
    /// Sought at this detail.
    Sticker(u32),
}

#[derive(Default)]
pub struct Split {
    /// None if the picture stays one symbol.
    pub parts: Vec<Entry>,
    pub warnings: Vec<Warning>,
}

impl Split {
    /// For a user who has asked for this one picture: with no parts, it is an error that says why.
    pub fn or_refused(mut self, otherwise: Error) -> Result<Self> {
        if self.parts.is_empty() {
            return Err(self.warnings.pop().map_or(otherwise, |warning| Error(warning.0)));
        }
        Ok(self)
    }
}

impl Each {
    /// Splits every `wanted` picture on which no crop is stated, and says how many it split.
    pub fn split_all(
        self,
        material: &mut Material,
        wanted: impl Fn(&Entry) -> bool,
        loader: &Loader,
        progress: &dyn Progress,
        warnings: &mut Vec<Warning>,
    ) -> Result<usize> {
        let is_unaimed = |entry: &&Entry| entry.photo().is_some_and(|photo| !photo.is_aimed());
        let wholes =
            Vec::from_iter(material.entries.iter().filter(is_unaimed).filter(|entry| wanted(entry)).cloned());
        let task = match self {
            Self::Person => text!("task-finding-faces"),
            Self::Sticker(_) => text!("task-finding-stickers"),
        };
        let splits =
            Task::start(progress, task, wholes.len()).map(&wholes, |whole| self.split(whole, loader))?;
        let mut count = 0;
        for (whole, split) in wholes.iter().zip(splits) {
            let split = split?;
            warnings.extend(split.warnings);
            if !split.parts.is_empty() {
                material.replace(whole.id, split.parts)?;
                count += 1;
            }
        }
        Ok(count)
    }

    /// A picture that cannot be read has no parts. It is refused when it is loaded, together with any others.
    pub fn split(self, whole: &Entry, loader: &Loader) -> Result<Split> {
        let Some(photo) = whole.photo() else { return Ok(Split::default()) };
        let split = match self {
            Self::Person => people(whole, photo, loader)?,
            Self::Sticker(detail) => stickers(whole, photo, loader, detail),
        };
        // Its words and its other pictures are of the whole, and no part could have them.
        if !split.parts.is_empty() && (whole.text.is_some() || whole.pictures.len() > 1) {
            let warning = warning!("not-split", path = photo.known_as(), name = quoted(&whole.name()));
            return Ok(Split { parts: Vec::new(), warnings: vec![warning.with_symbols([whole.name()])] });
        }
        Ok(split)
    }
}

fn part(whole: &Entry, number: usize, photo: Photo) -> Entry {
    let name = Some(format!("{} {number}", whole.name()));
    Entry { name, colour: whole.colour, ..Entry::of(Photo { proportions: None, settled: None, ..photo }) }
}

fn stickers(sheet: &Entry, photo: &Photo, loader: &Loader, detail: u32) -> Split {
    // Any other crop says that it is meant as one picture.
    if photo.crop.is_some_and(|crop| !matches!(crop, Crop::Auto | Crop::Sticker)) {
        return Split::default();
    }
    let sticker = |(number, focus)| {
        part(
            sheet,
            number,
            Photo { crop: Some(Crop::Sticker), focus: Some(focus), zoom: None, ..photo.clone() },
        )
    };
    let found = loader.stickers(&photo.path, detail).unwrap_or_default();
    Split { parts: (1..).zip(found).map(sticker).collect(), warnings: Vec::new() }
}

fn people(group: &Entry, photo: &Photo, loader: &Loader) -> Result<Split> {
    let Some(networks) = loader.models.networks() else {
        bail!("faces-need-models", Key::EachFace, fetch = Mention::FetchModels);
    };
    let found = loader.people(&photo.path, &networks).unwrap_or_default();
    let (bystanders, people): (Vec<_>, Vec<_>) = found.into_iter().partition(|person| person.is_bystander);
    let mut split = Split::default();
    if !bystanders.is_empty() {
        let place = |person: &Person| {
            let [left, top] = person.focus.map(|share| (100.0 * share).round());
            text!("place-on-photo", left, top)
        };
        let places = Text::few(bystanders.iter().map(place));
        split.warnings.push(warning!(
            "faces-passed-over",
            faces = bystanders.len(),
            path = photo.known_as(),
            places
        ));
    }
    if people.len() < 2 {
        return Ok(split);
    }
    for (number, Person { focus, zoom, pixels, .. }) in (1..).zip(people) {
        let person = part(group, number, Photo { focus: Some(focus), zoom: Some(zoom), ..photo.clone() });
        if pixels < FEWEST_PIXELS {
            let (name, path) = (quoted(&person.name()), photo.known_as());
            let warning = warning!("face-too-small", name, pixels = pixels.round(), path);
            split.warnings.push(warning.with_symbols([person.name()]));
        }
        split.parts.push(person);
    }
    Ok(split)
}
