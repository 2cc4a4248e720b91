//! Statistics and ratings. Ratings use the Weng-Lin method, because it handles more than two players, and ties.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use sqlx::PgConnection;
use strum::IntoEnumIterator;

use super::change::decode_game;
use super::{Caller, Result, Service, Totals};
use crate::engine::Level;
use crate::lexicon::is_impolite;
use crate::store::games::{self, GameKey, StoredGame};
use crate::store::stats::{self, RankedRating, Rating};
use crate::table::{GameId, Mode, Results, SeatResult, ServerId, UserId};

const LEADERBOARD_LENGTH: i64 = 10;
/// How many games between the same people are rated on one server from one midnight UTC to the next.
const RATED_GAMES_A_DAY: i64 = 3;
/// How many old games are counted again in one go, so that the work never crowds out play.
const RECOUNT_BATCH: i64 = 100;
/// Ratings are shown on a scale like Elo's, where everyone starts here.
const STARTING_RATING: f64 = 1500.0;
const POINTS_PER_SKILL: f64 = 30.0;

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
        let rating = STARTING_RATING + (skill - WengLinRating::new().rating) * POINTS_PER_SKILL;
        Self { user, rank, rating: rating.round() as i32, games, wins }
    }
}

/// One person's record on one server, in one mode.
pub struct Stats {
    pub standing: Option<LeaderboardEntry>,
    /// All games without a computer seat, rated or not.
    pub against_people: Option<Totals>,
    pub against_computer: Vec<(Level, Totals)>,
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

    /// In a DM, these are the caller's own games in DMs.
    pub async fn stats(&self, caller: &Caller, mode: Mode, user: UserId) -> Result<Stats> {
        let server = if user == caller.user() { caller.here() } else { caller.on_server() }?.server;
        let filter = self.server_config(server).await?.moderation.games.filter;
        let mut connection = self.connection().await?;
        let standing = stats::ranked(&mut connection, server, mode, 0, user).await?.pop().map(LeaderboardEntry::from);
        let mut totals_by_opponent = stats::totals_by_opponent(&mut connection, server, mode, user).await?;
        for totals in &mut totals_by_opponent {
            totals.hide_words(|word| is_impolite(word) || filter.blocks(word));
        }
        let mut take = |against: Option<&str>| {
            totals_by_opponent.extract_if(.., |totals| totals.against.as_deref() == against).next()
        };
        let against_people = take(None);
        let against_computer =
            Level::iter().filter_map(|level| Some((level, take(Some(stats::level_key(level)))?))).collect();
        Ok(Stats { standing, against_people, against_computer })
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

/// Stores a game's results and updates the ratings. It runs in the transaction that finishes the game, so a game is
/// rated exactly once.
pub(super) async fn record(connection: &mut PgConnection, game: &StoredGame, results: &Results) -> Result<()> {
    let server = game.place.server;
    // Rows are locked in the order of their ids, so that two games that end at once cannot deadlock.
    let mut seats: Vec<&SeatResult> = results.seats.iter().filter(|seat| seat.has_moved).collect();
    seats.sort_by_key(|seat| seat.user);
    let users: Vec<UserId> = seats.iter().filter_map(|seat| seat.user).collect();
    let midnight = game.now.time.replace_time(time::Time::MIDNIGHT);
    let is_rated = results.can_be_rated()
        && stats::count_rated_together(connection, server, &users, midnight).await? < RATED_GAMES_A_DAY;
    stats::add_results(connection, game.id, server, results, is_rated.then_some(game.now.time)).await?;
    if is_rated { rate(connection, server, results.mode, &seats).await } else { Ok(()) }
}

async fn rate(connection: &mut PgConnection, server: ServerId, mode: Mode, seats: &[&SeatResult]) -> Result<()> {
    let newcomer = WengLinRating::new();
    let fresh = Rating { skill: newcomer.rating, uncertainty: newcomer.uncertainty };
    // The winner may be a seat that never moved and is not rated. The best of the rated seats then gets the win.
    let best_rank = seats.iter().map(|seat| seat.rank).min();
    let mut before = Vec::new();
    for seat in seats {
        let rating = match seat.user {
            Some(user) => {
                stats::count_game(connection, server, mode, user, Some(seat.rank) == best_rank, fresh).await?
            }
            None => fresh,
        };
        before.push([WengLinRating { rating: rating.skill, uncertainty: rating.uncertainty }]);
    }
    let teams: Vec<_> =
        before.iter().zip(seats).map(|(team, seat)| (&team[..], MultiTeamOutcome::new(seat.rank))).collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig::new());
    for (seat, rating) in seats.iter().zip(after.iter().flatten()) {
        if let Some(user) = seat.user {
            stats::set_rating(
                connection,
                server,
                mode,
                user,
                Rating { skill: rating.rating, uncertainty: rating.uncertainty },
            )
            .await?;
        }
    }
    Ok(())
}
