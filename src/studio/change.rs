//! What the page may ask for. `page/types.d.ts` is made from these types.

use serde::{Deserialize, Deserializer, de};

use super::preview::Asked;
use crate::{
    common::{language::Language, messages::*},
    deck::Deck,
    editing::edit::Edit,
    layout::{self, Card, Pose},
    options::{Job, Paper},
    symbols::SymbolId,
};

macro_rules! requests {
    ($($request:item)*) => {$(
        #[derive(Debug, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $request
    )*};
}

requests! {
    #[serde(untagged)]
    pub enum Change {
        Edit(Edit),
        Errand(Errand),
        Moving(Moving),
        Shelving(Shelving),
    }

    /// Changes to the open deck that need its history, or a file.
    #[serde(tag = "do", rename_all = "kebab-case")]
    pub enum Errand {
        Undo,
        Redo,
        /// Takes the step that was last refused with a question.
        Agree,
        /// The user has been told that the cards may differ.
        Note,
        /// Downloads the models that find faces.
        FetchModels,
        /// `lists` are those uploads that the user has seen as tables. `project` is whether they mean to open one.
        Add {
            uploads: Vec<u64>,
            #[serde(default)]
            lists: Vec<Asked>,
            #[serde(default)]
            project: bool,
        },
        Back { upload: u64 },
        Font { upload: Option<u64> },
        Rules { upload: Option<u64> },
        /// The upload takes the place of the item's picture, on the same cards.
        Replace { item: SymbolId, upload: u64 },
        /// The upload is the picture that some rows wait for, whatever it is called.
        Supply { file: String, upload: u64 },
        /// Names the item that has this stored picture. The page may know it by nothing else as yet.
        NamePicture { path: String, name: String },
        /// A group photo becomes one item for each person.
        Split { item: SymbolId },
        /// A sheet becomes one item for each sticker.
        SplitSheet { item: SymbolId },
    }

    /// Changes by hand. `basis` is that of the cards which the user is looking at.
    #[serde(tag = "do", rename_all = "kebab-case")]
    pub enum Moving {
        Shuffle { basis: String, card: usize },
        Move(Move),
        /// Every symbol of a card, as the editor's undo remembers them.
        Arrange { basis: String, card: usize, poses: Vec<[f64; 4]> },
    }

    /// A pose is x, y, degrees and size.
    pub struct Move {
        pub basis: String,
        card: usize,
        slot: usize,
        pose: [f64; 4],
        /// Where each symbol of the card would rather be, if that is not where it has been pushed to.
        #[serde(default)]
        wishes: Vec<[f64; 4]>,
    }

    /// Whatever may start a deck says which paper is usual where the user lives.
    #[serde(tag = "do", rename_all = "kebab-case")]
    pub enum Shelving {
        /// A page has opened.
        Greet { paper: UsualPaper },
        /// The page was in this language until now.
        Switch {
            #[cfg_attr(test, ts(type = "string"))]
            from: Language,
        },
        StartAgain { paper: UsualPaper },
        Open { deck: u64 },
        Copy { deck: u64 },
        Name { deck: u64, name: String },
        Delete { deck: u64, paper: UsualPaper },
    }

    pub struct UsualPaper(
        #[serde(deserialize_with = "paper")]
        #[cfg_attr(test, ts(type = "string"))]
        pub Paper,
    );
}

fn paper<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Paper, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

fn pose([x, y, degrees, size]: [f64; 4]) -> Pose {
    Pose::new((x, y).into(), degrees, size)
}

impl Move {
    /// Its neighbours give way where they can.
    pub fn card(&self, deck: &Deck, job: &Job) -> Result<Card> {
        let mut moved = deck.moved(self.card, self.slot, pose(self.pose), job)?;
        for (slot, &wish) in self.wishes.iter().enumerate().filter(|&(slot, _)| slot != self.slot) {
            moved.placements[slot] = deck.moved(self.card, slot, pose(wish), job)?.placements[slot];
        }
        let roomier = layout::make_room(
            &deck.cards[self.card],
            &moved,
            self.slot,
            &deck.footprints(),
            &job.layout.style,
        );
        Ok(roomier.unwrap_or(moved))
    }
}

impl Moving {
    pub fn basis(&self) -> &str {
        match self {
            Self::Shuffle { basis, .. } | Self::Arrange { basis, .. } | Self::Move(Move { basis, .. }) => {
                basis
            }
        }
    }

    pub fn apply(self, mut deck: Deck, job: &Job) -> Result<Deck> {
        match self {
            Self::Shuffle { card, .. } => deck.redo(&[card.saturating_add(1)], job)?,
            Self::Move(step) => deck.cards[step.card] = step.card(&deck, job)?,
            Self::Arrange { card, poses, .. } => {
                for (slot, place) in poses.into_iter().enumerate() {
                    deck.cards[card] = deck.moved(card, slot, pose(place), job)?;
                }
            }
        }
        Ok(deck)
    }
}
