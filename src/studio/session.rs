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
    change::{Change, Desk},
    inbox::Inbox,
    project::Project,
    proof::{Proof, Workshop},
    saved,
    store::{Files, Store},
};
use crate::{
    common::{locked, messages::*, progress::Progress},
    vision::Models,
};

const MOST_UNDOS: usize = 200;

pub struct Session {
    pub(super) files: Files,
    pub(super) inbox: Inbox,
    models: Arc<Models>,
    /// Held through a change, so that each starts from the last. It is taken before the others.
    changing: Mutex<()>,
    /// Held while a proof is made, and taken before `history`.
    workshop: Mutex<Workshop>,
    history: Mutex<History>,
    /// Counts changes; it moves only while `history` is held.
    revision: AtomicU64,
    newest_proof: Mutex<Option<Arc<Proof>>>,
}

#[derive(Default)]
struct History {
    past: VecDeque<Project>,
    present: Project,
    future: Vec<Project>,
}

/// Cancels work on a revision once there is a newer one.
struct UntilChanged<'a>(&'a AtomicU64, u64);

impl Progress for UntilChanged<'_> {
    fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed) != self.1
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
    /// Picks up the project that is in the store.
    pub fn new(store: Arc<dyn Store>, models: Arc<Models>) -> Result<Self> {
        let ((mut present, moves), mut workshop) =
            (saved::read(&*store)?, Workshop::new(store.clone(), models.clone()));
        if let Some(moves) = moves {
            present.layout = workshop.migrate(&present, &moves);
        }
        Ok(Self {
            files: Files::of(&present, store),
            inbox: Inbox::default(),
            models,
            changing: Mutex::default(),
            workshop: Mutex::new(workshop),
            history: Mutex::new(History { present, ..History::default() }),
            revision: AtomicU64::new(0),
            newest_proof: Mutex::default(),
        })
    }

    /// Returns as soon as the project is saved; [`Session::proof`] does the slow work.
    pub(super) fn change(&self, change: Change) -> Result<Vec<Warning>> {
        let _changing = locked(&self.changing);
        let (mut remarks, mut edited) = (Vec::new(), None);
        let travel = match change {
            Change::Undo => History::undo,
            Change::Redo => History::redo,
            Change::FetchModels => {
                self.models.fetch()?;
                locked(&self.workshop).forget_pictures();
                |_: &mut History| ()
            }
            Change::Edit(edit) => {
                let before = self.project();
                let after = edited.insert(before.clone());
                let desk = Desk {
                    files: &self.files,
                    inbox: &self.inbox,
                    models: &self.models,
                    proof: &|| self.proof(),
                };
                edit.apply(after, &desk, &mut remarks)?;
                if *after == before {
                    return Ok(remarks);
                }
                History::redo
            }
        };
        let mut history = locked(&self.history);
        // An edit becomes the only future, and is stepped into.
        if let Some(edited) = edited {
            history.future = vec![edited];
        }
        travel(&mut history);
        self.revision.fetch_add(1, Ordering::Relaxed);
        saved::write(&*self.files.store, &history.present).map(|()| remarks)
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
            let progress = UntilChanged(&self.revision, revision);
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
