//! Polygons. A polygon is its corners in order, closed from the last to the first; y points down.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

/// Of length 1. Like every transcendental function here it comes from `libm`, whose results are the
/// same on every platform, so that a seed gives one deck everywhere.
pub fn direction(radians: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(radians);
    Vec2::new(cos, sin)
}

pub fn rotation(radians: f64) -> Affine {
    let Vec2 { x: cos, y: sin } = direction(radians);
    Affine::new([cos, sin, -sin, cos, 0.0, 0.0])
}

pub fn edges(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> + Clone + '_ {
    (0..polygon.len()).map(|at| (polygon[at], *polygon.get(at + 1).unwrap_or(&polygon[0])))
}

/// Positive for a polygon that runs clockwise on the page.
pub fn signed_area(polygon: &[Point]) -> f64 {
    edges(polygon).map(|(a, b)| a.to_vec2().cross(b.to_vec2())).sum::<f64>() / 2.0
}

pub fn centroid(polygon: &[Point]) -> Point {
    let moment: Vec2 = edges(polygon)
        .map(|(a, b)| (a.to_vec2() + b.to_vec2()) * a.to_vec2().cross(b.to_vec2()))
        .fold(Vec2::ZERO, |sum, part| sum + part);
    (moment / (6.0 * signed_area(polygon))).to_point()
}

/// By the non-zero winding rule.
pub fn contains(polygon: &[Point], point: Point) -> bool {
    let winding: i32 = edges(polygon)
        .filter(|(a, b)| (a.y <= point.y) != (b.y <= point.y))
        .filter(|&(a, b)| ((b - a).cross(point - a) > 0.0) == (a.y < b.y))
        .map(|(a, b)| if a.y < b.y { 1 } else { -1 })
        .sum();
    winding != 0
}

/// `min` and `max` take several times as long, to pass over NaN.
fn lesser(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

fn greater(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

pub fn bounds(points: impl IntoIterator<Item = Point>) -> Rect {
    let widened = |area: Rect, Point { x, y }| {
        Rect::new(lesser(area.x0, x), lesser(area.y0, y), greater(area.x1, x), greater(area.y1, y))
    };
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    points.fold(Rect::new(first.x, first.y, first.x, first.y), widened)
}

pub fn squared_distance_to_segment(point: Point, a: Point, b: Point) -> f64 {
    let along = b - a;
    let share = ((point - a).dot(along) / greater(f64::MIN_POSITIVE, along.hypot2())).clamp(0.0, 1.0);
    (point - (a + along * share)).hypot2()
}

pub fn squared_box_distance(a: Rect, b: Rect) -> f64 {
    let apart = |before: f64, after: f64| greater(0.0, greater(before, after));
    let (x, y) = (apart(a.x0 - b.x1, b.x0 - a.x1), apart(a.y0 - b.y1, b.y0 - a.y1));
    x * x + y * y
}

/// Andrew's monotone chain; the hull runs clockwise on the page.
pub fn convex_hull(points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut points: Vec<Point> = points.into_iter().collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Vec::new();
    for _half in 0..2 {
        let mut chain: Vec<Point> = Vec::new();
        for &point in &points {
            while matches!(chain[..], [.., a, b] if (b - a).cross(point - a) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        hull.append(&mut chain);
        points.reverse();
    }
    hull
}

/// Douglas–Peucker: drops corners while the polygon stays within `tolerance` of where it was.
pub fn simplify(polygon: &[Point], tolerance: f64) -> Vec<Point> {
    let corners = polygon.len();
    let at = |index: usize| polygon[index % corners];
    let mut kept = vec![false; corners];
    // Three fixed corners keep even a speck a polygon.
    let fixed = [0, corners / 3, 2 * corners / 3, corners];
    let mut spans: Vec<(usize, usize)> = fixed.windows(2).map(|pair| (pair[0], pair[1])).collect();
    while let Some((from, to)) = spans.pop() {
        kept[from] = true;
        let (start, end) = (at(from), at(to));
        // A plain comparison is quicker than `total_cmp`.
        let farthest = (from + 1..to)
            .map(|index| (squared_distance_to_segment(polygon[index], start, end), index))
            .reduce(|a, b| if a.0 > b.0 { a } else { b });
        if let Some((distance, index)) = farthest
            && distance > tolerance * tolerance
        {
            spans.extend([(from, index), (index, to)]);
        }
    }
    polygon.iter().zip(kept).filter_map(|(&point, kept)| kept.then_some(point)).collect()
}

pub fn polygon_path(corners: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    let mut corners = corners.into_iter();
    if let Some(first) = corners.next() {
        path.move_to(first);
        corners.for_each(|corner| path.line_to(corner));
        path.close_path();
    }
    path
}

/// Rounds to `places` decimals, so that stored figures are short and read back the same.
pub fn rounded(value: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    (value * scale).round() / scale + 0.0
}
