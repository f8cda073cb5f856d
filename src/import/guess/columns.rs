//! What each column of a list is for, from the user's word, its heading, or what it holds.

use std::collections::BTreeMap;

use super::{
    cells::{self, Purpose, is_figure, is_picture, unmarked},
    roles::{self, Role},
};
use crate::{
    common::{messages::*, most, wording},
    material::sums,
    table::{Cell, Columns, Row, Separator},
    typeset::han::{is_han, is_kana, spells_chinese},
};

/// So many cells tell what a column holds.
const SAMPLE: usize = 50;
/// A question offers no more ways to choose the columns.
const MOST_OFFERED: usize = 3;

/// What stands before a column's entries.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    None,
    /// Numbers or bullets, which are left out.
    Plain,
    /// Numbers that only a space follows, which are left out if the user says so.
    Bare,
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
    pub marks: Marks,
    pub has_pictures: bool,
    /// Whether it says how the words sound, as pinyin does.
    pub is_sound: bool,
    /// Whether its cells are whole numbers, as in `1,un`.
    pub has_numbers: bool,
    /// Whether its cells name pictures without their extensions.
    are_files: bool,
    /// Whether it repeats, or opens only a few rows, as chapters do.
    sorts: bool,
    has_figures: bool,
    /// Whether it and another hold sums and their answers.
    is_arithmetic: bool,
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

    /// Whether it is printed, and nothing sets it apart from any other column of words.
    pub fn has_plain_words(&self) -> bool {
        self.role != Some(Role::Aside)
            && !(self.has_figures || self.is_sound || self.holds_pictures())
            && self.heading.is_empty()
    }

    pub fn called(&self) -> Text {
        match self.heading.as_str() {
            "" => text!("column-number", number = self.at + 1),
            heading => text!("column-headed", heading = wording::quoted(heading)),
        }
    }
}

/// Those that hold something, from left to right. `is_file` knows a picture by a name with no extension.
pub fn survey(
    headings: Option<&Row>,
    rows: &[Row],
    is_exact: bool,
    is_file: &dyn Fn(&str) -> bool,
) -> Vec<Column> {
    let mut all: BTreeMap<usize, Vec<&Cell>> = BTreeMap::new();
    rows.iter().flat_map(|row| &row.cells).for_each(|cell| all.entry(cell.column).or_default().push(cell));
    let is_table = all.len() > 1;
    let upper = &rows[..rows.len().min(SAMPLE)];
    let has_han = most(upper, |row| row.cells.iter().any(|cell| cell.text.contains(is_han)));
    let column = |(place, (&at, cells)): (usize, (&usize, &Vec<&Cell>))| {
        let heading = headings.map_or("", |row| row.text(at));
        let sample = &cells[..cells.len().min(SAMPLE)];
        let agrees = |row: &Row| {
            let mut others = row.cells.iter().take(8).filter(|other| other.column != at);
            row.cell(at).is_some_and(|own| others.any(|other| sums::agree(unmarked(own), unmarked(other))))
        };
        let is_arithmetic = place < 8 && most(upper.iter().filter(|row| row.cells.len() > 1), agrees);
        let has_tones =
            sample.iter().any(|cell| cell.text.contains(|c| spells_chinese(c) || "āēīōū".contains(c)));
        let is_spelt_out = has_tones || most(sample, |cell| cell.trimmed().chars().all(is_kana));
        Column {
            at,
            heading: heading.to_owned(),
            role: None,
            counts: is_table && !is_arithmetic && cells::only_mark(cells),
            marks: match place {
                0 if !is_exact && cells::are_marked(cells) => Marks::Plain,
                0 if !is_exact && cells::start_with_a_count(cells) => Marks::Bare,
                _ => Marks::None,
            },
            has_pictures: !is_exact && most(sample, |cell| is_picture(cell)),
            is_sound: roles::is_sound(heading)
                || has_han && is_spelt_out && !most(sample, |cell| cell.text.contains(is_han)),
            has_numbers: sample.iter().all(|cell| cell.trimmed().parse::<u32>().is_ok()),
            are_files: is_table && place < 10 && most(sample, |cell| is_file(cell.trimmed())),
            sorts: is_table
                && !is_arithmetic
                && (cells::repeat(cells) || place == 0 && 2 * cells.len() < rows.len()),
            has_figures: most(sample, |cell| is_figure(cell)),
            is_arithmetic,
        }
    };
    all.iter().enumerate().map(column).collect()
}

fn has(columns: &[Column], role: Role) -> bool {
    columns.iter().any(|column| column.serves_as(role))
}

/// Gives a role that no column has to the first that has none and fits.
fn give(columns: &mut [Column], role: Role, fits: impl Fn(&Column) -> bool) {
    if !has(columns, role)
        && let Some(column) = columns.iter_mut().find(|column| column.role.is_none() && fits(column))
    {
        column.role = Some(role);
    }
}

