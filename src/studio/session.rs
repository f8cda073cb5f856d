//! One state, which is stored before it changes, and beside it a cache of what the pipeline makes of it.

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use super::{
    adding::Adding,
    change::{Change, Errand, Moving, Shelving},
    edit::Edit,
    files::Files,
    images,
    inbox::{self, Inbox},
    preview::Asked,
    project::{Project, tidied},
    proof::{Proof, Workshop, cards_have_changed},
    saved,
    state::{Action, State},
    store::Store,
};
use crate::{
    common::{
        locked,
        messages::*,
        progress::Progress,
        world::{World, content_hash},
    },
    import,
    symbols::{Loader, SymbolId},
    typeset::Fonts,
    vision::Models,
};

const LONGEST_TITLE: usize = 100;

pub struct Session {
    pub(super) files: Files,
    pub(super) inbox: Inbox,
    models: Arc<Models>,
    /// Never held for long, and never while waiting for the workshop.
    now: Mutex<Now>,
    workshop: Mutex<Workshop>,
    pub(super) listener: &'static dyn Progress,
}

#[derive(Clone)]
pub(super) struct Now {
    pub state: State,
    /// The same in any run for the same decks.
    pub stamp: String,
    /// Counts the changes that call for a new proof.
    revision: u64,
    /// The last that was finished, with the revision that it is of.
    proof: Option<(u64, Arc<Proof>)>,
}

/// Cancels work on a revision once there is a newer one.
struct UntilChanged<'a>(&'a Session, u64);

