//! A symbol for each person in a group photo.

use crate::{
    common::{
        messages::*,
        progress::{Progress, Task},
        wording::quoted,
    },
    cutout::Person,
    material::{Entry, Material, Photo},
    symbols::Loader,
};

/// A face with fewer pixels from brow to chin prints at under 150 dpi even on a small symbol.
const FEWEST_PIXELS: f64 = 64.0;

/// Every `wanted` photo of several people, on which no crop is stated, becomes an entry for each of them.
pub fn split_groups(
    material: &mut Material,
    wanted: impl Fn(&Entry) -> bool,
    loader: &Loader,
    progress: &dyn Progress,
    warnings: &mut Vec<Warning>,
) -> Result<()> {
    let is_unaimed = |entry: &&Entry| entry.photo().is_some_and(|photo| !photo.is_aimed());
    let groups =
        Vec::from_iter(material.entries.iter().filter(is_unaimed).filter(|entry| wanted(entry)).cloned());
    let split = Task::start(progress, text!("task-finding-faces"), groups.len())
        .map(&groups, |group| one_for_each_person(group, loader))?;
    for (group, split) in groups.iter().zip(split) {
        if let Some((people, small_faces)) = split? {
            material.replace(group.id, people)?;
            warnings.extend(small_faces);
        }
    }
    Ok(())
}

/// `None` unless the entry is a photo of several people. The warnings are of faces that are too small.
pub fn one_for_each_person(group: &Entry, loader: &Loader) -> Result<Option<(Vec<Entry>, Vec<Warning>)>> {
    let Some(photo) = group.photo() else { return Ok(None) };
    let Some(networks) = loader.models.networks() else {
        bail!("faces-need-models", Key::EachFace, fetch = Mention::FetchModels);
    };
    // A picture that cannot be read is refused when it is loaded, together with any others.
    let people = loader.people(&photo.path, &networks).unwrap_or_default();
    let mut entries = Vec::new();
    let mut warnings = Vec::new();
    for (number, Person { focus, zoom, pixels, .. }) in (1..).zip(people) {
        let name = format!("{} {number}", group.name());
        if pixels < FEWEST_PIXELS {
            let warning =
                warning!("face-too-small", name = quoted(&name), pixels = pixels.round(), path = photo.path);
            warnings.push(warning.with_symbols([&name]));
        }
        let part =
            Photo { focus: Some(focus), zoom: Some(zoom), proportions: None, settled: None, ..photo.clone() };
        entries.push(Entry { name: Some(name), colour: group.colour, ..Entry::of(part) });
    }
    Ok((entries.len() > 1).then_some((entries, warnings)))
}
