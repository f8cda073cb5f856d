//! A worker that only cuts pictures out. The other half is `web/page/cutter.js`.

use std::{collections::BTreeMap, sync::Arc};

use wasm_bindgen::prelude::*;

use super::{extras::FetchedModels, host};
use crate::{
    common::world::Tree,
    cutout::{Drawing, Parcel},
    export::{self, PRINT_DPI},
    symbols::Chore,
    typeset::Fonts,
    vision::Models,
};

const THUMBNAIL_PIXELS: u32 = 200;

#[wasm_bindgen]
pub struct Cutter {
    fonts: Fonts,
    models: Arc<Models>,
}

#[wasm_bindgen]
impl Cutter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let no_files = Arc::new(Tree::<Vec<u8>>(BTreeMap::new()));
        Ok(Self { fonts: Fonts::new(no_files, None)?, models: Models::new(FetchedModels) })
    }

    /// Delivers each that it can do of the chores with these names, which are all on this file.
    pub fn cut(&self, file: &[u8], names: Vec<String>) -> Result<(), JsError> {
        let chores: Vec<Chore> =
            names.iter().map(|name| serde_json::from_str(name)).collect::<Result<_, _>>()?;
        for (name, done) in names.iter().zip(Chore::do_all(&chores, file, &self.fonts, &self.models)) {
            if let Some((settled, parcel)) = done
                && let Some(bytes) = parcel.to_bytes()
            {
                host::deliver(name, &settled.name(), &bytes, &thumbnail(&parcel).unwrap_or_default());
            }
        }
        Ok(())
    }
}

fn thumbnail(parcel: &Parcel) -> Option<Vec<u8>> {
    let Drawing::Raster(raster) = &parcel.artwork.drawing else { return None };
    let (width, height) = raster.size();
    let reduced = |side: u32| (side * THUMBNAIL_PIXELS).div_ceil(width.max(height));
    let pixels = raster.at_most(reduced(width), reduced(height));
    export::pixels::quick_png(&pixels, pixels.dimensions(), PRINT_DPI).ok()
}
