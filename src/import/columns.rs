//! What each column of a list is for, from the user's word, its heading, or what it holds.

use std::collections::{BTreeMap, HashSet};

use super::{
    cells::{self, is_picture},
    roles::Role,
};
use crate::{
    common::{messages::*, most, wording},
    table::{Cell, Columns, Row},
};

/// So many cells tell whether a column holds pictures.
const SAMPLE: usize = 50;

/// What a list is read for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Symbols with one look each.
    Singles,
    Pairs,
    /// Singles or pairs, as the list has them.
    Either,
    /// Names and crops for pictures.
    Names,
}

#[derive(Debug, Clone)]
pub struct Column {
    /// From 0.
    pub at: usize,
    pub heading: String,
    /// `None` if nothing says what it is for.
    pub role: Option<Role>,
    /// Whether it holds running numbers or bullets, and no more.
    pub counts: bool,
    /// Whether its entries stand after numbers or bullets, which are left out.
    pub is_marked: bool,
    pub has_pictures: bool,
    /// Whether its cells name pictures without their extensions.
    are_files: bool,
    repeats: bool,
    has_figures: bool,
    /// Whether its cells are whole numbers, as in `1,un`.
    pub could_be_text: bool,
}

impl Column {
    pub fn serves_as(&self, role: Role) -> bool {
        self.role == Some(role) || (role, self.role) == (Role::Text, Some(Role::Whole))
    }

    /// Even where a cell has no extension.
    pub fn holds_pictures(&self) -> bool {
        let headed = Role::headed(&self.heading, true);
        self.has_pictures || headed == Some(Role::File) || self.are_files && headed.is_none()
    }

    pub fn called(&self) -> Text {
        match self.heading.as_str() {
            "" => text!("column-number", number = self.at + 1),
            heading => text!("column-headed", heading = wording::quoted(heading)),
        }
    }
}

/// Those that hold something, from left to right. `is_file` knows a picture by a name with no extension.
pub fn survey(headings: Option<&Row>, rows: &[Row], is_file: &dyn Fn(&str) -> bool) -> Vec<Column> {
    let mut all: BTreeMap<usize, Vec<&Cell>> = BTreeMap::new();
    rows.iter().flat_map(|row| &row.cells).for_each(|cell| all.entry(cell.column).or_default().push(cell));
    let is_table = all.len() > 1;
    let column = |(place, (&at, cells)): (usize, (&usize, &Vec<&Cell>))| {
        let (heading, sample) = (headings.map_or("", |row| row.text(at)), &cells[..cells.len().min(SAMPLE)]);
        // Further right, numbers that go up by one are more often the answers to sums.
        let could_count =
            is_table && (place == 0 || headings.is_some() && !heading.contains(char::is_alphabetic));
        Column {
            at,
            heading: heading.to_owned(),
            role: None,
            counts: could_count && (cells::are_running_numbers(cells) || cells::are_bullets(cells)),
            is_marked: place == 0 && cells::are_marked(cells),
            has_pictures: most(sample, |cell| is_picture(cell)),
            are_files: is_table && place < 10 && most(sample, |cell| is_file(cell.trimmed())),
            repeats: 2 * HashSet::<&str>::from_iter(sample.iter().map(|cell| cell.trimmed())).len()
                <= sample.len(),
            has_figures: most(sample, |cell| cell.text.contains(|letter: char| letter.is_ascii_digit())),
            could_be_text: sample.iter().all(|cell| cell.trimmed().parse::<u32>().is_ok()),
        }
    };
    all.iter().enumerate().map(column).collect()
}

fn has(columns: &[Column], role: Role) -> bool {
    columns.iter().any(|column| column.serves_as(role))
}

/// Gives a role that no column has to the first that has none and fits.
fn give(columns: &mut [Column], role: Role, fits: impl Fn(&Column) -> bool) {
    if !has(columns, role) {
        columns
            .iter_mut()
            .filter(|column| column.role.is_none() && fits(column))
            .take(1)
            .for_each(|one| one.role = Some(role));
    }
}

