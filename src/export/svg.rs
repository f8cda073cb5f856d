//! A page as an SVG in millimetres, for editors and cutting machines. Each symbol is written out
//! in full wherever it stands, since cutting software often drops `<use>`. A picture back is far
//! larger and is never cut, so a page holds it once.

use std::{collections::HashMap, slice, sync::Arc};

use base64::{Engine, prelude::BASE64_STANDARD};
use kurbo::{Affine, BezPath, PathEl, Point, Shape as _, Size};
use resvg::usvg;

use super::{
    PRINT_DPI,
    pixels::{self, FaceId},
};
use crate::{
    Result,
    common::{colour::Colour, geometry::rounded, parallel},
    cutout::{Drawing, Raster},
    sheet::{Item, Page, SCORE_COLOUR},
    symbols::Face,
};

const NAMESPACES: &str = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape""#;

/// One for each page. A picture that has one size on several, as in each set of a deck, is encoded once.
pub fn svgs(pages: &[Page]) -> Result<Vec<Vec<u8>>> {
    let uses = Vec::from_iter(pages.iter().map(|page| pixels::largest_uses(slice::from_ref(page))));
    let key = |&(face, scale): &(&Arc<Face>, f64)| (pixels::id(face), scale.to_bits());
    let distinct: HashMap<_, _> = uses.iter().flatten().map(|one| (key(one), *one)).collect();
    let encoded = parallel::map(distinct, |(key, (face, scale))| {
        let Drawing::Raster(raster) = &face.drawing else { return None };
        Some(Picture::of(raster, face, scale).map(|picture| (key, picture)))
    });
    let pictures: HashMap<_, _> = encoded.into_iter().flatten().collect::<Result<_>>()?;
    Ok(parallel::map(pages.iter().zip(&uses), |(page, uses)| {
        let picture = |one| Some((key(one).0, pictures.get(&key(one))?));
        svg(page, uses.iter().filter_map(picture).collect())
    }))
}

fn svg(page: &Page, pictures: HashMap<FaceId, &Picture>) -> Vec<u8> {
    let mut writer = Writer { pictures, ..Writer::new(page.size) };
    writer.line(r#"<g id="print" inkscape:groupmode="layer" inkscape:label="Print">"#);
    page.items.iter().for_each(|item| writer.item(item));
    writer.line("</g>");
    writer.layer("Cut", Colour::hex(0x888888), page.cuts.iter());
    writer.finish()
}

/// No artwork, since many machines ignore clips and would cut every path of it.
pub fn cuts_svg(page: &Page) -> Vec<u8> {
    let mut writer = Writer::new(page.size);
    writer.layer("Cut", Colour::BLACK, page.outlines());
    if !page.folds.is_empty() {
        writer.layer("Fold", SCORE_COLOUR, page.folds.iter());
    }
    writer.finish()
}

/// A raster, as `data:` addresses.
struct Picture {
    colours: String,
    /// That of a photo, since a JPEG has none.
    opacity: Option<String>,
}

impl Picture {
    fn of(raster: &Raster, face: &Face, scale: f64) -> Result<Self> {
        let address = |format, bytes| format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes));
        let reduced = pixels::at_most(raster, face, scale, PRINT_DPI);
        let png = |samples: &[u8]| Ok(address("png", pixels::png(samples, reduced.dimensions(), PRINT_DPI)?));
        if !raster.is_photo {
            return Ok(Self { colours: png(&reduced)?, opacity: None });
        }
        let levels = Vec::from_iter(reduced.pixels().map(|pixel| pixel[3]));
        let is_opaque = levels.iter().all(|&level| level == u8::MAX);
        let opacity = if is_opaque { None } else { Some(png(&levels)?) };
        Ok(Self { colours: address("jpeg", pixels::jpeg(&reduced)?), opacity })
    }
}

struct Writer<'a> {
    text: String,
    pictures: HashMap<FaceId, &'a Picture>,
    /// The id under which each picture back is defined.
    backs: HashMap<FaceId, String>,
    ids: usize,
}

