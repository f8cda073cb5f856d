//! One state, which is stored before it changes, and beside it a cache of what the pipeline makes of it.

use std::sync::{Arc, Mutex};

use super::{
    files::Files,
    images,
    inbox::Inbox,
    proof::{Proof, Rehearsal, Workshop, cards_have_changed},
    saved,
    store::Store,
};
use crate::{
    common::{
        language::Language,
        locked,
        messages::*,
        progress::Progress,
        world::{World, content_hash},
    },
    editing::{
        loss::Loss,
        project::Project,
        state::{Action, State},
    },
    symbols::Loader,
    vision::Models,
};

pub struct Session {
    pub(super) files: Files,
    pub(super) inbox: Inbox,
    pub(super) models: Arc<Models>,
    /// Never held for long, and never while waiting for the workshop.
    now: Mutex<Now>,
    workshop: Mutex<Workshop>,
    pub(super) listener: &'static dyn Progress,
}

/// What a session can pass on to the next one on the same store.
#[derive(Clone)]
pub struct History(State);

#[derive(Clone)]
pub(super) struct Now {
    pub state: State,
    /// The same in any run for the same decks.
    pub stamp: String,
    /// What a step would lead to, with the remarks on it, until the user agrees to it or takes another.
    pub proposed: Option<(State, Vec<Warning>)>,
    /// Counts the changes that call for a new proof.
    revision: u64,
    /// The last that was finished, with the revision that it is of.
    proof: Option<(u64, Arc<Proof>)>,
    /// The last revision that the state has the cuts and cards of.
    settled: Option<u64>,
    /// The last that an edit led to.
    edited: Option<u64>,
}

/// Cancels work on a revision once there is a newer one, or the listener knows that one is coming.
struct UntilChanged<'a>(&'a Session, u64);

impl Progress for UntilChanged<'_> {
    fn report(&self, task: &str, done: usize, total: usize) {
        self.0.listener.report(task, done, total);
    }

    fn language(&self) -> Language {
        self.0.listener.language()
    }

    fn is_cancelled(&self) -> bool {
        locked(&self.0.now).revision != self.1 || self.0.listener.is_cancelled()
    }
}

fn stamp(state: &State) -> String {
    let shelf = Vec::from_iter(state.shelf.values().map(|project| (project.deck, project.title())));
    // The sample's cards are not stored, and are the same in every run.
    let layout = state.open.layout.clone().filter(|_| !state.open.is_untouched());
    let open = saved::to_bytes(&Project { layout, ..Project::clone(&state.open) });
    content_hash(&[open, serde_json::json!(shelf).to_string().into_bytes()].concat())
}

impl Session {
    /// Picks up the decks that are in the store, and the `earlier` session's undo history.
    pub fn new(store: Arc<dyn Store>, models: Arc<Models>, earlier: Option<History>) -> Result<Self> {
        let world: Arc<dyn World> = store.clone();
        let (mut state, unread_decks) = saved::read(&world)?;
        if let Some(History(earlier)) = earlier {
            let longer = earlier.caught_up(state.clone());
            if longer.versions().flat_map(Project::files).all(|file| world.exists(file.path.as_ref())) {
                state = longer;
            }
        }
        let inbox = Inbox::read(&*world);
        let files = Files::of(&state, &unread_decks, &inbox.waiting(), store)?;
        let now = Now {
            stamp: stamp(&state),
            state,
            proposed: None,
            revision: 0,
            proof: None,
            settled: None,
            edited: None,
        };
        Ok(Self {
            files,
            inbox,
            now: Mutex::new(now),
            workshop: Mutex::new(Workshop::new(world, models.clone())),
            models,
            listener: &(),
        })
    }

    /// `listener` hears how slow work is going. Once it cancels a request, it must do so until that is over.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn heard_by(self, listener: &'static dyn Progress) -> Self {
        Self { listener, ..self }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn history(&self) -> History {
        History(locked(&self.now).state.clone())
    }

    pub(super) fn now(&self) -> Now {
        locked(&self.now).clone()
    }

    pub(super) fn project(&self) -> Arc<Project> {
        locked(&self.now).state.open.clone()
    }

    pub fn is_temporary(&self) -> bool {
        self.files.store.is_temporary()
    }

    /// A step that was worked out `on` a revision that has passed is not taken. One that would cost the user their
    /// cards is refused with a question, and waits for [`Session::agree`].
    pub(super) fn act(&self, action: Action, on: Option<u64>, remarks: &mut Vec<Warning>) -> Result<()> {
        let mut now = locked(&self.now);
        if on.is_some_and(|revision| revision != now.revision) {
            return Err(cards_have_changed());
        }
        let (is_note, is_step) = (action.is_note(), action.is_step());
        let is_edit = matches!(action, Action::Edit(_));
        let mut next = now.state.clone().apply(action, remarks)?;
        let before = now.state.open.clone();
        let faulty = || now.proof.as_ref().map(|(_, proof)| proof.faulty()).unwrap_or_default();
        if is_step && let Some(loss) = Loss::of(&before, &next.open, &faulty(), self.files.world()) {
            next.open = Arc::new(loss.accepted(&before, Project::clone(&next.open)));
            let question = loss.question(&before, &next.open);
            now.proposed = Some((next, std::mem::take(remarks)));
            return Err(question);
        }
        self.take(&mut now, next, is_note)?;
        if is_edit && !Arc::ptr_eq(&before, &now.state.open) {
            now.edited = Some(now.revision);
        }
        Ok(())
    }

