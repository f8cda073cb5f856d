//! A list prints what its writer meant.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    lists::{read, read_with},
    *,
};
use crate::{
    common::{choice::Choice, seed},
    table::{Reading, Sums},
    typeset::han::Han,
};

const BOTH: [Faces; 2] = [Faces::Auto, Faces::Mixed];

/// Symbols are parted by " / ", and their looks by "|".
#[track_caller]
fn assert_gives(name: &str, list: &str, expected: &str) {
    for faces in BOTH {
        let symbols = read(name, list, faces).map(|(symbols, _)| symbols.join(" / "));
        assert_eq!(symbols.map_err(|fault| fault.to_string()).as_deref(), Ok(expected), "{faces:?}\n{list}");
    }
}

/// What each of the readings that a question offers gives, by its flag.
fn answers(name: &str, list: &str, faces: Faces) -> Vec<String> {
    let question = read(name, list, faces).expect_err(list);
    assert_mentions(question.message(), &["more than one way"]);
    let follow = |hint: &str| {
        let mut words = hint.split(' ');
        let (key, value) = (words.next().unwrap(), words.next().unwrap());
        let mut reading = Reading::default();
        match key {
            "--separator" => reading.separator = Choice::named(value),
            "--headings" => reading.headings = Choice::named(value),
            _ => reading.columns = value.parse().ok(),
        }
        let options = RosterOptions { faces, reading, ..RosterOptions::default() };
        read_with(name, list, &options)
            .map_or_else(|fault| fault.to_string(), |(symbols, _)| symbols.join(" / "))
    };
    question.hint().unwrap().lines().map(follow).collect()
}

#[test]
fn a_line_is_divided_where_its_writer_divided_it() {
    for (list, expected) in [
        ("20 x 60 = 1,200\n30 x 70 = 2,100", "20 x 60|1,200 / 30 x 70|2,100"),
        ("1/2 = 0,5\n1/4 = 0,25", "1/2|0,5 / 1/4|0,25"),
        ("9 - 2 = 7\n8 - 5=3", "9 - 2|7 / 8 - 5|3"),
        ("tall = haut, haute\nwide = large, larges", "tall|haut, haute / wide|large, larges"),
        ("die Maus, -e = mouse\ndas Reh, -e = deer", "die Maus, -e|mouse / das Reh, -e|deer"),
        (
            "owl—hibou\nfox- renard\nbee -abeille\nT-shirt – maillot",
            "owl|hibou / fox|renard / bee|abeille / T-shirt|maillot",
        ),
        ("1.\towl - hibou\n2.\tfox - renard", "owl|hibou / fox|renard"),
        ("🦉 owl\n🦊 red fox", "<🦉>|owl / <🦊>|red fox"),
        ("owl,hibou;fox,renard;bee,abeille", "owl|hibou / fox|renard / bee|abeille"),
        ("owl = hibou, fox = renard", "owl|hibou / fox|renard"),
        ("tall = haut, haute", "tall|haut, haute"),
        ("yes, sir,oui\nowl,hibou\nfox,renard", "yes, sir|oui / owl|hibou / fox|renard"),
        ("owl\t\thibou\nelephant\téléphant", "owl|hibou / elephant|éléphant"),
        ("owl    hibou\nred fox  renard", "owl|hibou / red fox|renard"),
        ("\"hi\"\t\"salut\" or allô\n2\" pin\tépingle", "\"hi\"|\"salut\" or allô / 2\" pin|épingle"),
        (
            "owl = hibou\nfox - renard\nbee: abeille\nant = fourmi",
            "owl|hibou / fox|renard / bee|abeille / ant|fourmi",
        ),
        ("owl ....... hibou\nfox ... renard", "owl|hibou / fox|renard"),
        ("7 + ... = 10\t3\n6 + ... = 10\t4", "7 + ... = 10|3 / 6 + ... = 10|4"),
        ("1 = un\n2 = deux\n3 = trois", "1|un / 2|deux / 3|trois"),
        ("2**3 = 8\n2**2**2 = 16", "2**3|8 / 2**2**2|16"),
        ("6 x 7 - 42\n6 x 8 - 48", "6 x 7|42 / 6 x 8|48"),
        ("3 + _ = 7\t4\n2 + _ = 9\t7", "3 + _ = 7|4 / 2 + _ = 9|7"),
        ("<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby> = hill\n川 = river", "山[やま]|hill / 川|river"),
    ] {
        assert_gives("a.txt", list, expected);
    }
    for plain in [
        "+ 1\n+ 2\n+ 3",
        "0,5\n1,5\n2,5",
        "3:30\n4:15\n5:45",
        "1914-1918\n1939-1945",
        "ice cream\nhot dog",
        "1/2\n2/4\n1/3",
    ] {
        assert_eq!(read("a.txt", plain, Faces::Auto).unwrap().0, Vec::from_iter(plain.lines()));
    }
    assert_eq!(read("a.txt", "🦉🦊\nowl\n🍎🍎", Faces::Auto).unwrap().0, ["<🦉>", "<🦊>", "owl", "🍎🍎"]);
    assert_mentions(&refusal(read("a.txt", "a,".repeat(10_000) + "b", Faces::Auto)), &["limit of 10000"]);
}

