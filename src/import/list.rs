//! A list's file, with the plan for reading it.

use std::path::{Path, PathBuf};

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::{
    PictureSettings,
    guess::{self, Column, LIMITS, Marks, Plan, Purpose, Role},
    written,
};
use crate::{
    common::{messages::*, paths, wording::quoted, world::World},
    decode::{self, Format},
    material::Aside,
    table::{self, Cell, Reading, Request, Row, Source},
};

/// A question shows so many entries of each reading.
const ENTRIES_COMPARED: usize = 2;

pub struct List {
    pub path: PathBuf,
    pub plan: Plan,
    pub reading: Reading,
    pub purpose: Purpose,
    /// If the user must choose among readings, each with the settings that give it.
    pub choices: Vec<Warning>,
    pub notes: Vec<Text>,
    pub warnings: Vec<Warning>,
    pub aside: Vec<Aside>,
}

impl List {
    /// `is_file` knows a picture by a name with no extension.
    pub fn read(
        world: &dyn World,
        path: &Path,
        reading: &Reading,
        purpose: Purpose,
        is_file: &dyn Fn(&str) -> bool,
    ) -> Result<Self> {
        let extension = paths::extension(path);
        let is_workbook = table::WORKBOOK_EXTENSIONS.contains(&&*extension)
            || table::GALLERY_EXTENSIONS.contains(&&*extension)
            || table::OTHER_DOCUMENT_EXTENSIONS.contains(&&*extension);
        let megabytes = if is_workbook { table::MOST_WORKBOOK_MEGABYTES } else { LIMITS.megabytes };
        let bytes = world.read(path, text!("what-list"), megabytes)?;
        let about = |fault: Error| fault.about(file(path));
        if Format::of(&bytes).is_some() {
            return Err(about(error!("list-is-picture")));
        }
        let mut warnings = Vec::new();
        let request = Request { path, reading, limits: LIMITS, has_headings: guess::has_known_headings };
        let contents = table::open(&bytes, &request, &mut warnings).map_err(about)?;
        let planned = |reading: &Reading| {
            let is_csv = matches!(&*extension, "csv" | "tsv");
            Ok(Self {
                path: path.to_owned(),
                plan: Plan::guess(&contents, is_csv, reading, purpose, is_file).map_err(about)?,
                reading: reading.clone(),
                purpose,
                choices: Vec::new(),
                notes: Vec::new(),
                warnings: Vec::new(),
                aside: Vec::new(),
            })
        };
        let mut list: Self = planned(reading)?;
        if list.plan.rows.is_empty() {
            bail!("list-empty", path);
        }
        if list.plan.entries().next().is_none() {
            bail!("list-only-headings", path);
        }
        let questions = list.plan.questions.iter().filter(|readings| readings.len() > 1);
        let mut answers = questions.map(|readings| {
            choices(readings.iter().flat_map(|one| -> Result<Self> { planned(one) }), reading)
        });
        list.choices = answers.find(|choices| choices.len() > 1).unwrap_or_default();
        list.warnings = warnings;
        Ok(list)
    }

    /// Refuses a list that waits for the user's choice.
    pub fn check_settled(&self) -> Result<()> {
        if self.choices.is_empty() {
            return Ok(());
        }
        let each = self
            .choices
            .iter()
            .map(|choice| text!("reading-gives", settings = choice.hints(), entries = choice));
        Err(error!("list-ambiguous", path = self.path).with_more_hints(each))
    }

    pub fn place(&self, number: usize) -> Text {
        text!("row-of-file", path = self.path, number)
    }

    /// The columns that are printed, in the order of a symbol's looks.
    pub fn printed_columns(&self) -> impl Iterator<Item = &Column> {
        let first =
            [Role::File, Role::Text, Role::Partner].into_iter().filter_map(|role| self.plan.column(role));
        first.chain(self.plan.columns.iter().filter(|column| column.role == Some(Role::Look)))
    }

    /// The path of the picture that a workbook holds in this row's cell.
    pub fn embedded(&self, row: &Row, column: &Column) -> Option<PathBuf> {
        row.cell(column.at)
            .filter(|cell| cell.source == Source::Picture)
            .map(|cell| self.path.join(&cell.text))
    }

