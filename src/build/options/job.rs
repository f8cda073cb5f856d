//! Settings with their defaults filled in and their conflicts refused, before any work is done.

use std::{ops::RangeInclusive, path::PathBuf};

use kurbo::{Size, Vec2};

use super::{Back, Dimensions, Export, Offset, Paper, Settings, ShapeKind};
use crate::{
    Error, Result,
    common::{geometry::rounded, length::Length, seed::DEFAULT_SEED},
    layout::{Shape, Spacing, Style},
    sheet::{Duplex, Guide, Imposition, Press},
};

const CARD_MM: RangeInclusive<f64> = 10.0..=1000.0;
const LONGEST_TITLE: usize = 100;

pub struct Job {
    pub settings: Settings,
    pub style: Style,
    pub press: Press,
    /// `None` for one card a page.
    pub imposition: Option<Imposition>,
    pub back: Back,
    pub thickness: f64,
    pub upload_bleed: Option<f64>,
    pub upload_shape: Option<Shape>,
}

impl Job {
    pub fn new(settings: Settings) -> Result<Self> {
        check_sources(&settings)?;
        let style = style(&settings)?;
        let back = settings.back.clone().unwrap_or(Back::None);
        let press = press(&settings, back != Back::None)?;
        let imposition = press.paper.map(|paper| Imposition::new(style.shape, paper, &press)).transpose()?;
        let layers = if press.duplex == Some(Duplex::Fold) { 2.0 } else { 1.0 };
        if settings.title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
            return Err(Error::new("--title is too long to fit on a card")
                .with_hint(format!("use up to {LONGEST_TITLE} letters")));
        }
        Ok(Self {
            thickness: length("thickness", settings.thickness, 0.05..=5.0)?.unwrap_or(0.3 * layers),
            upload_bleed: length("upload-bleed", settings.upload_bleed, 0.0..=20.0)?,
            upload_shape: settings.upload_size.map(|size| upload_shape(style.shape, size)).transpose()?,
            settings,
            style,
            press,
            imposition,
            back,
        })
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(DEFAULT_SEED)
    }

    pub fn title(&self) -> &str {
        self.settings.title.as_deref().unwrap_or("Find the Match")
    }

    pub fn out(&self) -> PathBuf {
        self.settings.out.clone().unwrap_or_else(|| super::DEFAULT_OUT.into())
    }

    pub fn exports(&self, export: Export) -> bool {
        self.settings.export.iter().flatten().any(|&wanted| wanted == export)
    }

    /// The side, in pixels, of a square that holds the largest symbol at print resolution. It goes
    /// in steps, so that a small change of size finds the pictures already decoded.
    pub fn detail(&self) -> u32 {
        320 * (self.style.shape.area().sqrt() / 45.0).ceil().clamp(2.0, 8.0) as u32
    }
}

fn conflict(message: impl Into<String>, hint: impl Into<String>) -> Error {
    Error::new(message).with_hint(hint)
}

fn within(flag: &str, value: f64, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = (range.start(), (range.end() * 100.0).floor() / 100.0);
    Err(conflict(
        format!("--{flag} cannot be {value}{unit}"),
        format!("use from {least}{unit} to {most}{unit}"),
    ))
}

fn length(flag: &str, given: Option<Length>, range: RangeInclusive<f64>) -> Result<Option<f64>> {
    given.map(|length| within(flag, length.mm(), range, "mm")).transpose()
}

fn check_sources(settings: &Settings) -> Result<()> {
    let own = [("--design", settings.design.is_some()), ("--parity-check", settings.parity_check.is_some())];
    let chosen = [("--per-card", settings.per_card.is_some()), ("--cards", settings.cards.is_some())];
    let given: Vec<&str> = own.iter().chain(&chosen).filter(|flag| flag.1).map(|flag| flag.0).collect();
    if let [first, second, ..] = given[..]
        && own.iter().any(|flag| flag.1)
    {
        return Err(conflict(
            format!("{first} and {second} both say which cards to make"),
            "leave one of them out",
        ));
    }
    match (&settings.parity_check, settings.field) {
        (Some(_), None) => {
            Err(conflict("--parity-check needs the size of its field", "add --field, such as --field 2"))
        }
        (None, Some(_)) => {
            Err(conflict("--field is the field of a matrix, and none is given", "add --parity-check FILE"))
        }
        _ => Ok(()),
    }
}

