//! A game as JSON for one viewer. It is made from a [`PlayerView`], which gives out no rack but the viewer's own.
//!
//! These types are separate from the stored ones, so that either can change alone. They hold no Discord id, and a
//! game's id is a string, because JavaScript rounds large numbers.

use serde::Serialize;

use crate::rules::classic::{self, PublicTurn, RecordedMove};
use crate::rules::pass::{self, CardWord, Phase, Progress, WordStatus};
use crate::rules::{BOARD_SIZE, Board, ChallengePenalty, Premium, Ruleset, Seat, Square, ranks};
use crate::service::{GameSummary, PlayerView, TimeLeft};
use crate::table::{self, Mode, OVERTIME_LIMIT, Removal, StageView, Status, TableView, UserId};
use crate::tiles::{PlacedTile, Tile, TileSet, Tiles};

#[derive(Serialize)]
pub struct Snapshot {
    id: String,
    revision: i64,
    turn: u32,
    status: Status,
    mode: Mode,
    dictionary: String,
    /// Every kind of tile in the game. The blank's letter is `?`.
    alphabet: Vec<TileKind>,
    players: Vec<Player>,
    /// The viewer's seat. A spectator has none.
    seat: Option<Seat>,
    rack: Vec<&'static str>,
    clock: Option<Clock>,
    stage: Stage,
}

