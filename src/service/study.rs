//! Help with study: reviewing a game that was played elsewhere, and finding anagrams.

use tokio::task::spawn_blocking;

use super::{Caller, Result, Service};
use crate::engine::{GameReview, Replay, Unreviewable};
use crate::lexicon::ListName;
use crate::rules::gcg::Record;
use crate::rules::{BOARD_SIZE, typed_letters};
use crate::store::games::StoredGame;
use crate::tiles::{Tile, TileSet, Tiles};

/// Why a request for help with study was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyRefusal {
    InRatedGame,
    PuzzleIsOpen,
    /// More letters than fit on the board, or more blanks than the set has.
    TooManyLetters {
        blanks: u8,
    },
    /// The record reaches the board of a game that the caller is playing.
    OwnRunningGame,
    /// No dictionary is installed for the record's tiles.
    NoDictionary(TileSet),
    Unreviewable(Unreviewable),
}

pub struct Anagrams {
    pub dictionary: ListName,
    pub tiles: Tiles,
    /// Each with its number of tiles. The longest come first.
    pub words: Vec<(usize, String)>,
}

impl Service {
    /// Reviews every player of a record, with the dictionary that a new game here would get, or another if that has
    /// the wrong tiles.
    pub async fn review_record(&self, caller: &Caller, record: &Record) -> Result<(ListName, GameReview)> {
        let replay = Replay::of_record(record).map_err(StudyRefusal::Unreviewable)?;
        let rated = self.running_rated_games(caller).await?;
        let own_boards: Vec<_> = rated.iter().filter_map(|game| Some(game.table.classic().ok()?.board())).collect();
        if record.boards().any(|(board, _)| !board.is_empty() && own_boards.contains(&&board)) {
            return Err(StudyRefusal::OwnRunningGame.into());
        }
        self.limits.check_costly_limit(caller.user())?;
        let (mut dictionary, mut words) = self.default_dictionary(caller).await?;
        if words.tile_set() != record.tile_set {
            let named = self.dictionaries.name_for(record.tile_set).await?;
            dictionary = named.ok_or(StudyRefusal::NoDictionary(record.tile_set))?;
            words = self.dictionaries.named(&dictionary).await?.with_filter(words.filter().clone()).into();
        }
        let engine = self.dictionaries.engine(&words).await?;
        Ok((dictionary, self.record_worker.run(move || engine.review_all(replay, words.filter())).await?))
    }

    pub async fn anagrams(&self, caller: &Caller, typed: &str) -> Result<Anagrams> {
        let (dictionary, words) = self.current_dictionary(caller).await?;
        let tiles = typed_letters(typed, words.tile_set())?;
        let blanks = words.tile_set().supply(Tile::Blank);
        if tiles.len() > BOARD_SIZE || tiles.count(Tile::Blank) > blanks {
            return Err(StudyRefusal::TooManyLetters { blanks }.into());
        }
        if !self.running_rated_games(caller).await?.is_empty() {
            return Err(StudyRefusal::InRatedGame.into());
        }
        self.check_may_look_up(caller).await?;
        if self.has_daily_puzzle_open(caller.user()).await? {
            return Err(StudyRefusal::PuzzleIsOpen.into());
        }
        Ok(Anagrams { dictionary, tiles, words: spawn_blocking(move || words.anagrams(tiles)).await? })
    }

    async fn running_rated_games(&self, caller: &Caller) -> Result<Vec<StoredGame>> {
        let mut games = self.own_games(caller).await?;
        games.retain(|game| !game.table.options().is_unrated() && game.table.playing_seat(caller.user()).is_ok());
        Ok(games)
    }
}
