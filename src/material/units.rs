//! Metric measures that are said to be equal, such as 5 cm = 50 mm.

use num_traits::{CheckedDiv, CheckedMul};

use super::arithmetic::{Notation, Sum};

/// Each unit of a quantity, in its smallest.
const QUANTITIES: [&[(&str, i128)]; 3] = [
    &[("mm", 1), ("cm", 10), ("dm", 100), ("m", 1000), ("km", 1_000_000)],
    &[("mg", 1), ("g", 1000), ("kg", 1_000_000), ("t", 1_000_000_000)],
    &[("ml", 1), ("mL", 1), ("cl", 10), ("cL", 10), ("dl", 100), ("dL", 100), ("l", 1000), ("L", 1000)],
];

/// The right answer, if these are one quantity in two units, and unequal whichever mark is the decimal one.
pub fn correction(measure: &str, answer: &str) -> Option<String> {
    let (amount, unit) = split(measure);
    let (given, given_unit) = split(answer);
    let size = |units: &[(&str, i128)], unit| Some(units.iter().find(|(known, _)| *known == unit)?.1);
    let sizes = QUANTITIES.iter().find_map(|units| size(units, unit).zip(size(units, given_unit)));
    // In one unit, they may be a length and its double.
    let (from, to) = sizes.filter(|(from, to)| from != to)?;
    let read = |notation| {
        let mut right = Sum::read(amount, notation)?;
        right.value = right.value.checked_mul(&from.into())?.checked_div(&to.into())?;
        Some((right, Sum::read(given, notation)?, notation))
    };
    let readings = Vec::from_iter(Notation::BOTH.into_iter().filter_map(read));
    if readings.iter().any(|(right, given, _)| right.value == given.value) {
        return None;
    }
    let (right, _, notation) = readings.first()?;
    Some(format!("{} {given_unit}", right.as_decimal(*notation).unwrap_or(right.answer(*notation))))
}

/// Into its amount and its unit.
fn split(measure: &str) -> (&str, &str) {
    measure.split_at(measure.trim_end_matches(char::is_alphabetic).len())
}
