//! Charts as data, and as the bytes of an SVG or PNG file.

mod png;
mod svg;

use std::path::Path;

use crate::common::{messages::*, paths};

/// One or more panels, stacked under a title.
pub struct Chart {
    pub title: String,
    pub subtitle: String,
    pub panels: Vec<Panel>,
}

pub struct Panel {
    pub x_title: &'static str,
    pub y_title: &'static str,
    pub unit: Unit,
    pub marks: Marks,
    pub series: Vec<Series>,
    /// A named level, drawn as a dashed line.
    pub reference: Option<(String, f64)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// From 0 to 1, shown as a percentage.
    Share,
    Plain,
}

pub enum Marks {
    Lines,
    Bars,
    /// Bars over x = 0, 1, 2 …, with these names, each of one or more lines.
    NamedBars(Vec<String>),
}

pub struct Series {
    pub name: String,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: f64,
    pub interval: Option<[f64; 2]>,
}

impl Series {
    /// A series without intervals.
    pub fn plain(name: impl Into<String>, points: impl IntoIterator<Item = (usize, f64)>) -> Self {
        let points = points.into_iter().map(|(x, y)| Point { x, y, interval: None }).collect();
        Self { name: name.into(), points }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Result<Self> {
        match paths::extension(path).as_str() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            _ => Err(error!("chart-format", path)),
        }
    }
}

impl Chart {
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        let drawing = svg::draw(self).map_err(failure)?;
        match format {
            Format::Svg => Ok(drawing.into_bytes()),
            Format::Png => png::rasterise(&drawing),
        }
    }
}

fn failure(cause: impl std::fmt::Display) -> Error {
    error!("chart-failed", cause = cause.to_string())
}
