//! The project through time: its history, and the proof of its newest state.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{
    change::Change,
    inbox::{self, Upload},
    locked,
    project::Project,
    proof::{Proof, Workshop},
    store::Store,
};
use crate::{Error, Progress, Result, Warning};

const MOST_UNDOS: usize = 200;

pub struct Session {
    pub store: Store,
    inbox: Mutex<BTreeMap<u64, Upload>>,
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

impl Session {
    pub fn new(store: Store, warnings: &mut Vec<Warning>) -> Self {
        let present = store.restore().unwrap_or_else(|fault| {
            warnings.push(Warning::new(format!("the last project cannot be read: {}", fault.message())));
            Project::default()
        });
        Self {
            store,
            inbox: Mutex::default(),
            changing: Mutex::default(),
            workshop: Mutex::default(),
            history: Mutex::new(History { present, ..History::default() }),
            revision: AtomicU64::new(0),
            newest_proof: Mutex::default(),
        }
    }

    pub fn receive(&self, upload: Upload) -> u64 {
        let (id, mut inbox) = (self.store.number(), locked(&self.inbox));
        inbox.insert(id, upload);
        // The oldest are those of a page that was closed halfway.
        if inbox.len() > inbox::MOST_FILES {
            inbox.pop_first();
        }
        id
    }

    pub fn take_upload(&self, id: u64) -> Result<Upload> {
        locked(&self.inbox)
            .remove(&id)
            .ok_or_else(|| Error::new("a file did not arrive").with_hint("add it again"))
    }

    /// Returns as soon as the project is saved; [`Session::proof`] does the slow work.
    pub fn change(&self, change: Change) -> Result<Vec<Warning>> {
        let _changing = locked(&self.changing);
        let mut remarks = Vec::new();
        let mut history = match change {
            Change::Undo => {
                let mut history = locked(&self.history);
                if let Some(earlier) = history.past.pop_back() {
                    let undone = std::mem::replace(&mut history.present, earlier);
                    history.future.push(undone);
                }
                history
            }
            Change::Redo => {
                let mut history = locked(&self.history);
                if let Some(later) = history.future.pop() {
                    let earlier = std::mem::replace(&mut history.present, later);
                    history.past.push_back(earlier);
                }
                history
            }
            Change::Edit(edit) => {
                let before = locked(&self.history).present.clone();
                let mut after = before.clone();
                edit.apply(&mut after, self, &mut remarks)?;
                if after == before {
                    return Ok(remarks);
                }
                let mut history = locked(&self.history);
                let earlier = std::mem::replace(&mut history.present, after);
                history.past.push_back(earlier);
                history.future.clear();
                history
            }
        };
        if history.past.len() > MOST_UNDOS {
            history.past.pop_front();
        }
        self.revision.fetch_add(1, Ordering::Relaxed);
        self.store.save(&history.present).map(|()| remarks)
    }

    /// Whether there is something to undo, and to redo.
    pub fn can_travel(&self) -> (bool, bool) {
        let history = locked(&self.history);
        (!history.past.is_empty(), !history.future.is_empty())
    }

    /// The last proof that was finished, without waiting for a newer one.
    pub fn last_proof(&self) -> Arc<Proof> {
        let last = locked(&self.newest_proof).clone();
        last.unwrap_or_else(|| self.proof())
    }

    /// The proof of the project as it is now. A change on the way starts the work again.
    pub fn proof(&self) -> Arc<Proof> {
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
            let proof = workshop.prove(project, revision, &self.store, &progress);
            let mut history = locked(&self.history);
            if !progress.is_cancelled() {
                // It now holds its layout, so undoing to it will be quick.
                history.present = proof.project.clone();
                *locked(&self.newest_proof) = Some(Arc::new(proof));
            }
        }
    }
}
