//! Which of a print service's products to order, and how a deck's cards go on it.

use std::{mem::discriminant, ops::RangeInclusive};

use kurbo::{Affine, Size};
use serde::Serialize;

use super::services::{self, BRACKETS, MM_PER_PIXEL, Product, SERVICES, Service};
use crate::{
    common::{geometry::rounded, messages::*},
    layout::Shape,
    options::{Export, Job, Paper},
    sheet::{Page, Side},
};

/// Scaled any further, the cards would not be those that were laid out and checked.
const FAIR_SCALE: RangeInclusive<f64> = 0.75..=1.34;
/// Proportions further apart than this leave bare bands on a card.
const FAIR_STRETCH: f64 = 1.12;
/// Sizes this many millimetres apart are the same.
const HAIR: f64 = 0.1;
/// Clockwise.
const QUARTER_TURN: Affine = Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);

#[derive(Debug, Clone)]
pub struct Order {
    pub service: &'static Service,
    /// `None` for a size of the user's own.
    product: Option<&'static Product>,
    fit: Fitting,
    /// With the bleed.
    image: Size,
    /// Of the artwork, so that its ink is in the safe zone.
    scale: f64,
    cards: usize,
    is_sized_by_user: bool,
}

/// Our card against one of theirs.
#[derive(Debug, Clone, Copy)]
struct Fitting {
    ours: Shape,
    theirs: Shape,
}

impl Fitting {
    /// Whether one is wide and the other tall.
    fn is_turned(self) -> bool {
        let lean = |shape| if let Shape::Rect { width, height, .. } = shape { width - height } else { 0.0 };
        lean(self.ours) * lean(self.theirs) < 0.0
    }

    /// A size of theirs, seen the way up that our card is.
    fn upright(self, size: Size) -> Size {
        if self.is_turned() { Size::new(size.height, size.width) } else { size }
    }

    /// The scales at which ours is as wide as theirs and as tall, the smaller first.
    fn scales(self) -> [f64; 2] {
        let (ours, theirs) = (self.ours.size(), self.upright(self.theirs.size()));
        let (across, down) = (theirs.width / ours.width, theirs.height / ours.height);
        [across.min(down), across.max(down)]
    }

    fn is_same_kind(self) -> bool {
        discriminant(&self.ours) == discriminant(&self.theirs)
    }

    fn is_fair(self) -> bool {
        let [scale, larger] = self.scales();
        self.is_same_kind() && FAIR_SCALE.contains(&scale) && larger / scale <= FAIR_STRETCH
    }

    /// Bare bands count for more than a change of size.
    fn cost(self) -> f64 {
        let [scale, larger] = self.scales();
        scale.max(1.0 / scale) * (larger / scale).powi(3)
    }
}

/// As in "round cards".
pub fn adjective(shape: Shape) -> Text {
    let kind = match shape {
        Shape::Circle { .. } => "round",
        Shape::Rect { width, height, .. } if width == height => "square",
        Shape::Rect { .. } => "rectangle",
        Shape::Hexagon { .. } => "hexagon",
    };
    text!("shape-adjective", shape = Text::Case(kind))
}

