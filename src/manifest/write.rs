//! From a finished deck to its stored form.

use std::{collections::BTreeMap, path::Path};

use kurbo::Point;

use super::{FORMAT, Manifest, VERSION, format};
use crate::{
    common::world::World,
    cutout::{Crop, Cut, Treatment},
    design::Rule,
    layout::{Card, Placement, Shape, Style},
    outline::Silhouette,
    symbols::{Face, FaceSpec, Symbol, TextStyle},
};

/// What a manifest records.
pub struct Record<'a> {
    pub rule: Rule,
    pub style: &'a Style,
    pub symbols: &'a [Symbol],
    pub cards: &'a [Card],
    pub options: serde_json::Value,
    pub list: Option<String>,
    pub back: Option<format::Backdrop>,
    /// Where the manifest will be.
    pub folder: &'a Path,
    pub world: &'a dyn World,
}

impl Manifest {
    pub fn of(record: Record) -> Self {
        let Record { rule, style, symbols, cards, options, list, back, folder, world } = record;
        let shape = match style.shape {
            Shape::Circle { diameter } => format::Shape::Circle { diameter_mm: diameter },
            Shape::Rect { width, height, corner_radius } => {
                format::Shape::Rect { width_mm: width, height_mm: height, corner_radius_mm: corner_radius }
            }
            Shape::Hexagon { across } => format::Shape::Hex { across_mm: across },
        };
        let symbol = |symbol: &Symbol| format::Symbol {
            name: symbol.name.clone(),
            faces: symbol.faces.iter().map(|face| stored_face(face, world, folder)).collect(),
        };
        let placement = |&Placement { symbol, face, pose, ink }: &Placement| format::Placement {
            symbol: symbols[symbol].name.clone(),
            face,
            x_mm: pose.at.x,
            y_mm: pose.at.y,
            degrees: pose.degrees,
            size_mm: pose.size,
            colour: ink.map(|ink| ink.0),
        };
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            generator: concat!("dobble-maker ", env!("CARGO_PKG_VERSION")).to_owned(),
            rule: format::Rule { tau: rule.tau, shared: rule.shared },
            card: format::CardForm { shape, gap_mm: style.spacing.gap, margin_mm: style.spacing.margin },
            options,
            files: BTreeMap::new(),
            list,
            back,
            symbols: symbols.iter().map(symbol).collect(),
            cards: cards.iter().map(|card| card.placements.iter().map(placement).collect()).collect(),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("every key is a string");
        bytes.push(b'\n');
        bytes
    }
}

fn stored_face(face: &Face, world: &dyn World, folder: &Path) -> format::Face {
    let source = match face.spec.clone() {
        FaceSpec::File { path, treatment: Treatment { crop, focus, zoom, is_centred, .. }, caption, cut } => {
            let (path, found) = (world.portable(&path, folder), cut.and_then(found));
            let cut = match crop {
                Crop::Auto => format::Cut::Auto,
                Crop::Round => format::Cut::Round,
                Crop::Rounded => format::Cut::Rounded,
                Crop::Sticker => format::Cut::Sticker,
                Crop::Drawing => format::Cut::Drawing,
                Crop::None => format::Cut::None,
            };
            format::Source::File { path, cut, focus, zoom, centred: is_centred, caption, found }
        }
        FaceSpec::BuiltIn { name } => format::Source::BuiltIn { name },
        FaceSpec::Emoji { emoji } => format::Source::Emoji { emoji },
        FaceSpec::Text {
            text,
            colour,
            style: TextStyle { keeps_colour, marks_turns, thin_spaces, is_maths },
        } => format::Source::Text {
            text,
            colour: colour.0,
            keeps_colour,
            no_underline: !marks_turns,
            thin_spaces,
            maths: is_maths,
        },
    };
    let polygon = |part: &Vec<Point>| polygon(part);
    let Silhouette { outline, room, .. } = &face.silhouette;
    format::Face {
        source,
        hash: face.hash.clone(),
        crop: [face.crop.x0, face.crop.y0, face.crop.x1, face.crop.y1],
        anchor: [face.silhouette.anchor.x, face.silhouette.anchor.y],
        unit: face.silhouette.unit,
        outline: outline.parts().iter().map(polygon).collect(),
        room: (room.outline != *outline).then(|| room.outline.parts().iter().map(polygon).collect()),
        moat: room.moat,
    }
}

fn polygon(corners: &[Point]) -> String {
    Vec::from_iter(corners.iter().map(|corner| format!("{},{}", corner.x, corner.y))).join(" ")
}

fn found(cut: Cut) -> Option<format::Found> {
    Some(match cut {
        Cut::Plain => return None,
        Cut::Striped => format::Found::Striped,
        Cut::Flag => format::Found::Flag,
        Cut::Frame { part, corners } => {
            format::Found::Frame { part: [part.x0, part.y0, part.x1, part.y1], corners }
        }
        Cut::Sticker { outline, border } => format::Found::Sticker { outline: polygon(&outline), border },
        Cut::Drawing => format::Found::Drawing,
    })
}
