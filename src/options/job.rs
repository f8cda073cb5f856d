//! Settings with their defaults filled in and their conflicts refused, before any work is done.

use std::{ops::RangeInclusive, path::PathBuf};

use kurbo::{Size, Vec2};

use super::{
    settings::{Resolved, Settings},
    values::{Back, Dimensions, Export, Lettering, Offset, Paper, ShapeKind, TextColour},
};
use crate::{
    common::{colour::Colour, geometry::rounded, language::Language, length::Length, messages::*},
    design::Rule,
    import::RosterOptions,
    layout::{Shape, Spacing, Style},
    sheet::{Duplex, Guide, Imposition, LONGEST_PAPER, MOST_SHOWN, Press, marks},
    symbols::{Ink, UPRIGHT_DEGREES},
    table::Reading,
};

const CARD_MM: RangeInclusive<f64> = 10.0..=1000.0;
/// For a rectangle whose size is not given.
const PLAYING_CARD_MM: (f64, f64) = (63.0, 88.0);
const LONGEST_TITLE: usize = 100;
const LONGEST_DEDICATION: usize = 300;

pub struct Job {
    given: Settings,
    /// A folder or a list; `None` for the built-in pictures.
    pub symbols: Option<PathBuf>,
    pub roster: RosterOptions,
    pub font: Option<PathBuf>,
    pub text_colour: TextColour,
    pub fill: bool,
    /// For a deck of the catalogue. A list of cards or a matrix has its own.
    pub rule: Rule,
    pub per_card: Option<usize>,
    pub cards: Option<usize>,
    pub design: Option<PathBuf>,
    /// With the size of its field.
    pub matrix: Option<(PathBuf, usize)>,
    pub style: Style,
    pub seed: u64,
    pub background: Option<Colour>,
    pub paper: Paper,
    pub press: Press,
    /// `None` for one card a page.
    pub imposition: Option<Imposition>,
    pub back: Back,
    pub back_colour: Colour,
    pub behind_back_picture: Option<Colour>,
    pub calibration: bool,
    pub language: Language,
    pub title: String,
    /// Whether a picture back carries it.
    pub back_title: bool,
    pub dedication: Option<String>,
    pub rules_text: Option<PathBuf>,
    pub box_symbols: Vec<String>,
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
}

impl Job {
    pub fn new(given: Settings) -> Result<Self> {
        let all = given.clone().resolved();
        check_sources(&all)?;
        let (style, press) = (style(&all, &given)?, press(&all, &given)?);
        check_extras(&all, style.spacing.margin)?;
        let layers = if given.thickness.is_none() && press.duplex == Some(Duplex::Fold) { 2.0 } else { 1.0 };
        let thickness = layers * length(Key::Thickness, all.thickness, 0.05..=5.0)?;
        let ink = if let TextColour::One(colour) = all.text_colour { Some(colour) } else { None };
        let no_underlines = style.is_plain || style.rotation < UPRIGHT_DEGREES;
        let (names, pictures) = (all.names, all.pictures.unwrap_or_default());
        Ok(Self {
            symbols: all.symbols,
            roster: RosterOptions {
                names,
                reading: Reading { encoding: all.encoding, headings: all.headings, columns: all.columns },
                keeps_answers: false,
                faces: all.faces,
                crop: all.crop,
                focus: all.focus,
                each_face: all.each_face,
                captions: all.captions,
                pictures,
                ink,
                no_underlines,
                maths: all.maths,
                language: given.language,
            },
            text_colour: all.text_colour,
            font: all.font,
            fill: all.fill,
            rule: Rule { tau: all.tau, shared: all.shared },
            per_card: all.per_card,
            cards: all.cards,
            design: all.design,
            matrix: all.parity_check.zip(all.field),
            style,
            seed: all.seed,
            background: all.background.filter(|_| all.ink == Ink::Colour),
            paper: all.paper,
            press,
            imposition: press.paper.map(|paper| Imposition::new(style.shape, paper, &press)).transpose()?,
            back: all.back,
            back_colour: all.back_colour,
            behind_back_picture: given.back_colour,
            calibration: all.calibration,
            language: all.language,
            title: if given.title.is_some() { all.title } else { all.language.phrase("title").to_owned() },
            back_title: all.back_title && given.title.as_ref().is_some_and(|title| !title.trim().is_empty()),
            dedication: all.dedication.filter(|words| !words.trim().is_empty()),
            rules_text: all.rules_text,
            box_symbols: all.box_symbols.map(|names| names.0).unwrap_or_default(),
            sets: all.sets,
            ink: all.ink,
            numbers: all.numbers.unwrap_or(all.answers),
            answers: all.answers,
            legend: all.legend,
            rules: all.rules,
            tuck_box: all.tuck_box.then_some(thickness),
            exports: all.export.unwrap_or_default(),
            upload_bleed: all.upload_bleed.map(|mm| length(Key::UploadBleed, mm, 0.0..=20.0)).transpose()?,
            upload_shape: all.upload_size.map(|size| upload_shape(style.shape, size)).transpose()?,
            tts_url: all.tts_url,
            out: all.out,
            given,
        })
    }

