//! The daily puzzle of a server: which one it is, its table, and its post in a channel.

use sha2::{Digest, Sha256};
use sqlx::PgConnection;

use super::{Answer, Day, Schedule};
use crate::rules::Board;
use crate::service::{Caller, ClubRefusal, ClubSender, Delivery, Error, Placing, Result, Service, now};
use crate::store::jobs::{self, ClaimedJob, Job};
use crate::store::puzzles::{self, ServerPuzzle, Source};
use crate::store::servers;
use crate::table::{PuzzleConfig, ServerConfig, ServerId, UnixTime, UserId};
use crate::tiles::Tiles;

/// How many puzzles of one day are tried, in order, for one that has none of a server's blocked words.
const VARIANTS: u8 = 10;
const TABLE_LINES: i64 = 15;
/// How many of yesterday's best players a post names.
const PODIUM_LINES: i64 = 3;

/// A server's results for one day. It holds no word that anyone tried.
pub struct DayTable {
    pub day: Day,
    /// Each with its share of the top score.
    pub placings: Vec<(Placing, i32)>,
    /// There is none until the day is over, or if the server has blocked it since.
    pub answer: Option<Answer>,
}

/// What a channel is shown when a day begins.
pub struct DailyPost {
    pub day: Day,
    pub ends: UnixTime,
    pub board: Board,
    pub rack: Tiles,
    /// There is none if the server had no puzzle on the day before.
    pub yesterday: Option<DayTable>,
    /// The code of the server's language, unless that is English.
    pub language: Option<String>,
}

/// Replaces the server's job of posting puzzles. Call it in the transaction that changes the settings.
pub async fn schedule_posts(connection: &mut PgConnection, server: ServerId, config: &PuzzleConfig) -> Result<()> {
    jobs::cancel(connection, server, &Job::PostPuzzle).await?;
    if config.channel.is_some() {
        jobs::add(connection, server, &[Job::PostPuzzle], Schedule::of(config).next_start()).await?;
    }
    Ok(())
}

impl Service {
    /// Returns the server's tables for today and for yesterday, whose answer is out.
    pub async fn puzzle_results(&self, caller: &Caller) -> Result<[DayTable; 2]> {
        let (server, config) = self.puzzle_server(caller).await?;
        let today = self.daily_puzzle(server, &config).await?;
        let yesterday = match self.puzzle_of_day(server, today.day - 1).await? {
            Some(yesterday) => yesterday,
            None => self.assign_puzzle(server, &config, today.day - 1).await?,
        };
        let user = Some(caller.user());
        let table = self.day_table(server, &config, today, TABLE_LINES, user).await?;
        let mut before = self.day_table(server, &config, yesterday, PODIUM_LINES, None).await?;
        if server.0 == 0 && self.is_still_played(caller.user(), before.day).await? {
            before.answer = None;
        }
        Ok([DayTable { answer: None, ..table }, before])
    }