    pub(super) fn agree(&self, remarks: &mut Vec<Warning>) -> Result<()> {
        let mut now = locked(&self.now);
        let (next, said) = now.proposed.clone().ok_or_else(cards_have_changed)?;
        self.take(&mut now, next, false)?;
        now.edited = Some(now.revision);
        remarks.extend(said);
        Ok(())
    }

    /// The one way in which the state changes. A step that cannot be stored is not taken.
    fn take(&self, now: &mut Now, next: State, is_note: bool) -> Result<()> {
        // The sample is not worth storing.
        if !(is_note && next.open.is_untouched()) {
            saved::write(&*self.files.store, &now.state, &next)?;
        }
        if !is_note && !Arc::ptr_eq(&next.open, &now.state.open) {
            now.revision += 1;
        }
        let stamp = stamp(&next);
        if stamp != now.stamp {
            now.proposed = None;
        }
        now.stamp = stamp;
        now.state = next;
        Ok(())
    }

    /// If the cards could be printed before the last edit and cannot now, it is taken back, with the reason.
    pub(super) fn try_last_edit(&self) -> Result<()> {
        let (now, proof) = self.proved();
        let Some(problem) = proof.problem().filter(|_| now.edited == Some(now.revision)) else {
            return Ok(());
        };
        let Some(before) = now.state.last() else { return Ok(()) };
        let earlier = locked(&self.workshop).prove(Project::clone(before), &UntilChanged(self, now.revision));
        let is_taken_back = earlier.problem().is_none()
            && self.act(Action::TakeBack, Some(now.revision), &mut Vec::new()).is_ok();
        if is_taken_back { Err(problem.clone()) } else { Ok(()) }
    }

    /// Tries a project out, and changes nothing.
    pub(super) fn rehearse(&self, project: Project) -> Result<Rehearsal> {
        let Now { revision, state, .. } = self.now();
        let detail = state.open.job().ok().map(|job| job.layout.looks.detail);
        locked(&self.workshop).rehearse(project, detail, &UntilChanged(self, revision))
    }

    /// For a look at one picture, which need not wait for the workshop.
    pub(super) fn new_loader(&self) -> Result<Loader> {
        Loader::new(self.files.store.clone(), self.models.clone())
    }

    /// The one that has the pictures of the last proof.
    pub(super) fn last_loader(&self) -> Option<Arc<Loader>> {
        locked(&self.workshop).last_loader()
    }

    /// So that the pictures are cut out again.
    pub(super) fn forget_pictures(&self) {
        locked(&self.workshop).forget_pictures();
        locked(&self.now).revision += 1;
    }

    pub(super) fn thumbnail(&self, deck: u64) -> Option<Vec<u8>> {
        match deck == self.project().deck {
            true => images::thumbnail(&self.proof()),
            false => self.files.world().read(&saved::thumbnail(deck), text!("what-picture"), 1).ok(),
        }
    }

    /// Stores the cuts and the cards of the open deck's proof, so that they are not worked out again.
    pub(super) fn settled(&self) -> (u64, Arc<Proof>) {
        let (now, proof) = self.proved();
        if now.settled != Some(now.revision) && !self.listener.is_cancelled() {
            let Project { may_differ, mut downloaded, .. } = Project::clone(&now.state.open);
            if let Ok((_, print)) = proof.printed() {
                downloaded = downloaded.settled(print);
            }
            let project = Project { may_differ, downloaded, ..proof.project.clone() };
            let is_stored = project == *now.state.open
                || self.act(Action::Settle(project), Some(now.revision), &mut Vec::new()).is_ok();
            // Otherwise the next view tries again.
            if is_stored {
                locked(&self.now).settled = Some(now.revision);
            }
        }
        (now.revision, proof)
    }

    /// The last proof that was finished, if there is one.
    pub(super) fn finished_proof(&self) -> Option<Arc<Proof>> {
        locked(&self.now).proof.clone().map(|(_, proof)| proof)
    }

    /// It waits for none that is newer.
    pub(super) fn last_proof(&self) -> Arc<Proof> {
        self.finished_proof().unwrap_or_else(|| self.proof())
    }

    pub(super) fn proof(&self) -> Arc<Proof> {
        self.proved().1
    }

    /// The state as it is now, with its proof. A change on the way starts the work again.
    pub(super) fn proved(&self) -> (Now, Arc<Proof>) {
        let mut workshop = locked(&self.workshop);
        loop {
            let now = self.now();
            if let Some((_, proof)) = now.proof.clone().filter(|(revision, _)| *revision == now.revision) {
                return (now, proof);
            }
            let progress = UntilChanged(self, now.revision);
            let proof = workshop.prove(Project::clone(&now.state.open), &progress);
            // The change cannot arrive until this request is over, so the proof is given up half made.
            if self.listener.is_cancelled() {
                return (now, Arc::new(proof));
            }
            if !progress.is_cancelled() {
                locked(&self.now).proof = Some((now.revision, Arc::new(proof)));
            }
        }
    }
}
