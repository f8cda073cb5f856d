//! `verify`: does a deck keep its rule?

use std::{collections::HashMap, path::PathBuf};

use super::report::{Claim, Report, Witness};
use crate::{
    Result,
    cli::{Outcome, terminal},
    common::key::Key,
    design::{Breach, CardList, Rule, Steiner, dual, judge, read_cards, rule_kept, triviality, unevenness},
    disk::Disk,
    options::Settings,
    pipeline::{Inspection, inspect},
    table::Reading,
};

#[derive(clap::Args)]
pub struct Args {
    /// A built deck's folder or deck.json, or a list with a card on each line (- for standard input)
    file: PathBuf,
    /// Check N cards at a time [default: the built deck's own rule, or whichever holds]
    #[arg(long, value_name = "N")]
    tau: Option<usize>,
    /// Check that they have exactly N symbols in common
    #[arg(long, value_name = "N")]
    shared: Option<usize>,
    /// Check instead that the lines are the blocks of a Steiner system S(T,K,V)
    #[arg(long, value_name = "T,K,V", conflicts_with_all = ["tau", "shared"])]
    steiner: Option<Steiner>,
    /// Exchange cards and symbols first: each line lists the cards that hold one symbol
    #[arg(long)]
    dual: bool,
    /// The list's columns that hold symbols, by heading or number, such as 2-9
    #[arg(long, value_name = "COLUMNS")]
    columns: Option<String>,
    /// Whether the list's first row is headings [default: as it looks]
    #[arg(long, value_name = "YES|NO")]
    headings: Option<String>,
    /// The encoding of a list that is not Unicode, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let report = match inspect(&Disk, &self.file)? {
            Some(Inspection { names, cards, rule, clearances, faults, notes, warnings }) => self
                .check(CardList { names, cards, skipped: warnings, layout: None }, Some(rule))?
                .with_layout(clearances, &faults, &notes),
            None => {
                let (reading, is_dual) = (self.reading()?, self.dual != self.steiner.is_some());
                self.check(
                    super::read(&self.file, |bytes| read_cards(bytes, &self.file, &reading, is_dual))?,
                    None,
                )?
            }
        };
        terminal::warn(&report.warnings);
        if self.json { terminal::say_json(&report) } else { terminal::say(&report) }?;
        Ok(if report.holds { Outcome::Done } else { Outcome::PropertyFails })
    }

    fn reading(&self) -> Result<Reading> {
        let mut settings = Settings::default();
        for (key, typed) in
            [(Key::Columns, &self.columns), (Key::Headings, &self.headings), (Key::Encoding, &self.encoding)]
        {
            settings.set(key, typed.as_ref().map(AsRef::as_ref))?;
        }
        Ok(settings.reading())
    }

    /// `promised` is the rule that a built deck states for itself.
    fn check(&self, list: CardList, promised: Option<Rule>) -> Result<Report> {
        let account = list.account();
        let CardList { mut names, mut cards, skipped, .. } = list;
        let mut card_names = None;
        if self.dual {
            let lines = (1..=cards.len()).map(|line| line.to_string()).collect();
            card_names = Some(std::mem::replace(&mut names, lines));
            cards = dual(&cards);
        }
        let deck = Deck { cards: &cards, names: &names, card_names, is_built: promised.is_some() };
        let promised = promised.filter(|_| !self.dual);
        let rule = promised.unwrap_or(Rule::CLASSIC).overridden(self.tau, self.shared).or(promised);
        let report = match self.steiner {
            Some(system) => deck.against_steiner(system),
            None => deck.against_rule(rule),
        };
        // Skipped rows may be the reason that too few cards are left to check.
        let mut report = report.inspect_err(|_| terminal::warn(&skipped))?;
        report.warnings.splice(..0, skipped);
        report.notes.extend(account.as_ref().map(ToString::to_string));
        Ok(report)
    }
}

struct Deck<'a> {
    cards: &'a [Vec<usize>],
    names: &'a [String],
    /// In a dual, what each card was called as a symbol.
    card_names: Option<Vec<String>>,
    /// A build may make uneven cards on purpose.
    is_built: bool,
}

impl Deck<'_> {
    fn against_steiner(&self, steiner: Steiner) -> Result<Report> {
        let fault = steiner.fault(self.cards, self.names)?;
        let witness = fault.map(|fault| Witness {
            message: fault.to_string(),
            cards: vec![],
            symbols: vec![],
            contents: vec![],
        });
        Ok(Report::new(Claim::Steiner { steiner }, witness, self.cards, self.names))
    }

    fn against_rule(&self, rule: Option<Rule>) -> Result<Report> {
        let verdict = judge(self.cards, rule)?;
        let witness = verdict.breach.as_ref().map(|breach| self.witness(breach));
        let mut report = Report::new(Claim::Rule(verdict.rule), witness, self.cards, self.names);
        match verdict.breach {
            None => {
                report.notes.extend(verdict.also.iter().map(|rule| format!("It also holds that {rule}.")))
            }
            Some(Breach::WrongShare { .. }) => report.notes = self.other_readings(rule),
            Some(_) => {}
        }
        report.warnings.extend(unevenness(self.cards).filter(|_| !self.is_built));
        report.warnings.extend(triviality(self.cards, Some(self.names)));
        Ok(report)
    }

    fn witness(&self, breach: &Breach) -> Witness {
        let named =
            |symbols: &[usize]| Vec::from_iter(symbols.iter().map(|&symbol| self.names[symbol].clone()));
        let contents = |&card: &usize| {
            let origin = self.card_names.as_ref().map(|names| format!(" (listed as {})", names[card]));
            format!(
                "card {}{}: {}",
                card + 1,
                origin.unwrap_or_default(),
                named(&self.cards[card]).join(", ")
            )
        };
        Witness {
            message: breach.describe(self.names).to_string(),
            cards: breach.cards().iter().map(|card| card + 1).collect(),
            symbols: named(breach.symbols()),
            contents: breach.cards().iter().map(contents).collect(),
        }
    }

    /// After `asked` has failed, or every rule has: would another rule do, or the dual?
    fn other_readings(&self, asked: Option<Rule>) -> Vec<String> {
        let other_rule = match asked {
            Some(_) => rule_kept(self.cards, None).map(|rule| format!("Another rule holds: {rule}.")),
            None => Some(
                "No rule holds. If another was meant, --tau and --shared show where it breaks.".to_owned(),
            ),
        };
        let advice = if self.card_names.is_some() { "Without" } else { "With" };
        let as_dual = rule_kept(&dual(self.cards), asked).map(|rule| {
            format!("{advice} --dual, which exchanges cards and symbols, this is a valid deck: {rule}.")
        });
        other_rule.into_iter().chain(as_dual).chain(self.misspelling()).collect()
    }

    /// Two names that differ only in capitals, spaces or punctuation: the commonest slip.
    fn misspelling(&self) -> Option<String> {
        let mut seen = HashMap::new();
        self.names.iter().find_map(|name| {
            let letters =
                name.to_lowercase().replace(|c: char| c.is_whitespace() || c.is_ascii_punctuation(), "");
            let earlier =
                seen.insert(Some(letters).filter(|letters| letters.contains(char::is_alphabetic))?, name)?;
            Some(format!("{earlier:?} and {name:?} count as different symbols; is one a slip for the other?"))
        })
    }
}