fn shape(settings: &Settings) -> Result<Shape> {
    let is_oblong =
        settings.size.is_some_and(|Dimensions(width, height)| height.is_some_and(|height| height != width));
    let kind = settings.shape.unwrap_or(if is_oblong { ShapeKind::Rect } else { ShapeKind::Circle });
    let (width, height) = match settings.size {
        Some(Dimensions(width, height)) => (width.mm(), height.unwrap_or(width).mm()),
        None if kind == ShapeKind::Rect => (63.0, 88.0),
        None => (85.0, 85.0),
    };
    within("size", width, CARD_MM, "mm").and(within("size", height, CARD_MM, "mm"))?;
    if is_oblong && kind != ShapeKind::Rect {
        let hint = format!("use --shape rect, or one length such as --size {}mm", width.min(height));
        return Err(conflict("only a rectangle has both a width and a height", hint));
    }
    let corner_radius =
        length("corner-radius", settings.corner_radius, 0.0..=width.min(height) / 2.0)?.unwrap_or(0.0);
    match kind {
        ShapeKind::Square | ShapeKind::Rect => Ok(Shape::Rect { width, height, corner_radius }),
        _ if corner_radius > 0.0 => Err(conflict(
            "--corner-radius is for squares and rectangles",
            "use --shape square or --shape rect, or --corner-radius 0",
        )),
        ShapeKind::Circle => Ok(Shape::Circle { diameter: width }),
        ShapeKind::Hex => Ok(Shape::Hexagon { across: width }),
    }
}

fn style(settings: &Settings) -> Result<Style> {
    let shape = shape(settings)?;
    let side = shape.size().min_side();
    // People write 360 for a free turn as readily as 180.
    let rotation = within("rotation", settings.rotation.unwrap_or(180.0), 0.0..=360.0, "")?.min(180.0);
    Ok(Style {
        shape,
        spacing: Spacing {
            gap: length("gap", settings.gap, 0.0..=side / 3.0)?.unwrap_or(2.0),
            margin: length("margin", settings.margin, 0.0..=side / 3.0)?.unwrap_or(3.0),
        },
        rotation,
        size_ratio: within("size-variation", settings.size_variation.unwrap_or(2.0), 1.0..=4.0, "")?,
        least_size: length("min-size", settings.min_size, 0.0..=*CARD_MM.end())?.unwrap_or(0.0),
        effort: settings.effort.unwrap_or_default(),
    })
}

fn press(settings: &Settings, has_backs: bool) -> Result<Press> {
    let paper = match settings.paper.unwrap_or(Paper::A4) {
        Paper::Sheet(width, height) => {
            let side = |side: Length| within("paper", side.mm(), 50.0..=2000.0, "mm");
            Some(Size::new(side(width)?, side(height)?))
        }
        Paper::Card => None,
    };
    let is_folded = settings.duplex == Some(Duplex::Fold);
    let sheet_only = [
        ("--box", settings.tuck_box == Some(true)),
        ("--calibration", settings.calibration == Some(true)),
        ("--duplex fold", is_folded),
        ("--cut-guide", settings.cut_guide.is_some_and(|guide| guide != Guide::None)),
    ];
    if let Some((flag, _)) = sheet_only.iter().find(|(_, is_given)| *is_given && paper.is_none()) {
        let hint = format!("leave out {flag}, or use sheets such as --paper a4");
        return Err(conflict(
            format!("{flag} is for sheets, and --paper card gives each card a page of its own"),
            hint,
        ));
    }
    if is_folded && settings.calibration == Some(true) {
        return Err(conflict(
            "a folded sheet is printed on one side, so it needs no --calibration",
            "use --duplex long or short",
        ));
    }
    // An explicit "no back" switches a template's backs off, duplex and all.
    if settings.back.is_none() && settings.calibration != Some(true) {
        let for_backs =
            [("--duplex", settings.duplex.is_some()), ("--back-offset", settings.back_offset.is_some())];
        if let Some((flag, _)) = for_backs.iter().find(|flag| flag.1) {
            return Err(conflict(format!("{flag} is for backs, and there are none"), "add --back"));
        }
    }
    let usual_bleed = match paper {
        None => 3.0,
        Some(_) if has_backs => 2.0,
        Some(_) => 0.0,
    };
    let Offset(right, down) =
        settings.back_offset.unwrap_or(Offset(Length::from_mm(0.0), Length::from_mm(0.0)));
    let shift = |distance: Length| within("back-offset", distance.mm(), -20.0..=20.0, "mm");
    Ok(Press {
        paper,
        margin: length("page-margin", settings.page_margin, 0.0..=100.0)?.unwrap_or(6.35),
        bleed: length("bleed", settings.bleed, 0.0..=20.0)?.unwrap_or(usual_bleed),
        guide: settings.cut_guide.unwrap_or(Guide::Line),
        duplex: has_backs.then(|| settings.duplex.unwrap_or(Duplex::Long)),
        back_offset: Vec2::new(shift(right)?, shift(down)?),
    })
}

/// The service's card, of the deck's kind.
fn upload_shape(shape: Shape, Dimensions(width, height): Dimensions) -> Result<Shape> {
    let side = |side: Length| within("upload-size", side.mm(), CARD_MM, "mm");
    let (width, height) = (side(width)?, side(height.unwrap_or(width))?);
    match shape {
        Shape::Rect { .. } => Ok(Shape::Rect { width, height, corner_radius: 0.0 }),
        _ if width == height => Ok(shape.scaled(height / shape.size().height)),
        _ => Err(conflict(
            "--upload-size has a width and a height, and these cards are not rectangles",
            format!("use --upload-size {}mm", rounded(width.min(height), 2)),
        )),
    }
}
