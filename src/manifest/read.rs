//! From the stored form back to checked values. Nothing in the file is trusted.

use std::{collections::HashMap, path::Path};

use kurbo::{Point, Rect};

use super::{FORMAT, MOST_MEGABYTES, Manifest, VERSION, format};
use crate::{
    common::{colour::Colour, encoding::decode_text, messages::*, paths, world::World},
    cutout::{Crop, Cut, Treatment},
    design::Rule,
    layout::{Card, Placement, Pose, Shape, Spacing},
    outline::{Outline, Room, Silhouette},
    symbols::{FaceSpec, TextStyle},
};

/// No measure of a real deck comes near this, and products of it stay finite.
const LARGEST_FIGURE: f64 = 1e9;

/// A deck as it was built, without its pictures.
pub struct StoredDeck {
    pub rule: Rule,
    pub shape: Shape,
    pub spacing: Spacing,
    pub names: Vec<String>,
    /// For each symbol.
    pub faces: Vec<Vec<StoredFace>>,
    pub cards: Vec<Card>,
}

pub struct StoredFace {
    pub spec: FaceSpec,
    pub hash: String,
    pub silhouette: Silhouette,
}

fn damaged(why: impl std::fmt::Display) -> Error {
    error!("the manifest is damaged: {why}"; "restore it from a copy, or build the deck again")
}

impl Manifest {
    /// `None` if the file does not claim to be a manifest.
    pub fn read(world: &dyn World, path: &Path) -> Result<Option<Self>> {
        Self::from_bytes(&world.read(path, "a deck", MOST_MEGABYTES)?)
            .map_err(|fault| fault.about(file(path)))
    }

    /// `None` if the bytes do not claim to be a manifest.
    pub fn from_bytes(bytes: &[u8]) -> Result<Option<Self>> {
        #[derive(serde::Deserialize)]
        struct Heading {
            format: String,
            version: u64,
            generator: Option<String>,
        }
        let text = decode_text(bytes).unwrap_or_default();
        if !text.trim_start().starts_with('{') || !text.contains(&format!("\"{FORMAT}\"")) {
            return Ok(None);
        }
        let Heading { format, version, generator } = serde_json::from_str(&text).map_err(damaged)?;
        if format != FORMAT {
            return Ok(None);
        }
        if version > u64::from(VERSION) {
            let generator = generator.unwrap_or_else(|| "a newer dobble-maker".to_owned());
            bail!("it is in format version {version}, from {generator}, ",
                "and this program reads up to version {VERSION}"; "install a newer dobble-maker");
        }
        let manifest: Self = serde_json::from_str(&text).map_err(damaged)?;
        match manifest.files.keys().find(|name| !paths::stays_inside(name)) {
            Some(name) => Err(damaged(format_args!("it lists \"{name}\", which is outside its folder"))),
            None => Ok(Some(manifest)),
        }
    }

    /// Version 1 says nothing of its back, whose hash is therefore empty.
    pub fn backdrop(&self) -> Option<format::Backdrop> {
        self.back
            .clone()
            .or((self.version == 1).then(|| format::Backdrop { plain: true, ..Default::default() }))
    }

    /// `folder` is where the manifest is.
    pub fn deck(&self, world: &dyn World, folder: &Path) -> Result<StoredDeck> {
        let names: Vec<String> = self.symbols.iter().map(|symbol| symbol.name.clone()).collect();
        let numbers: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
        if numbers.len() < names.len() {
            return Err(damaged("two symbols have the same name"));
        }
        let faces = |symbol: &format::Symbol| {
            let faces: Option<Vec<StoredFace>> =
                symbol.faces.iter().map(|face| read_face(face, world, folder)).collect();
            faces
                .filter(|faces| !faces.is_empty())
                .ok_or_else(|| damaged(format_args!("\"{}\" has no usable outline", symbol.name)))
        };
        let faces: Vec<Vec<StoredFace>> = self.symbols.iter().map(faces).collect::<Result<_>>()?;
        let card = |(number, card): (usize, &Vec<format::Placement>)| {
            let placement = |stored: &format::Placement| {
                let fault =
                    |why: &str| damaged(format_args!("on card {number}, \"{}\" {why}", stored.symbol));
                let symbol =
                    *numbers.get(stored.symbol.as_str()).ok_or_else(|| fault("is not one of the symbols"))?;
                let format::Placement { face, x_mm, y_mm, degrees, size_mm, .. } = *stored;
                if face >= faces[symbol].len() || !are_sane(&[x_mm, y_mm, degrees, size_mm]) || size_mm <= 0.0
                {
                    return Err(fault("has an impossible face, place or size"));
                }
                Ok(Placement {
                    symbol,
                    face,
                    pose: Pose { at: Point::new(x_mm, y_mm), degrees, size: size_mm },
                    ink: stored.colour.map(Colour),
                })
            };
            Ok(Card { placements: card.iter().map(placement).collect::<Result<_>>()? })
        };
        let cards: Vec<Card> = (1..).zip(&self.cards).map(card).collect::<Result<_>>()?;
        if cards.is_empty() || cards.iter().any(|card| card.placements.is_empty()) {
            return Err(damaged("it has no cards, or an empty one"));
        }
        let (shape, spacing) =
            read_card(self.card).ok_or_else(|| damaged("the card's measures are impossible"))?;
        Ok(StoredDeck {
            rule: Rule { tau: self.rule.tau, shared: self.rule.shared },
            shape,
            spacing,
            names,
            faces,
            cards,
        })
    }
}

