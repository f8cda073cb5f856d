use proptest::{collection::hash_set, prelude::*};

use rand::seq::{IndexedMutRandom, IndexedRandom};

use super::*;
use crate::design::{check::tests::seeded, construct::Recipe};

const NUMBERS: [&str; 7] = ["1", "2", "3", "4", "5", "6", "7"];
const NAMES: [&str; 7] = ["apple", "bee", "café", "drum", "egg", "猫", "🐸"];

/// The seven-card deck as shifts, whose first column counts up as card numbers would.
fn shifts() -> Vec<Vec<usize>> {
    (0..7).map(|shift| [0, 1, 3].map(|step| (shift + step) % 7).into()).collect()
}

fn spelled(cards: &[Vec<usize>], names: &[impl ToString]) -> Vec<Vec<String>> {
    cards.iter().map(|card| card.iter().map(|&symbol| names[symbol].to_string()).collect()).collect()
}

/// The deck with each card written as `pattern`, where N is its number and A, B and C its symbols.
fn written(pattern: &str, names: &[&str]) -> String {
    let line = |(card, number): (Vec<String>, usize)| {
        let fill = |letter| match letter {
            'A'..='C' => card[letter as usize - 'A' as usize].clone(),
            'N' => number.to_string(),
            _ => letter.to_string(),
        };
        Vec::from_iter(pattern.split("Card").map(|part| String::from_iter(part.chars().map(fill))))
            .join("Card")
    };
    spelled(&shifts(), names).into_iter().zip(1..).map(line).collect()
}

fn listed(bytes: &[u8]) -> Result<CardList> {
    read_cards(bytes, "cards.txt".as_ref(), &Reading::default(), false)
}

/// The cards by name, and how many things were skipped.
fn read(text: &str) -> (Vec<Vec<String>>, usize) {
    let list = listed(text.as_bytes()).unwrap();
    (spelled(&list.cards, &list.names), list.skipped.len())
}

#[test]
fn every_usual_spelling_gives_the_same_deck() {
    let patterns = [
        "A,B,C\n",
        "A, B, C\r\n\r\n",
        "A;B;C;;\r",
        "A\tB\tC\n",
        "  A  B C \n",
        "A B C,\n",
        "A、B、C\n",
        ",A,B,C,\n,,,,\n",
        "| A | B | C |\n",
        "\"A\",\"B\",\"C\"\n",
        "\"A\" \"B\" \"C\"\n",
        "'A', 'B', 'C'\n",
        "\"A,B,C\"\n",
        "[A, B, C]\n",
        "['A', 'B', 'C'],\n",
        "[A B\n C]\n",
        "{ A, B, C }, ",
        "(A, B, C)\n",
        "Card N: A, B, C\n",
        "Card N: A B C\n",
        "Card N:\tA,B,C\n",
        "Card N,A,B,C\n",
        "\"Card N:\";A;B;C\n",
        "Card #N - A B C\n",
        "Card N: [A, B, C]\n",
        "Card N: 'A', 'B', 'C'\n",
        "karte N: A B C\n",
        "N: A B C\n",
        "N. A, B, C\n",
        "N) A B C\n",
        "Card N,\"A, B, C\"\n",
    ];
    for (names, pattern) in [NUMBERS, NAMES].iter().flat_map(|names| patterns.map(|pattern| (names, pattern)))
    {
        let text = format!("\u{feff}{}", written(pattern, names));
        assert_eq!(read(&text), (spelled(&shifts(), names), 0), "{text}");
    }
}

#[test]
fn wrapped_lists_are_unwrapped() {
    let rows = written("[\"A\", \"B\", \"C\"],\n", &NAMES);
    let rows = rows.trim_end_matches([',', '\n']);
    for text in [
        format!("[{rows}]"),
        format!("{{\"cards\": [{rows}]}}"),
        format!("deck = [\n{rows},\n];"),
        format!("array([{rows}])"),
    ] {
        assert_eq!(read(&text), (spelled(&shifts(), &NAMES), 0), "{text}");
    }
}

