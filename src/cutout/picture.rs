//! Which kind of picture a file of pixels is: transparent, on a checkerboard, a sheet of stickers, or one to look into.

use kurbo::Rect;

use super::{
    blank,
    choice::{Chosen, Photo},
    finding::Finding,
    frame,
    ground::Ground,
    raster::CutOut,
    sheet::Sheet,
    treatment::{Crop, Cut, Treatment},
};
use crate::{Result, decode::Opened, vision::Models};

/// A file of pixels, with what is worked out only once however many symbols are cut from it.
pub struct Picture<'file> {
    pub opened: Opened<'file>,
    board: Option<Option<(Ground, Rect)>>,
    sheet: Option<Option<Sheet>>,
}

impl<'file> Picture<'file> {
    pub fn new(opened: Opened<'file>) -> Self {
        Self { opened, board: None, sheet: None }
    }

    pub fn choose(&mut self, treatment: Treatment, detail: u32, models: &Models) -> Result<Chosen> {
        let is_framed = treatment.is_aimed() && !matches!(treatment.crop, Crop::None | Crop::Drawing);
        let is_left_to_us = !is_framed && matches!(treatment.crop, Crop::Auto | Crop::Sticker);
        let stickers =
            if is_left_to_us { self.sheet(detail)?.map(|sheet| sheet.middles().len()) } else { None };
        // A board stands for transparency, and a transparent picture takes no shape.
        let may_lose_board = !is_framed && !matches!(treatment.crop, Crop::None | Crop::Drawing);
        let board = if may_lose_board { self.board(detail)? } else { None };
        let chosen = if let Some((ground, part)) = board {
            Cut::Chequered { ground, part }.into()
        } else if !is_framed && !self.opened.is_opaque(detail)? {
            let cut_out = CutOut::of(&mut self.opened, treatment, &Cut::Plain, detail)?;
            Chosen { cut_out: Some(cut_out), ..Cut::Plain.into() }
        } else if is_framed && treatment.crop == Crop::Sticker {
            self.sticker(treatment, detail, models)?
        } else {
            let mut photo = Photo::new(&mut self.opened, treatment, detail, models)?;
            match treatment.crop {
                _ if is_framed => photo.stated_frame().into(),
                Crop::None => photo.uncropped().into(),
                Crop::Drawing => photo.as_drawing()?,
                Crop::Round | Crop::Rounded => photo.in_shape()?,
                Crop::Auto | Crop::Sticker => photo.by_its_looks(stickers.is_some())?,
            }
        };
        if chosen.cut == Cut::Plain && chosen.cut_out.as_ref().is_some_and(CutOut::is_dust) {
            return Err(blank());
        }
        let stickers = stickers
            .filter(|_| !chosen.cut.is_drawing() && !chosen.findings.contains(&Finding::ProbablyDrawing));
        Ok(chosen.noting(stickers.map(Finding::Sheet)))
    }

    /// Of whoever or whatever is at the focus. A zoom gives the size of a face, so it speaks for a person.
    fn sticker(&mut self, treatment: Treatment, detail: u32, models: &Models) -> Result<Chosen> {
        let size = self.opened.size(detail)?;
        let focus = frame::focus(size, treatment);
        let piece = self.sheet(detail)?.and_then(|sheet| sheet.cut_near(focus));
        if let (Some(piece), None) = (&piece, treatment.zoom) {
            return Ok(piece.clone().into());
        }
        let mut photo = Photo::new(&mut self.opened, treatment, detail, models)?;
        let side = frame::square(size, treatment).width() / frame::PORTRAIT;
        let person = photo.sticker_or(photo.stated_frame(), focus, side)?;
        Ok(piece.filter(|_| !person.findings.is_empty()).map_or(person, Chosen::from))
    }

    fn board(&mut self, detail: u32) -> Result<Option<(Ground, Rect)>> {
        if self.board.is_none() {
            let is_opaque = self.opened.is_opaque(detail)?;
            self.board = Some(if is_opaque { Ground::board_of(&mut self.opened, detail)? } else { None });
        }
        Ok(self.board.flatten())
    }

    pub fn sheet(&mut self, detail: u32) -> Result<Option<&Sheet>> {
        if self.sheet.is_none() {
            let board = self.board(detail)?.map(|(ground, _)| ground);
            self.sheet = Some(Sheet::find(&mut self.opened, board, detail)?);
        }
        Ok(self.sheet.as_ref().and_then(Option::as_ref))
    }
}
