//! How a file lays out its entries, learnt from its first lines, and which lines do not fit that.
//!
//! `MY CLUB LIST` may be a title, or MY with a definition. No line says which; the lines around it do.

use super::line::{self, Case, Line, Separator};
use super::{BadList, Reason};
use crate::text_file::excerpt;

/// So many lines decide the layout, which keeps a refusal quick.
const SAMPLE: usize = 5000;
/// The most lines that a title can take.
const LONGEST_TITLE: usize = 12;
const MOST_COLUMNS: usize = 12;

const TITLE_WORDS: &str = "word words wordlist list lists dictionary lexicon scrabble collins copyright edition \
    version export exported generated report sheet source end total title entry entries term headword";
const WORD_COLUMNS: &str = "word words headword term entry";
const OTHER_COLUMNS: &str = "definition definitions meaning meanings def description alphagram";
/// A tenth of the lines of running text start with one of these; hardly any of a word list do.
const SENTENCE_WORDS: &str = "the a an and of to in is it that this for with i you we he she they was are as on \
    but if dear these there";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn share(lines: &[Line], test: impl Fn(&Line) -> bool) -> f64 {
    lines.iter().filter(|line| test(line)).count() as f64 / lines.len().max(1) as f64
}

pub struct Layout {
    pub is_numbered: bool,
    /// The number of the title's last line, or 0.
    pub title_end: usize,
    case: Option<Case>,
    /// Those that over a third of the lines use.
    separators: Vec<Separator>,
    is_sorted: bool,
    is_indented: bool,
    has_many_blanks: bool,
}

impl Layout {
    pub fn of(text: &str) -> Result<Self, BadList> {
        let sample = |numbered| line::lines(text, numbered).take(SAMPLE).collect::<Vec<_>>();
        let is_numbered = share(&sample(false), |line| line::without_number(line.text).is_some()) > 0.5;
        let mut lines = sample(is_numbered);
        if lines.is_empty() {
            return Err(BadList::Empty);
        }
        let is_indented = share(&lines, |line| line.is_indented) > 0.9;
        if !is_indented && share(&lines, |line| line.separator != Separator::None) > 0.5 {
            // These may carry on a definition, and then say nothing of how entries look.
            let first = lines.iter().find(|line| !line.is_indented).map_or(0, |line| line.number);
            lines.retain(|line| !line.is_indented || line.number < first);
        }
        // The title is judged by what follows it, so it must have no say in what is usual.
        let blank = lines.iter().take(LONGEST_TITLE + 1).skip(1).position(|line| line.follows_blank);
        let above_blank = blank.map(|index| index + 1).filter(|&count| count * 2 <= lines.len());
        let body = &lines[above_blank.unwrap_or(1).min(lines.len() - 1)..];
        let mut layout = Self::usual_in(body, is_numbered, is_indented);

        let set_apart = above_blank.filter(|_| !layout.has_many_blanks).unwrap_or(0);
        let is_title = |&index: &usize| layout.is_title(&lines, index, set_apart);
        let header = lines.iter().take(LONGEST_TITLE).position(is_header);
        let title =
            header.map_or_else(|| (0..lines.len().min(LONGEST_TITLE)).take_while(is_title).count(), |row| row + 1);

        if header.is_some_and(|row| is_among(OTHER_COLUMNS, lines[row].head)) || share(&lines, ends_with_word) > 0.5 {
            return Err(BadList::WrongColumn);
        }
        layout.check(&lines[title..])?;
        layout.title_end = lines[..title].last().map_or(0, |line| line.number);
        Ok(layout)
    }

    fn usual_in(lines: &[Line], is_numbered: bool, is_indented: bool) -> Self {
        let cases = [Case::Upper, Case::Lower, Case::Mixed];
        let mut separators: Vec<Separator> = Vec::new();
        for line in lines {
            if !separators.contains(&line.separator) {
                separators.push(line.separator);
            }
        }
        separators.retain(|&separator| share(lines, |line| line.separator == separator) > 1.0 / 3.0);
        let in_order = lines.windows(2).filter(|pair| pair[0].precedes(&pair[1])).count();
        Self {
            is_numbered,
            title_end: 0,
            case: cases.into_iter().find(|&case| share(lines, |line| Case::of(line.head) == case) > 2.0 / 3.0),
            separators,
            is_sorted: lines.len() > 1 && in_order * 5 >= (lines.len() - 1) * 4,
            is_indented,
            has_many_blanks: share(&lines[1..], |line| line.follows_blank) > 0.5,
        }
    }

    /// Refuses what would otherwise be installed as nonsense.
    fn check(&self, lines: &[Line]) -> Result<(), BadList> {
        let example = |line: &Line| (line.number, excerpt(line.text).into_owned());
        if let Some(crowded) = lines.iter().find(|line| is_row_of_words(line, lines.len()))
            && share(lines, |line| is_row_of_words(line, lines.len())) > 0.5
        {
            return Err(BadList::SeveralOnALine(crowded.number));
        }
        // Source code and settings look like words with definitions, but for their symbols.
        let is_code = share(lines, |line| line.separator != Separator::None) > 0.25
            && share(lines, has_symbols) > 0.05
            && lines.iter().filter(|line| has_symbols(line)).count() > 3;
        if let Some(odd) = lines.iter().find(|line| !line.is_letters())
            && (is_code || share(lines, |line| line.is_letters()) < 0.5)
        {
            let (line, text) = example(odd);
            return Err(BadList::NoWords { line, text });
        }
        let is_spaced = |line: &Line| line.separator == Separator::Spaces;
        let starts_as_prose = |line: &Line| is_spaced(line) && is_among(SENTENCE_WORDS, line.head);
        let is_sentence = |line: &Line| is_spaced(line) && line.text.ends_with(['.', '!', '?']);
        let is_prose = share(lines, is_spaced) > 0.5
            && self.case != Some(Case::Upper)
            && (!self.is_sorted || lines.len() < 4)
            && (lines.len() == 1
                || share(lines, starts_as_prose) >= 0.1
                || self.case != Some(Case::Lower) && share(lines, is_sentence) > 0.5);
        if is_prose { Err(BadList::Prose) } else { Ok(()) }
    }

