//! What each column of a list is for, from its heading or else from what it holds.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::{
    PictureSettings,
    row::{Row, Table},
};
use crate::{
    common::{messages::*, text::MOST_NAMED, wording},
    symbols::{emoji, picture},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    File,
    Text,
    Partner,
    Name,
    Crop,
    Focus,
    Zoom,
    Colour,
    /// Numbers and notes, which people keep beside a list.
    Aside,
}

/// In lower case, without spaces or punctuation.
const HEADINGS: [(Role, &str); 9] = [
    (
        Role::File,
        "file files filename path filepath picture pictures picturefile image images imagefile photo emoji \
                  ファイル名 ファイル 画像 datei dateiname bild fichier archivo imagen",
    ),
    (
        Role::Text,
        "text texts word words wordlist vocabulary phrase phrases term question sum front symbol symbols \
                  単語 テキスト wort wörter texte mot mots texto palabra palabras",
    ),
    (
        Role::Partner,
        "answer answers translation definition meaning back match text2 答え antwort réponse respuesta",
    ),
    (Role::Name, "name names displayname label 名前 nom nombre"),
    (Role::Crop, "crop"),
    (Role::Focus, "focus"),
    (Role::Zoom, "zoom"),
    (Role::Colour, "colour color textcolour textcolor"),
    (Role::Aside, "id no nr number index note notes comment comments category"),
];

/// Headings only in a table; in a single column they are a list of school subjects.
const LANGUAGES: &str = "english french german spanish italian japanese chinese arabic russian welsh latin dutch \
                         englisch deutsch anglais français inglés español 英語 日本語";

/// Under exactly these headings, cells are taken just as they are written, so that programs can write lists.
pub const EXACT_HEADINGS: [&str; 3] = ["file", "text", "name"];

/// How far down a heading row may be.
const MOST_TITLE_ROWS: usize = 6;

fn role_of(heading: &str, is_table: bool) -> Option<Role> {
    let heading: String =
        heading.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    let is_among = |headings: &str| headings.split(' ').any(|known| known == heading);
    let role = HEADINGS.iter().find(|(_, headings)| is_among(headings)).map(|&(role, _)| role);
    if is_table {
        role.or(is_among(LANGUAGES).then_some(Role::Text))
    } else {
        role.filter(|role| matches!(role, Role::File | Role::Text | Role::Name))
    }
}

pub fn known_headings(row: &Row) -> usize {
    row.filled().filter(|(_, cell)| role_of(cell, true).is_some()).count()
}

fn is_picture(cell: &str) -> bool {
    picture::has_picture_extension(cell) || emoji::svg(cell).is_some()
}

/// Such as "Week 3:" or "# Exported today".
fn is_label(row: &Row) -> bool {
    row.filled().all(|(_, cell)| cell.ends_with(':') || cell.starts_with("# "))
}

/// The place of the row of headings, if there is one. Whatever stands above it is a title.
pub fn heading_row(rows: &[Row]) -> Option<usize> {
    let filled = |row: &Row| row.filled().count();
    (0..rows.len().min(MOST_TITLE_ROWS + 1)).find(|&at| {
        let (above, row, below) = (&rows[..at], &rows[at], &rows[at + 1..]);
        let cells = filled(row);
        let roles: Vec<Role> = row.filled().filter_map(|(_, cell)| role_of(cell, cells > 1)).collect();
        if cells > 1 {
            let has_content = roles.iter().any(|role| matches!(role, Role::File | Role::Text | Role::Name));
            // "photo,Foto" may as well open a vocabulary list, and "cat.png,word" is no heading at all.
            let is_doubtful =
                roles == [Role::File] && !below.iter().any(|row| row.filled().any(|(_, c)| is_picture(c)));
            let is_title = |title: &Row| filled(title) == 1 || roles.len() > 1 && filled(title) < cells;
            let is_data = row.filled().any(|(_, cell)| is_picture(cell));
            return has_content && !is_doubtful && !is_data && above.iter().all(is_title);
        }
        // In a single column any heading could be a word of the list, so only a clear title may be above it.
        let is_phrase = |title: &Row| title.filled().all(|(_, cell)| cell.contains(' '));
        let is_under_title = match above {
            _ if above.iter().all(is_label) => true,
            [.., last] if last.number + 1 < row.number => at == 1 || above.iter().all(is_phrase),
            _ => at == 1 && is_phrase(&above[0]),
        };
        let is_one_column = 2 * below.iter().filter(|row| filled(row) > 1).count() <= below.len();
        let holds_pictures = below.iter().any(|row| row.filled().any(|(_, cell)| is_picture(cell)));
        !roles.is_empty() && is_under_title && is_one_column && (roles != [Role::File] || holds_pictures)
    })
}

