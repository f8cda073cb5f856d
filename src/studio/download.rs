//! What can be saved from the page.

use serde::Deserialize;

use super::{packing, proof::Proof, session::Session, zipping::Zip};
use crate::{
    common::messages::*,
    editing::{downloaded::Downloaded, state::Action},
    edition::{Edition, OutputFile},
    options::{Export, Job, Settings},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Pdf,
    /// A PDF of the cards that have changed since the last download.
    Changed,
    Calibration,
    Answers,
    Box,
    Project,
    #[serde(untagged)]
    Export(Export),
}

impl Kind {
    /// Whether it is on its way to a printer.
    fn is_for_print(self) -> bool {
        matches!(self, Self::Pdf | Self::Changed | Self::Export(Export::Sheets | Export::Tgc | Export::Mpc))
    }

    /// These could be printed, but are more often a backup or for a screen.
    fn may_be_printed(self) -> bool {
        matches!(self, Self::Project | Self::Export(Export::Png | Export::Svg))
    }
}

impl Session {
    /// Notes what the user now has. `stamp` is that of the deck on their screen.
    pub(super) fn hand_over(&self, kind: Kind, stamp: &str) -> Result<OutputFile> {
        let (revision, proof) = self.settled();
        if self.now().stamp != stamp {
            bail!("deck-changed");
        }
        let file = of(kind, &proof, self)?;
        let is_first = !self.project().is_downloaded();
        if let Ok((_, print)) = proof.printed()
            && (kind.is_for_print() || is_first && kind.may_be_printed())
        {
            // A full disk must not keep a deck from being printed.
            let _ = self.act(Action::Download(Downloaded::of(print)), Some(revision), &mut Vec::new());
        }
        Ok(file)
    }
}

pub fn of(kind: Kind, proof: &Proof, session: &Session) -> Result<OutputFile> {
    let (files, progress) = (&session.files, session.listener);
    let open = session.project();
    let made = match (kind, &proof.made) {
        (Kind::Project, _) => return packing::pack(proof, &open, &*files.store, progress),
        (_, made) => made.as_ref().map_err(Error::clone)?,
    };
    let (edition, print) = (made.edition(), made.print.as_ref().map_err(Error::clone));
    match kind {
        Kind::Pdf | Kind::Project => edition.pdf(print?, progress),
        Kind::Changed => {
            let mut job = made.job.clone();
            job.print.only = open.downloaded.changed(print?).into_iter().collect();
            if job.print.only.is_empty() {
                bail!("nothing-changed");
            }
            let edition = Edition { job: &job, ..edition };
            Ok(("deck-changed-cards.pdf".to_owned(), edition.pdf(&edition.print()?, progress)?.1))
        }
        Kind::Answers => edition.answers(print?)?.ok_or_else(|| error!("no-answer-key", Key::Answers)),
        Kind::Box => {
            edition.box_apart(print?)?.ok_or_else(|| error!("no-box-apart", Key::Box, Key::Paper.to("card")))
        }
        Kind::Calibration => {
            let job = &Job::new(Settings { calibration: Some(true), ..made.job.given.clone() })?;
            Edition { job, ..edition }.calibration()?.ok_or_else(|| error!("no-sheets"))
        }
        Kind::Export(export) => {
            let job = &exporting(export, &made.job)?;
            let edition = Edition { job, ..edition };
            edition.check()?;
            let exported = edition.exports(&edition.print()?, progress)?;
            // Unless it is given an address, the saved object looks for its images in the output folder.
            let is_looked_for = export == Export::Tts && job.print.tts_url.is_none();
            if is_looked_for && files.store.is_in_browser() {
                bail!("tabletop-needs-address", Key::TtsUrl);
            }
            // Earlier images stay, since the saved objects of other decks look for them.
            for (name, bytes) in exported.iter().filter(|_| is_looked_for) {
                files.store.write(&job.print.out.join(name), bytes)?;
            }
            let mut zip = Zip::new(&format!("deck-{}.zip", export.name()), &*files.store);
            exported.into_iter().try_for_each(|(name, bytes)| zip.add(&name, &bytes))?;
            zip.finish()
        }
    }
}

fn exporting(export: Export, job: &Job) -> Result<Job> {
    Job::new(Settings { export: Some(vec![export]), ..job.given.clone() })
}

/// What to order with an export, and what is worth knowing first.
pub fn advice(export: Export, proof: &Proof) -> Result<Vec<Warning>> {
    let (made, print) = proof.printed()?;
    let job = &exporting(export, &made.job)?;
    let edition = Edition { job, ..made.edition() };
    let orders = edition.orders(print).into_iter().map(|order| warning!("order-advice", order));
    Ok(orders.chain(edition.export_warnings(print)).collect())
}
