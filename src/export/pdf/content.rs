//! Items as the content of a page.

use std::{collections::HashMap, sync::Arc};

use kurbo::{Affine, Shape as _};
use pdf_writer::{Content, Name};
use printpdf::{ExternalXObject, XObjectId};

use super::{POINTS_PER_MM, objects, ops};
use crate::{
    export::pixels::{self, FaceId},
    sheet::{Item, Page},
};

pub struct Drawer {
    faces: HashMap<FaceId, XObjectId>,
    /// Groups of plain shapes that are used more than once, such as a back.
    shared: Vec<(Arc<[Item]>, XObjectId, ExternalXObject)>,
}

impl Drawer {
    pub fn new(faces: HashMap<FaceId, XObjectId>) -> Self {
        Self { faces, shared: Vec::new() }
    }

    pub fn into_shared(self) -> impl Iterator<Item = (XObjectId, ExternalXObject)> {
        self.shared.into_iter().map(|(_, name, form)| (name, form))
    }

    pub fn page(&mut self, page: &Page) -> Vec<u8> {
        let y_down =
            Affine::scale(POINTS_PER_MM) * Affine::translate((0.0, page.size.height)) * Affine::FLIP_Y;
        let mut content = Content::new();
        content.save_state();
        ops::transform(&mut content, y_down);
        page.printed().for_each(|item| self.item(item, &mut content));
        content.restore_state();
        content.finish()
    }

    fn item(&mut self, item: &Item, content: &mut Content) {
        content.save_state();
        match item {
            Item::Fill { path, colour } => ops::fill(content, path, *colour),
            Item::Stroke { path, colour, width, dash } => ops::stroke(content, path, *colour, *width, *dash),
            Item::Face { face, transform, ink, .. } => {
                if let Some((_, letters)) = face.shapes(*ink).last() {
                    ops::set_fill(content, letters);
                }
                ops::transform(content, *transform * objects::to_source(face));
                place(content, &self.faces[&pixels::id(face)]);
            }
            Item::Group { transform, clip, items } => {
                if *transform != Affine::IDENTITY {
                    ops::transform(content, *transform);
                }
                if let Some(clip) = clip {
                    ops::clip(content, clip);
                }
                match self.shared_form(items) {
                    Some(name) => place(content, &name),
                    None => items.iter().for_each(|item| self.item(item, content)),
                }
            }
        }
        content.restore_state();
    }

    fn shared_form(&mut self, items: &Arc<[Item]>) -> Option<XObjectId> {
        if let Some((_, name, _)) = self.shared.iter().find(|(known, ..)| Arc::ptr_eq(known, items)) {
            return Some(name.clone());
        }
        let as_shape = |item: &'_ Item| match item {
            Item::Fill { path, colour } => Some((path.clone(), *colour)),
            _ => None,
        };
        let shapes: Vec<_> = items.iter().map(as_shape).collect::<Option<_>>()?;
        let bounds = shapes.iter().map(|(path, _)| path.bounding_box()).reduce(|a, b| a.union(b))?;
        let name = XObjectId(format!("G{}", self.shared.len()));
        self.shared.push((items.clone(), name.clone(), objects::shapes(&shapes, None, bounds)));
        Some(name)
    }
}

fn place(content: &mut Content, XObjectId(name): &XObjectId) {
    content.x_object(Name(name.as_bytes()));
}
