//! What was noticed as a picture was cut out, what the other pictures make of it, and what to tell the user.

use super::{Crop, Cut, Face, Symbol};
use crate::{
    common::{colour::Colour, messages::*, wording::count},
    vision::{paper::Obstacle, person::Hindrance},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Finding {
    /// Faces would have been looked for.
    NoModels {
        for_sticker: bool,
    },
    /// So many share its crop.
    SmallFaces(usize),
    NoSticker(Hindrance),
    MaybeDrawing,
    /// It could be a drawing, if the others are.
    OnPaper,
    NoDrawing(Obstacle),
    /// This was removed as a backdrop, and could have been a flag's field.
    Field {
        colour: Colour,
        proportions: f64,
    },
}

/// What kinds of picture a deck has, which settles the doubts about single ones.
pub struct Company {
    /// The proportions of each.
    flags: Vec<f64>,
    drawings: usize,
    doubts: usize,
    pictures: usize,
}

impl Company {
    pub fn of<'a>(symbols: impl IntoIterator<Item = &'a Symbol>) -> Self {
        let faces = symbols.into_iter().flat_map(|symbol| &symbol.faces);
        let faces = Vec::from_iter(faces.filter(|face| face.spec.file().is_some()));
        let cut_as = |cut: Cut| faces.iter().filter(move |face| face.spec.cut() == Some(&cut));
        let is_doubt = |finding: &Finding| matches!(finding, Finding::Field { .. } | Finding::OnPaper);
        Self {
            flags: cut_as(Cut::Flag).map(|face| face.crop.width() / face.crop.height()).collect(),
            drawings: cut_as(Cut::Drawing).count(),
            doubts: faces.iter().filter(|face| face.findings.iter().any(is_doubt)).count(),
            pictures: faces.len(),
        }
    }

    /// The cut that a picture should have after all, to be like its company.
    pub fn overrules(&self, finding: Finding) -> Option<Cut> {
        let is_usual = |kind: usize| kind >= 2 && 2 * kind >= self.pictures - self.doubts;
        match finding {
            Finding::OnPaper => {
                (is_usual(self.drawings) && self.drawings >= self.doubts).then_some(Cut::Drawing)
            }
            Finding::Field { proportions, .. } => {
                // A flag's outline makes it a little squarer.
                let alike =
                    self.flags.iter().filter(|&flag| (0.95..1.01).contains(&(flag / proportions))).count();
                (is_usual(self.flags.len()) || alike >= 3 && 3 * alike >= self.doubts).then_some(Cut::Flag)
            }
            _ => None,
        }
    }

    /// Among clip art and no flags, white is a backdrop; so is any colour, in a shape that few flags have.
    fn takes_for_backdrop(&self, colour: Colour, proportions: f64) -> bool {
        let is_flag_shaped = (1.3..2.05).contains(&proportions);
        let is_alone = self.pictures < 3;
        proportions < 1.12 || self.flags.is_empty() && !is_alone && (is_white(colour) || !is_flag_shaped)
    }
}

fn is_white(colour: Colour) -> bool {
    colour.0.iter().all(|&level| level > 225)
}

fn findings(symbols: &[Symbol]) -> impl Iterator<Item = (&Symbol, &Face, Finding)> {
    symbols.iter().flat_map(|symbol| {
        let face = &*symbol.faces[0];
        face.findings.iter().map(move |&finding| (symbol, face, finding))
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