#[test]
fn a_table_that_is_laid_out_for_the_eye_gives_its_pairs() {
    let birds = "owl|hibou / tit|mésange / jay|geai / hen|poule";
    for (name, list, expected) in [
        ("a.csv", "Word,Meaning,,Word,Meaning\nowl,hibou,,tit,mésange\njay,geai,,hen,poule", birds),
        ("a.txt", "owl = hibou\ttit = mésange\njay = geai\then = poule", birds),
        ("a.txt", "2 x 1 = 2    3 x 1 = 3\n2 x 2 = 4    3 x 3 = 9", "2 x 1|2 / 3 x 1|3 / 2 x 2|4 / 3 x 3|9"),
        ("a.csv", "Factor,Factor,Product\n2,3,6\n2,4,8\n3,3,9", "2 × 3|6 / 2 × 4|8 / 3 × 3|9"),
        (
            "a.txt",
            "Here you are:\n\n1. **Owl** – hibou\n2. **Tit:** mésange\n3. **Jay** – geai\n4. **Hen** – poule\n\nDo ask if you want more!",
            "Owl|hibou / Tit|mésange / Jay|geai / Hen|poule",
        ),
        ("a.txt", "2 x 3 =    2 x 4 =\n2 x 5 =    2 x 6 =", "2 x 3|6 / 2 x 4|8 / 2 x 5|10 / 2 x 6|12"),
        ("a.csv", "3,x,4,=,12\n3,x,5,=,15\n3,x,6,=,", "3 x 4|12 / 3 x 5|15 / 3 x 6|18"),
    ] {
        assert_gives(name, list, expected);
    }
    for list in [
        "owl (hibou)\ntit (mésange)\njay (geai)\nhen (poule)",
        "owl / hibou\ntit / mésange\njay / geai\nhen / poule",
    ] {
        assert_eq!(read("a.txt", list, Faces::Mixed).unwrap().0.join(" / "), birds);
    }
    for (name, list) in
        [("a.txt", "1. owl\t3. tit\n2. jay\t4. hen"), ("a.csv", "Week 1,Week 2\nowl,tit\njay,hen")]
    {
        assert_eq!(read(name, list, Faces::Auto).unwrap().0, ["owl", "tit", "jay", "hen"]);
    }
    assert_mentions(
        &refusal(read("a.txt", "twenty-one\nthirty-two\nforty-six", Faces::Mixed)),
        &["more than one way"],
    );
    assert_eq!(
        answers("a.csv", "owl,hibou,tit,mésange\njay,geai,hen,poule", Faces::Mixed),
        ["owl|hibou|tit|mésange / jay|geai|hen|poule", "owl|hibou / jay|geai", birds]
    );
}

#[test]
fn han_characters_are_set_in_the_forms_of_their_list_and_readings_above_them() {
    for (list, forms, has_tiers) in [
        ("海,sea\n书,book", Han::Simplified, false),
        ("Chinese,English\n海,sea\n山,hill", Han::Simplified, false),
        ("海,sea\n貓,cat", Han::Traditional, false),
        ("海[うみ],sea\n山,hill", Han::Japanese, true),
    ] {
        let folder = Folder::new();
        let roster = read_roster(&folder.put("a.csv", list), &RosterOptions::default()).unwrap();
        let FaceSpec::Text { style, .. } = roster.symbols[0].faces[0] else { panic!("it is no text") };
        assert_eq!((style.han, style.has_tiers), (forms, has_tiers), "{list}");
    }
}