#[test]
fn headings_are_skipped_and_named() {
    let files = [
        ("My holiday set\n\n", "A,B,C\n", "", 1),
        ("Dobble deck of 7 cards\n", "A B C\n", "", 1),
        ("Our set,,\nSymbol 1,Symbol 2,Symbol 3\n", "A,B,C\n", "Total: 7 cards\n", 3),
        ("s1;s2;s3\n", "A;B;C\n", "s1;s2;s3\n", 2),
        ("A,B,C\n", "A,B,C\n", "", 1),
        ("sep=;\n# made at home\n", "A;B;C\n", "", 1),
        ("Order 2:\n", "Card N: [A, B, C]\n", "", 1),
        ("card,1,2,3\n", "N,A,B,C\n", "", 2),
        (",0,1,2\n", "N,A,B,C\n", "", 2),
        ("card,symbols\n", "N,A B C\n", "", 2),
        ("", "N,A,B,C\n", "", 1),
        ("s1,s2,s3,Card no.,Remarks\n", "A,B,C,N,checked\n", "", 3),
        ("Card,s1,s2,s3\n", "Card N,A,B,C\n", "", 1),
        ("Card list\n", "A B C\n", "", 1),
        ("```\n| s1 | s2 | s3 |\n|---|---|---|\n", "| A | B | C |\n", "```\n", 1),
    ];
    for names in [NUMBERS, NAMES] {
        for (top, pattern, bottom, skipped) in files {
            let text = format!("{top}{}{bottom}", written(pattern, &names));
            assert_eq!(read(&text), (spelled(&shifts(), &names), skipped), "{text}");
        }
    }
    let list = listed(b"\n\nMy deck\n1,2\n2,3\n1,3").unwrap();
    assert_eq!(list.skipped[0].message(), "skipped line 3 as a title or header: \"My deck\"");
}

#[test]
fn a_broken_card_is_never_taken_for_a_heading() {
    let stems = ["s1", "s2", "s3", "s4", "s5", "s6", "s7"];
    let broken: [(&[&str], &[&str]); 3] = [
        (
            &NUMBERS,
            &[
                "1,2,x",
                "l,2,4",
                "x,y,4",
                "91,92,93",
                "0,2,1",
                "1",
                "99",
                "1,2",
                "Card 1: x,y,z",
                "1 2 4",
                "1 2 x",
            ],
        ),
        (
            &NAMES,
            &[
                "aple,bee,drum",
                "yak,zebra,wolf",
                "apple",
                "apple,yak",
                "card,bee,yak",
                "apple;bee;yak",
                "x,y,z",
            ],
        ),
        (&stems, &["s8,s9,s10", "S1,S2,S3"]),
    ];
    for (names, cards) in broken {
        let good = written("A,B,C\n", names);
        for text in cards.iter().flat_map(|card| [format!("{card}\n{good}"), format!("{good}{card}")]) {
            let list = listed(text.as_bytes()).unwrap();
            assert_eq!((list.cards.len(), list.skipped.len()), (8, 0), "{text}");
            assert!(list.into_design(None, None).is_err(), "{text}");
        }
    }
    assert_eq!(read("[1, 2]\n[1, 3\n2, 3]\n[4, 5]\n[6, 7\n[8, 9]").0.concat().len(), 11);
}

/// Thirteen cards of four, less the last if it is `short`, so that its rows and columns differ.
fn plane(is_short: bool) -> Vec<Vec<usize>> {
    (0..13 - usize::from(is_short)).map(|shift| [0, 1, 3, 9].map(|step| (shift + step) % 13).into()).collect()
}

