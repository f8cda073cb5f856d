//! Paths, colours and transforms as PDF drawing operators.

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez};
use pdf_writer::Content;

use crate::common::{colour::Colour, geometry::rounded};

pub fn fill(content: &mut Content, path: &BezPath, colour: Colour) {
    set_fill(content, colour);
    fill_in_current_colour(content, path);
}

pub fn fill_in_current_colour(content: &mut Content, path: &BezPath) {
    if trace(content, path) {
        content.fill_nonzero();
    }
}

pub fn set_fill(content: &mut Content, colour: Colour) {
    let [red, green, blue] = shares(colour);
    content.set_fill_rgb(red, green, blue);
}

pub fn stroke(content: &mut Content, path: &BezPath, colour: Colour, width: f64, dash: Option<f64>) {
    let [red, green, blue] = shares(colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(width as f32);
    if let Some(dash) = dash {
        content.set_dash_pattern([dash as f32; 2], 0.0);
    }
    if trace(content, path) {
        content.stroke();
    }
}

pub fn clip(content: &mut Content, path: &BezPath) {
    if trace(content, path) {
        content.clip_nonzero().end_path();
    }
}

pub fn transform(content: &mut Content, transform: Affine) {
    // What is left of a zero differs between platforms.
    let figure = |value: f64| if value.abs() < 1e-9 { 0.0 } else { value as f32 };
    content.transform(transform.as_coeffs().map(figure));
}

fn shares(Colour(levels): Colour) -> [f32; 3] {
    levels.map(|level| f32::from(level) / 255.0)
}

/// Returns whether there is a path to paint.
fn trace(content: &mut Content, path: &BezPath) -> bool {
    let short = |figure: f64| rounded(figure, 3) as f32;
    let mut pen = Point::ZERO;
    for element in path {
        let mut curve = |a: Point, b: Point, to: Point| {
            content.cubic_to(short(a.x), short(a.y), short(b.x), short(b.y), short(to.x), short(to.y));
        };
        match element {
            PathEl::QuadTo(control, to) => {
                let cubic = QuadBez::new(pen, control, to).raise();
                curve(cubic.p1, cubic.p2, to);
            }
            PathEl::CurveTo(a, b, to) => curve(a, b, to),
            PathEl::MoveTo(to) => _ = content.move_to(short(to.x), short(to.y)),
            PathEl::LineTo(to) => _ = content.line_to(short(to.x), short(to.y)),
            PathEl::ClosePath => _ = content.close_path(),
        }
        pen = element.end_point().unwrap_or(pen);
    }
    !path.elements().is_empty()
}
