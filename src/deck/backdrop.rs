//! What was found in a picture back, kept so that it prints alike with or without the models.

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use crate::{
    Result,
    options::{Back, Job},
    symbols::Loader,
};

/// How a picture back is cropped.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Backdrop {
    /// Of the picture; empty if it is for whichever is there.
    pub hash: String,
    /// Left, top, right and bottom of each, in the picture's pixels.
    pub heads: Vec<[f64; 4]>,
    /// The picture alone: without the title, and not on the box.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub plain: bool,
}

/// `kept` is used if it is of the same picture.
pub fn of(job: &Job, loader: &Loader, kept: Option<&Backdrop>) -> Result<Option<Backdrop>> {
    let Back::Picture(path) = &job.print.back else { return Ok(None) };
    let hash = loader.hash(path)?;
    if let Some(kept) = kept.filter(|kept| kept.hash == hash || kept.hash.is_empty()) {
        return Ok(Some(Backdrop { hash, ..kept.clone() }));
    }
    // A picture that cannot be searched is refused when it is drawn.
    let people = loader.models.networks().and_then(|networks| loader.people(path, &networks).ok());
    let sides = |Rect { x0, y0, x1, y1 }| [x0, y0, x1, y1].map(f64::round);
    let heads = people
        .into_iter()
        .flatten()
        .filter(|person| !person.is_bystander)
        .map(|person| sides(person.head))
        .collect();
    Ok(Some(Backdrop { hash, heads, plain: false }))
}
