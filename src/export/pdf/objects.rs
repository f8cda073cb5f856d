//! Each face as one PDF object, to be placed many times.

use std::{collections::BTreeMap, io::Write};

use flate2::{Compression, write::ZlibEncoder};
use image::RgbaImage;
use kurbo::{Affine, BezPath, Rect};
use lopdf::{Document, Object};
use pdf_writer::Content;
use printpdf::{DictItem, ExternalStream, ExternalXObject};
use resvg::usvg::Tree;

use super::ops;
use crate::{
    common::{colour::Colour, length::MM_PER_INCH, messages::*},
    cutout::Drawing,
    export::{PRINT_DPI, fringe, pixels},
    symbols::Face,
    vision::pixels::words,
};

/// `scale` is the most millimetres that a unit of the face's source covers.
pub fn face(face: &Face, scale: f64) -> Result<ExternalXObject> {
    match &face.drawing {
        Drawing::Shapes(parts) => Ok(match parts.split_last().filter(|_| face.spec.text_style().is_some()) {
            Some(((letters, _), emoji)) => shapes(emoji, Some(letters), face.crop),
            None => shapes(parts, None, face.crop),
        }),
        Drawing::Raster(raster) => image(&pixels::at_most(raster, face, scale, PRINT_DPI), raster.is_photo),
        Drawing::Vector(tree) => {
            vector(tree, to_source(face).inverse().transform_rect_bbox(face.crop), scale).map_err(|why| {
                error!("pdf-cannot-draw", picture = face.spec.describe(), cause = why.to_string())
            })
        }
    }
}

/// Maps the coordinates of a face's object to its source's. Images and converted SVGs have y up.
pub fn to_source(face: &Face) -> Affine {
    let y_down = |height: f64| Affine::translate((0.0, height)) * Affine::FLIP_Y;
    match &face.drawing {
        Drawing::Shapes(_) => Affine::IDENTITY,
        Drawing::Raster(_) => pixels::unit_square_to_source(face) * y_down(1.0),
        Drawing::Vector(tree) => y_down(tree.size().height().into()),
    }
}

/// `letters` take the colour that is set wherever the form is placed.
pub fn shapes(shapes: &[(BezPath, Colour)], letters: Option<&BezPath>, bounds: Rect) -> ExternalXObject {
    let mut content = Content::new();
    if let Some(letters) = letters {
        ops::fill_in_current_colour(&mut content, letters);
    }
    shapes.iter().for_each(|(path, colour)| ops::fill(&mut content, path, *colour));
    form(
        content.finish(),
        bounds.inset(0.02 * bounds.size().max_side()),
        DictItem::Dict { map: BTreeMap::new() },
    )
}

fn vector(tree: &Tree, bounds: Rect, scale: f64) -> Result<ExternalXObject, Box<dyn std::error::Error>> {
    // Filters have no PDF form, and are drawn as pixels at this scale.
    let raster_scale = (scale * PRINT_DPI / MM_PER_INCH) as f32;
    let options =
        svg2pdf::ConversionOptions { compress: false, raster_scale, embed_text: false, pdfa: false };
    let converted = svg2pdf::to_pdf(tree, options, svg2pdf::PageOptions { dpi: 72.0 })
        .map_err(|cause| cause.to_string())?;
    let document = Document::load_mem(&converted)?;
    let page = document.page_iter().next().ok_or("it has no page")?;
    let resources = inlined(document.get_dictionary(page)?.get(b"Resources")?, &document)?;
    Ok(form(document.get_page_content(page), bounds, resources))
}

/// A copy of an object with all that it refers to.
fn inlined(object: &Object, document: &Document) -> lopdf::Result<DictItem> {
    let entries = |dictionary: &lopdf::Dictionary| -> lopdf::Result<BTreeMap<String, DictItem>> {
        let entry = |(key, value): (&Vec<u8>, &Object)| {
            Ok((String::from_utf8_lossy(key).into_owned(), inlined(value, document)?))
        };
        dictionary.iter().map(entry).collect()
    };
    Ok(match object {
        Object::Reference(id) => inlined(document.get_object(*id)?, document)?,
        // Every SVG brings its own copy of the sRGB profile; the rest of the page is plain RGB too.
        Object::Array(items) if matches!(&items[..], [Object::Name(space), _] if space == b"ICCBased") => {
            let channels = document.dereference(&items[1])?.1.as_stream()?.dict.get(b"N")?.as_i64()?;
            name(if channels == 1 { "DeviceGray" } else { "DeviceRGB" })
        }
        Object::Array(items) => {
            DictItem::Array(items.iter().map(|item| inlined(item, document)).collect::<lopdf::Result<_>>()?)
        }
        Object::Dictionary(dictionary) => DictItem::Dict { map: entries(dictionary)? },
        Object::Stream(stream) => DictItem::Stream {
            stream: ExternalStream {
                dict: entries(&stream.dict)?,
                content: stream.content.clone(),
                compress: false,
            },
        },
        plain => DictItem::from_lopdf(plain),
    })
}

fn form(content: Vec<u8>, bounds: Rect, resources: DictItem) -> ExternalXObject {
    let sides = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|side| DictItem::Real(side as f32));
    object(stream(
        [("Subtype", name("Form")), ("BBox", DictItem::Array(sides.to_vec())), ("Resources", resources)],
        content,
    ))
}

fn image(picture: &RgbaImage, is_photo: bool) -> Result<ExternalXObject> {
    let plane = |space: &str, filter: &str, content: Vec<u8>| {
        let entries = [
            ("Subtype", name("Image")),
            ("Width", DictItem::Int(picture.width().into())),
            ("Height", DictItem::Int(picture.height().into())),
            ("BitsPerComponent", DictItem::Int(8)),
            ("ColorSpace", name(space)),
            ("Filter", name(filter)),
        ];
        stream(entries, content)
    };
    let mut colours = if is_photo {
        plane("DeviceRGB", "DCTDecode", pixels::jpeg(picture)?)
    } else {
        plane("DeviceRGB", "FlateDecode", deflated(&fringe::colours(picture, 3)))
    };
    let opacity: Vec<u8> = words(picture.as_chunks().0).map(|word| (word >> 24) as u8).collect();
    if opacity.iter().any(|&level| level < u8::MAX) {
        let mask = plane("DeviceGray", "FlateDecode", deflated(&opacity));
        colours.dict.insert("SMask".to_owned(), DictItem::Stream { stream: mask });
    }
    Ok(object(colours))
}

fn stream(entries: impl IntoIterator<Item = (&'static str, DictItem)>, content: Vec<u8>) -> ExternalStream {
    let entries = entries.into_iter().chain([("Type", name("XObject"))]);
    ExternalStream {
        dict: entries.map(|(key, value)| (key.to_owned(), value)).collect(),
        content,
        compress: false,
    }
}

fn object(stream: ExternalStream) -> ExternalXObject {
    ExternalXObject { stream, width: None, height: None, dpi: None }
}

fn name(name: &str) -> DictItem {
    DictItem::Name(name.as_bytes().to_vec())
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
