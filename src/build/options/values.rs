//! The values of options that are more than a number or a choice. Flags and templates spell them alike.

use std::{fmt, path::PathBuf, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    common::{length::Length, stored_as_text, wording},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum ShapeKind {
    Circle,
    Square,
    #[value(alias = "rectangle")]
    #[serde(alias = "rectangle")]
    Rect,
    #[value(alias = "hexagon")]
    #[serde(alias = "hexagon")]
    Hex,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    /// An image of each card, clear outside the cut
    Png,
    /// The sheets, with the cut paths on a layer of their own
    Svg,
    /// Tabletop Simulator
    Tts,
    /// The Game Crafter
    Tgc,
    /// MakePlayingCards
    Mpc,
    /// None of these, whatever a template says
    None,
}

/// One length, or a width and a height.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dimensions(pub Length, pub Option<Length>);

impl FromStr for Dimensions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once(['x', 'X', '×', '*']).filter(|(_, height)| !height.is_empty()) {
            Some((width, height)) => {
                Length::parse_pair(width, height).map(|(width, height)| Self(width, Some(height)))
            }
            None => Ok(Self(text.parse()?, None)),
        }
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.1 {
            Some(height) => write!(f, "{}x{height}", self.0.mm()),
            None => self.0.fmt(f),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Paper {
    Sheet(Length, Length),
    /// A page the size of a card.
    Card,
}

const PAPERS: [(&str, f64, f64); 6] = [
    ("a4", 210.0, 297.0),
    ("a3", 297.0, 420.0),
    ("a5", 148.0, 210.0),
    ("letter", 215.9, 279.4),
    ("legal", 215.9, 355.6),
    ("tabloid", 279.4, 431.8),
];

impl Paper {
    pub const A4: Self = Self::sheet(PAPERS[0]);

    const fn sheet((_, width, height): (&str, f64, f64)) -> Self {
        Self::Sheet(Length::from_mm(width), Length::from_mm(height))
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase();
        if name == "card" {
            return Ok(Self::Card);
        }
        if let Some(&paper) = PAPERS.iter().find(|paper| paper.0 == name) {
            return Ok(Self::sheet(paper));
        }
        if let Ok(Dimensions(width, Some(height))) = text.parse() {
            return Ok(Self::Sheet(width, height));
        }
        let names = PAPERS.iter().map(|paper| paper.0).chain(["card"]);
        let guess = wording::closest(text, names.clone())
            .map(|name| format!("did you mean {name}? "))
            .unwrap_or_default();
        let choices = wording::list(names.chain(["a size such as 330x480mm"]), "or");
        Err(Error::new(format!("\"{text}\" is not a paper")).with_hint(format!("{guess}use {choices}")))
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (*self, PAPERS.iter().find(|&&paper| Self::sheet(paper) == *self)) {
            (_, Some((name, ..))) => f.write_str(name),
            (Self::Sheet(width, height), None) => Dimensions(width, Some(height)).fmt(f),
            (Self::Card, None) => f.write_str("card"),
        }
    }
}

/// Right and down.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Offset(pub Length, pub Length);

impl FromStr for Offset {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split(',').collect::<Vec<_>>()[..] {
            [right, down] => Length::parse_pair(right, down).map(|(right, down)| Self(right, down)),
            _ => Err(Error::new(format!("\"{text}\" is not an offset"))
                .with_hint("give the distances right and down, with decimal points, such as 1.5,-1mm")),
        }
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0.mm(), self.1)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Back {
    None,
    Pattern,
    Picture(PathBuf),
}

impl FromStr for Back {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.trim().to_lowercase().as_str() {
            "pattern" | "true" | "yes" | "on" => Self::Pattern,
            "none" | "false" | "no" | "off" => Self::None,
            _ => Self::Picture(text.into()),
        })
    }
}

impl fmt::Display for Back {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Pattern => f.write_str("pattern"),
            Self::Picture(path) => path.display().fmt(f),
        }
    }
}

stored_as_text!(Dimensions);
stored_as_text!(Paper);
stored_as_text!(Offset);
stored_as_text!(Back);

/// A list of exports, or the same with commas as on the command line.
pub fn exports<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Export>>, D::Error> {
    use serde::de::{IntoDeserializer, SeqAccess, Visitor, value::SeqAccessDeserializer};
    struct Exports;
    impl<'de> Visitor<'de> for Exports {
        type Value = Option<Vec<Export>>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list such as [png, svg]")
        }

        fn visit_unit<E>(self) -> Result<Self::Value, E> {
            Ok(None)
        }

        fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Self::Value, E> {
            text.split(',')
                .map(|name| Export::deserialize(name.trim().into_deserializer()))
                .collect::<Result<_, E>>()
                .map(Some)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(items)).map(Some)
        }
    }
    deserializer.deserialize_any(Exports)
}
