//! A project between runs: `studio.json` for the open one, and a file like it for each on the shelf.

use std::{path::Path, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{project::Project, store::Store, version_1::Arrangement};
use crate::{
    common::{messages::*, world::World},
    manifest::Manifest,
};

pub const OPEN: &str = "studio.json";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Saved {
    /// Version 1 has none.
    version: Option<u64>,
    #[serde(flatten)]
    project: Project,
    /// The manifest of a layout made by hand. Any other is made again, as this release would print it.
    layout: Option<Value>,
    /// Version 1's form of such a layout.
    #[serde(skip_serializing)]
    arrangement: Option<Arrangement>,
}

pub fn read(world: &dyn World, path: &Path) -> Result<(Project, Option<Arrangement>)> {
    let damaged = |cause| error!(file(path), " cannot be read ({cause})");
    let json: Value = serde_json::from_slice(&world.read(path, "a project", 200)?).map_err(damaged)?;
    if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
        bail!(file(path), " is in format version {version}, from a newer dobble-maker");
    }
    let Saved { project, layout, arrangement, .. } = serde_json::from_value(json).map_err(damaged)?;
    let layout =
        layout.map(|layout| Manifest::from_bytes(layout.to_string().as_bytes())).transpose()?.flatten();
    let is_hand_made = layout.is_some() || arrangement.is_some();
    Ok((Project { layout: layout.map(Arc::new), is_hand_made, ..project }, arrangement))
}

pub fn write(store: &dyn Store, path: &Path, project: &Project) -> Result<()> {
    let layout =
        project.layout.as_deref().filter(|_| project.is_hand_made).map(|layout| serde_json::json!(layout));
    let saved = Saved { version: Some(VERSION), project: project.clone(), layout, arrangement: None };
    store.write(path, &serde_json::to_vec(&saved).map_err(Error::new)?)
}
