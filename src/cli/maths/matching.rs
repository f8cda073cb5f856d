//! `match`: what do these cards have in common?

use std::path::PathBuf;

use serde_json::json;

use crate::{
    cli::{Outcome, terminal},
    common::{messages::*, wording},
    disk::Disk,
    pipeline,
    symbols::FaceSpec,
};

const PICTURE: &str = "a picture";

#[derive(clap::Args)]
pub struct Args {
    /// A built deck's folder or deck.json
    deck: PathBuf,
    /// The cards' numbers, as --numbers prints them
    #[arg(required = true, value_delimiter = ',', value_name = "CARD")]
    cards: Vec<usize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let deck = pipeline::stored_deck(&Disk, &self.deck)?;
        let card = |&number: &usize| {
            let missing = || error!("no-such-card", number, cards = deck.cards.len());
            number.checked_sub(1).and_then(|index| deck.cards.get(index)).ok_or_else(missing)
        };
        let cards = self.cards.iter().map(card).collect::<Result<Vec<_>>>()?;
        if let Some(twice) = (1..cards.len()).find(|&at| self.cards[..at].contains(&self.cards[at])) {
            bail!("card-given-twice", number = self.cards[twice]);
        }
        let look = |symbol: usize, face: usize| match &deck.symbols[symbol].faces[face].spec {
            FaceSpec::Text { text, .. } => wording::quoted(text).to_string(),
            _ => PICTURE.to_owned(),
        };
        let on_all = |symbol: usize| {
            let looks = cards.iter().map(|card| {
                Some(look(symbol, card.placements.iter().find(|one| one.symbol == symbol)?.face))
            });
            Some((&deck.symbols[symbol].name, looks.collect::<Option<Vec<String>>>()?))
        };
        let shared = Vec::from_iter(cards[0].placements.iter().filter_map(|one| on_all(one.symbol)));
        if self.json {
            let names = Vec::from_iter(shared.iter().map(|(name, _)| name));
            return terminal::say_json(&json!({ "cards": self.cards, "symbols": names }))
                .map(|()| Outcome::Done);
        }
        let line = |(name, looks): &(&String, Vec<String>)| {
            let each = looks.iter().zip(&self.cards).map(|(look, card)| format!("{look} on card {card}"));
            let differs = looks.iter().any(|look| {
                *look != PICTURE && *look != wording::quoted(name).to_string() || *look != looks[0]
            });
            name.replace('\n', " ") + &if differs { format!(": {}", Text::all(each)) } else { String::new() }
        };
        terminal::say(match &shared[..] {
            [] => format!(
                "Cards {} have no symbol in common. In this deck {}.",
                Text::all(&self.cards),
                deck.rule
            ),
            _ => Vec::from_iter(shared.iter().map(line)).join("\n"),
        })
        .map(|()| Outcome::Done)
    }
}
