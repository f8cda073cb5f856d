//! Where the faces are in a photo.

use image::RgbaImage;
use kurbo::{Point, Rect, Size};

use super::{
    Networks,
    network::logistic,
    pixels::{self, Pixel},
};

/// The side of the detector's input, in pixels, and of its grid of anchors.
const INPUT: u32 = 192;
const ANCHORS: usize = 48;
/// Boxes that overlap by this share of their union are of one face.
const SAME_FACE: f64 = 0.3;
/// A face that no box is this sure of gets a look of its own, and must then be [`LIKELY`].
const SURE: f64 = 0.75;
const LIKELY: f64 = 0.62;
/// Beside a face of this share of a tile's side, one that only that tile would show is a bystander's.
const CLOSE_UP: f64 = 0.22;

/// How hard to look: the sides of the tiles that follow the whole picture, as shares of its long side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// The people whom the photo is of.
    Main,
    Everyone,
}

impl Search {
    fn tiles(self) -> &'static [f64] {
        match self {
            Self::Main => &[0.6],
            Self::Everyone => &[0.6, 0.33, 0.18],
        }
    }

    /// The long side of a picture that has every pixel which the search can use.
    pub fn long_side(self) -> f64 {
        (f64::from(INPUT) / self.tiles().last().unwrap_or(&1.0)).max(640.0)
    }
}

/// A square from brow to chin for each face, in the image's pixels, from left to right.
pub fn find(networks: &Networks, image: &RgbaImage, search: Search) -> Vec<Rect> {
    let frame = pixels::frame_of(image);
    let long = frame.size().max_side();
    let mut boxes = look(networks, image, Rect::from_center_size(frame.center(), (long, long)));
    for share in search.tiles() {
        let sure = boxes.iter().filter(|(_, probability)| *probability >= SURE);
        let largest = sure.map(|(face, _)| face.width()).fold(0.0, f64::max);
        let is_close_up = largest >= CLOSE_UP * share * long && (search == Search::Main || *share < 0.5);
        // A tile with too few pixels shows nothing new.
        if is_close_up || share * long < f64::from(INPUT) / 3.0 {
            break;
        }
        // One row of larger tiles takes half the time of two, but a group has faces that are harder to see.
        let short = frame.size().min_side();
        let is_one_row = short < 1.3 * share * long && merged(boxes.clone()).len() < 2;
        let side = if is_one_row { short.max(share * long) } else { share * long };
        for tile in tiles(frame.size(), side) {
            // A face that an inner edge cuts is seen whole by another look.
            let is_whole =
                |(face, _): &(Rect, f64)| tile.inset(0.5).contains_rect(face.inset(1.5).intersect(frame));
            boxes.extend(look(networks, image, tile).into_iter().filter(is_whole));
        }
    }
    // A pattern that passes for a face at one size seldom does at another.
    let is_confirmed = |face: Rect| {
        let closer = look(networks, image, face.inset(2.0 * face.width()));
        closer.iter().any(|&(other, probability)| probability >= LIKELY && are_one(face, other))
    };
    let is_face = |&(face, probability): &(Rect, f64)| {
        frame.contains(face.center()) && (probability >= SURE || is_confirmed(face))
    };
    // A dog's face can pass for a doubtful one, and a crop round that would take its ears.
    if search == Search::Main && boxes.iter().all(|&(_, probability)| probability < LIKELY) {
        return Vec::new();
    }
    let mut faces = Vec::from_iter(merged(boxes).into_iter().filter(is_face).map(|(face, _)| face));
    faces.sort_by(|a, b| a.center().x.total_cmp(&b.center().x));
    faces
}

/// Whether much of a face is of one colour, as a cartoon's is and a lit one's is not.
pub fn is_drawn(image: &RgbaImage, face: Rect) -> bool {
    let middle = face.inset(-0.15 * face.width()).intersect(pixels::frame_of(image));
    let sample = pixels::resize_part(image, middle, Size::new(24.0, 24.0));
    let sample = pixels::of(&sample);
    let alike = |&one: &Pixel| sample.iter().filter(|&&other| pixels::difference(one, other) <= 6).count();
    sample.iter().step_by(5).map(alike).any(|count| 4 * count > sample.len())
}

/// Squares that cover a picture, and overlap by a quarter or more.
fn tiles(picture: Size, side: f64) -> Vec<Rect> {
    let middles = |length: f64| {
        let steps = ((length - side) / (0.75 * side) - 0.05).ceil().max(0.0);
        let middle = move |step| match steps {
            0.0 => length / 2.0,
            _ => side / 2.0 + (length - side) * f64::from(step) / steps,
        };
        (0..=steps as u32).map(middle)
    };
    let row = |y| middles(picture.width).map(move |x| Rect::from_center_size((x, y), (side, side)));
    middles(picture.height).flat_map(row).collect()
}

/// Every likely box within a square, with its probability.
fn look(networks: &Networks, image: &RgbaImage, square: Rect) -> Vec<(Rect, f64)> {
    let outputs = networks.faces.run(&pixels::window(image, square, INPUT, Some([0, 0, 0, 255])), -1.0);
    let (shapes, logits) = (outputs[0].as_chunks::<16>().0, &outputs[1]);
    let (pixel, cell) = (square.width() / f64::from(INPUT), square.width() / ANCHORS as f64);
    let found = |(anchor, (shape, &logit)): (usize, (&[f32; 16], &f32))| {
        let [right, down, width, height] = [0, 1, 2, 3].map(|at| f64::from(shape[at]) * pixel);
        let (x, y) = ((anchor % ANCHORS) as f64 + 0.5, (anchor / ANCHORS) as f64 + 0.5);
        let middle = Point::new(square.x0 + x * cell + right, square.y0 + y * cell + down);
        let side = (width + height) / 2.0;
        (logit > 0.0 && side > pixel)
            .then(|| (Rect::from_center_size(middle, (side, side)), f64::from(logistic(logit))))
    };
    shapes.iter().zip(logits).enumerate().filter_map(found).collect()
}

fn are_one(a: Rect, b: Rect) -> bool {
    let shared = a.intersect(b).area();
    shared > SAME_FACE * (a.area() + b.area() - shared)
}

/// The weighted mean of each face's boxes, with their highest probability.
fn merged(mut boxes: Vec<(Rect, f64)>) -> Vec<(Rect, f64)> {
    boxes.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut faces: Vec<(Rect, f64)> = Vec::new();
    while let Some(&(best, probability)) = boxes.first() {
        let (same, rest): (Vec<(Rect, f64)>, _) = boxes.iter().partition(|(other, _)| are_one(best, *other));
        let weight: f64 = same.iter().map(|one| one.1).sum();
        let mean = |of: fn(&Rect) -> f64| same.iter().map(|one| of(&one.0) * one.1).sum::<f64>() / weight;
        let face = Rect::new(mean(|one| one.x0), mean(|one| one.y0), mean(|one| one.x1), mean(|one| one.y1));
        // A close tile may take an eye and a nose for a face of their own.
        if faces.iter().all(|(surer, _)| surer.intersect(face).area() < 0.6 * surer.area().min(face.area())) {
            faces.push((face, probability));
        }
        boxes = rest;
    }
    faces
}
