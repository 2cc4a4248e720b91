//! Parses the fields that follow the nickname on a `>` line.

use unicode_normalization::UnicodeNormalization;

use super::{BadLine, EventKind};
use crate::rules::{Board, Coordinate, Illegal, MAX_SEATS, Play};
use crate::text_file::{excerpt, is_padding};
use crate::tiles::{RACK_SIZE, TileSet, TileText, Tiles};

/// What Quackle writes for a rack that is empty or unknown.
const NO_RACK: &str = "_";

/// The parts of an [`Event`](super::Event) that come after the nickname.
pub(super) struct Fields {
    pub rack: Tiles,
    pub kind: EventKind,
    pub swapped: Tiles,
    pub recorded: i32,
    pub total: i32,
}

/// Parses the text after the nickname's colon. `withdrawable` is the player's last play, if nobody has moved since.
pub(super) fn parse(
    text: &str,
    board: &Board,
    tile_set: TileSet,
    withdrawable: Option<&Play>,
) -> Result<Fields, BadLine> {
    let text = text.nfc().collect::<String>().replace('—', "--").replace(['–', '−'], "-").replace('…', "...");
    let tokens: Vec<&str> = text.split(is_padding).filter(|token| !token.is_empty()).collect();
    // The score and total are the first two adjacent numbers that can be read as such. The search starts from the left
    // because anything may follow the total. A `-3` before the score is a swap of three tiles.
    let numbers = |index: usize| Some((index, points(tokens[index])?, total(tokens.get(index + 1)?)?));
    let (end, recorded, total) = (1..tokens.len()).find_map(numbers).ok_or(BadLine::NoScore)?;

    let (before, kind) = match tokens[..end] {
        [ref before @ .., "--"] => {
            (before, EventKind::Withdrawn(withdrawable.ok_or(BadLine::NothingToWithdraw)?.clone()))
        }
        [ref before @ .., "-"] => (before, EventKind::Passed),
        [ref before @ .., swap] if swap.starts_with('-') => (before, swapped(&swap[1..], tile_set)?),
        [ref before @ .., at, word] if at.contains(|c: char| c.is_ascii_digit()) => {
            (before, EventKind::Played(play(at, word, board, tile_set)?))
        }
        [ref before @ .., last] => {
            (before, adjustment(last, tokens[end], !matches!(before, [] | [NO_RACK]), tile_set)?)
        }
        [] => return Err(BadLine::UnknownMove),
    };
    let rack = match before {
        [] | ["UNKNOWN"] => Tiles::default(),
        [rack] => tiles(rack, tile_set, RACK_SIZE)?,
        _ => return Err(BadLine::UnknownMove),
    };
    let swapped =
        tokens[end - 1].strip_prefix('-').and_then(|text| tiles(text, tile_set, RACK_SIZE).ok()).unwrap_or_default();
    Ok(Fields { rack, kind, swapped, recorded, total })
}

/// Returns whether the text ends as a move does, with a signed score and a total.
pub(super) fn ends_with_scores(text: &str) -> bool {
    let mut tokens = text.split_whitespace().rev();
    tokens.next().and_then(total).is_some()
        && tokens.next().is_some_and(|score| score.starts_with(['+', '-']) && points(score).is_some())
}

/// Parses a score. Some programs write minus one as `+-1`.
fn points(token: &str) -> Option<i32> {
    token.strip_prefix('+').unwrap_or(token).parse().ok()
}

fn total(token: &str) -> Option<i32> {
    token.parse().ok().filter(|_| !token.starts_with('+'))
}

fn tiles(text: &str, tile_set: TileSet, most: usize) -> Result<Tiles, BadLine> {
    let tiles = Tiles::read(&text.replace(NO_RACK, ""), tile_set)
        .map_err(|_| BadLine::Tiles(excerpt(text).into_owned(), tile_set))?;
    if tiles.len() > most { Err(BadLine::TooManyTiles) } else { Ok(tiles) }
}

fn swapped(what: &str, tile_set: TileSet) -> Result<EventKind, BadLine> {
    Ok(match what.parse().or_else(|_| tiles(what, tile_set, RACK_SIZE).map(|tiles| tiles.len()))? {
        0 => EventKind::Passed,
        count @ ..=RACK_SIZE => EventKind::Swapped(count),
        _ => return Err(BadLine::TooManyTiles),
    })
}

/// Parses a score adjustment in brackets: `(challenge)`, `(time)` or the tiles left at the end of the game.
fn adjustment(token: &str, points: &str, has_rack: bool, tile_set: TileSet) -> Result<EventKind, BadLine> {
    let inside = token.strip_prefix('(').and_then(|token| token.strip_suffix(')')).ok_or(BadLine::UnknownMove)?;
    let is_loss = points.contains('-') || has_rack && points.trim_start_matches('+') == "0";
    Ok(match inside {
        "challenge" | "Challenge" | "CHALLENGE" => EventKind::ChallengeBonus,
        "time" | "Time" => EventKind::TimePenalty,
        _ if is_loss => EventKind::RackLost(tiles(inside, tile_set, RACK_SIZE)?),
        _ => EventKind::RacksGained(tiles(inside, tile_set, RACK_SIZE * (MAX_SEATS - 1))?),
    })
}

/// Parses a play. A tile that is already on the board may be written as a dot, in brackets or as a plain letter.
fn play(at: &str, word: &str, board: &Board, tile_set: TileSet) -> Result<Play, BadLine> {
    let start: Coordinate = at.parse().map_err(|_| BadLine::Square(excerpt(at).into_owned()))?;
    let misplaced = |illegal| BadLine::Misplaced { at: start, word: excerpt(word).into_owned(), illegal };
    let mut squares = start.squares();
    let mut placed = Vec::new();
    let (mut rest, mut in_brackets) = (word, false);
    while let Some(character) = rest.chars().next() {
        let tile = match character {
            '(' | ')' => {
                (rest, in_brackets) = (&rest[1..], character == '(');
                continue;
            }
            '.' => {
                rest = &rest[1..];
                None
            }
            _ => Some(
                tile_set.take_in_word(&mut rest).map_err(|_| BadLine::Word(excerpt(word).into_owned(), tile_set))?,
            ),
        };
        let square = squares.next().ok_or_else(|| misplaced(Illegal::OffBoard))?;
        match (board.get(square), tile) {
            (Some(old), Some(tile)) if old.letter != tile.letter => {
                return Err(misplaced(Illegal::Occupied { square, holds: old.letter }));
            }
            (Some(_), _) => {}
            (None, Some(tile)) if !in_brackets => placed.push((square, tile)),
            (None, _) => return Err(misplaced(Illegal::NothingThere(square))),
        }
    }
    if placed.len() > RACK_SIZE {
        return Err(BadLine::TooManyTiles);
    }
    Play::check_and_score(board, &placed, start.direction).map_err(misplaced)
}
