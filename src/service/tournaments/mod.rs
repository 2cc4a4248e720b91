//! The requests about tournaments. Each locks the tournament's row, changes it, and queues the resulting jobs in the
//! same transaction. `tasks` then carries those out.

mod tasks;

use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::{Span, SpanRelativeTo};
use sqlx::{PgConnection, PgTransaction};

use super::lobby::options_for;
use super::locks::LockKey;
use super::{Caller, ClubRefusal, Error, ForgetOutcome, Result, Service, StoredTournament, now};
use crate::store::games::GameKey;
use crate::store::jobs::{self, Job};
use crate::store::tournaments::{self, TournamentRow};
use crate::store::{Unreadable, servers};
use crate::table::{
    Actor, ChannelId, Context, Field, Mode, PlayerAction, Refusal, Rules, ServerId, Setting, Table, TournamentId,
    UserId, is_hidden_control,
};
use crate::tournament::{Format, MAX_ROUNDS, Plan, Task, Tournament};

pub const LONGEST_TOURNAMENT_NAME: usize = 50;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const ROUND_TIMES: RangeInclusive<Duration> = Duration::from_secs(5 * 60)..=DAY.saturating_mul(30);

/// What an organiser asks for. None of it has been checked.
pub struct TournamentRequest<'a> {
    pub name: &'a str,
    pub format: Format,
    pub rounds: Option<u8>,
    /// Such as `45m`, `2 hours` or `7d`.
    pub round_time: Option<&'a str>,
    pub settings: Vec<Setting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    /// The winner, the loser, and the spread, which is 0 for a tie.
    Correct([UserId; 2], u16),
    End,
}

impl Service {
    /// Opens a sign-up in the caller's channel.
    pub async fn open_tournament(&self, caller: &Caller, request: TournamentRequest<'_>) -> Result<()> {
        let place = caller.on_server()?;
        self.check_organiser(caller).await?;
        let (config, choices) = self.server_rules(caller).await?;
        let name = request.name.replace(is_hidden_control, "").trim().to_owned();
        if !(1..=LONGEST_TOURNAMENT_NAME).contains(&name.chars().count()) {
            return Err(ClubRefusal::BadName.into());
        }
        if request.rounds.is_some_and(|rounds| !(1..=MAX_ROUNDS).contains(&rounds)) {
            return Err(ClubRefusal::BadRounds.into());
        }
        let usual_time = if request.format == Format::League { DAY * 7 } else { DAY };
        let round_time = request.round_time.map_or(Ok(usual_time), read_round_time)?;
        let between_two = [Setting::Mode(Mode::Classic), Setting::Players(2), Setting::Bots(0), Setting::Hints(false)];
        let mut settings = [&request.settings[..], &between_two].concat();
        if request.format == Format::League {
            let is_for_a_club = |setting: &Setting| {
                matches!(setting, Setting::Rules(Rules::Club))
                    || matches!(setting.field(), Field::Clock | Field::Challenge)
            };
            if settings.iter().any(is_for_a_club) {
                return Err(ClubRefusal::LeagueWithClubRules.into());
            }
            settings.push(Setting::Rules(Rules::Standard));
        }
        let mut options = options_for(&config, &choices, &settings)?;
        options.tile_set = self.dictionaries.named(&options.dictionary).await?.tile_set();
        let tournament =
            Tournament::new(Plan { name, format: request.format, rounds: request.rounds, round_time, options });
        let attempt = || async {
            let mut transaction = self.begin(caller).await?;
            servers::add(&mut transaction, place.server).await?;
            let id = tournaments::insert(&mut transaction, place, &tournament).await?;
            queue(&mut transaction, place.server, id.ok_or(ClubRefusal::ChannelHasTournament)?, vec![Task::ShowSignUp])
                .await?;
            Ok(transaction.commit().await?)
        };
        self.locks.run(LockKey::Server(place.server), attempt).await?;
        self.wakeups.wake_for_jobs();
        Ok(())
    }

    /// Returns the tournament with this id. With none, it is the newest in the caller's channel, or else the server's
    /// only live one.
    pub async fn tournament(&self, caller: &Caller, id: Option<TournamentId>) -> Result<StoredTournament> {
        let mut place = caller.on_server()?;
        place.channel = caller.parent.unwrap_or(place.channel);
        let mut connection = self.connection().await?;
        let id = match id {
            Some(id) => id,
            None => tournaments::meant_in(&mut connection, place).await?.ok_or(ClubRefusal::NoTournament)?,
        };
        let stored = decode(tournaments::read(&mut connection, id).await?)?;
        if stored.place.server == place.server { Ok(stored) } else { Err(ClubRefusal::NoTournament.into()) }
    }

    /// Carries out a person's action, and returns the tournament as it is then.
    pub async fn act_in_tournament(
        &self,
        caller: &Caller,
        id: Option<TournamentId>,
        action: TournamentAction,
    ) -> Result<StoredTournament> {
        let StoredTournament { id, place, .. } = self.tournament(caller, id).await?;
        match action {
            TournamentAction::Join
                if self.server_config(place.server).await?.moderation.barred.contains(&caller.user()) =>
            {
                return Err(Refusal::Barred.into());
            }
            TournamentAction::Join | TournamentAction::Leave => {}
            TournamentAction::Start | TournamentAction::Correct(..) | TournamentAction::End => {
                self.check_organiser(caller).await?;
            }
        }
        let change = |stored: &mut StoredTournament| {
            let (tournament, person) = (&mut stored.tournament, caller.person.clone());
            Ok(match action {
                TournamentAction::Join => tournament.join(person),
                TournamentAction::Leave => tournament.leave(person.id),
                TournamentAction::Start => tournament.start(&mut rand::rng()),
                TournamentAction::Correct(players, spread) => tournament.correct(person, players, spread),
                TournamentAction::End => tournament.end(Some(person)),
            }?)
        };
        let attempt = || async { self.change_tournament(self.begin(caller).await?, id, change).await };
        let stored = self.locks.run(LockKey::Tournament(id), attempt).await?;
        if action == TournamentAction::Leave {
            self.resign_open_games(caller, &stored.tournament).await?;
        }
        Ok(stored)
    }

