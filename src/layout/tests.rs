//! Seeded properties of whole layouts, on shapes chosen to be awkward.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    contact::Clearance,
    energy::{Energy, Member, Regime},
    *,
};
use crate::{
    common::geometry::{contains, edges, squared_distance_to_segment},
    outline::{Part, Room, Silhouette, widest_inner_gap},
};

const KINDS: [&str; 6] = ["blob", "square", "stick", "hook", "spikes", "dots"];

fn awkward(kind: &str, rng: &mut Rng) -> Silhouette {
    let polar = |turn: f64, radius: f64| (crate::common::geometry::direction(turn * TAU) * radius).to_point();
    let bar = |width, height| Shape::Rect { width, height, corner_radius: 0.0 }.corners();
    let parts: Vec<Vec<Point>> = match kind {
        "blob" => vec![(0..14).map(|i| polar(f64::from(i) / 14.0, rng.random_range(0.6..1.0))).collect()],
        "disc" => vec![(0..24).map(|i| polar(f64::from(i) / 24.0, 1.0)).collect()],
        "square" => vec![bar(1.0, 1.0)],
        "stick" => vec![bar(rng.random_range(8.0..60.0), 1.0)],
        "hook" => {
            let arc = |radius: f64| (0..=20).map(move |i| polar(f64::from(i) / 25.0, radius));
            vec![arc(1.0).chain(arc(rng.random_range(0.7..0.95)).rev()).collect()]
        }
        "spikes" => vec![(0..10).map(|i| polar(f64::from(i) / 10.0, [1.0, 0.12][i as usize % 2])).collect()],
        _ => (0..rng.random_range(2..9))
            .map(|dot| {
                let centre = Vec2::new(
                    f64::from(dot % 3) * 3.0,
                    f64::from(dot / 3) * 3.0 + rng.random_range(0.0..1.0),
                );
                bar(1.0, 1.0).into_iter().map(|corner| corner + centre).collect()
            })
            .collect(),
    };
    let gap = |unit| widest_inner_gap(Part::all_of(parts.clone()), unit);
    Silhouette::with_room(parts.clone(), |outline, unit| Room::around(outline, gap(unit))).unwrap()
}

type Symbol = Vec<Footprint>;

fn symbol(silhouette: Silhouette) -> Symbol {
    vec![Footprint { silhouette, emphasis: 1.0, em: None, is_word: false, pile: 0 }]
}

fn style() -> Style {
    Style {
        shape: Shape::Circle { diameter: 85.0 },
        spacing: Spacing { gap: 2.0, margin: 3.0 },
        rotation: 180.0,
        size_ratio: 2.0,
        least_size: 0.0,
        effort: Effort::Draft,
        is_plain: false,
    }
}

fn one_card(symbols: &[Symbol], style: &Style, seed: u64) -> Card {
    let hands = [(0..symbols.len()).collect()];
    Layout::new(&hands, symbols, faces(&hands, symbols, false, seed), style, seed)
        .cards(&())
        .unwrap()
        .remove(0)
}

/// Every corner against every edge, with none of the checker's short cuts.
fn assert_room(card: &Card, symbols: &[Symbol], style: &Style) {
    let placed = |placement: &Placement| -> Vec<Vec<Point>> {
        let parts = symbols[placement.symbol][0].silhouette.outline.parts();
        parts
            .iter()
            .map(|part| part.iter().map(|&corner| placement.pose.transform() * corner).collect())
            .collect()
    };
    let figures: Vec<_> = card.placements.iter().map(placed).collect();
    for (index, figure) in figures.iter().enumerate() {
        let others =
            figures.iter().enumerate().filter(|(other, _)| *other != index).flat_map(|(_, parts)| parts);
        let moat = symbols[card.placements[index].symbol][0].silhouette.room.moat;
        let gap = style.spacing.gap.max(moat * card.placements[index].pose.size);
        for part in others {
            for (from, to) in figure.iter().flat_map(|part| edges(part)) {
                assert!(style.shape.depth(from) >= style.spacing.margin);
                assert!((0..20).all(|step| !contains(part, from.lerp(to, f64::from(step) / 20.0))));
                assert!(edges(part).all(|(a, b)| squared_distance_to_segment(from, a, b).sqrt() >= gap));
            }
        }
    }
}

