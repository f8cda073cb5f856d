//! A symbol for each person in a group photo.

use super::{Entry, Picture, PictureSettings};
use crate::{
    common::{
        messages::*,
        progress::{Progress, Task},
        wording::quoted,
    },
    cutout::Person,
    symbols::Loader,
};

/// A face with fewer pixels from brow to chin prints at under 150 dpi even on a small symbol.
const FEWEST_PIXELS: f64 = 64.0;

/// What each entry becomes: itself, unless it is a photo of several people on which no crop is stated.
pub fn one_for_each_person(
    entries: &[Entry],
    loader: &Loader,
    progress: &dyn Progress,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Vec<Entry>>> {
    let group_photo = |entry: &Entry| match (&entry.picture, entry.settings.focus, entry.settings.zoom) {
        (Some(Picture::File(path)), None, None) => Some(path.clone()),
        _ => None,
    };
    let paths = Vec::from_iter(entries.iter().map(group_photo));
    let networks = paths.iter().any(Option::is_some).then(|| loader.models.networks());
    let networks = networks.map(|found| {
        found.ok_or_else(|| error!(Key::EachFace, " needs the models that find faces"; Mention::FetchModels, " downloads them"))
    });
    let networks = networks.transpose()?;
    // A picture that cannot be read is refused when it is loaded, together with any others.
    let people = Task::start(progress, "Finding faces", paths.len())
        .map(paths, |path| Some((loader.people(path.as_ref()?, networks.as_ref()?).ok()?, path?)))?;
    let split = |(entry, found): (&Entry, Option<(Vec<Person>, _)>)| {
        let Some((people, path)) = found.filter(|(people, _)| people.len() > 1) else {
            return vec![entry.clone()];
        };
        let numbered = |(number, Person { focus, zoom, pixels, .. }): (usize, Person)| {
            let name = format!("{} {number}", entry.name());
            if pixels < FEWEST_PIXELS {
                let warning = warning!("the face of ", quoted(&name), " is too small to print well: ", pixels.round(),
                    " pixels in ", file(&path); "use the camera's own file, not a copy from a message; or a closer photo");
                warnings.push(
                    warning.among("faces are too small to print well", quoted(&name)).with_symbols([&name]),
                );
            }
            let settings = PictureSettings {
                name: Some(name),
                focus: Some(focus),
                zoom: Some(zoom),
                ..entry.settings.clone()
            };
            Entry { picture: entry.picture.clone(), settings, ..Entry::default() }
        };
        (1..).zip(people).map(numbered).collect()
    };
    Ok(entries.iter().zip(people).map(split).collect())
}
