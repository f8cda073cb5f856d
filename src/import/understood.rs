//! A list as it was understood: its entries, what their columns are for, and what the user should know of that.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::{
    PictureSettings, cells,
    columns::{self, Column, Purpose},
    headings::{self, Parts},
    roles::Role,
    rows::{LIMITS, rows},
};
use crate::{
    common::{messages::*, paths, wording, world::World},
    decode,
    material::{Aside, Reason},
    table::{self, Cell, Reading, Row, Source, Top},
};

const ENTRIES_SHOWN: usize = 3;

pub struct List {
    pub path: PathBuf,
    pub headings: Option<Row>,
    pub rows: Vec<Row>,
    pub columns: Vec<Column>,
    pub is_exact: bool,
    /// Whether nothing at all says what its columns are.
    pub is_unexplained: bool,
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
        let is_workbook = table::WORKBOOK_EXTENSIONS.contains(&paths::extension(path).as_str());
        let megabytes = if is_workbook { table::MOST_WORKBOOK_MEGABYTES } else { LIMITS.megabytes };
        let (bytes, mut warnings) = (world.read(path, text!("what-list"), megabytes)?, Vec::new());
        let about = |fault: Error| fault.about(file(path));
        let (table, is_lines) = rows(&bytes, path, reading, purpose, &mut warnings).map_err(about)?;
        if table.rows.is_empty() {
            bail!("list-empty", path);
        }
        let is_bare = table.top == Top::Bare;
        let all_rows = table.rows.clone();
        let Parts { headings, entries: rows, doubts } = headings::parts(table, is_lines, reading);
        let is_entry = |row: &Row| rows.binary_search_by_key(&row.number, |entry| entry.number).is_ok();
        let heading = |row: &Row| Aside {
            what: Vec::from_iter(row.cells.iter().map(Cell::trimmed)).join(", "),
            why: Reason::Heading,
        };
        let aside = all_rows.iter().filter(|row| !is_entry(row)).map(heading).collect();
        if rows.is_empty() {
            bail!("list-only-headings", path);
        }
        let placed = |(number, doubt): (usize, Warning)| doubt.about(text!("row-of-file", path, number));
        warnings.extend(doubts.into_iter().map(placed));

