//! Every option, once: each is a flag, a key of a template and a setting of the studio.

use std::{collections::BTreeMap, ffi::OsStr, path::PathBuf};

use serde_json::{Map, Value};

use super::{
    typed::{Form, Typed},
    values::{Back, Dimensions, Export, Finish, Lettering, Names, Offset, Paper, ShapeKind, TextColour},
};
use crate::{
    common::{
        choice::Choice, colour::Colour, encoding::Encoding, language::Language, length::Length, messages::*,
        seed::DEFAULT_SEED, text::typed, wording,
    },
    cutout::{Crop, Focus},
    design::Rule,
    import::{PictureSettings, Topic},
    layout::Effort,
    material::Faces,
    sheet::{Duplex, Guide},
    symbols::Ink,
    table::{Columns, Headings, Reading, Separator, Sums},
    things::Theme,
    typeset::faces::FontName,
};

/// What a deck must have for an option to make a difference.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Words,
    Photos,
    Colour,
    Corners,
    Sheets,
    /// Sheets, or a box, which is printed on one.
    Paper,
    Backs,
    TwoSided,
    PictureBack,
    Box,
    /// Numbers on the cards, which come by themselves unless they are switched off.
    Numbers,
    /// Something that carries the title.
    Cover,
    /// Something in the colour of the back.
    Pattern,
    Service,
    Tabletop,
}

/// An option as a front presents it.
pub struct Described {
    pub key: Key,
    pub heading: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
    pub form: Form,
    /// It applies only where these hold. It is refused without those that it requires, and is idle without the others.
    pub requires: &'static [Need],
    pub needs: &'static [Need],
    /// The name and the meaning of each value, if there are only a few.
    pub choices: fn() -> Vec<(&'static str, &'static str)>,
}

macro_rules! settings {
    (@type $type:ty) => { Option<$type> };
    (@type $type:ty, $default:expr) => { $type };
    ($($heading:literal {
        $(#[doc = $help:literal] $field:ident($key:ident, $value_name:literal): $type:ty $(= $default:expr)?
            $(, requires [$($required:ident),+])? $(, needs [$($needed:ident),+])?;)*
    })*) => {
        /// What a user has given; `None` where they have not.
        #[derive(Debug, Clone, Default, PartialEq)]
        pub struct Settings { $($(pub $field: Option<$type>,)*)* }

        /// The settings with their defaults. An option that `Job` forgets to read fails to compile.
        #[deny(dead_code)]
        pub(super) struct Resolved { $($(pub $field: settings!(@type $type $(, $default)?),)*)* }

        pub const OPTIONS: &[Described] = &[$($(Described {
            key: Key::$key, heading: $heading, value_name: $value_name, help: $help,
            form: <$type>::FORM, choices: <$type>::choices,
            requires: &[$($(Need::$required),+)?], needs: &[$($(Need::$needed),+)?],
        },)*)*];

        impl Settings {
            pub fn defaults() -> Self {
                Self { $($($($field: Some($default),)?)*)* ..Self::default() }
            }

            pub(super) fn resolved(self) -> Resolved {
                Resolved { $($($field: self.$field$(.unwrap_or($default))?,)*)* }
            }

            /// These settings, and `base`'s wherever these give none.
            pub fn over(self, base: Self) -> Self {
                Self { $($($field: self.$field.or(base.$field),)*)* }
            }

            /// Reads a value as it was typed; `None` restores the default.
            pub fn set(&mut self, key: Key, typed: Option<&OsStr>) -> Result<()> {
                let named = |fault: Error| fault.about(key);
                match key {
                    $($(Key::$key => self.$field = typed.map(Typed::read).transpose().map_err(named)?,)*)*
                    _ => bail!("not-a-setting-of-a-deck", key),
                }
                Ok(())
            }

            /// The keys that are given, with their values, as a manifest stores them.
            pub fn to_map(&self) -> Map<String, Value> {
                let all = [$($((Key::$key, self.$field.as_ref().map(Typed::stored)),)*)*];
                all.into_iter().filter_map(|(key, value)| Some((key.name().to_owned(), value?))).collect()
            }

            pub fn paths_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
                [$($(self.$field.as_mut().and_then(Typed::path_mut),)*)*].into_iter().flatten()
            }
        }
    };
}

