//! The user's own parity-check matrix, as MAGMA, Sage, NumPy or a spreadsheet prints it.

use ndarray::Array2;

use super::{
    Design, Rule,
    construct::parity,
    field::{Field, MAX_ORDER, orders},
    list::LIST_LIMITS,
    rule::MAX_TAU,
};
use crate::{
    common::messages::*,
    table::{self, Contents, Request},
};

/// The deck whose cards are the columns of a matrix of τ + 1 rows over GF(`field`).
pub fn from_parity_check(bytes: &[u8], field: usize) -> Result<Design> {
    Ok(parity_check_ids(bytes, field)?.0)
}

/// The same deck, with each symbol's id: its scaled null vector, read as a number in base `order`.
pub fn parity_check_ids(bytes: &[u8], order: usize) -> Result<(Design, Vec<u128>)> {
    let field = Field::new(order).ok_or_else(|| {
        error!("not-a-field", Key::Field.to(order), most = MAX_ORDER, orders = Text::any(orders(MAX_ORDER)))
    })?;
    let matrix = read_matrix(&plain_text(bytes)?, &field)?;
    let (cards, ids) = parity::deck(&field, &matrix)?;
    if ids.len() == 1 {
        bail!("matrix-rows-dependent");
    }
    Ok((Design::new(cards, Rule { tau: matrix.nrows() - 1, shared: 1 })?, ids))
}

/// A workbook's cells become lines too.
fn plain_text(bytes: &[u8]) -> Result<String> {
    let request = Request {
        path: "".as_ref(),
        reading: &Default::default(),
        limits: LIST_LIMITS,
        has_headings: |_| true,
    };
    let line = |row: &table::Row| Vec::from_iter(row.cells.iter().map(table::Cell::trimmed)).join(",");
    Ok(match table::open(bytes, &request, &mut Vec::new())? {
        Contents::Text(text) => text,
        Contents::Cells(table) => Vec::from_iter(table.rows.iter().map(line)).join("\n"),
    })
}

fn read_matrix(text: &str, field: &Field) -> Result<Array2<u8>> {
    let rows = row_texts(text)?;
    if !(3..=MAX_TAU + 1).contains(&rows.len()) {
        bail!("matrix-row-count", rows = rows.len(), most = MAX_TAU + 1);
    }
    let rows = rows
        .iter()
        .zip(1..)
        .map(|(text, number)| entries(text, field).map_err(|fault| fault.about(text!("row-number", number))));
    let rows = rows.collect::<Result<Vec<_>>>()?;
    let columns = rows[0].len();
    if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
        bail!("matrix-ragged", columns, row = odd + 1, length = rows[odd].len());
    }
    if columns < rows.len() {
        bail!("matrix-too-narrow", rows = rows.len(), columns);
    }
    Ok(Array2::from_shape_fn((rows.len(), columns), |(row, column)| rows[row][column]))
}

/// The innermost square or curly brackets if there are several, else the lines.
fn row_texts(text: &str) -> Result<Vec<String>> {
    let lines = Vec::from_iter(text.split(['\n', '\r']).map(without_comment));
    // A heading such as "[6, 2, 4] Linear Code over GF(2)" has brackets too, with words after them.
    let is_heading =
        |line: &str| line.split_once("] ").is_some_and(|(_, after)| !after.contains(']') && is_prose(after));
    let text = Vec::from_iter(lines.iter().copied().filter(|line| !is_heading(line))).join("\n");
    let (mut groups, mut outside) = (Vec::new(), Vec::new());
    for (index, piece) in text.split(['[', '{']).enumerate() {
        let closed = piece.split_once([']', '}']).filter(|_| index > 0);
        groups.extend(closed.map(|(group, _)| group));
        outside.extend(closed.map_or(piece, |(_, after)| after).lines());
    }
    // Passing over a row would silently make a deck for another rule.
    let is_row =
        |text: &&str| text.matches(char::is_numeric).count() > 2 && !text.contains(char::is_alphabetic);
    if let Some(stray) = outside.into_iter().find(is_row).filter(|_| !groups.is_empty()) {
        bail!("matrix-bracket-missing", row = format!("{:?}", stray.trim()));
    }
    let rows: Vec<&str> = match groups[..] {
        [] => lines.iter().copied().filter(|line| !is_prose(line)).collect(),
        // MATLAB's [1 0 1; 0 1 1].
        [only] => only.split([';', '\n']).collect(),
        _ => groups,
    };
    Ok(rows.into_iter().filter(|row| row.contains(char::is_alphanumeric)).map(str::to_owned).collect())
}