#[test]
fn an_anki_field_is_html() {
    let folder = Folder::new();
    folder.put("cat & mouse.png", "");
    let list = "#separator:tab\n#html:true\n\"<img src=\"\"cat &amp; mouse.png\"\">\"\t<ruby>猫<rt>ねこ</rt></ruby>\n";
    let roster = read_roster(&folder.put("a.txt", list), &RosterOptions::default()).unwrap();
    let [FaceSpec::File { path, .. }, FaceSpec::Text { text, .. }] = &roster.symbols[0].faces[..] else {
        panic!("it is no picture with a word")
    };
    assert!(path.ends_with("cat & mouse.png"));
    assert_eq!(text, "猫[ねこ]");
}

#[test]
fn a_column_that_sorts_or_counts_is_no_answer_and_no_heading_hides_a_pair() {
    let pairs = "uno|one / dos|two / tres|three / mil|thousand";
    for (top, row) in [
        ("Kap,Vocablo,Sentido\n", "C,W,M"),
        ("", "W,C,M"),
        ("", "W,M,N"),
        ("", "C,part C,W,M"),
        ("Spanish,Year 7\nWord,Meaning\n", "W,M"),
        ("Symbol,Name\n", "W,M"),
        ("colour,French\n", "W,M"),
    ] {
        let line = |(at, pair): (usize, &str)| {
            let (word, meaning) = pair.split_once('|').unwrap();
            row.replace('C', &(1 + at / 2).to_string())
                .replace('N', &at.to_string())
                .replace('W', word)
                .replace('M', meaning)
                + "\n"
        };
        assert_gives(
            "a.csv",
            &(top.to_owned() + &String::from_iter(pairs.split(" / ").enumerate().map(line))),
            pairs,
        );
    }
    assert_gives("a.csv", "1 + 1,2\n1 + 2,3\n1 + 3,4\n1 + 4,5", "1 + 1|2 / 1 + 2|3 / 1 + 3|4 / 1 + 4|5");
}

#[test]
fn readings_that_stay_close_are_asked_about_and_each_flag_gives_its_own() {
    for (name, list, faces, expected) in [
        ("a.txt", "Lee, Ann\nKim, Bo", Faces::Auto, &["Lee|Ann / Kim|Bo", "Lee, Ann / Kim, Bo"][..]),
        ("a.txt", "name = nom\nowl = hibou", Faces::Mixed, &["owl|hibou", "name|nom / owl|hibou"]),
        ("a.txt", "Week 1\nname = nom\nowl = hibou", Faces::Mixed, &["owl|hibou", "name|nom / owl|hibou"]),
        (
            "a.txt",
            "1 - un\n2 - deux\n3 - trois",
            Faces::Auto,
            &["un / deux / trois", "1|un / 2|deux / 3|trois"],
        ),
        ("a.csv", "front\nback\nside", Faces::Auto, &["back / side", "front / back / side"]),
        (
            "a.csv",
            "front,back\nup,down\nin,out",
            Faces::Mixed,
            &["up|down / in|out", "front|back / up|down / in|out"],
        ),
        ("a.csv", "x + 1 = 3,2\nx + 1 = 9,8", Faces::Mixed, &["x + 1|3,2|9,8", "x + 1 = 3|2 / x + 1 = 9|8"]),
        ("a.txt", "1 owl\n2 foxes\n3 bees", Faces::Auto, &["1 owl / 2 foxes / 3 bees", "owl / foxes / bees"]),
        (
            "a.txt",
            "Birds\nOwl = Eule\nTit = Meise",
            Faces::Mixed,
            &["Owl|Eule / Tit|Meise", "Birds / Owl|Eule / Tit|Meise"],
        ),
        (
            "a.csv",
            "Io,J1,0.015\nTitan,S6,0.023",
            Faces::Mixed,
            &["Io|J1 / Titan|S6", "Io|0.015 / Titan|0.023", "Io|J1|0.015 / Titan|S6|0.023"],
        ),
    ] {
        assert_eq!(answers(name, list, faces), expected);
    }
    let question = refusal(read("a.txt", "Lee, Ann\nKim, Bo", Faces::Auto));
    assert_mentions(
        &question,
        &["--separator comma gives \"Lee\" with \"Ann\"", "--separator none gives \"Lee, Ann\""],
    );
}

