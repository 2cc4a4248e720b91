//! A game as one person may see it.

use std::sync::Arc;
use std::time::Duration;

use time::OffsetDateTime;

use super::{LinkScope, Revision, now};
use crate::lexicon::Lexicon;
use crate::rules::classic::{self, PublicTurn};
use crate::rules::{Board, Coordinate, Play, Seat, Square, TypedWord, pass};
use crate::store::games::StoredGame;
use crate::table::{Actor, Countdown, EndAction, GameId, HintStep, Place, Refusal, Table, TableView, TurnToken};
use crate::tiles::{PlacedTile, Tiles};

/// The public view, and methods that add what the caller alone may know. The `table` field is private, so a front end
/// can reach no rack but the caller's own.
pub struct PlayerView {
    pub game: GameId,
    pub place: Place,
    pub public: TableView,
    pub revision: Revision,
    /// When the game was loaded, if an outage had stopped its clocks by then.
    stopped_at: Option<OffsetDateTime>,
    table: Table,
    actor: Actor,
    words: Arc<Lexicon>,
}

/// A legal play that has not been made.
pub struct Preview {
    pub play: Play,
    /// The board with the play on it.
    pub board: Board,
    /// What would stay on the rack.
    pub leave: Tiles,
    /// Every legal placement of the word, with the highest score first.
    pub placements: Vec<Play>,
    /// Why the play cannot be made now, such as that it is someone else's turn.
    pub refusal: Option<Refusal>,
}

/// Tiles that are laid in a line and join the board, whether or not the words that they form are legal.
pub struct LaidPlay {
    pub play: Play,
    /// For each of [`Play::words`], whether it is in the dictionary.
    pub verdicts: Vec<bool>,
}

/// How long the current turn, phase or lobby may still last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLeft {
    Running(Duration),
    Paused(Duration),
    /// An outage has stopped the clock.
    Stopped(Duration),
}

impl PlayerView {
    pub(super) fn new(game: StoredGame, words: Arc<Lexicon>, actor: Actor) -> Self {
        Self {
            game: game.id,
            place: game.place,
            public: game.table.view(game.now),
            revision: game.revision,
            stopped_at: game.is_in_outage.then_some(game.now.time),
            table: game.table,
            actor,
            words,
        }
    }

    /// The caller's seat, even if they have resigned or the game is over.
    pub fn seat(&self) -> Option<Seat> {
        self.table.seat_of(self.actor.person.id)
    }

    /// What a link to this game should open for the caller.
    pub fn link_scope(&self) -> LinkScope {
        if self.seat().is_some() { LinkScope::Player(self.game) } else { LinkScope::Spectator(self.game) }
    }

    /// The time left as of now, however long ago the game was loaded. It may be up to a second short.
    pub fn time_left(&self) -> Option<TimeLeft> {
        let until = |deadline: i64, from: OffsetDateTime| {
            let left = time::Duration::seconds(deadline) - (from - OffsetDateTime::UNIX_EPOCH);
            left.try_into().unwrap_or_default()
        };
        match (self.public.countdown, self.stopped_at) {
            (Countdown::None, _) => None,
            (Countdown::Paused { seconds_left }, _) => Some(TimeLeft::Paused(Duration::from_secs(seconds_left))),
            (Countdown::Until(deadline), Some(stopped_at)) => Some(TimeLeft::Stopped(until(deadline.0, stopped_at))),
            (Countdown::Until(deadline), None) => Some(TimeLeft::Running(until(deadline.0, now()))),
        }
    }

    pub(super) fn words(&self) -> &Arc<Lexicon> {
        &self.words
    }

    pub fn rack(&self) -> Result<Tiles, Refusal> {
        Ok(self.table.rack(self.table.playing_seat(self.actor.person.id)?))
    }

    pub fn end_action(&self) -> Result<EndAction, Refusal> {
        self.table.end_action_for(&self.actor)
    }

    pub(super) fn hint_step(&self) -> Option<HintStep> {
        self.table.hint_step()
    }

    pub fn may_undo(&self) -> bool {
        self.table.seat_for_undo(self.actor.person.id).is_ok()
    }