fn are_sane(figures: &[f64]) -> bool {
    figures.iter().all(|figure| figure.abs() < LARGEST_FIGURE)
}

fn read_card(card: format::CardForm) -> Option<(Shape, Spacing)> {
    let (shape, radius) = match card.shape {
        format::Shape::Circle { diameter_mm } => (Shape::Circle { diameter: diameter_mm }, 0.0),
        format::Shape::Rect { width_mm, height_mm, corner_radius_mm } => (
            Shape::Rect { width: width_mm, height: height_mm, corner_radius: corner_radius_mm },
            corner_radius_mm,
        ),
        format::Shape::Hex { across_mm } => (Shape::Hexagon { across: across_mm }, 0.0),
    };
    let size = shape.size();
    let figures = [size.width, size.height, radius, card.gap_mm, card.margin_mm];
    let is_possible =
        are_sane(&figures) && figures.iter().all(|&figure| figure >= 0.0) && 2.0 * radius <= size.min_side();
    is_possible.then_some((shape, Spacing { gap: card.gap_mm, margin: card.margin_mm }))
}

fn read_face(face: &format::Face, world: &dyn World, folder: &Path) -> Option<StoredFace> {
    let spec = match face.source.clone() {
        format::Source::File { path, cut, focus, zoom, centred, caption, found } => {
            let crop = match cut {
                format::Cut::Auto => Crop::Auto,
                format::Cut::Round => Crop::Round,
                format::Cut::Rounded => Crop::Rounded,
                format::Cut::Sticker => Crop::Sticker,
                format::Cut::Drawing => Crop::Drawing,
                format::Cut::None => Crop::None,
            };
            FaceSpec::File {
                path: world.resolved(Path::new(&path), folder),
                treatment: Treatment { crop, focus, zoom, is_centred: centred, is_backdrop: false },
                caption,
                cut: Some(found.map_or(Some(Cut::Plain), read_cut)?),
            }
        }
        format::Source::BuiltIn { name } => FaceSpec::BuiltIn { name },
        format::Source::Emoji { emoji } => FaceSpec::Emoji { emoji },
        format::Source::Text { text, colour, keeps_colour, no_underline, thin_spaces, maths } => {
            let style = TextStyle { keeps_colour, marks_turns: !no_underline, thin_spaces, is_maths: maths };
            FaceSpec::Text { text, colour: Colour(colour), style }
        }
    };
    let polygons =
        |parts: &[String]| Outline::new(parts.iter().map(|part| polygon(part)).collect::<Option<_>>()?);
    let outline = polygons(&face.outline)?;
    let room = Room { outline: polygons(face.room.as_ref().unwrap_or(&face.outline))?, moat: face.moat };
    let [x, y] = face.anchor;
    let silhouette =
        Silhouette { anchor: Point::new(x, y), unit: face.unit, solidity: outline.area(), outline, room };
    (are_sane(&[x, y, face.unit, face.moat]) && face.moat >= 0.0 && face.unit > 0.0).then(|| StoredFace {
        spec,
        hash: face.hash.clone(),
        silhouette,
    })
}

fn polygon(text: &str) -> Option<Vec<Point>> {
    let corner = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some(Point::new(x.parse().ok()?, y.parse().ok()?)).filter(|corner| are_sane(&[corner.x, corner.y]))
    };
    text.split_whitespace().map(corner).collect()
}

fn read_cut(found: format::Found) -> Option<Cut> {
    match found {
        format::Found::Striped => Some(Cut::Striped),
        format::Found::Flag => Some(Cut::Flag),
        format::Found::Frame { part: part @ [left, top, right, bottom], corners } => (are_sane(&part)
            && (0.0..=0.5).contains(&corners))
        .then_some(Cut::Frame { part: Rect::new(left, top, right, bottom), corners }),
        format::Found::Sticker { outline, border } => {
            let outline = polygon(&outline).filter(|outline| outline.len() > 2)?;
            (0.0..LARGEST_FIGURE).contains(&border).then_some(Cut::Sticker { outline, border })
        }
        format::Found::Drawing => Some(Cut::Drawing),
    }
}
