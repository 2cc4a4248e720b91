//! Parses what players type: coordinates, words and tiles. This checks syntax only, and needs no board.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::{Coordinate, Direction, Square, TypedWord};
use crate::tiles::{Letter, RACK_SIZE, Tile, TileSet, Tiles};

/// Why text is not a valid coordinate, word or set of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNotation {
    #[error("a square is a row from 1 to 15 and a column from A to O")]
    Square,
    #[error("{0:?} is not a letter from A to Z")]
    Character(char),
    /// The same, in a game whose tiles are not English.
    #[error("{0:?} is not a letter in this game's tiles")]
    NoSuchTile(char),
    #[error("{} is one tile, and cannot be made from two", .0.text())]
    TileInParts(Letter),
    #[error("'?' goes before the letter that the blank stands for")]
    BlankWithoutLetter,
    #[error("no letters were given")]
    Empty,
    #[error("a word has at most 15 letters")]
    WordTooLong,
    #[error("a rack has at most 7 tiles")]
    TooManyTiles,
}

impl BadNotation {
    pub(super) fn no_such_letter(character: char, tile_set: TileSet) -> Self {
        if tile_set.is_english() { Self::Character(character) } else { Self::NoSuchTile(character) }
    }
}

/// Undoes the substitutions that phone keyboards make. Full-width forms and `…` become ASCII, invisible marks are
/// removed, and A to Z become upper case.
pub(super) fn normalise(text: &str) -> impl Iterator<Item = char> {
    let invisible = |character: &char| {
        matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
    };
    text.nfkc().filter(move |character| !invisible(character)).map(|character| match character {
        '。' => '.',
        '、' => ',',
        '‐'..='―' | '−' => '-',
        _ => character.to_ascii_uppercase(),
    })
}

impl FromStr for Coordinate {
    type Err = BadNotation;

    /// Parses a coordinate. Row first means across and column first means down, unless a direction such as `across` is
    /// given before or after the square.
    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let text: String = normalise(text).filter(|&c| !(c.is_whitespace() || matches!(c, ',' | '-' | '.'))).collect();
        let is_digit = |character: char| character.is_ascii_digit();
        let (before, rest) = text.split_at(text.find(is_digit).ok_or(BadNotation::Square)?);
        let (digits, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let row = digits.parse::<usize>().ok().and_then(|row| row.checked_sub(1)).ok_or(BadNotation::Square)?;

        let place = |column: Option<char>, spelled: &str, implied: Direction| {
            let square = Square::new(row, (column? as usize).checked_sub('A' as usize)?)?;
            let direction = if spelled.is_empty() { implied } else { spelled_direction(spelled)? };
            Some(Self { square, direction })
        };
        let column_first = || {
            let mut lead = before.chars();
            place(lead.next_back(), &[lead.as_str(), after].concat(), Direction::Down)
        };
        let row_first = || {
            let mut tail = after.chars();
            place(tail.next(), &[before, tail.as_str()].concat(), Direction::Across)
        };
        column_first().or_else(row_first).ok_or(BadNotation::Square)
    }
}

fn spelled_direction(text: &str) -> Option<Direction> {
    match text {
        "ACROSS" | "A" | "RIGHT" | "R" | "HORIZONTAL" | "H" | ">" | "→" | "➡" | "⮕" => Some(Direction::Across),
        "DOWN" | "D" | "VERTICAL" | "V" | "↓" | "⬇" => Some(Direction::Down),
        _ => None,
    }
}

serde_plain::derive_serialize_from_display!(Coordinate);
serde_plain::derive_deserialize_from_fromstr!(Coordinate, "a coordinate such as 8H");

/// Parses a word with an optional coordinate before or after it, such as `quiz 8h` or `H8 across QUIZ`.
pub fn typed_play(text: &str) -> Result<(TypedWord, Option<Coordinate>), BadNotation> {
    let parts: Vec<&str> = text.split_whitespace().collect();
    Ok(match parts[..] {
        [ref place @ .., word] if place.first().is_some_and(|first| first.contains(char::is_numeric)) => {
            (word.parse()?, Some(place.join(" ").parse()?))
        }
        [word, ref place @ ..] if place.iter().any(|part| part.contains(char::is_numeric)) => {
            (word.parse()?, Some(place.join(" ").parse()?))
        }
        _ => (text.parse()?, None),
    })
}

/// Parses the tiles of a swap, such as `a, e ?`. In Spanish `CH` is one tile, unless only a C and an H are on the rack.
pub fn typed_tiles(text: &str, tile_set: TileSet, rack: &Tiles) -> Result<Tiles, BadNotation> {
    let joined = typed_letters(text, tile_set)?;
    let one_by_one =
        typed_letters(&normalise(text).flat_map(|character| [character, ' ']).collect::<String>(), tile_set);
    let tiles = one_by_one.ok().filter(|tiles| !rack.holds(&joined) && rack.holds(tiles)).unwrap_or(joined);
    Some(tiles).filter(|tiles| tiles.len() <= RACK_SIZE).ok_or(BadNotation::TooManyTiles)
}

