//! The settings that take finished cards to pages and files. None of them moves a symbol.

use std::{collections::BTreeSet, path::PathBuf};

use kurbo::{Size, Vec2};

use super::{
    ranges::{CARD_MM, length, within},
    settings::{Resolved, Settings},
    values::{Back, Dimensions, Export, Offset, Paper},
};
use crate::{
    common::{colour::Colour, geometry::rounded, language::Language, messages::*},
    layout::{Shape, Style},
    sheet::{Duplex, Imposition, LONGEST_PAPER, MOST_SHOWN, Press, marks},
    symbols::Ink,
};

const LONGEST_TITLE: usize = 100;
const LONGEST_DEDICATION: usize = 300;

#[derive(Debug, Clone, PartialEq)]
pub struct PrintSettings {
    pub background: Option<Colour>,
    pub paper: Paper,
    pub press: Press,
    /// `None` for one card a page.
    pub imposition: Option<Imposition>,
    pub back: Back,
    /// The user's own choice, which also shows behind a picture.
    pub back_colour: Option<Colour>,
    pub calibration: bool,
    pub language: Language,
    pub title: String,
    /// Whether a picture back carries it.
    pub back_title: bool,
    pub dedication: Option<String>,
    pub rules_text: Option<PathBuf>,
    pub box_symbols: Vec<String>,
    pub ages: Option<usize>,
    pub sets: usize,
    pub ink: Ink,
    pub numbers: bool,
    pub answers: bool,
    pub legend: bool,
    pub rules: bool,
    /// The thickness of a card, if there is to be a box.
    pub tuck_box: Option<f64>,
    pub exports: Vec<Export>,
    pub upload_bleed: Option<f64>,
    pub upload_shape: Option<Shape>,
    pub tts_url: Option<String>,
    pub out: PathBuf,
    /// The only cards that the pages hold, numbered from 1, unless there are none. It is never stored.
    pub only: BTreeSet<usize>,
}

impl PrintSettings {
    pub(super) fn new(given: &Settings, style: &Style) -> Result<Self> {
        let all = given.clone().resolved();
        let press = press(&all)?;
        check_extras(&all, style.spacing.margin)?;
        let layers = if given.thickness.is_none() && press.duplex == Some(Duplex::Fold) { 2.0 } else { 1.0 };
        let thickness = layers * length(Key::Thickness, all.thickness, 0.05..=5.0)?;
        Ok(Self {
            background: all.background.filter(|_| all.ink == Ink::Colour),
            paper: all.paper,
            press,
            imposition: press.paper.map(|paper| Imposition::new(style.shape, paper, &press)).transpose()?,
            back: all.back,
            back_colour: all.back_colour,
            calibration: all.calibration,
            language: all.language,
            title: given.title.clone().unwrap_or_else(|| given.usual_title()),
            back_title: all.back_title && given.title.as_ref().is_some_and(|title| !title.trim().is_empty()),
            dedication: all.dedication.filter(|words| !words.trim().is_empty()),
            rules_text: all.rules_text,
            box_symbols: all.box_symbols.map(|names| names.0).unwrap_or_default(),
            ages: all
                .ages
                .map(|age| within(Key::Ages, age as f64, 1.0..=99.0, "").map(|_| age))
                .transpose()?,
            sets: all.sets,
            ink: all.ink,
            numbers: all.numbers.unwrap_or(all.answers),
            answers: all.answers && all.numbers != Some(false),
            legend: all.legend,
            rules: all.rules,
            tuck_box: all.tuck_box.then_some(thickness),
            exports: all.export.unwrap_or_default(),
            upload_bleed: all.upload_bleed.map(|mm| length(Key::UploadBleed, mm, 0.0..=20.0)).transpose()?,
            upload_shape: all.upload_size.map(|size| upload_shape(style.shape, size)).transpose()?,
            tts_url: all.tts_url,
            out: all.out,
            only: BTreeSet::new(),
        })
    }
}

fn check_extras(all: &Resolved, margin: f64) -> Result<()> {
    let texts = [
        (Key::Title, Some(&all.title), LONGEST_TITLE),
        (Key::Dedication, all.dedication.as_ref(), LONGEST_DEDICATION),
    ];
    for (key, text, most) in texts {
        if text.is_some_and(|text| text.chars().count() > most) {
            bail!("words-too-long-for-card", key, most);
        }
    }
    within(Key::Sets, all.sets as f64, 1.0..=marks::RIMS.len() as f64, "")?;
    if all.box_symbols.as_ref().is_some_and(|names| names.0.len() > MOST_SHOWN) {
        bail!("too-many-box-symbols", Key::BoxSymbols, most = MOST_SHOWN);
    }
    let numbers = if all.numbers.is_some() { Key::Numbers } else { Key::Answers };
    let marks_in_margin = [(Key::Sets, all.sets > 1), (numbers, all.numbers.unwrap_or(all.answers))];
    match marks_in_margin.into_iter().find(|&(_, is_printed)| is_printed && margin < marks::LEAST_MARGIN) {
        Some((key, _)) => {
            bail!("marks-need-margin", key, Key::Margin.to(format!("{}mm", marks::LEAST_MARGIN)))
        }
        None => Ok(()),
    }
}

fn press(all: &Resolved) -> Result<Press> {
    let side = |side| length(Key::Paper, side, 50.0..=LONGEST_PAPER);
    let paper = match all.paper {
        Paper::Sheet(width, height) => Some(Size::new(side(width)?, side(height)?)),
        Paper::Card => None,
    };
    if all.duplex == Duplex::Fold && paper.is_none() {
        bail!(
            "fold-needs-sheets",
            Key::Duplex.to("fold"),
            Key::Paper.to("card"),
            sheets = Key::Paper.to("a4")
        );
    }
    let has_backs = all.back != Back::None;
    let usual_bleed = match paper {
        None => 3.0,
        Some(_) if has_backs => 2.0,
        Some(_) => 0.0,
    };
    let Offset(right, down) = all.back_offset;
    let shift = |distance| length(Key::BackOffset, distance, -20.0..=20.0);
    Ok(Press {
        paper,
        margin: length(Key::PageMargin, all.page_margin, 0.0..=100.0)?,
        bleed: all.bleed.map_or(Ok(usual_bleed), |bleed| length(Key::Bleed, bleed, 0.0..=20.0))?,
        guide: all.cut_guide,
        duplex: has_backs.then_some(all.duplex),
        back_offset: Vec2::new(shift(right)?, shift(down)?),
    })
}

/// The service's card, of the deck's kind.
fn upload_shape(shape: Shape, Dimensions(width, height): Dimensions) -> Result<Shape> {
    let side = |side| length(Key::UploadSize, side, CARD_MM);
    let (width, height) = (side(width)?, side(height.unwrap_or(width))?);
    match shape {
        Shape::Rect { .. } => Ok(Shape::Rect { width, height, corner_radius: 0.0 }),
        _ if width == height => Ok(shape.scaled(height / shape.size().height)),
        _ => {
            let square = Key::UploadSize.to(format!("{}mm", rounded(width.min(height), 2)));
            bail!("upload-size-oblong", Key::UploadSize, square)
        }
    }
}