/// A comment's mark stands apart, unlike the one in a spreadsheet's "#N/A".
fn without_comment(line: &str) -> &str {
    let end = ["# ", "% ", "//", "```"].iter().filter_map(|mark| line.find(mark)).min();
    &line[..end.unwrap_or(line.len())]
}

/// A title, header or "H =" line. A row with one bad entry is not, and so is refused, not skipped.
fn is_prose(line: &str) -> bool {
    let parts = line.split(|c: char| c.is_whitespace() || ",;|".contains(c)).filter(|part| !part.is_empty());
    let is_word = |part: &&str| {
        part.chars().filter(|c| c.is_alphabetic()).count() > 1 || part.starts_with(['c', 'C', 'V'])
    };
    let words = parts.clone().filter(is_word).count();
    line.trim_end().ends_with(['=', ':']) || (words > 0 && 2 * words >= parts.count())
}

fn entries(row: &str, field: &Field) -> Result<Vec<u8>> {
    let row = row.replace(" + ", "+");
    let mut texts = Vec::from_iter(
        row.split(|c: char| c.is_whitespace() || ",;|()\"'".contains(c)).filter(|t| !t.is_empty()),
    );
    // Code tables print a row over a small field as one run of digits.
    if let [run] = texts[..]
        && field.order() <= 10
        && run.bytes().all(|byte| byte.is_ascii_digit())
    {
        texts = (0..run.len()).map(|at| &run[at..=at]).collect();
    }
    let entry = |(text, column): (&str, usize)| {
        element(text, field).ok_or_else(|| {
            let order = field.order();
            error!(
                "matrix-bad-element",
                typed = format!("{text:?}"),
                column,
                order,
                highest = order - 1,
                Key::Field
            )
        })
    };
    texts.into_iter().zip(1..).map(entry).collect()
}

