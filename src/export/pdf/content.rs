//! Items as the content of a page.

use std::{collections::HashMap, sync::Arc};

use kurbo::{Affine, Shape as _};
use printpdf::{ExternalXObject, LineDashPattern, Op, PaintMode, Pt, XObjectId};

use super::ops::{fill, polygon, rgb, subpaths, transformation};
use super::{POINTS_PER_MM, objects};
use crate::{
    export::pixels::{self, FaceId},
    sheet::{Item, Page},
};

pub struct Content {
    faces: HashMap<FaceId, XObjectId>,
    /// Groups of plain shapes that are used more than once, such as a back.
    shared: Vec<(Arc<[Item]>, XObjectId, ExternalXObject)>,
}

impl Content {
    pub fn new(faces: HashMap<FaceId, XObjectId>) -> Self {
        Self { faces, shared: Vec::new() }
    }

    pub fn into_shared(self) -> impl Iterator<Item = (XObjectId, ExternalXObject)> {
        self.shared.into_iter().map(|(_, name, form)| (name, form))
    }

    pub fn page(&mut self, page: &Page) -> Vec<Op> {
        let y_down =
            Affine::scale(POINTS_PER_MM) * Affine::translate((0.0, page.size.height)) * Affine::FLIP_Y;
        let mut ops = vec![Op::SaveGraphicsState, transformation(y_down)];
        page.printed().for_each(|item| self.item(item, &mut ops));
        ops.push(Op::RestoreGraphicsState);
        ops
    }

    fn item(&mut self, item: &Item, ops: &mut Vec<Op>) {
        ops.push(Op::SaveGraphicsState);
        match item {
            Item::Fill { path, colour } => ops.extend(fill(path, *colour)),
            Item::Stroke { path, colour, width, dash } => {
                ops.extend([
                    Op::SetOutlineColor { col: rgb(*colour) },
                    Op::SetOutlineThickness { pt: Pt(*width as f32) },
                ]);
                ops.extend(dash.map(|dash| Op::SetLineDashPattern {
                    dash: LineDashPattern::new(0.0, &[dash as f32; 2]),
                }));
                ops.extend(subpaths(path).into_iter().map(|line| Op::DrawLine { line }));
            }
            Item::Face { face, transform, ink, .. } => {
                ops.extend(face.shapes(*ink).last().map(|(_, colour)| Op::SetFillColor { col: rgb(colour) }));
                ops.extend([
                    transformation(*transform * objects::to_source(face)),
                    place(&self.faces[&pixels::id(face)]),
                ]);
            }
            Item::Group { transform, clip, items } => {
                ops.extend((*transform != Affine::IDENTITY).then(|| transformation(*transform)));
                ops.extend(clip.iter().flat_map(|clip| polygon(clip, PaintMode::Clip)));
                match self.shared_form(items) {
                    Some(name) => ops.push(place(&name)),
                    None => items.iter().for_each(|item| self.item(item, ops)),
                }
            }
        }
        ops.push(Op::RestoreGraphicsState);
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

fn place(id: &XObjectId) -> Op {
    Op::UseXobject { id: id.clone(), transform: Default::default() }
}
