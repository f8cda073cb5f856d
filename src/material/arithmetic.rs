//! Plain arithmetic, read as people type it and worked out exactly.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, Zero, checked_pow};
use unicode_normalization::UnicodeNormalization;

pub type Value = Ratio<i128>;

/// In bytes. It also bounds how deep brackets go.
const LONGEST: usize = 200;
/// Larger numerators and denominators are not worked with, so that none comes near the end of its type.
const LARGEST: i128 = 10_i128.pow(30);
/// An answer with more decimal places is given as a fraction.
const MOST_PLACES: u32 = 6;

/// Which mark is the decimal one. The other parts the thousands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Point,
    Comma,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Such as 12, −0.5 or 25%.
    #[default]
    Number,
    /// Such as 3/4, 10:30 or 1914-1918, which may be a sum or a thing in itself.
    Doubtful,
    Operation,
}

#[derive(Debug, Clone, Default)]
pub struct Sum {
    pub value: Value,
    pub kind: Kind,
    /// What a number's last place is worth, which tells how it may have been rounded.
    last_place: Value,
    pub has_fractions: bool,
    pub has_decimals: bool,
    /// The mark between its thousands.
    grouping: Option<char>,
}

impl Notation {
    pub const BOTH: [Self; 2] = [Self::Point, Self::Comma];

    fn mark(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

impl Sum {
    /// `None` if the text is not plain arithmetic. It may end as a question does, in `=` or `= ?`.
    pub fn read(text: &str, notation: Notation) -> Option<Self> {
        let text = in_ascii(Some(text).filter(|text| text.len() <= LONGEST)?);
        let asked = text.trim_end_matches(['?', '_', '□', '.', ' ']).strip_suffix('=');
        let typed = asked.unwrap_or(&text).trim();
        let mut reader = Reader { rest: typed, notation, sum: Self::default() };
        let value = reader.expression()?;
        // 80 + 10% is 88 to a shopkeeper, and 1:30 + 0:45 is a quarter past two.
        let is_compound = typed.get(1..).is_some_and(|rest| rest.contains(['+', '-']));
        let has_time = typed.split(':').skip(1).any(|rest| !rest.starts_with(' '));
        if !reader.rest.is_empty() || is_compound && (typed.contains('%') || has_time) {
            return None;
        }
        let is_bare = typed.chars().all(|letter| letter.is_ascii_digit() || ":-".contains(letter));
        let is_name = is_bare && (has_time || value.is_negative());
        let kind = match reader.sum.kind {
            Kind::Operation | Kind::Doubtful if asked.is_some() => Kind::Operation,
            Kind::Operation if is_name => Kind::Doubtful,
            kind => kind,
        };
        Some(Self { value, kind, ..reader.sum })
    }

    /// Whether the two are equal, or one is a number that the other rounds to.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.value == other.value || self.rounds_to(other) || other.rounds_to(self)
    }

    fn rounds_to(&self, number: &Self) -> bool {
        let Some(error) = self.value.checked_sub(&number.value) else { return false };
        let is_nearest = error.abs() <= number.last_place / 2;
        // 2/3 is often given as 0.66.
        let is_cut_off =
            number.last_place < Value::new(1, 10) && error.is_positive() && error < number.last_place;
        // 1.5 + 1.2 = 3 has lost its decimals, and is a slip.
        let is_slip = self.kind == Kind::Operation
            && (self.has_decimals || self.has_fractions)
            && number.last_place.is_integer();
        // 10 ÷ 3 is 3 and a little. But 7 ÷ 2 is not 4, and no nearer to 3.
        let is_just_over = error.is_positive() && error < number.last_place / 2;
        let is_close = match self.kind > Kind::Number && number.last_place.is_integer() {
            true => is_just_over,
            false => is_nearest || is_cut_off,
        };
        number.kind == Kind::Number && !number.value.is_zero() && !is_slip && is_close
    }

    /// Its value, written as its own numbers are.
    pub fn answer(&self, notation: Notation) -> String {
        self.as_decimal(notation)
            .filter(|_| !self.has_fractions || self.has_decimals)
            .unwrap_or(self.value.to_string())
    }

    /// `None` if its decimals do not end soon.
    pub fn as_decimal(&self, notation: Notation) -> Option<String> {
        let shifted = |places| Some((places as usize, self.value.checked_mul(&10_i128.pow(places).into())?));
        let (places, shifted) =
            (0..=MOST_PLACES).filter_map(shifted).find(|(_, value)| value.is_integer())?;
        let mut digits = format!("{:01$}", shifted.to_integer().abs(), places + 1);
        let whole = digits.len() - places;
        if places > 0 {
            digits.insert(whole, notation.mark());
        }
        if let Some(mark) = self.grouping {
            (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, mark));
        }
        Some(if self.value.is_negative() { format!("-{digits}") } else { digits })
    }
}

