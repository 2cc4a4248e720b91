//! Carries out a tournament's jobs. One that changes the tournament is deleted in the same transaction, so it takes
//! effect once.

use super::{decode, save};
use crate::service::dictionaries::ensure_stored;
use crate::service::locks::LockKey;
use crate::service::{ClubSender, Delivery, Error, Result, Service, StoredTournament, Visibility, now};
use crate::store::jobs::{self, ClaimedJob};
use crate::store::{games, tournaments};
use crate::table::{ChannelId, Context, GameId, Now, PairingResult, Place, Table, TournamentId};
use crate::tournament::{PairingId, Task};

impl Service {
    pub(in crate::service) async fn record_result(
        &self,
        claimed: &ClaimedJob,
        id: TournamentId,
        game: GameId,
        result: PairingResult,
    ) -> Result<Delivery> {
        self.finish_with(claimed, id, |stored| stored.tournament.record(game, result)).await
    }

    /// The job is done if this returns [`Delivery::Done`], and otherwise is to be tried again.
    pub(in crate::service) async fn do_task(
        &self,
        claimed: &ClaimedJob,
        id: TournamentId,
        task: &Task,
        sender: &impl ClubSender,
    ) -> Result<Delivery> {
        let stored = decode(tournaments::read(&mut *self.connection().await?, id).await?)?;
        let delivery = match task {
            Task::Post(news) => sender.post_news(&stored, news, claimed.nonce).await,
            Task::ShowSignUp => match sender.show_sign_up(&stored, claimed.nonce).await {
                Ok(message) => {
                    let remember = |stored: &mut StoredTournament| {
                        stored.message = message;
                        Vec::new()
                    };
                    return self.finish_with(claimed, id, remember).await;
                }
                Err(delivery) => delivery,
            },
            Task::OpenGame(pairing) => {
                let Some(people) = stored.tournament.people_to_seat(*pairing) else {
                    return self
                        .finish_with(claimed, id, |stored| stored.tournament.settle_opening(*pairing, None))
                        .await;
                };
                let barred = self.server_config(stored.place.server).await?.moderation.barred;
                if let Some(person) = people.iter().find(|person| barred.contains(&person.id)) {
                    let withdraw = |StoredTournament { tournament, .. }: &mut StoredTournament| {
                        [tournament.leave(person.id).unwrap_or_default(), tournament.settle_opening(*pairing, None)]
                            .concat()
                    };
                    return self.finish_with(claimed, id, withdraw).await;
                }
                match sender.open_thread(&stored, &people, claimed.attempts).await {
                    Ok(thread) => return self.open_game(claimed, &stored, *pairing, thread).await,
                    Err(Delivery::ChannelGone) => Delivery::ChannelGone,
                    // A game cannot be skipped as a message can.
                    Err(Delivery::Done | Delivery::CannotPost) => Delivery::Failed,
                    Err(retry) => retry,
                }
            }
        };
        match delivery {
            Delivery::Wait(_) | Delivery::Failed => return Ok(delivery),
            Delivery::ChannelGone => self.end_tournament_in(stored.place.channel).await?,
            Delivery::Done | Delivery::CannotPost => {}
        }
        jobs::finish(&mut *self.connection().await?, claimed).await?;
        Ok(Delivery::Done)
    }

    /// Changes the tournament and deletes the job.
    async fn finish_with(
        &self,
        claimed: &ClaimedJob,
        id: TournamentId,
        change: impl Fn(&mut StoredTournament) -> Vec<Task>,
    ) -> Result<Delivery> {
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            jobs::finish(&mut transaction, claimed).await?;
            self.change_tournament(transaction, id, |stored| Ok(change(stored))).await
        };
        self.locks.run(LockKey::Tournament(id), attempt).await.map(|_| Delivery::Done)
    }

    /// Deals a pairing's game in its new thread, unless a player has withdrawn while the thread was being opened.
    async fn open_game(
        &self,
        claimed: &ClaimedJob,
        StoredTournament { id, place, tournament, .. }: &StoredTournament,
        pairing: PairingId,
        thread: ChannelId,
    ) -> Result<Delivery> {
        let (plan, mut options) = (&tournament.plan, tournament.plan.options.clone());
        self.dictionaries.keep_tiles(&mut options).await?;
        self.config(place.server).await?.1.conform(&mut options);
        let words = self.stored_dictionary(&options.dictionary).await?;
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            jobs::finish(&mut transaction, claimed).await?;
            let mut stored = decode(tournaments::lock(&mut transaction, *id).await?)?;
            let Some(people) = stored.tournament.people_to_seat(pairing) else {
                let settle = |stored: &mut StoredTournament| Ok(stored.tournament.settle_opening(pairing, None));
                return self.change_tournament(transaction, *id, settle).await.map(drop);
            };
            ensure_stored(&mut transaction, &words).await?;
            let time = now();
            let mut context = Context::new(Now { time, epoch: time }, &words, rand::make_rng());
            let table =
                Table::open_pairing(people, options.clone(), (*id, plan.name.clone()), plan.round_time, &mut context);
            let (Context { now, notices, .. }, place) = (context, Place { channel: thread, ..*place });
            let game = games::insert(&mut transaction, self.front_end, place, table, words.id(), now).await?;
            let game = game.ok_or(Error::ChannelTaken)?;
            games::index_users(&mut transaction, &game).await?;
            let tasks = stored.tournament.settle_opening(pairing, Some((game.id, thread)));
            save(&mut transaction, &stored, tasks).await?;
            self.queue_and_commit(transaction, &game, notices, Visibility::Private).await.map(drop)
        };
        self.locks.run(LockKey::Tournament(*id), attempt).await.map(|()| Delivery::Done)
    }
}
