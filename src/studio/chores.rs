//! What has to be cut out for a deck, so that the static page can share the work among workers.

use std::path::PathBuf;

use serde::Serialize;

use super::session::Session;
use crate::{
    common::messages::*,
    editing::project::Project,
    material::{Entry, Material, Photo, Roster},
    symbols::{Chore, FaceSpec},
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    name: String,
    path: PathBuf,
    /// Whether the session has its face already.
    is_done: bool,
}

#[derive(Serialize)]
pub struct Chores {
    chores: Vec<Listed>,
    /// The paths of the uploads that have yet to be added.
    waiting: Vec<String>,
}

impl Session {
    pub(super) fn chores(&self) -> Chores {
        let waiting = self.inbox.waiting().into_values().map(|file| file.path).collect();
        Chores { chores: self.chores_of(&self.project()), waiting }
    }

    /// Those that there will be if the upload is added as a picture.
    pub(super) fn chores_for(&self, upload: u64) -> Result<Vec<Listed>> {
        let mut photo = Photo::default();
        self.inbox.get(upload)?.give_to(&mut photo);
        let material = Material { entries: vec![Entry::of(photo)], ..Material::default() };
        Ok(self.chores_of(&Project { material, layout: None, ..Project::clone(&self.project()) }))
    }

    fn chores_of(&self, project: &Project) -> Vec<Listed> {
        let Ok(job) = project.job() else { return Vec::new() };
        if project.material.photos().next().is_none() {
            return Vec::new();
        }
        let looks = &job.layout.looks;
        let mut specs = Vec::from_iter(
            Roster::of_own(&project.material, looks).symbols.into_iter().flat_map(|symbol| symbol.faces),
        );
        // Its company may have given a picture another cut than its own, which only the cards record.
        let kept = project.kept(self.files.world(), &job);
        let on_cards = kept.into_iter().flat_map(|kept| kept.stored.symbols).flat_map(|symbol| symbol.faces);
        let is_recut = |stored: &FaceSpec| {
            specs.iter().any(|own| {
                let is_same_wish = own.file() == stored.file() && own.treatment() == stored.treatment();
                is_same_wish && own.cut().is_some_and(|cut| Some(cut) != stored.cut())
            })
        };
        let recut = Vec::from_iter(on_cards.map(|face| face.spec).filter(is_recut));
        specs.extend(recut);

        let loader = self.last_loader();
        let listed = |spec: &FaceSpec| {
            let chore = Chore::of(spec, looks.detail)?;
            let is_done =
                loader.as_ref().is_some_and(|loader| loader.in_any_colour(spec, looks.detail).is_some());
            Some(Listed { name: chore.name(), path: chore.path, is_done })
        };
        specs.iter().filter_map(listed).collect()
    }
}
