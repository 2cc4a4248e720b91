//! Tests of parsing word lists in many layouts, and of the report and the refusals.

use super::*;
use crate::tiles::TileSet;

const ENTRIES: [(&str, &str); 8] = [
    ("AA", "a rough, cindery lava [n -S]"),
    ("BOX", "to put in a case"),
    ("CAT", "a small feline"),
    ("DOG", "to follow \"closely\""),
    ("QI", "life force"),
    ("QUIZ", "to question"),
    ("WORD", "a unit of speech"),
    ("ZYZZYVA", "a tropical weevil"),
];
const COLLINS: &str = "Collins Scrabble Words (2019). 279,496 words. Words only.";

fn read(text: &str) -> Result<ParsedList, BadList> {
    ParsedList::from_text(text, TileSet::ENGLISH, |_| {})
}

fn words(text: &str) -> Vec<String> {
    read(text).unwrap_or_else(|error| panic!("{error} in\n{text}")).lexicon.set().stream().into_strs().unwrap()
}

/// Formats a word and its definition as one line of a file.
type LineFormat = fn(&str, &str) -> String;

const BARE_FORMATS: [LineFormat; 8] = [
    |word, _| word.to_owned(),
    |word, _| format!("  {word}\u{A0}"),
    |word, _| format!("{word}{}", ["#", "+", "$", ""][word.len() % 4]),
    |word, _| format!("{word} #"),
    |word, _| format!("\"{word}\","),
    |word, _| format!("{word}\t1234"),
    |word, _| format!("12. {word}"),
    |word, _| format!("- {word}"),
];
const DEFINED_FORMATS: [LineFormat; 9] = [
    |word, definition| format!("{word}\t{definition}"),
    |word, definition| format!("{word} {definition}"),
    |word, definition| format!("{word:<16}{definition}"),
    |word, definition| format!("{word},{definition}"),
    |word, definition| format!("{word}#, {definition}"),
    |word, definition| format!("{word}: {definition}"),
    |word, definition| format!("{word} - {definition}"),
    |word, definition| format!("\"{word}\";\"{}\"", definition.replace('"', "\"\"")),
    |word, definition| format!("7,{word},\"{}\",,", definition.replace('"', "\"\"")),
];

/// Returns files that hold `ENTRIES` in one format, varying the case, the order, the title and the line ending.
fn files(line_format: LineFormat) -> Vec<String> {
    let collins = format!("{COLLINS}\n\n");
    let titles = [
        "",
        &collins,
        &collins[..collins.len() - 1],
        "# a comment\n// another\n\n",
        "MY WORD LIST\n\n",
        "Our club\nRevised in May\n\n",
        "Dictionary\n\n",
        "word,definition\n",
        "```csv\nsep=,\nValues,\nWord\tMeaning\tRemarks\n",
        "CSW24\n=====\n\n",
    ];
    let mut files = Vec::new();
    for case in [str::to_uppercase, str::to_lowercase] {
        for order in [[0, 1, 2, 3, 4, 5, 6, 7], [7, 6, 5, 4, 3, 2, 1, 0], [4, 2, 7, 0, 6, 1, 5, 3]] {
            let body = order.map(|index| line_format(&case(ENTRIES[index].0), ENTRIES[index].1)).join("\n");
            for (title, ending) in titles.iter().zip(["\n", "\r\n", "\r"].iter().cycle()) {
                files.push(format!("{title}{body}\n").replace('\n', ending));
            }
        }
    }
    files
}

#[test]
fn every_line_format_gives_the_same_words_as_a_plain_list() {
    let clean = Lexicon::from_words(ENTRIES.map(|(word, _)| word));
    for file in BARE_FORMATS.into_iter().flat_map(files) {
        assert_eq!(words(&file), ENTRIES.map(|(word, _)| word), "{file}");
        assert_eq!(read(&file).unwrap().lexicon.id(), clean.id(), "{file}");
    }
}

#[test]
fn definitions_are_kept_and_never_become_words() {
    for file in DEFINED_FORMATS.into_iter().flat_map(files) {
        assert_eq!(words(&file), ENTRIES.map(|(word, _)| word), "{file}");
        let lexicon = read(&file).unwrap().lexicon;
        for (word, definition) in ENTRIES {
            assert_eq!(lexicon.definition(word), Some(definition), "{file}");
        }
    }
}

fn report(text: &str) -> Vec<String> {
    read(text).unwrap().report.iter().map(ReportItem::to_string).collect()
}

fn assert_words(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(words(text).join(" "), *expected, "{text}");
    }
}

