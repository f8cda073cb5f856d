//! Reads cards back from a PDF as someone else's renderer draws it.

use std::collections::{BTreeMap, HashMap};

use hayro::{PixmapSettings, RenderCache, hayro_syntax::Pdf, vello_cpu::color::palette::css::WHITE};
use image::{RgbImage, RgbaImage};

use crate::support::colour;

pub fn draw(pdf: Vec<u8>, pixels_per_mm: f32) -> Vec<RgbImage> {
    let (pdf, cache, scale) = (Pdf::new(pdf).unwrap(), RenderCache::new(), pixels_per_mm * 25.4 / 72.0);
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let page = |page| {
        let pixmap = hayro::render(page, &cache, &Default::default(), &Default::default(), &settings);
        let pixels = pixmap.data_as_u8_slice().to_vec();
        on_white(&RgbaImage::from_raw(pixmap.width().into(), pixmap.height().into(), pixels).unwrap())
    };
    pdf.pages().iter().map(page).collect()
}

pub fn on_white(image: &RgbaImage) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [r, g, b, a] = image.get_pixel(x, y).0.map(u32::from);
        [r, g, b].map(|level| ((level * a + 255 * (255 - a)) / 255) as u8).into()
    })
}

/// The share of pixels at which two pictures plainly differ.
pub fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    assert!(
        a.width().abs_diff(b.width()) <= 1 && a.height().abs_diff(b.height()) <= 1,
        "{:?} {:?}",
        a.dimensions(),
        b.dimensions()
    );
    let differs = |(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| {
        b.get_pixel_checked(*x, *y)
            .is_some_and(|other| pixel.0.iter().zip(other.0).any(|(a, b)| a.abs_diff(b) > 100))
    };
    a.enumerate_pixels().filter(differs).count() as f64 / f64::from(a.width() * a.height())
}

type Pixel = (u32, u32);

/// A region closed by a grey line.
pub struct SeenCard {
    /// The rim of each picture, by its number.
    pub symbols: BTreeMap<usize, Vec<Pixel>>,
    pub cut: Vec<Pixel>,
    pub inked_share: f64,
}

pub fn cards_on(page: &RgbImage) -> Vec<SeenCard> {
    let numbers: HashMap<[u8; 3], usize> = (0..80).map(|number| (colour(number), number)).collect();
    let colour_at = |(x, y): Pixel| {
        let found = page.get_pixel_checked(x, y)?.0;
        let nearest = found.map(|level| level.saturating_add(25) / 50 * 50);
        numbers.get(&nearest).copied().filter(|_| found.iter().zip(nearest).all(|(a, b)| a.abs_diff(b) <= 2))
    };
    // An edge blended with the paper can pass for another colour, but is never two pixels thick.
    let symbol_at = |(x, y): Pixel| {
        let symbol = colour_at((x, y))?;
        let mut blocks =
            [x + 1, x.wrapping_sub(1)].into_iter().flat_map(|x| [(x, y + 1), (x, y.wrapping_sub(1))]);
        let is_solid =
            |(a, b): Pixel| [(a, y), (x, b), (a, b)].iter().all(|&at| colour_at(at) == Some(symbol));
        blocks.any(is_solid).then_some(symbol)
    };
    let is_line = |(x, y): Pixel| matches!(page.get_pixel(x, y).0, [r, g, b] if r == g && g == b && r < 235);
    let (width, height) = page.dimensions();
    let around = |(x, y): Pixel| {
        [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
            .into_iter()
            .filter(move |&(x, y)| x < width && y < height)
    };
    let mut seen = vec![false; (width * height) as usize];
    let mut is_new = |(x, y): Pixel| !std::mem::replace(&mut seen[(y * width + x) as usize], true);
    let mut cards = Vec::new();
    for start in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        if is_line(start) || !is_new(start) {
            continue;
        }
        let mut card = SeenCard { symbols: BTreeMap::new(), cut: Vec::new(), inked_share: 0.0 };
        let (mut waiting, mut area, mut solid) = (vec![start], 0.0, HashMap::new());
        while let Some(pixel) = waiting.pop() {
            area += 1.0;
            if page.get_pixel(pixel.0, pixel.1).0 != [255; 3]
                && let Some(symbol) = symbol_at(pixel)
            {
                *solid.entry(symbol).or_insert(0) += 1;
                if around(pixel).any(|next| symbol_at(next) != Some(symbol)) {
                    card.symbols.entry(symbol).or_default().push(pixel);
                }
            }
            card.cut.extend(around(pixel).filter(|&next| is_line(next)));
            waiting.extend(around(pixel).filter(|&next| !is_line(next) && is_new(next)));
        }
        // Specks of lettering are no symbols.
        card.symbols.retain(|symbol, rim| solid[symbol] > 2 * rim.len());
        card.inked_share = card.symbols.keys().map(|symbol| solid[symbol] as f64).sum::<f64>() / area;
        cards.extend((!card.symbols.is_empty()).then_some(card));
    }
    cards
}

/// In pixels.
pub fn distance(a: &[Pixel], b: &[Pixel]) -> f64 {
    let pairs =
        a.iter().flat_map(|a| b.iter().map(move |b| a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2)));
    f64::from(pairs.min().unwrap()).sqrt()
}