/// `are_chosen` if the user has named them, in this order.
fn assign(columns: &mut [Column], purpose: Purpose, are_chosen: bool) {
    let is_table = columns.len() > 1;
    let headed = |column: &Column| Role::headed(&column.heading, is_table || are_chosen);
    let is_free = |column: &Column| are_chosen || !column.counts && headed(column) != Some(Role::Aside);
    // A single column may mix words with pictures, and is told apart cell by cell.
    let may_be_pictures = is_table || purpose == Purpose::Names;
    give(columns, Role::File, |column| headed(column) == Some(Role::File));
    give(columns, Role::File, |column| {
        column.has_pictures && may_be_pictures && headed(column) != Some(Role::Name)
    });
    give(columns, Role::File, |column| column.are_files && headed(column).is_none());
    let first_by_heading = if are_chosen { &[][..] } else { &[Role::Text, Role::Partner] };
    for &role in
        [Role::Name, Role::Crop, Role::Focus, Role::Zoom, Role::Colour].iter().chain(first_by_heading)
    {
        give(columns, role, |column| headed(column) == Some(role));
    }
    if purpose == Purpose::Names {
        give(columns, Role::File, is_free);
        if columns.iter().all(|column| matches!(column.role, None | Some(Role::File))) {
            give(columns, Role::Name, is_free);
        }
    } else {
        give(columns, Role::Partner, |column| !are_chosen && headed(column) == Some(Role::Text));
        let looks = columns.iter().filter(|column| column.role.is_some() || is_free(column)).count();
        // Numbers and their names make pairs, if nothing else does.
        let is_needed =
            |column: &Column| column.could_be_text && looks < 1 + usize::from(purpose == Purpose::Pairs);
        let is_picture = |column: &Column| column.holds_pictures() && is_table;
        let is_text = |column: &Column| {
            !is_picture(column)
                && headed(column) != Some(Role::Look)
                && (is_free(column) || is_needed(column))
        };
        if are_chosen || !has(columns, Role::Name) {
            give(columns, Role::Text, is_text);
        }
        let are_sums = columns.iter().any(|column| column.serves_as(Role::Text) && column.has_figures);
        // A column such as "noun, noun, verb" sorts the rows, and shows none of them.
        let is_wanted = |column: &Column| match purpose {
            _ if are_chosen => true,
            Purpose::Singles => false,
            // Further figures beside words are facts about them, such as a planet's mass.
            Purpose::Either if column.has_figures && !are_sums => false,
            _ => !column.repeats,
        };
        if !has(columns, Role::File) {
            // Unless pairs were asked for, a column that repeats, as chapters do, is no answer to a word.
            let may_answer = |column: &Column| match purpose {
                Purpose::Either => are_sums || !column.repeats,
                _ => purpose == Purpose::Pairs,
            };
            give(columns, Role::Partner, |column| is_text(column) && (are_chosen || may_answer(column)));
        }
        for column in columns.iter_mut().filter(|column| column.role.is_none() && is_free(column)) {
            column.role = (is_picture(column) || is_wanted(column)).then_some(Role::Look);
        }
    }
    for column in columns.iter_mut().filter(|column| column.role.is_none() && !is_free(column)) {
        column.role = Some(Role::Aside);
    }
}

pub fn decide(columns: &mut [Column], purpose: Purpose) {
    assign(columns, purpose, false);
}

/// The columns that are not named are set aside.
pub fn follow(
    columns: &mut [Column],
    chosen: &Columns,
    purpose: Purpose,
    headings: Option<&Row>,
    rows: &[Row],
) -> Result<()> {
    let mut picked: Vec<Column> = Vec::new();
    for (role, at) in chosen.find(headings, rows)? {
        let unknown =
            |role: &str| error!("no-such-role", role, advice = wording::choose_from(role, Role::NAMES));
        let role = role.map(|role| Role::named(role).ok_or_else(|| unknown(role))).transpose()?;
        let Some(column) = columns.iter().find(|column| column.at == at) else { continue };
        if picked.iter().any(|earlier| earlier.at == at) {
            bail!("column-named-twice", column = column.called(), Key::Columns);
        }
        if let Some(role) =
            role.filter(|&role| !matches!(role, Role::Aside | Role::Look) && has(&picked, role))
        {
            bail!("role-given-twice", role = role.described());
        }
        picked.push(Column {
            role,
            is_marked: column.is_marked && role != Some(Role::Whole),
            ..column.clone()
        });
    }
    assign(&mut picked, purpose, true);
    for column in columns {
        let aside = || Column { role: Some(Role::Aside), ..column.clone() };
        *column = picked.iter().find(|one| one.at == column.at).cloned().unwrap_or_else(aside);
    }
    Ok(())
}
