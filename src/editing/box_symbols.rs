//! The symbols that the user has chosen for the box go by name, and so must follow their names.

use super::project::Project;
use crate::{material::Roster, options::values::Names, symbols::Symbol};

/// One that has been renamed stays on the box, and one that has been removed leaves it.
pub fn follow(before: &Project, project: &mut Project) {
    let Some(Names(names)) = &project.settings.box_symbols else { return };
    let (Ok(earlier), Ok(job)) = (before.job(), project.job()) else { return };
    let then = Roster::of(&before.material, &earlier.layout.looks).symbols;
    let now = Roster::of(&project.material, &job.layout.looks).symbols;
    let followed = |name: &String| {
        let Some(was) = then.iter().find(|symbol| Symbol::is_called(&symbol.name, name)) else {
            return Some(name.clone());
        };
        let symbol = now.iter().find(|symbol| symbol.id == was.id)?;
        let name = if symbol.name == was.name { name.clone() } else { symbol.name.replace('\n', " ") };
        // A name with a comma in it would be read as two.
        name.parse().is_ok_and(|Names(read)| read.len() == 1).then_some(name)
    };
    let names = Vec::from_iter(names.iter().filter_map(followed));
    project.settings.box_symbols = (!names.is_empty()).then_some(Names(names));
}
