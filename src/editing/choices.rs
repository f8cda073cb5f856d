//! From a project's choices to its settings. A choice that does not apply is kept, hidden, until it applies again.

use super::project::{LIST, Project, StoredFile};
use crate::{
    common::{length::Length, messages::*},
    options::{Back, Facts, Job, Making, PLAYING_CARD_MM, Settings, ShapeKind, values::Dimensions},
    typeset::faces::FontName,
};

impl Project {
    /// The choices over the template of what is being made, as the page shows them.
    pub fn shown_settings(&self) -> Settings {
        let template = self.making.map(Making::template).unwrap_or_default();
        let settings = self.settings.clone().over(template.clone()).with_implied();
        let size = settings.size.map(|size| fitted(size, settings.kind_of_shape(), template.size));
        // The key goes with the numbers, but its control stays, to bring both back.
        if settings.numbers == Some(false) {
            return Settings { size, numbers: None, answers: None, ..settings };
        }
        Settings { size, ..settings }
    }

    fn settings_with_paths(&self) -> Settings {
        let path = |file: &StoredFile| file.path.clone().into();
        let shown = self.shown_settings();
        Settings {
            symbols: (!self.material.entries.is_empty()).then(|| LIST.into()),
            font: self.font.as_ref().map(path).map(FontName::File).or(shown.font.clone()),
            rules_text: self.rules_text.as_ref().filter(|_| shown.rules == Some(true)).map(path),
            back: self.shown_back_picture().map(|file| Back::Picture(path(file))).or(shown.back.clone()),
            ..shown
        }
    }

    pub fn hidden(&self) -> Vec<Key> {
        Facts { settings: &self.settings_with_paths(), material: &self.material, has_every_export: true }
            .idle()
    }

    /// Those that apply, with their paths, as a saved project has them.
    pub fn applying_settings(&self) -> Settings {
        let mut settings = self.settings_with_paths();
        self.hidden().into_iter().for_each(|key| settings.set(key, None).expect("each is a setting"));
        settings
    }

    pub fn job(&self) -> Result<Job> {
        Job::new(self.applying_settings())
    }
}

/// A size outlasts a change of shape, as the card's longer side. An oblong has the proportions of `usual`.
fn fitted(size: Dimensions, shape: ShapeKind, usual: Option<Dimensions>) -> Dimensions {
    match (shape, size) {
        (ShapeKind::Rect, Dimensions(longer, None)) => {
            let (width, height) = match usual {
                Some(Dimensions(width, Some(height))) => (width.mm(), height.mm()),
                _ => PLAYING_CARD_MM,
            };
            let shorter = Length::from_mm((longer.mm() * width.min(height) / width.max(height)).round());
            if width > height { Dimensions(longer, Some(shorter)) } else { Dimensions(shorter, Some(longer)) }
        }
        (ShapeKind::Rect, _) | (_, Dimensions(_, None)) => size,
        (_, Dimensions(width, Some(height))) => Dimensions(if width > height { width } else { height }, None),
    }
}
