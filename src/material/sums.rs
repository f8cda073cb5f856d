//! Holds the sums among some entries to their answers.

use std::collections::{HashMap, HashSet};

use super::{
    arithmetic::{Kind, Notation, Sum, Value},
    entry::Entry,
    remainders, units,
};
use crate::common::{messages::*, most, wording::quoted};

/// How the sums of a list are written, and how far what only looks like one is meant as one.
#[derive(Clone)]
pub struct Marker {
    notation: Notation,
    /// Whether 1/2 beside 0.5 says that they are equal. In a list of dates or of doubles it does not.
    checks_numbers: bool,
    /// The least kind of lone text that asks for an answer.
    asks: Option<Kind>,
    /// For each number, the exact values of the sums that it is an answer to.
    meanings: HashMap<Value, HashSet<Value>>,
}

/// Those of its texts that are arithmetic, or the sides of such an equation.
fn sums(entry: &Entry, notation: Notation) -> Vec<(&str, Sum)> {
    let sides = |text| {
        let read = |side| Some((str::trim(side), Sum::read(without_remark(side), notation)?));
        read(text).map(|sum| vec![sum]).or_else(|| str::split(text, '=').map(read).collect())
    };
    entry.texts().filter_map(|text| sides(text.as_str())).flatten().collect()
}

/// Of "29." or "29 (tricky)". Anything else in brackets may be part of the sum.
fn without_remark(text: &str) -> &str {
    let is_remark = |words: &str| {
        words.len() > 4
            && words.ends_with(')')
            && words.chars().all(|c| c.is_alphabetic() || " !)".contains(c))
    };
    let text = text.split_once(" (").filter(|(_, rest)| is_remark(rest)).map_or(text, |(sum, _)| sum);
    text.trim_end().trim_end_matches(['.', ',', ';'])
}

/// The first of those that say most.
fn leading<'a, 'b>(sums: &'b [(&'a str, Sum)]) -> Option<&'b (&'a str, Sum)> {
    sums.iter().rev().max_by_key(|(_, sum)| sum.kind)
}

/// The leading one, and any that disagrees with it.
fn clash<'a, 'b>(sums: &'b [(&'a str, Sum)]) -> Option<[&'b (&'a str, Sum); 2]> {
    let first = leading(sums)?;
    Some([first, sums.iter().find(|(_, sum)| !sum.agrees_with(&first.1))?])
}

fn is_true(entry: &Entry, notation: Notation) -> bool {
    let sums = sums(entry, notation);
    sums.len() > 1 && clash(&sums).is_none()
}

fn lone_sum(entry: &Entry, notation: Notation) -> Option<Sum> {
    Sum::read(entry.text.as_ref().filter(|_| entry.is_lone_word())?, notation)
}

/// Whether two cells are a sum and its answer.
pub fn agree(one: &str, other: &str) -> bool {
    Notation::BOTH.into_iter().filter_map(|way| Sum::read(one, way).zip(Sum::read(other, way))).any(
        |(one, other)| {
            let is_written_otherwise = one.kind.max(other.kind) > Kind::Number || one.value == other.value;
            is_written_otherwise && one.agrees_with(&other)
        },
    )
}

/// `None` unless it is arithmetic.
pub fn kind_of(text: &str) -> Option<Kind> {
    Notation::BOTH.into_iter().find_map(|notation| Some(Sum::read(text, notation)?.kind))
}

