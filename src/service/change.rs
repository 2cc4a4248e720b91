//! Changing a game: lock its row, apply the change, save it and queue its messages, all in one transaction.

use std::sync::Arc;

use sqlx::PgTransaction;

use super::dictionaries::filtered;
use super::locks::LockKey;
use super::outgoing::outbox_messages;
use super::{Caller, ClaimedMessage, Error, Form, PlayerView, Result, Service, Visibility, now, results};
use crate::lexicon::Lexicon;
use crate::store::games::{self, GameKey, GameRow, StoredGame};
use crate::store::jobs::{self, Job};
use crate::store::{Unreadable, maintenance, outbox};
use crate::table::{Actor, Context, GameId, GamePolicy, Notice, PlayerAction, Refusal, Table, TurnToken};

/// What a front end gets back when a change has been committed.
pub struct ActionResult {
    /// The game as it is now.
    pub player_view: PlayerView,
    /// The change's public message, if the caller may send it as their reply. The caller must then report the outcome
    /// with [`Service::record_delivery`].
    pub public_message: Option<ClaimedMessage>,
}

pub(super) struct CommittedChange {
    pub game: StoredGame,
    pub words: Arc<Lexicon>,
    pub public_message: Option<ClaimedMessage>,
}

impl CommittedChange {
    pub fn into_result_for(self, actor: Actor) -> ActionResult {
        ActionResult { player_view: PlayerView::new(self.game, self.words, actor), public_message: self.public_message }
    }
}

pub(super) fn decode_game(row: GameRow) -> Result<StoredGame> {
    let id = row.id();
    row.decode(now()).map_err(|why| match why {
        Unreadable::Newer => Error::NewerRelease,
        Unreadable::Damaged { .. } => Error::Damaged(id, why),
    })
}

impl Service {
    /// Carries out a person's action in the game with the given id. With no id it is the channel's live game, or in a
    /// DM the caller's game that is waiting for them.
    pub async fn act(
        &self,
        caller: &Caller,
        game: Option<GameId>,
        action: &PlayerAction,
        meant_for: Option<TurnToken>,
    ) -> Result<ActionResult> {
        let key = self.key_for(caller, game).await?;
        // Both need the caller to be in the lobby's channel, and so on its server.
        match (action, caller.place) {
            (PlayerAction::Join, Some(place)) => {
                self.check_may_sit(caller.user(), place.server, &self.server_config(place.server).await?).await?;
            }
            (PlayerAction::Invite(guest), Some(place)) => {
                self.server_config(place.server).await?.moderation.check_guest(*guest)?;
            }
            _ => {}
        }
        let attempt = || async {
            let mut transaction = self.begin(caller).await?;
            let (game, actor) = self.lock_for(&mut transaction, caller, key).await?;
            // Discord shows a command's options above a public reply, so a secret action never gets one.
            let reply = if caller.here().is_ok_and(|here| here == game.place) && !action.is_secret() {
                caller.reply
            } else {
                Visibility::Private
            };
            let change = |table: &mut Table, context: &mut Context| table.act(&actor, action, meant_for, context);
            Ok(self.apply_change(transaction, game, reply, change).await?.into_result_for(actor))
        };
        self.locks.run(LockKey::Game(key), attempt).await
    }

    /// Marks as seen a request that the front end carries out itself. It fails if the request has been seen before.
    pub async fn record_request(&self, caller: &Caller) -> Result<()> {
        self.locks.run(LockKey::Person(caller.user()), || async { Ok(self.begin(caller).await?.commit().await?) }).await
    }

