//! What the user is told of how their pictures were cut out.

use super::{
    Face, Symbol,
    company::{Company, is_white},
};
use crate::{
    common::{messages::*, wording::count},
    cutout::{Crop, Cut, Finding},
    vision::{paper::Obstacle, person::Hindrance},
};

fn findings(symbols: &[Symbol]) -> impl Iterator<Item = (&Symbol, &Face, Finding)> {
    symbols.iter().flat_map(|symbol| {
        let face = &*symbol.faces[0];
        face.spec.findings().iter().map(move |&finding| (symbol, face, finding))
    })
}

/// What was done to the pictures without being asked for.
pub fn cut_notes(symbols: &[Symbol]) -> Vec<Text> {
    let is_lifted = |symbol: &&Symbol| {
        let spec = &symbol.faces[0].spec;
        spec.cut() == Some(&Cut::Drawing) && spec.treatment().is_some_and(|how| how.crop != Crop::Drawing)
    };
    let lifted = Vec::from_iter(symbols.iter().filter(is_lifted).map(|symbol| &symbol.name));
    let note = text![
        "Lifted ",
        count(lifted.len(), "drawing"),
        " off the paper: ",
        Text::list(lifted.iter().copied(), "and", 4),
        "."
    ];
    Some(note).filter(|_| !lifted.is_empty()).into_iter().chain(without_models(symbols)).collect()
}

/// The line that says what was done for want of the models, if any photo wanted them.
pub fn without_models(symbols: &[Symbol]) -> Option<Text> {
    let photos =
        findings(symbols).filter(|(.., finding)| matches!(finding, Finding::NoModels { .. })).count();
    (photos > 0).then(|| {
        text![
            "Cropped ",
            count(photos, "photo"),
            " by subject; to find faces, run ",
            Mention::FetchModels,
            "."
        ]
    })
}

pub fn cut_warnings(symbols: &[Symbol]) -> Vec<Warning> {
    let company = Company::of(symbols);
    let warn = |(symbol, face, finding): (&Symbol, &Face, Finding)| {
        let name = symbol.describe(face);
        let for_one = |crop: &str| text![Key::Crop.to(crop), ", which can be set for one picture,"];
        let warning = match finding {
            Finding::NoModels { for_sticker: false } | Finding::OnPaper => return None,
            Finding::NoModels { for_sticker: true } => {
                warning!(name.clone(), " is cropped round: a sticker needs the models that find people";
                    Mention::FetchModels, " downloads them")
                .among("photos are cropped round, since stickers need the models that find people", name)
            }
            Finding::SmallFaces(faces) => {
                warning!("the {faces} faces in ", name.clone(), " will print very small";
                    Key::EachFace.to(true), " makes a symbol of each person; or crop it to one of them")
                .among("group photos have faces that will print very small", name)
            }
            Finding::NoSticker(why) => {
                let why = match why {
                    Hindrance::NoFace => "no face was found",
                    Hindrance::Neighbour => "it has other people close by",
                    Hindrance::Blurred => "the person cannot be told from what is behind",
                    Hindrance::CutOff => "the photo's edge cuts the head",
                };
                warning!(name.clone(), " is cropped round, and not as a sticker: {why}";
                    "a sticker needs one person, with the whole head clear of others")
                .among("photos are cropped round, and not as stickers", text![name, " ({why})"])
            }
            Finding::MaybeDrawing => warning!(name.clone(), " is cropped as a photo, and may be a drawing";
                    for_one("drawing"), " lifts a drawing off its paper")
            .among("pictures are cropped as photos, and may be drawings", name),
            Finding::NoDrawing(why) => {
                let why = match why {
                    Obstacle::NoPaper => "no plain paper was found in it",
                    Obstacle::Ruled => "its paper is ruled",
                    Obstacle::Blank => "no lines were found on its paper",
                };
                warning!(name.clone(), " is kept whole, and not lifted off its paper: {why}";
                    "photograph it from above, on plain paper that fills most of the picture")
                .among("drawings are kept whole, and not lifted off their paper", text![name, " ({why})"])
            }
            Finding::Field { colour, proportions } if company.takes_for_backdrop(colour, proportions) => {
                return None;
            }
            Finding::Field { colour, .. } => {
                let field = if is_white(colour) { "white" } else { "plain colour" };
                warning!("the {field} round ", name.clone(), " was removed as a background";
                    "if it is part of the picture, as on a flag, ", for_one("none"), " keeps it")
                .among("pictures have had a plain background removed", name)
            }
        };
        Some(warning.with_symbols([&symbol.name]))
    };
    findings(symbols).filter_map(warn).collect()
}