/// Parses any number of tiles. Letters that are one tile are read as that, unless a space or a comma parts them.
pub fn typed_letters(text: &str, tile_set: TileSet) -> Result<Tiles, BadNotation> {
    let (folded, mut tiles) = (tile_set.fold(&normalise(text).collect::<String>()), Tiles::default());
    let mut rest = folded.as_str();
    while let Some(first) = rest.chars().next() {
        if let Some(letter) = tile_set.take_letter(&mut rest) {
            tiles.extend([Tile::Letter(letter)]);
            continue;
        }
        match first {
            '?' => tiles.extend([Tile::Blank]),
            _ if first.is_whitespace() || matches!(first, ',' | '[' | ']') => {}
            _ => return Err(BadNotation::no_such_letter(first, tile_set)),
        }
        rest = &rest[first.len_utf8()..];
    }
    if tiles.is_empty() { Err(BadNotation::Empty) } else { Ok(tiles) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_are_read_however_a_phone_types_them() {
        let across = [
            "8H",
            "8h ",
            " 8 h",
            "8-h",
            "8,H",
            "８Ｈ",
            "h8 across",
            "H8 a",
            "h8→",
            "h8 ➡️",
            "across h8",
            "8H across",
            "h8 ->",
            "8h.",
        ];
        let down = ["H8", "h 8", "h–8", "ｈ８", "8h down", "8H d", "H8 d", "8h ↓", "down 8h", "h8 Down"];
        for (spellings, expected) in [(&across[..], "8H"), (&down[..], "H8")] {
            for text in spellings {
                assert_eq!(text.parse::<Coordinate>().map(|at| at.to_string()).as_deref(), Ok(expected), "{text}");
            }
        }
    }

    #[test]
    fn columns_a_and_d_are_not_taken_for_directions() {
        for (text, expected) in
            [("8d", "8D"), ("d8", "D8"), ("8a d", "A8"), ("d8 a", "8D"), ("8d across", "8D"), ("15o", "15O")]
        {
            assert_eq!(text.parse::<Coordinate>().unwrap().to_string(), expected, "{text}");
        }
    }

    #[test]
    fn an_invalid_coordinate_is_refused() {
        for text in [
            "",
            "8",
            "H",
            "16A",
            "0A",
            "8P",
            "8H8",
            "H8 up",
            "8 down",
            "across h8 down",
            "99999999999999999999999H",
            "8é",
        ] {
            assert_eq!(text.parse::<Coordinate>(), Err(BadNotation::Square), "{text}");
        }
    }

    #[test]
    fn words_are_read_however_a_phone_types_them() {
        let cases = [
            ("Quiz ", "QUIZ"),
            ("ｑｕｉ？ｚ", "QUI?Z"),
            ("q u i z", "QUIZ"),
            ("(fo)r[e]", "(F)(O)R(E)"),
            ("a…s", "A...S"),
        ];
        for (text, expected) in cases {
            assert_eq!(text.parse::<TypedWord>().unwrap().to_string(), expected);
        }
    }

    #[test]
    fn an_invalid_word_is_refused_with_the_reason() {
        let cases = [
            (" ", BadNotation::Empty),
            ("QUIZ?", BadNotation::BlankWithoutLetter),
            ("café", BadNotation::Character('é')),
            (&"A".repeat(6000), BadNotation::WordTooLong),
        ];
        for (text, expected) in cases {
            assert_eq!(text.parse::<TypedWord>().and_then(|word| word.letters(TileSet::ENGLISH)), Err(expected));
        }
    }

    #[test]
    fn a_square_may_come_with_its_word() {
        for text in ["quiz 8h", "8H QUIZ", "quiz h8 across", "h8 across quiz", "quiz 8 h"] {
            assert_eq!(typed_play(text), Ok(("QUIZ".parse().unwrap(), "8H".parse().ok())), "{text}");
        }
        assert_eq!(typed_play("q u i z"), Ok(("QUIZ".parse().unwrap(), None)));
    }

    #[test]
    fn swapped_tiles_may_be_separated() {
        let typed_tiles = |text: &str| typed_tiles(text, TileSet::ENGLISH, &Tiles::default());
        assert_eq!(typed_tiles("q, a ？").unwrap().to_string(), "AQ?");
        assert_eq!(typed_tiles(&"A".repeat(256)), Err(BadNotation::TooManyTiles));
    }
}