/// A list's rows of data, and the meaning of their columns.
pub struct Sheet<'a> {
    pub rows: &'a [Row],
    path: &'a Path,
    roles: Vec<(Role, usize)>,
    /// Columns that hold something and have no role, with their headings.
    pub spare: Vec<(usize, String)>,
    is_exact: bool,
    pub has_headings: bool,
}

impl<'a> Sheet<'a> {
    pub fn of(table: &'a Table, path: &'a Path, warnings: &mut Vec<Warning>) -> Result<Self> {
        let heading = heading_row(&table.rows).filter(|_| !table.is_plain);
        let start = heading.map_or_else(|| first_data_row(&table.rows), |at| at + 1);
        let (above, rows) = table.rows.split_at(start);
        let mut used: Vec<usize> =
            rows.iter().flat_map(|row| row.filled().map(|(column, _)| column)).collect();
        used.sort_unstable();
        used.dedup();
        let mut sheet = Self {
            rows,
            path,
            roles: Vec::new(),
            spare: Vec::new(),
            is_exact: false,
            has_headings: heading.is_some(),
        };
        if rows.is_empty() {
            bail!(file(path), " has headings and nothing under them"; "write one entry on each line");
        }
        if let Some(headings) = heading.map(|at| &table.rows[at]) {
            sheet.is_exact = headings.cells.starts_with(&EXACT_HEADINGS.map(String::from));
            sheet.follow(headings, &used)?;
            // "question,pregunta" may be the first pair of a vocabulary list.
            if known_headings(headings) < headings.filled().count().min(2) && !sheet.has(Role::File) {
                warnings.push(sheet.left_out(headings));
            }
            return Ok(sheet);
        }
        warnings.extend(above.iter().map(|row| sheet.left_out(row)));
        // "Country, Capital" cannot be told from "France, Paris".
        let could_head = |(_, cell): (usize, &str)| {
            cell.starts_with(char::is_uppercase) && cell.chars().all(|c| c.is_alphabetic() || c == ' ')
        };
        if rows[0].filled().count() > 1 && rows[0].filled().all(could_head) {
            let cells: Vec<&str> = rows[0].filled().map(|(_, cell)| cell).collect();
            let (place, cells) = (sheet.place(&rows[0]), wording::quoted(&cells.join(", ")));
            warnings.push(warning!(place, ": took {cells} for an entry, and not for headings";
                "if they are headings, rename them text and answer"));
        }
        let holds_pictures = |&column: &usize| {
            let cells = || rows.iter().map(|row| row.cell(column).trim()).filter(|cell| !cell.is_empty());
            2 * cells().filter(|cell| is_picture(cell)).count() > cells().count()
        };
        // A single column may mix words with pictures, and is told apart cell by cell.
        let pictures = used.iter().copied().find(holds_pictures).filter(|_| used.len() > 1);
        sheet.roles.extend(pictures.map(|column| (Role::File, column)));
        used.retain(|&column| Some(column) != pictures);
        sheet.spare = used.into_iter().map(|column| (column, format!("column {}", column + 1))).collect();
        Ok(sheet)
    }