/// The best of a service's products for this card. Any shape can go in the middle of a rectangle.
fn nearest(service: &'static Service, ours: Shape) -> &'static Product {
    let rank = |product: &Product| {
        let fit = Fitting { ours, theirs: product.cut };
        ((!fit.is_same_kind(), !matches!(product.cut, Shape::Rect { .. }), !fit.is_fair()), fit.cost())
    };
    let better = |best, next| if rank(next) < rank(best) { next } else { best };
    service.products.iter().fold(&service.products[0], better)
}

impl Order {
    /// For so many cards, whose ink keeps `clearance` from their cut.
    pub fn new(service: &'static Service, job: &Job, cards: usize, clearance: f64) -> Self {
        let ours = job.layout.style.shape;
        let (product, theirs) = match job.print.upload_shape {
            Some(theirs) => {
                let is_named = |product: &&Product| {
                    discriminant(&product.cut) == discriminant(&theirs)
                        && (product.cut.size() - theirs.size()).to_vec2().hypot() < HAIR
                };
                (service.products.iter().find(is_named), theirs)
            }
            None => {
                let product = nearest(service, ours);
                (Some(product), product.cut)
            }
        };
        let own_bleed = job.print.upload_bleed.filter(|bleed| (bleed - service.bleed).abs() > HAIR / 10.0);
        let image = match (product, own_bleed) {
            (Some(&Product { pixels: [width, height], .. }), None) => Size::new(width.into(), height.into()),
            _ => (theirs.grown(own_bleed.unwrap_or(service.bleed)).size() / MM_PER_PIXEL).round(),
        };
        let fit = Fitting { ours, theirs };
        let ink = Fitting { ours: ours.grown(-clearance), theirs: theirs.grown(-service.safe_margin) };
        Self {
            service,
            product,
            fit,
            image: image * MM_PER_PIXEL,
            scale: fit.scales()[0].min(ink.scales()[0]),
            cards,
            is_sized_by_user: job.print.upload_shape.is_some(),
        }
    }

    pub fn front(&self, side: &Side) -> Page {
        let turn = if self.fit.is_turned() { QUARTER_TURN } else { Affine::IDENTITY };
        side.filling(self.image, turn * Affine::scale(self.scale))
    }

    /// The card and the bleed that a back must be drawn for.
    pub fn room_for_back(&self) -> (Shape, f64) {
        let card = self.fit.ours.scaled(self.scale);
        (card, (self.fit.upright(self.image) - card.size()).max_side() / 2.0)
    }

    /// It is turned the other way, so that its top is behind the front's top.
    pub fn back(&self, side: &Side) -> Page {
        side.filling(self.image, if self.fit.is_turned() { QUARTER_TURN.inverse() } else { Affine::IDENTITY })
    }

    fn fits(&self) -> bool {
        self.is_sized_by_user || self.fit.is_fair()
    }

    fn pixels(&self) -> [u32; 2] {
        [self.image.width, self.image.height].map(|side| (side / MM_PER_PIXEL).round() as u32)
    }

    fn percent(&self) -> f64 {
        (100.0 * self.scale).round()
    }

    /// If no product fits, what the images are for instead, and what would fit.
    pub fn misfit(&self) -> Option<Warning> {
        let Product { name, size, cut, .. } = self.product.filter(|_| !self.fits())?;
        let ours = self.fit.ours;
        let (shape, size) = match (*cut, size.split_once('x')) {
            (Shape::Circle { .. }, _) => ("circle", (*size).to_owned()),
            (Shape::Hexagon { .. }, _) => ("hex", (*size).to_owned()),
            (_, None) => ("square", (*size).to_owned()),
            (_, Some((width, rest))) if self.fit.is_turned() => {
                let height = rest.trim_end_matches(char::is_alphabetic);
                ("rect", format!("{height}x{width}{}", &rest[height.len()..]))
            }
            _ => ("rect", (*size).to_owned()),
        };
        let suits = |other: &&'static Service| Fitting { ours, theirs: nearest(other, ours).cut }.is_fair();
        Some(warning!(
            "no-product-fits",
            service = self.service.name,
            shape = adjective(ours),
            card = ours.size_text(|mm| rounded(mm, 1)),
            product = name,
            percent = self.percent(),
            same = Mention::Set(vec![(Key::Shape, shape.into()), (Key::Size, size.into())]),
            elsewhere = SERVICES.iter().find(suits).map(|other| Key::Export.to(other.export.name())),
        ))
    }
}

impl Part for Order {
    fn text(&self) -> Text {
        let [width, height] = self.pixels();
        let product = self.product.map(|product| product.name);
        let size = match self.product {
            Some(product) => product.size.to_owned(),
            None => self.fit.theirs.size_text(|mm| rounded(mm, 1)),
        };
        let percent = self.percent();
        let fit = Text::Case(match (self.fits(), percent) {
            (false, _) => "poor",
            (true, 100.0) => "exact",
            (true, _) => "scaled",
        });
        let service = self.service.name;
        text!("order", cards = self.cards, product, size, width, height, service, fit, percent)
    }
}

impl Serialize for Order {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let order = serde_json::json!({
            "export": self.service.export,
            "service": self.service.name,
            "product": self.product.map(|product| product.name),
            "fits": self.fits(),
            "cards": self.cards,
            "pixels": self.pixels(),
            "scale": rounded(self.scale, 3),
        });
        order.serialize(serializer)
    }
}

