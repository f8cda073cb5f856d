//! A fold-and-glue box on its paper.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Size};

use super::{
    Item, Page, back,
    box_art::BoxArt,
    footer::{self, Footer, Strip},
    guides::{cut_line, fold_line},
    lettering::INK,
    net::{GLUE_TAB, Net},
    press::LONGEST_PAPER,
};
use crate::{
    common::{geometry::rotation, messages::*},
    typeset::Weight,
};

const FOOTER_ROOM: f64 = footer::HEIGHT + 2.0;

pub struct TuckBox<'a> {
    pub cards: usize,
    /// Of one card, and of the box's own walls.
    pub thickness: f64,
    pub art: BoxArt<'a>,
}

impl TuckBox<'_> {
    fn net(&self) -> Net {
        Net::round(self.art.scene.shape.size(), self.cards, self.thickness)
    }

    /// One, or two if it must come in pieces. `paper` is turned the way that the cards' sheets are. With none,
    /// the page is as small as it can be.
    pub fn pages(&self, paper: Option<Size>, margin: f64) -> Result<Vec<Page>> {
        let (paper, pieces) = on_paper(self.net(), paper, margin)?;
        let page = |((piece, place), number): (&(Net, Affine), usize)| {
            let instructions = match pieces.len() {
                1 => text!("box-instructions"),
                _ => text!("box-piece-instructions", number),
            };
            self.page(piece, *place, paper, paper.to_rect().inset(-margin), instructions)
        };
        pieces.iter().zip(1..).map(page).collect()
    }

    fn page(&self, net: &Net, place: Affine, paper: Size, area: Rect, instructions: Text) -> Result<Page> {
        let pen = self.art.pen;
        let strip =
            Strip { transform: Affine::translate((area.x0, area.y1 - footer::HEIGHT)), length: area.width() };
        let mut artwork = self.artwork(net, net.bounds(), net.outline())?;
        artwork.push(Item::Stroke { path: net.folds(), colour: back::CREAM, width: 0.2, dash: None });
        artwork.push(fold_line(net.folds()));
        let footer = Footer::new(strip, pen)?.draw(&[instructions.in_language(pen.language)])?;
        Ok(Page {
            guides: vec![cut_line(place * net.outline()).in_ink(pen.ink)],
            cuts: vec![place * net.outline()],
            folds: vec![place * net.folds()],
            ..Page::new(paper, vec![Item::group(place, artwork).in_ink(pen.ink), footer])
        })
    }

    /// For a shop that cuts and creases it: with bleed, and no line printed.
    pub fn for_shop(&self, bleed: f64) -> Result<Page> {
        let net = self.net();
        let area = net.bounds().inflate(bleed, bleed);
        let place = Affine::translate(-area.origin().to_vec2());
        let artwork = Item::group(place, self.artwork(&net, area, area.to_path(0.1))?);
        Ok(Page {
            trim: Some(place.transform_rect_bbox(net.bounds())),
            cuts: vec![place * net.outline()],
            folds: vec![place * net.folds()],
            ..Page::new(area.size(), vec![artwork.in_ink(self.art.pen.ink)])
        })
    }

    /// Its pattern is drawn over `area`, and shows within `edge`.
    fn artwork(&self, net: &Net, area: Rect, edge: BezPath) -> Result<Vec<Item>> {
        let (pen, clipped) = (self.art.pen, |clip, items: Vec<Item>| Item::Group {
            transform: Affine::IDENTITY,
            clip: Some(clip),
            items: items.into(),
        });
        // Glue holds better on bare paper.
        let inked = clipped(Rect { x0: net.left(), ..area }.to_path(0.1), self.art.items(net, area)?);
        let tab = Rect::from_center_size(Point::ZERO, (20.0, 6.0));
        let glue = pen.fitted(&text!("box-glue").in_language(pen.language), Weight::Regular, tab, 3.5)?;
        let on_tab =
            Affine::translate((net.left() - GLUE_TAB / 2.0, net.height / 2.0)) * rotation(-FRAC_PI_2);
        Ok(vec![clipped(edge, vec![inked]), Item::group(on_tab, [glue.in_colour(INK)])])
    }
}

/// Refuses the box for so many cards as [`TuckBox::pages`] would, with nothing drawn.
pub fn check_box(card: Size, cards: usize, thickness: f64, paper: Option<Size>, margin: f64) -> Result<()> {
    on_paper(Net::round(card, cards, thickness), paper, margin).map(drop)
}

/// The page, and each piece with its place on one.
fn on_paper(net: Net, paper: Option<Size>, margin: f64) -> Result<(Size, Vec<(Net, Affine)>)> {
    let paper = paper.map_or_else(|| own_paper(net.bounds().size(), margin), Ok)?;
    let area = paper.to_rect().inset(-margin);
    let room = Rect { y1: area.y1 - FOOTER_ROOM, ..area };
    if let Some(place) = placed(&net, room) {
        return Ok((paper, vec![(net, place)]));
    }
    let with_place = |piece: Net| {
        Ok((piece, placed(&piece, room).ok_or_else(|| too_large(piece.bounds().size(), margin))?))
    };
    Ok((paper, net.pieces().into_iter().map(with_place).collect::<Result<_>>()?))
}

/// In the middle of `room`, and turned if it must be.
fn placed(net: &Net, room: Rect) -> Option<Affine> {
    let Size { width, height } = net.bounds().size();
    let mut ways = [(0.0, width, height), (FRAC_PI_2, height, width)].into_iter();
    let (turn, ..) = ways.find(|&(_, width, height)| width <= room.width() && height <= room.height())?;
    Some(
        Affine::translate(room.center().to_vec2())
            * rotation(turn)
            * Affine::translate(-net.bounds().center().to_vec2()),
    )
}

/// Its short side and its long one.
fn least_paper(net: Size, margin: f64) -> [f64; 2] {
    [net.min_side(), net.max_side()].map(|side| (side + 2.0 * margin + FOOTER_ROOM).floor() + 1.0)
}

fn own_paper(net: Size, margin: f64) -> Result<Size> {
    let [short, long] = least_paper(net, margin);
    if long > LONGEST_PAPER {
        let [width, height] = [net.width, net.height].map(f64::round_ties_even);
        bail!("box-too-large", width, height, longest = LONGEST_PAPER, Key::Box);
    }
    Ok(Size::new(short, long))
}

fn too_large(net: Size, margin: f64) -> Error {
    let [short, long] = least_paper(net, margin);
    let fitting = [("a4", 210.0, 297.0), ("a3", 297.0, 420.0)]
        .into_iter()
        .find(|paper| short <= paper.1 && long <= paper.2);
    let paper = fitting.map_or_else(|| format!("{short}x{long}mm"), |paper| paper.0.to_owned());
    let [width, height] = [net.width, net.height].map(f64::round_ties_even);
    error!("box-too-large-for-paper", width, height, Key::Paper.to(paper), Key::Box)
}
