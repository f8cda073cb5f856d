//! The project through time: its history, and the proof of its newest state.

use std::{
    collections::VecDeque,
    mem::replace,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{
    change::{Change, Desk, Edit, Shelving},
    files::Files,
    images,
    inbox::Inbox,
    project::{Project, tidied},
    proof::{Proof, Workshop, pulse},
    saved,
    shelf::{self, Shelf},
    store::Store,
};
use crate::{
    common::{locked, messages::*, progress::Progress},
    options::Paper,
    vision::Models,
};

const MOST_UNDOS: usize = 200;
const LONGEST_TITLE: usize = 100;

pub struct Session {
    pub(super) files: Files,
    pub(super) inbox: Inbox,
    models: Arc<Models>,
    /// Held through a change, so that each starts from the last. It is taken before the others.
    changing: Mutex<()>,
    shelf: Mutex<Shelf>,
    /// What a new deck is printed on, if that is not the default.
    paper: Mutex<Option<Paper>>,
    /// Held while a proof is made, and taken before `history`.
    workshop: Mutex<Workshop>,
    history: Mutex<History>,
    /// Counts changes; it moves only while `history` is held.
    revision: AtomicU64,
    newest_proof: Mutex<Option<Arc<Proof>>>,
    pub(super) listener: &'static dyn Progress,
}

#[derive(Default)]
struct History {
    past: VecDeque<Project>,
    present: Project,
    future: Vec<Project>,
}

/// Cancels work on a revision once there is a newer one.
struct UntilChanged<'a>(&'a Session, u64);

impl Progress for UntilChanged<'_> {
    fn report(&self, task: &str, done: usize, total: usize) {
        self.0.listener.report(task, done, total);
    }

    fn is_cancelled(&self) -> bool {
        self.0.revision.load(Ordering::Relaxed) != self.1
    }
}

impl History {
    fn undo(&mut self) {
        self.future.extend(self.past.pop_back().map(|earlier| replace(&mut self.present, earlier)));
    }

    fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(replace(&mut self.present, later));
        }
        if self.past.len() > MOST_UNDOS {
            self.past.pop_front();
        }
    }
}

impl Session {
    /// Picks up the decks that are in the store.
    pub fn new(store: Arc<dyn Store>, models: Arc<Models>) -> Result<Self> {
        let ((mut present, moves), mut workshop) =
            (shelf::read_open(&*store)?, Workshop::new(store.clone(), models.clone()));
        if let Some(moves) = moves {
            present.layout = workshop.migrate(&present, &moves);
        }
        let (shelf, inbox) = (Shelf::read(&*store, present.deck), Inbox::read(&*store));
        Ok(Self {
            files: Files::of(&present, &shelf, &inbox.waiting(), store),
            shelf: Mutex::new(shelf),
            paper: Mutex::default(),
            inbox,
            models,
            changing: Mutex::default(),
            workshop: Mutex::new(workshop),
            history: Mutex::new(History { present, ..History::default() }),
            revision: AtomicU64::new(0),
            newest_proof: Mutex::default(),
            listener: &(),
        })
    }

    /// For a page that outlives its sessions: `listener` hears how slow work is going, and no earlier
    /// session of the page reached `revision`.
    #[cfg(target_family = "wasm")]
    pub fn resumed(self, revision: u64, listener: &'static dyn Progress) -> Self {
        Self { revision: revision.into(), listener, ..self }
    }

    /// As [`Session::change`], but if the cards could be printed before and now cannot, the change is taken back.
    pub(super) fn attempt(&self, change: Change) -> Result<Vec<Warning>> {
        let (could_print, before) = (self.proof().problem().is_none(), self.revision.load(Ordering::Relaxed));
        let remarks = self.change(change)?;
        let (proof, _changing) = (self.proof(), locked(&self.changing));
        let is_ours = [proof.revision, self.revision.load(Ordering::Relaxed)] == [before + 1; 2];
        let Some(problem) = proof.problem().filter(|_| could_print && is_ours) else { return Ok(remarks) };
        self.travel(|history| history.present = history.past.pop_back().unwrap_or(history.present.clone()))?;
        Err(problem.clone())
    }

    /// Returns as soon as the project is saved; [`Session::proof`] does the slow work.
    pub(super) fn change(&self, change: Change) -> Result<Vec<Warning>> {
        let (_changing, mut remarks) = (locked(&self.changing), Vec::new());
        match change {
            Change::Undo => self.travel(History::undo),
            Change::Redo => self.travel(History::redo),
            Change::FetchModels => {
                self.models.fetch()?;
                locked(&self.workshop).forget_pictures();
                self.travel(|_| ())
            }
            Change::Greet { paper } => {
                let (paper, open) =
                    (Some(paper.parse()?).filter(|&paper| paper != Paper::A4), self.project());
                let is_first = replace(&mut *locked(&self.paper), paper).is_none()
                    && self.can_travel() == (false, false);
                match is_first && open.is_untouched() && open.settings.paper.is_none() && paper.is_some() {
                    true => self.travel(|history| history.present.settings.paper = paper),
                    false => Ok(()),
                }
            }
            Change::Shelving(shelving) => self.shelve(shelving),
            Change::Edit(edit) => self.edit(edit, &mut remarks),
        }
        .map(|()| remarks)
    }

    fn edit(&self, edit: Edit, remarks: &mut Vec<Warning>) -> Result<()> {
        let (before, mut after) = (self.project(), self.project());
        let desk =
            Desk { files: &self.files, inbox: &self.inbox, models: &self.models, proof: &|| self.proof() };
        let outcome = edit.apply(&mut after, &desk, remarks);
        self.inbox.save(&*self.files.store);
        outcome?;
        match after {
            same if same == before => Ok(()),
            other if other.deck != before.deck => self.switch_to(other, true),
            // An edit becomes the only future, and is stepped into.
            edited => self.travel(|history| {
                history.future = vec![edited];
                history.redo();
            }),
        }
    }

