//! The one path by which a game changes.

use std::sync::Arc;

use sqlx::PgTransaction;

use super::locks::Subject;
use super::{Caller, Error, Letter, Parcel, Result, Service, Sight, now, stats};
use crate::lexicon::Lexicon;
use crate::store::games::{self, Game, Key, Row};
use crate::store::{Unreadable, outbox, upkeep};
use crate::table::{Action, Actor, Context, GameId, Notice, Refusal, Stamp, Table};

/// A change that is committed.
pub struct Done {
    /// The game as it is now.
    pub sight: Sight,
    /// The public message that it made, if the caller may show it. It must be [settled](Service::settle).
    pub post: Option<Parcel>,
}

pub(super) struct Committed {
    pub game: Game,
    pub words: Arc<Lexicon>,
    pub post: Option<Parcel>,
}

impl Committed {
    pub fn seen_by(self, actor: Actor) -> Done {
        Done { sight: Sight::new(self.game, self.words, actor), post: self.post }
    }
}

pub(super) fn open(row: Row) -> Result<Game> {
    let id = row.id();
    row.open(now()).map_err(|why| match why {
        Unreadable::Newer => Error::NewerRelease,
        Unreadable::Damaged { .. } => Error::Unreadable(id, why),
    })
}

impl Service {
    /// Acts in a game: the one named, else this channel's, else in a DM the one that waits for the caller.
    pub async fn act(
        &self,
        caller: &Caller,
        game: Option<GameId>,
        action: &Action,
        meant_for: Option<Stamp>,
    ) -> Result<Done> {
        let key = self.key_for(caller, game).await?;
        if *action == Action::Join {
            self.check_room_for_game(caller.user()).await?;
        }
        let attempt = || async {
            let mut transaction = self.begin(caller).await?;
            let (game, actor) = self.lock_for(&mut transaction, caller, key).await?;
            let shows_post = caller.shows_post && caller.place == Some(game.place);
            let change = |table: &mut Table, context: &mut Context| table.act(&actor, action, meant_for, context);
            Ok(self.change(transaction, game, shows_post, change).await?.seen_by(actor))
        };
        self.locks.run(Subject::Game(key), attempt).await
    }

    /// Uses up a request that is carried out outside the service, so that a repeat of it does nothing.
    pub async fn spend(&self, caller: &Caller) -> Result<()> {
        self.locks.run(Subject::Person(caller.user()), || async { Ok(self.begin(caller).await?.commit().await?) }).await
    }

    /// Starts the transaction of a request that has not been seen before.
    pub(super) async fn begin(&self, caller: &Caller) -> Result<PgTransaction<'static>> {
        let mut transaction = self.database.pool().begin().await?;
        match caller.request {
            Some(request) if !upkeep::first_time(&mut transaction, request, now()).await? => Err(Error::Repeat),
            _ => Ok(transaction),
        }
    }

    pub(super) async fn lock_for(
        &self,
        transaction: &mut PgTransaction<'_>,
        caller: &Caller,
        key: Key,
    ) -> Result<(Game, Actor)> {
        let game = open(games::lock(transaction, self.front, key).await?.ok_or(Error::NoGame)?)?;
        let actor = caller.actor_in(&game)?;
        Ok((game, actor))
    }

    /// Changes a game that nobody in particular has asked about. One that is gone is left alone.
    pub(super) async fn change_unasked(
        &self,
        key: Key,
        change: impl Fn(&mut Table, &mut Context) -> Result<(), Refusal>,
    ) -> Result<()> {
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            match games::lock(&mut transaction, self.front, key).await? {
                Some(row) => self.change(transaction, open(row)?, false, &change).await.map(drop),
                None => Ok(()),
            }
        };
        self.locks.run(Subject::Game(key), attempt).await
    }

    /// Applies a change to a locked game and commits it. What has fallen due happens first, so a move
    /// that races its deadline has one outcome whoever gets the lock. A refusal writes nothing.
    pub(super) async fn change(
        &self,
        mut transaction: PgTransaction<'static>,
        mut game: Game,
        shows_post: bool,
        change: impl FnOnce(&mut Table, &mut Context) -> Result<(), Refusal>,
    ) -> Result<Committed> {
        let words = self.dictionaries.of_game(&mut transaction, game.word_list).await?;
        let (users, was_live) = (game.table.users(), game.table.status().is_live());
        let mut context = Context::new(game.now, &words, rand::make_rng());
        game.table.catch_up(&mut context)?;
        let shows_post = shows_post && context.notices.is_empty();
        change(&mut game.table, &mut context)?;
        let notices = context.notices;

        games::save(&mut transaction, &game).await?;
        if game.table.users() != users || game.table.status().is_live() != was_live {
            games::index_users(&mut transaction, &game).await?;
        }
        if was_live && let Some(results) = game.table.results(&words) {
            stats::record(&mut transaction, &game, &results).await?;
        }
        let post = self.commit(transaction, &game, notices, shows_post).await?;
        Ok(Committed { game, words, post })
    }

    /// Queues the messages, commits, and only then wakes whoever has work to do.
    pub(super) async fn commit(
        &self,
        mut transaction: PgTransaction<'static>,
        game: &Game,
        notices: Vec<Notice>,
        shows_post: bool,
    ) -> Result<Option<Parcel>> {
        let letters: Vec<Letter> =
            notices.into_iter().map(|notice| Letter { game: game.id, place: game.place, notice }).collect();
        let queued = letters.len();
        let post =
            outbox::add(&mut transaction, self.front, letters, shows_post.then_some(self.process), game.now.time)
                .await?;
        transaction.commit().await?;
        self.bells.ring_for(game, queued > usize::from(post.is_some()));
        Ok(post)
    }
}

impl Caller {
    /// The caller as one game sees them. Manage Server counts only on the game's own server, and a
    /// game is hidden from those who are neither in its channel nor in the game.
    pub(super) fn actor_in(&self, game: &Game) -> Result<Actor> {
        if self.place != Some(game.place) && game.table.seat_of(self.user()).is_none() {
            return Err(Error::NoGame);
        }
        let is_on_its_server = self.place.is_some_and(|place| place.server == game.place.server);
        Ok(Actor { person: self.actor.person.clone(), manages: self.actor.manages && is_on_its_server })
    }
}