settings! {
    "Symbols" {
        /// A folder of pictures, a sheet of stickers, slides, or a list as text, CSV, a workbook or a Word file [default: the built-in pictures]
        symbols(Symbols, "PATH"): PathBuf;
        /// A maths deck: times:7,8, divide:7,8, add:20, subtract:20, bonds:20, fractions, clocks, clocks:15 or counting:10
        topic(Topic, "TOPIC"): Topic;
        /// Pictures that belong together, and a back to match. Beside your own symbols, it supplies the back and any filler
        theme(Theme, "THEME"): Theme;
        /// Give each word that has nothing to match one of our pictures, if one is sure [default: with mixed or split faces]
        find_pictures(FindPictures, "BOOL"): bool;
        /// The language of your words, for their pictures [default: as they look]
        word_language(WordLanguage, "LANGUAGE"): Language;
        /// A list with the columns file and name, and optionally crop, focus and zoom
        names(Names, "FILE"): PathBuf;
        /// The list's columns to use, by heading or number, such as word,meaning or 2,3 [default: as their headings and cells suggest]
        columns(Columns, "COLUMNS"): Columns;
        /// Whether the list's first row is headings; with titles, only titles are left out [default: as it looks]
        headings(Headings, "YES|NO|TITLES"): Headings;
        /// What stands between the cells of a line in the list [default: as it looks]
        separator(Separator, "MARK"): Separator;
        /// Whether the list's sums are worked out [default: checked]
        sums(Sums, "HOW"): Sums;
        /// The encoding of a list that is not Unicode, such as windows-1252 [default: a guess, which is shown]
        encoding(Encoding, "NAME"): Encoding;
        /// Whether a symbol shows as its picture, its text or both
        faces(Faces, "FACES"): Faces = Faces::default();
        /// How photos are cut out
        crop(Crop, "CROP"): Crop = Crop::default(), needs [Photos];
        /// Where photos are cropped, unless a picture has its own focus or zoom
        focus(Focus, "FOCUS"): Focus = Focus::default(), needs [Photos];
        /// Make a symbol of each person in a group photo, from left to right
        each_face(EachFace, "BOOL"): bool = false, needs [Photos];
        /// Make a symbol of each sticker on a sheet, in reading order [default: if there are too few symbols without]
        each_sticker(EachSticker, "BOOL"): bool, needs [Photos];
        /// Print each picture's name on a ribbon under it
        captions(Captions, "BOOL"): bool = false, needs [Photos];
        /// Give each photo a rim in a colour of its own [default: true]
        rims(Rims, "BOOL"): bool, needs [Photos];
        /// Make dark photos a little lighter [default: true]
        brighten(Brighten, "BOOL"): bool, needs [Photos];
        /// A font for words and titles: an installed family's name, or a .ttf or .otf file [default: Andika and Fredoka, or else DejaVu Sans]
        font(Font, "FILE|NAME"): FontName;
        /// varied changes a word's colour from card to card; fixed gives each word one; or one for all, such as black
        text_colour(TextColour, "COLOUR"): TextColour = TextColour::Varied, needs [Words, Colour];
        /// How words are set
        lettering(Lettering, "STYLE"): Lettering = Lettering::Varied, needs [Words];
        /// Set x^2, H_2O, 3/4 and 1 1/2 as a textbook would, and * as ×
        maths(Maths, "BOOL"): bool = false, needs [Words];
        /// Make one symbol of pictures with one name, such as Dad.jpg and Dad (2).jpg
        join_names(JoinNames, "BOOL"): bool = true, needs [Photos];
        /// Top your symbols up with built-in ones to the next full deck [default: only pictures that are too few for the deck]
        fill(Fill, "BOOL"): bool;
        /// Top pictures up unasked, if at most this percentage of the deck would be built-in ones
        fill_share(FillShare, "PERCENT"): usize = 0;
        /// Settings for single pictures, by file name
        pictures(Pictures, "MAP"): BTreeMap<String, PictureSettings>;
    }
    "Deck" {
        /// How many cards are compared at once
        tau(Tau, "N"): usize = Rule::CLASSIC.tau;
        /// How many symbols those cards have in common
        shared(Shared, "N"): usize = Rule::CLASSIC.shared;
        /// Symbols on each card [default: as the number of symbols allows]
        per_card(PerCard, "N"): usize;
        /// The number of cards [default: as many as can be]
        cards(Cards, "N"): usize;
        /// Which of its decks to make, if a list is too long for one. Part 2 goes into deck-part-2 [default: 1]
        part(Part, "N"): usize;
        /// Print your own list of cards, as given
        design(Design, "FILE"): PathBuf;
        /// Make the deck of your own parity-check matrix, over the field that you give
        parity_check(ParityCheck, "FILE"): PathBuf;
        /// The size of that matrix's field
        field(Field, "Q"): usize;
    }
    "Cards" {
        /// The shape of a card
        shape(Shape, "SHAPE"): ShapeKind = ShapeKind::Circle;
        /// Such as 3.5in or 63x88mm; a hexagon is measured from side to side
        size(Size, "SIZE"): Dimensions = Dimensions(Length::from_mm(85.0), None);
        /// Rounds the corners of a square or rectangle
        corner_radius(CornerRadius, "LENGTH"): Length = Length::from_mm(0.0), requires [Corners];
        /// The least room between symbols
        gap(Gap, "LENGTH"): Length = Length::from_mm(2.0);
        /// The least room between a symbol and the cut
        margin(Margin, "LENGTH"): Length = Length::from_mm(3.0);
        /// The largest turn either way; 0 keeps words upright
        rotation(Rotation, "DEGREES"): f64 = 180.0;
        /// The largest symbol on a card over the smallest, from 1 to 4
        size_variation(SizeVariation, "RATIO"): f64 = 2.0;
        /// Make no symbol smaller than this
        min_size(MinSize, "LENGTH"): Length = Length::from_mm(0.0);
        /// The colour of the cards, such as ivory or fff8e7 [default: bare paper]
        background(Background, "COLOUR"): Colour, needs [Colour];
        /// How the cards and their backs are finished
        finish(Finish, "FINISH"): Finish = Finish::Full;
        /// How long to search for a tight fit
        effort(Effort, "EFFORT"): Effort = Effort::Normal;
        /// Another number gives another layout
        seed(Seed, "N"): u64 = DEFAULT_SEED;
    }
    "Sheets" {
        /// a4, a3, a5, letter, legal, tabloid, a size such as 330x480mm, or card for one card a page
        paper(Paper, "PAPER"): Paper = Paper::A4;
        /// The border that the printer cannot reach
        page_margin(PageMargin, "LENGTH"): Length = Length::from_mm(6.35), needs [Paper];
        /// What is printed to cut by
        cut_guide(CutGuide, "GUIDE"): Guide = Guide::Line, requires [Sheets];
        /// How far colour runs past the cut [default: 2mm with backs, 3mm with one card a page, else 0mm]
        bleed(Bleed, "LENGTH"): Length;
    }
    "Backs" {
        /// Print backs: the built-in pattern, light for one that takes little ink, or your picture
        back(Back, "FILE"): Back = Back::None;
        /// Put your title on a picture back
        back_title(BackTitle, "BOOL"): bool = true, needs [PictureBack];
        /// The colour of the pattern and the box; if given, also behind your picture [default: the theme's, or purple]
        back_colour(BackColour, "COLOUR"): Colour, needs [Pattern, Colour];
        /// How a back gets behind its front
        duplex(Duplex, "HOW"): Duplex = Duplex::Long, requires [Backs], needs [Sheets];
        /// Move the backs right and down, as read from calibration.pdf
        back_offset(BackOffset, "X,Y"): Offset = Offset(Length::from_mm(0.0), Length::from_mm(0.0)), requires [Backs], needs [Sheets, TwoSided];
        /// Also write calibration.pdf, to measure the backs' offset with
        calibration(Calibration, "BOOL"): bool = false, requires [Sheets, TwoSided];
    }
    "The rest of the game" {
        /// The language of the rules, the back and the box. Filler is named in that of your words
        language(Language, "LANGUAGE"): Language = Language::default();
        /// The name on the backs and the box
        title(Title, "TEXT"): String = text!("deck-title").to_string(), needs [Cover];
        /// Add a card with these words; \n breaks a line
        dedication(Dedication, "TEXT"): String;
        /// Add cards that show every symbol with its name
        legend(Legend, "BOOL"): bool = false;
        /// Add cards with ways to play
        rules(Rules, "BOOL"): bool = false;
        /// Add cards with your own rules, from a text file, in place of ours
        rules_text(RulesText, "FILE"): PathBuf;
        /// Add a box to fold and glue
        tuck_box(Box, "BOOL"): bool = false;
        /// The names of up to six symbols to show on the box, separated by commas
        box_symbols(BoxSymbols, "NAMES"): Names, needs [Box];
        /// The youngest age on the box [default: as suits the deck]
        ages(Ages, "YEARS"): usize, needs [Box];
        /// The thickness of one finished card, for the box; a folded card has twice the default
        thickness(Thickness, "LENGTH"): Length = Length::from_mm(0.3), needs [Box];
    }
    "For a class" {
        /// Print this many copies, each with its own letter and border of shapes
        sets(Sets, "N"): usize = 1;
        /// The ink: grey and line are for a photocopier
        ink(Ink, "INK"): Ink = Ink::default();
        /// Print a small number on each card [default: only with the answers]
        numbers(Numbers, "BOOL"): bool;
        /// Also write answers.pdf, a key to every match
        answers(Answers, "BOOL"): bool = false, needs [Numbers];
    }
    "Output" {
        /// Other formats to write beside the PDF, separated by commas
        export(Export, "FORMATS"): Vec<Export>;
        /// The print service's card size, for tgc and mpc [default: its nearest product]
        upload_size(UploadSize, "SIZE"): Dimensions, needs [Service];
        /// The print service's bleed, for tgc and mpc [default: the service's own]
        upload_bleed(UploadBleed, "LENGTH"): Length, needs [Service];
        /// Where Tabletop Simulator will find the images [default: the output folder]
        tts_url(TtsUrl, "URL"): String, needs [Tabletop];
        /// The folder to write into
        out(Out, "DIR"): PathBuf = DEFAULT_OUT.into();
    }
}