    /// Weighs a line at the top of the file against those below it. Two signs make a title.
    /// The first `set_apart` lines have a blank line under them.
    fn is_title(&self, lines: &[Line], index: usize, set_apart: usize) -> bool {
        let (line, below) = (&lines[index], &lines[(index + 1).max(set_apart)..]);
        let is_set_apart = index < set_apart;
        let ends_short_title = index + 1 == set_apart && set_apart <= 3;
        let Some(next) = below.first() else { return false };
        let has_title_word = line.tokens().any(|token| is_among(TITLE_WORDS, token));
        let is_spaced = line.separator == Separator::Spaces;
        if !line.is_letters() {
            return is_spaced || has_title_word || is_set_apart && line.head.contains(|c: char| c.is_ascii_digit());
        }
        let is_only_one = is_spaced && share(below, |other| other.separator == Separator::Spaces) < 0.01;
        let order = if !self.is_sorted {
            0
        } else if line.precedes(next) {
            -1
        } else {
            1
        };
        let signs = [
            has_title_word,
            is_set_apart,
            ends_short_title && is_spaced,
            is_only_one,
            self.has_odd_case(line),
            self.has_odd_separator(line),
        ];
        let looks_foreign = self.has_odd_case(line) && self.has_odd_separator(line);
        (is_spaced || is_set_apart || has_title_word || looks_foreign)
            && signs.into_iter().map(i32::from).sum::<i32>() + order >= 2
    }

    /// Whether a line is indented under the entry above it.
    pub fn hangs(&self, line: &Line, above: &Line) -> bool {
        line.is_indented && !self.is_indented && !above.is_indented && !line.follows_blank && !above.rest.is_empty()
    }

    /// Whether a line carries on the definition of the entry above it.
    pub fn continues(&self, line: &Line, above: &Line, below: Option<&Line>) -> bool {
        self.hangs(line, above)
            && !matches!(line.separator, Separator::Sign(_) if !self.has_odd_separator(line))
            && (!line.is_letters() || self.has_odd_case(line) || self.is_out_of_order(line, Some(above), below))
    }

    /// Why a line below the title is no entry, although it starts with letters.
    pub fn objection(&self, line: &Line, above: Option<&Line>, below: Option<&Line>) -> Option<Reason> {
        if line.separator != Separator::Spaces {
            return None;
        }
        let is_set_apart = line.follows_blank && !self.has_many_blanks && below.is_none_or(|below| below.follows_blank);
        let is_footer = below.is_none() && line.tokens().any(|token| is_among(TITLE_WORDS, token));
        let signs = [
            is_set_apart,
            is_footer,
            self.has_odd_case(line),
            self.has_odd_separator(line),
            self.is_out_of_order(line, above, below),
        ];
        if signs.into_iter().filter(|&sign| sign).count() >= 2 {
            Some(Reason::Text)
        } else {
            (self.has_odd_separator(line) && self.is_phrase(line)).then_some(Reason::NotAToZ)
        }
    }

    /// `ICE CREAM`, alone or before the separator that the other lines use.
    fn is_phrase(&self, line: &Line) -> bool {
        let is_usual = |sign| self.separators.contains(&Separator::Sign(sign));
        let rest = line.rest.split(is_usual).next().unwrap_or_default().trim();
        rest.chars().all(char::is_alphabetic) && Case::of(rest) == Case::of(line.head)
    }

    fn has_odd_case(&self, line: &Line) -> bool {
        self.case.is_some_and(|case| case != Case::of(line.head))
    }

    fn has_odd_separator(&self, line: &Line) -> bool {
        !self.separators.contains(&line.separator)
    }

    fn is_out_of_order(&self, line: &Line, above: Option<&Line>, below: Option<&Line>) -> bool {
        self.is_sorted
            && (above.is_some_and(|above| !above.precedes(line)) || below.is_some_and(|below| !line.precedes(below)))
    }
}

fn has_symbols(line: &Line) -> bool {
    line.head.contains(|character: char| character.is_ascii_digit() || "{}[]()<>/_@".contains(character))
}

/// A row of column names, such as `word,definition`.
fn is_header(line: &Line) -> bool {
    let has = |names| line.cells().take(MOST_COLUMNS).any(|cell| is_among(names, cell.trim()));
    has(WORD_COLUMNS) && has(OTHER_COLUMNS) || is_among(WORD_COLUMNS, line.head) && is_among(OTHER_COLUMNS, line.rest)
}

/// Several words in the first column, and one in the last.
fn ends_with_word(line: &Line) -> bool {
    let is_word = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_alphabetic());
    line.separator == Separator::Spaces && line.cells().skip(1).last().is_some_and(is_word)
}

/// Three words or more, all written alike, that are in order or are more than a definition could be.
fn is_row_of_words(line: &Line, lines: usize) -> bool {
    let tokens: Vec<&str> = line.tokens().skip_while(|token| token.len() == 1).take(50).collect();
    let is_alike = |token: &&str| token.len() > 1 && token.is_ascii() && Case::of(token) == Case::of(tokens[0]);
    let has_only_signs = !line.rest.replace(", ", ",").contains(' ');
    tokens.len() >= 3 && tokens.iter().all(is_alike) && (tokens.is_sorted() || has_only_signs || lines == 1)
}
