//! A game as one person may see it.

use std::sync::Arc;
use std::time::Duration;

use time::OffsetDateTime;

use super::{LaidPlay, LinkScope, Preview, Revision, now};
use crate::lexicon::Lexicon;
use crate::rules::classic::{self, PublicTurn};
use crate::rules::{Coordinate, Play, Seat, Square, TypedWord, pass, typed_tiles};
use crate::store::games::StoredGame;
use crate::table::{Actor, Countdown, EndAction, GameId, HintStep, Place, Refusal, Table, TableView, TurnToken};
use crate::tiles::{PlacedTile, TileSet, Tiles};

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

    pub fn tile_set(&self) -> TileSet {
        self.words.tile_set()
    }

    /// Reads the tiles that the caller typed for a swap.
    pub fn typed_tiles(&self, text: &str) -> Result<Tiles, Refusal> {
        Ok(typed_tiles(text, self.tile_set(), &self.rack().unwrap_or_default())?)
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

    /// Explains one of a play's words, if any needs it. Under club rules that would show which words are legal, so
    /// it waits for the end of the game.
    pub fn explanation(&self, play: &Play) -> Option<String> {
        let is_secret = self.public.options.ruleset().is_club() && self.public.status.is_live();
        play.explanation(&self.words).filter(|_| !is_secret)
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
        Ok(game.board().unplayed(game.tile_set()).without(&seat.map(|seat| game.rack(seat)).unwrap_or_default()))
    }

    pub fn placements(&self, word: &TypedWord) -> Result<Vec<Play>, Refusal> {
        Ok(self.classic_view()?.position(&self.words).placements(word))
    }

    /// Scores tiles from the caller's rack where they have been laid. It works out of turn too.
    pub fn lay(&self, tiles: &[(Square, PlacedTile)]) -> Result<LaidPlay, Refusal> {
        LaidPlay::of(self.classic_view()?.position(&self.words), tiles)
    }

    /// It works out of turn too.
    pub fn preview(&self, word: &TypedWord, at: Option<Coordinate>) -> Result<Preview, Refusal> {
        let view = self.classic_view()?;
        let preview = Preview::of(view.position(&self.words), word, at)?;
        Ok(Preview { refusal: self.table.check_turn(view.seat).err(), ..preview })
    }
}
