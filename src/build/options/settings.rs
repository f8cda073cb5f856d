//! Every option, once: each field is a flag and a key of a template. `None` means not given.

use std::{collections::BTreeMap, path::PathBuf};

use super::values::{self, Back, Dimensions, Export, Offset, Paper, ShapeKind};
use crate::{
    common::{colour::Colour, length::Length},
    layout::Effort,
    sheet::{Duplex, Guide},
    symbols::{Crop, Faces, PictureSettings},
};

#[derive(Debug, Clone, Default, PartialEq, clap::Args, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields, default)]
pub struct Settings {
    /// A folder of pictures, or a .txt, .csv or .xlsx list of words [default: the built-in pictures]
    #[arg(long, value_name = "PATH", help_heading = "Symbols")]
    pub symbols: Option<PathBuf>,
    /// A CSV or XLSX file with the columns file and name, and optionally crop, focus and zoom
    #[arg(long, value_name = "FILE", help_heading = "Symbols")]
    pub names: Option<PathBuf>,
    /// Whether a symbol shows as its picture, its text or both [default: picture]
    #[arg(long, value_name = "FACES", ignore_case = true, help_heading = "Symbols")]
    pub faces: Option<Faces>,
    /// How photos are cut out [default: auto]
    #[arg(long, value_name = "CROP", ignore_case = true, help_heading = "Symbols")]
    pub crop: Option<Crop>,
    /// A .ttf or .otf font for words [default: DejaVu Sans]
    #[arg(long, value_name = "FILE", help_heading = "Symbols")]
    pub font: Option<PathBuf>,
    /// Top your symbols up with built-in ones to the next full deck
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "BOOL", hide_possible_values = true, help_heading = "Symbols")]
    pub fill: Option<bool>,
    /// Settings for single pictures, by file name; only a template can give them
    #[arg(skip)]
    pub pictures: Option<BTreeMap<String, PictureSettings>>,

    /// How many cards are compared at once [default: 2]
    #[arg(long, value_name = "N", help_heading = "Deck")]
    pub tau: Option<usize>,
    /// How many symbols those cards have in common [default: 1]
    #[arg(long, value_name = "N", help_heading = "Deck")]
    pub shared: Option<usize>,
    /// Symbols on each card [default: as the number of symbols allows]
    #[arg(long, value_name = "N", help_heading = "Deck")]
    pub per_card: Option<usize>,
    /// The number of cards [default: as many as can be]
    #[arg(long, value_name = "N", help_heading = "Deck")]
    pub cards: Option<usize>,
    /// Print your own list of cards, as given
    #[arg(long, value_name = "FILE", help_heading = "Deck")]
    pub design: Option<PathBuf>,
    /// Make the deck of your own parity-check matrix, over --field
    #[arg(long, value_name = "FILE", help_heading = "Deck")]
    pub parity_check: Option<PathBuf>,
    /// The size of that matrix's field
    #[arg(long, value_name = "Q", help_heading = "Deck")]
    pub field: Option<usize>,

    /// The shape of a card [default: circle]
    #[arg(long, value_name = "SHAPE", ignore_case = true, help_heading = "Cards")]
    pub shape: Option<ShapeKind>,
    /// Such as 85mm, 3.5in or 63x88mm; a hexagon is measured from side to side [default: 85mm]
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true, help_heading = "Cards")]
    pub size: Option<Dimensions>,
    /// Rounds the corners of a square or rectangle [default: 0mm]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Cards")]
    pub corner_radius: Option<Length>,
    /// The least room between symbols [default: 2mm]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Cards")]
    pub gap: Option<Length>,
    /// The least room between a symbol and the cut [default: 3mm]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Cards")]
    pub margin: Option<Length>,
    /// The largest turn either way; 0 keeps words upright [default: 180]
    #[arg(long, value_name = "DEGREES", help_heading = "Cards")]
    pub rotation: Option<f64>,
    /// The largest symbol on a card over the smallest, from 1 to 4 [default: 2]
    #[arg(long, value_name = "RATIO", help_heading = "Cards")]
    pub size_variation: Option<f64>,
    /// Make no symbol smaller than this
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Cards")]
    pub min_size: Option<Length>,
    /// The colour of the cards, such as ivory or fff8e7 [default: bare paper]
    #[arg(long, value_name = "COLOUR", help_heading = "Cards")]
    pub background: Option<Colour>,
    /// How long to search for a tight fit [default: normal]
    #[arg(long, value_name = "EFFORT", ignore_case = true, help_heading = "Cards")]
    pub effort: Option<Effort>,
    /// Another number gives another layout [default: 1]
    #[arg(long, value_name = "N", help_heading = "Cards")]
    pub seed: Option<u64>,

    /// a4, a3, a5, letter, legal, tabloid, a size such as 330x480mm, or card for one card a page [default: a4]
    #[arg(long, value_name = "PAPER", help_heading = "Sheets")]
    pub paper: Option<Paper>,
    /// The border that the printer cannot reach [default: 6.35mm]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Sheets")]
    pub page_margin: Option<Length>,
    /// What is printed to cut by [default: line]
    #[arg(long, value_name = "GUIDE", ignore_case = true, help_heading = "Sheets")]
    pub cut_guide: Option<Guide>,
    /// How far colour runs past the cut [default: 2mm with backs, 3mm with --paper card, else 0mm]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Sheets")]
    pub bleed: Option<Length>,

    /// Print backs: the built-in pattern, or your picture
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "pattern", help_heading = "Backs")]
    pub back: Option<Back>,
    /// The colour of the pattern and the box, or behind your picture
    #[arg(long, value_name = "COLOUR", alias = "back-color", help_heading = "Backs")]
    #[serde(alias = "back-color")]
    pub back_colour: Option<Colour>,
    /// How a back gets behind its front [default: long]
    #[arg(long, value_name = "HOW", ignore_case = true, help_heading = "Backs")]
    pub duplex: Option<Duplex>,
    /// Move the backs right and down, as read from calibration.pdf
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help_heading = "Backs")]
    pub back_offset: Option<Offset>,
    /// Also write calibration.pdf, to measure --back-offset with
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "BOOL", hide_possible_values = true, help_heading = "Backs")]
    pub calibration: Option<bool>,

    /// The name on the backs and the box [default: Find the Match]
    #[arg(long, value_name = "TEXT", help_heading = "The rest of the game")]
    pub title: Option<String>,
    /// Add cards that show every symbol with its name
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "BOOL", hide_possible_values = true, help_heading = "The rest of the game")]
    pub legend: Option<bool>,
    /// Add cards with ways to play
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "BOOL", hide_possible_values = true, help_heading = "The rest of the game")]
    pub rules: Option<bool>,
    /// Add a box to fold and glue
    #[arg(long = "box", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "BOOL", hide_possible_values = true, help_heading = "The rest of the game")]
    #[serde(rename = "box")]
    pub tuck_box: Option<bool>,
    /// The thickness of one finished card, for the box [default: 0.3mm, or 0.6mm when folded]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "The rest of the game")]
    pub thickness: Option<Length>,

    /// Other formats to write beside the PDF, separated by commas
    #[arg(long, value_name = "FORMATS", value_delimiter = ',', ignore_case = true, help_heading = "Output")]
    #[serde(deserialize_with = "values::exports")]
    pub export: Option<Vec<Export>>,
    /// The print service's card size, for tgc and mpc [default: --size, but 3.5in for tgc circles]
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true, help_heading = "Output")]
    pub upload_size: Option<Dimensions>,
    /// The print service's bleed, for tgc and mpc [default: the service's own]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Output")]
    pub upload_bleed: Option<Length>,
    /// Where Tabletop Simulator will find the images [default: the output folder]
    #[arg(long, value_name = "URL", help_heading = "Output")]
    pub tts_url: Option<String>,
    /// The folder to write into [default: deck]
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub out: Option<PathBuf>,
}