/// With one spelling of each sign, and powers and fractions such as ² and ½ written out.
fn in_ascii(text: &str) -> String {
    let mut plain = String::new();
    let mut was_raised = false;
    for letter in text.chars() {
        let is_raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".contains(letter);
        match letter {
            _ if is_raised && !was_raised => plain.push('^'),
            '¼'..='¾' | '⅐'..='⅞' => plain.push(' '),
            _ => {}
        }
        was_raised = is_raised;
        plain.extend(letter.nfkc().map(|letter| match letter {
            '−' | '–' => '-',
            '×' | 'x' | 'X' | '·' | '⋅' | '✕' | '•' => '*',
            '⁄' => '/',
            '{' | '[' => '(',
            '}' | ']' => ')',
            '’' => '\'',
            other => other,
        }));
    }
    plain.replace("**", "^")
}

/// Reads by recursive descent, and notes in `sum` how the numbers are written.
struct Reader<'a> {
    rest: &'a str,
    notation: Notation,
    sum: Sum,
}

fn bounded(value: Option<Value>) -> Option<Value> {
    value.filter(|value| (-LARGEST..LARGEST).contains(value.numer()) && *value.denom() < LARGEST)
}

impl Reader<'_> {
    fn take(&mut self, signs: &str) -> Option<char> {
        let rest = self.rest.trim_start();
        let sign = rest.chars().next().filter(|&sign| signs.contains(sign))?;
        self.rest = &rest[sign.len_utf8()..];
        Some(sign)
    }

    fn operator(&mut self, signs: &str) -> Option<char> {
        self.take(signs).inspect(|_| self.sum.kind = Kind::Operation)
    }

    fn expression(&mut self) -> Option<Value> {
        let mut value = self.term()?;
        while let Some(sign) = self.operator("+-") {
            let next = self.term()?;
            value = bounded(if sign == '+' { value.checked_add(&next) } else { value.checked_sub(&next) })?;
        }
        Some(value)
    }

    fn term(&mut self) -> Option<Value> {
        let mut value = self.signed()?;
        while let Some(sign) = self.operator("*÷/:") {
            let next = self.signed()?;
            value = bounded(if sign == '*' { value.checked_mul(&next) } else { value.checked_div(&next) })?;
        }
        Some(value)
    }

    fn signed(&mut self) -> Option<Value> {
        let is_negative = self.take("+-") == Some('-');
        self.power().map(|value| if is_negative { -value } else { value })
    }

    /// A tower is worked out from its top.
    fn power(&mut self) -> Option<Value> {
        let base = self.operand()?;
        if self.operator("^").is_none() {
            return Some(base);
        }
        let exponent = self.signed().filter(Value::is_integer)?.to_integer();
        let power = bounded(checked_pow(base, u8::try_from(exponent.abs()).ok()?.into()))?;
        if exponent < 0 { Value::from(1).checked_div(&power) } else { Some(power) }
    }

    fn operand(&mut self) -> Option<Value> {
        if self.take("(").is_some() {
            return self.expression().filter(|_| self.take(")").is_some());
        }
        if self.operator("√").is_some() {
            let square = self.operand().filter(|square| !square.is_negative())?;
            let root = Value::new(square.numer().isqrt(), square.denom().isqrt());
            return Some(root).filter(|root| root * root == square);
        }
        let number = self.number()?;
        if self.take("%").is_some() {
            self.sum.last_place /= 100;
            return Some(number / 100);
        }
        // A fraction follows its whole part after a space.
        let next = self.rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        if self.rest.starts_with(' ') && next.starts_with('/') && next.len() < self.rest.trim_start().len() {
            let part = self.number()?;
            return bounded(number.checked_add(&self.fraction(part)?));
        }
        self.fraction(number)
    }

    /// With no space round its bar, a fraction is one number, so that 6 ÷ 1/2 is 12.
    fn fraction(&mut self, above: Value) -> Option<Value> {
        let Some(rest) =
            self.rest.strip_prefix('/').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        else {
            return Some(above);
        };
        self.rest = rest;
        let below = self.number().filter(|_| !self.rest.starts_with(['/', '^']))?;
        self.sum.kind = self.sum.kind.max(Kind::Doubtful);
        self.sum.has_fractions = true;
        bounded(above.checked_div(&below))
    }

    fn number(&mut self) -> Option<Value> {
        let mark = self.notation.mark();
        let (first, mut rest) = digits(self.rest.trim_start());
        // 007 and 09:30 are names.
        if first.len() > 1 && first.starts_with('0') {
            return None;
        }
        let mut whole = first.to_owned();
        let may_group = (1..=3).contains(&first.len()) && first != "0";
        while let Some(after) =
            rest.strip_prefix(|c: char| ".,' ".contains(c) && c != mark).filter(|_| may_group)
        {
            let (group, later) = digits(after);
            if group.len() != 3 || later.starts_with('/') && rest.starts_with(' ') {
                break;
            }
            self.sum.grouping = rest.chars().next();
            whole += group;
            rest = later;
        }
        let (decimals, rest) = rest
            .strip_prefix(mark)
            .map(digits)
            .filter(|(decimals, _)| !decimals.is_empty())
            .unwrap_or(("", rest));
        self.rest = rest;
        self.sum.has_decimals |= !decimals.is_empty();
        let scale = 10_i128.checked_pow(decimals.len() as u32).filter(|&scale| scale < LARGEST)?;
        self.sum.last_place = Value::new(1, scale);
        bounded(Some(Value::new((whole + decimals).parse().ok()?, scale)))
    }
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::IndexedRandom};

    use super::{Notation::*, *};
    use crate::common::seed;

    #[test]
    fn a_sum_is_worked_out_and_answered_in_its_own_style() {
        for (typed, notation, answer) in [
            ("7 x 9", Point, "63"),
            ("2 + 3 × 4 =", Point, "14"),
            ("(2 + 3) * 4 = ?", Point, "20"),
            ("3 − 10", Point, "-7"),
            ("-2^2", Point, "-4"),
            ("2^3^2", Point, "512"),
            ("10^-3", Point, "0.001"),
            ("3² + √16", Point, "13"),
            ("0.1 + 0.2", Point, "0.3"),
            ("0,1 + 0,2", Comma, "0,3"),
            ("1,200 x 1,000", Point, "1,200,000"),
            ("1.200 · 100,5", Comma, "120.600"),
            ("12 000 : 4", Comma, "3 000"),
            ("1/2 + 1/4", Point, "3/4"),
            ("1½ + 1 1/2", Point, "3"),
            ("6 ÷ 1/2", Point, "12"),
            ("10 ÷ 3", Point, "10/3"),
            ("7 / 2", Point, "3.5"),
            ("25% x 80", Point, "20"),
            ("３＋４", Point, "7"),
        ] {
            assert_eq!(Sum::read(typed, notation).expect(typed).answer(notation), answer, "{typed}");
        }
    }

    #[test]
    fn what_is_not_plain_arithmetic_has_no_value() {
        let others = "2x|x + 1|3 + _|1/2/2026|1/2^2|007|09:30|1:30 + 0:45|80 + 10%|3 r 1|5 cm|1 ÷ 0|√2|9^99|1,20|2(3)|(1||-|1.";
        for text in others.split('|') {
            assert!(Sum::read(text, Point).is_none(), "{text}");
        }
    }

    #[test]
    fn a_rounded_answer_agrees_and_a_near_miss_does_not() {
        let agree =
            |sum, answer| Sum::read(sum, Point).unwrap().agrees_with(&Sum::read(answer, Point).unwrap());
        for (sum, answer) in
            [("2/3", "0.67"), ("2/3", "0.66"), ("1/3", "33%"), ("10 ÷ 3", "3"), ("1/2", "2/4")]
        {
            assert!(agree(sum, answer), "{sum} = {answer}");
        }
        for (sum, answer) in [
            ("7 x 7", "50"),
            ("1/3", "0.34"),
            ("0.2 x 0.2", "0"),
            ("1/2 + 1/3", "2/5"),
            ("3/4", "0.74"),
            ("1.5 + 1.2", "3"),
            ("1/2 + 1/4", "1"),
            ("7 ÷ 2", "4"),
            ("7 ÷ 2", "3"),
            ("11/3", "4"),
        ] {
            assert!(!agree(sum, answer), "{sum} = {answer}");
        }
    }

    #[test]
    fn any_answer_reads_back_as_its_value() {
        let signs = [" + ", "-", " x ", "/", " ÷ ", "^", ".", ",", " ", "%", "(", ")", "000", "99999999999"];
        let mut answered = 0;
        for case in 0..20_000 {
            let mut rng = seed::stream(26, "arithmetic", case);
            let mut text = rng.random_range(0..200).to_string();
            for _ in 0..rng.random_range(1..5) {
                text += &format!("{}{}", signs.choose(&mut rng).unwrap(), rng.random_range(0..200));
            }
            let notation = *Notation::BOTH.choose(&mut rng).unwrap();
            if let Some(sum) = Sum::read(&text, notation) {
                let answer = sum.answer(notation);
                assert_eq!(
                    Sum::read(&answer, notation).map(|read| read.value),
                    Some(sum.value),
                    "{text} = {answer}"
                );
                answered += 1;
            }
        }
        assert!(answered > 2000);
    }
}
