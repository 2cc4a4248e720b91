//! Puzzles: opening one, and trying to solve it.
//!
//! `daily` finds a server's puzzle for the day, `practice` makes the others, and `schedule` says when a day begins.

mod daily;
mod practice;
mod schedule;
mod view;

use std::sync::Arc;

pub(super) use self::daily::schedule_posts;
pub use self::daily::{DailyPost, DayTable};
pub use self::schedule::{Day, Schedule};
pub use self::view::{Answer, PuzzleKind, PuzzleView};
use super::locks::LockKey;
use super::preview::resolve;
use super::{Caller, ClubRefusal, Error, Link, Result, Service, now};
use crate::lexicon::Lexicon;
use crate::rules::{Coordinate, TypedWord};
use crate::store::puzzles::{self, Source, StoredPuzzle};
use crate::table::{ChannelId, Place, PuzzleId, Refusal, ServerConfig, ServerId};

const PRACTICE_STAYS_OPEN: time::Duration = time::Duration::HOUR;

impl Caller {
    /// The holder of a link to a puzzle, on the server where they got it. It is `None` for a link to a game.
    pub fn solving_in_browser(link: &Link) -> Option<Self> {
        let (_, server) = link.puzzle?;
        Some(Self { place: Some(Place { server, channel: ChannelId(0) }), ..Self::in_browser(link.user) })
    }
}

impl Service {
    /// Opens the puzzle with this id. With none, it is the practice puzzle that the caller has worked on in the last hour, or
    /// else today's.
    pub async fn open_puzzle(&self, caller: &Caller, id: Option<PuzzleId>) -> Result<PuzzleView> {
        if let Some(id) = id {
            return self.work_on(caller, id, None).await;
        }
        let since = now() - PRACTICE_STAYS_OPEN;
        let last = puzzles::practice_opened_last(&mut *self.connection().await?, caller.user(), since).await?;
        if let Some(id) = last {
            let practice = self.work_on(caller, id, None).await?;
            if practice.tries_left() > 0 {
                return Ok(practice);
            }
        }
        self.open_daily_puzzle(caller).await
    }

    pub async fn open_daily_puzzle(&self, caller: &Caller) -> Result<PuzzleView> {
        let (server, config) = self.puzzle_server(caller).await?;
        self.work_on(caller, self.daily_puzzle(server, &config).await?.id, None).await
    }

    /// Opens a puzzle for the last time, so that a typed answer is for today's again.
    pub async fn give_up_puzzle(&self, caller: &Caller, id: Option<PuzzleId>) -> Result<PuzzleView> {
        let view = self.open_puzzle(caller, id).await?;
        puzzles::close_all(&mut *self.connection().await?, caller.user(), now() - PRACTICE_STAYS_OPEN).await?;
        Ok(view)
    }

    /// Uses one of the caller's tries. A play that is illegal, or that they have tried before, costs none.
    pub async fn try_puzzle(
        &self,
        caller: &Caller,
        id: PuzzleId,
        at: Coordinate,
        word: &TypedWord,
    ) -> Result<PuzzleView> {
        self.work_on(caller, id, Some((at, word))).await
    }

    /// Checks that the puzzle is open to the caller, records that they have it open, and makes the play if there is one.
    async fn work_on(
        &self,
        caller: &Caller,
        id: PuzzleId,
        play: Option<(Coordinate, &TypedWord)>,
    ) -> Result<PuzzleView> {
        let (user, (server, config)) = (caller.user(), self.puzzle_server(caller).await?);
        // A refused try says whether its word is legal.
        self.check_may_look_up(caller).await?;
        let (StoredPuzzle { source, puzzle, .. }, words) = self.read_puzzle(id, &config).await?;
        let day = match source {
            Source::Daily { day, .. } if self.daily_puzzle(server, &config).await?.id == id => Some(day),
            Source::Practice { user: owner, .. } if owner == user => None,
            _ => return Err(ClubRefusal::PuzzleOver.into()),
        };
        let attempt = || async {
            let mut transaction =
                if play.is_some() { self.begin(caller).await? } else { self.database.pool().begin().await? };
            let table_of = day.map(|_| server).filter(|server| server.0 != 0);
            let tries = puzzles::open(&mut transaction, id, user, table_of, now()).await?;
            let mut tries = tries.map_err(|why| Error::unreadable("the tries at a puzzle", why))?;
            if let Some((at, word)) = play {
                if tries.left(&puzzle) == 0 {
                    return Err(ClubRefusal::NoTriesLeft.into());
                }
                let play = resolve(puzzle.position(&words), at, word)?;
                if tries.0.iter().any(|earlier| earlier.placed().eq(play.placed())) {
                    return Err(ClubRefusal::RepeatedTry.into());
                }
                tries.0.push(play);
                puzzles::save_tries(&mut transaction, id, user, &tries).await?;
                if let Some(day) = day {
                    puzzles::extend_streak(&mut transaction, user, day).await?;
                }
            }
            let kind = match source {
                Source::Daily { day, .. } => PuzzleKind::Daily {
                    day: Day(day),
                    ends: Schedule::of(&config.puzzle).start_of(Day(day + 1)),
                    streak: puzzles::streak(&mut transaction, user, day).await?,
                },
                Source::Practice { turn: Some((game, _)), .. } => PuzzleKind::MissedBingo(game),
                Source::Practice { turn: None, .. } => PuzzleKind::Practice,
            };
            transaction.commit().await?;
            Ok((kind, tries))
        };
        let (kind, tries) = self.locks.run(LockKey::Person(user), attempt).await?;
        Ok(PuzzleView { id, kind, tries, puzzle, words })
    }

    /// Returns the server whose puzzles the caller gets, with its settings. In a DM that is server 0.
    async fn puzzle_server(&self, caller: &Caller) -> Result<(ServerId, ServerConfig)> {
        let server = caller.here()?.server;
        let config = self.server_config(server).await?;
        if config.moderation.barred.contains(&caller.user()) {
            Err(Refusal::Barred.into())
        } else {
            Ok((server, config))
        }
    }

    /// Returns a puzzle and its dictionary, with the server's filter.
    async fn read_puzzle(&self, id: PuzzleId, config: &ServerConfig) -> Result<(StoredPuzzle, Arc<Lexicon>)> {
        let mut connection = self.connection().await?;
        let stored = puzzles::read(&mut connection, id).await?.ok_or(ClubRefusal::PuzzleOver)?;
        let stored = stored.map_err(|why| Error::unreadable("a puzzle", why))?;
        let words = self.dictionaries.of_game(&mut connection, stored.word_list).await?;
        Ok((stored, Arc::new(words.with_filter(config.moderation.games.filter.clone()))))
    }

    /// The dictionary of a server's new games, which its puzzles use too.
    async fn puzzle_dictionary(&self, config: &ServerConfig) -> Result<Arc<Lexicon>> {
        let choices = self.dictionaries.choices(config.timers).await?;
        self.stored_dictionary(&config.default_options(&choices)?.dictionary).await
    }
}
