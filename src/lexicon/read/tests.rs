use super::*;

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

fn read(text: &str) -> Result<Reading, BadList> {
    Reading::of_text(text, |_| {})
}

fn words(text: &str) -> Vec<String> {
    read(text).unwrap_or_else(|error| panic!("{error} in\n{text}")).lexicon.set().stream().into_strs().unwrap()
}

type Form = fn(&str, &str) -> String;

const BARE_FORMS: [Form; 8] = [
    |word, _| word.to_owned(),
    |word, _| format!("  {word}\u{A0}"),
    |word, _| format!("{word}{}", ["#", "+", "$", ""][word.len() % 4]),
    |word, _| format!("{word} #"),
    |word, _| format!("\"{word}\","),
    |word, _| format!("{word}\t1234"),
    |word, _| format!("12. {word}"),
    |word, _| format!("- {word}"),
];
const DEFINED_FORMS: [Form; 9] = [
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

/// The entries in one form, in every case and order, under every kind of title, with every line ending.
fn files(form: Form) -> Vec<String> {
    let collins = format!("{COLLINS}\n\n");
    let titles = [
        "",
        &collins,
        &collins[..collins.len() - 1],
        "# a comment\n// another\n\n",
        "MY WORD LIST\n\n",
        "Our club\nrevised in May\n\n",
        "Dictionary\n\n",
        "word,definition\n",
        "```csv\nsep=,\nValues,\nWord\tMeaning\tRemarks\n",
        "CSW24\n=====\n\n",
    ];
    let mut files = Vec::new();
    for case in [str::to_uppercase, str::to_lowercase] {
        for order in [[0, 1, 2, 3, 4, 5, 6, 7], [7, 6, 5, 4, 3, 2, 1, 0], [4, 2, 7, 0, 6, 1, 5, 3]] {
            let body = order.map(|index| form(&case(ENTRIES[index].0), ENTRIES[index].1)).join("\n");
            for (title, ending) in titles.iter().zip(["\n", "\r\n", "\r"].iter().cycle()) {
                files.push(format!("{title}{body}\n").replace('\n', ending));
            }
        }
    }
    files
}

#[test]
fn every_form_gives_the_words_of_the_clean_file() {
    let clean = Lexicon::from_words(ENTRIES.map(|(word, _)| word));
    for file in BARE_FORMS.into_iter().flat_map(files) {
        assert_eq!(words(&file), ENTRIES.map(|(word, _)| word), "{file}");
        assert_eq!(read(&file).unwrap().lexicon.id(), clean.id(), "{file}");
    }
}

#[test]
fn definitions_are_kept_and_never_become_words() {
    for file in DEFINED_FORMS.into_iter().flat_map(files) {
        assert_eq!(words(&file), ENTRIES.map(|(word, _)| word), "{file}");
        let lexicon = read(&file).unwrap().lexicon;
        for (word, definition) in ENTRIES {
            assert_eq!(lexicon.definition(word), Some(definition), "{file}");
        }
    }
}

#[test]
fn the_lines_around_tell_text_from_entries() {
    let cases = [
        ("AA\n\nBA\nBE\n\nCH\n", "AA BA BE CH"),
        ("AA lava\n\nAB muscle\n\nAD advert\n\nAH a cry", "AA AB AD AH"),
        ("AA a kind of lava\nAB\nAD\nAH\n", "AA AB AD AH"),
        ("ZA\nQI life force\nXU\nAB\n", "AB QI XU ZA"),
        ("zebra\nAA\nAb\naD\nAH\n", "AA AB AD AH ZEBRA"),
        ("WORD\nZA\nQI\nAB\n", "AB QI WORD ZA"),
        ("Word\nAA\nAB\nAD\n", "AA AB AD"),
        (
            "Two letters\nAA\nAB\nAD\nAH\n\nThree letters\nBAA\nBAD\nBAG\nBAH\nBAN\nBAR\nEnd of list\n",
            "AA AB AD AH BAA BAD BAG BAH BAN BAR",
        ),
        ("aa\nab\nad\nah\n\ncopyright 2019 somebody\n", "AA AB AD AH"),
        ("hat\nice cream\njam\nkey\n", "HAT JAM KEY"),
        ("HAT,a cap\nICE CREAM,a dessert\nJAM,a spread\nKEY,an opener\n", "HAT JAM KEY"),
        ("AA,\"rough\nlava\"\nAB,muscle\nAD,advert\n", "AA AB AD"),
        ("AA\t\"rough\nAB\tmuscle\nAD\t\"advert\n", "AA AB AD"),
        ("AA  a rough\n    cindery lava\nAB  a muscle\nAD  an advert\nAH  a cry\n", "AA AB AD AH"),
        ("AA\n AB\nAD\n  AH\n", "AA AB AD AH"),
        ("[\n  \"aa\",\n  \"ab\",\n  \"ad\"\n]\n", "AA AB AD"),
        ("AA\n\u{FEFF}AB\n,,\n\u{1A}", "AA AB"),
        ("ZA pizza\nAB muscle\n\nQI force\nAA lava\nXU coin\n", "AA AB QI XU ZA"),
        ("Values\t\nAA\tlava\nAB\tmuscle\n", "AA AB"),
        ("aa,용암 돌\nab,근육 배\n", "AA AB"),
        ("QI", "QI"),
    ];
    for (text, expected) in cases {
        assert_eq!(words(text).join(" "), expected, "{text}");
    }
}

#[test]
fn a_definition_may_run_over_lines() {
    let lexicon = read("AA,\"rough\nlava\"\nAB,a muscle\n   of the belly\nAD,advert\nAH,a cry\n").unwrap().lexicon;
    assert_eq!(lexicon.definition("AA"), Some("rough lava"));
    assert_eq!(lexicon.definition("AB"), Some("a muscle of the belly"));
}

#[test]
fn what_was_skipped_is_reported_with_its_line() {
    let text = format!("{COLLINS}\n\nAA\nA\nAB\naa\nCAFÉ\nDON'T\nDO\nINCOMPREHENSIBLY\nZA\n");
    let report: Vec<String> = read(&text).unwrap().skipped.iter().map(Skipped::to_string).collect();
    let expected = [
        "skipped 1, title or other text: Collins Scrabble Words (2019). 279,496 w… (line 1)",
        "skipped 1, too short: A (line 4)",
        "skipped 1, too long: INCOMPREHENSIBLY (line 10)",
        "skipped 2, not A to Z: CAFÉ (line 7), DON'T (line 8)",
        "skipped 1, duplicate: aa (line 6)",
    ];
    assert_eq!(report, expected);
}

#[test]
fn what_is_no_word_list_is_refused_with_the_cause() {
    let cases = [
        ("", "empty"),
        (" \n\n# only a comment\n", "empty"),
        ("a\nb\nc\n", "empty"),
        (COLLINS, "running text"),
        (
            "It was the best of times,\nit was the worst of times, it was\nthe age of wisdom, and\nso on.",
            "running text",
        ),
        ("Lorem ipsum dolor sit.\nDuis aute irure.\nSed do eiusmod.\nAmet velit esse.\n", "running text"),
        ("AA AB AD AE\nAG AH AI AL\n", "several words"),
        ("zoo,cat,dog\nhen,ant,bee\n", "several words"),
        ("[\"aa\",\"ab\",\"ad\"]", "several words"),
        ("definition,word\nlava,AA\nmuscle,AB\n", "first column"),
        ("rough lava\tAA\nbelly muscle\tAB\n", "first column"),
        ("[\"a\",\"aa\",\"definition\",\"zoo\"]", "several words"),
        (
            "[main]\nname = x\nport = y\nlog_file = z\nuser = me\n[extra]\nhost = h\nmax_age = old\nmode = on",
            "no word list",
        ),
        ("1.5,2.5\n3.5,4.5\n", "no word list"),
        ("кот\nпёс\n", "no word list"),
    ];
    for (text, cause) in cases {
        let error = read(text).err().unwrap_or_else(|| panic!("accepted: {text}")).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