impl Settings {
    /// These settings, and `base`'s wherever these give none.
    pub fn over(self, base: Self) -> Self {
        macro_rules! either {
            ($($field:ident)*) => { Self { $($field: self.$field.or(base.$field)),* } };
        }
        either! {
            symbols names faces crop font fill pictures tau shared per_card cards design parity_check
            field shape size corner_radius gap margin rotation size_variation min_size background
            effort seed paper page_margin cut_guide bleed back back_colour duplex back_offset
            calibration title legend rules tuck_box thickness export upload_size upload_bleed tts_url
            out
        }
    }

    pub fn paths_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let back = match &mut self.back {
            Some(Back::Picture(path)) => Some(path),
            _ => None,
        };
        let paths = [
            &mut self.symbols,
            &mut self.names,
            &mut self.font,
            &mut self.design,
            &mut self.parity_check,
            &mut self.out,
        ];
        paths.into_iter().flatten().chain(back)
    }

    /// The keys that are given, with their values, as a manifest stores them.
    pub fn to_map(&self) -> serde_json::Map<String, serde_json::Value> {
        let mut readable = self.clone();
        readable.paths_mut().for_each(|path| *path = path.to_string_lossy().into_owned().into());
        match serde_json::to_value(readable) {
            Ok(serde_json::Value::Object(map)) => {
                map.into_iter().filter(|(_, value)| !value.is_null()).collect()
            }
            _ => unreachable!("settings are a map, and all of their paths are text"),
        }
    }
}
