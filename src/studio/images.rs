//! Pictures for the page. All are drawn afresh as PNG, so no byte of a user's file reaches the browser.

use std::{path::Path, sync::Arc};

use kurbo::{Affine, Rect};
use serde::Deserialize;

use super::proof::Proof;
use crate::{
    common::{
        colour::Colour,
        messages::*,
        world::{World, content_hash},
    },
    cutout::Treatment,
    editing::cropping,
    export::{self, PRINT_DPI, png as paint},
    material::{LookSettings, Picture},
    sheet::{Item, Page, Side},
    symbols::{Face, FaceSpec, Ink, Loader},
    vision::Models,
};

/// Enough for a tile, or for a card among others. A page holds every face of a deck at once.
const FACE_PIXELS: f64 = 256.0;
const CLOSE_UP_PIXELS: f64 = 480.0;
const OFFER_PIXELS: f64 = 160.0;
const CARD_PIXELS: f64 = 520.0;
const THUMBNAIL_PIXELS: f64 = 240.0;
const PAGE_PIXELS: f64 = 1000.0;
const UNCUT_PIXELS: u32 = 600;
/// On every side, as a share of the longer one. `page/card.js` has it too.
const HALO_ROOM: f64 = 0.12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// By its [`key`], which a hyphen may follow, and a colour for its letters or the deck's ink. After a second
    /// hyphen comes the card's colour, for the face with its halo and [`HALO_ROOM`].
    Face,
    /// The same, for a card that is shown large.
    CloseUp,
    /// By the id of its item, which a hyphen may follow, and its place among the item's pictures.
    Uncut,
    Back,
    /// The legend and the rules, by index.
    Extra,
    Page,
}

/// The same for two faces only if they look the same, in any run, so a browser may keep the image.
pub fn key(face: &Face) -> String {
    let Rect { x0, y0, x1, y1 } = face.crop;
    let anchor = face.silhouette.anchor;
    let all = serde_json::json!([face.spec, face.hash, [x0, y0, x1, y1, anchor.x, anchor.y]]);
    content_hash(all.to_string().as_bytes())[..20].to_owned()
}

/// `None` if the proof has no such picture.
pub fn png(proof: &Proof, world: Arc<dyn World>, kind: Kind, name: &str) -> Option<Result<Vec<u8>>> {
    let printed = || proof.printed().ok();
    let index = name.parse::<usize>().ok();
    Some(match kind {
        Kind::Face | Kind::CloseUp => {
            let pixels = if kind == Kind::Face { FACE_PIXELS } else { CLOSE_UP_PIXELS };
            let (name, ink) = name.split_once('-').unwrap_or((name, ""));
            let found = proof.faces().find(|face| key(face) == name)?;
            if let Some((ink, card)) = ink.split_once('-') {
                return Some(on_card(found, ink.parse().ok(), card.parse().ok()?, pixels));
            }
            match Ink::named(ink) {
                Some(ink) => proof.made.as_ref().ok().map(|made| {
                    sized(&made.loader.inked(found, ink, made.job.layout.looks.detail), None, pixels)
                })?,
                None => sized(found, ink.parse().ok(), pixels),
            }
        }
        Kind::Uncut => {
            let (item, place) = name.split_once('-').unwrap_or((name, "0"));
            let photo = cropping::photo(&proof.project.material, item.parse().ok()?, place.parse().ok()?);
            uncut(world, &photo.ok()?.path)
        }
        Kind::Back => {
            let (made, print) = printed()?;
            paint(&print.back.as_ref()?.cut_out(made.job.layout.style.shape), CARD_PIXELS, None)
        }
        Kind::Extra => {
            let (made, print) = printed()?;
            let side = print.fronts[made.deck.cards.len()..].get(index?)?;
            paint(&side.cut_out(made.job.layout.style.shape), CARD_PIXELS, None)
        }
        Kind::Page => paint(printed()?.1.pages.get(index?)?, PAGE_PIXELS, Some(Colour::WHITE)),
    })
}

/// Its first card.
pub fn thumbnail(proof: &Proof) -> Option<Vec<u8>> {
    let made = proof.made.as_ref().ok()?;
    let side = Side::front(made.deck.cards.first()?, &made.deck.symbols, made.job.print.background, false);
    paint(&side.cut_out(made.job.layout.style.shape), THUMBNAIL_PIXELS, None).ok()
}

/// The picture of ours that has this key.
pub fn ours(loader: &Loader, key: &str) -> Result<Vec<u8>> {
    let spec = Picture::ours(key).face(&LookSettings::default(), 0, None);
    sized(&loader.face(&spec, OFFER_PIXELS as u32)?, None, OFFER_PIXELS)
}

pub fn close_up(face: &Arc<Face>) -> Result<Vec<u8>> {
    sized(face, None, CLOSE_UP_PIXELS)
}

fn on_card(face: &Arc<Face>, ink: Option<Colour>, card: Colour, pixels: f64) -> Result<Vec<u8>> {
    let halo = face.halo(card, ink).map(|(path, colour)| Item::Fill { path, colour });
    let items = halo.into_iter().chain([Item::captioned("", face, Affine::IDENTITY, ink)]);
    framed(items.collect(), face.frame().inset(HALO_ROOM * face.frame().size().max_side()), pixels)
}

fn sized(face: &Arc<Face>, ink: Option<Colour>, pixels: f64) -> Result<Vec<u8>> {
    framed(vec![Item::captioned("", face, Affine::IDENTITY, ink)], face.frame(), pixels)
}

fn framed(items: Vec<Item>, frame: Rect, pixels: f64) -> Result<Vec<u8>> {
    let (item, size) = (Item::group(Affine::translate(-frame.origin().to_vec2()), items), frame.size());
    // A long word is wide and low, and needs its pixels along its length.
    let stretch = (size.max_side() / size.min_side()).sqrt().min(2.0);
    paint(&Page::new(size, vec![item]), pixels * stretch, None)
}

/// Its ink, with no outline added, is what a crop's focus and zoom refer to.
pub fn whole_svg(loader: &Loader, path: &Path) -> Result<Arc<Face>> {
    let bare = Treatment { is_backdrop: true, ..Treatment::WHOLE };
    loader.face(&FaceSpec::whole(path.to_owned(), bare), UNCUT_PIXELS)
}

fn uncut(world: Arc<dyn World>, path: &Path) -> Result<Vec<u8>> {
    let loader = Loader::new(world, Models::new(()))?;
    let Some(pixels) = loader.uncut(path, UNCUT_PIXELS)? else {
        return close_up(&whole_svg(&loader, path)?);
    };
    export::pixels::quick_png(&pixels, pixels.dimensions(), PRINT_DPI)
}