/// The deck in each of the layouts that people publish, with a word from the account of it.
fn published(cards: &[Vec<usize>]) -> Vec<(String, &'static str)> {
    let letter = |&symbol: &usize| char::from(b'A' + symbol as u8).to_string();
    let word = |symbol: usize| format!("big {}", letter(&symbol).repeat(3));
    let joined = |items: &mut dyn Iterator<Item = String>, mark: &str| Vec::from_iter(items).join(mark);
    let numbers = |card: &[usize], mark: &str| joined(&mut card.iter().map(usize::to_string), mark);
    let each = |line: &dyn Fn(usize, &[usize]) -> String| {
        String::from_iter(cards.iter().enumerate().map(|(at, card)| line(at, card) + "\n"))
    };
    let marks = |card: &[usize], [off, on]: [&str; 2], mark: &str| {
        joined(&mut (0..13).map(|symbol| if card.contains(&symbol) { on } else { off }.to_owned()), mark)
    };
    let by_symbol =
        |line: &dyn Fn(usize) -> String| String::from_iter((0..13).map(|symbol| line(symbol) + "\n"));
    let holders = |symbol: usize| cards.iter().map(move |card| card.contains(&symbol));
    let place = |at: usize| joined(&mut cards.iter().map(|card| word(card[at])), ",") + "\n";
    let numbered = |word: &str| joined(&mut (1..=cards.len()).map(|number| format!("{word}{number}")), ",");
    let lines = |card: &[usize], line: &dyn Fn(usize) -> String| {
        joined(&mut card.iter().map(|&symbol| line(symbol)), "\n")
    };
    vec![
        (format!("{} 4\n{}", cards.len(), each(&|_, card| numbers(card, " "))), "each row"),
        (
            format!("Label,0,1,2,3\n{}", each(&|at, card| format!("{},{}", letter(&at), numbers(card, ",")))),
            "each row",
        ),
        (each(&|at, card| format!("{}: {}", letter(&at), numbers(card, ", "))), "each row"),
        (each(&|at, card| format!("{}\t{}", 12 - at, numbers(card, "\t"))), "label"),
        (each(&|_, card| card.iter().map(letter).collect()), "run of letters"),
        (each(&|_, card| numbers(card, " ")).replace('\n', "; "), "one line"),
        (each(&|_, card| marks(card, ["0", "1"], " ")), "matrix"),
        (each(&|_, card| marks(card, ["0", "1"], "")), "matrix"),
        (each(&|at, card| format!("Card {at},{}", marks(card, ["", "x"], ","))), "matrix"),
        (
            format!(",{}\n", numbered(""))
                + &by_symbol(&|symbol| {
                    word(symbol)
                        + &String::from_iter(holders(symbol).map(|is_held| if is_held { ",1" } else { "," }))
                }),
            "matrix with a card in each column",
        ),
        (each(&|at, card| lines(card, &|symbol| format!("{at} {symbol}"))), "one of its symbols"),
        (
            "card,symbol\n".to_owned()
                + &each(&|at, card| lines(card, &|symbol| format!("{at},{}", word(symbol)))),
            "one of its",
        ),
        (each(&|_, card| lines(card, &word) + "\n"), "block"),
        (each(&|at, card| format!("Card {at}:\n{}", lines(card, &word))), "block"),
        ((0..4).map(place).collect(), "each column"),
        (numbered("Card ") + "\n" + &String::from_iter((0..4).map(place)), "each column"),
    ]
}

#[test]
fn published_layouts_are_read_as_the_same_deck() {
    for cards in [plane(false), plane(true)] {
        for (text, layout) in published(&cards) {
            let list = listed(text.as_bytes()).unwrap_or_else(|fault| panic!("{fault}\n{text}"));
            assert!(list.account().unwrap().to_string().contains(layout), "{:?}\n{text}", list.account());
            assert_eq!((list.cards.len(), list.names.len()), (cards.len(), 13), "{text}");
            assert!(list.cards.iter().all(|card| card.len() == 4), "{text}");
            assert_eq!(list.into_design(None, None).map(|deck| deck.rule()), Ok(Rule::CLASSIC), "{text}");
        }
    }
}

#[test]
fn in_no_layout_does_a_slip_pass() {
    for case in 0..20 {
        let (mut cards, mut rng) = (plane(case % 2 == 0), crate::common::seed::stream(5, "slip", case));
        let card = cards.choose_mut(&mut rng).unwrap();
        let others = Vec::from_iter((0..13).filter(|symbol| !card.contains(symbol)));
        *card.choose_mut(&mut rng).unwrap() = *others.choose(&mut rng).unwrap();
        for (text, _) in published(&cards) {
            let fault = listed(text.as_bytes())
                .unwrap_or_else(|fault| panic!("{fault}\n{text}"))
                .into_design(None, None);
            assert!(fault.unwrap_err().message().contains("breaks the rule"), "{text}");
        }
    }
}

#[test]
fn where_a_list_may_have_been_misread_no_verdict_is_given() {
    let headed = format!("0,1,2\n{}", written("A,B,C\n", &NUMBERS));
    assert!(listed(headed.as_bytes()).unwrap_err().to_string().contains("--headings yes"));
    for (headings, cards) in [(table::Headings::Yes, 7), (table::Headings::No, 8)] {
        let reading = Reading { headings: Some(headings), ..Reading::default() };
        assert_eq!(read_cards(headed.as_bytes(), "a".as_ref(), &reading, false).unwrap().cards.len(), cards);
    }
    let places = plane(false).into_iter().enumerate().flat_map(|(card, symbols)| {
        symbols.into_iter().enumerate().map(move |(place, symbol)| format!("{card},{place},{symbol}\n"))
    });
    let places = String::from_iter(places);
    for text in [&places, "otter\nkettle\nox\nladder\npebble\nstrawberries\nmoon\nbanana\n"] {
        assert!(
            listed(text.as_bytes()).unwrap_err().message().contains("does not look like a deck"),
            "{text}"
        );
    }
    let reading = Reading { columns: "1,3".parse().ok(), ..Reading::default() };
    assert_eq!(read_cards(places.as_bytes(), "a".as_ref(), &reading, false).unwrap().cards, plane(false));
}