    fn shelve(&self, shelving: Shelving) -> Result<()> {
        let (open, store) = (self.project(), &*self.files.store);
        let find =
            |deck| if deck == open.deck { Ok(open.clone()) } else { locked(&self.shelf).get(deck).cloned() };
        let fresh = || Project::new(self.files.number(), *locked(&self.paper));
        match shelving {
            Shelving::StartAgain => self.switch_to(fresh(), true),
            Shelving::Open { deck } if deck == open.deck => Ok(()),
            Shelving::Open { deck } => self.switch_to(find(deck)?, true),
            Shelving::Copy { deck } => {
                let original = find(deck)?;
                let name = Some(format!("{} (copy)", original.title()));
                let copy = Project { deck: self.files.number(), name, ..original };
                let png = self.thumbnail(deck);
                locked(&self.shelf).put(store, copy, png)?;
                self.travel(|_| ())
            }
            Shelving::Name { deck, name } => {
                let name = tidied(&String::from_iter(name.chars().take(LONGEST_TITLE)));
                if deck != open.deck {
                    let named = Project { name: name.clone(), ..find(deck)? };
                    locked(&self.shelf).put(store, named, None)?;
                }
                self.travel(|History { past, present, future }| {
                    let versions =
                        past.iter_mut().chain(future).chain([present]).filter(|version| version.deck == deck);
                    versions.for_each(|version| version.name.clone_from(&name));
                })
            }
            Shelving::Delete { deck } => {
                let deleted = find(deck)?;
                if deck == open.deck {
                    let newest = locked(&self.shelf).decks.values().next_back().cloned();
                    self.switch_to(newest.unwrap_or_else(fresh), false)?;
                }
                locked(&self.shelf).delete(store, deck);
                self.travel(|History { past, present, future }| {
                    let shelf = locked(&self.shelf);
                    let unneeded = deleted.files().map(|file| &file.path).filter(|_| shelf.unread.is_empty());
                    self.files.discard(
                        unneeded,
                        shelf.decks.values().chain(&*past).chain(&*future).chain([&*present]),
                    );
                })
            }
        }
    }

    /// The open deck goes on the shelf first, if it `is_kept` and has anything in it.
    fn switch_to(&self, other: Project, is_kept: bool) -> Result<()> {
        let (open, store) = (self.project(), &*self.files.store);
        if is_kept && !open.is_untouched() {
            let png = self.thumbnail(open.deck);
            locked(&self.shelf).put(store, open, png)?;
        } else {
            locked(&self.shelf).delete(store, open.deck);
        }
        locked(&self.shelf).decks.remove(&other.deck);
        self.travel(|history| *history = History { present: other, ..History::default() })
    }

    /// A step that cannot be saved is not taken.
    fn travel(&self, step: impl FnOnce(&mut History)) -> Result<()> {
        let mut history = locked(&self.history);
        let before = history.present.clone();
        step(&mut history);
        self.revision.fetch_add(1, Ordering::Relaxed);
        saved::write(&*self.files.store, saved::OPEN.as_ref(), &history.present)
            .inspect_err(|_| history.present = before)
    }

    pub(super) fn thumbnail(&self, deck: u64) -> Option<Vec<u8>> {
        match deck == self.project().deck {
            true => images::thumbnail(&self.proof()),
            false => self.files.world().read(&shelf::thumbnail(deck), "a picture", 1).ok(),
        }
    }

    /// Every deck, the open one too, the oldest first.
    pub(super) fn decks(&self) -> Vec<Project> {
        let open = self.project();
        let mut decks = Vec::from_iter(locked(&self.shelf).decks.values().cloned().chain([open]));
        decks.sort_by_key(|project| project.deck);
        decks
    }

    /// It changes with every change, and a later run has the same only for the same project.
    pub(super) fn pulse(&self) -> String {
        let history = locked(&self.history);
        pulse(&history.present, self.revision.load(Ordering::Relaxed))
    }

    pub fn is_temporary(&self) -> bool {
        self.files.store.is_temporary()
    }

    pub(super) fn project(&self) -> Project {
        locked(&self.history).present.clone()
    }

    /// Whether there is something to undo, and to redo.
    pub(super) fn can_travel(&self) -> (bool, bool) {
        let history = locked(&self.history);
        (!history.past.is_empty(), !history.future.is_empty())
    }

    /// The last proof that was finished, without waiting for a newer one.
    pub(super) fn last_proof(&self) -> Arc<Proof> {
        let last = locked(&self.newest_proof).clone();
        last.unwrap_or_else(|| self.proof())
    }

    /// The proof of the project as it is now. A change on the way starts the work again.
    pub(super) fn proof(&self) -> Arc<Proof> {
        let mut workshop = locked(&self.workshop);
        loop {
            let (project, revision) = {
                let history = locked(&self.history);
                (history.present.clone(), self.revision.load(Ordering::Relaxed))
            };
            let last = locked(&self.newest_proof).clone();
            if let Some(proof) = last.as_ref().filter(|proof| proof.revision == revision) {
                return proof.clone();
            }
            let progress = UntilChanged(self, revision);
            let proof = workshop.prove(project, revision, &progress);
            let mut history = locked(&self.history);
            if !progress.is_cancelled() {
                // It now holds its layout, so undoing to it will be quick.
                history.present = proof.project.clone();
                *locked(&self.newest_proof) = Some(Arc::new(proof));
            }
        }
    }
}
