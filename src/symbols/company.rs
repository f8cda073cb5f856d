//! What a deck's other pictures make of a doubt about one.

use std::sync::Arc;

use super::{Face, Symbol};
use crate::{
    common::colour::Colour,
    cutout::{Cut, Finding},
};

/// What kinds of picture a deck has.
pub struct Company {
    /// The proportions of each.
    flags: Vec<f64>,
    /// Those that are lifted, or probably should be.
    drawings: usize,
    /// Those that could as well be things on a plain ground.
    likely_drawings: usize,
    cut_outs: usize,
    doubts: usize,
    pictures: usize,
}

impl Company {
    pub fn of<'a>(symbols: impl IntoIterator<Item = &'a Symbol>) -> Self {
        let faces = symbols.into_iter().flat_map(|symbol| &symbol.faces);
        let faces = Vec::from_iter(faces.filter(|face| face.spec.file().is_some()));
        let cut_as =
            |is_such: fn(&Cut) -> bool| faces.iter().filter(move |face| face.spec.cut().is_some_and(is_such));
        let noticed = |is_such: fn(&Finding) -> bool| {
            faces.iter().filter(|face| face.spec.findings().iter().any(is_such)).count()
        };
        let proportions = |face: &&Arc<Face>| face.crop.width() / face.crop.height();
        Self {
            flags: cut_as(|cut| *cut == Cut::Flag).map(proportions).collect(),
            drawings: cut_as(Cut::is_drawing).count()
                + noticed(|finding| *finding == Finding::ProbablyDrawing),
            likely_drawings: noticed(|finding| *finding == Finding::MaybeDrawing),
            cut_outs: cut_as(|cut| matches!(cut, Cut::Plain | Cut::Chequered { .. } | Cut::Piece { .. }))
                .count(),
            doubts: noticed(|finding| matches!(finding, Finding::Field { .. } | Finding::OnPaper)),
            pictures: faces.len(),
        }
    }

    /// The cut that a picture should have after all, to be like its company.
    pub fn overrules(&self, finding: Finding) -> Option<Cut> {
        let is_usual = |kind: usize| kind >= 2 && 2 * kind >= self.pictures - self.doubts;
        // A few drawings among the family's photos say nothing of the dog in the snow.
        let drawings = self.drawings + self.likely_drawings;
        let is_of_drawings = self.drawings >= 2 && is_usual(drawings);
        match finding {
            Finding::MaybeDrawing | Finding::ProbablyDrawing if is_of_drawings => Some(Cut::DRAWING),
            Finding::OnPaper if is_of_drawings && drawings >= self.doubts => Some(Cut::DRAWING),
            Finding::Field { proportions, .. } => {
                let alike = self.flags_shaped(proportions);
                (is_usual(self.flags.len()) || alike >= 3 && 3 * alike >= self.doubts).then_some(Cut::Flag)
            }
            _ => None,
        }
    }

    /// Among clip art and no such flags, white is a backdrop; so is any colour, in a shape that few flags have.
    pub fn takes_for_backdrop(&self, colour: Colour, proportions: f64) -> bool {
        let is_among_clip_art =
            self.cut_outs >= 3 && 8 * self.flags.len() < self.pictures && self.flags_shaped(proportions) == 0;
        proportions < 1.12 || is_among_clip_art && (is_white(colour) || !(1.3..2.05).contains(&proportions))
    }

    fn flags_shaped(&self, proportions: f64) -> usize {
        // A flag's outline makes it a little squarer.
        self.flags.iter().filter(|&flag| (0.95..1.01).contains(&(flag / proportions))).count()
    }
}

pub fn is_white(colour: Colour) -> bool {
    colour.0.iter().all(|&level| level > 225)
}
