//! `memory --play`: a person against the computer, a line of input at a time.

use std::{
    collections::VecDeque,
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, IsTerminal},
};

use crate::{
    cli::terminal::say,
    common::{messages::*, seed::stream, wording::count},
    games::memory::{Card, Game, Move, Npc, Pack, Strategy},
};

const PERSON: usize = 0;
const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

/// Why a game stopped before its end.
enum Stop {
    Left,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Sitting {
    game: Game,
    pack: Pack,
    heading: String,
    /// Whether someone is at a screen. Cards turned back must then vanish, and each move waits to be seen.
    is_live: bool,
    /// Words typed but not yet used, so that both cards can go on one line.
    typed: VecDeque<String>,
}

pub fn against_computer(pack: Pack, capacity: usize, seed: Option<u64>) -> Result<()> {
    // With the usual fixed seed, every game would have the same layout.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let rng = &mut stream(seed, "memory with a person", 0);
    let mut computer = Npc::new(capacity);
    let mut sitting = Sitting {
        game: Game::deal(pack, 2, rng),
        pack,
        heading: format!(
            "Memory against a computer that remembers {} (seed {seed})",
            count(capacity, "card")
        ),
        is_live: io::stdin().is_terminal() && io::stdout().is_terminal(),
        typed: VecDeque::new(),
    };
    let mut play = || {
        while !sitting.game.is_over() {
            let mover = sitting.game.seat();
            let made =
                if mover == PERSON { sitting.ask_move()? } else { sitting.game.let_move(&computer, rng) };
            computer.watch(made, rng);
            sitting.show_move(mover, made)?;
        }
        Ok(())
    };
    let verdict = match (play(), sitting.game.leader()) {
        (Err(Stop::Failed(error)), _) => return Err(error),
        (Err(Stop::Left), _) => "Game left unfinished.",
        (Ok(()), Some(PERSON)) => "You win!",
        (Ok(()), Some(_)) => "The computer wins.",
        (Ok(()), None) => "It is a tie.",
    };
    say(format_args!("\n{verdict} {}", sitting.score()))
}

impl Sitting {
    fn ask_move(&mut self) -> Result<Move, Stop> {
        self.show(&[], "Your move. Type a card's number and press Enter, or q to quit.")?;
        let first = self.ask_card(None)?;
        if self.typed.is_empty() {
            self.show(&[first], &format!("You turn {}. Which card matches it?", name(first)))?;
        }
        let made = Move([first, self.ask_card(Some(first))?]);
        self.game.settle(made);
        Ok(made)
    }

    fn ask_card(&mut self, first: Option<Card>) -> Result<Card, Stop> {
        loop {
            let Some(word) = self.typed.pop_front() else {
                self.typed = read_words()?;
                continue;
            };
            let number = word.parse::<usize>().ok().filter(|number| (1..=self.pack.cards()).contains(number));
            let objection = match number.map(|number| (number - 1) as u8) {
                None => format!("Type a number from 1 to {}, or q to quit.", self.pack.cards()),
                Some(place) if !self.game.places().contains(&place) => {
                    format!("Card {word} has been taken. Choose another.")
                }
                Some(place) if first.is_some_and(|card| card.place == place) => {
                    format!("Card {word} is already face up. Choose another.")
                }
                Some(place) => return Ok(self.game.turn_up(place)),
            };
            self.typed.clear();
            match first {
                Some(card) => self.show(&[card], &format!("You turn {}. {objection}", name(card)))?,
                None => say(objection)?,
            }
        }
    }

    fn show_move(&mut self, mover: usize, made: Move) -> Result<(), Stop> {
        let who = if mover == PERSON { "You turn" } else { "The computer turns" };
        let result = if made.is_match() { "a pair!" } else { "no match." };
        self.show(&made.0, &format!("{who} {} and {}: {result}", name(made.0[0]), name(made.0[1])))?;
        if self.is_live && !self.game.is_over() {
            say("Press Enter to go on.")?;
            // Someone whose move comes next may well type it here.
            let ahead = read_words()?;
            self.typed = if self.game.seat() == PERSON { ahead } else { VecDeque::new() };
        }
        Ok(())
    }

    fn show(&self, face_up: &[Card], message: &str) -> Result<()> {
        let cell = |place: usize| match face_up.iter().find(|card| usize::from(card.place) == place) {
            Some(card) => format!("[{}]", face(card.rank)),
            None if self.game.places().contains(&(place as u8)) => format!("{} ", place + 1),
            None => "· ".to_owned(),
        };
        let cells: Vec<String> = (0..self.pack.cards()).map(|place| format!("{:>5}", cell(place))).collect();
        let rows: Vec<String> =
            cells.chunks(columns(cells.len())).map(|row| row.concat().trim_end().to_owned()).collect();
        let board = rows.join(if rows.len() <= 8 { "\n\n" } else { "\n" });
        let start = if self.is_live { CLEAR_SCREEN } else { "\n" };
        say(format_args!("{start}{}\n{}\n\n{board}\n\n{message}", self.heading, self.score()))
    }

    fn score(&self) -> String {
        format!("Pairs: you {}, the computer {}.", self.game.pairs()[PERSON], self.game.pairs()[1 - PERSON])
    }
}

/// The words of the next line, unless the input ends or asks to quit.
fn read_words() -> Result<VecDeque<String>, Stop> {
    let mut bytes = Vec::new();
    io::stdin()
        .lock()
        .read_until(b'\n', &mut bytes)
        .map_err(|cause| Error::io(text!("cannot-read-input"), &cause))?;
    let line = String::from_utf8_lossy(&bytes).to_lowercase();
    let words =
        line.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty());
    let words: VecDeque<String> = words.map(str::to_owned).collect();
    let quits = words.front().is_some_and(|word| ["q", "quit", "exit"].contains(&word.as_str()));
    if bytes.is_empty() || quits { Err(Stop::Left) } else { Ok(words) }
}

/// The squarest full grid that fits 80 characters, or else rows of that width.
fn columns(cards: usize) -> usize {
    const MOST: usize = 16;
    (1..=MOST).find(|&columns| columns * columns >= cards && cards.is_multiple_of(columns)).unwrap_or(MOST)
}

/// Faces are letters, so that they cannot be taken for the numbers of places: A to Z, then AA.
fn face(rank: u8) -> String {
    let letters = (rank / 26).checked_sub(1).into_iter().chain([rank % 26]);
    letters.map(|letter| char::from(b'A' + letter)).collect()
}

fn name(card: Card) -> String {
    format!("{} [{}]", usize::from(card.place) + 1, face(card.rank))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_go_on_past_the_alphabet() {
        assert_eq!([0, 25, 26, 127].map(face), ["A", "Z", "AA", "DX"]);
    }

    #[test]
    fn grids_are_full_where_they_can_be() {
        assert_eq!([2, 16, 52, 34, 256].map(columns), [2, 4, 13, 16, 16]);
    }
}
