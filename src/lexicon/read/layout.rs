//! The rules that look at a whole file: which lines are its title, and whether it is a word list at all.
//!
//! Each rule is stated in docs/dictionaries.md. Change the two together.

use super::line::{self, Case, DELIMITERS, Line, Separator};
use super::{BadList, Reason};
use crate::text_file::{excerpt, trim};

/// So many lines decide what is usual in a list, which keeps a refusal quick.
const SAMPLE: usize = 5000;
const LONGEST_TITLE: usize = 12;

const TITLE_WORDS: &str = "word words wordlist list dictionary lexicon scrabble collins copyright";
const WORD_COLUMNS: &str = "word words headword term entry";
const OTHER_COLUMNS: &str = "definition definitions meaning meanings def description alphagram";
/// A word list has one entry for each of these at most, while running text starts many lines with them.
const SENTENCE_WORDS: &str = "the and of to that it a i";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn most(lines: &[Line], test: impl Fn(&Line) -> bool) -> bool {
    lines.iter().filter(|line| test(line)).count() * 2 > lines.len()
}

fn is_ascending<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    words.map(str::to_ascii_uppercase).is_sorted_by(|earlier, later| earlier < later)
}

/// How most of a list's lines are written.
pub struct Layout {
    pub is_numbered: bool,
    case: Option<Case>,
    separator: Separator,
    /// The number of the title's last line, or 0.
    title_end: usize,
    /// Whether the definitions look like further words, as in `zoo,cat,dog`.
    may_hide_words: bool,
}

impl Layout {
    pub fn of(text: &str) -> Result<Self, BadList> {
        let sample = |is_numbered| -> Vec<Line> {
            line::lines(text, is_numbered).filter(|line| !line.is_comment()).take(SAMPLE).collect()
        };
        let is_numbered = most(&sample(false), |line| line::without_number(line.text).is_some());
        let lines = sample(is_numbered);

        // The first line may be a title, and an indented phrase may continue a definition, so neither is counted.
        let may_continue =
            |line: &Line| line.is_indented && line.separator == Separator::Spaces && line.case() == Case::Lower;
        let usual: Vec<Line> = lines.iter().skip(1).filter(|line| !may_continue(line)).copied().collect();
        let case =
            [Case::Upper, Case::Lower, Case::Mixed].into_iter().find(|&case| most(&usual, |line| line.case() == case));
        let separator = if most(&usual, |line| line.separator == Separator::Spaces && line.definition.contains('\t')) {
            Separator::Delimiter('\t')
        } else {
            let mut separators = DELIMITERS.map(Separator::Delimiter).into_iter().chain([Separator::Spaces]);
            separators.find(|&separator| most(&usual, |line| line.separator == separator)).unwrap_or(Separator::None)
        };
        let mut layout = Self { is_numbered, case, separator, title_end: 0, may_hide_words: false };

        let header = layout.header_row(&lines)?;
        let is_title = |&index: &usize| layout.is_title(&lines, index);
        let title =
            header.map_or_else(|| (0..lines.len().min(LONGEST_TITLE)).take_while(is_title).count(), |row| row + 1);
        layout.check(&lines[title..])?;
        layout.title_end = lines[..title].last().map_or(0, |line| line.number);
        layout.may_hide_words = header.is_none() && most(&lines[title..], is_row_of_words);
        Ok(layout)
    }

    /// Why a line is no entry, whatever its first word is.
    pub fn objection(&self, line: &Line) -> Option<Reason> {
        let is_heading = line.separator == Separator::Spaces
            && self.separator != Separator::Spaces
            && line.case() == Case::Mixed
            && self.has_other_case(line);
        if line.is_comment() {
            Some(Reason::Comment)
        } else if line.number <= self.title_end || is_heading {
            Some(Reason::Title)
        } else {
            self.has_phrase_in_first_column(line).then_some(Reason::NotAToZ)
        }
    }

    /// Whether the writer may have meant an entry's definition as something else, such as the rest of `ice cream`.
    pub fn is_doubtful(&self, line: &Line) -> bool {
        match line.separator {
            Separator::None => false,
            separator => self.may_hide_words || separator == Separator::Spaces && self.separator != separator,
        }
    }