#[test]
fn a_plain_list_gives_all_its_words_however_short_it_is() {
    assert_words(&[
        ("QI", "QI"),
        ("word", "WORD"),
        ("owl a night bird", "OWL"),
        ("Owl a night bird.", "OWL"),
        ("ant busy little worker", "ANT"),
        ("WORD\ta unit of speech", "WORD"),
        ("za pizza\nqi life force\nan one\nxu a coin\njo a sweetheart", "AN JO QI XU ZA"),
        ("the that one\nand also\nof from\nit the thing", "AND IT OF THE"),
        ("Owl a night bird\nelk a deer\nyak an ox", "ELK OWL YAK"),
        ("OWL NIGHT BIRD\nELK LARGE DEER", "ELK OWL"),
        ("owl,noun,bird\nelk,noun,deer", "ELK OWL"),
        ("café\nnaïve\nowl", "OWL"),
        ("zebra\nAA\nAb\naD\nAH\n", "AA AB AD AH ZEBRA"),
        ("LIST A SERIES\nOWL A BIRD", "LIST OWL"),
        ("WORD\nLIST\nZA\nQI\nAB\n", "AB LIST QI WORD ZA"),
    ]);
}

#[test]
fn blank_lines_definitions_and_indents_do_not_hide_an_entry() {
    assert_words(&[
        ("XU\nJO\n\nELK\nOWL\nYAK\n", "ELK JO OWL XU YAK"),
        ("Xu\n\nelk\nowl\n", "ELK OWL XU"),
        ("XU a coin\nELK\nOWL\nYAK\nJO a word for a sweetheart", "ELK JO OWL XU YAK"),
        ("XU a coin\n\nELK\nOWL\n\nJO a sweetheart\n", "ELK JO OWL XU"),
        ("elk\nza pizza\nowl\nyak", "ELK OWL YAK ZA"),
        ("ELK\nza pizza\nOWL\nYAK", "ELK OWL YAK ZA"),
        ("AA lava\n\nAB muscle\n\nAD advert\n\nAH a cry", "AA AB AD AH"),
        ("OWL\ta bird\n ELK\nYAK\tan ox\n    APE\n\tBEE\tan insect\n  COW cattle", "APE BEE COW ELK OWL YAK"),
        ("owl a bird\n elk a deer\nyak an ox\n  ape", "APE ELK OWL YAK"),
        ("OH\t\"is that so\nELK\ta deer\nINCH\ta length of 1\"\nYAK\tan ox", "ELK INCH OH YAK"),
        ("oh,\"is that so\nelk\ninch,a length of 1\"", "ELK INCH OH"),
        ("[\n  \"aa\",\n  \"ab\",\n  \"ad\"\n]\n", "AA AB AD"),
        ("AA\n\u{FEFF}AB\n,,\n\u{1A}", "AA AB"),
        ("aa,용암 돌\nab,근육 배\n", "AA AB"),
    ]);
}

#[test]
fn titles_headers_headings_and_phrases_give_no_words() {
    assert_words(&[
        ("Word\nZA\nAB\nQI\n", "AB QI ZA"),
        ("word\naa\nab\nad\n", "AA AB AD"),
        ("word,count\nthe,90\nof,80\n", "OF THE"),
        ("word,part,meaning\r\nowl,noun,bird\r\nelk,noun,deer\r\n", "ELK OWL"),
        ("id,word,meaning\n1,owl,bird\n2,elk,deer\n", "ELK OWL"),
        ("SOWPODS WORD LIST\nAA\nAB\n", "AA AB"),
        ("Our club\nrevised in May\n\nAA\nAB\nAD\n", "AA AB AD"),
        ("Source: the club\nDate: 2020-01-01\n\naa\nab\nad\n", "AA AB AD"),
        ("Collins Scrabble Words\nAa\nAb\n", "AA AB"),
        ("Two letters\nAA\nAB\nAD\n\nThree letters\nBAA\nBAD\nEnd of list\n", "AA AB AD BAA BAD"),
        ("HAT,a cap\nICE CREAM,a dessert\nJAM,a spread\nKEY,an opener\n", "HAT JAM KEY"),
    ]);
}

#[test]
fn a_definition_may_run_over_lines_and_the_report_says_so() {
    let text = "aa,\"rough\nlava, or ash\"\nab,a muscle\n   of the belly\nad,advert\nah,a cry\n";
    let lexicon = read(text).unwrap().lexicon;
    assert_eq!(words(text), ["AA", "AB", "AD", "AH"]);
    assert_eq!(lexicon.definition("AA"), Some("rough lava, or ash"));
    assert_eq!(lexicon.definition("AB"), Some("a muscle of the belly"));
    assert_eq!(report(text)[0], "joined 2 to the definition above: lava, or ash\" (line 2), of the belly (line 4)");
    assert_eq!(words("aa,noun,\"rough\nlava\"\nab,noun,muscle"), ["AA", "AB"]);
}

