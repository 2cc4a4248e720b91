//! Finding and looking at games, which changes nothing.

use std::sync::Arc;

use super::change::open;
use super::{Caller, Error, Lookup, Result, Service, Sight};
use crate::lexicon::{Lexicon, ListName};
use crate::store::games::{self, Game, Key, Row};
use crate::table::{Access, Actor, GameId, Mode, Place, Refusal, TableView, TimerRange};

/// How many of a server's games are read for its list.
const LIST_LIMIT: i64 = 100;
/// As many as a menu holds.
const FINISHED_LIMIT: i64 = 25;

/// A game in a list.
#[derive(Clone, Debug)]
pub struct Listed {
    pub game: GameId,
    pub place: Place,
    pub view: TableView,
}

impl Listed {
    fn of(game: &Game) -> Self {
        Self { game: game.id, place: game.place, view: game.table.view(game.now) }
    }
}

/// Leaves out the damaged games, so that they harm no other.
fn undamaged(rows: Vec<Row>) -> impl Iterator<Item = Result<Game>> {
    rows.into_iter().map(open).filter(|opened| match opened {
        Err(error) if error.is_fault() => {
            tracing::error!("{error}");
            false
        }
        _ => true,
    })
}

/// Also leaves out those of a newer release.
fn readable(rows: Vec<Row>) -> impl Iterator<Item = Game> {
    undamaged(rows).flatten()
}

impl Service {
    /// The game named, else this channel's live one or its last, else in a DM the one that waits for the caller.
    pub async fn look(&self, caller: &Caller, game: Option<GameId>) -> Result<Sight> {
        let (game, actor) = match self.load(caller, self.key_for(caller, game).await?).await {
            Err(Error::NoGame) if game.is_none() => {
                (self.last_finished(caller, None).await?.ok_or(Error::NoGame)?, caller.actor.clone())
            }
            loaded => loaded?,
        };
        let words = self.words_of(&game).await?;
        Ok(Sight::new(game, words, actor))
    }

    /// The caller's own live games anywhere, then the server's public ones.
    pub async fn list(&self, caller: &Caller) -> Result<Vec<Listed>> {
        let own = games::live_with(&mut *self.connection().await?, self.front, caller.user()).await?;
        let mut listed: Vec<Listed> = readable(own).map(|game| Listed::of(&game)).collect();
        if let Some(place) = caller.place {
            let rows = games::live_on(&mut *self.connection().await?, place.server, LIST_LIMIT).await?;
            let is_for_others = |game: &Game| {
                game.table.options().access == Access::Public && !game.table.users().contains(&caller.user())
            };
            listed.extend(readable(rows).filter(is_for_others).map(|game| Listed::of(&game)));
        }
        Ok(listed)
    }

    /// The finished classic games that the caller may export: this channel's, then their own.
    pub async fn finished_games(&self, caller: &Caller) -> Result<Vec<Listed>> {
        let (channel, user) = (caller.place.map(|place| place.channel), Some(caller.user()));
        let rows = games::finished(
            &mut *self.connection().await?,
            self.front,
            channel,
            user,
            Some(Mode::Classic.key()),
            FINISHED_LIMIT,
        )
        .await?;
        Ok(readable(rows).filter(|game| caller.actor_in(game).is_ok()).map(|game| Listed::of(&game)).collect())
    }

    /// Asks the dictionary of the game in hand, or else the one that a new game would get.
    pub async fn look_up(&self, caller: &Caller, typed: &str) -> Result<Lookup> {
        let plays_pass = |game: &Game| game.table.pass().is_ok() && game.table.playing_seat(caller.user()).is_ok();
        if self.own_games(caller).await?.iter().any(plays_pass) {
            return Err(Refusal::NoLookingUp.into());
        }
        let (dictionary, words) = match self.look(caller, None).await {
            Ok(sight) if sight.view.status.is_live() => (sight.view.options.dictionary.clone(), sight.words().clone()),
            Err(error @ Error::Database(_)) => return Err(error),
            _ => {
                let name = self.default_dictionary(caller).await?;
                (name.clone(), self.dictionaries.named(&name).await?)
            }
        };
        Ok(Lookup::of_text(typed, dictionary, &words)?)
    }

    async fn default_dictionary(&self, caller: &Caller) -> Result<ListName> {
        let Some(place) = caller.place else {
            return Ok(self.dictionaries.choices(TimerRange::default()).await?.default_dictionary);
        };
        let (config, choices) = self.config(place.server).await?;
        Ok(config.default_options(&choices)?.dictionary)
    }

    pub(super) async fn words_of(&self, game: &Game) -> Result<Arc<Lexicon>> {
        match self.dictionaries.in_memory(game.word_list) {
            Some(words) => Ok(words),
            None => self.dictionaries.of_game(&mut *self.connection().await?, game.word_list).await,
        }
    }

    pub(super) async fn read(&self, key: Key) -> Result<Game> {
        open(games::read(&mut *self.connection().await?, self.front, key).await?.ok_or(Error::NoGame)?)
    }

    pub(super) async fn load(&self, caller: &Caller, key: Key) -> Result<(Game, Actor)> {
        let game = self.read(key).await?;
        let actor = caller.actor_in(&game)?;
        Ok((game, actor))
    }

    /// This channel's, or in a DM the caller's own.
    pub(super) async fn last_finished(&self, caller: &Caller, mode: Option<Mode>) -> Result<Option<Game>> {
        let (channel, user) = (caller.place.map(|place| place.channel), caller.place.is_none().then(|| caller.user()));
        let rows =
            games::finished(&mut *self.connection().await?, self.front, channel, user, mode.map(Mode::key), 1).await?;
        rows.into_iter().next().map(open).transpose()
    }

    pub(super) async fn key_for(&self, caller: &Caller, game: Option<GameId>) -> Result<Key> {
        match (game, caller.place) {
            (Some(id), _) => return Ok(Key::Id(id)),
            (None, Some(place)) => return Ok(Key::LiveIn(place.channel)),
            (None, None) => {}
        }
        let user = caller.user();
        let own = self.own_games(caller).await?;
        let playing = own.iter().filter(|game| game.table.playing_seat(user).is_ok()).map(Listed::of);
        let (waiting, others): (Vec<Listed>, Vec<Listed>) = playing.partition(|game| game.view.waits_for_user(user));
        let candidates = if waiting.is_empty() { others } else { waiting };
        match candidates.as_slice() {
            [] => Err(Error::NoGame),
            [only] => Ok(Key::Id(only.game)),
            _ => Err(Error::WhichGame(candidates)),
        }
    }

    /// For decisions that depend on every one of the caller's games, so it fails if a newer release stored one.
    async fn own_games(&self, caller: &Caller) -> Result<Vec<Game>> {
        undamaged(games::live_with(&mut *self.connection().await?, self.front, caller.user()).await?).collect()
    }
}
