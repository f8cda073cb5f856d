//! A proof as the page is told of it. `page/types.js` describes the same shapes.

use std::{collections::BTreeMap, path::Path};

use serde_json::{Value, json};

use super::{
    images,
    project::{Item, LIST, Project},
    proof::{self, Made, Proof},
    session::Session,
};
use crate::{
    Error, Result,
    build::{Deck, Job},
    common::{
        files,
        geometry::{polygon_path, rounded},
    },
    design::{self, Entry},
    layout::{Card, Clash, ILLEGIBLE_MM, Placement},
    symbols::{Face, Symbol},
};

/// Past this many a card, symbols are too small for a card that fits the hand.
const MOST_OFFERED_PER_CARD: usize = 21;
const MOST_OFFERED_CARDS: usize = 140;

pub fn of(session: &Session) -> Value {
    let proof = session.proof();
    let (project, folder) = (&proof.project, session.store.folder());
    let (can_undo, can_redo) = session.can_travel();
    let made = proof.made.as_ref().ok();
    let problem = proof.made.as_ref().and_then(|made| made.print.as_ref()).err();
    let is_offered =
        |entry: &Entry| entry.per_card <= MOST_OFFERED_PER_CARD && entry.cards <= MOST_OFFERED_CARDS;
    let warnings =
        made.iter().flat_map(|made| made.deck.warnings.iter().cloned().chain(made.deck.advice(&made.job)));
    let faces: BTreeMap<String, Value> =
        proof.faces().map(|face| (images::key(face), face_view(face))).collect();
    json!({
        "revision": proof.revision,
        "canUndo": can_undo,
        "canRedo": can_redo,
        "hasLostMoves": proof.has_lost_moves,
        "settings": project.settings.to_map(),
        "backPicture": project.back_picture.as_ref().map(|file| &file.label),
        "font": project.font.as_ref().map(|file| &file.label),
        "rule": proof::rule(project),
        "choices": Vec::from_iter(design::catalogue(proof::rule(project)).into_iter().filter(is_offered)),
        "items": items(&proof, folder),
        "faces": faces,
        "deck": made.map(|made| deck(made, project)),
        "problem": problem.map(|fault| labelled(refusal(fault), project, folder)),
        "warnings": labelled(json!(Vec::from_iter(warnings)), project, folder),
    })
}

pub fn refusal(fault: &Error) -> Value {
    json!({ "message": fault.message(), "hint": fault.hint() })
}

/// Messages name files by their place in the store, and the user knows them by their labels.
fn labelled(mut remarks: Value, project: &Project, folder: &Path) -> Value {
    match &mut remarks {
        Value::Array(all) => all.iter_mut().for_each(|one| *one = labelled(one.take(), project, folder)),
        Value::Object(fields) => {
            if let Some(Value::String(message)) = fields.get_mut("message") {
                let files = project.files().map(|file| (file.path.as_str(), file.label.as_str()));
                for (path, label) in files.chain([(LIST, "your symbols")]) {
                    // On Windows the same path is written with either slash.
                    for full in [folder.join(path), folder.join(path).components().collect()] {
                        *message = message.replace(&full.display().to_string(), label);
                    }
                }
            }
        }
        _ => {}
    }
    remarks
}

/// The deck takes the usable items in order, so the nth of them is its nth symbol.
fn items(proof: &Proof, folder: &Path) -> Vec<Value> {
    let in_deck = proof.made.as_ref().map_or(&[][..], |made| &made.deck.symbols);
    let mut usable = 0..;
    let item = |(place, item): (usize, &Item)| {
        let loaded: Option<&Result<Symbol>> = proof.symbols.get(place);
        let own = loaded.and_then(|symbol| symbol.as_ref().ok());
        let number = own.and_then(|_| usable.next()).filter(|&number| number < in_deck.len());
        let fault = loaded.and_then(|symbol| symbol.as_ref().err());
        json!({
            "id": item.id,
            "name": item.entry(folder).name(),
            "file": item.file.as_ref().map(|file| &file.label),
            "hasPair": item.file.is_some() || item.emoji.is_some() || item.partner.is_some(),
            "crop": item.settings.crop,
            "focus": item.settings.focus,
            "zoom": item.settings.zoom,
            "symbol": number,
            "face": number.map(|number| &in_deck[number]).or(own).map(|symbol| images::key(&symbol.faces[0])),
            "fault": fault.map(|fault| labelled(refusal(fault), &proof.project, folder)),
        })
    };
    proof.project.items.iter().enumerate().map(item).collect()
}

/// In the coordinates of the outline, which a pose maps to the card.
fn face_view(face: &Face) -> Value {
    let frame = face.silhouette.source_to_unit().transform_rect_bbox(face.crop);
    let corners = |part: &Vec<kurbo::Point>| {
        polygon_path(part.iter().map(|p| kurbo::Point::new(rounded(p.x, 3), rounded(p.y, 3))))
    };
    let outline: kurbo::BezPath = face.silhouette.outline.parts().iter().flat_map(corners).collect();
    json!({
        "frame": [frame.x0, frame.y0, frame.width(), frame.height()],
        "outline": outline.to_svg(),
        "reach": face.silhouette.outline.reach(),
    })
}

fn deck(made: &Made, project: &Project) -> Value {
    let Made { job, deck, .. } = made;
    let (shape, print) = (job.style.shape, made.print.as_ref().ok());
    let symbol = |symbol: &Symbol| json!({ "name": symbol.name, "faces": Vec::from_iter(symbol.faces.iter().map(|face| images::key(face))) });
    let place = |&Placement { symbol, face, pose }: &Placement| json!({ "symbol": symbol, "face": face, "pose": [pose.at.x, pose.at.y, pose.degrees, pose.size] });
    let card = |card: &Card| {
        // The search leaves no clash, so only a layout that has been touched is measured.
        let clashes = if project.is_hand_made { clashes(deck, card, job) } else { Vec::new() };
        json!({ "places": Vec::from_iter(card.placements.iter().map(place)), "clashes": clashes })
    };
    let stamp = |of: &dyn std::fmt::Debug| {
        files::content_hash(format!("{:?}", (&made.template, &made.list, of)).as_bytes())
    };
    json!({
        "basis": made.basis,
        "size": [shape.size().width, shape.size().height],
        "edge": shape.path().to_svg(),
        "safeEdge": shape.grown(-job.style.spacing.margin).path().to_svg(),
        "background": job.settings.background,
        "leastSize": ILLEGIBLE_MM,
        "symbols": Vec::from_iter(deck.symbols.iter().map(symbol)),
        "cards": Vec::from_iter(deck.cards.iter().map(card)),
        "extras": print.map_or(0, |print| print.fronts.len() - deck.cards.len()),
        "hasBack": print.is_some_and(|print| print.back.is_some()),
        "pages": print.map_or(0, |print| print.pages.len()),
        "credit": print.and_then(|print| print.credit),
        // These change when the images would, so that the page knows to fetch them again.
        "sidesStamp": stamp(&()),
        "pagesStamp": stamp(&deck.cards),
    })
}

/// For each clash, the places on the card of the two symbols, or of the one that is near the cut.
pub fn clashes(deck: &Deck, card: &Card, job: &Job) -> Vec<Vec<usize>> {
    let slots = |clash| match clash {
        Clash::Gap { first, second, .. } => vec![first, second],
        Clash::Margin { symbol, .. } => vec![symbol],
    };
    deck.measure(card, &job.style).clashes.into_iter().map(slots).collect()
}
