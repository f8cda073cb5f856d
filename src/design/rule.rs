//! The promise that a deck makes.

use std::fmt;

use serde::Serialize;

use crate::{Error, Result, common::wording::count};

/// The smallest deck for 12 cards at a time already holds 78 symbols a card.
pub const MAX_TAU: usize = 12;

/// Any `tau` cards have exactly `shared` symbols in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Rule {
    pub tau: usize,
    pub shared: usize,
}

impl Rule {
    pub const CLASSIC: Self = Self { tau: 2, shared: 1 };

    /// This rule with whichever parts the flags give instead; `None` if they give neither.
    pub fn overridden(self, tau: Option<usize>, shared: Option<usize>) -> Option<Self> {
        tau.or(shared).map(|_| Self { tau: tau.unwrap_or(self.tau), shared: shared.unwrap_or(self.shared) })
    }

    /// A matrix fixes its own rule, so flags that say otherwise are a mistake.
    pub fn check_matrix_flags(self, tau: Option<usize>, shared: Option<usize>) -> Result<()> {
        if self.overridden(tau, shared).is_none_or(|asked| asked == self) {
            return Ok(());
        }
        Err(Error::new(format!("a matrix of {} rows makes a deck in which {self}", self.tau + 1))
            .with_hint("leave out --tau and --shared"))
    }

    /// Refuses a rule that means nothing, or that is past the limit.
    pub(super) fn validate(self) -> Result<()> {
        if !(2..=MAX_TAU).contains(&self.tau) {
            return Err(Error::new(format!(
                "--tau {} is out of range: it runs from 2 to {MAX_TAU}",
                self.tau
            ))
            .with_hint("--tau is the number of cards compared at once: 2 in the classic game"));
        }
        if self.shared == 0 {
            return Err(Error::new("--shared 0 leaves the players nothing to find")
                .with_hint("--shared is the number of symbols in common: 1 in the classic game"));
        }
        Ok(())
    }

    /// The flags that ask for this rule, each followed by a space; none for the classic rule.
    pub(super) fn flags(self) -> String {
        [("tau", self.tau, Self::CLASSIC.tau), ("shared", self.shared, Self::CLASSIC.shared)]
            .iter()
            .filter(|(_, value, default)| value != default)
            .map(|(flag, value, _)| format!("--{flag} {value} "))
            .collect()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "any {} cards share exactly {}", self.tau, count(self.shared, "symbol"))
    }
}