    /// Whether the caller may ask how good their last move was.
    pub fn may_assess(&self) -> bool {
        self.table.move_to_assess(self.actor.person.id).is_ok()
    }

    /// Explains one of a play's words, if any needs it.
    pub fn explanation(&self, play: &Play) -> Option<String> {
        play.explanation(&self.words)
    }

    /// Scores a word of Scrabble Pass on each of the caller's empty rows.
    pub fn row_scores(&self, word: &TypedWord) -> Result<Vec<pass::CardWord>, Refusal> {
        let own = self.pass_view_if_may_place(None)?;
        let rows = own.public.empty_rows(own.seat).into_iter();
        rows.map(|row| Ok(own.resolve_allowed(word, Some(row), self.words.filter())?)).collect()
    }

    pub fn classic_view(&self) -> Result<classic::SeatView, Refusal> {
        Ok(self.table.classic()?.view_for(self.table.playing_seat(self.actor.person.id)?))
    }

    /// Returns the caller's view of a classic game, or a refusal unless it is their turn.
    pub fn classic_view_in_turn(&self, meant_for: Option<TurnToken>) -> Result<classic::SeatView, Refusal> {
        let view = self.classic_view()?;
        self.table.check_current(meant_for)?;
        self.table.check_turn(view.seat).map(|()| view)
    }

    pub fn pass_view(&self) -> Result<pass::SeatView, Refusal> {
        Ok(self.table.pass()?.view_for(self.table.playing_seat(self.actor.person.id)?))
    }

    /// Returns the caller's view of a game of Pass, or a refusal unless they may place a word now.
    pub fn pass_view_if_may_place(&self, meant_for: Option<TurnToken>) -> Result<pass::SeatView, Refusal> {
        let view = self.pass_view()?;
        self.table.check_current(meant_for)?;
        self.table.pass()?.check_may_place(view.seat)?;
        Ok(view)
    }

    pub fn history(&self) -> Result<Vec<PublicTurn>, Refusal> {
        Ok(self.table.classic()?.history().iter().map(PublicTurn::from).collect())
    }

    /// Returns the unseen tiles: those that are neither on the board nor on the caller's rack.
    pub fn unseen_tiles(&self) -> Result<Tiles, Refusal> {
        let game = self.table.classic()?;
        let seat = self.table.seat_of(self.actor.person.id).filter(|seat| game.standings()[seat.index()].is_playing());
        Ok(game.board().unplayed().without(&seat.map(|seat| game.rack(seat)).unwrap_or_default()))
    }

    pub fn placements(&self, word: &TypedWord) -> Result<Vec<Play>, Refusal> {
        Ok(self.classic_view()?.position(&self.words).placements(word))
    }

    /// Scores tiles from the caller's rack where they have been laid. It works out of turn too.
    pub fn lay(&self, tiles: &[(Square, PlacedTile)]) -> Result<LaidPlay, Refusal> {
        let play =
            self.classic_view()?.position(&self.words).lay(tiles).map_err(|why| Refusal::illegal_play(why, None))?;
        let verdicts = play.words().map(|word| self.words.contains(&word.spelling.word())).collect();
        Ok(LaidPlay { play, verdicts })
    }

    /// Tries the word at `at`, or without one where it scores most. It works out of turn too.
    pub fn preview(&self, word: &TypedWord, at: Option<Coordinate>) -> Result<Preview, Refusal> {
        let view = self.classic_view()?;
        let position = view.position(&self.words);
        let placements = position.placements(word);
        let play = match (at, placements.first()) {
            (Some(at), _) => {
                position.resolve(at, word).map_err(|why| Refusal::illegal_play(why, position.near_miss(at, word)))?
            }
            (None, Some(best)) => best.clone(),
            (None, None) => {
                return Err(position
                    .why_unplayable(word)
                    .map_or(Refusal::FitsNowhere, |why| Refusal::illegal_play(why, None)));
            }
        };
        let mut board = view.public.board.clone();
        board.place(&play);
        Ok(Preview {
            leave: view.rack.without(&play.tiles()),
            play,
            board,
            placements,
            refusal: self.table.check_turn(view.seat).err(),
        })
    }
}
