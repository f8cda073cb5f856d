//! Which symbol is on which card: fields, constructions, the catalogue and the checker.

mod cards;
mod catalogue;
mod check;
mod choose;
mod construct;
mod deck;
mod field;
mod list;
mod matrix;
mod rule;
mod spread;
mod steiner;
mod thin;

pub use cards::dual;
pub use catalogue::{Entry, catalogue, deck_size, smallest_entry};
pub use check::{Breach, judge, rule_kept};
pub use choose::{Choice, Request, choose, next_full_deck};
pub use construct::any_count::MOST_SYMBOLS;
pub use deck::{Design, triviality, unevenness};
pub use list::{CardList, LIST_LIMITS, forms_of_cards, read_cards, write_cards};
pub use matrix::{from_parity_check, parity_check_ids};
pub use rule::Rule;
pub use steiner::Steiner;
