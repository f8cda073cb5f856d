//! Mangled workbooks, documents, Anki exports and Markdown tables.

use std::io::{Cursor, Write};

use rand::{RngExt, seq::IndexedRandom};

use super::{Contents, Gallery, Limits, Request, Source, Table, Top, open};
use crate::common::{
    fuzz::{fuzz, fuzz_with},
    seed::Rng,
};

/// Small ones, and those at the edges of what the types of numbers hold.
const NUMBERS: [&str; 9] =
    ["0", "1", "3", "9", "-1", "2147483647", "4294967295", "18446744073709551615", "1e308"];

const ODS: &str = r#"content.xml
<document><style name="h"><table-properties display="false"/></style><spreadsheet><table name="List">
<table-column number-columns-repeated="3"/><table-column visibility="collapse" number-columns-repeated="1"/>
<table-row><c value-type="string"><p>word</p></c><c><p>a<s/>b<line-break/>c</p></c><c/><c><p>x</p></c></table-row>
<table-row number-rows-repeated="2"><c number-columns-repeated="2" value="0.75"><p>3/4</p></c>
<c><frame><image href="Pictures/a.png"/></frame></c></table-row>
<table-row number-rows-repeated="1"><c value-type="date" date-value="2024-01-02"/><c value="7"/>
<c number-columns-repeated="1020"/></table-row>
<table-row visibility="filter" number-rows-repeated="1"><c value-type="error"><p>#N/A</p></c></table-row>
<shapes><image href="Pictures/b.png"/></shapes></table><table name="Notes" style-name="h"/></spreadsheet></document>"#;

/// The table, if the bytes are read as one. It must be what `Row` promises to later stages.
fn table(bytes: &[u8]) -> Option<Table> {
    let limits = Limits { rows: 50, cells: 200, megabytes: 1 };
    let request =
        Request { path: "a".as_ref(), reading: &Default::default(), limits, has_headings: |_| true };
    let Ok(Contents::Cells(table)) = open(bytes, &request, &mut Vec::new()) else { return None };
    for row in &table.rows {
        assert!(row.number > 0 && !row.cells.is_empty(), "{row:?}");
        assert!(row.cells.is_sorted_by(|left, right| left.column < right.column), "{row:?}");
    }
    if let Top::Headings(place) = table.top {
        assert!(place < table.rows.len());
    }
    Some(table)
}

/// A mangled zip would fail at its checksum, so a sample is the text of its parts. Each is its name on a
/// line and then its XML, and an empty line comes between them.
fn zipped(parts: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for part in String::from_utf8_lossy(parts).replace("\r\n", "\n").split("\n\n") {
        let (name, xml) = part.split_once('\n').unwrap_or((part, ""));
        // Mangling may repeat a name, which a zip cannot.
        if zip.start_file(name.trim(), stored).is_ok() {
            zip.write_all(xml.as_bytes()).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

fn change_a_number(xml: &mut Vec<u8>, rng: &mut Rng) {
    let digits = Vec::from_iter((0..xml.len()).filter(|&at| xml[at].is_ascii_digit()));
    let at = *digits.choose(rng).unwrap();
    xml.splice(at..=at, NUMBERS.choose(rng).unwrap().bytes());
}

/// An old workbook is in sectors, which must stay where they are. Most of their bytes are padding.
#[expect(clippy::ptr_arg, reason = "other edits change the length")]
fn change_a_byte(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let used = Vec::from_iter((0..bytes.len()).filter(|&at| !matches!(bytes[at], 0 | 0xff)));
    bytes[*used.choose(rng).unwrap()] = rng.random();
}

/// A picture is what the readers find last.
fn has_pictures(table: Table) -> bool {
    table.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.source == Source::Picture)
}

/// Almost any text is some table, so one counts as read only if it has kept the samples' shape.
fn is_two_pairs_under_headings(table: Table) -> bool {
    table.top == Top::Headings(0) && table.rows.iter().map(|row| row.cells.len()).eq([2; 3])
}

#[test]
fn excel_workbooks() {
    let samples = [include_str!("../../tests/fixtures/xlsx-parts.txt")];
    fuzz_with(change_a_number, &samples, |parts| table(&zipped(parts)).is_some_and(has_pictures));
}

#[test]
fn old_excel_workbooks() {
    fuzz_with(change_a_byte, &[include_bytes!("../../tests/fixtures/sums.xls")], |bytes| {
        table(bytes).is_some()
    });
}

#[test]
fn libreoffice_workbooks() {
    fuzz_with(change_a_number, &[ODS], |parts| table(&zipped(parts)).is_some_and(has_pictures));
}

#[test]
fn documents_of_pictures() {
    let samples = [
        include_str!("../../tests/fixtures/pptx-parts.txt"),
        include_str!("../../tests/fixtures/docx-parts.txt"),
    ];
    fuzz_with(change_a_number, &samples, |parts| {
        let bytes = zipped(parts);
        table(&bytes);
        let Ok(Some(Gallery { showings, files })) = Gallery::of(&bytes) else { return false };
        for picture in showings.iter().flat_map(|showing| &showing.picture) {
            assert!(files.contains_key(&picture.part));
            assert!(picture.crop.is_none_or(|crop| crop.kept().width() > 0.0 && crop.kept().height() > 0.0));
        }
        showings.iter().any(|showing| showing.name.is_some())
    });
}

#[test]
fn anki_exports() {
    let samples = [
        "#separator:tab\n#html:true\n#columns:Front\tBack\tTags\n#tags column:3\n\
         <b>cat</b>&nbsp;1\t\"chat<br>[sound:a.mp3]\"\tpets\n{{c1::dog::hint}}\t<img src=\"dog.png\">\t\n",
        "#separator:→\r\n#guid column:1\r\n#columns:Id→Word→Answer\r\na1→crème→cream\r\nb2→\"2→3\"→🦊\r\n",
        "#columns:Word;Answer\n1+1;2\n\"a;b\";3\n",
    ];
    fuzz(&samples, |bytes| table(bytes).is_some_and(is_two_pairs_under_headings));
}

#[test]
fn markdown_tables() {
    let samples = [
        "Here is the list:\n\n| Word | Answer |\n|:--|--:|\n| **cat** | ![a](cat.png) |\n| `a\\|b` | 1<br>2 |\n",
        "```markdown\r\nSum | Answer\r\n-- | --\r\n2*3*4 | 24\r\n*crème* | 🦊\r\n```",
    ];
    fuzz(&samples, |bytes| table(bytes).is_some_and(is_two_pairs_under_headings));
}

#[test]
fn a_return_alone_ends_a_row_among_other_line_ends() {
    let rows = table(b"sep=,\na,b\rc,d\ne,f\n").unwrap().rows;
    let firsts = Vec::from_iter(rows.iter().map(|row| (row.number, row.text(0))));
    assert_eq!(firsts, [(2, "a"), (3, "c"), (4, "e")]);
}
