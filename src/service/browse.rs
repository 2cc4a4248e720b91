//! Finding and reading games. Nothing here changes one.

use std::sync::Arc;

use super::change::decode_game;
use super::dictionaries::filtered;
use super::{Caller, Error, Lookup, PlayerView, Result, Service};
use crate::lexicon::{Lexicon, ListName};
use crate::store::games::{self, GameKey, GameRow, StoredGame};
use crate::table::{Access, Actor, GameId, Mode, Place, Refusal, TableView};

/// The most games of one server that `/game list` reads.
const LIST_LIMIT: i64 = 100;
/// The most finished games that are offered, which is as many as a Discord menu holds.
const FINISHED_LIMIT: i64 = 25;

/// A game in a list.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub game: GameId,
    pub place: Place,
    pub view: TableView,
}

impl GameSummary {
    pub(super) fn of(game: &StoredGame) -> Self {
        Self { game: game.id, place: game.place, view: game.table.view(game.now) }
    }
}

/// Decodes the rows. A damaged game is logged and skipped, so that it does not hide the others.
fn undamaged(rows: Vec<GameRow>) -> impl Iterator<Item = Result<StoredGame>> {
    rows.into_iter().map(decode_game).filter(|opened| match opened {
        Err(error) if error.is_internal() => {
            tracing::error!("{error}");
            false
        }
        _ => true,
    })
}

/// Decodes the rows, and skips both damaged games and those that a newer release stored.
pub(super) fn readable(rows: Vec<GameRow>) -> impl Iterator<Item = StoredGame> {
    undamaged(rows).flatten()
}

impl Service {
    /// Returns the game with the given id. With no id it is the channel's live game, or else its last one. In a DM
    /// with no game of its own, it is the caller's game that is waiting for them.
    pub async fn view_game(&self, caller: &Caller, game: Option<GameId>) -> Result<PlayerView> {
        let (game, actor) = self.current_or_last(caller, game).await?;
        let words = self.dictionary_of(&game).await?;
        Ok(PlayerView::new(game, words, actor))
    }

    pub(super) async fn current_or_last(&self, caller: &Caller, game: Option<GameId>) -> Result<(StoredGame, Actor)> {
        match self.load(caller, self.key_for(caller, game).await?).await {
            Err(Error::NoGame) if game.is_none() => {
                let game = self.last_finished(caller, None).await?.ok_or(Error::NoGame)?;
                let actor = caller.actor_with(&game);
                Ok((game, actor))
            }
            loaded => loaded,
        }
    }

    /// Lists the caller's own live games on any server, and then this server's public ones.
    pub async fn list(&self, caller: &Caller) -> Result<Vec<GameSummary>> {
        let own = games::live_of_user(&mut *self.connection().await?, self.front_end, caller.user()).await?;
        let mut listed: Vec<GameSummary> = readable(own).map(|game| GameSummary::of(&game)).collect();
        if let Some(place) = caller.place {
            let rows = games::live_on_server(&mut *self.connection().await?, place.server, LIST_LIMIT).await?;
            let is_for_others = |game: &StoredGame| {
                game.table.options().access == Access::Public && !game.table.users().contains(&caller.user())
            };
            listed.extend(readable(rows).filter(is_for_others).map(|game| GameSummary::of(&game)));
        }
        Ok(listed)
    }

    /// Lists the finished classic games that the caller may export: this channel's first, then their own.
    pub async fn finished_games(&self, caller: &Caller) -> Result<Vec<GameSummary>> {
        let (channel, user) = (caller.place.map(|place| place.channel), Some(caller.user()));
        let rows = games::finished(
            &mut *self.connection().await?,
            self.front_end,
            channel,
            user,
            Some(Mode::Classic.key()),
            FINISHED_LIMIT,
        )
        .await?;
        Ok(readable(rows).filter(|game| caller.actor_in(game).is_ok()).map(|game| GameSummary::of(&game)).collect())
    }

    pub async fn look_up(&self, caller: &Caller, typed: &str) -> Result<Lookup> {
        self.check_may_look_up(caller).await?;
        let (dictionary, words) = self.current_dictionary(caller).await?;
        Ok(Lookup::of_text(typed, dictionary, &words)?)
    }

