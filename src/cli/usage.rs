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
    let usage = fault.get(ContextKind::InvalidArg)?.to_string();
    let typed = fault.get(ContextKind::InvalidValue)?.to_string();
    let flag = usage.split(' ').next()?;
    Some(match cause.kind() {
        IntErrorKind::PosOverflow => error!("number-too-large", flag, typed),
        _ => error!("not-a-whole-number-for-flag", flag, typed),
    })
}
