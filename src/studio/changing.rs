//! From each change that the page asks for to an action on the state.

use std::{path::Path, sync::Arc};

use super::{
    adding::Adding,
    change::{Change, Errand, Moving, Shelving},
    images, inbox,
    preview::Asked,
    saved,
    session::Session,
};
use crate::{
    common::{language::Language, messages::*},
    decode::Format,
    editing::{
        edit::Edit,
        project::{Project, StoredFile, tidied},
        splitting::Split,
        state::Action,
    },
    material::Entry,
    typeset::Fonts,
};

const LONGEST_TITLE: usize = 100;

impl Session {
    /// Returns the remarks on it.
    pub(super) fn change(&self, change: Change, language: Language) -> Result<Vec<Warning>> {
        let mut remarks = Vec::new();
        match change {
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
            Change::Shelving(shelving) => self.shelve(shelving, language),
        }?;
        Ok(remarks)
    }

    fn run(&self, errand: Errand, remarks: &mut Vec<Warning>) -> Result<()> {
        let take = |upload: Option<u64>| upload.map(|id| self.inbox.take(id)).transpose();
        let action = match errand {
            Errand::Undo => Action::Undo,
            Errand::Redo => Action::Redo,
            Errand::Agree => return self.agree(remarks),
            Errand::Note => Action::Note,
            Errand::FetchModels => {
                self.models.fetch()?;
                self.forget_pictures();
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
            Errand::Replace { item, upload } => {
                Action::Edit(Edit::Replace { item, file: self.picture(upload)? })
            }
            Errand::Supply { file, upload } => {
                Action::Edit(Edit::Supply { awaited: file, file: self.picture(upload)? })
            }
            Errand::NamePicture { path, name } => {
                let project = self.project();
                let has_it = |entry: &&Entry| entry.photo().is_some_and(|photo| photo.path == path);
                // It may not have been added after all, and the user has been told why.
                let Some(entry) = project.material.entries.iter().find(has_it) else { return Ok(()) };
                Action::Edit(Edit::Rename { item: entry.id, name, with: Some(Vec::new()) })
            }
            Errand::Split { item } => {
                let loader = self.new_loader()?;
                Action::Edit(Edit::Split(vec![Split::by_person(&self.project(), item, &loader, remarks)?]))
            }
            Errand::SplitSheet { item } => {
                let loader = self.new_loader()?;
                Action::Edit(Edit::Split(vec![Split::by_sticker(&self.project(), item, &loader)?]))
            }
        };
        self.act(action, None, remarks)
    }

    fn picture(&self, upload: u64) -> Result<StoredFile> {
        let picture = self.inbox.take(upload)?;
        let start = self.files.world().start(picture.path.as_ref(), Format::TELLING_BYTES as u64);
        if start.is_ok_and(|start| Format::of(&start).is_some()) {
            return Ok(picture);
        }
        self.files.remove(&picture.path);
        bail!("upload-not-a-picture", path = file(&picture.label))
    }

    fn add(
        &self,
        uploads: Vec<u64>,
        lists: &[Asked],
        must_open: bool,
        remarks: &mut Vec<Warning>,
    ) -> Result<()> {
        let seen = lists.iter().map(|list| Ok((self.inbox.get(list.upload)?.path, list.reading())));
        let readings = seen.collect::<Result<_>>()?;
        let sent = uploads.into_iter().map(|id| self.inbox.take(id)).collect::<Result<_>>()?;
        let uploads = Arc::new(inbox::unpacked(sent, &self.files, remarks));
        if must_open
            && uploads.0.is_empty()
            && let Some(Warning(why)) = remarks.pop()
        {
            return Err(Error(why));
        }
        let adding = Adding { files: &self.files, models: &self.models, uploads: &uploads, readings };
        let before = self.project();
        let outcome = adding.action(&before, must_open, remarks).and_then(|action| {
            self.close_open_deck_for(&action)?;
            self.act(action, None, remarks)
        });
        let now = self.now();
        let state = now.proposed.map_or(now.state, |(proposed, _)| proposed);
        self.files.discard_uploads(uploads.0.values().map(|upload| &upload.file.path), &state);
        outcome.and_then(|()| self.split_needed_sheets(&before, remarks))
    }

    /// It is a step of its own, so that "Undo" gives back the whole sheet.
    fn split_needed_sheets(&self, before: &Project, remarks: &mut Vec<Warning>) -> Result<()> {
        let project = self.project();
        if project.deck != before.deck {
            return Ok(());
        }
        let splits = Split::of_needed_sheets(&project, &before.material, &self.new_loader()?);
        if splits.is_empty() {
            return Ok(());
        }
        let stickers: usize = splits.iter().map(Split::count).sum();
        remarks.push(warning!("sheets-split-unasked", sheets = splits.len(), stickers));
        self.act(Action::Edit(Edit::Split(splits)), None, remarks)
    }

    fn by_hand(&self, moving: Moving) -> Result<()> {
        let (revision, proof) = self.settled();
        let made = proof.made_on(moving.basis())?;
        let deck = moving.apply(made.deck.clone(), &made.job)?;
        self.act(Action::Edit(Edit::Arrange(made.layout_of(&deck))), Some(revision), &mut Vec::new())
    }

    fn shelve(&self, shelving: Shelving, language: Language) -> Result<()> {
        let before = self.now().state;
        let action = match shelving {
            Shelving::Greet { paper } => Action::Greet(paper.0, language),
            Shelving::Switch { from } => Action::Speak(from, language),
            Shelving::StartAgain { paper } => {
                Action::Start(Project::new(self.files.number(), paper.0, language))
            }
            Shelving::Open { deck } => Action::Open(deck),
            Shelving::Copy { deck } => {
                let original = before.deck(deck)?;
                let name = Some(text!("page-copy-of", name = original.title()).in_language(language));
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
                Action::Delete(deck, Project::new(self.files.number(), paper.0, language))
            }
        };
        self.close_open_deck_for(&action)?;
        self.act(action, None, &mut Vec::new())?;
        let after = self.now().state;
        let deleted = before.decks().filter(|project| after.deck(project.deck).is_err());
        self.files.discard(deleted.flat_map(|project| project.files()).map(|file| file.path), &after);
        Ok(())
    }

    /// A deck that is about to be shelved leaves its first card there, as it was last shown.
    fn close_open_deck_for(&self, action: &Action) -> Result<()> {
        let open = self.project();
        if !matches!(action, Action::Start(_) | Action::Open(_)) || open.is_untouched() {
            return Ok(());
        }
        let proof = self.finished_proof().filter(|proof| proof.project.deck == open.deck);
        let png = proof.and_then(|proof| images::thumbnail(&proof));
        png.map_or(Ok(()), |png| self.files.store.write(&saved::thumbnail(open.deck), &png))
    }
}