/// If the extra cards make dearer a deck that is meant for a service.
pub fn past_bracket(job: &Job, playing: usize, extras: usize) -> Option<Warning> {
    let is_for_service = job.print.paper == Paper::Card
        || services::wanted(job).next().is_some()
        || job.layout.deck.cards.is_some_and(|cards| BRACKETS.contains(&cards));
    let bracket = |cards: usize| BRACKETS.into_iter().find(|&most| cards <= most);
    let all = playing + extras;
    let passed = bracket(playing).filter(|&most| is_for_service && all > most)?;

    let added = [
        (Key::Legend, job.print.legend),
        (Key::Rules, job.print.rules && job.print.rules_text.is_none()),
        (Key::RulesText, job.print.rules_text.is_some()),
        (Key::Dedication, job.print.dedication.is_some()),
    ];
    let added = Text::all(added.into_iter().filter_map(|(key, is_on)| is_on.then_some(key)));
    let can_shrink = job.layout.deck.is_of_the_catalogue() && passed >= 2 * extras;
    let fewer = can_shrink.then(|| Key::Cards.to(passed - extras));
    // The Game Crafter has steps of its own, which the table lacks.
    let is_mpc = job.print.exports.contains(&Export::Mpc);
    Some(warning!("past-price-bracket", extras, all, is_mpc, passed, next = bracket(all), fewer, added))
}

#[cfg(test)]
mod tests {
    use kurbo::{Point, Shape as _};
    use rand::{RngExt, seq::IndexedRandom};
    use serde_json::{Value, json};

    use super::*;
    use crate::{
        common::{colour::Colour, seed},
        options::Settings,
        sheet::Item,
    };

    fn order(service: &'static Service, settings: &Value) -> Order {
        let alone = Settings { paper: Some(Paper::Card), ..Settings::default() };
        let job = Job::new(alone.with(settings.as_object().unwrap()).unwrap()).unwrap();
        Order::new(service, &job, 57, job.layout.style.spacing.margin)
    }

    /// The ends of the strokes of all that is filled.
    fn corners(item: &Item, outer: Affine) -> Vec<Point> {
        match item {
            Item::Fill { path, .. } => {
                path.iter().filter_map(|step| Some(outer * step.end_point()?)).collect()
            }
            Item::Group { transform, items, .. } => {
                items.iter().flat_map(|item| corners(item, outer * *transform)).collect()
            }
            _ => Vec::new(),
        }
    }