/// Finds the pictures, and the columns that only describe a symbol. `are_chosen` if the user has named them.
fn assign_all_but_texts(columns: &mut [Column], purpose: Purpose, headings: Option<&Row>, are_chosen: bool) {
    let is_table = columns.len() > 1;
    let headed = |column: &Column| Role::headed(&column.heading, is_table || are_chosen);
    // A single column may mix words with pictures, and is told apart cell by cell.
    let may_be_pictures = is_table || purpose == Purpose::Names;
    give(columns, Role::File, |column| headed(column) == Some(Role::File));
    give(columns, Role::File, |column| {
        column.has_pictures && may_be_pictures && headed(column) != Some(Role::Name)
    });
    give(columns, Role::File, |column| column.are_files && headed(column).is_none());

    // Under "Symbol, Name" and "colour, French", both columns are for the cards.
    let is_of_files = headings
        .iter()
        .flat_map(|row| &row.cells)
        .any(|cell| Role::headed(cell.trimmed(), true) == Some(Role::File));
    let shown =
        Vec::from_iter(columns.iter().filter(|column| !column.counts && headed(column) != Some(Role::Aside)));
    let is_pair = shown.len() == 2 && !is_of_files && !has(columns, Role::File) && purpose != Purpose::Names;
    let has_words =
        shown.iter().any(|column| headed(column) == Some(Role::Text) && !roles::is_subject(&column.heading));
    for role in [Role::Name, Role::Colour, Role::Crop, Role::Focus, Role::Zoom] {
        let is_for_the_cards = is_pair && (!has_words || role == Role::Name && purpose == Purpose::Pairs);
        give(columns, role, |column| headed(column) == Some(role) && !is_for_the_cards);
    }
    if purpose == Purpose::Names {
        let is_free = |column: &Column| are_chosen || !column.counts && headed(column) != Some(Role::Aside);
        give(columns, Role::Text, |column| !are_chosen && headed(column) == Some(Role::Text));
        give(columns, Role::File, is_free);
        if columns.iter().all(|column| matches!(column.role, None | Some(Role::File))) {
            give(columns, Role::Name, is_free);
        }
    }
    for column in columns.iter_mut().filter(|column| column.role.is_none() && purpose != Purpose::Names) {
        let is_look = is_table && column.holds_pictures()
            || headed(column) == Some(Role::Look) && purpose != Purpose::Singles;
        column.role = is_look.then_some(Role::Look);
    }
}

/// The text, the answer and further looks, from the columns at these places in this order.
fn assign_texts(columns: &mut [Column], places: &[usize]) {
    for &place in places {
        let is_open = |role| !has(columns, role);
        let role = if is_open(Role::Text) {
            Role::Text
        } else if is_open(Role::Partner) && is_open(Role::File) {
            Role::Partner
        } else {
            Role::Look
        };
        columns[place].role.get_or_insert(role);
    }
}

/// Returns the ways to choose the columns, as the user would give them, if several stay close.
pub fn decide(columns: &mut [Column], purpose: Purpose, headings: Option<&Row>) -> Vec<String> {
    assign_all_but_texts(columns, purpose, headings, false);
    let is_table = columns.len() > 1;
    let headed = |column: &Column| Role::headed(&column.heading, is_table);
    let mut ways = Vec::new();
    if purpose != Purpose::Names {
        give(columns, Role::Partner, |column| headed(column) == Some(Role::Partner));
        if has(columns, Role::Partner) || has(columns, Role::File) {
            give(columns, Role::Text, |column| headed(column) == Some(Role::Text) && !column.is_sound);
        }
        let mut texts = text_columns(columns, purpose);
        ways = leave_out_facts(columns, &mut texts, purpose);
        let has_text = has(columns, Role::Text);
        // A word is matched with its meaning before its sound.
        if let Some(partners) = texts.get_mut(usize::from(!has_text)..) {
            partners.sort_by_key(|&place| columns[place].is_sound);
        }
        if purpose == Purpose::Singles {
            texts.truncate(usize::from(!has_text && !has(columns, Role::Name)));
        }
        assign_texts(columns, &texts);
    }
    for column in columns.iter_mut().filter(|column| column.counts || headed(column) == Some(Role::Aside)) {
        column.role.get_or_insert(Role::Aside);
    }
    let with_counts = keep_bare_counts(columns);
    if ways.is_empty() { with_counts } else { ways }
}

/// "1 = un" is a pair, and "1 - un" may be. Returns the ways to say, if the user must.
pub fn weigh_numbers(columns: &mut [Column], separator: Option<Separator>, purpose: Purpose) -> Vec<String> {
    let [first, _] = columns else { return Vec::new() };
    let may_be_words =
        first.counts && first.has_numbers && first.heading.is_empty() && purpose == Purpose::Either;
    match separator.filter(|_| may_be_words) {
        Some(Separator::Equals | Separator::Arrow) => first.counts = false,
        Some(Separator::Dash | Separator::Colon) => return vec!["2".to_owned(), "1,2".to_owned()],
        _ => {}
    }
    Vec::new()
}

