//! Colour profiles: everything becomes sRGB. A profile that cannot be used is ignored, as viewers do.

use image::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

pub fn parse(icc: &[u8]) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(icc).ok()
}

/// Converts pixels of four bytes, which for this library is also the layout of CMYK.
fn converted(pixels: &[u8], profile: &ColorProfile, space: DataColorSpace) -> Option<Vec<u8>> {
    if profile.color_space != space {
        return None;
    }
    let srgb = ColorProfile::new_srgb();
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, TransformOptions::default());
    let mut converted = vec![0; pixels.len()];
    transform.ok()?.transform(pixels, &mut converted).ok()?;
    Some(converted)
}

pub fn to_srgb(pixels: &mut RgbaImage, profile: &ColorProfile) {
    if let Some(converted) = converted(pixels, profile, DataColorSpace::Rgb) {
        pixels.copy_from_slice(&converted);
    }
}

/// JPEG stores CMYK with 255 for no ink.
pub fn inverted_cmyk_to_srgb(pixels: &mut RgbaImage, profile: Option<&ColorProfile>) {
    let by_profile = profile.and_then(|profile| {
        let inks: Vec<u8> = pixels.iter().map(|level| 255 - level).collect();
        converted(&inks, profile, DataColorSpace::Cmyk)
    });
    match by_profile {
        Some(converted) => pixels.copy_from_slice(&converted),
        None => pixels.pixels_mut().for_each(|pixel| {
            pixel.0 = pixel.0.map(|level| (u16::from(level) * u16::from(pixel[3]) / 255) as u8);
        }),
    }
    pixels.pixels_mut().for_each(|pixel| pixel[3] = 255);
}
