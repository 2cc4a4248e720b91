//! Resolves a typed word, or tiles laid on the board, into a play, given a board, a rack and a dictionary.

use std::cmp::Reverse;

use super::{BadNotation, Board, Coordinate, Direction, Illegal, Play, Ruleset, Square, TypedLetter, TypedWord};
use crate::lexicon::{Lexicon, is_slur};
use crate::tiles::{PlacedTile, Tile, Tiles};

/// Everything that decides whether a play is legal. Human and computer plays go through the same checks here.
///
/// ```
/// use sevenrack_core::lexicon::Lexicon;
/// use sevenrack_core::rules::{Board, Position, Ruleset};
///
/// let position = Position {
///     board: &Board::default(),
///     rack: &"?UQIZAB".parse()?,
///     words: &Lexicon::from_words(["QUIZ"]),
///     rules: Ruleset::Standard,
/// };
/// assert_eq!(position.resolve("8H".parse()?, &"quiz".parse()?)?.score(), 44);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub board: &'a Board,
    pub rack: &'a Tiles,
    pub words: &'a Lexicon,
    /// Under club rules, nothing here consults the dictionary.
    pub rules: Ruleset,
}

impl Position<'_> {
    /// Returns the play that puts `word` at `at`, or why that is illegal.
    ///
    /// Blanks stand in for any letters that the rack lacks. If such a letter occurs more than once, the blank goes
    /// where the play scores most.
    pub fn resolve(&self, at: Coordinate, word: &TypedWord) -> Result<Play, Illegal> {
        self.resolve_letters(at, &word.letters(self.words.tile_set())?)
    }

    fn resolve_letters(&self, at: Coordinate, word: &[TypedLetter]) -> Result<Play, Illegal> {
        let tiles = self.new_tiles(at, word)?;
        let as_typed = Play::check_and_score(self.board, &tiles, at.direction)?;
        self.check_allowed(&as_typed)?;
        let main = as_typed.main();
        if main.at != at || main.spelling.len() != word.len() {
            return Err(Illegal::PartOfWord { at: main.at, spelling: main.spelling.clone() });
        }
        let blanks = letters_needing_blanks(self.rack, &as_typed.tiles())?;
        let mut unknown = Vec::new();
        for word in as_typed.words().map(|word| word.spelling.word()) {
            if !self.accepts(&word) && !unknown.contains(&word) {
                unknown.push(word);
            }
        }
        if !unknown.is_empty() {
            return Err(Illegal::NotWords(unknown));
        }
        if blanks.is_empty() {
            return Ok(as_typed);
        }
        let plays = blank_assignments(tiles, &blanks)
            .into_iter()
            .filter_map(|tiles| Play::check_and_score(self.board, &tiles, at.direction).ok());
        Ok(plays.max_by_key(Play::score).unwrap_or(as_typed))
    }

    /// Returns the play that exactly these tiles from the rack make, in whatever order they were laid. Its words are
    /// not looked up, so that a player can be shown which of them are legal.
    pub fn lay(&self, tiles: &[(Square, PlacedTile)]) -> Result<Play, Illegal> {
        let lacking = tiles.iter().map(|(_, placed)| placed.tile()).collect::<Tiles>().without(self.rack);
        if !lacking.is_empty() {
            return Err(Illegal::NotOnRack { lacking, blanks: 0 });
        }
        let is_across = tiles.windows(2).all(|pair| pair[0].0.row() == pair[1].0.row());
        let direction = if is_across { Direction::Across } else { Direction::Down };
        let play = Play::check_and_score(self.board, tiles, direction)?;
        self.check_allowed(&play).map(|()| play)
    }

    /// Returns every legal play of the word on this board, the highest score first. Under club rules the word fits
    /// almost anywhere, so the plays that form the fewest words come first.
    pub fn placements(&self, word: &TypedWord) -> Vec<Play> {
        let Ok(word) = word.letters(self.words.tile_set()) else { return Vec::new() };
        let mut plays: Vec<Play> = Coordinate::all().filter_map(|at| self.resolve_letters(at, &word).ok()).collect();
        plays.sort_by_key(|play| (self.rules.is_club().then(|| play.words().count()), Reverse(play.score())));
        plays
    }

    /// Returns the legal play that an illegal one was probably meant to be: the whole word when only part of it was
    /// typed, or the same word in the other direction or one square away.
    pub fn near_miss(&self, at: Coordinate, word: &TypedWord) -> Option<Play> {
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
        self.placements(word).into_iter().filter(|play| distance(play).0 <= 1).min_by_key(distance)
    }

    /// Returns why a word cannot be played anywhere, if one reason covers every position: the word is too short, is
    /// blocked or not in the dictionary, or needs tiles that the rack lacks.
    pub fn why_unplayable(&self, word: &TypedWord) -> Option<Illegal> {
        let word = match word.letters(self.words.tile_set()) {
            Ok(letters) => letters,
            Err(why) => return Some(why.into()),
        };
        if word.len() < 2 {
            return Some(Illegal::TooShort);
        }
        if TypedLetter::spelled_out(&word).is_some_and(|spelled| self.blocks(&spelled)) {
            return Some(Illegal::Blocked(None));
        }
        if let Some(spelled) = TypedLetter::spelled_out(&word).filter(|spelled| !self.accepts(spelled)) {
            return Some(Illegal::NotWords(vec![spelled]));
        }
        let mut nearest: Option<(Tiles, u8)> = None;
        for at in Coordinate::all() {
            match self.resolve_letters(at, &word) {
                Ok(_) | Err(Illegal::NotWords(_) | Illegal::Blocked(_)) => return None,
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

    /// Whether a word may be put on the board, as far as the dictionary is concerned.
    pub fn accepts(&self, word: &str) -> bool {
        self.rules.is_club() || self.words.contains(word)
    }

    fn blocks(&self, word: &str) -> bool {
        self.words.blocks(word) || (self.rules.is_club() && is_slur(word, self.words.tile_set()))
    }

    fn check_allowed(&self, play: &Play) -> Result<(), Illegal> {
        if let Some(tile) = play.words().find_map(|word| word.spelling.tile_in_parts()) {
            return Err(BadNotation::TileInParts(tile).into());
        }
        let blocked = play.words().find(|word| self.blocks(&word.spelling.word()));
        blocked.map_or(Ok(()), |word| Err(Illegal::Blocked(Some(word.at))))
    }

    /// Returns the letters of the word that fall on empty squares, and checks the other letters against the board.
    fn new_tiles(&self, at: Coordinate, word: &[TypedLetter]) -> Result<Vec<(Square, PlacedTile)>, Illegal> {
        let mut squares = at.squares();
        let mut tiles = Vec::new();
        for &typed in word {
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

/// Returns the tiles of `wanted` that the rack lacks, or an error if it has too few spare blanks to stand for them.
pub(super) fn letters_needing_blanks(rack: &Tiles, wanted: &Tiles) -> Result<Tiles, Illegal> {
    let lacking = wanted.without(rack);
    let blanks = rack.without(wanted).count(Tile::Blank);
    if lacking.len() <= blanks.into() { Ok(lacking) } else { Err(Illegal::NotOnRack { lacking, blanks }) }
}

/// Returns every way to choose which of `tiles` are blanks, given that blanks must stand for `letters`.
pub(super) fn blank_assignments<At: Clone>(
    tiles: Vec<(At, PlacedTile)>,
    letters: &Tiles,
) -> Vec<Vec<(At, PlacedTile)>> {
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