#[test]
fn any_shapes_on_any_card_keep_their_room_and_their_angles() {
    for case in 0..40 {
        let mut rng = seed::stream(11, "layouts", case);
        let symbols: Vec<Symbol> = (0..rng.random_range(3..=30))
            .map(|_| symbol(awkward(KINDS.choose(&mut rng).unwrap(), &mut rng)))
            .collect();
        let shapes = [
            Shape::Circle { diameter: rng.random_range(60.0..150.0) },
            Shape::Rect {
                width: 63.0,
                height: rng.random_range(63.0..140.0),
                corner_radius: rng.random_range(0.0..12.0),
            },
            Shape::Hexagon { across: 85.0 },
        ];
        let style = Style {
            shape: *shapes.choose(&mut rng).unwrap(),
            spacing: Spacing {
                gap: *[0.0, 1.0, 2.0, 4.0].choose(&mut rng).unwrap(),
                margin: rng.random_range(0.0..6.0),
            },
            rotation: *[0.0, 30.0, 180.0].choose(&mut rng).unwrap(),
            ..style()
        };
        let card = one_card(&symbols, &style, case);
        assert_room(&card, &symbols, &style);
        assert!(
            card.placements.iter().all(|placement| placement.pose.degrees.abs() <= style.rotation),
            "case {case}"
        );
    }
}

#[test]
fn no_kind_of_shape_collapses_a_card() {
    for (kind, count) in KINDS.into_iter().flat_map(|kind| [3, 8, 30].map(|count| (kind, count))) {
        let mut rng = seed::stream(5, kind, count);
        let symbols: Vec<Symbol> = (0..count).map(|_| symbol(awkward(kind, &mut rng))).collect();
        let style = Style { effort: Effort::Normal, ..style() };
        let card = one_card(&symbols, &style, 1);
        assert_room(&card, &symbols, &style);
        let sizes = card.placements.iter().map(|placement| placement.pose.size);
        // Half of a moat is the symbol's own, and a hull of area 1 is at least 3.5 round.
        let taken = |(size, symbol): (f64, &Symbol)| {
            let half = symbol[0].silhouette.room.moat / 2.0;
            size * size * (1.0 + 3.5 * half + 3.0 * half * half)
        };
        let hulls = sizes.clone().zip(&symbols).map(taken).sum::<f64>() / style.shape.area();
        assert!(hulls > if kind == "stick" { 0.05 } else { 0.38 }, "{count} of {kind} cover {hulls}");
        assert!(sizes.fold(f64::INFINITY, f64::min) > ILLEGIBLE_MM, "{count} of {kind}");
    }
}

#[test]
fn the_least_size_is_kept_at_the_cost_of_variety() {
    let mut rng = seed::stream(2, "least", 0);
    let symbols: Vec<Symbol> = (0..8).map(|_| symbol(awkward("blob", &mut rng))).collect();
    let smallest = |least_size| {
        let card = one_card(&symbols, &Style { least_size, ..style() }, 1);
        card.placements.iter().map(|placement| placement.pose.size).fold(f64::INFINITY, f64::min)
    };
    assert!(smallest(0.0) < 16.0);
    assert!(smallest(17.0) >= 17.0);
}

#[test]
fn a_least_size_never_makes_the_smallest_smaller() {
    for case in 0..12 {
        let mut rng = seed::stream(2, "floors", case);
        let symbols =
            Vec::from_iter((0..6).map(|_| symbol(awkward(KINDS.choose(&mut rng).unwrap(), &mut rng))));
        let card = |least_size| one_card(&symbols, &Style { least_size, ..style() }, case);
        let free = card(0.0);
        assert_eq!(card(0.9 * free.smallest()), free, "case {case}");
        assert!(
            [1.1, 3.0].iter().all(|more| card(more * free.smallest()).smallest() >= free.smallest()),
            "case {case}"
        );
    }
}