    /// Whether the person has opened a daily puzzle whose day is not over for them, and has tries left at it.
    pub(in crate::service) async fn has_daily_puzzle_open(&self, user: UserId) -> Result<bool> {
        let (config, Day(today)) = (ServerConfig::default(), Schedule::of(&PuzzleConfig::default()).today());
        let opened = puzzles::daily_opened(&mut *self.connection().await?, user, today - 2).await?;
        for (id, day, tries) in opened {
            let has_tries_left = tries.left(&self.read_puzzle(id, &config).await?.0.puzzle) > 0;
            if has_tries_left && (day >= today || self.is_still_played(user, Day(day)).await?) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a day has yet to end on a server where the person does puzzles.
    async fn is_still_played(&self, user: UserId, day: Day) -> Result<bool> {
        let servers = puzzles::servers_of(&mut *self.connection().await?, user).await?;
        for server in servers {
            if Schedule::of(&self.server_config(server).await?.puzzle).today().0 <= day.0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns the server's puzzle for today. If an admin has moved the time so that it is yesterday again, the later
    /// day's puzzle stays, since the earlier one's answer may be out.
    pub(super) async fn daily_puzzle(&self, server: ServerId, config: &ServerConfig) -> Result<ServerPuzzle> {
        let Day(today) = Schedule::of(&config.puzzle).today();
        let assigned = puzzles::latest_of_server(&mut *self.connection().await?, server, today..=today + 2).await?;
        match assigned {
            Some(assigned) => Ok(assigned),
            None => self.assign_puzzle(server, config, today).await,
        }
    }

    async fn puzzle_of_day(&self, server: ServerId, day: i32) -> Result<Option<ServerPuzzle>> {
        Ok(puzzles::latest_of_server(&mut *self.connection().await?, server, day..=day).await?)
    }

    /// Chooses the server's puzzle for a day, and makes it unless another server has needed it first.
    async fn assign_puzzle(&self, server: ServerId, config: &ServerConfig, day: i32) -> Result<ServerPuzzle> {
        let words = self.puzzle_dictionary(config).await?;
        for variant in 0..VARIANTS {
            let stored = puzzles::of_day(&mut *self.connection().await?, words.id(), day, variant).await?;
            let id = match stored {
                Some(id) => id,
                None => {
                    let (engine, list) = (self.dictionaries.engine(&words).await?, words.clone());
                    let made = self.puzzle_worker.run(move || engine.daily_puzzle(&list, day, variant)).await?;
                    let (puzzle, source) = (made.ok_or(ClubRefusal::NoPuzzle)?, Source::Daily { day, variant });
                    puzzles::insert(&mut *self.connection().await?, words.id(), source, &puzzle, now()).await?
                }
            };
            if self.read_puzzle(id, config).await?.0.puzzle.is_allowed(&config.moderation.games.filter) {
                let chosen = ServerPuzzle { day, id, is_posted: false };
                return Ok(puzzles::assign(&mut *self.connection().await?, server, chosen).await?);
            }
        }
        Err(ClubRefusal::NoPuzzle.into())
    }

    /// The result has the answer in it, which the caller must take out unless the day is over.
    async fn day_table(
        &self,
        server: ServerId,
        config: &ServerConfig,
        of_day: ServerPuzzle,
        lines: i64,
        user: Option<UserId>,
    ) -> Result<DayTable> {
        let (stored, words) = self.read_puzzle(of_day.id, config).await?;
        let placings = puzzles::table(&mut *self.connection().await?, server, of_day.id, lines, user).await?;
        let with_percent = |placing: Placing| {
            let percent = stored.puzzle.percent(placing.score);
            (placing, percent)
        };
        Ok(DayTable {
            day: Day(of_day.day),
            placings: placings.into_iter().map(with_percent).collect(),
            answer: stored.puzzle.is_allowed(words.filter()).then(|| Answer::of(&stored.puzzle, &words)),
        })
    }

    /// Does a [`Job::PostPuzzle`]. Unless it must be tried again, it puts the job off until the next day begins.
    pub(in crate::service) async fn post_puzzle(
        &self,
        claimed: &ClaimedJob,
        sender: &impl ClubSender,
    ) -> Result<Delivery> {
        let (server, config) = (claimed.server, self.server_config(claimed.server).await?);
        let (schedule, Some(channel)) = (Schedule::of(&config.puzzle), config.puzzle.channel) else {
            jobs::finish(&mut *self.connection().await?, claimed).await?;
            return Ok(Delivery::Done);
        };
        // This is worked out first, so that a day which begins during the posting is not skipped.
        let next_start = schedule.next_start();
        let today = match self.daily_puzzle(server, &config).await {
            Err(Error::Club(ClubRefusal::NoPuzzle)) => None,
            today => Some(today?).filter(|today| !today.is_posted),
        };
        if let Some(today) = today {
            let puzzle = self.read_puzzle(today.id, &config).await?.0.puzzle;
            let yesterday = match self.puzzle_of_day(server, today.day - 1).await? {
                Some(yesterday) => Some(self.day_table(server, &config, yesterday, PODIUM_LINES, None).await?),
                None => None,
            };
            let (day, ends) = (Day(today.day), schedule.start_of(Day(today.day + 1)));
            let post = DailyPost {
                day,
                ends,
                board: puzzle.board,
                rack: puzzle.rack,
                yesterday,
                language: config.language.clone(),
            };
            match sender.post_puzzle(channel, &post, nonce(server, day)).await {
                retry @ (Delivery::Wait(_) | Delivery::Failed) => return Ok(retry),
                Delivery::ChannelGone => return self.stop_posting_puzzles(server, config.puzzle).await,
                Delivery::CannotPost => {}
                Delivery::Done => {
                    let posted = ServerPuzzle { is_posted: true, ..today };
                    puzzles::assign(&mut *self.connection().await?, server, posted).await?;
                }
            }
        }
        jobs::put_off(&mut *self.connection().await?, claimed, 0, next_start).await?;
        Ok(Delivery::Done)
    }

    /// Takes a deleted channel out of the settings, unless an admin has changed them meanwhile.
    async fn stop_posting_puzzles(&self, server: ServerId, seen: PuzzleConfig) -> Result<Delivery> {
        let mut transaction = self.database.pool().begin().await?;
        if let Some(mut config) =
            servers::lock_config(&mut transaction, server).await?.ok().filter(|now| now.puzzle == seen)
        {
            config.puzzle.channel = None;
            servers::set_config(&mut transaction, server, &config).await?;
            schedule_posts(&mut transaction, server, &config.puzzle).await?;
        }
        transaction.commit().await?;
        Ok(Delivery::Done)
    }
}

/// Every process uses the same nonce for a server's post of a day, so Discord drops a second one.
fn nonce(server: ServerId, day: Day) -> i64 {
    Sha256::digest(format!("{server} {day}")).iter().take(7).fold(0, |nonce, &byte| nonce << 8 | i64::from(byte))
}
