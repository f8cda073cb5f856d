//! What the print services want of an upload.

use super::options::{Export, Job};
use crate::{common::length::MM_PER_INCH, export::PRINT_DPI, layout::Shape};

/// Its measures are in millimetres.
pub struct Service {
    pub export: Export,
    bleed: f64,
    /// How far inside the cut the ink must stay.
    safe_margin: f64,
    /// Its only round card.
    circle: Option<f64>,
}

static SERVICES: [Service; 2] = [
    Service {
        export: Export::Tgc,
        bleed: MM_PER_INCH / 8.0,
        safe_margin: MM_PER_INCH / 8.0,
        circle: Some(3.5 * MM_PER_INCH),
    },
    Service { export: Export::Mpc, bleed: 36.0 / PRINT_DPI * MM_PER_INCH, safe_margin: 0.0, circle: None },
];

impl Service {
    /// The service's card, its bleed, and the scale at which our card's ink fits inside its safe margin.
    pub fn fit(&self, job: &Job) -> (Shape, f64, f64) {
        let ours = job.style.shape;
        let circle = self
            .circle
            .filter(|_| matches!(ours, Shape::Circle { .. }))
            .map(|diameter| Shape::Circle { diameter });
        let theirs = job.upload_shape.or(circle).unwrap_or(ours);
        let ratio = |theirs: Shape, ours: Shape| {
            (theirs.size().width / ours.size().width).min(theirs.size().height / ours.size().height)
        };
        let scale = ratio(theirs, ours)
            .min(ratio(theirs.grown(-self.safe_margin), ours.grown(-job.style.spacing.margin)));
        (theirs, job.upload_bleed.unwrap_or(self.bleed), scale)
    }
}

pub fn wanted(job: &Job) -> impl Iterator<Item = &'static Service> {
    SERVICES.iter().filter(|service| job.exports.contains(&service.export))
}

/// How far past our own cut the uploads reach.
pub fn largest_bleed(job: &Job) -> f64 {
    let reach = |service: &Service| {
        let (theirs, bleed, scale) = service.fit(job);
        let beyond = theirs.grown(bleed).size() / scale - job.style.shape.size();
        beyond.max_side() / 2.0
    };
    wanted(job).map(reach).fold(0.0, f64::max)
}
