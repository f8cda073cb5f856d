//! What every stage may use. Nothing here knows of a stage.

pub mod colour;
pub mod diag;
pub mod encoding;
pub mod files;
pub mod geometry;
pub mod length;
pub mod paths;
pub mod progress;
pub mod seed;
pub mod wording;

/// Lets `#[serde(try_from = "String", into = "String")]` use a type's `FromStr` and `Display`.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl TryFrom<String> for $type {
            type Error = $crate::Error;

            fn try_from(text: String) -> $crate::Result<Self> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }
    };
}
pub(crate) use stored_as_text;