#[test]
fn a_definition_keeps_the_mark_that_it_starts_with() {
    for definition in ["$5 bill", "~ish", "% of a whole", "+ sign", "*dated* slang", "#1 hit", "=LAVA", ":-) a face"] {
        let lexicon = read(&format!("FIN#\t{definition}\nFIVER + \t{definition}")).unwrap().lexicon;
        assert_eq!(["FIN", "FIVER"].map(|word| lexicon.definition(word)), [Some(definition); 2]);
    }
    assert_eq!(read("FIN $5 bill").unwrap().lexicon.definition("FIN"), Some("$5 bill"));
}

#[test]
fn a_line_that_may_have_meant_more_words_is_reported() {
    assert_eq!(report("hat\nice cream\njam\nkey"), ["read 1 as one word and its definition: ice cream (line 2)"]);
    assert_eq!(report("zoo,cat,dog"), ["read 1 as one word and its definition: zoo,cat,dog (line 1)"]);
    assert!(report("hat\ta cap\njam\ta spread").is_empty());
}

#[test]
fn every_line_gives_a_word_or_is_counted_in_the_report() {
    let pieces = ["Our word list", "", "# AB", "AA", "  ab", "ad\t\"an advert", "ah a cry", "\tof joy\"", "É", "12"];
    for number in 0..10_000 {
        let lines = [1, 10, 100, 1000].map(|unit| pieces[number / unit % 10]);
        let Ok(parsed) = read(&lines.join("\n")) else { continue };
        let others = parsed.report.iter().filter(|item| item.reason != ReportReason::Split).map(|item| item.count);
        let expected = lines.iter().filter(|line| !line.is_empty()).count();
        assert_eq!(parsed.lexicon.len() + others.sum::<usize>(), expected, "{lines:?}");
    }
}

#[test]
fn a_list_past_a_limit_is_refused() {
    assert!(matches!(read(&"AA\n".repeat(MAX_LINES + 1)), Err(BadList::TooManyLines)));
    assert!(check_size(&"AA\n\n".repeat(MAX_LINES)).is_ok());
    assert!(matches!(read(&format!("AA\nAB {}", "a".repeat(MAX_LINE_BYTES))), Err(BadList::LongLine(2))));
}

#[test]
fn what_was_skipped_is_reported_with_its_line() {
    let text = format!("{COLLINS}\n\nAA\nA\nAB\naa\nCAFÉ\nDON'T\nDO\nINCOMPREHENSIBLY\nZA\n");
    let expected = [
        "skipped 1, title or other text: Collins Scrabble Words (2019). 279,496 w… (line 1)",
        "skipped 1, too short: A (line 4)",
        "skipped 1, too long: INCOMPREHENSIBLY (line 10)",
        "skipped 2, not A to Z: CAFÉ (line 7), DON'T (line 8)",
        "skipped 1, duplicate: aa (line 6)",
    ];
    assert_eq!(report(&text), expected);
}

#[test]
fn a_file_that_is_not_a_word_list_is_refused_with_the_cause() {
    let cases = [
        ("", "empty"),
        (" \n\n# only a comment\n", "empty"),
        ("word,definition\n", "empty"),
        (COLLINS, "empty"),
        ("a\nb\nc\n", "2 to 15 letters"),
        ("Q: AET\nA: ATE\nA: EAT\n", "no label before it and any definition after it, but line 1 is `Q: AET`"),
        ("3\nelk/S\nowl/MS\nthe\n", "line 2 is `elk/S`"),
        ("The owl sat on\nthe branch, and\nthe elk stood under\nit for a while.", "running text"),
        ("AA AB AD AE\nAG AH AI AL\n", "several words"),
        ("ant,bee,cat,dog,elk,fox,gnu,hen", "several words"),
        ("[\"aa\",\"ab\",\"ad\"]", "no word list"),
        ("definition,word\nlava,AA\nmuscle,AB\n", "first column"),
        ("rough lava\tAA\nbelly muscle\tAB\n", "line 1 is `rough lava AA`"),
        ("1.5,2.5\n3.5,4.5\n", "no word list"),
        ("кот\nпёс\n", "no word list"),
    ];
    for (text, cause) in cases {
        let error = read(text).err().unwrap_or_else(|| panic!("accepted: {text}")).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
