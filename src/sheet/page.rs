//! The finished form that every exporter draws. Units are millimetres from the top left.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect, Size};

use crate::{
    common::colour::Colour,
    symbols::{Face, Ink},
};

#[derive(Clone)]
pub struct Page {
    pub size: Size,
    /// Where the page itself is cut, if it is a single card.
    pub trim: Option<Rect>,
    pub items: Vec<Item>,
    /// What a person cuts by; printed over the items.
    pub guides: Vec<Item>,
    /// Where a machine cuts; never printed.
    pub cuts: Vec<BezPath>,
}

impl Page {
    pub fn new(size: Size, items: Vec<Item>) -> Self {
        Self { size, trim: None, items, guides: Vec::new(), cuts: Vec::new() }
    }

    pub fn printed(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().chain(&self.guides)
    }
}

#[derive(Clone)]
pub enum Item {
    /// `transform` takes the coordinates of the face's source.
    Face {
        name: String,
        face: Arc<Face>,
        transform: Affine,
        /// The colour of its letters, if that is not the face's own.
        ink: Option<Colour>,
    },
    /// By the non-zero rule.
    Fill {
        path: BezPath,
        colour: Colour,
    },
    Stroke {
        path: BezPath,
        colour: Colour,
        width: f64,
        dash: Option<f64>,
    },
    /// `clip` is in the group's own coordinates. Items that are shared are stored once in a PDF.
    Group {
        transform: Affine,
        clip: Option<BezPath>,
        items: Arc<[Item]>,
    },
}

impl Item {
    pub fn group(transform: Affine, items: impl Into<Arc<[Item]>>) -> Self {
        Self::Group { transform, clip: None, items: items.into() }
    }

    /// A face with its caption, if it has one.
    pub fn captioned(name: &str, face: &Arc<Face>, transform: Affine, ink: Option<Colour>) -> Self {
        let picture = Self::Face { name: name.to_owned(), face: face.clone(), transform, ink };
        let Some(caption) = &face.caption else { return picture };
        let label = caption
            .shapes
            .iter()
            .map(|(path, colour)| Self::Fill { path: transform * path, colour: *colour });
        Self::group(Affine::IDENTITY, Vec::from_iter([picture].into_iter().chain(label)))
    }

    /// With its colours as this ink has them. Faces are left to [`Loader::inked`](crate::symbols::Loader::inked).
    pub fn in_ink(&self, ink: Ink) -> Self {
        let mut item = self.clone();
        if ink == Ink::Colour {
            return item;
        }
        match &mut item {
            Self::Face { ink: letters, .. } => *letters = None,
            Self::Fill { colour, .. } | Self::Stroke { colour, .. } => *colour = ink.applied_to(*colour),
            // Left as it is, so that it is still stored once.
            Self::Group { items, .. } if matches!(items[..], [Self::Fill { colour: Colour::BLACK, .. }]) => {}
            Self::Group { items, .. } => *items = items.iter().map(|item| item.in_ink(ink)).collect(),
        }
        item
    }

    /// Calls `visit` with each face within, and the transform from its source to the outside.
    pub fn each_face<'a>(&'a self, outer: Affine, visit: &mut impl FnMut(&'a Arc<Face>, Affine)) {
        match self {
            Self::Face { face, transform, .. } => visit(face, outer * *transform),
            Self::Group { transform, items, .. } => {
                items.iter().for_each(|item| item.each_face(outer * *transform, visit))
            }
            Self::Fill { .. } | Self::Stroke { .. } => {}
        }
    }
}
