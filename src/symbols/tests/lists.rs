use std::io::Write;

use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::common::seed;

/// Each symbol's faces, joined by `|`, and the warnings.
fn read(name: &str, list: impl AsRef<[u8]>, faces: Faces) -> Result<(Vec<String>, String)> {
    let folder = Folder::new();
    for picture in ["cat.png", "pets/Dog.JPG"] {
        folder.put(picture, "");
    }
    let roster = read_roster(&folder.put(name, list), &RosterOptions { faces, ..RosterOptions::default() })?;
    let shown = |face: &FaceSpec| match face {
        FaceSpec::File { path, .. } => {
            format!("<{}>", path.file_name().unwrap().to_string_lossy().to_lowercase())
        }
        FaceSpec::Emoji { emoji } => format!("<{emoji}>"),
        FaceSpec::BuiltIn { name } => format!("<{name}>"),
        FaceSpec::Text { text, .. } => text.clone(),
    };
    let symbols =
        roster.symbols.iter().map(|symbol| symbol.faces.iter().map(shown).collect::<Vec<_>>().join("|"));
    Ok((symbols.collect(), roster.warnings.iter().map(ToString::to_string).collect()))
}

#[track_caller]
fn assert_reads(name: &str, list: impl AsRef<[u8]>, faces: Faces, expected: &[&str]) {
    let (symbols, warnings) = read(name, list, faces).unwrap();
    assert_eq!((symbols, warnings.as_str()), (expected.iter().map(|&text| text.to_owned()).collect(), ""));
}

#[test]
fn a_text_file_has_one_entry_a_line() {
    let list = "word\r\n\r\n 007 \rname, please\n\"no\"\n=1+1\n<b>\ntwo\\nlines\n🍎\ncat.png";
    let expected =
        ["word", "007", "name, please", "\"no\"", "=1+1", "<b>", "two\nlines", "<🍎>", "<cat.png>"];
    assert_reads("a.txt", list, Faces::Picture, &expected);
    assert_reads("a.txt", "cat, dog, fish\n", Faces::Picture, &["cat", "dog", "fish"]);
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    for list in [
        "one,1\n\"a, b\",007\nno,=1+1",
        "one;1\r\na, b;007\r\n;\r\nno;=1+1\r\n",
        "one\t1\na, b\t007\nno\t=1+1",
        "sep=|\none|1\na, b|007\nno|=1+1",
        "My list;;\n\nWord;Answer;Notes\none;1;easy\na, b;007;\nno;=1+1;",
        ",answer,TEXT\n1,1,one\n2,\"=\"\"007\"\"\",\"a, b\"\n3,=1+1,no",
        "```csv\nEnglish,French\none,1\n\"a, b\",007\nno,=1+1\n```\n",
    ] {
        assert_reads("a.csv", list, Faces::Split, &["one|1", "a, b|007", "no|=1+1"]);
    }
}

#[test]
fn a_single_column_loses_only_a_heading() {
    assert_reads("a.csv", "# Week 3\n# Class 2\nword\ncat\n", Faces::Picture, &["cat"]);
    assert_reads("a.csv", "Word\ncat\nname\nyes, please\n", Faces::Picture, &["cat", "name", "yes, please"]);
    assert_reads("a.csv", "picture\nEnglish\nword\n", Faces::Picture, &["picture", "English", "word"]);
    assert_reads(
        "a.csv",
        "ice cream\nhot dog\nname\ncat\n",
        Faces::Picture,
        &["ice cream", "hot dog", "name", "cat"],
    );
}

#[test]
fn pictures_and_texts_follow_the_faces() {
    let list = "text,file\nchat,cat\nchien,pets\\dog.jpg\n,🦊\n";
    assert_reads("a.csv", list, Faces::Picture, &["<cat.png>", "<dog.jpg>", "<🦊>"]);
    assert_reads("a.csv", list, Faces::Text, &["chat", "chien", "fox"]);
    assert_reads("a.csv", list, Faces::Mixed, &["<cat.png>|chat", "<dog.jpg>|chien", "<🦊>|fox"]);
    assert_reads("a.csv", "chat,cat.png\nrenard,🦊\n", Faces::Mixed, &["<cat.png>|chat", "<🦊>|renard"]);
}

#[test]
fn what_is_left_out_is_named() {
    let warnings = |name, list| read(name, list, Faces::Picture).unwrap().1;
    assert_mentions(
        &warnings("a.txt", "Spelling, week 3\n\ncat\ndog\nfish"),
        &["row 1", "\"Spelling, week 3\""],
    );
    assert_mentions(
        &warnings("a.csv", "Aufgabe,Ergebnis\n1+1,2\n1+2,3\n1+3,4"),
        &["\"Aufgabe, Ergebnis\"", "column 2"],
    );
    let unknown = read("a.csv", "Country,Capital\nPeru,Lima\nItaly,Rome", Faces::Split).unwrap().1;
    assert_mentions(&unknown, &["took \"Country, Capital\" for an entry", "text and answer"]);
    assert_mentions(&warnings("a.csv", "file,text,fokus\ncat.png,a,top"), &["the column \"fokus\""]);
}

