//! A program holds every emoji.

use twemoji_assets::svg::SvgTwemojiAsset;

use crate::Result;

pub fn entry(text: &str) -> Option<(&'static str, &'static str)> {
    SvgTwemojiAsset::from_emoji(text).map(|asset| (asset.emoji, asset.label.unwrap_or_default()))
}

pub fn svg(key: &str) -> Result<Option<&'static str>> {
    Ok(SvgTwemojiAsset::from_emoji(key).map(|asset| asset.data.0))
}
