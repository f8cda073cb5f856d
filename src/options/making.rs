//! What the user set out to make: a template that lies under their own choices, and never replaces one.

use std::{collections::BTreeMap, sync::OnceLock};

use super::{settings::Settings, template};
use crate::common::{
    choice::{Choice, choices},
    world::Tree,
};

choices! {
    #[cfg_attr(test, derive(ts_rs::TS))]
    Making {
        Family = "family",
        Words = "words",
        Sums = "sums",
        Ours = "ours",
    }
}

impl Making {
    pub fn template(self) -> Settings {
        const COUNT: usize = Making::NAMES.len();
        static READ: [OnceLock<Settings>; COUNT] = [const { OnceLock::new() }; COUNT];
        READ[self as usize].get_or_init(|| self.read_template()).clone()
    }

    fn read_template(self) -> Settings {
        let name = match self {
            Self::Family => "family",
            Self::Words => "vocabulary",
            Self::Sums => "times-tables",
            Self::Ours => return Settings::default(),
        };
        let no_files = Tree::<Vec<u8>>(BTreeMap::new());
        let parsed = template::preset(name).and_then(|text| template::parse(&no_files, text, "".as_ref()));
        parsed.expect("a test builds each template")
    }
}