/// A number or, in an extension field, a polynomial in its generator: `w^2`, `$.1`, `2*z2+1`.
fn element(text: &str, field: &Field) -> Option<u8> {
    let number = |text: &str| {
        // NumPy writes 1 as "1." or "1.000000000000000000e+00".
        let value = text.parse::<f64>().ok().filter(|value| value.fract() == 0.0)?;
        let limit = if value < 0.0 { field.prime().into() } else { field.order() };
        let size = (value.abs() < limit as f64).then_some(value.abs() as u8)?;
        Some(if value < 0.0 { field.negate(size) } else { size })
    };
    let term = |text: &str| {
        let (factor, power) = text.split_once('*').unwrap_or(("1", text));
        let (name, exponent) = power.split_once('^').unwrap_or((power, "1"));
        let generator =
            matches!(name.as_bytes(), [b'a' | b'w' | b'x' | b'z'] | [b'z', b'2'..=b'6'] | [_, b'.', b'1']);
        let known = generator
            && !name.starts_with(|c: char| c.is_ascii_digit())
            && field.order() > field.prime().into();
        let exponent = exponent.parse::<u8>().ok().filter(|_| known)?;
        Some(field.multiply(number(factor)?, field.power(field.prime(), exponent.into())))
    };
    let sum = || {
        text.split('+').try_fold(0, |sum, text| Some(field.add(sum, number(text).or_else(|| term(text))?)))
    };
    number(text).or_else(sum)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORKED: &str = "1 0 0 1 0 1\n0 1 0 1 0 1\n0 0 1 1 0 0\n0 0 0 0 1 1\n";

    #[test]
    fn the_worked_binary_case_has_the_known_ids() {
        let (design, ids) = parity_check_ids(WORKED.as_bytes(), 2).unwrap();
        assert_eq!((design.rule().tau, design.cards().len(), design.symbols()), (3, 6, 11));
        assert!(design.cards().iter().all(|card| card.len() == 6));
        for (columns, id) in [([1, 3, 6], 5), ([1, 2, 3], 1), ([1, 2, 4], 1), ([1, 2, 5], 2)] {
            let shared =
                (0..11).filter(|s| columns.iter().all(|column| design.cards()[column - 1].contains(s)));
            assert_eq!(Vec::from_iter(shared.map(|symbol| ids[symbol])), [id]);
        }
    }

    #[test]
    fn matrices_are_read_as_programs_print_them() {
        let rows = |before: &str, between: &str, after: &str| -> String {
            WORKED.lines().map(|row| format!("{before}{}{after}", row.replace(' ', between))).collect()
        };
        for text in [
            rows("[", " ", "]\r\n"),
            format!("[6, 2, 4] Linear Code over GF(2)\nParity check matrix:\n{}", rows("[", " ", "]\n")),
            format!("array([{}], dtype=uint8)", rows("[", ", ", "],\n")),
            format!("[{}]", rows("[", ".\n ", ".]\n")),
            format!("H = [{}]", rows("", " ", "; ")),
            format!("\u{feff}My matrix\n# over GF(2)\nH =\n\n{}", rows("", ";", ";;\n")),
            format!("{{{}}}", rows("{", ",", "},")),
            rows("(", ", ", ")\n"),
            rows("", "", "\n"),
            rows("", ".000e+00 ", ".000e+00\n"),
        ] {
            assert_eq!(
                from_parity_check(text.as_bytes(), 2),
                from_parity_check(WORKED.as_bytes(), 2),
                "{text}"
            );
        }
    }

    #[test]
    fn extension_fields_take_powers_and_polynomials() {
        let read = |order, row| entries(row, &Field::new(order).unwrap()).unwrap();
        assert_eq!(read(4, "0 1 w w^2 $.1 F.1^2 a + 1 z2"), [0, 1, 2, 3, 2, 3, 3, 2]);
        assert_eq!(read(9, "2*a + 1, a^2, -1"), [7, 4, 2]);
    }

    #[test]
    fn bad_matrices_are_refused_by_row_and_column() {
        for (text, order, cause) in [
            ("1 0 0 1 0\n0 1 0 0 0\n0 0 1 1 0\n0 0 0 0 1", 2, "columns 1, 3 and 4 are linearly dependent"),
            ("1 0 0 0 0\n0 1 0 0 2\n0 0 1 0 0\n0 0 0 1 0", 3, "columns 2 and 5 are linearly dependent"),
            ("1 0 0 0\n0 1 0 0\n0 0 0 1", 2, "column 3 is all zeros"),
            ("1 0 1\n0 1 1\n1 1 0", 2, "rows are linearly dependent"),
            ("1 0 0\n0 1 2\n0 0 1", 2, "row 2: \"2\" in column 3"),
            ("1 0 0\n0 1 w\n0 0 1", 3, "row 2: \"w\" in column 3"),
            ("NaN,0,0\n1,0,0\n0,1,0\n0,0,1", 2, "row 1: \"NaN\" in column 1"),
            ("#N/A,0,0\n1,0,0\n0,1,0\n0,0,1", 2, "row 1: \"#N/A\" in column 1"),
            ("[1 0 0]\n[1 1 1\n[0 1 0]\n[0 0 1]", 2, "\"1 1 1\" lacks a bracket"),
            ("1 1 1]\n[1 0 0]\n[0 1 0]\n[0 0 1]", 2, "lacks a bracket"),
            ("1 0 0\n0 1\n0 0 1", 2, "row 2 has 2"),
            ("1 0\n0 1\n1 1", 2, "only 2 columns"),
            ("", 2, "0 rows"),
            (WORKED, 6, "not a power of a prime"),
            (&format!("{}\n", "1 ".repeat(500)).repeat(13), 2, "too large"),
        ] {
            let refusal = from_parity_check(text.as_bytes(), order).unwrap_err();
            assert!(refusal.message().contains(cause), "{refusal}");
        }
    }
}