impl Progress for UntilChanged<'_> {
    fn report(&self, task: &str, done: usize, total: usize) {
        self.0.listener.report(task, done, total);
    }

    fn is_cancelled(&self) -> bool {
        locked(&self.0.now).revision != self.1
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
    /// Picks up the decks that are in the store.
    pub fn new(store: Arc<dyn Store>, models: Arc<Models>) -> Result<Self> {
        let world: Arc<dyn World> = store.clone();
        let (state, unread_decks) = saved::read(&world)?;
        let inbox = Inbox::read(&*world);
        Ok(Self {
            files: Files::of(&state, &unread_decks, &inbox.waiting(), store),
            inbox,
            now: Mutex::new(Now { stamp: stamp(&state), state, revision: 0, proof: None }),
            workshop: Mutex::new(Workshop::new(world, models.clone())),
            models,
            listener: &(),
        })
    }

    /// `listener` hears how slow work is going.
    #[cfg(target_family = "wasm")]
    pub fn resumed(self, listener: &'static dyn Progress) -> Self {
        Self { listener, ..self }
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

    /// The one way in which the state changes. A step that cannot be stored is not taken, and nor is one that
    /// was worked out `on` a revision that has passed.
    fn act(&self, action: Action, on: Option<u64>, remarks: &mut Vec<Warning>) -> Result<()> {
        let mut now = locked(&self.now);
        if on.is_some_and(|revision| revision != now.revision) {
            return Err(cards_have_changed());
        }
        let is_settling = matches!(action, Action::Settle(_));
        let next = now.state.clone().apply(action, remarks)?;
        // The sample is not worth storing.
        if !(is_settling && next.open.is_untouched()) {
            saved::write(&*self.files.store, &now.state, &next)?;
        }
        if !is_settling && !Arc::ptr_eq(&next.open, &now.state.open) {
            now.revision += 1;
        }
        now.stamp = stamp(&next);
        now.state = next;
        Ok(())
    }

    /// Returns the remarks on it.
    pub(super) fn change(&self, change: Change) -> Result<Vec<Warning>> {
        let mut remarks = Vec::new();
        match change {
            Change::Edit(edit @ Edit::Set { .. }) => self.attempt(edit, &mut remarks),
            Change::Edit(edit) => self.act(Action::Edit(edit), None, &mut remarks),
            Change::Errand(errand) => {
                let waiting = self.inbox.waiting();
                let outcome = self.run(errand, &mut remarks);
                if self.inbox.waiting() != waiting {
                    self.inbox.save(&*self.files.store);
                }
                outcome
            }
            Change::Moving(moving) => self.by_hand(moving),
            Change::Shelving(shelving) => self.shelve(shelving),
        }?;
        Ok(remarks)
    }

    /// If the cards could be printed before the edit and cannot after it, it is taken back.
    fn attempt(&self, edit: Edit, remarks: &mut Vec<Warning>) -> Result<()> {
        let (before, proof_before) = self.settled();
        self.act(Action::Edit(edit), None, remarks)?;
        if proof_before.problem().is_some() {
            return Ok(());
        }
        let (after, proof) = self.proof_and_revision();
        match proof.problem() {
            Some(problem)
                if after == before + 1 && self.act(Action::TakeBack, Some(after), remarks).is_ok() =>
            {
                Err(problem.clone())
            }
            _ => Ok(()),
        }
    }

    fn run(&self, errand: Errand, remarks: &mut Vec<Warning>) -> Result<()> {
        let take = |upload: Option<u64>| upload.map(|id| self.inbox.take(id)).transpose();
        let action = match errand {
            Errand::Undo => Action::Undo,
            Errand::Redo => Action::Redo,
            Errand::FetchModels => {
                self.models.fetch()?;
                locked(&self.workshop).forget_pictures();
                locked(&self.now).revision += 1;
                Action::Edit(Edit::LookForFaces)
            }
            Errand::Add { uploads, lists, project } => return self.add(uploads, &lists, project, remarks),
            Errand::Back { upload } => Action::Edit(Edit::Back(self.inbox.take(upload)?)),
            Errand::Rules { upload } => Action::Edit(Edit::Rules(take(upload)?)),
            Errand::Font { upload } => {
                let font = take(upload)?;
                if let Some(font) = &font
                    && Fonts::new(self.files.store.clone(), Some(Path::new(&font.path))).is_err()
                {
                    bail!("upload-not-a-font", path = file(&font.label));
                }
                Action::Edit(Edit::Font(font))
            }
            Errand::Split { item } => Action::Edit(self.split(item, remarks)?),
        };
        self.act(action, None, remarks)
    }

    fn add(
        &self,
        uploads: Vec<u64>,
        lists: &[Asked],
        must_open: bool,
        remarks: &mut Vec<Warning>,
    ) -> Result<()> {
        let seen = lists.iter().map(|list| Ok((self.inbox.peek(list.upload)?.0.path, list.reading())));
        let readings = seen.collect::<Result<_>>()?;
        let sent = uploads.into_iter().map(|id| self.inbox.take(id)).collect::<Result<_>>()?;
        let uploads = Arc::new(inbox::unpacked(sent, &self.files, remarks));
        let adding = Adding { files: &self.files, models: &self.models, uploads: &uploads, readings };
        let outcome = adding.action(&self.project(), must_open, remarks).and_then(|action| {
            self.close_open_deck_for(&action)?;
            self.act(action, None, remarks)
        });
        self.files.discard(uploads.0.values().map(|upload| &upload.file.path), &self.now().state);
        outcome
    }

    fn split(&self, item: SymbolId, remarks: &mut Vec<Warning>) -> Result<Edit> {
        let material = &self.project().material;
        let loader = Loader::new(self.files.store.clone(), None, self.models.clone())?;
        let Some((people, small_faces)) =
            import::one_for_each_person(&material.entries[material.place(item)?], &loader)?
        else {
            bail!("too-few-faces");
        };
        remarks.extend(small_faces);
        Ok(Edit::Replace { item, parts: people })
    }

    fn by_hand(&self, moving: Moving) -> Result<()> {
        let (revision, proof) = self.proof_and_revision();
        let made = proof.made_on(moving.basis())?;
        let deck = moving.apply(made.deck.clone(), &made.job)?;
        let edit = Edit::Arrange { settled: proof.project.material.clone(), layout: made.layout_of(&deck) };
        self.act(Action::Edit(edit), Some(revision), &mut Vec::new())
    }

    fn shelve(&self, shelving: Shelving) -> Result<()> {
        let before = self.now().state;
        let action = match shelving {
            Shelving::Greet { paper } => Action::Greet(paper.0),
            Shelving::StartAgain { paper } => Action::Start(Project::new(self.files.number(), paper.0)),
            Shelving::Open { deck } => Action::Open(deck),
            Shelving::Copy { deck } => {
                let original = before.deck(deck)?;
                let name = Some(format!("{} (copy)", original.title()));
                let copy = Project { deck: self.files.number(), name, ..Project::clone(original) };
                if let Some(png) = self.thumbnail(deck) {
                    self.files.store.write(&saved::thumbnail(copy.deck), &png)?;
                }
                Action::Shelve(copy)
            }
            Shelving::Name { deck, name } => {
                Action::Name(deck, tidied(&String::from_iter(name.chars().take(LONGEST_TITLE))))
            }
            Shelving::Delete { deck, paper } => {
                Action::Delete(deck, Project::new(self.files.number(), paper.0))
            }
        };
        self.close_open_deck_for(&action)?;
        self.act(action, None, &mut Vec::new())?;
        let after = self.now().state;
        let deleted = before.decks().filter(|project| after.deck(project.deck).is_err());
        self.files.discard(deleted.flat_map(|project| project.files()).map(|file| file.path), &after);
        Ok(())
    }

    /// A deck that is about to be shelved leaves its first card there.
    fn close_open_deck_for(&self, action: &Action) -> Result<()> {
        let open = self.project();
        if !matches!(action, Action::Start(_) | Action::Open(_)) || open.is_untouched() {
            return Ok(());
        }
        let png = images::thumbnail(&self.settled().1);
        png.map_or(Ok(()), |png| self.files.store.write(&saved::thumbnail(open.deck), &png))
    }

    pub(super) fn thumbnail(&self, deck: u64) -> Option<Vec<u8>> {
        match deck == self.project().deck {
            true => images::thumbnail(&self.proof()),
            false => self.files.world().read(&saved::thumbnail(deck), text!("what-picture"), 1).ok(),
        }
    }

    /// Stores the cuts and the cards of the open deck's proof, so that they are not worked out again.
    pub(super) fn settled(&self) -> (u64, Arc<Proof>) {
        let (revision, proof) = self.proof_and_revision();
        if proof.project != *self.project() {
            // If that fails, they are worked out again.
            let _ = self.act(Action::Settle(proof.project.clone()), Some(revision), &mut Vec::new());
        }
        (revision, proof)
    }

    /// The last proof that was finished, without waiting for a newer one.
    pub(super) fn last_proof(&self) -> Arc<Proof> {
        let last = locked(&self.now).proof.clone();
        last.map_or_else(|| self.proof(), |(_, proof)| proof)
    }

    pub(super) fn proof(&self) -> Arc<Proof> {
        self.proof_and_revision().1
    }

    fn proof_and_revision(&self) -> (u64, Arc<Proof>) {
        let (now, proof) = self.proved();
        (now.revision, proof)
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
            if !progress.is_cancelled() {
                locked(&self.now).proof = Some((now.revision, Arc::new(proof)));
            }
        }
    }
}
