//! The ways to choose a declaration.

use super::knowledge::{Knowledge, NUMBERS, Numbers};

/// The simulator and the exact solver both play from this one description.
pub trait Strategy: Sync {
    /// The numbers that might be declared next, each as likely as the others.
    fn candidates(&self, knowledge: &Knowledge) -> Numbers;

    /// Drops what makes no difference to this strategy, so that the solver has fewer positions to visit.
    fn simplify(&self, knowledge: Knowledge) -> Knowledge {
        knowledge
    }
}

struct Cycle {
    downwards: bool,
}

impl Strategy for Cycle {
    fn candidates(&self, knowledge: &Knowledge) -> Numbers {
        let place = knowledge.declarations() % NUMBERS;
        Numbers::only(if self.downwards { NUMBERS - 1 - place } else { place })
    }

    fn simplify(&self, knowledge: Knowledge) -> Knowledge {
        knowledge.without_looking()
    }
}

struct RandomNoRepeat;

impl Strategy for RandomNoRepeat {
    fn candidates(&self, knowledge: &Knowledge) -> Numbers {
        Numbers::such_that(|number| !knowledge.has_missed(number))
    }

    fn simplify(&self, knowledge: Knowledge) -> Knowledge {
        knowledge.without_looking()
    }
}

struct Normal;

impl Strategy for Normal {
    fn candidates(&self, knowledge: &Knowledge) -> Numbers {
        knowledge.open()
    }

    fn simplify(&self, knowledge: Knowledge) -> Knowledge {
        knowledge.without_names()
    }
}

struct Greedy;

impl Strategy for Greedy {
    fn candidates(&self, knowledge: &Knowledge) -> Numbers {
        let hits = knowledge.odds().hits;
        let best = hits.into_iter().fold(0, u32::max);
        Numbers::such_that(|number| hits[number] == best)
    }

    fn simplify(&self, knowledge: Knowledge) -> Knowledge {
        knowledge.without_names()
    }
}

/// The strategies on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Model {
    /// Says 1, 2, … 7 and round again, whatever happens
    LowCycle,
    /// Says 7, 6, … 1 and round again, whatever happens
    HighCycle,
    /// Says any number that has not missed, without looking at the tiles
    RandomNoRepeat,
    /// Says any number that has not missed and has a copy out of sight
    Normal,
    /// Says the number most likely to hit, by Bayes' rule
    Greedy,
}

impl Model {
    pub fn name(self) -> &'static str {
        self.entry().0
    }

    pub(super) fn strategy(self) -> &'static dyn Strategy {
        self.entry().1
    }

    fn entry(self) -> (&'static str, &'static dyn Strategy) {
        match self {
            Self::LowCycle => ("low-cycle", &Cycle { downwards: false }),
            Self::HighCycle => ("high-cycle", &Cycle { downwards: true }),
            Self::RandomNoRepeat => ("random-no-repeat", &RandomNoRepeat),
            Self::Normal => ("normal", &Normal),
            Self::Greedy => ("greedy", &Greedy),
        }
    }
}
