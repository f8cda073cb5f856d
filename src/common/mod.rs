//! What every stage may use. Nothing here knows of a stage.

pub mod choice;
pub mod colour;
pub mod diag;
pub mod encoding;
#[cfg(target_family = "wasm")]
pub mod fetched;
#[cfg(test)]
pub mod fuzz;
pub mod geometry;
pub mod key;
pub mod language;
pub mod length;
pub mod parallel;
pub mod paths;
pub mod progress;
pub mod rarity;
pub mod seed;
pub mod skia;
pub mod text;
pub mod wording;
pub mod world;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a lock guards here is changed in one step, so a panic cannot leave it half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether more than half of them are so.
pub fn most<T>(all: impl IntoIterator<Item = T>, is_so: impl Fn(T) -> bool) -> bool {
    all.into_iter().map(|one| if is_so(one) { 1 } else { -1 }).sum::<i64>() > 0
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// What it takes to write a message.
pub mod messages {
    pub(crate) use super::{
        choice::Choice as _,
        diag::{Error, Result, Warning, bail, error, warning},
        key::Key,
        text::{Mention, Part, Text, at_most, file, parts, text},
    };
}