    #[test]
    fn usual_cards_find_their_products() {
        let [tgc, mpc] = &SERVICES;
        for (service, settings, product, pixels, fits) in [
            (tgc, json!({}), Some("Circle"), [1125, 1125], true),
            (tgc, json!({ "shape": "rect" }), Some("Euro Poker"), [825, 1125], true),
            (tgc, json!({ "size": "3.5x2.5in" }), Some("Poker"), [825, 1125], true),
            (tgc, json!({ "shape": "hex" }), Some("Hex"), [1200, 1050], true),
            (tgc, json!({ "shape": "square", "size": "65" }), Some("Small Square"), [825, 825], true),
            (tgc, json!({ "size": "200" }), Some("Circle"), [1125, 1125], false),
            (tgc, json!({ "size": "40x130" }), Some("Tarot"), [900, 1500], false),
            (tgc, json!({ "shape": "square", "upload-size": "70" }), Some("Euro Square"), [900, 900], true),
            (tgc, json!({ "upload-bleed": "0" }), Some("Circle"), [1050, 1050], true),
            (mpc, json!({ "shape": "rect" }), Some("Poker"), [822, 1122], true),
            (mpc, json!({}), Some("Square"), [1122, 1122], false),
            (mpc, json!({ "shape": "hex" }), Some("Square"), [1122, 1122], false),
            (mpc, json!({ "upload-size": "2in" }), None, [672, 672], true),
        ] {
            let order = order(service, &settings);
            let found = (order.product.map(|product| product.name), order.pixels(), order.misfit().is_none());
            assert_eq!(found, (product, pixels, fits), "{settings}");
        }
    }

    #[test]
    fn any_card_gets_a_products_pixels_with_its_ink_in_the_safe_zone_and_advice_that_fits() {
        let mut seen = std::collections::BTreeSet::new();
        for case in 0..600 {
            let mut rng = seed::stream(19, "orders", case);
            let shape = *["circle", "hex", "square", "rect", "rect", "rect"].choose(&mut rng).unwrap();
            let [width, height] = [(); 2].map(|()| rng.random_range(35..150));
            let size = if shape == "rect" { format!("{width}x{height}") } else { width.to_string() };
            let margin = rng.random_range(0..7);
            let mut settings = json!({ "shape": shape, "size": size, "margin": margin });
            let service = &SERVICES[case as usize % 2];
            let found = order(service, &settings);
            let product = found.product.unwrap();
            seen.insert((service.name, product.name));

            let depth_of = |shape: Shape| {
                let filled = Item::Fill { path: shape.path(), colour: Colour::BLACK };
                let page = found.front(&Side::plain(vec![filled]));
                let pixels = (page.size / MM_PER_PIXEL).round();
                assert_eq!([pixels.width, pixels.height], product.pixels.map(f64::from), "{settings}");
                let points = corners(&page.items[0], Affine::translate(-page.size.to_vec2() / 2.0));
                points.into_iter().map(|point| product.cut.depth(point)).reduce(f64::min).unwrap()
            };
            let past_cut = depth_of(found.fit.ours);
            let past_safe = depth_of(found.fit.ours.grown(-f64::from(margin))) - service.safe_margin;
            // The card is inside the cut and its ink inside the safe zone, and one of them has no room to grow.
            assert!(past_cut.min(past_safe).abs() < 1e-6, "{settings}: {past_cut} {past_safe}");

            let (card, bleed) = found.room_for_back();
            let drawn = card.bounds().inflate(bleed, bleed).to_path(0.1);
            let back = found.back(&Side::plain(vec![Item::Fill { path: drawn, colour: Colour::BLACK }]));
            let covered = crate::common::geometry::bounds(corners(&back.items[0], Affine::IDENTITY));
            assert!(covered.inset(1e-6).contains_rect(back.size.to_rect()), "{settings}");

            if let Some(warning) = found.misfit() {
                let offered = json!(warning)["suggestion"].as_object().unwrap().clone();
                settings.as_object_mut().unwrap().extend(offered);
                let cured = order(service, &settings);
                assert!(cured.misfit().is_none() && (cured.fit.cost() - 1.0).abs() < 1e-4, "{settings}");
                assert_eq!(
                    (cured.product.unwrap().name, cured.fit.is_turned()),
                    (product.name, found.fit.is_turned())
                );
            }
        }
        assert_eq!(
            seen.len(),
            SERVICES.iter().map(|service| service.products.len()).sum::<usize>(),
            "{seen:?}"
        );
    }
}
