//! Win shares by seat or by player, which all three games report alike.

use super::text::{self, row};
use crate::games::{
    chart::{Marks, Panel, Point, Series, Unit},
    stats::{Histogram, Share},
};

/// Seats are lettered clockwise from the one that starts.
pub fn letter(seat: usize) -> char {
    char::from(b'A' + seat as u8)
}

/// What the rows of a result stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Places {
    Seats,
    /// Players who changed seats, numbered in the order given.
    Players,
}

impl Places {
    fn label(self, place: usize) -> String {
        match self {
            Self::Seats => letter(place).to_string(),
            Self::Players => (place + 1).to_string(),
        }
    }

    fn pick<T>(self, for_seats: T, for_players: T) -> T {
        if self == Self::Seats { for_seats } else { for_players }
    }
}

/// Who played, and how often they won.
pub struct Standings {
    places: Places,
    players: Vec<String>,
    shares: Vec<Share>,
}

impl Standings {
    pub fn new(
        places: Places,
        players: impl IntoIterator<Item = impl ToString>,
        winners: &Histogram,
    ) -> Self {
        let players: Vec<_> = players.into_iter().map(|player| player.to_string()).collect();
        Self { places, shares: (0..players.len()).map(|place| winners.share(place)).collect(), players }
    }

    /// Each player, with the letter or number that they go by.
    fn labelled(&self) -> impl Iterator<Item = (String, &String)> {
        (0..).map(|place| self.places.label(place)).zip(&self.players)
    }

    pub fn shares(&self) -> Vec<f64> {
        self.shares.iter().map(|share| share.value).collect()
    }

    pub fn intervals(&self) -> Vec<[f64; 2]> {
        self.shares.iter().map(|share| share.interval).collect()
    }

    /// `won` heads the column of shares.
    pub fn table(&self, won: &str) -> String {
        self.table_with(None, won)
    }

    /// With a `further` column before the shares: its heading, then a cell for each player.
    pub fn table_with(&self, further: Option<&[String]>, won: &str) -> String {
        let most = text::largest(self.shares());
        text::table_with_bars(if further.is_some() { "<<>>><" } else { "<<>><" }, 24, |bar_width| {
            let mut rows = vec![row![self.places.pick("Seat", "No."), "Player", won, "95% interval"]];
            for ((label, player), share) in self.labelled().zip(&self.shares) {
                let Share { value, interval: [low, high] } = *share;
                let interval = format!("{:.2} to {:.2}%", low * 100.0, high * 100.0);
                let bar = text::bar(value, most, bar_width);
                rows.push(row![label, player, text::percent(value), interval, bar]);
            }
            for (row, cell) in rows.iter_mut().zip(further.unwrap_or_default()) {
                row.insert(2, cell.clone());
            }
            rows
        })
    }

    /// A header and a row a player; `kind` heads the column that says how each plays.
    pub fn csv(&self, kind: &str) -> Vec<Vec<String>> {
        let mut rows = vec![row![self.places.pick("seat", "player"), kind]];
        rows.extend(self.labelled().map(|(label, player)| row![label, player]));
        self.append_to(&mut rows, "win_share");
        rows
    }

    /// Adds the share and its interval to a header and a row a player.
    pub fn append_to(&self, rows: &mut [Vec<String>], name: &str) {
        rows[0].extend(row![name, format!("{name}_low"), format!("{name}_high")]);
        for (row, share) in rows[1..].iter_mut().zip(&self.shares) {
            row.extend(row![share.value, share.interval[0], share.interval[1]]);
        }
    }

    pub fn series(&self, name: &str) -> Series {
        let point = |(x, share): (usize, &Share)| Point { x, y: share.value, interval: Some(share.interval) };
        Series { name: name.to_owned(), points: self.shares.iter().enumerate().map(point).collect() }
    }

    /// Bars of these shares, beside the share that each would have if all won equally often.
    pub fn panel(&self, name: &str) -> Panel {
        let names = self.labelled().map(|(label, player)| format!("{label}\n{player}"));
        let equal = self.shares().iter().sum::<f64>() / self.shares.len() as f64;
        Panel {
            x_title: self.places.pick("Seat, in order of play", "Player, changing seats from game to game"),
            y_title: "Share won",
            unit: Unit::Share,
            marks: Marks::NamedBars(names.collect()),
            series: vec![self.series(name)],
            reference: Some((format!("equal share, {}", text::percent(equal)), equal)),
        }
    }
}