    /// The settings as they were given, to store or to start another job from.
    pub fn settings(&self) -> Settings {
        self.given.clone()
    }

    /// The `tau` and `shared` that were asked for outright.
    pub fn stated_rule(&self) -> (Option<usize>, Option<usize>) {
        (self.given.tau, self.given.shared)
    }

    /// The side, in pixels, of a square that holds the largest symbol at print resolution. It goes
    /// in steps, so that a small change of size finds the pictures already decoded.
    pub fn detail(&self) -> u32 {
        320 * (self.style.shape.area().sqrt() / 45.0).ceil().clamp(2.0, 8.0) as u32
    }
}

fn within(key: Key, value: f64, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = (range.start(), (range.end() * 100.0).floor() / 100.0);
    bail!(key, " cannot be {value}{unit}"; "use from {least}{unit} to {most}{unit}")
}

fn length(key: Key, length: Length, range: RangeInclusive<f64>) -> Result<f64> {
    within(key, length.mm(), range, "mm")
}

fn those_given<const N: usize>(keys: [(Key, bool); N]) -> Vec<Key> {
    keys.into_iter().filter_map(|(key, is_given)| is_given.then_some(key)).collect()
}

fn check_sources(all: &Resolved) -> Result<()> {
    let sources = those_given([
        (Key::Design, all.design.is_some()),
        (Key::ParityCheck, all.parity_check.is_some()),
        (Key::PerCard, all.per_card.is_some()),
        (Key::Cards, all.cards.is_some()),
    ]);
    if let [first @ (Key::Design | Key::ParityCheck), second, ..] = sources[..] {
        bail!(first, " and ", second, " both say which cards to make"; "leave one of them out");
    }
    match (&all.parity_check, all.field) {
        (Some(_), None) => bail!(Key::ParityCheck, " needs the size of its field";
            "add ", Key::Field, ", such as ", Key::Field.to(2)),
        (None, Some(_)) => bail!(Key::Field, " is the field of a matrix, and none is given";
            "add ", Key::ParityCheck, " FILE"),
        _ => Ok(()),
    }
}

fn check_extras(all: &Resolved, margin: f64) -> Result<()> {
    let texts = [
        (Key::Title, Some(&all.title), LONGEST_TITLE),
        (Key::Dedication, all.dedication.as_ref(), LONGEST_DEDICATION),
    ];
    for (key, text, most) in texts {
        if text.is_some_and(|text| text.chars().count() > most) {
            bail!(key, " is too long to fit on a card"; "use up to {most} letters");
        }
    }
    within(Key::Sets, all.sets as f64, 1.0..=marks::RIMS.len() as f64, "")?;
    if all.box_symbols.as_ref().is_some_and(|names| names.0.len() > MOST_SHOWN) {
        bail!(Key::BoxSymbols, " names more than the box has room for"; "name up to {MOST_SHOWN}");
    }
    let numbers = if all.numbers.is_some() { Key::Numbers } else { Key::Answers };
    let marked = those_given([(Key::Sets, all.sets > 1), (numbers, all.numbers.unwrap_or(all.answers))]);
    if let (&[key, ..], true) = (&marked[..], margin < marks::LEAST_MARGIN) {
        bail!(key, " needs room between the symbols and the cut";
            "use ", Key::Margin.to(format!("{}mm", marks::LEAST_MARGIN)), " or more");
    }
    Ok(())
}

