//! The rules that need more than one line: which lines are a title, and whether the file is a word list at all.
//!
//! Each rule is stated in docs/dictionaries.md. Change the two together.

use super::line::{self, Case, Line, Separator};
use super::{BadList, Reason};

/// So many lines decide what is usual in a list, which keeps a refusal quick.
const SAMPLE: usize = 5000;
const LONGEST_TITLE: usize = 12;

const TITLE_WORDS: &str = "word words wordlist list dictionary lexicon scrabble copyright";
const WORD_COLUMNS: &str = "word words headword term entry";
const OTHER_COLUMNS: &str = "definition definitions meaning meanings def description alphagram";
/// A word list has one entry for each of these, while running text starts many lines with them.
const SENTENCE_WORDS: &str = "the and of to that it a i";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The value that more than half of the lines have.
fn usual<T: Copy + Ord>(lines: &[Line], value: impl Fn(&Line) -> T) -> Option<T> {
    let mut values: Vec<T> = lines.iter().map(value).collect();
    values.sort();
    values.chunk_by(T::eq).find(|run| run.len() * 2 > lines.len()).map(|run| run[0])
}

/// How most of a list's lines are written.
pub struct Layout {
    pub is_numbered: bool,
    case: Option<Case>,
    separator: Option<Separator>,
    /// The number of the title's last line, or 0.
    title_end: usize,
}

impl Layout {
    pub fn of(text: &str) -> Result<Self, BadList> {
        let sample = |is_numbered| -> Vec<Line> {
            let lines = line::lines(text, is_numbered).take(SAMPLE);
            lines.filter(|line| !line.is_comment() && line.words().next().is_some()).collect()
        };
        let is_numbered = usual(&sample(false), |line| line::without_number(line.text).is_some()) == Some(true);
        let lines = sample(is_numbered);
        // The first line may be a title, and an indented phrase may continue a definition, so neither is counted.
        let is_entry =
            |line: &&Line| !line.is_indented || line.separator != Separator::Spaces || line.case() != Case::Lower;
        let body: Vec<Line> = lines.iter().skip(1).filter(is_entry).copied().collect();
        let (case, separator) = (usual(&body, |line| line.case()), usual(&body, |line| line.separator));
        let layout = Self { is_numbered, case, separator, title_end: 0 };

        let title = layout.title_length(&lines)?;
        check(&lines[title..])?;
        Ok(Self { title_end: lines[..title].last().map_or(0, |line| line.number), ..layout })
    }

    /// Why a line is no entry, whatever its first word is.
    pub fn objection(&self, line: &Line) -> Option<Reason> {
        let is_spaced = line.separator == Separator::Spaces && self.separator != Some(Separator::Spaces);
        let is_heading = is_spaced && line.case() == Case::Mixed && self.has_other_case(line);
        // As in `ICE CREAM,a dessert`, where most lines have a comma after their word.
        let is_phrase =
            matches!(self.separator, Some(Separator::Delimiter(sign)) if is_spaced && line.text.contains(sign));
        match line {
            _ if line.is_comment() => Some(Reason::Comment),
            _ if line.number <= self.title_end || is_heading => Some(Reason::Title),
            _ => is_phrase.then_some(Reason::NotAToZ),
        }
    }

    /// How many of the lines are a title or a header row.
    fn title_length(&self, lines: &[Line]) -> Result<usize, BadList> {
        let top = &lines[..lines.len().min(LONGEST_TITLE)];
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

    fn is_title(&self, line: &Line, below: &[Line]) -> bool {
        let is_one_word =
            |line: &Line| line.is_a_to_z() && line.separator == Separator::None && line.cells().count() == 1;
        let is_above_blank =
            below.iter().find(|line| line.follows_blank || is_one_word(line)).is_some_and(|line| line.follows_blank);
        let is_set_off = !is_one_word(line) && (is_above_blank || Case::of(line.text) == Case::Upper);
        let has_other_case = self.has_other_case(line) || !line.is_a_to_z() && line.separator == Separator::Spaces;
        let has_title_word = line.words().skip(usize::from(!has_other_case)).any(|word| is_among(TITLE_WORDS, word));
        let signs = [has_other_case, has_title_word, is_set_off];
        signs.into_iter().filter(|&sign| sign).count() >= 2 || line.text.starts_with("Collins Scrabble")
    }

    fn has_other_case(&self, line: &Line) -> bool {
        self.case.is_some_and(|case| case != line.case())
    }
}

/// Refuses a file that would otherwise be installed as nonsense.
fn check(lines: &[Line]) -> Result<(), BadList> {
    let is_spaced = |line: &Line| line.separator == Separator::Spaces;
    let has_no_word = |line: &Line| {
        let is_symbol =
            |character: char| character.is_ascii() && !character.is_alphabetic() && !"'-".contains(character);
        line.word.contains(is_symbol) || is_spaced(line) && line.definition.contains('\t')
    };
    if let (Some(true), Some(line)) = (usual(lines, has_no_word), lines.iter().find(|line| has_no_word(line))) {
        return Err(BadList::no_word_on(line));
    }

    let words: Vec<&str> = lines.iter().flat_map(Line::words).filter(|word| word.len() > 1).take(SAMPLE).collect();
    if words.len() >= 8 && words.is_sorted() && usual(lines, |line| line.words().count() >= 3) == Some(true) {
        return Err(BadList::SeveralOnALine(lines[0].number));
    }

    let phrases = || lines.iter().filter(|line| is_spaced(line) && (!line.is_indented || lines[0].is_indented));
    let repeats = |word: &str| phrases().filter(|line| line.word.eq_ignore_ascii_case(word)).skip(1).count();
    let repeats: usize = SENTENCE_WORDS.split(' ').map(repeats).sum();
    if repeats >= 2 && repeats * 20 >= phrases().count() { Err(BadList::Prose) } else { Ok(()) }
}
