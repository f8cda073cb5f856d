//! What the print services sell. The figures come from third parties, so a job can override them.

use crate::{
    common::length::MM_PER_INCH,
    export::PRINT_DPI,
    layout::Shape,
    options::{Export, Job},
};

pub const MM_PER_PIXEL: f64 = MM_PER_INCH / PRINT_DPI;
/// MakePlayingCards charges a deck as the first of these that holds it.
pub const BRACKETS: [usize; 16] = [18, 36, 55, 72, 90, 108, 126, 144, 162, 180, 198, 216, 234, 396, 504, 612];

/// Its measures are in millimetres.
#[derive(Debug)]
pub struct Service {
    pub export: Export,
    pub name: &'static str,
    pub bleed: f64,
    /// How far inside the cut the ink must stay.
    pub safe_margin: f64,
    pub products: &'static [Product],
}

#[derive(Debug)]
pub struct Product {
    pub name: &'static str,
    /// As a user would type it.
    pub size: &'static str,
    pub cut: Shape,
    /// Of an upload, with its bleed. The cut lies in the middle.
    pub pixels: [u32; 2],
}

const fn product(name: &'static str, size: &'static str, cut: Shape, pixels: [u32; 2]) -> Product {
    Product { name, size, cut, pixels }
}

const fn millimetres(width: f64, height: f64) -> Shape {
    Shape::Rect { width, height, corner_radius: 0.0 }
}

const fn inches(width: f64, height: f64) -> Shape {
    millimetres(width * MM_PER_INCH, height * MM_PER_INCH)
}

pub static SERVICES: [Service; 2] = [
    Service {
        export: Export::Tgc,
        name: "The Game Crafter",
        bleed: MM_PER_INCH / 8.0,
        safe_margin: MM_PER_INCH / 8.0,
        products: &[
            product("Circle", "3.5in", Shape::Circle { diameter: 3.5 * MM_PER_INCH }, [1125, 1125]),
            product("Hex", "3.25in", Shape::Hexagon { across: 3.25 * MM_PER_INCH }, [1200, 1050]),
            product("Square", "3.5in", inches(3.5, 3.5), [1125, 1125]),
            product("Euro Square", "70mm", millimetres(70.0, 70.0), [900, 900]),
            product("Small Square", "2.5in", inches(2.5, 2.5), [825, 825]),
            product("Poker", "2.5x3.5in", inches(2.5, 3.5), [825, 1125]),
            product("Euro Poker", "63x88mm", millimetres(63.0, 88.0), [825, 1125]),
            product("Bridge", "2.25x3.5in", inches(2.25, 3.5), [750, 1125]),
            product("Mini", "1.75x2.5in", inches(1.75, 2.5), [600, 825]),
            product("Tarot", "2.75x4.75in", inches(2.75, 4.75), [900, 1500]),
            product("Jumbo", "3.5x5.5in", inches(3.5, 5.5), [1125, 1725]),
        ],
    },
    Service {
        export: Export::Mpc,
        name: "MakePlayingCards",
        bleed: 36.0 * MM_PER_PIXEL,
        safe_margin: 36.0 * MM_PER_PIXEL,
        products: &[
            product("Square", "3.5in", inches(3.5, 3.5), [1122, 1122]),
            product("Poker", "2.5x3.5in", inches(2.5, 3.5), [822, 1122]),
        ],
    },
];

pub fn wanted(job: &Job) -> impl Iterator<Item = &'static Service> {
    SERVICES.iter().filter(|service| job.print.exports.contains(&service.export))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_products_pixels_are_its_cut_and_its_bleed() {
        for service in &SERVICES {
            for Product { name, cut, pixels, .. } in service.products {
                let size = cut.size();
                for (side, pixels) in [size.width, size.height].into_iter().zip(pixels) {
                    let bleed = (f64::from(*pixels) * MM_PER_PIXEL - side) / 2.0;
                    // Metric cards go on the nearest template in inches.
                    assert!((-0.1..0.5).contains(&(bleed - service.bleed)), "{name}: {bleed}");
                }
            }
        }
    }
}
