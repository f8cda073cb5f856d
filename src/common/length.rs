//! Lengths as people type them. Inside the stages every distance is in millimetres.

use std::{fmt, str::FromStr};

use super::diag::{Error, Result, error};

pub const MM_PER_INCH: f64 = 25.4;
pub const POINTS_PER_MM: f64 = 72.0 / MM_PER_INCH;

/// PDF pages end at 200 inches.
const LONGEST_MM: f64 = 5000.0;

/// A finite length, which may be negative.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    pub const fn from_mm(mm: f64) -> Self {
        Self(mm)
    }

    pub const fn mm(self) -> f64 {
        self.0
    }

    /// Reads two lengths such as `63x88mm`, where the first borrows the second's unit.
    pub fn parse_pair(first: &str, second: &str) -> Result<(Self, Self)> {
        let unit = split_unit(second).1;
        let first = if split_unit(first).1.is_empty() { format!("{first}{unit}") } else { first.to_owned() };
        Ok((first.parse()?, second.parse()?))
    }
}

fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || "\"”″".contains(c));
    (number.trim(), &text[number.len()..])
}

/// A decimal with a point or a comma, or a fraction such as `1/8`.
fn parse_number(text: &str) -> Option<f64> {
    let decimal = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    let number = match text.split_once('/') {
        Some((above, below)) => decimal(above)? / decimal(below)?,
        None => decimal(text)?,
    };
    number.is_finite().then_some(number)
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let typed = text.trim();
        let (number, unit) = split_unit(text);
        let number = parse_number(number).ok_or_else(|| error!("not-a-length", typed))?;
        let mm = number
            * match unit.to_lowercase().as_str() {
                "" | "mm" => 1.0,
                "cm" => 10.0,
                "in" | "inch" | "inches" | "\"" | "”" | "″" => MM_PER_INCH,
                "pt" => MM_PER_INCH / 72.0,
                _ => return Err(error!("unknown-unit", typed)),
            };
        if mm.abs() > LONGEST_MM {
            return Err(error!("length-too-long", typed));
        }
        // Rounded as it is shown, so that a stored length reads back the same.
        Ok(Self((mm * 1e4).round() / 1e4 + 0.0))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}mm", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_units_commas_and_fractions() {
        for (text, mm) in [
            ("85", 85.0),
            (" 85 MM", 85.0),
            ("8,5cm", 85.0),
            ("3.5in", 88.9),
            ("1/8\"", 3.175),
            ("-1mm", -1.0),
        ] {
            assert_eq!(text.parse::<Length>().unwrap().mm(), mm, "{text}");
        }
        let (width, height) = Length::parse_pair("2.5", "3.5in").unwrap();
        assert_eq!((width.mm(), height.mm()), (63.5, 88.9));
    }

    #[test]
    fn refuses_what_is_no_length() {
        for text in ["", "mm", "NaN", "inf", "1e999", "1/0", "85px", "9999cm", "3 1/2in"] {
            assert!(text.parse::<Length>().is_err(), "{text}");
        }
    }
}
