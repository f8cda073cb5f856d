//! Whether an option applies to a deck, by its row of the table.

use super::{
    settings::{Described, Need, OPTIONS, Settings},
    values::{Back, Export, Paper, ShapeKind},
};
use crate::{common::messages::*, material::Material, sheet::Duplex, symbols::Ink};

/// What a deck has.
pub struct Facts<'a> {
    pub settings: &'a Settings,
    pub material: &'a Material,
    /// Whether any export may yet be asked for, as in the studio.
    pub has_every_export: bool,
}

impl Facts<'_> {
    fn meet(&self, need: Need) -> bool {
        let Self { settings, material, .. } = self;
        let faces = settings.faces.unwrap_or_default();
        let has_back = settings.back.as_ref().is_some_and(|back| *back != Back::None);
        let has_box = settings.tuck_box == Some(true);
        let has_cover = has_back || has_box || self.exports(&[Export::Tts, Export::Tgc, Export::Mpc]);
        match need {
            Need::Words => material.prints_words(faces),
            Need::Photos => material.prints_photos(faces),
            Need::Colour => settings.ink.unwrap_or_default() == Ink::Colour,
            Need::Corners => matches!(settings.kind_of_shape(), ShapeKind::Square | ShapeKind::Rect),
            Need::Sheets => settings.paper != Some(Paper::Card),
            Need::Paper => self.meet(Need::Sheets) || has_box,
            Need::Backs => has_back || settings.calibration == Some(true),
            Need::TwoSided => settings.duplex != Some(Duplex::Fold),
            Need::PictureBack => matches!(settings.back, Some(Back::Picture(_))),
            Need::Box => has_box,
            Need::Cover => has_cover || settings.answers == Some(true),
            Need::Pattern => has_cover || settings.dedication.is_some(),
            Need::Service => self.exports(&[Export::Tgc, Export::Mpc]),
            Need::Tabletop => self.exports(&[Export::Tts]),
        }
    }

    fn exports(&self, wanted: &[Export]) -> bool {
        self.has_every_export || self.settings.export.iter().flatten().any(|export| wanted.contains(export))
    }

    fn lack(&self, option: &Described) -> Option<Need> {
        option.requires.iter().chain(option.needs).copied().find(|&need| !self.meet(need))
    }

    /// The options that make no difference, whether they are given or not.
    pub fn idle(&self) -> Vec<Key> {
        OPTIONS.iter().filter(|option| self.lack(option).is_some()).map(|option| option.key).collect()
    }

    /// A note for each option that was given, and that nothing in the deck will show.
    pub fn unseen(&self) -> Vec<Text> {
        let note = |option: &Described| {
            Some(text!["Nothing shows ", option.key, ": ", cure(self.lack(option)?), "."])
        };
        asked_for(self.settings).filter_map(note).collect()
    }
}

/// Refuses an option that lacks what it requires.
pub fn check(settings: &Settings) -> Result<()> {
    let facts = Facts { settings, material: &Material::default(), has_every_export: false };
    // An explicit "no back" switches a template's backs off, duplex and all.
    let is_switched_off = |need: Need| need == Need::Backs && settings.back.is_some();
    for option in asked_for(settings) {
        if let Some(&need) = option.requires.iter().find(|&&need| !facts.meet(need) && !is_switched_off(need))
        {
            let fault = error!(option.key, " would make no difference to this deck"; cure(need));
            let die_line = text![Key::Export.to("cuts"), " gives a shop its die line"];
            return Err(fault.with_more_hints(Some(die_line).filter(|_| option.key == Key::CutGuide)));
        }
    }
    Ok(())
}

/// The options that are given some value other than their default, or none.
fn asked_for(settings: &Settings) -> impl Iterator<Item = &'static Described> {
    let given = settings.to_map();
    let defaults = Settings::defaults().to_map();
    OPTIONS.iter().filter(move |option| {
        let name = option.key.name();
        given.get(name).is_some_and(|value| Some(value) != defaults.get(name) && value != "none")
    })
}

fn cure(need: Need) -> Text {
    match need {
        Need::Words => text!["no symbol is a text"],
        Need::Photos => text!["no symbol is a picture of yours"],
        Need::Colour => text!["it is for ", Key::Ink.to("colour")],
        Need::Corners => text![
            "it is for squares and rectangles; use ",
            Key::Shape.to("square"),
            " or ",
            Key::Shape.to("rect")
        ],
        Need::Sheets | Need::Paper => text![
            "it is for sheets such as ",
            Key::Paper.to("a4"),
            ", and ",
            Key::Paper.to("card"),
            " gives each card its own page"
        ],
        Need::Backs => text!["it is for backs, and there are none; add ", Key::Back.to(true)],
        Need::TwoSided => text![
            "a folded sheet is printed on one side; use ",
            Key::Duplex.to("long"),
            " or ",
            Key::Duplex.to("short")
        ],
        Need::PictureBack => text!["it needs a picture for ", Key::Back],
        Need::Box => text!["add ", Key::Box.to(true)],
        Need::Cover | Need::Pattern => text!["add ", Key::Back.to(true), " or ", Key::Box],
        Need::Service => text!["it is for ", Key::Export.to("tgc"), " and mpc"],
        Need::Tabletop => text!["add ", Key::Export.to("tts")],
    }
}