fn shape(all: &Resolved, given: &Settings) -> Result<Shape> {
    let Dimensions(width, height) = all.size;
    let side = |side| length(Key::Size, side, CARD_MM);
    let (width, height) = match (all.shape, given.size) {
        (ShapeKind::Rect, None) => PLAYING_CARD_MM,
        _ => (side(width)?, side(height.unwrap_or(width))?),
    };
    let shorter = width.min(height);
    let kind = if width != height && given.shape.is_none() { ShapeKind::Rect } else { all.shape };
    if width != height && kind != ShapeKind::Rect {
        bail!("only a rectangle has both a width and a height";
            "use ", Key::Shape.to("rect"), ", or one length such as ", Key::Size.to(format!("{shorter}mm")));
    }
    let corner_radius = length(Key::CornerRadius, all.corner_radius, 0.0..=shorter / 2.0)?;
    match kind {
        ShapeKind::Square | ShapeKind::Rect => Ok(Shape::Rect { width, height, corner_radius }),
        _ if corner_radius > 0.0 => bail!(Key::CornerRadius, " is for squares and rectangles";
            "use ", Key::Shape.to("square"), " or ", Key::Shape.to("rect"), ", or ", Key::CornerRadius.to(0)),
        ShapeKind::Circle => Ok(Shape::Circle { diameter: width }),
        ShapeKind::Hex => Ok(Shape::Hexagon { across: width }),
    }
}

fn style(all: &Resolved, given: &Settings) -> Result<Style> {
    let shape = shape(all, given)?;
    let room = |key, room| length(key, room, 0.0..=shape.size().min_side() / 3.0);
    Ok(Style {
        shape,
        spacing: Spacing { gap: room(Key::Gap, all.gap)?, margin: room(Key::Margin, all.margin)? },
        // People write 360 for a free turn as readily as 180.
        rotation: within(Key::Rotation, all.rotation, 0.0..=360.0, "")?.min(180.0),
        size_ratio: within(Key::SizeVariation, all.size_variation, 1.0..=4.0, "")?,
        least_size: length(Key::MinSize, all.min_size, 0.0..=*CARD_MM.end())?,
        effort: all.effort,
        is_plain: all.lettering == Lettering::Plain,
    })
}

fn press(all: &Resolved, given: &Settings) -> Result<Press> {
    let side = |side| length(Key::Paper, side, 50.0..=LONGEST_PAPER);
    let paper = match all.paper {
        Paper::Sheet(width, height) => Some(Size::new(side(width)?, side(height)?)),
        Paper::Card => None,
    };
    let (is_folded, has_backs) = (all.duplex == Duplex::Fold, all.back != Back::None);
    let for_sheets = [
        (Mention::Key(Key::Calibration), all.calibration),
        (Key::Duplex.to("fold"), is_folded),
        (Mention::Key(Key::CutGuide), given.cut_guide.is_some_and(|guide| guide != Guide::None)),
    ];
    if let Some((setting, _)) = for_sheets.into_iter().find(|&(_, is_given)| is_given && paper.is_none()) {
        let die_line = (setting == Mention::Key(Key::CutGuide))
            .then(|| text!["; ", Key::Export.to("cuts"), " gives a shop its die line"]);
        bail!(setting.clone(), " is for sheets, and ", Key::Paper.to("card"), " gives each card its own page";
            "use sheets such as ", Key::Paper.to("a4"), ", or leave out ", setting, die_line.unwrap_or_default());
    }
    if is_folded && all.calibration {
        bail!("a folded sheet is printed on one side, so it needs no ", Key::Calibration;
            "use ", Key::Duplex.to("long"), " or ", Key::Duplex.to("short"));
    }
    let for_backs = [(Key::Duplex, given.duplex.is_some()), (Key::BackOffset, given.back_offset.is_some())];
    // An explicit "no back" switches a template's backs off, duplex and all.
    if let (&[key, ..], None, false) = (&those_given(for_backs)[..], &given.back, all.calibration) {
        bail!(key, " is for backs, and there are none"; "add ", Key::Back.to(true));
    }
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
        _ => bail!(Key::UploadSize, " has a width and a height, and these cards are not rectangles";
            "use ", Key::UploadSize.to(format!("{}mm", rounded(width.min(height), 2)))),
    }
}
