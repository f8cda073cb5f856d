//! A manifest whose files are copied elsewhere, with a project.

use std::collections::HashMap;

use serde_json::Value;

use super::format::{Manifest, Source};

impl Manifest {
    /// `paths` has the new path for each old one, both as they are stored.
    pub fn move_files(&mut self, paths: &HashMap<String, String>) {
        let faces = self.symbols.iter_mut().flat_map(|symbol| &mut symbol.faces);
        let of_faces = faces.filter_map(|face| match &mut face.source {
            Source::File { path, .. } => Some(path),
            _ => None,
        });
        let options = self.options.as_object_mut().into_iter().flat_map(|options| options.values_mut());
        let of_options =
            options.filter_map(|value| if let Value::String(text) = value { Some(text) } else { None });
        of_faces.chain(of_options).for_each(|path| replace(path, paths));
        for photo in self.material.photos_mut() {
            if let Some(moved) = paths.get(&*photo.path.to_string_lossy()) {
                photo.path = moved.into();
            }
        }
    }

    /// `hashes` has the new hash for each old one, of files that still show the same.
    pub fn rehash(&mut self, hashes: &HashMap<String, String>) {
        let faces = self.symbols.iter_mut().flat_map(|symbol| &mut symbol.faces);
        let of_back = self.back.iter_mut().map(|back| &mut back.hash);
        faces.map(|face| &mut face.hash).chain(of_back).for_each(|hash| replace(hash, hashes));
    }
}

fn replace(text: &mut String, replacements: &HashMap<String, String>) {
    if let Some(replacement) = replacements.get(text) {
        text.clone_from(replacement);
    }
}
