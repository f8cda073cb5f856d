//! `design`: a deck as rows of numbers.

use std::path::PathBuf;

use crate::{
    Result,
    cli::{Outcome, terminal},
    common::wording::count,
    design::{Design, Request, Rule, Steiner, choose, dual, parity_check_ids, smallest_entry},
    symbols::built_in,
};

#[derive(clap::Args)]
pub struct Args {
    /// How many cards are compared at once [default: 2]
    #[arg(long, value_name = "N")]
    tau: Option<usize>,
    /// How many symbols those cards have in common [default: 1]
    #[arg(long, value_name = "N")]
    shared: Option<usize>,
    /// Symbols on each card
    #[arg(long, value_name = "N")]
    per_card: Option<usize>,
    /// Number of cards
    #[arg(long, value_name = "N")]
    cards: Option<usize>,
    /// Make the deck from this parity-check matrix, whose columns are the cards
    #[arg(long, value_name = "FILE", requires = "field", conflicts_with_all = ["per_card", "cards"])]
    parity_check: Option<PathBuf>,
    /// The matrix is over GF(Q)
    #[arg(long, value_name = "Q", requires = "parity_check")]
    field: Option<usize>,
    /// Print each symbol as its null vector read in base Q, rather than as 1, 2, 3…
    #[arg(long, requires = "parity_check", conflicts_with = "dual")]
    ids: bool,
    /// Print the blocks of the Steiner system S(T,K,V); with --dual, its deck
    #[arg(long, value_name = "T,K,V", conflicts_with_all = ["tau", "shared", "per_card", "cards", "parity_check"])]
    steiner: Option<Steiner>,
    /// Exchange cards and symbols: print, for each symbol, the cards that hold it
    #[arg(long)]
    dual: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut ids = None;
        let mut rows = match (self.steiner, self.parity_check.as_ref().zip(self.field)) {
            (Some(system), _) => self.blocks(system)?,
            (None, Some((path, field))) => {
                let (design, symbol_ids) = super::read(path, |bytes| parity_check_ids(bytes, field))?;
                design.rule().check_matrix_settings(self.tau, self.shared)?;
                ids = self.ids.then_some(symbol_ids);
                announced(&design, "your matrix")
            }
            (None, None) => {
                let choice = choose(&self.request()?)?;
                announced(&choice.design, &choice.entry.construction)
            }
        };
        if self.dual {
            rows = dual(&rows);
        }
        let number = |symbol: usize| ids.as_ref().map_or(symbol as u128 + 1, |ids| ids[symbol]).to_string();
        let line = |mut row: Vec<usize>| {
            row.sort_unstable();
            Vec::from_iter(row.into_iter().map(number)).join(",")
        };
        terminal::say(Vec::from_iter(rows.into_iter().map(line)).join("\n"))?;
        Ok(Outcome::Done)
    }

    fn request(&self) -> Result<Request<'static>> {
        let rule = Rule::CLASSIC.with(self.tau, self.shared);
        let pictures = match self.per_card.or(self.cards) {
            Some(_) => usize::MAX,
            // The deck that `build` makes from its own pictures.
            None => built_in::names().len().max(smallest_entry(rule)?.symbols),
        };
        Ok(Request { rule, per_card: self.per_card, cards: self.cards, pictures, fill: false, source: None })
    }

    fn blocks(&self, system: Steiner) -> Result<Vec<Vec<usize>>> {
        let blocks = system.blocks()?;
        let (size, rule) = (count(blocks.len(), "block"), system.dual_rule());
        terminal::remark(match self.dual {
            true => format!("The dual of {system}, with its {size} as symbols: {rule}."),
            false => format!("The {size} of {system}. Add --dual for the deck in which {rule}."),
        });
        Ok(blocks)
    }
}

/// Says on stderr what was made, which leaves stdout to the CSV.
fn announced(design: &Design, source: &str) -> Vec<Vec<usize>> {
    let (cards, symbols) = (design.cards().len(), design.symbols());
    terminal::remark(format_args!("{cards} cards from {symbols} symbols ({source}): {}.", design.rule()));
    terminal::warn(&design.warnings());
    design.cards().to_vec()
}