#[test]
fn an_untidy_list_makes_a_deck_and_says_what_was_done() {
    for (list, expected, said) in [
        (
            "BIRDS\nowl\thibou\ntit\tmésange\nFISH\ncod\tmorue",
            "owl|hibou / tit|mésange / cod|morue",
            "row 4: took \"FISH\" for a title",
        ),
        (
            "Unit 1: birds\nowl - hibou\nhello\ntit - mésange\ncod - morue",
            "owl|hibou / hello / tit|mésange / cod|morue",
            "row 1",
        ),
        (
            "owl\nowl = hibou\nhibou = owl\ncod = morue\nmorue",
            "owl|hibou / cod|morue",
            "row 5: \"morue\" is there twice",
        ),
        ("big = grand\nbig = gros\nfat = gros\ncod = morue", "big|grand|gros|fat / cod|morue", ""),
        (
            "高兴,gāoxìng,happy\n快乐,kuàilè,happy\n他,tā,he\n她,tā,she",
            "高兴|happy|gāoxìng|快乐|kuàilè / 他|he / 她|she",
            "left \"tā\" off",
        ),
        ("他\ttā\n她\ttā\n水\tshuǐ", "他 / 她 / 水|shuǐ", "left \"tā\" off"),
    ] {
        assert_gives("a.txt", list, expected);
        assert_mentions(&read("a.txt", list, Faces::Auto).unwrap().1, &[said]);
    }
    for (list, said) in [
        ("main = hand\nprincipal = main", ["row 2", "\"main\" is in row 1 too"]),
        ("owl, hibou\nyes, sir, oui\ncod, morue", ["row 2", "more cells"]),
    ] {
        assert_mentions(&refusal(read("a.txt", list, Faces::Mixed)), &said);
    }
}

#[test]
fn sums_are_worked_out_and_equal_values_are_one_symbol() {
    for (list, expected) in [
        ("2 x 6\n3 x 4 =\n7 x 9 = ?\n1/2 + 1/4", "2 x 6|12|3 x 4 / 7 x 9|63 / 1/2 + 1/4|3/4"),
        ("0,5 + 0,25\n1,5 x 2", "0,5 + 0,25|0,75 / 1,5 x 2|3"),
        ("1.200 + 5\n2.000 : 4", "1.200 + 5|1.205 / 2.000 : 4|500"),
        ("12/4\n20/5", "12/4|3 / 20/5|4"),
        ("1/2 = 0.5\n2/4 = 50%\n1/3 = 0.33\n3/6", "1/2|0.5|2/4|50%|3/6 / 1/3|0.33"),
        ("12 = 3 x 4\n12 = 2 x 6\n7 = 1 x 7", "12|3 x 4|2 x 6 / 7|1 x 7"),
        ("7 ÷ 2 = 3 r 1\n2x + x = 3x\n1/2 = half", "7 ÷ 2|3 r 1 / 2x + x|3x / 1/2|half"),
        ("10 ÷ 3 = 3\n8 ÷ 2 = 4", "10 ÷ 3|3 / 8 ÷ 2|4"),
        ("3.7 = 4\n4.2 = 4\n5.1 = 5", "3.7|4|4.2 / 5.1|5"),
        ("5 cm = 50 mm\n1,5 l = 1.500 ml\n2 m = 120 s", "5 cm|50 mm / 1,5 l|1.500 ml / 2 m|120 s"),
        ("3 = 6\n5 = 10\n7 = 14", "3|6 / 5|10 / 7|14"),
    ] {
        assert_gives("a.txt", list, expected);
    }
    for (list, said) in [
        ("7 x 8 = 56\n7 x 9 = 62", "row 2: \"7 x 9\" is 63, not 62"),
        ("1/2 = 0,5\n1/5 = 0,2\n1/4 = 0,4", "row 3: \"1/4\" is 0,25, not 0,4"),
        ("4 x 6 = 24.\n4 x 7 = 29.", "row 2: \"4 x 7\" is 28"),
        ("6 x 4 = 24\n6 x 5 = 31 (tricky)", "row 2: \"6 x 5\" is 30"),
        ("2 x 2\n2 x 3\n2 x 4\n2 x 5\n2 x 6\n3 x 3 = 10", "row 6: \"3 x 3\" is 9"),
        ("7 ÷ 2 = 4\n6 x 2 = 12", "row 1: \"7 ÷ 2\" is 3.5, not 4"),
        ("10 ÷ 3 = 3\n9 ÷ 3 = 3", "row 1: \"10 ÷ 3\" is 10/3, not 3"),
        ("9 ÷ 2 = 4 r 1\n7 ÷ 2 = 3 r 5", "row 2: \"7 ÷ 2\" is 3 r 1, not 3 r 5"),
        ("9 : 2 = 4 Rest 1\n7 : 2 = 2 Rest 3", "row 2: \"7 : 2\" is 3 Rest 1"),
        ("９÷２ = ４あまり１\n７÷２ = ３あまり２", "is 3あまり1"),
        ("1 kg = 1000 g\n5 cm = 500 mm", "row 2: \"5 cm\" is 50 mm, not 500 mm"),
        ("1 m = 100 cm\n500 g = 1 kg", "row 2: \"500 g\" is 0.5 kg"),
        ("5 = 2 + 2\n6 = 3 + 3", "row 1: \"2 + 2\" is 4, not 5"),
        ("6 x 7 - 42\n6 x 8 - 48\n6 x 9 - 56", "row 3: \"6 x 9\" is 54"),
    ] {
        for faces in BOTH {
            assert_mentions(&refusal(read("a.txt", list, faces)), &[said, "--sums unchecked"]);
        }
    }
    assert_mentions(&refusal(read("a.txt", "7 x 8 = 56\n7 x 9 = 62", Faces::Picture)), &["is 63"]);
    let insisting = RosterOptions {
        reading: Reading { sums: Some(Sums::AsTyped), ..Reading::default() },
        ..RosterOptions::default()
    };
    assert_eq!(
        read_with("a.txt", "1 + 1 = 10\n1 + 0 = 1\n2 + 2", &insisting).unwrap().0,
        ["1 + 1|10", "1 + 0|1", "2 + 2"]
    );
}

