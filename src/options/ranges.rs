//! The limits of measures.

use std::ops::RangeInclusive;

use crate::common::{length::Length, messages::*};

pub const CARD_MM: RangeInclusive<f64> = 10.0..=1000.0;

pub fn within(key: Key, value: f64, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
    if range.contains(&value) {
        return Ok(value);
    }
    let most = (range.end() * 100.0).floor() / 100.0;
    bail!("out-of-range", key, value, unit, least = range.start(), most)
}

pub fn length(key: Key, length: Length, range: RangeInclusive<f64>) -> Result<f64> {
    within(key, length.mm(), range, "mm")
}
