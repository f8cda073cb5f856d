//! The promise that a deck makes.

use std::fmt;

use serde::Serialize;

use crate::common::messages::*;

/// The smallest deck for 12 cards at a time already holds 78 symbols a card.
pub const MAX_TAU: usize = 12;

/// Any `tau` cards have exactly `shared` symbols in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rule {
    pub tau: usize,
    pub shared: usize,
}

impl Rule {
    pub const CLASSIC: Self = Self { tau: 2, shared: 1 };

    /// This rule with whichever parts are given instead.
    pub fn with(self, tau: Option<usize>, shared: Option<usize>) -> Self {
        Self { tau: tau.unwrap_or(self.tau), shared: shared.unwrap_or(self.shared) }
    }

    /// As [`Self::with`], but `None` if neither is given.
    pub fn overridden(self, tau: Option<usize>, shared: Option<usize>) -> Option<Self> {
        tau.or(shared).map(|_| self.with(tau, shared))
    }

    /// A matrix fixes its own rule, so settings that say otherwise are a mistake.
    pub fn check_matrix_settings(self, tau: Option<usize>, shared: Option<usize>) -> Result<()> {
        if self.with(tau, shared) == self {
            return Ok(());
        }
        Err(error!("matrix-has-own-rule", rows = self.tau + 1, rule = self, Key::Tau, Key::Shared))
    }

    /// Refuses a rule that means nothing, or that is past the limit.
    pub(super) fn validate(self) -> Result<()> {
        if !(2..=MAX_TAU).contains(&self.tau) {
            bail!("tau-out-of-range", asked = Key::Tau.to(self.tau), most = MAX_TAU, Key::Tau);
        }
        if self.shared == 0 {
            bail!("nothing-shared", asked = Key::Shared.to(0), Key::Shared);
        }
        Ok(())
    }

    /// The settings that ask for this rule and then for `size`.
    pub(super) fn settings(self, size: &[(Key, usize)]) -> Mention {
        let usual = [(Key::Tau, Self::CLASSIC.tau), (Key::Shared, Self::CLASSIC.shared)];
        let rule = [(Key::Tau, self.tau), (Key::Shared, self.shared)];
        let given = rule.iter().filter(|part| !usual.contains(part)).chain(size);
        Mention::Set(given.map(|&(key, value)| (key, value.into())).collect())
    }
}

parts! {
    Rule => |rule| text!("rule", tau = rule.tau, shared = rule.shared);
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}
