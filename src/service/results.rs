//! What a finished game changes: statistics, ratings and records. Ratings use the Weng-Lin method, because it handles
//! more than two players, and ties.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use sqlx::PgConnection;

use super::Result;
use crate::rules::Seat;
use crate::store::games::StoredGame;
use crate::store::standing;
use crate::store::stats::{self, Rating};
use crate::table::{Achievement, RecordHolder, Results, SeatResult, ServerId, UserId};

/// How many games between the same people are rated on one server from one midnight UTC to the next.
const RATED_GAMES_A_DAY: i64 = 3;
/// Ratings are shown on a scale like Elo's, where everyone starts here.
const STARTING_RATING: f64 = 1500.0;
const POINTS_PER_SKILL: f64 = 30.0;

pub(super) fn shown_rating(skill: f64) -> i32 {
    (STARTING_RATING + (skill - WengLinRating::new().rating) * POINTS_PER_SKILL).round() as i32
}

/// Stores a game's results and updates the ratings. It runs in the transaction that finishes the game, so a game is
/// rated exactly once.
pub(super) async fn record(
    connection: &mut PgConnection,
    game: &StoredGame,
    results: &Results,
) -> Result<Vec<Achievement>> {
    let server = game.place.server;
    // Rows are locked in the order of their ids, so that two games that end at once cannot deadlock.
    let mut seats: Vec<(Seat, &SeatResult)> = seated(results).filter(|(_, result)| result.has_moved).collect();
    seats.sort_by_key(|(_, result)| result.user);
    let users: Vec<UserId> = seats.iter().filter_map(|(_, result)| result.user).collect();
    let midnight = game.now.time.replace_time(time::Time::MIDNIGHT);
    let is_rated = results.can_be_rated()
        && stats::count_rated_together(connection, server, &users, midnight).await? < RATED_GAMES_A_DAY;
    let records = records_broken(connection, server, results).await?;
    stats::add_results(connection, game.id, server, results, is_rated.then_some(game.now.time)).await?;
    let ratings = if is_rated { rate(connection, game, results, &seats).await? } else { Vec::new() };
    Ok([ratings, records].concat())
}

fn seated(results: &Results) -> impl Iterator<Item = (Seat, &SeatResult)> {
    Seat::all(results.seats.len()).zip(&results.seats)
}

async fn rate(
    connection: &mut PgConnection,
    game: &StoredGame,
    results: &Results,
    seats: &[(Seat, &SeatResult)],
) -> Result<Vec<Achievement>> {
    let (server, mode, newcomer) = (game.place.server, results.mode, WengLinRating::new());
    let fresh = Rating { skill: newcomer.rating, uncertainty: newcomer.uncertainty };
    // The winner may be a seat that never moved and is not rated. The best of the rated seats then gets the win.
    let best_rank = seats.iter().map(|(_, result)| result.rank).min();
    let mut before = Vec::new();
    for (_, result) in seats {
        let has_won = Some(result.rank) == best_rank;
        let rating = match result.user {
            Some(user) => stats::count_game(connection, server, mode, user, has_won, fresh).await?,
            None => fresh,
        };
        before.push([WengLinRating { rating: rating.skill, uncertainty: rating.uncertainty }]);
    }
    let teams: Vec<_> =
        before.iter().zip(seats).map(|(team, (_, result))| (&team[..], MultiTeamOutcome::new(result.rank))).collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig::new());
    let mut changes = Vec::new();
    for ((&(seat, result), [old]), new) in seats.iter().zip(&before).zip(after.iter().flatten()) {
        let Some(user) = result.user else { continue };
        let (rating, change) = (shown_rating(new.rating), shown_rating(new.rating) - shown_rating(old.rating));
        stats::set_rating(connection, server, mode, user, Rating { skill: new.rating, uncertainty: new.uncertainty })
            .await?;
        standing::set_rating_after(connection, game.id, user, rating, change).await?;
        changes.push(Achievement::Rating { seat, rating, change });
    }
    Ok(changes)
}

/// Compares each person's game and best word with their own records, and with the server's if the game could be rated.
/// Call it before the game's results are stored.
async fn records_broken(
    connection: &mut PgConnection,
    server: ServerId,
    results: &Results,
) -> Result<Vec<Achievement>> {
    let of_server = standing::server_records(connection, server, results.mode).await?;
    let best_word = |result: &SeatResult| result.best_word.as_ref().map(|&(_, score)| score);
    let top_game = results.seats.iter().map(|result| result.score).max().filter(|_| results.can_be_rated());
    let top_word = results.seats.iter().filter_map(best_word).max().filter(|_| results.can_be_rated());
    let mut broken = Vec::new();
    for (seat, result) in seated(results).filter(|(_, result)| result.words_placed > 0) {
        let Some(user) = result.user else { continue };
        let own = standing::own_records(connection, server, results.mode, user).await?;
        let game = (None, result.score, of_server.game.filter(|_| top_game == Some(result.score)), own.game);
        let word = (result.best_word.clone())
            .map(|(word, score)| (Some(word), score, of_server.word.filter(|_| top_word == Some(score)), own.word));
        for (word, score, of_server, own) in [game].into_iter().chain(word) {
            let records = [(RecordHolder::Server, of_server), (RecordHolder::Player, own)];
            let beaten =
                records.into_iter().find_map(|(holder, record)| Some((holder, record.filter(|&old| old < score)?)));
            broken.extend(beaten.map(|(holder, previous)| Achievement::Record { seat, holder, word, score, previous }));
        }
    }
    Ok(broken)
}
