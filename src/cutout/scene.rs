//! What a whole photo shows, in so few numbers that every copy of it has nearly the same, however each is cropped.

use serde::{Deserialize, Serialize};

use crate::{Result, decode::Opened, vision::pixels};

const SIDE: usize = 16;
/// The long side of the copy that the cells are averaged from.
const GLANCE: f64 = 128.0;
/// In levels of 255, the most by which a cell of two copies differs. Two children before one backdrop differ by more.
const WORST: u8 = 16;
/// Copies differ on average by less than this share of their contrast.
const SHARE: f32 = 0.12;

/// The colours of a grid of cells that is stretched over the photo.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scene(Box<[[[u8; 3]; SIDE]; SIDE]>);

impl Scene {
    pub fn of(opened: &mut Opened, detail: u32) -> Result<Self> {
        let small = pixels::resize(&opened.glance(GLANCE, detail)?.pixels, SIDE as u32, SIDE as u32);
        let cell = |x: usize, y: usize| std::array::from_fn(|channel| small[(x as u32, y as u32)][channel]);
        Ok(Self(Box::new(std::array::from_fn(|y| std::array::from_fn(|x| cell(x, y))))))
    }

    /// Whether one is the other, be it mirrored or turned by quarters.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        (0..8).any(|way| {
            let difference = self.difference(other, way);
            difference.is_some_and(|difference| difference <= SHARE * self.contrast().min(other.contrast()))
        })
    }

    /// The mean over the cells; `None` if one is far off. The bits of `way` mirror each axis and swap the two.
    fn difference(&self, other: &Self, way: u8) -> Option<f32> {
        let mirrored = |at: usize, bit: u8| if way & bit == 0 { at } else { SIDE - 1 - at };
        let mut total = 0;
        for (at, own) in self.0.as_flattened().iter().enumerate() {
            let (x, y) = (mirrored(at % SIDE, 1), mirrored(at / SIDE, 2));
            let others = if way & 4 == 0 { other.0[y][x] } else { other.0[x][y] };
            for (own, others) in own.iter().zip(others) {
                total += u32::from(Some(own.abs_diff(others)).filter(|&off| off <= WORST)?);
            }
        }
        Some(total as f32 / (3 * SIDE * SIDE) as f32)
    }

    /// How far a cell lies from the mean colour, on average.
    fn contrast(&self) -> f32 {
        let cells = self.0.as_flattened();
        let spread = |channel: usize| {
            let levels = || cells.iter().map(move |cell| f32::from(cell[channel]));
            let mean = levels().sum::<f32>() / cells.len() as f32;
            levels().map(|level| (level - mean).abs()).sum::<f32>() / cells.len() as f32
        };
        (0..3).map(spread).sum::<f32>() / 3.0
    }
}
