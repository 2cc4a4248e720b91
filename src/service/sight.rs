//! One game as one person may see it.

use std::sync::Arc;

use crate::lexicon::Lexicon;
use crate::rules::classic::{self, PublicTurn};
use crate::rules::{At, Board, Play, TypedWord, pass};
use crate::store::games::Game;
use crate::table::{Actor, Exit, GameId, Place, Refusal, Stamp, Table, TableView};
use crate::tiles::Tiles;

/// The table is private, so that a front end can reach no rack but its caller's own.
pub struct Sight {
    pub game: GameId,
    pub place: Place,
    pub view: TableView,
    table: Table,
    actor: Actor,
    words: Arc<Lexicon>,
}

/// A legal play that has not been made.
pub struct Preview {
    pub play: Play,
    /// With the play on it.
    pub board: Board,
    /// What would stay on the rack.
    pub leave: Tiles,
    /// Everywhere that the word fits, the highest score first.
    pub places: Vec<Play>,
    /// Why it cannot be made just now, if it cannot.
    pub hindrance: Option<Refusal>,
}

impl Sight {
    pub(super) fn new(game: Game, words: Arc<Lexicon>, actor: Actor) -> Self {
        Self { game: game.id, place: game.place, view: game.table.view(game.now), table: game.table, actor, words }
    }

    pub(super) fn words(&self) -> &Arc<Lexicon> {
        &self.words
    }

    pub fn rack(&self) -> Result<Tiles, Refusal> {
        Ok(self.table.rack(self.table.playing_seat(self.actor.person.id)?))
    }

    pub fn exit(&self) -> Result<Exit, Refusal> {
        self.table.exit_for(&self.actor)
    }

    pub fn classic(&self) -> Result<classic::SeatView, Refusal> {
        Ok(self.table.classic()?.view_for(self.table.playing_seat(self.actor.person.id)?))
    }

    /// The caller's view, if they may play, pass or swap now.
    pub fn classic_in_turn(&self, meant_for: Option<Stamp>) -> Result<classic::SeatView, Refusal> {
        let view = self.classic()?;
        self.table.check_current(meant_for)?;
        self.table.check_turn(view.seat).map(|()| view)
    }

    pub fn pass(&self) -> Result<pass::SeatView, Refusal> {
        Ok(self.table.pass()?.view_for(self.table.playing_seat(self.actor.person.id)?))
    }

    /// The caller's view, if they may place a word now.
    pub fn pass_to_place(&self, meant_for: Option<Stamp>) -> Result<pass::SeatView, Refusal> {
        let view = self.pass()?;
        self.table.check_current(meant_for)?;
        self.table.pass()?.check_may_place(view.seat)?;
        Ok(view)
    }

    pub fn history(&self) -> Result<Vec<PublicTurn>, Refusal> {
        Ok(self.table.classic()?.history().iter().map(PublicTurn::from).collect())
    }

    /// The tiles that are not on the board, less the caller's own.
    pub fn letter_count(&self) -> Result<Tiles, Refusal> {
        let game = self.table.classic()?;
        let seat = self.table.seat_of(self.actor.person.id).filter(|seat| game.standings()[seat.index()].is_playing());
        Ok(game.board().unplayed().without(&seat.map(|seat| game.rack(seat)).unwrap_or_default()))
    }

    pub fn places(&self, word: &TypedWord) -> Result<Vec<Play>, Refusal> {
        Ok(self.classic()?.position(&self.words).places(word))
    }

    /// The word at the given place, or else where it scores most. It works out of turn too.
    pub fn preview(&self, word: &TypedWord, at: Option<At>) -> Result<Preview, Refusal> {
        let view = self.classic()?;
        let position = view.position(&self.words);
        let places = position.places(word);
        let play = match (at, places.first()) {
            (Some(at), _) => {
                position.resolve(at, word).map_err(|why| Refusal::illegal_play(why, position.near_miss(at, word)))?
            }
            (None, Some(best)) => best.clone(),
            (None, None) => {
                return Err(position
                    .why_nowhere(word)
                    .map_or(Refusal::FitsNowhere, |why| Refusal::illegal_play(why, None)));
            }
        };
        let mut board = view.public.board.clone();
        board.place(&play);
        Ok(Preview {
            leave: view.rack.without(&play.tiles()),
            play,
            board,
            places,
            hindrance: self.table.check_turn(view.seat).err(),
        })
    }
}
