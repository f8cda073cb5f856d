//! Paths, colours and transforms as PDF drawing operators.

use kurbo::{Affine, BezPath, PathEl};
use printpdf::{
    Color, CurTransMat, Line, LinePoint, Op, PaintMode, Polygon, PolygonRing, Pt, Rgb, WindingOrder,
};

use crate::common::{colour::Colour, geometry::rounded};

pub fn fill(path: &BezPath, colour: Colour) -> impl Iterator<Item = Op> {
    [Op::SetFillColor { col: rgb(colour) }].into_iter().chain(polygon(path, PaintMode::Fill))
}

pub fn transformation(transform: Affine) -> Op {
    Op::SetTransformationMatrix { matrix: CurTransMat::Raw(transform.as_coeffs().map(|value| value as f32)) }
}

pub fn rgb(Colour(channels): Colour) -> Color {
    let [r, g, b] = channels.map(|channel| f32::from(channel) / 255.0);
    Color::Rgb(Rgb::new(r, g, b, None))
}

pub fn polygon(path: &BezPath, mode: PaintMode) -> Option<Op> {
    let rings: Vec<PolygonRing> =
        subpaths(path).into_iter().map(|line| PolygonRing { points: line.points }).collect();
    (!rings.is_empty())
        .then_some(Op::DrawPolygon { polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero } })
}

pub fn subpaths(path: &BezPath) -> Vec<Line> {
    let point = |at: kurbo::Point, bezier: bool| LinePoint {
        p: printpdf::Point { x: Pt(rounded(at.x, 3) as f32), y: Pt(rounded(at.y, 3) as f32) },
        bezier,
    };
    let mut lines: Vec<Line> = Vec::new();
    let mut pen = kurbo::Point::ZERO;
    for element in path {
        match (element, lines.last_mut()) {
            (PathEl::MoveTo(to), _) => lines.push(Line { points: vec![point(to, false)], is_closed: false }),
            (PathEl::LineTo(to), Some(line)) => line.points.push(point(to, false)),
            (PathEl::QuadTo(control, to), Some(line)) => {
                let cubic = kurbo::QuadBez::new(pen, control, to).raise();
                line.points.extend([point(cubic.p1, true), point(cubic.p2, true), point(to, false)]);
            }
            (PathEl::CurveTo(a, b, to), Some(line)) => {
                line.points.extend([point(a, true), point(b, true), point(to, false)])
            }
            (PathEl::ClosePath, Some(line)) => line.is_closed = true,
            (_, None) => {}
        }
        pen = element.end_point().unwrap_or(pen);
    }
    lines
}