impl Marker {
    pub fn of<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        let merit = |&notation: &Notation| {
            let each = entries
                .clone()
                .map(|entry| sums(entry, notation).len() + usize::from(is_true(entry, notation)));
            // Where both will do, three digits after every mark are thousands.
            let values = entries.clone().flat_map(|entry| sums(entry, notation));
            (each.sum::<usize>(), values.filter(|(_, sum)| !sum.has_decimals).count())
        };
        let notation = Notation::BOTH.into_iter().rev().max_by_key(merit).unwrap_or(Notation::Point);
        let claims = entries.clone().filter(|entry| sums(entry, notation).len() > 1);
        let kind = |entry: &Entry| Some(Sum::read(entry.text.as_ref()?, notation)?.kind);
        // 12/4 among 15/3 and 8/2 is a division, and among 1/2 and 3/4 a fraction.
        let divides = |entry: &Entry| {
            lone_sum(entry, notation).is_some_and(|sum| {
                sum.kind == Kind::Doubtful && sum.value.is_integer() && sum.value > 0.into()
            })
        };
        let asks = if most(entries.clone(), divides) {
            Some(Kind::Doubtful)
        } else {
            let is_sum = |entry: &Entry| kind(entry).is_some() || is_true(entry, notation);
            most(entries.clone(), is_sum).then_some(Kind::Operation)
        };
        let mut meanings: HashMap<_, HashSet<_>> = HashMap::new();
        for sums in entries.map(|entry| sums(entry, notation)).filter(|sums| clash(sums).is_none()) {
            let Some((_, exact)) = leading(&sums) else { continue };
            for (_, sum) in &sums {
                meanings.entry(sum.value).or_default().insert(exact.value);
            }
        }
        Self { notation, checks_numbers: most(claims, |entry| is_true(entry, notation)), asks, meanings }
    }

    /// Refuses an entry whose texts are arithmetic and disagree.
    pub fn check(&self, entry: &Entry) -> Result<()> {
        let fault = self.false_sum(entry).or_else(|| Self::false_remainder_or_measure(entry));
        let Some((text, right, wrong)) = fault else { return Ok(()) };
        Err(error!("sum-false", sum = quoted(text), right, wrong, Key::Sums.to("unchecked")))
    }

    /// The sum, its right answer and the wrong one.
    fn false_sum<'a>(&self, entry: &'a Entry) -> Option<(&'a str, String, &'a str)> {
        let sums = sums(entry, self.notation);
        let is_true_somehow = || Notation::BOTH.into_iter().any(|notation| is_true(entry, notation));
        let [(text, sum), (wrong, given)] = match clash(&sums) {
            Some(_) if is_true_somehow() => return None,
            Some(clash) => clash,
            None => self.misleading_rounding(&sums)?,
        };
        let is_claimed = sum.kind == Kind::Operation || self.checks_numbers;
        is_claimed.then(|| (*text, self.answer(sum, given), *wrong))
    }

    /// A sum, and a rounded answer that another sum has too: 10 ÷ 3 = 3 would match 9 ÷ 3.
    fn misleading_rounding<'a, 'b>(&self, sums: &'b [(&'a str, Sum)]) -> Option<[&'b (&'a str, Sum); 2]> {
        // In a list of numbers to round, those that round alike are meant to match.
        let first @ (_, exact) = leading(sums).filter(|(_, sum)| sum.kind > Kind::Number)?;
        let misleads = |(_, given): &&(&str, Sum)| {
            let mut meanings = self.meanings.get(&given.value).into_iter().flatten();
            given.value != exact.value && meanings.any(|&meaning| meaning != exact.value)
        };
        Some([first, sums.iter().find(misleads)?])
    }

    /// As [`Self::false_sum`], for what is not plain arithmetic.
    fn false_remainder_or_measure(entry: &Entry) -> Option<(&str, String, &str)> {
        let sides = entry.texts().flat_map(|text| text.split('='));
        let sides = Vec::from_iter(sides.map(|side| without_remark(side).trim()));
        let mut pairs = sides.iter().flat_map(|&sum| sides.iter().map(move |&answer| (sum, answer)));
        pairs.find_map(|(sum, answer)| {
            Some((
                sum,
                remainders::correction(sum, answer).or_else(|| units::correction(sum, answer))?,
                answer,
            ))
        })
    }

    /// As a decimal, if the answer that was `given` is one.
    fn answer(&self, sum: &Sum, given: &Sum) -> String {
        sum.as_decimal(self.notation).filter(|_| !given.has_fractions).unwrap_or(sum.answer(self.notation))
    }

    /// Gives a sum that stands alone its answer, and returns whether it did.
    pub fn complete(&self, entry: &mut Entry) -> bool {
        let is_asked = |sum: &Sum| {
            let ends_in_equals = entry.text.as_ref().is_some_and(|text| text.contains('='));
            self.asks.is_some_and(|least| sum.kind >= least) || ends_in_equals && sum.kind == Kind::Operation
        };
        let Some(sum) = lone_sum(entry, self.notation).filter(is_asked) else { return false };
        entry.answer = Some(sum.answer(self.notation));
        if let Some((question, _blank)) = entry.text.as_ref().and_then(|text| text.split_once('=')) {
            entry.text = Some(question.trim().to_owned());
        }
        true
    }

    /// What an entry stands for, if its text and its answer are arithmetic and agree.
    pub fn values(&self, entry: &Entry) -> Vec<Value> {
        let sums = sums(entry, self.notation);
        let are_arithmetic = entry.text.iter().chain(&entry.answer).all(|text| kind_of(text).is_some());
        let is_one_value = are_arithmetic && entry.pictures.is_empty() && clash(&sums).is_none();
        sums.iter().filter(|_| is_one_value).map(|(_, sum)| sum.value).collect()
    }

    /// Keeps a sum that was true `before` an edit true: a new sum gets its answer, and a false answer is refused.
    /// Returns a warning if the sum can no longer be checked.
    pub fn rework(&self, before: &Entry, entry: &mut Entry) -> Result<Option<Warning>> {
        let was_true = is_true(before, self.notation);
        let equation = entry.text.as_ref().filter(|_| was_true).and_then(|text| text.split_once('='));
        if let Some((sum, answer)) = equation.filter(|(_, answer)| kind_of(answer).is_some()) {
            (entry.text, entry.answer) = (Some(sum.trim().to_owned()), Some(answer.trim().to_owned()));
            entry.more_texts.retain(|look| kind_of(look).is_none());
        }
        // One sum may be typed with the other decimal mark.
        let edited = if entry.text == before.text { &entry.answer } else { &entry.text };
        let reads = |notation: &Notation| edited.iter().any(|text| Sum::read(text, *notation).is_some());
        let notation = [self.notation].into_iter().chain(Notation::BOTH).find(reads);
        let marker = Self { notation: notation.unwrap_or(self.notation), ..self.clone() };
        if clash(&sums(before, self.notation)).is_some() || self.check(before).is_err() {
            return Ok(None);
        }
        marker.answer_afresh(before, entry, self.notation);
        marker.check(entry)?;
        let has_lost_its_sum = was_true && entry.answer.is_some() && !is_true(entry, marker.notation);
        Ok(has_lost_its_sum.then(|| warning!("sum-unchecked", name = quoted(&entry.name()))))
    }

    /// If just one of a sum and its answer has been edited. The other is in the `earlier` notation.
    fn answer_afresh(&self, before: &Entry, entry: &mut Entry, earlier: Notation) {
        if entry.text != before.text && entry.answer != before.answer {
            return;
        }
        let read = |text: &Option<String>, notation| Sum::read(text.as_ref()?, notation);
        let is_renamed = entry.text != before.text;
        let (edited, other) = match is_renamed {
            true => (&entry.text, &mut entry.answer),
            false => (&entry.answer, &mut entry.text),
        };
        // The answer to the old sum may only by chance be what the new one rounds to.
        let still_fits = |sum: &Sum, answer: &Sum| match is_renamed && sum.kind == Kind::Operation {
            true => sum.value == answer.value,
            false => sum.agrees_with(answer),
        };
        if let Some((sum, answer)) = read(edited, self.notation).zip(read(other, earlier))
            && sum.kind > Kind::Number
            && (is_renamed || answer.kind == Kind::Number)
            && !still_fits(&sum, &answer)
        {
            *other = Some(if sum.kind == Kind::Operation {
                sum.answer(self.notation)
            } else {
                self.answer(&sum, &answer)
            });
            entry.more_texts.retain(|look| kind_of(look).is_none());
        }
    }
}
