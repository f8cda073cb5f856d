//! Which settings apply to a project. The page hides the others, and they have no effect until they apply again.

use super::project::{Item, LIST, Project, StoredFile};
use crate::{
    common::messages::*,
    import::Faces,
    options::{Back, Paper, Settings, ShapeKind},
    sheet::Duplex,
    symbols::Ink,
};

/// Filling up for more pictures than this would make cards too crowded for a present.
const MOST_FILLED_UP: usize = 91;

impl Project {
    pub fn hidden(&self) -> Vec<Key> {
        let given = &self.settings;
        let has_sheets = given.paper != Some(Paper::Card);
        let has_backs = given.back.as_ref().is_some_and(|back| *back != Back::None)
            || self.shown_back_picture().is_some();
        let has_box = given.tuck_box == Some(true);
        let is_oblong = given.size.is_some_and(|size| size.1.is_some_and(|height| height != size.0));
        let has_corners =
            given.shape.map_or(is_oblong, |shape| matches!(shape, ShapeKind::Square | ShapeKind::Rect));
        let has_words = given.faces.is_some_and(|faces| faces != Faces::Picture)
            || !self.items.iter().all(Item::has_picture);
        let has_files = self.items.iter().any(|item| item.file.is_some()) && given.faces != Some(Faces::Text);
        let has_colour = given.ink.is_none_or(|ink| ink == Ink::Colour);
        let applying: [(bool, &[Key]); 10] = [
            (has_sheets, &[Key::CutGuide, Key::PageMargin]),
            (has_sheets && has_backs, &[Key::Duplex]),
            (
                has_sheets && has_backs && given.duplex != Some(Duplex::Fold),
                &[Key::BackOffset, Key::Calibration],
            ),
            (has_box, &[Key::Thickness, Key::BoxSymbols]),
            (self.shown_back_picture().is_some(), &[Key::BackTitle]),
            (has_corners, &[Key::CornerRadius]),
            (has_words, &[Key::Lettering, Key::Maths]),
            (has_words && has_colour, &[Key::TextColour]),
            (has_colour, &[Key::Background, Key::BackColour]),
            (has_files, &[Key::Crop, Key::Focus, Key::Captions]),
        ];
        applying.into_iter().filter(|(applies, _)| !applies).flat_map(|(_, keys)| keys).copied().collect()
    }

    /// Whether our pictures fill up to a deck that has room for all of the user's.
    pub fn is_filled(&self) -> bool {
        let photos = self.items.iter().filter(|item| item.file.is_some()).count();
        let is_sized = self.settings.per_card.or(self.settings.cards).is_some();
        self.settings
            .fill
            .unwrap_or(self.fills_up && !is_sized && photos > 0 && self.items.len() <= MOST_FILLED_UP)
    }

    /// Those that apply, with their paths, as a saved project has them.
    pub fn full_settings(&self, has_list: bool) -> Settings {
        let path = |file: &StoredFile| file.path.clone().into();
        let mut settings = Settings {
            symbols: has_list.then(|| LIST.into()),
            font: self.font.as_ref().map(path),
            rules_text: self.rules_text.as_ref().map(path),
            back: self
                .shown_back_picture()
                .map(|file| Back::Picture(path(file)))
                .or(self.settings.back.clone()),
            fill: self.settings.fill.or((has_list && self.is_filled()).then_some(true)),
            ..self.settings.clone()
        };
        self.hidden().into_iter().for_each(|key| settings.set(key, None).expect("each is a setting"));
        settings
    }
}