/// Figures beside two words are as often facts about them, such as a planet's mass. Returns the ways to choose.
fn leave_out_facts(columns: &[Column], texts: &mut Vec<usize>, purpose: Purpose) -> Vec<String> {
    let is_fact = |place: &usize| columns[*place].has_figures && !columns[*place].is_arithmetic;
    let (facts, words): (Vec<usize>, Vec<usize>) = texts.iter().partition(|place| is_fact(place));
    let given =
        [Role::Text, Role::Partner, Role::File].into_iter().filter(|&role| has(columns, role)).count();
    let others = given + words.len();
    let is_of_figures = columns.iter().any(|column| column.serves_as(Role::Text) && column.has_figures);
    if facts.is_empty() || others == 0 || others + facts.len() <= 2 || is_of_figures {
        return Vec::new();
    }
    let starts_with_fact = facts[0] == texts[0];
    let all = std::mem::replace(texts, [&words[..], &facts[..usize::from(others < 2)]].concat());
    if given > 0 || !(purpose == Purpose::Pairs || purpose == Purpose::Either && starts_with_fact) {
        return Vec::new();
    }
    let with_a_fact = facts.iter().map(|&fact| vec![words[0], fact]);
    let ways = [texts.clone()].into_iter().chain(with_a_fact).take(MOST_OFFERED).chain([all]);
    ways.map(|places| numbers(places.iter().map(|&place| &columns[place]))).collect()
}

/// The numbers of "1 owl" and "2 foxes" stay until the user says otherwise. Returns the ways to say.
fn keep_bare_counts(columns: &mut [Column]) -> Vec<String> {
    let [first, others @ ..] = columns else { return Vec::new() };
    if first.marks != Marks::Bare {
        return Vec::new();
    }
    first.marks = Marks::None;
    if first.role != Some(Role::Text) {
        return Vec::new();
    }
    first.role = Some(Role::Whole);
    let used = others.iter().filter(|column| column.role.is_some_and(|role| role != Role::Aside));
    if used.clone().any(|column| column.has_figures) {
        return Vec::new();
    }
    let all = numbers([&*first].into_iter().chain(used));
    vec![format!("whole={all}"), format!("text={all}")]
}

/// As the user would give them.
pub fn numbers<'a>(columns: impl IntoIterator<Item = &'a Column>) -> String {
    Vec::from_iter(columns.into_iter().map(|column| (column.at + 1).to_string())).join(",")
}

/// The places of the columns with no role yet that show something. One that sorts or counts the rows does not.
fn text_columns(columns: &[Column], purpose: Purpose) -> Vec<usize> {
    let headed = |column: &Column| Role::headed(&column.heading, true);
    let open = Vec::from_iter((0..columns.len()).filter(|&place| columns[place].role.is_none()));
    let shows = |column: &Column| match headed(column) {
        _ if columns.len() == 1 => true,
        Some(role) => role != Role::Aside,
        None => !column.sorts && !column.counts,
    };
    let mut places = Vec::from_iter(open.iter().copied().filter(|&place| shows(&columns[place])));
    let given = Vec::from_iter(columns.iter().filter(|column| {
        column.role.is_some_and(Role::makes_a_symbol) || column.role == Some(Role::Partner)
    }));
    let first = places.first().map(|&place| &columns[place]).or(given.first().copied());
    let is_needed = |column: &Column| match first {
        None => column.has_numbers || !column.counts,
        // The answers to "3 + _ = 5" may repeat, and numbers go with their names if nothing else does.
        Some(first) if column.at > first.at && headed(column).is_none() => {
            column.has_figures && first.has_figures || column.counts && column.has_numbers
        }
        Some(_) => purpose == Purpose::Pairs && column.counts && column.has_numbers,
    };
    if places.len() + given.len() < 2 {
        let spare = open.into_iter().filter(|place| !places.contains(place) && is_needed(&columns[*place]));
        let spare = Vec::from_iter(spare.rev().take(if first.is_none() { 2 } else { 1 }));
        places.extend(spare);
        places.sort_unstable();
    }
    places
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
        let marks = match (column.marks, role) {
            (_, Some(Role::Whole)) => Marks::None,
            (Marks::Bare, Some(Role::Text)) => Marks::Bare,
            (Marks::Bare, _) => Marks::None,
            (marks, _) => marks,
        };
        picked.push(Column { role, marks, counts: false, ..column.clone() });
    }
    assign_all_but_texts(&mut picked, purpose, headings, true);
    if purpose != Purpose::Names {
        let in_order = Vec::from_iter(0..picked.len());
        assign_texts(&mut picked, &in_order);
    }
    for column in columns {
        let aside = || Column { role: Some(Role::Aside), ..column.clone() };
        *column = picked.iter().find(|one| one.at == column.at).cloned().unwrap_or_else(aside);
    }
    Ok(())
}