    /// What a row holds in the column with this role, if anything.
    pub fn cell(&self, row: &Row, role: Role) -> Result<Option<String>> {
        self.plan.column(role).map_or(Ok(None), |column| self.value(row, column))
    }

    pub fn value(&self, row: &Row, column: &Column) -> Result<Option<String>> {
        match row.cell(column.at) {
            Some(Cell { source: Source::Faulty(fault), .. }) => Err(fault.clone()),
            cell => Ok(cell.map(|cell| self.shown(column, cell))),
        }
    }

    pub fn shown(&self, column: &Column, cell: &Cell) -> String {
        if self.plan.is_exact {
            let is_a_projects = self.plan.headings().is_some_and(|row| {
                ["answer", "zoom"].iter().all(|wanted| row.cells.iter().any(|cell| cell.text == *wanted))
            });
            return if is_a_projects { written::as_meant(&cell.text) } else { &cell.text }.to_owned();
        }
        let text = cell.trimmed();
        let text = match column.marks {
            Marks::None => text,
            Marks::Plain => guess::marked(text).map_or(text, |(_, entry)| entry),
            Marks::Bare => text.split_once(' ').map_or(text, |(_, entry)| entry),
        };
        // Some programs write ="007" so that Excel keeps the zeros.
        let text = text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).unwrap_or(text);
        // A backslash in a path is Windows' separator.
        if column.role == Some(Role::File) || decode::has_picture_extension(text) {
            return text.to_owned();
        }
        let text = table::readings_in_brackets(text).replace("\\n", "\n").replace(['\u{a0}', '\t'], " ");
        Vec::from_iter(String::from_iter(text.nfc()).lines().map(str::trim)).join("\n")
    }

    pub fn settings(&self, row: &Row) -> Result<PictureSettings> {
        let [name, crop, focus, zoom, colour] =
            [Role::Name, Role::Crop, Role::Focus, Role::Zoom, Role::Colour]
                .map(|role| self.cell(row, role).map(Option::unwrap_or_default));
        PictureSettings::from_cells(&name?, &crop?, &focus?, &zoom?, &colour?)
    }

    /// What each entry would show.
    fn looks(&self) -> Vec<Vec<String>> {
        let columns = Vec::from_iter(self.printed_columns().chain(self.plan.column(Role::Name)));
        let looks = |row: &Row| {
            columns.iter().filter_map(|column| Some(self.shown(column, row.cell(column.at)?))).collect()
        };
        self.plan.entries().map(looks).collect()
    }
}

/// One for each different deck that these readings of a list would print, shown from where they first differ.
fn choices(readings: impl Iterator<Item = List>, given: &Reading) -> Vec<Warning> {
    let mut decks: Vec<(Reading, Vec<Vec<String>>)> = Vec::new();
    for list in readings {
        let looks = list.looks();
        if !looks.is_empty() && decks.iter().all(|(_, earlier)| *earlier != looks) {
            decks.push((list.reading, looks));
        }
    }
    let shortest = decks.iter().map(|(_, looks)| looks.len()).min().unwrap_or(0);
    let start =
        (0..shortest).find(|&at| decks.iter().any(|(_, looks)| looks[at] != decks[0].1[at])).unwrap_or(0);
    let entry =
        |looks: &Vec<String>| Text::joined(looks.iter().map(|look| quoted(look)), text!("between-looks"));
    let choice = |(reading, looks): &(Reading, Vec<Vec<String>>)| {
        let entries = Text::joined(
            looks[start..].iter().take(ENTRIES_COMPARED).map(entry),
            text!("list-account-between"),
        );
        warning!("reading-choice", entries, count = looks.len(), settings = difference(reading, given))
    };
    decks.iter().map(choice).collect()
}

/// The setting in which a reading goes beyond the one that was `given`.
fn difference(reading: &Reading, given: &Reading) -> Mention {
    let settings = |reading: &Reading| {
        [
            reading.separator.map(|separator| (Key::Separator, Value::from(separator.name()))),
            reading.headings.map(|headings| (Key::Headings, headings.name().into())),
            reading.columns.as_ref().map(|columns| (Key::Columns, columns.to_string().into())),
        ]
    };
    Mention::Set(
        settings(reading).into_iter().filter(|one| !settings(given).contains(one)).flatten().collect(),
    )
}