#[test]
fn names_may_hold_spaces_brackets_and_other_delimiters() {
    let names = ["red apple", "Smith, Jo", "cat (the big one)", "5\" disk", "it's", "Card 1", "12:30"];
    assert_eq!(read(&written("A;B;C\n", &names)), (spelled(&shifts(), &names), 0));
}

#[test]
fn numbers_are_in_numeric_order_however_they_are_written() {
    let list = listed("10 9\n09 2\n2.0e+00 １０".as_bytes()).unwrap();
    assert_eq!(list.names, ["2", "9", "10"]);
    assert_eq!(list.cards, [[2, 1], [1, 0], [0, 2]]);
}

#[test]
fn differences_that_cannot_be_seen_do_not_make_new_symbols() {
    let list = listed("café,red\u{a0}hat\ncafe\u{301},Bee\nred hat,bee".as_bytes()).unwrap();
    assert_eq!(list.names, ["café", "red hat", "Bee", "bee"]);
    assert_eq!(read("[[\"é\", \"a\"], [\"e\u{301}\", \"b\"]]").0, [["é", "a"], ["é", "b"]]);
}

#[test]
fn what_is_not_a_list_is_refused_with_the_cause() {
    let files: [(&[u8], &str); 7] = [
        (b"", "no cards"),
        (b" \n,,\n", "no cards"),
        (b"a,b\nb,\"c\na,c", "row 2 is never closed"),
        (b"a,\"b\nb,\"c\"\na,c", "row 1 is never closed"),
        (b"{\"name\": 1}", "not a list of cards"),
        (b"PK\x03\x04", "workbook"),
        (b"%PDF-1.7", "PDF"),
    ];
    for (bytes, cause) in files {
        assert!(listed(bytes).unwrap_err().message().contains(cause), "{cause}");
    }
}

#[test]
fn the_rule_comes_from_the_flags_or_from_the_deck() {
    let cards = Recipe::Cap { order: 2 }.cards().unwrap();
    let list = CardList { names: (1..=14).map(|n| n.to_string()).collect(), cards, ..CardList::default() };
    let rule = |tau, shared| list.clone().into_design(tau, shared).map(|design| design.rule());
    assert_eq!(rule(None, None), Ok(Rule { tau: 3, shared: 1 }));
    assert_eq!(rule(None, Some(3)), Ok(Rule { tau: 2, shared: 3 }));
    assert!(rule(Some(2), None).unwrap_err().message().contains("cards 1 and 2 share 3 symbols"));
}

#[test]
fn ordinary_names_are_written_plainly() {
    let names = ["red apple", "7", "=1+1"].map(String::from);
    assert_eq!(
        write_cards(&[vec![0, 1], vec![0, 2], vec![1, 2]], &names),
        b"red apple,7\nred apple,'=1+1\n7,'=1+1\n"
    );
}

fn awkward_name() -> impl Strategy<Value = String> {
    let known = [
        "=1+1",
        "+x",
        "@a",
        "-1",
        "'a",
        "'",
        "<b>",
        "007",
        "7",
        "7.0",
        "Card 1",
        "Card 2: x",
        "# a",
        "sep=;",
    ];
    prop_oneof![
        proptest::sample::select(known.to_vec()).prop_map(String::from),
        r#"[a1 ,;|:=#"'\[\](){}\t\r\n]{1,5}"#,
        "(Card |Symbol |)[0-9]",
        // Any script, but not the replacement character, which marks a file as damaged.
        r"[\PC--\u{fffd}]{1,6}",
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_names_stay_text_and_come_back_the_same(names in hash_set(awkward_name(), 7), cards in 3..=7_usize) {
        let mut names = Vec::from_iter(names);
        names.sort();
        let cards = &shifts()[..cards];
        let bytes = write_cards(cards, &names);
        let list = listed(&bytes).unwrap();
        prop_assert_eq!(spelled(&list.cards, &list.names), spelled(cards, &names));
        prop_assert_eq!(list.skipped, []);

        let mut sheet = csv::ReaderBuilder::new().has_headers(false).from_reader(&bytes[..]);
        for (record, card) in sheet.records().zip(spelled(cards, &names)) {
            for (cell, name) in record.unwrap().iter().zip(card) {
                prop_assert!(!cell.trim_start().starts_with(['=', '+', '-', '@']) && cell != "007", "{cell}");
                prop_assert_eq!(cell.strip_prefix('\'').unwrap_or(cell), name);
            }
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in r#"(Card |[a-cé0-3 ,;|:=#"'\[\](){}\t\r\n.-]){0,40}"#) {
        if let Ok(list) = listed(text.as_bytes()) {
            prop_assert!(list.cards.iter().flatten().all(|&symbol| symbol < list.names.len()));
        }
    }
}