        let is_exact = headings.as_ref().is_some_and(headings::is_exact);
        let mut columns = columns::survey(headings.as_ref(), &rows, is_file);
        for column in columns.iter_mut().filter(|_| is_exact) {
            (column.is_marked, column.has_pictures) = (false, false);
        }
        match &reading.columns {
            Some(chosen) => {
                columns::follow(&mut columns, chosen, purpose, headings.as_ref(), &rows).map_err(about)?
            }
            None => columns::decide(&mut columns, purpose),
        }
        let is_unexplained = headings.is_none() && reading.columns.is_none() && !is_bare;
        let mut sheet = Self {
            path: path.to_owned(),
            headings,
            rows,
            columns,
            is_exact,
            is_unexplained,
            warnings,
            aside,
        };
        if reading.columns.is_none() {
            sheet.refuse_overflow()?;
            sheet.name_other_readings(purpose);
        }
        sheet.warn_of_lost_formats();
        Ok(sheet)
    }

    /// A few rows with a cell too many have a comma in their text.
    fn refuse_overflow(&self) -> Result<()> {
        let width = self.headings.iter().flat_map(|row| &row.cells).map(|cell| cell.column).max();
        let is_spare =
            |cell: &Cell| self.columns.iter().any(|column| column.at == cell.column && column.role.is_none());
        let is_over = |row: &&Row| {
            row.cells
                .last()
                .is_some_and(|last| width.is_some_and(|width| last.column > width) && is_spare(last))
        };
        match self
            .rows
            .iter()
            .find(is_over)
            .filter(|_| matches!(&*paths::extension(&self.path), "csv" | "txt"))
        {
            Some(row) => Err(error!("row-overflows").about(self.place(row))),
            None => Ok(()),
        }
    }

    fn name_other_readings(&mut self, purpose: Purpose) {
        let (mut doubts, text) = (Vec::new(), self.column(Role::Text));
        let choose =
            |first: &Column, second: &Column| Key::Columns.to(format!("{},{}", first.at + 1, second.at + 1));
        let spare = Vec::from_iter(self.columns.iter().filter(|column| column.role.is_none()));
        if let Some(&first) = spare.first() {
            let used = text.or(self.column(Role::File)).or(self.column(Role::Name)).unwrap_or(first);
            doubts.push(warning!(
                "columns-unused",
                columns = Text::any(at_most(8, spare.iter().map(|column| column.called()))),
                example = choose(used, first),
                could_pair = matches!(purpose, Purpose::Singles),
                Key::Columns,
                Key::Faces.to("mixed"),
            ));
        }
        let is_numbers = |column: &&Column| {
            column.role == Some(Role::Aside) && column.could_be_text && column.heading.is_empty()
        };
        if let Some((numbers, text)) =
            self.columns.iter().find(is_numbers).zip(text).filter(|_| self.columns.len() == 2)
        {
            doubts.push(warning!(
                "column-taken-for-numbers",
                column = numbers.called(),
                both = choose(numbers, text)
            ));
        }
        let cells = |column: &Column| Vec::from_iter(self.rows.iter().filter_map(|row| row.cell(column.at)));
        if let Some(cells) =
            text.map(cells).filter(|cells| !self.is_exact && cells::start_with_a_count(cells))
        {
            doubts.push(warning!("row-numbers-kept", example = wording::quoted(cells[0].trimmed())));
        }
        let path = &self.path;
        self.warnings.extend(doubts.into_iter().map(|doubt| doubt.about(file(path))));
    }

    fn warn_of_lost_formats(&mut self) {
        let used = self.columns.iter().filter(|column| column.role.is_some_and(|role| role != Role::Aside));
        let cells = used.flat_map(|column| self.rows.iter().filter_map(|row| row.cell(column.at)));
        let bare = Vec::from_iter(cells.filter(|cell| cell.source == Source::Unformatted).map(Cell::trimmed));
        if let Some(example) = bare.iter().find(|number| number.contains('.')).or(bare.first()) {
            self.warnings.push(warning!("numbers-unformatted", example).about(&self.path));
        }
    }

    /// One line on what was decided, and the first `entries` that came of it.
    pub fn account(&self, entries: impl Iterator<Item = String>) -> Text {
        let used = |column: &Column| {
            let role = column.role.filter(|&role| role != Role::Aside || column.counts)?;
            let role = if role == Role::Text && column.has_pictures { Role::File } else { role };
            let use_of_it = match role {
                Role::Aside => text!("column-only-marks", column = column.called()),
                _ => text!("column-is", column = column.called(), role = role.described()),
            };
            if !column.is_marked {
                return Some(use_of_it);
            }
            Some(text!("column-less-marks", use_of_it, Key::Columns.to(format!("whole={}", column.at + 1))))
        };
        let headings = self.headings.as_ref().map(|row| row.number);
        let columns = Text::joined(self.columns.iter().filter_map(used), text!("list-account-between"));
        let first = Text::all(entries.take(ENTRIES_SHOWN).map(|entry| wording::quoted(&entry)));
        text!("list-account", path = self.path, headings, columns, first)
    }

    pub fn column(&self, role: Role) -> Option<&Column> {
        self.columns.iter().find(|column| column.serves_as(role))
    }

    pub fn place(&self, row: &Row) -> Text {
        text!("row-of-file", path = self.path, number = row.number)
    }

    /// The path of the picture that a workbook holds in this row's cell.
    pub fn embedded(&self, row: &Row, column: &Column) -> Option<PathBuf> {
        row.cell(column.at)
            .filter(|cell| cell.source == Source::Picture)
            .map(|cell| self.path.join(&cell.text))
    }

    /// What a row holds in the column with this role, if anything.
    pub fn cell(&self, row: &Row, role: Role) -> Result<Option<String>> {
        self.column(role).map_or(Ok(None), |column| self.value(row, column))
    }

    pub fn value(&self, row: &Row, column: &Column) -> Result<Option<String>> {
        match row.cell(column.at) {
            Some(Cell { source: Source::Faulty(fault), .. }) => Err(fault.clone()),
            cell => Ok(cell.map(|cell| self.shown(column, cell))),
        }
    }

    pub fn shown(&self, column: &Column, cell: &Cell) -> String {
        if self.is_exact {
            return cell.text.clone();
        }
        let text =
            cells::marked(cell.trimmed()).filter(|_| column.is_marked).map_or(cell.trimmed(), |mark| mark.1);
        // Some programs write ="007" so that Excel keeps the zeros.
        let text = text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).unwrap_or(text);
        // A backslash in a path is Windows' separator.
        if column.role == Some(Role::File) || decode::has_picture_extension(text) {
            return text.to_owned();
        }
        let text: String = text.replace("\\n", "\n").replace(['\u{a0}', '\t'], " ").nfc().collect();
        Vec::from_iter(text.lines().map(str::trim)).join("\n")
    }

    pub fn settings(&self, row: &Row) -> Result<PictureSettings> {
        let [name, crop, focus, zoom, colour] =
            [Role::Name, Role::Crop, Role::Focus, Role::Zoom, Role::Colour]
                .map(|role| self.cell(row, role).map(Option::unwrap_or_default));
        PictureSettings::from_cells(&name?, &crop?, &focus?, &zoom?, &colour?)
    }
}
