//! Trying a typed word against a board, a rack and a dictionary.

use std::cmp::Reverse;

use super::{At, Board, Illegal, Play, Square, TypedLetter, TypedWord};
use crate::lexicon::Lexicon;
use crate::tiles::{PlacedTile, Tile, Tiles};

/// All that decides whether a play is legal. People's and computers' plays meet the same checks here.
///
/// ```
/// use sevenrack::lexicon::Lexicon;
/// use sevenrack::rules::{Board, Position};
///
/// let position = Position {
///     board: &Board::default(),
///     rack: &"?UQIZAB".parse()?,
///     words: &Lexicon::from_words(["QUIZ"]),
/// };
/// assert_eq!(position.resolve("8H".parse()?, &"quiz".parse()?)?.score(), 44);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub board: &'a Board,
    pub rack: &'a Tiles,
    pub words: &'a Lexicon,
}

impl Position<'_> {
    /// The legal play that `word` at `at` stands for.
    pub fn resolve(&self, at: At, word: &TypedWord) -> Result<Play, Illegal> {
        let tiles = self.new_tiles(at, word)?;
        let as_typed = Play::lay(self.board, &tiles, at.direction)?;
        let main = as_typed.main();
        if main.at != at || main.spelling.len() != word.letters().len() {
            return Err(Illegal::PartOfWord { at: main.at, spelling: main.spelling.clone() });
        }
        let blanks = lacking_letters(self.rack, &as_typed.tiles())?;
        let mut unknown = Vec::new();
        for word in as_typed.words().map(|word| word.spelling.word()) {
            if !self.words.contains(&word) && !unknown.contains(&word) {
                unknown.push(word);
            }
        }
        if !unknown.is_empty() {
            return Err(Illegal::NotWords(unknown));
        }
        let plays = with_blanks(tiles, &blanks)
            .into_iter()
            .filter_map(|tiles| Play::lay(self.board, &tiles, at.direction).ok());
        Ok(plays.max_by_key(Play::score).unwrap_or(as_typed))
    }

    /// Everywhere that the word can be played, the highest score first.
    pub fn places(&self, word: &TypedWord) -> Vec<Play> {
        let mut plays: Vec<Play> = At::all().filter_map(|at| self.resolve(at, word).ok()).collect();
        plays.sort_by_key(|play| Reverse(play.score()));
        plays
    }

    /// What was probably meant by a play that fails: the whole word, the other direction, or a square off.
    pub fn near_miss(&self, at: At, word: &TypedWord) -> Option<Play> {
        if let Err(Illegal::PartOfWord { at, spelling }) = self.resolve(at, word)
            && let Ok(whole) = self.resolve(at, &TypedWord::exact(&spelling))
        {
            return Some(whole);
        }
        let distance = |play: &Play| {
            let other = play.main().at;
            let steps =
                other.square.row().abs_diff(at.square.row()) + other.square.column().abs_diff(at.square.column());
            (steps, other.direction != at.direction)
        };
        self.places(word).into_iter().filter(|play| distance(play).0 <= 1).min_by_key(distance)
    }

    /// Why a word has no place at all, if the reason is the same everywhere that it might lie.
    pub fn why_nowhere(&self, word: &TypedWord) -> Option<Illegal> {
        if word.letters().len() < 2 {
            return Some(Illegal::TooShort);
        }
        if let Some(spelled) = word.spelled_out().filter(|spelled| !self.words.contains(spelled)) {
            return Some(Illegal::NotWords(vec![spelled]));
        }
        let mut nearest: Option<(Tiles, u8)> = None;
        for at in At::all() {
            match self.resolve(at, word) {
                Ok(_) | Err(Illegal::NotWords(_)) => return None,
                Err(Illegal::NotOnRack { lacking, blanks })
                    if nearest.is_none_or(|(fewest, _)| lacking.len() < fewest.len()) =>
                {
                    nearest = Some((lacking, blanks));
                }
                Err(_) => {}
            }
        }
        nearest.map(|(lacking, blanks)| Illegal::NotOnRack { lacking, blanks })
    }

    /// The letters of the word that fall on empty squares.
    fn new_tiles(&self, at: At, word: &TypedWord) -> Result<Vec<(Square, PlacedTile)>, Illegal> {
        let mut squares = at.squares();
        let mut tiles = Vec::new();
        for &typed in word.letters() {
            let square = squares.next().ok_or(Illegal::OffBoard)?;
            match (self.board.get(square), typed) {
                (Some(old), _) if typed.letter().is_none_or(|letter| letter == old.letter) => {}
                (Some(old), _) => return Err(Illegal::Occupied { square, holds: old.letter }),
                (None, TypedLetter::OnBoard(_)) => return Err(Illegal::NothingThere(square)),
                (None, TypedLetter::Plain(letter)) => tiles.push((square, PlacedTile { letter, is_blank: false })),
                (None, TypedLetter::Blank(letter)) => tiles.push((square, PlacedTile { letter, is_blank: true })),
            }
        }
        Ok(tiles)
    }
}

/// The letters among `wanted` that the rack's spare blanks must stand for.
pub(super) fn lacking_letters(rack: &Tiles, wanted: &Tiles) -> Result<Tiles, Illegal> {
    let lacking = wanted.without(rack);
    let blanks = rack.without(wanted).count(Tile::Blank);
    if lacking.len() <= blanks.into() { Ok(lacking) } else { Err(Illegal::NotOnRack { lacking, blanks }) }
}

/// Every way to turn `letters` among the tiles into blanks.
pub(super) fn with_blanks<Place: Clone>(
    tiles: Vec<(Place, PlacedTile)>,
    letters: &Tiles,
) -> Vec<Vec<(Place, PlacedTile)>> {
    letters.iter().fold(vec![tiles], |ways, letter| {
        let mut next = Vec::new();
        for way in &ways {
            for index in (0..way.len()).filter(|&index| way[index].1.tile() == letter) {
                let mut way = way.clone();
                way[index].1.is_blank = true;
                next.push(way);
            }
        }
        next
    })
}
