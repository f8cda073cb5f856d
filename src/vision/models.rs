//! The two models from Google's MediaPipe (Apache-2.0), wherever a front keeps them.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use sha2::{Digest, Sha256};

use super::network::Network;
use crate::common::{locked, messages::*};

pub struct Model {
    pub file: &'static str,
    pub bytes: u64,
    sha256: &'static str,
    /// Its version at Google's address.
    pub generation: u64,
}

pub const MODELS: [Model; 2] = [
    Model {
        file: "face_detection_full_range.tflite",
        bytes: 1_083_984,
        sha256: "99bf9494d84f50acc6617d89873f71bf6635a841ea699c17cb3377f9507cfec3",
        generation: 1_661_875_742_733_283,
    },
    Model {
        file: "selfie_segmentation.tflite",
        bytes: 249_024,
        sha256: "8d13b7fae74af625c641226813616a2117bd6bca19eb3b75574621fc08557f27",
        generation: 1_661_875_931_201_364,
    },
];

impl Model {
    pub fn is(&self, bytes: &[u8]) -> bool {
        String::from_iter(Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}"))) == self.sha256
    }
}

/// Where a front keeps the models; `()` has none.
pub trait ModelSource: Send + Sync {
    /// Every file that goes by the model's name, with where it is, in the order of preference.
    fn copies(&self, _model: &Model) -> Vec<(PathBuf, Vec<u8>)> {
        Vec::new()
    }

    /// Downloads them. It is called only when the user asks.
    fn fetch(&self) -> Result<()> {
        bail!("models-not-downloadable")
    }
}

impl ModelSource for () {}

pub struct Networks {
    pub(super) faces: Network,
    pub(super) people: Network,
}

/// They are read when they are first needed, which for clip art and words is never.
pub struct Models {
    source: Box<dyn ModelSource>,
    found: Mutex<Option<Found>>,
}

#[derive(Clone)]
struct Found {
    networks: Option<Arc<Networks>>,
    /// Files that have a model's name and not its hash.
    wrong: Vec<PathBuf>,
}

impl Models {
    pub fn new(source: impl ModelSource + 'static) -> Arc<Self> {
        Arc::new(Self { source: Box::new(source), found: Mutex::default() })
    }

    pub fn networks(&self) -> Option<Arc<Networks>> {
        locked(&self.found).get_or_insert_with(|| self.find()).networks.clone()
    }

    /// About the files that were passed over, if any were looked at.
    pub fn warnings(&self) -> Vec<Warning> {
        let warn = |path: PathBuf| warning!("model-passed-over", path, fetch = Mention::FetchModels);
        locked(&self.found).clone().into_iter().flat_map(|found| found.wrong).map(warn).collect()
    }

    pub fn fetch(&self) -> Result<()> {
        self.source.fetch().map(|()| *locked(&self.found) = None)
    }

    fn find(&self) -> Found {
        let mut wrong = Vec::new();
        let [faces, people] = MODELS.each_ref().map(|model| {
            let mut copies = self.source.copies(model).into_iter();
            let sound = copies.find(|(path, bytes)| {
                let is_sound = model.is(bytes);
                wrong.extend((!is_sound).then(|| path.clone()));
                is_sound
            });
            Network::read(&sound?.1)
        });
        Found {
            networks: faces.zip(people).map(|(faces, people)| Arc::new(Networks { faces, people })),
            wrong,
        }
    }
}