    fn follow(&mut self, headings: &Row, used: &[usize]) -> Result<()> {
        let is_table = headings.filled().count() > 1;
        for &column in used {
            let heading = headings.cell(column).trim();
            match role_of(heading, is_table) {
                Some(Role::Aside) => {}
                Some(role) if !self.has(role) => self.roles.push((role, column)),
                Some(Role::Text) if !self.has(Role::Partner) => self.roles.push((Role::Partner, column)),
                _ if column >= headings.cells.len() => {
                    let row = self.rows.iter().find(|row| !row.cell(column).trim().is_empty());
                    return Err(error!("it has more cells than there are headings";
                        "give each column a heading, and put a text that holds a comma in quotation marks")
                    .about(self.place(row.unwrap_or(headings))));
                }
                _ if heading.is_empty() => self.spare.push((column, format!("column {}", column + 1))),
                _ => self.spare.push((column, format!("the column \"{heading}\""))),
            }
        }
        // A column of row numbers often has no heading, or only a sign.
        let counts_rows = |column: usize| {
            let numbers: Option<Vec<usize>> =
                self.rows.iter().map(|row| row.cell(column).trim().parse().ok()).collect();
            let is_unnamed = !headings.cell(column).contains(char::is_alphabetic);
            is_unnamed && numbers.is_some_and(|numbers| numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]))
        };
        self.spare.retain(|&(column, _)| !counts_rows(column));
        Ok(())
    }

    fn left_out(&self, row: &Row) -> Warning {
        let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
        let cells = wording::quoted(&cells.join(", "));
        warning!(self.place(row), ": took {cells} for a heading, and left it out")
            .among("rows were taken for headings, and left out", cells)
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.iter().any(|&(given, _)| given == role)
    }

    /// Gives a role that no column has to the first spare column.
    pub fn assign_spare(&mut self, role: Role) {
        if !self.has(role) && !self.spare.is_empty() {
            self.roles.push((role, self.spare.remove(0).0));
        }
    }

    pub fn warn_of_spare(&self, hint: Text, warnings: &mut Vec<Warning>) {
        if !self.spare.is_empty() {
            let columns = Text::list(self.spare.iter().map(|(_, heading)| heading), "or", MOST_NAMED);
            warnings.push(warning!(file(self.path), ": did not use ", columns; hint));
        }
    }

    pub fn place(&self, row: &Row) -> Text {
        text![file(self.path), ", row ", row.number]
    }

    /// What a row holds in the column with this role, if anything.
    pub fn cell(&self, row: &Row, role: Role) -> Result<Option<String>> {
        let Some(&(_, column)) = self.roles.iter().find(|&&(given, _)| given == role) else {
            return Ok(None);
        };
        if let Some((_, fault)) = row.faults.iter().find(|(at, _)| *at == column) {
            return Err(fault.clone());
        }
        let cell = Some(row.cell(column)).filter(|cell| !cell.trim().is_empty());
        Ok(cell.map(|cell| if self.is_exact { cell.to_owned() } else { tidied(cell, role) }))
    }

    pub fn settings(&self, row: &Row) -> Result<PictureSettings> {
        let cell = |role| self.cell(row, role).map(Option::unwrap_or_default);
        PictureSettings::from_cells(
            &cell(Role::Name)?,
            &cell(Role::Crop)?,
            &cell(Role::Focus)?,
            &cell(Role::Zoom)?,
            &cell(Role::Colour)?,
        )
    }
}

fn tidied(cell: &str, role: Role) -> String {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
    // Some programs write ="007" so that Excel keeps the zeros.
    let cell = cell.strip_prefix("=\"").and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
    // A backslash in a path is Windows' separator.
    if role == Role::File || picture::has_picture_extension(cell) {
        return cell.to_owned();
    }
    let text: String = cell.replace("\\n", "\n").replace(['\u{a0}', '\t'], " ").nfc().collect();
    text.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// Without known headings, passes over first rows that are plainly unlike the rest.
fn first_data_row(rows: &[Row]) -> usize {
    let is_number = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
    let words = |row: &Row| row.filled().map(|(_, cell)| cell.split_whitespace().count()).sum::<usize>();
    let is_title_of = |first: &Row, rest: &[Row]| {
        let is_table = rest.iter().all(|row| row.filled().count() > 1);
        let is_set_apart = first.number + 1 < rest[0].number && words(first) > 1;
        let is_unlike = |(column, cell): (usize, &str)| {
            let differs = |kind: &dyn Fn(&str) -> bool| {
                !kind(cell) && rest.iter().all(|row| kind(row.cell(column).trim()))
            };
            differs(&|cell| picture::has_picture_extension(cell)) || is_table && differs(&is_number)
        };
        let is_alone = first.filled().count() == 1 && !first.filled().any(|(_, cell)| is_picture(cell));
        is_alone
            && (is_table
                || is_label(first)
                || is_set_apart && rest.iter().all(|row| words(row) < words(first)))
            || first.filled().any(is_unlike)
    };
    // A title and unknown headings may both be there, so the deepest cut that holds is taken.
    let deepest = rows.len().saturating_sub(3).min(MOST_TITLE_ROWS);
    let holds = |&start: &usize| rows[..start].iter().all(|row| is_title_of(row, &rows[start..]));
    (1..=deepest).rev().find(holds).unwrap_or(0)
}
