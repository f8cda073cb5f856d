//! Win shares by seat, which all three games report alike.

use super::text::{self, row};
use crate::games::{
    chart::{Marks, Panel, Point, Series, Unit},
    stats::{Histogram, Share},
};

/// Seats are lettered clockwise from the one that starts.
pub fn letter(seat: usize) -> char {
    char::from(b'A' + seat as u8)
}

/// Who sat in each seat, and how often they won.
pub struct Standings {
    players: Vec<String>,
    shares: Vec<Share>,
}

impl Standings {
    pub fn new(players: impl IntoIterator<Item = impl ToString>, winners: &Histogram) -> Self {
        let players: Vec<_> = players.into_iter().map(|player| player.to_string()).collect();
        Self { shares: (0..players.len()).map(|seat| winners.share(seat)).collect(), players }
    }

    pub fn shares(&self) -> Vec<f64> {
        self.shares.iter().map(|share| share.value).collect()
    }

    pub fn intervals(&self) -> Vec<[f64; 2]> {
        self.shares.iter().map(|share| share.interval).collect()
    }

    /// `won` heads the column of shares.
    pub fn table(&self, won: &str) -> String {
        let most = text::largest(self.shares());
        let mut rows = vec![row!["Seat", "Player", won, "95% interval"]];
        for (seat, &Share { value, interval: [low, high] }) in self.shares.iter().enumerate() {
            let interval = format!("{:.2} to {:.2}%", low * 100.0, high * 100.0);
            rows.push(row![
                letter(seat),
                self.players[seat],
                text::percent(value),
                interval,
                text::bar(value, most, 24)
            ]);
        }
        text::table("<<>><", &rows)
    }

    /// A header and a row a seat; `player` heads the column that says who sat there.
    pub fn csv(&self, player: &str) -> Vec<Vec<String>> {
        let mut rows = vec![row!["seat", player]];
        rows.extend(self.players.iter().enumerate().map(|(seat, player)| row![letter(seat), player]));
        self.append_to(&mut rows, "win_share");
        rows
    }

    /// Adds the share and its interval to a header and a row a seat.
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

    /// Bars of these shares, beside the share that each seat would have if all won equally often.
    pub fn panel(&self, name: &str) -> Panel {
        let names =
            self.players.iter().enumerate().map(|(seat, player)| format!("{}\n{player}", letter(seat)));
        let equal = self.shares().iter().sum::<f64>() / self.shares.len() as f64;
        Panel {
            x_title: "Seat, in order of play",
            y_title: "Share won",
            unit: Unit::Share,
            marks: Marks::NamedBars(names.collect()),
            series: vec![self.series(name)],
            reference: Some((format!("equal share, {}", text::percent(equal)), equal)),
        }
    }
}