    /// Returns the current game's dictionary, or with no game the one that a new game would get.
    pub(super) async fn current_dictionary(&self, caller: &Caller) -> Result<(ListName, Arc<Lexicon>)> {
        match self.view_game(caller, None).await {
            Ok(player_view) if player_view.public.status.is_live() => {
                Ok((player_view.public.options.dictionary.clone(), player_view.words().clone()))
            }
            Err(error @ Error::Database(_)) => Err(error),
            _ => self.default_dictionary(caller).await,
        }
    }

    /// Refuses someone who is playing a game in which words are checked only when they are challenged.
    pub(super) async fn check_may_look_up(&self, caller: &Caller) -> Result<()> {
        let has_challenges = |game: &StoredGame| game.table.pass().is_ok() || game.table.options().ruleset().is_club();
        let may_not_look = |game: &StoredGame| has_challenges(game) && game.table.playing_seat(caller.user()).is_ok();
        if self.own_games(caller).await?.iter().any(may_not_look) { Err(Refusal::NoLookingUp.into()) } else { Ok(()) }
    }

    pub(super) async fn default_dictionary(&self, caller: &Caller) -> Result<(ListName, Arc<Lexicon>)> {
        let (config, choices) = self.config(caller.here()?.server).await?;
        let name = config.default_options(&choices)?.dictionary;
        let words = self.dictionaries.named(&name).await?.with_filter(config.moderation.games.filter);
        Ok((name, Arc::new(words)))
    }

    /// Returns the game's dictionary, with its server's filter.
    pub(super) async fn dictionary_of(&self, game: &StoredGame) -> Result<Arc<Lexicon>> {
        let words = match self.dictionaries.in_memory(game.word_list) {
            Some(words) => words,
            None => self.dictionaries.of_game(&mut *self.connection().await?, game.word_list).await?,
        };
        Ok(filtered(words, game))
    }

    pub(super) async fn read(&self, key: GameKey) -> Result<StoredGame> {
        decode_game(games::read(&mut *self.connection().await?, self.front_end, key).await?.ok_or(Error::NoGame)?)
    }

    pub(super) async fn load(&self, caller: &Caller, key: GameKey) -> Result<(StoredGame, Actor)> {
        let game = self.read(key).await?;
        let actor = caller.actor_in(&game)?;
        Ok((game, actor))
    }

    /// Returns the channel's last finished game, or in a DM the caller's own.
    pub(super) async fn last_finished(&self, caller: &Caller, mode: Option<Mode>) -> Result<Option<StoredGame>> {
        let (channel, user) = (caller.place.map(|place| place.channel), caller.place.is_none().then(|| caller.user()));
        let rows =
            games::finished(&mut *self.connection().await?, self.front_end, channel, user, mode.map(Mode::key), 1)
                .await?;
        rows.into_iter().next().map(decode_game).transpose()
    }

    pub(super) async fn key_for(&self, caller: &Caller, game: Option<GameId>) -> Result<GameKey> {
        match (game, caller.place) {
            (Some(id), _) => return Ok(GameKey::Id(id)),
            (None, Some(place)) => return Ok(GameKey::LiveIn(place.channel)),
            (None, None) => {}
        }
        let user = caller.user();
        let own = self.own_games(caller).await?;
        if let Some(game) = own.iter().find(|game| Some(game.place) == caller.dm.map(Place::of_dm)) {
            return Ok(GameKey::Id(game.id));
        }
        let playing = own.iter().filter(|game| game.table.playing_seat(user).is_ok()).map(GameSummary::of);
        let (waiting, others): (Vec<GameSummary>, Vec<GameSummary>) =
            playing.partition(|game| game.view.waits_for_user(user));
        let candidates = if waiting.is_empty() { others } else { waiting };
        match candidates.as_slice() {
            [] => Err(Error::NoGame),
            [only] => Ok(GameKey::Id(only.game)),
            _ => Err(Error::WhichGame(candidates)),
        }
    }

    /// Returns all of the caller's live games. It fails if a newer release stored one, because a decision made without
    /// that game could be wrong.
    pub(super) async fn own_games(&self, caller: &Caller) -> Result<Vec<StoredGame>> {
        undamaged(games::live_of_user(&mut *self.connection().await?, self.front_end, caller.user()).await?).collect()
    }
}
