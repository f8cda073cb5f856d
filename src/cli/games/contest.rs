//! A contest between players who differ, in Domemo or Memory: what is owed to skill, and what to the seats.

use serde::Serialize;

use super::{
    seats::{Places, Standings, letter},
    text::{self, row},
};
use crate::{
    common::wording::grouped,
    games::seating::{Plan, Seating, Wins},
};

pub struct Contest<'a> {
    pub names: Vec<String>,
    pub seating: Seating,
    pub wins: &'a Wins,
}

/// The shares that both games put in their JSON.
#[derive(Serialize)]
pub struct Shares {
    win_share: Vec<f64>,
    win_share_ci95: Vec<[f64; 2]>,
    #[serde(flatten)]
    rotation: Option<Rotation>,
}

#[derive(Serialize)]
struct Rotation {
    seats: &'static str,
    seatings: usize,
    seatings_drawn: bool,
    win_share_by_seat: Vec<Vec<Option<f64>>>,
    win_share_after: Vec<Vec<Option<f64>>>,
}

impl Contest<'_> {
    pub fn places(&self) -> Places {
        if self.seating.plan() == Plan::AsGiven { Places::Seats } else { Places::Players }
    }

    pub fn standings(&self) -> Standings {
        Standings::new(self.places(), &self.names, &self.wins.winners)
    }

    /// The run, and how it was shared among the seatings.
    pub fn method(&self) -> String {
        let run = self.seating.run();
        let method = text::describe(run, "game", "games");
        match self.seating.plan() {
            Plan::AsGiven => method,
            Plan::Every(seatings) => {
                let [each, seatings] = [run.games() / seatings, seatings].map(|n| grouped(n.to_string()));
                format!("{method}; {each} in each of the {seatings} seatings")
            }
            Plan::Drawn(_) => format!("{method}; seated at random"),
        }
    }

    /// What the seats did. `cause` says why they matter in this game.
    pub fn about_seats(&self, cause: &str) -> Vec<String> {
        let by_seat = || self.breakdown("Games won from each seat; A starts", letter, self.wins.by_seat());
        match self.seating.plan() {
            Plan::AsGiven => vec![text::wrap(&format!(
                "The seats count here as well as the players. {cause}\n\
                 To compare the players alone, add --seats rotate."
            ))],
            Plan::Every(_) => vec![by_seat()],
            Plan::Drawn(seatings) => vec![
                text::wrap(&format!(
                    "There are {} seatings, which is more than the games, so each game drew one at random. \
                     To play them all, use --games {seatings}.",
                    grouped(seatings.to_string())
                )),
                by_seat(),
            ],
        }
    }

    /// How each player fared after each other, where that varied.
    pub fn about_neighbours(&self, cause: &str) -> Option<String> {
        (self.places() == Places::Players && self.names.len() > 2).then(|| {
            let title = "Games won when moving just after player …";
            let table = self.breakdown(title, |player| player + 1, self.wins.by_previous());
            format!("{table}\n\n{}", text::wrap(cause))
        })
    }

    fn breakdown<H: ToString>(
        &self,
        title: &str,
        heading: impl Fn(usize) -> H,
        shares: Vec<Vec<Option<f64>>>,
    ) -> String {
        let players = self.names.len();
        let mut rows = vec![row![""]];
        rows[0].extend((0..players).map(|column| heading(column).to_string()));
        for ((number, name), shares) in (1..).zip(&self.names).zip(shares) {
            let cells = shares.into_iter().map(|share| share.map_or("·".to_owned(), text::short_percent));
            rows.push(row![format!("{number:<2} {name}")].into_iter().chain(cells).collect());
        }
        format!("{title}\n{}", text::table(&format!("<{}", ">".repeat(players)), &rows))
    }

    pub fn shares(&self) -> Shares {
        let rotation = match self.seating.plan() {
            Plan::AsGiven => None,
            plan @ (Plan::Every(seatings) | Plan::Drawn(seatings)) => Some(Rotation {
                seats: "rotate",
                seatings,
                seatings_drawn: matches!(plan, Plan::Drawn(_)),
                win_share_by_seat: self.wins.by_seat(),
                win_share_after: self.wins.by_previous(),
            }),
        };
        let standings = self.standings();
        Shares { win_share: standings.shares(), win_share_ci95: standings.intervals(), rotation }
    }
}