    /// Starts a request's transaction. It fails if the request has been seen before.
    pub(super) async fn begin(&self, caller: &Caller) -> Result<PgTransaction<'static>> {
        let mut transaction = self.database.pool().begin().await?;
        match caller.request {
            Some(request) if !maintenance::record_request(&mut transaction, request, now()).await? => {
                Err(Error::DuplicateRequest)
            }
            _ => Ok(transaction),
        }
    }

    pub(super) async fn lock_for(
        &self,
        transaction: &mut PgTransaction<'_>,
        caller: &Caller,
        key: GameKey,
    ) -> Result<(StoredGame, Actor)> {
        let game = decode_game(games::lock(transaction, self.front_end, key).await?.ok_or(Error::NoGame)?)?;
        let actor = caller.actor_in(&game)?;
        Ok((game, actor))
    }

    /// Applies a system change, with no permission check. It does nothing if the game no longer exists.
    pub(super) async fn apply_system_change(
        &self,
        key: GameKey,
        change: impl Fn(&mut Table, &mut Context) -> Result<(), Refusal>,
    ) -> Result<()> {
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            match games::lock(&mut transaction, self.front_end, key).await? {
                Some(row) => {
                    self.apply_change(transaction, decode_game(row)?, Visibility::Private, &change).await.map(drop)
                }
                None => Ok(()),
            }
        };
        self.locks.run(LockKey::Game(key), attempt).await
    }

    /// Applies a change to a locked game, and commits it. A refusal writes nothing.
    ///
    /// Timers that are due fire first. So a move that comes after its deadline has the same result whether it or the
    /// deadline worker gets the lock first.
    pub(super) async fn apply_change(
        &self,
        mut transaction: PgTransaction<'static>,
        mut game: StoredGame,
        reply: Visibility,
        change: impl FnOnce(&mut Table, &mut Context) -> Result<(), Refusal>,
    ) -> Result<CommittedChange> {
        let words = filtered(self.dictionaries.of_game(&mut transaction, game.word_list).await?, &game);
        let (users, was_live) = (game.table.users(), game.table.status().is_live());
        let mut context = Context::new(game.now, &words, rand::make_rng());
        game.table.fire_due_timers(&mut context)?;
        // If a timer has just fired, the first message is about the timer, and is no answer to the caller.
        let reply = if context.notices.is_empty() { reply } else { Visibility::Private };
        change(&mut game.table, &mut context)?;
        let mut notices = context.notices;

        games::save(&mut transaction, &mut game).await?;
        if game.table.users() != users || game.table.status().is_live() != was_live {
            games::index_users(&mut transaction, &game).await?;
        }
        if was_live && let Some(results) = game.table.results(&words) {
            let achievements = results::record(&mut transaction, &game, &results).await?;
            if let Some(Notice::Public { table, .. }) = notices.iter_mut().rfind(|notice| notice.reader().is_none()) {
                table.achievements = achievements;
            }
        }
        let pairing_result = game.table.pairing_result().filter(|_| was_live);
        if let Some((tournament, result)) = pairing_result {
            let job = Job::RecordResult(tournament, game.id, result);
            jobs::add(&mut transaction, game.place.server, &[job], game.now.time).await?;
        }
        let public_message = self.queue_and_commit(transaction, &game, notices, reply).await?;
        self.live.committed(&game, &words);
        if pairing_result.is_some() {
            self.wakeups.wake_for_jobs();
        }
        Ok(CommittedChange { game, words, public_message })
    }

    /// Queues the messages, commits, and then wakes the workers that have something to do.
    pub(super) async fn queue_and_commit(
        &self,
        mut transaction: PgTransaction<'static>,
        game: &StoredGame,
        notices: Vec<Notice>,
        reply: Visibility,
    ) -> Result<Option<ClaimedMessage>> {
        let messages = outbox_messages(self.front_end, game, notices);
        let queued = messages.len();
        let is_edit = messages.first().is_some_and(|first| first.form == Form::Edit);
        let claim_first = (reply == Visibility::MayBePublic && !is_edit).then_some(self.process);
        let public_message =
            outbox::add(&mut transaction, self.front_end, messages, claim_first, game.now.time).await?;
        transaction.commit().await?;
        self.wakeups.wake_for(game, queued > usize::from(public_message.is_some()));
        Ok(public_message)
    }
}

impl Caller {
    /// Works out the caller's rights in one game. A game is hidden from anyone who is neither in its channel nor in the
    /// game.
    pub(super) fn actor_in(&self, game: &StoredGame) -> Result<Actor> {
        if self.place != Some(game.place) && game.table.seat_of(self.user()).is_none() {
            return Err(Error::NoGame);
        }
        Ok(self.actor_with(game))
    }

    /// The same for a game that they are known to be allowed to see. Moderators count only on the game's own server.
    pub(super) fn actor_with(&self, game: &StoredGame) -> Actor {
        let is_on_its_server = self.place.is_some_and(|place| place.server == game.place.server);
        Actor { person: self.person.clone(), can_moderate: is_on_its_server && self.moderates(&game.policy) }
    }

    pub(super) fn moderates(&self, policy: &GamePolicy) -> bool {
        self.can_manage_server || policy.moderator_role.is_some_and(|role| self.roles.contains(&role))
    }
}
