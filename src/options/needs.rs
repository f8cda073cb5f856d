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
            Need::Numbers => settings.numbers != Some(false),
            Need::Cover => has_cover || settings.answers == Some(true) && self.meet(Need::Numbers),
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
            Some(text!("setting-unseen", key = option.key, cure = cure(self.lack(option)?)))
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
            let fault = error!("setting-idle", key = option.key, cure = cure(need));
            let die_line = text!("export-gives-die-line", Key::Export.to("cuts"));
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
        // These do something by default too, so whoever names the default expects to see it.
        let unasked = defaults.get(name).filter(|_| !matches!(option.key, Key::CutGuide | Key::Duplex));
        given.get(name).is_some_and(|value| Some(value) != unasked && value != "none")
    })
}

fn cure(need: Need) -> Text {
    match need {
        Need::Words => text!("needs-words"),
        Need::Photos => text!("needs-photos"),
        Need::Colour => text!("needs-colour", Key::Ink.to("colour")),
        Need::Corners => {
            text!("needs-corners", square = Key::Shape.to("square"), rectangle = Key::Shape.to("rect"))
        }
        Need::Sheets | Need::Paper => {
            text!("needs-sheets", sheets = Key::Paper.to("a4"), Key::Paper.to("card"))
        }
        Need::Backs => text!("needs-backs", Key::Back.to(true)),
        Need::TwoSided => {
            text!("needs-two-sides", long = Key::Duplex.to("long"), short = Key::Duplex.to("short"))
        }
        Need::PictureBack => text!("needs-picture-back", Key::Back),
        Need::Box => text!("needs-setting", setting = Key::Box.to(true)),
        Need::Numbers => text!("needs-setting", setting = Key::Numbers.to(true)),
        Need::Cover | Need::Pattern => text!("needs-cover", Key::Back.to(true), Key::Box),
        Need::Service => text!("needs-service", Key::Export.to("tgc")),
        Need::Tabletop => text!("needs-setting", setting = Key::Export.to("tts")),
    }
}
