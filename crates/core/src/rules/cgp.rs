//! CGP, the one-line format in which Macondo, MAGPIE and Woogles exchange positions.

use super::classic::{PublicView, SCORELESS_LIMIT, SeatView};
use super::{Board, ChallengePenalty, MAX_SEATS, MIN_SEATS, Ruleset, Seat};
use crate::tiles::{RACK_SIZE, Tile, TileSet, TileText, Tiles};

pub const FORM: &str = "BOARD RACK/OTHER_RACK SCORE/OTHER_SCORE SCORELESS_TURNS";
const LARGEST_SCORE: i32 = 10_000;

#[derive(Debug, thiserror::Error)]
pub enum BadPosition {
    #[error("expected {FORM}")]
    Fields,
    #[error(transparent)]
    Board(#[from] <Board as TileText>::Error),
    #[error("a rack is up to {RACK_SIZE} letters, with ? for a blank, and the mover's cannot be empty")]
    Rack,
    #[error("expected {MIN_SEATS} to {MAX_SEATS} scores of up to {LARGEST_SCORE}, joined by /, with one for each rack")]
    Scores,
    #[error("the count of scoreless turns must be from 0 to {}", SCORELESS_LIMIT - 1)]
    Scoreless,
    #[error("the board and the racks have more of {tile} than the {supply} in the set")]
    TooMany { tile: Tile, supply: u8 },
    #[error("no tiles are left for an opponent's rack, so the game is over")]
    GameOver,
}

/// Returns what the mover can see. The other racks are checked and then left out, and so are the operations that may
/// follow. A swap needs seven tiles in the bag, as it does in those programs.
pub fn read(line: &str, tile_set: TileSet) -> Result<SeatView, BadPosition> {
    let [board, racks, scores, scoreless, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(BadPosition::Fields);
    };
    let board = Board::read(board, tile_set)?;
    let rack = |text: &str| Tiles::read(text, tile_set).ok().filter(|rack| rack.len() <= RACK_SIZE);
    let racks: Option<Vec<Tiles>> = racks.split('/').map(rack).collect();
    let racks = racks.filter(|racks| !racks[0].is_empty()).ok_or(BadPosition::Rack)?;
    let score = |text: &str| text.parse().ok().filter(|score| (-LARGEST_SCORE..=LARGEST_SCORE).contains(score));
    let scores: Option<Vec<i32>> = scores.split('/').map(score).collect();
    let scores = scores.filter(|scores| (MIN_SEATS.max(racks.len())..=MAX_SEATS).contains(&scores.len()));
    let scores = scores.ok_or(BadPosition::Scores)?;
    let scoreless = scoreless.parse().ok().filter(|&turns| turns < SCORELESS_LIMIT).ok_or(BadPosition::Scoreless)?;

    let used: Tiles =
        board.tiles().map(|(_, placed)| placed.tile()).chain(racks.iter().flat_map(Tiles::iter)).collect();
    if let Some(tile) = tile_set.kinds().find(|&tile| used.count(tile) > tile_set.supply(tile)) {
        return Err(BadPosition::TooMany { tile, supply: tile_set.supply(tile) });
    }
    let (mut rack_sizes, mut bag) = (vec![racks[0].len()], board.unplayed(tile_set).len() - racks[0].len());
    for opponents_left in (1..scores.len()).rev() {
        let size = bag.div_ceil(opponents_left).min(RACK_SIZE);
        rack_sizes.push(size);
        bag -= size;
    }
    if rack_sizes.contains(&0) {
        return Err(BadPosition::GameOver);
    }
    let public =
        PublicView::of_position(tile_set, board, scores, rack_sizes, bag, Ruleset::Club(ChallengePenalty::default()));
    Ok(SeatView { public: PublicView { scoreless, ..public }, seat: Seat(0), rack: racks[0] })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<SeatView, BadPosition> {
        super::read(line, TileSet::ENGLISH)
    }

    const BOARD: &str = "15/15/15/15/15/15/15/7QuIZ4/15/15/15/15/15/15/15";

    #[test]
    fn a_position_reads_the_same_with_or_without_the_other_rack_and_operations() {
        let view = read(&format!("{BOARD} AEINRS?/ 0/42 1 lex CSW24;")).unwrap();
        assert_eq!((view.rack.to_string().as_str(), view.public.bag, view.public.scoreless), ("AEINRS?", 82, 1));
        assert_eq!((view.public.standings[1].score, &view.public.rack_sizes[..]), (42, &[7, 7][..]));
        for rest in ["?SRNIEA/BCD 0/42 1", "aeinrs? 0/42 1 lex NWL23; gid a1; tmr 10/20;"] {
            assert_eq!(read(&format!("{BOARD}\t{rest}")).unwrap(), view);
        }
    }

    #[test]
    fn a_position_that_cannot_be_is_refused_with_the_cause() {
        let causes = [
            ("A/ 0/0", "expected BOARD"),
            ("/A 0/0 0", "cannot be empty"),
            ("ABCDEFGH/ 0/0 0", "up to 7"),
            ("A/ 0 0", "scores"),
            ("A/ 0/2147483647 0", "scores"),
            ("A/ 0/0 6", "from 0 to 5"),
            ("A/Z 0/0 0", "more of Z than the 1"),
            ("??/ 0/0 0", "more of ? than the 2"),
        ];
        for (rest, cause) in causes {
            let message = read(&format!("{BOARD} {rest}")).unwrap_err().to_string();
            assert!(message.contains(cause), "{rest}: {message}");
        }
    }
}
