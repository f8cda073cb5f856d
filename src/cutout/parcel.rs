//! A picture that has been cut out, as bytes that can pass between workers: a line of JSON, and then its pixels.
//!
//! Only the release that wrote them reads them.

use image::RgbaImage;
use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::{
    artwork::{Artwork, Drawing, Raster},
    finding::Finding,
    scene::Scene,
    treatment::Cut,
};
use crate::outline::{Outline, Room, Silhouette, stored};

pub struct Parcel {
    /// Of the picture's file.
    pub hash: String,
    pub artwork: Artwork,
    pub cut: Cut,
    /// What was noticed when that was chosen.
    pub findings: Vec<Finding>,
}

type Polygons = Vec<Vec<(f64, f64)>>;

#[derive(Serialize, Deserialize)]
struct Label {
    hash: String,
    cut: Cut,
    findings: Vec<Finding>,
    #[serde(with = "stored::rect")]
    crop: Rect,
    emphasis: f64,
    corners: Option<f64>,
    anchor: (f64, f64),
    unit: f64,
    solidity: f64,
    outline: Polygons,
    room: Polygons,
    moat: f64,
    size: (u32, u32),
    is_photo: bool,
    scene: Option<Scene>,
}

impl Parcel {
    /// `None` unless it is of pixels.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let Artwork { drawing: Drawing::Raster(raster), crop, silhouette, emphasis, corners } = &self.artwork
        else {
            return None;
        };
        let polygons = |outline: &Outline| {
            outline.parts().iter().map(|part| part.iter().map(|&corner| corner.into()).collect()).collect()
        };
        let label = Label {
            hash: self.hash.clone(),
            cut: self.cut.clone(),
            findings: self.findings.clone(),
            crop: *crop,
            emphasis: *emphasis,
            corners: *corners,
            anchor: silhouette.anchor.into(),
            unit: silhouette.unit,
            solidity: silhouette.solidity,
            outline: polygons(&silhouette.outline),
            room: polygons(&silhouette.room.outline),
            moat: silhouette.room.moat,
            size: raster.size(),
            is_photo: raster.is_photo,
            scene: raster.scene.clone(),
        };
        Some([serde_json::to_vec(&label).ok()?, b"\n".to_vec(), raster.pixels().into_raw()].concat())
    }

    /// `None` if the bytes are damaged.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Option<Self> {
        let end = bytes.iter().position(|&byte| byte == b'\n')?;
        let label: Label = serde_json::from_slice(bytes.drain(..=end).as_slice()).ok()?;
        let pixels = RgbaImage::from_raw(label.size.0, label.size.1, bytes)?;
        let outline = |polygons: Polygons| {
            Outline::new(
                polygons.into_iter().map(|part| part.into_iter().map(Point::from).collect()).collect(),
            )
        };
        let silhouette = Silhouette {
            anchor: label.anchor.into(),
            unit: label.unit,
            solidity: label.solidity,
            outline: outline(label.outline)?,
            room: Room { outline: outline(label.room)?, moat: label.moat },
        };
        let mut raster = Raster::new(&pixels, label.is_photo);
        raster.scene = label.scene;
        let artwork = Artwork {
            drawing: Drawing::Raster(raster),
            crop: label.crop,
            silhouette,
            emphasis: label.emphasis,
            corners: label.corners,
        };
        Some(Self { hash: label.hash, artwork, cut: label.cut, findings: label.findings })
    }
}
