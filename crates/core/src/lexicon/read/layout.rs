//! The rules that look at many lines at once: which lines are a title, and whether the file is a word list at all.
//!
//! Each rule is stated in docs/dictionaries.md. Change the two together.

use super::line::{self, Case, Line, Separator};
use super::{BadList, ReportReason};
use crate::tiles::TileSet;

/// How many lines from the top are used to detect the layout. The limit keeps a refusal quick on a large file.
const SAMPLE_SIZE: usize = 5000;
/// The most lines that a title, including any header row, may take.
const MAX_TITLE_LINES: usize = 12;

/// Words that suggest that a line is a title.
const TITLE_WORDS: &str = "word words wordlist list dictionary lexicon scrabble copyright";
/// The names that a header row may give to the column of words.
const WORD_COLUMNS: &str = "word words headword term entry";
/// The names that a header row may give to another column.
const OTHER_COLUMNS: &str = "definition definitions meaning meanings def description alphagram";
/// Words that start many lines of prose, but at most one line each of a word list.
const SENTENCE_WORDS: &str = "the and of to that it a i";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Returns the value that more than half of the lines have, if there is one.
fn majority<T: Copy + Ord>(lines: &[Line], value: impl Fn(&Line) -> T) -> Option<T> {
    let mut values: Vec<T> = lines.iter().map(value).collect();
    values.sort();
    values.chunk_by(T::eq).find(|run| run.len() * 2 > lines.len()).map(|run| run[0])
}

/// How most of a list's lines are written.
pub struct Layout {
    pub is_numbered: bool,
    case: Option<Case>,
    separator: Option<Separator>,
    /// The line number on which the title ends, or 0 if there is no title.
    title_end: usize,
}

impl Layout {
    /// Detects the layout from the first lines of the text, and refuses text that is not a word list.
    pub fn of(text: &str, tile_set: TileSet) -> Result<Self, BadList> {
        let sample = |is_numbered| -> Vec<Line> {
            let lines = line::lines(text, is_numbered, tile_set).take(SAMPLE_SIZE);
            lines.filter(|line| !line.is_comment() && line.words().next().is_some()).collect()
        };
        let is_numbered = majority(&sample(false), |line| line::without_number(line.text).is_some()) == Some(true);
        let lines = sample(is_numbered);
        // The first line may be a title, and an indented phrase may continue a definition, so neither is counted.
        let is_entry =
            |line: &&Line| !line.is_indented || line.separator != Separator::Spaces || line.case() != Case::Lower;
        let body: Vec<Line> = lines.iter().skip(1).filter(is_entry).copied().collect();
        let (case, separator) = (majority(&body, |line| line.case()), majority(&body, |line| line.separator));
        let layout = Self { is_numbered, case, separator, title_end: 0 };

        let title = layout.title_length(&lines)?;
        check_is_word_list(&lines[title..])?;
        Ok(Self { title_end: lines[..title].last().map_or(0, |line| line.number), ..layout })
    }

    /// Returns why a line must be skipped even if it starts with a valid word, or `None` if it may be an entry.
    pub fn skip_reason(&self, line: &Line) -> Option<ReportReason> {
        let is_spaced = line.separator == Separator::Spaces && self.separator != Some(Separator::Spaces);
        let is_heading = is_spaced && line.case() == Case::Mixed && self.has_other_case(line);
        // A phrase has a space before the list's usual delimiter, as in `ICE CREAM,a dessert`.
        let is_phrase = matches!(self.separator, Some(Separator::Delimiter(delimiter))
            if is_spaced && line.text.contains(delimiter));
        match line {
            _ if line.is_comment() => Some(ReportReason::Comment),
            _ if line.number <= self.title_end || is_heading => Some(ReportReason::Title),
            _ => is_phrase.then_some(ReportReason::NotInTiles(line.tile_set)),
        }
    }

    /// Returns how many lines at the top are a title or a header row.
    fn title_length(&self, lines: &[Line]) -> Result<usize, BadList> {
        let top = &lines[..lines.len().min(MAX_TITLE_LINES)];
        let column = |line: &Line, names| line.cells().position(|cell| is_among(names, cell));
        if let Some(row) =
            top.iter().position(|line| column(line, WORD_COLUMNS).and(column(line, OTHER_COLUMNS)).is_some())
        {
            let is_first = column(&top[row], WORD_COLUMNS) == Some(0) || self.is_numbered;
            return if is_first { Ok(row + 1) } else { Err(BadList::WrongColumn) };
        }
        if let [first, second, ..] = lines
            && matches!(first.word, "word" | "Word")
            && !first.definition.contains(' ')
            && (first.cells().count() > 1 || second.word < "word" && lines[1..].is_sorted_by_key(|line| line.word))
        {
            return Ok(1);
        }
        Ok((0..top.len()).take_while(|&index| self.is_title(&top[index], &top[index + 1..])).count())
    }

    /// Returns whether a line starts with `Collins Scrabble`, or shows at least two of the three signs of a title.
    fn is_title(&self, line: &Line, below: &[Line]) -> bool {
        let is_one_word =
            |line: &Line| line.is_in_tiles() && line.separator == Separator::None && line.cells().count() == 1;
        let is_above_blank =
            below.iter().find(|line| line.follows_blank || is_one_word(line)).is_some_and(|line| line.follows_blank);
        let is_set_off = !is_one_word(line) && (is_above_blank || Case::of(line.text) == Case::Upper);
        let has_other_case = self.has_other_case(line) || !line.is_in_tiles() && line.separator == Separator::Spaces;
        let has_title_word = line.words().skip(usize::from(!has_other_case)).any(|word| is_among(TITLE_WORDS, word));
        let signs = [has_other_case, has_title_word, is_set_off];
        signs.into_iter().filter(|&sign| sign).count() >= 2 || line.text.starts_with("Collins Scrabble")
    }

    fn has_other_case(&self, line: &Line) -> bool {
        self.case.is_some_and(|case| case != line.case())
    }
}

/// Refuses lines that would be installed as nonsense: lines with no word, several words on each line, or prose.
fn check_is_word_list(lines: &[Line]) -> Result<(), BadList> {
    let is_spaced = |line: &Line| line.separator == Separator::Spaces;
    let has_no_word = |line: &Line| {
        let is_symbol =
            |character: char| character.is_ascii() && !character.is_alphabetic() && !"'-".contains(character);
        line.word.contains(is_symbol) || is_spaced(line) && line.definition.contains('\t')
    };
    if let (Some(true), Some(line)) = (majority(lines, has_no_word), lines.iter().find(|line| has_no_word(line))) {
        return Err(BadList::no_word_on(line));
    }

    let words: Vec<&str> = lines.iter().flat_map(Line::words).filter(|word| word.len() > 1).take(SAMPLE_SIZE).collect();
    if words.len() >= 8 && words.is_sorted() && majority(lines, |line| line.words().count() >= 3) == Some(true) {
        return Err(BadList::SeveralOnALine(lines[0].number));
    }

    let phrases = || lines.iter().filter(|line| is_spaced(line) && (!line.is_indented || lines[0].is_indented));
    let repeats = |word: &str| phrases().filter(|line| line.word.eq_ignore_ascii_case(word)).skip(1).count();
    let repeats: usize = SENTENCE_WORDS.split(' ').map(repeats).sum();
    if repeats >= 2 && repeats * 20 >= phrases().count() { Err(BadList::Prose) } else { Ok(()) }
}