const WORDS: &str = "owl|red fox|name|to be (am, is)|yes, please|der Hund, -e|T-shirt|crème|l'eau|Monday|front|山|word|well done!|3 cats|e.g.";
const MEANINGS: &str = "hibou|le renard|nom|être|grand, grande|dog|tee-shirt|cream|water|lundi|back|やま|mot|bravo|trois chats|p. ex.";

#[test]
fn pairs_come_back_however_they_are_typed_or_else_the_user_is_asked() {
    let separators = [
        "\t", " = ", "=", " =  ", " - ", " – ", "—", " -", ": ", " : ", " → ", " -> ", ";", "; ", ",", ", ",
        " | ", "    ",
    ];
    let numberings = ["", "", "", "N. ", "N) ", "N.\t", "N\t", "- ", "• "];
    let tops = [
        "",
        "",
        "",
        "EnglishSFrench\n",
        "wordSmeaning\n",
        "Week 3\n",
        "Animals:\n\n",
        "# Our words\nTermSDefinition\n",
    ];
    let (mut read_alone, mut asked) = (0, 0);
    for case in 0..1500 {
        let mut rng = seed::stream(26, "pairs", case);
        let mut pairs = Vec::from_iter(WORDS.split('|').zip(MEANINGS.split('|')));
        pairs.shuffle(&mut rng);
        pairs.truncate(rng.random_range(7..=12));
        let [separator, numbering, top] =
            [&separators[..], &numberings, &tops].map(|ways| *ways.choose(&mut rng).unwrap());
        let end = *["\n", "\r\n", " \n", "\n\n"].choose(&mut rng).unwrap();
        let name = if separator.trim() == separator
            && ",;".contains(separator)
            && numbering.is_empty()
            && rng.random()
        {
            "a.csv"
        } else {
            "a.txt"
        };
        // Nothing could tell these commas from those that divide.
        let needs_quotes =
            |cell: &str| cell.contains(", ") && (name == "a.csv" || separator == ", " && !cell.contains('('));
        let cell = |cell: &str| if needs_quotes(cell) { format!("\"{cell}\"") } else { cell.to_owned() };
        let line = |(number, (word, meaning)): (usize, &(&str, &str))| {
            format!(
                "{}{}{separator}{}{end}",
                numbering.replace('N', &number.to_string()),
                cell(word),
                cell(meaning)
            )
        };
        let list = top.replace('S', separator) + &String::from_iter((1..).zip(&pairs).map(line));
        let expected =
            Vec::from_iter(pairs.iter().map(|(word, meaning)| format!("{word}|{meaning}"))).join(" / ");
        let faces = *BOTH.choose(&mut rng).unwrap();
        match read(name, &list, faces) {
            Ok((symbols, _)) => {
                assert_eq!(symbols.join(" / "), expected, "{faces:?}\n{list}");
                read_alone += 1;
            }
            Err(_) => {
                // An answer may lead to a second question.
                let is_right = |answer: &String| *answer == expected || answer.contains("more than one way");
                assert!(answers(name, &list, faces).iter().any(is_right), "{faces:?}\n{list}");
                asked += 1;
            }
        }
    }
    assert!(read_alone > 5 * asked, "{asked} of {} were asked about", read_alone + asked);
}
