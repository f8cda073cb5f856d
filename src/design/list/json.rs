//! Cards in JSON.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::cells::{Cell, Row};
use crate::common::messages::*;

/// A list of lists, alone or under "cards" or "deck"; `None` if the text is not JSON at all.
pub fn rows(text: &str) -> Result<Option<Vec<Row>>> {
    let Ok(value @ (Value::Array(_) | Value::Object(_))) = serde_json::from_str(text) else {
        return Ok(None);
    };
    let cards = value.get("cards").or(value.get("deck")).unwrap_or(&value);
    let rows = match cards {
        Value::Array(cards) => cards.iter().map(row).collect(),
        Value::Object(cards) => cards.values().map(row).collect(),
        _ => None,
    };
    rows.map(Some).ok_or_else(|| error!("cards-not-in-json"))
}

fn row(card: &Value) -> Option<Row> {
    let cell = |(column, symbol): (usize, &Value)| match symbol {
        Value::Number(number) => Some(Cell::new(&number.to_string(), column)),
        Value::String(name) => Some(Cell { text: name.nfc().collect(), literal: true, column }),
        _ => None,
    };
    let list = card
        .as_object()
        .and_then(|fields| card.get("symbols").or(fields.values().find(|field| field.is_array())));
    let symbols = list.unwrap_or(card).as_array()?;
    Some(Row { cells: symbols.iter().enumerate().map(cell).collect::<Option<_>>()?, ..Row::default() })
}