#[test]
fn nothing_nests_in_a_hook() {
    for case in 0..10 {
        let mut rng = seed::stream(3, "nests", case);
        let symbols = ["hook", "hook", "hook", "blob", "blob", "blob", "blob"]
            .map(|kind| symbol(awkward(kind, &mut rng)));
        let card = one_card(&symbols, &Style { size_ratio: 4.0, ..style() }, case);
        for hook in &card.placements[..3] {
            let corners = symbols[hook.symbol][0].silhouette.outline.corners();
            let hull =
                crate::common::geometry::convex_hull(corners.map(|corner| hook.pose.transform() * corner));
            assert_eq!(
                card.placements.iter().filter(|other| contains(&hull, other.pose.at)).count(),
                1,
                "case {case}"
            );
        }
    }
}

#[test]
fn the_last_resort_keeps_its_room() {
    let mut rng = seed::stream(4, "grid", 0);
    let symbols: Vec<Symbol> = KINDS.repeat(5).iter().map(|kind| symbol(awkward(kind, &mut rng))).collect();
    let bodies: Vec<Body> = symbols.iter().map(|symbol| Body::new(&symbol[0].silhouette)).collect();
    let items: Vec<Piece> = bodies.iter().map(|body| Piece { body, relative_size: 1.0 }).collect();
    let poses = grid::pack(&items, &style(), &mut rng).unwrap();
    let placements =
        poses.into_iter().enumerate().map(|(symbol, pose)| Placement { symbol, face: 0, pose, ink: None });
    assert_room(&Card { placements: placements.collect() }, &symbols, &style());
}

#[test]
fn the_gradient_is_the_slope_of_the_cost() {
    let mut rng = seed::stream(9, "gradient", 0);
    let mut silhouettes: Vec<Silhouette> = (0..4).map(|_| awkward("blob", &mut rng)).collect();
    silhouettes[1].room.moat = 0.2;
    let bodies: Vec<Body> = silhouettes.iter().map(Body::new).collect();
    let mut energy =
        Energy::new(bodies.iter().map(|body| Member { body, planned_log_size: 0.0 }).collect(), Some(1.0));
    let room = Shape::Hexagon { across: 2.1 };
    let clearance = Clearance { gap: 0.1, slack: 0.02, room, fine: true };
    let regime = Regime { stiffness: 6.0, clearance, spring: 5.0, stride: 0.1, least_size: 0.95 };
    let state =
        [[-0.5, -0.5, 0.3, 0.0], [0.5, -0.5, 0.9, -0.1], [-0.5, 0.55, -0.4, 0.1], [0.5, 0.5, 0.0, 0.05]];
    let (mut gradient, mut unused) = ([[0.0; 4]; 4], [[0.0; 4]; 4]);
    energy.total(&regime, &state, &mut gradient);
    for index in 0..16 {
        let [below, above] = [-2e-4, 2e-4].map(|step| {
            let mut moved = state;
            moved.as_flattened_mut()[index] += step;
            energy.total(&regime, &moved, &mut unused)
        });
        let (measured, stated) = ((above - below) / 4e-4, gradient.as_flattened()[index]);
        assert!(
            (measured - stated).abs() < 0.05 + 0.02 * stated.abs(),
            "{index}: {measured} against {stated}"
        );
    }
}

