//! The requests for statistics and leaderboards.

use strum::IntoEnumIterator;

use super::change::decode_game;
use super::results::shown_rating;
use super::{Caller, HeadToHead, MonthEntry, Result, Service, Totals, now};
use crate::engine::Level;
use crate::lexicon::is_impolite;
use crate::store::games::{self, GameKey};
use crate::store::standing;
use crate::store::stats::{self, RankedRating};
use crate::table::{GameId, Mode, UserId};
use crate::tiles::TileSet;

const LEADERBOARD_LENGTH: i64 = 10;
/// How many of the latest games the chart of a rating shows.
const GAMES_IN_A_CHART: i64 = 100;
/// How many old games are counted again in one go, so that the work never crowds out play.
const RECOUNT_BATCH: i64 = 100;

/// A line of the leaderboard.
pub struct LeaderboardEntry {
    pub user: UserId,
    pub rank: i64,
    pub rating: i32,
    pub games: i32,
    pub wins: i32,
}

impl From<RankedRating> for LeaderboardEntry {
    fn from(RankedRating { user, rank, skill, games, wins }: RankedRating) -> Self {
        Self { user, rank, rating: shown_rating(skill), games, wins }
    }
}

/// One person's record on one server, in one mode.
pub struct Stats {
    pub standing: Option<LeaderboardEntry>,
    /// All games without a computer seat, rated or not.
    pub against_people: Option<Totals>,
    pub against_computer: Vec<(Level, Totals)>,
    /// Their rating before and after each of their latest rated games.
    pub ratings: Vec<i32>,
}

impl Service {
    /// Returns the server's best players, and also the caller, whatever their rank.
    pub async fn leaderboard(&self, caller: &Caller, mode: Mode) -> Result<Vec<LeaderboardEntry>> {
        let ranked = stats::ranked(
            &mut *self.connection().await?,
            caller.on_server()?.server,
            mode,
            LEADERBOARD_LENGTH,
            caller.user(),
        )
        .await?;
        Ok(ranked.into_iter().map(LeaderboardEntry::from).collect())
    }

    /// The same for the rated games of this month, which starts at midnight UTC.
    pub async fn month_leaderboard(&self, caller: &Caller, mode: Mode) -> Result<Vec<MonthEntry>> {
        let (server, today) = (caller.on_server()?.server, now().replace_time(time::Time::MIDNIGHT));
        let since = today - time::Duration::days(i64::from(today.day()) - 1);
        let connection = &mut *self.connection().await?;
        Ok(standing::ranked_since(connection, server, mode, since, LEADERBOARD_LENGTH, caller.user()).await?)
    }

    pub async fn head_to_head(&self, caller: &Caller, mode: Mode, people: [UserId; 2]) -> Result<HeadToHead> {
        Ok(standing::head_to_head(&mut *self.connection().await?, caller.on_server()?.server, mode, people).await?)
    }

    /// In a DM, these are the caller's own games in DMs.
    pub async fn stats(&self, caller: &Caller, mode: Mode, user: UserId) -> Result<Stats> {
        let server = if user == caller.user() { caller.here() } else { caller.on_server() }?.server;
        let filter = self.server_config(server).await?.moderation.games.filter;
        let mut connection = self.connection().await?;
        let standing = stats::ranked(&mut connection, server, mode, 0, user).await?.pop().map(LeaderboardEntry::from);
        let mut totals_by_opponent = stats::totals_by_opponent(&mut connection, server, mode, user).await?;
        for totals in &mut totals_by_opponent {
            // Older results may have an impolite English word. The totals do not say which tiles a word was made of.
            totals.hide_words(|word| {
                is_impolite(word, TileSet::ENGLISH)
                    || TileSet::all().any(|tile_set| filter.blocks_by_name(word, tile_set))
            });
        }
        let mut take = |against: Option<&str>| {
            totals_by_opponent.extract_if(.., |totals| totals.against.as_deref() == against).next()
        };
        let against_people = take(None);
        let against_computer =
            Level::iter().filter_map(|level| Some((level, take(Some(stats::level_key(level)))?))).collect();
        let ratings = standing::rating_history(&mut connection, server, mode, user, GAMES_IN_A_CHART).await?;
        Ok(Stats { standing, against_people, against_computer, ratings })
    }

    /// Recomputes the statistics of a batch of the games that an earlier release finished. Ratings stay as they are.
    pub(super) async fn recount_old_games(&self) -> Result<()> {
        let waiting = stats::games_to_recount(&mut *self.connection().await?, self.front_end, RECOUNT_BATCH).await?;
        for game in waiting {
            self.recount(game).await?;
        }
        Ok(())
    }

    async fn recount(&self, id: GameId) -> Result<()> {
        // The lock keeps `/forget-me` from removing a person between the reading and the writing.
        let mut transaction = self.database.pool().begin().await?;
        if let Some(Ok(game)) = games::lock(&mut transaction, self.front_end, GameKey::Id(id)).await?.map(decode_game) {
            match self.dictionaries.of_game(&mut transaction, game.word_list).await {
                Ok(words) => {
                    if let Some(results) = game.table.results(&words) {
                        stats::add_results(&mut transaction, id, game.place.server, &results, None).await?;
                    }
                }
                Err(error) if error.is_transient() => return Err(error),
                Err(error) => tracing::error!(game = %id, "counting a finished game again: {error}"),
            }
        }
        stats::finish_recount(&mut transaction, id).await?;
        Ok(transaction.commit().await?)
    }
}
