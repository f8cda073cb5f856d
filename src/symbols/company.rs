//! What a deck's other pictures make of a doubt about one.

use super::Symbol;
use crate::{
    common::colour::Colour,
    cutout::{Cut, Finding},
};

/// What kinds of picture a deck has.
pub struct Company {
    /// The proportions of each.
    flags: Vec<f64>,
    drawings: usize,
    /// Those that are lifted in the company of others.
    likely_drawings: usize,
    cut_outs: usize,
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
            likely_drawings: faces
                .iter()
                .filter(|face| face.spec.findings().contains(&Finding::MaybeDrawing))
                .count(),
            cut_outs: cut_as(Cut::Plain).count(),
            doubts: faces.iter().filter(|face| face.spec.findings().iter().any(is_doubt)).count(),
            pictures: faces.len(),
        }
    }

    /// The cut that a picture should have after all, to be like its company.
    pub fn overrules(&self, finding: Finding) -> Option<Cut> {
        let is_usual = |kind: usize| kind >= 2 && 2 * kind >= self.pictures - self.doubts;
        match finding {
            Finding::MaybeDrawing if self.drawings >= 2 => Some(Cut::Drawing),
            Finding::OnPaper => {
                let drawings = self.drawings + self.likely_drawings;
                (self.drawings >= 2 && is_usual(drawings) && drawings >= self.doubts).then_some(Cut::Drawing)
            }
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