impl Writer<'_> {
    fn new(page: Size) -> Self {
        let mut writer =
            Self { text: String::new(), pictures: HashMap::new(), backs: HashMap::new(), ids: 0 };
        let (width, height) = (rounded(page.width, 4), rounded(page.height, 4));
        writer.line(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
        writer.line(&format!(
            r#"<svg {NAMESPACES} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#
        ));
        writer
    }

    fn finish(mut self) -> Vec<u8> {
        self.line("</svg>");
        // All pages are held at once, and a string grows by doubling.
        self.text.shrink_to_fit();
        self.text.into_bytes()
    }

    /// Of lines for a machine to follow.
    fn layer<'a>(&mut self, label: &str, colour: Colour, paths: impl Iterator<Item = &'a BezPath>) {
        let id = label.to_lowercase();
        self.line(&format!(
            r#"<g id="{id}" inkscape:groupmode="layer" inkscape:label="{label}" fill="none" stroke="{colour}" stroke-width="0.2">"#
        ));
        paths.for_each(|path| self.line(&format!(r#"<path d="{}"/>"#, path_data(path))));
        self.line("</g>");
    }

    fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn new_id(&mut self, kind: &str) -> String {
        self.ids += 1;
        format!("{kind}-{}", self.ids)
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Fill { path, colour } => self.fill(path, *colour),
            Item::Stroke { path, colour, width, dash } => {
                let dash = dash.map(|dash| format!(r#" stroke-dasharray="{dash}""#)).unwrap_or_default();
                let data = path_data(path);
                self.line(&format!(
                    r#"<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"{dash}/>"#
                ));
            }
            Item::Group { transform, clip, items } => {
                let clip = clip.as_ref().map(|clip| self.clip(clip)).unwrap_or_default();
                self.line(&format!("<g{}{clip}>", matrix(*transform)));
                items.iter().for_each(|item| self.item(item));
                self.line("</g>");
            }
            Item::Face { name, face, transform, ink } => {
                let (id, name) = (self.new_id("symbol"), escaped(name));
                self.line(&format!(
                    r#"<g id="{id}" inkscape:label="{name}"{}><title>{name}</title>"#,
                    matrix(*transform)
                ));
                match face.spec.treatment().is_some_and(|treatment| treatment.is_backdrop) {
                    true => self.back(face),
                    false => self.face(face, *ink, &id),
                }
                self.line("</g>");
            }
        }
    }

    fn back(&mut self, face: &Arc<Face>) {
        if !self.backs.contains_key(&pixels::id(face)) {
            let id = self.new_id("picture");
            self.line(&format!(r#"<defs><g id="{id}">"#));
            self.face(face, None, &id);
            self.line("</g></defs>");
            self.backs.insert(pixels::id(face), id);
        }
        self.line(&format!(r##"<use xlink:href="#{}"/>"##, self.backs[&pixels::id(face)]));
    }

    fn face(&mut self, face: &Arc<Face>, ink: Option<Colour>, id: &str) {
        match &face.drawing {
            Drawing::Shapes(_) => face.shapes(ink).for_each(|(path, colour)| self.fill(path, colour)),
            Drawing::Vector(tree) => {
                let options = usvg::WriteOptions {
                    id_prefix: Some(format!("{id}-")),
                    indent: usvg::Indent::None,
                    coordinates_precision: 4,
                    ..Default::default()
                };
                let document = tree.to_string(&options);
                let content = document
                    .split_once('>')
                    .map_or("", |(_, rest)| rest.trim_end().trim_end_matches("</svg>"));
                let clip = self.clip(&face.crop.to_path(0.1));
                self.line(&format!("<g{clip}>{content}</g>"));
            }
            Drawing::Raster(_) => {
                let (x, y, size) = (face.crop.x0, face.crop.y0, face.crop.size());
                let frame = format!(r#"x="{x}" y="{y}" width="{}" height="{}""#, size.width, size.height);
                let image = |address: &str, mask: &str| {
                    format!(r#"<image {frame} preserveAspectRatio="none"{mask} xlink:href="{address}"/>"#)
                };
                let Picture { colours, opacity } = self.pictures[&pixels::id(face)];
                let Some(opacity) = opacity else { return self.line(&image(colours, "")) };
                let mask = image(opacity, "");
                self.line(&format!(
                    r#"<mask id="{id}-mask" maskUnits="userSpaceOnUse" {frame}>{mask}</mask>"#
                ));
                self.line(&image(colours, &format!(r#" mask="url(#{id}-mask)""#)));
            }
        }
    }

    fn fill(&mut self, path: &BezPath, colour: Colour) {
        self.line(&format!(r#"<path d="{}" fill="{colour}"/>"#, path_data(path)));
    }

    /// Defines a clip, and returns the attribute that applies it.
    fn clip(&mut self, path: &BezPath) -> String {
        let id = self.new_id("clip");
        self.line(&format!(r#"<clipPath id="{id}"><path d="{}"/></clipPath>"#, path_data(path)));
        format!(r#" clip-path="url(#{id})""#)
    }
}

fn matrix(transform: Affine) -> String {
    if transform == Affine::IDENTITY {
        return String::new();
    }
    let values = transform.as_coeffs().map(|value| (value as f32).to_string());
    format!(r#" transform="matrix({})""#, values.join(" "))
}

pub fn path_data(path: &BezPath) -> String {
    let short = |point: Point| Point::new(rounded(point.x, 4), rounded(point.y, 4));
    let element = |element: PathEl| match element {
        PathEl::MoveTo(p) => PathEl::MoveTo(short(p)),
        PathEl::LineTo(p) => PathEl::LineTo(short(p)),
        PathEl::QuadTo(a, p) => PathEl::QuadTo(short(a), short(p)),
        PathEl::CurveTo(a, b, p) => PathEl::CurveTo(short(a), short(b), short(p)),
        PathEl::ClosePath => PathEl::ClosePath,
    };
    path.iter().map(element).collect::<BezPath>().to_svg()
}

/// Safe in text and in attributes. XML has no way to write other control characters.
fn escaped(text: &str) -> String {
    let letter = |letter: char| match letter {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        '\n' | '\r' | '\t' => format!("&#{};", u32::from(letter)),
        '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect()
}
