//! Pages as a PDF. Nothing outside this module knows of printpdf.

mod content;
mod objects;
mod ops;

use lopdf::{Document, Object, Stream, StringFormat, dictionary};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions, Pt, XObject, XObjectId};

use super::pixels;
use crate::{
    common::{
        length::POINTS_PER_MM,
        messages::*,
        parallel,
        progress::{Progress, Task},
    },
    sheet::{Duplex, Page},
};
use content::Content;

pub struct Metadata<'a> {
    pub title: &'a str,
    pub credit: Option<&'a str>,
    /// How its pages are flipped, if they go on both sides of the paper.
    pub duplex: Option<Duplex>,
}

pub fn pdf(pages: &[Page], metadata: &Metadata, progress: &dyn Progress) -> Result<Vec<u8>> {
    let uses = pixels::largest_uses(pages);
    let task = Task::start(progress, text!("task-writing-pdf"), uses.len());
    // printpdf would number objects from a global counter, so that a second save differed.
    let name = |number: usize| XObjectId(format!("S{number}"));
    let names = uses.iter().enumerate().map(|(number, (face, _))| (pixels::id(face), name(number)));
    let (mut content, mut document) = (Content::new(names.collect()), PdfDocument::new(metadata.title));
    let (objects, drawings) = rayon::join(
        || task.map(&uses, |(face, scale)| objects::face(face, *scale)),
        || parallel::map(pages.iter().map(|page| content.page(page)), |ops| objects::deflated(&encoded(ops))),
    );
    // printpdf would draw the pages on one core, and last of all.
    document.pages = pages.iter().map(blank_page).collect();
    for (number, object) in objects?.into_iter().enumerate() {
        document.resources.xobjects.map.insert(name(number), XObject::External(object?));
    }
    for (name, form) in content.into_shared() {
        document.resources.xobjects.map.insert(name, XObject::External(form));
    }

    let mut document = lower(&document);
    for (page, drawing) in document.get_pages().into_values().zip(drawings) {
        let stream = Stream::new(dictionary! { "Filter" => "FlateDecode" }, drawing);
        document.set_object(document.get_page_contents(page)[0], stream);
    }
    finish(&mut document, pages, metadata).map_err(unwritable)?;
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).map_err(unwritable)?;
    Ok(bytes)
}

fn unwritable(cause: impl std::fmt::Display) -> Error {
    error!("pdf-failed", cause = cause.to_string())
}

fn lower(document: &PdfDocument) -> Document {
    document.to_lopdf_document(&PdfSaveOptions { optimize: false, ..Default::default() }, &mut Vec::new())
}

/// printpdf writes operators only for pages, so these are made one.
fn encoded(ops: Vec<Op>) -> Vec<u8> {
    let mut scratch = PdfDocument::new("");
    scratch.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), ops));
    let scratch = lower(&scratch);
    scratch.page_iter().flat_map(|page| scratch.get_page_content(page)).collect()
}

fn blank_page(page: &Page) -> PdfPage {
    let points = |mm: f64| Pt((mm * POINTS_PER_MM) as f32);
    let paper = printpdf::Rect::from_wh(points(page.size.width), points(page.size.height));
    PdfPage { media_box: paper.clone(), trim_box: paper.clone(), crop_box: paper, ops: Vec::new() }
}

/// Adds what printpdf has no way to say, and takes out what would differ from run to run.
fn finish(document: &mut Document, pages: &[Page], metadata: &Metadata) -> lopdf::Result<()> {
    let flip = match metadata.duplex {
        Some(Duplex::Long) => Some("DuplexFlipLongEdge"),
        Some(Duplex::Short) => Some("DuplexFlipShortEdge"),
        Some(Duplex::Fold) | None => None,
    };
    let mut preferences = dictionary! { "PrintScaling" => "None" };
    if let Some(flip) = flip {
        preferences.set("Duplex", flip);
    }
    // The versions that brought each preference.
    document.version = if flip.is_some() { "1.7" } else { "1.6" }.to_owned();
    document.catalog_mut()?.set("ViewerPreferences", preferences);
    for (id, page) in document.get_pages().into_values().zip(pages) {
        let entries = document.get_dictionary_mut(id)?;
        match page.trim {
            // The trim is centred, so it reads the same with y up or down.
            Some(trim) => {
                let sides =
                    [trim.x0, trim.y0, trim.x1, trim.y1].map(|mm| Object::Real((mm * POINTS_PER_MM) as f32));
                entries.set("TrimBox", sides.to_vec());
                entries.set("BleedBox", entries.get(b"MediaBox")?.clone());
            }
            None => drop(entries.remove(b"TrimBox")),
        }
    }

    let producer = concat!("dobble-maker ", env!("CARGO_PKG_VERSION"));
    let mut info = dictionary! { "Title" => lopdf::text_string(metadata.title), "Producer" => lopdf::text_string(producer) };
    if let Some(credit) = metadata.credit {
        info.set("Subject", lopdf::text_string(credit));
    }
    document.set_object(document.trailer.get(b"Info")?.as_reference()?, info);

    let streams = document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok());
    let hashes = parallel::map(streams, |stream| {
        if !stream.dict.has(b"Filter") {
            stream.dict.set("Filter", "FlateDecode");
            stream.set_content(objects::deflated(&stream.content));
        }
        *blake3::hash(&stream.content).as_bytes()
    });
    let digest = blake3::hash(hashes.as_flattened());
    let id = Object::String(digest.as_bytes()[..16].to_vec(), StringFormat::Hexadecimal);
    document.trailer.set("ID", vec![id.clone(), id]);
    Ok(())
}
