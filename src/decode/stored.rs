//! What every decoder yields, and the memory that it may use.

use std::sync::{Condvar, Mutex, PoisonError};

use image::{RgbaImage, metadata::Orientation};
use moxcms::ColorProfile;

use super::damaged;
use crate::common::{locked, messages::*};

/// Phones reach 200 megapixels.
pub const MOST_MEGAPIXELS: u64 = 250;

/// A picture as its file stores it.
pub struct Stored {
    pub pixels: RgbaImage,
    pub full_size: (u32, u32),
    /// By how much the decoder reduced it.
    pub divisor: u32,
    pub orientation: Orientation,
    pub profile: Option<ColorProfile>,
    pub _room: Allowance,
}

pub fn whole((width, height): (u32, u32), rgba: Vec<u8>) -> Result<RgbaImage> {
    RgbaImage::from_raw(width, height, rgba).ok_or_else(|| damaged(text!("damage-pixels-missing")))
}

pub fn from_rgb(size: (u32, u32), rgb: &[u8]) -> Result<RgbaImage> {
    whole(size, rgb.as_chunks().0.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect())
}

/// Leave to hold a picture at full size. It keeps memory bounded however many cores there are.
pub struct Allowance(u64);

static PIXELS_HELD: Mutex<u64> = Mutex::new(0);
static ROOM_FREED: Condvar = Condvar::new();

impl Allowance {
    /// Three photos of 12 megapixels; a larger picture has the room to itself.
    const PIXELS: u64 = 40_000_000;

    /// Refuses a picture past the limit, and otherwise waits for its turn.
    pub fn for_picture(size: (u32, u32)) -> Result<Self> {
        let pixels = count_pixels(size)?;
        let held = locked(&PIXELS_HELD);
        let is_full = |held: &mut u64| *held > 0 && *held + pixels > Self::PIXELS;
        *ROOM_FREED.wait_while(held, is_full).unwrap_or_else(PoisonError::into_inner) += pixels;
        Ok(Self(pixels))
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        *locked(&PIXELS_HELD) -= self.0;
        ROOM_FREED.notify_all();
    }
}

pub fn count_pixels((width, height): (u32, u32)) -> Result<u64> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged(text!("damage-no-pixels"))),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => {
            bail!("picture-too-large", width, height, most = MOST_MEGAPIXELS)
        }
        pixels => Ok(pixels),
    }
}
