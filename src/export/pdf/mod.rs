//! Pages as a PDF. Nothing outside this module knows of printpdf.
//!
//! printpdf files the pictures, and the pages are put together here. Its own way of saving would link a
//! colour profile of Adobe's, which we have no licence to ship.

mod content;
mod objects;
mod ops;

use kurbo::Rect;
use lopdf::{Dictionary, Document, Object, Stream, StringFormat, dictionary};
use printpdf::{PdfDocument, PdfSaveOptions, XObject, XObjectId};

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
use content::Drawer;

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
    let mut drawer = Drawer::new(names.collect());
    let (objects, drawings) = rayon::join(
        || task.map(&uses, |(face, scale)| objects::face(face, *scale)),
        || parallel::map(pages.iter().map(|page| drawer.page(page)), |drawing| objects::deflated(&drawing)),
    );
    let mut library = PdfDocument::new(metadata.title);
    for (number, object) in objects?.into_iter().enumerate() {
        library.resources.xobjects.map.insert(name(number), XObject::External(object?));
    }
    for (name, form) in drawer.into_shared() {
        library.resources.xobjects.map.insert(name, XObject::External(form));
    }
    let (mut document, objects) = printpdf::init_doc_and_resources(&library, &PdfSaveOptions::default());
    drop(library);

    let tree = add_pages(&mut document, pages, drawings, objects);
    add_catalogue(&mut document, tree, metadata.duplex);
    add_information(&mut document, metadata);
    seal(&mut document);
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).map_err(|cause| error!("pdf-failed", cause = cause.to_string()))?;
    Ok(bytes)
}

/// Returns the tree that holds them. Their `drawings` are deflated, and may place any of the `objects`.
fn add_pages(document: &mut Document, pages: &[Page], drawings: Vec<Vec<u8>>, objects: Dictionary) -> Object {
    let in_points = |Rect { x0, y0, x1, y1 }| {
        Vec::from([x0, y0, x1, y1].map(|mm| Object::Real((mm * POINTS_PER_MM) as f32)))
    };
    let resources = document.add_object(dictionary! { "XObject" => objects });
    let tree = document.new_object_id();
    let mut kids = Vec::new();
    for (page, drawing) in pages.iter().zip(drawings) {
        let paper = in_points(page.size.to_rect());
        let mut entries = dictionary! {
            "Type" => "Page",
            "Parent" => tree,
            "MediaBox" => paper.clone(),
            "CropBox" => paper.clone(),
            "Resources" => resources,
            "Contents" => document.add_object(Stream::new(dictionary! { "Filter" => "FlateDecode" }, drawing)),
        };
        if let Some(trim) = page.trim {
            // The trim is centred, so it reads the same with y up or down.
            entries.set("TrimBox", in_points(trim));
            entries.set("BleedBox", paper);
        }
        kids.push(Object::from(document.add_object(entries)));
    }
    document
        .set_object(tree, dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids });
    tree.into()
}

fn add_catalogue(document: &mut Document, pages: Object, duplex: Option<Duplex>) {
    let flip = match duplex {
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
    let catalogue = document.add_object(dictionary! {
        "Type" => "Catalog",
        "PageLayout" => "OneColumn",
        "Pages" => pages,
        "ViewerPreferences" => preferences,
    });
    document.trailer.set("Root", catalogue);
}

/// It has no date, which would differ from run to run.
fn add_information(document: &mut Document, metadata: &Metadata) {
    let producer = concat!("dobble-maker ", env!("CARGO_PKG_VERSION"));
    let mut info = dictionary! { "Title" => lopdf::text_string(metadata.title), "Producer" => lopdf::text_string(producer) };
    if let Some(credit) = metadata.credit {
        info.set("Subject", lopdf::text_string(credit));
    }
    let info = document.add_object(info);
    document.trailer.set("Info", info);
}

/// Deflates every stream, and identifies the file by their contents.
fn seal(document: &mut Document) {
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
}