    /// Where the row of column names is, such as `word,definition`.
    fn header_row(&self, lines: &[Line]) -> Result<Option<usize>, BadList> {
        for (row, line) in lines.iter().enumerate().take(LONGEST_TITLE.min(lines.len().saturating_sub(1))) {
            let cells: Vec<&str> = match line.separator {
                Separator::Spaces if line.words().count() == 2 => line.words().collect(),
                _ => line
                    .text
                    .split(DELIMITERS)
                    .map(|cell| trim(cell).trim_matches('"'))
                    .filter(|cell| !cell.is_empty())
                    .collect(),
            };
            let Some(column) = cells.iter().position(|cell| is_among(WORD_COLUMNS, cell)) else { continue };
            if cells.iter().any(|cell| is_among(OTHER_COLUMNS, cell)) {
                return if column == 0 || self.is_numbered { Ok(Some(row)) } else { Err(BadList::WrongColumn) };
            }
            let is_header = match cells.len() {
                1 => {
                    is_ascending(lines[1..].iter().map(|line| line.word))
                        && is_ascending([lines[1].word, line.word].into_iter())
                }
                _ => cells.iter().all(|cell| !cell.contains(' ')) && (column == 0 || self.is_numbered),
            };
            if row == 0 && is_among("word words", cells[column]) && is_header {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    /// Whether a line belongs to the title, given that all the lines above it do.
    fn is_title(&self, lines: &[Line], index: usize) -> bool {
        let line = &lines[index];
        let is_bare_word = |line: &Line| line.is_a_to_z() && line.separator == Separator::None;
        let mut below = lines.iter().take(LONGEST_TITLE + 1).skip(index + 1);
        let is_above_blank =
            below.find(|line| line.follows_blank || is_bare_word(line)).is_some_and(|line| line.follows_blank);
        let has_title_word = line.words().any(|word| is_among(TITLE_WORDS, word));
        if !line.is_a_to_z() {
            return !starts_with_word(line) && (is_above_blank || has_title_word);
        }
        if is_bare_word(line) {
            return has_title_word && self.has_other_case(line);
        }
        let is_set_off = is_above_blank || Case::of(line.text) == Case::Upper;
        let signs = [self.has_other_case(line), has_title_word, is_set_off];
        let is_further_line = index > 0 && is_above_blank && line.separator != self.separator;
        signs.into_iter().filter(|&sign| sign).count() >= 2 || is_further_line
    }

    /// Refuses a file that would otherwise be installed as nonsense.
    fn check(&self, lines: &[Line]) -> Result<(), BadList> {
        let is_foreign = |line: &Line| {
            line.words().next().is_some() && (!starts_with_word(line) || self.has_phrase_in_first_column(line))
        };
        if let Some(line) = lines.iter().find(|line| is_foreign(line)).filter(|_| most(lines, is_foreign)) {
            return Err(BadList::NoWords { line: line.number, text: excerpt(line.text).into_owned() });
        }

        let words = || lines.iter().flat_map(Line::words).filter(|word| word.len() > 1);
        if is_ascending(words()) && words().count() >= 8 && most(lines, |line| line.words().count() >= 3) {
            return Err(BadList::SeveralOnALine(lines[0].number));
        }

        let phrases = || lines.iter().filter(|line| line.separator == Separator::Spaces && !line.is_indented);
        let repeats = |word: &str| phrases().filter(|line| line.word.eq_ignore_ascii_case(word)).skip(1).count();
        let repeats: usize = SENTENCE_WORDS.split(' ').map(repeats).sum();
        if repeats >= 2 && repeats * 20 >= phrases().count() { Err(BadList::Prose) } else { Ok(()) }
    }

    fn has_other_case(&self, line: &Line) -> bool {
        self.case.is_some_and(|case| case != line.case())
    }

    /// As in `ICE CREAM,a dessert`, where most lines have a comma after their word.
    fn has_phrase_in_first_column(&self, line: &Line) -> bool {
        line.separator == Separator::Spaces
            && matches!(self.separator, Separator::Delimiter(sign) if line.definition.contains(sign))
    }
}

/// Whether the line starts with a word of any language, such as `café` or `don't`.
fn starts_with_word(line: &Line) -> bool {
    let is_letter = |character: char| character.is_alphabetic() || !character.is_ascii() || "'-".contains(character);
    line.word.contains(char::is_alphabetic) && line.word.chars().all(is_letter)
}

/// Three words or more in one case, which are in capitals, in alphabetical order, or each in a column of its own.
fn is_row_of_words(line: &Line) -> bool {
    line.words().count() >= 3
        && line.words().all(|word| word.len() > 1 && Case::of(word) == line.case())
        && (line.case() == Case::Upper
            || is_ascending(line.words())
            || !line.definition.replace(", ", ",").contains(' '))
}
