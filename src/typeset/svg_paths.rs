//! The paths of an SVG tree, as an emoji among letters needs them.

use kurbo::{Affine, BezPath, Point};
use resvg::{tiny_skia::PathSegment, usvg};

/// The visible paths under a group, in the order in which they are drawn, each with its map to the
/// tree's coordinates.
pub fn visible_paths(group: &usvg::Group, outer: Affine) -> Vec<(&usvg::Path, Affine)> {
    let t = group.transform();
    let transform = outer * Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from));
    let paths = group.children().iter().flat_map(|node| match node {
        usvg::Node::Group(group) => visible_paths(group, transform),
        usvg::Node::Path(path) if path.is_visible() => vec![(&**path, transform)],
        _ => Vec::new(),
    });
    paths.collect()
}

pub fn bez_path(path: &usvg::Path) -> BezPath {
    let point = |point: resvg::tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let elements = path.data().segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => kurbo::PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => kurbo::PathEl::LineTo(point(to)),
        PathSegment::QuadTo(by, to) => kurbo::PathEl::QuadTo(point(by), point(to)),
        PathSegment::CubicTo(a, b, to) => kurbo::PathEl::CurveTo(point(a), point(b), point(to)),
        PathSegment::Close => kurbo::PathEl::ClosePath,
    });
    elements.collect()
}
