//! What the crop dialog shows. A cropping is tried on the pipeline's own loader, so that it is what would print.

use std::sync::Arc;

use kurbo::Rect;
use serde::Serialize;

use super::{images, session::Session};
use crate::{
    common::messages::*,
    cutout::Cut,
    editing::cropping::{self, Cropping},
    material::{LookSettings, Picture},
    symbols::{Face, SymbolSpec},
};

/// A picture as the dialog finds it. Every place is a left, a top, a width and a height, in the source's coordinates.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Source {
    /// What its uncut image shows.
    whole: [f64; 4],
    /// What is asked of it now.
    cropping: Cropping,
    /// The parts that other symbols are cut from.
    taken: Vec<[f64; 4]>,
}

/// Where a cut-out lies on its source.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    part: [f64; 4],
    /// Their radius, as a share of the shorter side. `None` if the cut-out has an outline of its own.
    corners: Option<f64>,
}

fn place(part: Rect) -> [f64; 4] {
    [part.x0, part.y0, part.width(), part.height()]
}

impl Frame {
    fn of(face: &Face) -> Self {
        match face.spec.cut() {
            // The face's own crop takes in the ring round a pale photo, which is no part of the frame.
            Some(&Cut::Frame { part, corners }) => Self { part: place(part), corners: Some(corners) },
            _ => Self { part: place(face.crop), corners: None },
        }
    }
}

/// Of `asked`, only the item and the picture count.
pub fn source(session: &Session, asked: &Cropping) -> Result<Source> {
    let project = session.project();
    let looks = project.job()?.layout.looks;
    let photo = cropping::photo(&project.material, asked.item, asked.picture)?;
    let loader = session.new_loader()?;
    let whole = match loader.size(&photo.path)? {
        Some(size) => size.to_rect(),
        None => images::whole_svg(&loader, &photo.path)?.crop,
    };
    let is_other_part = |face: &&Arc<Face>| {
        face.spec.file() == Some(&photo.path) && face.spec.treatment() != Some(photo.treatment(&looks))
    };
    let proof = session.last_proof();
    let others = proof.own_symbols().flat_map(|symbol| &symbol.faces).filter(is_other_part);
    Ok(Source {
        whole: place(whole),
        cropping: Cropping {
            crop: Some(photo.crop.unwrap_or(looks.crop)),
            focus: photo.focus,
            zoom: photo.zoom,
            proportions: photo.proportions,
            ..*asked
        },
        taken: others.map(|face| Frame::of(face).part).collect(),
    })
}

pub fn frame(session: &Session, cropping: &Cropping) -> Result<Frame> {
    tried(session, cropping).map(|face| Frame::of(&face))
}

/// A PNG of what lies within the [`frame`].
pub fn cut_out(session: &Session, cropping: &Cropping) -> Result<Vec<u8>> {
    images::close_up(&tried(session, cropping)?)
}

/// The face that the cropping would give, without a caption.
fn tried(session: &Session, cropping: &Cropping) -> Result<Arc<Face>> {
    let project = session.project();
    let looks = project.job()?.layout.looks;
    let face = Picture::from(cropping.photo(&project.material)?).face(
        &LookSettings { rims: false, ..looks },
        0,
        None,
    );
    let proof = session.last_proof();
    let (Some(survey), Ok(made)) = (&proof.survey, &proof.made) else {
        return session.new_loader()?.face(&face, looks.detail);
    };
    // The other pictures have a say in a doubtful cut. The loader has them already.
    let is_company = |symbol: &&SymbolSpec| {
        symbol.id != cropping.item && survey.symbol_of(symbol.id).is_some_and(Result::is_ok)
    };
    let mut symbols = vec![SymbolSpec { id: cropping.item, name: String::new(), faces: vec![face] }];
    symbols.extend(survey.roster.symbols.iter().filter(is_company).cloned());
    let symbol = made.loader.each(&symbols, looks.detail, &())?.swap_remove(0)?;
    Ok(symbol.faces[0].clone())
}
