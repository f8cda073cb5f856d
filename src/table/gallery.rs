//! Tells a document that is brought for its pictures from one that is a list.

use std::collections::HashMap;

use super::{archive::Archive, docx, drawing::Showing, pptx};
use crate::common::messages::*;

/// Those of files that can be galleries: Word's, and PowerPoint's with its shows and templates.
pub const GALLERY_EXTENSIONS: [&str; 5] = ["docx", "pptx", "pptm", "ppsx", "potx"];

pub struct Gallery {
    /// In reading order, with their repeats.
    pub showings: Vec<Showing>,
    /// The bytes of each part that they show.
    pub files: HashMap<String, Vec<u8>>,
}

impl Gallery {
    /// `None` for any file that is to be read as a list.
    pub fn of(bytes: &[u8]) -> Result<Option<Self>> {
        if !bytes.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        let mut archive = Archive::open(bytes)?;
        let showings = if archive.has(pptx::PRESENTATION) {
            Some(pptx::pictures(&mut archive)?)
        } else if archive.has(docx::DOCUMENT) {
            docx::pictures_unless_list(&mut archive)?
        } else {
            None
        };
        let Some(showings) = showings else { return Ok(None) };
        let mut files = HashMap::new();
        for picture in showings.iter().filter_map(|showing| showing.picture.as_ref().ok()) {
            if !files.contains_key(&picture.part) {
                files.insert(picture.part.clone(), archive.bytes(&picture.part)?);
            }
        }
        Ok(Some(Self { showings, files }))
    }
}
