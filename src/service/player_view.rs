//! A game as one person may see it.

use std::sync::Arc;

use crate::lexicon::Lexicon;
use crate::rules::classic::{self, PublicTurn};
use crate::rules::{Board, Coordinate, Play, TypedWord, pass};
use crate::store::games::StoredGame;
use crate::table::{Actor, EndAction, GameId, Place, Refusal, Table, TableView, TurnToken};
use crate::tiles::Tiles;

/// The public view, and methods that add what the caller alone may know. The `table` field is private, so a front end
/// can reach no rack but the caller's own.
pub struct PlayerView {
    pub game: GameId,
    pub place: Place,
    pub public: TableView,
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

impl PlayerView {
    pub(super) fn new(game: StoredGame, words: Arc<Lexicon>, actor: Actor) -> Self {
        Self { game: game.id, place: game.place, public: game.table.view(game.now), table: game.table, actor, words }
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
