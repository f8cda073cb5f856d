//! Values that are one of a few words, spelt alike in flags, templates, lists and JSON.

pub trait Choice: Copy + 'static {
    /// Each value with its spellings, the usual one first, and what it means.
    const ALL: &[(Self, &[&str], &str)];
    const NAMES: &[&str];

    fn name(self) -> &'static str;

    /// In any letter case.
    fn named(text: &str) -> Option<Self> {
        let is_spelt = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(text.trim()));
        Self::ALL.iter().find(|(_, names, _)| is_spelt(names)).map(|&(value, ..)| value)
    }
}

/// Declares an enum that is a [`Choice`].
macro_rules! choices {
    ($(#[$meta:meta])* $type:ident {
        $($(#[doc = $help:literal])? $variant:ident $(#[$mark:meta])? = $name:literal $(| $alias:literal)*,)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
        pub enum $type { $($(#[$mark])? #[serde(rename = $name)] $variant),* }

        impl $crate::common::choice::Choice for $type {
            const ALL: &[(Self, &[&str], &str)] =
                &[$((Self::$variant, &[$name $(, $alias)*], concat!($($help)?))),*];
            const NAMES: &[&str] = &[$($name),*];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use $crate::common::choice::Choice;
                let text = String::deserialize(deserializer)?;
                Self::named(&text).ok_or_else(|| serde::de::Error::unknown_variant(&text, Self::NAMES))
            }
        }
    };
}
pub(crate) use choices;