    /// Refuses anyone who has neither Manage Server nor the moderator role.
    pub async fn check_organiser(&self, caller: &Caller) -> Result<()> {
        if self.is_moderator(caller).await? { Ok(()) } else { Err(ClubRefusal::OrganiserOnly.into()) }
    }

    /// If this is interrupted, the games that are left end with their round.
    async fn resign_open_games(&self, caller: &Caller, tournament: &Tournament) -> Result<()> {
        let actor = Actor { person: caller.person.clone(), can_moderate: false };
        let resign = |table: &mut Table, context: &mut Context| table.act(&actor, &PlayerAction::Resign, None, context);
        for game in tournament.open_games_of(caller.user()) {
            match self.apply_system_change(GameKey::Id(game), resign).await {
                // The game has just ended.
                Err(Error::Refused(_)) => {}
                resigned => resigned?,
            }
        }
        Ok(())
    }

    /// Ends the live tournament of a channel that was deleted, if it has one.
    pub(super) async fn end_tournament_in(&self, channel: ChannelId) -> Result<()> {
        let live = tournaments::live_in(&mut *self.connection().await?, channel).await?;
        let Some(id) = live else { return Ok(()) };
        self.change_by_system(id, |stored| Ok(stored.tournament.end(None).unwrap_or_default())).await
    }

    /// Withdraws the person from their tournaments, and removes their id and name from all that they were ever in.
    pub(super) async fn forget_in_tournaments(&self, user: UserId) -> Result<ForgetOutcome> {
        let named_in = tournaments::ids_with_user(&mut *self.connection().await?, user).await?;
        let mut outcome = Ok(ForgetOutcome::Complete);
        for id in named_in {
            match self.change_by_system(id, |stored| Ok(stored.tournament.forget(user))).await {
                Err(error @ Error::Internal(_)) => {
                    tracing::error!(tournament = %id, "{error}; it names someone who asked to be forgotten");
                    outcome = outcome.and(Ok(ForgetOutcome::ExceptInDamagedGames));
                }
                Err(Error::NewerRelease) => outcome = Err(Error::NewerRelease),
                forgotten => forgotten?,
            }
        }
        outcome
    }

    async fn change_by_system(
        &self,
        id: TournamentId,
        change: impl Fn(&mut StoredTournament) -> Result<Vec<Task>>,
    ) -> Result<()> {
        let attempt = || async { self.change_tournament(self.database.pool().begin().await?, id, &change).await };
        self.locks.run(LockKey::Tournament(id), attempt).await.map(drop)
    }

    /// Locks the tournament, applies the change, and commits it with its jobs.
    async fn change_tournament(
        &self,
        mut transaction: PgTransaction<'static>,
        id: TournamentId,
        change: impl FnOnce(&mut StoredTournament) -> Result<Vec<Task>>,
    ) -> Result<StoredTournament> {
        let mut stored = decode(tournaments::lock(&mut transaction, id).await?)?;
        let tasks = change(&mut stored)?;
        save(&mut transaction, &stored, tasks).await?;
        transaction.commit().await?;
        self.wakeups.wake_for_jobs();
        Ok(stored)
    }
}

async fn save(connection: &mut PgConnection, stored: &StoredTournament, tasks: Vec<Task>) -> Result<()> {
    tournaments::save(connection, stored).await?;
    queue(connection, stored.place.server, stored.id, tasks).await
}

async fn queue(connection: &mut PgConnection, server: ServerId, id: TournamentId, tasks: Vec<Task>) -> Result<()> {
    // The sign-up is shown as it is when its job runs, so one such job serves a whole rush of entries.
    if tasks.contains(&Task::ShowSignUp) {
        jobs::cancel(connection, server, &Job::Task(id, Task::ShowSignUp)).await?;
    }
    let jobs: Vec<Job> = tasks.into_iter().map(|task| Job::Task(id, task)).collect();
    Ok(jobs::add(connection, server, &jobs, now()).await?)
}

fn decode(row: Option<TournamentRow>) -> Result<StoredTournament> {
    row.ok_or(ClubRefusal::NoTournament)?.decode().map_err(|why: Unreadable| Error::unreadable("a tournament", why))
}

/// A number alone is minutes.
fn read_round_time(typed: &str) -> Result<Duration, ClubRefusal> {
    let typed = typed.trim().to_lowercase();
    let span: Option<Span> = typed.parse().or_else(|_| format!("{typed}m").parse()).ok();
    let signed = span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok());
    let time = signed.and_then(|signed| Duration::try_from(signed).ok());
    time.filter(|time| ROUND_TIMES.contains(time)).ok_or(ClubRefusal::BadRoundTime)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_time_is_read_as_people_type_it() {
        let minutes = |typed| read_round_time(typed).map(|time| time.as_secs() / 60);
        let typed = ["45", "45m", "1h 30m", "2 Hours", "1.5h", "3d", "1 week"];
        assert_eq!(typed.map(minutes), [45, 45, 90, 120, 90, 4320, 10080].map(Ok));
        assert_eq!(["4m", "31d", "-1h", "1 month", "soon", ""].map(minutes), [Err(ClubRefusal::BadRoundTime); 6]);
    }
}