#[derive(Serialize)]
pub struct TileKind {
    letter: &'static str,
    value: i32,
    count: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    who: Who,
    score: i32,
    rank: usize,
    has_resigned: bool,
    /// Whether the game is waiting for this seat.
    is_awaited: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Who {
    Person { name: String },
    Computer { level: &'static str, letter: Option<char> },
    Forgotten,
}

#[derive(Serialize)]
#[serde(tag = "state", content = "milliseconds", rename_all = "snake_case")]
enum Clock {
    Running(u128),
    Paused(u128),
    Stopped(u128),
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Stage {
    Lobby { seats: u8 },
    Classic(ClassicStage),
    Pass(PassStage),
}

#[derive(Serialize)]
pub struct BoardLayout {
    /// One string for each row, written with [`mark`].
    premiums: Vec<String>,
    star: usize,
    board: Vec<BoardTile>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ClassicStage {
    #[serde(flatten)]
    layout: BoardLayout,
    bag: usize,
    history: Vec<HistoryEntry>,
    /// The last turns in a row that scored nothing, and how many of those end the game.
    scoreless: u8,
    scoreless_limit: u8,
    /// Once the game is over, each seat's leftover tiles and what they did to its score.
    adjustments: Vec<Adjustment>,
    offers: Offers,
    club: Option<Club>,
}

/// What a game under club rules shows besides.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Club {
    /// The seconds that each seat had left when the turn began. They are negative in overtime.
    clocks: Vec<i64>,
    /// The snapshot's clock counts down to the loss of the game, this many seconds after the mover's own runs out.
    overtime: u64,
    penalty: ChallengePenalty,
    /// Whether a player has gone out. The snapshot's clock is then the time left to challenge that play.
    awaits_acceptance: bool,
}

/// What the viewer may do besides making a move.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Offers {
    hint: bool,
    undo: bool,
    how_good: bool,
    swap: bool,
    challenge: bool,
    /// The seats that they may remove, after three timeouts in a row.
    remove: Vec<Seat>,
}

#[derive(Serialize)]
struct LetterTile {
    letter: &'static str,
    blank: bool,
}

#[derive(Serialize)]
pub struct BoardTile {
    square: usize,
    #[serde(flatten)]
    tile: LetterTile,
}

#[derive(Serialize)]
struct HistoryEntry {
    seat: Seat,
    #[serde(rename = "move")]
    made: Move,
    total: i32,
    /// The meaning of an uncommon word that it formed.
    meaning: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move {
    Played { at: String, word: String, score: i32, bingo: bool, tiles: Vec<BoardTile> },
    Swapped { count: usize },
    Passed,
    TimedOut,
    Resigned,
    Removed { why: Removal },
    Withdrawn { word: String, score: i32 },
    Upheld { score: i32 },
    LostChallenge,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Adjustment {
    tiles: Vec<&'static str>,
    change: i32,
    time_penalty: i32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PassStage {
    /// One string for each row of a card.
    premiums: Vec<String>,
    round: u8,
    is_round_open: bool,
    progress: Vec<Progress>,
    lock: Option<Seat>,
    /// The words of the scored rounds, and the viewer's own word in an open round.
    words: Vec<PassWord>,
    /// The seats whose word the viewer may challenge now.
    challenges: Vec<Seat>,
}

#[derive(Serialize)]
struct PassWord {
    seat: Seat,
    round: u8,
    row: u8,
    tiles: Vec<LetterTile>,
    score: i32,
    lock: bool,
    status: WordStatus,
}

/// A line in the list of a person's games.
#[derive(Serialize)]
pub struct ListedGame {
    id: String,
    status: Status,
    mode: Mode,
    players: Vec<Player>,
    seat: Option<Seat>,
}

impl ListedGame {
    pub fn of(GameSummary { game, view, .. }: &GameSummary, viewer: UserId) -> Self {
        let (status, mode) = (view.status, view.options.mode);
        Self { id: game.to_string(), status, mode, players: players(view), seat: view.seat_of(viewer) }
    }
}

impl Snapshot {
    pub fn of(view: &PlayerView) -> Self {
        let public = &view.public;
        Self {
            id: view.game.to_string(),
            revision: view.revision.0,
            turn: public.turn_token.0,
            status: public.status,
            mode: public.options.mode,
            dictionary: public.options.dictionary.to_string(),
            alphabet: TileKind::all(view.tile_set()),
            players: players(public),
            seat: view.seat(),
            rack: letters(&view.rack().unwrap_or_default()),
            clock: view.time_left().map(|left| match left {
                TimeLeft::Running(left) => Clock::Running(left.as_millis()),
                TimeLeft::Paused(left) => Clock::Paused(left.as_millis()),
                TimeLeft::Stopped(left) => Clock::Stopped(left.as_millis()),
            }),
            stage: match &public.stage {
                StageView::Lobby(_) => Stage::Lobby { seats: public.options.players },
                StageView::Classic(game) => Stage::Classic(ClassicStage::of(view, game)),
                StageView::Pass(game) => Stage::Pass(PassStage::of(view, game)),
            },
        }
    }

    pub fn has_seat(&self) -> bool {
        self.seat.is_some()
    }
}

fn players(view: &TableView) -> Vec<Player> {
    let ranks = ranks(view.standings());
    let describe = |seat: Seat| {
        let standing = view.standings().get(seat.index()).copied().unwrap_or_default();
        let who = match view.player(seat) {
            table::Player::Person(_) => Who::Person { name: view.player(seat).name() },
            table::Player::Computer { level, letter } => Who::Computer { level: level.key(), letter: *letter },
            table::Player::Forgotten => Who::Forgotten,
        };
        // In Scrabble Pass, computers are ready for the next round as soon as the people are.
        let is_idle_computer =
            view.player(seat).is_computer() && view.options.mode == Mode::Pass && !view.is_in_open_round();
        Player {
            who,
            score: standing.score,
            rank: ranks.get(seat.index()).copied().unwrap_or(1),
            has_resigned: !standing.is_playing(),
            is_awaited: view.waits_for(seat) && !is_idle_computer,
        }
    };
    view.seats().map(describe).collect()
}

impl TileKind {
    pub fn all(tile_set: TileSet) -> Vec<Self> {
        tile_set
            .kinds()
            .map(|tile| Self { letter: tile.text(), value: tile.value(), count: tile_set.supply(tile) })
            .collect()
    }
}

impl BoardLayout {
    pub fn of(board: &Board) -> Self {
        let marks: Vec<char> = Square::all().map(|square| mark(square.premium())).collect();
        Self {
            premiums: marks.chunks(BOARD_SIZE).map(String::from_iter).collect(),
            star: number(Square::STAR),
            board: board.tiles().map(BoardTile::from).collect(),
        }
    }
}

impl ClassicStage {
    fn of(view: &PlayerView, game: &classic::PublicView) -> Self {
        let entry = |turn: &PublicTurn| HistoryEntry {
            seat: turn.seat,
            made: view
                .public
                .removal_by(turn)
                .map_or_else(|| Move::of(&turn.recorded_move), |why| Move::Removed { why }),
            total: turn.total,
            meaning: turn.recorded_move.play().and_then(|play| view.explanation(play)),
        };
        let playing = view.seat().filter(|&seat| view.public.is_playing(seat));
        let offers = Offers {
            hint: playing.is_some() && view.public.allows_hints(),
            undo: view.may_undo(),
            how_good: view.may_assess(),
            swap: game.rules.largest_swap(game.bag) > 0,
            challenge: playing.is_some() && playing == game.to_move && game.challengeable().is_some(),
            remove: view.public.absent.iter().copied().filter(|&seat| playing.is_some_and(|own| own != seat)).collect(),
        };
        let adjustments = game.outcome.iter().flat_map(|outcome| {
            view.public.seats().zip(&outcome.adjustments).map(|(seat, made)| Adjustment {
                tiles: letters(&made.rack),
                change: made.change,
                time_penalty: outcome.time_penalty(seat),
            })
        });
        let club = match game.rules {
            Ruleset::Standard => None,
            Ruleset::Club(penalty) => Some(Club {
                clocks: view.public.clocks.clone(),
                overtime: OVERTIME_LIMIT.as_secs(),
                penalty,
                awaits_acceptance: view.public.awaits_acceptance(),
            }),
        };
        Self {
            layout: BoardLayout::of(&game.board),
            bag: game.bag,
            history: view.history().unwrap_or_default().iter().map(entry).collect(),
            scoreless: game.scoreless,
            scoreless_limit: classic::SCORELESS_LIMIT,
            adjustments: adjustments.collect(),
            offers,
            club,
        }
    }
}

impl PassStage {
    fn of(view: &PlayerView, game: &pass::PublicView) -> Self {
        let own = view.pass_view().ok();
        let word = |word: &CardWord| PassWord {
            seat: word.seat,
            round: word.round,
            row: word.row.0,
            tiles: word.spelling.iter().copied().map(LetterTile::from).collect(),
            score: word.score(),
            lock: word.has_lock,
            status: word.status,
        };
        Self {
            premiums: game.length.rows().map(|row| game.length.premiums(row).map(mark).iter().collect()).collect(),
            round: game.round,
            is_round_open: game.phase == Phase::Placing,
            progress: game.progress.clone(),
            lock: game.lock,
            words: game.words.iter().chain(own.iter().flat_map(|own| &own.placed)).map(word).collect(),
            challenges: own.iter().flat_map(|own| game.challenges_for(own.seat)).map(|word| word.seat).collect(),
        }
    }
}

impl Move {
    pub fn of(recorded: &RecordedMove<usize>) -> Self {
        match recorded {
            RecordedMove::Played(play) => Self::Played {
                at: play.main().at.to_string(),
                word: play.main().spelling.word(),
                score: play.score(),
                bingo: play.is_bingo(),
                tiles: play.placed().map(BoardTile::from).collect(),
            },
            RecordedMove::Swapped(count) => Self::Swapped { count: *count },
            RecordedMove::Passed => Self::Passed,
            RecordedMove::TimedOut => Self::TimedOut,
            RecordedMove::Resigned => Self::Resigned,
            RecordedMove::Withdrawn(play) => {
                Self::Withdrawn { word: play.main().spelling.word(), score: -play.score() }
            }
            RecordedMove::Upheld(bonus) => Self::Upheld { score: *bonus },
            RecordedMove::LostChallenge => Self::LostChallenge,
        }
    }
}

impl From<PlacedTile> for LetterTile {
    fn from(tile: PlacedTile) -> Self {
        Self { letter: tile.letter.text(), blank: tile.is_blank }
    }
}

impl From<(Square, PlacedTile)> for BoardTile {
    fn from((square, tile): (Square, PlacedTile)) -> Self {
        Self { square: number(square), tile: tile.into() }
    }
}

/// The squares are numbered row by row, from 0.
pub fn number(square: Square) -> usize {
    square.row() * BOARD_SIZE + square.column()
}

pub fn letters(tiles: &Tiles) -> Vec<&'static str> {
    tiles.iter().map(Tile::text).collect()
}

/// The reverse of [`Premium::from_mark`].
fn mark(premium: Premium) -> char {
    match premium {
        Premium::None => '.',
        Premium::DoubleLetter => 'd',
        Premium::TripleLetter => 't',
        Premium::DoubleWord => 'D',
        Premium::TripleWord => 'T',
    }
}
