//! Mistakes in the arguments, in words that a person can act on.

use std::{
    error::Error as _,
    num::{IntErrorKind, ParseIntError},
};

use clap::error::ContextKind;

use crate::common::messages::*;

/// What to say in place of clap's "invalid digit found in string", if `fault` is about a whole number.
pub fn bad_number(fault: &clap::Error) -> Option<Error> {
    let cause: &ParseIntError = fault.source()?.downcast_ref()?;
    let (usage, typed) =
        (fault.get(ContextKind::InvalidArg)?.to_string(), fault.get(ContextKind::InvalidValue)?);
    let flag = usage.split(' ').next()?;
    let (why, hint) = match cause.kind() {
        IntErrorKind::PosOverflow => ("that is too large", "give a smaller number"),
        _ => ("it takes a whole number", "write it in digits alone, such as 4 or 10000"),
    };
    Some(error!("{flag} cannot be \"{typed}\": {why}"; hint))
}
