//! A list as it would be read, for the user to see and correct before it is added.

use serde::{Deserialize, Serialize};

use super::{
    project::{Project, StoredFile},
    wording,
};
use crate::{
    common::{diag::Remark, messages::*, world::World},
    import::{FileIndex, List, Purpose, Role},
    options::Settings,
    table::{Reading, Row, Source},
};

const ROWS_SHOWN: usize = 8;
const COLUMNS_SHOWN: usize = 30;

#[derive(Debug, Deserialize)]
pub struct Asked {
    pub upload: u64,
    /// Of these, `columns`, `headings` and `encoding` count.
    #[serde(default)]
    pub reading: Settings,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    has_headings: bool,
    /// If not, the user may know its encoding better.
    is_unicode: bool,
    columns: Vec<ListColumn>,
    /// The first few, with a text for each column.
    rows: Vec<Vec<String>>,
    entries: usize,
    doubts: Vec<Remark>,
    /// Why it cannot be added as it is.
    fault: Option<Remark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListColumn {
    /// From 1.
    number: usize,
    heading: String,
    role: Role,
    /// Whether it has numbers or bullets that can be kept.
    marked: bool,
}

impl Asked {
    pub fn reading(&self) -> Reading {
        self.reading.reading()
    }
}

/// `others` are the files that are being added with the list.
pub fn of(
    list: &StoredFile,
    reading: &Reading,
    others: &[StoredFile],
    project: &Project,
    world: &dyn World,
) -> Preview {
    let pictures = others.iter().filter(|other| *other != list).chain(project.files());
    let index = FileIndex::of(pictures.map(|file| Some(file.label.clone().into())).collect());
    let sheet = List::read(world, list.path.as_ref(), reading, Purpose::Either, &|cell| index.has(cell));
    let sheet = match sheet {
        Ok(sheet) => sheet,
        Err(fault) => {
            let (is_unicode, fault) =
                (!fault.0.offers(Key::Encoding), Some(wording::remark_on(&fault.0, &[list])));
            return Preview { is_unicode, fault, ..Preview::default() };
        }
    };
    let (columns, entries) =
        (&sheet.columns[..sheet.columns.len().min(COLUMNS_SHOWN)], sheet.entries(&|cell| Ok(cell.into())));
    let texts = |row: &Row| {
        Vec::from_iter(columns.iter().map(|column| match row.cell(column.at) {
            Some(cell) if cell.source == Source::Picture => "(a picture)".to_owned(),
            cell => cell.map(|cell| sheet.shown(column, cell)).unwrap_or_default(),
        }))
    };
    let shown = columns.iter().map(|column| ListColumn {
        number: column.at + 1,
        heading: column.heading.clone(),
        role: column.role.unwrap_or(Role::Aside),
        marked: column.is_marked || column.role == Some(Role::Whole),
    });
    Preview {
        has_headings: sheet.headings.is_some(),
        is_unicode: !sheet.warnings.iter().any(|doubt| doubt.0.offers(Key::Encoding)),
        columns: shown.collect(),
        rows: sheet.rows.iter().take(ROWS_SHOWN).map(texts).collect(),
        entries: entries.as_ref().map_or(0, Vec::len),
        doubts: Warning::condensed(&sheet.warnings)
            .iter()
            .map(|doubt| wording::remark_on(&doubt.0, &[list]))
            .collect(),
        fault: entries.err().map(|fault| wording::remark_on(&fault.0, &[list])),
    }
}