#[test]
fn the_width_of_the_vectors_never_changes_the_cost_or_its_slope() {
    let best = fearless_simd::Level::new();
    let mut levels = vec![fearless_simd::Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [best.as_sse4_2().map(fearless_simd::Level::Sse4_2), best.as_avx2().map(fearless_simd::Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    for case in 0..30 {
        let mut rng = seed::stream(6, "lanes", case);
        let silhouettes = Vec::from_iter(
            (0..rng.random_range(2..24)).map(|_| awkward(KINDS.choose(&mut rng).unwrap(), &mut rng)),
        );
        let bodies = Vec::from_iter(silhouettes.iter().map(Body::new));
        let state = Vec::from_iter(
            bodies.iter().map(|_| [1.5, 1.5, 3.0, 0.5].map(|most| rng.random_range(-most..most))),
        );
        let room = Shape::Circle { diameter: 4.0 };
        let clearance = Clearance { gap: 0.1, slack: 0.02, room, fine: case % 2 == 0 };
        let regime = Regime { stiffness: 6.0, clearance, spring: 2.0, stride: 0.1, least_size: 0.0 };
        let bits_at = |&level: &fearless_simd::Level| {
            let members = bodies.iter().map(|body| Member { body, planned_log_size: 0.0 });
            let (mut energy, mut gradient) = (Energy::new(members.collect(), None), state.clone());
            energy.level = level;
            let cost = energy.total(&regime, &state, &mut gradient);
            Vec::from_iter(gradient.as_flattened().iter().chain([&cost]).map(|part| part.to_bits()))
        };
        let results = Vec::from_iter(levels.iter().map(bits_at));
        assert!(results.iter().all(|bits| *bits == results[0]), "case {case}");
    }
}

#[test]
fn a_deck_of_awkward_shapes_is_fair_and_varied() {
    let hands =
        Vec::from_iter((0..21).map(|shift| Vec::from([0, 1, 4, 14, 16].map(|symbol| (symbol + shift) % 21))));
    for case in 0..4 {
        let mut rng = seed::stream(7, "fairness", case);
        let kinds = ["blob", "square", "hook", "spikes"];
        let symbols =
            Vec::from_iter((0..21).map(|_| symbol(awkward(kinds.choose(&mut rng).unwrap(), &mut rng))));
        let style = Style { effort: Effort::Normal, ..style() };
        let layout = Layout::new(&hands, &symbols, faces(&hands, &symbols, false, case), &style, case);
        let mut sizes = vec![Vec::new(); symbols.len()];
        for placement in layout.cards(&()).unwrap().iter().flat_map(|card| &card.placements) {
            sizes[placement.symbol].push(placement.pose.size);
        }
        let range = |values: &Vec<f64>| {
            values.iter().copied().fold(0.0, f64::max) / values.iter().copied().fold(f64::INFINITY, f64::min)
        };
        let between = range(&sizes.iter().map(|sizes| sizes.iter().sum()).collect());
        let least_varied = sizes.iter().map(range).fold(f64::INFINITY, f64::min);
        assert!(between < 1.2 && least_varied > 1.5, "case {case}: {between}, {least_varied}");
    }
}

#[test]
fn on_uneven_cards_no_symbol_dwarfs_the_others() {
    for (count, case) in [9, 10].into_iter().flat_map(|count| (1..7).map(move |case| (count, case))) {
        let design = crate::design::Choice::with_exactly(count).unwrap().unwrap().design.dispersed();
        let symbols =
            Vec::from_iter((0..count).map(|_| symbol(awkward("disc", &mut seed::stream(7, "disc", 0)))));
        let style = Style { effort: Effort::Normal, ..style() };
        let faces = faces(design.cards(), &symbols, false, case);
        for card in Layout::new(design.cards(), &symbols, faces, &style, case).cards(&()).unwrap() {
            let largest = card.placements.iter().map(|one| one.pose.size).fold(0.0, f64::max);
            assert!(
                largest < 1.75 * style.size_ratio * card.smallest(),
                "{count} symbols, case {case}: {card:?}"
            );
        }
    }
}

#[test]
fn a_new_face_is_fitted_in_and_seldom_moves_the_others() {
    const CASES: u64 = 60;
    let mut mended = 0;
    let mut undisturbed = 0;
    for case in 0..CASES {
        let mut rng = seed::stream(25, "mending", case);
        let style = Style { rotation: *[180.0, 180.0, 20.0].choose(&mut rng).unwrap(), ..style() };
        let mut any_symbol =
            || symbol(awkward(["blob", "square", "hook", "spikes"].choose(&mut rng).unwrap(), &mut rng));
        let mut symbols = Vec::from_iter((0..8).map(|_| any_symbol()));
        let before = one_card(&symbols, &style, case);
        symbols[3] = any_symbol();
        let Some(after) = mend(&before, &[3], &symbols, &style) else { continue };
        assert_room(&after, &symbols, &style);
        for (now, then) in after.placements.iter().zip(&before.placements) {
            assert!(
                now.pose.size >= 0.65 * then.pose.size && now.pose.degrees.abs() <= style.rotation + 0.01,
                "case {case}"
            );
        }
        mended += 1;
        undisturbed +=
            u64::from((0..8).all(|slot| slot == 3 || after.placements[slot] == before.placements[slot]));
    }
    assert!(
        10 * mended >= 9 * CASES && 2 * undisturbed > CASES,
        "{mended} mended, {undisturbed} undisturbed"
    );
}