#[test]
fn a_bad_list_is_refused_with_its_row() {
    for (list, expected) in [
        ("\n \n", &["is empty"][..]),
        ("file,text\n", &["nothing under them"]),
        ("a\n\n\"b\nc\n", &["row 3", "never closed"]),
        ("file,text\ncat.png,a,b\n", &["row 2", "more cells"]),
        ("a,b,c\nd,e,f\n", &["no headings"]),
        (
            "file,zoom\ncatt.png,\ncat.png,0\n",
            &["2 rows", "row 2", "did you mean cat.png?", "row 3", "zoom 0"],
        ),
        ("file,focus\ncat.png,50 30\n", &["outside the picture"]),
        (&"a\n".repeat(10_001), &["limit of 10000 rows"]),
    ] {
        assert_mentions(&refusal(read("a.csv", list, Faces::Picture)), expected);
    }
    assert_mentions(&refusal(read("a.txt", "cat\ndog\n", Faces::Mixed)), &["no picture or second text"]);
}

#[test]
fn the_exact_headings_keep_any_cell() {
    let parts = [
        "word", "name", ";", "\t", ",", "\"", "\\n", "\n", " ", "=\"1\"", "cat.png", "|", "é", "```",
        "\u{fffd}",
    ];
    for case in 0..150 {
        let mut rng = seed::stream(4, "exact", case);
        let mut cell = |row: usize| {
            let mut part = || *parts.choose(&mut rng).unwrap();
            format!("{}{}{row}{}", part(), part(), part())
        };
        let rows: Vec<[String; 3]> =
            (0..=case as usize % 4).map(|row| [String::new(), cell(row), cell(row)]).collect();
        let style = if rng.random() { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(Vec::new());
        writer.write_record(["file", "text", "name"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let path = Folder::new();
        let roster =
            read_roster(&path.put("a.csv", writer.into_inner().unwrap()), &Default::default()).unwrap();
        assert_eq!((roster.symbols.len(), roster.warnings.len()), (rows.len(), 0));
        for (symbol, [_, text, name]) in roster.symbols.iter().zip(&rows) {
            assert!(
                matches!(&symbol.faces[..], [FaceSpec::Text { text: read, .. }] if read == text),
                "{text:?}"
            );
            assert_eq!(&symbol.name, name);
        }
    }
}

/// A workbook of one column, from each cell's number format and content.
fn workbook(cells: &[(&str, &str)]) -> Vec<u8> {
    let each = |part: &dyn Fn(usize, &str, &str) -> String| -> String {
        (1..).zip(cells).map(|(n, (format, content))| part(n, format, content)).collect()
    };
    let formats = each(&|n, format, _| format!(r#"<numFmt numFmtId="{}" formatCode="{format}"/>"#, 200 + n));
    let styles = each(&|n, _, _| format!(r#"<xf numFmtId="{}" applyNumberFormat="1"/>"#, 200 + n));
    let rows = each(&|n, _, content| {
        let kind = if content.starts_with("<is>") { r#" t="inlineStr""# } else { "" };
        format!(r#"<row r="{n}"><c r="A{n}" s="{n}"{kind}>{content}</c></row>"#)
    });
    let relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{relationships}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets = r#"<sheets><sheet name="List" sheetId="1" r:id="a"/></sheets>"#;
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{relationships}">{sheets}</workbook>"#)),
        (
            "xl/styles.xml",
            format!(
                r#"<styleSheet><numFmts>{formats}</numFmts><cellXfs><xf numFmtId="0"/>{styles}</cellXfs></styleSheet>"#
            ),
        ),
        ("xl/worksheets/a.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_is_read_as_the_sheet_shows_it() {
    let cells = [
        (("General", "<is><t>no</t></is>"), "no"),
        (("General", "<v>12</v>"), "12"),
        (("General", "<f>0.1+0.2</f><v>0.30000000000000004</v>"), "0.3"),
        (("General", "<f>1+1</f>"), "=1+1"),
        (("000", "<v>7</v>"), "007"),
        (("0%", "<v>0.25</v>"), "25%"),
        (("#,##0", "<v>1234567</v>"), "1,234,567"),
        (("[$£-809]#,##0.00", "<v>2.5</v>"), "£2.50"),
        (("# ?/?", "<v>1.75</v>"), "1 3/4"),
        (("h:mm", "<v>0.1458333333333333</v>"), "3:30"),
    ];
    assert_reads("a.xlsx", workbook(&cells.map(|cell| cell.0)), Faces::Picture, &cells.map(|cell| cell.1));
    let date = workbook(&[("General", "<v>1</v>"), ("d-mmm", "<v>45293</v>")]);
    assert_mentions(&refusal(read("a.xlsx", &date, Faces::Picture)), &["row 2", "2024-01-02", "as Text"]);
    assert_mentions(&refusal(read("a.xlsx", &date[..200], Faces::Picture)), &["a.xlsx", "damaged"]);
}