pub const DEFAULT_OUT: &str = "deck";

impl Settings {
    pub fn reading(&self) -> Reading {
        Reading {
            columns: self.columns.clone(),
            headings: self.headings,
            encoding: self.encoding,
            separator: self.separator,
            sums: self.sums,
        }
    }

    /// A size with a width and a height means a rectangle, unless a shape is given.
    pub fn kind_of_shape(&self) -> ShapeKind {
        let is_oblong = self.size.is_some_and(Dimensions::is_oblong);
        self.shape.unwrap_or(if is_oblong { ShapeKind::Rect } else { ShapeKind::Circle })
    }

    pub fn key(name: &str) -> Result<Key> {
        let keys = || OPTIONS.iter().map(|option| option.key);
        Key::named(name).filter(|&key| keys().any(|known| known == key)).ok_or_else(|| {
            let guess = wording::closest(name, keys().map(Key::name));
            error!("not-a-key", typed = name, advice = guess.map(|guess| text!("did-you-mean", guess)))
        })
    }

    /// With the keys of a JSON object changed; null restores a default.
    pub fn with(mut self, changes: &Map<String, Value>) -> Result<Self> {
        for (name, value) in changes {
            let value = (!value.is_null()).then(|| typed(value));
            self.set(Self::key(name)?, value.as_deref().map(OsStr::new))?;
        }
        Ok(self)
    }
}

impl serde::Serialize for Settings {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_map().serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Settings {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = Self::default().with(&Map::deserialize(deserializer)?);
        read.map_err(|fault| serde::de::Error::custom(fault.message()))
    }
}
